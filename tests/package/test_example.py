"""The installed package, as other projects use it."""
import os

from example import HAS_CUDA, NO_CUDA, Example
from support import CMAKE, CTEST, SOURCE

IDLE_CASE = """#include <benchgate/benchgate.h>
static void idle(bg_case *c) {
    const float want = 1, *out = bg_output(c, sizeof *out);
    while (bg_next(c))
        if (bg_checking(c)) bg_expect_close(c, BG_F32, out, &want, 1, bg_close(1e-3));
}
BG_REGISTER(suite) { bg_add(suite, "idle", idle, BG_WALL); }
"""


class Installed(Example):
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
        if "libasan" in self.call("ldd", prefix / "bin/benchgate"):
            self.env["FLAGS"] = "-fsanitize=address -fsanitize=undefined"
        self.call("sh", "-c", 'eval "c++ \\"$0\\" -o host $FLAGS $(pkg-config --cflags --libs benchgate)"', perf / "sort.cpp")
        self.assertEqual(self.call(prefix / "bin/benchgate", "list", "host"), "sort/4Ki\n")
        if HAS_CUDA:
            self.call("sh", "-c", 'eval "nvcc \\"$0\\" -o gpu -forward-unknown-to-host-compiler $FLAGS -lcublas $(pkg-config --cflags --libs benchgate-cuda)"', perf / "cublas.c")
            self.assertTrue(os.access(self.dir / "gpu", os.X_OK))
