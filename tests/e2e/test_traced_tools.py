"""Other tools' programs get their kernel record through the injected library, and a stand-in for CUPTI."""
import unittest
import xml.etree.ElementTree as ET

from commands import Injected
from support import BUILD

GOOGLE = BUILD / "test-bin/google_habits"
START = """
import json, subprocess, sys
with open("starts.log", "a") as log:
    print("traced" if "CUDA_INJECTION64_PATH" in os.environ else "timed", file=log)
us, wait_us = float(os.environ["KERNEL_US"]), float(os.environ["WAIT_US"])
"""
# The real library chooses the iterations. Each of its calls of the benchmark also fills a buffer.
AROUND_GOOGLE = START + f"""
open("iterations", "w").close()
subprocess.run([{str(GOOGLE)!r}, *sys.argv[1:]], env=dict(os.environ, HABITS="tally", TIME_US=str(us + wait_us)), check=True)
counts = [int(line) for line in open("iterations")]
start()
kernel("fill", 0, 0.001, len(counts))
kernel("_Z4stepv", 1, us / 2000, 2 * sum(counts))
"""
# It launches what NVBench does, under the symbols that nvcc gives them. SYNC is exec_tag::sync.
NVBENCH = START + """
if "--jsonlist-benches" in sys.argv:
    sys.exit(print(json.dumps({"benchmarks": [{"name": "k", "axes": []}]})))
syncs, cold, batch = "SYNC" in os.environ, 300, 0 if "SYNC" in os.environ else 700
values = {"cold/sample_size": cold - 1, "cold/time/gpu/mean": (us + (wait_us if syncs else 2)) / 1e6}
if batch:
    values.update({"batch/sample_size": batch - 1, "batch/time/gpu/mean": max(us, wait_us) / 1e6})
state = {"name": "Device=0", "device": 0, "summaries": [{"tag": f"nv/{k}", "data": [{"name": "value", "value": v}]} for k, v in values.items()]}
states = [state, {**state, "name": "Device=0 N=a,b"}] if "OTHER" in os.environ else [state]
with open(sys.argv[sys.argv.index("--json") + 1], "w") as file:
    json.dump({"meta": {"version": {"json": {"major": 1}}}, "devices": [{"id": 0, "name": "G", "l2_cache_size": 50 * MIB}],
               "benchmarks": [{"name": "k", "states": states}]}, file)
start()
private = "_ZN40_GLOBAL__N__17f8c7d1_8_short_cu_86d27a58"
kernel("fill", 0, 0.001)
kernel(private + "12block_streamEPVKiPVid", 1, 0.02, 1 if syncs else cold + 1)
kernel(private + "21get_timestamps_kernelEPmS0_", 10, 0.001, 2 * cold)
for i in range(cold):
    cupti().fake_memset(c_uint64(50 * MIB), ns(20 + i / 50), ns(0.015))
kernel("_Z4stepv", 30, us / 2000, 2 * (cold + batch))
"""


class Traced(Injected):
    def run_as(self, command, kernel_us, wait_us, *argv, status=0):
        """What it printed, and how many of its processes were traced."""
        (self.dir / "starts.log").write_text("")
        self.env.update(KERNEL_US=str(kernel_us), WAIT_US=str(wait_us))
        return command(*self.program, *argv, status=status), (self.dir / "starts.log").read_text().count("traced")

    def recorded(self, kernel_us, wait_us):
        """The gated metrics, of a recording that must hold one pass and nothing else."""
        self.run_as(self.update, kernel_us, wait_us, "--runs", "2", "-R", "^(k|plain/manual_time)$")
        (root,) = self.recordings()
        (kernel,) = root.iter("kernel")
        self.assertEqual((kernel.get("name"), kernel.get("launches"), list(root.iter("copy"))), ("step()", "2", []))
        self.assertAlmostEqual(float(kernel.text.split()[0]), kernel_us * 1000, delta=2)
        return [metric.get("name") for metric in root.iter("metric") if metric.get("gated") != "false"]

    def fails_by_its_kernel(self, kernel_us, wait_us):
        self.run_as(self.check, kernel_us, wait_us, status=1)
        (result,) = self.results.glob("*.xml")
        kernel = ET.parse(result).getroot().find("kernel[@name='step()']")
        self.assertAlmostEqual(float(kernel.text.split()[0]), kernel_us * 1000, delta=2)


@unittest.skipUnless(GOOGLE.exists(), "needs libbenchmark-dev")
class GoogleBenchmark(Traced):
    def setUp(self):
        super().setUp()
        self.program = (self.script(AROUND_GOOGLE), "--kind", "google-benchmark", "--device", "gpu", "plain/manual_time")

    def test_a_long_kernel_is_traced_only_when_recording_or_failing(self):
        self.assertEqual(self.recorded(500, 5), ["time"])
        self.assertEqual(self.run_as(self.check, 500, 5)[1], 0)
        self.fails_by_its_kernel(525, 5)

    def test_a_short_kernel_is_gated_by_its_busy_time(self):
        self.assertEqual(self.recorded(20, 6), ["time", "busy"])
        self.run_as(self.check, 20, 11)
        self.fails_by_its_kernel(21, 5)
        self.env["FAKE_PROFILER"] = "1"
        self.assertIn("could not measure", self.run_as(self.check, 20, 6, "--strict", status=1)[0])


class NVBench(Traced):
    def setUp(self):
        super().setUp()
        self.program = (self.script(NVBENCH), "--kind", "nvbench")

    def test_a_slower_host_passes_untraced_and_a_slower_kernel_is_named(self):
        self.assertEqual(self.recorded(4, 7), ["cold", "batch"])
        self.assertEqual(self.run_as(self.check, 4, 8.4)[1], 0)
        self.run_as(self.check, 4, 10, status=1)
        self.run_as(self.check, 4, 10, "--host-load", "busy")
        self.fails_by_its_kernel(4.2, 7)

    def test_a_batch_gets_the_hosts_limit_by_its_time_for_each_launch(self):
        for kernel_us, status in ((38, 0), (42, 1)):
            self.recorded(kernel_us, 7)
            self.run_as(self.check, kernel_us, kernel_us * 1.1, status=status)

    def test_a_state_that_synchronises_is_gated_by_its_busy_time(self):
        self.env["SYNC"] = "1"
        self.assertEqual(self.recorded(20, 12), ["cold", "busy"])
        self.run_as(self.check, 20, 18)
        self.run_as(self.check, 20, 36, "--host-load", "busy")
        self.fails_by_its_kernel(21, 11)

    def test_a_state_that_runs_with_others_has_no_record(self):
        self.env["OTHER"] = "1"
        self.run_as(self.update, 50, 4, "--runs", "2")
        self.assertNotIn("<kernel", self.recorded_text())
