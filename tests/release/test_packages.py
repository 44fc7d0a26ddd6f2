"""The ways to get benchgate into a CMake project that take long to try."""
import shutil
import tarfile

from example import HAS_CUDA, NO_CUDA, Example
from support import BUILD, CMAKE, CTEST, SOURCE

IDLE_CASE = """#include <benchgate/benchgate.h>
static void idle(bg_case *c) {
    const float want = 1, *out = bg_output(c, sizeof *out);
    while (bg_next(c))
        if (bg_checking(c)) bg_expect_close(c, BG_F32, out, &want, 1, bg_close(1e-3));
}
BG_REGISTER(suite) { bg_add(suite, "idle", idle, BG_WALL); }
"""


class Packages(Example):
    def test_fetched_from_git_without_our_suites_or_tests(self):
        self.need_ninja()
        shutil.copytree(SOURCE, self.dir / "origin", ignore=shutil.ignore_patterns("build", ".*"))
        for argv in (["init", "-q", "-b", "main"], ["add", "."], ["commit", "-qm", "Release"]):
            self.git(*argv, cwd=self.dir / "origin")
        self.gate("-G", "Ninja", f"-DBENCHGATE_GIT_URL=file://{self.dir}/origin", *([] if HAS_CUDA else [NO_CUDA]))
        self.assertNotRegex(self.call("ninja", "-C", "my build", "-t", "targets", "all"), "elementwise|calibrate|test_rule")
        self.assert_companions(self.dir / "my build")
        self.assertNotIn("CHECK_", (self.dir / "my build/CMakeCache.txt").read_text())

    def test_cpack_makes_a_tarball_and_a_deb(self):
        if not shutil.which("dpkg-shlibdeps") or not shutil.which("file"):
            self.skipTest("needs dpkg-dev and file")
        self.call(CMAKE.with_name("cpack"), "--config", BUILD / "CPackConfig.cmake", "-B", self.dir)
        (tarball,), (deb,) = self.dir.glob("*.tar.gz"), self.dir.glob("*.deb")
        with tarfile.open(tarball) as archive:
            self.assertIn("bin/benchgate", [name.partition("/")[2] for name in archive.getnames()])
        self.assertRegex(self.call("dpkg-deb", "--field", deb, "Depends"), "libdw.*libjson-c.*libxml2")
        self.assertEqual(self.call("dpkg-deb", "--field", deb, "Recommends"), "libxml2-dev\n")  # only to link a suite
        self.call("dpkg-deb", "--extract", deb, "root")
        self.gate(f"-DCMAKE_PREFIX_PATH={self.dir}/root/usr", NO_CUDA)

    def test_installed_with_a_multi_config_generator(self):
        self.need_ninja()
        self.gate("-G", "Ninja Multi-Config", f"-DCMAKE_PREFIX_PATH={self.install()}", *([] if HAS_CUDA else [NO_CUDA]), config=["Release"])
        self.assertIn("ctest -C", self.call(CTEST, "--test-dir", "my build", "-L", "perf", status=8))

    def test_a_parents_fast_math_and_unity_build_leave_the_checks_alone(self):
        self.executable("parent/idle.c", IDLE_CASE)
        self.executable("parent/CMakeLists.txt", f'cmake_minimum_required(VERSION 3.25)\nproject(parent C)\nadd_subdirectory("{SOURCE}" gate)\n'
                                                 "add_executable(idle idle.c)\ntarget_link_libraries(idle PRIVATE benchgate::benchgate)\n")
        self.call(CMAKE, "-S", "parent", "-B", "build", NO_CUDA, "-DCMAKE_C_FLAGS=-Ofast", "-DCMAKE_UNITY_BUILD=ON")
        self.call(CMAKE, "--build", "build", "--target", "idle", "--parallel", "2")
        self.assertRegex(self.judge("run", self.dir / "build/idle", status=1), "(?i)wrong(.|\n)*nan")
