"""The fixtures, the marker and the options. Without --benchgate they need nothing but this package's Python.

PYTEST_DONT_REWRITE
"""
from __future__ import annotations

import math
import warnings
from argparse import Namespace
from collections.abc import Iterator
from functools import cache
from types import CodeType, FunctionType
from typing import Any, Callable, TypeVar

import pytest

from .arrays import changed_in_place
from .training import PASSES, Training
from .work import Work

Result = TypeVar("Result")


class Untimed:
    """What the fixture does under plain pytest. The gate puts a subclass into the stash."""

    def run(self, work: Work) -> Any:
        __tracebackhide__ = True
        result = work.call_first()
        work.verify(result)
        return result

    def phase(self, name: str | None) -> None:
        pass


RUNNER = pytest.StashKey[Untimed]()


class Benchgate:
    """The type of the fixture."""

    def __init__(self, runner: Untimed) -> None:
        self._runner = runner
        self._was_called = False

    def __call__(self, call: Callable[[], Result], check: Callable[[Result], object] | None = None, *,
                 method: str | None = None, bytes: float = 0, flops: float = 0, items: float = 0,
                 in_place: object = ()) -> Result:
        """Checks what `call` returns, times it if this is the gate, and returns the checked result.

        `check` fails by raising or by returning False. `bytes`, `flops` and `items` describe one
        call. `in_place` is what a call changes, which is put back before each.
        """
        __tracebackhide__ = True
        if self._was_called:
            raise RuntimeError("a test is one case, and calls benchgate() once: parametrize it, or write a second test")
        self._was_called = True
        work = Work(call, check, method, bytes, flops, items, changed_in_place(in_place))  # type: ignore[arg-type]
        work.validate()
        result: Result = self._runner.run(work)
        return result

    def phase(self, name: str | None) -> None:
        """With method="phase", in the callable: ends the open span, and starts one unless `name` is None."""
        self._runner.phase(name)


def _codes(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _codes(constant)


@cache
def _asks_while_running(function: object) -> bool:
    """True if it calls getfixturevalue("benchgate"), itself or in a function that it names."""
    function = getattr(function, "__func__", function)
    if not isinstance(function, FunctionType):
        return False
    helpers = [function.__globals__.get(name) for code in _codes(function.__code__) for name in code.co_names]
    return any("getfixturevalue" in code.co_names and "benchgate" in code.co_consts
               for each in (function, *helpers) if isinstance(each, FunctionType) for code in _codes(each.__code__))


def fixtures_of(item: pytest.Item) -> dict[str, Any]:
    """Their functions by name. pytest has no public call for it."""
    return {name: found[-1].func for name, found in getattr(getattr(item, "_fixtureinfo", None), "name2fixturedefs", {}).items()}


def is_case(item: pytest.Item) -> bool:
    return "benchgate" in getattr(item, "fixturenames", ()) or any(
        map(_asks_while_running, (getattr(item, "function", None), *fixtures_of(item).values())))


def settings_of(item: pytest.Item) -> dict[str, str]:
    """What the test's markers say, as a run's attributes. The nearest marker counts."""
    said = {name: value for marker in reversed(list(item.iter_markers("benchgate")))
            for name, value in (*marker.kwargs.items(), *(("an argument", value) for value in marker.args))}
    for name, value in said.items():
        if name == "tolerance" and isinstance(value, (int, float)) and 0 < value < math.inf:
            said[name] = repr(value / 100)
        elif name == "quarantine" and isinstance(value, str) and (reason := " ".join(value.split())).isprintable() and reason:
            said[name] = reason
        else:
            raise pytest.UsageError(f"{item.nodeid}: the benchgate marker takes tolerance=PERCENT and quarantine=\"REASON\", "
                                    f"and was given {value!r} as {name}")
    return said


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("benchgate", "gating the GPU work of tests")
    group.addoption("--benchgate", metavar="DIR", help="gate every test against the baselines in DIR; empty turns the gate off")
    group.addoption("--benchgate-source", metavar="PATH", action="append", help="the project's own code, whose work counts; may repeat")
    group.addoption("--benchgate-update", action="store_true", help="record the baselines of the chosen tests")
    group.addoption("--benchgate-results", metavar="DIR", help="keep the results there, for `benchgate report`")
    parser.addini("benchgate", "the default of --benchgate")
    parser.addini("benchgate_source", "the default of --benchgate-source", type="paths")


def _start(config: pytest.Config, options: Namespace) -> None:
    if options.benchgate or options.benchgate_source or options.benchgate_update or config.getini("benchgate"):
        from .gating import start
        start(config, options)


@pytest.hookimpl(tryfirst=True)
def pytest_load_initial_conftests(early_config: pytest.Config) -> None:
    _start(early_config, early_config.known_args_namespace)


def pytest_configure(config: pytest.Config) -> None:
    _start(config, config.option)  # a conftest.py may have loaded this plugin
    config.addinivalue_line("markers", "benchgate(tolerance=PERCENT, quarantine=REASON): how the performance gate judges this test")


@pytest.fixture
def benchgate(request: pytest.FixtureRequest) -> Benchgate:
    """benchgate(callable, check=...) checks the callable's result, and times it under the gate."""
    if not is_case(request.node):
        warnings.warn(pytest.PytestWarning("the gate does not run this test, because it asks for `benchgate` only while it "
                                           "runs: make that an argument of the test, or of one of its fixtures"), stacklevel=1)
    return Benchgate(request.node.stash.get(RUNNER, Untimed()))


@pytest.fixture(params=PASSES)
def benchgate_training(request: pytest.FixtureRequest, benchgate: Benchgate) -> Training:
    """benchgate_training(forward, inputs, check=...) makes cases of the forward pass, the backward pass and both."""
    return Training(benchgate, request.param)
