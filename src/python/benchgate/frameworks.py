"""PyTorch and CuPy: their streams and their memory. Neither is imported unless the tests have."""
from __future__ import annotations

import platform
import sys
from contextlib import AbstractContextManager, suppress
from importlib import metadata
from typing import Any, Callable, Protocol

from .driver import has_context


class Framework(Protocol):
    def has_started(self) -> bool:
        """True if it has used the device. Until then, its device and its memory may not be asked for."""

    def is_usable(self) -> bool: ...

    def before_allocating(self, call: Callable[[], None]) -> None:
        """Has `call` made once, before the next allocation on the device. This itself starts no CUDA."""

    def device(self) -> int: ...

    def stream(self) -> int:
        """The current one, or 0 for the default stream."""

    def use_stream(self, stream: int) -> AbstractContextManager[object]: ...

    def held_bytes(self) -> int: ...

    def rise_in(self, call: Callable[[], object]) -> int:
        """The most bytes that are allocated during the call, beyond those before it."""

    def drop_workspaces(self) -> None:
        """Frees what libraries keep from their first use, which would belong to whichever case came first."""

    def empty_cache(self) -> None: ...


class Torch:
    def __init__(self, torch: Any) -> None:
        self._torch, self._cuda = torch, torch.cuda

    def has_started(self) -> bool:
        return bool(self._cuda.is_initialized())

    def is_usable(self) -> bool:
        return bool(self._cuda.is_available())

    def before_allocating(self, call: Callable[[], None]) -> None:
        with suppress(AttributeError):
            self._cuda._lazy_call(call)

    def device(self) -> int:
        return int(self._cuda.current_device())

    def stream(self) -> int:
        return int(self._cuda.current_stream().cuda_stream)

    def use_stream(self, stream: int) -> AbstractContextManager[object]:
        current = self._cuda.current_stream()
        context: AbstractContextManager[object] = self._cuda.stream(
            current if current.cuda_stream == stream else self._cuda.ExternalStream(stream))
        return context

    def held_bytes(self) -> int:
        return int(self._cuda.memory_allocated())

    def rise_in(self, call: Callable[[], object]) -> int:
        before = self.held_bytes()
        self._cuda.reset_peak_memory_stats()
        call()
        return int(self._cuda.max_memory_allocated()) - before

    def drop_workspaces(self) -> None:
        with suppress(AttributeError):
            self._torch._C._cuda_clearCublasWorkspaces()

    def empty_cache(self) -> None:
        self._cuda.empty_cache()


class _ForeignStream:
    """A stream as the CUDA stream protocol hands it over."""

    def __init__(self, stream: int) -> None:
        self._stream = stream

    def __cuda_stream__(self) -> tuple[int, int]:
        return 0, self._stream


class CuPy:
    def __init__(self, cupy: Any) -> None:
        self._cuda, self._pool = cupy.cuda, cupy.get_default_memory_pool()

    def has_started(self) -> bool:
        return has_context()

    def is_usable(self) -> bool:
        return True

    def before_allocating(self, call: Callable[[], None]) -> None:
        allocate = self._cuda.get_allocator()

        def allocate_first(size: int) -> object:
            if self._cuda.get_allocator() is allocate_first:  # or else a test has wrapped it, and keeps its own
                self._cuda.set_allocator(allocate)
                call()
            return allocate(size)

        self._cuda.set_allocator(allocate_first)

    def device(self) -> int:
        return int(self._cuda.get_device_id())

    def stream(self) -> int:
        return int(self._cuda.get_current_stream().ptr)

    def use_stream(self, stream: int) -> AbstractContextManager[object]:
        context: AbstractContextManager[object] = self._cuda.get_current_stream()
        if self.stream() == stream:
            return context
        is_recent = hasattr(self._cuda.Stream, "from_external")
        foreign: AbstractContextManager[object] = (
            self._cuda.Stream.from_external(_ForeignStream(stream)) if is_recent else self._cuda.ExternalStream(stream))
        return foreign

    def held_bytes(self) -> int:
        return int(self._pool.used_bytes())

    def rise_in(self, call: Callable[[], object]) -> int:
        seen = [self.held_bytes()]
        methods = {"name": "benchgate", "malloc_postprocess": lambda _, **__: seen.append(self.held_bytes())}
        with type("Watch", (self._cuda.MemoryHook,), methods)():
            call()
        return max(seen) - seen[0]

    def drop_workspaces(self) -> None:
        pass

    def empty_cache(self) -> None:
        self._pool.free_all_blocks()


def imported() -> list[Framework]:
    kinds: dict[str, Callable[[Any], Framework]] = {"torch": Torch, "cupy": CuPy}
    return [kind(sys.modules[name]) for name, kind in kinds.items() if hasattr(sys.modules.get(name), "cuda")]


def started() -> list[Framework]:
    return [framework for framework in imported() if framework.has_started()]


def held_bytes() -> int:
    return sum(framework.held_bytes() for framework in started())


def settled_bytes() -> int:
    """What the tests themselves hold."""
    for framework in started():
        framework.drop_workspaces()
    return held_bytes()


def versions() -> dict[str, str]:
    """Of the tools that make machine code. PyTorch imports Triton only when it compiles."""
    found = {name: str(sys.modules[name].__version__) for name in ("torch", "triton", "cupy")
             if hasattr(sys.modules.get(name), "__version__")}
    if "torch" in found and "triton" not in found:
        with suppress(metadata.PackageNotFoundError):
            found["triton"] = metadata.version("triton")
    return {"python": platform.python_version(), **found}
