/* Cases in C++17: lambdas, lists of types and typed buffers, over the C interface.
 *
 *     BG_REGISTER(suite) {
 *         bg::add(suite, "negate", BG_WALL, bg::types<float, int>{}, [](bg_case *c, auto zero) {
 *             auto x = bg::input<decltype(zero)>(c, bg_size(c));
 *             auto out = bg::output<decltype(zero)>(c, x.size());
 *             while (bg_next(c)) {
 *                 negate(out.data(), x.data(), x.size());
 *                 if (bg_checking(c)) bg_expect_each(c, out, std::negate<>(), bg_exact());
 *             }
 *         }).sizes({1 << 10, 1 << 20});
 *     }
 *
 * The functions that start with cuda_ exist wherever CUDA's headers can be found. */
#ifndef BENCHGATE_BENCHGATE_HPP
#define BENCHGATE_BENCHGATE_HPP

#if __cplusplus < 201703L
#error "<benchgate/benchgate.hpp> needs C++17; <benchgate/benchgate.h> works with C++11"
#endif

#include <benchgate/benchgate.h>
#include <benchgate/type_of.hpp>

#include <initializer_list>
#include <iterator>
#include <memory>
#include <stdexcept>
#include <utility>

#if __has_include(<cuda_runtime_api.h>)
#include <benchgate/cuda.h>
#endif

namespace bg {

/* ---- Buffers. The case owns the memory, so a buffer is as cheap to copy as a pointer. ---- */

/* Converts to a pointer. A function template that deduces its type needs data(). */
template <class T, bool OnHost> class buffer {
  public:
    buffer(T *data, size_t size) : data_(data), size_(data ? size : 0) {}
    operator T *() const {
        return data_;
    }
    T *data() const {
        return data_;
    }
    size_t size() const {
        return size_;
    }
    size_t bytes() const {
        return size_ * sizeof(T);
    }

    /* `count` elements from `first` on, cut short at the end of the buffer. */
    buffer slice(size_t first, size_t count) const {
        if (first > size_) first = size_;
        return {data_ + first, count < size_ - first ? count : size_ - first};
    }

    T *begin() const {
        static_assert(OnHost, "the host cannot read device memory: use bg::cuda_to_host()");
        return data_;
    }
    T *end() const {
        return begin() + size_;
    }

  private:
    T *data_;
    size_t size_;
};

template <class T> using host_buffer = buffer<T, true>;
template <class T> using device_buffer = buffer<T, false>;

namespace detail {

template <class Array>
using element =
    std::remove_cv_t<std::remove_pointer_t<decltype(std::data(std::declval<const Array &>()))>>;

/* A size too large to allocate, if the product overflows. */
template <class T> size_t bytes_of(size_t count) {
    return count > SIZE_MAX / sizeof(T) ? SIZE_MAX : count * sizeof(T);
}

/* Fails the case if a specialisation of type_of names a type of another size. */
template <class T> bg_type tag(bg_case *c) {
    constexpr bg_type type = type_of<T>::value;
    if (bg_type_bytes(type) != sizeof(T))
        bg_fail(c, "bg::type_of gives %s for a type of %zu bytes", bg_type_name(type), sizeof(T));
    return type;
}

/* Leaves the case's function if the case has ended, so that no code meets a null buffer. The
 * first failure sticks, so nobody sees this text. Without exceptions, the buffer is empty. */
template <class Buffer> Buffer made(void *data, size_t count) {
#ifdef __cpp_exceptions
    if (!data) throw std::runtime_error("the case has ended");
#endif
    return {static_cast<decltype(std::declval<Buffer>().data())>(data), count};
}

} // namespace detail

/* As bg_input(), bg_output() and bg_alloc(), with a count of elements. */
template <class T>
host_buffer<T> input(bg_case *c, size_t count, bg_distribution values = bg_any_value()) {
    return detail::made<host_buffer<T>>(bg_input(c, detail::tag<T>(c), count, values), count);
}
template <class T> host_buffer<T> output(bg_case *c, size_t count) {
    return detail::made<host_buffer<T>>(bg_output(c, detail::bytes_of<T>(count)), count);
}
template <class T> host_buffer<T> alloc(bg_case *c, size_t count) {
    return detail::made<host_buffer<T>>(bg_alloc(c, detail::bytes_of<T>(count)), count);
}

/* A copy of a host array in another type, rounded to nearest. */
template <class T, class Array> host_buffer<T> convert(bg_case *c, const Array &from) {
    bg_type type = detail::tag<T>(c), from_type = detail::tag<detail::element<Array>>(c);
    if ((bg_part_type(type) == type) != (bg_part_type(from_type) == from_type))
        bg_fail(c, "bg::convert() cannot turn %s into %s", bg_type_name(from_type),
                bg_type_name(type));
    host_buffer<T> to = alloc<T>(c, std::size(from));
    for (size_t i = 0; i < to.bytes() / bg_type_bytes(bg_part_type(type)); i++)
        bg_store(bg_part_type(type), to.data(), i,
                 bg_load(bg_part_type(from_type), std::data(from), i));
    return to;
}

/* ---- Registering. ---- */

template <class... Ts> struct types {};

/* Adds parameters, as BG_SIZES and its like do. It converts to the C interface's family. */
class family {
  public:
    explicit family(bg_family *handle) : handle_(handle) {}
    operator bg_family *() const {
        return handle_;
    }
    family sizes(std::initializer_list<size_t> values) const {
        bg_sizes(handle_, values.begin(), values.size());
        return *this;
    }
    family ints(const char *name, std::initializer_list<int64_t> values) const {
        bg_ints(handle_, name, values.begin(), values.size());
        return *this;
    }
    family texts(const char *name, std::initializer_list<const char *> values) const {
        bg_texts(handle_, name, values.begin(), values.size());
        return *this;
    }
    family shapes(const char *names,
                  std::initializer_list<std::initializer_list<int64_t>> rows) const {
        if (rows.size() == 0) bg_shape(handle_, names, nullptr, 0); /* which is refused */
        for (auto row : rows)
            bg_shape(handle_, names, row.begin(), row.size());
        return *this;
    }
    /* For a second list of types, which the case reads with with_type(). */
    template <class... Ts> family types(const char *name, bg::types<Ts...>) const {
        BG_TYPES(handle_, name, type_of<Ts>::value...);
        return *this;
    }

  private:
    bg_family *handle_;
};

/* Calls body(T{}) for the type of the list that the case's parameter `name` stands for. */
template <class... Ts, class Body>
void with_type(bg_case *c, const char *name, types<Ts...>, Body &&body) {
    bg_type type = bg_type_of(c, name);
    if (bg_ok(c) && !((type == type_of<Ts>::value && (static_cast<void>(body(Ts{})), true)) || ...))
        bg_fail(c, "bg::with_type() was not given the type %s", bg_type_name(type));
}

/* A finished case, for bg_ok(), bg_message() and bg_times_ns(). */
using result = std::unique_ptr<bg_case, void (*)(bg_case *)>;

namespace detail {

using adder = bg_family *(*)(bg_suite *, const char *, bg_case_fn, bg_method);

template <class Body>
family add(adder to, bg_suite *suite, const char *name, bg_method method, Body body) {
    auto run = [](bg_case *c) { (*static_cast<Body *>(bg_bound_(c)))(c); };
    bg_family *added = to(suite, name, run, method);
    bg_bind_(added, new Body(std::move(body)),
             [](void *kept) { delete static_cast<Body *>(kept); });
    return family(added);
}

template <class... Ts, class Body>
family add(adder to, bg_suite *suite, const char *name, bg_method method, types<Ts...>, Body body) {
    auto run = [kept = std::move(body)](bg_case *c) mutable {
        with_type(c, "type", types<Ts...>{}, [&](auto zero) { kept(c, zero); });
    };
    return detail::add(to, suite, name, method, std::move(run)).types("type", types<Ts...>{});
}

template <class Body> void run_user(bg_case *c) {
    (*static_cast<Body *>(const_cast<void *>(bg_user(c))))(c);
}

} // namespace detail

/* add(suite, name, method, body) adds a host case that calls body(c).
 * add(suite, name, method, types<...>{}, body) adds the parameter "type", and calls body(c, T{}).
 * The body is kept, and runs after the block has ended: capture by value. */
template <class... Rest>
family add(bg_suite *suite, const char *name, bg_method method, Rest... rest) {
    return detail::add(bg_add, suite, name, method, std::move(rest)...);
}

/* As bg_measure(). */
template <class Body> result measure(bg_method method, Body body) {
    return {bg_measure(detail::run_user<Body>, method, 0, &body), bg_release};
}

/* ---- The same on the device. ---- */

#ifdef BENCHGATE_CUDA_H
template <class... Rest>
family cuda_add(bg_suite *suite, const char *name, bg_method method, Rest... rest) {
    return detail::add(bg_cuda_add, suite, name, method, std::move(rest)...);
}
template <class Body> result cuda_measure(bg_method method, Body body) {
    return {bg_cuda_measure(detail::run_user<Body>, method, 0, &body), bg_release};
}

template <class T>
device_buffer<T> cuda_input(bg_case *c, size_t count, bg_distribution values = bg_any_value()) {
    return detail::made<device_buffer<T>>(bg_cuda_input(c, detail::tag<T>(c), count, values),
                                          count);
}
template <class T> device_buffer<T> cuda_output(bg_case *c, size_t count) {
    return detail::made<device_buffer<T>>(bg_cuda_output(c, detail::bytes_of<T>(count)), count);
}
template <class T> device_buffer<T> cuda_alloc(bg_case *c, size_t count) {
    return detail::made<device_buffer<T>>(bg_cuda_alloc(c, detail::bytes_of<T>(count)), count);
}

/* These take anything with data() and size(), such as a buffer or a std::vector. */
template <class Array> auto cuda_to_device(bg_case *c, const Array &host) {
    using T = detail::element<Array>;
    void *copy = bg_cuda_to_device(c, std::data(host), std::size(host) * sizeof(T));
    return detail::made<device_buffer<T>>(copy, std::size(host));
}

/* cuda_to_host<float>() also converts, for a reference that takes another type. */
template <class To = void, class Array> auto cuda_to_host(bg_case *c, const Array &device) {
    using T = detail::element<Array>;
    void *copy = bg_cuda_to_host(c, std::data(device), std::size(device) * sizeof(T));
    auto host = detail::made<host_buffer<T>>(copy, std::size(device));
    if constexpr (std::is_void_v<To>)
        return host;
    else
        return bg::convert<To>(c, host);
}

/* As bg_cuda_in_place(). Returns the buffer. */
template <class T> device_buffer<T> cuda_in_place(bg_case *c, device_buffer<T> changed) {
    bg_cuda_in_place(c, changed.data(), changed.bytes());
    return changed;
}
#endif

/* ---- Checks. These overloads of the C macros take their types and counts from the arrays:
 *
 *     bg_expect_close(c, got, want, tolerance)      the two may differ in type, but not in size
 *     bg_expect_each(c, got, formula, tolerance)    the formula takes a double for each input
 *
 * A formula may capture, must not throw, and is called from several threads. It takes two doubles
 * for a complex input, and returns a std::complex for a complex result. ---- */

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

#endif
