"""What pytest collected: the cases' names, and the starts of the names that it left out."""
from __future__ import annotations

import glob
import hashlib
import os
import re
from collections.abc import Generator, Iterable, Sequence
from fnmatch import fnmatch
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import pytest

_MOST_NAME_BYTES = 1000  # BG_MAX_NAME_BYTES


def skip_reason(report: pytest.TestReport | pytest.CollectReport) -> str:
    if hasattr(report, "wasxfail"):
        return f"expected to fail: {report.wasxfail}".rstrip(": ")
    return str(report.longrepr[2] if isinstance(report.longrepr, tuple) else report.longrepr).removeprefix("Skipped: ")


def marked_root(config: pytest.Config) -> Path | None:
    """Where node ids start, if that does not depend on where pytest was started."""
    is_marked = config.inipath or config.getoption("rootdir") or (config.rootpath / "setup.py").is_file()
    return config.rootpath if is_marked else None


def _printable(text: str) -> str:
    data = re.sub("[\0-\x1f\x7f-\x9f\ufffe\uffff]", lambda match: ascii(match[0])[1:-1], text).encode(errors="backslashreplace")
    if len(data) > _MOST_NAME_BYTES:
        data = data[:200] + b"..." + hashlib.sha256(data).hexdigest()[:16].encode()
    return data.decode(errors="ignore")


class Collection:
    """A pytest plugin. A name is a node id that starts at `root`."""

    def __init__(self, config: pytest.Config, root: Path) -> None:
        self.config, self.root = config, root
        self.items: list[pytest.Item] = []  # deselected ones too
        self.skipped: dict[Path, str] = {}  # modules and folders that skip themselves, with their reasons

    def name_of(self, item: pytest.Item) -> str:
        return _printable(f"{self.name_of_path(item.path)}::{item.nodeid.partition('::')[2]}")

    def name_of_path(self, path: Path) -> str:
        return _printable(os.path.relpath(path, self.root))

    def start_of(self, path: Path) -> str:
        """What the names of the tests in a file or a folder start with."""
        return "" if path == self.root else self.name_of_path(path) + ("/" if path.is_dir() else "::")

    def skipped_cases(self) -> dict[Path, str]:
        """Of the modules and folders that skip themselves, those that may use the fixture."""
        return {path: reason for path, reason in self.skipped.items()
                if any(b"benchgate" in file.read_bytes() for file in (path.rglob("*.py") if path.is_dir() else [path]))}

    def as_list(self, selected: Iterable[pytest.Item]) -> ElementTree.Element:
        """A suite's list, as yet without its cases."""
        root = ElementTree.Element("cases", format="1")
        for start in self._left_out(selected):
            ElementTree.SubElement(root, "left-out", start=start)
        for path in self.skipped:
            ElementTree.SubElement(root, "skipped", start=self.start_of(path))
        return root

    def _left_out(self, selected: Iterable[pytest.Item]) -> list[str]:
        """By the user's choice: of paths, node ids, -k, -m, --deselect or --ignore."""
        if self.config.getoption("lf", False):  # it hides the others from collection
            return [""]
        chosen = set(selected)
        files = {item.path for item in chosen}
        starts = {self.name_of(item) if item.path in files else self.start_of(item.path) for item in self.items if item not in chosen}
        return sorted(starts | {self.start_of(path) for path in self._unvisited()} | self._of_namesakes())

    def _of_namesakes(self) -> set[str]:
        """x/perf and y/perf are suites of one name, and so share a baseline."""
        here = self.config.invocation_params.dir
        parts = self.root.relative_to(here).parts if self.root.is_relative_to(here) else ()
        folders = here.glob("/".join(["*"] * (len(parts) - 1) + [glob.escape(parts[-1])])) if len(parts) > 1 else ()
        files = {file.relative_to(folder) for folder in folders for file in folder.rglob("*.py")}
        return {_printable(f"{file}::") for file in files if not (self.root / file).exists()}

    def _paths(self, words: Sequence[str] | None) -> set[Path]:
        return {Path(os.path.abspath(self.config.invocation_params.dir / word.partition("::")[0])) for word in words or ()}

    def _unvisited(self) -> set[Path]:
        config = self.config
        given, whole = self._paths(config.args), self._paths([word for word in config.args if "::" not in word])
        above = {folder for path in given for folder in path.parents if folder.is_relative_to(self.root)}
        beside = {path for folder in above for path in folder.iterdir() if path.suffix == ".py" or path.is_dir()} - above
        ignored = self._paths(config.getoption("ignore"))
        for pattern in self._paths(config.getoption("ignore_glob")):
            ignored |= {path for folder in whole for path in folder.rglob("*") if fnmatch(str(path), str(pattern))}
        return ignored | {path for path in beside if whole.isdisjoint((path, *path.parents))}

    def pytest_itemcollected(self, item: pytest.Item) -> None:
        self.items.append(item)

    @pytest.hookimpl(hookwrapper=True)
    def pytest_make_collect_report(self, collector: pytest.Collector) -> Generator[None, Any, None]:
        report = (yield).get_result()
        if report.skipped:
            self.skipped[collector.path] = skip_reason(report)
