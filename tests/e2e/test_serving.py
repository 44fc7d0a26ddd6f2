"""Served suites: the shared process, its broker under CTest, turns and kept references."""
import os
import re
import resource
import shlex
import shutil
import signal
import sys
from collections import namedtuple
from pathlib import Path

from support import BUILD, CTEST, SOURCE, Sandbox
from test_faults import wait_until

OBSERVER, CASES, QUEUES = (BUILD / "test-bin" / name for name in ("observer", "served_cases", "queue_cases"))
Run = namedtuple("Run", "name status message output pid")
Event = namedtuple("Event", "what pid core cores")
LAST_PID = "$(tail -n 1 events | cut -d ' ' -f 2)"


def runs_in(text):
    fields = [line.split("|") for line in text.splitlines() if line.count("|") == 3]
    return [Run(*run, (re.findall(r" in (\d+)", run[3]) or [None])[0]) for run in fields]


def pattern(values):
    """Equal values get equal letters: "aab"."""
    letters = {}
    return "".join(letters.setdefault(value, chr(ord("a") + len(letters))) for value in values)


def is_alive(pid):
    try:
        return Path("/proc", str(pid), "stat").read_text().rpartition(") ")[2][0] != "Z"
    except OSError:
        return False


class Serving(Sandbox):
    def setUp(self):
        super().setUp()
        (self.dir / "tmp").mkdir()
        self.env["TMPDIR"] = str(self.dir / "tmp")

    def observe(self, *steps, suite=CASES, other="-", timeout=100, **options):
        return self.call(OBSERVER, timeout, "-", suite, other, *steps, **options)

    def wrapper(self, name, before=""):
        return self.executable(name, f'#!/bin/sh\n{before}\nexec {shlex.quote(str(CASES))} "$@"\n')

    def events(self, *kinds):
        lines = (self.dir / "events").read_text().splitlines()
        return [event for event in (Event(*line.split()) for line in lines) if not kinds or event.what in kinds]

    def assert_nothing_left(self):
        self.assertEqual([event.pid for event in self.events() if is_alive(event.pid)], [])
        self.assertEqual(list((self.dir / "tmp").iterdir()), [])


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


class UnderCTest(Serving):
    def setUp(self):
        super().setUp()
        self.run_folder = self.dir / ("long " * 40) / "run"
        self.run_folder.mkdir(parents=True)

    def step(self, *steps, suite=CASES, env=()):
        return ["env", *env, OBSERVER, 100, self.run_folder, suite, "-", *steps]

    def start_ctest(self, *tests):
        lines = [f"add_test(t{i} {' '.join(f'[==[{word}]==]' for word in test)})\n" for i, test in enumerate(tests)]
        (self.dir / "CTestTestfile.cmake").write_text("".join(lines))
        return self.start(CTEST, "-V")

    def ctest(self, *tests):
        return runs_in(self.finish(self.start_ctest(*tests)))

    def test_tests_share_one_process_and_one_list_until_the_run_ends(self):
        suite = self.wrapper("logs", 'echo "$1" >> flags')
        gone = ["sh", "-c", f"! kill -0 {LAST_PID}"]
        runs = self.ctest(*(self.step(f"shared:{name}", suite=suite) for name in "aba"), self.step("end:", suite=suite), gone)
        self.assertEqual([run.output for run in runs], [f"{name} in {runs[0].pid}" for name in "aba"])
        self.assertEqual((self.dir / "flags").read_text().split(), ["--list", "--serve"])
        self.assert_nothing_left()

    def test_the_server_ends_with_ctest_and_no_later_run_gets_its_list(self):
        suite = self.wrapper("logs", 'echo "$1" >> flags')
        for _ in range(2):
            (run,) = self.ctest(self.step("shared:a", suite=suite))
            wait_until(lambda pid=run.pid: not is_alive(pid), limit_s=20)
        self.assertEqual((self.dir / "flags").read_text().split(), ["--list", "--serve"] * 2)

    def test_the_server_ends_with_the_run_folder(self):
        wait = f"for i in $(seq 200); do kill -0 {LAST_PID} || exit 0; sleep 0.1; done; exit 1"
        self.ctest(self.step("shared:a"), ["rm", "-r", self.run_folder], ["sh", "-c", wait])

    def test_another_card_environment_or_build_has_another_server(self):
        suite = self.wrapper("suite")
        plain = self.step("shared:a", suite=suite)
        runs = self.ctest(plain, self.step("shared:a", suite=suite, env=["CUDA_VISIBLE_DEVICES=1"]), self.step("shared:a", suite=suite, env=["SAMPLES=2"]),
                          self.step("shared:a", suite=suite, env=["CTEST_ANYTHING=1"]), ["sh", "-c", "echo >> suite"], plain)
        self.assertEqual(pattern(run.pid for run in runs), "abcad")

    def test_idle_servers_are_few_and_leave_the_card_to_a_fresh_process(self):
        alive = ["sh", "-c", "for p in $(cut -d ' ' -f 2 events | sort -u); do [ -e /proc/$p ] && printf x; done >> alive; echo . >> alive"]
        self.ctest(*(self.step("shared:a", env=[f"SUITE={i}"]) for i in range(6)), alive, self.step("fresh:a", suite=self.suite({"a": 5})), alive)
        self.assertEqual((self.dir / "alive").read_text(), "xxxx.\n.\n")

    def test_a_failed_case_or_broker_is_replaced(self):
        parent = "$(cut -d ' ' -f 4 /proc/{}/stat)".format
        signal_broker = [["sh", "-c", f"kill -{name} {parent(parent(LAST_PID))}"] for name in ("KILL", "STOP")]
        good = self.step("shared:a")
        runs = self.ctest(self.step("shared:poisons"), good, self.step("shared:crashes"), good, signal_broker[0], good, signal_broker[1], good, good)
        self.assertEqual([run.status for run in runs], ["error", "ok", "error", "ok", "ok", "ok", "ok"])
        self.assertEqual(pattern(run.pid for run in runs), "abbcdee")

    def test_a_test_that_is_ended_takes_its_case_along(self):
        for name in ("TERM", "KILL"):
            script = f'rm -f events; "$@" & until [ -s events ]; do sleep 0.02; done; kill -{name} $!; wait; true'
            runs = self.ctest(["sh", "-c", script, "sh", *self.step("shared:hangs")], self.step("shared:a"), self.step("shared:b"), self.step("end:"))
            self.assertEqual([(run.status, run.pid) for run in runs], [("ok", runs[0].pid)] * 2)
            self.assertEqual([event.pid for event in self.events() if is_alive(event.pid)], [])

    def test_a_folder_that_others_can_enter_is_not_used(self):
        runs = self.ctest(self.step(), ["chmod", "-R", "go+rwx", self.run_folder], self.step("shared:a"), self.step("shared:a"))
        self.assertEqual(pattern(run.pid for run in runs), "ab")


class Turns(Serving):
    def test_samples_alternate_on_one_core_and_nothing_else_falls_between_them(self):
        output = self.observe("turns:a", suite=self.wrapper("first", "export SAMPLES=5"), other=self.wrapper("second", "export SAMPLES=3"), env={"LAYOUTS": 2})
        runs = runs_in(output)
        self.assertEqual([run.status for run in runs], ["ok", "ok"])
        letters = {"set-up": "u", "check": "c", "sample": "s", "tear-down": "d"}
        order = "".join(letters[event.what].upper() if event.pid == runs[1].pid else letters[event.what] for event in self.events())
        self.assertEqual(order, "ucUC" "sSsSsSss" "dDucUC" "sSsSsSss" "dD")
        samples = self.events("sample")
        self.assertGreater(sum(event.cores == "1" for event in samples), len(samples) / 2)
        self.assertEqual(len({event.core for event in samples[:8] if event.cores == "1"}), 1)
        self.assertEqual({event.cores for event in self.events("set-up", "check")}, {str(len(os.sched_getaffinity(0)))})
        self.assert_nothing_left()

    def test_parallel_work_keeps_its_cores(self):
        self.assertEqual(len(runs_in(self.observe("turns:parallel", other=CASES))), 2)
        self.assertEqual({event.cores for event in self.events()}, {str(len(os.sched_getaffinity(0)))})

    def test_device_cases_take_turns_too(self):
        self.assertEqual([run.status for run in runs_in(self.observe("turns:many", suite=QUEUES, other=QUEUES))], ["ok", "ok"])

    def test_only_a_process_that_is_alone_tells_of_an_error_or_a_lack_of_memory(self):
        for name in ("large", "crashes", "spoils-exit"):
            self.assertEqual(self.observe(f"turns:{name}", other=CASES), "no turns\n")
        self.assertEqual(runs_in(self.observe("fresh:large"))[0].status, "ok")
        self.assertEqual([run.status for run in runs_in(self.observe("turns:wrong", other=CASES))], ["wrong"] * 2)
        self.assertIn("timed out", runs_in(self.observe("turns:hangs", other=CASES, timeout=2))[0].message)
        self.assert_nothing_left()


class References(Serving):
    def computed(self, *steps, **options):
        (self.dir / "events").write_text("")
        runs = runs_in(self.observe(*steps, **options))
        self.assertEqual({run.status for run in runs}, {"ok"}, runs)
        return len(self.events("computed"))

    def test_once_for_each_case_and_command(self):
        steps = [f"{look}:refers/value={value}/1Mi" for look in ("shared", "fresh", "fresh") for value in (1, 2)]
        self.assertEqual([self.computed(*steps), self.computed(*steps)], [2, 2])
        self.assert_nothing_left()

    def test_the_sides_of_a_comparison_have_their_own(self):
        self.assertEqual(self.computed(*["turns:refers/value=1/1000"] * 2, other=self.wrapper("new", "export BUILD=7")), 2)

    def test_a_rebuilt_suite_computes_again(self):
        suite = shutil.copy(CASES, self.dir)
        self.assertEqual(self.computed("fresh:refers/value=1/1000", "sh:touch -d yesterday served_cases", "fresh:refers/value=1/1000", suite=suite), 2)

    def test_a_direct_run_keeps_them_in_memory_and_touches_no_file(self):
        (self.dir / "mine").write_text("a file that is longer than the mark")
        self.call(CASES, "refers/value=1/1Mi", "refers/value=2/1Mi", env={"BENCHGATE_REFERENCES": "mine"})
        self.assertEqual(len(self.events("computed")), 2)
        self.assertEqual((self.dir / "mine").read_text(), "a file that is longer than the mark")

    def test_past_the_limit_the_first_and_the_latest_stay(self):
        def limited(*values, size=30000):
            return self.computed(*(f"fresh:refers/value={value}/{size}" for value in values),
                                 preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100000, 100000)))
        self.assertEqual([limited(1, 2, 3, 4, 4, 1), limited(1, 2, 3, 4, 2), limited(1, size="1Mi")], [4, 5, 3])

    def test_a_record_whose_writer_died_is_not_read(self):
        store, mark = self.dir / "store", b"benchgate references\n"
        store.write_bytes(mark)
        self.call(CASES, "refers/value=1/1000", env={"BENCHGATE_REFERENCES": store})
        whole = store.read_bytes()
        store.write_bytes(mark + bytes(16) + whole[len(mark) + 16:-500])
        self.call(CASES, "refers/value=1/1000", env={"BENCHGATE_REFERENCES": store})
        self.assertEqual((len(self.events("computed")), store.read_bytes()), (2, whole))

    def test_not_in_a_timed_pass(self):
        self.assertIn("bg_reference_load() was called in a timed pass", self.call(CASES, "refers/value=99/1000", status=1))
