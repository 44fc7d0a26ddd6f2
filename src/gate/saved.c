#include "gate/saved.h"

#include "base/file.h"
#include "base/text.h"
#include "gate/compare.h"
#include "runner/json.h"

#include <libxml/hash.h>
#include <string.h>

typedef struct {
    bg_trial trials[2]; /* old and new */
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
                    const bg_observations *seen = &found->trials[i].observations;
                    const bg_metric *earlier = seen->count ? bg_metrics_find(&seen->items->metrics, metric->name) : NULL;
                    if (earlier) metric->bytes = earlier->bytes;
                }
            bg_trial *trial = &found->trials[side];
            run->model = found->model;
            found->trials[0].name = found->trials[1].name = run->name;
            trial->processes++;
            *BG_PUSH(gate->arena, trial->observations) = bg_observation_of(gate->arena, run);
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
    BG_EACH (found, all.cases)
        *BG_PUSH(gate->arena, *results) = bg_compare_result(gate, &(*found)->trials[0], &(*found)->trials[1], BG_TO_READ_SAVED);
    return true;
}
