"""The shipped programs give right results on a device. Their speed is the perf tests' business."""
import csv
import subprocess

from support import BUILD, OnGpu


class Suites(OnGpu):
    def test_the_examples_run_as_cxx(self):
        if not (BUILD / "test-bin/examples_cxx").exists():
            self.skipTest("no cuBLAS")
        rows = self.call(BUILD / "test-bin/examples_cxx").splitlines()
        self.assertEqual(len(rows), 13)
        self.assertEqual([row.split()[0] for row in rows if "unsupported: needs" in row], ["checks/log/256Gi"])
        self.assertEqual(sum("TFLOP/s" in row or "GFLOP/s" in row for row in rows), 2)

    def test_the_sweep_prints_csv(self):
        done = subprocess.run([BUILD / "bin/triad", "-i", "2", "--n-min", "1e3", "--n-max", "2000"], capture_output=True, text=True, check=True)
        rows = list(csv.DictReader(done.stdout.splitlines()))
        self.assertEqual(list(rows[0]), ["n", "bmark", "copy_0", "copy_1", "kernel_0", "kernel_1", "total_0", "total_1"])
        self.assertEqual(sorted({row["n"] for row in rows}), ["1000", "1300", "1690"])
        for row in rows:
            self.assertEqual(float(row["copy_1"]) == 0, row["bmark"] in ("zero-copy", "um", "system"))
            self.assertAlmostEqual(float(row["copy_1"]) + float(row["kernel_1"]), float(row["total_1"]))

    def test_the_sweep_skips_what_does_not_fit(self):
        self.assertIn("skipped: needs", self.call(BUILD / "bin/triad", "-n", "1e12", "--pageable", status=77))
