"""The background process that keeps a suite alive between the tests of a CTest run."""

from serving import CASES, LAST_PID, OBSERVER, Serving, is_alive, pattern, runs_in
from support import CTEST
from test_faults import wait_until


class UnderCTest(Serving):
    def setUp(self):
        super().setUp()
        self.run_folder = self.dir / ("long " * 40) / "run"
        self.run_folder.mkdir(parents=True)

    def step(self, *steps, suite=CASES, env=()):
        return ["env", *env, OBSERVER, 100, self.run_folder, suite, "-", *steps]

    def start_ctest(self, *tests):
        lines = [f"add_test(t{i} {' '.join(f'[==[{word}]==]' for word in test)})\n" for i, test in enumerate(tests)]
        (self.dir / "CTestTestfile.cmake").write_text("".join(lines))
        return self.start(CTEST, "-V")

    def ctest(self, *tests):
        return runs_in(self.finish(self.start_ctest(*tests)))

    def test_tests_share_one_process_and_one_list_until_the_run_ends(self):
        suite = self.wrapper("logs", 'echo "$1" >> flags')
        gone = ["sh", "-c", f"! kill -0 {LAST_PID}"]
        runs = self.ctest(*(self.step(f"shared:{name}", suite=suite) for name in "aba"), self.step("end:", suite=suite), gone)
        self.assertEqual([run.output for run in runs], [f"{name} in {runs[0].pid}" for name in "aba"])
        self.assertEqual((self.dir / "flags").read_text().split(), ["--list", "--serve"])
        self.assert_nothing_left()

    def test_the_server_ends_with_ctest_and_no_later_run_gets_its_list(self):
        suite = self.wrapper("logs", 'echo "$1" >> flags')
        for _ in range(2):
            (run,) = self.ctest(self.step("shared:a", suite=suite))
            wait_until(lambda pid=run.pid: not is_alive(pid), limit_s=20)
        self.assertEqual((self.dir / "flags").read_text().split(), ["--list", "--serve"] * 2)

    def test_the_server_ends_with_the_run_folder(self):
        wait = f"for i in $(seq 200); do kill -0 {LAST_PID} || exit 0; sleep 0.1; done; exit 1"
        self.ctest(self.step("shared:a"), ["rm", "-r", self.run_folder], ["sh", "-c", wait])

    def test_another_card_environment_or_build_has_another_server(self):
        suite = self.wrapper("suite")
        plain = self.step("shared:a", suite=suite)
        runs = self.ctest(plain, self.step("shared:a", suite=suite, env=["CUDA_VISIBLE_DEVICES=1"]), self.step("shared:a", suite=suite, env=["SAMPLES=2"]),
                          self.step("shared:a", suite=suite, env=["CTEST_ANYTHING=1"]), ["sh", "-c", "echo >> suite"], plain)
        self.assertEqual(pattern(run.pid for run in runs), "abcad")

    def test_idle_servers_are_few_and_leave_the_card_to_a_fresh_process(self):
        alive = ["sh", "-c", "for p in $(cut -d ' ' -f 2 events | sort -u); do [ -e /proc/$p ] && printf x; done >> alive; echo . >> alive"]
        self.ctest(*(self.step("shared:a", env=[f"SUITE={i}"]) for i in range(6)), alive, self.step("fresh:a", suite=self.suite({"a": 5})), alive)
        self.assertEqual((self.dir / "alive").read_text(), "xxxx.\n.\n")

    def test_a_failed_case_or_broker_is_replaced(self):
        parent = "$(cut -d ' ' -f 4 /proc/{}/stat)".format
        signal_broker = [["sh", "-c", f"kill -{name} {parent(parent(LAST_PID))}"] for name in ("KILL", "STOP")]
        good = self.step("shared:a")
        runs = self.ctest(self.step("shared:poisons"), good, self.step("shared:crashes"), good, signal_broker[0], good, signal_broker[1], good, good)
        self.assertEqual([run.status for run in runs], ["error", "ok", "error", "ok", "ok", "ok", "ok"])
        self.assertEqual(pattern(run.pid for run in runs), "abbcdee")

    def test_a_test_that_is_ended_takes_its_case_along(self):
        for name in ("TERM", "KILL"):
            script = f'rm -f events; "$@" & until [ -s events ]; do sleep 0.02; done; kill -{name} $!; wait; true'
            unlocked = ["sh", "-c", 'flock --nonblock "$0"/servers-* true', self.run_folder]
            runs = self.ctest(["sh", "-c", script, "sh", *self.step("shared:hangs")], unlocked, self.step("shared:a"), self.step("shared:b"), self.step("end:"))
            self.assertEqual([(run.status, run.pid) for run in runs], [("ok", runs[0].pid)] * 2)
            self.assertEqual([event.pid for event in self.events() if is_alive(event.pid)], [])

    def test_a_folder_that_others_can_enter_is_not_used(self):
        runs = self.ctest(self.step(), ["chmod", "-R", "go+rwx", self.run_folder], self.step("shared:a"), self.step("shared:a"))
        self.assertEqual(pattern(run.pid for run in runs), "ab")
