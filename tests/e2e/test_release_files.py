"""What releases 1.0 and 1.1 promised: their files and their options.

fixtures/release-* hold what each release wrote, from scripted suites and the stand-in CUDA runtime. Never change them.
package/test_release_project.py builds and runs a project that was written for them.
"""
import csv
import io
import json
import re
import shutil

from support import SOURCE, Sandbox


class Release:
    def setUp(self):
        super().setUp()
        shutil.copytree(self.stored / "baselines", self.baselines)

    def gate(self, case, how, status, *argv, **common):
        return self.check(self.suite({case: how}, name="fleet", facts=self.facts, **common), case, "--strict", *argv, status=status)

    def test_its_results_give_the_same_columns_and_fields(self):
        results = self.stored / "results"
        old, new = ([*csv.DictReader(io.StringIO(text))] for text in ((self.stored / "report.csv").read_text(), self.report("csv", results)))
        self.assertEqual(list(new[0])[:len(old[0])], list(old[0]))
        self.assertCountEqual([{column: row[column] for column in old[0]} for row in new], old)
        verdicts = self.verdicts(results)
        for stored in json.loads((self.stored / "report.json").read_text())["results"]:
            self.assert_within({k: v for k, v in stored.items() if k != "details"}, verdicts[stored["case"]], stored["case"])

    def assert_within(self, old, new, where):
        """Later releases only add fields. Labels are prose."""
        if isinstance(old, dict):
            for key in old.keys() - {"label"}:
                self.assert_within(old[key], new.get(key), f"{where}: {key}")
        elif isinstance(old, list):
            self.assertEqual(len(old), len(new or ()), where)
            for pair in zip(old, new):
                self.assert_within(*pair, where)
        else:
            self.assertEqual(old, new, where)

    def test_its_commands_keep_their_options(self):
        for line in (self.stored / "options.txt").read_text().splitlines():
            command, *options = line.split()
            self.assertLessEqual(set(options), set(re.findall(r"--[a-z-]+|BENCHGATE_\w+", self.judge(command, "--help"))), command)


class Release10(Release, Sandbox):
    stored = SOURCE / "tests/fixtures/release-1.0"
    facts = {"driver": 13000, "cpu": "Test CPU"}  # noqa: RUF012

    def test_its_baselines_give_the_same_verdicts(self):
        for card, inside, past in (("aaaa", 101900, 102500), ("bbbb", 102900, 103500), ("dddd", 105500, 107000)):
            self.gate("steady", inside, 0, card=card)
            self.gate("steady", past, 1, card=card)
        self.gate("accepted", [158000, 150000], 0)
        self.gate("accepted", 175000, 1)
        self.gate("accepted", 160000, 0, card="dddd")
        self.gate("host", 1700, 0, method="wall")
        self.gate("host", 2400, 1, method="wall")

    def test_they_give_them_after_a_card_was_added(self):
        self.update(self.suite({"steady": 103000}, name="fleet", facts=self.facts, card="eeee"), "--add")
        self.gate("steady", 104500, 0, card="eeee")
        self.gate("steady", 105500, 1, card="eeee")
        self.gate("steady", 101900, 0)
        self.gate("steady", 102500, 1)
        self.gate("accepted", [158000, 150000], 0)
        self.gate("host", 2400, 1, method="wall")

    def test_its_results_can_be_accepted(self):
        self.judge("update", "--from", self.stored / "results", "--baselines", self.baselines, "--prune")
        for case, time in (("slow", 110000), ("quick", 80000), ("new", 7000)):
            self.assertIn("+0.0%", self.gate(case, time, 0).replace("-0.0%", "+0.0%"))


class Release11(Release, Sandbox):
    stored = SOURCE / "tests/fixtures/release-1.1"
    facts = {"driver": 13000, "cuda-compiler": "13.0"}  # noqa: RUF012

    def assert_its_verdicts(self):
        """Each trial is a run, with the exit status, the verdict and the limits that the release gave it."""
        for line in (self.stored / "verdicts.jsonl").read_text().splitlines():
            trial = json.loads(line)
            with self.subTest(trial["run"]):
                shutil.rmtree(self.results, ignore_errors=True)
                self.gate(trial["case"], {"raw": trial["run"]}, trial["status"])
                result = self.verdicts()[trial["case"]]
                self.assertEqual(result["verdict"], trial["verdict"])
                limits = {metric["name"]: metric.get("limit_percent") for metric in result["metrics"]}
                for name, limit in trial["limits"].items():
                    self.assertAlmostEqual(limits[name], limit, delta=0.01, msg=name)
        self.gate("steady", 203000, 0, "--variant", "debug")
        self.gate("steady", 205000, 1, "--variant", "debug")

    def test_its_baselines_give_the_same_verdicts(self):
        self.assert_its_verdicts()

    def test_they_give_them_once_rewritten_and_keep_their_comments(self):
        self.update(self.suite({"later": 5000}, name="fleet"), "later", "--runs", "2")
        self.assert_its_verdicts()
        for comment in ("These vary with the allocator.", "Agreed with the compiler team."):
            self.assertIn(comment, (self.baselines / "test-gpu/fleet.xml").read_text())

    def test_its_results_keep_their_names_and_outcomes_in_junit(self):
        old, new = (self.junit(text) for text in ((self.stored / "junit.xml").read_text(), self.report("junit", self.stored / "results")))
        self.assertEqual({name: outcome.tag for name, outcome in new.items()}, {name: outcome.tag for name, outcome in old.items()})

    def test_its_results_can_be_accepted(self):
        self.judge("update", "--from", self.stored / "results", "--baselines", self.baselines, status=None)
        for case, time in (("short", 4000), ("new", 7000)):
            self.assertIn("+0.0%", self.gate(case, time, 0, controls=1).replace("-0.0%", "+0.0%"))
        self.gate("counted", {"more": {"steps": (50, 'method="count"')}}, 0, controls=1)

    def test_its_harnesses_are_still_understood(self):
        harness = shutil.copytree(self.stored / "protocol", self.dir / "protocol") / "harness.py"
        for argv in ((), ("--shared-process",)):
            self.check(harness, "--name", "replayed", "--strict", *argv)
            self.assertEqual([result["verdict"] for result in self.verdicts().values()], ["pass"] * 4)
        self.assertIn("served copy/graph", (self.dir / "protocol/served.log").read_text())
