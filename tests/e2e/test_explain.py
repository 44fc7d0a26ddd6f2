"""Why a launched kernel is slower: by its machine code, and by `explain`, on stand-ins for CUPTI and ncu."""
import re
import sys
import unittest

from commands import Injected
from machine_code import BUILT, CAUSES, can_read, site

NCU = f"""#!{sys.executable} -S
import subprocess, sys
first = sys.argv.index("--metrics") + 2
log = sys.argv[sys.argv.index("--log-file") + 1].replace("%p", "7")
open("ncu-arguments", "w").write(" ".join(sys.argv))
open(log, "w").write(open("ncu-says").read())
sys.exit(subprocess.call(sys.argv[first:]))
"""
COUNTERS = """==PROF== Connected to process 7 (app)
"ID","Process ID","Kernel Name","Block Size","Metric Name","Metric Unit","Metric Value"
"0","7","_Z9transposePf","(32, 8, 1)","memory_l1_wavefronts_shared","","17,301,504"
"0","7","_Z9transposePf","(32, 8, 1)","memory_l1_wavefronts_shared_ideal","","1,048,576"
"1","7","blend","(256, 1, 1)","memory_l2_theoretical_sectors_global","sectors","800"
"1","7","blend","(256, 1, 1)","memory_l2_theoretical_sectors_global_ideal","sectors","100"
"2","7","steady","(256, 1, 1)","memory_l2_theoretical_sectors_global","sectors","100"
"2","7","steady","(256, 1, 1)","memory_l2_theoretical_sectors_global_ideal","sectors","100"
"""


@unittest.skipUnless(can_read(), "needs nvcc, cuobjdump and nvdisasm")
class Launched(Injected):
    def app(self, side, ms):
        return self.script(f'start(); load("{BUILT}/{side}.cubin"); kernel("doubles", 0, {ms})')

    def test_a_slower_kernel_gets_its_cause_and_line_and_nothing_is_left_behind(self):
        (self.dir / "tmp").mkdir()
        self.env["TMPDIR"] = str(self.dir / "tmp")
        self.record(self.app("before", 100))
        self.assertRegex(self.see(self.app("after-lines", 150), status=1).output, rf"{re.escape(site('doubles'))} +{CAUSES['doubles']}")
        self.assertEqual(list((self.dir / "tmp").iterdir()), [])
        self.assertIn("nvidia-cuda-nvdisasm", self.see(self.app("after", 150), env={"BENCHGATE_CUDA_TOOLS": self.dir}, status=1).output)


class Counters(Injected):
    def app(self, ms):
        return self.script(f'start(); kernel("_Z9transposePf", 0, {ms}); kernel("blend", 100, {ms}); kernel("steady", 200, 10)')

    def explain(self, said, *argv, **options):
        self.executable("tools/ncu", NCU)
        (self.dir / "ncu-says").write_text(said)
        return self.judge("explain", self.app(20), "--kind", "command", *argv, env={"BENCHGATE_CUDA_TOOLS": self.dir / "tools"}, **options)

    def test_the_kernels_that_got_slower_are_profiled(self):
        self.record(self.app(10))
        output = self.explain(COUNTERS, "--baselines", self.baselines)
        self.assertRegex(output, r"transpose +10\S* ms -> 20\S* ms\n +bank conflicts: .* 16.5 times")
        self.assertRegex(output, r"blend .*\n +uncoalesced accesses: .* 8.0 times")
        arguments = (self.dir / "ncu-arguments").read_text()
        self.assertIn("--clock-control none", arguments)
        self.assertNotIn("steady", output + arguments)

    def test_without_a_baseline_all_are(self):
        self.assertRegex(self.explain(COUNTERS), r"steady .*\n.*waste nothing")

    def test_a_refusal_is_explained(self):
        self.assertIn("CAP_PERFMON", self.explain("==ERROR== ERR_NVGPUCTRPERM - The user does not have permission\n", status=2))
        self.assertIn("LibraryNotLoaded", self.explain("==ERROR== Failed to initialize the profiler: LibraryNotLoaded\n", status=2))
        output = self.judge("explain", self.app(20), "--kind", "command", env={"BENCHGATE_CUDA_TOOLS": self.dir}, status=2)
        self.assertIn("Nsight Compute", output)
