"""The suite's side of the serving protocol, which process/server.h describes."""
from __future__ import annotations

import ctypes
import os
import sys
import traceback
from contextlib import suppress
from typing import Callable, NoReturn

import pytest

from . import leftovers
from .cases import Cases
from .forks import fork
from .library import Library


def flush() -> None:
    for stream in (sys.stdout, sys.stderr):
        with suppress(AttributeError, OSError, ValueError):  # a test may have closed or replaced it
            stream.flush()
    ctypes.CDLL(None).fflush(None)


class Server:
    def __init__(self, channel: int, config: pytest.Config, library: Library, cases: Cases, write_list: Callable[[str], None]) -> None:
        self._channel, self._config, self._library = channel, config, library
        self._cases, self._write_list = cases, write_list

    def _hear(self) -> list[str]:
        return [os.fsdecode(word) for word in os.read(self._channel, 1 << 16).split(b"\0")]

    def _say(self, *words: str) -> None:
        flush()
        os.write(self._channel, b"".join(word.encode() + b"\0" for word in words))

    def serve(self) -> None:
        while (request := self._hear())[0] not in ("", "exit"):
            if request[0] == "fork":
                self._fork()
                continue
            self._say("started")
            if request[0] == "list":
                self._write_list(request[1])
                self._say("done")
            else:
                run = {"run": self._cases.run, "turns": self._run_in_turns}[request[0]]
                self._say("done" if run(os.fsencode(request[1]).decode(), request[2]) else "unfit")

    def _run_in_turns(self, name: str, path: str) -> bool:
        self._say("prepare")
        self._hear()
        self._library.bg_use_turns(self._channel)
        try:
            return self._cases.run(name, path)
        finally:
            self._library.bg_use_turns(-1)

    def _fork(self) -> None:
        flush()
        with leftovers.no_file_positions(), leftovers.no_processes():
            child = fork()
            if not child:
                self._serve_as_child()
            status = os.waitpid(child, 0)[1]
        self._say("exited", str(status))

    def _serve_as_child(self) -> NoReturn:
        """Never returns into pytest, whose session is the parent's to end."""
        status = 1
        try:
            with leftovers.no_temporary_folder(self._config):
                self._say("started")
                self.serve()
                self._cases.tear_down()
            status = 0
        except BaseException:  # noqa: BLE001
            traceback.print_exc()
        finally:
            flush()
            os._exit(status)
