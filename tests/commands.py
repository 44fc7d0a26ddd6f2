"""What the tests of --kind command share."""
import shutil
import sys
import textwrap
import unittest
import xml.etree.ElementTree as ET

from support import BUILD, SOURCE, Sandbox

STAND_IN = BUILD / "test-lib/cupti/libcupti.so.13"


class Seen:
    """The one result in a folder: its verdict, figures and kernels."""

    def __init__(self, results, output):
        (path,) = results.glob("*.xml")
        self.root = ET.parse(path).getroot()
        self.output = output
        self.verdict = self.root.get("verdict")
        self.figures = {figure.find("metric").get("name"): figure for figure in self.root.findall("figure")}
        self.values = {name: float(figure.get("measured")) for name, figure in self.figures.items()}
        self.slower = [name for name, figure in self.figures.items() if figure.get("verdict") == "slower"]
        self.kernels = {kernel.get("name"): kernel for kernel in self.root.findall("kernel")}
        self.launches = {name: float(kernel.get("launches", 1)) for name, kernel in self.kernels.items()}


class Commands(Sandbox):
    def see(self, program, *argv, status=77, **options):
        """The default status is that of a check with no baseline."""
        shutil.rmtree(self.results, ignore_errors=True)
        return Seen(self.results, self.check(program, "--kind", "command", *argv, status=status, **options))

    def record(self, program, *argv, **options):
        """The elapsed time is then recorded as ten minutes, so that no test depends on the clock."""
        self.update(program, "--kind", "command", "--runs", "2", *argv, **options)
        tree = ET.parse(self.baseline())
        tree.find(".//metric[@name='time']").text = "6e11 6e11"
        tree.write(self.baseline())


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
