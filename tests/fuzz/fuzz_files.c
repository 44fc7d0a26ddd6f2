/* A libFuzzer target for every file that benchgate reads. It tries the input as each kind, and
 * takes what parses on through the rule and the reports. */
#include "base/text.h"
#include "protocol/cases.h"
#include "report/changes.h"
#include "report/report.h"
#include "source/google/list.h"
#include "source/program.h"

#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

static void try_baseline(bg_arena *arena, const char *path, FILE *out) {
    bg_error err;
    bg_baseline baseline;
    bg_changes changes = {0};
    if (!bg_baseline_read(arena, path, NULL, &baseline, &err)) return;
    BG_EACH (entry, baseline.entries)
        bg_changes_of_case(arena, &baseline, &baseline, entry->name, &changes);
    bg_print_changes_markdown(arena, &changes, out);
}

static void try_result(bg_arena *arena, const char *path, FILE *out) {
    static bg_report_fn *const reports[] = {bg_report_junit, bg_report_markdown, bg_report_csv,
                                            bg_report_json,  bg_report_summary,  NULL};
    bg_error err;
    bg_result result;
    if (!bg_result_read(arena, path, &result, &err) || !result.name) return;
    bg_result_set set = bg_results_merge(arena, (bg_results){&result, 1});
    bg_results_note_missing_shards(arena, &set);
    for (bg_report_fn *const *report = reports; *report; report++)
        (*report)(arena, &set, out);
}

static void try_adapter(bg_arena *arena, const char *path, const bg_adapter *adapter) {
    bg_error err;
    bg_program program = {.adapter = adapter};
    bg_runs runs = {0};
    if (adapter->read_list && adapter->read_list(arena, path, &program, &err))
        bg_cases_validate(&program.names, &err);
    adapter->read_runs(arena, path, &program, &runs, &err);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    bg_arena arena = {0};
    int fd = memfd_create("input", 0);
    if (write(fd, data, size) != (ssize_t)size) abort();
    const char *path = bg_format(&arena, "/proc/self/fd/%d", fd);
    bg_buffer sink;
    try_baseline(&arena, path, bg_buffer_open(&sink));
    try_result(&arena, path, sink.file);
    bg_buffer_close(&sink, &arena);
    try_adapter(&arena, path, &bg_native_adapter);
    try_adapter(&arena, path, &bg_google_benchmark_adapter);
    try_adapter(&arena, path, &bg_nvbench_adapter);
    const char *text = bg_copy_bytes(&arena, data, size);
    bg_google_names(&arena, text, text + size / 2);
    const char *line = bg_one_line(&arena, bg_clean_bytes(&arena, (const char *)data, size));
    if (*line && !bg_is_name(line)) abort();
    close(fd);
    bg_arena_free(&arena);
    return 0;
}
