/* The bg_type of a C++ type. <benchgate/benchgate.hpp> includes this. For a type of your own:
 *
 *     template <> struct bg::type_of<cutlass::half_t> : bg::type_is<BG_F16> {}; */
#ifndef BENCHGATE_TYPE_OF_HPP
#define BENCHGATE_TYPE_OF_HPP

#include <benchgate/types.h>

#include <type_traits>
#include <utility>

#if __has_include(<vector_types.h>)
#include <vector_types.h>
#endif

/* CUDA's headers for these are slow to compile, and a case that uses one has included its own. */
/* NOLINTBEGIN(bugprone-reserved-identifier): the names are CUDA's */
struct __half;
struct __nv_bfloat16;
struct __nv_fp8_e4m3;
struct __nv_fp8_e5m2;
/* NOLINTEND(bugprone-reserved-identifier) */

namespace bg {

template <bg_type Type> using type_is = std::integral_constant<bg_type, Type>;

namespace detail {

/* std::complex, cuda::std::complex, thrust::complex and their like. */
template <class T, class = void> struct is_complex : std::false_type {};
template <class T>
struct is_complex<T, std::void_t<typename T::value_type, decltype(std::declval<T>().imag())>>
    : std::true_type {};

template <class T> constexpr bg_type standard_type() {
    constexpr bool is_signed = std::is_signed_v<T>;
    if constexpr (is_complex<T>::value) {
        using Part = typename T::value_type;
        static_assert(std::is_same_v<Part, float> || std::is_same_v<Part, double>,
                      "benchgate's complex numbers are of float or double");
        return std::is_same_v<Part, float> ? BG_CF32 : BG_CF64;
    } else {
        static_assert(std::is_integral_v<T> && sizeof(T) <= 8,
                      "benchgate does not know this element type: specialise bg::type_of for it");
        if (sizeof(T) == 1) return is_signed ? BG_I8 : BG_U8;
        if (sizeof(T) == 2) return is_signed ? BG_I16 : BG_U16;
        if (sizeof(T) == 4) return is_signed ? BG_I32 : BG_U32;
        return is_signed ? BG_I64 : BG_U64;
    }
}

} // namespace detail

template <class T> struct type_of : type_is<detail::standard_type<T>()> {};
template <class T> struct type_of<const T> : type_of<T> {};
template <> struct type_of<float> : type_is<BG_F32> {};
template <> struct type_of<double> : type_is<BG_F64> {};
template <> struct type_of<__half> : type_is<BG_F16> {};
template <> struct type_of<__nv_bfloat16> : type_is<BG_BF16> {};
template <> struct type_of<__nv_fp8_e4m3> : type_is<BG_F8_E4M3> {};
template <> struct type_of<__nv_fp8_e5m2> : type_is<BG_F8_E5M2> {};

#ifdef __VECTOR_TYPES_H__
template <> struct type_of<float2> : type_is<BG_CF32> {};  /* cuComplex and cufftComplex */
template <> struct type_of<double2> : type_is<BG_CF64> {}; /* and their double forms */
#endif

} // namespace bg

#endif
