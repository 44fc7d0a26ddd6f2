"""What one call shows of the work's habits: JAX's arrays, a backward pass, and autotuning."""
from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any, Callable

import pytest

from .arrays import parts_of


def is_of_jax(result: object) -> bool:
    jax = sys.modules.get("jax")
    return bool(jax and any(isinstance(leaf, jax.Array) for part in parts_of(result) for leaf in jax.tree_util.tree_leaves(part)))


def wait_for_jax(result: Any) -> Any:
    return sys.modules["jax"].block_until_ready(result)


@dataclass
class Seen:
    has_backward: bool = False
    picks: dict[str, str] = field(default_factory=dict)  # of Triton's autotuners, as facts


@contextmanager
def following(owner: object, name: str, *, before: Callable[[], None] = lambda: None,
              after: Callable[[Any], None] = lambda _: None) -> Iterator[None]:
    """Each call of a function, if there is such a function. `after` gets its first argument."""
    original = getattr(owner, name, None)

    def noting(*arguments: Any, **options: Any) -> Any:
        __tracebackhide__ = True
        before()
        result = original(*arguments, **options)  # type: ignore[misc]
        after(arguments[0])
        return result

    with pytest.MonkeyPatch.context() as patch:
        if original:
            patch.setattr(owner, name, noting)
        yield


@contextmanager
def watching() -> Iterator[Seen]:
    seen = Seen()

    def note_pick(tuner: Any) -> None:
        with suppress(AttributeError):
            seen.picks[f"autotuned {tuner.base_fn.__name__}"] = str(tuner.best_config)

    with following(sys.modules.get("torch.autograd"), "_engine_run_backward", after=lambda _: setattr(seen, "has_backward", True)), \
            following(getattr(sys.modules.get("triton.runtime.autotuner"), "Autotuner", None), "run", after=note_pick):
        yield seen
