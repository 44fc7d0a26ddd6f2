/* Google Benchmark's JSON, of any version. */
#include "base/median.h"
#include "base/text.h"
#include "source/foreign/reported.h"

#include <libxml/hash.h>
#include <math.h>
#include <string.h>

enum { MAX_TWINS = BG_MAX_ROWS / 2 };

/* Of a first repetition against the median of all. Noise between repetitions stays below it. */
static const double SLOW_START = 2;

typedef struct {
    const char *name;
    const char *aggregate; /* NULL for a repetition */
} row_identity;

static row_identity identify(bg_arena *arena, json_object *row) {
    row_identity id = {bg_json_text(row, "run_name"), bg_json_text(row, "aggregate_name")};
    if (id.name) return id;
    /* Before 1.5, only the end of the name marks an aggregate. */
    static const char *const aggregates[] = {"mean", "median", "stddev", "cv", "BigO", "RMS"};
    id.name = bg_or_empty(bg_json_text(row, "name"));
    const char *tail = strrchr(id.name, '_');
    if (!tail || bg_word_index(tail + 1, aggregates, BG_COUNT(aggregates)) < 0) return id;
    return (row_identity){bg_copy_bytes(arena, id.name, (size_t)(tail - id.name)), tail + 1};
}

static bool has_part(const char *name, const char *part) {
    size_t length = strlen(part);
    for (const char *at = strstr(name, part); at; at = strstr(at + 1, part))
        if (!at[length] || at[length] == '/') return true;
    return false;
}

typedef BG_LIST(json_object *) rows;

/* One benchmark. Several may share a name, and are then told apart by their index. */
typedef struct {
    const char *index;
    rows repetitions, medians, means;
} twin;

typedef struct {
    const char *name;
    BG_LIST(twin) twins;
} benchmark;

static const rows *best_rows(const twin *t) {
    return t->repetitions.count ? &t->repetitions : t->medians.count ? &t->medians : &t->means;
}

static void add_times(bg_arena *arena, bg_reported *report, json_object *row, bool on_gpu,
                      size_t twin_index) {
    static const char *const units[] = {"ns", "us", "ms", "s"};
    bg_run *run = &report->run;
    int step = bg_word_index(bg_json_text(row, "time_unit"), units, BG_COUNT(units));
    double unit_ns = step < 0 ? NAN : pow(1000, step);
    double real_ns = bg_json_number(row, "real_time") * unit_ns,
           cpu_ns = bg_json_number(row, "cpu_time") * unit_ns,
           bytes_per_s = bg_json_number(row, "bytes_per_second");
    bool manual = has_part(run->name, "/manual_time");
    /* The library's rates are per CPU time, unless the benchmark asked for another. */
    double rate_ns = manual || has_part(run->name, "/real_time") ? real_ns : cpu_ns;
    if (!run->rows.count && bytes_per_s * rate_ns > 0) report->bytes = bytes_per_s * rate_ns / 1e9;
    const char *suffix = twin_index ? bg_format(arena, ".%zu", twin_index + 1) : "";
    bg_row time = {.name = bg_format(arena, "time%s", suffix),
                   .method = manual && on_gpu ? BG_STREAM : BG_WALL,
                   .gated = true,
                   .bytes = bg_whole_bytes(bytes_per_s, rate_ns),
                   .items =
                       (double)bg_whole_bytes(bg_json_number(row, "items_per_second"), rate_ns)};
    bg_run_add_time(arena, run, time, real_ns);
    bg_run_add_time(arena, run,
                    (bg_row){.name = bg_format(arena, "cpu%s", suffix), .method = BG_WALL}, cpu_ns);
}

/* Why a row has no time, or NULL if it has one. */
static const char *error_of(json_object *row) {
    if (bg_json_flag(row, "error_occurred")) return bg_or_empty(bg_json_text(row, "error_message"));
    if (bg_json_flag(row, "skipped")) return NULL;
    double iterations = bg_json_number(row, "iterations");
    /* An aggregate's iterations are the repetitions that went into it. */
    if (bg_json_text(row, "aggregate_name") && iterations < bg_json_number(row, "repetitions"))
        return "a repetition failed, and the aggregates do not say why";
    return iterations == 0 ? BG_NOT_RUN : NULL;
}

/* An error outranks a skip. One that struck only some repetitions is never "unsupported". */
static void add_twin(bg_arena *arena, const bg_program *program, bg_reported *report, const twin *t,
                     size_t twin_index) {
    bg_run *run = &report->run;
    bool has_time = !t->repetitions.count;
    BG_EACH (row, t->repetitions)
        has_time |= !error_of(*row) && !bg_json_flag(*row, "skipped");
    BG_EACH (row, *best_rows(t)) {
        const char *error = error_of(*row);
        if (run->status == BG_RUN_ERROR) return;
        if (error) {
            bg_program_error(arena, program, run, error);
            if (has_time) run->status = BG_RUN_ERROR;
        } else if (bg_json_flag(*row, "skipped")) {
            run->status = BG_RUN_UNSUPPORTED;
            run->message = bg_clean(arena, bg_or_empty(bg_json_text(*row, "skip_message")));
        } else {
            add_times(arena, report, *row, run->model || program->target == BG_TARGET_GPU,
                      twin_index);
        }
    }
}

/* Release 1.7 counts a failed repetition in its aggregates' iterations. But the median of the two
 * that remain is exactly their mean, which that of three measured times seldom is. */
static bool may_hide_error(const twin *t) {
    if (t->repetitions.count || !t->means.count || !t->medians.count) return false;
    json_object *mean = t->means.items[0], *median = t->medians.items[0];
    return bg_json_number(mean, "repetitions") == 3 && bg_json_number(mean, "cpu_time") > 0 &&
           bg_json_number(mean, "cpu_time") == bg_json_number(median, "cpu_time") &&
           bg_json_number(mean, "real_time") == bg_json_number(median, "real_time");
}

static bool started_slowly(bg_arena *arena, const char *name, const twin *t) {
    /* Aggregates hide the number of iterations, and the first repetition among the others. */
    if (!t->repetitions.count) return !strstr(name, "/iterations:") && !may_hide_error(t);
    if (t->repetitions.count == 1)
        return bg_json_number(t->repetitions.items[0], "iterations") == 1;
    bg_numbers later = {0};
    for (size_t i = 1; i < t->repetitions.count; i++)
        *BG_PUSH(arena, later) = bg_json_number(t->repetitions.items[i], "real_time");
    return bg_json_number(t->repetitions.items[0], "real_time") >
           SLOW_START * bg_median(later.items, later.count);
}

static bg_reported report_of(bg_arena *arena, const bg_program *program, json_object *context,
                             const benchmark *b) {
    bg_reported report = {.run.name = bg_is_name(b->name) ? bg_copy(arena, b->name)
                                                          : bg_one_line(arena, b->name),
                          .program = bg_copy_optional(arena, bg_json_text(context, "executable")),
                          .has_twin = b->twins.count > 1};
    const char *gpu = bg_one_line(arena, bg_or_empty(bg_json_text(context, "gpu")));
    if (*gpu) report.run.model = gpu;
    bg_json_fact(arena, &report.run, "library", context, "library_version");
    bg_json_fact(arena, &report.run, "library-build-type", context, "library_build_type");
    for (size_t i = 0; i < b->twins.count; i++) {
        const twin *t = &b->twins.items[i];
        add_twin(arena, program, &report, t, i);
        if (i == 0) report.threads = fmax(bg_json_number(best_rows(t)->items[0], "threads"), 1);
        if (i == 0 && t->repetitions.count)
            report.iterations = fmax(bg_json_number(t->repetitions.items[0], "iterations"), 0);
        report.started_slowly |=
            report.run.status == BG_RUN_OK && started_slowly(arena, b->name, t);
        report.may_hide_error |= !bg_json_get(context, "library_version") && may_hide_error(t);
    }
    return report;
}

/* NULL if the name has too many. */
static twin *twin_of(bg_arena *arena, benchmark *b, json_object *row) {
    const char *index = bg_format(arena, "%g %g", bg_json_number(row, "family_index"),
                                  bg_json_number(row, "per_family_instance_index"));
    BG_EACH (t, b->twins)
        if (bg_same(t->index, index)) return t;
    if (b->twins.count == MAX_TWINS) return NULL;
    twin *added = BG_PUSH(arena, b->twins);
    added->index = index;
    return added;
}

static bool is_row(json_object *row) {
    static const char *const keys[] = {"real_time", "error_occurred", "skipped", "big_o", "rms"};
    for (size_t i = 0; i < BG_COUNT(keys); i++)
        if (json_object_object_get_ex(row, keys[i], NULL)) return true;
    return false;
}

bool bg_google_parse(bg_arena *arena, json_object *root, const char *file,
                     const bg_program *program, bg_reports *reports, bg_error *err) {
    json_object *all = bg_json_get(root, "benchmarks");
    BG_LIST(benchmark *) benchmarks = {0};
    xmlHashTable *by_name = bg_must(xmlHashCreate((int)bg_json_length(all)));
    bool ok = true;
    for (size_t i = 0; ok && i < bg_json_length(all); i++) {
        json_object *row = bg_json_at(all, i);
        row_identity id = identify(arena, row);
        if (!*id.name || !is_row(row))
            ok = BG_FAIL(err,
                         "%s: benchmark %zu is not a row of Google Benchmark's; another tool may "
                         "have written the file",
                         file, i + 1);
        bool is_median = bg_same(id.aggregate, "median");
        if (!ok || (id.aggregate && !is_median && !bg_same(id.aggregate, "mean"))) continue;
        benchmark *b = xmlHashLookup(by_name, BAD_CAST id.name);
        if (!b) {
            b = *BG_PUSH(arena, benchmarks) = bg_arena_alloc(arena, 1, sizeof *b);
            b->name = id.name;
            xmlHashAddEntry(by_name, BAD_CAST id.name, b);
        }
        twin *t = twin_of(arena, b, row);
        if (t)
            *BG_PUSH(arena, *(!id.aggregate ? &t->repetitions
                              : is_median   ? &t->medians
                                            : &t->means)) = row;
        else
            ok = BG_FAIL(err, "%s: more than %d benchmarks are named '%s'", file, MAX_TWINS,
                         id.name);
    }
    for (size_t i = 0; ok && i < benchmarks.count; i++)
        *BG_PUSH(arena, *reports) =
            report_of(arena, program, bg_json_get(root, "context"), benchmarks.items[i]);
    xmlHashFree(by_name, NULL);
    return ok;
}
