"""The judge's own time on a suite of 10,000 cases: bench/scale.py BUILD_FOLDER.

The suite is a shell script that answers at once, and its time alone is taken off. Each recording
has as many facts as a shipped GPU suite's.
"""
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

CASES = 10000
FACTS = "".join(f'<fact name="fact-name-{i}" value="value {i}"/>' for i in range(18)) + f'<fact name="kernel" value="{"k" * 110}"/>'
SUITE = f"""#!/bin/sh
[ "$1" = --list ] && exec cp cases.xml "$3"
echo '<run format="1" case="'"$2"'" status="ok"><device model="GPU" card="aaaa"/>
<metric name="time" method="graph" bytes="1000">70112.4</metric>{FACTS}</run>' > "$4"
"""


def median_ms(folder: Path, repeats: int, *argv: str) -> float:
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        subprocess.run(argv, cwd=folder, check=True, stdout=subprocess.DEVNULL)
        times.append(1000 * (time.perf_counter() - start))
    return statistics.median(times)


def prepare(folder: Path, judge: str) -> None:
    """Records and checks one case for real, and copies its entry and its result for the others."""
    names = [f"family/f32/vector/{i}" for i in range(CASES)]
    (folder / "cases.xml").write_text('<cases format="1">' + "".join(f'<case name="{name}"/>\n' for name in names) + "</cases>")
    (folder / "suite").write_text(SUITE)
    (folder / "suite").chmod(0o755)
    for command in (["update"], ["check", "--results", "results"]):
        subprocess.run([judge, *command, "suite", names[0], "--baselines", "baselines"], cwd=folder, check=True, capture_output=True)
    baseline, (result,) = folder / "baselines/gpu/suite.xml", folder.glob("results/*")
    text, result_text = baseline.read_text(), result.read_text()
    entry = text[text.index("  <case"):text.index("</baseline>")]
    baseline.write_text(text.replace(entry, "".join(entry.replace(names[0], name) for name in sorted(names))))
    for i, name in enumerate(names[1:]):
        result.with_name(f"{i}.xml").write_text(result_text.replace(names[0], name))


def main() -> None:
    judge = str(Path(sys.argv[1]).resolve() / "bin/benchgate")
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        prepare(folder, judge)
        own = median_ms(folder, 21, "./suite", "--list", "--out", "out") + median_ms(folder, 21, "./suite", "--run", "a", "--out", "out")
        check = median_ms(folder, 21, judge, "check", "suite", "family/f32/vector/5000", "--baselines", "baselines", "--results", "results")
        print(f"baseline: {(folder / 'baselines/gpu/suite.xml').stat().st_size / 1e6:.1f} MB")
        print(f"check of one case, beyond the suite's own time: {check - own:.0f} ms")
        for flags in (["--junit"], ["--junit", "--markdown", "--html"]):
            arguments = [word for flag in flags for word in (flag, flag[2:])]
            print(f"report {' '.join(flags)}: {median_ms(folder, 3, judge, 'report', 'results', *arguments):.0f} ms")


if __name__ == "__main__":
    main()
