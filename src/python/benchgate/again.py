"""A pytest session in which the judge has a project's own tests listed, or run alone and in its order."""
from __future__ import annotations

import gc
import json
import os
import random
import sys
import tempfile
from pathlib import Path
from typing import NoReturn

import pytest

from . import undisturbed
from .collection import Collection, marked_root
from .marks import Marks, write_list
from .serve import flush
from .trees import Trees

USUAL_RUN = "BENCHGATE_USUAL_RUN"  # the folder of the project's own run of pytest, if that has called the judge
_AGAIN = " (again)"


def _seed(seed: int) -> None:
    random.seed(seed)
    for module, function in (("numpy.random", "seed"), ("torch", "manual_seed")):
        getattr(sys.modules.get(module), function, bool)(seed)


class Again:
    """With `repeats` of 0 it lists. With 2, a test's first run does what is done only once, on data of its own.

    It collects all that the usual run does, since importing one module can change the work of another's tests.
    """

    def __init__(self, tests: Path, folder: Path, repeats: int) -> None:
        self._folder, self._repeats, self._trees = folder, repeats, Trees(tests)
        self._names = (folder / "names").read_text("utf-8").split("\n")[:-1] if repeats else []

    def pytest_configure(self, config: pytest.Config) -> None:
        os.environ["PYTEST_DEBUG_TEMPROOT"] = tempfile.mkdtemp(prefix=".", dir=self._folder)  # `tmp_path` goes with that folder
        is_other_tree = self._trees.own != self._trees.other
        self._collection = Collection(config, marked_root(config) or (self._trees.own if is_other_tree else config.rootpath))
        self._marks = Marks(self._folder, self._collection)
        config.pluginmanager.register(self._collection)
        config.pluginmanager.register(self._marks)

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        if report.failed:
            print(f"{report.nodeid} cannot be collected:\n{report.longreprtext}", file=sys.stderr)

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session: pytest.Session) -> NoReturn:
        """Ends the process, since plugins write their reports when the session ends."""
        if not self._repeats and not session.testsfailed:
            sources = map(Path, os.environ["BENCHGATE_SOURCES"].split("\n")[:-1])
            write_list(self._folder, self._collection, session.items, sources)
        found = {self._collection.name_of(item): item for item in self._collection.items}
        items = [found[name] for name in self._names if name in found]
        gc.freeze()
        gc.enable()
        for item, after in zip(items, [*items[1:], None]):
            self._run(item, after)
            if self._marks.status == "wrong" and "cuda" in self._marks.message.lower():  # its error may be every later test's
                break
        session._setupstate.teardown_exact(None)
        self._marks.finish()
        if mistake := self._trees.borrowed_code():
            print(mistake, file=sys.stderr)
            (self._folder / f"{os.getpid()}.outcomes").unlink(missing_ok=True)
        flush()
        os._exit(bool(session.testsfailed or mistake))

    def _run(self, item: pytest.Item, after: pytest.Item | None) -> None:
        for repeat in range(self._repeats):
            is_last = repeat == self._repeats - 1
            self._marks.suffix = _AGAIN if repeat else ""
            gc.collect()
            _seed(0 if is_last else int.from_bytes(os.urandom(4), "little"))
            item.config.hook.pytest_runtest_protocol(item=item, nextitem=after if is_last else item.parent)
            if self._marks.status != "ok":
                break
        item.session._setupstate.teardown_exact(after)


def usual_arguments() -> list[str] | None:
    """Those of the usual run, if there is one. Imports then look where they did there."""
    if not (usual := os.environ.get(USUAL_RUN)):
        return None
    arguments, sys.path[:] = json.loads(Path(usual, "start.json").read_text())
    return [word for word in arguments if word != "--"]  # options will follow


def main(tests: str, arguments: list[str], folder: Path, repeats: int) -> int:
    arguments = usual_arguments() or [*arguments, *filter(None, [tests])]
    again = Again(Path(os.path.abspath(tests)), folder, repeats)
    return pytest.main([*arguments, *undisturbed.OPTIONS], plugins=[undisturbed, again]) or 1
