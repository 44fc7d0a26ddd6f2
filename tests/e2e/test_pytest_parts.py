"""Which baseline a part of a pytest suite finds, what counts as removed, and what a case knows it ran."""
from pytest_support import PytestSandbox
from support import BUILD


def tests(*names):
    return "import fake_device, os, pytest\n" + "".join(
        f"def test_{name}(benchgate): benchgate(lambda: fake_device.host_works(int(os.environ.get('NS', 50_000))), "
        "check=lambda out: None, method='wall')\n" for name in names)


class Parts(PytestSandbox):
    def setUp(self):
        super().setUp()
        self.use_stand_ins()
        self.write("perf/test_a.py", tests("a", "other"))
        self.write("perf/deep/test_b.py", tests("b"))

    def judged(self, *argv, **options):
        self.results = self.dir / f"results-{len(list(self.dir.iterdir()))}"
        self.gate("check", *argv, "--strict", **options)
        return {name: verdict for name, (verdict, _) in self.outcomes().items()}

    def recorded(self):
        return "".join(path.read_text() for path in self.baselines.rglob("*.xml"))

    def test_any_part_finds_the_folders_baseline(self):
        self.gate("update", "perf")
        self.env["NS"] = "500000"
        for parts, names in ((["perf/deep"], "b"), (["perf/test_a.py::test_a"], "a"),
                             (["perf/deep/test_b.py", "perf/test_a.py"], "a b other")):
            self.assertEqual(self.judged(*parts, status=1), {f"test_{name}": "slower" for name in names.split()})
        self.gate("update", "test_b.py", "--prune", cwd=self.dir / "perf/deep")
        self.assertEqual(self.judged("perf", status=1), {"test_a": "slower", "test_other": "slower", "test_b": "pass"})

    def test_pytests_own_run_finds_each_baseline(self):
        self.gate("update", "perf/deep")
        self.gate("update", "perf/test_a.py")
        self.write("more/test_c.py", tests("c"))
        self.env.update(PYTHONPATH=f"{BUILD}/libexec/benchgate/python:{self.env['PYTHONPATH']}", CI="true")
        pytest = (self.env["BENCHGATE_PYTHON"], "-m", "pytest", "-p", "benchgate", "--benchgate=baselines")
        self.call(*pytest, "more", "--benchgate-update")
        self.assertIn("passed: 3 pass", self.call(*pytest, "perf/deep", "perf/test_a.py::test_a", "more"))

    def test_what_the_user_leaves_out_is_not_removed(self):
        self.gate("update", "perf")
        choice = ("--arg=-k", "--arg=not other", "--arg=--ignore=perf/deep")
        self.assertEqual(self.judged("perf", *choice), {"test_a": "pass"})
        self.write("perf/test_a.py", tests("new", "other"))
        self.gate("update", "perf", *choice, "--prune")
        self.assertEqual(self.judged("perf"), {"test_new": "pass", "test_other": "pass", "test_b": "pass"})

    def test_a_module_that_skips_itself_is_owed_and_never_pruned(self):
        self.gate("update", "perf")
        self.write("perf/deep/test_b.py", tests("b") + "pytest.importorskip('absent_module')")
        self.assertEqual(self.judged("perf", status=1)["test_b"], "unsupported")
        self.gate("update", "perf", "--prune", status=None)
        self.assertIn("test_b.py::test_b", self.recorded())

    def test_two_folders_of_one_name_keep_each_others_cases(self):
        for marks_root in (False, True):
            self.baselines = self.dir / f"baselines-{marks_root}"
            if marks_root:
                self.write("pytest.ini", "[pytest]\n")
            for name in "xy":
                self.gate("update", self.write(f"{name}/perf/test_{name}.py", tests(name)).parent, "--prune")
            self.assertEqual(self.judged("x/perf"), {"test_x": "pass"})

    def test_a_case_is_compared_only_with_the_same_parameter_values(self):
        def shapes(*sizes):
            return self.write("test_shapes.py", tests() + f"""
class Shape:
    def __init__(self, size): self.size, self.made = size, [object(), lambda: 1, {{"b", "a", "c"}}, __file__]
@pytest.mark.parametrize("shape", map(Shape, {sizes}))
def test_op(benchgate, shape): benchgate(lambda: fake_device.host_works(50_000), check=lambda out: None, method="wall")
""")
        self.gate("update", shapes(4, 16))
        self.assertEqual(self.judged(shapes(1, 16), status=1), {"test_op[shape0]": "no-baseline", "test_op[shape1]": "pass"})

    def test_compare_refuses_a_package_without_an_init_from_any_other_place(self):
        for tree in ("old", "new", "third"):
            self.write(f"{tree}/src/package/ops.py", "")
            self.write(f"{tree}/tests/test_a.py", "from package import ops\n" + tests("a"))
        for tree in ("new", "third"):
            env = {"PYTHONPATH": f"{self.env['PYTHONPATH']}:{self.dir / tree / 'src'}"}
            self.assertIn("compared with itself", self.gate("compare", "old/tests", "new/tests", env=env, status=2))
