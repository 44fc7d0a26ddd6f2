"""Which of many jobs' results count, and that results which are incomplete never pass."""
import csv
import io
import json
import shutil
import xml.etree.ElementTree as ET

from support import Sandbox


class Merged(Sandbox):
    def setUp(self):
        super().setUp()
        self.clock = 0

    def job(self, folder, cases, device="GPU", suite="s", verdict="pass", outcome="passed", body="", **attributes):
        """Writes the results that a command would leave, each later than all before it."""
        (self.dir / folder).mkdir(parents=True, exist_ok=True)
        figure = '<figure measured="5"><metric name="time" method="graph">5 5 5</metric></figure>' if verdict in ("pass", "slower") else ""
        for case in cases:
            self.clock += 1
            given = {"suite": suite, "case": case, "device": device, "verdict": verdict, "outcome": outcome, "time": f"2026-01-01T00:00:00.{self.clock:06}Z", **attributes}
            text = " ".join(f'{key}="{value}"' for key, value in given.items() if value)
            (self.dir / folder / f"{self.clock}.xml").write_text(f'<result format="1" {text}>{figure}{body}</result>')

    def passes(self, *argv, **options):
        """Whether the job passed, on which all of the formats must agree."""
        summary = self.judge("report", *argv, *(word for kind in ("junit", "markdown", "html", "csv", "json") for word in (f"--{kind}", kind)), **options)
        text = {kind: (self.dir / kind).read_text() for kind in ("junit", "markdown", "html", "csv", "json")}
        junit = ET.fromstring(text["junit"])
        rows = [row for row in csv.DictReader(io.StringIO(text["csv"])) if row["superseded"] == "false"]
        (passed,) = {"benchgate: passed" in summary, "gate passed" in text["markdown"], '"summary":"passed' in text["html"], json.loads(text["json"])["status"] == "passed",
                     junit.get("failures") == junit.get("errors") == "0", not any(row["outcome"] in ("failure", "error") for row in rows)}
        self.summary = summary
        return passed

    def test_fewer_results_than_were_selected(self):
        self.job("whole", "abc", selected=3)
        self.job("cut", "ab", selected=3)
        self.job("cut", "z", verdict="removed", outcome="skipped", selected=3, body="<accept>prune</accept>")
        self.assertTrue(self.passes("whole"))
        self.assertFalse(self.passes("cut"))
        self.assertIn("1 of the 3 cases", self.summary)

    def test_one_command_may_use_two_devices_but_one_gpu_does_not_stand_in_for_another(self):
        self.job("r", "ab", selected=3)
        self.job("r", "h", device="CPU", selected=3)
        self.assertTrue(self.passes("r"))
        self.job("r", "a", device="Other GPU", selected=3)
        self.assertFalse(self.passes("r"))

    def test_a_shard_is_not_supplied_by_an_older_commit_or_another_suite(self):
        for shard, case in ((1, "a"), (2, "b")):
            self.job(f"h/old{shard}", case, commit="old", shard=shard, shards=2, listed=2, device=f"GPU {shard}")
        self.job("h/new1", "a", commit="new", shard=1, shards=2, listed=2, device="GPU 1")
        self.assertFalse(self.passes("h"))
        self.job("h/new2", "b", commit="new", shard=2, shards=2, listed=2, device="GPU 1")
        self.assertTrue(self.passes("h"))
        self.job("h/new1", "a", suite="other", commit="new", shard=1, shards=2, listed=2, device="GPU 1")
        self.assertFalse(self.passes("h"))

    def test_only_the_newest_commit_counts(self):
        self.job("h/1", ["a", "gone"], commit="old", verdict="slower", outcome="failure")
        self.job("h/1", ["crash"], commit="old", device=None, verdict="error", outcome="error")
        self.job("h/1", ["closing step"], commit="old", suite="(gate)", device=None, verdict="error", outcome="error")
        self.job("h/2", "a", commit="new")
        self.assertTrue(self.passes("h"))
        self.assertIn("1 case has results only from older commits", self.summary)
        self.assertEqual([(case, len(result["history"])) for case, result in self.verdicts("h").items()], [("a", 2)])
        self.assertIn("nothing to accept", self.judge("update", "--from", "h", "--baselines", self.baselines, status=2))
        self.job("h/3", "a", commit="old", device="Other GPU", verdict="slower", outcome="failure")
        self.assertFalse(self.passes("h"))
        self.assertIn("s on Other GPU are from old", self.summary)

    def test_running_an_old_commit_again_hides_no_failure(self):
        for folder, commit, verdict in (("1", "old", "pass"), ("2", "new", "wrong"), ("3", "old", "pass")):
            self.job(f"h/{folder}", "a", commit=commit, verdict=verdict)
        self.assertFalse(self.passes("h"))

    def test_the_verdict_and_strict_mode_decide_whatever_the_outcome_says(self):
        self.job("r", "a")
        self.job("r", "b", verdict="disturbed", outcome="skipped", excused="false")
        self.assertEqual([self.passes("r"), self.passes("r", "--strict"), self.passes("r", env={"CI": "true"})], [True, False, False])
        self.job("r", "c", verdict="slower")
        self.assertFalse(self.passes("r"))
        self.job("none", "a", verdict="unsupported", outcome="skipped", excused="true")
        self.assertIn("nothing was measured", self.judge("report", "none"))
        self.assertFalse(self.passes("none", "--strict"))

    def test_a_jobs_notes_reach_every_summary(self):
        self.job("r", "a")
        (self.dir / "r/benchgate-notes.txt").write_text("gpu/<b>.xml has no suite\n")
        self.assertTrue(self.passes("r"))
        for text in (self.summary, *((self.dir / kind).read_text() for kind in ("junit", "markdown", "html", "json"))):
            self.assertEqual(text.count("xml has no suite"), 1)
        self.assertNotIn("<b>", (self.dir / "markdown").read_text())
        shutil.copytree(self.dir / "r", self.dir / "again")
        self.assertEqual(self.judge("report", "r", "again").count("no suite"), 1)

    def test_large_reports_stay_inside_the_hosts_limits_and_keep_every_failure(self):
        self.job("r", [f"{i:03}{'&lt;' * 900}" for i in range(400)], verdict="error", outcome="error", body=f"<output>{'&lt;' * 20000}</output>")
        self.job("r", [f"pass{i}" for i in range(100)])
        self.assertFalse(self.passes("r"))
        self.assertLess((self.dir / "junit").stat().st_size, 30e6)
        self.assertLess((self.dir / "markdown").stat().st_size, 65536)
        junit = ET.parse(self.dir / "junit")
        self.assertEqual((len(junit.findall(".//error")), len(junit.findall(".//testcase"))), (400, 500))
