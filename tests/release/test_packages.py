"""The ways to get benchgate into a CMake project that take long to try."""
import shutil
import tarfile

from example import HAS_CUDA, NO_CUDA, Example
from support import BUILD, CMAKE, SOURCE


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
        self.assertRegex(self.call("dpkg-deb", "--field", deb, "Depends"), "libxml2-dev.*libjson-c")
        self.call("dpkg-deb", "--extract", deb, "root")
        self.gate(f"-DCMAKE_PREFIX_PATH={self.dir}/root/usr", NO_CUDA)
