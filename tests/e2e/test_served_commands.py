"""What check, update and compare make of served suites."""
import shlex

from serving import CASES, Serving, pattern
from support import JUDGE

WIDE = ("--tolerance", "10000")


class Commands(Serving):
    def record(self, *names):
        self.update(CASES, *names, "--runs", "3")
        (self.dir / "events").unlink()

    def test_only_failures_and_new_cases_leave_the_shared_process(self):
        self.record("a", "b", "last")
        self.judge("check", CASES, "a", "b", "crashes", "poisons", "large", "last", "--baselines", self.baselines,
                   "--shared-process", *WIDE, status=1)
        self.assertEqual(pattern(event.pid for event in self.events("set-up")), "aa" "ab" "cd" "ef" "g")
        self.assert_nothing_left()

    def test_each_case_keeps_its_verdict_and_its_output(self):
        self.record("a", "last")
        self.check(CASES, "a", "crashes", "poisons", "wrong", "last", "--shared-process", *WIDE, status=1)
        self.assertEqual({name: result["verdict"] for name, result in self.verdicts().items()},
                         {"a": "pass", "crashes": "error", "poisons": "error", "wrong": "wrong", "last": "pass"})
        self.assertRegex(self.junit()["crashes"].text, r"printed:\s+crashes in \d+\s*$")

    def test_a_suite_must_opt_in(self):
        self.record("a", "b")
        self.check(CASES, "a", "b", *WIDE)
        self.assertEqual(len({event.pid for event in self.events()}), len(self.events("set-up")))

    def test_a_command_computes_each_reference_once(self):
        names = ["refers/value=1/1Mi", "refers/value=2/1Mi"]
        self.update(CASES, *names, "--runs", "3")
        self.assertEqual(len(self.events("computed")), 2)
        self.check(CASES, "refers/value=3/1Mi", "--shared-process", status=77)
        self.assertEqual(len(self.events("computed")), 3)

    def test_compare_takes_turns_where_it_can(self):
        plain = self.executable("plain", f'#!/bin/sh\n{shlex.quote(str(CASES))} "$@" && sed -i \'s/ serves="[^"]*"//\' "$3" 2>/dev/null\nexit 0\n')
        for old, name, last_samples in [(CASES, "a", "abababab"), (CASES, "large", "aaaabbbb"), (plain, "a", "aaaabbbb")]:
            (self.dir / "events").write_text("")
            self.judge("compare", old, CASES, name, *WIDE)
            self.assertEqual(pattern(event.pid for event in self.events("sample")[-8:]), last_samples)

    def test_a_process_that_the_judge_inherited_is_left_alone(self):
        self.record("a")
        for command in (["check", CASES, "a", "--baselines", self.baselines, "--shared-process"], ["compare", CASES, CASES, "a"]):
            output = self.call("bash", "-c", 'exec "$@" > >(tee log; echo tee ended with $?)', "bash", JUDGE, *command, *WIDE)
            self.assertRegex(output, r"^pass .*\ntee ended with 0\n$")
