"""A pytest session that collects the tests once, and then does what the judge asks."""
from __future__ import annotations

import gc
import os
import sys
import time
from collections.abc import Generator
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import pytest

from . import again, forks, undisturbed
from .cases import Cases
from .collection import Collection, marked_root
from .library import Library
from .serve import Server
from .trees import Trees

_USAGE = """usage: pytest_suite.py TESTS [--part=PATH...] [PYTEST-ARGUMENT...] JOB
JOB is --list --out FILE, --run CASE --out FILE or --serve FD; or, for the tests without the fixture, --tests FOLDER REPEATS"""
_FAILED = 2


class Suite:
    def __init__(self, library: Library, tests: Path, paths: list[str], job: list[str]) -> None:
        self._library, self._tests, self._paths, self._job = library, tests, paths, job
        self._trees = Trees(tests)
        self._start_s = time.monotonic()
        self._obstacle = self._note = ""
        self.is_done = False

    def pytest_configure(self, config: pytest.Config) -> None:
        self._collection = Collection(config, marked_root(config) or (self._tests if self._tests.is_dir() else self._tests.parent))
        self._cases = Cases(self._library, self._collection, self._trees)
        config.pluginmanager.register(self._collection)
        config.pluginmanager.register(self._cases)

    def pytest_collection(self, session: pytest.Session) -> None:
        session.config.args = self._paths  # `addopts` and the usual run may name others
        self._look_for_obstacle("a conftest.py or a plugin")

    def _look_for_obstacle(self, culprit: str) -> None:
        if not self._obstacle and (obstacle := forks.obstacle()):
            self._obstacle = f"{culprit} {obstacle}"

    @pytest.hookimpl(hookwrapper=True)
    def pytest_make_collect_report(self, collector: pytest.Collector) -> Generator[None, Any, None]:
        report = (yield).get_result()
        name = self._collection.name_of_path(collector.path)
        self._look_for_obstacle(name if collector.path.is_file() else "a conftest.py")
        if report.failed:
            print(f"{name} cannot be collected:\n{report.longreprtext}", file=sys.stderr)

    def _write_list(self, path: str) -> None:
        root = self._collection.as_list(self._selected)
        root.attrib.update(serves="shared turns" if self._obstacle else "shared turns fork", note=self._note)
        for name in self._cases.names():
            ElementTree.SubElement(root, "case", name=name)
        ElementTree.ElementTree(root).write(path, "utf-8")

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        if session.testsfailed:
            return True
        self._cases.take(session)
        self._selected = session.items
        if mistake := self._trees.borrowed_code() if self._cases.names() else "No test uses the `benchgate` fixture.":
            print(mistake, file=sys.stderr)
            return True
        forks.spare_children()
        self._look_for_obstacle("a hook")
        if self._obstacle:
            self._note = (f"{self._obstacle} while it was imported, so every fresh process imports the tests again, which "
                          f"takes {time.monotonic() - self._start_s:.1f} s. Move that into a test or a fixture.")
        gc.freeze()  # forks then share the imports' pages, and collections are quick
        gc.enable()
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
    length = next((n for n, word in ((4, "--run"), (3, "--list"), (3, "--tests"), (2, "--serve")) if words[-n:][:1] == [word]), len(words))
    if length >= len(words):
        print(_USAGE, file=sys.stderr)
        return _FAILED
    tests, arguments, job = Path(os.path.abspath(words[0])), words[1:-length], words[-length:]
    if job[0] == "--tests":
        return again.main(words[0], arguments, Path(job[1]), int(job[2]))
    parts = []
    while arguments and arguments[0].startswith("--part="):
        parts.append(arguments.pop(0).partition("=")[2])
    if job[0] == "--serve":
        os.set_inheritable(int(job[1]), False)
    # Or else torch.cuda.is_available(), as in a `skipif`, would start CUDA.
    os.environ.setdefault("PYTORCH_NVML_BASED_CUDA_CHECK", "1")
    os.environ.setdefault("XLA_PYTHON_CLIENT_PREALLOCATE", "false")  # or else JAX takes most of the card
    paths = parts or [str(tests)]
    suite = Suite(Library(library), tests, paths, job)
    pytest.main([*(again.usual_arguments() or arguments), *undisturbed.OPTIONS, *paths], plugins=[undisturbed, suite])
    return 0 if suite.is_done else _FAILED
