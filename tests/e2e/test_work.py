"""Strict where the code changed, lenient where it did not: the work, and kinds of card."""
import xml.etree.ElementTree as ET

from support import JUDGE, Sandbox

SAME = {"kernels": {"scale": 40000, "sum": 60000}}
CHANGED = {"kernels": {"scale": 40000, "sum": {"ns": 60000, "code": "beef"}}}
RECORDED = {"card": "aaaa", "controls": 1}
LIKE = {"card": "bbbb", "controls": 1.01}
UNLIKE = {"card": "cccc", "controls": 1.03}


def card_of(uuid):
    """The short FNV-1a hash that stands for a card."""
    value = 0xcbf29ce484222325
    for byte in uuid.encode():
        value = (value ^ byte) * 0x100000001b3 % 2**64
    return f"{(value ^ value >> 32) % 2**32:08x}"


class Work(Sandbox):
    def setUp(self):
        super().setUp()
        self.record(100000)

    def record(self, ns, *argv, work=SAME, card=RECORDED, status=0):
        return self.update(self.suite({"a": {"ns": ns, **work}}, facts={"driver": 1}, **card), "--runs", "3", *argv, status=status)

    def limit_and_runs(self, how, card, *argv, ns=100000, status=0):
        self.check(self.suite({"a": {"ns": ns, "facts": {"driver": 1}, **how}}, **card), *argv, status=status)
        result = self.verdicts()["a"]
        return round(result["metrics"][0]["limit_percent"], 2), result["processes"]

    def test_the_table_of_limits(self):
        for work, card, limit, strictest, runs in ((SAME, RECORDED, 2, 0.5, 1), (SAME, LIKE, 2, 1.4, 1), (SAME, UNLIKE, 5.06, 3.52, 1),
                                                   (CHANGED, RECORDED, 2, 0.5, 3), (CHANGED, LIKE, 2, 0.7, 3), (CHANGED, UNLIKE, 3.5, 3.5, 3),
                                                   (CHANGED, {"card": "dddd"}, 3.5, 3.5, 3)):
            with self.subTest(work=work, card=card):
                self.assertEqual(self.limit_and_runs(work, card), (limit, runs))
                self.assertAlmostEqual(self.limit_and_runs(work, card, "--tolerance", "0.5")[0], strictest, delta=0.011)
        self.record(10000)
        self.assertEqual([self.limit_and_runs(work, card, ns=10000)[0] for work, card in ((SAME, LIKE), (CHANGED, LIKE), (CHANGED, UNLIKE))],
                         [10.16, 4.5, 4.5])

    def test_what_counts_as_changed_work(self):
        for kernels, runs in (({"sum": 1, "scale": 1}, 1), ({"scale": 1}, 3), ({"scale": 1, "sum": 1, "more": 1}, 3),
                              ({"scale": 1, "sum": {"grid": "9x1x1"}}, 3), ({"scale": 1, "sum": {"launches": 2}}, 3)):
            self.assertEqual(self.limit_and_runs({"kernels": kernels}, RECORDED)[1], runs, kernels)

    def test_work_that_is_not_known_keeps_the_lenient_limit(self):
        for how, status in (({}, 77), ({**CHANGED, "run": 'trace="incomplete"'}, 77), ({**CHANGED, "facts": {"driver": 2}}, 0)):
            self.assertEqual(self.limit_and_runs(how, UNLIKE, status=status)[0], 5.06, how)
        self.record(100000, work={"runs": [SAME, CHANGED]})
        self.assertEqual(self.limit_and_runs({"kernels": {"tuned": 1}}, UNLIKE), (5.06, 1))
        self.record(100000, "a", "--force", work={**SAME, "run": 'trace="incomplete"'})
        self.assertEqual(self.limit_and_runs(CHANGED, UNLIKE), (5.06, 1))

    def test_a_card_is_judged_against_its_own_kind(self):
        self.record(102500, "--add", card=UNLIKE)
        for controls, reference in ((1.005, 100000), (1.035, 102500)):
            self.limit_and_runs(CHANGED, {"card": "eeee", "controls": controls}, ns=reference)
            self.assertEqual(self.verdicts()["a"]["metrics"][0]["baseline_ns"], reference)
            self.check(self.suite({"a": {"ns": 1.025 * reference, **CHANGED}}, card="eeee", controls=controls), status=1)

    def test_many_cards_of_one_kind_do_not_narrow_the_limit_for_another(self):
        for card in "bdef":
            self.record(100000, "--add", card={"card": card, "controls": 1})
        self.assertEqual(self.limit_and_runs(SAME, UNLIKE)[0], 5.06)
        self.assertEqual(len(ET.parse(self.baseline()).findall(".//kernel")), 2)

    def test_a_new_kind_is_added_from_a_jobs_results(self):
        self.limit_and_runs(SAME, UNLIKE, "--gather", ns=102500)
        (command,) = {element.text for path in self.results.iterdir() for element in ET.parse(path).iter("add-card")}
        self.assertIn(f"{JUDGE} update --from", command)
        self.assertIn("adds card cccc", self.call("sh", "-c", command))
        self.assertEqual(self.limit_and_runs(CHANGED, {"card": "eeee", "controls": 1.03}, ns=102500), (2, 3))
        self.assertEqual(self.limit_and_runs(SAME, RECORDED), (2, 1))
        self.assertIn("nothing to add", self.call("sh", "-c", command, status=2))

    def test_a_check_that_took_too_few_runs_offers_to_measure_the_new_kind(self):
        self.limit_and_runs(SAME, UNLIKE, ns=102500)
        (command,) = {element.text for path in self.results.iterdir() for element in ET.parse(path).iter("add-card")}
        self.assertIn("adds card cccc", self.call("sh", "-c", command))

    def test_the_cards_of_several_jobs_are_all_named_and_added(self):
        for job, card in (("1", UNLIKE), ("2", UNLIKE), ("3", {"card": "dddd", "controls": 1.06}), ("4", RECORDED)):
            suite = self.suite({"a": SAME}, facts={"driver": 1}, **card)
            self.judge("check", suite, "--baselines", self.baselines, "--results", self.results / job, "--gather")
        self.assertRegex(self.judge("report", self.results), "(?s)Card cccc .* new kind.*Card dddd .* new kind")
        self.assertNotIn("new kind", self.judge("update", "--from", self.results, "--baselines", self.baselines, "--add"))
        self.assertEqual([recording.get("card") for recording in self.recordings()], ["aaaa", "cccc", "dddd"])

    def test_controls_are_the_median_of_the_processes(self):
        self.record(100000, work={**SAME, "runs": [{"controls": 1.05}, {}]})
        self.assertEqual({control.text for control in self.recordings()[0].iter("control")}, {"200000"})
        self.assertEqual(self.limit_and_runs({**CHANGED, "runs": [{"controls": 0.95}, {}]}, LIKE), (2, 3))

    def test_a_jobs_results_are_not_added_where_their_baseline_is_not(self):
        self.limit_and_runs(SAME, UNLIKE, "--gather")
        elsewhere = self.dir / "elsewhere"
        self.assertIn("no recording to add to", self.judge("update", "--from", self.results, "--add", "--baselines", elsewhere, status=77))
        self.assertEqual(list(elsewhere.rglob("*.xml")), [])

    def test_add_refuses_other_work_at_the_same_speed(self):
        self.assertIn("the work is not the recorded one", self.record(100000, "--add", work=CHANGED, card=LIKE, status=1))

    def test_a_refresh_of_what_changed_leaves_the_rest_byte_for_byte(self):
        self.update(self.suite(dict.fromkeys(["same", "recoded", "slower", "gone"], SAME)), "--runs", "2", "--prune")
        before = {case.get("name"): ET.tostring(case) for case in ET.parse(self.baseline()).iter("case")}
        suite = self.suite({"same": {**SAME, "ns": 101000}, "recoded": CHANGED, "slower": {**SAME, "ns": 110000}, "new": SAME})
        self.assertIn("3 recorded", self.update(suite, "--changed", "--prune", "--runs", "2"))
        after = {case.get("name"): ET.tostring(case) for case in ET.parse(self.baseline()).iter("case")}
        self.assertEqual({name for name in before | after if before.get(name) != after.get(name)}, {"recoded", "slower", "new", "gone"})
        text = self.baseline().read_bytes()
        self.assertIn("4 unchanged", self.update(suite, "--changed", "--strict"))
        self.assertEqual(self.baseline().read_bytes(), text)


class Controls(Sandbox):
    """The runs have no controls, so the judge asks the helper program."""

    def helper_runs(self, command, uuid, factor, work=SAME):
        controls = "".join(f'<control name="memory-{name}">{200000 * factor}</control>' for name in ("add", "read", "scatter", "latency"))
        helper = self.executable("libexec/benchgate-controls", f"#!/bin/sh\necho >>\"$0.log\"\necho '<device uuid=\"{uuid}\">{controls}</device>'\n")
        log = helper.with_suffix(".log")
        log.write_text("")
        self.env["BENCHGATE_LIBEXEC"] = str(helper.parent)
        command(self.suite(dict.fromkeys("abc", work), card=card_of(uuid if factor else "another card")))
        return len(log.read_text())

    def limits(self):
        return {result["metrics"][0]["limit_percent"] for result in self.verdicts().values()}

    def test_it_runs_once_and_only_where_the_kind_matters(self):
        self.assertEqual(self.helper_runs(lambda suite: self.update(suite, "--runs", "2"), "GPU-1", 1), 1)
        self.assertEqual(self.helper_runs(self.check, "GPU-1", 1), 0)
        for factor, limit in ((1.01, 2), (1.03, 3.5)):
            self.assertEqual(self.helper_runs(self.check, "GPU-2", factor, CHANGED), 1)
            self.assertEqual(self.limits(), {limit})

    def test_a_bad_answer_leaves_the_kind_unknown(self):
        self.helper_runs(lambda suite: self.update(suite, "--runs", "2"), "GPU-1", 1)
        self.assertEqual(self.helper_runs(self.check, "GPU-2", 0, CHANGED), 1)
        self.assertEqual(self.limits(), {3.5})


class SecondOpinion(Sandbox):
    def opinion(self, old, new, card="bbbb", status=0, doubted=True):
        self.update(self.suite({"a": {"more": {"calls": (1, 'method="count"')}}}, facts={"driver": 1}), "--runs", "1")
        common = {"card": card, "more": {"calls": (1, 'method="count"')}, "facts": {"driver": 1}}
        builds = [self.suite({"a": how}, name=f"{side}/suite", **common) for side, how in (("old", old), ("new", new))]
        self.check(builds[1], status=1)
        self.assertEqual(self.judge("doubts", self.results, status=0 if doubted else 77), "suite/a\n" if doubted else "")
        self.judge("second-opinion", *builds, "--results", self.results, status=status)
        self.assertEqual(self.verdicts()["a"]["outcome"], "failure" if status else "passed")
        self.assertEqual(bool(self.runs_of(builds[0])), doubted)
        self.judge("doubts", self.results, status=77)

    def test_a_measured_pass_overrules_on_another_card_or_driver(self):
        self.opinion(110000, 110000)
        self.assertEqual(self.verdicts()["a"]["verdict"], "slower")
        self.opinion(110000, {"ns": 110000, "facts": {"driver": 2}}, card="aaaa")

    def test_a_build_gives_no_opinion_on_itself(self):
        self.update(self.suite({"a": 100000}), "--runs", "1")
        suite = self.suite({"a": 200000}, card="bbbb")
        self.check(suite, status=1)
        (self.dir / "link").symlink_to(suite)
        for old in (suite, self.dir / "link"):
            self.assertIn("the new build's own program", self.judge("second-opinion", old, suite, "--results", self.results, status=2))
        self.assertEqual(self.verdicts()["a"]["outcome"], "failure")

    def test_it_does_not_pass_incomplete_results(self):
        self.update(self.suite({"a": 100000, "b": 100000}), "--runs", "1")
        builds = [self.suite({"a": 110000, "b": 110000}, name=f"{side}/suite", card="bbbb") for side in ("old", "new")]
        self.check(builds[1], status=1)
        next(self.results.glob("suite-b-*")).unlink()
        output = self.judge("second-opinion", *builds, "--results", self.results, status=1)
        self.assertIn("left no result", output)
        self.assertIn("FAILED: 1 error, 1 slower; 1 overruled", output)

    def test_nothing_else_does(self):
        for old in (100000, {"status": "wrong"}, {"status": "unsupported"}, {"disturbed": "heat"}, {"ns": 110000, "bytes": 5}):
            self.opinion(old, 110000, status=1)

    def test_the_recorded_machine_counts_and_missing_baselines_get_none(self):
        self.opinion(110000, 110000, card="aaaa", status=1, doubted=False)
        for more in ({"calls": (2, 'method="count"')}, {"calls": (1, 'method="count"'), "other": (1, 'method="graph"')}):
            self.opinion({"ns": 110000, "more": more}, {"ns": 110000, "more": more}, status=1, doubted=False)
        self.opinion({"status": "wrong"}, {"status": "wrong"}, status=1, doubted=False)
