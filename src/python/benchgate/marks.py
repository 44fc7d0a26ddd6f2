"""In a process that runs a project's own tests: telling the tracer which runs, and the judge what became of each.

They share a folder. It holds the traces, `list.xml`, and a file of outcomes for each process. A line there is a status,
a name and a message, with tabs between them. A test's last line counts, and its first says "begun".
"""
from __future__ import annotations

import ctypes
import os
import sys
from collections.abc import Generator, Iterable
from contextlib import suppress
from importlib import metadata
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import pytest

from . import driver, frameworks, habits
from .collection import Collection, skip_reason
from .definitions import kernels_in, own_source
from .identity import identity_of
from .plugin import is_case, settings_of

FOLDER, LIBRARY = "BENCHGATE_TRACE_FOLDER", "CUDA_INJECTION64_PATH"
_TEST, _ATTEMPT = "BENCHGATE_TRACE_TEST", "BENCHGATE_TRACE_ATTEMPT"  # for a test's subprocesses
TRACER = "libbenchgate-trace.so"


def _versions() -> dict[str, str]:
    """Whichever tests were chosen, and whatever they import."""
    found = frameworks.versions()
    for name in ("torch", "triton", "jax"):
        with suppress(metadata.PackageNotFoundError):
            found[name] = metadata.version(name)
    with suppress(KeyError, AttributeError):  # one module's import can set this for the tests of all
        torch = sys.modules["torch"]
        found["torch-deterministic"] = "on" if torch.are_deterministic_algorithms_enabled() else "off"
    return found


def write_list(folder: Path, collection: Collection, selected: list[pytest.Item], sources: Iterable[Path]) -> None:
    root = collection.as_list(selected)
    for item in selected:
        if not is_case(item):
            identity = identity_of(item, collection.root, own_source(item))
            ElementTree.SubElement(root, "case", settings_of(item), name=collection.name_of(item), identity=identity)
    for name, value in _versions().items():
        ElementTree.SubElement(root, "fact", name=name, value=value)
    for kernel in sorted(kernels_in(sources)):
        ElementTree.SubElement(root, "kernel", name=kernel)
    ElementTree.ElementTree(root).write(folder / "list.xml", "utf-8")


class Marks:
    """A pytest plugin. A test's work is that of its call and its own fixtures, and not of those that tests share."""

    def __init__(self, folder: Path, collection: Collection) -> None:
        self._folder, self._collection = folder, collection
        self._name: str | None = None  # of the test that is being set up or run, unless the fixture makes it a benchmark
        self._is_traced = self._is_calling = self._has_lent = False
        self.suffix = self.status = self.message = ""
        library = os.environ.get(LIBRARY, "")
        self._tracer = ctypes.CDLL(library) if library.endswith(TRACER) else None
        if self._tracer and driver.has_started():
            self._tracer.InitializeInjection()

    def _trace(self, name: str | None) -> None:
        if self._tracer and self._is_traced != bool(name):
            self._tracer.benchgate_trace_test.restype = ctypes.c_uint64
            os.environ[_ATTEMPT] = str(self._tracer.benchgate_trace_test(name and name.encode()))
            os.environ.pop(_TEST, None)
            os.environ.update({_TEST: name} if name else {})
        self._is_traced = bool(name)

    def _note_allocation(self, address: int, size: int) -> None:
        """The tracer sees PyTorch's by itself."""
        if self._tracer:
            self._tracer.benchgate_trace_pool(ctypes.c_uint64(address), ctypes.c_uint64(size))

    def _lend(self) -> None:
        """CUPTI serves one tool at a time, and a test's own profiler comes first."""
        if self._tracer and not self._has_lent:
            self._tracer.InitializeInjection()
            self._tracer.benchgate_trace_lend(True)
            self._has_lent = True

    def _note(self, status: str, message: str = "") -> None:
        self.status, self.message = status, " ".join(message.replace("\0", " ").split())[:500]
        with open(self._folder / f"{os.getpid()}.outcomes", "a", encoding="utf-8", errors="backslashreplace") as file:
            file.write(f"{status}\t{self._name}\t{self.message}\n")

    def finish(self) -> None:
        if self._tracer:
            self._tracer.benchgate_trace_finish()

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_runtest_setup(self, item: pytest.Item) -> Generator[None, None, None]:
        self._name = None if is_case(item) else self._collection.name_of(item) + self.suffix
        if self._name:
            self._note("begun")
        yield

    @pytest.hookimpl(hookwrapper=True)
    def pytest_fixture_setup(self, request: pytest.FixtureRequest) -> Generator[None, None, None]:
        if request.scope == "function":
            self._trace(self._name)
        yield

    @pytest.hookimpl(hookwrapper=True, trylast=True)
    def pytest_runtest_call(self) -> Generator[None, None, None]:
        self._trace(self._name)
        self._is_calling = True
        profiler = getattr(sys.modules.get("torch.autograd.profiler"), "profile", None)
        with frameworks.cupy_allocations(self._note_allocation), habits.following(profiler, "_prepare_trace", before=self._lend):
            yield
        self._is_calling = False

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_runtest_teardown(self) -> Generator[None, None, None]:
        self._trace(None)
        yield

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_runtest_makereport(self, call: pytest.CallInfo[None]) -> Generator[None, Any, None]:
        report, has_lent = (yield).get_result(), self._has_lent
        if self._tracer and has_lent and report.when == "teardown":
            self._tracer.benchgate_trace_lend(False)
            self._has_lent = False
        if not self._name or self.status != "begun":
            return
        if report.failed:
            self._note("wrong", call.excinfo.exconly(tryshort=True) if call.excinfo else report.longreprtext)
        elif report.skipped and not self._is_calling:  # a subtest may be skipped
            self._note("unsupported", skip_reason(report))
        elif report.when == "teardown":
            self._note(*("unsupported", "it uses torch.profiler, beside which nothing can be traced") if has_lent else ("ok",))
