"""benchgate_add_suite() and what `ctest -L perf` does with it."""
import json
import sys

from project import PASS, Project
from serving import is_alive
from support import BUILD, CTEST, SOURCE

NAMES = ["a b", "x;y", "[open", "close]", "]=]", "]==]", "\"q\" 'r'", "<t>", "../up", "${X}", "$<X>", "back\\", "-dash", "#µ"]


class Ctest(Project):
    def setUp(self):
        super().setUp()
        self.configure()

    def test_every_case_is_a_test_whatever_its_name(self):
        self.cases(dict.fromkeys(NAMES, 1000))
        self.record()
        listed = json.loads(self.call(CTEST, "--show-only=json-v1", cwd=self.dir / "build"))
        self.assertEqual({test["name"] for test in listed["tests"]}, {"benchgate:begin", "benchgate:end", *(f"suite/{name}" for name in NAMES)})
        self.assertIn(f"benchgate: passed: {len(NAMES)} pass", self.ctest("-j", "4", env={"CI": "true"}))
        self.assertEqual(self.reported(), dict.fromkeys(NAMES, PASS))

    def test_a_run_ends_with_a_summary_and_reports_only_its_own_cases(self):
        self.cases({"a": 1000, "b": 1000})
        self.record()
        self.cases({"a": 1100, "b": 1000, "c": {"status": "unsupported"}})
        output = self.ctest(status=8)
        self.assertRegex(output, r"suite/c \.+\*\*\*Skipped")
        self.assertRegex(output, r"(?s)Total Test time.*benchgate: FAILED: 1 slower, 1 unsupported, 1 pass.*\+10.0%")
        self.assertEqual(self.reported(), {"a": "failure", "b": PASS, "c": "skipped"})
        self.ctest("-R", "suite/b")
        self.assertEqual(self.reported(), {"b": PASS})
        self.assertIn("benchgate: FAILED", self.ctest("--stop-on-failure", status=8))
        self.assertEqual(self.reported(), {"a": "failure"})
        self.assertNotIn("benchgate:", self.call(CTEST, "--test-dir", "build", "-LE", "perf", env={"CI": "true"}))
        self.assertEqual(self.reported(), {"a": "failure"})

    def test_a_suite_that_cannot_be_listed_is_one_failing_test(self):
        for make, cause in ((lambda: None, "cannot be started"), (lambda: self.cases({}), "has no cases"),
                            (lambda: self.executable("build/suite", "#!/bin/sh\necho broken; exit 3"), "broken")):
            make()
            self.assertRegex(self.ctest(status=8), f"(?s)2 tests failed out of 3.*{cause}")
            self.assertEqual(self.reported(), {"(list of cases)": "error"})

    def test_strict_mode_fails_if_nothing_was_measured(self):
        self.cases({"a": {"status": "unsupported"}})
        self.ctest()
        self.assertIn("nothing was measured", self.ctest(env={"CI": "true"}, status=8))
        self.assertEqual(self.reported(), {"a": "skipped", "closing step": "error"})
        self.assertIn("Nothing was recorded", self.record(status=None))
        self.cases({"a": 5})
        self.ctest(env={"CI": "true"}, status=8)
        self.ctest(env={"CI": "true", "BENCHGATE_ALLOW_NEW": "1"})

    def test_a_removed_case_fails_the_closing_step_in_strict_mode_until_pruned(self):
        self.cases({"a": 5, "gone": 5})
        self.record()
        self.cases({"a": 5})
        self.assertIn("1 removed", self.ctest())
        self.assertRegex(self.ctest(env={"CI": "true"}, status=8), r"suite/a \.+ +Passed(.|\n)*benchgate:end \.+\*\*\*Failed")
        self.record()
        self.ctest(env={"CI": "true"})

    def test_a_case_that_ctest_kills_is_still_reported(self):
        self.cases({"hangs": {"before": "import time; time.sleep(600)"}})
        self.ctest("--timeout", "4", status=8)
        self.assertEqual(self.reported(), {"hangs": "error"})

    def test_compare_against_another_build_folder(self):
        self.cases({"same": 1000, "slow": 1100, "new": 1})
        env = {"CI": "true", "BENCHGATE_COMPARE": self.dir / "other build"}
        self.assertIn("names no folder", self.ctest(env=env, status=8))
        (self.dir / "other build").mkdir()
        self.assertIn("nothing was measured", self.ctest(env=env, status=8))
        self.suite({"same": 1000, "slow": 1000, "gone": 1}, name="other build/suite")
        self.assertIn("2 tests failed", self.ctest(env=env, status=8))
        self.assertEqual(self.reported(), {"same": PASS, "slow": "failure", "new": "skipped", "gone": "skipped"})

    def test_shards_variants_and_suites_in_subfolders(self):
        (self.dir / "deep").mkdir()
        (self.dir / "deep/CMakeLists.txt").write_text('scripted(small ARGS "--extra" "a b")')
        self.configure("-DBENCHGATE_VARIANT=cuda13", body="add_subdirectory(deep)\nscripted(suite)")
        self.cases(dict.fromkeys("abc", 5))
        self.suite({"only": {"before": "assert sys.argv[1:3] == ['--extra', 'a b']"}}, name="build/small")
        self.record()
        self.assertEqual({path.name for path in self.baselines.glob("*/*.xml")}, {"suite@cuda13.xml", "small@cuda13.xml"})
        for shard, names in (("1/2", ["only", "b"]), ("2/2", ["a", "c"])):
            self.ctest(env={"CI": "true", "BENCHGATE_SHARD": shard})
            self.assertEqual(self.reported(), dict.fromkeys(names, PASS))

    def test_each_visible_card_gets_one_case_at_a_time(self):
        meet = ("import time; card = os.environ['CUDA_VISIBLE_DEVICES']; os.mkdir('busy' + card); open('seen' + card, 'w')\n"
                "while not (os.path.exists('seen1') and os.path.exists('seen3')): time.sleep(0.01)\nos.rmdir('busy' + card)")
        self.cases({name: {"before": meet} for name in "abcdef"})
        self.with_cards(4)
        self.assertIn("6 no baseline", self.ctest("-j", "8", env={"CUDA_VISIBLE_DEVICES": "3,1", "BENCHGATE_TIMEOUT": "60"}))
        self.assertEqual({path.name for path in self.dir.glob("build/seen*")}, {"seen1", "seen3"})

    def test_one_line_gates_another_tools_program(self):
        self.configure(body='scripted(bench KIND nvbench UNSUPPORTED "bad [a-z]+")')
        self.executable("build/bench", f"#!{sys.executable} -SE\n" + (SOURCE / "tests/fixtures/nvbench.py").read_text())
        self.record()
        self.assertIn("2 unsupported, 6 pass; 8 unchecked", self.ctest(env={"CI": "true"}))
        self.assertRegex(self.ctest(env={"NO_GPU": 1}), r"bench/\(list of cases\) \.+\*\*\*Skipped")

    def test_cdash_gets_the_measurements(self):
        self.configure(body="include(CTest)\nscripted(suite)")
        self.cases({"a": 1234})
        self.record()
        self.ctest("-T", "Test")
        (sheet,) = self.dir.glob("build/Testing/*/Test.xml")
        self.assertRegex(sheet.read_text(), r'name="time ns">\s*<Value>1234</Value>')

    def test_an_option_leaves_the_tests_unregistered(self):
        self.configure("-DBENCHGATE_PERF_TESTS=OFF", body="enable_testing()\nscripted(suite)")
        self.assertIn("No tests were found", self.ctest(status=8))

    def test_a_shared_process_serves_every_test_and_ends_with_the_run(self):
        self.executable("build/suite", f'#!/bin/sh\necho "$$ $*" >>starts\nexec "{BUILD}/test-bin/served_cases" "$@"\n')
        for option, count in (("", 0), ("SHARED_PROCESS", 1)):
            self.configure(body=f"scripted(suite {option})")
            self.record(env={"BENCHGATE_UPDATE_ARGS": "--runs 1 -R ^[ab]$"})
            (self.dir / "build/starts").write_text("")
            self.ctest("-R", "suite/[ab]$", env={"BENCHGATE_TOLERANCE": 10000})
            servers = [line.split()[0] for line in (self.dir / "build/starts").read_text().splitlines() if "--serve" in line]
            self.assertEqual((len(servers), [pid for pid in servers if is_alive(pid)]), (count, []))
            self.assertEqual([*self.dir.glob("build/benchgate/run-*"), *self.dir.glob("build/benchgate/planned-*")], [])

    def test_perf_update_can_record_only_what_changed(self):
        self.recorded_cases({"same": 1000, "slow": 1000})
        self.cases({"same": 1001, "slow": 1500})
        self.assertIn("1 unchanged", self.record(env={"BENCHGATE_UPDATE_ARGS": "--changed --runs 2"}))
        self.assertNotIn("1001", self.baseline().read_text())
        self.assertIn("passed: 2 pass", self.ctest())

    def test_every_way_to_choose_tests_gives_them_their_properties(self):
        self.configure(body="scripted(suite)\nset_property(DIRECTORY PROPERTY LABELS own)")
        self.cases({"a": {"status": "unsupported"}, "b": {"status": "wrong"}})
        for choice in ([], ["-L", "own"], ["-L", "^p", "-L", "n$"], ["-LE", "perf", "-LE", "other"], ["-R", "e/[a]", "-R", "e/[ab]"],
                       ["-R", "suite/b", "-I", "3,3", "-U", "on"]):
            self.assertRegex(self.call(CTEST, "--test-dir", "build", *choice, status=8), r"suite/a \.+\*\*\*Skipped", choice)
        self.call(CTEST, "--test-dir", "build", "--rerun-failed", "-R", "nothing", status=8)
        self.assertEqual(self.reported(), {"b": "failure"})
        self.assertIn("Total Tests: 3", self.ctest("-N", "-R", "suite/a"))
        self.assertIn('"case"', self.ctest("-N", "-V"))
