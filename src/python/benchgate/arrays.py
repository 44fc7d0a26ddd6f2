"""Tensors and arrays of any library: where they lie, and putting their contents back."""
from __future__ import annotations

import copy
import ctypes
from array import array as packed
from collections.abc import Iterable, Iterator, Mapping, MutableMapping, MutableSequence, MutableSet
from collections.abc import Set as AbstractSet
from pathlib import Path
from types import FunctionType, ModuleType
from typing import Any, Callable, NamedTuple

_PLAIN = frozenset((int, float, complex, bool, str, bytes, type(None)))
_MUTABLE = (MutableSequence, MutableMapping, MutableSet)


class Region(NamedTuple):
    """From an array's lowest address to its highest."""

    start: int
    size: int
    is_dense: bool
    on_device: bool

    def overlaps(self, other: Region) -> bool:
        return self.start < other.start + other.size and other.start < self.start + self.size


def _is_tensor(value: object) -> bool:
    return hasattr(type(value), "data_ptr")


def _is_array(value: object) -> bool:
    """One that can be changed, unlike JAX's and NumPy's scalars."""
    if _is_tensor(value):
        return True
    has_interface = hasattr(type(value), "__cuda_array_interface__") or hasattr(type(value), "__array_interface__")
    return has_interface and hasattr(value, "__setitem__") and hasattr(value, "strides")


def _items(value: Any) -> Iterable[Any]:
    if isinstance(value, Mapping):
        return value.values()
    return value if isinstance(value, (tuple, MutableSequence, AbstractSet)) and not isinstance(value, (bytearray, packed)) else ()


def _state(value: Any) -> Iterable[Any]:
    """An object's attributes are a dictionary like any other."""
    if _is_array(value):
        return value.flat if getattr(getattr(value, "dtype", None), "hasobject", False) else ()
    if isinstance(value, (type, ModuleType, FunctionType)):
        return ()
    return [*_items(value), getattr(value, "__dict__", None), *_slots(value).values()]


def _slots(value: object) -> dict[str, Any]:
    return {name: getattr(value, name) for kind in type(value).__mro__ for name in vars(kind).get("__slots__", ())
            if not name.startswith("__") and hasattr(value, name)}


def parts_of(whole: object, inside: Callable[[Any], Iterable[Any]] = _items) -> Iterator[Any]:
    """The value and all that its containers hold, each once."""
    waiting, seen = [whole], {}
    while waiting:
        if id(value := waiting.pop()) not in seen:
            seen[id(value)] = value
            yield value
            waiting.extend(part for part in inside(value) if type(part) not in _PLAIN)


def changed_in_place(in_place: Any) -> tuple[Any, ...]:
    """The fixture's `in_place`, which is one value or any number, with all that they hold."""
    __tracebackhide__ = True
    is_one = _is_array(in_place) or isinstance(in_place, (bytearray, packed, Mapping)) or not isinstance(in_place, Iterable)
    given = (in_place,) if is_one else tuple(in_place)
    for value in given:
        has_state = _is_array(value) or isinstance(value, (tuple, *_MUTABLE)) or getattr(value, "__dict__", None) or _slots(value)
        for part in parts_of(value):
            if not has_state or isinstance(part, Iterator):
                raise TypeError(f"in_place takes a list of tensors, arrays, lists or objects, and was given a {type(part).__name__}")
    return tuple(part for part in parts_of(given, _state) if _is_array(part) or isinstance(part, _MUTABLE) or _slots(part))


def region_of(array: Any) -> Region | None:
    """None for what is empty, or has no plain memory that may be written."""
    if isinstance(array, (bytearray, packed)):
        size = memoryview(array).nbytes
        return Region(ctypes.addressof(ctypes.c_char.from_buffer(array)), size, True, False) if size else None
    if _is_tensor(array):
        try:
            start, item, on_device = array.data_ptr(), array.element_size(), array.is_cuda
            strides = [item * stride for stride in array.stride()]
        except RuntimeError:  # sparse, nested and the like
            return None
        start = start if on_device or array.is_cpu else 0
    elif _is_array(array) and not getattr(array.dtype, "hasobject", False):
        on_device = hasattr(array, "__cuda_array_interface__")
        start, is_read_only = (array.__cuda_array_interface__ if on_device else array.__array_interface__)["data"]
        start, item, strides = 0 if is_read_only else start, array.dtype.itemsize, array.strides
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
    """The dense arrays that a result is or holds."""
    return (region for region in map(region_of, parts_of(result)) if region and region.is_dense)


def spoil(regions: list[Region]) -> None:
    """Fills host memory with NaN, unless it cannot be written or is a file's."""
    for line in Path("/proc/self/maps").read_text(errors="replace").splitlines() if regions else ():
        start, end, rights = line.replace("-", " ", 1).split()[:3]
        addresses = range(int(start, 16), int(end, 16))
        for region in regions if rights[1::2] == "wp" else ():
            if region.start in addresses:
                ctypes.memset(region.start, 0xFF, region.size)


def _restorer(value: Any) -> Callable[[], object]:
    if _is_tensor(value):  # through `data`, autograd does not count a restore as a change
        data, saved = value.data, value.data.clone()
        return lambda: data.copy_(saved)
    if _is_array(value):
        saved = copy.copy(value)
        return lambda: value.__setitem__(..., saved)
    if isinstance(value, (bytearray, packed)):
        saved = copy.copy(value)
        return lambda: value.__setitem__(slice(None), saved)
    slots = _slots(value)
    saved = dict(value) if isinstance(value, MutableMapping) else list(value) if isinstance(value, _MUTABLE) else None

    def restore() -> None:
        for name, held in slots.items():
            object.__setattr__(value, name, held)
        if saved is not None:
            value.clear()
            (value.extend if isinstance(value, MutableSequence) else value.update)(saved)

    return restore


class Snapshot:
    """What some of the values of `changed_in_place` hold now."""

    def __init__(self, values: Iterable[Any]) -> None:
        self._restorers = [_restorer(value) for value in values]

    def restore(self) -> None:
        for restore in self._restorers:
            restore()
