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

#include <benchgate/buffer.hpp>
#include <benchgate/checks.hpp>

#include <initializer_list>
#include <memory>
#include <utility>

namespace bg {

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
#endif

} // namespace bg

#endif
