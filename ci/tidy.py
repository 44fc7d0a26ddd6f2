"""Runs clang-tidy on every C, C++ and CUDA file of the project: ci/tidy.py BUILD_FOLDER [--all].

Only --all runs the analyser and the slowest check, and reads templates that nothing instantiates.

Files that the build compiles as C or C++ take its flags. nvcc's flags mean nothing to clang, and
the example project is built apart, so those files get flags of their own. A kernel file is read
from a copy in the build folder, with the same lines.
"""
import json
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
IS_ALL = "--all" in sys.argv
QUICK = ["--checks=-clang-analyzer-*,-bugprone-reserved-identifier", "--extra-arg=-fdelayed-template-parsing"]


def unbuilt(source: Path, build: Path, toolkit: Path) -> list[str]:
    folders = [source.parent, *(ROOT / name for name in ("src", "src/include", "cuda/kernels", "docs/example/src", "ci/tidy"))]
    flags = [*(f"-I{folder}" for folder in folders), "-isystem", str(toolkit / "include"), "-isystem", str(toolkit / "include/cccl")]
    if source.suffix != ".cu":
        return [str(source), "--", *flags, *(["-std=c++17"] if source.suffix == ".cpp" else [])]
    if source.parent.name == "machine_code":  # its build gives these
        flags += ["-DAFTER=0", "-DVALUE=3", "-DNEIGHBOUR=0"]
    copy = build / "tidy" / source.relative_to(ROOT).with_suffix(".cpp")
    copy.parent.mkdir(parents=True, exist_ok=True)
    copy.write_text(source.read_text().replace("<<<", " * Launch(").replace(">>>(", ") * Launch("))
    return [str(copy), f"--config-file={ROOT / '.clang-tidy'}", "--", *flags, "-std=c++17", "-include", "builtins.h"]


def commands(build: Path) -> list[list[str]]:
    # One command for each file: on its second, the analyser no longer knows va_start.
    built = {Path(entry["file"]).resolve(): entry for entry in json.loads((build / "compile_commands.json").read_text())}
    (build / "tidy").mkdir(exist_ok=True)
    (build / "tidy/compile_commands.json").write_text(json.dumps(list(built.values())))
    listed = subprocess.check_output(["git", "ls-files", "-co", "--exclude-standard", "*.c", "*.cpp", "*.cu"], cwd=ROOT, text=True)
    nvcc = shutil.which("nvcc")
    found = []
    for source in (ROOT / name for name in listed.splitlines()):
        if source in built and source.suffix != ".cu":
            found.append([str(source), "-p", str(build / "tidy"), *(["--extra-arg-before=-std=c++17"] if source.suffix == ".cpp" else [])])
        elif nvcc:
            found.append(unbuilt(source, build, Path(nvcc).resolve().parent.parent))
        else:
            print(f"not linted without the CUDA toolkit: {source.relative_to(ROOT)}")
    return found


def tidy(arguments: list[str]) -> bool:
    done = subprocess.run(["clang-tidy", "--quiet", *([] if IS_ALL else QUICK), *arguments], capture_output=True, text=True, check=False)
    if done.returncode:
        print(done.stdout or done.stderr, flush=True)
    return done.returncode == 0


if __name__ == "__main__":
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        sys.exit(0 if all(list(pool.map(tidy, commands(Path(sys.argv[1]))))) else 1)
