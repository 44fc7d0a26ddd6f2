"""Recordings of different code never pool, and no command writes a baseline that another refuses."""
import shutil

from support import JUDGE, Sandbox


class Series(Sandbox):
    def record(self, ns, card, *argv, **options):
        return self.update(self.suite({"a": ns}, card=card, facts={"driver": 1}), "--runs", "2", *argv, **options)

    def keep(self, *recordings):
        """Writes a baseline in format 1, from each recording's card, time and other attributes."""
        shutil.rmtree(self.baselines, ignore_errors=True)
        (self.baselines / "test-gpu").mkdir(parents=True)
        text = "".join(f'<recording card="{card}" {more}><metric name="time" method="graph" bytes="1000000">{ns} {ns}</metric></recording>'
                       for card, ns, more in recordings)
        (self.baselines / "test-gpu/suite.xml").write_text(f'<baseline format="1" device="Test GPU"><case name="a">{text}</case></baseline>')

    def in_both_formats(self):
        yield
        self.update(self.suite({"b": 5}), "--runs", "1")
        self.assertIn('format="2"', self.baseline().read_text())
        yield

    def gate(self, ns, card, status, *argv):
        return self.check(self.suite({"a": ns, "b": 5}, card=card), "a", *argv, status=status)

    def test_an_addition_to_replaced_recordings_does_not_count(self):
        added, refreshed = ("bbbb", 100000, 'adds-to="old"'), ("aaaa", 50000, 'starts="new"')
        for merged in ((refreshed, added), (added, refreshed), (("bbbb", 100000, ""), refreshed)):
            self.keep(*merged)
            for _ in self.in_both_formats():
                for card in ("bbbb", "cccc"):
                    self.gate(60000, card, 1)
                    self.assertIn("1 process", self.gate(50000, card, 0))

    def test_two_refreshes_are_no_baseline_until_the_next(self):
        self.keep(("aaaa", 100000, 'starts="one"'), ("bbbb", 50000, 'starts="two"'))
        for _ in self.in_both_formats():
            self.assertIn("two refreshes", self.gate(100000, "aaaa", 77))
            self.gate(100000, "aaaa", 1, "--strict", "--allow-new")
            self.record(100000, "cccc", "--add", status=1)
        self.record(100000, "aaaa")
        self.gate(100000, "aaaa", 0)

    def test_additions_outlive_a_retired_first_card(self):
        self.keep(("bbbb", 101000, 'adds-to="one"'), ("cccc", 102000, 'adds-to="one"'))
        self.record(101000, "dddd", "--add")
        self.cards()[0].unlink()
        for ns, card in ((102000, "cccc"), (101000, "dddd")):
            self.assertIn("limit 2%", self.gate(ns, card, 0))

    def test_an_update_keeps_unchanged_recordings_of_release_1_1_and_tells_them_what_they_ran(self):
        self.keep(("aaaa", 100000, 'starts="one"'))
        self.assertIn("1 unchanged", self.record(101000, "aaaa", "--arg=small"))
        self.assertIn("100 us -> 101 us", self.gate(101000, "aaaa", 0, "--arg=small"))
        self.assertIn("other arguments", self.gate(101000, "aaaa", 77, "--arg=large"))

    def test_the_kernels_outlive_a_retired_card(self):
        def suite(card, code):
            return self.suite({"a": {"kernels": {"k": {"code": code}}}}, card=card)

        self.keep(("aaaa", 100000, 'starts="one"'), ("bbbb", 100000, 'adds-to="one"'))
        self.edit_baseline("</recording>", '<kernel name="k" code="aa" grid="8x1x1" block="256x1x1">1000</kernel></recording>')
        self.update(suite("cccc", "aa"), "--add", "--runs", "1")
        for retired in ("aaaa", "cccc"):
            (self.baselines / f"test-gpu/suite.cards/{retired}.xml").unlink()
            self.assertIn("not the recorded one", self.update(suite("dddd", "bb"), "--add", "--runs", "1", status=1))

    def test_a_baseline_without_its_cards_is_no_pass(self):
        self.record(100000, "aaaa")
        self.cards()[0].unlink()
        self.assertIn("commit that folder", self.gate(100000, "aaaa", 1, "--strict", "--allow-new"))

    def test_an_addition_is_judged_against_a_refresh_that_overtook_it(self):
        self.record(100000, "aaaa")
        quicker = self.suite({"a": 50000}, name="other/suite")
        refresh = [str(word) for word in ("env", "CUDA_VISIBLE_DEVICES=1", JUDGE, "update", quicker, "--baselines", self.baselines, "--runs", "1")]
        racing = self.suite({"a": {"runs": [{}, {"before": f"import subprocess; subprocess.run({refresh!r})"}]}}, card="bbbb")
        self.assertIn("--add takes only the same code", self.update(racing, "--add", "--runs", "2", status=1))
        self.assertEqual(len(self.recordings()), 1)

    def test_a_refresh_that_overtook_an_addition_refuses_it_inside_the_limit_too(self):
        self.record(100000, "aaaa")
        slower = self.suite({"a": 104000}, name="other/suite")
        refresh = [str(word) for word in ("env", "CUDA_VISIBLE_DEVICES=1", JUDGE, "update", slower, "--baselines", self.baselines, "--runs", "1")]
        racing = self.suite({"a": {"runs": [{}, {"before": f"import subprocess; subprocess.run({refresh!r})"}]}}, card="bbbb")
        self.assertIn("refreshed after this measurement began", self.update(racing, "--add", "--runs", "2", status=1))
        self.assertEqual(len(self.recordings()), 1)

    def test_results_from_before_a_refresh_are_added_only_if_their_work_is_the_same(self):
        for kernels, recordings in (({}, 1), ({"k": 1000}, 2)):
            self.update(self.suite({"a": 100000}, kernels=kernels), "--runs", "1")
            self.check(self.suite({"a": 100000}, kernels=kernels, card="bbbb"), env={"BENCHGATE_GATHER": 1})
            self.update(self.suite({"a": 104000}, kernels=kernels), "--runs", "1")
            self.judge("update", "--from", self.results, "--baselines", self.baselines, "--add", status=2 - recordings)
            self.assertEqual(len(self.recordings()), recordings)

    def test_a_file_that_would_be_refused_is_not_written(self):
        self.keep(*[("aaaa", 100000, "")] * 1000)
        before = self.baseline().read_bytes()
        self.assertIn("more recordings than the limit", self.record(100000, "aaaa", "--add", status=2))
        self.assertEqual(self.baseline().read_bytes(), before)

    def test_accepting_leaves_out_a_stray(self):
        self.record(100000, "aaaa")
        self.gate([105000, 105100, 210000], "aaaa", 1)
        self.judge("update", "--from", self.results, "--baselines", self.baselines)
        self.assertNotIn("210000", self.cards()[0].read_text())
        self.assertIn("limit 2%", self.gate(105000, "aaaa", 0))

    def test_accepting_does_not_widen_a_steady_case(self):
        for times, accepted in (([119000, 120000, 121000], 120000), ([120000, 120000, 100000], 120000), ([120000, 100000], 120000),
                                ([200000, 101000, 101000], 101000), ([119410, 120000, 120590], 120000)):
            self.record(100000, "aaaa")
            self.gate(times, "aaaa", 1)
            self.judge("update", "--from", self.results, "--baselines", self.baselines)
            self.assertRegex(self.gate(accepted, "aaaa", 0), r"[+-]0\.0% \(limit 2%")

    def test_a_quarantine_may_give_its_reason_in_any_script(self):
        self.record(100000, "aaaa")
        self.edit_baseline('name="a"', 'name="a" quarantine="不安定"')
        self.assertIn("does not block: 不安定", self.gate(300000, "aaaa", 0))

    def test_a_quarantine_that_says_no_is_refused(self):
        self.record(100000, "aaaa")
        clean = self.baseline().read_text()
        for place in ('format="2"', 'name="a"'):
            for value in ("false", "False", " no ", "0", "off", "none", "", " ", "-"):
                self.baseline().write_text(clean.replace(place, f'{place} quarantine="{value}"'))
                self.assertRegex(self.gate(300000, "aaaa", 2), r"suite.xml:\d+: .*quarantine")


class Patience(Sandbox):
    def test_a_card_that_stays_disturbed_costs_it_once(self):
        busy = {"disturbed": "another process is using the GPU"}
        suite = self.suite({"a": busy, "b": busy, "free": 1, "c": busy})
        self.judge("run", suite)
        self.assertEqual(self.runs_of(suite), ["a"] * 3 + ["b", "free"] + ["c"] * 3)

    def test_also_where_each_case_is_a_command_of_its_own(self):
        suite = self.suite({"a": {}, "b": {}}, disturbed="heat")
        (self.dir / "run").mkdir()
        for case in "ab":
            self.check(suite, case, "--run-folder", self.dir / "run", status=77)
        self.assertEqual(self.runs_of(suite), ["a"] * 3 + ["b"])
