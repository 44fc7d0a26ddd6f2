"""What the CUDA driver knows of this process. Only `finds_device` starts it."""
from __future__ import annotations

import ctypes
import os
from ctypes import byref, c_int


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
