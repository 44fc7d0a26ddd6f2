"""NVBench programs as they really are: fixtures/nvbench_habits.py is the stand-in."""
import re
import sys

from support import SOURCE, Sandbox

COPIES = [f"copy/T={t} N=2^{n}" for t in ("F32", "F64") for n in (10, 20)]
NAMES = [*COPIES, "scale/N=1 By=0.5", "scale/N=1 By=0.5 #2", "base/N=1", "base/N=1 #2", "base/N=2", "host", "idle", "hot"]


def given(*words):
    return ["--kind", "nvbench", *(f"--arg={word}" for word in words)]


class Habits(Sandbox):
    def setUp(self):
        super().setUp()
        self.program = self.executable("bench", f"#!{sys.executable} -SE\n" + (SOURCE / "tests/fixtures/nvbench_habits.py").read_text())

    def listed(self, *words, **options):
        return self.judge("list", self.program, *given(*words), **options).splitlines()

    def ran(self):
        return (self.dir / "ran").read_text().splitlines()

    def test_banners_and_its_own_arguments_at_either_end(self):
        for habits, words in [("banner", []), ("first", ["FIRST"]), ("last", ["--min-samples", "5", "LAST"]),
                              ("banner first last", ["FIRST", "--timeout", "1", "LAST"])]:
            self.assertEqual(self.listed(*words, env={"HABITS": habits}), NAMES)
            self.judge("run", self.program, *given(*words), COPIES[1], env={"HABITS": habits})
        self.assertIn("Unrecognized", self.judge("run", self.program, *given("--nonsense"), "--device", "host", "hot", status=1))

    def test_b_and_a_narrow_the_list_and_each_state_runs_alone(self):
        for words, names in [(["-b", "copy", "-a", "T=F64"], COPIES[2:]),
                             (["--axis", " N [pow2] = [ 4 : 8 : 4 ] ", "--benchmark", "0", "-a", "T=F32", "-a", "T=[F64]"], ["copy/T=F64 N=2^4", "copy/T=F64 N=2^8"]),
                             (["-b", "copy", "-a", "N=[3, 5]", "-a", "T=F32", "-b", "host"], ["copy/T=F32 N=3", "copy/T=F32 N=5", "host"]),
                             (["-b", "scale", "-a", "By=[0.1:0.3:0.1]"], [f"scale/N=1 By=0.{i}" for i in (1, 2, 3)]),
                             (["-b", "base", "-b", "base", "-a", "N=[1,7]"], ["base/N=1", "base/N=7"]),
                             (["-b", "3"], ["base/N=1 #2", "base/N=2"])]:
            self.assertEqual(self.listed(*words), names)
            (self.dir / "ran").write_text("")
            self.judge("run", self.program, *given(*words))
            self.assertEqual([line for line in self.ran() if re.search(r"\[[^][]*,", line)], [])
            self.assertEqual(len(self.ran()), len(names))

    def test_an_option_after_b_is_for_that_benchmark(self):
        self.judge("run", self.program, *given("--min-samples", "3", "-b", "hot", "--timeout", "9", "-b", "host"))
        self.assertEqual(self.ran(), ["host [] --timeout 0.1 --min-samples 3", "hot [] --timeout 0.1 --min-samples 3 --timeout 9"])

    def test_a_benchmarks_criterion_replaces_the_common_one(self):
        self.judge("run", self.program, *given("--stopping-criterion", "entropy", "--timeout", "9", "-b", "hot", "--stopping-criterion", "stdrel"))
        self.assertEqual(self.ran(), ["hot [] --timeout 0.1 --stopping-criterion entropy --timeout 9 --stopping-criterion stdrel"])

    def test_a_choice_that_names_nothing_is_refused(self):
        for words in (["-b", "nope"], ["-b", "99"], ["-a", "Nope=1"], ["-b", "host", "-a", "N=1"], ["-a", "T=I8"], ["-a", "N=x"],
                      ["-a", "N=[1:9:0]"], ["-a", "N=[9:1]"], ["-a", "N=[1:999999999]"], ["-a", "By=[0:1:0]"], ["-a", "T=[1:2]"], ["-a", "N"]):
            self.assertIn(f"'{words[-1]}'", "".join(self.listed(*words, status=2)))

    def test_repeated_names_are_cases_of_their_own(self):
        self.check(self.program, *given(), "-R", "^(base|scale)", status=77)
        cold_us = {name: result["metrics"][0]["measured_ns"] / 1000 for name, result in self.verdicts().items()}
        self.assertEqual([cold_us[name] for name in NAMES[4:9]], [200, 200, 300, 400, 400])
        self.assertIn("[0.5000001]", "".join(self.ran()))

    def test_a_cpu_only_state_belongs_to_the_host(self):
        self.with_cards(reasons="0x20")
        self.update(self.program, *given(), "host", "--runs", "2")
        self.assertNotIn("GPU", self.baseline().read_text())
        self.check(self.program, *given(), "host")

    def test_a_state_on_another_card_is_filed_under_that_card(self):
        self.with_cards(2)
        self.update(self.program, *given("-d", "1"), "hot", "--runs", "2")
        self.assertIn(re.search(r"GPU 1: .*card (\w+)", self.judge("doctor"))[1], self.cards()[0].name)

    def test_a_state_that_does_not_run_is_an_error_that_a_pattern_can_excuse(self):
        self.assertIn("without running", self.judge("run", self.program, *given(), "idle", status=1))
        self.judge("run", self.program, *given(), "idle", "--unsupported", "without running", status=77)

    def test_samples_dropped_for_throttling_disturb_the_run(self):
        self.update(self.program, *given(), "hot", "--runs", "2")
        for samples in (0, 2):
            self.assertIn("--throttle-threshold 0", self.check(self.program, *given(), "hot", env={"SAMPLES": samples}, status=77))
            self.assertEqual(self.verdicts()["hot"]["verdict"], "disturbed")
        self.check(self.program, *given(), "hot", env={"SAMPLES": 400})
