#include "source/saved/programs.h"

#include "base/median.h"
#include "base/text.h"

#include <libxml/hash.h>
#include <string.h>

enum { PLAIN, NUMBERED };

/* Runs of one program lie closer together than these factors, on a device and on a host. */
static const double DEVICE_RUNS_APART = 1.25, HOST_RUNS_APART = 2.5;

/* "scan/run-1.json" gives "scan.run" or "scan.run.1", which will do as a suite's name. */
static const char *place_of(bg_arena *arena, const char *folder, const char *path, int how) {
    char *place = bg_one_line(arena, path + strlen(folder)), *end = place;
    if (bg_matches("\\.json$", place)) *strrchr(place, '.') = '\0';
    for (const char *at = place; *at; at++)
        if (!strchr(how == NUMBERED ? "/-_. " : "0123456789/-_. ", *at))
            *end++ = *at;
        else if (end > place && end[-1] != '.')
            *end++ = '.';
    end[end > place && end[-1] == '.' ? -1 : 0] = '\0';
    return place;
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
static const char *plain_name(bg_arena *arena, const bg_saved_file *file) {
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
static bool is_told_by(const bg_saved_side sides[2], size_t own, const char *path, int parts) {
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
static const char *program_of(bg_arena *arena, const bg_saved_side sides[2], size_t own,
                              const bg_saved_file *file) {
    const char *longer = NULL;
    for (int parts = 2; ending(file->program, parts - 1) != file->program; parts++)
        if (is_told_by(sides, own, file->program, parts)) longer = ending(file->program, parts);
    if (!longer) return plain_name(arena, file);
    char *name = bg_one_line(arena, longer);
    for (char *slash = name; (slash = strpbrk(slash, "/\\"));)
        *slash = '.'; /* a suite's name is also a file's */
    return name;
}

typedef struct {
    size_t shared, slower, faster;
} gaps;

/* Counts the benchmarks that both files have, and those too far apart in them to be the same. */
static gaps gaps_between(const bg_saved_file *a, const bg_saved_file *b) {
    xmlHashTable *rows = bg_must(xmlHashCreate((int)a->reports.count));
    BG_EACH (report, a->reports)
        if (report->run.rows.count)
            xmlHashAddEntry2(rows, BAD_CAST report->run.name, BAD_CAST report->run.model,
                             report->run.rows.items);
    gaps found = {0};
    BG_EACH (report, b->reports) {
        const bg_row *one = xmlHashLookup2(rows, BAD_CAST report->run.name,
                                           BAD_CAST report->run.model),
                     *other = report->run.rows.items;
        if (!one || !report->run.rows.count) continue;
        double ratio = bg_median(one->values.items, one->values.count) /
                       bg_median(other->values.items, other->values.count),
               apart = bg_row_noise(one) == BG_NOISE_HOST ? HOST_RUNS_APART : DEVICE_RUNS_APART;
        found.shared++;
        found.slower += ratio > apart;
        found.faster += 1 / ratio > apart;
    }
    xmlHashFree(rows, NULL);
    return found;
}

static bool disagree(const bg_saved_file *a, const bg_saved_file *b) {
    gaps found = gaps_between(a, b);
    return found.slower || found.faster;
}

/* True if most benchmarks show a gap between the two files, the same way round on both sides. */
static bool recurs(const bg_saved_file *a, const bg_saved_file *b, const bg_saved_file *new_a,
                   const bg_saved_file *new_b) {
    gaps old = gaps_between(a, b), new = gaps_between(new_a, new_b);
    return (2 * old.slower > old.shared && 2 * new.slower > new.shared) ||
           (2 * old.faster > old.shared && 2 * new.faster > new.shared);
}

static const bg_saved_file *at_place(const bg_saved_side *files, const bg_saved_file *like,
                                     int how) {
    BG_EACH (file, *files)
        if (bg_same(file->places[how], like->places[how])) return file;
    return NULL;
}

static void name_by_place(const bg_saved_side sides[2], const char *suite, int how) {
    for (size_t s = 0; s < 2; s++)
        BG_EACH (file, sides[s])
            if (bg_same(file->suite, suite) && *file->places[how]) file->suite = file->places[how];
}

/* Two programs may both have been started as ./bench, or one with two inputs. Their files then have
 * other names, which both sides use, and times that repeated runs would not have. Numbers mostly
 * mark such runs, of which one may stray, so there both sides must show the gap. */
static void part_namesakes(const bg_saved_side sides[2], int how) {
    BG_EACH (a, sides[0])
        BG_EACH (b, sides[0]) {
            if (b >= a || !bg_same(a->suite, b->suite) || bg_same(a->places[how], b->places[how]))
                continue;
            const bg_saved_file *new_a = at_place(&sides[1], a, how),
                                *new_b = at_place(&sides[1], b, how);
            if (new_a && new_b && (how == PLAIN ? disagree(a, b) : recurs(a, b, new_a, new_b)))
                name_by_place(sides, a->suite, how);
        }
}

void bg_saved_name_programs(bg_arena *arena, const char *const folders[2],
                            const bg_saved_side sides[2]) {
    for (size_t s = 0; s < 2; s++)
        BG_EACH (file, sides[s]) {
            file->places[PLAIN] = place_of(arena, folders[s], file->path, PLAIN);
            file->places[NUMBERED] = place_of(arena, folders[s], file->path, NUMBERED);
            file->suite = program_of(arena, sides, s, file);
        }
    part_namesakes(sides, PLAIN);
    part_namesakes(sides, NUMBERED);
}
