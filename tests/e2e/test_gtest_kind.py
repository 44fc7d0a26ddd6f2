"""--kind gtest: every test of an unedited GoogleTest program is a case."""
import unittest
import xml.etree.ElementTree as ET

from commands import Injected
from support import BUILD, SOURCE

PROGRAM = BUILD / "test-bin/existing_gtest"
LIBRARY = SOURCE / "tests/fixtures/existing/library"
KIND = ("--kind", "gtest", "--source", LIBRARY)
ON_GPU = ["Scale.Once", "Scale.Fragile", "Some/Sizes.Scale/0", "Some/Sizes.Scale/1"]


@unittest.skipUnless(PROGRAM.exists(), "needs libgtest-dev")
class GoogleTest(Injected):
    def gate(self, *argv, status=0, **env):
        """The output, and the verdicts of the tests that use the GPU."""
        self.results = self.dir / f"results{len(list(self.dir.glob('results*')))}"
        output = self.check(PROGRAM, *KIND, "--strict", *argv, status=status, env=env)
        found = {root.get("case"): root.get("verdict") for root in (ET.parse(path).getroot() for path in self.results.glob("*.xml"))}
        return output, [found.get(name) for name in ON_GPU]

    def test_it_lists_the_tests_that_would_run(self):
        self.assertEqual(self.judge("list", PROGRAM, *KIND).split(), [*ON_GPU[:2], "Host.Only", *ON_GPU[2:]])
        self.assertIn("no list for --gtest_list_tests", self.judge("list", "true", *KIND, status=2))

    def test_only_the_librarys_work_counts_in_any_order_and_the_run_keeps_its_output_and_report(self):
        self.update(PROGRAM, *KIND)
        self.assertNotIn("fill_input", self.recorded_text())
        for seed in (1, 2, 3):
            output, verdicts = self.gate("--arg=--gtest_shuffle", f"--arg=--gtest_random_seed={seed}", "--arg=--gtest_output=xml:own.xml")
            self.assertEqual((verdicts, output.count("a line with no end[       OK ] Scale.Once")), (["pass"] * 4, 1))
            self.assertIn("launched 1 of the project's 2 kernels", output)
            self.assertEqual(ET.parse(self.dir / "own.xml").getroot().get("tests"), "6")

    def test_a_new_sync_fails_at_its_line(self):
        self.update(PROGRAM, *KIND)
        output, verdicts = self.gate(status=1, EXTRA_SYNC=1)
        line = 1 + (LIBRARY / "library.hpp").read_text().split('"cudaStreamSynchronize"')[0].count("\n")
        self.assertEqual(verdicts, ["slower"] * 4)
        self.assertIn(f"library.hpp:{line}", output)

    def test_a_leak_fails_at_its_line_and_a_cache_is_none(self):
        self.update(PROGRAM, *KIND)
        self.assertNotIn("held-", self.recorded_text())
        output, verdicts = self.gate(status=1, LEAK=1)
        line = 1 + (LIBRARY / "library.hpp").read_text().split("fake_allocate(calls")[0].count("\n")
        self.assertEqual(verdicts, ["slower"] * 4)
        self.assertRegex(output, rf"still held at the end.*\n.*library.hpp:{line} .* 0 B -> 1 MB")

    def test_shards_and_filters_remove_nothing(self):
        self.update(PROGRAM, *KIND)
        shards = [self.gate(GTEST_TOTAL_SHARDS=2, GTEST_SHARD_INDEX=index)[1] for index in (0, 1)]
        self.assertEqual([{*pair} for pair in zip(*shards)], [{"pass", None}] * 4)
        self.assertEqual(self.gate("--arg=--gtest_filter=*Once")[1], ["pass", None, None, None])

    def test_each_test_keeps_its_own_outcome(self):
        self.update(PROGRAM, *KIND)
        for mishap, expected, words in (("fails", ["wrong", "pass", "pass", "pass"], "the sum is off"),
                                        ("crashes", ["pass", "error", "pass", "pass"], "signal 6.* in this test"),
                                        ("skips", ["pass", "unsupported", "pass", "pass"], "skipped itself"),
                                        ("leaks", ["pass", "pass", "pass", "wrong"], "status 23 after this test")):
            output, verdicts = self.gate(status=1, MISHAP=mishap)
            self.assertEqual(verdicts, expected, mishap)
            self.assertRegex(output, words)

    def test_a_test_with_another_parameter_is_not_compared(self):
        self.update(PROGRAM, *KIND)
        self.assertEqual(self.gate(MISHAP="other-size")[1], ["pass", "pass", "pass", "no-baseline"])

    def test_a_test_that_cannot_be_repeated_is_still_gated(self):
        self.update(PROGRAM, *KIND, env={"MISHAP": "unrepeatable"})
        self.assertEqual(self.gate(MISHAP="unrepeatable")[1], ["pass"] * 4)
        self.assertEqual(self.gate(status=1, MISHAP="unrepeatable", EXTRA_SYNC=1)[1], ["slower"] * 4)

    def test_bad_input_is_named_and_the_tests_still_run(self):
        self.update(PROGRAM, *KIND)
        (self.dir / "elsewhere").mkdir()
        for source, env, cause in ((LIBRARY, {"FAKE_CARDS": 0}, "shows none"), (LIBRARY, {"FAKE_PROFILER": 1}, "profiler"),
                                   ("elsewhere", {}, "--source matches none")):
            output = self.check(PROGRAM, "--kind", "gtest", "--source", source, "--strict", status=1, env=env)
            self.assertRegex(output, rf"(?s)PASSED  \] 5 tests.*{cause}")

    def test_its_skip_ends_a_case_of_a_suite_as_unsupported(self):
        self.assertRegex(self.judge("run", BUILD / "test-bin/skipping_suite", status=77), "(?s)unsupported.*needs a newer card")
