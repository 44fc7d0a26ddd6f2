"""Suites that misbehave, and commands that share a machine."""
import signal
import time
from pathlib import Path

from support import JUDGE, Sandbox

RUN = '<run format="1" case="{}" status="ok"><device model="Test GPU"/><metric name="time" method="graph">{}</metric></run>'
SPAWN = """
import subprocess, time
children = [subprocess.Popen(["sleep", "600"], start_new_session=apart) for apart in (False, True)]
open("pids.tmp", "w").write(" ".join(str(p) for p in [os.getpid()] + [child.pid for child in children]))
os.rename("pids.tmp", "pids")
"""


def wait_until(condition, limit_s=60):
    deadline = time.monotonic() + limit_s
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)


class Faults(Sandbox):
    def assert_all_ended(self):
        pids = (self.dir / "pids").read_text().split()
        self.assertEqual([pid for pid in pids if Path("/proc", pid).exists()], [])

    def test_each_fault_is_an_error_for_its_case_alone(self):
        faults = {
            "crashes": ({"before": "print('last words', flush=True); os.abort()"}, "signal 6.*last words"),
            "exits": ({"before": "sys.exit(3)"}, "exited with status 3"),
            "floods": ({"before": "while True: print('x' * 65535)"}, "flooded its output.*bytes left out"),
            "silent": ({"before": "sys.exit(0)"}, "wrote no result"),
            "pipe": ({"before": "os.mkfifo(out); sys.exit(0)"}, "not a regular file"),
            "half": ({"raw": RUN.format("half", 5)[:-20]}, "the suite's result:1: "),
            "other": ({"raw": RUN.format("another", 5)}, "answered for another case, 'another'"),
            "zero": ({"ns": 0}, "sample 1 is '0'"),
            "negative": ({"ns": -5}, "sample 1 is '-5'"),
            "nan": ({"ns": "nan"}, "sample 1 is 'nan'"),
            "empty": ({"ns": ""}, "no samples"),
            "huge": ({"before": "settings['ns'] = '1 ' * 1000000"}, "more samples than the limit"),
            "bytes": ({"before": r"os.write(1, b'\x00\x1b\xff]]>\xef\xbf\xbe'); sys.exit(1)"}, "\ufffd\ufffd\ufffd]]>"),
        }
        self.update(self.suite({"fine": 5}))
        self.check(self.suite({**{name: how for name, (how, _) in faults.items()}, "fine": 5}), status=1)
        cases = self.junit()
        self.assertEqual(cases["fine"].tag, "system-out")
        for name, (_, message) in faults.items():
            self.assertEqual(cases[name].tag, "error")
            self.assertRegex(cases[name].text, f"(?s){message}")
        self.assertLess(len(cases["floods"].text), 10000)

    def test_a_hang_is_ended_with_its_children(self):
        suite = self.suite({"hangs": {"before": SPAWN + "time.sleep(600)"}})
        self.assertIn("timed out after 3 s", self.judge("run", suite, "--timeout", "3", status=1))
        self.assert_all_ended()

    def test_children_left_behind_do_not_hold_the_judge(self):
        self.judge("run", self.suite({"leaves": {"before": SPAWN}}))
        self.assert_all_ended()

    def test_processes_that_the_judge_inherited_are_left_alone(self):
        # The reader is the judge's child, and so would its helper be once the reader's subshell had ended.
        suite = self.suite({"leaves": {"before": SPAWN + "open('go', 'w')\nwhile not os.path.exists('orphaned'): time.sleep(0.01)"}})
        reader = "( { until [ -e judged ]; do sleep 0.02; done; touch survived; } & until [ -e go ]; do sleep 0.02; done ); touch orphaned; cat > log; touch judged"
        self.finish(self.start("bash", "-c", f'exec "$0" run "$1" > >({reader})', JUDGE, suite))
        wait_until((self.dir / "survived").exists)
        self.assertIn("leaves", (self.dir / "log").read_text())
        self.assert_all_ended()

    def test_a_killed_judge_takes_the_suite_and_its_children_along(self):
        judge = self.start(JUDGE, "run", self.suite({"hangs": {"before": SPAWN + "time.sleep(600)"}}), env={"TMPDIR": self.dir})
        wait_until((self.dir / "pids").exists)
        judge.kill()
        self.finish(judge, -signal.SIGKILL)
        wait_until(lambda: not any(Path("/proc", pid).exists() for pid in (self.dir / "pids").read_text().split()))

    def test_an_interrupt_ends_the_suite_and_leaves_no_files(self):
        (self.dir / "tmp").mkdir()
        judge = self.start(JUDGE, "run", self.suite({"hangs": {"before": SPAWN + "time.sleep(600)"}}), env={"TMPDIR": self.dir / "tmp"})
        while not (self.dir / "pids").exists() and judge.poll() is None:
            time.sleep(0.02)
        judge.terminate()
        self.finish(judge, -signal.SIGTERM)
        self.assert_all_ended()
        self.assertEqual(list((self.dir / "tmp").iterdir()), [])

    def test_bad_lists_are_refused(self):
        for cases, cause in [("<case name='a'/><case name='a'/>", "duplicate case name 'a'"), ("<case name=''/>", "must be non-empty"),
                             ("<case name='a&#10;b'/>", "control characters"), (f"<case name='{'x' * 1001}'/>", "xxx...' is longer than the limit of 1000 bytes")]:
            suite = self.executable("lister", f"#!/bin/sh\necho \"<cases format='1'>{cases}</cases>\" > \"$3\"\n")
            self.assertIn(cause, self.judge("list", suite, status=2))

    def test_two_commands_take_turns_on_a_card_but_not_across_cards(self):
        alone = "import time; os.mkdir('turn'); time.sleep(0.03); os.rmdir('turn')"
        suite = self.suite({name: {"before": alone} for name in "abcdef"})
        self.with_cards(2)
        for judge in [self.start(JUDGE, "run", suite, env={"CUDA_VISIBLE_DEVICES": card}) for card in (None, "0", "GPU-0000")]:
            self.finish(judge)
        meet = "import time; os.mkdir('at' + os.environ['CUDA_VISIBLE_DEVICES'])\nwhile not (os.path.exists('at0') and os.path.exists('at1')): time.sleep(0.01)"
        suite = self.suite({"meet": {"before": meet}})
        for judge in [self.start(JUDGE, "run", suite, "--timeout", "60", env={"CUDA_VISIBLE_DEVICES": card}) for card in "01"]:
            self.finish(judge)

    def test_the_doctor_tells_idle_from_busy_and_heat_from_the_power_cap(self):
        self.assertIn("host cases only", self.judge("doctor", status=77))
        for state, status, words in [({}, 0, "is fit"), ({"tenants": 1}, 0, "1 idle process"), ({"reasons": "0x4"}, 0, "power-capped"),
                                     ({"tenants": 1, "load": 70}, 1, "another process"), ({"load": 100}, 1, "another process"), ({"reasons": "0x40"}, 1, "heat")]:
            self.with_cards(**{"tenants": 0, "load": 0, "reasons": 0, **state})
            self.assertIn(words, self.judge("doctor", status=status))
