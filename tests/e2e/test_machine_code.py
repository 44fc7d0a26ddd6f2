"""What the tracer reads from the cubins of the real compiler."""
import re
import shutil
import unittest

from commands import Injected

SOURCE = """
namespace {
template <class F> __global__ void each(float *x, F f) { x[threadIdx.x] = f(x[threadIdx.x]); }
struct Twice { __device__ float operator()(float x) const { return FACTOR * x; } };
}
static __global__ void spills(float *x, int at) {
    float counts[64] = {};
    for (int i = 0; i < at; i++) counts[(int)x[i]]++;
    *x = counts[at];
}
void launch(float *x) { each<<<1, 1>>>(x, Twice{}); spills<<<1, 1>>>(x, 1); }
"""
EACH = "void (anonymous namespace)::each<(anonymous namespace)::Twice>(float*, (anonymous namespace)::Twice)"
SPILLS = "spills(float*, int)"


@unittest.skipUnless(shutil.which("nvcc"), "needs nvcc")
class MachineCode(Injected):
    def built_in(self, folder, *flags):
        source = self.executable(f"{folder}/kernels.cu", SOURCE)
        cubin = source.with_suffix(".cubin")
        self.call("nvcc", "-cubin", "-arch=sm_80", *flags, source, "-o", cubin, env={"LD_LIBRARY_PATH": None})
        symbols = sorted({name.decode() for name in re.findall(rb"\0\.text\.(\w+)", cubin.read_bytes())})
        kernels = self.once(self.script(f"start(); load({str(cubin)!r})\nfor name in {symbols}: kernel(name, 0, 1)")).kernels
        return symbols, {name: (kernel.get("code"), int(kernel.get("local-bytes", 0))) for name, kernel in kernels.items()}

    def test_another_folder_changes_nothing_and_an_edit_only_its_own_kernel(self):
        symbols, here = self.built_in("here", "-DFACTOR=2")
        self.assertEqual({name: local_bytes for name, (_, local_bytes) in here.items()}, {EACH: 0, SPILLS: 256})
        other_symbols, there = self.built_in("far/away", "-DFACTOR=2", "-lineinfo")
        self.assertNotEqual(symbols, other_symbols)
        self.assertEqual(here, there)
        _, edited = self.built_in("here", "-DFACTOR=3")
        self.assertEqual([name for name in here if here[name] != edited[name]], [EACH])

        # A module that is cut short anywhere is passed over.
        self.assertIsNone(self.once(self.script(f"""
            start()
            cubin = open("here/kernels.cubin", "rb").read()
            for size in range(0, 1000, 7): cupti().fake_module(cubin, ctypes.c_size_t(size))
            kernel({symbols[0]!r}, 0, 1)
        """)).root.find("kernel").get("code"))
