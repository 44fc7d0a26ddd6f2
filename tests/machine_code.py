"""What the build makes of fixtures/machine_code/kernels.cu, and what is wrong with each kernel."""
import subprocess

from support import BUILD, JUDGE, SOURCE

BUILT = BUILD / "machine-code"
LINES = (SOURCE / "tests/fixtures/machine_code/kernels.cu").read_text().splitlines()
CAUSES = {
    "doubles": r"\d+ double-precision instructions, where there were none",
    "narrow": "narrower global loads: 4 of 4 bytes, in place of 1 of 16 bytes",
    "array": "64 bytes of stack, where there were none: an array is indexed in local memory",
    "crowded": r"occupancy 100% -> \d+%, limited by shared memory \(1024 -> 48000 bytes a block\)",
    "atomics": r"global atomics?, in place of \d+ native shared atomic",
    "modulo": "1 call for 64-bit division or modulo, where there were none",
    "calls": "1 function call, where there were none",
    "tensor": "no tensor-core instructions, where there were 2",
}


def site(comment):
    (number,) = (i + 1 for i, line in enumerate(LINES) if line.endswith(f"// {comment}"))
    return f"tests/fixtures/machine_code/kernels.cu:{number}"


def can_read():
    argv = [JUDGE, "list", BUILT / "before.o", "--kind", "binary"]
    return BUILT.exists() and "was not found" not in subprocess.run(argv, capture_output=True, text=True, check=False).stderr
