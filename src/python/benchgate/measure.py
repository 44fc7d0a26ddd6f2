"""What the fixture does under the gate: it has the C harness measure the work, on the host or the device."""
from __future__ import annotations

import statistics
from ctypes import byref, c_size_t
from dataclasses import replace
from typing import Any, NamedTuple, NoReturn

import pytest

from . import advice, driver, frameworks, habits
from .library import CALLBACK, Library, c_text
from .loop import Loop
from .plugin import Untimed
from .work import METHODS, Work

UNFIT = "unfit"  # a status that no run has: only a new process can measure this case

# The device cannot be busy for longer than a pass takes, but for what tracing adds.
_MOST_BUSY_SHARE, _TRACING_NS = 2, 5000


class Attempt(NamedTuple):
    """How to run a test. One that turns out not to suit it names the next."""

    method: str = "graph"  # unless the test names one
    is_recorded: bool = False  # the baseline has that method, so no other will do
    sets_up_on_stream: bool = False  # on the timed one, which starts CUDA


class Measurement(Untimed):
    """Of one test. Where it stops the test it leaves a `status`, and a `message` or a `hint`; or a `next_attempt`."""

    def __init__(self, library: Library, attempt: Attempt, site: tuple[str, int], inherits_context: bool) -> None:
        self._library, self._attempt, self._site = library, attempt, site
        self._inherits_context = inherits_context  # from an earlier case
        self._loop: Loop | None = None
        self._is_open = False  # the test names no method
        self.facts: dict[str, str] = {}
        self.other_bytes = 0
        self.is_of_jax = False  # whose pool hides what it gives out
        self.case: int | None = None  # the harness's result, which the caller releases
        self.status = self.message = self.hint = ""
        self.next_attempt: Attempt | None = None

    def phase(self, name: str | None) -> None:
        if self._loop:
            self._loop.phase(name)

    def run(self, work: Work) -> Any:
        __tracebackhide__ = True
        self._is_open = not work.method
        loop = self._loop = Loop(self._library, replace(work, method=work.method or self._attempt.method), self._site, self.other_bytes)
        try:
            self._call_first(loop)
            self._measure(loop.work, loop)
            return loop.result
        except BaseException as error:
            if not self.status and not isinstance(error, pytest.skip.Exception):
                self._explain(loop.work, loop.stage)
            if not self.next_attempt:
                raise
        finally:
            self._loop = None
        pytest.skip("another attempt follows")  # unlike a failure, this keeps none of the test's tensors alive

    def _stop(self, status: str, message: str) -> NoReturn:
        __tracebackhide__ = True
        self.status, self.message = status, message
        pytest.fail(message, pytrace=False)

    def _try_next(self, method: str | None) -> None:
        if self._is_open and method and self._attempt.is_recorded:
            self.hint = advice.RECORDED.format(self._attempt.method)
        elif self._is_open and method:
            self.next_attempt = self._attempt._replace(method=method)

    def _explain(self, work: Work, stage: str) -> None:
        if stage == "checking":
            self.status, self.hint = "wrong", "" if work.in_place else advice.IN_PLACE
        elif stage == "looping" and work.method == "graph":  # the same call has just worked outside a capture
            self.status, self.hint = "error", advice.CAPTURE
            self._try_next("stream")

    def _call_first(self, loop: Loop) -> None:
        """Compiles and tunes, and shows what the work needs."""
        __tracebackhide__ = True
        if self._library.has_cuda and not loop.work.on_host_clock:
            self._library.start_tracer()
        with habits.watching() as seen:
            self.is_of_jax = habits.is_of_jax(loop.warm_up())
        self.facts.update(seen.picks)
        if self.is_of_jax:
            call, method = loop.work.call, "wall" if self._is_open else loop.work.method  # JAX lends no stream
            loop.work = replace(loop.work, call=lambda: habits.wait_for_jax(call()), method=method)
        # A backward pass runs on the stream of its forward pass and of its inputs' first use, which may be in the set-up.
        if seen.has_backward and not loop.work.on_host_clock and not self._attempt.sets_up_on_stream and frameworks.on_default_stream():
            self.next_attempt = self._attempt._replace(sets_up_on_stream=True)
            self._stop("error", "the set-up ran on the default stream")

    def _uses_device(self) -> bool:
        """For the host's clock: true if the test, run alone, has a context after one call."""
        __tracebackhide__ = True
        if self._inherits_context and frameworks.held_bytes() <= self.other_bytes and self._attempt.method == Attempt().method:
            self._stop(UNFIT, "an earlier case has started CUDA")
        return driver.has_context()

    def _measure(self, work: Work, loop: Loop) -> None:
        __tracebackhide__ = True
        library, errors = self._library, []
        on_device = not work.on_host_clock or self._uses_device()
        if on_device and not library.has_cuda:
            if not driver.finds_device():
                self._stop("no-device", 'no CUDA device was found; work on the host needs method="wall"')
            self._stop("error", "this benchgate was built without CUDA: install it again where CMake finds nvcc")

        def run_case(case: int) -> None:
            __tracebackhide__ = True
            try:
                for name, value in self.facts.items():
                    library.bg_note(case, c_text(name), b"%s", c_text(value))
                loop.run(case, on_device)
            except BaseException as error:  # noqa: BLE001 - it must not pass through C
                errors.append(error)
                library.bg_fail(case, b"the test raised an exception")

        if on_device:
            library.start_tracer()
        has_used_card = driver.has_context()
        measure = library.bg_cuda_measure if on_device else library.bg_measure
        self.case = measure(CALLBACK(run_case), METHODS.index(work.method or ""), 0, None)
        if errors:
            raise errors.pop()
        if not library.bg_ok(self.case):
            message, method = advice.in_python_terms(library.bg_message(self.case).decode(errors="replace"))
            self._try_next(method if method != work.method and has_used_card else None)
            self._stop(library.bg_status_of(self.case).decode(), message)
        if not work.on_host_clock and self._median(b"busy") > _MOST_BUSY_SHARE * self._median(b"time") + _TRACING_NS:
            self._try_next("wall")
            self._stop("error", f"most of the work ran on another stream, and was not timed\n{advice.OTHER_STREAM}")

    def _median(self, metric: bytes) -> float:
        count = c_size_t()
        values = self._library.bg_times_ns(self.case, metric, byref(count))
        return float(statistics.median(values[:count.value])) if count.value else 0
