"""Whether the process that has imported the tests can be forked."""
from __future__ import annotations

import ctypes
import os
import threading
from contextlib import suppress

from . import driver, frameworks

_OMP_PAUSE_HARD = 2


def obstacle() -> str | None:
    """What the imports did that a fork would not survive, or None."""
    if driver.has_started() or frameworks.started():
        return "started CUDA"
    return "started a thread" if threading.active_count() > 1 else None


def fork() -> int:
    # A child would wait for ever for the threads of GNU OpenMP's pool, which PyTorch uses on the host.
    with suppress(OSError, AttributeError):
        ctypes.CDLL("libgomp.so.1", os.RTLD_NOLOAD).omp_pause_resource_all(_OMP_PAUSE_HARD)
    return os.fork()
