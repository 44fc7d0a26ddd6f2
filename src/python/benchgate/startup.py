"""Starting pytest, so that it finds what it would find without the gate, under names that do not vary.

Without a configuration file, node ids depend on where pytest starts. A case's name must not. So
pytest starts in the tests' folder, and is put back into the user's before it imports anything.
"""
from __future__ import annotations

import os
from argparse import ArgumentParser
from collections.abc import Generator
from pathlib import Path

import pytest

# The judge keeps each case's output.
_OPTIONS = ("-p", "benchgate.plugin", "--capture=no", "--tb=short", "--color=no", "--verbosity=-2", "--no-header", "--no-summary")

# No workers, and the same order and inputs in every process. A blocked plugin would not know its options in `addopts`.
_TURNING_OFF = {"xdist": ["--numprocesses=0"], "randomly": ["--randomly-dont-reorganize", "--randomly-dont-reset-seed"]}

_EARLY_PATHS = (("-c", "--config-file"), ("--rootdir",), ("--confcutdir",))  # read before pytest is put back


def _with_absolute_paths(arguments: list[str]) -> list[str]:
    parser = ArgumentParser(prog="pytest", add_help=False, allow_abbrev=False)
    for names in _EARLY_PATHS:
        parser.add_argument(*names, dest=names[0])
    paths, others = parser.parse_known_args(arguments)
    return [*others, *(word for name, path in vars(paths).items() if path for word in (name, os.path.abspath(path)))]


class Startup:
    """A pytest plugin."""

    def __init__(self, tests: Path) -> None:
        self._tests, self._users_folder = tests, Path.cwd()
        self._tests_folder = (tests if tests.is_dir() else tests.parent).resolve()

    def run_pytest(self, arguments: list[str], plugin: object) -> None:
        words = [*_with_absolute_paths(arguments), *_OPTIONS, os.curdir if self._tests.is_dir() else f"./{self._tests.name}"]
        os.chdir(self._tests_folder)
        pytest.main(words, plugins=[self, plugin])

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_load_initial_conftests(self, early_config: pytest.Config, args: list[str]) -> Generator[None, None, None]:
        os.chdir(self._users_folder)
        self._find_conftests_above(early_config)
        early_config.known_args_namespace.no_cov = True
        for plugin, options in _TURNING_OFF.items():
            if early_config.pluginmanager.hasplugin(plugin):
                args.extend(options)
        yield

    def _find_conftests_above(self, config: pytest.Config) -> None:
        """In a project that marks no root, pytest looks for them up to the folder that also holds the user's."""
        options, root = config.known_args_namespace, config.rootpath
        is_marked = config.inipath or options.rootdir or (root / "setup.py").is_file()
        common = Path(os.path.commonpath([self._users_folder, self._tests_folder]))
        if not is_marked and options.confcutdir == str(root) and common != common.parent:
            options.confcutdir = str(common)
