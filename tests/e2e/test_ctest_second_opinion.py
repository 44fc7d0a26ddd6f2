"""The second opinion under CTest."""
import shutil

from project import PASS, STRICT, Project
from support import CMAKE

NEW_CARD = {"card": "bbbb", "controls": 1.2}


class SecondOpinion(Project):
    def setUp(self):
        super().setUp()
        self.configure()
        self.recorded_cases({"a": 100000, "b": 100000}, controls=1)
        self.old = self.suite({"a": 120000, "b": 100000}, name="old/suite", **NEW_CARD)

    def opinion(self, passes, old="old"):
        process = self.start(CMAKE, "--build", "build", "--target", "perf-second-opinion", env={**STRICT, "BENCHGATE_COMPARE": self.dir / old})
        output = self.finish(process, None)
        self.assertEqual(process.returncode == 0, passes, output)
        return output

    def test_only_the_slower_case_is_compared(self):
        self.cases({"a": 120000, "b": 100000}, **NEW_CARD)
        self.ctest(env=STRICT, status=8)
        self.assertIn("names this build itself", self.opinion(False, old="build"))
        self.assertIn("benchgate: passed", self.opinion(True))
        self.assertEqual((self.reported(), set(self.runs_of(self.old))), ({"a": PASS, "b": PASS}, {"a"}))

    def test_other_failures_stand(self):
        self.cases({"a": 120000, "b": {"status": "wrong"}}, **NEW_CARD)
        self.ctest(env=STRICT, status=8)
        self.opinion(False)
        self.assertEqual(self.reported(), {"a": PASS, "b": "failure"})
        self.configure(body="scripted(suite)\nadd_test(own false)\nset_tests_properties(own PROPERTIES LABELS perf)")
        self.cases({"a": 120000, "b": 100000}, **NEW_CARD)
        self.ctest(env=STRICT, status=8)
        self.assertIn("ctest has other failures", self.opinion(False))

    def test_another_tests_failure_stands_however_ctest_ran(self):
        self.configure(body="scripted(suite)\nadd_test(own false)\nset_tests_properties(own PROPERTIES LABELS perf)")
        loses_status = self.executable("launch", '#!/bin/sh\n"$@" | cat\n')
        for ns, argv, env in ((120000, ("-T", "Test"), {}), (120000, (), {"BENCHGATE_LAUNCHER": f"'{loses_status}'"}), (100000, (), {})):
            self.cases({"a": ns, "b": 100000}, **NEW_CARD)
            self.ctest(*argv, env={**STRICT, **env}, status=8)
            self.assertIn("other failures, such as own", self.opinion(False))
        self.ctest("-E", "own", env=STRICT)
        self.opinion(True)

    def test_a_variant_is_overruled_too(self):
        self.env["BENCHGATE_VARIANT"] = "wide"
        self.recorded_cases({"a": 100000, "b": 100000}, controls=1)
        self.cases({"a": 120000, "b": 100000}, **NEW_CARD)
        self.ctest(env=STRICT, status=8)
        self.opinion(True)

    def test_a_run_that_stopped_at_the_doubted_case_does_not_pass(self):
        self.cases({"a": 120000, "b": 200000}, **NEW_CARD)
        self.ctest("--stop-on-failure", env=STRICT, status=8)
        self.assertIn("stopped before the closing step", self.opinion(False))

    def test_a_run_that_was_never_closed_does_not_pass(self):
        (self.dir / "build/CTestCustom.cmake").unlink()
        self.ctest("-R", "suite/a", "-FC", ".", env=STRICT)
        self.assertIn("did not finish", self.opinion(False))

    def test_a_new_kind_of_card_is_added_from_a_jobs_results_alone(self):
        self.cases({"a": 101000, "b": 101000}, **NEW_CARD)
        self.assertRegex(self.ctest(env={**STRICT, "BENCHGATE_GATHER": 1}), "update --from .* --add")
        shutil.move(self.dir / "build/benchgate/results", self.dir / "download")
        suite = (self.dir / "build/suite").rename(self.dir / "away")
        self.judge("update", "--from", "download", "--baselines", "baselines", "--add")
        suite.rename(self.dir / "build/suite")
        self.assertNotIn("--add", self.ctest(env=STRICT))
