"""Running one test as pytest does, and writing what became of it as a run."""
from __future__ import annotations

import gc
import os
from collections.abc import Callable, Generator
from typing import Any, NamedTuple

import pytest

from . import driver, frameworks
from .library import Library, c_text, must
from .measure import UNFIT, Measurement
from .plugin import RUNNER, is_case

_MOST_EXPLANATION = 6000  # characters; the judge keeps 8 KiB of a message
_DEVICE_MODULES = ("torch.cuda", "cupy", "triton.runtime.driver", "triton.backends")


class Ending(NamedTuple):
    status: str
    message: str


def skip_reason(report: pytest.TestReport | pytest.CollectReport) -> str:
    if hasattr(report, "wasxfail"):
        return f"expected to fail: {report.wasxfail}".rstrip(": ")
    return str(report.longrepr[2] if isinstance(report.longrepr, tuple) else report.longrepr).removeprefix("Skipped: ")


def _lacks_device(error: pytest.ExceptionInfo[BaseException]) -> bool:
    """True if a framework raised this on a machine without a GPU."""
    module = error.traceback[-1].frame.f_globals.get("__name__", "")
    return module.startswith(_DEVICE_MODULES) and not driver.finds_device()


def _ending(report: pytest.TestReport, error: pytest.ExceptionInfo[BaseException] | None) -> Ending:
    if report.skipped:
        return Ending("unsupported", skip_reason(report))
    if not error:
        return Ending("wrong", report.longreprtext)
    headline = error.exconly(tryshort=True).partition("\n")[0][:500]
    if _lacks_device(error):
        return Ending("no-device", f"no CUDA device was found: {headline}")
    is_wrong = error.errisinstance((AssertionError, pytest.fail.Exception))
    return Ending("wrong" if is_wrong else "error", f"{headline}\n{report.longreprtext[-_MOST_EXPLANATION:]}")


class Cases:
    """A pytest plugin that runs the tests that the judge asks for, in any order."""

    def __init__(self, library: Library, find_mistake: Callable[[], str | None]) -> None:
        """`find_mistake` looks at what has been imported so far."""
        self._library, self._find_mistake = library, find_mistake
        self._items: dict[str, tuple[pytest.Item, pytest.Item | None]] = {}  # each with the one after it
        self._endings: list[Ending] = []
        self.skipped_modules: dict[str, str] = {}

    def take(self, session: pytest.Session) -> None:
        """After collection, and before any fork."""
        items = [item for item in session.items if is_case(item)]
        self._items = {item.nodeid: (item, after) for item, after in zip(items, [*items[1:], None])}
        self._session = session
        self._facts = frameworks.versions()
        self._came_with_context = driver.has_context()
        for framework in frameworks.imported():
            framework.before_allocating(driver.shift_memory)

    def names(self) -> list[str]:
        return [*self._items, *self.skipped_modules]

    def run(self, name: str, path: str) -> bool:
        """Writes the run. False if only a new process can measure this case."""
        case, ending = None, None
        if name in self._items:
            measurement = self._run_test(*self._items[name])
            case, ending = measurement.case, self._conclude(measurement)
        elif name in self.skipped_modules:
            ending = Ending("unsupported", self.skipped_modules[name])
        else:
            ending = Ending("error", "pytest collects no test of this name: are its parameters the same in every process?")
        if ending.status == UNFIT if ending else self._library.bg_needs_new_process(case):
            return False
        status, message = map(c_text, ending) if ending else (None, None)
        must(self._library.bg_write_run(os.fsencode(path), c_text(name), case, status, message))
        self._library.bg_release(case)
        return True

    def tear_down(self, up_to: pytest.Item | None = None) -> None:
        """Ends the fixtures of wider scopes that this test does not share. pytest has no public call for it."""
        self._session._setupstate.teardown_exact(up_to)

    def _run_test(self, item: pytest.Item, after: pytest.Item | None) -> Measurement:
        self.tear_down(item)
        if self._library.has_cuda and frameworks.imported():
            self._library.start_tracer()  # the tracer must see the set-up load its kernels
        site = item.location[0], (item.location[1] or 0) + 1
        measurement = Measurement(self._library, self._facts, site, driver.has_context() and not self._came_with_context)
        item.stash[RUNNER] = measurement
        self._endings = []
        try:
            item.config.hook.pytest_runtest_protocol(item=item, nextitem=after)
        except (KeyboardInterrupt, pytest.exit.Exception) as error:
            self._endings.append(Ending("error", f"the test ended pytest's session with {type(error).__name__}: {error}".rstrip(": ")))
        if not self._endings and measurement.case:
            self._tidy(measurement.other_bytes)
        return measurement

    @staticmethod
    def _tidy(other_bytes: int) -> None:
        """Leaves the allocators much as a new process has them."""
        if frameworks.settled_bytes() > other_bytes:
            gc.collect()
        for framework in frameworks.started():
            framework.empty_cache()

    def _conclude(self, measurement: Measurement) -> Ending | None:
        """None if the harness's result stands."""
        if measurement.message:
            return Ending(measurement.status, measurement.message)
        if self._endings:
            status, message = next((ending for ending in self._endings if ending.status != "unsupported"), self._endings[0])
            if status == "unsupported":
                return Ending(status, message)
            return Ending(measurement.status or status, f"{message}\n{measurement.hint}".strip())
        if mistake := self._find_mistake():
            return Ending("error", mistake)
        if not measurement.case:
            return Ending("error", "the test timed nothing: call `benchgate(callable, check=...)` in it")
        if not self._library.bg_ok(measurement.case):
            return Ending(measurement.status or "error", "benchgate() raised an exception, which the test caught")
        return None

    @pytest.fixture(autouse=True)
    def _benchgate_start(self, request: pytest.FixtureRequest) -> None:
        """Comes after the fixtures that tests share, whose memory is no case's, and before the others."""
        request.node.stash[RUNNER].other_bytes = frameworks.settled_bytes()

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_runtest_makereport(self, call: pytest.CallInfo[None]) -> Generator[None, Any, None]:
        report = (yield).get_result()
        if not report.passed:
            self._endings.append(_ending(report, call.excinfo))

    @pytest.hookimpl(tryfirst=True)
    def pytest_report_teststatus(self) -> tuple[str, str, str]:
        return "", "", ""  # the judge reports, so pytest prints no progress
