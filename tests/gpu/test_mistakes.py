"""What users get wrong on a GPU, each with a message that names the fix."""
import time
import xml.etree.ElementTree as ET

from support import BUILD, OnGpu

SUITE = BUILD / "test-bin/mistakes"
ELSEWHERE = "error: work on another stream wrote the result.*bg_cuda_stream"
MESSAGES = {
    "in_place_undeclared/GRAPH": "wrong: element 0 .*\n.*bg_cuda_in_place",
    "last_element/GRAPH": r"wrong: element 65535 is nan \(never written\?\).*; 1 of 65536",
    "last_element/STREAM": "wrong: element 65535 is nan",
    "off_host_reference/GRAPH": r"wrong: element 1 is 2, expected 2\.0\d.*; 65535 of 65536",
    "on_other_stream/GRAPH": "error: the pass launched nothing.*bg_cuda_stream",
    "on_other_stream/STREAM": ELSEWHERE,
    "on_other_stream/COLD": ELSEWHERE,
    "partly_on_other_stream/GRAPH": ELSEWHERE,
    "on_default_stream/GRAPH": "cudaErrorStreamCaptureImplicit.*\n.*BG_STREAM",
    "names_default_stream/GRAPH": "error: the default stream cannot be captured.*BG_STREAM",
    "synchronises/GRAPH": r"mistakes.cu:\d+: cudaStreamSynchronize.*: cudaErrorStreamCaptureUnsupported: .*\n.*BG_STREAM",
    "synchronises/STREAM": "error: the pass blocked.*bg_cuda_synchronises",
    "calls_malloc/GRAPH": "cudaMalloc.*\n.*bg_cuda_synchronises",
    "allocates_in_pass/GRAPH": "error: bg_cuda_alloc.. was called in a timed pass: move it",
    "checks_in_pass/GRAPH": "error: bg_expect_each.. was called in a timed pass: put it inside",
    "no_check/GRAPH": "error: the case checks nothing.*bg_checking",
    "no_check/STREAM": "error: the case checks nothing",
    "leaves_early/GRAPH": "error: the case left its loop early",
    "does_less_later/GRAPH": "error: .*every pass must do the same work",
    "runs_once/GRAPH": r"wrong: element 0 is nan.*\nThis was call 2 .*bg_layouts",
    "bad_launch/GRAPH": r"error: .*mistakes.cu:\d+: a launch in this case: cudaErrorInvalid",
    "out_of_memory/GRAPH": "cudaErrorMemoryAllocation: out of memory\n.*bg_cuda_needs",
    "throws_in_capture/GRAPH": "error: exception: no plan for this shape",
    "illegal_access/GRAPH": "cudaErrorIllegalAddress: an illegal memory access.*\n.*compute-sanitizer",  # last: it sticks
}


class Mistakes(OnGpu):
    def facts(self, case, **env):
        self.call(SUITE, "--run", case, "--out", "run.xml", env=env)
        return {fact.get("name"): fact.get("value") for fact in ET.parse(self.dir / "run.xml").iter("fact")}

    def test_each_mistake_names_its_fix(self):
        output = self.call(SUITE, *MESSAGES, status=1)
        for case, message in MESSAGES.items():
            self.assertRegex(output, f"(?m)^{case} .*{message}")

    def test_right_cases_pass_with_every_method(self):
        names = [name for name in self.call(SUITE, "--list").split() if name not in MESSAGES and "never" not in name]
        self.assertEqual(len(self.call(SUITE, *names).splitlines()), 19)

    def test_a_kernel_that_never_ends_times_out_and_leaves_the_card_usable(self):
        output = self.judge("run", SUITE, "right/GRAPH", "never_ends/GRAPH", "registers/GRAPH", "--timeout", "2", status=1)
        self.assertRegex(output, "never_ends.*\n.*timed out after 2 s. If a kernel never ends")
        self.assertIn("1 error, 2 pass", output)

    def test_only_data_that_stays_in_l2_gets_layouts(self):
        cases = ("right/GRAPH", "right/STREAM", "in_place/GRAPH", "right/COLD", "right/WALL", "says_it_runs_once/GRAPH")
        self.assertEqual(["layouts" in self.facts(case) for case in cases], [True] * 3 + [False] * 3)

    def kernel_and_facts(self, case, **env):
        return {**self.facts(case, **env), **ET.parse(self.dir / "run.xml").find("kernel").attrib}

    def test_the_record_shows_a_spill(self):
        roomy, spilling = self.kernel_and_facts("registers/GRAPH"), self.kernel_and_facts("registers/GRAPH", SPILL=1)
        self.assertIn("mix_roomy(float*, float const*)", roomy["name"])
        self.assertEqual((roomy["grid"], roomy["block"], roomy["launches"], roomy.get("local-bytes")), ("4096x1x1", "256x1x1", "1", None))
        if roomy["compute-capability"] in ("8.0", "9.0"):
            self.assertLess(int(spilling["registers"]), int(roomy["registers"]))
            self.assertGreater(int(spilling["local-bytes"]), 0)
        self.assertLessEqual({"driver", "driver-release", "runtime", "compute-capability", "sm-count", "power-limit", "sm-clock"}, set(roomy))

    def test_blocking_launches_are_a_disturbance(self):
        self.assertIn("launches block", self.call(SUITE, "right/GRAPH", env={"CUDA_LAUNCH_BLOCKING": 1}))

    def test_a_busy_neighbour_is_a_disturbance(self):
        with self.start(SUITE, "never_ends/GRAPH") as neighbour:
            for _ in range(20):
                output = self.call(SUITE, "right/GRAPH")
                if "disturbed" in output:
                    break
                time.sleep(0.2)
            neighbour.kill()
        self.assertIn("disturbed: another process is using the GPU", output)
