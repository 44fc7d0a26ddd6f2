"""Tracing any program, with the real injected library and a stand-in for CUPTI."""
import shutil

from commands import STAND_IN, Injected
from support import BUILD

MS, MIB = 1e6, 1 << 20


class Figures(Injected):
    def app(self, softmax_ms=2, workspace=32, upload_ms=0.1):
        return self.script(f"""
            start()
            allocate(1, 8 * MIB); allocate(2, {workspace} * MIB); release(2); allocate(3, MIB)
            upload(MIB, 0, {upload_ms})
            kernel("gemm", 100, 1, count=8)
            kernel("beside", 100.5, 1)
            kernel("softmax", 200, {softmax_ms})
        """)

    def test_busy_is_the_union_and_memory_the_peak(self):
        seen = self.once(self.app())
        self.assertEqual([seen.values[name] for name in ("busy", "peak-memory")], [10.1 * MS, 40 * MIB])
        self.assertEqual(seen.launches, {"gemm": 8, "beside": 1, "softmax": 1})

    def test_three_percent_more_work_fails_and_so_does_a_larger_workspace(self):
        self.record(self.app())
        self.see(self.app())
        seen = self.see(self.app(softmax_ms=2.3), status=1)
        self.assertEqual(seen.slower, ["busy"])
        self.assertRegex(seen.output, "softmax +2 ms -> 2.3 ms")
        self.assertEqual(self.see(self.app(workspace=64), status=1).slower, ["peak-memory"])

    def test_a_slow_bus_raises_no_alarm_and_hides_no_slower_kernel(self):
        self.record(self.app(upload_ms=20))
        self.see(self.app(upload_ms=24))
        self.assertEqual(self.see(self.app(upload_ms=20, softmax_ms=2.3), status=1).slower, ["busy-on-card"])

    def test_launching_nothing_is_an_error(self):
        for text in ("", "start(); allocate(1, MIB)"):
            seen = self.see(self.script(text), status=1)
            self.assertEqual(seen.verdict, "error")
            self.assertRegex(seen.output, "launched nothing.*--device host")

    def test_memory_stays_bounded_over_ten_million_launches(self):
        seen = self.once(self.script("""
            start()
            kernel("tiny", 0, 0.001, count=10_000_000)
            print(open("/proc/self/status").read())
        """), "--lower-is-better", "resident=VmHWM:(.*)kB")
        self.assertEqual((seen.launches["tiny"], seen.values["busy"]), (1e7, 1e10))
        self.assertLess(seen.values["resident"], 64 * 1024)


class Processes(Injected):
    def test_children_count_however_they_end(self):
        seen = self.once(self.script("""
            import multiprocessing, signal, sys
            def work(at_ms, end):
                start(); allocate(1, MIB); kernel("child", at_ms, 2); end()
            for at_ms, end in enumerate([lambda: None, lambda: libc.exit(0), lambda: signal.raise_signal(signal.SIGTERM)]):
                child = multiprocessing.get_context("fork").Process(target=work, args=(at_ms, end))
                child.start(); child.join()
                assert child.exitcode == (-signal.SIGTERM if at_ms == 2 else 0)
        """))
        self.assertEqual((seen.launches, seen.values["busy"], seen.values["peak-memory"]), ({"child": 3}, 4 * MS, MIB))

    def test_the_peaks_of_processes_that_live_together_add_up(self):
        seen = self.once(self.script("""
            import subprocess, sys
            start(); allocate(1, MIB); kernel("step", 0, 1)
            os.chdir("/")
            if len(sys.argv) == 1:
                subprocess.run([sys.argv[0], "child"], check=True)
        """))
        self.assertEqual((seen.launches, seen.values["peak-memory"]), ({"step": 2}, 2 * MIB))

    def test_a_child_forked_after_the_start_repeats_nothing(self):
        seen = self.once(self.script("""
            start(); kernel("step", 0, 1)
            for end in (os._exit, libc.exit, lambda _: os.kill(os.getpid(), 15)):
                os.wait() if os.fork() else end(0)
        """))
        self.assertEqual(seen.launches, {"step": 1})

    def test_the_programs_own_exit_status_and_handler_stay(self):
        self.assertIn("exited with status 3", self.see(self.script("start(); os._exit(3)"), status=1).output)
        seen = self.once(self.script("""
            import signal
            signal.signal(signal.SIGTERM, lambda *_: kernel("handler", 0, 1))
            start(); signal.raise_signal(signal.SIGTERM)
        """))
        self.assertEqual(seen.launches, {"handler": 1})

    def test_work_that_is_still_running_at_the_end_is_waited_for(self):
        self.assertEqual(self.once(self.script('start(); kernel("last", 0, 3); cupti().fake_keep_running(5)')).values["busy"], 3 * MS)


class WhatCannotBeSeen(Injected):
    STEP = 'start(); kernel("step", 0, 1, count=10)'

    def assert_partial(self, app, cause, **env):
        seen = self.see(app, status=77, env=env)
        self.assertEqual((seen.verdict, list(seen.values)), ("partial", ["time"]))
        self.assertEqual(seen.output.count(cause), 1, seen.output)
        self.see(app, "--strict", status=1, env=env)

    def test_lost_records_are_not_less_work(self):
        self.record(self.script(self.STEP))
        self.assert_partial(self.script('start(); cupti().fake_drop(5); kernel("step", 0, 1, count=10)'), "dropped records")
        self.assert_partial(self.script(f"if os.fork() == 0: {self.STEP}; os.kill(os.getpid(), 9)\nos.wait()"), "no whole record")

    def test_without_cupti_the_time_is_still_gated(self):
        app = self.script(self.STEP)
        self.record(app)
        self.assert_partial(app, "CUPTI cannot be loaded", BENCHGATE_CUPTI=self.dir / "none.so")
        self.assert_partial(app, "BENCHGATE_TRACE is 0", BENCHGATE_TRACE=0)
        self.assert_partial(app, "a profiler has CUPTI", FAKE_PROFILER=1)
        self.assert_partial(app, "a profiler is attached", CUDA_INJECTION64_PATH=self.dir / "profiler.so")
        self.assert_partial(app, "libbenchgate-trace.so is missing", BENCHGATE_LIBEXEC=self.dir)

    def test_cupti_is_found_beside_a_python_package(self):
        extension, library = self.dir / "site-packages/torch/_C.so", self.dir / "site-packages/nvidia/cu13/lib/libcupti.so.13"
        for source, copy in ((BUILD / "test-lib/libnvidia-ml.so.1", extension), (STAND_IN, library)):
            copy.parent.mkdir(parents=True)
            shutil.copy(source, copy)
        app = self.script(f'ctypes.CDLL({str(extension)!r}); inject(); kernel("step", 0, 1)')
        self.assertEqual(self.once(app, env={"FAKE_CUPTI": library}).launches, {"step": 1})


class Ranges(Injected):
    def ranges(self, text):
        values = self.once(self.script(text)).values
        return {name: ns / MS for name, ns in values.items() if name not in ("time", "busy", "steady", "start-up")}

    def test_a_range_has_the_work_launched_inside_it_also_by_a_helping_thread(self):
        self.assertEqual(self.ranges("""
            import threading
            def backward():
                with nvtx("cub::DeviceReduce", "CCCL"): kernel("reduce", 20, 4)
            with nvtx("step"):
                start()
                with nvtx("forward", "model"): kernel("gemm", 0, 2)
                with nvtx("time"):
                    helper = threading.Thread(target=backward); helper.start(); helper.join()
            kernel("outside", 30, 8)
        """), {"step": 6, "model:forward": 2, "nvtx:time": 4})

    def test_a_long_series_of_names_is_one_figure(self):
        self.assertEqual(self.ranges("""
            start()
            for step in range(100):
                with nvtx(f"step {step}"), nvtx(f"layer{step % 2}"): kernel("gemm", step, 1)
        """), {"step #": 100, "layer0": 50, "layer1": 50})

    def test_a_range_without_work_has_its_elapsed_time(self):
        self.assertGreaterEqual(self.ranges("""
            import time
            start(); kernel("gemm", 0, 1)
            with nvtx("load"): time.sleep(0.1)
        """)["load"], 100)

    def test_a_slower_range_fails_although_the_whole_is_within_its_limit(self):
        app = """
            start(); kernel("gemm", 0, 100)
            with nvtx("sample <&>"): kernel("top_k", 100, {})
        """
        self.record(self.script(app.format(1)))
        self.assertEqual(self.see(self.script(app.format(1.1)), status=1).slower, ["sample <&>"])

    def test_ranges_have_no_limit_of_63_and_xlas_own_are_left_out(self):
        names = [f"range {first}{second}" for first in "abcdefghij" for second in "abcdefghijklmnopqrst"]
        self.assertEqual(self.ranges(f"""
            start()
            for at, name in enumerate({names}):
                with nvtx(f"XlaPass:#name={{name}}#", "TSL"): pass
                with nvtx(f"XlaModule:#hlo_module={{name}}#", "TSL"), nvtx(name): kernel("gemm", at, 1)
            with nvtx("attention", "TSL"): kernel("attend", 300, 2)
        """), {**dict.fromkeys(names, 1), "TSL:attention": 2})

    def test_ranges_past_a_cases_limit_are_announced(self):
        self.assertRegex(self.see(self.script("""
            start()
            for at in range(1200):
                with nvtx("".join("abcdefghij"[int(digit)] for digit in str(at))): kernel("gemm", at, 1)
        """), status=None).output, r"\d+ of the 1200 NVTX ranges are not gated")

    def test_a_range_for_compiling_is_not_owed_when_the_cache_is_warm(self):
        step = 'import time; start(); kernel("gemm", 0, 1)\n'
        self.record(self.script(step + 'with nvtx("compile"): time.sleep(0.1)'))
        self.assertIn(self.see(self.script(step), "--strict").verdict, ("pass", "faster"))
