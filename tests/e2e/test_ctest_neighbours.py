"""Perf tests beside a project's own tests, resource file, hooks and emulator."""
import json
import re

from project import PASS, Project
from support import CMAKE, CTEST, SOURCE

# Fails if anything else holds the card at the same time.
HOLD = ("import time; card = os.environ['CUDA_VISIBLE_DEVICES']; os.mkdir('busy' + card)\n"
        "open('allotted', 'a').write(os.environ.get('CTEST_RESOURCE_GROUP_0_GPUS', card) + '\\n'); time.sleep(0.05); os.rmdir('busy' + card)")
SPEC = {"version": {"major": 1, "minor": 0}, "local": [{"gpus": [{"id": "0", "slots": 100}, {"id": "1", "slots": 100}]}]}
OWN = "scripted(suite)\nadd_test(own true)\nset_tests_properties(own PROPERTIES RESOURCE_GROUPS gpus:20 {})\n"


class Cards(Project):
    def setUp(self):
        super().setUp()
        self.with_cards(2)
        self.cases({name: {"before": HOLD} for name in "abcd"})
        (self.dir / "spec.json").write_text(json.dumps(SPEC))

    def allotted(self, *argv, **options):
        (self.dir / "build/allotted").write_text("")
        output = self.call(CTEST, *(argv if "--preset" in argv else ("--test-dir", "build", *argv)), **options)
        self.assertRegex(output, r"(?s)own \.+ +Passed.*4 no baseline")
        return set((self.dir / "build/allotted").read_text().split())

    def test_without_a_resource_file_nothing_binds_other_tests(self):
        self.configure(body=OWN.format(""))
        self.assertIn("100% tests passed", self.call(CTEST, "--test-dir", "build", "-LE", "perf"))
        self.assertEqual(self.allotted(), {"0"})
        self.assertLessEqual(self.allotted("-j", "8"), {"0", "1"})

    def test_a_whole_card_of_the_projects_own_file(self):
        whole = {"id:0,slots:100", "id:1,slots:100"}
        self.configure(body=OWN.format(""))
        self.assertEqual(self.allotted("-j", "8", "--resource-spec-file", self.dir / "spec.json"), whole)
        self.configure(f"-DCTEST_RESOURCE_SPEC_FILE={self.dir}/spec.json", body=OWN.format(""))
        self.assertEqual(self.allotted("-j", "8"), whole)

    def test_a_file_with_no_gpus(self):
        (self.dir / "spec.json").write_text(json.dumps(SPEC).replace("gpus", "licences"))
        self.configure(body="scripted(suite)\nadd_test(own true)")
        self.assertEqual(self.allotted("--resource-spec-file", self.dir / "spec.json"), {"0"})

    def test_a_file_that_a_preset_names(self):
        self.configure(body=OWN.format(""))
        (self.dir / "CMakePresets.json").write_text(json.dumps({
            "version": 6, "configurePresets": [{"name": "p", "binaryDir": "build"}],
            "testPresets": [{"name": "p", "configurePreset": "p", "execution": {"resourceSpecFile": f"{self.dir}/spec.json"}}]}))
        self.assertEqual(self.allotted("--preset", "p", "-j", "8"), {"id:0,slots:1"})

    def test_a_generated_file(self):
        if [int(part) for part in re.findall(r"\d+", self.call(CMAKE, "--version"))[:2]] < [3, 28]:
            self.skipTest("needs CMake 3.28")
        body = OWN.format("FIXTURES_REQUIRED spec") + (
            f'add_test(generate cp "{self.dir}/spec.json" made.json)\n'
            'set_tests_properties(generate PROPERTIES FIXTURES_SETUP spec GENERATED_RESOURCE_SPEC_FILE "${CMAKE_BINARY_DIR}/made.json")\n')
        self.configure(body=body)
        self.assertEqual(self.allotted("-j", "8"), {"id:0,slots:1"})
        self.configure(body=body + "add_custom_target(generate_ctest_json)")  # as rapids-cmake has
        self.assertEqual(self.allotted("-j", "8"), {"id:0,slots:100", "id:1,slots:100"})


class Hooks(Project):
    def test_the_projects_custom_file_still_counts(self):
        self.cases({"a": 5})
        custom = 'set(CTEST_CUSTOM_TESTS_IGNORE broken)\nset(CTEST_CUSTOM_POST_TEST "/bin/echo own hook")\n'
        for name in ("CTestCustom.ctest", "CTestCustom.cmake"):
            for _ in range(2):
                self.configure(body=f'scripted(suite)\nadd_test(broken false)\nfile(CONFIGURE OUTPUT {name} CONTENT [[{custom}]])')
                output = self.call(CTEST, "--test-dir", "build")
                self.assertEqual((output.count("own hook"), output.count("1 no baseline")), (1, 1))

    def test_a_listing_during_a_run_does_not_take_its_summary(self):
        self.configure()
        lists = f"import subprocess\nfor how in ('-N', '--show-only=json-v1'): assert b'Reports' not in subprocess.check_output([{str(CTEST)!r}, how])"
        self.cases({"a": {"before": lists}, "b": 5})
        self.assertRegex(self.ctest(), "(?s)Total Test time.*2 no baseline")

    def test_empty_and_odd_patterns_choose_as_ctest_does(self):
        self.configure()
        self.cases({"a[1]": 5, "é": 5})
        for argv, count in ((("-L", "", "--output-on-failure"), 2), (("-R", r"a\[1", "-L", "perf"), 1),
                            (("-R", "é|;"), 1), (("-LE", "*gpu"), 2), (("-L", "^(perf|x)$", "-LE", ""), 2)):
            output = self.call(CTEST, "--test-dir", "build", *argv)
            self.assertEqual(output.count("***Skipped"), count + 1, output)
            self.assertIn(f"{count} no baseline", output)

    def test_a_build_that_release_1_0_configured_keeps_its_other_tests(self):
        self.executable("build/CTestTestfile.cmake", f'set(bg_folder "{self.dir}/build/benchgate")\nset(bg_id suite)\n'
                                                     f'include("{SOURCE}/src/cmake/BenchgateTests.cmake")\nadd_test(own true)\n')
        self.call(CTEST, "--test-dir", "build", "-LE", "perf", "--no-tests=error")
        self.assertIn("run cmake again", self.ctest(status=8))

    def test_a_dashboard_script_gets_the_summary(self):
        self.configure()
        self.cases({"a": 5})
        (self.dir / "dash.cmake").write_text(f'set(CTEST_SOURCE_DIRECTORY "{self.dir}")\nset(CTEST_BINARY_DIRECTORY "{self.dir}/build")\n'
                                             'ctest_read_custom_files("${CTEST_BINARY_DIRECTORY}")\nctest_start(Experimental)\nctest_test(INCLUDE_LABEL perf)\n')
        self.assertIn("1 no baseline", self.call(CTEST, "-S", "dash.cmake", "-V"))

    def test_a_judge_that_was_built_with_the_project_is_emulated_too(self):
        emulator = self.executable("emulator", '#!/bin/sh\necho "$2 $3" >>"$0.log"\nexec "$@"\n')
        self.configure(body=f'scripted(suite)\nadd_executable(benchgate_judge IMPORTED)\n'
                            f'set_property(TARGET benchgate_judge PROPERTY CROSSCOMPILING_EMULATOR "{emulator}")')
        self.cases({"a": 5})
        self.assertIn("1 no baseline", self.ctest())
        self.assertLessEqual({"ctest begin", "ctest case", "ctest summary"}, set(self.runs_of(emulator)))

    def test_the_emulator_runs_the_suite(self):
        emulator = self.executable("it's an emulator", '#!/bin/sh\n[ "$1" = "--cpu x" ] && shift && exec /bin/sh "$@"\n')
        self.configure(f"-DCMAKE_CROSSCOMPILING_EMULATOR={emulator};--cpu x")
        self.cases({"a": 1000}).chmod(0o644)
        self.record()
        self.ctest()
        self.assertEqual((self.reported(), self.baseline().name), ({"a": PASS}, "suite.xml"))
        self.suite({"a": 500}, name="old/suite").chmod(0o644)
        self.assertIn("1 slower", self.ctest(env={"BENCHGATE_COMPARE": self.dir / "old"}, status=8))
