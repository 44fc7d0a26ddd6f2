"""What the fixture does under the gate: it has the C harness measure the work, on the host or the device."""
from __future__ import annotations

import statistics
from ctypes import byref, c_size_t
from typing import Any, NoReturn

import pytest

from . import advice, driver, frameworks
from .library import CALLBACK, Library, c_text
from .loop import Loop
from .plugin import Untimed
from .work import METHODS, Work

UNFIT = "unfit"  # a status that no run has: only a new process can measure this case

# The device cannot be busy for longer than a pass takes, but for what tracing adds.
_MOST_BUSY_SHARE, _TRACING_NS = 2, 5000


class Measurement(Untimed):
    """Of one test. Where it stops the test it leaves a `status`, and a `message` or a `hint`."""

    def __init__(self, library: Library, facts: dict[str, str], site: tuple[str, int], inherits_context: bool) -> None:
        self._library, self._facts, self._site = library, facts, site
        self._inherits_context = inherits_context  # from an earlier case
        self._loop: Loop | None = None
        self.other_bytes = 0
        self.case: int | None = None  # the harness's result, which the caller releases
        self.status = self.message = self.hint = ""

    def phase(self, name: str | None) -> None:
        if self._loop:
            self._loop.phase(name)

    def run(self, work: Work) -> Any:
        __tracebackhide__ = True
        loop = self._loop = Loop(self._library, work, self._site, self.other_bytes)
        try:
            self._measure(work, loop)
        except BaseException as error:
            if not self.status and not isinstance(error, pytest.skip.Exception):
                self._explain(work, loop.stage)
            raise
        finally:
            self._loop = None
        return loop.result

    def _stop(self, status: str, message: str) -> NoReturn:
        __tracebackhide__ = True
        self.status, self.message = status, message
        pytest.fail(message, pytrace=False)

    def _explain(self, work: Work, stage: str) -> None:
        if stage == "checking":
            self.status, self.hint = "wrong", "" if work.in_place else advice.IN_PLACE
        elif stage == "looping" and work.method == "graph":  # the same call has just worked outside a capture
            self.status, self.hint = "error", advice.CAPTURE

    def _uses_device(self) -> bool:
        """For the host's clock: true if the test, run alone, has a context after one call."""
        __tracebackhide__ = True
        if self._inherits_context and frameworks.held_bytes() <= self.other_bytes:
            self._stop(UNFIT, "an earlier case has started CUDA")
        return driver.has_context()

    def _measure(self, work: Work, loop: Loop) -> None:
        __tracebackhide__ = True
        library, errors = self._library, []
        if work.on_host_clock:
            loop.warm_up()
        on_device = not work.on_host_clock or self._uses_device()
        if on_device and not library.has_cuda:
            if not driver.finds_device():
                self._stop("no-device", 'no CUDA device was found; work on the host needs method="wall"')
            self._stop("error", "this benchgate was built without CUDA: install it again where CMake finds nvcc")

        def run_case(case: int) -> None:
            __tracebackhide__ = True
            try:
                for name, value in self._facts.items():
                    library.bg_note(case, c_text(name), b"%s", c_text(value))
                loop.run(case, on_device)
            except BaseException as error:  # noqa: BLE001 - it must not pass through C
                errors.append(error)
                library.bg_fail(case, b"the test raised an exception")

        if on_device:
            library.start_tracer()
        measure = library.bg_cuda_measure if on_device else library.bg_measure
        self.case = measure(CALLBACK(run_case), METHODS.index(work.method), 0, None)
        if errors:
            raise errors.pop()
        if not library.bg_ok(self.case):
            self._stop(library.bg_status_of(self.case).decode(),
                       advice.in_python_terms(library.bg_message(self.case).decode(errors="replace")))
        if not work.on_host_clock and self._median(b"busy") > _MOST_BUSY_SHARE * self._median(b"time") + _TRACING_NS:
            self._stop("error", f"most of the work ran on another stream, and was not timed\n{advice.OTHER_STREAM}")

    def _median(self, metric: bytes) -> float:
        count = c_size_t()
        values = self._library.bg_times_ns(self.case, metric, byref(count))
        return float(statistics.median(values[:count.value])) if count.value else 0
