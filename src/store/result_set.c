#include "store/result_set.h"

#include "base/file.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

static int order_suites(const bg_result *a, const bg_result *b) {
    int order = bg_order(a->suite, b->suite);
    return order ? order : bg_order(a->variant, b->variant);
}

bool bg_same_suite(const bg_result *a, const bg_result *b) {
    return order_suites(a, b) == 0 && bg_same(a->judgement.model, b->judgement.model);
}

bool bg_same_case(const bg_result *a, const bg_result *b) {
    return bg_same_suite(a, b) && bg_same(a->name, b->name);
}

static int compare_for_reports(const void *x, const void *y) {
    const bg_result *a = x, *b = y;
    int order = order_suites(a, b);
    if (!order) order = bg_order(a->judgement.model, b->judgement.model);
    if (!order) order = bg_order(a->name, b->name);
    return order ? order : bg_order(a->time, b->time);
}

static int order_attempts(const bg_result *a, const bg_result *b) {
    int order = order_suites(a, b);
    if (!order) order = bg_order(a->name, b->name);
    return order ? order : (a->source > b->source) - (a->source < b->source);
}

static int compare_attempts(const void *x, const void *y) {
    int order = order_attempts(x, y);
    return order ? order : bg_order(((const bg_result *)x)->time, ((const bg_result *)y)->time);
}

/* A run that ends before it names its device cannot replace the file of the run before it, so
 * within one folder it replaces that result here. */
static void drop_replaced(bg_results *all) {
    qsort(all->items, all->count, sizeof *all->items, compare_attempts);
    size_t kept = 0;
    BG_EACH (result, *all) {
        while (!result->judgement.model && kept && order_attempts(&all->items[kept - 1], result) == 0)
            kept--;
        all->items[kept++] = *result;
    }
    all->count = kept;
}

bg_result_set bg_results_merge(bg_arena *arena, bg_results all) {
    bg_result_set set = {.history = all};
    if (all.count) qsort(all.items, all.count, sizeof *all.items, compare_for_reports);
    BG_EACH (result, all) {
        bg_result *last = set.current.count ? &set.current.items[set.current.count - 1] : NULL;
        if (!last || !bg_same_case(last, result))
            *BG_PUSH(arena, set.current) = *result;
        else if (!bg_same(last->commit, result->commit) || result->outcome >= last->outcome)
            *last = *result;
    }
    return set;
}

static bool load_path(bg_arena *arena, const char *path, bg_results *all, size_t *source,
                      bg_error *err) {
    bg_strings files = {0};
    if (!bg_find_files(arena, path, ".xml", &files, err)) return false;
    const char *folder = NULL;
    BG_EACH (file, files) {
        bg_result result;
        if (!bg_result_read(arena, *file, &result, err)) return false;
        const char *its_folder = bg_copy_bytes(arena, *file, (size_t)(basename(*file) - *file));
        *source += !folder || !bg_same(folder, its_folder);
        folder = its_folder;
        result.source = *source;
        if (result.name) *BG_PUSH(arena, *all) = result;
    }
    return true;
}

bool bg_results_load(bg_arena *arena, const bg_strings *paths, bool may_be_empty,
                     bg_result_set *set, bg_error *err) {
    bg_results all = {0};
    size_t source = 0;
    BG_EACH (path, *paths) {
        size_t before = all.count;
        if (!load_path(arena, *path, &all, &source, err)) return false;
        if (all.count == before && !may_be_empty)
            return BG_FAIL(err, "%s: holds no results", *path);
    }
    if (all.count) drop_replaced(&all);
    *set = bg_results_merge(arena, all);
    return true;
}
