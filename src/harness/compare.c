/* Compares every element with its reference. This runs in every process, so all cores share the
 * work, and device arrays come over a chunk at a time instead of whole. */
#include "base/host.h"
#include "harness/case.h"
#include "harness/values.h"

#include <float.h>
#include <inttypes.h>
#include <math.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

enum { CHUNK = 1 << 17, BLOCK = 512, MAX_INPUTS = 8, MAX_WORKERS = 32 };

typedef struct {
    const bg_case *c;
    bg_type type;
    const char *got, *want; /* without `want`, the formula gives it */
    double (*formula)(const double *);
    size_t count;
    bg_tolerance tolerance;
} comparison;

/* One worker's range and what it found there. */
typedef struct {
    const comparison *job;
    size_t first, end;
    size_t bad, first_bad;
    char got_text[32], want_text[32];
    bool unwritten;                  /* the first bad element still holds the poison */
    double bound;                    /* and this is what it was allowed */
    long double error_sum, want_sum; /* of squares, which overflow a double */
    const char *fetch_error;
} share;

static double larger(double a, double b) {
    return a > b ? a : b;
}

static double bound_for(bg_tolerance tolerance, double got, double want) {
    return larger(tolerance.absolute, tolerance.relative * larger(fabs(got), fabs(want)));
}

/* Written so that NaN fails, and an infinite bound admits no infinite error. */
static bool is_within(double error, double bound) {
    return error <= (bound < DBL_MAX ? bound : DBL_MAX);
}

/* The usual block has nothing to report, and this loop has no branches. */
BG_VECTORISED static bool all_within(bg_tolerance tolerance, const double *got, const double *want,
                                     size_t count) {
    size_t bad = 0;
    for (size_t i = 0; i < count; i++)
        bad += !is_within(fabs(got[i] - want[i]), bound_for(tolerance, got[i], want[i]));
    return bad == 0;
}

static void apply_formula(const comparison *job, size_t first, double *want, size_t count) {
    double inputs[(BLOCK + 1) * MAX_INPUTS];
    size_t used = job->c->call.inputs.count < MAX_INPUTS ? job->c->call.inputs.count : MAX_INPUTS;
    for (size_t k = 0; k < used; k++) {
        bg_random_block(job->c->call.inputs.items[k], k, first, want, count);
        for (size_t i = 0; i < count; i++)
            inputs[i * used + k] = want[i];
    }
    memset(inputs + count * used, 0, MAX_INPUTS * sizeof *inputs); /* a formula may read too far */
    for (size_t i = 0; i < count; i++)
        want[i] = job->formula(inputs + i * used);
    bg_round_block(job->type, want, count);
}

/* A double cannot hold every 64-bit integer, so those are printed from their own bytes. */
static void describe(char text[32], bg_type type, const void *raw, size_t i, double value) {
    if (raw && type == BG_I64)
        snprintf(text, 32, "%" PRId64, ((const int64_t *)raw)[i]);
    else if (raw && type == BG_U64)
        snprintf(text, 32, "%" PRIu64, ((const uint64_t *)raw)[i]);
    else
        snprintf(text, 32, "%.*g", bg_type_bytes(type) == 8 ? 17 : 10,
                 isnan(value) ? fabs(value) : value);
}

static void compare_block(share *s, size_t first, const char *raw_got, const char *raw_want,
                          size_t count) {
    const comparison *job = s->job;
    bg_tolerance tolerance = job->tolerance;
    double got[BLOCK], want[BLOCK];
    bg_load_block(job->type, raw_got, got, count);
    if (raw_want)
        bg_load_block(job->type, raw_want, want, count);
    else
        apply_formula(job, first, want, count);

    size_t width = bg_type_bytes(job->type);
    bool by_bits = raw_want && bg_epsilon(job->type) == 0 && tolerance.absolute == 0 &&
                   tolerance.relative == 0;
    if (by_bits ? memcmp(raw_got, raw_want, count * width) == 0
                : !tolerance.normwise && all_within(tolerance, got, want, count))
        return;
    for (size_t i = 0; i < count; i++) {
        double error = fabs(got[i] - want[i]);
        double bound = tolerance.normwise ? DBL_MAX : bound_for(tolerance, got[i], want[i]);
        bool good = by_bits ? memcmp(raw_got + i * width, raw_want + i * width, width) == 0
                            : is_within(error, bound);
        if (good && tolerance.normwise) {
            s->error_sum += (long double)error * error;
            s->want_sum += (long double)want[i] * want[i];
        }
        if (good || (tolerance.infinities && isinf(want[i]) && got[i] == want[i])) continue;
        if (s->bad++) continue;
        s->first_bad = first + i;
        s->bound = bound;
        s->unwritten = memcmp(raw_got + i * width, "\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF", width) == 0;
        describe(s->got_text, job->type, raw_got, i, got[i]);
        describe(s->want_text, job->type, raw_want, i, want[i]);
    }
}

static const char *fetch(share *s, char *buffer, const char *array, size_t offset, size_t bytes) {
    const bg_backend *backend = s->job->c->family->backend;
    if (!backend) return array + offset;
    if (!s->fetch_error) s->fetch_error = backend->fetch(buffer, array + offset, bytes);
    return buffer;
}

static void *compare_share(void *argument) {
    share *s = argument;
    size_t width = bg_type_bytes(s->job->type);
    char *got_buffer = bg_must(malloc(width * CHUNK)),
         *want_buffer = bg_must(malloc(width * CHUNK));
    for (size_t first = s->first; first < s->end && !s->fetch_error; first += CHUNK) {
        size_t count = s->end - first < CHUNK ? s->end - first : CHUNK;
        const char *got = fetch(s, got_buffer, s->job->got, first * width, count * width);
        const char *want = !s->job->want
                               ? NULL
                               : fetch(s, want_buffer, s->job->want, first * width, count * width);
        for (size_t at = 0; at < count && !s->fetch_error; at += BLOCK)
            compare_block(s, first + at, got + at * width, s->job->want ? want + at * width : NULL,
                          count - at < BLOCK ? count - at : BLOCK);
    }
    free(got_buffer);
    free(want_buffer);
    return NULL;
}

/* The sums of all shares, with the details of the first bad element. */
static share compare_all(const comparison *job) {
    size_t workers = job->count / CHUNK + 1, cores = bg_host_cores();
    if (workers > cores) workers = cores;
    if (workers > MAX_WORKERS) workers = MAX_WORKERS;
    share shares[MAX_WORKERS];
    pthread_t threads[MAX_WORKERS];
    bool started[MAX_WORKERS];
    for (size_t w = 0; w < workers; w++) {
        size_t each = job->count / workers;
        shares[w] = (share){.job = job, .first = w * each};
        shares[w].end = w + 1 < workers ? (w + 1) * each : job->count;
        started[w] = w && pthread_create(&threads[w], NULL, compare_share, &shares[w]) == 0;
    }
    share all = {0};
    for (size_t w = 0; w < workers; w++) {
        if (started[w])
            pthread_join(threads[w], NULL);
        else
            compare_share(&shares[w]);
        share before = all;
        if (!all.bad) all = shares[w];
        all.bad = before.bad + shares[w].bad;
        all.error_sum = before.error_sum + shares[w].error_sum;
        all.want_sum = before.want_sum + shares[w].want_sum;
        all.fetch_error = before.fetch_error ? before.fetch_error : shares[w].fetch_error;
    }
    return all;
}

static bool expect(bg_case *c, const char *function, const comparison *job) {
    if (!bg_case_may_check(c, function)) return false;
    bg_tolerance tolerance = job->tolerance;
    if (!job->got || !job->count || (!job->want && !job->formula))
        bg_fail(c, "%s() has nothing to compare: give it a result, a reference and a count",
                function);
    if (job->got == job->want)
        bg_fail(c, "%s() compares an array with itself: give it a separate reference", function);
    if (!(tolerance.absolute >= 0 && tolerance.relative >= 0) ||
        !isfinite(tolerance.absolute + tolerance.relative))
        bg_fail(c, "%s() needs a finite tolerance, zero or more", function);
    if (!bg_ok(c)) return false;

    share all = compare_all(job);
    if (all.fetch_error) {
        bg_fail(c, "%s() cannot read %zu elements: %s", function, job->count, all.fetch_error);
    } else if (all.bad) {
        bool bounded = all.bound > 0 && all.bound < DBL_MAX && !all.unwritten;
        bg_case_end(
            c, BG_RUN_WRONG, "element %zu is %s%s, expected %s%s; %zu of %zu elements differ",
            all.first_bad, all.got_text, all.unwritten ? " (never written?)" : "", all.want_text,
            bounded ? bg_format(&c->arena, " within %.3g", all.bound) : "", all.bad, job->count);
    } else if (sqrtl(all.error_sum) > tolerance.relative * sqrtl(all.want_sum)) {
        bg_case_end(c, BG_RUN_WRONG,
                    "the norm-wise error of %zu elements is %.3Lg, expected at most %.3g",
                    job->count, sqrtl(all.error_sum / all.want_sum), tolerance.relative);
    }
    return bg_ok(c);
}

bool bg_expect_close(bg_case *c, bg_type type, const void *got, const void *want, size_t count,
                     bg_tolerance tolerance) {
    return expect(c, "bg_expect_close", &(comparison){c, type, got, want, NULL, count, tolerance});
}

bool bg_expect_each(bg_case *c, bg_type type, const void *got, double (*formula)(const double *x),
                    size_t count, bg_tolerance tolerance) {
    return expect(c, "bg_expect_each",
                  &(comparison){c, type, got, NULL, formula, count, tolerance});
}
