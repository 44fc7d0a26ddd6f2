"""A pytest session that collects the tests once, and then does what the judge asks."""
from __future__ import annotations

import gc
import os
import sys
import time
from collections.abc import Generator
from ctypes import c_char_p
from functools import partial
from pathlib import Path
from typing import Any

import pytest

from . import forks
from .cases import Cases, skip_reason
from .library import Library, c_text, must
from .serve import Server
from .startup import Startup
from .trees import borrowed_code

_USAGE = "usage: pytest_suite.py TESTS [PYTEST-ARGUMENT...] (--list --out FILE | --run CASE --out FILE | --serve FD)"
_FAILED = 2


class Suite:
    def __init__(self, library: Library, tests: Path, job: list[str]) -> None:
        self._library, self._job = library, job
        other = Path(os.environ.get("BENCHGATE_OTHER_TESTS") or tests).absolute()
        self._find_mistake = partial(borrowed_code, tests, other)
        self._cases = Cases(library, self._find_mistake)
        self._start_s = time.monotonic()
        self._obstacle = self._note = ""
        self.is_done = False

    def pytest_configure(self, config: pytest.Config) -> None:
        config.pluginmanager.register(self._cases)

    def pytest_collection(self) -> None:
        self._look_for_obstacle("a conftest.py or a plugin")

    def _look_for_obstacle(self, culprit: str) -> None:
        if not self._obstacle and (obstacle := forks.obstacle()):
            self._obstacle = f"{culprit} {obstacle}"

    @pytest.hookimpl(hookwrapper=True)
    def pytest_make_collect_report(self, collector: pytest.Collector) -> Generator[None, Any, None]:
        report = (yield).get_result()
        self._look_for_obstacle(collector.nodeid if collector.path.is_file() else "a conftest.py")
        if report.failed:
            print(f"{collector.nodeid} cannot be collected:\n{report.longreprtext}", file=sys.stderr)
        # A module that skips itself cannot name its tests, so it stands for them.
        elif report.skipped and (collector.path.is_dir() or b"benchgate" in collector.path.read_bytes()):
            self._cases.skipped_modules[collector.nodeid] = skip_reason(report)

    def _write_list(self, path: str) -> None:
        names = [c_text(name) for name in self._cases.names()]
        serves = b"shared turns" if self._obstacle else b"shared turns fork"
        must(self._library.bg_write_list(os.fsencode(path), (c_char_p * len(names))(*names), len(names), serves,
                                         c_text(self._note) or None))

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        if session.testsfailed:
            return True
        self._cases.take(session)
        if mistake := self._find_mistake() if self._cases.names() else "No test uses the `benchgate` fixture.":
            print(mistake, file=sys.stderr)
            return True
        forks.spare_children()
        self._look_for_obstacle("a hook")
        if self._obstacle:
            self._note = (f"{self._obstacle} while it was imported, so every fresh process imports the tests again, which "
                          f"takes {time.monotonic() - self._start_s:.1f} s. Move that into a test or a fixture.")
        gc.freeze()  # forks then share the imports' pages, and collections are quick
        try:
            self._do_job(session.config)
        except OSError as error:
            print(error, file=sys.stderr)
        return True

    def _do_job(self, config: pytest.Config) -> None:
        if self._job[0] == "--serve":
            Server(int(self._job[1]), config, self._library, self._cases, self._write_list).serve()
        elif self._job[0] == "--list":
            self._write_list(self._job[2])
        else:
            self._cases.run(self._job[1], self._job[3])
        self._cases.tear_down()
        self.is_done = True


def main(library: Path, words: list[str]) -> int:
    length = next((n for n, word in ((4, "--run"), (3, "--list"), (2, "--serve")) if words[-n:][:1] == [word]), len(words))
    if length >= len(words):
        print(_USAGE, file=sys.stderr)
        return _FAILED
    tests, arguments, job = Path(words[0]).absolute(), words[1:-length], words[-length:]
    if job[0] == "--serve":
        os.set_inheritable(int(job[1]), False)
    # Or else torch.cuda.is_available(), as in a `skipif`, would start CUDA.
    os.environ.setdefault("PYTORCH_NVML_BASED_CUDA_CHECK", "1")
    suite = Suite(Library(library), tests, job)
    Startup(tests).run_pytest(arguments, suite)
    return 0 if suite.is_done else _FAILED
