/* The checks that a case calls: what they refuse, and how a failure names its place. */
#include "harness/compare.h"
#include "harness/values.h"

#include <math.h>

/* A call through a pointer has no site. */
static bool name_site(bg_case *c, const char *site) {
    if (!bg_ok(c) && site) c->run.message = bg_format(&c->arena, "%s, at %s", c->run.message, site);
    return bg_ok(c);
}

__attribute__((format(printf, 4, 0))) static bool
expect_true(const char *site, bg_case *c, bool condition, const char *format, va_list args) {
    if (!bg_case_may_check(c, "bg_expect") || condition) return bg_ok(c);
    bg_case_end(c, BG_RUN_WRONG, "%s", bg_vformat(&c->arena, format, args));
    return name_site(c, site);
}

bool bg_expect_at_(const char *site, bg_case *c, bool condition, const char *format, ...) {
    va_list args;
    va_start(args, format);
    bool ok = expect_true(site, c, condition, format, args);
    va_end(args);
    return ok;
}

bool(bg_expect)(bg_case *c, bool condition, const char *format, ...) {
    va_list args;
    va_start(args, format);
    bool ok = expect_true(NULL, c, condition, format, args);
    va_end(args);
    return ok;
}

bool bg_checked(bg_case *c) {
    return bg_case_may_check(c, "bg_checked");
}

/* Why the comparison makes no sense, or NULL. */
static const char *mistake_in(const bg_comparison *job) {
    bg_tolerance tolerance = job->tolerance;
    if (!job->got || !job->count || (!job->want && !job->formula && !job->formula_with))
        return "has nothing to compare: give it a result, a reference and a count";
    if (job->got == job->want) return "compares an array with itself: give it a separate reference";
    if (!(tolerance.absolute >= 0 && tolerance.relative >= 0) ||
        !isfinite(tolerance.absolute + tolerance.relative))
        return "needs a finite tolerance, zero or more";
    if (!bg_type_is_known(job->type) || !bg_type_is_known(job->want_type))
        return "was given a type that is not a bg_type";
    if (bg_type_parts(job->type) != bg_type_parts(job->want_type))
        return "cannot compare complex numbers with real ones";
    if (job->formula && bg_type_parts(job->type) == 2)
        return "has a real formula for a complex result: use bg_expect_each_with()";
    return NULL;
}

static bool expect(const char *site, bg_case *c, const char *function, const bg_comparison *job) {
    if (!bg_case_may_check(c, function)) return false;
    const char *mistake = mistake_in(job);
    if (mistake)
        bg_fail(c, "%s() %s", function, mistake);
    else
        bg_compare(c, function, job);
    return name_site(c, site);
}

bool bg_expect_close_at_(const char *site, bg_case *c, bg_type type, const void *got,
                         const void *want, size_t count, bg_tolerance tolerance) {
    bg_comparison job = {c, type, type, got, count, tolerance, .want = want};
    return expect(site, c, "bg_expect_close", &job);
}

bool bg_expect_close_to_at_(const char *site, bg_case *c, bg_type type, const void *got,
                            bg_type want_type, const void *want, size_t count,
                            bg_tolerance tolerance) {
    bg_comparison job = {c, type, want_type, got, count, tolerance, .want = want};
    return expect(site, c, "bg_expect_close_to", &job);
}

bool bg_expect_each_at_(const char *site, bg_case *c, bg_type type, const void *got,
                        double (*formula)(const double *x), size_t count, bg_tolerance tolerance) {
    bg_comparison job = {c, type, type, got, count, tolerance, .formula = formula};
    return expect(site, c, "bg_expect_each", &job);
}

bool bg_expect_each_with_at_(const char *site, bg_case *c, bg_type type, const void *got,
                             bg_formula formula, const void *user, size_t count,
                             bg_tolerance tolerance) {
    bg_comparison job = {c,           type, type, got, count, tolerance, .formula_with = formula,
                         .user = user};
    return expect(site, c, "bg_expect_each_with", &job);
}

bool(bg_expect_close)(bg_case *c, bg_type type, const void *got, const void *want, size_t count,
                      bg_tolerance tolerance) {
    return bg_expect_close_at_(NULL, c, type, got, want, count, tolerance);
}

bool(bg_expect_close_to)(bg_case *c, bg_type type, const void *got, bg_type want_type,
                         const void *want, size_t count, bg_tolerance tolerance) {
    return bg_expect_close_to_at_(NULL, c, type, got, want_type, want, count, tolerance);
}

bool(bg_expect_each)(bg_case *c, bg_type type, const void *got, double (*formula)(const double *x),
                     size_t count, bg_tolerance tolerance) {
    return bg_expect_each_at_(NULL, c, type, got, formula, count, tolerance);
}

bool(bg_expect_each_with)(bg_case *c, bg_type type, const void *got, bg_formula formula,
                          const void *user, size_t count, bg_tolerance tolerance) {
    return bg_expect_each_with_at_(NULL, c, type, got, formula, user, count, tolerance);
}
