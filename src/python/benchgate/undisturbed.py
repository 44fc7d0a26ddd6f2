"""Turning off what would disturb a measurement, in a pytest that the judge has started."""
from __future__ import annotations

import os
import sys
from collections.abc import Generator

import pytest
from _pytest.runner import runtestprotocol

# No workers, and the same order and inputs in every process. A blocked plugin would not know its options in `addopts`.
_TURNING_OFF = {"xdist": ["--numprocesses=0"], "randomly": ["--randomly-dont-reorganize", "--randomly-dont-reset-seed"]}

# The judge keeps each case's output.
OPTIONS = ("-p", "benchgate.plugin", "--benchgate=", "--capture=no", "--tb=short", "--color=no",
           "--verbosity=-2", "--no-header", "--no-summary")


@pytest.hookimpl(hookwrapper=True, tryfirst=True)
def pytest_load_initial_conftests(early_config: pytest.Config, args: list[str]) -> Generator[None, None, None]:
    early_config.known_args_namespace.no_cov = True
    for plugin, options in _TURNING_OFF.items():
        if early_config.pluginmanager.hasplugin(plugin):
            args.extend(options)
    yield


@pytest.hookimpl(tryfirst=True)
def pytest_cmdline_main(config: pytest.Config) -> None:
    """What the project's usual run has written stays as it is, and what it chose has been chosen."""
    for name in ("xmlpath", "htmlpath", "report_log", "json_report", "allure_report_dir", "basetemp", "cacheclear", "lf", "stepwise",
                 "splits", "group", "usepdb"):
        if hasattr(config.option, name):
            setattr(config.option, name, None)
    config.option.log_file = os.devnull


def pytest_configure(config: pytest.Config) -> None:
    config.pluginmanager.register(_Running())  # the last to come is the first to be asked


class _Running:
    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_protocol(self, item: pytest.Item, nextitem: pytest.Item | None) -> bool:
        """Once, in this process and into no report, whatever plugins would retry it, fork or report."""
        while "coverage" in sys.modules and (coverage := sys.modules["coverage"].Coverage.current()):
            coverage.stop()
        runtestprotocol(item, log=False, nextitem=nextitem)
        return True

    @pytest.hookimpl(tryfirst=True)
    def pytest_report_teststatus(self) -> tuple[str, str, str]:
        return "", "", ""  # of subtests
