/* Typed buffers. The case owns the memory, so a buffer is as cheap to copy as a pointer.
 * <benchgate/benchgate.hpp> includes this. */
#ifndef BENCHGATE_BUFFER_HPP
#define BENCHGATE_BUFFER_HPP

#include <benchgate/benchgate.h>
#include <benchgate/type_of.hpp>

#include <iterator>
#include <stdexcept>

#if __has_include(<cuda_runtime_api.h>)
#include <benchgate/cuda.h>
#endif

namespace bg {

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

/* ---- The same on the device. ---- */

#ifdef BENCHGATE_CUDA_H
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

} // namespace bg

#endif
