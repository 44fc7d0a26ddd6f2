/* The tensor cores' interface, which the toolkit shows only to nvcc. See builtins.h. */
#pragma clang system_header

#include <cuda_fp16.h>

namespace nvcuda::wmma {
struct matrix_a;
struct matrix_b;
struct accumulator;
struct row_major;
struct col_major;
enum layout_t { mem_row_major };
template <class Use, int M, int N, int K, class T, class Layout = void> struct fragment {};
template <class... Values> void fill_fragment(Values &&...);
template <class... Values> void load_matrix_sync(Values &&...);
template <class... Values> void store_matrix_sync(Values &&...);
template <class... Values> void mma_sync(Values &&...);
} // namespace nvcuda::wmma
