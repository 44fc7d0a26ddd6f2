"""--kind ctest: every test of a build folder is a case, and the real ctest runs them."""
import sys
import xml.etree.ElementTree as ET

from commands import Injected
from support import CMAKE

LIBRARY = """from gpu import *
def scale(count):
    start()
    kernel("scale", 0, 0.05, count)
    if "EXTRA_SYNC" in os.environ:
        sync()
"""
TEST = """import os, sys
sys.path.insert(0, os.path.normpath(sys.argv[0] + "/../../library"))
from ops import *
print("ran", os.environ.get("OWN"), os.path.basename(os.getcwd()), file=open(sys.argv[0] + ".log", "a"))
scale(int(sys.argv[1]))
kernel("reference", 1, 5)
sys.exit(int(os.environ.get("STATUS", 0)))
"""
ODD = 'odd; "name" [$1'


class Build(Injected):
    def configure(self, count=2, more="", folder="build"):
        self.executable("src/library/ops.py", LIBRARY)
        self.executable("src/test/check.py", TEST)
        self.executable("src/CMakeLists.txt", f"""cmake_minimum_required(VERSION 3.25)
project(ops NONE)
set(DART_TESTING_TIMEOUT 321 CACHE STRING "")
include(CTest)
set(run "{sys.executable}" -SB "${{PROJECT_SOURCE_DIR}}/test/check.py")
add_test(NAME plain COMMAND ${{run}} {count} WORKING_DIRECTORY "${{PROJECT_SOURCE_DIR}}/test")
set_tests_properties(plain PROPERTIES ENVIRONMENT OWN=kept LABELS quick)
add_test(NAME [=[{ODD}]=] COMMAND ${{run}} 1)
add_test(NAME fails COMMAND ${{run}} 1)
set_tests_properties(fails PROPERTIES ENVIRONMENT STATUS=3 WILL_FAIL TRUE)
add_test(NAME off COMMAND false)
set_tests_properties(off PROPERTIES DISABLED TRUE)
{more}""")
        self.call(CMAKE, "-S", "src", "-B", folder)

    def setUp(self):
        super().setUp()
        self.kind = ("--kind", "ctest", "--source", self.dir / "src/library")
        self.log = self.dir / "src/test/check.py.log"
        self.configure()
        self.update("build", *self.kind)

    def gate(self, *argv, folder="build", status=0, **env):
        self.log.write_text("")
        self.results = self.dir / f"results{len(list(self.dir.glob('results*')))}"
        output = self.check(folder, *self.kind, "--strict", *argv, status=status, env=env)
        return output, {root.get("case"): root.get("verdict") for root in (ET.parse(path).getroot() for path in self.results.glob("*.xml"))}

    def test_tests_run_once_as_they_always_do_and_a_new_sync_fails_at_its_line(self):
        self.assertEqual(self.baseline().name, "ops.xml")
        self.configure(folder="other")
        output, verdicts = self.gate("--arg=-j3", "--arg=--output-junit", "--arg=own.xml", folder="other")
        self.assertEqual(verdicts, {"plain": "pass", ODD: "pass", "fails": "pass"})
        self.assertEqual(sorted(self.log.read_text().splitlines()), ["ran None other", "ran None other", "ran kept test"])
        self.assertIn("100% tests passed", output)
        self.assertEqual(ET.parse(self.dir / "other/own.xml").getroot().get("tests"), "4")
        output, verdicts = self.gate("--arg=-L", "--arg=quick", "--arg=-V", status=1, EXTRA_SYNC=1)
        self.assertIn("timeout computed to be: 321", output)
        self.assertEqual(verdicts, {"plain": "slower"})
        self.assertIn("ops.py:6", output)

    def test_memory_that_follows_random_sizes_is_not_gated(self):
        size = f'os.path.getsize({str(self.log)!r}) + int(os.environ.get("MORE", 0))'  # grows with every run
        self.executable("src/library/ops.py", LIBRARY + f"    allocate(4096, {size})\n")
        self.log.write_text("")
        self.update("build", *self.kind, "--force")
        self.assertNotIn("peak-memory", self.baseline().read_text())
        self.assertEqual(set(self.gate(MORE=10**9)[1].values()), {"pass"})
        self.gate(status=1, EXTRA_SYNC=1)

    def test_recording_tests_that_never_use_the_gpu_is_no_success(self):
        self.configure(more="add_test(NAME idle COMMAND true)")
        self.assertIn("1 without GPU work", self.update("build", *self.kind, "--arg=-R", "--arg=idle", status=77))

    def test_a_test_that_changed_is_not_compared(self):
        self.configure(count=9)
        self.assertEqual(self.gate()[1], {"plain": "no-baseline", ODD: "pass", "fails": "pass"})
        self.configure()
        self.executable("src/test/check.py", TEST.replace("scale(", "scale(5 * "))
        self.assertEqual(set(self.gate(status=None)[1].values()), {"no-baseline"})

    def test_failures_skips_and_missing_programs_are_ctests_own(self):
        self.configure(more="""set_tests_properties(plain PROPERTIES PASS_REGULAR_EXPRESSION never)
add_test(NAME skips COMMAND sh -c "exit 9")
set_tests_properties(skips PROPERTIES SKIP_RETURN_CODE 9)
add_test(NAME unbuilt COMMAND ./gone)
string(REPEAT long 300 long)
add_test(NAME ${long} COMMAND false)""")
        verdicts = {name[:12]: verdict for name, verdict in self.gate(status=1)[1].items()}
        self.assertEqual(verdicts, {"long" * 3: "wrong", "plain": "wrong", ODD[:12]: "pass", "fails": "pass", "skips": "unsupported", "unbuilt": "error"})
        self.assertIn("no CTestTestfile.cmake", self.judge("list", "src", *self.kind, status=2))

    def test_two_builds_are_compared_each_by_its_own_source(self):
        self.call("cp", "-r", "src", "old")
        self.call(CMAKE, "-S", "old", "-B", "old-build")
        self.executable("src/library/ops.py", LIBRARY + "    sync()\n")
        self.assertRegex(self.judge("compare", "old-build", "build", *self.kind, "plain", status=1), "ops.py:7.*0 -> 1")
