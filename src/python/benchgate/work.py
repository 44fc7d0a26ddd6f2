"""What a test asks to have timed, and how its result is checked."""
from __future__ import annotations

import inspect
import io
import math
import numbers
from collections.abc import AsyncIterator, Awaitable, Iterator
from concurrent.futures import Future
from dataclasses import dataclass
from typing import Any, Callable

from .arrays import parts_of

METHODS = ("graph", "stream", "cold", "phase", "wall")  # in the order of bg_method


def _refuse_unrun(value: object, who: str, advice: str) -> None:
    __tracebackhide__ = True
    for part in parts_of(value):
        if isinstance(part, (Iterator, AsyncIterator, Awaitable, Future)) and not isinstance(part, io.IOBase):
            if inspect.iscoroutine(part):
                part.close()
            raise TypeError(f"{who} returned a {type(part).__name__}, and so has not run: {advice}")


def _is_false(part: Any) -> bool:
    """Python's, or any library's."""
    return part is False or (getattr(part, "shape", None) == () and "bool" in str(getattr(part, "dtype", "")) and not part)


@dataclass(frozen=True)
class Work:
    call: Callable[[], Any]
    check: Callable[[Any], object]
    method: str | None  # None leaves the choice to the gate
    bytes: float
    flops: float
    items: float
    in_place: tuple[Any, ...]

    def validate(self) -> None:
        __tracebackhide__ = True
        if not callable(self.call):
            raise TypeError(f"benchgate() takes a callable, not a {type(self.call).__name__}: write `lambda: kernel(...)`")
        if not callable(self.check):
            raise TypeError("benchgate() needs a check, since a wrong kernel is often a fast one: "
                            "add `check=lambda out: ...`, which raises or returns False if the result is wrong")
        if self.method not in (*METHODS, None):
            raise ValueError(f"method={self.method!r} is not one of {', '.join(METHODS)}")
        for name in ("bytes", "flops", "items"):
            amount = getattr(self, name)
            if not isinstance(amount, numbers.Real) or not 0 <= float(amount) < (2**63 if name == "bytes" else math.inf):
                raise ValueError(f"{name}={amount!r} is not a finite amount, zero or more")

    @property
    def on_host_clock(self) -> bool:
        return self.method in ("phase", "wall")

    def call_first(self) -> Any:
        """Makes a call, and raises if that has only promised to do the work."""
        __tracebackhide__ = True
        result = self.call()
        _refuse_unrun(result, "the callable", "run it to its end in the callable, as list(), asyncio.run() and result() do")
        return result

    def verify(self, result: object) -> None:
        """Raises unless the check accepts the result. False may come as an array's element, or in a container."""
        __tracebackhide__ = True
        answer = self.check(result)
        _refuse_unrun(answer, "the check", "return True or False, as all() does")
        holders = [part for part in parts_of(answer) if isinstance(part, (tuple, list, dict))]
        has_false = any(_is_false(part) for holder in holders for part in (holder.values() if isinstance(holder, dict) else holder))
        if has_false or (answer is not None and not answer):
            raise AssertionError(f"the check returned {answer!r}")
