"""The installed package, as other projects use it."""
import os

from example import HAS_CUDA, NO_CUDA, Example
from support import CMAKE, CTEST, SOURCE


class Installed(Example):
    def test_installed_and_moved_with_make(self):
        self.gate("-G", "Unix Makefiles", f"-DCMAKE_PREFIX_PATH={self.install()}", NO_CUDA)

    def test_every_header_and_companion_is_installed(self):
        prefix = self.install()
        self.assert_companions(prefix)
        self.assertEqual(sorted(os.listdir(prefix / "include/benchgate")), sorted(os.listdir(SOURCE / "src/include/benchgate")))

    def test_found_by_a_project_with_neither_c_nor_cxx(self):
        self.executable("bare/CMakeLists.txt", "cmake_minimum_required(VERSION 3.25)\nproject(bare NONE)\nfind_package(benchgate 1.1 REQUIRED)\n"
                                               "benchgate_add_command(nothing BASELINES baselines DEVICE host COMMAND true)\n")
        self.call(CMAKE, "-S", "bare", "-B", "build", f"-DCMAKE_PREFIX_PATH={self.install()}")
        self.assertIn("1 no baseline", self.call(CTEST, "--test-dir", "build", "-L", "perf"))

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
