/* Compares every element with its reference. This runs in every process, so all cores share the
 * work, and device arrays come over a chunk at a time instead of whole. */
#include "harness/compare.h"

#include "base/host.h"
#include "harness/values.h"

#include <float.h>
#include <inttypes.h>
#include <math.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

enum { CHUNK = 1 << 17, BLOCK = 512, MAX_WORKERS = 32, TEXT_BYTES = 64 };

/* A formula sees this many inputs, each of which may be complex. */
enum { MAX_INPUTS = 8, MAX_ARGUMENTS = 2 * MAX_INPUTS };

/* One worker's range and what it found there. */
typedef struct {
    const bg_comparison *job;
    size_t first, end;
    size_t bad, first_bad;
    char got_text[TEXT_BYTES], want_text[TEXT_BYTES];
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

/* Puts the inputs of `count` elements into `arguments`, and returns how many each element has. */
static size_t make_arguments(const bg_case *c, size_t first, size_t count, double *arguments) {
    const bg_recipe *inputs = c->call.inputs.items;
    size_t used = c->call.inputs.count < MAX_INPUTS ? c->call.inputs.count : MAX_INPUTS, each = 0;
    for (size_t k = 0; k < used; k++)
        each += bg_type_parts(inputs[k].type);
    for (size_t k = 0, at = 0; k < used; k++) {
        double values[2 * BLOCK];
        size_t parts = bg_type_parts(inputs[k].type);
        bg_input_block(&inputs[k], first * parts, values, count * parts);
        for (size_t part = 0; part < parts; part++, at++)
            for (size_t i = 0; i < count; i++)
                arguments[i * each + at] = values[i * parts + part];
    }
    /* A formula may read too far. */
    memset(arguments + count * each, 0, MAX_ARGUMENTS * sizeof *arguments);
    return each;
}

static void apply_formula(const bg_comparison *job, size_t first, double *want, size_t count) {
    double arguments[(BLOCK + 1) * MAX_ARGUMENTS];
    size_t each = make_arguments(job->c, first, count, arguments), parts = bg_type_parts(job->type);
    if (job->formula) {
        for (size_t i = 0; i < count; i++)
            want[i] = job->formula(arguments + i * each);
    } else {
        memset(want, 0, count * parts * sizeof *want);
        for (size_t i = 0; i < count; i++)
            job->formula_with(want + i * parts, arguments + i * each, job->user);
    }
    bg_round_block(job->type, want, count * parts);
}

static double without_nan_sign(double value) {
    return isnan(value) ? fabs(value) : value;
}

/* A double cannot hold every 64-bit integer, so those are printed from their own bytes. */
static void describe(char text[TEXT_BYTES], bg_type type, const void *raw, size_t i,
                     const double *value) {
    int digits = bg_type_bytes(bg_part_type(type)) == 8 ? 17 : 10;
    if (raw && type == BG_I64)
        snprintf(text, TEXT_BYTES, "%" PRId64, ((const int64_t *)raw)[i]);
    else if (raw && type == BG_U64)
        snprintf(text, TEXT_BYTES, "%" PRIu64, ((const uint64_t *)raw)[i]);
    else if (bg_type_parts(type) == 2)
        snprintf(text, TEXT_BYTES, "%.*g%+.*gi", digits, without_nan_sign(value[0]), digits,
                 without_nan_sign(value[1]));
    else
        snprintf(text, TEXT_BYTES, "%.*g", digits, without_nan_sign(*value));
}

static double magnitude(const double *value, size_t parts) {
    return parts == 2 ? hypot(value[0], value[1]) : fabs(*value);
}

static bool is_same_infinity(const double *got, const double *want, size_t parts) {
    return isinf(magnitude(want, parts)) && got[0] == want[0] && got[parts - 1] == want[parts - 1];
}

static bool is_poison(const char *raw, size_t bytes) {
    while (bytes && raw[bytes - 1] == (char)0xFF)
        bytes--;
    return !bytes;
}

/* Equal doubles do not prove 64-bit integers equal. */
static bool needs_equal_bits(const bg_comparison *job) {
    return job->want && bg_epsilon(job->type) + bg_epsilon(job->want_type) == 0 &&
           bg_type_bytes(job->type) == bg_type_bytes(job->want_type) &&
           job->tolerance.absolute + job->tolerance.relative == 0;
}

static void compare_block(share *s, size_t first, const char *raw_got, const char *raw_want,
                          size_t count) {
    const bg_comparison *job = s->job;
    bg_tolerance tolerance = job->tolerance;
    size_t width = bg_type_bytes(job->type), parts = bg_type_parts(job->type);
    double got_parts[2 * BLOCK], want_parts[2 * BLOCK];
    bg_load_block(job->type, raw_got, got_parts, count * parts);
    if (raw_want)
        bg_load_block(job->want_type, raw_want, want_parts, count * parts);
    else
        apply_formula(job, first, want_parts, count);

    bool by_bits = raw_want && needs_equal_bits(job);
    if (parts == 1 && !tolerance.normwise && all_within(tolerance, got_parts, want_parts, count) &&
        (!by_bits || memcmp(raw_got, raw_want, count * width) == 0))
        return;
    for (size_t i = 0; i < count; i++) {
        const double *got = got_parts + i * parts, *want = want_parts + i * parts;
        double difference[2] = {got[0] - want[0], got[parts - 1] - want[parts - 1]};
        double error = magnitude(difference, parts), size = magnitude(want, parts);
        double bound =
            tolerance.normwise ? DBL_MAX : bound_for(tolerance, magnitude(got, parts), size);
        bool good = is_within(error, bound) &&
                    (!by_bits || memcmp(raw_got + i * width, raw_want + i * width, width) == 0);
        if (good && tolerance.normwise) {
            s->error_sum += (long double)error * error;
            s->want_sum += (long double)size * size;
        }
        if (good || (tolerance.infinities && is_same_infinity(got, want, parts))) continue;
        if (s->bad++) continue;
        s->first_bad = first + i;
        s->bound = bound;
        s->unwritten = is_poison(raw_got + i * width, width);
        describe(s->got_text, job->type, raw_got, i, got);
        describe(s->want_text, job->want_type, raw_want, i, want);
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
    const bg_comparison *job = s->job;
    size_t width = bg_type_bytes(job->type), want_width = bg_type_bytes(job->want_type);
    char *got_buffer = bg_must(malloc(width * CHUNK)),
         *want_buffer = bg_must(malloc(want_width * CHUNK));
    for (size_t first = s->first; first < s->end && !s->fetch_error; first += CHUNK) {
        size_t count = s->end - first < CHUNK ? s->end - first : CHUNK;
        const char *got = fetch(s, got_buffer, job->got, first * width, count * width);
        const char *want =
            job->want ? fetch(s, want_buffer, job->want, first * want_width, count * want_width)
                      : NULL;
        for (size_t at = 0; at < count && !s->fetch_error; at += BLOCK)
            compare_block(s, first + at, got + at * width, want ? want + at * want_width : NULL,
                          count - at < BLOCK ? count - at : BLOCK);
    }
    free(got_buffer);
    free(want_buffer);
    return NULL;
}

/* The sums of all shares, with the details of the first bad element. */
static share compare_all(const bg_comparison *job) {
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

void bg_compare(bg_case *c, const char *function, const bg_comparison *job) {
    bg_tolerance tolerance = job->tolerance;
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
}
