"""What a test ran, as a hash that is the same in every process, checkout and machine."""
from __future__ import annotations

import dataclasses
import hashlib
import os
import re
from collections.abc import Mapping
from collections.abc import Set as AbstractSet
from functools import partial
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import Any

import pytest

_DEEPEST = 8
_LONGEST_SHAPE = 8  # an array of more numbers is data, which may be random


def _parts(value: Any) -> object:
    """What tells the value from others, as text or as a container of more values."""
    if isinstance(value, (type, ModuleType)):
        return getattr(value, "__qualname__", value.__name__)
    if isinstance(value, FunctionType) and "<" in value.__qualname__:  # a lambda or a closure, whose name says too little
        return [value.__code__, value.__defaults__, [cell.cell_contents for cell in value.__closure__ or ()]]
    if isinstance(value, CodeType):
        return [value.co_name] if value.co_name != "<lambda>" else [value.co_names, value.co_consts]
    if isinstance(value, partial):
        return [value.func, value.args, value.keywords]
    if hasattr(value, "shape") and hasattr(value, "dtype"):
        shape, kind = tuple(value.shape), str(value.dtype)
        is_small = len(shape) == 1 and shape[0] <= _LONGEST_SHAPE and "int" in kind
        return [shape, kind, value.tolist() if hasattr(value, "tolist") and (is_small or not shape) else None]
    if dataclasses.is_dataclass(value):
        return [type(value), [getattr(value, field.name, None) for field in dataclasses.fields(value) if field.repr]]
    if callable(value) and hasattr(value, "__name__"):
        return str(value.__name__)
    if not any("__repr__" in vars(kind) for kind in type(value).__mro__[:-1]):
        names = [*getattr(value, "__dict__", ()), *getattr(value, "__slots__", ())]
        return [type(value), {name: getattr(value, name, None) for name in names if not name.startswith("__")}]
    return re.sub(r"0x[0-9a-fA-F]{7,}|\b\d{14,15}\b(?=.*>)", "", repr(value))  # addresses


def _describe(value: Any, depth: int = 0) -> str:
    if depth > _DEEPEST:
        return ""
    if isinstance(value, (str, os.PathLike)):
        return str(value)
    if isinstance(value, (list, tuple)):
        return f"[{','.join(_describe(part, depth + 1) for part in value)}]"
    if isinstance(value, (Mapping, AbstractSet)):
        return f"{{{','.join(sorted(_describe(part, depth) for part in (value.items() if isinstance(value, Mapping) else value)))}}}"
    try:
        return _describe(_parts(value), depth)
    except Exception:  # noqa: BLE001 - a parameter's own methods may raise anything
        return type(value).__qualname__


def checkout_of(folder: Path) -> Path | None:
    return next((above for above in (folder, *folder.parents) if (above / ".git").exists()), None)


def identity_of(item: pytest.Item, root: Path, *more: str) -> str:
    """Of the test's parameter values and of `more`. Ask before the test runs, since it may change them."""
    text = _describe([getattr(getattr(item, "callspec", None), "params", {}), *more])
    for folder in (root, root.parent):
        text = text.replace(f"{folder}/", "") if folder != folder.parent else text
    return hashlib.sha256(text.encode(errors="backslashreplace")).hexdigest()[:16]
