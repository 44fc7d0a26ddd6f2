"""Replaying recordings through the rule, and the rates that the manual promises."""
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


class Replay(Sandbox):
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

    def keeps_promises(self, recordings, situations, least_trials):
        totals = self.totals(*(SOURCE / f"bench/recordings/{name}.csv" for name in recordings))
        for situation in situations:
            with self.subTest(situation):
                total, (alarms, caught) = totals[situation], PROMISES[situation]
                self.assertGreater(total["trials"], least_trials)
                self.assertLessEqual(total["alarms"] / total["trials"], alarms)
                self.assertLessEqual(total["processes"] / total["trials"], 3.2 if "changed" in situation else 1.2)
                for size, share in caught.items():
                    self.assertGreaterEqual(total[size] / total["trials"], share, size)
