#include "source/trace/tests.h"

#include "base/text.h"
#include "profile/quantity.h"
#include "source/trace/sites.h"
#include "source/trace/trace.h"

#include <stdlib.h>

/* Whether these happen depends on what ran before. */
static bool is_set_up(const bg_origin *origin) {
    bg_deed deed = origin->deed;
    bool fills_cache = deed == BG_DOES_ALLOCATE || deed == BG_DOES_PIN || deed == BG_DOES_FREE ||
                       deed == BG_DOES_POLL || bg_same(origin->name, "cuMemMap") ||
                       (deed == BG_DOES_QUERY && !bg_same(origin->name, "cudaMemGetInfo"));
    return deed == BG_DOES_COMPILE || origin->place.is_timing || origin->place.is_first_use ||
           (fills_cache && origin->place.is_in_framework);
}

static bool leaves_out(const bg_origin *origin) {
    return !origin->part->name || !origin->place.is_own || is_set_up(origin);
}

static int by_name(const void *a, const void *b) {
    return bg_order(((const bg_run *)a)->name, ((const bg_run *)b)->name);
}

static bg_run *run_named(const bg_runs *sorted, const char *name) {
    return sorted->count ? bsearch(&(bg_run){.name = name}, sorted->items, sorted->count,
                                   sizeof(bg_run), by_name)
                         : NULL;
}

static bg_run empty_run(bg_arena *arena, const char *name) {
    bg_run run = {.name = bg_copy(arena, name),
                  .type = BG_EXISTING_TEST,
                  .work = {.trace = BG_TRACE_COMPLETE, .has_calls = true}};
    bg_row *peak = BG_PUSH(arena, run.rows);
    *peak = bg_quantity_row(bg_quantity_named(BG_PEAK_MEMORY));
    peak->gated = true;
    *BG_PUSH(arena, peak->values) = 0;
    return run;
}

static void lose(bg_run *run, const char *why) {
    run->work.trace = BG_TRACE_INCOMPLETE;
    run->untraced = why;
    run->rows.count = 0;
}

typedef BG_LIST(const bg_part *) parts;

static int by_name_and_latest(const void *a, const void *b) {
    const bg_part *first = *(const bg_part *const *)a, *second = *(const bg_part *const *)b;
    int order = bg_order(first->name, second->name);
    return order ? order : (first->attempt < second->attempt) - (first->attempt > second->attempt);
}

/* Makes a run for each test, and gives the number of its last attempt. */
static uint64_t *add_runs(bg_arena *arena, const bg_reading *reading, bg_runs *runs) {
    parts all = {0};
    BG_EACH (process, reading->processes)
        BG_EACH (part, (*process)->parts)
            if ((*part)->name) *BG_PUSH(reading->arena, all) = *part;
    if (all.count) qsort((void *)all.items, all.count, sizeof(bg_part *), by_name_and_latest);
    uint64_t *attempts = bg_arena_alloc(reading->arena, all.count, sizeof *attempts);
    BG_EACH (each, all) {
        const bg_part *part = *each;
        if (each == all.items || !bg_same(each[-1]->name, part->name)) {
            attempts[runs->count] = part->attempt;
            *BG_PUSH(arena, *runs) = empty_run(arena, part->name);
        }
        bg_run *run = &runs->items[runs->count - 1];
        if (part->attempt != attempts[runs->count - 1]) continue;
        run->rows.items->values.items[0] += (double)bg_part_peak(part);
        if (part->lost) lose(run, bg_copy(arena, part->lost));
    }
    return attempts;
}

/* A process that was all one test spoils only that test. */
static const char *problem_of(const bg_reading *reading) {
    const char *problem = reading->problem;
    BG_EACH (process, reading->processes) {
        const char *lost = (*process)->parts.items[0]->lost;
        if (lost && !(*process)->is_one_test) return lost;
        if (lost == problem) problem = NULL;
    }
    return problem;
}

/* A leak keeps memory each time that it runs. What only one run's call still holds is a cache, of
 * the first result or the latest. Python's caches of tensors often keep several, so pools never
 * count. */
static void find_caches(const bg_traced_process *process, bool is_repeated) {
    bg_table holders = {0}; /* by their stacks */
    BG_EACH (each, process->definitions) {
        bg_origin *origin = (*each)->kind == BG_BLOCK_ORIGIN ? (*each)->origin : NULL;
        if (!origin || !origin->memory.bytes) continue;
        bool has_held = bg_table_find(&holders, (uintptr_t)origin->stack) != NULL;
        origin->is_cache = origin->memory.ledger == &origin->part->memory[BG_POOLED] ||
                           (is_repeated && !process->is_one_test && !has_held);
        bg_table_put(&holders, (uintptr_t)origin->stack, 1);
    }
    bg_table_free(&holders);
}

bg_tests_trace bg_trace_tests(bg_arena *arena, const char *folder, const bg_strings *sources,
                              bool is_repeated) {
    bg_arena temporary = {0};
    bg_reading reading = {.arena = &temporary,
                          .locate = bg_locate,
                          .context = bg_locator_for(&temporary, sources, true),
                          .leaves_out = leaves_out};
    bg_trace_read_folder(&reading, folder);
    bg_tests_trace trace = {.problem = bg_copy_optional(arena, problem_of(&reading)),
                            .uuid = bg_trace_uuid(arena, &reading),
                            .processes = reading.processes.count};
    const uint64_t *attempts = add_runs(arena, &reading, &trace.runs);
    BG_EACH (process, reading.processes)
        find_caches(*process, is_repeated);
    BG_EACH (each, reading.origins) {
        bg_origin *origin = *each;
        bg_run *run = origin->is_left_out ? NULL : run_named(&trace.runs, origin->part->name);
        if (run && origin->part->attempt == attempts[run - trace.runs.items])
            origin->into = &run->work;
    }
    BG_EACH (sum, reading.launches) {
        const bg_origin *origin = sum->origin;
        if (!origin->part->name) continue;
        trace.launches += sum->launches;
        trace.own_launches += origin->place.is_own ? sum->launches : 0;
        if (!trace.lacks_debug_information && !origin->place.is_own)
            trace.lacks_debug_information = bg_copy_optional(arena, origin->place.bare_program);
    }
    bg_trace_fill(&temporary, &reading, 1);
    BG_EACH (run, trace.runs) {
        if (!bg_trace_close_work(&run->work)) lose(run, BG_TOO_MANY_ITEMS);
        run->work = bg_work_copy(arena, &run->work);
    }
    bg_arena_free(&temporary);
    return trace;
}

bg_run bg_test_run(bg_arena *arena, const bg_tests_trace *trace, const char *name) {
    const bg_run *found = run_named(&trace->runs, name);
    bg_run run = found ? *found : empty_run(arena, name);
    if (!found && trace->problem) lose(&run, trace->problem);
    return run;
}
