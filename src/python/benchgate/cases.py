"""Running one test as pytest does, and writing what became of it as a run."""
from __future__ import annotations

import gc
import os
from collections.abc import Generator
from typing import Any, NamedTuple
from xml.etree import ElementTree

import pytest

from . import driver, frameworks
from .collection import Collection, skip_reason
from .identity import checkout_of, identity_of
from .library import Library, c_text, must
from .measure import UNFIT, Attempt, Measurement
from .plugin import RUNNER, is_case, settings_of
from .trees import Trees

_METHOD_MARK = "::method="  # the judge adds this and the recorded method to a name
_MOST_EXPLANATION = 6000  # characters; the judge keeps 8 KiB of a message
_DEVICE_MODULES = ("torch.cuda", "cupy", "triton.runtime.driver", "triton.backends")


class Ending(NamedTuple):
    status: str
    message: str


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


class Case(NamedTuple):
    item: pytest.Item
    after: pytest.Item | None
    attributes: dict[str, str]  # of its run


class Cases:
    """A pytest plugin that runs the tests that the judge asks for, in any order."""

    def __init__(self, library: Library, collection: Collection, trees: Trees) -> None:
        self._library, self._collection, self._trees = library, collection, trees
        self._endings: list[Ending] = []
        self._is_calling, self._subtest_skip = False, ""

    def take(self, session: pytest.Session) -> None:
        """After collection, and before any fork."""
        collection, items = self._collection, [item for item in session.items if is_case(item)]
        checkout = None if self._trees.are_compared else checkout_of(collection.root)
        folder = str(collection.root.relative_to(checkout or collection.root))  # two folders may have tests of one name
        self._cases = {}
        for item, after in zip(items, [*items[1:], None]):
            attributes = {"identity": identity_of(item, collection.root, folder), **settings_of(item)}
            self._cases[collection.name_of(item)] = Case(item, after, attributes)
        # A module that skips itself cannot name its tests, so it stands for them.
        self._skipped = {collection.name_of_path(path): reason for path, reason in collection.skipped_cases().items()}
        self._session = session
        self._facts = frameworks.versions()
        self._came_with_context = driver.has_context()
        for framework in frameworks.imported():
            framework.before_allocating(driver.shift_memory)

    def names(self) -> list[str]:
        return [*self._cases, *self._skipped]

    def run(self, asked: str, path: str) -> bool:
        """Writes the run. False if only a new process can measure this case."""
        name, _, recorded_method = asked.partition(_METHOD_MARK)
        result, ending, attributes, hides_peak = None, None, {}, False
        if case := self._cases.get(name):
            attempt = Attempt(recorded_method, is_recorded=True, sets_up_on_stream=True) if recorded_method else Attempt()
            measurement = self._run_attempts(case, attempt)
            result, ending, attributes = measurement.case, self._conclude(measurement), case.attributes
            hides_peak = measurement.is_of_jax
        elif name in self._skipped:
            ending = Ending("unsupported", self._skipped[name])
        else:
            ending = Ending("error", "pytest collects no test of this name: are its parameters the same in every process?")
        # The judge keeps no time of a run that only finds the method, so slowed launches do that no harm.
        if ending.status == UNFIT if ending else recorded_method and self._library.bg_needs_new_process(result):
            return False
        status, message = map(c_text, ending) if ending else (None, None)
        must(self._library.bg_write_run(os.fsencode(path), c_text(asked), result, status, message))
        self._library.bg_release(result)
        run = ElementTree.parse(path)
        run.getroot().attrib.update(attributes)
        for peak in run.findall("metric[@name='peak-memory']") if hides_peak else ():
            run.getroot().remove(peak)
        run.write(path, "utf-8")
        return True

    def tear_down(self, up_to: pytest.Item | None = None) -> None:
        """Ends the fixtures of wider scopes that this test does not share. pytest has no public call for it."""
        self._session._setupstate.teardown_exact(up_to)

    def _run_attempts(self, case: Case, attempt: Attempt) -> Measurement:
        while (measurement := self._run_test(case, attempt)).next_attempt:
            self._library.bg_release(measurement.case)
            self.tear_down()
            self._tidy(-1)
            attempt = measurement.next_attempt
        return measurement

    def _run_test(self, case: Case, attempt: Attempt) -> Measurement:
        item = case.item
        self.tear_down(item)
        if self._library.has_cuda and (frameworks.imported() or "jax" in self._facts):
            self._library.start_tracer()  # the tracer must see the set-up load its kernels
        site = item.location[0], (item.location[1] or 0) + 1
        measurement = Measurement(self._library, attempt, site, driver.has_context() and not self._came_with_context)
        measurement.facts.update(self._facts)
        item.stash[RUNNER] = measurement
        self._endings, self._subtest_skip = [], ""
        needs_stream = attempt.sets_up_on_stream and self._library.has_cuda and frameworks.imported()
        try:
            with frameworks.on_stream(self._library.bg_cuda_timed_stream() if needs_stream else None):
                item.config.hook.pytest_runtest_protocol(item=item, nextitem=case.after or item.parent)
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
            return Ending(measurement.status, f"{measurement.message}\n{measurement.hint}".strip())
        if self._endings:
            status, message = next((ending for ending in self._endings if ending.status != "unsupported"), self._endings[0])
            if status == "unsupported":
                return Ending(status, message)
            return Ending(measurement.status or status, f"{message}\n{measurement.hint}".strip())
        if mistake := self._trees.borrowed_code():
            return Ending("error", mistake)
        if not measurement.case and self._subtest_skip:
            return Ending("unsupported", self._subtest_skip)
        if not measurement.case:
            return Ending("error", "the test timed nothing: call `benchgate(callable, check=...)` in it")
        if not self._library.bg_ok(measurement.case):
            return Ending(measurement.status or "error", "benchgate() raised an exception, which the test caught")
        return None

    @pytest.fixture(autouse=True)
    def _benchgate_start(self, request: pytest.FixtureRequest) -> None:
        """Comes after the fixtures that tests share, whose memory is no case's, and before the others."""
        request.node.stash[RUNNER].other_bytes = frameworks.settled_bytes()

    @pytest.hookimpl(hookwrapper=True)
    def pytest_runtest_call(self) -> Generator[None, None, None]:
        self._is_calling = True
        yield
        self._is_calling = False

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_runtest_makereport(self, call: pytest.CallInfo[None]) -> Generator[None, Any, None]:
        report = (yield).get_result()
        if report.skipped and self._is_calling:  # only a subtest reports so early
            self._subtest_skip = skip_reason(report)
        elif not report.passed:
            self._endings.append(_ending(report, call.excinfo))
