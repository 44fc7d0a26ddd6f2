"""Recording baselines, and reviewing changes to them."""
import re
import resource
import shutil
import signal
import xml.etree.ElementTree as ET

from support import JUDGE, SOURCE
from upkeep import KINDS, Upkeep, edited

NOISY = [100000, 106000, 97000, 103000]


class Update(Upkeep):
    def test_cases_take_turns_and_noisy_ones_get_more(self):
        suite = self.suite({"steady": 100000, "noisy": NOISY})
        output = self.update(suite)
        self.assertEqual(self.runs_of(suite), ["steady", "noisy"] * 8 + ["noisy"] * 16)
        self.assertIn("round 24 of 24", output)
        self.assertRegex(output, "noisy .*noise lifts the limit above twice its tolerance")
        self.assertEqual([case.get("name") for case in ET.parse(self.baseline()).iter("case")], ["noisy", "steady"])

    def test_progress_counts_the_cases_of_later_groups(self):
        output = self.update(self.suite({f"case{n}": 100000 for n in range(53)}), "--runs", "1")
        self.assertEqual(re.findall(r"round 1 of 1: (\d+) cases(?:, and (\d+) to come)?", output), [("50", "3"), ("3", "")])

    def test_settings_comments_and_other_entries_survive(self):
        self.update(self.suite({"a": 100000, "c": 100000, "e": 100000}), "--runs", "2")
        self.baseline().write_text(re.sub('<case name="a"(.*)/>', r'<!-- above a -->\n  <case name="a" tolerance="7.50"\1> <!-- inside --></case>',
                                          self.baseline().read_text()).replace('<case name="c"', '<!-- above c -->\n  <case name="c"'))
        untouched = re.search('<case name="c".*', self.baseline().read_text())[0]
        output = self.update(self.suite({"a": 110000, "b": 5, "c": 7}, card="bbbb"), "a", "b", "--runs", "2")
        self.assertRegex(output, r"a +100 us -> 110 us +\+10.0%  limit 7.5%; drops card aaaa")
        self.assertIn(untouched, self.baseline().read_text())
        self.assertRegex(self.baseline().read_text(), '(?s)above a.*tolerance="7.50" time="110 us".*inside.*name="b".*above c.*name="c".*name="e"')
        if shutil.which("xmllint"):
            self.call("xmllint", "--noout", "--schema", SOURCE / "docs/baseline.xsd", self.baseline(), *self.cards())

    def test_add_keeps_other_cards_and_refuses_other_code(self):
        self.update(self.suite({"a": 100000}))
        self.assertIn("adds card bbbb", self.update(self.suite({"a": 103000}, card="bbbb"), "--add"))
        before = self.stored()
        for how in ({"ns": 120000}, {"ns": 80000}, {"bytes": 5}):
            self.assertIn("--add takes only the same code", self.update(self.suite({"a": how}, card="cccc"), "--add", status=1))
        self.assertEqual(self.stored(), before)
        self.check(self.suite({"a": 103000}, card="bbbb"))
        self.check(self.suite({"a": 103000}), status=1)

    def test_add_judges_a_recording_whole_however_few_its_runs(self):
        self.update(self.suite({"device": 100000, "host": {"ns": 1000, "method": "wall"}}))
        before = self.stored()
        for case, times, runs, word in (("device", 120000, 1, "slower"), ("device", 80000, 2, "faster"),
                                        ("device", [100000] + [120000] * 7, 8, "slower"), ("device", [100000] + [80000] * 7, 8, "faster"),
                                        ("host", 3000, 3, "slower"), ("host", [1400, 2000], 8, "slower")):
            suite = self.suite({case: {"ns": times, "method": "wall" if case == "host" else "graph"}})
            self.assertRegex(self.update(suite, "--add", "--runs", runs, status=1), f"(?is){word}.*--add takes only the same code")
        self.assertEqual(self.stored(), before)
        self.update(self.suite({"device": 101000, "host": {"ns": 300, "method": "wall"}}), "--add", "--runs", "1")
        self.update(self.suite({"host": {"ns": [2000, 700], "method": "wall"}}), "--add", "--runs", "8")
        self.assertEqual((len(self.recordings("device")), len(self.recordings("host"))), (2, 3))

    def test_add_takes_what_the_gate_passes_exactly_at_the_limit(self):
        times = {f"at {ns}": ns for ns in range(50000, 550000, 50000)}
        self.update(self.suite(times), "--runs", "1")
        suite = self.suite({name: ns * 102 // 100 for name, ns in times.items()})
        self.check(suite)
        self.update(suite, "--add", "--runs", "1")

    def test_a_failed_case_keeps_its_entry_and_prune_drops_only_what_is_gone(self):
        self.update(self.suite(dict.fromkeys(["wrong", "late", "busy", "skipped", "unselected", "gone", "fine"], 100)), "--runs", "1")
        suite = self.suite({"wrong": {"status": "wrong"}, "late": {"runs": [{}, {"status": "error"}]}, "busy": {"disturbed": "heat"},
                            "skipped": {"status": "unsupported"}, "unselected": 200, "fine": 200})
        output = self.update(suite, "-R", "^[^u]", "--prune", "--runs", "2", status=1)
        self.assertIn("1 recorded, 2 skipped, 2 failed", output)
        self.assertEqual({case.get("name"): self.recordings(case.get("name"))[0].findtext("metric") for case in ET.parse(self.baseline()).iter("case")},
                         {**dict.fromkeys(["wrong", "late", "busy", "skipped", "unselected"], "100"), "fine": "200 200"})

    def test_disturbed_runs_are_recorded_only_by_force_and_marked(self):
        suite = self.suite({"a": {"disturbed": "heat"}})
        self.update(suite, status=77)
        self.assertFalse(self.baselines.exists())
        self.update(suite, "--force")
        self.assertEqual(self.recordings("a")[0].get("disturbed"), "heat")
        self.assertIn("recorded while disturbed", self.check(self.suite({"a": 100000})))

    def test_a_full_disk_or_a_kill_leaves_the_file_whole(self):
        self.update(self.suite({f"case {i}": 100 for i in range(30)}), "--runs", "1")
        before = self.stored()
        output = self.update(self.suite({"case 0": 200}), status=2, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (3000, 3000)))
        self.assertRegex(output, "aaaa.xml: cannot write")
        self.update(self.suite({"case 0": {"runs": [{}, {"before": "os.kill(os.getppid(), 9)"}]}}), status=-signal.SIGKILL, env={"TMPDIR": self.dir})
        self.assertEqual(self.stored(), before)
        self.assertEqual(sorted(path.name for path in self.baseline().parent.rglob("*")), ["aaaa.xml", "suite.cards", "suite.xml"])

    def test_racing_updates_all_last(self):
        suite = self.suite({str(i): 100 for i in range(8)})
        racers = [self.start(JUDGE, "update", suite, i, "--baselines", self.baselines, "--runs", "2", env={"CUDA_VISIBLE_DEVICES": i}) for i in range(8)]
        for racer in racers:
            self.finish(racer)
        self.assertEqual([len(self.recordings(str(i))) for i in range(8)], [1] * 8)

    def test_from_accepts_the_changed_cases_of_every_gpu(self):
        cases = {"slow": 110000, "fast": 90000, "same": 100000, "new": 5, "wrong": {"status": "wrong"}, "busy": {"disturbed": "heat"}}
        for model in ("GPU one", "GPU two"):
            self.update(self.suite(dict.fromkeys(["slow", "fast", "same", "gone"], 100000), model=model), "--runs", "3")
            self.results = self.dir / "jobs" / model
            self.check(self.suite(cases, model=model), status=1)
        accept = ("update", "--from", self.dir / "jobs", "--baselines", self.baselines)
        self.assertIn("0 recorded, 4 skipped, 2 failed", self.judge(*accept, "-R", "wrong|busy|same", status=1))
        self.assertIn("2 recorded", self.judge(*accept, "-R", "slow"))
        self.assertIn("4 recorded, 0 skipped, 0 failed, 2 removed", self.judge(*accept, "--prune"))
        self.judge(*accept, "-R", "zzz", status=2)
        for model in ("GPU one", "GPU two"):
            self.assertIn("4 pass", self.check(self.suite({name: cases[name] for name in list(cases)[:4]}, model=model), "--strict"))
        self.assertEqual(len(self.recordings("new")[0].findtext("metric").split()), 8)

    def test_from_keeps_the_noise_and_the_spread_between_cards(self):
        for card, factor in (("aaaa", 1), ("bbbb", 1.03), ("cccc", 0.98)):
            self.update(self.suite({"a": [ns * factor for ns in NOISY]}, card=card), "--add", "--runs", "8")
        for time in (150000, 250000):
            self.check(self.suite({"a": time}), status=1)
            self.assertIn("drops card bbbb" if time == 150000 else "150 us -> 250 us", self.judge("update", "--from", self.results, "--baselines", self.baselines))
        self.assertIn("widened for noise", self.check(self.suite({"a": [260000, 250000]})))
        self.assertGreater(float(self.recordings("a")[0][0].get("spread")), 9)

    def test_diff_explains_a_change(self):
        self.update(self.suite({"a|b": 100000, "same": 5, "gone": 5, "loosened": 5}))
        shutil.copytree(self.baselines, self.dir / "old")
        self.assertIn("No baseline changed", self.judge("diff", "old", "baselines"))
        self.update(self.suite({"a|b": [1.1 * ns for ns in NOISY], "same": 5, "new": 5, "loosened": 5}), "--prune", "--refresh")
        self.edit_baseline('"loosened"', '"loosened" tolerance="30" quarantine="why"')
        output = self.judge("diff", "old/", "baselines")
        for line in (r"a\|b +100 us -> 111.6 us +\+11.6%  limit 2% -> 6\.\d+% \(widened\)", "new +none -> 5 ns +new", "gone .*removed",
                     r"loosened .*2% -> 30% \(widened\).*quarantined: why"):
            self.assertRegex(output, line)
        self.assertNotIn("same", output)
        markdown = self.judge("diff", "old/test-gpu/suite.xml", self.baseline(), "--format", "markdown")
        self.assertIn("4 changed, 1 slower past the old limit, 2 with a wider limit", markdown)
        self.assertIn("a&#124;b", markdown)
        self.assertIn("absent", self.judge("diff", "absent", self.baseline(), status=2))

    def test_diff_names_a_figure_that_is_no_longer_gated(self):
        self.update(self.suite({"a": {"more": {"peak-memory": (1000, 'method="count" unit="bytes" automatic="true"')}}}), "--runs", "1")
        shutil.copytree(self.baselines, self.dir / "old")
        self.cards()[0].write_text(self.cards()[0].read_text().replace('automatic="true"', 'automatic="true" gated="false"'))
        self.assertRegex(self.judge("diff", "old", "baselines"), r"a \(peak-memory\) .*; no longer gated")
        self.assertRegex(self.judge("diff", "baselines", "old"), r"a \(peak-memory\) .*; now gated")

    def record_on_three_cards(self, cases):
        for card in KINDS:
            self.update(self.on(card, cases, facts={"driver": 1}), "--runs", 1)
        self.commit()

    def test_git_merges_neighbouring_refreshes_and_added_cards(self):
        cases = dict.fromkeys("abcdefghij", edited(1))
        self.record_on_three_cards(cases)
        branches = {"a": "aaaa", "b": "bbbb", "c": "aaaa", "d": "eeee", "ffff": "ffff", "gggg": "gggg"}
        for version, (branch, card) in enumerate(branches.items(), 2):
            self.git("checkout", "-qb", branch, "main")
            if branch in cases:
                self.update(self.on(card, {branch: edited(version, 200000)}, facts={"driver": version}), "--runs", 1)
            else:
                self.update(self.on(card, cases), "--add", "--runs", 1)
            self.commit()
        for branch in branches:
            self.git("merge", "-q", branch, "-m", "Merge")
        merged = {**cases, **{name: edited(version, 200000) for version, name in enumerate("abcd", 2)}}
        for card in ("aaaa", "ffff"):
            self.assertIn("10 pass", self.check(self.on(card, merged)))
        self.check(self.on("gggg", {"a": edited(2, 100000)}), "a")
        self.assertEqual(self.verdicts()["a"]["verdict"], "faster")  # its own recording is of the old code
        self.assertEqual(self.recordings("a")[0].get("commit"), self.git("rev-parse", "--short=12", "main").strip())

    def test_git_merges_a_large_refresh_with_a_small_one(self):
        names = [f"case {i:02}" for i in range(18)]
        self.update(self.suite(dict.fromkeys(names, 100), facts={"driver": 1}), "--runs", 1)
        self.commit()
        for branch, some, driver in (("large", names[:12], 2), ("small", names[12:13], 1)):
            self.git("checkout", "-qb", branch, "main")
            self.update(self.suite(dict.fromkeys(some, 200), facts={"driver": driver}), "--runs", 1)
            self.commit()
        self.git("merge", "-q", "large", "-m", "Merge")
        self.assertIn("18 pass", self.check(self.suite({name: 200 if name in names[:13] else 100 for name in names})))
        self.update(self.suite(dict.fromkeys(names, 300), facts={"driver": 3}), "--runs", 1)
        self.assertEqual(self.cards()[0].read_text().count("<base "), 1)

    def test_a_baseline_is_small_and_so_is_a_refresh(self):
        cases = {f"case {i}": edited(1, name=f"kernel {i // 2}") for i in range(74)}
        self.record_on_three_cards(cases)
        self.assertLessEqual(sum(text.count(b"\n") for text in self.stored().values()), 800)
        self.assertEqual(self.baseline().read_text().count('"kernel 3"'), 1)
        self.update(self.on("aaaa", {"case 6": edited(2, 120000, "another")}, facts={"driver": 2}))
        self.assertLessEqual(sum(int(count) for line in self.git("diff", "--numstat").splitlines() for count in line.split()[:2]), 12)

    def test_a_baseline_that_would_be_too_large_is_refused_before_measuring(self):
        many = {f"k{i}": {"grid": "x" * 10000} for i in range(100)}
        suite = self.suite({"a": {"kernels": many}, **{f"b{i}": 1 for i in range(70)}})
        self.assertIn("past the limit of 64 MiB", self.update(suite, status=2))
        self.assertEqual(self.runs_of(suite), ["a"])

    def test_bisect_finds_the_commit_that_slowed_a_case(self):
        self.git("init", "-q", "-b", "main")
        for step, time in enumerate([100000, 100000, None, 100000, 100000, 110000, 110000, 110000, 110000]):
            self.suite({"a": time}, name="source")
            (self.dir / "build.sh").write_text(f"# {step}\n" + ("cp source built" if time else "false"))
            self.git("add", "source", "build.sh")
            self.git("commit", "-qm", f"Step {step}")
            if step == 0:
                shutil.copy(self.dir / "source", self.dir / "good")
        self.git("bisect", "start", "HEAD", "HEAD~8")
        step = (SOURCE / "ci/bisect", "good", "built", "a", "sh", "build.sh")
        output = self.git("bisect", "run", *step, env={"BENCHGATE": JUDGE, "CI": "true"})
        self.assertRegex(output, "(?s)is the first bad commit.*Step 5")
        for how, status in (({"status": "wrong"}, 125), ({"disturbed": "heat"}, 125), ({"status": "no-device"}, 255)):
            self.suite({"a": how}, name="source")
            self.call(*step[:4], "cp", "source", "built", env={"BENCHGATE": JUDGE}, status=status)
        self.call(*step[:4], "false", env={"BENCHGATE": JUDGE}, status=125)
