/* Programs written for NVBench, and the files that they saved, in its JSON format 1. A case is one
 * state, named as NVBench names it, less the device: "copy/T=F32 Elements=2^20". */
#include "base/number.h"
#include "base/text.h"
#include "protocol/cases.h"
#include "runner/foreign.h"
#include "runner/json.h"

#include <math.h>
#include <string.h>

static void list_arguments(bg_arena *arena, const bg_program *program, const char *file,
                           bg_strings *argv) {
    (void)file;
    bg_add_arguments(arena, argv, &program->arguments);
    BG_ADD_WORDS(arena, argv, "--jsonlist-benches");
}

static const char *case_name(bg_arena *arena, json_object *benchmark, const char *state) {
    const char *name = bg_or_empty(bg_json_text(benchmark, "name"));
    return bg_clean(arena, *state ? bg_format(arena, "%s/%s", name, state) : name);
}

/* Adds one value of an axis to a state's name and to the arguments that select the state. */
static void add_value(bg_arena *arena, json_object *axis, json_object *value, const char **state,
                      bg_strings *selector) {
    const char *name = bg_or_empty(bg_json_text(axis, "name")),
               *text = bg_or_empty(bg_json_text(value, "input_string"));
    bool is_power = bg_same(bg_json_text(axis, "flags"), "pow2");
    *state = bg_format(arena, "%s%s%s=%s%s", *state, **state ? " " : "", name, is_power ? "2^" : "",
                       text);
    /* The input string of a float is rounded to five digits. */
    if (bg_same(bg_json_text(axis, "type"), "float64"))
        text = bg_copy(arena, bg_digits(bg_json_number(value, "value"), 17).text);
    /* NVBench has no way to quote these. That axis then runs whole, and the state is picked out. */
    if (!*text || strpbrk(text, ",:[]") || strpbrk(name, ":[=") || *text == ' ' ||
        text[strlen(text) - 1] == ' ')
        return;
    const char *choice = bg_format(arena, "%s%s=%s", name, is_power ? "[pow2]" : "", text);
    BG_ADD_WORDS(arena, selector, "-a", choice);
}

static bool list_states(bg_arena *arena, json_object *benchmark, size_t index, bg_program *program,
                        bg_error *err) {
    json_object *axes = bg_json_get(benchmark, "axes");
    double states = 1;
    for (size_t a = 0; a < bg_json_length(axes); a++)
        states *= (double)bg_json_length(bg_json_get(bg_json_at(axes, a), "values"));
    if (states + (double)program->names.count > BG_MAX_CASES)
        return BG_FAIL(err, "more states than the limit of %d", BG_MAX_CASES);
    /* By index: NVBench would read a name that starts with a digit as one. */
    const char *position = bg_format(arena, "%zu", index);
    for (size_t i = 0; i < (size_t)states; i++) {
        const char *state = "";
        bg_strings *selector = BG_PUSH(arena, program->selectors);
        BG_ADD_WORDS(arena, selector, "-b", position);
        for (size_t a = 0, stride = (size_t)states; a < bg_json_length(axes); a++) {
            json_object *axis = bg_json_at(axes, a), *values = bg_json_get(axis, "values");
            size_t count = bg_json_length(values);
            if (!count) break;
            stride /= count;
            add_value(arena, axis, bg_json_at(values, i / stride % count), &state, selector);
        }
        *BG_PUSH(arena, program->names) = case_name(arena, benchmark, state);
    }
    return true;
}

static bool read_list(bg_arena *arena, const char *file, bg_program *program, bg_error *err) {
    json_object *root = bg_json_read(file, err), *benchmarks = bg_json_get(root, "benchmarks");
    bool ok = root != NULL;
    for (size_t i = 0; ok && i < bg_json_length(benchmarks); i++)
        ok = list_states(arena, bg_json_at(benchmarks, i), i, program, err);
    json_object_put(root);
    return ok;
}

static void run_arguments(bg_arena *arena, const bg_program *program, const char *name,
                          const char *file, bg_strings *argv) {
    int at = bg_word_index(name, program->names.items, program->names.count);
    if (at >= 0) bg_add_arguments(arena, argv, &program->selectors.items[at]);
    /* Of the flags that shorten a run, only this one is in every version. It bounds the cold and
     * the batch measurement each. */
    BG_ADD_WORDS(arena, argv, "-d", "0", "--timeout", "0.1");
    bg_add_arguments(arena, argv, &program->arguments);
    BG_ADD_WORDS(arena, argv, "--json", file);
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

static void add_times(bg_arena *arena, bg_run *run, json_object *state) {
    double cold_s = 0, batch_s = 0, host_s = 0, bytes_per_s = 0;
    bool has_cold = find_summary(state, "nv/cold/time/gpu/mean", &cold_s);
    find_summary(state, "nv/cold/bw/global/bytes_per_second", &bytes_per_s);
    uint64_t bytes = bg_whole_bytes(bytes_per_s, cold_s * 1e9);
    if (has_cold)
        bg_run_add_time(arena, run, (bg_metric){"cold", BG_COLD, .gated = true, .bytes = bytes},
                        cold_s * 1e9);
    if (find_summary(state, "nv/batch/time/gpu/mean", &batch_s))
        bg_run_add_time(arena, run, (bg_metric){"batch", BG_STREAM, .gated = true, .bytes = bytes},
                        batch_s * 1e9);
    if (find_summary(state, "nv/cpu_only/time/cpu/mean", &host_s))
        bg_run_add_time(arena, run, (bg_metric){"cpu", BG_WALL, .gated = true}, host_s * 1e9);
    if (run->metrics.count || run->status != BG_RUN_OK) return;
    run->status = BG_RUN_ERROR;
    run->message = "NVBench reported no time for this state";
}

static bg_run run_of(bg_arena *arena, const bg_program *program, json_object *devices,
                     json_object *benchmark, json_object *state) {
    const char *name = bg_or_empty(bg_json_text(state, "name"));
    if (strncmp(name, "Device=", 7) == 0) name += strcspn(name, " ") + (strchr(name, ' ') != NULL);
    bg_run run = {.name = case_name(arena, benchmark, name)};
    for (size_t i = 0; i < bg_json_length(devices); i++) {
        json_object *device = bg_json_at(devices, i);
        const char *model = bg_one_line(arena, bg_or_empty(bg_json_text(device, "name")));
        if (bg_json_number(device, "id") != bg_json_number(state, "device") || !*model) continue;
        run.model = model;
        bg_json_fact(arena, &run, "sm-count", device, "number_of_sms");
        double peak = bg_json_number(device, "global_memory_bus_bandwidth");
        if (peak > 0)
            bg_facts_set(arena, &run.facts, "peak-bandwidth",
                         bg_format(arena, "%.0f GB/s", peak / 1e9));
    }
    const char *reason = bg_or_empty(bg_json_text(state, "skip_reason"));
    if (!bg_json_flag(state, "is_skipped")) {
        add_times(arena, &run, state);
    } else if (strncmp(reason, "Unexpected error", 16) == 0) {
        bg_program_error(arena, program, &run, reason);
    } else {
        run.status = BG_RUN_UNSUPPORTED;
        run.message = bg_clean(arena, reason);
    }
    return run;
}

static bool read_runs(bg_arena *arena, const char *file, const bg_program *program, bg_runs *runs,
                      bg_error *err) {
    json_object *root = bg_json_read(file, err), *benchmarks = bg_json_get(root, "benchmarks");
    if (!root) return false;
    double format = bg_json_number(
        bg_json_get(bg_json_get(bg_json_get(root, "meta"), "version"), "json"), "major");
    bool ok =
        format == 1 ||
        BG_FAIL(err, "%s: not in NVBench's JSON format 1, but %s", file,
                format > 1 ? "a newer one; upgrade benchgate"
                           : "an older one or another tool's; run it again with a current NVBench");
    for (size_t b = 0; ok && b < bg_json_length(benchmarks); b++) {
        json_object *benchmark = bg_json_at(benchmarks, b),
                    *states = bg_json_get(benchmark, "states");
        for (size_t s = 0; s < bg_json_length(states); s++)
            *BG_PUSH(arena, *runs) = run_of(arena, program, bg_json_get(root, "devices"), benchmark,
                                            bg_json_at(states, s));
    }
    json_object_put(root);
    return ok;
}

const bg_adapter bg_nvbench_adapter = {.kind = "nvbench",
                                       .open = bg_program_list,
                                       .observe = bg_foreign_observe,
                                       .lists_on_stdout = true,
                                       .usual_target = BG_TARGET_GPU,
                                       .list_arguments = list_arguments,
                                       .read_list = read_list,
                                       .run_arguments = run_arguments,
                                       .read_runs = read_runs};
