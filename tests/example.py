"""docs/example, built as another project would: outside the tree, under paths with spaces."""
import shutil

from support import BUILD, CMAKE, CTEST, SOURCE, Sandbox

HAS_CUDA = (BUILD / "bin/elementwise").exists()
NO_CUDA = "-DCMAKE_CUDA_COMPILER=NOTFOUND"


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
