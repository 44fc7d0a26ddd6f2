"""The judge's time and peak memory on a large pytest suite: bench/many_tests.py BUILD_FOLDER [TESTS].

The tests run on the stand-in for CUPTI, so no GPU is needed. Each launches three of its project's kernels, copies once and
waits once. The suite is recorded, and then checked: unchanged, and with one more synchronisation in every 40th test.
"""
from __future__ import annotations

import os
import subprocess
import sys
import tempfile
from pathlib import Path

LIBRARY = """
import os, gpu
gpu.start()

def step(n):
    for stage in ("load", "mix", "store"):
        gpu.kernel(f"{stage}_kernel_{n % 50}", 0, 0.03)
    gpu.copy(4 * (n % 7 + 1), 1, 0.002)
    gpu.sync()
    if n % 40 == 0 and "SYNC" in os.environ:
        gpu.sync()
"""
TESTS = """
import library, pytest

@pytest.mark.parametrize("n", range({count}))
def test_step(n):
    library.step(n)
"""
# The judge's own processor time leaves out the processes in which it runs suspects again.
CONFTEST = """
import os, pathlib, subprocess, time

def run(argv, stdout, stderr, errors, check, **options):
    start_s = time.monotonic()
    process = subprocess.Popen(argv, stdout=subprocess.DEVNULL, **options)
    os.waitid(os.P_PID, process.pid, os.WEXITED | os.WNOWAIT)
    own_s = int(pathlib.Path(f"/proc/{process.pid}/schedstat").read_text().split()[0]) / 1e9
    _, status, usage = os.wait4(process.pid, 0)
    with open("figures", "a") as file:
        print(f"  {argv[1]:8} {time.monotonic() - start_s:6.1f} s, {own_s:5.1f} s of its own, {usage.ru_maxrss / 1000:4.0f} MB", file=file)
    return subprocess.CompletedProcess(argv, os.waitstatus_to_exitcode(status), "")

subprocess.run = run
"""


def main(build: Path, count: int) -> None:
    paths = (build / "libexec/benchgate/python", Path(__file__).resolve().parent.parent / "tests/fixtures/fake_cupti", ".")
    environment = {**os.environ, "PYTHONPATH": ":".join(map(str, paths)), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "FAKE_CARDS": "1",
                   "LD_LIBRARY_PATH": str(build / "test-lib"), "FAKE_CUPTI": str(build / "test-lib/cupti/libcupti.so.13")}
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for file, text in (("library.py", LIBRARY), ("test_many.py", TESTS.format(count=count)), ("conftest.py", CONFTEST)):
            (folder / file).write_text(text)
        pytest = [sys.executable, "-m", "pytest", "-p", "benchgate", "--benchgate=baselines", "--benchgate-source=library.py"]
        for label, options, changes, status in (("recording", ["--benchgate-update"], {}, 0), ("unchanged", [], {}, 0),
                                                ("one cause", [], {"SYNC": "1"}, 1)):
            done = subprocess.run([*pytest, *options], cwd=folder, env={**environment, **changes, "BENCHGATE_LOCK_DIR": name},
                                  capture_output=True, text=True, check=False)
            if done.returncode != status:
                sys.exit(f"{label}: pytest exited with {done.returncode}\n{done.stdout[-2000:]}{done.stderr[-2000:]}")
            print(f"{label}, {count} tests\n{(folder / 'figures').read_text()}", end="", flush=True)
            (folder / "figures").unlink()


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), int(sys.argv[2]) if sys.argv[2:] else 20_000)
