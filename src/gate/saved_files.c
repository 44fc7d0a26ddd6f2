#include "gate/saved_files.h"

#include "base/file.h"
#include "base/median.h"
#include "base/text.h"

#include <libxml/hash.h>
#include <math.h>
#include <string.h>

typedef struct {
    const char *path, *program; /* the program as the file names it, or "" */
    const char *place;          /* its path in its side's folder, without numbers */
    const char *suite;          /* the name that pairs it with the other side's files */
    bg_reports reports;
} saved_file;
typedef BG_LIST(saved_file) side;

/* Runs of one program lie closer together than these factors, on a device and on a host. */
static const double DEVICE_RUNS_APART = 1.25, HOST_RUNS_APART = 2.5;

/* "scan/run-1.json" gives "scan.run", which will do as a suite's name. */
static const char *place_of(bg_arena *arena, const char *folder, const char *path) {
    char *place = bg_one_line(arena, path + strlen(folder)), *end = place;
    if (bg_matches("\\.json$", place)) *strrchr(place, '.') = '\0';
    for (const char *at = place; *at; at++)
        if (!strchr("0123456789/-_. ", *at))
            *end++ = *at;
        else if (end > place && end[-1] != '.')
            *end++ = '.';
    end[end > place && end[-1] == '.' ? -1 : 0] = '\0';
    return place;
}

static bool read_side(bg_arena *arena, const bg_program *settings, const char *path, side *files,
                      bg_error *err) {
    bg_strings paths = {0};
    if (!bg_find_files(arena, path, ".json", &paths, err)) return false;
    if (!paths.count) return BG_FAIL(err, "%s: holds no .json files", path);
    BG_EACH (each, paths) {
        saved_file file = {.path = *each, .place = place_of(arena, path, *each)};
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

/* Programs of one file name, such as scan/bench and sort/bench, are told apart by their folders if
 * the other side has those too. Otherwise they are one program, built in several places. */
static const char *program_of(bg_arena *arena, const side sides[2], size_t own,
                              const saved_file *file) {
    const char *longer = ending(file->program, 2);
    bool has_namesake = false, has_partner = false;
    BG_EACH (other, sides[own])
        has_namesake |= bg_same(ending(other->program, 1), ending(file->program, 1)) &&
                        !bg_same(ending(other->program, 2), longer);
    BG_EACH (other, sides[!own])
        has_partner |= bg_same(ending(other->program, 2), longer);
    if (!has_namesake || !has_partner) return plain_name(arena, file);
    char *name = bg_one_line(arena, longer);
    for (char *slash = name; (slash = strpbrk(slash, "/\\"));)
        *slash = '.'; /* a suite's name is also a file's */
    return name;
}

/* True if a benchmark that both files have is too far apart in them to be the same one. */
static bool disagree(const saved_file *a, const saved_file *b) {
    xmlHashTable *metrics = bg_must(xmlHashCreate((int)a->reports.count));
    BG_EACH (report, a->reports)
        if (report->run.metrics.count)
            xmlHashAddEntry2(metrics, BAD_CAST report->run.name, BAD_CAST report->run.model,
                             report->run.metrics.items);
    bool is_apart = false;
    BG_EACH (report, b->reports) {
        const bg_metric *one = xmlHashLookup2(metrics, BAD_CAST report->run.name,
                                              BAD_CAST report->run.model),
                        *other = report->run.metrics.items;
        if (!one || !report->run.metrics.count) continue;
        double ratio = bg_median(one->values.items, one->values.count) /
                       bg_median(other->values.items, other->values.count);
        is_apart |= fmax(ratio, 1 / ratio) >
                    (bg_metric_noise(one) == BG_NOISE_HOST ? HOST_RUNS_APART : DEVICE_RUNS_APART);
    }
    xmlHashFree(metrics, NULL);
    return is_apart;
}

static bool has_place(const side *files, const saved_file *like) {
    BG_EACH (file, *files)
        if (bg_same(file->place, like->place)) return true;
    return false;
}

static void name_by_place(const side sides[2], const char *suite) {
    for (size_t s = 0; s < 2; s++)
        BG_EACH (file, sides[s])
            if (bg_same(file->suite, suite) && *file->place) file->suite = file->place;
}

/* Two programs may both have been started as ./bench, or one with two inputs. Their files then have
 * other names, which both sides use, and times that repeated runs would not have. */
static void part_namesakes(const side sides[2]) {
    BG_EACH (a, sides[0])
        BG_EACH (b, sides[0])
            if (b < a && bg_same(a->suite, b->suite) && !bg_same(a->place, b->place) &&
                has_place(&sides[1], a) && has_place(&sides[1], b) && disagree(a, b))
                name_by_place(sides, a->suite);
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

static bool is_one_program(const side *files) {
    BG_EACH (file, *files)
        if (!bg_same(file->suite, files->items->suite)) return false;
    return true;
}

bool bg_saved_cases_read(bg_arena *arena, const bg_program *settings, const char *const paths[2],
                         bg_saved_cases *cases, bg_error *err) {
    side sides[2] = {{0}};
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
    part_namesakes(sides);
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
