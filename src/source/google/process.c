#include "source/google/process.h"

#include "base/file.h"
#include "base/text.h"
#include "source/foreign/foreign.h"
#include "source/foreign/one_pass.h"
#include "source/google/csv.h"
#include "source/google/list.h"
#include "source/identity.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_CHATTER = 20 }; /* lines at either end of the list */

/* The library's flags that we set too. The user's are taken out of the arguments, since a flag
 * would override a variable. */
static bool is_ours_too(const char *word) {
    return bg_matches("^--benchmark_(filter|list_tests|format|out|out_format|min_time|repetitions|"
                      "min_warmup_time|report_aggregates_only)(=|$)",
                      word);
}

/* Of a setting given twice the later one counts: the defaults, then the user's, then `ours`. */
static bg_process process_with(bg_arena *arena, const bg_program *program, bool by_environment,
                               const bg_strings *ours, const bg_process *start) {
    bg_process process = *start;
    process.argv = process.environment = (bg_strings){0};
    bg_add_arguments(arena, &process.argv, &start->argv);
    bg_add_arguments(arena, &process.environment, &start->environment);
    bg_strings settings = {0};
    /* 1.7 refuses a unit on the time, and 1.9 only warns of its lack. */
    BG_ADD_WORDS(arena, &settings, "benchmark_min_time=0.01", "benchmark_repetitions=3");
    BG_EACH (word, program->arguments)
        if (is_ours_too(*word))
            *BG_PUSH(arena, settings) = *word + strlen("--");
        else
            *BG_PUSH(arena, process.argv) = *word;
    bg_add_arguments(arena, &settings, ours);
    BG_EACH (setting, settings)
        if (by_environment)
            *BG_PUSH(arena, process.environment) = bg_flag_as_variable(arena, *setting);
        else
            *BG_PUSH(arena, process.argv) = bg_format(arena, "--%s", *setting);
    return process;
}

typedef struct {
    bg_process_end end;
    const char *printed;
} listing;

/* `filter` is one more setting, or NULL. */
static listing list(bg_arena *arena, const bg_program *program, bool by_environment,
                    const char *filter) {
    bg_scratch scratch;
    bg_process process = bg_program_process_in(arena, program, &scratch);
    bg_strings settings = {0};
    /* A program with a file reporter of its own insists on a file. */
    BG_ADD_WORDS(arena, &settings, bg_format(arena, "benchmark_out=%s/unused", scratch.folder),
                 "benchmark_list_tests=true", "benchmark_format=console");
    if (filter) *BG_PUSH(arena, settings) = filter;
    process = process_with(arena, program, by_environment, &settings, &process);
    process.stdout_file = scratch.file;
    process.keeps_all_output = true;
    listing found = {.end = bg_process_run(arena, &process)};
    found.printed = bg_printed_text(arena, scratch.file);
    bg_scratch_close(&scratch);
    return found;
}

static bool matched_nothing(const listing *found) {
    return strstr(found->end.output, BG_GOOGLE_NO_MATCH) ||
           strstr(found->printed, BG_GOOGLE_NO_MATCH);
}

/* Lists with a filter that matches nothing. That shows what the program prints by itself, and the
 * library's complaint shows that the settings reached it. Variables leave the program's own
 * arguments as it expects them, at either end; flags also get through a wrapper. */
static listing find_manner(bg_arena *arena, bg_program *program, bg_google_manner *manner) {
    static const char nothing[] = "benchmark_filter=^$";
    bg_strings own = {0};
    BG_EACH (word, program->arguments)
        if (!bg_matches("^--benchmark_", *word)) *BG_PUSH(arena, own) = *word;
    bg_identify(arena, program, &own);
    bool has_own = own.count;
    listing first = list(arena, program, has_own, nothing);
    manner->by_environment = has_own && matched_nothing(&first);
    if (matched_nothing(&first) || (!has_own && (!first.end.failure || first.end.timed_out)))
        return first;
    listing second = list(arena, program, !has_own, nothing);
    manner->by_environment = !has_own && matched_nothing(&second);
    return has_own || manner->by_environment ? second : first;
}

static bg_strings names_in(bg_arena *arena, const listing *all, const listing *none) {
    bg_strings names = bg_google_names(arena, all->printed, none->printed);
    if (names.count) return names;
    /* A program that sets its own filter lists the same both times. */
    if (!matched_nothing(none)) return bg_google_names(arena, all->printed, NULL);
    /* The list goes where the program's display reporter writes, which may be standard error. */
    return bg_google_names(arena, bg_or_empty(all->end.all_output), none->end.all_output);
}

static const char *filter_for(bg_arena *arena, const char *name) {
    /* Escaping anything but these specials can make the filter invalid. */
    bg_buffer filter;
    fputs("benchmark_filter=^", bg_buffer_open(&filter));
    for (; *name; name++)
        fprintf(filter.file, "%s%c", strchr(".[\\()*+?{|^$", *name) ? "\\" : "", *name);
    fputc('$', filter.file);
    return bg_buffer_close(&filter, arena);
}

/* The library is asked only about a line that looks unlike a name, since that costs a process. */
static bool is_chatter(bg_arena *arena, const bg_program *program, const bg_google_manner *manner,
                       const char *line) {
    if (bg_matches("^[A-Za-z_][A-Za-z0-9_:]*([/<].*)?$", line)) return false;
    listing found = list(arena, program, manner->by_environment, filter_for(arena, line));
    return matched_nothing(&found);
}

/* What a program prints only when it has benchmarks to run stands before the list or after it. */
static void trim_chatter(bg_arena *arena, bg_program *program, const bg_google_manner *manner) {
    bg_strings *names = &program->names;
    size_t first = 0, end = names->count;
    while (first < MAX_CHATTER && first + 1 < end &&
           is_chatter(arena, program, manner, names->items[first]))
        first++;
    while (names->count - end < MAX_CHATTER && first + 1 < end &&
           is_chatter(arena, program, manner, names->items[end - 1]))
        end--;
    names->count = end - first;
    if (first) memmove(names->items, names->items + first, names->count * sizeof *names->items);
}

bg_listing bg_google_list(bg_arena *arena, bg_program *program, bg_google_manner *manner,
                          bg_error *err) {
    listing none = find_manner(arena, program, manner), all = none;
    if (!none.end.timed_out) all = list(arena, program, manner->by_environment, NULL);
    if (!all.end.failure) program->names = names_in(arena, &all, &none);
    if (matched_nothing(&none)) trim_chatter(arena, program, manner);
    return bg_program_listed(program, &all.end,
                             program->names.count || BG_FAIL(err, "it listed no benchmark"), err);
}

/* Leaves only the JSON in a file of all that a program printed. */
static void keep_json(bg_arena *arena, const char *file) {
    json_object *found = bg_json_printed(bg_printed_text(arena, file), "benchmarks");
    if (found) json_object_to_file(file, found);
    json_object_put(found);
}

/* `traced` is NULL for a run that is not. */
static bg_process_end run_in(bg_arena *arena, const bg_program *program,
                             const bg_google_manner *manner, const char *name,
                             const bg_strings *settings, const bg_scratch *scratch,
                             const bg_process *start, bg_program_trace *traced) {
    bool on_stdout = manner->answers_on_stdout;
    bg_strings ours = {0};
    bg_add_arguments(arena, &ours, settings);
    if (traced) BG_ADD_WORDS(arena, &ours, "v=2");
    BG_ADD_WORDS(arena, &ours, "benchmark_list_tests=false",
                 "benchmark_report_aggregates_only=false", filter_for(arena, name),
                 bg_format(arena, "benchmark_out=%s%s", scratch->file, on_stdout ? ".unused" : ""),
                 on_stdout ? "benchmark_format=json" : "benchmark_out_format=json");
    bg_process process = process_with(arena, program, manner->by_environment, &ours, start);
    if (on_stdout) process.stdout_file = scratch->file;
    process.keeps_all_output = traced;
    bg_process_end end = traced ? bg_run_traced(arena, program, &process, scratch, traced)
                                : bg_process_run(arena, &process);
    if (on_stdout) keep_json(arena, scratch->file);
    if (manner->answers_in_csv) bg_google_csv_to_json(arena, scratch->file, name);
    return end;
}

static bool holds_json(bg_arena *arena, const char *file) {
    const char *text = bg_printed_text(arena, file);
    return text[strspn(text, BG_SPACE)] == '{';
}

/* The JSON leaves out the trial runs that found the number of iterations, but the log has them. */
static double logged_iterations(bg_arena *arena, const char *log, const char *name) {
    const char *start = bg_format(arena, "LOG(2): Running %s for ", name);
    double sum = 0;
    for (const char *at = bg_or_empty(log); (at = strstr(at, start));) {
        at += strlen(start);
        sum += (double)strtoull(at, NULL, 10);
    }
    return sum;
}

static void add_work(bg_arena *arena, const bg_program_trace *traced, const char *log,
                     bg_reported *report) {
    double passes = logged_iterations(arena, log, report->run.name) * report->threads;
    if (passes >= 1 || traced->problem)
        bg_one_pass_give(arena, traced, passes, report);
    else
        report->run.untraced = "Google Benchmark did not log its iterations for --v=2";
}

bg_reported bg_google_run(bg_arena *arena, const bg_program *program, bg_google_manner *manner,
                          const char *name, const bg_strings *settings, bool traces) {
    bg_scratch scratch;
    bg_process process = bg_program_process_in(arena, program, &scratch);
    bg_program_trace traced = {0};
    bg_process_end end =
        run_in(arena, program, manner, name, settings, &scratch, &process, traces ? &traced : NULL);
    if (!traces && !end.failure && !manner->answers_on_stdout && !manner->answers_in_csv &&
        !holds_json(arena, scratch.file)) {
        bg_remove_tree(scratch.file);
        manner->answers_on_stdout = true;
        end = run_in(arena, program, manner, name, settings, &scratch, &process, NULL);
        manner->answers_on_stdout = holds_json(arena, scratch.file);
        const char *csv = bg_format(arena, "%s.unused", scratch.file);
        manner->answers_in_csv = !manner->answers_on_stdout &&
                                 bg_google_csv_to_json(arena, csv, name) &&
                                 rename(csv, scratch.file) == 0;
    }
    bg_reported report = bg_foreign_answer(arena, program, name, name, &scratch, &end);
    if (!end.failure && !holds_json(arena, scratch.file))
        report.run.message = "the program wrote no JSON for this benchmark, to --benchmark_out or "
                             "to standard output. "
                             "If it brings both of its reporters, one must be a JSONReporter, or "
                             "the file's a CSVReporter";
    bg_scratch_close(&scratch);
    /* A debug build of the library aborts where a release build reports no iterations. */
    if (end.failure && strstr(end.output, "Benchmark returned before State::KeepRunning()"))
        bg_program_error(arena, program, &report.run, BG_NOT_RUN);
    if (traces && report.run.status == BG_RUN_OK) add_work(arena, &traced, end.all_output, &report);
    return report;
}
