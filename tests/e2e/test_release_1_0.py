"""What release 1.0 promised: its files, its options and its functions.

fixtures/release-1.0 holds what that release wrote from scripted suites. Never change it.
"""
import csv
import io
import json
import re
import shutil

from support import SOURCE, Sandbox

STORED = SOURCE / "tests/fixtures/release-1.0"
FACTS = {"driver": 13000, "cpu": "Test CPU"}


class Release(Sandbox):
    def setUp(self):
        super().setUp()
        shutil.copytree(STORED / "baselines", self.baselines)

    def gate(self, case, how, status, **common):
        return self.check(self.suite({case: how}, name="fleet", facts=FACTS, **common), case, "--strict", status=status)

    def test_its_baselines_give_the_same_verdicts(self):
        for card, inside, past in (("aaaa", 101900, 102500), ("bbbb", 102900, 103500), ("dddd", 105500, 107000)):
            self.gate("steady", inside, 0, card=card)
            self.gate("steady", past, 1, card=card)
        self.gate("accepted", [158000, 150000], 0)
        self.gate("accepted", 175000, 1)
        self.gate("accepted", 160000, 0, card="dddd")
        self.gate("host", 1700, 0, method="wall")
        self.gate("host", 2400, 1, method="wall")

    def test_an_update_keeps_its_other_entries_and_pools_with_its_recordings(self):
        before = self.baseline().read_text()
        self.update(self.suite({"steady": 103000}, name="fleet", facts=FACTS, card="dddd"), "--add")
        after = self.baseline().read_text()
        self.assertEqual(re.sub(r'(?s)\n *<recording card="dddd".*?</recording>', "", after), before)
        self.gate("steady", 104500, 0, card="dddd")
        self.gate("steady", 102500, 1)

    def test_its_results_give_the_same_columns_and_fields(self):
        old, new = ([*csv.DictReader(io.StringIO(text))] for text in ((STORED / "report.csv").read_text(), self.report("csv", STORED / "results")))
        self.assertEqual(list(new[0])[:len(old[0])], list(old[0]))
        self.assertEqual([{column: row[column] for column in old[0]} for row in new], old)
        results = self.verdicts(STORED / "results")
        for stored in json.loads((STORED / "report.json").read_text())["results"]:
            result = results[stored["case"]]
            self.assertLessEqual({k: v for k, v in stored.items() if k not in ("details", "metrics")}.items(), result.items())
            for old_metric, metric in zip(stored["metrics"], result["metrics"], strict=True):
                self.assertLessEqual(old_metric.items(), metric.items())

    def test_its_results_can_be_accepted(self):
        self.assertIn("5 recorded", self.judge("update", "--from", STORED / "results", "--baselines", self.baselines, "--prune"))
        for case, time in (("slow", 110000), ("quick", 80000), ("new", 7000)):
            self.assertIn("+0.0%", self.gate(case, time, 0).replace("-0.0%", "+0.0%"))

    def test_its_commands_keep_their_options(self):
        for line in (STORED / "options.txt").read_text().splitlines():
            command, *options = line.split()
            self.assertLessEqual(set(options), set(re.findall(r"--[a-z-]+|BENCHGATE_\w+", self.judge(command, "--help"))), command)

    def test_its_functions_and_macros_are_still_declared(self):
        declared = set(re.findall(r"\w+", "".join(path.read_text() for path in SOURCE.glob("src/include/benchgate/*.h"))))
        self.assertLessEqual(set((STORED / "names.txt").read_text().split()), declared)
