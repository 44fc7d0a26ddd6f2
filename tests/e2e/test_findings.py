"""Reports give each cause once, with its lines and its cases, and never command a CI host."""
import csv
import html
import io
import json
import re
import xml.etree.ElementTree as ET

from support import Sandbox

BUSY = 'method="wall" noise="device" automatic="true"'
BYTES = 'method="count" unit="bytes" automatic="true"'


def call(kind, count, site, name="", function="step", **more):
    attributes = {"kind": kind, "count": count, "site": site, "name": name, "function": function, **more}
    return "<call " + " ".join(f'{key.replace("_", "-")}="{value}"' for key, value in attributes.items() if value != "") + "/>"


def kernel(name, ns, code="2-c0de", site="src/pipeline.cu:120", **traits):
    text = f'<kernel name="{name}" code="{code}" grid="8x1x1" block="256x1x1" site="{site}">{ns}'
    for trait, (value, line) in {"instructions": (100, "src/pipeline.cu:38"), **traits}.items():
        text += f'<trait name="{trait}" value="{value}" site="{line}"/>'
    return text + "</kernel>"


WAIT = call("sync", 41, "src/pipeline.cu:140", "cudaDeviceSynchronize")
KEPT = call("allocation", 1, "src/pipeline.cu:90", "cudaMalloc", held_bytes=200000000)
GRAPH = call("graph-launch", 41, "src/pipeline.cu:125", "cudaGraphLaunch")
UPLOAD = '<copy kind="host-to-device" bytes="8388608" launches="41" site="src/pipeline.cu:126">{}</copy>'.format
ACTIVATE, MIX = kernel("activate", 2618000), kernel("mix", 20000000)
STEPS = ACTIVATE + MIX + UPLOAD(6e6)


def command(calls=WAIT + GRAPH, work=STEPS, busy=22.6e6, overlap=6e6):
    """A run like that of a program which steps 41 times."""
    return {"ns": 480e6, "method": "wall", "more": {"busy": (busy, BUSY)},
            "run": f'overlap="{overlap}"', "xml": f"{work}<calls>{KEPT}{calls}</calls>"}


class Findings(Sandbox):
    def gate(self, cases, status=1):
        self.update(self.suite({name: old for name, (old, _) in cases.items()}), "--runs", "1")
        self.output = self.check(self.suite({name: new for name, (_, new) in cases.items()}), status=status)
        return {name: result["details"] for name, result in self.verdicts().items()}

    def texts(self):
        page = json.loads(re.search(r'(?s)application/json">(.*?)</script>', self.report("html"))[1])
        lists = (page["findings"], json.loads(self.report("json"))["findings"])
        return [self.judge("report", self.results), html.unescape(self.report("markdown")), *("".join(each["text"] for each in found) for found in lists),
                ET.fromstring(self.report("junit")).find("testsuite/system-out").text]

    def retype(self, kind, prefix):
        """Makes the results of the cases with that prefix those of existing tests or compiled kernels."""
        for path in self.results.glob("*.xml"):
            path.write_text(path.read_text().replace(f' case="{prefix}', f' type="{kind}" case="{prefix}', 1))

    def test_each_regression_of_a_program_has_its_real_cause_first_with_its_line(self):
        def more(*calls, **how):
            return command(WAIT + GRAPH + "".join(calls), **how)
        moved = WAIT.replace(":140", ":143") + GRAPH
        pageable = call("pageable-copy", 41, "src/pipeline.cu:126", "cudaMemcpyAsync") + call("sync", 41, "src/pipeline.cu:126", "cudaMemcpyAsync")
        expected = {
            "sync": (command(moved + call("sync", 328, "src/pipeline.cu:121", "cudaStreamSynchronize"), overlap=2e6),
                     r"sync: 328 more synchronisations \(41 -> 369\)\n  src/pipeline.cu:121   cudaStreamSynchronize   0 -> 328\n(?!.*:14)"),
            "idle": (more(call("sync", 41, "src/pipeline.cu:121", "cudaStreamSynchronize", idle=3e6)), r".*\n.*:121 .* leaves the GPU idle for 3 ms"),
            "graph": (command(WAIT + call("launch", 2460, "src/pipeline.cu:113", "cudaLaunchKernel")),
                      r"graph: 2460 more launches \(0 -> 2460\): a CUDA graph was lost\n  src/pipeline.cu:113"),
            "pageable": (more(pageable), r".*a copy became pageable\n  src/pipeline.cu:126 .*host-to-device"),
            "readback": (more(pageable, work=STEPS + '<copy kind="device-to-host" bytes="4" launches="41">9e4</copy>'),
                         r".*a new copy makes the host wait\n"),
            "allocates": (more(call("allocation", 41, "src/pipeline.cu:122", "cudaMalloc"), call("sync", 41, "src/pipeline.cu:139", "cudaFree")),
                          r"allocates: 41 more allocations \(1 -> 42\)\n  src/pipeline.cu:122"),
            "leak": (more(call("allocation", 41, "src/pipeline.cu:123", "cudaMallocAsync", held_bytes=50000000)),
                     r".*\n  held-memory .*still held at the end\n    src/pipeline.cu:123   cudaMallocAsync   0 B -> 50 MB"),
            "drip": (more(call("allocation", 41, "src/pipeline.cu:123", "cudaMallocAsync", held_bytes=5000000)),
                     r".*: a leak.*\n  src/pipeline.cu:123   cudaMallocAsync   0 -> 41   still holds 5 MB"),
            "overlap": (command(busy=28.6e6, overlap=0), r".*\n  work that overlapped no longer does.*\n    src/pipeline.cu:126   host-to-device"),
            "doubles": (command(work=kernel("activate", 4848000, "2-beef", doubles=(92, "src/pipeline.cu:41")) + MIX + UPLOAD(7.5e6), busy=24.8e6),
                        r".*\n  activate   2.618 ms -> 4.848 ms.*\n    src/pipeline.cu:41   92 double-precision instructions, where there were none\n  1 other kernel"),
            "argument": (command(work=ACTIVATE + kernel("mix", 25e6) + UPLOAD(7.5e6), busy=27.6e6), r".*\n  mix   20 ms -> 25 ms   same code\n    src/pipeline.cu:120   launched here\n(?s:.*)look at the arguments")}
        details = self.gate({name: (command(), new) for name, (new, _) in expected.items()})
        for name, (_, pattern) in expected.items():
            self.assertRegex(details[name], f"^{pattern}")
        self.assertNotIn("host-to-device", details["doubles"] + details["argument"])
        self.assertNotIn("time (wall)", "".join(details.values()))

    def test_one_cause_in_many_cases_is_one_finding_with_all_of_its_lines(self):
        def lines(*numbers):
            return command(WAIT + GRAPH + "".join(call("sync", 1, f"ops/loss.py:{number}", function="forward") for number in numbers))
        self.gate({**{f"t{i}": (command(), lines(288, 291)) for i in range(12)}, "t99": (command(), lines(300, 301)),
                   "other": (command(), command(busy=23.9e6, work=kernel("activate", 3.9e6, "2-beef") + MIX + UPLOAD(6e6)))})
        for text in (self.output, *self.texts()):
            self.assertRegex(text, r"2 more synchronisations, in 13 cases\n  ops/loss.py:288 .*\n  ops/loss.py:291 .*\n  ops/loss.py:300 ")
            self.assertEqual(text.count("ops/loss.py:288"), 1)
        self.assertEqual([len(finding["cases"]) for finding in json.loads(self.report("json"))["findings"]], [1, 13])
        self.assertIn("ops/loss.py:288", self.junit()["t3"].get("message"))
        self.assertEqual({row["site"] for row in csv.DictReader(io.StringIO(self.report("csv"))) if row["case"] == "t3"}, {"ops/loss.py:288"})

    def test_tests_that_call_a_function_more_or_less_often_share_its_cause(self):
        def lines(count):
            return command(WAIT + GRAPH + "".join(call("sync", count, f"ops/loss.py:{number}", function="forward") for number in (288, 291)))
        self.gate({f"t{count}": (command(), lines(count)) for count in (1, 3)})
        self.retype("test", "t")
        self.assertRegex(self.judge("report", self.results), r"\n2 more synchronisations a call, in 2 tests\n  ops/loss.py:288   in forward .*\n  ops/loss.py:291 ")

    def test_lines_that_only_moved_are_not_blamed_and_what_a_new_line_brings_is_said_once(self):
        def lines(syncs, launches):
            return command("".join(call(kind, 1, f"ops/loss.py:{line}") for kind, each in (("sync", syncs), ("launch", launches)) for line in each))
        self.gate(dict.fromkeys("ab", (lines([293], [336, 337]), lines([288, 291, 300], [288, 343, 344]))))
        self.assertRegex(self.output, r"in 2 cases\n  ops/loss.py:288 .*\n  ops/loss.py:291 .*\n  from the same lines: 1 more launch\n")
        self.assertNotRegex(self.output + self.verdicts()["a"]["details"], "py:3")

    def test_a_line_that_took_the_number_of_an_old_one_is_known_by_its_kernel(self):
        def lines(*names):
            return command("".join(call("launch", 1, f"a.py:{i}") for i in range(len(names))), "".join(kernel(name, 900, site=f"a.py:{i}") for i, name in enumerate(names)))
        (details,) = self.gate({"a": (lines("mul", "add"), lines("mul", "sum", "add"))}).values()
        self.assertRegex(details, r"^a: 1 more launch .*\n  a.py:1 ")
        self.assertNotIn("a.py:2", details)

    def test_a_gain_names_its_kernel_and_no_other_cause(self):
        (details,) = self.gate({"a": ({"kernels": {"k": 100000}}, {"ns": 70000, "kernels": {"k": {"ns": 70000, "code": "beef"}}})}, status=0).values()
        self.assertIn("k   100 us -> 70 us   code changed", details)
        self.assertNotIn("changed-kernels   ", details)

    def test_the_summary_leads_with_what_is_unsure_and_names_what_is_not_gated(self):
        self.gate({"a": ({"method": "wall"}, {"method": "wall", "ns": 180000, "card": "bbbb"}), "b": ({}, {"more": {"peak-memory": (7e10, BYTES)}})}, status=77)
        for text in (self.output, *self.texts()[:2]):
            self.assertRegex(text, r"(?s)UNSURE: 1 unsure, 1 pass.*Unsure.*\+80.0%.*not gated.*peak-memory")

    def test_an_upgrade_is_the_cause_of_what_it_made_worse_in_tests(self):
        def under(torch, *sites):
            return {**command(WAIT + GRAPH + "".join(call("sync", 1, site, function=site[0]) for site in sites)), "facts": {"torch": torch}}
        self.gate({"t1": (under("2.5"), under("2.6", "a.py:1")), "t2": (under("2.5"), under("2.6", "a.py:1")), "t3": (under("2.5"), under("2.6", "b.py:7"))})
        self.retype("test", "t")
        for text in self.texts():
            self.assertRegex(text, r"the likely cause is an upgrade: torch 2.5 -> 2.6, in 3 tests\n"
                                   r"  1 more synchronisation, in 2 tests\n    a.py:1   in a .*\n  1 more synchronisation, in 1 test\n    b.py:7   in b ")

    def test_compiled_kernels_are_totalled_with_who_was_hurt_and_helped(self):
        def built(name, code="2-c0de", **traits):
            return {"xml": kernel(html.escape(name), 1000, code, **traits)}
        doubles = {"doubles": (9, "a.cu:4")}
        self.gate({"sm_90/hurt": (built("hurt"), built("hurt", "2-beef", **doubles)), "sm_90/helped": (built("helped", **doubles), built("helped", "2-beef")),
                   "sm_90/same": (built("same<1>(int)"),) * 2, "sm_80/same": (built("same<1>(int)"),) * 2}, status=0)
        self.retype("kernel", "sm_")
        summary = self.judge("report", self.results)
        for line in ("4 kernels on 2 architectures: 2 changed (1 hurt, 1 helped)", "Hurt: sm_90/hurt\n", "Helped: sm_90/helped\n",
                     "2 changed kernels that no case timed: sm_90/helped, sm_90/hurt"):
            self.assertIn(line, summary)
        self.assertRegex(summary, r"Gains:\n.*helped +better machine code\n  .*no double-precision")

    def test_the_review_has_failures_then_edits_to_baselines_then_gains_and_creep_has_its_history(self):
        def commit(message):
            self.git("add", "baselines")
            self.git("commit", "-qm", message)
            return self.git("rev-parse", "--short=7", "HEAD").strip()
        times = dict.fromkeys(("creeps", "accepted", "loosened", "shaky", "gains"), 1e6)
        self.git("init", "-q")
        self.git("commit", "-qm", "start", "--allow-empty")
        start = self.git("rev-parse", "--short=7", "HEAD").strip()
        for step in range(3):
            self.update(self.suite({**times, "creeps": 1e6 * 1.018**step}), *(["creeps"] if step else []), "--runs", "3")
            target = commit(f"step {step}")
        suite = self.suite({**times, "creeps": 1e6 * 1.018**3, "accepted": 1.4e6, "gains": 7e5})
        self.update(suite, "accepted", "--runs", "3")
        self.edit_baseline('name="loosened"', 'name="loosened" tolerance="30"')
        self.edit_baseline('name="shaky"', 'name="shaky" quarantine="two modes"')
        self.check(suite, status=1)
        markdown = self.judge("report", self.results, "--since", target, "--markdown", "review.md") and (self.dir / "review.md").read_text()
        self.assertRegex(markdown, r"^## .*FAILED.*1 accepted slowdown; 1 gate loosened; 1 new quarantine")
        self.assertRegex(markdown, rf"(?s)### Failures.*crept by \+5.5% since commit {start}\w* on \d{{4}}-.*\+3.6% came before this change.*history:.*1.018 ms"
                                   r".*### Accepted slowdowns.*accepted.*\+40.0%.*### Raised.*loosened.*30%.*### Quarantines.*two modes.*### Gains.*-30.0%")
        self.assertEqual([point["measured"] for point in self.verdicts()["creeps"]["history"]], [1e6, 1018000, 1036324, 1054978])

    def test_an_autotuners_other_pick_is_named_on_a_pass(self):
        self.gate({"a": ({"facts": {"autotuned add": "BLOCK: 64"}}, {"facts": {"autotuned add": "BLOCK: 128"}})}, status=0)
        for text in (self.output, self.judge("report", self.results)):
            self.assertIn("autotuned add: the autotuner picked BLOCK: 128, in place of BLOCK: 64", text)

    def test_annotations_mark_the_file_of_the_checkout(self):
        self.git("init", "-q")
        self.executable("lib/src/pipeline.cu", "")
        self.git("add", "lib")
        self.gate({"a,%0A": (command(), command(busy=24.8e6, work=kernel("activate", 4848000, "2-beef", doubles=(92, "src/pipeline.cu:41")) + MIX + UPLOAD(6e6))),
                   "passes": (command(), command())})
        self.assertRegex(self.report("annotations"), r"^::error file=lib/src/pipeline.cu,line=41,title=activate [^:,]*::.*92 double-precision .*\(a,%250A\)\n$")
        (issue,) = json.loads(self.report("code-quality"))
        self.assertEqual(issue["location"], {"path": "lib/src/pipeline.cu", "lines": {"begin": 41}})
        self.assertEqual(set(issue), {"location", "description", "check_name", "severity", "fingerprint"})

    def test_names_and_output_are_no_commands_in_a_log(self):
        commands = ["::error::x", "\u00a0::warning::x", "a ##[error]x", "##vso[task.complete]", "##teamcity[buildStatus]", "section_start:1:x",
                    '<CTestMeasurement type="text/string" name="x">y</CTestMeasurement>', "<CTestLabel>x</CTestLabel>", "<DartMeasurementFile>"]
        log = self.update(self.suite(dict.fromkeys(commands, 5)), "--runs", "1")
        suite = self.suite({**dict.fromkeys(commands, 9), commands[0]: {"status": "wrong", "message": "x\n" + "\n".join(commands)}})
        log += self.check(suite, status=1) + self.judge("report", self.results) + self.check(suite, "\n::absent::", status=2)
        self.assertNotRegex(log, r"(?m)^\s*::|##\w*\[|section_start:|<CTest[MLD]|<DartM")
        self.assertIn(r"##vso\[task.complete]", log)
        self.assertEqual(self.judge("list", suite).splitlines(), commands)
        self.assertEqual(set(self.verdicts()), set(commands))

    def test_kernels_of_one_template_are_labelled_by_what_they_compute(self):
        tensor = "Eigen::TensorMap<Eigen::Tensor<float, 1, 0, long>, 0, Eigen::MakePointer>"

        def name(expression):
            evaluator = f"Eigen::TensorEvaluator<Eigen::TensorAssignOp<{tensor}, {expression} const> const, Eigen::GpuDevice>"
            return f"void Eigen::internal::EigenMetaKernel<{evaluator}, long>({evaluator}, long)"
        add, multiply = (name(f"Eigen::TensorCwiseBinaryOp<Eigen::internal::scalar_{op}_op<float, float>, {tensor} const, {tensor} const>") for op in ("sum", "product"))
        scale = name(f"Eigen::TensorCwiseUnaryOp<Eigen::internal::bind2nd_op<Eigen::internal::scalar_product_op<float, float> >, {tensor} const>")
        groups = {"add": [add], "scale": [scale], "both": [add, scale], "all": [add, multiply, scale]}
        self.gate({case: ({"kernels": dict.fromkeys(names, 1000)},) * 2 for case, names in groups.items()}, status=0)
        for result in self.verdicts().values():
            labels = {kernel["name"]: kernel["label"] for kernel in result["kernels"]}
            self.assertEqual(len(set(labels.values())), len(labels))
            for whole, label in labels.items():
                self.assertRegex(label, r"^EigenMetaKernel<[^#]*" + ("scalar_sum_op" if "scalar_sum_op" in whole else "scalar_product_op"))
                self.assertLessEqual(len(label), 80)
