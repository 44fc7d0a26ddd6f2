/* A libFuzzer target for every file that benchgate reads. It tries the input as each kind, and
 * takes what parses on through the rule and the reports. */
#include "base/text.h"
#include "code/cubin.h"
#include "protocol/cases.h"
#include "protocol/raw_site.h"
#include "report/changes.h"
#include "report/report.h"
#include "source/foreign/reported.h"
#include "source/google/list.h"
#include "source/native/served.h"
#include "source/program.h"
#include "store/plan.h"

#include <stdlib.h>
#include <sys/mman.h>
#include <sys/stat.h>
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
    bg_error err;
    bg_plan_read(arena, path, &(bg_plan){0}, &err);
    bg_result result;
    if (!bg_result_read(arena, path, &result, &err) || !result.name) return;
    bg_result_set set = bg_results_merge(arena, (bg_results){&result, 1});
    bg_results_note_missing_shards(arena, &set);
    for (size_t i = 0; i < BG_FORMAT_COUNT; i++)
        bg_formats[i].write(arena, &set, out);
    bg_report_summary(arena, &set, out);
}

static void try_programs(bg_arena *arena, const char *path) {
    static const bg_adapter *const tools[] = {&bg_google_benchmark_adapter, &bg_nvbench_adapter,
                                              NULL};
    bg_error err;
    bg_program program = {.adapter = &bg_native_adapter};
    bg_run run;
    if (bg_native_read_list(arena, path, &program, &err)) bg_cases_validate(&program.names, &err);
    bg_run_read(arena, path, &run, &err);
    for (const bg_adapter *const *tool = tools; *tool; tool++)
        bg_reported_read(arena, path, &(bg_program){.adapter = *tool}, &(bg_reports){0}, &err);
}

static void try_trace(bg_arena *arena, const char *path) {
    bg_reading reading = {.arena = arena, .locate = bg_raw_place, .context = arena};
    bg_work work = {0};
    bg_trace_read(&reading, path);
    bg_trace_add_spans(&reading);
    BG_EACH (origin, reading.origins)
        (*origin)->into = &work;
    bg_trace_fill(arena, &reading, 1);
    bg_trace_close_work(&work);
}

static void try_cubin(bg_arena *arena, const uint8_t *data, size_t size) {
    bg_error err;
    bg_cubin cubin;
    bg_cubin_read(arena, data, size, &cubin, &err);
}

/* A baseline whose one card's file is the input. */
static char folder[] = "/tmp/benchgate-fuzz-XXXXXX", reviewed[64], cards[64], card[64];

static void remove_baseline(void) {
    if (remove(card) || remove(cards) || remove(reviewed) || remove(folder)) abort();
}

static void make_baseline(const char *input) {
    if (!mkdtemp(folder)) abort();
    snprintf(reviewed, sizeof reviewed, "%s/a.xml", folder);
    snprintf(cards, sizeof cards, "%s/a.cards", folder);
    snprintf(card, sizeof card, "%s/a.cards/aaaa.xml", folder);
    FILE *file = fopen(reviewed, "w");
    if (!file || mkdir(cards, 0700) || symlink(input, card)) abort();
    fputs("<baseline format='2' device='Test GPU'><case name='a' series='1'/></baseline>", file);
    fclose(file);
    atexit(remove_baseline);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static int fd;
    bg_arena arena = {0};
    if (!fd) fd = memfd_create("input", 0);
    if (ftruncate(fd, 0) || pwrite(fd, data, size, 0) != (ssize_t)size) abort();
    const char *path = bg_format(&arena, "/proc/self/fd/%d", fd);
    if (!*card) make_baseline(path);
    bg_buffer sink;
    try_baseline(&arena, path, bg_buffer_open(&sink));
    try_baseline(&arena, reviewed, sink.file);
    try_result(&arena, path, sink.file);
    bg_buffer_close(&sink, &arena);
    try_programs(&arena, path);
    try_trace(&arena, path);
    try_cubin(&arena, data, size);
    const char *text = bg_copy_bytes(&arena, data, size);
    bg_google_names(&arena, text, text + size / 2);
    const char *line = bg_one_line(&arena, bg_clean_bytes(&arena, (const char *)data, size));
    if (*line && !bg_is_name(line)) abort();
    bg_arena_free(&arena);
    return 0;
}
