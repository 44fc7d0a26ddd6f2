"""Metrics that are not plain times: counts, rates, and those that the harness adds by itself."""
from support import Sandbox

COUNT = 'method="count"'
BYTES = 'method="count" unit="bytes"'
BUSY = 'method="stream" automatic="true"'
CYCLES = 'method="graph" automatic="true"'
NOT_ADVISED = ' gated="false"'


class Counts(Sandbox):
    def case(self, ns=100000, **more):
        return self.suite({"a": {"ns": ns, "more": more}})

    def test_a_count_has_no_tolerance_and_bytes_have_five_percent(self):
        self.update(self.case(calls=(1000, COUNT), memory=(123456789, BYTES), misses=(0, COUNT)), "--runs", "3")
        self.assertIn(">123456789", self.cards()[0].read_text())
        for calls, memory, misses, verdict in ((1000, 129000000, 0, "pass"), (1001, 123456789, 0, "slower"), (1000, 130000000, 0, "slower"),
                                               (1000, 123456789, 1, "slower"), (0, 123456789, 0, "faster")):
            suite = self.case(calls=(calls, COUNT), memory=(memory, BYTES), misses=(misses, COUNT))
            self.check(suite, "--tolerance", "500", status=int(verdict == "slower"))
            self.assertEqual(self.verdicts()["a"]["verdict"], verdict)

    def test_only_its_own_setting_loosens_a_count(self):
        self.update(self.case(calls=(100, COUNT)), "--runs", "1")
        self.edit_baseline('name="a"', 'name="a" tolerance="50"')
        self.check(self.case(calls=(110, COUNT)), status=1)
        self.edit_baseline('name="a"', 'name="a" count-tolerance="10"')
        self.check(self.case(calls=(110, COUNT)))
        self.check(self.case(calls=(111, COUNT)), status=1)

    def test_a_count_that_varied_passes_within_its_range(self):
        self.update(self.case(calls=([5, 7], COUNT)), "--runs", "4")
        for calls, status in ((5, 0), (7, 0), (8, 1), ([9, 5, 9, 9], 1)):
            self.check(self.case(calls=(calls, COUNT)), status=status)

    def test_a_count_and_a_kernels_launches_are_recorded_exactly(self):
        for value in (0.1, 1 / 7, 0.1 + 0.2, 2.0**57 + 32):
            suite = self.suite({"a": {"more": {"calls": (value, COUNT)}, "kernels": {"k": {"launches": value}}}})
            self.update(suite, "--runs", "1")
            self.assertIn(f">{value!r}<", self.cards()[0].read_text())
            self.check(suite)
            self.assertEqual([self.verdicts()["a"][key] for key in ("verdict", "work")], ["pass", "same"])

    def test_a_limit_that_overflows_leaves_a_result_that_can_be_read(self):
        self.update(self.case([1e-300, 1e300]), "--runs", "2")
        self.check(self.case())
        self.assertEqual(self.verdicts()["a"]["verdict"], "pass")

    def test_a_count_that_was_rare_does_not_excuse_every_run(self):
        self.update(self.case(calls=([1000] + [100] * 7, COUNT)))
        for calls, verdict, processes, baseline in ((100, "pass", 1, 100), ([1000, 100], "pass", 2, 1000), (900, "slower", 8, 100),
                                                    (1000, "slower", 8, 100), (2000, "slower", 3, 100)):
            self.check(self.case(calls=(calls, COUNT)), status=int(verdict == "slower"))
            result = self.verdicts()["a"]
            self.assertEqual((result["verdict"], result["processes"], result["metrics"][1]["baseline"]), (verdict, processes, baseline))

    def test_a_count_is_accepted_from_results_and_compared(self):
        self.update(self.case(calls=(0, COUNT)), "--runs", "1")
        self.check(self.case(calls=(3, COUNT)), status=1)
        self.judge("update", "--from", self.results, "--baselines", self.baselines)
        self.check(self.case(calls=(3, COUNT)))
        old = self.suite({"a": {"more": {"calls": (2, COUNT)}}}, name="old")
        self.judge("compare", old, self.case(calls=(3, COUNT)), "--tolerance", "99", status=1)
        self.judge("compare", old, self.case(calls=(2, COUNT)))

    def test_a_time_of_zero_and_a_negative_count_are_errors(self):
        for value, attributes in ((0, 'method="graph"'), (-1, COUNT), (0, 'method="wall" better="higher"')):
            self.assertIn("sample 1 is", self.judge("run", self.case(x=(value, attributes)), status=1))

    def test_a_rate_fails_when_it_falls_by_the_hosts_tolerance(self):
        rate = 'method="wall" better="higher" unit="tokens/s"'
        self.update(self.case(speed=(1000, rate)), "--runs", "3")
        for speed, verdict in ((760, "pass"), (740, "slower"), (2000, "faster")):
            self.check(self.case(speed=(speed, rate)), status=int(verdict == "slower"))
            self.assertEqual(self.verdicts()["a"]["verdict"], verdict)

    def test_an_automatic_metric_is_gated_once_a_baseline_has_it(self):
        peak = BYTES + ' automatic="true"'
        self.update(self.case(), "--runs", "1")
        self.assertIn("not gated", self.check(self.case(peak=(9000, peak)), "--strict"))
        self.update(self.case(peak=(1000, peak)), "--runs", "1")
        self.check(self.case(peak=(9000, peak + NOT_ADVISED)), status=1)

    def test_an_automatic_metric_that_goes_missing_is_no_pass(self):
        self.update(self.case(peak=(1000, BYTES + ' automatic="true"')), "--runs", "1")
        self.assertIn("gates 'peak'", self.check(self.case(), status=77))
        self.check(self.case(), "--strict", "--allow-new", status=1)
        self.check(self.case(110000), status=1)

    def test_busy_time_takes_the_tight_limit_from_the_elapsed_time(self):
        self.update(self.case(busy=(60000, BUSY)), "--runs", "3")
        for ns, busy, status in ((120000, 60000, 0), (100000, 63000, 1), (140000, 60000, 1)):
            self.check(self.case(ns, busy=(busy, BUSY + NOT_ADVISED)), status=status)
        self.check(self.case(120000, busy=(60000, BUSY)), "--tolerance", "0.5")
        self.check(self.case(busy=(60600, BUSY)), "--tolerance", "0.5", status=1)

    def test_lost_records_are_not_taken_for_less_busy_time(self):
        def traced(busy, **how):
            return {"kernels": {"k": 1000}, "more": {"busy": (busy, BUSY)}, **how}

        def lossy(busy):
            return traced(busy, run='trace="incomplete"')

        self.update(self.suite({"a": {"runs": [lossy(30000), traced(60000)]}}), "--runs", "3")
        self.assertIn(">60000 60000<", self.cards()[0].read_text())
        for busy, verdict in ((30000, "partial"), (60000, "partial"), (66000, "slower")):
            self.check(self.suite({"a": lossy(busy)}), "--strict", status=1)
            self.assertEqual(self.verdicts()["a"]["verdict"], verdict)
        self.update(self.suite({"a": lossy(30000)}), "a", "--runs", "3", "--force")
        self.assertNotIn('name="busy"', self.cards()[0].read_text())

    def test_cycles_take_the_tight_limit_from_the_elapsed_time(self):
        self.update(self.case(cycles=(282000, CYCLES)), "--runs", "3")
        for ns, cycles, status in ((117000, 284000, 0), (100000, 293000, 1), (140000, 282000, 1)):
            self.check(self.case(ns, cycles=(cycles, CYCLES)), status=status)

    def test_a_new_run_cannot_earn_itself_a_wide_limit(self):
        self.update(self.case(busy=(99000, BUSY + NOT_ADVISED)), "--runs", "3")
        self.assertEqual([metric.get("name") for metric in self.recordings()[0].iter("metric")], ["time"])
        self.assertRegex(self.check(self.case(110000, busy=(99000, BUSY)), status=1), "refresh the baseline: that gates the GPU's busy time")
        self.assertIn("gates its cycles", self.check(self.case(110000, cycles=(5, CYCLES)), status=1))
        self.check(self.suite({"a": {"metrics": {}, "more": {"time": (110000, 'method="graph" bytes="1000000" depends-on="host"')}}}), status=1)

    def test_a_tolerance_for_the_device_does_not_bind_a_figure_of_the_host(self):
        for attributes, status in (('method="stream" depends-on="host"', 0), ('method="phase" automatic="true"', 0),
                                   ('method="wall"', 1), ('method="count" depends-on="host"', 1)):
            self.update(self.case(batch=(3500, attributes)), "--runs", "3")
            self.check(self.case(batch=(3900, attributes)), "--tolerance", "1", status=status)

    def test_a_busy_host_loosens_only_a_time_that_has_a_device_figure_beside_it(self):
        def waiting(ns, busy, cpu="Test CPU"):
            return self.suite({"a": {"ns": ns, "more": {"busy": (busy, BUSY)}}}, facts={"cpu": cpu})

        self.update(waiting(26000, 8000), "--runs", "3")
        for ns, busy, load, status in ((40000, 8000, "free", 1), (40000, 8000, "busy", 0), (70000, 8000, "busy", 1), (26000, 8400, "busy", 1)):
            self.check(waiting(ns, busy), "--host-load", load, status=status)
            self.assertEqual("host-load" in self.verdicts()["a"]["facts"], load == "busy")
        self.check(waiting(40000, 8000), "--host-load", "busy", "--tolerance", "30", status=77)
        for ns, status in ((64000, 0), (70000, 77), (131000, 1)):
            self.check(waiting(ns, 8000, "Other CPU"), "--host-load", "busy", status=status)
        self.update(self.suite({"a": 26000}, method="wall", facts={"cpu": "Test CPU"}), "--runs", "3", "--force")
        self.check(self.suite({"a": 40000}, method="wall", facts={"cpu": "Test CPU"}), "--host-load", "busy", status=1)

    def test_a_certain_failure_does_not_wait_for_the_hosts_figure(self):
        self.update(self.case(26000, busy=(8000, BUSY)), "--runs", "3")
        for busy, processes in ((8000, 8), (9000, 3)):
            self.check(self.case(40000, busy=(busy, BUSY)), status=1)
            self.assertEqual(self.verdicts()["a"]["processes"], processes)

    def test_watched_metrics_are_listed_until_a_setting_gates_them(self):
        self.update(self.suite({"a": {"kernels": {"k": 1000}}}), "--runs", "3")
        for name, how in (("launches", {"kernels": {"k": {"launches": 2}}}), ("spills", {"kernels": {"k": {"local-bytes": 8}}}),
                          ("enqueue", {"kernels": {"k": 1000}, "enqueue": 9000})):
            self.check(self.suite({"a": how}))
            (listed,) = [metric for metric in self.verdicts()["a"]["metrics"] if metric["name"] == name]
            self.assertEqual((listed["gated"], listed["verdict"]), (False, "slower"))
            self.edit_baseline('name="a"', f'name="a" gate="{name}"')
            self.check(self.suite({"a": how}), status=1)
            self.check(self.suite({"a": {"kernels": {"k": 1000}}}), "--strict")
            self.edit_baseline(f' gate="{name}"', "")
        self.edit_baseline('name="a"', 'name="a" gate="copied-bytes"')
        self.check(self.suite({"a": {}}), "--strict", status=1)
        self.edit_baseline("copied-bytes", "launchs")
        self.assertIn("gate names 'launchs'", self.check(self.suite({"a": {}}), status=2))
