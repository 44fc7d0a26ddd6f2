/* Reading folders of results, and the notes that lie beside them. */
#include "base/file.h"
#include "base/text.h"
#include "store/result_pool.h"
#include "store/result_set.h"

#include <string.h>

static const char NOTES_FILE[] = "benchgate-notes.txt"; /* of 1.1, which had no plans */

typedef struct {
    bg_result_pool pool;
    bg_results all;
    bg_plans plans;
    bg_strings folders; /* by a result's `source` */
    bg_table sources;   /* from a hash of the folder */
} loader;

static size_t source_of(loader *l, const char *file) {
    size_t length = (size_t)(basename(file) - file);
    uint64_t hash = bg_hash_bytes(0, file, length);
    const uint64_t *known = bg_table_find(&l->sources, hash);
    if (known) return *known;
    bg_table_put(&l->sources, hash, l->folders.count);
    *BG_PUSH(l->pool.arena, l->folders) = bg_copy_bytes(l->pool.arena, file, length);
    return l->folders.count - 1;
}

static bool load_file(loader *l, const char *file, bg_error *err) {
    bg_arena scratch = {0};
    bg_result result;
    bool ok = bg_result_read(&scratch, file, &result, err);
    if (ok && result.name) {
        bg_result_pool_keep(&l->pool, &result);
        result.source = source_of(l, file);
        *BG_PUSH(l->pool.arena, l->all) = result;
    }
    bg_arena_free(&scratch);
    return ok;
}

static bool load_plan(loader *l, const char *file, bg_error *err) {
    bg_plan *plan = BG_PUSH(l->pool.arena, l->plans);
    bool ok = bg_plan_read(l->pool.arena, file, plan, err);
    plan->stamp.source = source_of(l, file);
    return ok;
}

static bool ends_with(const char *file, const char *suffix) {
    return bg_same(strrchr(file, '.'), suffix);
}

static bool load_path(loader *l, const char *path, bool may_be_empty, bg_error *err) {
    bg_arena scratch = {0};
    bg_strings files = {0};
    size_t before = l->all.count + l->plans.count;
    bool ok = bg_find_files(&scratch, path, "", &files, err);
    BG_EACH (file, files) {
        if (ok && ends_with(*file, BG_PLAN_SUFFIX))
            ok = load_plan(l, *file, err);
        else if (ok && (ends_with(*file, ".xml") || bg_same(*file, path)))
            ok = load_file(l, *file, err);
    }
    bg_arena_free(&scratch);
    return ok && (l->all.count + l->plans.count > before || may_be_empty ||
                  BG_FAIL(err, "%s: holds no results", path));
}

static bool load(loader *l, const bg_strings *paths, bool may_be_empty, bg_error *err) {
    bool ok = true;
    for (size_t i = 0; ok && i < paths->count; i++)
        ok = load_path(l, paths->items[i], may_be_empty, err);
    bg_result_pool_close(&l->pool);
    bg_table_free(&l->sources);
    if (ok) bg_plans_settle(l->pool.arena, &l->plans, &l->all);
    return ok;
}

static void add_note(bg_arena *arena, bg_strings *notes, const char *text) {
    enum { MAX_NOTES = 50 };
    const char *note = bg_one_line(arena, bg_format(arena, "%.1000s", text));
    if (*note && notes->count < MAX_NOTES && bg_word_index(note, notes->items, notes->count) < 0)
        *BG_PUSH(arena, *notes) = note;
}

static bool load_notes(bg_arena *arena, const char *folder, bg_strings *notes, bg_error *err) {
    const char *path = bg_format(arena, "%s%s", folder, NOTES_FILE);
    if (bg_file_absent(path)) return true;
    size_t length = 0;
    char *rest = bg_file_read(arena, path, BG_MIB / 16, &length, err);
    if (!rest) return false;
    for (const char *line = NULL; (line = strsep(&rest, "\n"));)
        add_note(arena, notes, line);
    return true;
}

/* A plan's notes count as long as a result of its run does. */
static void take_plans(const loader *l, bg_result_set *set) {
    bg_table runs = {0};
    set->plans = l->plans;
    BG_EACH (result, set->current)
        bg_table_put(&runs, bg_hash(bg_or_empty(result->run)), 1);
    BG_EACH (plan, set->plans)
        BG_EACH (note, plan->notes)
            if (bg_table_find(&runs, bg_hash(plan->stamp.run)))
                add_note(l->pool.arena, &set->notes, *note);
    bg_table_free(&runs);
}

bool bg_results_load(bg_arena *arena, const bg_strings *paths, bool may_be_empty,
                     bg_result_set *set, bg_error *err) {
    loader l = {.pool.arena = arena};
    if (!load(&l, paths, may_be_empty, err)) return false;
    *set = bg_results_merge(arena, l.all);
    take_plans(&l, set);
    bool *is_read = bg_arena_alloc(arena, l.folders.count, sizeof *is_read);
    BG_EACH (result, set->current) {
        if (!is_read[result->source] &&
            !load_notes(arena, l.folders.items[result->source], &set->notes, err))
            return false;
        is_read[result->source] = true;
    }
    return true;
}

bool bg_results_load_run(bg_arena *arena, const char *folder, bg_result_set *set, bg_error *err) {
    loader l = {.pool.arena = arena};
    if (!load(&l, &(bg_strings){&folder, 1}, true, err)) return false;
    BG_EACH (result, l.all)
        if (result > l.all.items && bg_suite_order(result - 1, result) == 0)
            result->commit = result[-1].commit;
    *set = bg_results_merge(arena, l.all);
    set->notes = (bg_strings){0};
    take_plans(&l, set);
    return true;
}
