"""The rule keeps its published rates on the recordings in bench/ and baselines/."""
import collections
import re

from support import BUILD, SOURCE, Sandbox

CALIBRATE = BUILD / "bin/calibrate"

# False alarms per trial at most, and for each slowdown in percent the share caught at least.
PROMISES = {
    "known card, over 25 us": (0, {"3": 0.99}),
    "the same, tolerance 0.5": (1 / 2000, {"1": 0.95}),
    "known card, shorter": (1 / 5000, {"5": 0.95, "10": 0.99}),
    "known card, host": (1 / 5000, {"150": 0.99}),
    "another card, over 25 us": (1 / 2000, {"10": 0.95}),
    "another card, shorter": (1 / 2000, {"15": 0.95}),
    "another card, host": (0, {"400": 0.95}),
    "changed, known card, over 25 us": (1 / 1000, {"2.5": 0.95}),
    "changed, known card, shorter": (1 / 500, {"7": 0.95}),
    "changed, other kind, over 25 us": (1 / 1000, {"6": 0.95}),
    "changed, another card, shorter": (1 / 500, {"7": 0.95}),
    "every other process, changed": (1 / 1000, {"10": 0.99}),
    "every fourth process, changed": (1 / 1000, {"50": 0.7}),
}

# For each situation that needs controls or cycles, the slowdown in percent that is always caught.
ACROSS_CARDS = {
    "same kind, over 25 us": "3",
    "changed, same kind, over 25 us": "3",
    "changed, same kind, tolerance 0.5": "2",
    "changed, other kind, over 25 us": "6",
    "changed, another card, in cycles": "4",
}


class Calibrate(Sandbox):
    def setUp(self):
        super().setUp()
        if not CALIBRATE.exists():
            self.skipTest("built without the suites")

    def totals(self, *recordings):
        """Counts for each situation, over all of its methods."""
        totals = collections.defaultdict(collections.Counter)
        rows = re.findall(r"\| (.*) \| \w+ \| \d+ \| (\d+) in (\d+) \| (\S+) \| (.*) \|", self.call(CALIBRATE, *recordings))
        for situation, alarms, trials, processes, caught in rows:
            totals[situation].update(alarms=int(alarms), trials=int(trials), processes=float(processes) * int(trials))
            totals[situation].update({size: float(share) / 100 * int(trials) for size, share in re.findall(r"(\S+)%: ([\d.]+)", caught)})
        return totals

    def recording(self, times):
        path = self.dir / "gpu-a.csv"
        path.write_text("run,case,method,median_ns\n" + "".join(f"{i},a,graph,{time}\n" for i, time in enumerate(times)))
        return path

    def test_the_shipped_recordings_keep_the_promised_rates(self):
        totals = self.totals(*SOURCE.glob("bench/recordings/h[12]00-*.csv"))
        for situation, (alarms, caught) in PROMISES.items():
            with self.subTest(situation):
                total = totals[situation]
                self.assertGreater(total["trials"], 5000)
                self.assertLessEqual(total["alarms"] / total["trials"], alarms)
                self.assertLessEqual(total["processes"] / total["trials"], 3.2 if "changed" in situation else 1.2)
                for size, share in caught.items():
                    self.assertGreaterEqual(total[size] / total["trials"], share, size)

    def test_the_cards_of_the_shipped_baselines_pass_against_each_other_and_catch_slowdowns(self):
        totals = self.totals(*SOURCE.glob("baselines/*/*.xml"))
        self.assertEqual([situation for situation, total in totals.items() if total["alarms"]], [])
        for situation, size in ACROSS_CARDS.items():
            with self.subTest(situation):
                self.assertGreaterEqual(totals[situation]["trials"], 6)
                self.assertEqual(totals[situation][size], totals[situation]["trials"])

    def test_taking_turns_keeps_the_promised_rates(self):
        totals = self.totals(*SOURCE.glob("bench/recordings/turns/*.csv"))
        device, host = totals["turns, over 25 us, tolerance 0.5"], totals["turns, host, tolerance 5"]
        self.assertEqual(device["alarms"], 0)
        self.assertGreaterEqual(device["1"] / device["trials"], 0.95)
        self.assertLessEqual(host["alarms"] / host["trials"], 1 / 200)
        self.assertGreaterEqual(host["10"] / host["trials"], 0.95)

    def test_drift_between_two_stretches_counts_as_a_false_alarm(self):
        total = self.totals(self.recording([100000] * 8 + [110000] * 8))["known card, over 25 us"]
        self.assertEqual((total["alarms"], total["trials"]), (1, 2))

    def test_a_bad_row_is_named(self):
        self.assertIn("gpu-a.csv:3: expected", self.call(CALIBRATE, self.recording([5, "fast"]), status=2))
