"""Gating pytest tests on the host, with the real harness: collecting, verdicts, forks and plain pytest."""
import re
import subprocess
import sys
from importlib.util import find_spec

from pytest_support import PytestSandbox
from support import BUILD, SOURCE

ONE_TEST = """
    def test_sum(benchgate):
        benchgate(lambda: sum(range(100)), check=lambda out: out == 4950, method="wall")
"""

VERDICTS = """
    import asyncio, itertools, multiprocessing, os, sys, types, unittest, pytest

    def wall(benchgate, call=lambda: [1, 2, 3], check=lambda out: None, **options):
        return benchgate(call, check=check, method="wall", **options)

    def test_returns_the_result(benchgate):
        assert wall(benchgate) == [1, 2, 3]

    def test_sorts_in_place(benchgate):
        data, raw = [3, 1, 2], bytearray(b"a")
        def sort():
            assert (data, raw) == ([3, 1, 2], b"a")
            data.sort()
            raw.extend(b"b")
        wall(benchgate, sort, lambda _: data == [1, 2, 3], in_place=[data, raw])
        assert (data, raw) == ([1, 2, 3], b"ab")

    def test_assertion(benchgate):
        def check(out):
            assert out == [1, 2, 4]
        wall(benchgate, check=check)

    def test_false(benchgate): wall(benchgate, check=lambda out: False)
    def test_one_false(benchgate): wall(benchgate, check=lambda out: (out[0] == 1, out[1] == 1))
    def test_two_assertions(benchgate): wall(benchgate, check=lambda out: (None, None))
    def test_check_not_run(benchgate): wall(benchgate, check=lambda out: (n == 0 for n in out))
    def test_ends_session(benchgate): pytest.exit("enough", 0)
    def test_closes_output(benchgate): wall(benchgate), sys.stdout.close()
    def test_check_raises(benchgate): wall(benchgate, check=lambda out: out[7])
    def test_right_only_once(benchgate): wall(benchgate, itertools.count().__next__, lambda out: out == 0)
    def test_fails_afterwards(benchgate): assert wall(benchgate) == "100%s <b>"
    def test_no_check(benchgate): wall(benchgate, check=None)
    def test_no_callable(benchgate): wall(benchgate, 5)
    def test_bad_method(benchgate): benchgate(list, check=bool, method="fast")
    def test_bad_bytes(benchgate): wall(benchgate, bytes=-1)
    def test_bad_in_place(benchgate): wall(benchgate, in_place=[1, 2])
    def test_generator(benchgate): wall(benchgate, lambda: (n for n in [1]))
    def test_iterator_inside(benchgate): wall(benchgate, lambda: {"rows": [map(abs, [1])]})
    def test_coroutine(benchgate): wall(benchgate, lambda: asyncio.sleep(0))
    def test_check_maps(benchgate): wall(benchgate, check=lambda out: map(bool, out))
    def test_asks_late(request): wall(request.getfixturevalue("benchgate"), check=lambda out: False)

    def test_nested_in_place(benchgate):
        rows = [{"seen": set(), "object": types.SimpleNamespace(calls=0)}]
        def call():
            assert not rows[0]["seen"] and not rows[0]["object"].calls and len(rows[0]) == 2
            rows[0]["seen"].add(1)
            rows[0]["object"].calls = rows[0]["new"] = 1
        wall(benchgate, call, in_place=[rows])

    def test_half_written(benchgate):
        out = bytearray(b"ab")
        wall(benchgate, lambda: out.__setitem__(0, 97) or out, lambda got: got == b"ab")

    def test_nested_iterator(benchgate): wall(benchgate, in_place=[[iter([1])]])

    def test_spawns(benchgate):
        with multiprocessing.get_context("spawn").Pool(1) as pool:
            wall(benchgate, lambda: pool.apply(abs, [-3]), lambda out: out == 3)

    class TestParts(unittest.TestCase):
        @pytest.fixture(autouse=True)
        def gate(self, benchgate): self.benchgate = benchgate

        def test_skipped_subtest(self):
            wall(self.benchgate)
            if hasattr(pytest, "Subtests"):
                with self.subTest(): self.skipTest("one part")

    def test_twice(benchgate): wall(benchgate), wall(benchgate)
    def test_never(benchgate): pass
    def test_crash(benchgate): wall(benchgate, os.abort)
    def test_needs_a_device(benchgate): benchgate(list, check=lambda out: None)

    def test_raises_while_timed(benchgate):
        calls = itertools.count()
        wall(benchgate, lambda: 1 / (5 - next(calls)))

    def test_swallows_the_failure(benchgate):
        with pytest.raises(AssertionError):
            wall(benchgate, check=lambda out: False)

    @pytest.fixture
    def broken():
        yield
        raise OSError("left a mess")

    def test_teardown(benchgate, broken): wall(benchgate)

    @pytest.mark.skipif(True, reason="not today")
    def test_marked(benchgate): pass

    def test_skips(benchgate): pytest.skip("too big")

    @pytest.mark.xfail(reason="known")
    def test_expected(benchgate): wall(benchgate, check=lambda out: False)
"""


class Collecting(PytestSandbox):
    def test_cases_are_node_ids_wherever_the_command_starts(self):
        self.write("perf/conftest.py", "import pytest\n@pytest.fixture\ndef gate(benchgate): return benchgate\n")
        self.write("perf/deep/test_b.py", "class TestB:\n    def test_b(self, gate): pass\n    def test_plain(self): pass\n")
        self.write("perf/test_a.py", "import pytest\n@pytest.mark.parametrize('n', [1, 'a b;'])\ndef test_a(benchgate, n): pass\n")
        names = ["deep/test_b.py::TestB::test_b", "test_a.py::test_a[1]", "test_a.py::test_a[a b;]"]
        self.assertCountEqual(self.gate("list", "perf/").splitlines(), names)
        self.assertEqual(self.gate("list", self.dir / "perf/test_a.py", "--arg=-k", "--arg=1", cwd="/").splitlines(), names[1:2])
        self.write("pytest.ini", "[pytest]\naddopts = -vv -x\n")
        self.assertCountEqual(self.gate("list", ".", cwd=self.dir / "perf").splitlines(), [f"perf/{name}" for name in names])

    def test_conftests_above_the_tests_count_without_a_configuration_file(self):
        self.write("conftest.py", "import pytest\n@pytest.fixture\ndef a(): return 1\n")
        self.write("tests/conftest.py", "import pytest\n@pytest.fixture\ndef b(): return 2\n")
        self.write("tests/perf/test_a.py", "def test_a(benchgate, a, b): benchgate(lambda: a + b, lambda out: out == 3, method='wall')")
        for tests in ("tests/perf", "tests/perf/test_a.py"):
            self.assertRegex(self.gate("run", tests), r"^pass +test_a\.py::test_a ")

    def test_paths_in_arguments_start_at_the_current_folder(self):
        self.write("tests/perf/test_a.py", ONE_TEST + "    def bench_sum(benchgate): pass\n")
        self.write("tests/perf.ini", "[pytest]\npython_functions = bench_*\n")
        self.assertEqual(self.gate("list", "tests/perf", "--arg=-c", "--arg=tests/perf.ini"), "perf/test_a.py::bench_sum\n")
        self.assertEqual(self.gate("list", "tests/perf", "--arg=--rootdir=.", "--arg=--confcutdir=tests"),
                         "tests/perf/test_a.py::test_sum\n")

    def test_a_path_in_addopts_is_found_and_adds_no_case(self):
        self.write("pytest.ini", "[pytest]\naddopts = --doctest-modules src\n")
        self.write("src/test_other.py", ONE_TEST)
        self.write("perf/test_a.py", ONE_TEST)
        self.assertEqual(self.gate("list", "perf"), "perf/test_a.py::test_sum\n")

    def test_a_safe_path_keeps_pythonpath(self):
        self.write("src/mine.py", "")
        tests = self.write("perf/test_a.py", "\n    import mine" + ONE_TEST)
        self.gate("list", tests, env={"PYTHONSAFEPATH": 1, "PYTHONPATH": self.dir / "src"})

    def test_long_ids_are_cut_and_stay_apart(self):
        tests = self.write("test_a.py", """
            import pytest
            @pytest.mark.parametrize("n", [1, 2], ids=lambda n: "é" * 2000 + str(n))
            def test_a(benchgate, n): benchgate(list, check=lambda out: None, method="wall")
        """)
        self.assertIn("passed: 2 pass", self.gate("run", tests))

    def test_what_cannot_be_collected_is_never_an_empty_suite(self):
        self.write("perf/test_good.py", ONE_TEST)
        self.write("perf/test_bad.py", "import absent_module\n")
        self.assertRegex(self.gate("check", "perf", status=2), r"(?s)test_bad\.py.*No module named 'absent_module'")
        self.assertEqual(self.outcomes()["(list of cases)"][0], "error")
        self.assertIn("No test uses", self.gate("list", self.write("test_none.py", "def test_plain(): pass\n"), status=2))
        self.assertIn("absent.py: No such file", self.gate("list", "absent.py", status=2))
        self.assertIn("BENCHGATE_PYTHON", self.gate("list", "perf", env={"BENCHGATE_PYTHON": self.dir / "none"}, status=2))

    def test_a_module_that_skips_itself_is_a_skipped_case(self):
        tests = self.write("test_skips.py", "\n    import pytest; pytest.importorskip('absent_module')" + ONE_TEST)
        self.assertRegex(self.gate("check", tests, status=77), r"(?s)unsupported: test_skips\.py .*absent_module")


class Verdicts(PytestSandbox):
    def test_each_way_for_a_test_to_end(self):
        self.gate("check", self.write("test_ends.py", VERDICTS), status=1)
        expected = {
            "returns_the_result": ("no-baseline", ""), "sorts_in_place": ("no-baseline", ""),
            "assertion": ("wrong", "At index 2 diff: 3 != 4"), "false": ("wrong", "the check returned False"),
            "one_false": ("wrong", "returned (True, False)"), "two_assertions": ("no-baseline", ""),
            "check_not_run": ("wrong", "returned a generator"), "ends_session": ("error", "session with Exit: enough"),
            "closes_output": ("no-baseline", ""),
            "check_raises": ("wrong", "IndexError"), "right_only_once": ("wrong", "in_place"),
            "fails_afterwards": ("wrong", "100%s <b>"), "swallows_the_failure": ("wrong", "the test caught"),
            "no_check": ("error", "needs a check"), "no_callable": ("error", "takes a callable"),
            "bad_method": ("error", "graph, stream, cold, phase, wall"), "bad_bytes": ("error", "bytes=-1"),
            "bad_in_place": ("error", "given a int"), "twice": ("error", "once"), "never": ("error", "timed nothing"),
            "generator": ("error", "returned a generator"), "iterator_inside": ("error", "returned a map"),
            "coroutine": ("error", "returned a coroutine"), "check_maps": ("wrong", "returned a map"),
            "asks_late": ("wrong", "returned False"), "nested_in_place": ("no-baseline", ""), "half_written": ("wrong", ""),
            "nested_iterator": ("error", "given a list_iterator"), "spawns": ("no-baseline", ""), "skipped_subtest": ("no-baseline", ""),
            "crash": ("error", "signal"), "raises_while_timed": ("error", "ZeroDivisionError"), "teardown": ("error", "left a mess"),
            "needs_a_device": ("no-device", "CUDA"), "marked": ("unsupported", "not today"),
            "skips": ("unsupported", "too big"), "expected": ("unsupported", "expected to fail: known")}
        outcomes = self.outcomes()
        self.assertEqual(len(outcomes), len(expected))
        for name, (verdict, words) in expected.items():
            with self.subTest(name):
                self.assertEqual(outcomes[f"test_{name}"][0], verdict)
                self.assertIn(words, outcomes[f"test_{name}"][1])

    def test_a_recorded_case_cannot_be_skipped_unnoticed(self):
        tests = self.write("test_one.py", ONE_TEST)
        self.gate("update", tests)
        self.with_cards()
        self.write("test_one.py", "import pytest\ndef test_sum(benchgate): pytest.skip('slow')\n")
        self.assertIn("baseline has the case", self.gate("check", tests, "--strict", status=1))


class Plain(PytestSandbox):
    def test_plain_pytest_calls_once_and_checks(self):
        tests = self.write("test_plain.py", """
            def test_once(benchgate):
                calls = []
                assert benchgate(lambda: calls.append(1) or 7, check=lambda out: out == 7) == 7
                assert calls == [1]
            def test_wrong(benchgate): benchgate(list, check=lambda out: False)
            def test_unchecked(benchgate): benchgate(list)
        """)
        output = self.call(sys.executable, "-B", "-m", "pytest", "-p", "benchgate.plugin", "-W", "error", tests,
                           env={"PYTHONPATH": SOURCE / "src/python"}, status=1)
        self.assertIn("2 failed, 1 passed", output)
        self.assertNotIn("test_once", output)

    def test_the_plugin_can_be_named_in_both_ways_beside_the_wheels_entry_point(self):
        entry = re.search(r"pytest11\]\n(.*)", (SOURCE / "pyproject.toml").read_text())[1].replace('"', "")
        self.write("site/benchgate-1.dist-info/METADATA", "Name: benchgate\nVersion: 1\n")
        self.write("site/benchgate-1.dist-info/entry_points.txt", f"[pytest11]\n{entry}\n")
        tests = self.write("test_one.py", "\n    pytest_plugins = ['benchgate.plugin']" + ONE_TEST)
        env = {"PYTHONPATH": f"{SOURCE / 'src/python'}:{self.dir / 'site'}", "PYTHONDONTWRITEBYTECODE": 1}
        self.assertIn("1 passed", self.call(sys.executable, "-m", "pytest", "-p", "benchgate", tests, env=env))
        self.assertRegex(self.gate("run", tests, "--arg=-p", "--arg=benchgate", env=env), "^pass ")

    def test_plain_pytest_warns_of_a_test_that_the_gate_cannot_find(self):
        tests = self.write("test_late.py", "NAME = 'benchgate'\ndef test_late(request): request.getfixturevalue(NAME)(dir, bool)")
        output = self.call(sys.executable, "-B", "-m", "pytest", "-p", "benchgate", tests, env={"PYTHONPATH": SOURCE / "src/python"})
        self.assertRegex(output, "(?s)the gate does not run this test.*1 passed")

    def test_the_manuals_examples_are_python_and_those_for_the_host_pass(self):
        blocks = re.findall(r"```python\n(.*?)```", (SOURCE / "docs/python.md").read_text(), re.DOTALL)
        on_host = [block for block in blocks if "cuda" not in block]
        self.assertTrue(on_host)
        for block in blocks:
            compile(block, "python.md", "exec")
        output = self.gate("run", self.write("test_manual.py", "\n".join(on_host)))
        self.assertEqual(len(re.findall(r"^pass ", output, re.MULTILINE)), len(on_host))


class Package(PytestSandbox):
    def test_the_library_exports_only_what_the_public_headers_declare(self):
        listing = subprocess.run(["nm", "-D", "--defined-only", "--format=posix", BUILD / "libexec/benchgate/libbenchgate-harness.so"],
                                 capture_output=True, text=True, check=True).stdout
        exported = {line.split()[0] for line in listing.splitlines()}
        declared = set(re.findall(r"\bbg_\w+", "".join(path.read_text() for path in (SOURCE / "src/include/benchgate").glob("*.h"))))
        self.assertLessEqual({"bg_measure", "bg_next", "bg_write_run"}, exported)
        self.assertEqual(exported - declared, set())

    def test_the_wheel_has_the_programs_version(self):
        version = re.search(r'^version = "(.*)"', (SOURCE / "pyproject.toml").read_text(), re.MULTILINE)[1]
        self.assertIn(version, self.judge("--version").split())

    def test_workers_and_coverage_in_addopts_are_turned_off(self):
        if not find_spec("xdist") or not find_spec("pytest_cov"):
            self.skipTest("pytest-xdist or pytest-cov is not installed")
        self.write("pytest.ini", "[pytest]\naddopts = -n 2 --cov=. --junitxml=usual.xml\n")
        self.env["COVERAGE_PROCESS_START"] = self.write("coverage.ini", "[run]\ncore = ctrace\n")
        tests = self.write("test_one.py", "import sys\ndef test_a(benchgate): benchgate(sys.gettrace, lambda out: not out, method='wall')")
        self.assertIn("pass", self.gate("run", tests, env={"PYTEST_DISABLE_PLUGIN_AUTOLOAD": None}))
        self.assertFalse((self.dir / "usual.xml").exists())

    def test_a_test_that_is_marked_to_fork_is_timed(self):
        if not find_spec("pytest_forked"):
            self.skipTest("pytest-forked is not installed")
        tests = self.write("test_one.py", "\n    import pytest\n    @pytest.mark.forked" + ONE_TEST)
        self.assertRegex(self.gate("run", tests, env={"PYTEST_DISABLE_PLUGIN_AUTOLOAD": None}), "^pass ")

    def test_a_random_order_in_addopts_is_turned_off(self):
        if not find_spec("pytest_randomly"):
            self.skipTest("pytest-randomly is not installed")
        self.write("pytest.ini", "[pytest]\naddopts = --randomly-seed=1\n")
        tests = self.write("test_many.py", "import pytest\n@pytest.mark.parametrize('n', range(9))\ndef test_a(benchgate, n): pass")
        self.assertEqual(self.gate("list", tests, env={"PYTEST_DISABLE_PLUGIN_AUTOLOAD": None}).split(),
                         [f"test_many.py::test_a[{n}]" for n in range(9)])
