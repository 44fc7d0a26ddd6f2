"""What the tests of served suites share."""
import re
import shlex
from collections import namedtuple
from pathlib import Path

from support import BUILD, Sandbox

OBSERVER, CASES, QUEUES = (BUILD / "test-bin" / name for name in ("observer", "served_cases", "queue_cases"))
Run = namedtuple("Run", "name status message output pid")
Event = namedtuple("Event", "what pid core cores")
LAST_PID = "$(tail -n 1 events | cut -d ' ' -f 2)"


def runs_in(text):
    fields = [line.split("|") for line in text.splitlines() if line.count("|") == 3]
    return [Run(*run, (re.findall(r" in (\d+)", run[3]) or [None])[0]) for run in fields]


def pattern(values):
    """Equal values get equal letters: "aab"."""
    letters = {}
    return "".join(letters.setdefault(value, chr(ord("a") + len(letters))) for value in values)


def is_alive(pid):
    try:
        return Path("/proc", str(pid), "stat").read_text().rpartition(") ")[2][0] != "Z"
    except OSError:
        return False


class Serving(Sandbox):
    def setUp(self):
        super().setUp()
        (self.dir / "tmp").mkdir()
        self.env["TMPDIR"] = str(self.dir / "tmp")

    def observe(self, *steps, suite=CASES, other="-", timeout=100, **options):
        return self.call(OBSERVER, timeout, "-", suite, other, *steps, **options)

    def wrapper(self, name, before=""):
        return self.executable(name, f'#!/bin/sh\n{before}\nexec {shlex.quote(str(CASES))} "$@"\n')

    def events(self, *kinds):
        lines = (self.dir / "events").read_text().splitlines()
        return [event for event in (Event(*line.split()) for line in lines) if not kinds or event.what in kinds]

    def assert_nothing_left(self):
        self.assertEqual([event.pid for event in self.events() if is_alive(event.pid)], [])
        self.assertEqual(list((self.dir / "tmp").iterdir()), [])
