"""The time of `ctest -L perf` on the 2,000 cases of cuda/bench/many_cases.cu.

    bench/many_cases.py BUILD/bin [--unchanged TESTS] [--changed TESTS]

The cases are 500 copies of four, so only those four are recorded, and their entries are repeated to
make a baseline of the full size. The second run is that of a build with one kernel in 100 changed.
"""
import argparse
import os
import re
import statistics
import subprocess
import tempfile
import time
import xml.etree.ElementTree as ET
from collections import Counter
from pathlib import Path

MODULE = Path(__file__).resolve().parent.parent / "src/cmake/BenchgateSuite.cmake"
PROJECT = """cmake_minimum_required(VERSION 3.25)
project(many NONE)
add_executable(benchgate::judge IMPORTED GLOBAL)
add_executable(many_cases IMPORTED GLOBAL)
set_target_properties(benchgate::judge PROPERTIES IMPORTED_LOCATION "${bin}/benchgate")
set_target_properties(many_cases PROPERTIES IMPORTED_LOCATION "${bin}/many_cases")
include("${module}")
benchgate_add_suite(many_cases BASELINES baselines SHARED_PROCESS)
"""
COPIES, CASES, FIRST_COPY = 500, 2000, "/copy=0/"


def record(programs: Path, folder: Path) -> None:
    subprocess.run([programs / "benchgate", "update", programs / "many_cases", "--regex", FIRST_COPY, "--runs", "8",
                    "--keep-warm", "--baselines", folder], check=True)
    for path in folder.rglob("*.xml"):
        text = path.read_text()
        entries = re.findall(r"^ *<case (?:[^>]*/>|.*?</case>)\n", text, re.DOTALL | re.MULTILINE)
        copies = sorted(entry.replace(FIRST_COPY, f"/copy={copy}/") for entry in entries for copy in range(COPIES))
        path.write_text(text[:text.index(entries[0])] + "".join(copies) + text[text.rindex(entries[-1]) + len(entries[-1]):])


def gate(build: Path, title: str, tests: int, variables: dict[str, str]) -> None:
    # The first two tests are the opening and the closing step.
    part = ["-I", f"3,{tests + 2}"] if tests < CASES else []
    start = time.perf_counter()
    subprocess.run(["ctest", "--test-dir", str(build), "-L", "perf", "-Q", "--output-junit", "ctest.xml", *part],
                   env=os.environ | variables, stdout=subprocess.DEVNULL, check=False)
    seconds = time.perf_counter() - start
    times = [float(test.attrib["time"]) for test in ET.parse(build / "ctest.xml").iter("testcase")]
    results = [ET.parse(path).getroot() for path in (build / "benchgate/results").glob("*.xml")]
    kinds = Counter(f"{result.get('verdict')}, work {result.get('work', 'not known')}, "
                    f"{'one look' if result.get('processes') == '1' else 'several'}" for result in results)
    print(f"{title}: {tests} tests in {seconds:.1f} s, the median in {1000 * statistics.median(times):.0f} ms")
    print("".join(f"{count:6} {kind}\n" for kind, count in kinds.most_common()), end="", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("bin", type=Path, help="the folder of benchgate and many_cases")
    parser.add_argument("--unchanged", type=int, default=CASES, metavar="TESTS")
    parser.add_argument("--changed", type=int, default=CASES, metavar="TESTS")
    parser.add_argument("--folder", type=Path, help="keeps the project and its baseline, also for the next call")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder, programs = (options.folder or Path(scratch)).resolve(), options.bin.resolve()
        if not (folder / "baselines").exists():
            record(programs, folder / "baselines")
        (folder / "CMakeLists.txt").write_text(PROJECT)
        subprocess.run(["cmake", "-S", folder, "-B", folder / "build", f"-Dbin={programs}", f"-Dmodule={MODULE}",
                        "-DBENCHGATE_KEEP_WARM=ON"], stdout=subprocess.DEVNULL, check=True)
        if options.unchanged:
            gate(folder / "build", "unchanged", options.unchanged, {})
        if options.changed:
            gate(folder / "build", "one in 100 changed", options.changed, {"MANY_CASES_CHANGED": "1"})


if __name__ == "__main__":
    main()
