"""The C harness's public functions, as far as the plugin calls them."""
from __future__ import annotations

import ctypes
from ctypes import c_bool, c_char_p, c_double, c_int, c_size_t, c_void_p
from pathlib import Path
from typing import Any

CALLBACK = ctypes.CFUNCTYPE(None, c_void_p)

# The result's type, and then the arguments'. Those of a format are left out.
_HOST: dict[str, tuple[Any, ...]] = {
    "bg_measure": (c_void_p, CALLBACK, c_int, c_size_t, c_void_p),
    "bg_release": (None, c_void_p),
    "bg_ok": (c_bool, c_void_p),
    "bg_needs_new_process": (c_bool, c_void_p),
    "bg_status_of": (c_char_p, c_void_p),
    "bg_message": (c_char_p, c_void_p),
    "bg_times_ns": (ctypes.POINTER(c_double), c_void_p, c_char_p, ctypes.POINTER(c_size_t)),
    "bg_fail": (None, c_void_p, c_char_p),
    "bg_note": (None, c_void_p, c_char_p, c_char_p),
    "bg_bytes": (None, c_void_p, c_size_t),
    "bg_flops": (None, c_void_p, c_double),
    "bg_items": (None, c_void_p, c_double),
    "bg_count_bytes": (None, c_void_p, c_char_p, c_size_t),
    "bg_layouts": (None, c_void_p, c_size_t),
    "bg_before_pass": (None, c_void_p, CALLBACK, c_void_p),
    "bg_next": (c_bool, c_void_p),
    "bg_checking": (c_bool, c_void_p),
    "bg_checked": (c_bool, c_void_p),
    "bg_phase": (None, c_void_p, c_char_p),
    "bg_phase_end": (None, c_void_p),
    "bg_use_turns": (None, c_int),
    "bg_write_run": (c_char_p, c_char_p, c_char_p, c_void_p, c_char_p, c_char_p),
}
_DEVICE: dict[str, tuple[Any, ...]] = {
    "bg_cuda_attach": (None,),
    "bg_cuda_note_launches": (None, c_bool),
    "bg_cuda_timed_stream": (c_void_p,),
    "bg_cuda_measure": _HOST["bg_measure"],
    "bg_cuda_next_": (c_bool, c_void_p, c_char_p, c_int),
    "bg_cuda_stream": (c_void_p, c_void_p),
    "bg_cuda_use_stream": (None, c_void_p, c_void_p),
    "bg_cuda_in_place": (None, c_void_p, c_void_p, c_size_t),
    "bg_cuda_adopt_output": (None, c_void_p, c_void_p, c_size_t),
}


class Library(ctypes.CDLL):
    def __init__(self, path: Path) -> None:
        super().__init__(str(path))
        self.has_cuda = hasattr(self, "bg_cuda_measure")
        for name, (result, *arguments) in {**_HOST, **(_DEVICE if self.has_cuda else {})}.items():
            function = getattr(self, name)
            function.restype, function.argtypes = result, arguments

    def start_tracer(self) -> None:
        """Starts no CUDA. Kernels that were loaded before the first call have no hash of their code."""
        self.bg_cuda_attach()
        self.bg_cuda_note_launches(False)


def c_text(text: str) -> bytes:
    return text.replace("\0", "\\0").encode(errors="backslashreplace")


def must(problem: bytes | None) -> None:
    """Raises what a function of binding.h says went wrong."""
    if problem:
        raise OSError(problem.decode(errors="replace"))
