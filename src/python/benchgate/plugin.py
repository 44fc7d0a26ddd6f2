"""The `benchgate` fixture. Under plain pytest it needs nothing but this package's Python.

PYTEST_DONT_REWRITE
"""
from __future__ import annotations

import warnings
from typing import Any, Callable, TypeVar

import pytest

from .arrays import arrays_of
from .work import Work

Result = TypeVar("Result")


class Untimed:
    """What the fixture does under plain pytest. The gate puts a subclass into the stash."""

    def run(self, work: Work) -> Any:
        __tracebackhide__ = True
        result = work.call()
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
                 method: str = "graph", bytes: float = 0, flops: float = 0, items: float = 0,
                 in_place: object = ()) -> Result:
        """Checks what `call` returns, times it if this is the gate, and returns the checked result.

        `check` fails by raising or by returning False. `bytes`, `flops` and `items` describe one
        call. `in_place` is the tensors that a call changes, which are put back before each.
        """
        __tracebackhide__ = True
        if self._was_called:
            raise RuntimeError("a test is one case, and calls benchgate() once: parametrize it, or write a second test")
        self._was_called = True
        work = Work(call, check, method, bytes, flops, items, arrays_of(in_place))  # type: ignore[arg-type]
        work.validate()
        result: Result = self._runner.run(work)
        return result

    def phase(self, name: str | None) -> None:
        """With method="phase", in the callable: ends the open span, and starts one unless `name` is None."""
        self._runner.phase(name)


def is_case(item: pytest.Item) -> bool:
    return "benchgate" in getattr(item, "fixturenames", ())


@pytest.fixture
def benchgate(request: pytest.FixtureRequest) -> Benchgate:
    """benchgate(callable, check=...) checks the callable's result, and times it under `benchgate --kind pytest`."""
    if not is_case(request.node):
        warnings.warn(pytest.PytestWarning("the gate does not run this test, because it asks for `benchgate` only while it "
                                           "runs: make that an argument of the test, or of one of its fixtures"), stacklevel=1)
    return Benchgate(request.node.stash.get(RUNNER, Untimed()))
