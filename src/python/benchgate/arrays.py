"""Tensors and arrays of any library: where they lie, and putting their contents back."""
from __future__ import annotations

import copy
from collections.abc import Iterable, Iterator, Mapping, MutableSequence
from typing import Any, NamedTuple


class Region(NamedTuple):
    """From an array's lowest address to its highest."""

    start: int
    size: int
    is_dense: bool
    on_device: bool


def _is_tensor(value: object) -> bool:
    return hasattr(value, "data_ptr")


def _is_array(value: object) -> bool:
    return _is_tensor(value) or hasattr(value, "__cuda_array_interface__") or hasattr(value, "__array_interface__")


def arrays_of(in_place: Any) -> tuple[Any, ...]:
    """The fixture's `in_place`, which is one array or any number."""
    __tracebackhide__ = True
    is_one = _is_array(in_place) or isinstance(in_place, bytearray) or not isinstance(in_place, Iterable)
    arrays = (in_place,) if is_one else tuple(in_place)
    for array in arrays:
        if not _is_array(array) and not isinstance(array, MutableSequence):
            raise TypeError(f"in_place takes a list of tensors, arrays or lists, and was given a {type(array).__name__}")
    return arrays


def region_of(array: Any) -> Region | None:
    """None for what is empty, or has no plain memory."""
    if _is_tensor(array):
        try:
            start, item, on_device = array.data_ptr(), array.element_size(), array.is_cuda
            strides = [item * stride for stride in array.stride()]
        except RuntimeError:  # sparse, nested and the like
            return None
    elif _is_array(array) and hasattr(array, "strides"):
        on_device = hasattr(array, "__cuda_array_interface__")
        start = (array.__cuda_array_interface__ if on_device else array.__array_interface__)["data"][0]
        item, strides = array.dtype.itemsize, array.strides
    else:
        return None
    reaches = [(length - 1) * stride for length, stride in zip(array.shape, strides)]
    size, used = item + sum(map(abs, reaches)), item
    for length in array.shape:
        used *= length
    if not start or not used:
        return None
    return Region(start + sum(min(reach, 0) for reach in reaches), size, size == used, on_device)


def outputs_in(result: object) -> Iterator[Region]:
    """The dense device arrays that a result is or holds."""
    if isinstance(result, (tuple, list, Mapping)):
        for part in result.values() if isinstance(result, Mapping) else result:
            yield from outputs_in(part)
    elif (region := region_of(result)) and region.is_dense and region.on_device:
        yield region


class Snapshot:
    """What some arrays hold now."""

    def __init__(self, arrays: Iterable[Any]) -> None:
        # Through `data`, autograd does not count a restore as a change.
        self._copies = [(array.data, array.data.clone()) if _is_tensor(array) else (array, copy.copy(array)) for array in arrays]

    def restore(self) -> None:
        for array, saved in self._copies:
            if _is_tensor(array):
                array.copy_(saved)
            elif _is_array(array):
                array[...] = saved
            else:
                del array[:]
                array.extend(saved)
