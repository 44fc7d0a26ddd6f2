"""The pytest plugin on a card, with the real PyTorch."""
import re
import shutil
import unittest
from importlib.util import find_spec

from pytest_support import PytestSandbox
from support import BUILD, SOURCE, OnGpu


@unittest.skipUnless(find_spec("torch") and find_spec("cupy"), "PyTorch or CuPy is not installed")
class WithPyTorch(OnGpu, PytestSandbox):
    def test_each_habit_gets_the_verdict_that_its_name_says(self):
        habits = shutil.copytree(SOURCE / "tests/fixtures/pytest_gpu", self.dir / "habits")
        self.gate("check", habits, status=1)
        verdicts = {name: verdict.replace("no-baseline", "pass") for name, (verdict, _) in self.outcomes().items()}
        self.assertEqual(verdicts, {name: name.split("_")[1] for name in verdicts})
        self.assertEqual(set(verdicts.values()), {"pass", "wrong", "error"})

    def test_a_projects_own_tests_fail_at_each_worse_line(self):
        project = shutil.copytree(SOURCE / "tests/fixtures/pytest_gpu", self.dir / "project")
        self.env["PYTHONPATH"] = BUILD / "libexec/benchgate/python"
        pytest = (self.env["BENCHGATE_PYTHON"], "-m", "pytest", "-p", "benchgate", "--benchgate=baselines", "--benchgate-results=results",
                  "--benchgate-source=project/project_library.py", "project/project_tests.py")
        self.call(*pytest, "--benchgate-update")
        self.assertRegex(self.call(*pytest), "(?s)5 pass.*7 passed")
        output = self.call(*pytest, env={"WORSE": 1}, status=1)
        for number, line in enumerate((project / "project_library.py").read_text().splitlines(), 1):
            if line.endswith("# worse"):
                self.assertIn(f"project_library.py:{number} ", output)

    def test_the_manuals_examples_pass(self):
        blocks = re.findall(r"```python\n(.*?)```", (SOURCE / "docs/python.md").read_text(), re.DOTALL)
        self.assertRegex(self.gate("run", self.write("test_manual.py", "\n".join(blocks))), r"passed: \d+ pass\n")
