/* Stands in for CUB under clang-tidy, for the reason in ../../builtins.h. */
#pragma clang system_header

namespace cuda::std {
template <class... Items> int make_tuple(Items...);
}

namespace cub::DeviceTransform {
template <class... Arguments> cudaError_t Transform(Arguments...);
}
