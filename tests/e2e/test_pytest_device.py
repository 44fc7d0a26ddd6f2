"""Gating pytest tests on the stand-in card, whose clock makes every figure exact."""
from pytest_support import PytestSandbox
from support import JUDGE

PRELUDE = """
    import os, fake_device, pytest, torch

    def double(x, ns=100_000, framework=torch, share=1):
        out = framework.empty(x.shape[0])
        to, source = out.values, x.values
        def body():
            for i in range(int(share * len(to))):
                to[i] = 2 * source[i]
        framework.launch("double_kernel", ns, body)
        return out

    def is_doubled(out):
        return out.tolist() == [2, 4, 6, 8]

    @pytest.fixture
    def x():
        return torch.tensor([1, 2, 3, 4])
"""

LOGGED = """
    def log(word):
        with open("log", "a") as file:
            print(word, os.getpid(), file=file)

    log("import")

    @pytest.fixture(scope="session")
    def shared():
        log("set-up")
        yield
        log("tear-down")

    @pytest.mark.skipif(not torch.cuda.is_available(), reason="no GPU")
    @pytest.mark.parametrize("n", [1, 2])
    def test_logged(benchgate, shared, x, n):
        log("test")
        benchgate(lambda: double(x), check=is_doubled)
"""


class OnStandIns(PytestSandbox):
    def setUp(self):
        super().setUp()
        self.use_stand_ins()
        self.with_cards()

    def module(self, text, name="test_gpu.py"):
        return self.write(name, PRELUDE + text)

    def methods(self):
        return {case.split("::")[-1]: metric["method"] for case, result in self.verdicts().items()
                for metric in result.get("metrics", []) if metric["name"] == "time"}

    def processes(self):
        """Maps each word that was logged to the processes that logged it, and clears the log."""
        found = {}
        for word, process in map(str.split, (self.dir / "log").read_text().splitlines()):
            found.setdefault(word, []).append(process)
        (self.dir / "log").unlink()
        return found


class Measuring(OnStandIns):
    def test_a_slower_kernel_and_more_memory_fail_and_are_named(self):
        tests = self.module("""
    def test_kernel(benchgate, x):
        benchgate(lambda: double(x, int(os.environ.get("NS", 100_000))), check=is_doubled, bytes=32)

    def test_memory(benchgate, x):
        benchgate(lambda: (torch.empty(int(os.environ.get("SPARE", 100))), double(x))[1], check=is_doubled)

    def test_host(benchgate):
        benchgate(lambda: fake_device.host_works(int(os.environ.get("HOST", 50_000))), check=lambda out: None, method="wall")
""")
        self.gate("update", tests)
        self.assertEqual({path.name for path in self.baselines.glob("*/*.xml")}, {"test_gpu.py.xml"})
        self.assertIn("0.1+fake", "".join(path.read_text() for path in self.cards()))
        self.assertIn("passed: 3 pass", self.gate("check", tests))
        output = self.gate("check", tests, env={"NS": 120_000, "SPARE": 200, "HOST": 500_000}, status=1)
        self.assertEqual({verdict for verdict, _ in self.outcomes().values()}, {"slower"})
        self.assertIn("double_kernel", output)
        self.assertIn("peak-memory", output)

    def test_methods_streams_and_frameworks(self):
        self.gate("update", self.module("""
    import cupy

    @pytest.mark.parametrize("method", ["graph", "stream", "cold", "phase", "wall"])
    def test_method(benchgate, x, method):
        before = torch.cuda.current_stream()
        benchgate(lambda: double(x), check=is_doubled, method=method)
        assert torch.cuda.current_stream() is before

    @pytest.mark.parametrize("method", ["graph", "wall"])
    def test_in_place(benchgate, x, method):
        benchgate(lambda: x.copy_(double(x, 99_000)), check=is_doubled, in_place=x, method=method)
        assert is_doubled(x)

    def test_own_stream(benchgate, x):
        mine = torch.cuda.Stream()
        with torch.cuda.stream(mine):
            benchgate(lambda: (double(x), torch.cuda.current_stream()), check=lambda out: is_doubled(out[0]) and out[1] is mine)

    def test_compiles_first(benchgate, x):
        compiled = []
        def call():
            if not compiled:
                compiled.append(torch.empty(1000).tolist())
            return double(x)
        benchgate(call, check=is_doubled)

    def test_cupy(benchgate):
        a = cupy.empty(4)
        a.values[:] = [1, 2, 3, 4]
        benchgate(lambda: double(a, framework=cupy), check=is_doubled)

    def test_spans(benchgate, x):
        def call():
            double(x)
            benchgate.phase("second")
            out = double(x)
            benchgate.phase(None)
            torch.launch("untimed", 50_000, list)
            return out
        benchgate(call, check=is_doubled, method="phase")
"""))
        cases = self.recordings()
        self.assertEqual(len(cases), 11)
        for number, case in enumerate(cases):
            with self.subTest(number):
                values = {metric.get("name"): float(metric.text.split()[0]) for metric in case.iter("metric")}
                self.assertAlmostEqual(values.get("time") or values["total"], 100_000, delta=7000)
                self.assertEqual(values["peak-memory"], 32)
                self.assertIn("double_kernel", [kernel.get("name") for kernel in case.iter("kernel")])

    def test_mistakes_name_their_fix(self):
        self.gate("check", self.module("""
    @pytest.mark.parametrize("method", ["graph", "stream"])
    def test_waits(benchgate, x, method):
        benchgate(lambda: double(x).tolist(), check=bool, method=method)

    @pytest.mark.parametrize("method", ["graph", "wall", "phase"])
    def test_stale_answer(benchgate, x, method):
        double(x)
        benchgate(lambda: double(x, share=0.5), check=is_doubled, method=method)

    def test_cached_answer(benchgate, x):
        out = double(x)
        benchgate(lambda: (double(x), out)[1], check=is_doubled)

    def test_undeclared_in_place(benchgate, x):
        benchgate(lambda: x.copy_(double(x)), check=is_doubled)

    def test_launches_nothing(benchgate):
        benchgate(list, check=lambda out: None)

    @pytest.mark.parametrize("returns", [True, False])
    def test_other_stream(benchgate, x, returns):
        side = torch.cuda.Stream()
        def call():
            with torch.cuda.stream(side):
                out = double(x)
            return out if returns else None
        benchgate(call, check=lambda out: None, method="stream")
"""), status=1)
        expected = {"waits[graph]": ("error", 'method="stream"'), "waits[stream]": ("error", 'method="wall"'),
                    "stale_answer[graph]": ("wrong", ""), "stale_answer[wall]": ("wrong", ""), "stale_answer[phase]": ("wrong", ""),
                    "cached_answer": ("wrong", ""), "undeclared_in_place": ("wrong", "in_place"),
                    "launches_nothing": ("error", 'method="wall"'), "other_stream[True]": ("error", "another stream"),
                    "other_stream[False]": ("error", "another stream")}
        outcomes = self.outcomes()
        for name, (verdict, words) in expected.items():
            with self.subTest(name):
                self.assertEqual(outcomes[f"test_{name}"][0], verdict)
                self.assertIn(words, outcomes[f"test_{name}"][1])
                self.assertNotRegex(outcomes[f"test_{name}"][1], r"\b(bg|BG)_")

    def test_work_gets_a_method_that_suits_it_and_the_baseline_keeps_that(self):
        tests = self.module("""
    def test_plain(benchgate, x):
        benchgate(lambda: double(x).tolist() if "WAIT" in os.environ else double(x), check=lambda out: None)

    def test_waits(benchgate, x):
        benchgate(lambda: double(x) if "WAIT" in os.environ else double(x).tolist(), check=lambda out: None)

    def test_backward(benchgate, x):
        forward_stream = torch.cuda.current_stream()
        def backward():
            with torch.cuda.stream(forward_stream):
                return double(x)
        benchgate(lambda: torch.autograd.grad(backward), check=is_doubled)
""")
        self.gate("update", tests)
        self.gate("check", tests)
        self.assertEqual(self.methods(), {"test_plain": "graph", "test_waits": "wall", "test_backward": "graph"})
        self.gate("check", tests, env={"WAIT": 1}, status=1)
        self.assertEqual(self.methods()["test_waits"], "wall")
        self.assertIn('recorded with method="graph"', self.outcomes()["test_plain"][1])

    def test_a_marker_sets_the_tolerance_or_a_quarantine(self):
        tests = self.module("""
    @pytest.mark.parametrize("n", [pytest.param(1, marks=pytest.mark.benchgate(tolerance=30)),
                                   pytest.param(2, marks=pytest.mark.benchgate(quarantine="noisy"))])
    def test_marked(benchgate, x, n):
        benchgate(lambda: double(x, int(os.environ.get("NS", 100_000))), check=is_doubled)
""")
        self.gate("update", tests)
        self.assertIn("noisy", self.gate("check", tests, env={"NS": 120_000}))
        self.assertEqual(self.outcomes()["test_marked[1]"][0], "pass")
        self.gate("check", tests, env={"NS": 140_000}, status=1)
        self.module("    @pytest.mark.benchgate(tolerence=5)\n    def test_a(benchgate): pass")
        self.assertIn("tolerence", self.gate("check", tests, status=2))

    def test_a_peak_that_jax_hides_is_not_given_as_zero(self):
        self.write("jax.py", "import types\nclass Array: pass\ntree_util = types.SimpleNamespace(tree_leaves=lambda part: [part])\n"
                             "def block_until_ready(result): return result\n")
        output = self.gate("run", self.module("""
    import jax
    def test_a(benchgate, x): benchgate(lambda: (double(x), jax.Array())[1], check=bool)
"""))
        self.assertRegex(output, "^pass .*busy")
        self.assertNotIn("peak-memory", output)

    def test_an_allocator_without_statistics_stops_nothing(self):
        self.assertRegex(self.gate("run", self.module("""
    def refuse(): raise RuntimeError("does not yet support getDeviceStats")
    torch.cuda.memory_allocated = torch.cuda.max_memory_allocated = torch.cuda.reset_peak_memory_stats = refuse

    def test_a(benchgate, x): benchgate(lambda: double(x), check=is_doubled)
""")), "^pass ")

    def test_a_shared_process_reads_as_a_fresh_one(self):
        tests = self.module("""
    leaked = []

    @pytest.fixture(scope="module")
    def table():
        return torch.empty(5000)

    @pytest.mark.parametrize("n", [1, 2])
    def test_leaks(benchgate, x, table, n):
        benchgate(lambda: double(x), check=is_doubled)
        leaked.append(torch.empty(1000))

    def test_wall_on_the_device(benchgate, x):
        benchgate(lambda: double(x), check=is_doubled, method="wall")

    def test_wall_on_the_host(benchgate):
        benchgate(lambda: fake_device.host_works(5000), check=lambda out: None, method="wall")
""")
        self.gate("update", tests)
        self.assertEqual(self.gate("check", tests).count(" +0.0% "), 4)
        self.assertEqual([result["processes"] for case, result in self.verdicts().items() if "leaks" in case], [1, 1])
        self.assertNotIn("on_the_host", (self.baselines / "fake-gpu/test_gpu.py.xml").read_text())

    def test_only_kernels_on_another_stream_cost_later_cases_a_new_process(self):
        tests = self.module("""
    @pytest.mark.parametrize("n", range(12))
    def test_short(benchgate, x, n):
        with torch.cuda.stream(torch.cuda.Stream() if "ASIDE" in os.environ else torch.cuda.current_stream()):
            for _ in range(int(os.environ.get("INPUTS", 1))):
                double(x)
        print("test", os.getpid(), file=open("log", "a"))
        benchgate(lambda: double(x, 1000), check=is_doubled)
""")
        self.env["FAKE_CUDA_SLOWS"] = "1"
        self.gate("update", tests)
        self.assertEqual(len(set(self.processes()["test"])), 2 + 3)  # the first alone, its siblings, and three rounds
        for env, processes in (({"INPUTS": 20}, [1]), ({"ASIDE": 1}, range(2, 7))):
            self.assertEqual(self.gate("check", tests, env=env).count(" +0.0% "), 12)
            self.assertEqual({result["processes"] for result in self.verdicts().values()}, {1})
            self.assertIn(len(set(self.processes()["test"])), processes)

    def test_a_check_measures_new_cases_in_shared_rounds_after_the_others(self):
        tests = self.module("""
    @pytest.mark.parametrize("n", range(7))
    def test_a(benchgate, x, n):
        print("test", os.getpid(), file=open("log", "a"))
        benchgate(lambda: double(x, 100_000 * (n + 1)), check=is_doubled)
""")
        self.gate("update", tests, "test_gpu.py::test_a[6]")
        self.processes()
        self.assertRegex(self.gate("check", tests), r"(?s)^pass .*\nround 1 of 8: 6 cases\n.*round 8 of 8: 6 cases.*\nno baseline ")
        self.assertEqual(len(set(self.processes()["test"])), 7 + 2 + 8)  # first looks, the survey, and the rounds
        self.judge("update", "--from", self.results, "--baselines", self.baselines)
        self.assertEqual([len(each.find("metric").text.split()) for each in self.recordings("test_gpu.py::test_a[0]")], [8])
        output = self.gate("check", tests)
        self.assertEqual(output.count(" +0.0% "), 7)
        self.assertNotIn("round", output)

    def test_a_case_that_others_change_is_recorded_as_it_runs_alone(self):
        sets = """
    @pytest.mark.parametrize("n", range(2))
    def test_sets_a_flag(benchgate, x, n):
        benchgate(lambda: double(x), check=is_doubled)
        os.environ["FLAG"] = "1"
"""
        follows = """
    @pytest.mark.parametrize("n", range(3))
    def test_follows_it(benchgate, x, n):
        benchgate(lambda: double(x) if n and "FLAG" in os.environ else (double(x), double(x))[1], check=is_doubled)
"""
        for name, text in (("test_before.py", sets + follows), ("test_after.py", follows + sets)):
            tests = self.module(text, name)
            self.gate("update", tests)
            self.assertEqual(self.gate("check", tests, "-R", "follows").count("200 us -> 200 us"), 3)
            self.assertNotIn('trace="varied"', "".join(path.read_text() for path in self.baselines.rglob("*.xml")))

    def test_compare_matches_the_tests_of_two_trees(self):
        for tree, ns in (("old", 100_000), ("new", 130_000)):
            self.module(f"\n    def test_a(benchgate, x): benchgate(lambda: double(x, {ns}), check=is_doubled)", f"{tree}/test_gpu.py")
        self.assertIn("double_kernel", self.gate("compare", "old", "new", status=1))
        self.assertEqual(self.outcomes()["test_a"][0], "slower")

    def test_compare_refuses_two_trees_that_import_one_copy_of_their_code(self):
        for tree, ns in (("old", 100_000), ("new", 130_000)):
            self.write(f"{tree}/pytest.ini", "[pytest]\n")
            self.write(f"{tree}/src/project/__init__.py", f"NS = {ns}\n")
            self.module("\n    from project import NS\n    def test_a(benchgate, x): benchgate(lambda: double(x, NS), check=is_doubled)",
                        f"{tree}/tests/test_gpu.py")
        self.write("site-packages/project/__init__.py", "NS = 100_000\n")
        for installed in ("site-packages", "old/src", "new/src"):
            env = {"PYTHONPATH": f"{self.env['PYTHONPATH']}:{self.dir / installed}"}
            self.assertIn("compared with itself", self.gate("compare", "old/tests", "new/tests", env=env, status=2))
        self.gate("compare", "old/tests", "new/tests", "--arg=--override-ini=pythonpath=src", env=env, status=1)
        self.assertEqual(self.outcomes()["test_a"][0], "slower")


class Importing(OnStandIns):
    def test_one_import_serves_fresh_observations_and_a_shared_first_look(self):
        tests = self.module(LOGGED)
        self.gate("update", tests)
        seen = self.processes()
        self.assertEqual((len(seen["import"]), len(set(seen["test"])), len(seen["tear-down"])), (1, 5, 5))  # each alone, and three rounds
        self.gate("check", tests)
        seen = self.processes()
        self.assertEqual((len(seen["import"]), len(seen["test"])), (1, 2))
        self.assertEqual(set(seen["test"]), {*seen["set-up"]})
        self.assertEqual((len(seen["set-up"]), len(seen["tear-down"])), (1, 1))

    def test_each_fork_shifts_its_memory_once_before_the_first_input(self):
        tests = self.module("""
    import ctypes, cupy, random
    random.seed(1)
    created = ctypes.c_size_t.in_dll(fake_device.driver, "fake_created_bytes")

    @pytest.mark.parametrize("framework", [torch, cupy], ids=["torch", "cupy"])
    def test_shifted(benchgate, framework):
        x = framework.empty(4)
        shift = created.value
        framework.empty(4)
        assert created.value == shift
        print(framework.__name__, shift >> 20, file=open("log", "a"))
        benchgate(lambda: fake_device.host_works(5000), check=lambda out: None, method="wall")

    def test_on_the_host(benchgate):
        torch.cuda.current_device()
        benchgate(lambda: fake_device.host_works(5000), check=lambda out: None, method="wall")
""")
        self.gate("update", tests, "--runs", "8")
        shifts = self.processes()
        for framework in ("torch", "cupy"):
            self.assertGreater(len(set(shifts[framework])), 1)
            self.assertLessEqual({*map(int, shifts[framework])}, {*range(2, 33, 2)})
        self.assertNotIn("on_the_host", (self.baselines / "fake-gpu/test_gpu.py.xml").read_text())

    def test_an_interrupt_keeps_the_rounds_so_far(self):
        tests = self.module("""
    @pytest.mark.parametrize("n", [1, 2])
    def test_a(benchgate, x, n):
        print("test", os.getpid(), file=open("log", "a"), flush=True)
        if len(open("log").readlines()) == 10:
            os.kill(int(open("judge").read()), 15)
        benchgate(lambda: double(x), check=is_doubled)
""")
        judge = self.start(JUDGE, "update", tests, "--kind", "pytest", "--baselines", self.baselines)
        self.write("judge", str(judge.pid))
        self.assertIn("2 recorded", self.finish(judge, -15))

    def test_a_module_that_starts_cuda_is_imported_once_a_round_and_named(self):
        self.write("perf/test_eager.py", "import fake_device\nfake_device.driver.cuInit(0)\n")
        self.module(LOGGED, "perf/test_gpu.py")
        self.assertRegex(self.gate("update", "perf"), r"test_eager\.py started CUDA.*takes [\d.]+ s")
        seen = self.processes()
        self.assertEqual((len(seen["import"]), sorted(seen["test"])), (1 + 3, sorted(2 * seen["import"])))
        self.assertIn("pass", self.gate("check", "perf", "-R", r"\[1"))
