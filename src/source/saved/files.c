#include "source/saved/files.h"

#include "base/file.h"
#include "base/path.h"
#include "base/text.h"

#include <libxml/hash.h>
#include <string.h>

typedef struct {
    const char *path, *program; /* the program as the file names it, or "" */
    bg_reports reports;
    const char *suite; /* the name that pairs it with the other side's files */
} saved_file;
typedef BG_LIST(saved_file) saved_side;

static bool read_side(bg_arena *arena, const bg_program *settings, const char *path,
                      saved_side *files, bg_error *err) {
    bg_strings paths = {0};
    if (!bg_find_files(arena, path, ".json", &paths, err)) return false;
    if (!paths.count) return BG_FAIL(err, "%s: holds no .json files", path);
    BG_EACH (each, paths) {
        saved_file file = {.path = *each};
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

/* The last `parts` parts of a path, which may be from Windows. */
static const char *ending(const char *path, int parts) {
    const char *start = path + strlen(path);
    while (start > path && !(strchr("/\\", start[-1]) && --parts == 0))
        start--;
    return start;
}

/* A program is known by its file name, since the two sides are built in different folders. A file
 * that names none is known by its own name, less the numbers that tell repeated runs apart. */
static const char *plain_name(bg_arena *arena, const saved_file *file) {
    if (*file->program) return bg_one_line(arena, ending(file->program, 1));
    char *name = bg_one_line(arena, ending(file->path, 1));
    size_t length = strlen(name) - (bg_matches("\\.json$", name) ? strlen(".json") : 0);
    while (length && strchr("0123456789-_. ", name[length - 1]))
        length--;
    name[length] = '\0';
    return name;
}

/* True if the path's last `parts` parts, and no fewer, tell it from another program's, and the
 * other side has a program that ends in them too. */
static bool is_told_by(const saved_side sides[2], size_t own, const char *path, int parts) {
    bool has_namesake = false, has_partner = false;
    for (size_t s = 0; s < 2; s++)
        BG_EACH (other, sides[s]) {
            bool is_same = bg_same(ending(other->program, parts), ending(path, parts));
            has_partner |= is_same && s != own;
            has_namesake |=
                !is_same && bg_same(ending(other->program, parts - 1), ending(path, parts - 1));
        }
    return has_namesake && has_partner;
}

/* Programs of one file name, such as scan/bench and sort/bench, are told apart by their folders if
 * the other side has those too. Otherwise they are one program, built in several places. */
static const char *program_of(bg_arena *arena, const saved_side sides[2], size_t own,
                              const saved_file *file) {
    const char *longer = NULL;
    for (int parts = 2; ending(file->program, parts - 1) != file->program; parts++)
        if (is_told_by(sides, own, file->program, parts)) longer = ending(file->program, parts);
    return longer ? bg_path_as_name(arena, longer) : plain_name(arena, file);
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

static bool is_one_program(const saved_side *files) {
    BG_EACH (file, *files)
        if (!bg_same(file->suite, files->items->suite)) return false;
    return true;
}

bool bg_saved_cases_read(bg_arena *arena, const bg_program *settings, const char *const paths[2],
                         bg_saved_cases *cases, bg_error *err) {
    saved_side sides[2] = {{0}};
    if (!read_side(arena, settings, paths[0], &sides[0], err) ||
        !read_side(arena, settings, paths[1], &sides[1], err))
        return false;
    devices all = {0};
    for (size_t s = 0; s < 2; s++)
        BG_EACH (file, sides[s]) {
            file->suite = program_of(arena, sides, s, file);
            BG_EACH (report, file->reports)
                note_device(arena, &all, report);
        }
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
