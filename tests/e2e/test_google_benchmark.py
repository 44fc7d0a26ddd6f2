"""Google Benchmark: a real program, and files that others saved."""
import json
import lzma
import os
import unittest
from pathlib import Path

from support import BUILD, SAMPLES, Sandbox

PROGRAM = Path(os.environ.get("BG_GOOGLE_HOST", BUILD / "test-bin/google_host"))
KIND = ("--kind", "google-benchmark")
SCRIPTED = ("-R", "manual_time")


@unittest.skipUnless(PROGRAM.exists(), "needs libbenchmark-dev")
class Program(Sandbox):
    def test_every_unit_aggregate_and_name_is_gated(self):
        self.env["CONTEXT_GPU"] = "Context GPU"
        self.assertIn("6 recorded", self.update(PROGRAM, *KIND, *SCRIPTED, "--runs", "2"))
        self.assertIn("6 pass; 6 unchecked", self.check(PROGRAM, *KIND, *SCRIPTED, env={"TIME_US": 101}))
        for result in self.verdicts().values():
            time = result["metrics"][0]
            self.assertEqual((result["device"], time["method"], time["measured_ns"], time["bytes"]), ("Context GPU", "stream", 101000, 4096))
        self.assertIn("time.2", [metric["name"] for metric in self.verdicts()["twin/manual_time"]["metrics"]])
        self.assertIn("--kind google-benchmark", self.check(PROGRAM, *KIND, *SCRIPTED, env={"TIME_US": 110}, status=1))
        self.assertIn("unchecked", self.junit()["ns/manual_time"].text)

    def test_other_times_are_wall_on_the_device_that_the_user_names(self):
        self.assertIn("--device gpu or --device host", self.judge("run", PROGRAM, *KIND, "cpu/8", status=1))
        self.update(PROGRAM, *KIND, "--device", "host", "-R", "^(cpu|threads|ns)", "--runs", "2")
        self.assertEqual(self.cards()[0].read_text().count('method="wall"'), 4)
        self.assertIn('bytes="512"', self.cards()[0].read_text())
        self.judge("run", PROGRAM, *KIND, "--device", "gpu", "ns/manual_time", status=77)
        self.with_cards()
        self.check(PROGRAM, *KIND, "--device", "gpu", "ns/manual_time", status=77)
        self.assertEqual([self.verdicts()["ns/manual_time"][key] for key in ("device", "verdict")], ["Fake GPU", "no-baseline"])
        self.with_cards(reasons="0x20")
        self.assertIn("heat", self.judge("run", PROGRAM, *KIND, "--device", "gpu", "ns/manual_time", status=77))

    def test_errors_fail_unless_the_pattern_says_unsupported(self):
        host = (*KIND, "--device", "host")
        self.assertIn("needs sm_100", self.judge("run", PROGRAM, *host, "fails", status=1))
        self.judge("run", PROGRAM, *host, "fails", "--unsupported", "sm_[0-9]+", status=77)
        self.assertIn("signal 6", self.judge("run", PROGRAM, *host, "aborts", "--unsupported", ".", status=1))
        self.assertIn("signal 6", self.judge("run", PROGRAM, *KIND, "aborts", status=1))

    def test_arguments_pass_through(self):
        self.assertEqual(self.judge("list", PROGRAM, *KIND, "--arg", "--benchmark_filter=^cpu"), "cpu/8\ncpu/80\n")
        self.assertIn("--nonsense", self.judge("list", PROGRAM, *KIND, "--device", "host", "--arg=--nonsense", status=2))

    def test_failing_to_list_is_no_device_only_where_there_is_none(self):
        self.env["NEEDS_GPU"] = "1"
        self.check(PROGRAM, *KIND, status=77)
        self.check(PROGRAM, *KIND, "--strict", status=1)
        self.check(self.dir / "absent", *KIND, status=2)
        self.with_cards()
        self.check(PROGRAM, *KIND, status=2)


class SavedFiles(Sandbox):
    def save(self, name, **rows):
        path = self.dir / name
        path.parent.mkdir(exist_ok=True)
        rows = [{"name": case, "real_time": 5, "cpu_time": 5, "time_unit": "us", **row} for case, row in rows.items()]
        path.write_text(json.dumps({"context": {"gpu": "Saved GPU"}, "benchmarks": rows}))
        return path

    def test_one_file_a_side_gets_the_wider_limit_and_says_so(self):
        for i in range(3):
            self.save(f"old/{i}.json", **{"k/manual_time": {}, "gone": {}})
            self.save(f"new/{i}.json", **{"k/manual_time": {"real_time": 5.25}, "skip": {"skipped": True, "skip_message": "not here"}})
        output = self.judge("compare", "old/0.json", "new/0.json")
        for part in ("limit 10%", "show no noise between processes", "only in the old build", "not here"):
            self.assertIn(part, output)
        self.assertIn("limit 2%", self.judge("compare", "old", "new/", status=1))

    def test_bad_files_and_nothing_in_common_are_errors(self):
        good = self.save("good.json", a={})
        self.assertIn("nothing was compared", self.judge("compare", good, self.save("other.json", b={}), status=2))
        for row in ({"real_time": 0}, {"real_time": float("nan")}, {"time_unit": "ticks"}, {"error_occurred": True}):
            self.judge("compare", good, self.save("bad.json", a=row), status=1)
        text = good.read_text()
        for data, cause in ((text[:-9].encode(), "cut off"), (text.encode() + b" junk", "not JSON"), (text.encode("utf-16"), "UTF-8"),
                            (b"[]", "no \"benchmarks\""), (b"[" * 99, "too deep")):
            (self.dir / "bad.json").write_bytes(data)
            self.assertRegex(self.judge("compare", good, "bad.json", status=2), f"bad.json.*{cause}")
        (self.dir / "bom.json").write_text(text.replace(",", ",\r\n") + "\r\n", encoding="utf-8-sig")
        self.judge("compare", good, "bom.json")

    @unittest.skipUnless(SAMPLES.exists(), "needs the shared samples")
    def test_real_files_of_many_versions(self):
        for name, status, tally in [("plain", 0, "2 pass"), ("gpu-repetitions", 0, "26 pass"), ("1.9-units", 0, "154 pass"),
                                    ("windows", 0, r"passed: \d+ pass;"), ("complexity-units", 0, r"passed: \d+ pass;"), ("gpu-error", 1, r"1 error, \d+ pass;")]:
            (path,) = SAMPLES.glob(f"gbench-{name}.json*")
            (self.dir / "sample.json").write_bytes(lzma.decompress(path.read_bytes()) if path.suffix == ".xz" else path.read_bytes())
            self.assertRegex(self.judge("compare", "sample.json", "sample.json", status=status), f"(?m)^benchgate: .*{tally}")
        for run in "12":
            (self.dir / f"{run}.json").write_bytes(lzma.decompress((SAMPLES / f"h100-gbench-{run}.json.xz").read_bytes()))
        self.assertIn("4 pass", self.judge("compare", "1.json", "2.json", "--device", "gpu"))
