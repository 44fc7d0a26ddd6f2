"""Verdicts, exit codes and strict mode."""
import shlex

from support import JUDGE, Sandbox

BUSY = {"disturbed": "another process is using the GPU"}


class Check(Sandbox):
    def setUp(self):
        super().setUp()
        self.update(self.suite({"a": 100000, "b": 50000}, facts={"driver": 12090, "registers": 32}))

    def test_the_table_of_verdicts(self):
        for how, verdict, lax, strict, element in [
            ({"ns": 101000}, "pass", 0, 0, "system-out"),
            ({"ns": 90000}, "faster", 0, 0, "system-out"),
            ({"ns": 105000}, "slower", 1, 1, "failure"),
            ({"status": "wrong"}, "wrong", 1, 1, "failure"),
            ({"status": "error"}, "error", 1, 1, "error"),
            ({"method": "stream"}, "no-baseline", 77, 1, "error"),
            ({"bytes": 5}, "no-baseline", 77, 1, "error"),
            ({"metrics": {"other": 100000}}, "no-baseline", 77, 1, "error"),
            ({"model": "Other GPU"}, "no-baseline", 77, 1, "error"),
            ({"status": "no-device"}, "no-device", 77, 1, "error"),
            (BUSY, "disturbed", 77, 1, "error"),
            ({"status": "unsupported"}, "unsupported", 77, 1, "error"),
            ({"status": "unsupported", "model": "Other GPU"}, "unsupported", 77, 77, "skipped"),
        ]:
            with self.subTest(how):
                self.results = self.dir / f"results {how}"
                suite = self.suite({"a": how})
                self.check(suite, "a", status=lax)
                self.assertEqual(self.junit()["a"].tag, "skipped" if lax == 77 else element)
                self.check(suite, "a", "--strict", status=strict)
                self.assertEqual((self.verdicts()["a"]["verdict"], self.junit()["a"].tag), (verdict, element))

    def test_what_turns_strict_mode_on(self):
        suite = self.suite({"a": {"status": "no-device"}})
        for env, status in [({"CI": "true"}, 1), ({"CI": "woodpecker"}, 1), ({"CI": ""}, 77), ({"CI": "0"}, 77), ({"CI": "false"}, 77),
                            ({"CI": "1", "BENCHGATE_STRICT": "0"}, 77), ({"BENCHGATE_STRICT": "1"}, 1), ({"BENCHGATE_STRICT": "yes please"}, 2)]:
            self.check(suite, env=env, status=status)
        self.check(suite, "--strict", env={"BENCHGATE_STRICT": "0"}, status=1)

    def test_exit_over_several_cases(self):
        unsupported = {"status": "unsupported"}
        self.check(self.suite({"a": 100000, "b": 50000, "c": unsupported}), "--strict")
        suite = self.suite({"c": unsupported, "d": unsupported})
        self.check(suite, "c", "d", status=77)
        self.check(suite, "c", "d", "--strict", status=1)

    def test_a_pass_takes_one_process_and_prints_its_limit(self):
        suite = self.suite({"a": 100500, "b": 50000})
        self.assertIn("100 us -> 100.5 us, +0.5% (limit 2%: default tolerance)", self.check(suite))
        self.assertEqual(self.runs_of(suite), ["a", "b"])

    def test_a_failure_says_why_and_its_command_accepts_it(self):
        name = "-it's $(a) b"
        self.update(self.suite({name: 100000}, facts={"driver": 12090, "registers": 32}), "--variant", "v")
        suite = self.suite({name: 105000}, facts={"driver": 13000, "registers": 72})
        output = self.check(suite, "--variant", "v", status=1)
        for part in ("100 us -> 105 us, +5.0% (limit 2%", "3 processes", "environment changed: driver 12090 -> 13000", "changed: registers 32 -> 72"):
            self.assertIn(part, output)
            self.assertIn(part, self.junit()[name].text)
        self.assertIn("driver 12090 -> 13000", self.judge("report", self.results))
        (command,) = [line for line in output.splitlines() if shlex.quote(str(JUDGE)) in line]
        self.call("sh", "-c", command)
        self.check(suite, "--variant", "v")

    def test_a_wrong_result_is_not_retried(self):
        suite = self.suite({"a": {"runs": [{"status": "wrong", "message": "element 17 is 0.5"}, {}]}})
        self.assertIn("element 17 is 0.5", self.check(suite, "a", status=1))
        self.assertEqual(self.runs_of(suite), ["a"])

    def test_a_later_run_cannot_turn_a_slowdown_into_a_skip(self):
        for later in ({"status": "unsupported"}, {"status": "no-device"}, {"bytes": 5}, {"model": "Other GPU"}):
            self.check(self.suite({"a": {"ns": 110000, "runs": [{}, later]}}), "a", status=1)

    def test_disturbed_runs_count_towards_nothing(self):
        suite = self.suite({"a": {"runs": [{"ns": 900000, **BUSY}] * 4 + [{}]}})
        self.check(suite, "a", "--patience", "60")
        self.assertEqual(self.verdicts()["a"]["metrics"][0]["runs_ns"], [100000])

    def test_a_case_takes_the_worst_verdict_of_its_metrics(self):
        self.update(self.suite({"m": {"metrics": {"x": 100000, "y": 100000}}}))
        self.check(self.suite({"m": {"metrics": {"x": 50000, "y": 110000}}}), "m", status=1)
        self.assertIn("gates 'y'", self.check(self.suite({"m": {"metrics": {"x": 100000}}}), "m", status=77))

    def test_other_cards_and_hosts_get_wider_limits(self):
        self.assertIn("not in the baseline", self.check(self.suite({"a": 104000}, card="bbbb"), "a"))
        self.check(self.suite({"a": 107000}, card="bbbb"), "a", status=1)
        self.update(self.suite({"w": 1000}, method="wall", facts={"cpu": "one"}))
        self.check(self.suite({"w": 2000}, method="wall", facts={"cpu": "one"}), "w", status=1)
        self.check(self.suite({"w": 2000}, method="wall", facts={"cpu": "two"}), "w", status=77)
        self.check(self.suite({"w": 2600}, method="wall", facts={"cpu": "two"}), "w", status=1)

    def test_only_a_slowdown_that_a_host_could_cause_points_to_compare(self):
        self.update(self.suite({"w": 1000}, method="wall"))
        self.assertIn("benchgate compare", self.check(self.suite({"w": 1500}, method="wall"), "w", status=1))
        self.assertNotIn("benchgate compare", self.check(self.suite({"w": 3000}, method="wall"), "w", status=1))
        self.assertNotIn("benchgate compare", self.check(self.suite({"a": 150000}), "a", status=1))

    def test_the_nearest_tolerance_applies_and_is_named(self):
        suite = self.suite({"a": 103000})
        self.edit_baseline('format="2"', 'format="2" tolerance="4"')
        self.assertIn("limit 4%: tolerance of suite", self.check(suite, "a"))
        self.edit_baseline("<case", '<pattern match="^a" tolerance="9"/><pattern match="a$" tolerance="5"/><case')
        self.assertIn("limit 5%: tolerance of pattern a$", self.check(suite, "a"))
        self.edit_baseline('name="a"', 'name="a" tolerance="6"')
        self.assertIn("limit 6%: tolerance of case", self.check(suite, "a"))
        self.assertIn("limit 1%: tolerance of this run", self.check(suite, "a", "--tolerance", "1", status=1))
        self.check(suite, "a", env={"BENCHGATE_TOLERANCE": "1"}, status=1)

    def test_quarantine_excuses_speed_only(self):
        self.edit_baseline('name="a"', 'name="a" quarantine="flaky on driver 580"')
        self.assertIn("flaky on driver 580", self.check(self.suite({"a": 200000}), "a", "--strict"))
        self.assertEqual(self.verdicts()["a"]["verdict"], "slower")
        self.check(self.suite({"a": BUSY}), "a", "--strict", status=77)
        self.check(self.suite({"a": {"status": "wrong"}}), "a", status=1)

    def test_allow_new_excuses_only_missing_baselines(self):
        flags = ("--strict", "--allow-new")
        self.check(self.suite({"a": 1, "b": 1}, model="New GPU"), *flags, status=77)
        self.check(self.suite({"a": 100000, "b": 50000, "c": 1}), *flags)
        for how in ({"status": "no-device"}, BUSY, {"bytes": 5}):
            self.check(self.suite({"a": how}), "a", *flags, status=1)

    def test_a_removed_case_is_reported_and_fails_strict_mode_until_pruned(self):
        suite = self.suite({"a": 100000})
        self.assertIn("removed: b", self.check(suite))
        self.check(suite, "a", "--strict")
        self.assertIn("--prune", self.check(suite, "--strict", status=1))
        self.update(suite, "--prune")
        self.check(suite, "--strict")

    def test_variants_keep_separate_baselines(self):
        suite = self.suite({"a": 200000})
        self.check(suite, "--variant", "cuda12", status=77)
        self.update(suite, "--variant", "cuda12")
        self.check(suite, env={"BENCHGATE_VARIANT": "cuda12"})
        self.assertIn('classname="suite@cuda12.Test GPU"', self.report("junit"))
        self.check(suite, "a", status=1)

    def test_bad_usage_is_2_and_names_the_cause(self):
        suite = self.suite({"a": 1})
        for argv, cause in [(["nope"], "no case 'nope'"), (["-R", "zzz"], "holds no case"), (["-R", "("], "regular expression"),
                            (["--tolerance", "2,5"], "--tolerance takes"), (["--timeout", "0"], "--timeout takes"),
                            (["--variant", "../x"], "--variant takes"), (["--shard", "3/2"], "--shard takes"),
                            (["--kind", "x"], "--kind takes"), (["--frob"], "--frob"), (["--timeout"], "needs a value")]:
            self.assertIn(cause, self.check(suite, *argv, status=2))
        self.assertIn("--baselines", self.judge("check", suite, status=2))
        self.assertIn("cannot be started", self.check(self.dir / "absent", status=2))
        self.assertIn("has no cases", self.check(self.suite({}), status=2))
        self.judge("frob", status=2)
        self.assertRegex(self.judge("--version"), r"^benchgate \d+\.\d+\.\d+\n$")
        self.assertIn("--tolerance PCT", self.judge("check", "--help"))
