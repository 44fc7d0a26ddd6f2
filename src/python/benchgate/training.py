"""A PyTorch function's forward pass, its backward pass and both, as three cases of one test."""
from __future__ import annotations

import sys
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Callable

from .arrays import Snapshot, changed_in_place, parts_of

if TYPE_CHECKING:
    from .plugin import Benchgate

PASSES = ("forward", "backward", "both")


class Training:
    """The type of the `benchgate_training` fixture."""

    def __init__(self, benchgate: Benchgate, timed: str) -> None:
        self._benchgate, self.timed = benchgate, timed

    def __call__(self, forward: Callable[[], Any], inputs: Any, check: Callable[[Any, list[Any]], object], *,
                 gradient: Any = None, in_place: Any = (), **options: Any) -> None:
        """`check` gets the output, and the gradients of `inputs` after one backward pass from `gradient`.

        `options` are those of `benchgate`. A pass may overwrite the inputs, `gradient` and what autograd saved.
        """
        __tracebackhide__ = True
        torch = sys.modules["torch"]
        leaves = [inputs] if torch.is_tensor(inputs) else list(inputs)
        exposed = [*leaves, *filter(torch.is_tensor, parts_of(gradient))]

        def backward(output: Any, keeps_graph: bool = False) -> list[Any]:
            for leaf in leaves:
                leaf.grad = None
            torch.autograd.backward(output, gradient, retain_graph=keeps_graph, inputs=leaves)
            return [leaf.grad for leaf in leaves]

        def both() -> tuple[Any, list[Any]]:
            output = forward()
            return output, backward(output)

        def check_forward(output: Any) -> object:
            snapshot = Snapshot(exposed[len(leaves):])
            try:
                return check(output, backward(output))
            finally:
                snapshot.restore()

        def keep(tensor: Any) -> Any:
            exposed.append(tensor.detach())
            return exposed[-1]

        call: Callable[[], Any]
        if self.timed == "backward":
            with torch.autograd.graph.saved_tensors_hooks(keep, lambda tensor: tensor):
                output = forward()
            call, verify = lambda: backward(output, keeps_graph=True), lambda gradients: check(output, gradients)
        else:
            call, verify = (forward, check_forward) if self.timed == "forward" else (both, lambda result: check(*result))
        declared = changed_in_place(in_place)
        self._benchgate(call, verify, in_place=[*declared, *_overwritten(call, exposed, declared)], **options)


def _overwritten(call: Callable[[], object], tensors: list[Any], declared: Iterable[Any]) -> list[Any]:
    """Makes a call to see which of the tensors it changes, and undoes that."""
    snapshot, before = Snapshot(declared), [tensor.detach().clone() for tensor in tensors]
    call()
    changed = [(tensor, saved) for tensor, saved in zip(tensors, before) if not tensor.equal(saved)]
    for tensor, saved in changed:
        tensor.data.copy_(saved)
    snapshot.restore()
    return [tensor for tensor, _ in changed]
