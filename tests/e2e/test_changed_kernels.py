"""The kernels of a case that changed, came or went are judged together, by themselves."""
from support import Sandbox

US = 1000


def case(total=1000, **kernels):
    """A case of `total` microseconds. A kernel is its microseconds, or those and its attributes."""
    def attributes(given):
        time, more = given if isinstance(given, tuple) else (given, {})
        return [{"ns": t * US, **more} for t in time] if isinstance(time, list) else {"ns": time * US, **more}
    return {"ns": total * US, "kernels": {name: attributes(given) for name, given in {"long": 900, **kernels}.items()}}


def edited(time, **more):
    return time, {"code": "beef", **more}


class ChangedKernels(Sandbox):
    def verdict(self, before, after, *argv):
        if before:
            self.update(self.suite({"a": before}), "--runs", "4")
        self.check(self.suite({"a": after}), *argv, status=None)
        return self.verdicts()["a"]["verdict"]

    def test_a_small_kernel_is_held_to_five_percent(self):
        self.assertEqual(self.verdict(case(small=10), case(1019, small=edited(29))), "slower")
        self.assertIn("small", self.check(self.suite({"a": case(1019, small=edited(29))}), status=1))
        for time, verdict in ((10.65, "slower"), (10.4, "pass"), (5, "faster")):
            self.assertEqual(self.verdict(None, case(small=edited(time))), verdict)
        self.assertEqual(self.verdict(None, case(small=(12, {"block": "32x1x1"}))), "slower")

    def test_a_kernel_that_did_not_change_is_left_to_the_total(self):
        self.assertEqual(self.verdict(case(small=10, other=20), case(small=19, other=edited(20))), "pass")

    def test_fusing_passes_and_splitting_is_judged_by_the_sum(self):
        before = case(one=10, two=(10, {"code": "22"}))
        self.assertEqual(self.verdict(before, case(fused=edited(19.5))), "pass")
        self.assertEqual(self.verdict(None, case(one=edited(19.5))), "pass")
        self.assertEqual(self.verdict(None, case(fused=edited(22))), "slower")
        self.assertEqual(self.verdict(None, case(one=edited(6), half=edited(6), two=(10, {"code": "22"}))), "slower")

    def test_kernels_that_only_came_are_left_to_the_total(self):
        self.assertEqual(self.verdict(case(small=5), case(small=5, extra=edited(10))), "pass")
        self.assertEqual(self.verdict(None, case(small=(10, {"launches": 2}))), "pass")
        self.assertEqual(self.verdict(None, case(1030, small=5, extra=edited(30))), "slower")

    def test_a_renamed_kernel_has_not_changed(self):
        self.assertEqual(self.verdict(case(small=(10, {"code": "11"})), case(tiny=(12, {"code": "11"}))), "pass")

    def test_noise_and_the_cases_own_limit_widen_it(self):
        self.assertEqual(self.verdict(case(small=2), case(small=edited(2.2))), "pass")
        self.assertEqual(self.verdict(None, case(small=edited(3))), "slower")
        self.assertEqual(self.verdict(case(small=(edited([20, 22, 18, 21]))), case(small=(22.5, {"code": "33"}))), "pass")
        self.assertEqual(self.verdict(None, case(small=(30, {"code": "33"})), "--tolerance", "60"), "pass")
        self.assertEqual(self.verdict(None, case(small=(30, {"code": "33"})), "--tolerance", "0.5"), "slower")

    def test_a_kernel_that_spares_the_others_more_passes(self):
        self.assertEqual(self.verdict(case(sort=10), case(800, sort=edited(30), long=680)), "faster")

    def test_host_time_has_a_kernel_gate_too(self):
        self.assertEqual(self.verdict({**case(long=5), "method": "wall"}, {**case(long=edited(7)), "method": "wall"}), "slower")

    def test_compare_judges_them_too(self):
        old = self.suite({"a": case(small=10)}, name="old")
        self.judge("compare", old, self.suite({"a": case(small=edited(12))}), status=1)
        self.judge("compare", old, self.suite({"a": case(small=edited(10.2))}))

    def test_kernels_that_varied_while_they_were_recorded_are_named_as_not_gated(self):
        self.assertEqual(self.verdict({**case(), "kernels": {"k": [{"ns": 5, "code": "11"}, {"ns": 5, "code": "22"}]}}, case()), "pass")
        self.assertIn("not gated", self.verdicts()["a"]["message"])

    def test_a_kernel_that_some_processes_lack_pays_for_nothing(self):
        other = (50, {"code": "22"})
        runs = [case(small=edited(20)), case(small=edited(20), other=other), case(small=edited(20))]
        self.assertEqual(self.verdict(case(small=10, other=other), {"runs": runs}), "slower")

    def test_a_lost_trace_is_no_pass_where_kernels_were_gated(self):
        self.assertEqual(self.verdict(case(small=10), {"ns": 1000 * US}), "partial")

    def test_a_name_that_format_1_cut_is_the_same_kernel(self):
        whole = "void k<" + "Nested<float>, " * 30 + "1>()"
        fnv = 0xCBF29CE484222325
        for byte in whole.encode():
            fnv = (fnv ^ byte) * 0x100000001B3 % 2**64
        cut = f"{whole[:227]}... #{(fnv ^ fnv >> 32) % 2**32:08x}"
        self.assertEqual(self.verdict(case(**{cut: 10}), case(**{whole: 10})), "pass")
        self.assertEqual(self.verdicts()["a"]["work"], "same")
