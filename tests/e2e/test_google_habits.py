"""Google Benchmark programs as they really are: fixtures/google_habits has the program."""
import unittest

from support import BUILD, Sandbox

PROGRAM = BUILD / "test-bin/google_habits"
HOST = ("--kind", "google-benchmark", "--device", "host")
NAMES = [*(f"{name}/manual_time" for name in ("plain", "counters", "bytes_once", "bytes_each", "slow_start")),
         "fails_once/iterations:5/manual_time", "aggregates/iterations:5/manual_time", "twin/manual_time", "returns"]


@unittest.skipUnless(PROGRAM.exists(), "needs libbenchmark-dev")
class Habits(Sandbox):
    def measured(self, case, *argv, **env):
        self.check(PROGRAM, *HOST, f"{case}/manual_time", *argv, env=env, status=77)
        return {metric["name"]: metric for metric in self.verdicts()[f"{case}/manual_time"]["metrics"]}

    def works(self, habits, *arguments):
        argv = [f"--arg={word}" for word in arguments]
        with self.subTest(habits):
            self.assertEqual(self.judge("list", PROGRAM, *HOST, *argv, env={"HABITS": habits}).splitlines(), NAMES)
            self.assertEqual(self.measured("plain", *argv, HABITS=habits)["time"]["measured_ns"], 100000)

    def test_what_main_prints_is_no_case(self):
        for habits in ("banner", "changing", "unfinished", "farewell", "banner changing unfinished farewell", "thanks", "token"):
            self.works(habits)
        self.assertEqual(self.judge("list", PROGRAM, *HOST, env={"HABITS": "own-filter"}).splitlines(), NAMES[:1])

    def test_an_odd_name_at_the_end_of_the_list_is_a_case(self):
        for habits in ("more", "more thanks csv-both"):
            self.assertEqual(self.judge("list", PROGRAM, *HOST, env={"HABITS": habits}).splitlines()[-1], 'a "last", one/manual_time')
            self.assertEqual(self.measured('a "last", one', HABITS=habits)["time"]["measured_ns"], 100000)

    def test_its_own_arguments_stay_at_either_end(self):
        self.works("first", "FIRST")
        self.works("last", "LAST")
        self.works("first last banner", "FIRST", "--benchmark_repetitions=2", "--benchmark_color=false", "LAST")
        self.works("no-flags")
        narrowed = ("--arg=--benchmark_filter=^bytes", "--arg=LAST")
        self.assertEqual(self.judge("list", PROGRAM, *HOST, *narrowed, env={"HABITS": "last"}).splitlines(), NAMES[2:4])
        self.assertIn("exited with status 4", self.judge("list", PROGRAM, *HOST, "--arg=OTHER", env={"HABITS": "last"}, status=2))

    def test_flags_get_through_a_wrapper_that_drops_the_environment(self):
        wrapper = self.executable("wrapper", f'#!/bin/sh\nexec env -i HABITS=first "{PROGRAM}" "$@"\n')
        self.judge("run", wrapper, *HOST, "--arg=FIRST", "--arg=--benchmark_color=false", "plain/manual_time")

    def test_its_own_reporters(self):
        for habits in ("json-file", "json-screen banner", "text-file banner farewell", "to-stderr banner", "csv-both"):
            self.works(habits)
        self.assertIn("one must be a JSONReporter", self.judge("run", PROGRAM, *HOST, NAMES[0], env={"HABITS": "text-both"}, status=1))

    def test_a_csv_file_gives_slow_starts_and_errors_too(self):
        self.env["HABITS"] = "csv-both"
        self.assertEqual(self.measured("slow_start")["time"]["measured_ns"], 100000)
        self.assertEqual(self.measured("counters")["time"]["measured_ns"], 100000)
        self.assertIn("out of memory", self.judge("run", PROGRAM, *HOST, NAMES[5], env={"FAILING_CALL": 2}, status=1))

    def test_the_list_of_a_newer_csv_reporter(self):
        program = self.executable("csv", '#!/bin/sh\nprintf \'hello\\nname\\n"a,b"\\n"say ""c"""\\nbye\\n\'\n')
        self.assertEqual(self.judge("list", program, *HOST).splitlines(), ["a,b", 'say "c"'])

    def test_counters_may_have_the_names_of_the_librarys_fields(self):
        for habits in ("", "text-file"):
            found = self.measured("counters", HABITS=habits)
            self.assertEqual((sorted(found), found["time"]["measured_ns"]), (["cpu", "time"], 100000))

    def test_twins_are_both_gated_whatever_rows_they_write(self):
        self.assertLessEqual({"time", "time.2"}, set(self.measured("twin")))

    def test_bytes_set_for_one_iteration_do_not_hide_a_slowdown(self):
        for before, after in ((2600, 7800), (3400, 30000), (7800, 31000), (12000, 50000), (101, 3400)):
            self.update(PROGRAM, *HOST, NAMES[2], "--runs", "2", env={"TIME_US": before})
            self.assertIn("slower", self.check(PROGRAM, *HOST, NAMES[2], env={"TIME_US": after}, status=1))

    def test_nor_do_they_with_threads_or_only_aggregates(self):
        self.env["HABITS"] = "more"
        for case in ("once_threads/manual_time/threads:2", "once_aggregates/manual_time"):
            self.update(PROGRAM, *HOST, case, "--runs", "2", env={"TIME_US": 3400})
            self.assertIn("slower", self.check(PROGRAM, *HOST, case, env={"TIME_US": 30000}, status=1))

    def test_true_bytes_are_kept_and_a_change_of_them_is_other_work(self):
        for time_us in (100, 20000):
            self.update(PROGRAM, *HOST, NAMES[3], "--runs", "2", env={"TIME_US": time_us})
            self.assertIn('bytes="4096"', self.cards()[0].read_text())
            self.check(PROGRAM, *HOST, NAMES[3], env={"TIME_US": time_us, "BYTES": 8192}, status=77)

    def test_a_slow_first_call_does_not_fix_one_iteration(self):
        for argv in ((), ("--arg=--benchmark_repetitions=1",)):
            self.assertEqual(self.measured("slow_start", *argv)["time"]["measured_ns"], 100000)

    def test_nor_does_it_where_there_are_only_aggregates(self):
        for count in (2, 3, 2000):
            found = self.measured("slow_aggregates", f"--arg=--benchmark_repetitions={count}", HABITS="more")
            self.assertEqual(found["time"]["measured_ns"], 100000)

    def test_an_ordinary_benchmark_takes_one_process_after_the_listing(self):
        self.judge("run", PROGRAM, *HOST, NAMES[0])
        self.assertEqual((self.dir / "starts").read_text().count("start"), 3)

    def test_an_error_in_any_one_repetition_fails(self):
        for case in NAMES[5:7]:
            self.judge("run", PROGRAM, *HOST, case)
            # Release 1.7 of the library crashes when its first repetition fails.
            for call in (1, 2, 3):
                self.judge("run", PROGRAM, *HOST, case, "--unsupported", "memory", "--arg=--benchmark_report_aggregates_only",
                           env={"FAILING_CALL": call, "ASAN_OPTIONS": "handle_segv=0"}, status=1)

    def test_returning_without_running_is_an_error_that_a_pattern_can_excuse(self):
        self.assertRegex(self.judge("run", PROGRAM, *HOST, "returns", status=1), "without running|didn't run")
        self.judge("run", PROGRAM, *HOST, "returns", "--unsupported", "without running|didn't run", status=77)
