"""What a fork would leave for the next one, and a process of its own would not."""
from __future__ import annotations

import ctypes
import fcntl
import os
import shutil
import signal
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

_PR_SET_CHILD_SUBREAPER = 36


def _children() -> set[int]:
    """Of this thread, which is the one that adopts orphans."""
    try:
        return set(map(int, Path("/proc/thread-self/children").read_text().split()))
    except OSError:
        return set()


@contextmanager
def no_processes() -> Iterator[None]:
    """In the parent: ends all that the fork started. What the imports started stays."""
    ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, *map(ctypes.c_ulong, (1, 0, 0, 0)))
    spared = _children()
    yield
    while orphans := _children() - spared:
        for orphan in orphans:
            try:
                os.kill(orphan, signal.SIGKILL)
                os.waitpid(orphan, 0)
            except OSError:
                spared.add(orphan)


@contextmanager
def no_file_positions() -> Iterator[None]:
    """In the parent: all forks share the position in a file that a module has open for reading."""
    positions = {}
    for descriptor in map(int, os.listdir("/proc/self/fd")):
        with suppress(OSError):
            if fcntl.fcntl(descriptor, fcntl.F_GETFL) & os.O_ACCMODE == os.O_RDONLY:
                positions[descriptor] = os.lseek(descriptor, 0, os.SEEK_CUR)
    yield
    for descriptor, position in positions.items():
        with suppress(OSError):
            os.lseek(descriptor, position, os.SEEK_SET)


@contextmanager
def no_temporary_folder(config: pytest.Config) -> Iterator[None]:
    """In the fork: the folder of `tmp_path` stays locked until its session ends, which a fork's never does."""
    factory = getattr(config, "_tmp_path_factory", None)  # pytest has no public call that does not also make the folder
    is_ours = not getattr(factory, "_basetemp", None)
    try:
        yield
    finally:
        if is_ours and (folder := getattr(factory, "_basetemp", None)):
            shutil.rmtree(folder, ignore_errors=True)
