"""How long `check --kind binary` takes on a library of 5,000 kernels of which ten changed, beside `cuobjdump -sass`.

usage: binaries.py BENCHGATE FOLDER [--files N]    Needs nvcc, cuobjdump and nvdisasm in PATH, and no GPU.
The libraries are built in FOLDER, once. With ten files or more, each changed kernel lies in another file.
"""
from __future__ import annotations

import argparse
import os
import shutil
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

KERNELS, CHANGED = 5000, 10
KERNEL = """__global__ void kernel_{i}(float *out, const float *in, int n) {{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    float v = in[i];
#pragma unroll
    for (int j = 0; j < 16; j++) v = v * in[i + j * n] + ({i} + j) * {factor};
    out[i] = v;
}}
"""


def compile_part(source: Path) -> Path:
    built = source.with_suffix(".o")
    if not built.exists():
        subprocess.run(["nvcc", "-arch=sm_90", "-lineinfo", "-Xcompiler=-fPIC", "-c", source, "-o", built], check=True)
    return built


def build(folder: Path, files: int) -> list[Path]:
    """The library as it was, and with doubles in ten kernels."""
    sides: dict[str, list[Path]] = {"old": [], "new": []}
    for side, sources in sides.items():
        for file in range(files):
            kernels = range(file * KERNELS // files, (file + 1) * KERNELS // files)
            edited = {i for i in kernels if side == "new" and i % (KERNELS // CHANGED) == 0}
            sources.append(folder / f"{side if edited else 'old'}-{file}.cu")
            sources[-1].write_text("".join(KERNEL.format(i=i, factor="0.1" if i in edited else "0.1f") for i in kernels))
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        list(pool.map(compile_part, {*sides["old"], *sides["new"]}))
    for side, sources in sides.items():
        subprocess.run(["nvcc", "-shared", "-arch=sm_90", *map(compile_part, sources), "-o", folder / f"{side}.so"], check=True)
    return [folder / f"{side}.so" for side in sides]


def resident_bytes(pid: int) -> int:
    """Of the process and all below it."""
    with suppress(OSError):
        own = int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE")
        return own + sum(resident_bytes(int(child)) for child in Path(f"/proc/{pid}/task/{pid}/children").read_text().split())
    return 0


def measure(label: str, argv: list[str | Path], log: Path, status: int = 0) -> float:
    start, peak = time.monotonic(), 0
    with log.open("w") as out, subprocess.Popen(argv, stdout=out, stderr=out) as process:
        while process.poll() is None:
            peak = max(peak, resident_bytes(process.pid))
            time.sleep(0.02)
    seconds = time.monotonic() - start
    if process.returncode != status:
        raise SystemExit(f"{label} exited with {process.returncode}; see {log}")
    print(f"{label:16} {seconds:6.2f} s {peak / 1e6:5.0f} MB", flush=True)
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("benchgate")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--files", type=int, default=50)
    args = parser.parse_args()
    folder = args.folder / f"{args.files}-files"
    folder.mkdir(parents=True, exist_ok=True)
    old, new = build(folder, args.files)
    log, baselines = folder / "log", folder / "baselines"
    shutil.rmtree(baselines, ignore_errors=True)
    options = ["--kind", "binary", "--name", "library", "--baselines", baselines]
    measure("update", [args.benchgate, "update", old, *options], log)
    everything = measure("cuobjdump -sass", ["cuobjdump", "-sass", new], Path(os.devnull))
    for label, argv in (("check", ["check", new, *options]), ("compare", ["compare", old, new, "--kind", "binary"])):
        seconds = measure(label, [args.benchgate, *argv], log, status=1)
        if f"{CHANGED} slower" not in log.read_text():
            raise SystemExit(f"{label} did not fail exactly the {CHANGED} changed kernels; see {log}")
        print(f"{'':16} {seconds / everything:6.1%} of cuobjdump's time")


if __name__ == "__main__":
    main()
