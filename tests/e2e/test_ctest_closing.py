"""The closing step goes by the results, and a set-up that could not measure is refused."""
import json
import os
import shutil

from project import PASS, STRICT, Project
from support import CTEST


class Closing(Project):
    def setUp(self):
        super().setUp()
        self.configure()
        self.recorded_cases({"a": 1000, "b": 1000})

    def launcher(self, text):
        path = self.executable("launch", f"#!/bin/sh\n{text}\n")
        return {"BENCHGATE_LAUNCHER": f"'{path}'"}

    def merged_headline(self):
        return self.judge("report", "build/benchgate/results")

    def test_a_launcher_that_loses_the_status(self):
        self.cases({"a": 3000, "b": 1000})
        self.assertRegex(self.ctest(env=self.launcher('"$@" | cat'), status=8), r"(?s)1 tests failed.*benchgate:end.*FAILED: 1 slower")

    def test_a_launcher_that_loses_strict_mode(self):
        self.cases({"a": 1000, "b": {"disturbed": "busy"}})
        self.ctest(env={**STRICT, "BENCHGATE_LAUNCHER": "env -u CI"}, status=8)
        self.assertEqual(self.reported(), {"a": PASS, "b": "error"})
        self.assertIn("benchgate: FAILED", self.merged_headline())

    def test_a_launcher_that_starts_nothing(self):
        for status in (0, 77, 1):
            output = self.ctest(env=self.launcher(f'case "$*" in *" b") exit {status};; esac; exec "$@"'), status=8)
            self.assertIn("left no result", output)
            self.assertEqual(self.reported(), {"a": PASS, "b": "error"})
            self.assertIn("benchgate: FAILED", self.merged_headline())
        self.assertIn("no-such-launcher cannot be started", self.ctest("-V", env={"BENCHGATE_LAUNCHER": "no-such-launcher"}, status=8))

    def test_an_earlier_run_is_not_taken_for_this_one(self):
        self.ctest()
        self.assertNotIn("benchgate: passed", self.ctest("-R", "benchgate:end"))
        self.ctest()
        self.assertIn("nothing was measured", self.ctest("-R", "benchgate:end", env=STRICT, status=8))

    def test_a_run_without_its_fixtures_is_judged_all_the_same(self):
        self.assertIn("passed: 1 pass", self.ctest("-R", "suite/a", "-FA", ".", env=STRICT))
        self.cases({"a": 3000, "b": 1000})
        self.assertIn("FAILED: 1 slower, 1 pass", self.ctest("-R", "suite/", "-FA", ".", "-j", "2", env=self.launcher('"$@"; true'), status=8))

    def test_a_run_that_stops_early_has_not_passed(self):
        self.assertIn("stopped before the closing step", self.ctest("-R", "suite/a", "-FC", ".", status=8))

    def test_a_test_that_ctest_could_not_start(self):
        self.configure(body="scripted(suite)\nadd_test(make false)\nadd_test(own true)\nbenchgate_add_test(own BASELINES baselines DEVICE host)\n"
                            "set_property(TEST make PROPERTY FIXTURES_SETUP data)\nset_property(TEST own PROPERTY FIXTURES_REQUIRED data)")
        self.assertIn("FAILED: 1 error, 2 pass", self.ctest(status=8))
        self.assertEqual(self.reported(), {"a": PASS, "b": PASS, "run": "error"})
        self.assertIn("passed: 2 pass", self.ctest("-R", "suite/"))

    def test_a_baseline_with_no_suite_is_named_and_fails_nothing(self):
        (self.baselines / "other-gpu").mkdir()
        for name in ("other-gpu/dropped.xml", "other-gpu/suite@cuda12.xml", "notes.xml"):
            shutil.copy(self.baselines / "test-gpu/suite.xml", self.baselines / name)
        note = "no suite for baselines/other-gpu/dropped.xml, so"
        self.assertIn(note, self.ctest(env=STRICT))
        self.assertIn("dropped.xml", (self.dir / "build/benchgate/summary.md").read_text())
        self.assertIn(note, self.merged_headline())


class Refusals(Project):
    def twins(self, second=""):
        body = "".join(f'add_executable({name} IMPORTED)\nset_property(TARGET {name} PROPERTY IMPORTED_LOCATION "{self.dir}/{name}/perf")\n'
                       f"benchgate_add_suite({name} BASELINES baselines {more})\n" for name, more in (("x-1", ""), ("x_1", second)))
        self.configure(body=body + "add_test(own true)")
        for name in ("x-1", "x_1"):
            self.suite({"k": 1000}, name=f"{name}/perf")

    def test_two_suites_that_would_share_a_file(self):
        self.twins()
        cause = "benchgate_add_suite(x-1) and benchgate_add_suite(x_1) would share the file perf.xml"
        self.assertIn(cause, self.record(status=None))
        self.assertFalse(self.baselines.exists())
        self.assertIn(cause, self.ctest(status=8))
        self.call(CTEST, "--test-dir", "build", "-LE", "perf", "--no-tests=error")

    def test_a_name_or_a_variant_keeps_them_apart(self):
        for second, test in (("NAME other", "other/k"), ("VARIANT wide", "perf@wide/k")):
            self.twins(second)
            self.record()
            self.assertIn("passed: 2 pass", self.ctest(env=STRICT))
            self.assertLessEqual({"perf/k", test}, {each["name"] for each in json.loads(self.call(CTEST, "--show-only=json-v1", cwd=self.dir / "build"))["tests"]})
        self.assertIn("would share the file perf@one.xml", self.ctest(env={"BENCHGATE_VARIANT": "one"}, status=8))

    def test_comparing_a_build_with_itself(self):
        self.configure()
        self.cases({"a": 1000})
        os.symlink("build", self.dir / "link")
        for name in (self.dir / "build", f"{self.dir}/build/../link/"):
            self.assertIn("names this build itself", self.ctest(env={"BENCHGATE_COMPARE": name}, status=8))
        (self.dir / "old").mkdir()
        os.link(self.dir / "build/suite", self.dir / "old/suite")
        self.assertIn("the new build's own program", self.ctest(env={"BENCHGATE_COMPARE": self.dir / "old"}, status=8))

    def test_mistaken_calls(self):
        for call, cause in (("scripted(suite SHARED)", "does not know: SHARED"), ("scripted(suite NAME a/b)", "not a/b"),
                            ("scripted(suite DEVICE cpu)", "DEVICE is gpu or host"), ("benchgate_add_command(x BASELINES b)", "needs COMMAND"),
                            ("benchgate_add_suite(absent BASELINES b)", "none of that name"), ("benchgate_add_test(x)", "needs BASELINES")):
            self.assertIn(cause, " ".join(self.configure(body=call, status=1).split()))
