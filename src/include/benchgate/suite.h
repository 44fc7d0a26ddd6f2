/* Registering cases. Names that end in an underscore serve the macros and are not for direct use.
 *
 *     BG_REGISTER(suite) {
 *         bg_family *family = bg_add(suite, "sort", sort_case, BG_WALL);
 *         BG_TYPES(family, "type", BG_F32, BG_F64);
 *         BG_SIZES(family, 1 << 10, 1 << 20);
 *     }
 *
 * makes sort/type=f32/1Ki and three more. A program may have any number of these blocks in any of
 * its object files. The library brings main(). */
#ifndef BENCHGATE_SUITE_H
#define BENCHGATE_SUITE_H

#include <benchgate/types.h>

#ifdef __cplusplus
#include <exception>
extern "C" {
#endif

#define BG_PRINTF_(at) __attribute__((format(printf, at, (at) + 1)))

typedef struct bg_suite bg_suite;
typedef struct bg_family bg_family; /* one function over the product of its parameters */
typedef struct bg_case bg_case;
typedef void (*bg_case_fn)(bg_case *c);

/* Adds a host case, with BG_WALL or BG_PHASE. All texts are copied. */
bg_family *bg_add(bg_suite *suite, const char *name, bg_case_fn run, bg_method method);

/* Sets what bg_user() returns. It must outlive the block. */
void bg_with(bg_family *family, const void *user);

/* Each adds a parameter, and its value to the name. The macros take the values as arguments. */
void bg_sizes(bg_family *family, const size_t *values, size_t count);
void bg_ints(bg_family *family, const char *name, const int64_t *values, size_t count);
void bg_types(bg_family *family, const char *name, const bg_type *values, size_t count);
void bg_texts(bg_family *family, const char *name, const char *const *values, size_t count);

#define BG_SIZES(family, ...) BG_AXIS_(size_t, bg_sizes(family, BG_VALUES_), __VA_ARGS__)
#define BG_INTS(family, name, ...) BG_AXIS_(int64_t, bg_ints(family, name, BG_VALUES_), __VA_ARGS__)
#define BG_TYPES(family, name, ...)                                                                \
    BG_AXIS_(bg_type, bg_types(family, name, BG_VALUES_), __VA_ARGS__)
#define BG_TEXTS(family, name, ...)                                                                \
    BG_AXIS_(char const *, bg_texts(family, name, BG_VALUES_), __VA_ARGS__)

/* Adds one row to a list of shapes, for parameters that go together instead of multiplying:
 *
 *     BG_SHAPE(family, "M,N,K", 4096, 4096, 4096);
 *     BG_SHAPE(family, "M,N,K", 8, 4096, 1024);
 *
 * makes two cases, each with bg_int(c, "M"), "N" and "K". Commas or spaces part the names. */
void bg_shape(bg_family *family, const char *names, const int64_t *values, size_t count);
#define BG_SHAPE(family, names, ...)                                                               \
    BG_AXIS_(int64_t, bg_shape(family, names, BG_VALUES_), __VA_ARGS__)

#define BG_REGISTER(suite) BG_BLOCK_(suite, BG_JOIN_(bg_block_, __LINE__))

/* Ends the case with an error. */
void bg_fail(bg_case *c, const char *format, ...) BG_PRINTF_(2);

/* The suite's command line, for a program that has a main() of its own. */
int bg_main(int argc, char **argv);

/* For <benchgate/benchgate.hpp>: a family's lambda, which is released with the suite. */
void bg_bind_(bg_family *family, void *closure, void (*release)(void *));
void *bg_bound_(const bg_case *c);

/* A block, and what only the compiler of its file can supply. */
typedef struct bg_origin_ {
    void (*block)(bg_suite *);
    void (*call)(bg_case *, bg_case_fn);
    const char *compiler, *cuda_compiler, *build_type;
    struct bg_origin_ *next;
} bg_origin_;
void bg_link_(bg_origin_ *origin);

static inline void bg_call_(bg_case *c, bg_case_fn run) {
#ifdef __cpp_exceptions
    try {
        run(c);
    } catch (const std::exception &error) {
        bg_fail(c, "exception: %s", error.what());
    } catch (const char *text) {
        bg_fail(c, "exception: %s", text);
    } catch (...) {
        bg_fail(c, "exception of a type that is not a std::exception");
    }
#else
    run(c);
#endif
}

/* The CMake package defines these two. */
#ifndef BG_BUILD_TYPE
#define BG_BUILD_TYPE ""
#endif
#ifndef BG_CUDA_COMPILER
#define BG_CUDA_COMPILER ""
#endif
#ifdef __clang__
#define BG_COMPILER_ __VERSION__
#else
#define BG_COMPILER_ "GCC " __VERSION__
#endif

#define BG_PASTE_(a, b) a##b
#define BG_JOIN_(a, b) BG_PASTE_(a, b)
#define BG_VALUES_ bg_values_, sizeof bg_values_ / sizeof *bg_values_
#define BG_AXIS_(type, call, ...)                                                                  \
    do {                                                                                           \
        type const bg_values_[] = {__VA_ARGS__};                                                   \
        call;                                                                                      \
    } while (0)
#define BG_BLOCK_(suite, id)                                                                       \
    static void id(bg_suite *);                                                                    \
    __attribute__((constructor)) static void BG_JOIN_(id, _link)(void) {                           \
        static bg_origin_ origin = {id,  bg_call_, BG_COMPILER_, BG_CUDA_COMPILER, BG_BUILD_TYPE,  \
                                    NULL};                                                         \
        bg_link_(&origin);                                                                         \
    }                                                                                              \
    static void id(bg_suite *suite) /* NOLINT(bugprone-macro-parentheses): a declarator */

#ifdef __cplusplus
}
#endif
#endif
