"""In a comparison, noticing that the tests of one source tree import code that is not that tree's."""
from __future__ import annotations

import os
import sys
import sysconfig
from pathlib import Path

_PACKAGE_FOLDERS = ("", "src", "python", "lib")


def is_installed(file: Path) -> bool:
    return not {"site-packages", "dist-packages"}.isdisjoint(file.parts)


class Trees:
    """Two trees start where their tests' paths part: old/tests and new/tests give old and new."""

    def __init__(self, tests: Path) -> None:
        self._tests = tests
        self.are_compared = bool(other_tests := os.environ.get("BENCHGATE_OTHER_TESTS"))
        own, other = tests.resolve(), Path(other_tests or tests).resolve()
        while own != other and (own.name == other.name or own.is_file()):
            own, other = own.parent, other.parent
        self.own, self.other = own, other
        self._cleared: set[str] = set()

    def _owner(self, file: Path) -> Path | None:
        """One tree may lie inside the other."""
        return None if is_installed(file) else next((folder for folder in file.parents if folder in (self.own, self.other)), None)

    def _own_copy(self, name: str, file: Path) -> Path | None:
        owner = self._owner(file)
        if owner == self.own or (file.is_relative_to(sysconfig.get_path("stdlib")) and not is_installed(file)):
            return None
        if owner:  # an extension module may have been built in one tree only
            own = self.own / file.relative_to(self.other)
            return own if (own.parent if file.suffix == ".so" else own).exists() else None
        depth = name.count(".") + 1 + (file.stem == "__init__")
        candidates = (self.own.joinpath(folder, *file.parts[-depth:]) for folder in _PACKAGE_FOLDERS)
        return next((path for path in candidates if path.exists() and path.resolve() != file), None)

    def borrowed_code(self) -> str | None:
        """Says what has been imported from the other tree, or from any other copy, in place of this tree's."""
        for name in sorted(sys.modules.keys() - self._cleared) if self.own != self.other else ():
            file = getattr(sys.modules[name], "__dict__", {}).get("__file__")
            is_ours = name.partition(".")[0] in ("benchgate", "__main__", "__mp_main__")
            if isinstance(file, str) and os.path.isabs(file) and not is_ours and (own := self._own_copy(name, Path(file).resolve())):
                return (f"{self._tests} imports {file} in place of its own {own}, so that code would be compared with itself. Give "
                        "pytest a `pythonpath` that is relative to the project, as in --arg=--override-ini=pythonpath=src")
            self._cleared.add(name)
        return None
