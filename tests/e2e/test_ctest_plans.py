"""The plan of a CTest run: stopped jobs, other runs' results, shards across suites, and what is unsure."""
import json
import shutil
import time

from project import PASS, STRICT, Project
from support import CMAKE, CTEST

WAITS = "import time; open('waits', 'w').close()\nwhile not os.path.exists('go'): time.sleep(0.02)"


class Plans(Project):
    def setUp(self):
        super().setUp()
        self.configure(body="scripted(suite)\nscripted(tail)")
        self.suite({"z": 1000}, name="build/tail")
        self.recorded_cases({"a": 1000, "b": 1000})
        self.results = self.dir / "build/benchgate/results"

    def verdict(self, *folders, status):
        return self.judge("report", *(folders or [self.results]), "--exit-status", status=status)

    def waiting_gate(self):
        self.cases({"a": 1000, "b": {"ns": 1000, "before": WAITS}})
        gate = self.start(CTEST, "--test-dir", "build", "-L", "perf", env=STRICT)
        self.addCleanup(gate.kill)
        while not (self.dir / "build/waits").exists():
            self.assertIsNone(gate.poll())
            time.sleep(0.02)
        return gate

    def test_a_killed_job_owes_every_suite_and_does_not_block_the_next(self):
        gate = self.waiting_gate()
        gate.kill()
        gate.wait()
        self.assertEqual({case: result["verdict"] for case, result in self.verdicts().items()},
                         {"a": "pass", "b": "error", "z": "error", "closing step": "error"})
        (self.dir / "build/go").touch()
        self.finish(gate, None)
        self.ctest(env=STRICT)

    def test_a_second_gate_is_refused_and_the_first_is_unharmed(self):
        gate = self.waiting_gate()
        self.assertIn("another gate is using", self.ctest("-R", "tail/", "--output-on-failure", status=8))
        (self.dir / "build/go").touch()
        self.assertIn("passed: 3 pass", self.finish(gate))

    def test_another_runs_result_answers_nothing(self):
        self.ctest()
        shutil.copytree(self.results, self.dir / "earlier", ignore=shutil.ignore_patterns("*.plan"))
        launcher = self.executable("launch", f'#!/bin/sh\ncp "{self.dir}"/earlier/* "{self.results}"\n')
        self.ctest("-R", "suite/a", env={"BENCHGATE_LAUNCHER": f"'{launcher}'"}, status=8)
        self.assertEqual(self.reported(), {"a": "error"})

    def test_shards_are_dealt_across_suites_and_each_is_owed(self):
        for argv in ((), ("-E", "nothing")):
            for shard, names in enumerate(("a", "b", "z", ""), 1):
                self.ctest(*argv, env={**STRICT, "BENCHGATE_SHARD": f"{shard}/4"})
                self.assertEqual(self.reported(), {names: PASS} if names else {"(no results)": "skipped"})
                shutil.rmtree(self.dir / str(shard), ignore_errors=True)
                shutil.copytree(self.results, self.dir / str(shard))
            self.assertIn("shard 3/4", self.verdict("1", "2", "4", status=1))
            self.assertIn("passed: 3 pass", self.verdict("1", "2", "3", "4", status=0))

    def test_words_that_ctest_adds_to_every_test_change_nothing(self):
        listed = json.loads(self.call(CTEST, "--show-only=json-v1", cwd=self.dir / "build"))
        commands = {test["name"]: test["command"] for test in listed["tests"]}
        for name in ("benchgate:begin", "suite/a", "benchgate:end"):  # as `ctest -- ARGS` does from 4.4 on
            output = self.call(*commands[name], "--help", "b", env={"BENCHGATE_RUN": "1-abc"})
        self.assertIn("passed: 1 pass", output)

    def test_a_renamed_case_is_not_also_removed(self):
        work = {"ns": 1000, "kernels": {"k": 900}}
        self.recorded_cases({"a": 1000, "old": work})
        self.cases({"a": 1000, "new": work})
        self.ctest(env=STRICT)
        self.assertEqual(self.reported(), {"a": PASS, "new": PASS, "z": PASS})

    def test_a_preset_changes_what_the_command_line_excludes(self):
        (self.dir / "CMakePresets.json").write_text(json.dumps({
            "version": 6, "configurePresets": [{"name": "p", "binaryDir": "build"}],
            "testPresets": [{"name": "p", "configurePreset": "p", "filter": {"exclude": {"label": "slow"}}}]}))
        self.assertNotIn("Failed", self.call(CTEST, "--preset", "p", "-LE", "perf", env=STRICT))


class Unsure(Project):
    def setUp(self):
        super().setUp()
        self.configure()
        self.recorded_cases({"gpu": 100000, "host": self.host(100000, "here")})

    def host(self, ns, machine):
        return {"ns": ns, "model": "CPU", "method": "wall", "card": machine}

    def opinion(self, old_ns, **env):
        self.suite({"gpu": 100000, "host": self.host(old_ns, "there")}, name="old/suite")
        process = self.start(CMAKE, "--build", "build", "--target", "perf-second-opinion", env={**STRICT, "BENCHGATE_COMPARE": self.dir / "old", **env})
        self.finish(process, None)
        return process.returncode == 0, self.reported()["host"]

    def test_it_is_a_skip_that_the_second_opinion_settles(self):
        self.cases({"gpu": 100000, "host": self.host(170000, "there")})
        doubts = self.dir / "build/benchgate/doubts.txt"
        for old_ns, settled in ((170000, (True, PASS)), (100000, (False, "failure"))):
            self.assertRegex(self.ctest(env=STRICT), r"(?s)suite/host \.+\*\*\*Skipped.*benchgate:end \.+\*\*\*Skipped")
            self.assertEqual(doubts.read_text(), "suite/host\n")
            self.assertEqual(self.opinion(old_ns), settled)
            self.assertFalse(doubts.exists())

    def test_alone_it_fails_strict_mode_until_it_is_settled(self):
        self.cases({"gpu": 100000, "host": self.host(170000, "there")})
        self.ctest("-R", "host", env=STRICT, status=8)
        self.assertEqual(self.opinion(170000), (True, PASS))

    def test_a_failure_of_host_time_is_doubted_unless_only_the_unsure_are(self):
        self.cases({"gpu": 100000, "host": self.host(400000, "here")})
        self.ctest(env=STRICT, status=8)
        self.assertEqual(self.opinion(400000, BENCHGATE_DOUBTS="unsure"), (False, "failure"))
        self.assertEqual(self.opinion(400000), (True, PASS))
