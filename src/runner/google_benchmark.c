/* Programs written for Google Benchmark, 1.7 to 1.9, and the files that any version saved. */
#include "base/file.h"
#include "base/text.h"
#include "runner/foreign.h"
#include "runner/json.h"

#include <libxml/hash.h>
#include <math.h>
#include <string.h>

/* Of a flag given twice the later one counts, so ours stand after the user's, defaults before. */
static void list_arguments(bg_arena *arena, const bg_program *program, const char *file,
                           bg_strings *argv) {
    (void)file;
    bg_add_arguments(arena, argv, &program->arguments);
    BG_ADD_WORDS(arena, argv, "--benchmark_list_tests=true", "--benchmark_format=console");
}

static bool read_list(bg_arena *arena, const char *file, bg_program *program, bg_error *err) {
    size_t length = 0;
    char *rest = bg_file_read(arena, file, 16 * BG_MIB, &length, err);
    if (!rest) return false;
    /* No filter can tell two benchmarks of one name apart, so they are one case. */
    xmlHashTable *seen = bg_must(xmlHashCreate(0));
    for (char *name = NULL; (name = strsep(&rest, "\n"));)
        if (*name && xmlHashAddEntry(seen, BAD_CAST name, name) == 0)
            *BG_PUSH(arena, program->names) = name;
    xmlHashFree(seen, NULL);
    return true;
}

static void run_arguments(bg_arena *arena, const bg_program *program, const char *name,
                          const char *file, bg_strings *argv) {
    /* Escaping anything but these specials can make the filter invalid. */
    bg_buffer filter;
    fputs("--benchmark_filter=^", bg_buffer_open(&filter));
    for (; *name; name++)
        fprintf(filter.file, "%s%c", strchr(".[\\()*+?{|^$", *name) ? "\\" : "", *name);
    fputc('$', filter.file);
    const char *filter_flag = bg_buffer_close(&filter, arena),
               *out_flag = bg_format(arena, "--benchmark_out=%s", file);
    /* 1.7 refuses a unit on the time, and 1.9 only warns of its lack. */
    BG_ADD_WORDS(arena, argv, "--benchmark_min_time=0.01", "--benchmark_repetitions=3");
    bg_add_arguments(arena, argv, &program->arguments);
    BG_ADD_WORDS(arena, argv, filter_flag, out_flag, "--benchmark_out_format=json");
}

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

static void add_times(bg_arena *arena, bg_run *run, json_object *row, bool on_gpu, size_t twin) {
    static const char *const units[] = {"ns", "us", "ms", "s"};
    int step = bg_word_index(bg_json_text(row, "time_unit"), units, BG_COUNT(units));
    double unit_ns = step < 0 ? NAN : pow(1000, step);
    double real_ns = bg_json_number(row, "real_time") * unit_ns,
           cpu_ns = bg_json_number(row, "cpu_time") * unit_ns;
    bool manual = has_part(run->name, "/manual_time");
    /* The library's rates are per CPU time, unless the benchmark asked for another. */
    double rate_ns = manual || has_part(run->name, "/real_time") ? real_ns : cpu_ns;
    const char *suffix = twin ? bg_format(arena, ".%zu", twin + 1) : "";
    bg_metric time = {.name = bg_format(arena, "time%s", suffix),
                      .method = manual && on_gpu ? BG_STREAM : BG_WALL,
                      .gated = true,
                      .bytes = bg_whole_bytes(bg_json_number(row, "bytes_per_second"), rate_ns),
                      .items =
                          (double)bg_whole_bytes(bg_json_number(row, "items_per_second"), rate_ns)};
    bg_run_add_time(arena, run, time, real_ns);
    bg_run_add_time(arena, run,
                    (bg_metric){.name = bg_format(arena, "cpu%s", suffix), .method = BG_WALL},
                    cpu_ns);
}

/* The rows of one name. Several benchmarks may share it; each is known by its index. */
typedef struct {
    const char *name;
    BG_LIST(json_object *) repetitions, medians, means;
} benchmark;

static size_t twin_of(bg_arena *arena, bg_strings *twins, json_object *row) {
    const char *index = bg_format(arena, "%g %g", bg_json_number(row, "family_index"),
                                  bg_json_number(row, "per_family_instance_index"));
    int at = bg_word_index(index, twins->items, twins->count);
    if (at < 0) *BG_PUSH(arena, *twins) = index;
    return at < 0 ? twins->count - 1 : (size_t)at;
}

static bg_run run_of(bg_arena *arena, const bg_program *program, json_object *context,
                     const benchmark *b) {
    bg_run run = {.name = bg_one_line(arena, b->name)};
    if (bg_is_name(b->name)) run.name = bg_copy(arena, b->name);
    const char *gpu = bg_one_line(arena, bg_or_empty(bg_json_text(context, "gpu")));
    if (*gpu) run.model = gpu;
    bg_json_fact(arena, &run, "library", context, "library_version");
    bg_json_fact(arena, &run, "library-build-type", context, "library_build_type");
    bg_strings twins = {0};
    BG_EACH (row, *(b->repetitions.count ? &b->repetitions
                    : b->medians.count   ? &b->medians
                                         : &b->means)) {
        if (run.status == BG_RUN_ERROR) break;
        if (bg_json_flag(*row, "error_occurred")) {
            bg_program_error(arena, program, &run,
                             bg_or_empty(bg_json_text(*row, "error_message")));
        } else if (bg_json_flag(*row, "skipped")) {
            run.status = BG_RUN_UNSUPPORTED;
            run.message = bg_clean(arena, bg_or_empty(bg_json_text(*row, "skip_message")));
        } else {
            add_times(arena, &run, *row, *gpu || program->target == BG_TARGET_GPU,
                      twin_of(arena, &twins, *row));
        }
    }
    return run;
}

static bool read_runs(bg_arena *arena, const char *file, const bg_program *program, bg_runs *runs,
                      bg_error *err) {
    json_object *root = bg_json_read(file, err);
    if (!root) return false;
    json_object *rows = bg_json_get(root, "benchmarks");
    BG_LIST(benchmark *) benchmarks = {0};
    xmlHashTable *by_name = bg_must(xmlHashCreate((int)bg_json_length(rows)));
    bool ok = true;
    for (size_t i = 0; ok && i < bg_json_length(rows); i++) {
        json_object *row = bg_json_at(rows, i);
        row_identity id = identify(arena, row);
        if (!*id.name || bg_json_get(row, "states"))
            ok = BG_FAIL(err, "%s: benchmark %zu is not a row of Google Benchmark's", file, i + 1);
        bool is_median = bg_same(id.aggregate, "median");
        if (!ok || (id.aggregate && !is_median && !bg_same(id.aggregate, "mean"))) continue;
        benchmark *b = xmlHashLookup(by_name, BAD_CAST id.name);
        if (!b) {
            b = *BG_PUSH(arena, benchmarks) = bg_arena_alloc(arena, 1, sizeof *b);
            b->name = id.name;
            xmlHashAddEntry(by_name, BAD_CAST id.name, b);
        }
        *BG_PUSH(arena, *(!id.aggregate ? &b->repetitions
                          : is_median   ? &b->medians
                                        : &b->means)) = row;
    }
    BG_EACH (b, benchmarks)
        *BG_PUSH(arena, *runs) = run_of(arena, program, bg_json_get(root, "context"), *b);
    xmlHashFree(by_name, NULL);
    json_object_put(root);
    return ok;
}

const bg_adapter bg_google_benchmark_adapter = {.kind = "google-benchmark",
                                                .open = bg_program_list,
                                                .observe = bg_foreign_observe,
                                                .lists_on_stdout = true,
                                                .list_arguments = list_arguments,
                                                .read_list = read_list,
                                                .run_arguments = run_arguments,
                                                .read_runs = read_runs};
