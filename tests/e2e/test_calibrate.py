"""The rule keeps its published rates on the recordings in bench/ and baselines/."""
from replay import CALIBRATE, PROMISES, Replay
from support import SOURCE

# For each situation that needs controls or cycles, the slowdown in percent that is always caught.
ACROSS_CARDS = {
    "same kind, over 25 us": "3",
    "changed, same kind, over 25 us": "3",
    "changed, same kind, tolerance 0.5": "2",
    "changed, other kind, over 25 us": "6",
    "changed, another card, in cycles": "4",
}


class Calibrate(Replay):
    def recording(self, times):
        path = self.dir / "gpu-a.csv"
        path.write_text("run,case,method,median_ns\n" + "".join(f"{i},a,graph,{time}\n" for i, time in enumerate(times)))
        return path

    def test_the_longest_recording_keeps_the_promised_rates_on_its_own_card(self):
        on_one_card = [situation for situation in PROMISES if "another card" not in situation and "other kind" not in situation]
        self.keeps_promises(["h100-3"], on_one_card, 1000)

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
