"""A CMake project around scripted suites, with the judge under test."""
from support import CMAKE, CTEST, JUDGE, SOURCE, Sandbox

HEAD = f"""cmake_minimum_required(VERSION 3.25)
project(scripted NONE)
add_executable(benchgate::judge IMPORTED GLOBAL)
set_target_properties(benchgate::judge PROPERTIES IMPORTED_LOCATION "{JUDGE}")
include("{SOURCE}/src/cmake/BenchgateSuite.cmake")
function(scripted name)
  add_executable(${{name}} IMPORTED GLOBAL)
  set_target_properties(${{name}} PROPERTIES IMPORTED_LOCATION "${{CMAKE_BINARY_DIR}}/${{name}}")
  benchgate_add_suite(${{name}} BASELINES "${{CMAKE_SOURCE_DIR}}/baselines" ${{ARGN}})
endfunction()
"""
PASS = "system-out"
STRICT = {"CI": "true"}


class Project(Sandbox):
    def configure(self, *argv, body="scripted(suite)", source=".", **options):
        (self.dir / source).mkdir(exist_ok=True)
        (self.dir / source / "CMakeLists.txt").write_text(HEAD + body + "\n")
        return self.call(CMAKE, "-S", source, "-B", f"{source}/build", *argv, **options)

    def cases(self, cases, **common):
        return self.suite(cases, name="build/suite", **common)

    def record(self, **options):
        env = {"BENCHGATE_UPDATE_ARGS": "--runs 2", **options.pop("env", {})}
        return self.call(CMAKE, "--build", "build", "--target", "perf-update", env=env, **options)

    def ctest(self, *argv, **options):
        return self.call(CTEST, "--test-dir", "build", "-L", "perf", "--no-tests=error", *argv, **options)

    def recorded_cases(self, cases, **common):
        self.cases(cases, **common)
        self.record()

    def reported(self):
        return {name: outcome.tag for name, outcome in self.junit((self.dir / "build/benchgate/junit.xml").read_text()).items()}
