"""The rule keeps every published rate on all of the recordings."""
from replay import PROMISES, Replay


class Rates(Replay):
    def test_five_cards_keep_the_promised_rates(self):
        self.keeps_promises(("h100-1", "h100-2", "h100-3", "h100-4", "h200-1"), PROMISES, 5000)
