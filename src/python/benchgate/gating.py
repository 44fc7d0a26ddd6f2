"""`pytest --benchgate`: the project's usual run is traced, and the judge then gates what it did."""
from __future__ import annotations

import json
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from argparse import Namespace
from contextlib import suppress
from pathlib import Path

import pytest

from . import frameworks, marks
from .again import USUAL_RUN
from .collection import Collection
from .plugin import is_case

_SKIPPED = 77  # the judge's status where nothing failed
_KEEPING_S = 24 * 3600
_ROUND = re.compile(r"round (\d+) of \d+: ")


def _companions() -> tuple[Path, Path]:
    """The judge, and the folder of its libraries. A wheel holds both, and elsewhere this package lies in that folder."""
    package = Path(__file__).resolve().parent
    prefix = package if (package / "bin").is_dir() else package.parent.parent.parent.parent
    judge = prefix / "bin/benchgate"
    return judge, Path(os.environ.get("BENCHGATE_LIBEXEC") or prefix / "libexec/benchgate")


def _setting(config: pytest.Config, options: Namespace) -> tuple[Path | None, list[Path]]:
    """The baselines and the sources. A path on the command line starts at the current folder, and one in a file at that."""
    here = config.invocation_params.dir
    start = config.inipath.parent if config.inipath else here
    baselines, sources = options.benchgate, [here / source for source in options.benchgate_source or ()]
    if baselines is None:
        baselines = config.getini("benchgate") and start / config.getini("benchgate")
    return here / baselines if baselines else None, sources or config.getini("benchgate_source")


def start(config: pytest.Config, options: Namespace) -> None:
    """Before anything has started CUDA, if possible. A pytest that a traced test starts is only that test's work."""
    baselines, sources = _setting(config, options)
    if not baselines and options.benchgate is None and (options.benchgate_update or options.benchgate_source):
        raise pytest.UsageError("--benchgate-update and --benchgate-source need --benchgate=DIR, the folder of baselines")
    if baselines and marks.FOLDER not in os.environ:
        config.pluginmanager.register(Gating(config, baselines, sources))
    elif baselines and hasattr(config, "workerinput"):  # of pytest-xdist
        config.pluginmanager.register(Tracing(config, is_first=config.workerinput["workerid"] == "gw0"))


class Tracing:
    """A pytest plugin for each process that collects and runs tests."""

    def __init__(self, config: pytest.Config, is_first: bool) -> None:
        self._folder, self._is_first = Path(os.environ[marks.FOLDER]), is_first
        self._collection = Collection(config, config.rootpath)
        self._marks = marks.Marks(self._folder, self._collection)
        config.pluginmanager.register(self._collection)
        config.pluginmanager.register(self._marks)

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection_finish(self, session: pytest.Session) -> None:
        if self._is_first:
            marks.write_list(self._folder, self._collection, session.items, _setting(session.config, session.config.option)[1])
            (self._folder / "fixture.json").write_text(json.dumps(self._fixture_parts(session.items)))

    def _fixture_parts(self, items: list[pytest.Item]) -> list[str]:
        """The chosen tests that use the fixture, as files unless they were chosen by node id."""
        whole = {Path(os.path.abspath(word)) for word in self._collection.config.args if "::" not in word}
        parts = [str(item.path) if not whole.isdisjoint((item.path, *item.path.parents))
                 else f"{item.path}::{item.nodeid.partition('::')[2]}" for item in items if is_case(item)]
        return sorted({*parts, *map(str, self._collection.skipped_cases())})

    def pytest_sessionfinish(self) -> None:
        self._marks.finish()


class Gating:
    """A pytest plugin for the process that the user started."""

    def __init__(self, config: pytest.Config, baselines: Path, sources: list[Path]) -> None:
        self._config, self._baselines, self._sources = config, baselines, sources
        self._judge, companions = _companions()
        self._summary, self._has_failed = "", False
        self._start = [list(config.invocation_params.args), list(sys.path)]
        self._environment = dict(os.environ)
        self._folder = Path(tempfile.mkdtemp(prefix="benchgate-"))
        patch = pytest.MonkeyPatch()
        config.add_cleanup(patch.undo)
        config.add_cleanup(lambda: shutil.rmtree(self._folder, ignore_errors=True))
        (self._folder / "code").mkdir()
        patch.setenv(marks.FOLDER, str(self._folder))
        patch.setenv("BENCHGATE_CODE_FOLDER", str(self._folder / "code"))
        if marks.LIBRARY not in os.environ and (companions / marks.TRACER).exists():  # the judge names what stands in the way
            patch.setenv(marks.LIBRARY, str(companions / marks.TRACER))

    def pytest_sessionstart(self) -> None:
        if not self._config.pluginmanager.hasplugin("dsession"):  # or else workers run the tests
            self._config.pluginmanager.register(Tracing(self._config, is_first=True))

    @pytest.hookimpl(trylast=True)
    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        options = self._config.option
        if session.exitstatus not in (0, 1) or options.collectonly or options.setuponly:
            return
        if not (self._folder / "fixture.json").exists():
            self._summary, self._has_failed = "No process on this machine collected the tests, so none was gated.\n", True
            session.exitstatus = 1
            return
        with suppress(RuntimeError):  # as after an illegal address
            for framework in frameworks.started():
                framework.empty_cache()
        (self._folder / "start.json").write_text(json.dumps(self._start))
        try:
            statuses = self._update() if options.benchgate_update else self._check()
        except KeyboardInterrupt:
            session.exitstatus = pytest.ExitCode.INTERRUPTED
            return
        self._has_failed = any(status not in (0, _SKIPPED) for status in statuses)
        session.exitstatus = session.exitstatus or int(self._has_failed)

    def _fixture_suites(self, root: str) -> list[list[str]]:
        """Cases belong to a file or a folder that has a baseline of its own, or else to one suite for all."""
        recorded = {path.stem.partition("@")[0] for path in self._baselines.glob("*/*.xml")}
        suites: dict[Path | None, list[str]] = {}
        for part in json.loads((self._folder / "fixture.json").read_text()):
            file = Path(part.partition("::")[0])
            suites.setdefault(next((path for path in (file, *file.parents) if path.name in recorded), None), []).append(part)
        return [[*(parts if path else [root, *parts, "--name=pytest-cases"]), "--kind=pytest"] for path, parts in suites.items()]

    def _suites(self) -> list[list[str]]:
        here = self._config.invocation_params.dir
        root, baselines, *sources = (os.path.relpath(path, here) for path in (self._config.rootpath, self._baselines, *self._sources))
        suites, has_others = self._fixture_suites(root), any(self._folder.glob("*.outcomes"))
        if suites and has_others and not sources:
            self._summary += "Only the tests that use the fixture are gated. For the others, give --benchgate-source.\n"
        elif has_others or not suites:
            suites.append([root, "--kind=pytest-tests"])
        return [[*suite, f"--baselines={baselines}", *(f"--source={source}" for source in sources)] for suite in suites]

    def _call(self, *words: str) -> int:
        environment = {**self._environment, "BENCHGATE_PYTHON": self._environment.get("BENCHGATE_PYTHON") or sys.executable,
                       "BENCHGATE_CODE_FOLDER": str(self._folder / "code"), USUAL_RUN: str(self._folder)}
        try:
            judge = subprocess.Popen([self._judge, *words], cwd=self._config.invocation_params.dir, env=environment,
                                     stdout=subprocess.PIPE, stderr=subprocess.STDOUT, errors="replace")
        except OSError as error:
            self._summary += f"benchgate cannot start its judge, so install it with pip or CMake: {error}\n"
            return 2
        with judge:
            try:
                self._listen_to(judge)
            except KeyboardInterrupt:  # the judge needs time to store what it has recorded
                judge.send_signal(signal.SIGINT)
                self._listen_to(judge)
                raise
        return judge.returncode

    def _listen_to(self, judge: subprocess.Popen[str]) -> None:
        """Shows its progress at once, and keeps the rest for the summary."""
        for line in judge.stdout or ():
            if progress := _ROUND.match(line):
                heading = "\nbenchgate: measuring for a baseline\n" if progress[1] == "1" else ""
                print(heading + line, end="", file=sys.stderr, flush=True)
            else:
                self._summary += line

    def _update(self) -> list[int]:
        return [self._call("update", *suite, "--prune", "--refresh") for suite in self._suites()]

    def _check(self) -> list[int]:
        named = self._config.getoption("benchgate_results")
        results = str(named or self._new_results_folder())
        statuses = [self._call("check", *suite, "--quiet", "--results", results) for suite in self._suites()]
        # The report may overrule a suite's failure, but not one that left it unchecked.
        baselines = os.path.relpath(self._baselines, self._config.invocation_params.dir)
        statuses = [self._call("report", results, f"--baselines={baselines}", "--exit-status"), *(status for status in statuses if status not in (1, _SKIPPED))]
        if not named and not any(statuses):
            shutil.rmtree(results)
        return statuses

    def _new_results_folder(self) -> str:
        """In pytest's cache, where the command that accepts a failure finds them for a day."""
        cache = getattr(self._config, "cache", None)
        parent = cache.mkdir("benchgate") if cache else self._folder
        for old in parent.glob("results-*"):
            with suppress(OSError):
                if time.time() - old.stat().st_mtime > _KEEPING_S:
                    shutil.rmtree(old)
        return tempfile.mkdtemp(prefix="results-", dir=parent)

    def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter) -> None:
        if self._summary:
            terminalreporter.section("benchgate failed" if self._has_failed else "benchgate", red=self._has_failed)
            terminalreporter.write(self._summary)
