/* The three expressions as functors, for our kernels and for those that they are compared with. */
#ifndef BG_KERNELS_EXPRESSIONS_CUH
#define BG_KERNELS_EXPRESSIONS_CUH

#include "elementwise.h"

#include <cuda_bf16.h>
#include <cuda_fp16.h>

/* Halves are computed in float and rounded once, which every architecture can do. */
struct Add {
    static constexpr int inputs = 2;
    template <class T> __device__ T operator()(T a, T b) const {
        return T(float(a) + float(b));
    }
};

struct MulAdd {
    static constexpr int inputs = 3;
    template <class T> __device__ T operator()(T a, T b, T c) const {
        return T(fmaf(float(a), float(b), float(c)));
    }
};

struct Exp {
    static constexpr int inputs = 1;
    __device__ float operator()(float a) const {
        return expf(a);
    }
    /* The fast form's error is far below a half's last bit. */
    template <class T> __device__ T operator()(T a) const {
        return T(__expf(float(a)));
    }
};

/* Calls launch(expression, element) with values of the call's two types. */
template <class Launch> void dispatch(const ew_call *call, Launch launch) {
    auto with_type = [&](auto expression) {
        if (call->type == BG_F32) launch(expression, float{});
        if (call->type == BG_F16) launch(expression, __half{});
        if (call->type == BG_BF16) launch(expression, __nv_bfloat16{});
    };
    if (call->expression == EW_ADD) with_type(Add{});
    if (call->expression == EW_MUL_ADD) with_type(MulAdd{});
    if (call->expression == EW_EXP) with_type(Exp{});
}

#endif
