"""A fork of the process that imported the tests starts as a new process would, and leaves as little behind."""
from pytest_support import PytestSandbox

PRELUDE = """
    import os, pathlib, pytest, random, subprocess, threading

    def wall(benchgate):
        benchgate(list, check=lambda out: None, method="wall")
"""


class Forks(PytestSandbox):
    def passes(self, text, count, **options):
        """Runs each test in a fork of its own."""
        output = self.gate("run", self.write("test_forks.py", PRELUDE + text), **options)
        self.assertIn(f"passed: {count} pass", output)
        self.assertNotIn("imports the tests again", output)

    def test_a_modules_seed_and_open_files_are_the_same_in_each(self):
        self.write("data", "first" + "x" * 20_000)
        self.passes("""
    random.seed(5)
    data, log = open("data"), open("log", "w", buffering=1)

    @pytest.mark.parametrize("n", range(2))
    def test_input(benchgate, n):
        assert (random.random(), data.read(5)) == (random.Random(5).random(), "first")
        print(n, file=log)
        wall(benchgate)
""", 2)
        self.assertEqual((self.dir / "log").read_text(), "0\n1\n")

    def test_processes_end_with_their_fork_and_those_of_the_imports_stay(self):
        self.passes("""
    helper = subprocess.Popen(["sleep", "600"])

    def test_starts(benchgate):
        shell = subprocess.Popen("sleep 600 & echo $$ $!; wait", shell=True, start_new_session=True, stdout=subprocess.PIPE)
        pathlib.Path("strays").write_bytes(shell.stdout.readline())
        wall(benchgate)

    def test_is_alone(benchgate):
        strays = pathlib.Path("strays").read_text().split()
        assert [os.path.exists(f"/proc/{pid}") for pid in (*strays, helper.pid)] == [False, False, True]
        wall(benchgate)
""", 2)

    def test_each_has_a_temporary_folder_that_goes_with_it(self):
        (self.dir / "tmp").mkdir()
        self.passes("""
    @pytest.mark.parametrize("n", range(2))
    def test_writes(benchgate, tmp_path_factory, n):
        (tmp_path_factory.mktemp("data", numbered=False) / "input").write_text("large")
        wall(benchgate)
""", 2, env={"TMPDIR": self.dir / "tmp"})
        self.assertEqual([path for path in (self.dir / "tmp").rglob("*") if path.is_file()], [])

    def test_a_plugins_thread_is_blamed_on_it_unless_no_test_can_need_it(self):
        plugin = """
            import threading, time
            def wait(): time.sleep(600)
            def pytest_configure(): threading.Thread(target=wait, daemon=True).start()
        """
        self.write("plugins/pytest_rerunfailures.py", plugin)
        self.write("plugins/other.py", plugin)
        self.env["PYTHONPATH"] = self.dir / "plugins"
        self.passes("    def test_a(benchgate): wall(benchgate)\n    test_b = test_a", 2, env={"PYTEST_PLUGINS": "pytest_rerunfailures"})
        self.assertIn("or a plugin started a thread", self.gate("run", "test_forks.py", env={"PYTEST_PLUGINS": "other"}))
