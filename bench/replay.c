#include "replay.h"

#include "verdict/judge.h"
#include "verdict/record.h"
#include "verdict/rule.h"

/* A false alarm is rare, and needs every trial. A share that is caught needs far fewer, so a
 * series that gives many trials has only every seventh one slowed down. */
enum { SLOWED_EVERY = 7, MANY_RUNS = 2 * BG_FULL_RUNS };

static size_t slowed_every(const series *s) {
    return s->runs.count > MANY_RUNS ? SLOWED_EVERY : 1;
}

static bg_policy policy_for(const experiment *how, bg_sampling sampling) {
    return (bg_policy){sampling,
                       .tolerance = {how->tolerance > 0 ? "this run" : NULL, how->tolerance}};
}

/* The run as it would have been with other code, and `factor` times as slow. */
static bg_observation altered(bg_arena *arena, const bg_observation *run, const char *code,
                              double factor) {
    bg_observation copy = *run;
    copy.rows = (bg_rows){0};
    BG_EACH (row, run->rows) {
        bg_row *slower = BG_PUSH(arena, copy.rows);
        *slower = *row;
        if (bg_row_noise(row) == BG_NOISE_EXACT) continue;
        slower->values = (bg_numbers){0};
        *BG_PUSH(arena, slower->values) = factor * row->values.items[0];
    }
    if (!code) return copy;
    copy.work.trace = BG_TRACE_COMPLETE;
    *BG_PUSH(arena, copy.work.kernels) = (bg_kernel){"kernel", code, .launches = 1};
    return copy;
}

/* Gates `stretch` against `baseline`, or with none, its runs against each other. A stretch that is
 * too short for the judge comes round again. */
static bool fails(const experiment *how, const bg_recordings *baseline, bg_observations stretch,
                  double factor, size_t phase, size_t *processes) {
    bg_arena arena = {0};
    bg_observations seen = {0};
    bg_reference reference = {.recordings = baseline ? *baseline : (bg_recordings){0},
                              .is_build = !baseline};
    bg_policy policy = policy_for(how, baseline ? BG_ONE_BY_ONE : BG_IN_PAIRS);
    bg_judgement judgement = {.wants_more = true};
    for (size_t n = 0; judgement.wants_more; n++) {
        bool is_hit = !how->every || (n + phase) % how->every == 0;
        const bg_observation *run =
            &stretch.items[baseline ? n % stretch.count : 2 * n + 1 - n % 2];
        *BG_PUSH(&arena, seen) =
            altered(&arena, run, how->changes_work ? "new" : NULL, is_hit ? factor : 1);
        if (!baseline) *BG_PUSH(&arena, reference.other) = stretch.items[2 * n + n % 2];
        judgement = bg_judge(&arena, &seen, &reference, &policy);
    }
    *processes += seen.count + reference.other.count;
    bg_arena_free(&arena);
    return judgement.verdict == BG_SLOWER;
}

static void trial(const experiment *how, const bg_recordings *baseline, bg_observations stretch,
                  size_t every, tally *sum) {
    size_t uncounted = 0, phase = sum->trials++;
    sum->alarms += fails(how, baseline, stretch, 1, phase, &sum->processes);
    if (phase % every) return;
    sum->slowed += every;
    for (int i = 0; i < SLOWDOWNS; i++)
        sum->caught[i] +=
            every * fails(how, baseline, stretch, 1 + how->percents[i] / 100, phase, &uncounted);
}

/* Records from the first of `runs`, and gives how many that took; 0 if they were too few. */
static size_t record(bg_arena *arena, const experiment *how, bg_observations runs, size_t exactly,
                     bg_recording *recording) {
    bg_policy policy = policy_for(how, BG_ONE_BY_ONE);
    bg_observations seen = {0};
    policy.runs = exactly;
    BG_EACH (run, runs) {
        *BG_PUSH(arena, seen) = altered(arena, run, how->changes_work ? "old" : NULL, 1);
        bg_judgement judgement = bg_judge_alone(arena, &seen, &(bg_reference){0}, &policy);
        if (bg_recording_wants_more(arena, &judgement, &policy)) continue;
        *recording = bg_recording_of(arena, &judgement, &policy);
        return seen.count;
    }
    return 0;
}

static size_t smaller(size_t a, size_t b) {
    return a < b ? a : b;
}

void replay_checks(const experiment *how, const series *base, const series *gated, tally *sum) {
    /* A series of a few runs can still show how two cards differ, and is taken whole. */
    size_t few = base != gated && base->runs.count < BG_FULL_RUNS ? base->runs.count : 0;
    size_t length = smaller(gated->runs.count, BG_FULL_RUNS);
    for (size_t start = 0; start < base->runs.count; start++) {
        bg_arena arena = {0};
        bg_recording recording;
        bg_observations rest = {base->runs.items + start, base->runs.count - start};
        size_t used = record(&arena, how, rest, few, &recording);
        for (size_t at = 0; used && at + length <= gated->runs.count; at++) {
            size_t end = base == gated && at < start ? start : gated->runs.count;
            if (base != gated || at + length <= start || at >= start + used)
                trial(how, &(bg_recordings){&recording, 1},
                      (bg_observations){gated->runs.items + at, end - at}, slowed_every(gated),
                      sum);
        }
        bg_arena_free(&arena);
    }
}

void replay_comparisons(const experiment *how, const series *both, tally *sum) {
    size_t length = (size_t)2 * BG_MAX_PAIRS;
    for (size_t at = 0; at + length <= both->runs.count; at++)
        trial(how, NULL, (bg_observations){both->runs.items + at, length}, 1, sum);
}

void replay_turns(const experiment *how, const series *pairs, tally *sum) {
    bg_observation stretch[2 * BG_MAX_PAIRS];
    size_t runs = pairs->runs.count / 2 * 2;
    for (size_t at = 0; at < runs; at += 2) {
        for (size_t i = 0; i < BG_COUNT(stretch); i++)
            stretch[i] = pairs->runs.items[(at + i) % runs];
        trial(how, NULL, (bg_observations){stretch, BG_COUNT(stretch)}, 1, sum);
    }
}
