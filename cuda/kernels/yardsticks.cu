#include "yardsticks.h"

#include "expressions.cuh"

#include <cub/device/device_transform.cuh>

namespace {

template <class Op, class T> auto inputs_of(const ew_call *call) {
    auto in = [&](int k) { return static_cast<const T *>(call->in[k]); };
    if constexpr (Op::inputs == 1)
        return cuda::std::make_tuple(in(0));
    else if constexpr (Op::inputs == 2)
        return cuda::std::make_tuple(in(0), in(1));
    else
        return cuda::std::make_tuple(in(0), in(1), in(2));
}

__global__ void empty() {}

} // namespace

void ew_cub(const ew_call *call) {
    dispatch(call, [&](auto op, auto element) {
        using T = decltype(element);
        cub::DeviceTransform::Transform(inputs_of<decltype(op), T>(call),
                                        static_cast<T *>(call->out), call->n, op, call->stream);
    });
}

void launch_empty(cudaStream_t stream) {
    empty<<<1, 1, 0, stream>>>();
}
