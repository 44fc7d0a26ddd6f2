"""A run has a plan: missing, stale and foreign results never read as passed, and what is recorded is owed."""
import shutil
import time
import xml.etree.ElementTree as ET

from support import JUDGE, Sandbox

HOST = {"model": "CPU", "method": "wall"}


class Plans(Sandbox):
    def recorded(self, cases, **options):
        suite = self.suite(cases, **options)
        self.update(suite, "--runs", "2")
        return suite

    def verdict(self, *argv, status):
        return self.judge("report", *(argv or [self.results]), "--exit-status", status=status)

    def seen(self):
        return {case: result["verdict"] for case, result in self.verdicts().items()}

    def file_of(self, case):
        (path,) = (path for path in self.results.glob("*.xml") if ET.parse(path).getroot().get("case") == case)
        return path

    def test_checks_add_up_and_a_whole_suite_replaces_them(self):
        self.recorded({"a": 1000, "b": 1000, "gone": 1000})
        suite = self.suite({"a": 1000, "b": 1000, "gone": 2000})
        self.check(suite, "gone", status=1)
        self.check(suite, "a")
        self.assertEqual(self.seen(), {"a": "pass", "gone": "slower"})
        self.verdict(status=1)
        self.recorded({"a": 1000}, name="other")
        self.check(self.dir / "other")
        self.update(self.suite({"a": 1000, "b": 1000}), "--prune")
        self.check(suite)
        self.assertIn("passed: 3 pass", self.verdict(status=0))

    def test_a_lost_result_is_not_supplied_by_an_earlier_run(self):
        suite = self.recorded({"a": 1000, "b": 1000})
        self.check(suite)
        path = self.file_of("b")
        earlier = path.read_text()
        self.check(suite)
        path.write_text(earlier)
        self.assertEqual(self.seen(), {"a": "pass", "b": "error"})
        path.unlink()
        self.assertIn("left no result", self.verdict(status=1))
        self.check(suite, "b")
        self.verdict(status=0)

    def test_a_killed_check_leaves_no_earlier_pass_standing(self):
        suite = self.recorded({"a": 1000, "b": 1000})
        self.check(suite)
        self.suite({"a": {"before": "os.kill(os.getppid(), 9)"}, "b": 1000})
        self.check(suite, status=None)
        self.assertEqual(self.seen()["a"], "error")
        self.verdict(status=1)

    def test_a_check_that_is_killed_while_it_lists_has_not_passed(self):
        self.check(self.recorded({"a": 1000}))
        waits = self.executable("suite", "#!/bin/sh\ntouch listing\nexec sleep 600\n")
        check = self.start(JUDGE, "check", waits, "--baselines", self.baselines, "--results", self.results)
        while check.poll() is None and not (self.dir / "listing").exists():
            time.sleep(0.02)
        check.kill()
        self.finish(check, None)
        self.verdict(status=1)
        self.check(self.suite({"a": 1000}), "a")
        self.check(self.dir / "suite", "mistyped", status=2)
        self.verdict(status=0)

    def test_a_pass_from_another_commit_does_not_supersede_the_folders_own_run(self):
        self.recorded({"a": 1000, "b": 1000})
        self.check(self.suite({"a": 1000, "b": 2000}), env={"BENCHGATE_COMMIT": "ours"}, status=1)
        own, self.results = self.results, self.dir / "other"
        self.check(self.suite({"a": 1000, "b": 1000}), "b", env={"BENCHGATE_COMMIT": "theirs"})
        shutil.copy(self.file_of("b"), own)
        self.verdict(own, status=1)

    def test_a_comparison_owes_no_result_for_a_cases_old_name(self):
        work = {"ns": 1000, "kernels": {"k": 900}}
        self.judge("compare", self.suite({"old": work}, name="old/suite"), self.suite({"new": work}), "--results", self.results)
        self.assertEqual(self.seen(), {"new": "pass"})

    def test_one_program_does_not_replace_another_of_its_name(self):
        self.recorded({"k": 1000}, name="x/perf")
        self.check(self.suite({"k": 2000}, name="x/perf"), status=1)
        self.check(self.suite({"k": 1000}, name="y/perf"))
        self.verdict(status=1)

    def test_one_model_does_not_replace_anothers_failure(self):
        self.recorded({"k": 1000}, model="Two")
        self.recorded({"k": 1000}, model="One")
        self.check(self.suite({"k": 2000}, model="One"), status=1)
        self.check(self.suite({"k": 1000}, model="Two"))
        self.verdict(status=1)

    def test_shards_get_the_sorted_names_and_each_is_owed(self):
        suite = self.recorded(dict.fromkeys("dbca", 1000))
        self.assertEqual(self.judge("list", suite, "--shard", "2/2").split(), ["d", "b"])
        self.results = self.dir / "1"
        self.check(suite, "--shard", "1/2")
        self.assertIn("shard 2/2", self.verdict("1", status=1))
        self.results = self.dir / "2"
        self.check(suite, "--shard", "2/2", env={"BENCHGATE_COMMIT": "other"})
        self.verdict("1", "2", status=1)
        self.check(self.suite(dict.fromkeys("bcd", 1000)), "--shard", "2/2")
        self.assertIn("listed other cases", self.verdict("1", "2", status=1))
        self.check(self.suite(dict.fromkeys("abcd", 1000)), "--shard", "2/2")
        self.assertIn("passed: 4 pass", self.verdict("1", "2", status=0))

    def test_a_shard_with_no_case_is_a_skip_that_the_report_accepts(self):
        suite = self.recorded({"a": 1000})
        for shard, status in ((1, 0), (2, 77)):
            self.results = self.dir / str(shard)
            self.check(suite, "--strict", "--shard", f"{shard}/2", status=status)
        self.verdict("1", "2", "--strict", status=0)
        self.verdict("2", status=1)

    def test_a_host_that_two_gpu_models_share_does_not_supply_ones_shard(self):
        for model, shard in (("One", 1), ("One", 2), ("Two", 1), ("Two", 2)):
            self.results = self.dir / f"{model}{shard}"
            self.check(self.recorded({"a": {}, "b": {}, "c": HOST, "d": HOST}, model=model), "--shard", f"{shard}/2")
        self.verdict("One1", "One2", "Two1", "Two2", status=0)
        self.assertRegex(self.verdict("One1", "One2", "Two1", status=1), "shard 2/2.*Two")

    def test_a_shard_of_one_case_notices_a_removed_one(self):
        self.recorded(dict.fromkeys("abc", 1000))
        self.assertIn("removed", self.check(self.suite(dict.fromkeys("ab", 1000)), "--shard", "1/2", "--strict", status=1))

    def test_calls_are_owed_and_judged_where_there_is_no_kernel(self):
        def waiting(count):
            return {"a": {"method": "wall", "xml": f'<calls><call kind="sync" count="{count}"/></calls>'}}

        self.recorded(waiting(1))
        self.assertIn("5 more synchronisations", self.check(self.suite(waiting(6)), status=1))

    def test_a_plan_that_cannot_be_read_is_named(self):
        self.check(self.recorded({"a": 1000}))
        (plan,) = self.results.glob("*.plan")
        plan.write_text(plan.read_text()[:-12])
        self.assertIn(plan.name, self.verdict(status=2))

    def test_a_recorded_case_that_is_not_measured_keeps_the_job_from_passing(self):
        self.recorded({"gpu": 1000, "host": HOST})
        for how in ({"status": "unsupported"}, {"status": "no-device"}, {"disturbed": "busy"}):
            suite = self.suite({"gpu": how, "host": HOST})
            self.check(suite, status=77)
            self.verdict(status=77)
            self.check(suite, "--strict", status=1)
        self.check(self.suite({"gpu": 1000, "host": HOST, "never": {"status": "unsupported"}}), "--strict")

    def test_a_device_whose_cases_all_vanished(self):
        self.recorded({"gpu": 1000, "host": HOST})
        suite = self.suite({"host": HOST})
        self.check(suite, status=77)
        self.check(suite, "--strict", status=1)
        self.assertEqual(self.seen(), {"gpu": "removed", "host": "pass"})
        self.update(suite, "--prune")
        self.check(suite, "--strict")

    def test_another_models_old_baseline_is_not_owed(self):
        self.recorded({"old": 1000}, model="Other")
        self.check(self.recorded({"new": 1000}), "--strict")

    def test_settings_that_cannot_take_effect_say_so(self):
        suite = self.recorded({"a": 1000})
        self.edit_baseline("<case ", '<pattern match="^typo" tolerance="9"/>\n<case ')
        output = self.check(suite, "--shared-process", "--device", "host", "--unsupported", "x", "--source", "absent")
        for text in (output, self.verdict(status=0)):
            for said in ("--shared-process", "--device", "--unsupported", "absent does not exist", "matches no case"):
                self.assertIn(said, text)
        self.assertNotIn("--device", self.check(suite) + self.verdict(status=0))

    def test_a_result_keeps_its_observations(self):
        self.recorded({"a": 1000})
        self.check(self.suite({"a": [2000, 2001]}), status=1)
        result = ET.parse(self.file_of("a")).getroot()
        times = [observation.find("metric[@name='time']").text for observation in result.iter("observation")]
        self.assertEqual(times[:2], ["2000", "2001"])
        self.assertEqual(len(times), int(result.get("processes")))

    def test_results_without_their_plan_still_know_their_number(self):
        self.check(self.recorded({"a": 1000, "b": 1000}))
        (self.dir / "copy").mkdir()
        shutil.copy(self.file_of("a"), self.dir / "copy")
        self.assertIn("1 of the 2 cases", self.verdict("copy", status=1))
