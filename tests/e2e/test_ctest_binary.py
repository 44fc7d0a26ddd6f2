"""benchgate_add_binary(), and how a benchmark's time overrules it."""
import shutil
import tempfile
import unittest
from pathlib import Path
from subprocess import check_call

from project import PASS, STRICT, Project
from support import CTEST

SOURCE = "__global__ void scale(float *x) { x[threadIdx.x] *= FACTOR; }\n"
CASE = "sm_90/scale"


@unittest.skipUnless(shutil.which("nvcc"), "needs nvcc")
class Binary(Project):
    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        cls.built = Path(folder.name)
        (cls.built / "k.cu").write_text(SOURCE)
        for name, factor in (("floats", "1.1f"), ("doubles", "1.1")):
            check_call(["nvcc", "-cubin", "-arch=sm_90", f"-DFACTOR={factor}", "k.cu", "-o", name], cwd=cls.built)

    def build(self, name):
        shutil.copy(self.built / name, self.dir / "k.cubin")

    def benchmark(self, ns=1000, kernel="scale(float*)", capability="9.0"):
        self.cases({"a": {"ns": ns, "kernels": {kernel: 900}, "facts": {"compute-capability": capability}}})

    def recorded(self, more=""):
        self.configure(body=f'benchgate_add_binary("{self.dir}/k.cubin" BASELINES baselines)\n{more}')
        self.build("floats")
        self.benchmark()
        self.record()
        self.assertIn("benchgate: passed", self.ctest(env=STRICT))
        self.build("doubles")

    def test_alone_its_own_test_fails(self):
        self.recorded()
        self.assertRegex(self.ctest(status=8), r"(?s)k-code/\(all\) \.+\*\*\*Failed.*double-precision")
        self.assertEqual(self.reported(), {CASE: "failure"})

    def test_only_a_passing_benchmark_of_that_kernel_and_architecture_overrules(self):
        self.recorded("scripted(suite)")
        self.assertIn("suite/a", self.ctest(env=STRICT).partition("Total Test time")[2])
        self.assertEqual(self.reported(), {CASE: PASS, "a": PASS})
        self.judge("report", "build/benchgate/results", "--strict", "--exit-status")
        self.call(CTEST, "--test-dir", "build", "-L", "^perf-binary$", env=STRICT, status=8)
        self.assertEqual(self.reported(), {CASE: "failure"})
        for how in ({"ns": 2000}, {"kernel": "other(float*)"}, {"capability": "8.0"}):
            self.benchmark(**how)
            self.ctest(status=8)
            self.assertEqual(self.reported()[CASE], "failure", how)
