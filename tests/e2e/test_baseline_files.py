"""Baselines as people save them, and as they break them."""
import re
import shutil

from support import SOURCE, Sandbox


class BaselineFiles(Sandbox):
    def setUp(self):
        super().setUp()
        self.update(self.suite({"aµ": 100000, "b": 50000}, facts={"driver": 1}), "--runs", "3")
        self.edit_baseline('name="aµ"', 'name="aµ" tolerance="4.5"')
        self.text = self.baseline().read_text()

    def test_every_way_of_saving_gives_the_same_verdict_and_can_be_updated(self):
        text = self.text
        first, second = re.findall(r"(?s)<case.*?</case>", text)
        for name, data in {
            "crlf": text.replace("\n", "\r\n").encode(),
            "bom": text.encode("utf-8-sig"),
            "utf-16": text.replace("UTF-8", "UTF-16").encode("utf-16"),
            "utf-16 with the old declaration": text.encode("utf-16"),
            "utf-16be": ("\ufeff" + text).encode("utf-16-be"),
            "utf-16 crlf": text.replace("\n", "\r\n").encode("utf-16"),
            "utf-16be crlf": ("\ufeff" + text).replace("\n", "\r\n").encode("utf-16-be"),
            "latin-1": text.replace("UTF-8", "ISO-8859-1").encode("latin-1"),
            "tabs": text.replace("  ", "\t").replace("100000 ", "\n100000\n").encode(),
            "one line": re.sub(r">\s+<", "><", text).encode(),
            "quotes": text.replace('"', "'").encode(),
            "reordered": text.replace(first, "@").replace(second, first).replace("@", second).encode(),
            "comments": text.replace("<recording", "<!-- <case> --><recording").replace("100000 ", "100000 <!-- x -->").encode(),
            "percent sign": text.replace('"4.5"', '"4.5%"').encode(),
        }.items():
            with self.subTest(name):
                self.baseline().write_bytes(data)
                self.assertIn("limit 4.5%", self.check(self.suite({"aµ": 104000}), "aµ"))
                self.update(self.suite({"b": 7, "0": 7}), "--runs", "1")
                self.assertIn("1 slower, 2 pass", self.check(self.suite({"aµ": 105000, "b": 7, "0": 7}, facts={"driver": 1}), status=1))
                self.assertEqual(self.baseline().read_bytes().count(b"\r\n"), self.baseline().read_bytes().count(b"\n") * ("crlf" in name))

    def test_a_broken_file_names_line_and_cause_and_is_never_replaced(self):
        text, suite = self.text, self.suite({"aµ": 100000, "b": 50000})
        for broken, message in [
            (text.replace('  <case name="b"', '<<<<<<< HEAD\n  <case name="b"'), ":13: unresolved merge conflict"),
            (text.replace('  <case name="b"', '=======\n  <case name="b"'), "stray text.*======="),
            (text.replace('name="b"', 'name="aµ"'), ":13: duplicate case 'aµ', also on line 4"),
            (text.replace("tolerance", "tolerence"), ":4: unknown attribute 'tolerence'"),
            (text.replace("4.5", "4,5"), ":4: .*not a comma"),
            (text.replace("4.5", "-1"), ":4: .*not a percentage"),
            (text.replace("100000 ", "100000,5 ", 1), ":6: .*not a comma"),
            (text.replace('format="1"', 'format="2"'), ":2: format 2 is newer"),
            (text.replace("<case", "<tolerance>5</tolerance><case", 1), ":4: unknown element <tolerance>"),
            (text.replace("<case", '<pattern match="("/><case', 1), ":4: .*not a regular expression"),
            (text.replace("<baseline", '<!DOCTYPE b [<!ENTITY e "x">]><baseline'), ":2: a DOCTYPE is not allowed"),
            (text.replace("<case", "<a>" * 99 + "<case", 1), "nested deeper than the limit"),
            (text[:text.index("</recording>")], "ends inside <recording>"),
            (text.replace("Test GPU", "Test-GPU"), "recorded on 'Test-GPU'"),
            ("", "the file is empty"),
        ]:
            with self.subTest(message):
                self.baseline().write_text(broken)
                self.assertRegex(self.check(suite, "aµ", status=2), f"suite.xml.*{message}")
                self.assertEqual(self.junit()["aµ"].tag, "error")
                self.update(suite, status=2)
                self.assertEqual(self.baseline().read_text(), broken)

    def test_a_file_that_is_huge_or_out_of_reach_is_not_a_missing_baseline(self):
        suite, path = self.suite({"b": 50000}), self.baseline()
        with open(path, "r+b") as file:
            file.truncate(65 << 20)
        self.assertIn("limit of 64 MiB", self.check(suite, status=2))
        path.unlink()
        path.symlink_to("nowhere")
        self.check(suite, status=2)

    def test_the_first_format_stays_readable(self):
        stored = SOURCE / "tests/fixtures/format-1"
        shutil.rmtree(self.baselines)
        shutil.copytree(stored / "baselines", self.baselines)
        output = self.check(self.suite({"add": 103000, "copy": 9000}))
        self.assertIn("100 us -> 103 us, +3.0% (limit 4%: tolerance of pattern ^add)", output)
        self.assertIn("quarantined, so its speed does not block: two modes", output)
        result = self.verdicts(stored / "results")["add"]
        self.assertEqual((result["verdict"], result["metrics"][0]["change_percent"], result["facts"]), ("slower", 10, {"registers": "72"}))
        self.judge("update", "--from", stored / "results", "--baselines", self.baselines)
        self.check(self.suite({"add": 110000}), "add")

    def test_the_committed_baselines_are_valid(self):
        (self.dir / "none").mkdir()
        self.assertIn("elementwise.xml", self.judge("diff", "none", SOURCE / "baselines"))
        if shutil.which("xmllint"):
            files = [*SOURCE.glob("baselines/*/*.xml"), *SOURCE.glob("tests/fixtures/format-1/baselines/*/*.xml")]
            self.call("xmllint", "--noout", "--schema", SOURCE / "docs/baseline.xsd", *files)
