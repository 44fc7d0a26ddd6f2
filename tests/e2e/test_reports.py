"""JUnit, Markdown, CSV and JSON, and merging the results of many jobs."""
import csv
import io
import shutil
import xml.etree.ElementTree as ET

from support import SAMPLES, Sandbox

NAMES = ["a b", "\"q\" 'r'", "x;y[0]", "<script>&amp;", "../../up", "=1+1", "a|b`c\\", "@all **µ**"]


class Reports(Sandbox):
    def awkward_results(self):
        model = '../<GPU> "v1.0";['
        self.update(self.suite(dict.fromkeys(NAMES, 1000), model=model), "--runs", "1")
        self.check(self.suite({**dict.fromkeys(NAMES, 1000), NAMES[3]: 2000, "new": 1, "bad": {"status": "error", "message": "</pre>\n\n# x"}}, model=model), status=1)

    def test_names_stay_text_everywhere(self):
        self.awkward_results()
        everything = {*NAMES, "new", "bad"}
        self.assertEqual(set(self.junit()), everything)
        self.assertEqual(set(self.verdicts()), everything)
        self.assertEqual({row["case"] for row in csv.DictReader(io.StringIO(self.report("csv")))},
                         {"'" + name if name[0] in "=@" else name for name in everything})
        markdown = self.report("markdown")
        self.assertNotIn("<script>", markdown)
        self.assertEqual(markdown.count("</pre>"), 3)
        self.assertEqual({line.count("|") for line in markdown.splitlines() if line.startswith("|")}, {7})
        self.assertEqual({path.name for path in self.dir.iterdir() if path.is_dir()}, {"baselines", "results"})

    def test_junit_fits_the_xunit_schema(self):
        if not (SAMPLES / "junit-10.xsd").exists() or not shutil.which("xmllint"):
            self.skipTest("needs xmllint and the schema")
        self.awkward_results()
        root = ET.fromstring(self.report("junit"))
        self.assertEqual([root.get(key) for key in ("tests", "failures", "errors")], ["10", "1", "1"])
        self.call("xmllint", "--noout", "--schema", SAMPLES / "junit-10.xsd", "report.junit")

    def test_markdown_leads_with_the_verdict_and_fits_a_comment(self):
        self.awkward_results()
        self.assertRegex(self.report("markdown"), r"(?s)^## Performance gate FAILED: 1 error, 1 slower.*FAILED, slower.*\+100.0%.*<details><summary>7 unchanged")
        for path in list(self.results.glob("*.xml")):
            for i in range(300):
                (self.results / f"{i}{path.name}").write_text(path.read_text().replace(' case="', f' case="{i}', 1))
        markdown = self.report("markdown")
        self.assertLess(len(markdown), 65536)
        self.assertRegex(markdown, r"</details>\n\n\d+ more cases do not fit")

    def test_run_writes_csv(self):
        self.judge("run", self.suite({"a": 2000, "b": {"status": "unsupported"}}), "--csv", "out.csv")
        rows = list(csv.DictReader(io.StringIO((self.dir / "out.csv").read_text())))
        self.assertEqual([(row["case"], row["metric"], row["measured_ns"], row["bytes_per_s"]) for row in rows],
                         [("a", "time", "2000", "5e+11"), ("a", "enqueue", "2000", ""), ("b", "", "", "")])

    def test_shards_merge_across_gpus_and_a_missing_one_is_an_error(self):
        for model, shards in (("GPU one", (1, 2, 3)), ("GPU two", (1, 3))):
            suite = self.suite(dict.fromkeys("abcdefg", 5), model=model)
            self.update(suite, "--runs", "1")
            for shard in shards:
                self.results = self.dir / "jobs" / f"{model} {shard}"
                self.check(suite, env={"BENCHGATE_SHARD": f"{shard}/3"})
        self.assertEqual(self.judge("list", suite, "--shard", "2/3"), "b\ne\n")
        self.assertRegex(self.judge("report", "jobs"), r"1 error, 12 pass\n.*shard 2/3 \(\(shards\) on GPU two\)\n.*missing")
        self.assertEqual(self.junit(self.report("junit", "jobs"))["shard 2/3"].tag, "error")

    def test_no_shard_is_missing_in_a_mixed_fleet_or_for_a_small_suite(self):
        for shard, model in ((1, "GPU one"), (2, "GPU two"), (3, "GPU one")):
            self.check(self.suite(dict.fromkeys("abc", 5), model=model), "--shard", f"{shard}/3", status=77)
        self.check(self.suite({"only": 5}, name="small", model="CPU"), "--shard", "1/3", status=77)
        self.assertEqual(set(self.verdicts()), {"a", "b", "c", "only"})

    def test_a_rerun_replaces_a_result_but_another_job_hides_no_failure(self):
        self.update(self.suite({"a": 5}), "--runs", "1")
        for how, status, tag in ((5, 0, "system-out"), ({"before": "os.abort()"}, 1, "error"), (5, 0, "system-out"), (9, 1, "failure")):
            self.check(self.suite({"a": how}), status=status)
            self.assertEqual([case[0].tag for case in ET.fromstring(self.report("junit")).iter("testcase")], [tag])
        failed, self.results = self.results, self.dir / "second"
        self.check(self.suite({"a": 5}))
        self.assertEqual(self.verdicts(failed, self.results)["a"]["verdict"], "slower")
        self.check(self.suite({"a": 5}), env={"BENCHGATE_COMMIT": "later"})
        self.assertEqual(self.verdicts(failed, self.results)["a"]["verdict"], "pass")

    def test_unreadable_input_and_unwritable_output_are_2(self):
        self.assertIn("absent", self.judge("report", "absent", status=2))
        self.results.mkdir()
        self.assertIn("holds no results", self.judge("report", self.results, status=2))
        self.check(self.suite({"a": 5}), status=77)
        self.assertIn("cannot write", self.judge("report", self.results, "--junit", "/dev/full", status=2))
        (path,) = self.results.glob("*.xml")
        self.judge("report", self.results, "--junit", self.results / "junit.xml")
        self.judge("report", self.results)
        path.write_text(path.read_text().replace('suite="suite"', 'suite="../x"'))
        self.assertIn(path.name, self.judge("update", "--from", self.results, "--baselines", self.baselines, status=2))
