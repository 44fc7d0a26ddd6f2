"""What a reviewer is shown of the baselines' edits and history, and the commands that are printed."""
import json
import re
import shutil

from support import JUDGE
from upkeep import Upkeep, edited


class Review(Upkeep):
    def since(self, *argv, **options):
        return self.judge("report", self.results, "--since", "HEAD", "--markdown", "-", *argv, **options)

    def test_a_change_that_refreshed_its_own_baseline_is_shown(self):
        names = ("slow", "gain", "loose", "held", "gone", "same", "resized")
        cases = {name: edited(1, name=name) for name in names}
        self.update(self.suite(cases), "--runs", 3)
        (self.baselines / "notes.xml").write_text("<notes/>")
        self.commit()
        (self.baselines / "notes.xml").write_text("<notes>none of ours</notes>")
        del cases["gone"]
        suite = self.suite({**cases, "slow": edited(2, 140000, "slow"), "gain": edited(2, 70000, "gain"),
                            "resized": edited(1, 150000, "resized", bytes=5)})
        self.update(suite, "--prune", "--runs", 3)
        self.edit_baseline('name="loose"', 'name="loose" tolerance="30"')
        self.edit_baseline('name="held"', 'name="held" quarantine="two modes"')
        self.check(suite)
        for text in (self.since(), self.since("--baselines", self.baselines, cwd="/")):
            self.assertRegex(text, r"(?s)slow.*\+40\.0%.*tolerance 2% -(>|&gt;) 30%.*two modes.*gain.*-30\.0%")
            for part in ("no longer in the baseline", r"not compared.*\+50\.0%"):
                self.assertRegex(text, part)
        self.assertIn("nowhere", self.judge("report", self.results, "--since", "nowhere", status=2))

    def test_a_setting_of_the_whole_suite_is_one_edit(self):
        suite = self.suite({str(case): 100000 for case in range(9)})
        self.update(suite, "--runs", 1)
        self.commit()
        self.check(suite)
        self.edit_baseline('format="2"', 'format="2" budget="50"')
        self.assertRegex(self.since(), "budget 5% -(>|&gt;) 50%, in 9 cases")

    def test_the_target_branchs_own_edits_are_not_shown(self):
        self.update(self.suite({"a": 100000}), "--runs", 1)
        start = self.commit()
        self.update(self.suite({"a": 70000}), "--runs", 1)
        self.commit()
        self.git("checkout", "-q", start)
        self.check(self.suite({"a": 100000}))
        self.assertNotIn("70 us", self.judge("report", self.results, "--since", "main"))

    def test_a_deleted_card_is_shown(self):
        for card in ("aaaa", "bbbb"):
            self.update(self.on(card, {"a": edited(1)}), "--runs", 1)
        self.commit()
        self.cards()[1].unlink()
        self.check(self.on("aaaa", {"a": edited(1)}))
        self.assertIn("card bbbb is no longer recorded", self.since())

    def test_diff_takes_a_revision(self):
        self.update(self.suite({"a": 100000}), "--runs", 3)
        self.git("init", "-q", "-b", "main")
        self.git("commit", "-q", "--allow-empty", "-m", "Start")
        self.assertRegex(self.judge("diff", "HEAD:baselines", "baselines"), "a +none -> 100 us")
        self.commit()
        self.update(self.suite({"a": 110000}), "--runs", 3)
        for old, new, folder in (("main:baselines", "baselines", "."), ("HEAD:baselines/test-gpu/suite.xml", self.baseline(), "/"),
                                 ("HEAD:./test-gpu", "test-gpu", "baselines"), ("HEAD:baselines/", ".", "baselines")):
            self.assertRegex(self.judge("diff", old, new, cwd=self.dir / folder), r"a +100 us -> 110 us +\+10.0%")
        for old, message in (("HEAD:nowhere", "HEAD:nowhere: no such"), ("never:baselines", "never"), ("HEAD:../x", "outside")):
            self.assertIn(message, self.judge("diff", old, "baselines", status=2))

    def test_the_history_of_creep_comes_from_git(self):
        commits = []
        for step, ns in enumerate((100000, 101800, 103600)):
            commits.append(self.commit() if step else "start")
            self.update(self.suite({"a": edited(step, ns)}), "--runs", 3, env={"BENCHGATE_COMMIT": commits[-1]})
        self.commit()
        self.check(self.suite({"a": edited(3, 105500)}), status=1)
        self.assertRegex(json.dumps(self.verdicts()["a"]), ".*".join(f"{commit}[^}}]*{ns}" for commit, ns in zip(commits, (100000, 101800, 103600))))

    def test_printed_commands_work_from_the_root_of_any_checkout(self):
        first, second = self.dir / "first", self.dir / "second"
        self.git("init", "-q", first)
        self.baselines, self.results = first / "perf/baselines", first / "build/results"
        for arguments in ((), ("--arg=--token=secret",)):
            self.update(self.suite({"-a b": 100000}, name="first/build/suite"), "--runs", 3, *arguments)
            output = self.check(self.suite({"-a b": 120000}, name="first/build/suite"), *arguments, cwd=first / "build", status=1)
            command = re.search(r"benchgate update .*", output)[0]
            self.assertNotRegex(command, "first|secret")
            shutil.rmtree(second, ignore_errors=True)
            shutil.copytree(first, second)
            self.assertIn("+20.0%", self.call("sh", "-c", command, cwd=second, env={"PATH": f"{JUDGE.parent}:{self.env['PATH']}"}))
