"""What the tests of `--kind pytest` share."""
import re
import shlex
import subprocess
import sys
import textwrap
import unittest
from importlib.util import find_spec

from support import BUILD, JUDGE, SOURCE, Sandbox


def python_for_suites(sandbox):
    """This Python, for BENCHGATE_PYTHON. A harness that was built with ASan needs that loaded first."""
    asan = re.search(r"=> (\S*libasan\S*)", subprocess.run(["ldd", JUDGE], capture_output=True, text=True, check=True).stdout)
    if not asan:
        return sys.executable
    return sandbox.executable("bin/python", f'#!/bin/sh\nLD_PRELOAD={asan[1]} ASAN_OPTIONS=detect_leaks=0 exec {shlex.quote(sys.executable)} "$@"\n')


@unittest.skipUnless(find_spec("pytest"), "pytest is not installed")
class PytestSandbox(Sandbox):
    def setUp(self):
        super().setUp()
        self.env = {name: value for name, value in self.env.items() if not name.startswith(("PYTEST_", "PYTORCH_"))}
        self.env.update(BENCHGATE_PYTHON=python_for_suites(self), PYTEST_DISABLE_PLUGIN_AUTOLOAD="1")

    def use_stand_ins(self):
        """A card, PyTorch and CuPy, on a clock that moves only with them and with fake_device.host_works()."""
        self.env.update(BENCHGATE_LIBEXEC=BUILD / "test-lib/fake-companions", PYTHONPATH=SOURCE / "tests/fixtures/fake_frameworks")

    def write(self, name, text):
        path = self.dir / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(textwrap.dedent(text))
        return path

    def gate(self, command, *argv, **options):
        where = {"update": ["--baselines", self.baselines, "--runs", "3"], "compare": ["--results", self.results],
                 "check": ["--baselines", self.baselines, "--results", self.results]}
        return self.judge(command, *argv, "--kind", "pytest", *where.get(command, []), **options)

    def outcomes(self):
        """Maps each test's name, without its file, to its verdict and its message."""
        return {case.split("::")[-1]: (result["verdict"], result.get("message") or "") for case, result in self.verdicts().items()}
