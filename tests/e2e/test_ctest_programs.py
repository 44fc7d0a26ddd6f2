"""benchgate_add_command(), benchgate_add_test() and benchgate_add_pytest()."""
import importlib.util
import json
import shutil
import sys
import unittest
import xml.etree.ElementTree as ET

from project import PASS, STRICT, Project
from pytest_support import python_for_suites
from support import CTEST

# Its elapsed time is no part of these tests: only what it prints can fail.
APP = f"""#!{sys.executable} -SE
import json, os, sys
with open(os.path.dirname(sys.argv[0]) + "/seen", "w") as seen:
    json.dump([sys.argv[1:], os.getcwd(), os.environ.get("MODE"), os.environ.get("MORE")], seen)
print("speed:", open(os.path.dirname(sys.argv[0]) + "/speed").read(), "tok/s")
"""
GATED = 'BASELINES baselines DEVICE host HIGHER_IS_BETTER "rate=speed: ([0-9]+) tok/s"'
WORDS = ["a b", "x;y", "it's", "$HOME `id`", "", "--ctest", "[z]", "[0,1)", "back\\", "last"]
QUOTED = " ".join(f"[==[{word}]==]" for word in WORDS)


class Commands(Project):
    def app(self, speed, source="."):
        self.executable(f"{source}/app", APP)
        (self.dir / source / "speed").write_text(str(speed))

    def seen(self, source="."):
        return json.loads((self.dir / source / "seen").read_text())

    def test_a_command_gets_its_words_folder_and_environment(self):
        self.app(1000)
        self.configure(body=f'benchgate_add_command(train {GATED} WORKING_DIRECTORY .. ENVIRONMENT "MODE=a b"\n'
                            f'  COMMAND "${{CMAKE_SOURCE_DIR}}/app" {QUOTED})')
        self.record()
        self.assertEqual(self.baseline().name, "train.xml")
        self.app(10)
        self.assertRegex(self.ctest(env=STRICT, status=8), r"(?s)train/run \.+\*\*\*Failed.*slower: run.*rate")
        self.assertEqual(self.seen(), [WORDS, str(self.dir.resolve()), "a b", None])

    def test_an_existing_test_is_gated_as_ctest_runs_it(self):
        self.app(1000)
        self.configure(body=f'''enable_testing()
add_test(NAME make COMMAND touch made)
add_test(NAME unit/a+b COMMAND "${{CMAKE_SOURCE_DIR}}/app" {QUOTED} WORKING_DIRECTORY /)
set_tests_properties(make PROPERTIES FIXTURES_SETUP data)
set_tests_properties(unit/a+b PROPERTIES FIXTURES_REQUIRED data ENVIRONMENT "MODE=a b;MORE=x" ENVIRONMENT_MODIFICATION MORE=string_append:y)
benchgate_add_test(unit/a+b {GATED})''')
        self.call(CTEST, "--test-dir", "build", "-LE", "perf")
        as_a_test = self.seen()
        self.record()
        self.app(10)
        for name in ("seen", "build/made"):
            (self.dir / name).unlink()
        self.assertRegex(self.ctest(status=8), r"(?s)make \.+ +Passed.*unit_a\+b/run \.+\*\*\*Failed.*1 slower")
        self.assertEqual((self.seen(), as_a_test[1:]), (as_a_test, ["/", "a b", "xy"]))

    def test_a_test_that_is_not_there(self):
        self.configure(body=f"benchgate_add_test(t {GATED})")
        self.assertIn("no test", self.ctest(status=8))
        self.assertIn("no test", self.record(status=None))

    def test_a_test_keeps_its_meaning(self):
        tests = {"off": ("touch ran", "DISABLED TRUE"), "skips": ("exit 7", "SKIP_RETURN_CODE 7"), "says": ("echo later", "SKIP_REGULAR_EXPRESSION later"),
                 "fails": ("echo BAD", "FAIL_REGULAR_EXPRESSION BAD"), "silent": ("true", "PASS_REGULAR_EXPRESSION GOOD"),
                 "inverted": ("exit 1", "WILL_FAIL TRUE")}
        self.configure(body="enable_testing()\n" + "".join(
            f'add_test(NAME {name} COMMAND sh -c "{script}")\nset_tests_properties({name} PROPERTIES {properties})\n'
            f"benchgate_add_test({name} BASELINES baselines DEVICE host)\n" for name, (script, properties) in tests.items()))
        self.ctest(status=8)
        results = [ET.parse(path).getroot() for path in self.dir.glob("build/benchgate/results/*.xml")]
        self.assertEqual({result.get("suite"): result.get("verdict") for result in results},
                         {"off": "unsupported", "skips": "unsupported", "says": "unsupported", "fails": "wrong", "silent": "wrong", "inverted": "no-baseline"})
        self.assertFalse((self.dir / "build/ran").exists())

    def test_the_old_side_is_the_old_checkouts(self):
        body = f'benchgate_add_command(train {GATED} COMMAND "{sys.executable}" "${{CMAKE_SOURCE_DIR}}/app" "--out=${{CMAKE_BINARY_DIR}}/x")'
        for source, speed in ((".", 10), ("old", 1000)):
            self.app(speed, source)
            self.configure(body=body, source=source)
        old = {"BENCHGATE_COMPARE": self.dir / "old/build"}
        self.assertIn("1 slower", self.ctest(env=old, status=8))
        self.assertEqual(self.seen("old")[:2], [[f"--out={self.dir}/old/build/x"], f"{self.dir.resolve()}/old/build"])
        (self.dir / "old/app").unlink()
        self.assertIn("only in the new build", self.ctest(env=old))
        shutil.copytree(self.dir / "build", self.dir / "copy")
        self.assertIn("a copy of the new build", self.ctest(env={"BENCHGATE_COMPARE": self.dir / "copy"}, status=8))

    def test_each_side_of_a_comparison_runs_its_own_test(self):
        for source, speed in ((".", 10), ("old", 1000)):
            self.app(speed, source)
            self.configure(body=f'enable_testing()\nadd_test(NAME t COMMAND "${{CMAKE_SOURCE_DIR}}/app")\nbenchgate_add_test(t {GATED})', source=source)
        self.assertIn("1 slower", self.ctest(env={"BENCHGATE_COMPARE": self.dir / "old/build"}, status=8))

    def test_one_script_on_both_sides_is_refused(self):
        self.app(1000)
        self.configure(body=f'benchgate_add_command(train {GATED} COMMAND "${{CMAKE_SOURCE_DIR}}/app")')
        self.configure("-B", "second", body=f'benchgate_add_command(train {GATED} COMMAND "${{CMAKE_SOURCE_DIR}}/app")')
        self.assertIn("nothing would be compared", self.ctest(env={"BENCHGATE_COMPARE": self.dir / "second"}, status=8))


TESTS = """import os, pytest
@pytest.mark.parametrize("n", ["a;b"])
def test_sum(benchgate, n):
    open(os.path.dirname(__file__) + "/mode", "w").write(os.environ["MODE"])
    benchgate(lambda: sum(range(999)), check=lambda out: out == %d, method="wall")
"""


@unittest.skipUnless(importlib.util.find_spec("pytest"), "needs pytest")
class Pytest(Project):
    BODY = 'scripted(suite)\nbenchgate_add_pytest(perf/ BASELINES baselines ENVIRONMENT "MODE=${CMAKE_BINARY_DIR}")'
    CASE = "test_sum.py::test_sum[a;b]"

    def checkout(self, source, expected):
        self.executable(f"{source}/perf/test_sum.py", TESTS % expected)
        self.configure(f"-DPython3_EXECUTABLE={python_for_suites(self)}", body=self.BODY, source=source)
        self.suite({"a": 1000}, name=f"{source}/build/suite")

    def test_one_run_gates_both_kinds_of_case(self):
        self.checkout(".", 498501)
        self.record(env={"BENCHGATE_UPDATE_ARGS": "--runs 1"})
        self.assertEqual({path.name for path in self.baselines.glob("*/*.xml")}, {"perf.xml", "suite.xml"})
        self.ctest(env={**STRICT, "BENCHGATE_TOLERANCE": 10000})
        self.assertEqual(self.reported(), {"a": PASS, self.CASE: PASS})

    def test_each_side_of_a_comparison_has_its_own_environment(self):
        self.checkout(".", 0)
        self.checkout("old", 498501)
        self.ctest(env={"BENCHGATE_COMPARE": self.dir / "old/build"}, status=8)
        self.assertEqual(self.reported(), {"a": PASS, self.CASE: "failure"})
        for source in (self.dir, self.dir / "old"):
            self.assertEqual((source / "perf/mode").read_text(), f"{source}/build")
