/* Programs written for Google Benchmark, 1.7 to 1.9. An observation is one process, unless what it
 * reports cannot be trusted without another. */
#include "base/median.h"
#include "base/number.h"
#include "base/text.h"
#include "source/foreign/foreign.h"
#include "source/foreign/one_pass.h"
#include "source/google/process.h"

#include <math.h>

/* What this command has learnt of a case. */
typedef struct {
    bool needs_warm_up;
    bool knows_bytes, drops_bytes;
    bool never_waits; /* for the host */
    double trace_s;   /* how long to trace it; 0 until it has been measured */
} habits;

typedef struct {
    bg_google_manner manner;
    habits *cases; /* in the order of the names */
} google_state;

static bg_listing open_program(bg_arena *arena, bg_program *program, bg_error *err) {
    google_state *state = program->state = bg_arena_alloc(arena, 1, sizeof *state);
    bg_listing listing = bg_google_list(arena, program, &state->manner, err);
    state->cases = bg_arena_alloc(arena, program->names.count + 1, sizeof *state->cases);
    return listing;
}

typedef struct {
    bg_arena *arena;
    const bg_program *program;
    const char *name;
    habits *habits;
} subject;

/* With a `min_time_s`, it runs one repetition of that length in place of the usual ones. */
static bg_reported run_for(const subject *s, double min_time_s, bool traces) {
    google_state *state = s->program->state;
    bg_strings settings = {0};
    if (s->habits->needs_warm_up)
        BG_ADD_WORDS(s->arena, &settings, "benchmark_min_warmup_time=0.01");
    if (min_time_s > 0)
        BG_ADD_WORDS(s->arena, &settings, "benchmark_repetitions=1",
                     bg_format(s->arena, "benchmark_min_time=%s", bg_digits(min_time_s, 4).text));
    return bg_google_run(s->arena, s->program, &state->manner, s->name, &settings, traces);
}

static bool is_ok(const bg_reported *report) {
    return report->run.status == BG_RUN_OK && report->run.rows.count;
}

/* The first repetition fixes the number of iterations, so a slow first call leaves too few. A
 * warm-up cures that, but is not the default: the library forgets an error that it meets there. */
static bg_reported measure(const subject *s) {
    bg_reported report = run_for(s, 0, false);
    if (is_ok(&report) && report.started_slowly && !s->habits->needs_warm_up) {
        s->habits->needs_warm_up = true;
        report = run_for(s, 0, false);
    }
    /* Chance may give that look once, but hardly three times in a row. */
    for (int more = 2; more && is_ok(&report) && report.may_hide_error; more--)
        report = run_for(s, 0, false);
    if (is_ok(&report) && report.may_hide_error) {
        report.run.status = BG_RUN_ERROR;
        report.run.message = "a repetition failed, and the aggregates do not say why";
    }
    s->habits->trace_s = bg_one_pass_seconds(&report.run);
    return report;
}

static bg_reported trace(const subject *s) {
    if (s->habits->trace_s == 0) measure(s);
    return run_for(s, s->habits->trace_s, true);
}

/* True if a size could well be a multiple of this number by chance. */
static bool is_likely_factor(double iterations) {
    uint64_t rest = (uint64_t)fmin(fmax(iterations, 1), 1e15);
    for (uint64_t factor = 2; factor <= 5; factor++)
        while (rest % factor == 0)
            rest /= factor;
    return rest < 100;
}

static bool has_other_bytes(const subject *s, double min_time_s, const bg_row *time) {
    bg_reported other = run_for(s, min_time_s, false);
    return is_ok(&other) && other.run.rows.items->bytes != time->bytes;
}

/* SetBytesProcessed() wants the bytes of all iterations. Given those of one, the bytes that we
 * derive change with the speed, and a slowdown would read as other work. Another count tells which
 * it is. */
static bool has_false_bytes(const subject *s, const bg_reported *report) {
    const bg_row *time = report->run.rows.items;
    if (!time->bytes) return report->bytes > 0;
    if (!is_likely_factor(report->iterations) || bg_matches("/(iterations|min_time):", s->name))
        return false;
    /* The count is not known where there are only aggregates, and both runs are then needed. */
    double time_s = bg_median(time->values.items, time->values.count) / 1e9;
    return (report->iterations != report->threads && has_other_bytes(s, 1e-9, time)) ||
           (report->iterations <= report->threads &&
            has_other_bytes(s, 1.5 * time_s * report->threads, time));
}

static bg_run observe(bg_arena *arena, bg_program *program, const char *name, bg_look look) {
    google_state *state = program->state;
    int index = bg_word_index(name, program->names.items, program->names.count);
    if (index < 0) return bg_failed_run(arena, name, "the program has no benchmark of this name");
    subject s = {arena, program, name, &state->cases[index]};
    bg_watch watch = bg_watch_begin(program);
    bg_reported report = look == BG_WORK_ONLY ? trace(&s) : measure(&s);
    bg_run run = bg_watch_report(arena, program, &watch, &report);
    if (look == BG_WORK_ONLY || run.status != BG_RUN_OK || !is_ok(&report)) return run;
    if (!s.habits->knows_bytes) s.habits->drops_bytes = has_false_bytes(&s, &report);
    s.habits->knows_bytes = true;
    BG_EACH (row, run.rows)
        if (s.habits->drops_bytes) row->bytes = 0;
    if (bg_busy_is_wanted(program, &run, s.habits->never_waits)) {
        bg_reported traced = trace(&s);
        s.habits->never_waits = bg_busy_add(arena, &traced.run, &run);
    }
    return run;
}

const bg_adapter bg_google_benchmark_adapter = {.kind = "google-benchmark",
                                                .open = open_program,
                                                .offers = bg_one_pass_offered,
                                                .observe = observe};
