"""The judge's time and peak memory on a large pytest suite: bench/many_tests.py BUILD_FOLDER [TESTS].

This script also stands in for pytest, and the tests run on the stand-in for CUPTI, so no GPU is needed. Each launches three
kernels, copies once and waits once. They are recorded, and then judged as `pytest --benchgate` has them judged: unchanged,
and with one more synchronisation in every 40th. The figures include running the suspects again.
"""
from __future__ import annotations

import ctypes
import os
import runpy
import subprocess
import sys
import tempfile
import time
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


def run_tests(folder: Path, repeats: int) -> None:
    """Leaves in the folder what benchgate/marks.py would."""
    names = Path("names").read_text().split()
    cases = "".join(f'<case name="{name}" identity="0123456789abcdef"/>' for name in names)
    (folder / "list.xml").write_text(f'<cases format="1">{cases}</cases>')
    if not repeats:
        return
    step, tracer = runpy.run_path(os.path.abspath("library.py"))["step"], ctypes.CDLL(os.environ["CUDA_INJECTION64_PATH"])
    with open(folder / "0.outcomes", "w") as outcomes:
        for name in (folder / "names").read_text().split() if (folder / "names").exists() else names:
            for attempt in (name, f"{name} (again)")[:repeats]:
                tracer.benchgate_trace_test(attempt.encode())
                step(int(name[:-1].partition("[")[2]))
                print(f"begun\t{attempt}\t\nok\t{attempt}\t", file=outcomes)
    tracer.benchgate_trace_finish()


def measure(folder: Path, label: str, status: int, *argv: str) -> None:
    start_s, process = time.monotonic(), subprocess.Popen(argv, cwd=folder, stdout=subprocess.DEVNULL)
    _, ending, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(ending)
    if process.returncode != status:
        raise subprocess.CalledProcessError(process.returncode, argv)
    print(f"  {label:20} {time.monotonic() - start_s:6.1f} s, {usage.ru_utime + usage.ru_stime:6.1f} s of processor time, "
          f"{usage.ru_maxrss * 1024 / 1e6:4.0f} MB", flush=True)


def main(build: Path, count: int, folder: Path) -> None:
    script, judge = Path(__file__).resolve(), str(build / "bin/benchgate")
    (folder / "library.py").write_text(LIBRARY)
    (folder / "names").write_text("".join(f"tests/test_part_{n // 100}.py::test_step[{n}]\n" for n in range(count)))
    (folder / "pytest").write_text(f'#!/bin/sh\nshift 2\nexec "{sys.executable}" -B "{script}" "$@"\n')
    (folder / "pytest").chmod(0o755)
    os.environ.update(BENCHGATE_PYTHON=str(folder / "pytest"), BENCHGATE_LOCK_DIR=str(folder), FAKE_CARDS="1",
                      PYTHONPATH=str(script.parent.parent / "tests/fixtures/fake_cupti"),
                      LD_LIBRARY_PATH=f"{build}/test-lib:{build}/test-lib/driver", FAKE_CUPTI=f"{build}/test-lib/cupti/libcupti.so.13")
    suite = (".", "--kind=pytest-tests", "--source=library.py", "--baselines=baselines")
    print(f"{count} tests")
    measure(folder, "update", 0, judge, "update", *suite)
    for label in ("unchanged", "one cause"):
        usual = folder / label
        usual.mkdir()
        os.environ.update({"BENCHGATE_USUAL_RUN": str(usual), **({} if label == "unchanged" else {"SYNC": "1"})})
        tracing = {"BENCHGATE_TRACE_FOLDER": str(usual), "CUDA_INJECTION64_PATH": f"{build}/libexec/benchgate/libbenchgate-trace.so"}
        subprocess.run([sys.executable, "-B", script, "--tests", usual, "1"], cwd=folder, env={**os.environ, **tracing}, check=True)
        status = int(label != "unchanged")
        measure(folder, f"check, {label}", status, judge, "check", *suite, "--quiet", f"--results={usual}/results")
        measure(folder, f"report, {label}", status, judge, "report", f"{usual}/results", "--exit-status")


if __name__ == "__main__":
    if sys.argv[1] == "--tests":
        run_tests(Path(sys.argv[2]), int(sys.argv[3]))
    else:
        with tempfile.TemporaryDirectory() as scratch:
            main(Path(sys.argv[1]).resolve(), int(sys.argv[2]) if sys.argv[2:] else 20_000, Path(scratch))
