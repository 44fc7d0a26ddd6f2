"""What the tests of --kind command share."""
import re
import shutil
import sys
import textwrap
import unittest
import xml.etree.ElementTree as ET

from support import BUILD, SOURCE, Sandbox

STAND_IN = BUILD / "test-lib/cupti/libcupti.so.13"


class Seen:
    """The figures and kernels of a result or a recording."""

    def __init__(self, root, output):
        self.root = root
        self.output = output
        self.verdict = root.get("verdict")
        self.values = {metric.get("name"): float(metric.text.split()[0]) for metric in root.iter("metric")}
        self.figures = {figure.find("metric").get("name"): figure for figure in root.findall("figure")}
        self.slower = [name for name, figure in self.figures.items() if figure.get("verdict") == "slower"]
        self.kernels = {kernel.get("name"): kernel for kernel in root.findall("kernel")}
        self.launches = {name: float(kernel.get("launches", 1)) for name, kernel in self.kernels.items()}


class Commands(Sandbox):
    def see(self, program, *argv, status=0, **options):
        """The result of a check."""
        shutil.rmtree(self.results, ignore_errors=True)
        output = self.check(program, "--kind", "command", *argv, status=status, **options)
        (path,) = self.results.glob("*.xml")
        return Seen(ET.parse(path).getroot(), output)

    def once(self, program, *argv, **options):
        """The recording of one process."""
        output = self.update(program, "--kind", "command", "--runs", "1", "-R", ".", *argv, **options)
        return Seen(self.recordings()[-1], output)

    def record(self, program, *argv, **options):
        """The elapsed time is then recorded as ten minutes, so that no test depends on the clock."""
        self.update(program, "--kind", "command", "--runs", "2", "-R", ".", *argv, **options)
        self.record_time("6e11 6e11")

    def record_time(self, values):
        (path,) = self.cards()
        path.write_text(re.sub('(<metric name="time"[^>]*>)[^<]*', rf"\g<1>{values}", path.read_text()))

    def recorded_text(self):
        return "".join(path.read_text() for path in self.cards())


@unittest.skipUnless(STAND_IN.exists(), "needs the CUDA toolkit's headers for CUPTI and NVTX")
class Injected(Commands):
    def setUp(self):
        super().setUp()
        self.with_cards()
        self.env.pop("CUDA_INJECTION64_PATH", None)
        self.env.update(FAKE_CUPTI=str(STAND_IN), PYTHONPATH=str(SOURCE / "tests/fixtures/fake_cupti"))

    def script(self, text):
        """A program that uses the functions of fixtures/fake_cupti/gpu.py."""
        return self.executable("app", f"#!{sys.executable} -SB\nfrom gpu import *\n{textwrap.dedent(text)}")
