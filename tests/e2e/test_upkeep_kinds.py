"""Accepting and upkeep for existing tests and for compiled kernels."""
import re
import unittest

import test_pytest_gate
from machine_code import BUILT, can_read
from support import JUDGE
from upkeep import Upkeep

MANY = """
import pytest
from library import ops

@pytest.mark.parametrize("n", range({}))
def test_add(n):
    ops.add()
"""


class Tests(test_pytest_gate.Project, Upkeep):
    def gate(self, **options):
        return self.pytest(f"--benchgate-results={self.results}", **options)

    def test_one_cause_in_many_tests_is_accepted_in_one_step(self):
        self.write("tests/test_ops.py", MANY.format(50))
        self.pytest("--benchgate-update")
        self.assertLessEqual(self.baseline().read_text().count("\n"), 2 * 50)
        self.commit()
        (command,) = set(re.findall("benchgate update .*", self.gate(env={"SYNC": 1}, status=1)))
        self.assertLess(self.call("sh", "-c", command, env={"PATH": f"{JUDGE.parent}:{self.env['PATH']}"}).count("\n"), 30)
        self.gate(env={"SYNC": 1})
        self.assertRegex(self.judge("report", self.results, "--since", "HEAD"), "calls:sync .* in 50 cases")

    def test_routine_upkeep_takes_new_and_moved_tests(self):
        self.write("tests/test_ops.py", MANY.format(2))
        self.pytest("--benchgate-update")
        reviewed = self.baseline().read_text()
        self.write("src/library/ops.py", "\n\n" + test_pytest_gate.LIBRARY)
        self.pytest("--benchgate-update")
        self.assertEqual(self.baseline().read_text(), reviewed)
        self.edit_baseline('test_add[1]"', 'test_add[1]" tolerance="30"')
        (self.dir / "tests/test_ops.py").unlink()
        self.write("tests/test_moved.py", MANY.format(3))
        self.gate(env={"BENCHGATE_GATHER": 1})
        self.take("--routine", "--prune")
        self.assertEqual(re.findall(r'name="tests/(.*?)"( tolerance)?', self.baseline().read_text()),
                         [(f"test_moved.py::test_add[{n}]", " tolerance" * (n == 1)) for n in range(3)])
        self.assertIn("in 3 tests", self.gate(env={"SYNC": 1}, status=1))


@unittest.skipUnless(can_read(), "needs nvcc, cuobjdump and nvdisasm")
class Kernels(Upkeep):
    def test_upkeep_leaves_what_got_worse_and_one_step_accepts_it(self):
        options = ("--kind", "binary", "--name", "kernels")
        self.update(BUILT / "before.o", *options)
        self.commit()
        failures = re.search(r"\d+ slower", self.gather(BUILT / "after.o", *options, status=1))[0]
        self.assertIn("2 new kernels", self.take("--routine", "--prune"))
        self.assertIn(failures, self.gather(BUILT / "after.o", *options, status=1))
        self.take()
        self.assertNotRegex(self.gather(BUILT / "after.o", *options, "--strict"), "removed|no baseline")
        self.assertIn("double-precision", self.judge("report", self.results, "--since", "HEAD"))
