"""What the plugin asks of the CUDA driver. Only `finds_device` and `shift_memory` start it."""
from __future__ import annotations

import ctypes
import os
from ctypes import byref, c_int, c_size_t, c_uint64
from functools import cache

_PAGE_BYTES, _MOST_PAGES = 2 << 20, 16
_PINNED = _ON_DEVICE = 1


class _Allocation(ctypes.Structure):
    """CUmemAllocationProp."""

    _fields_ = (("kind", c_int), ("handle_types", c_int), ("place", c_int), ("device", c_int), ("flags", c_uint64 * 2))


def _call(function: str, *arguments: object, mode: int = os.RTLD_NOLOAD) -> bool:
    try:
        return bool(getattr(ctypes.CDLL("libcuda.so.1", mode), function)(*arguments) == 0)
    except (OSError, AttributeError):
        return False


def has_started() -> bool:
    """True once anything has called cuInit(), after which a fork cannot use CUDA."""
    return _call("cuDeviceGetCount", byref(c_int()))


def has_context() -> bool:
    active = c_int()
    return _call("cuDevicePrimaryCtxGetState", 0, byref(c_int()), byref(active)) and bool(active)


def finds_device() -> bool:
    return _call("cuInit", 0, mode=os.RTLD_LOCAL)


@cache
def shift_memory() -> None:
    """Keeps a random number of the card's pages, so that a test's inputs lie elsewhere in each process.

    Unlike cudaMalloc() this makes no context, which would turn a case of the host into one of the card.
    A card that is too full for it is no fault of the test.
    """
    pages = 1 + os.urandom(1)[0] % _MOST_PAGES  # tests seed `random`
    if finds_device():
        _call("cuMemCreate", byref(c_uint64()), c_size_t(pages * _PAGE_BYTES),
              byref(_Allocation(kind=_PINNED, place=_ON_DEVICE)), c_uint64(0))
