"""However benchgate was installed, machine code, existing tests and benchmarks are all gated, outside the checkout."""
import os
import shutil
import sys
import unittest
import zipfile

from commands import Injected
from support import BUILD, CMAKE, SOURCE

WHEEL = os.environ.get("BG_WHEEL")
LIBRARY = "import gpu\ndef step():\n    gpu.start()\n    gpu.kernel('_Z3addPf', 0, 1)\n"
BENCHMARK = "def test_sum(benchgate):\n    benchgate(lambda: sum(range(100)), check=lambda total: total == {}, method='wall')\n"


class Evidence:
    """`install()` gives the command and the Python."""

    def environment(self, *packages):
        self.call(sys.executable, "-m", "venv", "the environment")
        self.call("the environment/bin/python", "-m", "pip", "install", "--quiet", *packages)
        return self.dir / "the environment/bin/benchgate", self.dir / "the environment/bin/python"

    def test_all_three_kinds_of_evidence(self):
        site = self.dir / "site-packages"
        site.mkdir()
        shutil.copy(SOURCE / "tests/fixtures/fake_cupti/gpu.py", site)
        self.env["PYTHONPATH"] = f"{site}:{self.dir}/src"
        benchgate, python = self.install()
        where = ("--baselines", "baselines")

        for kind, command, status, words in (("f32", "update", 0, "1 recorded"), ("f64", "check", 1, "double-precision")):
            self.executable("square.ptx", (SOURCE / "tests/fixtures/square.ptx").read_text().replace("TYPE", kind))
            self.call(shutil.which("ptxas"), "-arch=sm_90", "square.ptx", "-o", "square.cubin")
            self.assertIn(words, self.call(benchgate, command, "square.cubin", "--kind", "binary", *where, status=status))

        self.executable("src/library.py", LIBRARY)
        self.executable("tests/test_step.py", "import library\ndef test_step():\n    library.step()\n")
        pytest = (python, "-B", "-m", "pytest", "tests", "--benchgate=baselines", "--benchgate-source=src")
        self.call(*pytest, "--benchgate-update")
        self.call(*pytest)
        self.executable("src/library.py", LIBRARY + "    gpu.sync()\n")
        self.assertIn("library.py:5", self.call(*pytest, status=1))

        benchmark = (self.executable("perf/test_sum.py", BENCHMARK.format(4950)), "--kind", "pytest", *where)
        self.call(benchgate, "update", *benchmark, "--runs", "1")
        self.call(benchgate, "check", *benchmark, "--strict", "--tolerance", "10000")
        self.executable("perf/test_sum.py", BENCHMARK.format(1))
        self.assertIn("wrong", self.call(benchgate, "check", *benchmark, status=1))


@unittest.skipUnless(WHEEL, "needs BG_WHEEL, which ci/release sets")
class Wheel(Evidence, Injected):
    def install(self):
        installed = self.environment(WHEEL)
        self.env["PATH"] = "/usr/bin:/bin"
        return installed

    def test_what_it_carries(self):
        self.assertIn("manylinux_2_28", WHEEL)
        with zipfile.ZipFile(WHEEL) as wheel:
            names = "\n".join(wheel.namelist())
        self.assertNotRegex(names, "libicu|nvdisasm|cuobjdump|libcupti")
        for library in ("libxml2", "json-c", "elfutils", "cuda-cudart"):
            self.assertIn(f"/licenses/{library}", names)


class GitUrl(Evidence, Injected):
    def install(self):
        shutil.copytree(SOURCE, self.dir / "origin", ignore=shutil.ignore_patterns("build", ".*"))
        for argv in (["init", "-q"], ["add", "."], ["commit", "-qm", "Release"]):
            self.git(*argv, cwd=self.dir / "origin")
        self.env["CUDAARCHS"] = "90"
        return self.environment("git+" + (self.dir / "origin").as_uri())


class CMakePackage(Evidence, Injected):
    def install(self):
        self.call(CMAKE, "--install", BUILD, "--prefix", "the prefix")
        self.env.update(PYTHONPATH=f"{self.env['PYTHONPATH']}:{self.dir}/the prefix/libexec/benchgate/python", PYTEST_PLUGINS="benchgate",
                        BENCHGATE_PYTHON=sys.executable)
        return self.dir / "the prefix/bin/benchgate", sys.executable
