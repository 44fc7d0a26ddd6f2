#include "gate/saved.h"

#include "gate/compare.h"
#include "source/saved/files.h"

#include <math.h>
#include <string.h>

static bool is_measured(const bg_reported *report) {
    return report->run.status == BG_RUN_OK && report->run.rows.count && !report->run.disturbed;
}

static uint64_t whole_bytes(const bg_reported *report) {
    return report->run.rows.items->bytes;
}

/* Old files give whole nanoseconds and rounded rates, and so only roughly the bytes. */
static double rounding_of(const bg_reported *report) {
    return whole_bytes(report) ? 0 : 0.01 + 1 / report->run.rows.items->values.items[0];
}

static bool move_same_bytes(const bg_reported *a, const bg_reported *b) {
    if (a->bytes == 0 || b->bytes == 0) return true;
    /* A benchmark that sets the bytes of one iteration, not of all, has the same total instead. */
    double total = a->bytes * a->iterations;
    if (total > 0 && fabs(b->bytes * b->iterations / total - 1) < 1e-9) return true;
    if (whole_bytes(a) && whole_bytes(b)) return whole_bytes(a) == whole_bytes(b);
    return fabs(b->bytes / a->bytes - 1) <= rounding_of(a) + rounding_of(b);
}

static void set_bytes(bg_reported *report, uint64_t bytes) {
    /* The other rows of twins are other benchmarks, with bytes of their own. */
    size_t count = report->has_twin ? 1 : report->run.rows.count;
    for (size_t i = 0; i < count; i++)
        if (report->run.rows.items[i].gated) report->run.rows.items[i].bytes = bytes;
}

/* The judge compares only figures of exactly the same bytes. So bytes that merely seem to differ
 * are left out, and rough ones that really differ are kept. */
static void settle_bytes(bg_arena *arena, bg_saved_case *found) {
    BG_LIST(bg_reported *) all = {0};
    for (size_t s = 0; s < 2; s++)
        BG_EACH (report, found->sides[s])
            if (is_measured(report)) *BG_PUSH(arena, all) = report;
    uint64_t *settled = bg_arena_alloc(arena, all.count + 1, sizeof *settled);
    bool are_equal = true, are_same = true;
    for (size_t i = 0; i < all.count; i++) {
        size_t like = 0;
        while (like < i && !move_same_bytes(all.items[like], all.items[i]))
            like++;
        settled[i] = like < i ? settled[like] : (uint64_t)fmin(round(all.items[i]->bytes), 1e15);
        are_same &= like == 0;
        are_equal &= whole_bytes(all.items[i]) == whole_bytes(all.items[0]);
    }
    for (size_t i = 0; i < all.count && !(are_same && are_equal); i++)
        set_bytes(all.items[i], are_same ? 0 : settled[i]);
}

/* A disturbed run cannot be taken again, so it counts only where there is no other. */
static bg_trial trial_of(bg_arena *arena, const bg_saved_case *found, const bg_reports *reports) {
    bg_trial trial = {.name = found->name, .processes = reports->count};
    bool has_other = false;
    BG_EACH (report, *reports)
        has_other |= !report->run.disturbed;
    BG_EACH (report, *reports) {
        bg_run run = report->run;
        run.model = found->model;
        if (!run.disturbed || !has_other)
            *BG_PUSH(arena, trial.observations) = bg_observation_of(arena, &run);
    }
    return trial;
}

bool bg_compare_saved(bg_gate *gate, const char *old_path, const char *new_path,
                      bg_results *results, bg_error *err) {
    bg_arena *arena = gate->arena;
    bg_saved_cases cases = {0};
    if (!bg_saved_cases_read(arena, &gate->program, (const char *const[]){old_path, new_path},
                             &cases, err))
        return false;
    /* Neither tool checks its results, which is all that is asked of the adapter from here on. */
    gate->program.adapter = &bg_google_benchmark_adapter;

    /* The suite is named after the new side, which may be a folder with a slash at its end. */
    char *path = bg_copy(arena, new_path);
    for (size_t length = strlen(path); length > 1 && path[length - 1] == '/';)
        path[--length] = '\0';
    gate->program.path = path;
    BG_EACH (each, cases) {
        bg_saved_case *found = *each;
        settle_bytes(arena, found);
        bg_trial old = trial_of(arena, found, &found->sides[0]),
                 new = trial_of(arena, found, &found->sides[1]);
        /* A file has no record of launches, so only NVBench's batch is known to be made of them. */
        gate->policy.is_foreign =
            new.observations.count &&bg_rows_find(&new.observations.items->rows, "batch");
        bg_result *result = BG_PUSH(arena, *results);
        *result = bg_compare_result(gate, &old, &new);
        if (*bg_or_empty(found->program)) result->suite = found->program;
    }
    return true;
}
