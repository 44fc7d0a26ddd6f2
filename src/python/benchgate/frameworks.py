"""PyTorch and CuPy: their streams and their memory. Neither is imported unless the tests have."""
from __future__ import annotations

import inspect
import platform
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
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

    def counts_memory(self) -> bool:
        """False with another's allocator, such as RMM's. The tracer then counts."""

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

    def counts_memory(self) -> bool:
        with suppress(RuntimeError):
            return self.held_bytes() >= 0
        return False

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

        allocate_first.__wrapped__ = allocate  # type: ignore[attr-defined]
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

    def counts_memory(self) -> bool:
        return getattr(inspect.unwrap(self._cuda.get_allocator()), "__self__", None) is self._pool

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


def counting() -> list[Framework]:
    return [framework for framework in started() if framework.counts_memory()]


def held_bytes() -> int:
    return sum(framework.held_bytes() for framework in counting())


def settled_bytes() -> int:
    """What the tests themselves hold."""
    for framework in started():
        framework.drop_workspaces()
    return held_bytes()


def on_default_stream() -> bool:
    return bool(started()) and not any(framework.stream() for framework in started())


@contextmanager
def on_stream(stream: int | None) -> Iterator[None]:
    """Makes it the current one of the frameworks that are on the first card's default stream. None changes nothing."""
    with ExitStack() as stack:
        for framework in imported():
            if stream and framework.is_usable() and not framework.device() and not framework.stream():
                stack.enter_context(framework.use_stream(stream))
        yield


def cupy_allocations(note: Callable[[int, int], None]) -> AbstractContextManager[object]:
    """Meanwhile `note` gets the address and the size of what CuPy's pool gives out, and a size of 0 for what it takes back."""
    if not hasattr(sys.modules.get("cupy"), "cuda"):
        return ExitStack()
    methods = {"name": "benchgate's tracer", "malloc_postprocess": lambda _, mem_ptr, size, **__: note(mem_ptr, size),
               "free_postprocess": lambda _, mem_ptr, **__: note(mem_ptr, 0)}
    hook: AbstractContextManager[object] = type("Follow", (sys.modules["cupy"].cuda.MemoryHook,), methods)()
    return hook


def versions() -> dict[str, str]:
    """Of the tools that make machine code. PyTorch imports Triton only when it compiles."""
    found = {name: str(sys.modules[name].__version__) for name in ("torch", "triton", "cupy", "jax")
             if hasattr(sys.modules.get(name), "__version__")}
    if "torch" in found and "triton" not in found:
        with suppress(metadata.PackageNotFoundError):
            found["triton"] = metadata.version("triton")
    return {"python": platform.python_version(), **found}
