/* NVBench's JSON format 1. */
#include "base/text.h"
#include "source/foreign/reported.h"
#include "source/nvbench/nvbench.h"

#include <math.h>
#include <string.h>

const char *bg_nvbench_case(bg_arena *arena, json_object *benchmark, const char *state) {
    const char *name = bg_or_empty(bg_json_text(benchmark, "name"));
    return bg_clean(arena, *state ? bg_format(arena, "%s/%s", name, state) : name);
}

const char *bg_nvbench_unique(bg_arena *arena, xmlHashTable *seen, const char *name,
                              const char *device) {
    size_t *count = xmlHashLookup2(seen, BAD_CAST name, BAD_CAST device);
    if (!count) {
        count = bg_arena_alloc(arena, 1, sizeof *count);
        xmlHashAddEntry2(seen, BAD_CAST name, BAD_CAST device, count);
    }
    return ++*count == 1 ? name : bg_format(arena, "%s #%zu", name, *count);
}

/* The value of the summary with this tag; false if there is no such summary. */
static bool find_summary(json_object *state, const char *tag, double *value) {
    json_object *summaries = bg_json_get(state, "summaries");
    *value = NAN;
    for (size_t i = 0; i < bg_json_length(summaries); i++) {
        if (!bg_same(bg_json_text(bg_json_at(summaries, i), "tag"), tag)) continue;
        json_object *data = bg_json_get(bg_json_at(summaries, i), "data");
        for (size_t k = 0; k < bg_json_length(data); k++)
            if (bg_same(bg_json_text(bg_json_at(data, k), "name"), "value"))
                *value = bg_json_number(bg_json_at(data, k), "value");
        return true;
    }
    return false;
}

static void add_times(bg_arena *arena, const bg_program *program, bg_reported *report,
                      json_object *state) {
    bg_run *run = &report->run;
    double cold_s = 0, batch_s = 0, host_s = 0, bytes_per_s = 0, samples = 0;
    bool has_cold = find_summary(state, "nv/cold/time/gpu/mean", &cold_s);
    if (find_summary(state, "nv/cold/sample_size", &samples)) {
        report->cold_passes = samples + fmax(bg_json_number(state, "cold_warmup_runs"), 1);
        report->is_short_of_samples = samples < bg_json_number(state, "min_samples");
        if (samples == 0) run->disturbed = BG_NVBENCH_THROTTLED;
    }
    if (find_summary(state, "nv/batch/sample_size", &samples)) report->batch_passes = samples + 1;
    find_summary(state, "nv/cold/bw/global/bytes_per_second", &bytes_per_s);
    if (bytes_per_s * cold_s > 0) report->bytes = bytes_per_s * cold_s;
    uint64_t bytes = bg_whole_bytes(bytes_per_s, cold_s * 1e9);
    if (has_cold && !run->disturbed)
        bg_run_add_time(arena, run, (bg_row){"cold", BG_COLD, .gated = true, .bytes = bytes},
                        cold_s * 1e9);
    if (find_summary(state, "nv/batch/time/gpu/mean", &batch_s))
        bg_run_add_time(arena, run, (bg_row){"batch", BG_STREAM, .gated = true, .bytes = bytes},
                        batch_s * 1e9);
    if (find_summary(state, "nv/cpu_only/time/cpu/mean", &host_s)) {
        bg_run_add_time(arena, run, (bg_row){"cpu", BG_WALL, .gated = true}, host_s * 1e9);
        report->on_host = true;
    }
    if (!run->rows.count && run->status == BG_RUN_OK && !run->disturbed)
        bg_program_error(arena, program, run,
                         "NVBench reported no time for this state: " BG_NOT_RUN);
}

static void add_device(bg_arena *arena, bg_reported *report, json_object *devices, double id) {
    for (size_t i = 0; i < bg_json_length(devices); i++) {
        json_object *device = bg_json_at(devices, i);
        const char *model = bg_one_line(arena, bg_or_empty(bg_json_text(device, "name")));
        if (bg_json_number(device, "id") != id || !*model) continue;
        report->run.model = model;
        report->device = (size_t)fmin(fmax(id, 0), 1e9);
        report->flush_bytes =
            (uint64_t)fmin(fmax(bg_json_number(device, "l2_cache_size"), 0), 1e15);
        bg_json_fact(arena, &report->run, "sm-count", device, "number_of_sms");
        double peak = bg_json_number(device, "global_memory_bus_bandwidth");
        if (peak > 0)
            bg_facts_set(arena, &report->run.facts, "peak-bandwidth",
                         bg_format(arena, "%.0f GB/s", peak / 1e9));
    }
}

static bg_reported report_of(bg_arena *arena, const bg_program *program, json_object *root,
                             json_object *benchmark, json_object *state) {
    const char *name = bg_or_empty(bg_json_text(state, "name"));
    bool names_device = strncmp(name, "Device=", 7) == 0;
    if (names_device) name += strcspn(name, " ") + (strchr(name, ' ') != NULL);
    json_object *path = bg_json_at(bg_json_get(bg_json_get(root, "meta"), "argv"), 0);
    bg_reported report = {.run.name = bg_nvbench_case(arena, benchmark, name),
                          .program = bg_copy_optional(arena, json_object_get_string(path))};
    const char *reason = bg_or_empty(bg_json_text(state, "skip_reason"));
    if (!bg_json_flag(state, "is_skipped")) {
        add_times(arena, program, &report, state);
    } else if (strncmp(reason, "Unexpected error", 16) == 0) {
        bg_program_error(arena, program, &report.run, reason);
    } else {
        report.run.status = BG_RUN_UNSUPPORTED;
        report.run.message = bg_clean(arena, reason);
    }
    /* A CPU-only state has no device in its name, and a meaningless one in its "device". */
    report.on_host |= !names_device && report.run.status != BG_RUN_OK;
    if (!report.on_host)
        add_device(arena, &report, bg_json_get(root, "devices"), bg_json_number(state, "device"));
    return report;
}

bool bg_nvbench_parse(bg_arena *arena, json_object *root, const char *file,
                      const bg_program *program, bg_reports *reports, bg_error *err) {
    double format = bg_json_number(
        bg_json_get(bg_json_get(bg_json_get(root, "meta"), "version"), "json"), "major");
    if (format != 1)
        return BG_FAIL(err, "%s: not in NVBench's JSON format 1, but %s", file,
                       format > 1
                           ? "a newer one; upgrade benchgate"
                           : "an older one or another tool's; run it again with a current NVBench");
    json_object *benchmarks = bg_json_get(root, "benchmarks");
    xmlHashTable *seen = bg_must(xmlHashCreate(4096));
    for (size_t b = 0; b < bg_json_length(benchmarks); b++) {
        json_object *benchmark = bg_json_at(benchmarks, b),
                    *states = bg_json_get(benchmark, "states");
        for (size_t s = 0; s < bg_json_length(states); s++) {
            bg_reported report = report_of(arena, program, root, benchmark, bg_json_at(states, s));
            report.run.name = bg_nvbench_unique(arena, seen, report.run.name,
                                                bg_format(arena, "%zu", report.device));
            *BG_PUSH(arena, *reports) = report;
        }
    }
    xmlHashFree(seen, NULL);
    return true;
}
