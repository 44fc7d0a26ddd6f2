"""The host's calls and their sites, from real stacks and real debug information."""
import shutil

from commands import STAND_IN, Injected
from support import SOURCE

MS, MIB = 1e6, 1 << 20

LIBRARY = """#include "fake_cupti.h"
namespace lib {
template <class T> inline void drain(T) {
    fake_call("cudaStreamSynchronize", nullptr);
    asm("");
}
}
"""
PROGRAM = """#include "../library/drain.h"
#include <alloca.h>
#include <cstdlib>
[[gnu::noinline]] static void step(int i) {
    asm("" : : "r"(alloca(16 + i % 3 * 64)) : "memory");
    fake_kernels("scale", 1, 1000 + 100 * i, 10, 1);
    lib::drain(i);
    asm("");
}
int main(int, char **argv) {
    fake_start();
    auto settle = [] { fake_call("cudaDeviceSynchronize", nullptr); };
    for (int i = 0; i < atoi(argv[1]); i++) {
        step(i);
        settle();
    }
}
"""


class Calls(Injected):
    def calls(self, program, *argv):
        """Each call's element, by its kind, name, function and site."""
        self.seen = self.once(program, *argv, "--force")
        return {tuple(call.get(key) for key in ("kind", "name", "function", "site")): call for call in self.seen.root.findall("calls/call")}

    def counts(self, program, *argv):
        return {key: float(call.get("count")) for key, call in self.calls(program, *argv).items()}


class Native(Calls):
    def built(self, *flags):
        self.executable("library/drain.h", LIBRARY)
        self.executable("src/app.cpp", PROGRAM)
        self.call("c++", *flags, "src/app.cpp", f"-I{SOURCE}/tests/fixtures/fake_cupti", STAND_IN, f"-Wl,-rpath,{STAND_IN.parent}", "-o", "app")
        return self.dir / "app"

    def test_the_site_is_the_innermost_own_line_also_where_it_was_inlined(self):
        for flags in (["-O0", "-no-pie"], ["-O2"]):
            app = self.built("-g", *flags)
            self.assertEqual(self.counts(app, "--arg", "7"), {
                ("launch", "cudaLaunchKernel", "step", "src/app.cpp:6"): 7,
                ("sync", "cudaStreamSynchronize", "drain", "library/drain.h:4"): 7,
                ("sync", "cudaDeviceSynchronize", "main", "src/app.cpp:12"): 7})
            self.assertEqual(self.seen.kernels["scale"].get("site"), "src/app.cpp:6")
        self.assertIn(("sync", "cudaStreamSynchronize", "step", "src/app.cpp:7"), self.counts(app, "--arg", "7", "--source", "src"))

    def test_a_program_from_another_checkout_finds_its_source_here(self):
        app = self.built("-g", f"-fdebug-prefix-map={self.dir}=/builds/gone")
        self.assertIn(("sync", "cudaStreamSynchronize", "step", "src/app.cpp:7"), self.counts(app, "--arg", "1", "--source", "src"))

    def test_a_function_that_ends_in_a_tail_call_is_still_the_site(self):
        self.executable("src/wait.c", '#include "fake_cupti.h"\nvoid wait_for(int n) {\n    if (n) fake_kernels("k", 1, 1, 1, 1);\n'
                        '    fake_call("cudaStreamSynchronize", 0);\n}\n')
        self.executable("main.c", "void fake_start(void), wait_for(int);\nint main(void) { fake_start(); wait_for(1); return 0; }\n")
        flags = ["-O2", "-g", f"-I{SOURCE}/tests/fixtures/fake_cupti", STAND_IN, f"-Wl,-rpath,{STAND_IN.parent}"]
        self.call("cc", "-shared", "-fPIC", "src/wait.c", *flags, "-o", "libwait.so")
        for library in ("src/wait.c", self.dir / "libwait.so"):
            self.call("cc", "main.c", library, *flags, "-o", "app")
            self.assertIn(("sync", "cudaStreamSynchronize", "wait_for", "src/wait.c:4"), self.counts(self.dir / "app"))

    def test_without_debug_information_it_is_the_function(self):
        self.assertEqual(self.counts(self.built("-O2"), "--arg", "2"), {
            ("launch", "cudaLaunchKernel", "step", None): 2, ("sync", "cudaStreamSynchronize", "step", None): 2,
            ("sync", "cudaDeviceSynchronize", "main", None): 2})


class Python(Calls):
    def script(self, text):
        """Its first line is the file's third. The stand-in's own module is an installed package."""
        packages = self.dir / "site-packages"
        packages.mkdir(exist_ok=True)
        shutil.copy(SOURCE / "tests/fixtures/fake_cupti/gpu.py", packages)
        self.env["PYTHONPATH"] = str(packages)
        return super().script(text.lstrip("\n"))

    def test_each_kind_is_counted_once_under_the_name_that_was_called(self):
        self.assertEqual({(kind, name, site): count for (kind, name, _, site), count in self.counts(self.script("""
            start(); kernel("a", 0, 1, count=3); graph("b", 10, 1, count=5); call("cudaGraphInstantiate")
            sync(); sync(); call("cudaEventRecord"); call("cuModuleLoadData"); call("cudaGetDeviceProperties")
            allocate(1, MIB); release(1); upload(MIB, 20, 1); copy(MIB, 30, 1, pageable=True)
            readback(4, 40)
        """)).items()}, {
            ("launch", "cudaLaunchKernel", "app:3"): 3, ("graph-launch", "cudaGraphLaunch", "app:3"): 1,
            ("graph-build", "cudaGraphInstantiate", "app:3"): 1, ("sync", "cudaStreamSynchronize", "app:4"): 2,
            ("compile", "cuModuleLoadData", "app:4"): 1, ("query", "cudaGetDeviceProperties", "app:4"): 1,
            ("allocation", "cudaMalloc", "app:5"): 1, ("sync", "cudaFree", "app:5"): 1,
            ("pageable-copy", "cudaMemcpyAsync", "app:5"): 1, ("sync", "cudaMemcpy", "app:6"): 1, ("pageable-copy", "cudaMemcpy", "app:6"): 1})

    def test_autograds_thread_has_its_own_line_or_else_that_of_the_thread_that_waits(self):
        self.assertEqual(self.counts(self.script("""
            def rückwärts():
                sync()
            start(); kernel("forward", 0, 1)
            backward(rückwärts, sync)
        """)), {("launch", "cudaLaunchKernel", "<module>", "app:5"): 1, ("sync", "cudaStreamSynchronize", "rückwärts", "app:4"): 1,
                ("sync", "cudaStreamSynchronize", "<module>", "app:6"): 1})

    def test_jax_waits_without_the_driver_and_copies_on_another_thread_and_both_have_their_lines(self):
        counts = self.counts(self.script("""
            start(); plugin = jax(); plugin.put(3, 5)
            plugin.put(2, 2)
            plugin.catch_up()
            for step in range(4):
                kernel("step", step, 0.5); plugin.block(9)
            plugin.get(8)
            plugin.catch_up()
        """))
        self.assertEqual({key[1:]: count for key, count in counts.items() if key[0] == "sync"},
                         {("block_until_ready", "<module>", "app:7"): 4, ("device_get", "<module>", "app:8"): 1})
        self.assertEqual({(copy.get("kind"), copy.get("bytes")): copy.get("site") for copy in self.seen.root.findall("copy")},
                         {("host-to-device", "60"): "app:3", ("host-to-device", "16"): "app:4", ("device-to-host", "8"): "app:8"})
        self.assertNotIn("peak-memory", self.seen.values)
        self.assertEqual(self.seen.root.findall("calls/call[@held-bytes]"), [])

    def test_the_fixtures_own_wait_for_jax_does_not_count(self):
        shutil.copy(SOURCE / "src/python/benchgate/habits.py", self.executable("site-packages/benchgate/habits.py", ""))
        self.executable("site-packages/benchgate/arrays.py", "parts_of = None")
        self.executable("site-packages/pytest.py", "")
        counts = self.counts(self.script("""
            import sys, types; from benchgate import habits
            start(); plugin = jax(); kernel("step", 0, 1); plugin.block(1); kernel("step", 1, 1)
            sys.modules["jax"] = types.SimpleNamespace(block_until_ready=plugin.block); habits.wait_for_jax(1)
        """))
        self.assertEqual({site: count for (kind, _, _, site), count in counts.items() if kind == "sync"}, {"app:4": 1})

    def test_one_more_sync_fails_at_its_line_and_polls_fail_nothing(self):
        app = 'start(); kernel("step", 0, 1)\nfor _ in range({}): call("cudaStreamQuery")\nfor _ in range({}): sync()'
        self.record(self.script(app.format(5, 1)))
        self.see(self.script(app.format(500, 1)))
        self.assertRegex(self.see(self.script(app.format(5, 2)), status=1).output, "app:5 +cudaStreamSynchronize")

    def test_memory_has_its_sites_at_the_peak_and_at_the_end(self):
        calls = self.calls(self.script("""
            start(); kernel("step", 0, 1); allocate(1, 2 * MIB)
            allocate(2, 8 * MIB); release(2)
            for address in range(3, 6): allocate(address, MIB)
            cupti().fake_reset()
        """))
        self.assertEqual({site: [int(call.get(key, 0)) // MIB for key in ("peak-bytes", "held-bytes")]
                          for (kind, _, _, site), call in calls.items() if kind == "allocation"}, {"app:3": [2, 2], "app:4": [8, 0], "app:5": [0, 3]})
        self.assertEqual(self.seen.values["peak-memory"], 10 * MIB)

    def test_a_release_that_is_lost_fails_at_its_allocation_unless_the_size_varies(self):
        app = 'start(); kernel("step", 0, 1); allocate(1, 64 * MIB); release(1)\nallocate(2, {})\n{}'
        self.record(self.script(app.format("MIB", "release(2)")))
        self.assertRegex(self.see(self.script(app.format("MIB", "")), status=1).output, r"held-memory .*\n +app:4 +cudaMalloc +0 B -> 1.049 MB")
        self.record(self.script(app.format("os.getpid()", "")))
        self.see(self.script(app.format("32 * MIB", "")))

    def test_a_peak_that_cannot_be_seen_is_no_figure(self):
        self.calls(self.script('start(); kernel("step", 0, 1)'))
        self.assertNotIn("peak-memory", self.seen.values)

    def test_idle_time_goes_to_the_call_before_it_and_first_uses_are_not_steady(self):
        calls = self.calls(self.script("""
            start(); kernel("fill", 0, 1)
            for step in range(10):
                kernel("gemm", 500 + 3 * step, 2); upload(MIB, 500 + 3 * step, 0.5)
                sync()
        """))
        idle = {name: float(call.get("idle", 0)) for (_, name, _, site), call in calls.items() if site != "app:3"}
        self.assertEqual(sum(idle.values()), 9 * MS)
        self.assertGreater(idle["cudaStreamSynchronize"], idle["cudaLaunchKernel"])
        self.assertEqual((self.seen.values["steady"], float(self.seen.root.get("overlap"))), (30 * MS, 5 * MS))
        self.assertIn("start-up", self.judge("run", self.dir / "app", "--kind", "command"))

    def test_a_record_that_may_be_short_is_incomplete(self):
        for text, cause in (('call("cuGraphConditionalHandleCreate"); graph("body", 5, 1)', "conditional node"),
                            ("cupti().fake_fatal_error()", "fatal error")):
            self.record(self.script('start(); kernel("step", 0, 1)'))
            seen = self.see(self.script(f'start(); kernel("step", 0, 1); {text}'), status=None)
            self.assertEqual((seen.verdict, seen.root.get("trace"), "busy" in seen.values), ("partial", "incomplete", False))
            self.assertIn(cause, seen.output)

    def test_autotuning_is_no_work_so_a_cold_cache_changes_nothing(self):
        self.executable("site-packages/triton/runtime/autotuner.py", "def _bench(call): call()")
        app = """
            from triton.runtime.autotuner import _bench
            def tune(): call("cuModuleLoadData"); allocate(2, 99 * MIB); kernel("candidate", 5, 1, count=50); sync()
            start(); allocate(1, MIB); kernel("step", 0, 1)
            if {}:
                _bench(tune)
                with nvtx("XlaAutotunerMeasurement:#hlo_op=dot#", "TSL"): backward(tune)
            kernel("step", 100, 1); call("cuModuleLoadData")
        """
        self.record(self.script(app.format(False)))
        seen = self.see(self.script(app.format(True)), "--strict")
        self.assertEqual((seen.launches, [seen.values[name] for name in ("busy", "steady", "peak-memory")]), ({"step": 2}, [2 * MS, 2 * MS, MIB]))

    def test_a_kernels_shape_covers_its_cluster(self):
        self.calls(self.script('start(); kernel("a", 0, 1); cupti().fake_cluster(2); kernel("a", 1, 1)'))
        self.assertEqual([kernel.get("cluster") for kernel in self.seen.root.findall("kernel")], [None, "2x1x1"])
