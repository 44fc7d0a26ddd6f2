"""A Google Benchmark program on a real card gets the kernel record of one iteration."""
import unittest

from support import BUILD, OnGpu

PROGRAM = BUILD / "test-bin/google_gpu"
KIND = ("--kind", "google-benchmark", "--device", "gpu", "add/67108864/manual_time")


@unittest.skipUnless(PROGRAM.exists(), "needs libbenchmark-dev")
class GoogleBenchmark(OnGpu):
    def test_the_record_holds_one_launch_and_no_set_up_and_a_failure_names_it(self):
        self.update(PROGRAM, *KIND, "--runs", "3")
        (root,) = self.recordings()
        (kernel,) = root.iter("kernel")
        self.assertEqual((kernel.get("launches", "1"), list(root.iter("copy"))), ("1", []))
        output = self.check(PROGRAM, *KIND, env={"EXTRA_PERCENT": 50}, status=1)
        self.assertIn(kernel.get("name").split("<")[0].split("::")[-1], output)
