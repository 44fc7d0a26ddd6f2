"""`pytest --benchgate` on a project's own tests, with the real tracer and a stand-in for CUPTI."""
import shutil
import tempfile
import unittest
import xml.etree.ElementTree as ET
from importlib.util import find_spec
from pathlib import Path

from commands import STAND_IN
from pytest_support import PytestSandbox
from support import BUILD, SOURCE

LIBRARY = '''
import functools, os, random, gpu

KERNELS = """__global__ void add(float *a) {}  __global__ void unused(float *a) {}"""
start = functools.cache(gpu.start)

@functools.cache
def table():
    gpu.sync()

def add():
    start()
    table()
    gpu.kernel("add", 0, 0.05)
    if "SYNC" in os.environ:
        gpu.sync()  # the regression

def search():
    start()
    for _ in range(random.randrange(1, 30)):
        gpu.sync()
'''

TESTS = """
import os, subprocess, sys, gpu, pytest
from library import ops

@pytest.mark.parametrize("n", range(3))
def test_add(n):
    print(os.getpid(), file=open("log", "a"))
    ops.add()
    for _ in range(int(os.environ.get("CHECKS", 1))):
        gpu.kernel("reference", 1, 1), gpu.sync()

def test_in_a_subprocess():
    subprocess.run([sys.executable, "-c", "from library import ops; ops.add()"], check=True)

def test_on_the_host():
    pass
"""
SITE = f"ops.py:{LIBRARY.splitlines().index('        gpu.sync()  # the regression') + 1}"
SCRATCH = tempfile.TemporaryDirectory()
RECORDED = Path(SCRATCH.name, "baselines")


def tearDownModule():
    SCRATCH.cleanup()


@unittest.skipUnless(STAND_IN.exists(), "needs the CUDA toolkit's headers for CUPTI")
class Project(PytestSandbox):
    def setUp(self):
        super().setUp()
        self.with_cards()
        self.env.pop("CUDA_INJECTION64_PATH", None)
        paths = (BUILD / "libexec/benchgate/python", self.dir / "site-packages", self.dir / "src")
        self.env.update(FAKE_CUPTI=STAND_IN, PYTHONPATH=":".join(map(str, paths)), PYTHONDONTWRITEBYTECODE=None, CI="true")
        self.write("pyproject.toml", '[tool.pytest.ini_options]\nbenchgate = "baselines"\nbenchgate_source = ["src/library"]\n')
        self.write("site-packages/gpu.py", (SOURCE / "tests/fixtures/fake_cupti/gpu.py").read_text())
        self.write("src/library/ops.py", LIBRARY)
        self.write("tests/test_ops.py", TESTS)

    def pytest(self, *argv, **options):
        (self.dir / "log").write_text("")
        return self.call(self.env["BENCHGATE_PYTHON"], "-m", "pytest", "-p", "benchgate", *argv, **options)

    def record_additions(self):
        """Records the tests of `add`, or copies an earlier test's recording of them."""
        if not RECORDED.exists():
            self.pytest("--benchgate-update", "-k", "add")
            shutil.copytree(self.baselines, RECORDED)
        shutil.copytree(RECORDED, self.baselines, dirs_exist_ok=True)

    def processes(self):
        return (self.dir / "log").read_text().split()


class Gating(Project):
    def test_a_new_sync_fails_at_its_line_and_the_tests_own_work_does_not(self):
        self.pytest("--benchgate-update")
        self.assertEqual(len(set(self.processes())), 1 + 3)
        self.assertIn("1 of the project's 2 kernels", self.pytest("-k", "not 0", env={"CHECKS": 5}))
        output = self.pytest("--junitxml=usual.xml", env={"SYNC": 1}, status=1)
        self.assertRegex(output, rf"(?s)in 4 tests.*{SITE} +in add.*5 passed")
        self.assertEqual([len(case) for case in ET.parse(self.dir / "usual.xml").iter("testcase")], [0] * 5)
        self.pytest("--benchgate=", env={"SYNC": 1})

    def test_only_suspects_run_again(self):
        self.record_additions()
        self.pytest("-k", "add")
        self.assertLessEqual(len(self.processes()), 3 + 2 * 3)  # the first has also filled the table

    def test_random_counts_order_and_edited_tests_raise_no_alarm(self):
        more = """
def test_search(): ops.search()
def test_after_the_others(): ops.add(); assert ops.table.cache_info().hits > 2
"""
        self.write("tests/test_ops.py", TESTS + more)
        self.pytest("--benchgate-update", "-k", "not subprocess")
        self.write("tests/test_ops.py", TESTS.replace("    ops.add()\n", "    ops.add(), ops.add()\n") + more)
        self.assertIn("not compared", self.pytest("-k", "not subprocess"))
        self.assertIn(SITE, self.pytest("-k", "add", env={"SYNC": 1}, status=1))

    def test_work_that_an_earlier_test_changes_raises_no_alarm_in_another_order(self):
        self.write("tests/test_ops.py", """
            import os
            from library import ops
            os.environ["SYNC"] = "1"
            def test_patches(): ops.add(), os.environ.pop("SYNC", None)
            def test_after(): ops.add()
        """)
        self.pytest("--benchgate-update")
        self.pytest("-k", "after")

    def test_a_suspect_runs_again_with_what_other_modules_set(self):
        self.write("site-packages/torch.py", "import os\ndef are_deterministic_algorithms_enabled(): return 'SYNC' in os.environ\n")
        self.write("tests/conftest.py", "import torch\n")
        self.pytest("--benchgate-update", "-k", "add")
        self.write("tests/test_setting.py", "import os\nos.environ['SYNC'] = '1'\n")
        output = self.pytest("-k", "add", status=1)
        self.assertIn(SITE, output)
        self.assertIn("torch-deterministic off -> on", output)

    def test_fixture_cases_are_in_the_same_report(self):
        self.write("tests/test_ops.py", TESTS + """
import time
def test_timed(benchgate):
    benchgate(lambda: time.sleep(0.002), check=lambda out: "WRONG" not in os.environ or sys.argv[0].endswith("__main__.py"), method="wall")
""")
        self.pytest("--benchgate-update", "-k", "timed or 1")
        output = self.pytest("-k", "timed or 1", env={"SYNC": 1, "WRONG": 1}, status=1)
        self.assertRegex(output, "2 passed")
        self.assertIn("test_timed", output)
        self.assertIn(SITE, output)
        self.assertEqual(output.count("benchgate: FAILED"), 1)

    def test_one_command_accepts_fixture_cases_and_tests_together(self):
        self.write("tests/test_ops.py", TESTS + 'def test_timed(benchgate): benchgate(list, check=lambda out: None, method="wall")')
        self.assertRegex(self.pytest("-k", "timed or 1", status=1), r"To accept all.*\n.* update --from .*/results-\w+'? --baselines baselines\n")

    def test_the_rounds_of_new_cases_are_shown_before_the_summary(self):
        self.write("tests/test_ops.py", 'def test_timed(benchgate): benchgate(list, check=lambda out: None, method="wall")')
        before, summary = self.pytest(status=1).split("= benchgate failed =")
        self.assertIn("\nround 8 of 8: 1 case", before)
        self.assertNotIn("round", summary)

    def test_an_interrupt_keeps_what_was_recorded(self):
        self.write("tests/test_ops.py", """
            import os, signal, time
            def test_timed(benchgate):
                print(os.getpid(), file=open("log", "a"), flush=True)
                pids = open("log").read().split()
                if len(pids) == 6:
                    os.kill(int(pids[0]), signal.SIGINT)  # the pytest that the user started
                    time.sleep(60)
                benchgate(list, check=lambda out: None, method="wall")
        """)
        output = self.pytest("--benchgate-update", status=2)
        self.assertIn("1 recorded", output)
        self.assertNotIn("Traceback", output)
        self.assertEqual(len(self.processes()), 6)

    def test_the_judge_runs_the_tests_itself_and_compares_two_trees(self):
        for tree, text in (("old", LIBRARY), ("new", LIBRARY.replace('"SYNC" in os.environ', "True"))):
            self.write(f"{tree}/pytest.ini", "[pytest]\npythonpath = src\n")
            self.write(f"{tree}/src/library/ops.py", text)
            self.write(f"{tree}/tests/test_ops.py", TESTS)
        compare = ("compare", "--kind", "pytest-tests", "--source", "new/src", "--arg=-k", "--arg=add and 1")
        self.assertIn(SITE, self.judge(*compare, "old/tests", "new/tests", status=1))
        self.judge(*compare, "new/tests", "old/tests")

    def test_compare_takes_two_environments(self):
        for name, setting in (("old", ""), ("new", "SYNC=1")):
            self.executable(f"{name}/bin/python", f'#!/bin/sh\n{setting} exec "{self.env["BENCHGATE_PYTHON"]}" "$@"\n')
        output = self.judge("compare", "old/bin/python", "new/bin/python", "--kind", "pytest-tests", "--source", "src", "--arg=-k",
                            "--arg=add", status=1)
        self.assertIn(SITE, output)


class BadInput(Project):
    def test_the_tests_still_run_and_the_cause_is_named(self):
        self.record_additions()
        self.write("other/empty.py", "")
        for words, options, env in (("GPU", [], {"FAKE_CARDS": 0}), ("profiler", [], {"FAKE_PROFILER": 1}),
                                    ("matches none", ["--benchgate-source=other"], {})):
            with self.subTest(words):
                self.assertRegex(self.pytest("-k", "add", *options, env=env, status=1), f"(?s){words}.*3 passed")
        self.pytest("-k", "add", env={"FAKE_CARDS": 0, "CI": None})

    def test_no_baseline_and_a_skipped_test_are_not_green(self):
        self.pytest("-k", "add", status=1)
        self.record_additions()
        self.write("tests/conftest.py", "import pytest\ndef pytest_runtest_setup(item):\n    if '2' in item.name: pytest.skip('slow')")
        self.assertIn("test_add[2]", self.pytest("-k", "add", status=1))

    @unittest.skipUnless(find_spec("xdist") and find_spec("pytest_cov"), "pytest-xdist or pytest-cov is not installed")
    def test_workers_and_coverage_work_and_a_crash_is_named(self):
        self.env.pop("PYTEST_DISABLE_PLUGIN_AUTOLOAD")
        self.pytest("--benchgate-update", "-k", "add", "-n2")
        self.assertRegex(self.pytest("-k", "add", "-n2", "--cov=src", env={"SYNC": 1}, status=1), f"(?s)(?=.*{SITE}).*TOTAL")
        self.write("tests/conftest.py", "import os\ndef pytest_runtest_call(item):\n    if '2' in item.name: os.abort()")
        self.assertIn("its process crashed", self.pytest("-k", "add", "-n2", status=1))
