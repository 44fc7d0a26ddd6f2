"""Routine upkeep, anchors and renames, and that no way of recording loses or spoils anything."""
import shutil

from upkeep import KINDS, Upkeep, edited

MEMORY = 'method="count" unit="bytes" automatic="true"'


class Routine(Upkeep):
    def test_it_takes_what_needs_no_decision_and_leaves_the_rest(self):
        names = ("same", "gain", "edit", "slow", "wrong", "held", "other")
        self.update(self.on("aaaa", {name: edited(1, name=name) for name in names}), "--runs", 3)
        self.edit_baseline('name="held"', 'name="held" quarantine="two modes"')
        suite = self.on("aaaa", {"same": edited(1, name="same"), "gain": edited(2, 70000, "gain"), "edit": edited(2, name="edit"),
                                 "slow": edited(2, 140000, "slow"), "wrong": {"status": "wrong"}, "held": edited(2, 50000, "held"),
                                 "other": edited(1, name="other", bytes=5), "new": edited(1, 5000, "new")})
        self.gather(suite, status=1)
        dates = {name: self.recordings(name)[0].get("date") for name in names}
        self.assertIn("3 recorded", self.take("--routine"))
        self.assertEqual({name for name in names if self.recordings(name)[0].get("date") != dates[name]}, {"gain", "edit"})
        before = self.stored()
        self.assertIn("0 recorded", self.take("--routine"))
        self.assertEqual(self.stored(), before)
        self.check(suite, "new", "--strict")
        self.check(self.on("aaaa", {"gain": edited(1, name="gain")}), "gain", status=1)

    def test_it_takes_new_cards_and_new_toolchains(self):
        self.update(self.on("aaaa", {"a": edited(1)}, facts={"cuda-compiler": 12}), "--runs", 3)
        reviewed = self.baseline().read_bytes()
        self.gather(self.on("bbbb", {"a": edited(1, 103000)}, facts={"cuda-compiler": 12}))
        self.assertIn("adds card bbbb", self.take("--routine"))
        self.assertEqual(self.baseline().read_bytes(), reviewed)
        self.gather(self.on("aaaa", {"a": edited(2)}, facts={"cuda-compiler": 13}))
        self.take("--routine")
        self.check(self.on("aaaa", {"a": edited(3, 103000)}, facts={"cuda-compiler": 13}), status=1)

    def test_a_fleet_without_end_does_not_grow_the_baseline_for_ever(self):
        self.update(self.on("aaaa", {"a": edited(1)}), "--runs", 3)
        for card in range(6):
            self.gather(self.on(f"card{card}", {"a": edited(1)}))
            self.take("--routine")
        self.assertEqual(len(self.cards()), 4)

    def test_cards_without_controls_make_no_room_for_slower_ones(self):
        self.update(self.suite({"a": edited(1)}), "--runs", 3)
        for step in range(1, 5):
            self.gather(self.suite({"a": edited(1, round(100000 * 1.018 ** step))}, card=f"card{step}"))
            self.assertIn("adds card" if step < 3 else "would widen", self.take("--routine"))
        self.check(self.suite({"a": edited(1, 112600)}, card="card5"), status=1)

    def test_a_change_that_no_card_explains_replaces_the_other_cards(self):
        for controls in ({}, {"controls": 1}):
            for ns, argv in ((70000, ["--routine"]), (140000, [])):
                with self.subTest(controls=controls, ns=ns):
                    shutil.rmtree(self.baselines, ignore_errors=True)
                    self.update(self.suite({"a": edited(1)}, **controls), "--runs", 3)
                    self.gather(self.suite({"a": edited(1, ns)}, card="bbbb", **controls), status=None)
                    self.take(*argv)
                    self.check(self.suite({"a": edited(1, ns)}, card="cccc", **controls))
                    self.check(self.suite({"a": edited(1, ns * 1.1)}, card="cccc", **controls), status=1)

    def test_one_process_sets_no_level_but_three_checks_add_up(self):
        self.update(self.suite({"a": edited(1)}), "--runs", 3)
        for job, ns in enumerate((101500, 100000, 100000)):
            self.results = self.dir / "jobs" / str(job)
            self.assertIn("1 process", self.check(self.suite({"a": edited(1, ns)}, card="bbbb")))
            self.results = self.dir / "jobs"
            self.assertIn("adds card bbbb" if job == 2 else "fewer than the 3", self.take("--routine"))
        self.assertRegex(self.check(self.suite({"a": edited(1)}, card="bbbb")), r"[+-]0\.0% \(limit 2%")

    def test_it_never_loosens(self):
        self.update(self.suite({"a": edited(1, more={"peak-memory": (1000, MEMORY)})}), "--runs", 3)
        before = self.stored()
        for how, env in ((edited(2, 140000, more={"peak-memory": (1000, MEMORY)}), {"BENCHGATE_TOLERANCE": 90}), (edited(2, 70000), {})):
            self.gather(self.suite({"a": how}), env=env, status=None)
            self.take("--routine")
            self.assertEqual(self.stored(), before)
        self.gather(self.suite({"a": {**edited(2, 70000, more={"peak-memory": (1000, MEMORY)}), "ns": [70000, 62000, 78000, 66000]}}))
        self.take("--routine")
        self.assertIn("limit 2%", self.check(self.suite({"a": edited(2, 70000, more={"peak-memory": (1000, MEMORY)})})))

    def test_it_leaves_the_suites_of_another_folder_alone(self):
        self.update(self.suite({"a": 100000}), "--runs", 3)
        self.gather(self.suite({"a": 70000, "new": 5}))
        self.baselines = self.dir / "other"
        self.assertIn("its baseline is not", self.take("--routine"))
        self.assertFalse(self.baselines.exists())

    def test_it_needs_results(self):
        self.assertIn("need --from", self.update(self.suite({"a": 1}), "--routine", status=2))


class Anchors(Upkeep):
    def creep(self, steps, keep, **common):
        for step in steps:
            suite = self.on("aaaa", {"a": edited(step, round(100000 * 1.018**step))}, **common)
            self.gather(suite, env={"BENCHGATE_COMMIT": f"step{step}"})
            keep(suite)

    def test_steps_that_each_pass_fail_together_until_they_are_accepted(self):
        for keep in (lambda suite: self.take("--routine"), lambda suite: self.update(suite, "a", "--runs", 3)):
            shutil.rmtree(self.baselines, ignore_errors=True)
            self.update(self.on("aaaa", {"a": edited(0)}, facts={"cuda-compiler": 12}), "--runs", 3, env={"BENCHGATE_COMMIT": "start"})
            self.creep([1], keep, facts={"cuda-compiler": 12})
            self.creep([2], keep, facts={"cuda-compiler": 13})
            third = self.on("aaaa", {"a": edited(3, 105500)}, facts={"cuda-compiler": 13})
            self.assertRegex(self.gather(third, status=1), r"(?s)3\.6%.*start|start.*3\.6%")
            self.take("--routine")
            self.gather(third, status=1)
            self.assertIn("accepts all of the creep since 100 us", self.take())
            self.creep([4, 5], keep, facts={"cuda-compiler": 13})

    def test_only_a_gain_past_the_limit_lowers_it(self):
        for gain, status in ((98500, 0), (97000, 1)):
            shutil.rmtree(self.baselines, ignore_errors=True)
            self.update(self.suite({"a": edited(0)}), "--runs", 3)
            for version, ns in enumerate((gain, 98600, 100400, 102200), 1):
                self.gather(self.suite({"a": edited(version, ns)}), status=status if ns == 102200 else 0)
                self.take("--routine")
            if not status:
                self.check(self.suite({"a": edited(9, 104000)}))

    def test_each_kind_keeps_its_own_through_refreshes_on_another(self):
        for card, ns in (("aaaa", 100000), ("bbbb", 103000)):
            self.update(self.on(card, {"a": edited(0, ns)}), "--add", "--runs", 3)
        self.creep([1, 2], lambda suite: self.take("--routine"))
        self.assertEqual(self.cards_of("a"), ["aaaa"])
        self.check(self.on("bbbb", {"a": edited(2, 106700)}))
        self.check(self.on("bbbb", {"a": edited(3, 108400)}), status=1)
        self.gather(self.on("aaaa", {"a": edited(4, 140000)}), status=1)
        self.take()
        self.check(self.on("bbbb", {"a": edited(4, 144200)}))

    def test_a_new_kind_takes_over_the_creep_so_far(self):
        self.update(self.on("aaaa", {"a": edited(0)}), "--runs", 3)
        self.creep([1, 2], lambda suite: self.take("--routine"))
        self.gather(self.on("bbbb", {"a": edited(2, 105000)}))
        self.take("--routine")
        self.check(self.on("bbbb", {"a": edited(3, 106900)}), status=1)

    def test_a_small_kernel_creeps_by_itself_on_any_card(self):
        def suite(step, card):
            small = {"code": f"{step:x}", "ns": round(30000 * 1.04**step * KINDS[card])}
            return self.on(card, {"a": {"ns": 10000000 * KINDS[card], "kernels": {"large": 9900000, "small": small}}})

        for card in ("aaaa", "bbbb"):
            self.update(suite(0, card), "--runs", 3)
        for step, card in ((1, "aaaa"), (2, "bbbb"), (3, "aaaa")):
            self.gather(suite(step, card))
            self.take("--routine")
        self.gather(suite(4, "bbbb"), status=1)
        self.take()
        self.check(suite(5, "aaaa"))

    def test_a_kind_that_a_refresh_dropped_is_still_judged_at_its_own_level(self):
        for card in ("bbbb", "cccc"):
            self.update(self.on(card, {"a": edited(0, 100000 * KINDS[card])}), "--runs", 3)
        self.gather(self.on("cccc", {"a": edited(1, 97500)}))
        self.take("--routine")
        self.assertRegex(self.check(self.on("bbbb", {"a": edited(2, 103000)})), r"[+-]0\.0%")
        self.check(self.on("bbbb", {"a": edited(2, 107000)}), status=1)

    def test_the_budget_is_a_setting_and_memory_creeps_too(self):
        def suite(step):
            return self.suite({"a": edited(step, more={"peak-memory": (1000 + 45 * step, MEMORY)})})

        self.update(suite(0), "--runs", 3)
        for step in (1, 2):
            self.gather(suite(step))
            self.take("--routine")
        self.check(suite(3), status=1)
        self.edit_baseline('name="a"', 'name="a" budget="20"')
        self.check(suite(3))


class Renames(Upkeep):
    def setUp(self):
        super().setUp()
        self.update(self.suite({"gemm/1": edited(1), "gemm/2": edited(1, 200000), "copy": edited(1, name="c")}), "--runs", 3)
        self.edit_baseline('<case name="gemm/1"', '<pattern match="^gemm" budget="30"/>\n<!-- noisy --><case name="gemm/1" tolerance="7"')

    def renamed(self, first):
        return self.suite({"matmul/1": first, "matmul/2": edited(1, 200000), "copy": edited(1, name="c")})

    def test_a_renamed_case_keeps_its_comparison(self):
        self.assertIn("limit 7%", self.check(self.renamed(edited(1, 105000)), "--strict"))
        self.gather(self.renamed(edited(2, 300000)), status=1)
        self.take("--routine", "--prune")
        self.check(self.renamed(edited(2, 300000)), "matmul/1", status=1)
        self.assertIn("nothing is recorded", self.check(self.renamed(edited(5, name="other")), "matmul/1", status=77))

    def test_every_way_of_recording_moves_its_settings_and_recordings(self):
        shutil.copytree(self.baselines, self.dir / "old")
        suite = self.renamed(edited(1))
        self.check(suite)
        for record in (lambda: self.take("--routine"), self.take, lambda: self.update(suite, "--prune"), lambda: self.update(suite, "--runs", 3)):
            shutil.rmtree(self.baselines)
            shutil.copytree(self.dir / "old", self.baselines)
            date = self.recordings("gemm/1")[0].get("date")
            self.assertIn("renamed from gemm/1", record())
            self.assertRegex(self.baseline().read_text(), 'noisy --><case name="matmul/1" tolerance="7".* budget="30"')
            self.assertEqual(([each.get("date") for each in self.recordings("matmul/1")], self.recordings("gemm/1")), ([date], []))
        self.assertNotIn("removed", self.judge("diff", "old", "baselines"))


class NothingIsLost(Upkeep):
    def test_a_refresh_rewrites_only_news_and_keeps_cards_of_the_same_work(self):
        cases = {"a": edited(1), "b": edited(1, name="b")}
        for card in ("aaaa", "bbbb"):
            self.update(self.on(card, cases), "--runs", 3)
        before = self.stored()
        self.assertIn("2 unchanged", self.update(self.on("aaaa", {**cases, "a": edited(1, 101000)}), "--runs", 3))
        self.assertEqual(self.stored(), before)
        self.assertIn("1 recorded", self.update(self.on("aaaa", {**cases, "a": edited(1, 101000)}), "a", "--runs", 3))
        self.assertIn("drops card bbbb", self.update(self.on("aaaa", {**cases, "b": edited(2, name="b")}), "--runs", 3))
        self.assertEqual((self.cards_of("a"), self.cards_of("b")), (["aaaa", "bbbb"], ["aaaa"]))

    def test_pruning_only_removes(self):
        self.update(self.suite(dict.fromkeys(["slow", "skipped", "gone"], 100000)), "--runs", 3)
        suite = self.suite({"slow": 140000, "skipped": {"status": "unsupported"}, "new": 5})
        self.assertIn("1 removed", self.update(suite, "--prune"))
        self.assertEqual([bool(self.recordings(case)) for case in ("slow", "skipped", "gone", "new")], [True, True, False, False])
        self.check(suite, "slow", status=1)
        self.update(suite, "--prune", "--refresh")
        self.check(suite, "slow", "new", "--strict")

    def test_older_results_replace_nothing(self):
        for newer in (edited(3, 50000), edited(1, 90000)):
            self.update(self.suite({"a": edited(1), "b": 5}), "a", "--runs", 3)
            self.gather(self.suite({"a": edited(2, 80000)}))
            self.update(self.suite({"a": newer}), "--runs", 3)
            before = self.stored()
            self.assertIn("refreshed after this measurement began", self.take(status=1))
            self.take("--routine")
            self.assertEqual(self.stored(), before)

    def test_accepting_one_case_leaves_the_others(self):
        for name in ("suite", "other"):
            self.update(self.suite({"a": 100000, "b": 100000, "held": 100000}, name=name), "--runs", 3)
            path = self.baselines / f"test-gpu/{name}.xml"
            path.write_text(path.read_text().replace('name="held"', 'name="held" quarantine="two modes"'))
            self.check(self.suite({"a": 120000, "b": 120000, "held": 120000}, name=name), status=1)
        self.assertIn("1 recorded", self.take("--name", "suite", "--case", "a"))
        self.assertIn("3 recorded", self.take())
        self.assertEqual({each.findtext("metric").split()[0] for each in self.recordings("held")}, {"100000"})

    def test_accepting_a_hosts_slow_spell_keeps_its_limit(self):
        self.update(self.suite({"a": 100000}, method="wall"))
        self.check(self.suite({"a": [200000] * 3 + [260000] * 5}, method="wall"), status=1)
        self.take()
        self.assertIn("limit 25%", self.check(self.suite({"a": 270000}, method="wall"), status=1))

    def test_time_on_the_device_without_kernels_does_not_replace_them(self):
        self.update(self.suite({"a": edited(1)}), "--runs", 3)
        self.assertIn("no longer gate its kernels", self.update(self.suite({"a": {"run": 'trace="complete"'}}), "a", "--runs", 3, status=1))

    def test_a_refresh_that_would_gate_less_is_refused(self):
        whole = edited(1, metrics={"time": 100000, "second": 5000}, more={"peak-memory": (1000, MEMORY)}, xml="<calls/>", facts={"driver": 1})
        self.update(self.suite({"a": whole}), "--runs", 3)
        before = self.stored()
        for lost, less in (("peak-memory", {"more": {}}), ("its kernels", {"kernels": {}}), ("its calls", {"xml": ""}),
                           ("second", {"metrics": {"time": 100000}})):
            self.assertIn(f"no longer gate {lost}", self.update(self.suite({"a": {**whole,  "facts": {"driver": 2}, **less}}), "--runs", 3, status=1))
            self.assertEqual(self.stored(), before)
        self.update(self.suite({"a": 100000}), "--runs", 3, "--force")
        self.check(self.suite({"a": 100000}), "--strict")

    def test_adding_refuses_other_code_whatever_tools_made_it(self):
        self.update(self.on("aaaa", {"a": edited(1)}, facts={"driver": 1}), "--runs", 3)
        self.assertIn("not the recorded one", self.update(self.on("bbbb", {"a": edited(2)}, facts={"driver": 2}), "--add", "--runs", 3, status=1))

    def test_a_card_on_which_an_autotuner_wavers_can_be_added(self):
        self.update(self.on("aaaa", {"a": {"kernels": {"k": 100000}}}), "--runs", 3)
        self.update(self.on("bbbb", {"a": {"kernels": {"k": {"ns": 100000, "grid": ["8x1x1", "4x2x1"]}}}}), "--add", "--runs", 3)
        self.assertEqual(len(self.recordings("a")), 2)

    def test_the_first_card_that_has_calls_brings_them_to_the_reviewed_file(self):
        self.update(self.on("aaaa", {"a": edited(1)}), "--runs", 3)
        self.update(self.on("bbbb", {"a": edited(1, xml='<calls><call kind="sync" count="2"/></calls>')}), "--add", "--runs", 3)
        self.assertIn("calls:sync 2", self.baseline().read_text())

    def test_an_interrupt_keeps_the_cases_that_have_enough_runs(self):
        stop = {"before": "os.kill(os.getppid(), 15)"}
        self.update(self.suite({"a": 100000, "b": {"runs": [{}, {}, stop]}}), status=-15, env={"TMPDIR": self.dir})
        self.assertEqual((len(self.recordings("a")), len(self.recordings("b"))), (1, 0))
