/* Checks of typed arrays. These overloads of the C macros take types and counts from the arrays:
 *
 *     bg_expect_close(c, got, want, tolerance)      the two may differ in type, but not in size
 *     bg_expect_each(c, got, formula, tolerance)    the formula takes a double for each input
 *
 * A formula may capture, must not throw, and is called from several threads. It takes two doubles
 * for a complex input, and returns a std::complex for a complex result. Element i is held
 * against element i of the inputs, so a slice must start at 0.
 *
 * <benchgate/benchgate.hpp> includes this. */
#ifndef BENCHGATE_CHECKS_HPP
#define BENCHGATE_CHECKS_HPP

#include <benchgate/buffer.hpp>

namespace bg {
namespace detail {

/* Calls the formula with as many of x's values as it takes, or else with x as C does. */
template <class Formula, class... Taken>
auto call(const Formula &formula, const double *x, Taken... taken) {
    if constexpr (std::is_invocable_v<const Formula &, Taken...>)
        return formula(taken...);
    else if constexpr (sizeof...(Taken) < 16)
        return detail::call(formula, x, taken..., x[sizeof...(Taken)]);
    else
        return formula(x);
}

template <class Formula>
void evaluate(double *want, const double *x, const void *formula) noexcept {
    auto value = detail::call(*static_cast<const Formula *>(formula), x);
    if constexpr (is_complex<decltype(value)>::value) {
        want[0] = value.real();
        want[1] = value.imag();
    } else {
        want[0] = static_cast<double>(value);
    }
}

template <class Array> constexpr bool is_buffer = false;
template <class T, bool OnHost> constexpr bool is_buffer<buffer<T, OnHost>> = true;

template <class... Arrays> using if_any_buffer = std::enable_if_t<(is_buffer<Arrays> || ...), bool>;

/* The array as a C check takes it. A buffer that is not as the call says fails the case. */
template <class Array>
const void *untyped(const char *site, bg_case *c, bg_type type, const Array &array, size_t count) {
    if constexpr (is_buffer<Array>) {
        bg_type own = tag<element<Array>>(c);
        if (own != type || count > array.size())
            bg_fail(c, "the check reads %zu of %s from a buffer with %zu of %s, at %s", count,
                    bg_type_name(type), array.size(), bg_type_name(own), site);
    }
    return array;
}

} // namespace detail
} // namespace bg

template <class Got, class Want>
bool bg_expect_close_at_(const char *site, bg_case *c, const Got &got, const Want &want,
                         bg_tolerance tolerance) {
    size_t count = std::size(got), want_count = std::size(want);
    if (count != want_count)
        return bg_expect_at_(site, c, false, "there are %zu elements, expected %zu", count,
                             want_count);
    return bg_expect_close_to_at_(site, c, bg::detail::tag<bg::detail::element<Got>>(c),
                                  std::data(got), bg::detail::tag<bg::detail::element<Want>>(c),
                                  std::data(want), count, tolerance);
}

template <class Got, class Formula>
bool bg_expect_each_at_(const char *site, bg_case *c, const Got &got, Formula formula,
                        bg_tolerance tolerance) {
    using T = bg::detail::element<Got>;
    using Value = decltype(bg::detail::call(formula, nullptr));
    static_assert(!bg::detail::is_complex<Value>::value || bg::type_of<T>::value == BG_CF32 ||
                      bg::type_of<T>::value == BG_CF64,
                  "a complex formula needs a complex result");
    return bg_expect_each_with_at_(site, c, bg::detail::tag<T>(c), std::data(got),
                                   bg::detail::evaluate<Formula>, &formula, std::size(got),
                                   tolerance);
}

/* The C forms, when they are given a buffer. */

template <class Got, class Want>
bg::detail::if_any_buffer<Got, Want>
bg_expect_close_to_at_(const char *site, bg_case *c, bg_type type, const Got &got,
                       bg_type want_type, const Want &want, size_t count, bg_tolerance tolerance) {
    return bg_expect_close_to_at_(site, c, type, bg::detail::untyped(site, c, type, got, count),
                                  want_type, bg::detail::untyped(site, c, want_type, want, count),
                                  count, tolerance);
}

template <class Got, class Want>
bg::detail::if_any_buffer<Got, Want> bg_expect_close_at_(const char *site, bg_case *c, bg_type type,
                                                         const Got &got, const Want &want,
                                                         size_t count, bg_tolerance tolerance) {
    return bg_expect_close_to_at_(site, c, type, got, type, want, count, tolerance);
}

template <class T, bool OnHost>
bool bg_expect_each_at_(const char *site, bg_case *c, bg_type type, bg::buffer<T, OnHost> got,
                        double (*formula)(const double *x), size_t count, bg_tolerance tolerance) {
    return bg_expect_each_at_(site, c, type, bg::detail::untyped(site, c, type, got, count),
                              formula, count, tolerance);
}

template <class T, bool OnHost>
bool bg_expect_each_with_at_(const char *site, bg_case *c, bg_type type, bg::buffer<T, OnHost> got,
                             bg_formula formula, const void *user, size_t count,
                             bg_tolerance tolerance) {
    return bg_expect_each_with_at_(site, c, type, bg::detail::untyped(site, c, type, got, count),
                                   formula, user, count, tolerance);
}

#endif
