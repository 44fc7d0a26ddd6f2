"""The manual keeps up with the headers and the commands, shows only code that is built, and stays short."""
import re
import subprocess
import unittest

from support import JUDGE, SOURCE

HEADERS = sorted((SOURCE / "src/include/benchgate").iterdir())
PAGES = [SOURCE / "README.md", *sorted(SOURCE.glob("docs/*.md"))]
REFERENCE = (SOURCE / "docs/reference.md").read_text()


def without_comments(code):
    return re.sub(r"(?s)/\*.*?\*/", "", code)


def public_names(header):
    code = without_comments(header.read_text())
    if header.suffix == ".h":
        patterns = (r"(?m)^(?!#|\s|typedef).*?\b(bg_\w+)\(", r"#define (\w+)", r"(?m)^(?:}|typedef struct \w+) (bg_\w+);", r"typedef .*?\(\*(bg_\w+)\)")
        return {name for pattern in patterns for name in re.findall(pattern, code) if re.fullmatch(r"(?i)bg_\w+[^_]", name)}
    code = re.sub(r"(?s)namespace detail \{.*?\} // namespace detail", "", code)
    code = "".join(re.findall(r"(?s)namespace bg \{(.*?)\} // namespace bg", code))
    code = re.sub(r"(?m)^template <[^>]*>\s", "", code)
    return {f"bg::{kind or function}" for kind, function in re.findall(r"(?m)^(?:(?:class|struct|using) (\w+)|[\w<>]+ (\w+)\()", code)}


def squeezed(code):
    return "".join(code.split())


class Manual(unittest.TestCase):
    def test_the_index_names_everything_public_under_its_header(self):
        sections = dict(re.findall(r"(?m)^\| `(\w+\.hp*)` \|(.*)", REFERENCE))
        self.assertEqual(sorted(sections), [header.name for header in HEADERS])
        for header in HEADERS:
            self.assertEqual(public_names(header) - set(re.findall(r"`(.+?)`", sections[header.name])), set(), header.name)

    def test_each_kind_of_declaration_is_found(self):
        self.assertLessEqual({"bg_keep", "bg_text", "BG_SHAPE", "bg_type", "bg_case", "bg_formula", "bg::add", "bg::input", "bg::buffer", "bg::result"},
                             set().union(*map(public_names, HEADERS)))

    def test_the_pages_name_nothing_that_is_gone(self):
        declared = set(re.findall(r"\w+", "".join(without_comments(header.read_text()) for header in HEADERS)))
        for page in PAGES:
            self.assertEqual(set(re.findall(r"\b(?:bg::|(?=bg_|BG_))(\w+)", page.read_text())) - declared, set(), page)

    def test_the_reference_has_every_command_and_option(self):
        def usage(*words):
            return subprocess.run([JUDGE, *words, "--help"], capture_output=True, text=True, check=True).stdout
        for command in re.findall(r"(?m)^  ([a-z-]+) ", usage()):
            self.assertIn(f"| `{command} ", REFERENCE)
            for option in re.findall(r"(?m)^  (--[a-z-]+)", usage(command)):
                self.assertRegex(REFERENCE, rf"{option}\b")

    def test_every_link_leads_somewhere(self):
        for page in PAGES:
            for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", re.sub(r"(?s)```.*?```", "", page.read_text())):
                target = page.parent / path if path else page
                self.assertTrue(target.exists(), f"{page.name}: {path}")
                if anchor:
                    headings = re.findall(r"(?m)^#+ (.*)", target.read_text())
                    self.assertIn(anchor, [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings], page.name)

    def test_the_manual_has_at_most_15000_words(self):
        self.assertLessEqual(sum(len(page.read_text().split()) for page in PAGES), 15000)

    def test_every_example_is_part_of_a_file_that_is_built(self):
        files = [*SOURCE.glob("docs/example/perf/*"), *SOURCE.glob("tests/fixtures/writing/manual*")]
        built = [squeezed(path.read_text()) for path in files]
        examples = re.findall(r"(?s)```(?:c|cpp)\n(.*?)```", "".join(page.read_text() for page in PAGES))
        self.assertTrue(examples)
        for example in examples:
            self.assertTrue(any(squeezed(example) in code for code in built), example)
