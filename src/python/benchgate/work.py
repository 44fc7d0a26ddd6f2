"""What a test asks to have timed, and how its result is checked."""
from __future__ import annotations

import inspect
import math
import numbers
from dataclasses import dataclass
from typing import Any, Callable

METHODS = ("graph", "stream", "cold", "phase", "wall")  # in the order of bg_method
_BOOLEANS = ("bool", "bool_")  # Python's and NumPy's


@dataclass(frozen=True)
class Work:
    call: Callable[[], Any]
    check: Callable[[Any], object]
    method: str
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
        if self.method not in METHODS:
            raise ValueError(f"method={self.method!r} is not one of {', '.join(METHODS)}")
        for name in ("bytes", "flops", "items"):
            amount = getattr(self, name)
            if not isinstance(amount, numbers.Real) or not 0 <= float(amount) < (2**63 if name == "bytes" else math.inf):
                raise ValueError(f"{name}={amount!r} is not a finite amount, zero or more")

    @property
    def on_host_clock(self) -> bool:
        return self.method in ("phase", "wall")

    def verify(self, result: object) -> None:
        """Raises unless the check accepts the result. False may come as an array's element, or in a tuple or list."""
        __tracebackhide__ = True
        answer = self.check(result)
        if inspect.isgenerator(answer) or inspect.iscoroutine(answer):
            answer.close()
            raise TypeError(f"the check returned a {type(answer).__name__}, and so has not run: return True or False, as all() does")
        has_false = isinstance(answer, (tuple, list)) and any(type(part).__name__ in _BOOLEANS and not part for part in answer)
        if has_false or (answer is not None and not answer):
            raise AssertionError(f"the check returned {answer!r}")
