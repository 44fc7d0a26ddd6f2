"""A project that was written for release 1.1, and is never changed, builds and runs against this one."""
import json
import re
import shutil

from pytest_support import PytestSandbox
from support import BUILD, CMAKE, CTEST, SOURCE

FIXTURES = SOURCE / "tests/fixtures"
PROJECT = FIXTURES / "release-1.1/project"
HAS_CUDA = (BUILD / "bin/elementwise").exists()
CASES = {"host_perf": 8, "own": 1, "google": 1, "train": 1, "rendering": 1, "python": 3}


class FrozenProject(PytestSandbox):
    def test_its_code_uses_every_name_that_a_release_documented(self):
        code = re.sub(r'(?s)/\*.*?\*/|"[^"\n]*"', "", "".join(path.read_text() for path in PROJECT.glob("*.c*")))
        for release in ("1.0", "1.1"):
            names = set((FIXTURES / f"release-{release}/names.txt").read_text().split())
            self.assertEqual(names - set(re.findall(r"(?:bg::)?\w+", code)), set())

    def test_it_is_built_recorded_and_gated(self):
        self.call(CMAKE, "--install", BUILD, "--prefix", "prefix")
        shutil.copytree(PROJECT, self.dir / "project")
        self.call(CMAKE, "-S", "project", "-B", "build", f"-DCMAKE_PREFIX_PATH={self.dir}/prefix", f"-DWITH_DEVICE={HAS_CUDA}",
                  f"-DWITH_PYTHON={self.env['BENCHGATE_PYTHON']}", "-DCMAKE_BUILD_TYPE=Mine", "-DCMAKE_C_FLAGS=-Werror", "-DCMAKE_CXX_FLAGS=-Werror")
        self.call(CMAKE, "--build", "build", "--parallel", "2")
        self.call(CMAKE, "--build", "build", "--target", "perf-update", env={"BENCHGATE_UPDATE_ARGS": "--runs 1"})
        # No time can miss this tolerance.
        self.call(CTEST, "--test-dir", "build", "-L", "perf", "--no-tests=error", env={"CI": "true", "BENCHGATE_TOLERANCE": 10000})
        results = json.loads(self.report("json", self.dir / "build/benchgate/results"))["results"]
        passed = [result["suite"] for result in results if result["outcome"] == "passed"]
        self.assertEqual({suite: passed.count(suite) for suite in passed}, CASES)
        printed = {metric["name"]: metric["measured"] for result in results for metric in result["metrics"]}
        self.assertEqual([printed[name] for name in ("speed", "step", "rate", "steps")], [50, 3, 60, 1024])
        for name in ("junit.xml", "summary.md", "report.html"):
            self.assertTrue((self.dir / "build/benchgate" / name).exists(), name)

        self.assertEqual(self.call("build/own_main", "measure"), "ok, 3 samples, skipped 0, unfit 0\nbuilt as Mine\n")
        self.assertIn('status="ok"', (self.dir / "run.xml").read_text())
        plain = self.call(self.env["BENCHGATE_PYTHON"], "-m", "pytest", "-p", "benchgate", "project",
                          env={"PYTHONPATH": self.dir / "prefix/libexec/benchgate/python"})
        self.assertIn("4 passed", plain)

    def test_its_gpu_cases_run_on_the_stand_in_runtime(self):
        suite = BUILD / "test-bin/release_device"
        self.assertEqual(self.call(suite, "measure"), "1 1\n")
        self.check(suite, "--name", "replayed", "--strict", "--baselines", FIXTURES / "release-1.1/baselines")
        self.assertEqual([result["verdict"] for result in self.verdicts().values()], ["pass"] * 4)
