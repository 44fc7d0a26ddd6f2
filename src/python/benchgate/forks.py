"""Forking the process that has imported the tests, and whether that can be done."""
from __future__ import annotations

import ctypes
import os
import random
import sys
import threading
import warnings
from contextlib import suppress

from . import driver, frameworks

_OMP_PAUSE_HARD = 2


def _is_needed(thread: threading.Thread) -> bool:
    """pytest-rerunfailures starts a thread wherever pytest-xdist is installed, and only workers talk to it."""
    return getattr(getattr(thread, "_target", None), "__module__", None) != "pytest_rerunfailures"


def obstacle() -> str | None:
    """What the imports did that a fork would not survive, or None."""
    if driver.has_started() or frameworks.started():
        return "started CUDA"
    return "started a thread" if sum(map(_is_needed, threading.enumerate())) > 1 else None


def spare_children() -> None:
    """Does once what each fork would repeat: Triton hashes its own files before its first launch."""
    with suppress(AttributeError):
        sys.modules.get("triton.runtime.cache").triton_key()  # type: ignore[union-attr]


def fork() -> int:
    # A child would wait for ever for the threads of GNU OpenMP's pool, which PyTorch uses on the host.
    with suppress(OSError, AttributeError):
        ctypes.CDLL("libgomp.so.1", os.RTLD_NOLOAD).omp_pause_resource_all(_OMP_PAUSE_HARD)
    seeded = random.getstate()  # Python seeds a child anew, which would undo a module's random.seed()
    # Python warns of any thread. Those that are left are of libraries such as OpenBLAS, which handle a fork.
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", DeprecationWarning)
        child = os.fork()
    random.setstate(seeded)
    return child
