"""Failures name the kernel, and passes tell the reviewer what changed, in every report and in diff."""
import csv
import html
import io
import json
import re
import shutil
import xml.etree.ElementTree as ET
from xml.sax.saxutils import quoteattr

from support import Sandbox

ATTENTION = {"qk_kernel": 150000, "softmax_kernel": {"ns": 114000, "registers": 32}, "av_kernel": 150000, "permute": 20000, "unpermute": 12700}
PEAK = 'method="count" unit="bytes" automatic="true"'
EXAMPLE = """\
attention: 446.7 us -> 498.6 us, +11.6% (limit 2%)
  softmax_kernel   114 us -> 167 us   code changed, registers 32 -> 40
  scale_kernel     added, 4 us
  4 other kernels unchanged
"""


def run(ns=446700, kernels=ATTENTION, copies=(), peak=37500000, more="", attributes="", driver=1):
    """A run without its case. `kernels` may be a list of pairs, so that a name can have two shapes."""
    text = f'{attributes}><device model="Test GPU" card="aaaa"/><metric name="time" method="graph">{ns}</metric>{more}<fact name="driver" value="{driver}"/>'
    text += f'<metric name="peak-memory" {PEAK}>{peak}</metric>' if peak else ""
    for name, given in kernels.items() if isinstance(kernels, dict) else kernels:
        how = {"code": format(sum(name.encode()), "x"), "grid": "8x1x1", "block": "256x1x1", **(given if isinstance(given, dict) else {"ns": given})}
        time = how.pop("ns")
        text += f"<kernel name={quoteattr(name)} " + " ".join(f'{key}="{value}"' for key, value in how.items() if value) + f">{time}</kernel>"
    return text + "".join(f'<copy kind="{kind}" bytes="{size}">{time}</copy>' for kind, size, time in copies) + "</run>"


def edited(ns, **how):
    return {"ns": ns, "code": "beef", **how}


class Causes(Sandbox):
    def build(self, runs, name="suite"):
        """A shell script, which starts much sooner than a scripted suite."""
        listed = "".join(f'<case name="{case}"/>' for case in runs)
        path = self.executable(name, f'#!/bin/sh\n[ "$1" = --list ] && echo \'<cases format="1">{listed}</cases>\' > "$3" && exit\nexec cp "$0.$2" "$4"\n')
        for case, text in runs.items():
            path.with_name(f"{path.name}.{case}").write_text(f'<run format="1" case="{case}" status="ok" {text}', encoding="utf-8")
        return path

    def gate(self, cases, status=1):
        """Records each case's first run and checks its second. Gives each case's lines of detail."""
        self.update(self.build({name: old for name, (old, _) in cases.items()}), "--runs", "1")
        self.output = self.check(self.build({name: new for name, (_, new) in cases.items()}), status=status)
        return {name: [re.sub(" +", " ", line.strip()) for line in result["details"].splitlines()[1:]] for name, result in self.verdicts().items()}

    def test_every_report_has_the_same_lines(self):
        new = run(498600, {**ATTENTION, "softmax_kernel": edited(167000, registers=40), "scale_kernel": 4000})
        self.gate({"attention": (run(), new)})
        shutil.copytree(self.baselines, self.dir / "old")
        self.judge("update", "--from", self.results, "--baselines", self.baselines)
        page = json.loads(re.search(r'(?s)application/json">(.*?)</script>', self.report("html"))[1])
        compared = self.judge("compare", self.build({"attention": run()}, "before/suite"), self.dir / "suite", status=1)
        for text in (self.output, self.judge("report", self.results), self.junit()["attention"].text, html.unescape(self.report("markdown")),
                     page["results"][0]["details"], compared, html.unescape(self.judge("diff", "old", "baselines", "--format", "markdown"))):
            self.assertIn(EXAMPLE, text)
        self.assertIn("".join(f"  {line}\n" for line in EXAMPLE.splitlines()[1:]), self.judge("diff", "old", "baselines"))
        self.assertIn("softmax_kernel", self.junit()["attention"].get("message"))
        first = self.verdicts()["attention"]["kernels"][0]
        self.assertEqual((first["name"], first["baseline"]["registers"], first["measured"]["time_ns"]), ("softmax_kernel", 32, 167000))

    def test_the_first_line_is_the_true_cause(self):
        jittered = {**ATTENTION, "qk_kernel": 152500}
        shapes = [("k", {"ns": 100000}), ("k", {"ns": 200000, "grid": "16x1x1"})]
        expected = {
            "kernel": (run(), run(460000, {**jittered, "permute": edited(33000), "av_kernel": edited(150100)}), "permute 20 us -> 33 us code changed"),
            "argument": (run(), run(480000, {**jittered, "permute": 53000, "av_kernel": edited(150100)}), "permute 20 us -> 53 us same code"),
            "extra": (run(), run(460000, {**jittered, "zero": {"ns": 2400, "launches": 3}}, peak=5e7), "zero added, 2.4 us 3 launches"),
            "copy": (run(), run(460000, jittered, [("device-to-device", 12582912, 8200)], 5e7), "device-to-device copy of 12.58 MB added, 8.2 us"),
            "size": (run(copies=[("host-to-device", 1000, 900)]), run(460000, copies=[("host-to-device", 9000, 9900)]),
                     "host-to-device copy 900 ns -> 9.9 us size 1 kB -> 9 kB"),
            "workspace": (run(), run(kernels={**ATTENTION, "permute": edited(20100)}, peak=4.3e9), "peak-memory 37.5 MB -> 4.3 GB"),
            "cleared": (run(copies=[("memset", 37500000, 9000)]), run(2e6, copies=[("memset", 4300000000, 1.5e6)], peak=4.3e9), "peak-memory 37.5 MB -> 4.3 GB"),
            "shape": (run(), run(460000, {**ATTENTION, "permute": {"ns": 33000, "grid": "4x1x1", "launches": 2, "local-bytes": 16}}),
                      "permute 20 us -> 33 us spills 0 B -> 16 B, grid 8x1x1 -> 4x1x1, launches 1 -> 2"),
            "shapes": (run(kernels=shapes), run(480000, [("k", {"ns": 230000, "grid": "16x1x1"}), shapes[0]]), "k [16x1x1, 256x1x1] 200 us -> 230 us"),
            "renamed": (run(kernels={"tile<4>": 400000, "sum": 9000}), run(470000, {"tile<8>": 400000, "sum": edited(30000)}), "sum 9 us -> 30 us"),
            "short": (run(3000, {"k": 2700}), run(3150, {"k": 2850}), "k 2.7 us -> 2.85 us same code"),
            "removed": (run(), run(300000, {name: how for name, how in ATTENTION.items() if name != "av_kernel"}), "av_kernel removed, 150 us")}
        details = self.gate({name: case[:2] for name, case in expected.items()})
        for name, (_, _, line) in expected.items():
            self.assertEqual(details[name][0][:len(line)], line, name)
            self.assertNotIn("qk_kernel", "".join(details[name]))

    def test_facts_that_go_by_position_serve_only_where_the_work_is_not_known(self):
        old, new = (f'<fact name="registers.2" value="{registers}"/>' for registers in (32, 40))
        details = self.gate({"known": (run(more=old), run(480000, more=new)), "unknown": (run(kernels={}, more=old), run(480000, more=new))})
        self.assertEqual({name for name, lines in details.items() if "changed: registers.2 32 -> 40" in lines}, {"unknown"})

    def test_a_gated_total_names_the_kernel_that_raised_it(self):
        self.update(self.build({"a": run()}), "--runs", "1")
        self.edit_baseline('name="a"', 'name="a" gate="spills"')
        output = self.check(self.build({"a": run(kernels={**ATTENTION, "qk_kernel": edited(151000), "permute": edited(19900, **{"local-bytes": 8})})}), status=1)
        self.assertRegex(output, r"a: spills 0 B -> 8 B, up from zero.*\n  permute .*spills 0 B -> 8 B\n    8 bytes of stack.*\n  qk_kernel")

    def test_the_same_work_says_so_and_unknown_work_says_why(self):
        fewer = {"qk_kernel": 150000}
        details = self.gate({"same": (run(), run(480000)), "older": (run(kernels={}, peak=0), run(480000)),
                             "lost": (run(), run(480000, fewer, attributes='trace="incomplete"')),
                             "toolkit": (run(), run(480000, {**ATTENTION, "permute": edited(53000), "av_kernel": edited(150000)}, driver=2)),
                             "unseen": (run(), run(480000, {**ATTENTION, "permute": {"ns": 20000, "code": None}}))})
        for name, pattern in (("same", "^the same work.*arguments.*data.*environment.*do not explain.*446.7 us -> 446.7 us"), ("older", "not known: the baseline has no record.*not gated.*peak-memory"),
                              ("lost", "^the work is not known: .*records were lost"), ("toolkit", "^permute 20 us -> 53 us.*not known: driver 1 -> 2"),
                              ("unseen", "not known: the machine code")):
            text = " ".join(details[name])
            self.assertRegex(text, pattern)
            self.assertNotRegex(text, "removed|av_kernel" if name == "same" else "removed|av_kernel|same work")

    def test_many_long_names_stay_short_distinct_and_text(self):
        def name(i):
            return f"void lib::detail::gemm<lib::Tile<{'lib::layout::RowMajor, ' * 6}{i // 20}, lib::Stages<{i % 20}>, float> >(float*, int)"
        nasty = "</pre><script>`x`|@all &amp; ]]>"
        old = {name(i): 1000 for i in range(200)}
        (lines,) = self.gate({"a": (run(kernels=old), run(900000, {**{name(i): edited(2000 + i) for i in range(200)}, nasty: 9000}))}).values()
        self.assertLess(len(self.output.splitlines()), 20)
        self.assertTrue(lines[0].startswith(nasty))
        self.assertRegex(lines[1], r"gemm<.*9, .*19>.* 1 us -> 2.199 us code changed$")
        self.assertEqual(len({line.split(" 1 us")[0] for line in lines[1:8] if len(line) < 120}), 7)
        self.assertRegex(lines[8], r"^193 more changed, by \+211")
        self.assertIn(nasty, self.junit()["a"].text)
        self.assertNotIn("<script>`", self.report("markdown") + self.report("html"))

    def test_names_that_differ_late_or_little_are_told_apart(self):
        names = [f"sm90_xmma_gemm_bf16bf16_bf16f32_f32_tn_n_tilesize128x128x64_warpgroupsize{n}x1x1_execute_segment_k_off_kernel__5x_cublas" for n in (1, 2)]
        names += ["void f(int)", "void f(float)", "void (anonymous namespace)::g<1>(int)", *(f"void {space}::{'k' * 50}(int)" for space in "ab")]
        (lines,) = self.gate({"a": (run(kernels=dict.fromkeys(names, 1000)), run(9e5, {name: edited(9000 - i) for i, name in enumerate(names)}))}).values()
        self.assertEqual([line.split(" 1 us")[0] for line in lines[:7]],
                         [*(f"sm90_xmma_gemm_bf16bf16_..._warpgroupsize{n}x1x1_..." for n in (1, 2)), "f(int)", "f(float)", "(anonymous namespace)::g<1>",
                          *(name[5:] for name in names[5:])])

    def test_rounding_never_puts_a_figure_on_the_wrong_side_of_its_limit(self):
        self.update(self.build({name: run(1e6, {}, more=f'<metric name="n" method="count">{10**9}</metric>') for name in "abcde"}), "--runs", "1")
        self.edit_baseline('format="2"', 'format="2" tolerance="2.06"')
        times = {"a": 1020590, "b": 1020601, "c": 1020600, "d": 1020600.04, "e": 1e6}
        suite = self.build({name: run(ns, {}, more=f'<metric name="n" method="count">{10**9 + (name == "e")}</metric>') for name, ns in times.items()})
        output = self.check(suite, status=1)
        for name, result in self.verdicts().items():
            for text in (output[re.search(rf"(?m)^(pass +{name} |{name}: )", output).start():], result["details"]):
                change, limit = map(float, re.search(r"([-+][\d.]+)% \(limit ([\d.]+)%", text).groups())
                self.assertEqual(change > limit, result["verdict"] == "slower", text)

    def test_a_pass_lists_changed_work_and_watched_figures_before_the_rest(self):
        enqueue = '<metric name="enqueue" method="wall" gated="false">{}</metric>'.format
        cases = {f"edit{i}": (run(), run(446700 + 100 * i, {**ATTENTION, "permute": edited(20000 + 10 * i)})) for i in range(15)}
        self.gate({**cases, "same": (run(more=enqueue(2000)), run(more=enqueue(3500))), "twice": (run(), run(kernels={**ATTENTION, "permute": {"ns": 20000, "launches": 2}})),
                   "host": (run(more=enqueue(2000)), run(more=enqueue(9000)))}, status=0)
        self.assertRegex(self.verdicts()["twice"]["details"], r"launches +5 -> 6 +not gated")
        self.assertNotRegex(self.output, r"\+[1-9]\d+\.\d%[^;\n]*limit")
        summary, markdown = self.judge("report", self.results), self.report("markdown")
        for text in (summary, markdown.split("<details>")[0]):
            self.assertRegex(text, r"(?s)The work changed.*edit14.*\+0.3%.*edit13.*watched figures changed.*host.*enqueue +2 us -> 9 us")
            self.assertEqual(set(re.findall(r"edit\d+|twice|same\b(?! code)", text)), {f"edit{i}" for i in range(5, 15)})
            self.assertIn("permute changed, in 16 cases", text)
        self.assertIn("<summary>1 unchanged", markdown)

    def test_counts_rates_and_cycles_keep_their_units(self):
        def figures(misses, speed, cycles):
            return (f'<metric name="misses" method="count" bytes="8">{misses}</metric><metric name="cycles" method="graph" automatic="true">{cycles}</metric>'
                    f'<metric name="speed" method="wall" better="higher" unit="a|b/s">{speed}</metric>')
        self.gate({"a": (run(2e6, more=figures(0, 1000, 2821234.6)), run(2e6, more=figures(3, 700, 3000000), peak=123456789)),
                   "b": (run(more=figures(7, 1000, 5)), run(more=figures(0, 1000, 5)))})
        for part in ("0 -> 3, up from zero (limit 0%", "1000 a|b/s -> 700 a|b/s, -30.0% (limit 25%", "2821235 cycles -> 3000000 cycles", "clock 1411 MHz -> 1500 MHz"):
            self.assertIn(part, self.output)
        rows = {(row["case"], row["metric"]): row for row in csv.DictReader(io.StringIO(self.report("csv")))}
        for metric in self.verdicts()["a"]["metrics"]:
            row, is_time = rows["a", metric["name"]], metric["name"] == "time"
            self.assertEqual((any(key.endswith("_ns") for key in metric), any(row[key] for key in ("measured_ns", "baseline_ns", "bytes_per_s"))), (is_time, is_time))
            self.assertEqual((float(row["measured"]), row["unit"]), (metric["measured"], metric.get("unit", "")))
        self.assertEqual((rows["a", "peak-memory"]["measured"], rows["b", "misses"]["measured"]), ("123456789", "0"))
        shutil.copytree(self.baselines, self.dir / "old")
        self.judge("update", "--from", self.results, "--baselines", self.baselines)
        difference = self.judge("diff", "old", "baselines")
        for line in (r"a \(misses\) +0 -> 3 +up from zero", r"b \(misses\) +7 -> 0 +-100.0%", r"a \(peak-memory\) +37.5 MB -> 123.5 MB", r"700 a\|b/s +-30.0%"):
            self.assertRegex(difference, line)
        markdown = self.judge("diff", "old", "baselines", "--format", "markdown")
        self.assertIn("changed, 4 slower past", markdown)
        self.assertEqual({line.count("|") for line in markdown.splitlines() if line.startswith("|")}, {7})
        for kind in ("junit", "markdown", "csv", "json"):
            self.assertNotRegex(self.report(kind), r"\b(inf|nan|null)\b")

    def test_diff_shows_other_work_at_the_same_speed_and_a_gate_that_is_dropped(self):
        self.update(self.build({"a": run(), "b": run(), "c": run()}), "--runs", "1")
        shutil.copytree(self.baselines, self.dir / "old")
        self.update(self.build({"a": run(kernels={**ATTENTION, "permute": edited(20000)}), "b": run(), "c": run()}), "--runs", "1")
        self.edit_baseline('name="b"', 'name="b" gate="spills"')
        difference = self.judge("diff", "baselines", "old")
        self.assertRegex(difference, r'(?s)  a .*permute +20 us -> 20 us +code changed.*  b .*gate "spills" -> ""')
        self.assertNotIn("  c ", difference)

    def test_what_could_not_be_traced_is_said_once(self):
        self.gate(dict.fromkeys("abc", (run(), run(kernels={}, peak=0, more="<untraced>a profiler has CUPTI</untraced>"))), status=77)
        for text in (self.judge("report", self.results), self.report("markdown")):
            self.assertEqual((text.count("a profiler has CUPTI"), text.count("gates 'peak-memory'")), (1, 1), text)
        self.assertIn("a profiler has CUPTI", ET.fromstring(self.report("junit")).find("testsuite/system-out").text)


class OtherCards(Sandbox):
    def test_the_summary_names_a_new_kind_once_and_shows_both_opinions(self):
        self.update(self.suite({"a": 100000, "b": 100000}, controls=1), "--runs", "1")
        old, new = (self.suite({"a": 110000, "b": 100000}, name=f"{side}/suite", card="bbbb", controls=1.03) for side in ("old", "new"))
        self.assertEqual(self.check(new, status=1).count("new kind"), 1)
        self.judge("second-opinion", old, new, "--results", self.results)
        summary, markdown = self.judge("report", self.results), self.report("markdown")
        for text in (summary, markdown):
            self.assertRegex(text, r"(?s)Card bbbb \(Test GPU\) is of a new kind.*benchgate update .* --add")
            self.assertIn("passed: 1 slower, 1 pass; 1 overruled", text)
        for text in (summary, markdown.split("<details>")[0], self.junit()["a"].text):
            self.assertRegex(text, r"(?s)slower, overruled.*\+10.0%.*second opinion.*pass.*\+0.0%")
        self.assertEqual(self.verdicts()["a"]["second_opinion"]["verdict"], "pass")
        row = next(csv.DictReader(io.StringIO(self.report("csv"))))
        self.assertEqual([row[key] for key in ("verdict", "outcome", "change_percent", "second_verdict", "second_change_percent")], ["slower", "passed", "10", "pass", "0"])
