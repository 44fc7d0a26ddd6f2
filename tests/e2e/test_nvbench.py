"""NVBench: a stand-in that takes its flags and writes its JSON, and files that the real one saved."""
import lzma
import sys
import unittest

from support import SAMPLES, SOURCE, Sandbox

KIND = ("--kind", "nvbench")


class Program(Sandbox):
    def setUp(self):
        super().setUp()
        self.program = self.executable("bench", f"#!{sys.executable} -SE\n" + (SOURCE / "tests/fixtures/nvbench.py").read_text())

    def test_each_combination_is_a_case_and_runs_alone(self):
        names = [f"2d copy/T={t} N=2^{n} Scale=0.33333" for t in ("F32", "F64") for n in (10, 20)]
        self.assertEqual(self.judge("list", self.program, *KIND).splitlines(), [*names, "shapes/Shape=1,2", "shapes/Shape=3", "skips", "throws"])
        self.update(self.program, *KIND, "-R", "copy|shapes", "--runs", "1", "--arg=--min-samples", "--arg=5")
        self.assertEqual((self.dir / "states").read_text().split(), ["1", "1", "1", "1", "2", "1"])
        self.check(self.program, *KIND, "-R", "copy|shapes")
        self.assertEqual([(m["name"], m["method"], m["measured_ns"], m["bytes"]) for m in self.verdicts()[names[1]]["metrics"]],
                         [("cold", "cold", 120000, 4096), ("batch", "stream", 100000, 4096)])
        self.check(self.program, *KIND, names[0], env={"BATCH_S": "0.00011"}, status=1)

    def test_a_skip_is_unsupported_and_a_throw_is_an_error(self):
        self.assertIn("too small", self.judge("run", self.program, *KIND, "skips", status=77))
        self.assertIn("Unexpected error: bad alloc", self.judge("run", self.program, *KIND, "throws", status=1))

    def test_no_gpu_reads_as_no_device(self):
        self.assertIn("no device", self.check(self.program, *KIND, env={"NO_GPU": 1}, status=77))


@unittest.skipUnless(SAMPLES.exists(), "needs the shared samples")
class SavedFiles(Sandbox):
    def unpack(self, name):
        path = self.dir / f"{name}.json"
        path.write_bytes(lzma.decompress((SAMPLES / f"{name}.json.xz").read_bytes()))
        return path

    def test_unchanged_pairs_pass(self):
        self.assertIn("4 pass", self.judge("compare", self.unpack("h100-nvbench-1"), self.unpack("h100-nvbench-2")))
        output = self.judge("compare", self.unpack("nvbench-ref"), self.unpack("nvbench-cmp"), "--results", self.results)
        self.assertIn("38 unsupported", output)
        self.assertEqual(self.report("junit").count("<testsuite "), 2)

    def test_listing_names_the_states_as_nvbench_does(self):
        saved = self.unpack("nvbench-ref")
        self.judge("compare", saved, saved, "--results", self.results)
        lister = self.executable("lister", f"#!/bin/sh\ncat '{saved}'\n")
        self.assertEqual(set(self.judge("list", lister, *KIND).splitlines()), set(self.verdicts()))

    def test_a_real_state_is_read(self):
        saved = self.unpack("h100-nvbench-one-state")
        self.judge("compare", self.unpack("h100-nvbench-1"), saved, "--results", self.results)
        cold, batch = self.verdicts()["add/N=2^26"]["metrics"]
        self.assertEqual((cold["measured_ns"], batch["measured_ns"], cold["bytes"]), (275436.1, 275342.6, 12 << 26))

    def test_the_old_format_is_refused(self):
        old = self.unpack("nvbench-2021-format")
        self.assertIn("an older one", self.judge("compare", old, old, status=2))
