"""Comparing files that other tools saved: which runs belong together, and which can be compared."""
import json

from support import Sandbox


def state(time_s, device=0, name="N=1", samples=100):
    summaries = [{"tag": f"nv/cold/{tag}", "data": [{"name": "value", "value": repr(value)}]}
                 for tag, value in (("sample_size", samples), ("time/gpu/mean", time_s))]
    return {"name": f"Device={device} {name}", "device": device, "is_skipped": False, "summaries": summaries[:2 if samples else 1]}


def row(name="k", time_ns=1000, iterations=10, **more):
    return {"name": name, "run_name": name, "iterations": iterations, "real_time": time_ns, "cpu_time": time_ns, "time_unit": "ns", **more}


class Saved(Sandbox):
    def write(self, path, content):
        self.executable(path, json.dumps(content))

    def nvbench(self, path, *benchmarks, program="./bench"):
        self.write(path, {"meta": {"argv": [program], "version": {"json": {"major": 1}}}, "devices": [{"id": i, "name": "G"} for i in (0, 1)],
                          "benchmarks": [{"name": "base", "states": states} for states in benchmarks]})

    def google(self, path, *rows, program=None):
        self.write(path, {"context": {"executable": program} if program else {}, "benchmarks": rows})

    def compared(self, *argv, status=0, **options):
        """Each result as (suite, case, device): verdict."""
        results = self.dir / f"results{len(list(self.dir.glob('results*')))}"
        self.judge("compare", "old", "new", "--results", results, *argv, status=status, **options)
        return {(r["suite"], r["case"], r["device"]): r["verdict"] for r in json.loads(self.report("json", results))["results"]}

    def test_programs_in_one_folder_stay_apart(self):
        for paths, suites in [(("{}/scan", "{}/sort"), ("scan", "sort")), (("{}/scan/bench", "{}/sort/bench"), ("scan.bench", "sort.bench")),
                              (("{}/scan/bin/bench", "{}/sort/bin/bench"), ("scan.bin.bench", "sort.bin.bench")),
                              (("C:\\{}\\scan.exe", "C:\\{}\\sort.exe"), ("scan.exe", "sort.exe"))]:
            for side, scan_s in (("old", 1e-4), ("new", 1.5e-4)):
                self.nvbench(f"{side}/a.json", [state(scan_s)], program=paths[0].format(side))
                self.nvbench(f"{side}/b.json", [state(1e-3)], program=paths[1].format(side))
            self.assertEqual(self.compared(status=1), {(suites[0], "base/N=1", "G"): "slower", (suites[1], "base/N=1", "G"): "pass"})

    def test_files_that_name_no_program_go_by_their_own_names(self):
        for side, scan_ns in (("old", 1000), ("new", 3000)):
            for i in range(3):
                self.google(f"{side}/scan-{i}.json", row(time_ns=scan_ns))
                self.google(f"{side}/sort-{i}.json", row(time_ns=90000))
        self.assertEqual({key[0]: verdict for key, verdict in self.compared(status=1).items()}, {"scan": "slower", "sort": "pass"})

    def test_files_that_name_one_executable_are_its_runs_whatever_their_times(self):
        for side in ("old", "new"):
            for name, time_s in (("scan", 1e-4), ("sort", 1e-3)):
                self.nvbench(f"{side}/{name}.json", [state(time_s)])
        self.assertEqual(list(self.compared(status=None)), [("new", "base/N=1", "G")])

    def test_two_named_files_pair_whatever_they_name(self):
        self.nvbench("a.json", [state(1e-4)], program="scan")
        self.nvbench("b.json", [state(2e-4)], program="sort")
        self.assertIn("+100.0%", self.judge("compare", "a.json", "b.json", status=1))

    def test_a_program_still_pairs_when_its_namesake_is_gone(self):
        self.nvbench("old/b.json", [state(1e-3)], program="old/sort/bench")
        for side, scan_s in (("old", 1e-4), ("new", 1.5e-4)):
            self.nvbench(f"{side}/a.json", [state(scan_s)], program=f"{side}/scan/bench")
        self.assertEqual({key[0]: verdict for key, verdict in self.compared(status=1).items()}, {"scan.bench": "slower", "bench": "removed"})

    def test_runs_of_one_program_pool_whatever_its_builds_are_called(self):
        for side, time_s in (("old", 1e-4), ("new", 1.05e-4)):
            for i in range(3):
                self.nvbench(f"{side}/{i}.json", [state(time_s)], program=f"/jobs/{side}{i}/bench-{side}")
        self.assertEqual(self.compared(status=1), {("new", "base/N=1", "G"): "slower"})

    def test_devices_pair_by_id(self):
        self.nvbench("old/a.json", [state(1e-4), state(1.2e-4, device=1)])
        for states, first in (([state(1.2e-4, device=1)], "removed"), ([state(1.2e-4, device=1), state(1e-4)], "pass")):
            self.nvbench("new/a.json", states)
            self.assertEqual(self.compared(), {("new", "base/N=1", "G"): first, ("new", "base/N=1", "G (card 2)"): "pass"})

    def test_benchmarks_of_one_name_are_not_taken_for_cards(self):
        self.nvbench("old/a.json", [state(1e-4)], [state(1e-3)])
        self.nvbench("new/a.json", [state(1e-4)], [state(2e-3)])
        self.assertEqual(self.compared(status=1), {("new", "base/N=1", "G"): "pass", ("new", "base/N=1 #2", "G"): "slower"})

    def test_identical_sides_read_no_change(self):
        for side in ("old", "new"):
            for i, time_ns in enumerate((1000, 1300, 1010, 1900)):
                self.google(f"{side}/{i}.json", row(time_ns=time_ns))
        self.assertRegex(self.judge("compare", "old", "new"), r"[ +]0\.0%")

    def test_only_changed_bytes_are_not_comparable(self):
        for old, new, verdict in [((4096, 10), (2048, 10), "no-baseline"), ((4096, 10), (4097, 10), "no-baseline"), ((4096, 1000), (8192, 501), "no-baseline"),
                                  ((4096.4, 10), (2048.3, 10), "no-baseline"), ((4096.4, 10), (4097.3, 10), "pass"), ((4096, 10), (4097.3, 10), "pass"),
                                  ((4096 / 4, 4), (4096 / 2, 2), "pass"), ((4096 / 3, 3), (4096 / 2, 2), "pass"), ((4096, 10), (4096, 7), "pass")]:
            for side, (size, iterations) in (("old", old), ("new", new)):
                self.google(f"{side}/a.json", row("same"), row(iterations=iterations, bytes_per_second=size * 1e6))
            self.assertEqual(self.compared()["new", "k", "unnamed device"], verdict, (old, new))

    def test_missing_benchmarks_fail_only_with_an_explicit_strict(self):
        for side, names in (("old", "ab"), ("new", "a")):
            for name in names:
                self.google(f"{side}/{name}.json", row(), program=name)
        self.assertEqual(sorted(self.compared(env={"CI": "true"}).values()), ["pass", "removed"])
        self.compared("--strict", status=1)

    def test_a_throttled_run_counts_only_where_there_is_no_other(self):
        self.nvbench("old/0.json", [state(1e-4), state(1e-4, name="N=2")])
        self.nvbench("new/0.json", [state(1e-4), state(0, name="N=2", samples=0)])
        self.assertEqual(self.compared()["new", "base/N=2", "G"], "disturbed")
        self.nvbench("new/1.json", [state(1e-4), state(1e-4, name="N=2")])
        self.assertEqual(self.compared()["new", "base/N=2", "G"], "pass")

    def test_a_repetition_that_the_aggregates_left_out_fails(self):
        self.google("old/a.json", row())
        self.google("new/a.json", row(aggregate_name="median", repetitions=5, iterations=4))
        self.assertEqual(list(self.compared(status=1).values()), ["error"])

    def test_another_tools_file_is_refused_by_name(self):
        self.google("old/a.json", row())
        for content, words in [({"machine_info": {}, "benchmarks": [{"name": "k", "stats": {"mean": 1}}]}, "pytest-benchmark"),
                               ({"results": [{"command": "k", "exit_codes": [0]}]}, "hyperfine"), ([{"jmhVersion": "1.37"}], "JMH"),
                               ({"benchmarks": [{"runs": []}]}, "pyperf"), ({"benchmarks": [{"name": "k", "mean": 1}]}, "another tool"),
                               ({"name": "package"}, "neither")]:
            self.write("new/other.json", content)
            self.assertRegex(self.judge("compare", "old", "new", status=2), f"new/other.json: .*{words}")
        self.assertIn("a.json: looks like a file of Google Benchmark", self.judge("compare", "old", "old", "--kind", "nvbench", status=2))
