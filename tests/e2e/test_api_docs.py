"""The pages on writing cases keep up with the headers, and show only code that is built."""
import re
import unittest

from support import SOURCE

HEADERS = sorted((SOURCE / "src/include/benchgate").iterdir())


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
        parts = re.split(r"(?m)^#+ `<benchgate/(\S+)>`$", (SOURCE / "docs/api.md").read_text())
        sections = dict(zip(parts[1::2], parts[2::2]))
        self.assertEqual(sorted(sections), [header.name for header in HEADERS])
        for header in HEADERS:
            self.assertEqual(public_names(header) - set(re.findall(r"`(.+?)`", sections[header.name])), set(), header.name)

    def test_each_kind_of_declaration_is_found(self):
        self.assertLessEqual({"bg_keep", "bg_text", "BG_SHAPE", "bg_type", "bg_case", "bg_formula", "bg::add", "bg::input", "bg::buffer", "bg::result"},
                             set().union(*map(public_names, HEADERS)))

    def test_the_pages_name_nothing_that_is_gone(self):
        declared = set(re.findall(r"\w+", "".join(without_comments(header.read_text()) for header in HEADERS)))
        for page in ("api", "cases", "getting-started"):
            named = re.findall(r"\b(?:bg::|(?=bg_|BG_))(\w+)", (SOURCE / f"docs/{page}.md").read_text())
            self.assertEqual(set(named) - declared, set(), page)

    def test_every_example_is_part_of_a_file_that_is_built(self):
        files = [*SOURCE.glob("docs/example/perf/*"), *SOURCE.glob("tests/fixtures/writing/manual*")]
        built = [squeezed(path.read_text()) for path in files]
        for page in ("cases", "getting-started"):
            examples = re.findall(r"(?s)```(?:c|cpp)\n(.*?)```", (SOURCE / f"docs/{page}.md").read_text())
            self.assertTrue(examples)
            for example in examples:
                self.assertTrue(any(squeezed(example) in code for code in built), example)
