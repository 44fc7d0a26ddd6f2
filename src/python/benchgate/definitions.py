"""What source files say, read without running them: a test's own source, and a project's kernels."""
from __future__ import annotations

import ast
import inspect
import re
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

import pytest

from .plugin import fixtures_of
from .trees import is_installed

_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
_TRITON = re.compile(r"^[ \t]*@(?:\w+\.)*(?:triton|gluon|cuda)\.jit\b(?s:.*?)\bdef (\w+)", re.MULTILINE)
_CUDA = re.compile(r"__global__\s+(?:\w+\s+|__launch_bounds__\s*\([^)]*\)\s*)*(\w+)\s*\(")


def _names_in(node: ast.AST) -> set[str]:
    return {getattr(part, "id", None) or getattr(part, "attr", None) or getattr(part, "arg", None) or "" for part in ast.walk(node)}


def _definitions_in(body: list[ast.stmt]) -> Iterator[tuple[str, ast.stmt]]:
    for node in body:
        if isinstance(node, (*_FUNCTIONS, ast.ClassDef)):
            node.decorator_list = []  # one more set of parameters changes no other
            node.body = node.body[1:] or [ast.Pass()] if ast.get_docstring(node) else node.body
            yield node.name, node
        elif isinstance(node, (ast.Assign, ast.AnnAssign)):
            yield from ((part.id, node) for part in ast.walk(node) if isinstance(part, ast.Name) and isinstance(part.ctx, ast.Store))


@cache
def _module(file: str) -> dict[str, ast.stmt]:
    try:
        return dict(_definitions_in(ast.parse(Path(file).read_bytes()).body))
    except (OSError, SyntaxError, ValueError):
        return {}


@cache
def _source_of(file: str, qualified_name: str) -> tuple[str, frozenset[str]]:
    """Of a function and all that it uses of its file, less comments and layout; and the names in that."""
    *owners, own = qualified_name.partition(".<")[0].split(".")
    known, waiting = dict(_module(file)), {own, "setUp", "setup_method"}
    for owner in owners:
        known.update(_definitions_in(getattr(known.pop(owner, None), "body", [])))
    texts, seen = {}, set()
    while waiting:
        seen.add(name := waiting.pop())
        if name in known:
            texts[name] = "".join(ast.unparse(known[name]).split()).replace('"', "'")  # Python's versions differ in both
            waiting |= _names_in(known[name]) - seen
    return "".join(texts[name] for name in sorted(texts)).replace(own, "", 1), frozenset(seen)


def own_source(item: pytest.Item) -> str:
    """Of the test, and of the project's fixtures that it names."""
    fixtures, waiting, texts = fixtures_of(item), [getattr(item, "function", None)], []
    while waiting:
        function = inspect.unwrap(waiting.pop())  # type: ignore[arg-type]
        code = getattr(function, "__code__", None)
        if code and not is_installed(Path(code.co_filename)) and function.__module__ != fixtures_of.__module__:
            text, names = _source_of(code.co_filename, function.__qualname__)
            texts.append(text)
            waiting.extend(fixtures.pop(name) for name in sorted(fixtures.keys() & names))
    return "".join(texts)


def kernels_in(sources: Iterable[Path]) -> set[str]:
    """In Python files: the functions of Triton and Numba that nothing calls, and CUDA C++ in strings."""
    files = [file for source in sources for file in (source, *source.rglob("*.py")) if file.suffix == ".py" and file.is_file()]
    text = "\n".join(file.read_text(errors="replace") for file in files)
    compiled = set(_TRITON.findall(text))
    called = {name for is_definition, name in re.findall(r"\b(def )?(\w+)\(", text) if not is_definition} if compiled else set()
    return (compiled - called) | set(_CUDA.findall(text))
