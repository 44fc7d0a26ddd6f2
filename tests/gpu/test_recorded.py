"""What the harness records of cases whose work is known, through CUPTI on a real card."""
import xml.etree.ElementTree as ET

from support import BUILD, OnGpu

SUITE = BUILD / "test-bin/recorded"
ARRAY = 4 << 20


class Recorded(OnGpu):
    def observe(self, case, **env):
        self.call(SUITE, "--run", case, "--out", "run.xml", env=env)
        run = ET.parse(self.dir / "run.xml").getroot()
        self.assertEqual(run.get("status"), "ok", run.findtext("message"))
        if run.find("untraced") is not None and not env:
            self.skipTest(run.findtext("untraced"))
        return run

    def peak(self, run):
        return float(run.findtext("metric[@name='peak-memory']"))

    def test_every_method_records_the_kernel_and_nothing_else(self):
        for case in ("plain/GRAPH", "plain/STREAM", "plain/COLD", "plain/WALL", "in_place/GRAPH", "in_place/WALL", "waits/STREAM", "spans/PHASE", "per_thread/GRAPH"):
            with self.subTest(case):
                run = self.observe(f"{case}/1Mi")
                (kernel,) = run.findall("kernel")
                self.assertIn("twice(float*, float const*)", kernel.get("name"))
                self.assertEqual((kernel.get("launches"), kernel.get("grid"), len(kernel.get("code"))), ("1", "4096x1x1", 18))
                waits = sum(float(call.get("count")) for call in run.findall("calls/call[@kind='sync']"))
                self.assertEqual(waits, "waits" in case)
                self.assertEqual(run.findall("copy"), [])
                self.assertEqual(self.peak(run), ARRAY if "in_place" in case else 2 * ARRAY)
                gated = run.find("metric[@name='busy']").get("gated") != "false"
                self.assertEqual(gated, any(word in case for word in ("WALL", "PHASE", "waits")))

    def test_a_captured_kernel_and_a_wait_have_their_lines(self):
        for case, path in (("plain/GRAPH/1Mi", "kernel"), ("waits/STREAM/1Mi", "calls/call[@kind='sync']")):
            self.update(SUITE, case, "--runs", "1", "--force")
            self.assertRegex(self.recordings(case)[0].find(path).get("site"), r"recorded.cu:\d+$")

    def test_a_workspace_counts_once(self):
        for case in ("workspace/GRAPH/1Mi", "workspace/STREAM/1Mi"):
            with self.subTest(case):
                run = self.observe(case)
                self.assertEqual((self.peak(run), len(run.findall("kernel"))), (3 * ARRAY, 2))
                self.assertEqual([(copy.get("kind"), int(copy.get("bytes"))) for copy in run.iter("copy")], [("device-to-device", ARRAY), ("memset", ARRAY)])

    def test_a_pass_holds_only_what_it_leaks(self):
        for leaks, held in ((0, []), (1, ["1024"])):
            run = self.observe(f"replaces/WALL/leaks={leaks}/1Mi")
            self.assertEqual([call.get("held-bytes") for call in run.findall("calls/call[@held-bytes]")], held)

    def test_tracing_can_be_turned_off(self):
        run = self.observe("plain/GRAPH/32Mi", BENCHGATE_TRACE=0)
        self.assertEqual([metric.get("name") for metric in run.iter("metric")], ["time", "enqueue", "cycles"])

    def test_a_graph_that_never_frees_gets_advice(self):
        self.assertIn("call cudaFreeAsync()", self.call(SUITE, "never_frees/GRAPH/1Mi", status=1))
