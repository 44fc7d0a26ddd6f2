"""The judge's own CPU time and peak memory on large suites: bench/scale.py BUILD_FOLDER [CASES...].

The suite is a shell script that answers at once, and its processes are not counted. Each case has
as many facts as a shipped GPU suite's, a peak memory, and three kernels with times of its own.
Whole suites are checked up to 10,000 cases, since a larger one's baseline would pass its limit.
"""
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

SIZES = [1000, 10000, 100000]
MOST_CHECKED = 10000
FIRST = "family/f32/vector/0"
KERNEL_NS = "23370.8"
FACTS = "".join(f'<fact name="fact-name-{i}" value="value {i}"/>' for i in range(18)) + f'<fact name="kernel" value="{"k" * 110}"/>'
KERNELS = "".join(f'<kernel name="void library::{"k" * 60}{i}(float*, int)" code="43b73cfa29fc62b{i}" grid="768x1x1" block="256x1x1" '
                  f'registers="32">{KERNEL_NS}</kernel>' for i in range(3))
SUITE = f"""#!/bin/sh
[ "$1" = --list ] && exec cp cases.xml "$3"
echo '<run format="1" case="'"$2"'" status="ok"><device model="GPU" card="aaaa"/>
<metric name="time" method="graph" bytes="1000">70112.4</metric>
<metric name="peak-memory" method="count" unit="bytes" automatic="true">37500000</metric>{KERNELS}{FACTS}</run>' > "$4"
"""


def cost(folder: Path, argv: list[str]) -> tuple[float, float, float]:
    """A command's CPU seconds without its children's, its elapsed seconds, and its peak resident megabytes."""
    start = time.monotonic()
    process = subprocess.Popen(argv, cwd=folder, stdout=subprocess.DEVNULL)
    os.waitid(os.P_PID, process.pid, os.WEXITED | os.WNOWAIT)
    elapsed = time.monotonic() - start
    running_ns = int(Path(f"/proc/{process.pid}/schedstat").read_text().split()[0])
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, argv)
    return running_ns / 1e9, elapsed, usage.ru_maxrss * 1024 / 1e6


def measure(folder: Path, label: str, repeats: int, *argv: str) -> None:
    seconds, elapsed, megabytes = map(statistics.median, zip(*(cost(folder, list(argv)) for _ in range(repeats))))
    print(f"  {label:44} {seconds:8.4f} s CPU {elapsed:8.4f} s elapsed {megabytes:6.0f} MB", flush=True)


def prepare(folder: Path, judge: str, cases: int) -> None:
    """Records and checks one case for real, and copies its entry and its result for the others."""
    names = [f"family/f32/vector/{i}" for i in range(cases)]
    (folder / "cases.xml").write_text('<cases format="1">' + "".join(f'<case name="{name}"/>\n' for name in names) + "</cases>")
    (folder / "suite").write_text(SUITE)
    (folder / "suite").chmod(0o755)
    for command in (["update"], ["check", "--results", "results"]):
        subprocess.run([judge, *command, "suite", FIRST, "--baselines", "baselines"], cwd=folder, check=True, capture_output=True)
    for path in folder.glob("baselines/**/*.xml"):
        text = path.read_text()
        start, end = text.rindex("\n", 0, text.index("<case")), text.rindex("</")
        alone = re.sub(r"(?s)>\n +<kernel.*</case>", "/>", text[start:end])  # a kernel is named only once
        path.write_text(text[:start] + "".join((text[start:end] if name == FIRST else alone).replace(FIRST, name)
                                               for name in sorted(names[:MOST_CHECKED])) + text[end:])
    (result,) = folder.glob("results/*.xml")
    result_text = result.read_text()
    for plan in folder.glob("results/*.plan"):
        plan.unlink()
    for i in range(1, cases):
        result.with_name(f"{i}.xml").write_text(result_text.replace(FIRST, names[i]).replace(KERNEL_NS, f"{23000 + i / 100:.2f}"))


def main() -> None:
    judge = str(Path(sys.argv[1]).resolve() / "bin/benchgate")
    for cases in [int(word) for word in sys.argv[2:]] or SIZES:
        with tempfile.TemporaryDirectory() as scratch:
            folder = Path(scratch)
            os.environ["BENCHGATE_LOCK_DIR"] = scratch  # the suite uses no card, so it waits for none
            prepare(folder, judge, cases)
            print(f"{cases} cases")
            if cases <= MOST_CHECKED:
                check = [judge, "check", "suite", "--baselines", "baselines", "--results", "checked"]
                megabytes = sum(path.stat().st_size for path in folder.glob("baselines/**/*.xml")) / 1e6
                measure(folder, f"check of one, with a baseline of {megabytes:.1f} MB", 31, *check, FIRST)
                measure(folder, "check of all", 1, *check)
            for formats in (["junit"], ["junit", "markdown", "html"], ["csv", "json"]):
                arguments = [word for kind in formats for word in (f"--{kind}", kind)]
                measure(folder, "report " + " ".join(arguments[::2]), 3 if cases <= MOST_CHECKED else 1, judge, "report", "results", *arguments)
            print("  " + ", ".join(f"{kind} {(folder / kind).stat().st_size / 1e6:.2f} MB" for kind in ("junit", "markdown", "html", "csv", "json")))


if __name__ == "__main__":
    main()
