/* Measured time overrules what only stands in for it: a kernel's machine code, and its time in a
 * test. It never excuses calls, copies or memory. */
#include "base/table.h"
#include "base/text.h"
#include "store/outcome.h"
#include "store/result_set.h"

/* Each kernel that a passing benchmark timed, and that benchmark's position. */
typedef struct {
    bg_table by_code, by_name;
} timed_kernels;

static uint64_t key_of(const char *kernel, const char *place) {
    return 31 * bg_hash(kernel) + bg_hash(place);
}

/* Where no fact says it, the model stands for its architecture. */
static const char *architecture_of(const bg_judgement *judgement) {
    const char *capability = bg_facts_get(&judgement->facts, "compute-capability");
    return capability ? capability : bg_or_empty(judgement->model);
}

static bool vouches(const bg_result *result) {
    const bg_judgement *judgement = &result->judgement;
    return judgement->type == BG_BENCHMARK && judgement->verdict <= BG_FASTER;
}

/* A hash of the code covers the architecture. */
static const uint64_t *timer_of(const timed_kernels *timed, const bg_judgement *judgement,
                                const bg_kernel *kernel) {
    const uint64_t *at =
        kernel->code ? bg_table_find(&timed->by_code, bg_hash(kernel->code)) : NULL;
    return at ? at
              : bg_table_find(&timed->by_name, key_of(kernel->name, architecture_of(judgement)));
}

static bool is_recorded(const bg_judgement *judgement, const bg_kernel *kernel) {
    BG_EACH (old, judgement->baseline_work.kernels)
        if (bg_kernel_shape_order(old, kernel) == 0 && old->launches == kernel->launches &&
            bg_kernel_code_match(old, kernel) != BG_CODE_OTHER)
            return true;
    return false;
}

/* The position of a benchmark, if each of the case's changed kernels has one. */
static const uint64_t *timer_of_changes(const timed_kernels *timed, const bg_judgement *judgement) {
    const uint64_t *at = NULL;
    BG_EACH (kernel, judgement->work.kernels)
        if (!is_recorded(judgement, kernel) && !(at = timer_of(timed, judgement, kernel)))
            return NULL;
    return at;
}

static void gather(const bg_results *results, timed_kernels *timed) {
    for (size_t i = 0; i < results->count; i++) {
        const bg_judgement *judgement = &results->items[i].judgement;
        if (!vouches(&results->items[i])) continue;
        BG_EACH (kernel, judgement->work.kernels) {
            if (kernel->code) bg_table_put(&timed->by_code, bg_hash(kernel->code), i);
            bg_table_put(&timed->by_name, key_of(kernel->name, architecture_of(judgement)), i);
        }
    }
}

static void overrule(bg_arena *arena, const timed_kernels *timed, const bg_results *current,
                     bg_result *result) {
    const uint64_t *at =
        result->judgement.type == BG_BENCHMARK ? NULL : timer_of_changes(timed, &result->judgement);
    const bg_result *timer = at ? &current->items[*at] : NULL;
    if (!timer || !bg_same(timer->commit, result->commit)) return;
    result->timed_by = bg_format(arena, "%s/%s", timer->suite, timer->name);
    if (bg_is_overruled(result)) result->outcome = BG_PASSED;
}

void bg_results_let_time_overrule(bg_arena *arena, bg_result_set *set) {
    timed_kernels timed = {0};
    gather(&set->current, &timed);
    if (!timed.by_name.count) return;
    BG_EACH (result, set->current)
        overrule(arena, &timed, &set->current, result);
    BG_EACH (result, set->history)
        overrule(arena, &timed, &set->current, result);
    bg_table_free(&timed.by_code);
    bg_table_free(&timed.by_name);
}
