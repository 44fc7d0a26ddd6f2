"""Gating any program on the host: its arguments, its exit status and the numbers that it prints."""
import shlex

from commands import Commands

HOST = ("--device", "host")
COMMAND = ("--kind", "command", *HOST)


class OnHost(Commands):
    def script(self, text, name="app"):
        return self.executable(name, f"#!/bin/sh\n{text}\n")


class AnyProgram(OnHost):
    def test_it_has_one_case_and_listing_does_not_run_it(self):
        self.assertEqual(self.judge("list", self.script("touch ran"), "--kind", "command"), "run\n")
        self.assertFalse((self.dir / "ran").exists())

    def test_it_gets_its_own_arguments_and_nothing_else(self):
        app = self.script('printf "[%s]" "$@" "$CUDA_INJECTION64_PATH" > got')
        self.judge("run", app, *COMMAND, "--arg", "a b", "--arg", "--list", "--arg=$HOME;")
        self.assertEqual((self.dir / "got").read_text(), "[a b][--list][$HOME;][]")

    def test_a_name_stands_for_the_interpreter_and_a_longer_time_fails(self):
        argv = ("--name", "nap", *HOST, "--arg", "-c", "--arg", "sleep 0.05")
        self.record("sh", *argv)
        self.assertEqual(self.baseline().name, "nap.xml")
        self.assertEqual(self.see("sh", *argv).figures["time"].get("tolerance"), "25")
        self.record_time("1e6 1e6")
        seen = self.see("sh", *argv, status=1)
        self.assertEqual((seen.slower, seen.root.get("unchecked")), (["time"], None))
        self.assertGreaterEqual(seen.values["time"], 50e6)

    def test_every_non_zero_exit_is_wrong_and_is_never_recorded(self):
        for status in (1, 77, 127):
            app = self.script(f"echo the sum is off; exit {status}")
            seen = self.see(app, *HOST, status=1)
            self.assertEqual(seen.verdict, "wrong")
            self.assertRegex(seen.output, f"(?s)exited with status {status}.*the sum is off")
        self.update(app, *COMMAND, status=1)
        self.assertEqual(list(self.baselines.glob("*/*.xml")), [])

    def test_a_crash_and_a_timeout_are_errors(self):
        self.assertEqual(self.see(self.script("kill -SEGV $$"), *HOST, status=1).verdict, "error")
        seen = self.see(self.script("sleep 60"), *HOST, "--timeout", "0.1", status=1)
        self.assertEqual(seen.verdict, "error")
        self.assertIn("--timeout", seen.output)

    def test_a_failure_that_the_user_expects_is_unsupported(self):
        app = self.script("echo needs AVX-512; exit 3")
        self.assertEqual(self.see(app, *HOST, "--unsupported", "needs AVX", status=77).verdict, "unsupported")

    def test_any_line_of_a_long_output_can_say_unsupported(self):
        app = self.script("seq 5000; echo SKIP: no AVX; seq 5000; exit 3")
        self.assertEqual(self.see(app, *HOST, "--unsupported", "^SKIP.*AVX$", status=77).verdict, "unsupported")
        self.assertEqual(self.see(app, *HOST, "--unsupported", "^AVX", status=1).verdict, "wrong")

    def test_a_folder_does_not_hide_a_program_in_path(self):
        (self.dir / "true").mkdir()
        self.assertRegex(self.judge("run", "true", *COMMAND), "^pass ")

    def test_a_gpu_command_is_not_run_without_a_gpu(self):
        self.assertEqual(self.see(self.script("exit 1"), status=77).verdict, "no-device")
        self.see(self.script("exit 1"), "--strict", status=1)

    def test_what_cannot_be_run_is_refused_with_the_cause(self):
        (self.dir / "train.py").write_text("")
        for program, cause in (("train.py", "name its interpreter"), ("./gone", "no such file"), ("sh -c true", "with --arg")):
            self.assertRegex(self.judge("list", program, *COMMAND, status=2), f"{program} cannot be run.*{cause}")


class PrintedNumbers(OnHost):
    PATTERNS = ("--higher-is-better", "rate=([0-9,.]+) tokens/s", "--lower-is-better", "wait=^waited (.*) ms$")

    def app(self, rate, wait, name="app"):
        return self.script(f"echo '{rate} tokens/s'; echo 'waited {wait} ms' >&2", name)

    def test_each_fails_in_its_own_direction_only(self):
        self.record(self.app(1000, 20), *HOST, *self.PATTERNS)
        for rate, wait, slower in ((900, 22, []), (5000, 2, []), (700, 20, ["rate"]), (1000, 30, ["wait"])):
            seen = self.see(self.app(rate, wait), *HOST, *self.PATTERNS, status=int(bool(slower)))
            self.assertEqual((seen.slower, seen.values["rate"], seen.values["wait"]), (slower, rate, wait))
        seen = self.see(self.app(900, 22), *HOST, *self.PATTERNS, "--tolerance", "5", status=1)
        self.assertEqual(seen.slower, ["rate", "wait"])

    def test_the_command_that_a_failure_gives_accepts_it(self):
        self.record(self.app(1000, 20), *HOST, *self.PATTERNS)
        seen = self.see(self.app(500, 20), *HOST, *self.PATTERNS, status=1)
        self.call(*shlex.split(seen.root.findtext("accept")), "--runs", "2")
        self.assertIn("500 500", self.recorded_text())

    def test_two_builds_are_compared(self):
        old, new = self.app(1000, 20, "old/app"), self.app(500, 20, "new/app")
        self.assertIn("rate", self.judge("compare", old, new, *COMMAND, *self.PATTERNS, status=1))

    def test_several_matches_give_their_median_however_they_are_printed(self):
        app = self.script(r"printf '\357\273\2773 tokens/s\r\033[1m12,345.5 tokens/s\033[0m\377\r\n20000 tokens/s\nwaited 1.5e-3 ms\r\n'")
        values = self.once(app, *HOST, *self.PATTERNS).values
        self.assertEqual((values["rate"], values["wait"]), (12345.5, 0.0015))

    def test_a_progress_bar_is_many_lines_and_colours_are_not_text(self):
        app = self.script(r"printf 'step 1\r20 tokens/s, step 2\r20 tokens/s\n\033[2Kwaited \033[1;32m7\033[0m ms\rdone\033['")
        values = self.once(app, *HOST, *self.PATTERNS).values
        self.assertEqual((values["rate"], values["wait"]), (20, 7))

    def test_a_number_that_is_missing_or_no_number_is_an_error(self):
        for wait in ("nan", "0", "-3", "1,5", "", "soon"):
            self.assertIn(f"picked '{wait}'", self.see(self.app(1, wait), *HOST, *self.PATTERNS, status=1).output)
        seen = self.see(self.app(1, 1), *HOST, "--higher-is-better", r"rate=(\d+) tokens", status=1)
        self.assertEqual(seen.verdict, "error")
        self.assertRegex(seen.output, r"matches no line.*Write \[0-9\]")

    def test_a_bad_pattern_is_refused_before_anything_runs(self):
        for pattern, cause in (("rate", "NAME=REGEX"), ("=x", "NAME=REGEX"), ("a=", "NAME=REGEX"), ("a=(", "regular expression"),
                               ("time=(1)", "another figure"), ("wait=(1)", "another figure")):
            self.assertIn(cause, self.judge("run", "true", *COMMAND, *self.PATTERNS, "--lower-is-better", pattern, status=2))

    def test_a_part_of_a_longer_number_is_never_taken(self):
        for text, pattern, value in (("9.5e+06 t/s", "([0-9,.]+) t/s", 9.5e6), ("cost 1.2E-3.", "cost ([0-9.]+)", 1.2e-3), ("in 12.5 ms", "([0-9]+) ms", 12.5),
                                     ("n: 12,345 more", "n: ([0-9]+)", 12345), ("took 125 ms", ".*([0-9]+) ms", 125), ("7,100,200", "^7,([0-9]+),", 100),
                                     ("p99-5 ms", "([0-9]+) ms", 5), ("wait...5 ms", "([0-9]+) ms", 5), ("-5 ms", "([0-9]+) ms", None),
                                     ("12,5 ms", "([0-9]+) ms", None), ("1:30 elapsed", "([0-9]+) elapsed", None), ("1_000 ms", "([0-9]+) ms", None)):
            output = self.judge("run", self.script(f"echo '{text}'"), *COMMAND, "--higher-is-better", f"n={pattern}", status=0 if value else 1)
            if value:
                self.assertEqual(self.once("./app", *HOST, "--higher-is-better", f"n={pattern}").values["n"], value, text)
            else:
                self.assertIn("not a positive number", output)

    def test_long_lines_are_matched_as_short_ones_are(self):
        numbers = "0.12345," * 100_000
        (self.dir / "text").write_text(f"{numbers}\n{numbers} 10 tokens/s {numbers} 30 tokens/s {numbers}\nwaited {' ' * 5000}7 ms\n")
        values = self.once(self.script("cat text"), *HOST, *self.PATTERNS).values
        self.assertEqual((values["rate"], values["wait"]), (20, 7))
