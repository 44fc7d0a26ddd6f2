#include "source/foreign/reported.h"

#include "base/text.h"

#include <math.h>

/* Tools whose files also end in .json, each with a key that gives it away. */
static const char *other_tool(json_object *root) {
    static const struct {
        const char *key, *tool;
    } marks[] = {{"machine_info", "pytest-benchmark"},
                 {"HostEnvironmentInfo", "BenchmarkDotNet"},
                 {"traceEvents", "a profiler"},
                 {"exit_codes", "hyperfine"},
                 {"jmhVersion", "JMH"},
                 {"median(elapsed)", "nanobench"},
                 {"runs", "pyperf"},
                 {"verdict", "benchgate report"}};
    json_object *places[] = {root, bg_json_at(root, 0), bg_json_at(bg_json_get(root, "results"), 0),
                             bg_json_at(bg_json_get(root, "benchmarks"), 0)};
    if (bg_json_get(root, "context") || bg_json_get(root, "devices")) return NULL;
    for (size_t m = 0; m < BG_COUNT(marks); m++)
        for (size_t p = 0; p < BG_COUNT(places); p++)
            if (bg_json_get(places[p], marks[m].key)) return marks[m].tool;
    return NULL;
}

static bool parse(bg_arena *arena, json_object *root, const char *file, const bg_program *program,
                  bg_reports *reports, bg_error *err) {
    const char *tool = other_tool(root);
    if (tool)
        return BG_FAIL(
            err,
            "%s: was written by %s, but only Google Benchmark's and NVBench's files can be read",
            file, tool);
    if (!json_object_is_type(bg_json_get(root, "benchmarks"), json_type_array))
        return BG_FAIL(
            err,
            "%s: has no \"benchmarks\" array, so it is neither Google Benchmark's nor NVBench's",
            file);
    bool is_nvbench = json_object_object_get_ex(root, "devices", NULL);
    if (program->adapter == (is_nvbench ? &bg_google_benchmark_adapter : &bg_nvbench_adapter))
        return BG_FAIL(err, "%s: looks like a file of %s, but the kind is %s", file,
                       is_nvbench ? "NVBench" : "Google Benchmark", program->adapter->kind);
    return (is_nvbench ? bg_nvbench_parse : bg_google_parse)(arena, root, file, program, reports,
                                                             err);
}

bool bg_reported_read(bg_arena *arena, const char *file, const bg_program *program,
                      bg_reports *reports, bg_error *err) {
    json_object *root = bg_json_read(file, err);
    bool ok = root && parse(arena, root, file, program, reports, err);
    json_object_put(root);
    return ok;
}

void bg_json_fact(bg_arena *arena, bg_run *run, const char *fact, json_object *object,
                  const char *key) {
    bg_facts_set(arena, &run->facts, fact, json_object_get_string(bg_json_get(object, key)));
}

void bg_run_add_time(bg_arena *arena, bg_run *run, bg_row like, double time_ns) {
    if (isfinite(time_ns) && time_ns > 0) {
        bg_row *row = bg_rows_find(&run->rows, like.name);
        if (!row) *(row = BG_PUSH(arena, run->rows)) = like;
        *BG_PUSH(arena, row->values) = time_ns;
    } else if (like.gated && run->status == BG_RUN_OK) {
        run->status = BG_RUN_ERROR;
        run->message =
            bg_format(arena, "'%s' is %g ns, expected a positive, finite time in a known unit",
                      like.name, time_ns);
    }
}

uint64_t bg_whole_bytes(double per_s, double time_ns) {
    double bytes = per_s * time_ns / 1e9, whole = round(bytes);
    return whole >= 1 && whole < 1e15 && fabs(bytes - whole) <= 1e-6 + whole * 1e-13
               ? (uint64_t)whole
               : 0;
}
