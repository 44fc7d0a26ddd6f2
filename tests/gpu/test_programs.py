"""The injected tracer and the controls program on a real card. fixtures/traced has the programs."""
import subprocess
import sys
import unittest
import xml.etree.ElementTree as ET
from importlib.util import find_spec

from commands import Commands
from support import BUILD, OnGpu

TRACED = BUILD / "test-bin/traced"
MIB = 1 << 20
SPIN = "(anonymous namespace)::spin(unsigned long long)"


@unittest.skipUnless(TRACED.exists(), "needs the headers of CUPTI and NVTX")
class Traced(OnGpu, Commands):
    def run_of(self, program, spins, peak_mib):
        seen = self.once(TRACED, "--arg", program, "--force")
        self.assertEqual((seen.launches, seen.values.get("peak-memory", 0)), ({SPIN: spins}, peak_mib * MIB), program)
        self.assertRegex(seen.kernels[SPIN].get("code"), "^2-[0-9a-f]{16}$")
        return seen.values

    def test_all_work_and_memory_count_however_a_program_gets_them_and_ends(self):
        for program, spins, peak_mib in (("children", 20, 64), ("unfinished", 300, 0), ("reset", 20, 64), ("pool", 3, 10), ("mapped", 1, 48)):
            self.assertAlmostEqual(self.run_of(program, spins, peak_mib)["busy"] / 1e6, spins, delta=0.05 * spins)

    def test_streams_that_overlap_count_once(self):
        self.assertAlmostEqual(self.run_of("streams", 41, 0)["busy"] / 1e6, 21, delta=2)

    def test_an_upload_is_kept_apart_from_the_time_on_the_card(self):
        values = self.run_of("upload", 10, 64)
        self.assertAlmostEqual(values["busy-on-card"] / 1e6, 10, delta=0.5)
        self.assertGreater(values["busy"], values["busy-on-card"])

    def test_a_blocking_pageable_copy_waits_and_each_call_has_its_line(self):
        calls = self.once(TRACED, "--arg", "upload").root.findall("calls/call")
        self.assertEqual({(call.get("kind"), call.get("name"), call.get("function")): call.get("count") for call in calls}, {
            ("sync", "cudaMemcpy", "upload"): "1", ("pageable-copy", "cudaMemcpy", "upload"): "1", ("sync", "cudaDeviceSynchronize", "upload"): "1",
            ("allocation", "cudaMalloc", "allocate"): "1", ("launch", "cudaLaunchKernel", "spin_ms"): "10"})
        for call in calls:
            self.assertRegex(call.get("site"), r"traced.cu:\d+$")

    def test_ranges_have_the_work_launched_inside_them(self):
        values = self.run_of("ranges", 31, 0)
        self.assertEqual([round(values[name] / 1e6) for name in ("forward", "backward", "busy")], [10, 20, 31])

    def test_a_program_that_only_allocates_is_an_error(self):
        self.assertIn("launched nothing", self.see(TRACED, "--arg", "idle", status=1).output)

    def test_ten_million_launches_in_graphs_are_all_counted_in_bounded_memory(self):
        seen = self.once(TRACED, "--arg", "millions", "--lower-is-better", "resident=([0-9]+) KiB resident")
        self.assertEqual(list(seen.launches.values()), [1e7])
        self.assertLess(seen.values["resident"], 512 * 1024)
        print(seen.values)


@unittest.skipUnless(find_spec("jax"), "JAX is not installed")
class Jax(OnGpu, Commands):
    def test_its_waits_and_copies_have_their_lines(self):
        script = self.executable("app.py", """import jax, numpy
for step in range(5):
    x = jax.device_put(numpy.ones(1000, "float32"))
    y = jax.block_until_ready([x + x, x * x])
    numpy.asarray(y[0])
""")
        root = self.once(sys.executable, "--arg", script).root
        waits = {(call.get("name"), call.get("site")): call.get("count") for call in root.findall("calls/call[@kind='sync'][@site]")}
        self.assertEqual(waits, {("block_until_ready", "app.py:4"): "5", ("device_get", "app.py:5"): "5"})
        self.assertEqual({copy.get("kind"): (copy.get("launches"), copy.get("site")) for copy in root.findall("copy[@bytes='4000']")},
                         {"host-to-device": ("5", "app.py:3"), "device-to-host": ("5", "app.py:5")})


class Controls(OnGpu):
    PROGRAM = BUILD / "libexec/benchgate/benchgate-controls"

    def test_two_runs_find_one_kind(self):
        runs = [ET.fromstring(self.call(self.PROGRAM)) for _ in range(2)]
        first, second = ({c.get("name"): sorted(map(float, c.text.split()))[2] for c in run} for run in runs)
        self.assertEqual(list(first), ["memory-add", "memory-read", "memory-scatter", "memory-latency"])
        for name, ns in first.items():
            self.assertAlmostEqual(second[name] / ns, 1, delta=0.014, msg=name)

    @unittest.skipUnless(TRACED.exists(), "needs the headers of CUPTI and NVTX")
    def test_on_a_full_card_the_kind_is_unknown_and_the_gate_goes_on(self):
        with subprocess.Popen([TRACED, "hoard"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as hoarder:
            self.assertEqual(hoarder.stdout.readline(), b"full\n")
            self.assertIn("out of memory", self.call(self.PROGRAM, status=1))
            self.update(TRACED, "--kind", "command", "--arg", "work", "--runs", "1")
        self.assertEqual(list(self.recordings()[0].iter("control")), [])
