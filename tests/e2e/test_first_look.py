"""What a look in a shared process may pass, and what it sends on to a fresh one."""
import sys

from support import Sandbox

# Serves a scripted suite's runs from one process, and notes which of them it served.
SERVER = """#!{python} -SE
import os, socket, subprocess, sys
inner = {inner!r}
if sys.argv[1] == "--list":
    subprocess.run([inner, *sys.argv[1:]])
    text = open(sys.argv[3]).read()
    open(sys.argv[3], "w").write(text.replace('<cases ', '<cases serves="shared" '))
elif sys.argv[1] != "--serve":
    open("looks", "a").write("F")
    os.execv(inner, sys.argv)
else:
    channel = socket.socket(fileno=int(sys.argv[2]))
    while (words := channel.recv(65536).decode().split("\\0"))[0] == "run":
        channel.send(b"started\\0")
        open("looks", "a").write("s")
        subprocess.run([inner, "--run", words[1], "--out", words[2]])
        channel.send(b"done\\0")
"""
TRACED = {"kernels": {"k": 100000}}


class FirstLook(Sandbox):
    def served(self, how):
        (self.dir / "looks").write_text("")
        return self.executable("suite", SERVER.format(python=sys.executable, inner=str(self.suite({"a": how}, name="inner"))))

    def looks(self, how, *argv, status=0):
        self.check(self.served(how), "--shared-process", *argv, status=status)
        return (self.dir / "looks").read_text()

    def record(self, how):
        self.update(self.served(how), "--runs", "4")

    def test_it_passes_device_time_only_with_the_same_work(self):
        self.record(TRACED)
        self.assertEqual(self.looks(TRACED), "s")
        self.assertEqual(self.looks({}), "sF")
        self.assertEqual(self.looks({"kernels": {"k": {"ns": 100000, "code": "beef"}}}), "sFFF")
        self.assertEqual(self.looks(TRACED, "--no-first-look"), "F")

    def test_a_wrong_result_stands(self):
        self.record(TRACED)
        self.assertEqual(self.looks({"runs": [{"status": "wrong"}, TRACED]}, status=1), "s")

    def test_an_error_that_a_fresh_process_lacks_is_reported(self):
        self.record(TRACED)
        self.assertEqual(self.looks({"runs": [{"status": "error", "message": "out of memory"}, TRACED]}), "sF")
        self.assertIn("out of memory", self.verdicts()["a"]["message"])

    def test_it_never_fails_a_case_for_speed(self):
        self.record(TRACED)
        self.assertEqual(self.looks({**TRACED, "runs": [{"ns": 120000}] * 3 + [{}]}), "sssF")
        self.assertEqual(self.looks({**TRACED, "ns": 120000}, status=1), "sssFFF")

    def test_one_near_the_limit_is_repeated(self):
        self.record(TRACED)
        self.assertEqual(self.looks({**TRACED, "runs": [{"ns": 101500}, {}]}), "ss")

    def test_a_gain_stands_unless_upkeep_is_to_record_it(self):
        self.record(TRACED)
        self.assertEqual(self.looks({**TRACED, "ns": 90000}), "sss")
        self.assertEqual(self.looks({**TRACED, "ns": 90000}, "--gather"), "sFFF")

    def test_looks_of_one_layout_go_on_until_they_are_clear_of_their_noise(self):
        hurried = {**TRACED, "facts": {"layouts": 1}}
        for spread, ns, looks in ((0, 100000, 1), (400, 100000, 1), (400, 100500, 2), (700, 100000, 2)):
            self.update(self.served({**TRACED, "ns": [100000 - spread, 100000 + spread], "facts": {"layouts": 6}}), "a", "--runs", "4")
            self.assertEqual(self.looks({**hurried, "ns": ns}), "s" * looks)
