"""In a comparison, noticing that the tests of one source tree import code that is not that tree's."""
from __future__ import annotations

import sys
from pathlib import Path

_PACKAGE_FOLDERS = ("", "src", "python")


def _roots(tests: Path, other: Path) -> tuple[Path, Path]:
    """Where the two paths part: old/tests and new/tests give old and new."""
    while (tests.name == other.name and tests.name) or tests.is_file():
        tests, other = tests.parent, other.parent
    return tests, other


def _own_copy(file: Path, name: str, root: Path, other_root: Path) -> Path | None:
    if {"site-packages", "dist-packages"} & set(file.parts):
        candidates = [root / folder / name / "__init__.py" for folder in _PACKAGE_FOLDERS]
    else:
        candidates = [root / file.relative_to(other_root)] if file.is_relative_to(other_root) else []
    return next((path for path in candidates if path.exists() and path.resolve() != file), None)


def borrowed_code(tests: Path, other: Path) -> str | None:
    """Says what was imported from the other tree, or from an installed copy, in place of this tree's."""
    root, other_root = _roots(tests.resolve(), other.resolve())
    if root == other_root:
        return None
    for name, module in list(sys.modules.items()):
        file = None if "." in name else getattr(module, "__dict__", {}).get("__file__")
        if file and (own := _own_copy(Path(file).resolve(), name, root, other_root)):
            return (f"{tests} imports {file} in place of its own {own}, so that code would be compared with itself. Give "
                    "pytest a `pythonpath` that is relative to the project, as in --arg=--override-ini=pythonpath=src")
    return None
