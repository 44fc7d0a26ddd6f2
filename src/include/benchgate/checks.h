/* Checking a case's result. <benchgate/benchgate.h> includes this.
 *
 * Each check returns bg_ok(), and a mismatch ends the case as wrong. In a CUDA case the arrays may
 * be on the host or the device. Only checks inside `if (bg_checking(c))` count. */
#ifndef BENCHGATE_CHECKS_H
#define BENCHGATE_CHECKS_H

#include <benchgate/suite.h>
#include <benchgate/types.h>

#ifdef __cplusplus
extern "C" {
#endif

bool bg_expect(bg_case *c, bool condition, const char *format, ...) BG_PRINTF_(3);

bool bg_expect_close(bg_case *c, bg_type type, const void *got, const void *want, size_t count,
                     bg_tolerance tolerance);

/* The same with a reference of another type, as floats for a result in halves. The reference is
 * not rounded, so the tolerance must allow for bg_epsilon(type). Both are complex, or neither. */
bool bg_expect_close_to(bg_case *c, bg_type type, const void *got, bg_type want_type,
                        const void *want, size_t count, bg_tolerance tolerance);

/* For elementwise work, with no copy of the inputs: element i must be formula(x) rounded to
 * `type`, where x holds element i of each input that the case made (at most 8), in their order.
 * A complex input takes two places in x. `formula` is called from several threads. */
bool bg_expect_each(bg_case *c, bg_type type, const void *got, double (*formula)(const double *x),
                    size_t count, bg_tolerance tolerance);

/* The same for a formula that needs a value of yours, or has a complex result. It sets want[0],
 * and want[1] to an imaginary part. */
typedef void (*bg_formula)(double *want, const double *x, const void *user);
bool bg_expect_each_with(bg_case *c, bg_type type, const void *got, bg_formula formula,
                         const void *user, size_t count, bg_tolerance tolerance);

/* Says that the case has just checked its result by other means: with GoogleTest's assertions, or
 * with code that throws or exits. */
bool bg_checked(bg_case *c);

/* For a bridge to a test framework: reports an assertion to the case that is running on this
 * thread, if there is one. `failure` is its text, or NULL if it held; `file` may be NULL. */
void bg_report_assertion(const char *failure, const char *file, int line);

/* The same for a skip, which ends the case as unsupported. */
void bg_report_skip(const char *reason);

/* A call of a check goes through a macro, so that a failure can give its file, line and text. The
 * functions remain for pointers to them. */
#define BG_QUOTE_(text) #text
#define BG_LINE_TEXT_(line) BG_QUOTE_(line)
#define BG_SITE_(name, arguments) __FILE__ ":" BG_LINE_TEXT_(__LINE__) ": " name "(" arguments ")"

#define bg_expect(...) bg_expect_at_(BG_SITE_("bg_expect", #__VA_ARGS__), __VA_ARGS__)
#define bg_expect_close(...)                                                                       \
    bg_expect_close_at_(BG_SITE_("bg_expect_close", #__VA_ARGS__), __VA_ARGS__)
#define bg_expect_close_to(...)                                                                    \
    bg_expect_close_to_at_(BG_SITE_("bg_expect_close_to", #__VA_ARGS__), __VA_ARGS__)
#define bg_expect_each(...)                                                                        \
    bg_expect_each_at_(BG_SITE_("bg_expect_each", #__VA_ARGS__), __VA_ARGS__)
#define bg_expect_each_with(...)                                                                   \
    bg_expect_each_with_at_(BG_SITE_("bg_expect_each_with", #__VA_ARGS__), __VA_ARGS__)

bool bg_expect_at_(const char *site, bg_case *c, bool condition, const char *format, ...)
    BG_PRINTF_(4);
bool bg_expect_close_at_(const char *site, bg_case *c, bg_type type, const void *got,
                         const void *want, size_t count, bg_tolerance tolerance);
bool bg_expect_close_to_at_(const char *site, bg_case *c, bg_type type, const void *got,
                            bg_type want_type, const void *want, size_t count,
                            bg_tolerance tolerance);
bool bg_expect_each_at_(const char *site, bg_case *c, bg_type type, const void *got,
                        double (*formula)(const double *x), size_t count, bg_tolerance tolerance);
bool bg_expect_each_with_at_(const char *site, bg_case *c, bg_type type, const void *got,
                             bg_formula formula, const void *user, size_t count,
                             bg_tolerance tolerance);

#ifdef __cplusplus
}
#endif
#endif
