/* Comparing the JSON files that other tools saved. */
#include "base/file.h"
#include "base/text.h"
#include "gate/compare.h"
#include "runner/json.h"

#include <libxml/hash.h>
#include <string.h>

typedef struct {
    bg_result results[2]; /* old and new; one that is absent has no name */
    const char *model;
    size_t file; /* the last one that had this case */
} sides;

typedef struct {
    bg_gate *gate;
    xmlHashTable *by_name;
    BG_LIST(sides *) cases;
    size_t file;
} collection;

/* A file may hold a case several times, once for each card of one model. */
static sides *find_case(collection *all, const bg_run *run) {
    bg_arena *arena = all->gate->arena;
    for (size_t card = 1;; card++) {
        const char *model =
            card > 1 ? bg_format(arena, "%s (card %zu)", run->model, card) : run->model;
        sides *found = xmlHashLookup2(all->by_name, BAD_CAST run->name, BAD_CAST model);
        if (found && found->file == all->file) continue;
        if (!found) {
            found = *BG_PUSH(arena, all->cases) = bg_arena_alloc(arena, 1, sizeof *found);
            xmlHashAddEntry2(all->by_name, BAD_CAST run->name, BAD_CAST model, found);
        }
        found->file = all->file;
        found->model = model;
        return found;
    }
}

static bool read_side(collection *all, const bg_adapter *adapter, const char *path, int side,
                      bg_error *err) {
    bg_gate *gate = all->gate;
    bg_strings files = {0};
    if (!bg_find_files(gate->arena, path, ".json", &files, err)) return false;
    if (!files.count) return BG_FAIL(err, "%s: holds no .json files", path);
    BG_EACH (file, files) {
        bg_runs runs = {0};
        gate->program.adapter = adapter ? adapter : bg_json_kind(*file, err);
        if (!gate->program.adapter ||
            !gate->program.adapter->read_runs(gate->arena, *file, &gate->program, &runs, err))
            return false;
        all->file++;
        BG_EACH (run, runs) {
            if (!bg_is_name(run->name))
                return BG_FAIL(err, "%s: a benchmark has no printable name", *file);
            if (!run->model) run->model = "unnamed device";
            sides *found = find_case(all, run);
            /* Rates in old files are too rounded to give the same bytes twice: the first count. */
            BG_EACH (metric, run->metrics)
                for (int i = 0; i <= side; i++) {
                    const bg_metric_result *earlier =
                        bg_result_figure(&found->results[i], metric->name);
                    if (earlier) metric->bytes = earlier->metric.bytes;
                }
            bg_result *result = &found->results[side];
            run->model = found->model;
            if (!result->name) *result = bg_gate_start(gate, run->name);
            result->processes++;
            if (result->verdict == BG_PASS) bg_result_add_run(gate->arena, result, run);
        }
    }
    return true;
}

bool bg_compare_saved(bg_gate *gate, const bg_adapter *adapter, const char *old_path,
                      const char *new_path, bg_results *results, bg_error *err) {
    /* The suite is named after the new side, which may be a folder with a slash at its end. */
    char *path = bg_copy(gate->arena, new_path);
    for (size_t length = strlen(path); length > 1 && path[length - 1] == '/';)
        path[--length] = '\0';
    gate->program.path = path;
    collection all = {.gate = gate, .by_name = bg_must(xmlHashCreate(4096))};
    bool ok =
        read_side(&all, adapter, old_path, 0, err) && read_side(&all, adapter, new_path, 1, err);
    xmlHashFree(all.by_name, NULL);
    if (!ok) return false;
    BG_EACH (found, all.cases) {
        bg_result *old = &(*found)->results[0], *result = &(*found)->results[1];
        if (!result->name) {
            *result = bg_gate_start(gate, old->name);
            result->model = old->model;
            bg_result_worsen(result, BG_REMOVED, "only in the old build");
            old->name = NULL;
        }
        if (old->figures.count && result->figures.count)
            bg_compare_figures(gate, old, result, bg_decide_saved);
        result->processes += old->processes;
        bg_compare_finish(gate, old->name ? old : NULL, result);
        *BG_PUSH(gate->arena, *results) = *result;
    }
    return true;
}
