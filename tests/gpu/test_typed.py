"""The C++ header, and every type and kind of input, on a real card."""
from support import BUILD, OnGpu

SUITE = BUILD / "test-bin/typed_on_device"


class Typed(OnGpu):
    def cases(self, family):
        return [name for name in self.call(SUITE, "--list").split() if name.startswith(family)]

    def test_the_device_makes_the_same_inputs_as_the_host(self):
        self.assertEqual(self.call(SUITE, *self.cases("inputs"), status=77).count("inputs are the same"), 16)

    def test_checks_round_as_cuda_does(self):
        self.assertEqual(self.call(SUITE, *self.cases("narrow")).count(" graph "), 6)

    def test_a_wrong_result_names_its_check(self):
        self.assertRegex(self.call(SUITE, "wrong", status=1), r"wrong: element 0 is 0\.0999755.*typed\.cu:\d+: bg_expect_close\(c, out, x, ")

    def test_the_cases_of_the_manual_work(self):
        self.assertEqual(self.call(SUITE, *self.cases(("scale", "gather", "relu"))).count(" graph "), 5)
