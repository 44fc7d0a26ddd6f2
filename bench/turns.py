"""How often `compare` is wrong, on the cases of cuda/bench/extra_work.c and extra_gemm.c.

    bench/turns.py BUILD/bin/extra_work host/ --tolerance 5 --extra 10 --unchanged 200 --slower 40

The suite is compared with itself, as it is and with more work. --keep adds the pairs to files in
the format of bench/recordings: two rows a pair, the old build's first.
"""
from __future__ import annotations

import argparse
import re
import shlex
import statistics
import subprocess
import tempfile
import time
import xml.etree.ElementTree as ET
from dataclasses import dataclass
from pathlib import Path


@dataclass
class Comparison:
    verdict: str
    method: str
    pairs: list[tuple[float, float]]
    seconds: float


def build_with(folder: Path, suite: Path, percent: float) -> Path:
    path = folder / f"extra-{percent}"
    path.write_text(f'#!/bin/sh\nEXTRA_WORK={percent} exec {shlex.quote(str(suite))} "$@"\n')
    path.chmod(0o755)
    return path


def compare(judge: Path, old: Path, new: Path, case: str, tolerance: str) -> Comparison:
    with tempfile.TemporaryDirectory() as results:
        start = time.perf_counter()
        output = subprocess.run([judge, "compare", old, new, case, "--tolerance", tolerance, "--results", results],
                                capture_output=True, text=True, check=False).stdout
        seconds = time.perf_counter() - start
        (root,) = (ET.parse(path).getroot() for path in Path(results).iterdir())
    metric, before = root.find("figure/metric"), root.findtext("figure/baseline")
    if metric is None or before is None:
        raise SystemExit(f"{case} was not compared:\n{output}")
    if root.get("verdict") != ("pass" if old == new else "slower"):
        print(output, end="")
    pairs = zip(map(float, before.split()), map(float, (metric.text or "").split()), strict=True)
    return Comparison(root.attrib["verdict"], metric.attrib["method"], list(pairs), seconds)


def summary(comparisons: list[Comparison]) -> str:
    """How many failed, and a pair's change in percent."""
    changes = [100 * (new / old - 1) for each in comparisons for old, new in each.pairs]
    if not changes:
        return " | | "
    failed = sum(each.verdict == "slower" for each in comparisons)
    return (f"{failed} in {len(comparisons)} | {statistics.median(changes):+.2f} ± {statistics.pstdev(changes):.2f} | "
            f"{len(changes) / len(comparisons):.1f} in {statistics.mean(each.seconds for each in comparisons):.2f} s")


def keep(folder: Path | None, name: str, case: str, comparisons: list[Comparison]) -> None:
    if not folder:
        return
    folder.mkdir(parents=True, exist_ok=True)
    values = [(each.method, value) for each in comparisons for pair in each.pairs for value in pair]
    with (folder / name).open("a") as file:
        file.write("" if file.tell() else "run,case,method,median_ns\n")
        file.writelines(f"{run},{case},{method},{value:.7g}\n" for run, (method, value) in enumerate(values))


def parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("suite", type=Path, help="one of those two programs, with benchgate beside it")
    parser.add_argument("cases", help="a pattern for their names")
    parser.add_argument("--tolerance", default="0.5")
    parser.add_argument("--extra", type=float, default=1, help="percent more work")
    parser.add_argument("--unchanged", type=int, default=20, help="comparisons a case")
    parser.add_argument("--slower", type=int, default=5, help="comparisons a case")
    parser.add_argument("--keep", type=Path, metavar="FOLDER")
    return parser.parse_args()


def main() -> None:
    options = parse()
    judge, suite = options.suite.absolute().with_name("benchgate"), options.suite.absolute()
    cases = [name for name in subprocess.check_output([suite, "--list"], text=True).splitlines() if re.search(options.cases, name)]
    print(f"| Case | False alarms | Change, % | Pairs | {options.extra:g}% more: caught | Change, % | Pairs |\n|---|" + "--:|" * 6)
    with tempfile.TemporaryDirectory() as scratch:
        same, more = (build_with(Path(scratch), suite, percent) for percent in (0, options.extra))
        for case in cases:
            unchanged = [compare(judge, same, same, case, options.tolerance) for _ in range(options.unchanged)]
            keep(options.keep, "unchanged.csv", case, unchanged)
            slower = [compare(judge, same, more, case, options.tolerance) for _ in range(options.slower)]
            keep(options.keep, "slower.csv", case, slower)
            print(f"| {case} | {summary(unchanged)} | {summary(slower)} |", flush=True)


if __name__ == "__main__":
    main()
