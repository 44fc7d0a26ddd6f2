#include "source/saved/files.h"

#include "base/file.h"
#include "base/text.h"
#include "source/saved/programs.h"

#include <libxml/hash.h>

static bool read_side(bg_arena *arena, const bg_program *settings, const char *path,
                      bg_saved_side *files, bg_error *err) {
    bg_strings paths = {0};
    if (!bg_find_files(arena, path, ".json", &paths, err)) return false;
    if (!paths.count) return BG_FAIL(err, "%s: holds no .json files", path);
    BG_EACH (each, paths) {
        bg_saved_file file = {.path = *each};
        if (!bg_reported_read(arena, file.path, settings, &file.reports, err)) return false;
        BG_EACH (report, file.reports) {
            if (!bg_is_name(report->run.name))
                return BG_FAIL(err, "%s: a benchmark has no printable name", file.path);
            if (!report->run.model) report->run.model = report->on_host ? "host" : "unnamed device";
            file.program = bg_or_empty(report->program);
        }
        if (file.reports.count) *BG_PUSH(arena, *files) = file;
    }
    return true;
}

typedef struct {
    const char *model;
    size_t id;
} device;
typedef BG_LIST(device) devices;

static void note_device(bg_arena *arena, devices *all, const bg_reported *report) {
    BG_EACH (known, *all)
        if (known->id == report->device && bg_same(known->model, report->run.model)) return;
    *BG_PUSH(arena, *all) = (device){report->run.model, report->device};
}

static const char *label_of(bg_arena *arena, const devices *all, const bg_reported *report) {
    size_t rank = 1;
    BG_EACH (known, *all)
        rank += known->id < report->device && bg_same(known->model, report->run.model);
    return rank > 1 ? bg_format(arena, "%s (card %zu)", report->run.model, rank)
                    : report->run.model;
}

static bool is_one_program(const bg_saved_side *files) {
    BG_EACH (file, *files)
        if (!bg_same(file->suite, files->items->suite)) return false;
    return true;
}

bool bg_saved_cases_read(bg_arena *arena, const bg_program *settings, const char *const paths[2],
                         bg_saved_cases *cases, bg_error *err) {
    bg_saved_side sides[2] = {{0}};
    if (!read_side(arena, settings, paths[0], &sides[0], err) ||
        !read_side(arena, settings, paths[1], &sides[1], err))
        return false;
    devices all = {0};
    for (size_t s = 0; s < 2; s++)
        BG_EACH (file, sides[s])
            BG_EACH (report, file->reports)
                note_device(arena, &all, report);
    bg_saved_name_programs(arena, paths, sides);
    /* One program on each side is the same program, whatever the two builds are called. */
    bool has_several = !is_one_program(&sides[0]) || !is_one_program(&sides[1]);

    xmlHashTable *known = bg_must(xmlHashCreate(4096));
    for (size_t s = 0; s < 2; s++)
        BG_EACH (file, sides[s])
            BG_EACH (report, file->reports) {
                bg_saved_case key = {.name = report->run.name,
                                     .program = has_several ? file->suite : NULL,
                                     .model = label_of(arena, &all, report)};
                bg_saved_case *found = xmlHashLookup3(known, BAD_CAST key.name, BAD_CAST key.model,
                                                      BAD_CAST key.program);
                if (!found) {
                    found = *BG_PUSH(arena, *cases) = bg_arena_alloc(arena, 1, sizeof *found);
                    *found = key;
                    xmlHashAddEntry3(known, BAD_CAST key.name, BAD_CAST key.model,
                                     BAD_CAST key.program, found);
                }
                *BG_PUSH(arena, found->sides[s]) = *report;
            }
    xmlHashFree(known, NULL);
    return true;
}
