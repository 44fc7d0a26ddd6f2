/* A cubin to start fuzzing from, with a constant, a call and launch bounds. */
__constant__ float scale = 2;

__device__ __noinline__ float scaled(float x) {
    return scale * x;
}

__global__ void __launch_bounds__(128) apply(float *x) {
    x[threadIdx.x] = scaled(x[threadIdx.x]);
}
