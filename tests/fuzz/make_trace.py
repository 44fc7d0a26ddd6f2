"""Does a little of everything on the stand-in for CUPTI, so that the tracer leaves a file to start fuzzing from."""
import gpu

gpu.start()
gpu.allocate(0x1000, gpu.MIB)
with gpu.nvtx("step"):
    gpu.kernel("_Z3addPf", 0, 1, count=3)
    gpu.graph("_Z3mulPf", 5, 1)
    gpu.readback(64, 7)
gpu.sync()
gpu.release(0x1000)
