"""benchgate_add_tests(), beside benchmarks."""
import sys

from commands import Injected
from project import PASS, STRICT, Project

LIBRARY = """from gpu import *
def scale():
    start()
    kernel("scale", 0, 0.05)
    if "EXTRA_SYNC" in os.environ:
        sync()
"""
TEST = """import os, sys
sys.path.insert(0, os.path.dirname(sys.argv[0]) + "/../library")
from ops import scale
print(sys.argv[1], file=open(sys.argv[0] + ".log", "a"))
scale()
"""
BODY = "enable_testing()\n" + "".join(
    f'add_test(NAME {name} COMMAND "{sys.executable}" -SB "${{PROJECT_SOURCE_DIR}}/test/check.py" {name})\n' for name in ("one", "two", "three")
) + """set_tests_properties(one two PROPERTIES LABELS gpu)
benchgate_add_tests(unit BASELINES baselines LABEL gpu REGEX "^t|one" SOURCE library)
scripted(suite)"""


class Tests(Project, Injected):
    def test_they_run_once_and_share_a_report_with_the_benchmarks(self):
        self.executable("library/ops.py", LIBRARY)
        self.executable("test/check.py", TEST)
        self.configure(body=BODY)
        self.cases({"a": {"ns": 1000, "kernels": {"scale": 900}}})
        self.record(env={"BENCHGATE_UPDATE_ARGS": ""})
        log = self.dir / "test/check.py.log"
        log.write_text("")
        self.assertRegex(self.ctest(env=STRICT), r"(?s)unit/\(all\) \.+ +Passed.*passed: 3 pass")
        self.assertEqual(sorted(log.read_text().split()), ["one", "two"])
        self.assertRegex(self.ctest(env={"EXTRA_SYNC": 1}, status=8), r"(?s)unit/\(all\) \.+\*\*\*Failed.*ops.py:6")
        self.assertEqual(self.reported(), {"one": "failure", "two": "failure", "a": PASS})
