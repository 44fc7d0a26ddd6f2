"""Counts of calls, launches and copies gate where time is loose, and only explain elsewhere."""
from support import Sandbox

BUSY = 'method="stream" automatic="true"'


def calls(*entries, **counts):
    text = "".join(f'<call kind="{kind.replace("_", "-")}" count="{count}" function="step" site="a.cu:9"/>' for kind, count in counts.items())
    return f"<calls>{text}{''.join(entries)}</calls>"


def waiting(xml, busy=50000, **more):
    return {"ns": 100000, "more": {"busy": (busy, BUSY)}, "kernels": {"k": 50000}, "xml": xml, **more}


class LooseCounts(Sandbox):
    def verdict(self, before, after):
        if before:
            self.update(self.suite({"a": before}), "a", "--runs", "3", "--force")
        self.output = self.check(self.suite({"a": after}), status=None)
        return self.verdicts()["a"]["verdict"]

    def test_a_rise_in_any_kind_but_graph_launches_fails(self):
        self.assertEqual(self.verdict(waiting(calls(sync=2)), waiting(calls(sync=2))), "pass")
        for kind in ("allocation", "pageable_copy", "launch", "graph_build", "compile", "query"):
            self.assertEqual(self.verdict(None, waiting(calls(sync=2, **{kind: 1}))), "slower", kind)
        self.assertEqual(self.verdict(None, waiting(calls(sync=3))), "slower")
        self.assertEqual(self.verdict(None, waiting(calls(sync=1))), "faster")
        self.assertEqual(self.verdict(None, waiting(calls(sync=2, graph_launch=5))), "pass")

    def test_totals_are_judged_and_not_sites(self):
        moved = '<call kind="sync" count="2" function="other" site="b.cu:1"/>'
        self.assertEqual(self.verdict(waiting(calls(sync=2)), waiting(calls(moved))), "pass")

    def test_they_only_explain_where_elapsed_time_is_tight(self):
        self.assertEqual(self.verdict({"kernels": {"k": 9}, "xml": calls(launch=1)}, {"kernels": {"k": 9}, "xml": calls(launch=9)}), "pass")

    def test_more_launches_pass_if_the_gpu_gained_and_no_graph_was_lost(self):
        before = waiting(calls(launch=2, graph_launch=1))
        self.assertEqual(self.verdict(before, waiting(calls(launch=4, graph_launch=1), busy=40000)), "faster")
        self.assertEqual(self.verdict(None, waiting(calls(launch=4), busy=40000)), "slower")
        self.assertEqual(self.verdict(None, waiting(calls(launch=2, graph_launch=1, sync=1), busy=40000)), "slower")
        self.assertEqual(self.verdict(None, waiting(calls(launch=2, graph_launch=1), kernels={"k": {"ns": 50000, "launches": 2}})), "slower")

    def test_a_count_that_follows_timing_fails_nothing(self):
        self.assertEqual(self.verdict(waiting([calls(sync=n, query=1) for n in (5, 7, 6)]), waiting(calls(sync=50, query=1))), "pass")
        self.assertEqual(self.verdict(None, waiting(calls(sync=5, query=2))), "slower")
        self.assertEqual(self.verdict(waiting(calls(sync=5)), waiting([calls(sync=n) for n in (7, 6, 8, 9, 5)])), "pass")
        self.assertEqual(self.verdict(None, waiting([calls(sync=n) for n in (17, 16)])), "slower")

    def test_calls_that_were_recorded_are_owed_and_those_that_were_not_are_named(self):
        self.assertEqual(self.verdict(waiting(calls()), waiting("")), "partial")
        self.assertEqual(self.verdict(waiting(""), waiting(calls(sync=9))), "pass")
        self.assertIn("not gated", self.output)

    def test_lost_overlap_fails_only_as_far_as_the_gpu_is_busy_for_longer(self):
        def overlapping(overlap_ns, **kernels):
            return {"method": "wall", "kernels": kernels, "run": f'overlap="{overlap_ns}"'}

        self.assertEqual(self.verdict(overlapping(20000, k=80000, side=20000), overlapping(12000, k=80000, side=20000)), "pass")
        self.assertEqual(self.verdict(None, overlapping(0, k=80000, side=20000)), "slower")
        self.assertEqual(self.verdict(None, overlapping(0, k=80000)), "faster")
