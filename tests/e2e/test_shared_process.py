"""Many cases in one process of a served suite."""
import re
import shlex
import signal
import sys

from serving import CASES, LAST_PID, OBSERVER, QUEUES, Serving, pattern, runs_in
from support import SOURCE
from test_faults import wait_until


class SharedProcess(Serving):
    def test_cases_share_a_process_but_not_their_output(self):
        runs = runs_in(self.observe("shared:a", "shared:unsupported", "shared:b"))
        self.assertEqual([run.status for run in runs], ["ok", "unsupported", "ok"])
        self.assertEqual([run.output for run in runs], [f"{name} in {runs[0].pid}" for name in ("a", "unsupported", "b")])
        self.assert_nothing_left()

    def test_a_failure_costs_the_next_case_nothing(self):
        for name, message in [("crashes", "signal 6"), ("poisons", "illegal address"), ("wrong", "it is wrong"), ("hangs", "timed out after 3 s")]:
            runs = runs_in(self.observe("shared:a", f"shared:{name}", "shared:b", timeout=3 if name == "hangs" else 100))
            self.assertEqual(pattern(run.pid for run in runs), "aab")
            self.assertIn(message, runs[1].message)
            self.assertEqual(runs[2].status, "ok")
        self.assert_nothing_left()

    def test_an_idle_process_that_died_or_stopped_is_replaced(self):
        runs = runs_in(self.observe("shared:a", f"sh:kill -KILL {LAST_PID}", "shared:a", f"sh:kill -STOP {LAST_PID}", "shared:a"))
        self.assertEqual([run.status for run in runs], ["ok"] * 3)
        self.assertEqual(pattern(run.pid for run in runs), "abc")
        self.assert_nothing_left()

    def test_a_fresh_process_and_an_exclusive_card_end_the_shared_one(self):
        self.assertEqual(pattern(run.pid for run in runs_in(self.observe("shared:a", "fresh:a", "shared:a"))), "abc")
        self.with_cards(mode=3)
        self.assertEqual(pattern(run.pid for run in runs_in(self.observe("shared:a", "shared:a"))), "ab")
        self.assertEqual(self.observe("turns:a", other=CASES), "no turns\n")

    def test_what_does_not_serve_gets_a_process_for_each_case(self):
        suite = self.wrapper("picky", 'echo "$1" >> flags; [ "$1" = --serve ] && exit 2')
        runs = runs_in(self.observe("shared:a", "shared:b", suite=suite))
        self.assertEqual([run.status for run in runs], ["ok", "ok"])
        self.assertEqual((self.dir / "flags").read_text().split(), ["--list", "--serve", "--run", "--run"])

    def test_a_suite_that_announces_nothing_is_sent_no_new_flag(self):
        suite = self.executable("old", f'#!/bin/sh\necho "$1" >> flags\nexec {shlex.quote(str(self.suite({"a": 5})))} "$@"\n')
        self.assertIn("no turns", self.observe("shared:a", "turns:a", suite=suite, other=CASES))
        self.assertEqual((self.dir / "flags").read_text().split(), ["--list", "--run"])

    def test_each_case_has_the_queues_that_it_would_have_alone(self):
        runs = runs_in(self.observe("shared:one", "shared:many", "shared:one", suite=QUEUES))
        self.assertEqual([(run.status, run.output) for run in runs], [("ok", "queues=1"), ("ok", "queues=many"), ("ok", "queues=1")])
        self.assertEqual(re.findall(r"queues=(\w+)", self.call(QUEUES, "one", "many", "one")), ["1", "many", "1"])

    def test_a_short_case_reads_as_it_does_alone_after_work_on_other_streams(self):
        self.env["FAKE_CUDA_SLOWS"] = "1"
        clean, slowing, wrong = (f"short/strays={count}" for count in (0, 20, -1))

        def times(*names, status=0):
            return re.findall(r" graph +(\S+ \w+)", self.call(QUEUES, *names, status=status))

        (quick,), (slow,) = times(clean), times(slowing)
        self.assertNotEqual(quick, slow)
        self.assertEqual(times(clean, slowing, clean, clean), [quick, slow, quick, quick])
        self.assertEqual(times(wrong, slowing, clean, status=1), [slow, quick])

        self.update(QUEUES, clean, "--runs", "3")
        self.assertRegex(self.judge("check", QUEUES, "--regex", "strays=2?0", "--baselines", self.baselines, "--shared-process"),
                         rf"pass +{clean} .*\+0.0% .* 1 process")

    def test_a_forking_suite_starts_once(self):
        suite = self.executable("forking", f"#!{sys.executable} -SE\n" + (SOURCE / "tests/fixtures/served/forking.py").read_text())
        runs = runs_in(self.observe("shared:a", "shared:a", "fresh:a", "fresh:crashes", "shared:crashes", "shared:a", suite=suite))
        self.assertEqual(pattern(run.pid for run in runs), "aabcde")
        self.assertEqual(pattern(run.output.split()[-1] for run in runs), "aaaaaa")
        self.assertEqual([run.message for run in runs], [""] * 3 + ["the suite crashed with signal 6 (Aborted)"] * 2 + [""])

    def test_an_interrupt_leaves_nothing(self):
        for step in ("shared:hangs", "turns:hangs"):
            (self.dir / "events").write_text("")
            observer = self.start(OBSERVER, 600, "-", CASES, CASES, step)
            wait_until(self.events)
            observer.terminate()
            self.finish(observer, -signal.SIGTERM)
            self.assert_nothing_left()

    def test_a_large_judge_is_not_copied_for_each_process(self):
        output = self.observe("grow:", "sh:head -c 16 /proc/$PPID/cmdline; echo", "shared:a", "shared:b", "fresh:crashes", "turns:a",
                              *["fresh:refers/value=1/1000"] * 2, other=CASES)
        self.assertEqual(output.split()[0], "benchgate-keeper")
        self.assertEqual([run.status for run in runs_in(output)], ["ok", "ok", "error"] + ["ok"] * 4)
        self.assertEqual((pattern(run.pid for run in runs_in(output)[:3]), len(self.events("computed"))), ("aab", 1))
        self.assert_nothing_left()
