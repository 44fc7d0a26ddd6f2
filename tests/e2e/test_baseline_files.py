"""Baselines as people save them, and as they break them."""
import re
import shutil

from support import SOURCE
from upkeep import Upkeep


class BaselineFiles(Upkeep):
    def setUp(self):
        super().setUp()
        self.update(self.suite({"aµ": 100000, "b": 50000}, facts={"driver": 1}), "--runs", "3")
        self.edit_baseline('name="aµ"', 'name="aµ" tolerance="4.5"')
        self.text, self.card_text = self.baseline().read_text(), self.cards()[0].read_text()

    def ways_of_saving(self, text):
        first, second = re.findall("<case.*>", text)
        declared = text if text.startswith("<?xml") else '<?xml version="1.0" encoding="UTF-8"?>\n' + text
        return {
            "crlf": text.replace("\n", "\r\n").encode(),
            "bom": text.encode("utf-8-sig"),
            "utf-16": text.replace("UTF-8", "UTF-16").encode("utf-16"),
            "utf-16 with the old declaration": text.encode("utf-16"),
            "utf-16be": ("\ufeff" + text).encode("utf-16-be"),
            "utf-16 crlf": text.replace("\n", "\r\n").encode("utf-16"),
            "latin-1": declared.replace("UTF-8", "ISO-8859-1").encode("latin-1"),
            "formatted": text.replace("><", ">\n\t<").replace("100000 ", "\n100000\n").encode(),
            "one line": re.sub(r">\s+<", "><", text).encode(),
            "quotes": text.replace('"', "'").encode(),
            "reordered": text.replace(first, "@").replace(second, first).replace("@", second).encode(),
            "comments": text.replace(first, f"<!--\n{first.replace('4.5', '9').replace('100000', '5')}\n-->\n{first}").encode(),
            "percent sign": text.replace('"4.5"', '"4.5%"').encode(),
        }

    def test_every_way_of_saving_gives_the_same_verdict_and_can_be_updated(self):
        cards = self.ways_of_saving(self.card_text)
        for name, data in self.ways_of_saving(self.text).items():
            with self.subTest(name):
                self.baseline().write_bytes(data)
                self.cards()[0].write_bytes(cards[name])
                self.assertIn("limit 4.5%", self.check(self.suite({"aµ": 104000, "b": 7}), "aµ"))
                self.update(self.suite({"b": 7, "0": 7}), "--runs", "1")
                self.assertIn("1 slower, 2 pass", self.check(self.suite({"aµ": 105000, "b": 7, "0": 7}, facts={"driver": 1}), status=1))
                for saved in self.stored().values() if name == "crlf" else [self.baseline().read_bytes()]:
                    self.assertEqual(saved.count(b"\r\n"), saved.count(b"\n") * ("crlf" in name))

    def test_a_broken_file_of_a_card_is_named_and_never_replaced(self):
        text, suite = self.card_text, self.suite({"aµ": 100000, "b": 70000})
        line = re.search('<case name="b".*', text)[0]
        for broken, message in [(text.replace(line, f"<<<<<<< HEAD\n{line}\n=======\n{line}\n>>>>>>> main"), ":6: unresolved merge conflict"),
                                (text.replace("50000 ", "50000,5 ", 1), ":6: .*not a comma"),
                                (text.replace('format="2"', 'format="3"'), ":2: format 3 is newer"),
                                (text[:text.index("</recording>")], "ends inside <recording>"), ("", "the file is empty")]:
            with self.subTest(message):
                self.cards()[0].write_text(broken)
                self.assertRegex(self.check(suite, "b", status=2), f"aaaa.xml.*{message}")
                self.update(suite, status=2)
                self.assertEqual(self.cards()[0].read_text(), broken)

    def test_a_broken_file_names_line_and_cause_and_is_never_replaced(self):
        text, suite = self.text, self.suite({"aµ": 100000, "b": 50000})
        for broken, message in [
            (text.replace('  <case name="b"', '<<<<<<< HEAD\n  <case name="b"'), ":6: unresolved merge conflict"),
            (text.replace('  <case name="b"', '=======\n  <case name="b"'), "stray text.*======="),
            (text.replace('name="b"', 'name="aµ"'), ":6: duplicate case 'aµ', also on line 4"),
            (text.replace("tolerance", "tolerence"), ":4: unknown attribute 'tolerence'"),
            (text.replace("4.5", "4,5"), ":4: .*not a comma"),
            (text.replace("4.5", "-1"), ":4: .*not a percentage"),
            (text.replace('format="2"', 'format="3"'), ":2: format 3 is newer"),
            (text.replace("<case", "<tolerance>5</tolerance><case", 1), ":4: unknown element <tolerance>"),
            (text.replace("<case", '<pattern match="("/><case', 1), ":4: .*not a regular expression"),
            (text.replace("<baseline", '<!DOCTYPE b [<!ENTITY e "x">]><baseline'), ":2: a DOCTYPE is not allowed"),
            (text.replace("<case", "<a>" * 99 + "<case", 1), "nested deeper than the limit"),
            (text[:text.index("</baseline>")], "ends inside <baseline>"),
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
        self.assertRegex(output, "(?s)quarantined copy.*two modes")
        result = self.verdicts(stored / "results")["add"]
        self.assertEqual((result["verdict"], result["metrics"][0]["change_percent"], result["facts"]), ("slower", 10, {"registers": "72"}))
        self.judge("update", "--from", stored / "results", "--baselines", self.baselines)
        self.check(self.suite({"add": 110000}), "add")

    def test_the_first_format_is_converted_whole(self):
        for stored in SOURCE.glob("tests/fixtures/*/baselines/test-gpu/*.xml"):
            shutil.rmtree(self.baselines)
            shutil.copytree(stored.parent, self.baselines / "test-gpu")
            path = self.baselines / "test-gpu" / stored.name
            old = path.read_text().replace("<metric", "<!-- inside --><metric", 1)
            path.write_text(old)
            name, _, variant = stored.stem.partition("@")
            self.update(self.suite({"one more": 5}, name=name), "--runs", 1, *(["--variant", variant] if variant else []))
            new = path.read_text()
            self.assertNotIn("<recording", new)
            for kept in re.findall('<!--.*?-->|<pattern.*?>|(?:tolerance|gate|quarantine)="[^"]*"', old):
                self.assertIn(kept, new)
            self.assertEqual(sum(card.read_text().count("<recording ") for card in self.cards()), old.count("<recording ") + 1)
            self.assertRegex(self.judge("diff", stored, path), r"\A.*\n  one more .*\n\Z")

    def test_the_committed_baselines_are_valid(self):
        (self.dir / "none").mkdir()
        self.assertIn("elementwise.xml", self.judge("diff", "none", SOURCE / "baselines"))
        if shutil.which("xmllint"):
            files = [*SOURCE.glob("baselines/**/*.xml"), *SOURCE.glob("tests/fixtures/format-1/baselines/*/*.xml")]
            self.call("xmllint", "--noout", "--schema", SOURCE / "docs/baseline.xsd", *files)
