"""docs/example, built as another project would: outside the tree, under paths with spaces."""
import os
import shutil
import tarfile

from support import BUILD, CMAKE, CTEST, SOURCE, Sandbox

HAS_CUDA = (BUILD / "bin/elementwise").exists()
NO_CUDA = "-DCMAKE_CUDA_COMPILER=NOTFOUND"
IDLE_CASE = """#include <benchgate/benchgate.h>
static void idle(bg_case *c) {
    const float want = 1, *out = bg_output(c, sizeof *out);
    while (bg_next(c))
        if (bg_checking(c)) bg_expect_close(c, BG_F32, out, &want, 1, bg_close(1e-3));
}
BG_REGISTER(suite) { bg_add(suite, "idle", idle, BG_WALL); }
"""


class Example(Sandbox):
    def install(self):
        self.call(CMAKE, "--install", BUILD, "--prefix", self.dir / "first place")
        return (self.dir / "first place").rename(self.dir / "the prefix")

    def gate(self, *configure, config=()):
        """Builds the example, records it and runs its gate, with a tolerance that no time can miss."""
        shutil.copytree(SOURCE / "docs/example", self.dir / "my project")
        self.call(CMAKE, "-S", "my project", "-B", "my build", "-DCMAKE_CUDA_ARCHITECTURES=80", *configure)
        build = (CMAKE, "--build", "my build", *(("--config", *config) if config else ()))
        self.call(*build, "--parallel", "2")
        self.call(*build, "--target", "perf-update", env={"BENCHGATE_UPDATE_ARGS": "--runs 1"})
        output = self.call(CTEST, "--test-dir", "my build", "-L", "perf", "--no-tests=error", *(("-C", *config) if config else ()),
                           env={"BENCHGATE_TOLERANCE": 10000})
        cases = self.junit((self.dir / "my build/benchgate/junit.xml").read_text())
        self.assertEqual(cases.pop("sort/4Ki").tag, "system-out")
        with_gpu_cases = HAS_CUDA and NO_CUDA not in configure
        self.assertEqual(sorted(cases), ["cublas/axpy/16Mi", "saxpy/16Mi", "saxpy/1Mi"] if with_gpu_cases else [])
        self.assertEqual(len(list(self.dir.glob("my project/baselines/*/host_perf.xml"))), 1)
        return output

    def assert_companions(self, prefix):
        """What the judge in PREFIX/bin looks for beside itself."""
        built = {path.name for path in BUILD.glob("libexec/benchgate/*")} & {"benchgate-controls", "libbenchgate-trace.so"}
        self.assertEqual("benchgate-controls" in built, HAS_CUDA)
        self.assertLessEqual(built | {"pytest_suite.py"}, {path.name for path in prefix.glob("libexec/benchgate/*")})

    def need_ninja(self):
        if not shutil.which("ninja"):
            self.skipTest("needs Ninja")

    def test_installed_and_moved_with_make(self):
        self.gate("-G", "Unix Makefiles", f"-DCMAKE_PREFIX_PATH={self.install()}", *([] if HAS_CUDA else [NO_CUDA]))

    def test_every_header_and_companion_is_installed(self):
        prefix = self.install()
        self.assert_companions(prefix)
        self.assertEqual(sorted(os.listdir(prefix / "include/benchgate")), sorted(os.listdir(SOURCE / "src/include/benchgate")))

    def test_found_by_a_project_with_neither_c_nor_cxx(self):
        self.executable("bare/CMakeLists.txt", "cmake_minimum_required(VERSION 3.25)\nproject(bare NONE)\nfind_package(benchgate 1.1 REQUIRED)\n"
                                               "benchgate_add_command(nothing BASELINES baselines DEVICE host COMMAND true)\n")
        self.call(CMAKE, "-S", "bare", "-B", "build", f"-DCMAKE_PREFIX_PATH={self.install()}")
        self.assertIn("1 no baseline", self.call(CTEST, "--test-dir", "build", "-L", "perf"))

    def test_installed_with_a_multi_config_generator(self):
        self.need_ninja()
        self.gate("-G", "Ninja Multi-Config", f"-DCMAKE_PREFIX_PATH={self.install()}", NO_CUDA, config=["Release"])
        self.assertIn("ctest -C", self.call(CTEST, "--test-dir", "my build", "-L", "perf", status=8))

    def test_fetched_from_git_without_our_suites_or_tests(self):
        self.need_ninja()
        shutil.copytree(SOURCE, self.dir / "origin", ignore=shutil.ignore_patterns("build", ".*"))
        for argv in (["init", "-q", "-b", "main"], ["add", "."], ["commit", "-qm", "Release"]):
            self.git(*argv, cwd=self.dir / "origin")
        self.gate("-G", "Ninja", f"-DBENCHGATE_GIT_URL=file://{self.dir}/origin", *([] if HAS_CUDA else [NO_CUDA]))
        self.assertNotRegex(self.call("ninja", "-C", "my build", "-t", "targets", "all"), "elementwise|calibrate|test_rule")
        self.assert_companions(self.dir / "my build")
        self.assertNotIn("CHECK_", (self.dir / "my build/CMakeCache.txt").read_text())

    def test_a_parents_fast_math_and_unity_build_leave_the_checks_alone(self):
        self.executable("parent/idle.c", IDLE_CASE)
        self.executable("parent/CMakeLists.txt", f'cmake_minimum_required(VERSION 3.25)\nproject(parent C)\nadd_subdirectory("{SOURCE}" gate)\n'
                                                 "add_executable(idle idle.c)\ntarget_link_libraries(idle PRIVATE benchgate::benchgate)\n")
        self.call(CMAKE, "-S", "parent", "-B", "build", NO_CUDA, "-DCMAKE_C_FLAGS=-Ofast", "-DCMAKE_UNITY_BUILD=ON")
        self.call(CMAKE, "--build", "build", "--target", "idle", "--parallel", "2")
        self.assertRegex(self.judge("run", self.dir / "build/idle", status=1), "(?i)wrong(.|\n)*nan")

    def test_pkg_config(self):
        prefix = self.install()
        self.env["PKG_CONFIG_PATH"] = str(next(prefix.glob("**/pkgconfig")))
        perf = SOURCE / "docs/example/perf"
        self.call("sh", "-c", 'eval "c++ \\"$0\\" -o host $(pkg-config --cflags --libs benchgate)"', perf / "sort.cpp")
        self.assertEqual(self.call(prefix / "bin/benchgate", "list", "host"), "sort/4Ki\n")
        if HAS_CUDA:
            self.call("sh", "-c", 'eval "nvcc \\"$0\\" -o gpu -lcublas $(pkg-config --cflags --libs benchgate-cuda)"', perf / "cublas.c")
            self.assertTrue(os.access(self.dir / "gpu", os.X_OK))

    def test_cpack_makes_a_tarball_and_a_deb(self):
        if not shutil.which("dpkg-shlibdeps") or not shutil.which("file"):
            self.skipTest("needs dpkg-dev and file")
        self.call(CMAKE.with_name("cpack"), "--config", BUILD / "CPackConfig.cmake", "-B", self.dir)
        (tarball,), (deb,) = self.dir.glob("*.tar.gz"), self.dir.glob("*.deb")
        with tarfile.open(tarball) as archive:
            self.assertIn("bin/benchgate", [name.partition("/")[2] for name in archive.getnames()])
        self.assertRegex(self.call("dpkg-deb", "--field", deb, "Depends"), "libxml2-dev.*libjson-c")
        self.call("dpkg-deb", "--extract", deb, "root")
        self.gate(f"-DCMAKE_PREFIX_PATH={self.dir}/root/usr", NO_CUDA)
