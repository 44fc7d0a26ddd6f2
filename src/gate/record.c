#include "gate/record.h"

#include "base/file.h"

#include <stdlib.h>

/* One job's results may hold suites whose baselines lie in another folder. Only a person moves
 * those. */
static bool has_any_for(bg_arena *arena, const bg_recorder *recorder, bg_results results,
                        const char *path) {
    bool has_any = false, was_judged = false;
    BG_EACH (result, results) {
        has_any |= result->outcome == BG_PASSED;
        was_judged |= result->judgement.series != NULL;
    }
    if (recorder->mode != BG_ROUTINE || !was_judged || !bg_file_absent(path)) return has_any;
    BG_EACH (result, results) {
        result->outcome = BG_SKIPPED;
        result->judgement.message = bg_format(arena, "its baseline is not %s", path);
    }
    return false;
}

static bool record_file(bg_arena *arena, bg_recorder *recorder, bg_results results, bg_error *err) {
    const bg_result like = results.items[0];
    const char *model = like.judgement.model;
    if (!model) return true;
    const char *path =
        bg_baseline_path(arena, recorder->baselines, model, like.suite, like.variant);
    if (!has_any_for(arena, recorder, results, path)) return true;
    bg_locked_baseline file;
    if (!bg_baseline_lock(arena, path, model, &file, err)) return false;
    bg_strings changed = {0}, moved = {0};
    BG_EACH (result, results)
        if (result->judgement.renamed_from) *BG_PUSH(arena, moved) = result->judgement.renamed_from;
    moved = bg_sorted(arena, &moved);
    BG_EACH (result, results) {
        if (result->outcome != BG_PASSED || bg_strings_have(&moved, result->name)) continue;
        if (bg_record_case(arena, recorder, &file, result) &&
            !(changed.count && bg_same(changed.items[changed.count - 1], result->name)))
            *BG_PUSH(arena, changed) = result->name;
    }
    bool converts = recorder->mode == BG_REFRESH && recorder->unchanged;
    bool ok = (!changed.count && !converts) || bg_baseline_write(arena, &file, err);
    bg_baseline_unlock(&file);
    BG_EACH (name, changed)
        if (ok) bg_changes_of_case(arena, &file.before, &file.after, *name, &recorder->changes);
    return ok;
}

static int compare_results(const void *x, const void *y) {
    const bg_result *a = x, *b = y;
    int order = bg_suite_order(a, b);
    if (!order) order = bg_order(a->judgement.model, b->judgement.model);
    if (!order) order = bg_order(a->name, b->name);
    return order ? order : bg_order(a->time, b->time);
}

bool bg_record_results(bg_arena *arena, bg_recorder *recorder, const bg_results *results,
                       bg_error *err) {
    if (results->count)
        qsort(results->items, results->count, sizeof *results->items, compare_results);
    for (size_t first = 0, end = 0; first < results->count; first = end) {
        while (end < results->count && bg_same_suite(&results->items[first], &results->items[end]))
            end++;
        if (!record_file(arena, recorder, (bg_results){results->items + first, end - first}, err))
            return false;
    }
    return true;
}
