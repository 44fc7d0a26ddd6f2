"""What cannot be told is not a pass, and goes to the second opinion."""
from support import Sandbox


class Unsure(Sandbox):
    def verdict(self, suite, *argv, status):
        self.check(suite, *argv, status=status)
        return self.verdicts()["a"]["verdict"]

    def test_host_time_on_an_unknown_machine(self):
        self.update(self.suite({"a": 1000, "b": 1000}, method="wall"))
        for ns, verdict, status in ((1200, "pass", 0), (1300, "unsure", 77), (2400, "unsure", 77), (2600, "slower", 1), ([2000, 1100], "pass", 0)):
            self.assertEqual(self.verdict(self.suite({"a": ns, "b": 1000}, method="wall", card="bbbb"), "--strict", status=status), verdict)
        self.check(self.suite({"a": 2000, "b": 2000}, method="wall", card="bbbb"), "--strict", status=1)

    def test_a_late_quick_process_clears_the_host(self):
        self.update(self.suite({"a": 1000}, method="wall"))
        self.assertEqual(self.verdict(self.suite({"a": [1400] * 7 + [1100]}, method="wall", card="bbbb"), status=0), "pass")

    def test_only_a_tolerance_that_was_set_binds_on_an_unknown_card(self):
        self.update(self.suite({"a": 100000}))
        suite = self.suite({"a": 104000}, card="bbbb")
        self.assertEqual(self.verdict(suite, status=0), "pass")
        self.assertEqual(self.verdict(suite, "--tolerance", "2", status=77), "unsure")

    def test_a_recorded_kind_of_card_gets_nothing_on_top_for_long_kernels(self):
        self.update(self.suite({"a": {"kernels": {"k": 100000}}}, controls=1))
        for ns, controls, verdict, status in ((101900, 1.001, "pass", 0), (102500, 1.001, "slower", 1), (104000, 1.03, "pass", 0)):
            suite = self.suite({"a": {"ns": ns, "kernels": {"k": ns}}}, controls=controls, card="bbbb")
            self.assertEqual(self.verdict(suite, status=status), verdict)

    def test_the_same_work_that_is_often_slow_is_unsure_and_changed_work_fails(self):
        self.update(self.suite({"a": {"kernels": {"k": 100000}}}))
        times = [300000, 100000, 100000, 100000]
        self.assertEqual(self.verdict(self.suite({"a": {"ns": times, "kernels": {"k": 100000}}}), status=77), "unsure")
        self.assertEqual(self.verdict(self.suite({"a": {"ns": times, "kernels": {"k": {"ns": 100000, "code": "beef"}}}}), status=1), "slower")

    def test_an_autotuner_that_sometimes_picks_badly_is_unsure_and_one_that_is_always_slow_fails(self):
        tuned = {"k": {"ns": 100000, "grid": ["8x1x1", "4x2x1"]}}
        self.update(self.suite({"a": {"kernels": tuned}}))
        self.assertEqual(self.verdict(self.suite({"a": {"ns": [130000, 100000, 100000, 100000], "kernels": tuned}}), status=77), "unsure")
        self.assertEqual(self.verdict(self.suite({"a": {"ns": 107000, "kernels": tuned}}), status=1), "slower")

    def test_the_second_opinion_settles_it_and_a_failure_of_host_time_alone(self):
        self.update(self.suite({"a": 1000}, method="wall"))
        for card, first in (("bbbb", 77), ("aaaa", 1)):
            for old_ns, status in ((2000, 0), (1000, 1)):
                suite = self.suite({"a": 2000}, method="wall", card=card)
                self.check(suite, status=first)
                self.judge("doubts", self.results)
                old = self.suite({"a": old_ns}, name="old/suite", method="wall", card=card)
                self.judge("second-opinion", old, suite, "--results", self.results, status=status)

    def test_other_arguments_under_one_name_are_not_compared(self):
        self.update(self.suite({"a": {"run": 'identity="11"'}}))
        self.assertEqual(self.verdict(self.suite({"a": {"run": 'identity="22"'}}), "--strict", "--allow-new", status=1), "no-baseline")
        self.assertEqual(self.verdict(self.suite({"a": {"run": 'identity="11"'}}), status=0), "pass")
