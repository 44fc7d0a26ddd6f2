/* A suite that a person runs: a row for each case. */
#include "base/median.h"
#include "base/number.h"
#include "base/text.h"
#include "harness/measure.h"
#include "harness/serve.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void print_row(bg_case *c) {
    printf("%-44s", c->run.name);
    if (!bg_ok(c)) printf(" %s: %s", bg_status_name(c->run.status), c->run.message);
    BG_EACH (row, c->run.rows) {
        double value =
            (bg_row_is_time(row) ? bg_typical : bg_median)(row->values.items, row->values.count);
        if (row == c->run.rows.items)
            printf(" %-6s %10s  %-12s", bg_method_name(row->method), bg_time_text(value).text,
                   bg_row_rates(&c->arena, row, value));
        else
            printf("  %s %s", row->name, bg_row_text(&c->arena, row, value));
    }
    if (c->run.disturbed) printf("  (disturbed: %s)", c->run.disturbed);
    putchar('\n');
    fflush(stdout);
}

/* What became of the cases so far, as bits. */
enum { MEASURED = 1, FAILED = 2 };

/* Tells a restarted program where it was: the next case's position, and the outcome so far. */
#define RESUME "BENCHGATE_RESUME"

/* The words of a file in which a NUL ends each, less those that set RESUME. */
static bg_strings words_in(bg_arena *arena, const char *path) {
    bg_strings words = {0};
    FILE *file = fopen(path, "re");
    char *word = NULL;
    for (size_t room = 0; file && getdelim(&word, &room, '\0', file) > 0;)
        if (strncmp(word, RESUME "=", sizeof RESUME) != 0)
            *BG_PUSH(arena, words) = bg_copy(arena, word);
    free(word);
    if (file) fclose(file);
    return words;
}

/* Starts this program again as it was started, since CUDA does not survive a fork. Debuggers follow
 * that, and the exit status stays this process's. Returns only if it cannot. */
static void restart_at(size_t position, int outcome) {
    bg_arena arena = {0};
    bg_strings argv = words_in(&arena, "/proc/self/cmdline"),
               variables = words_in(&arena, "/proc/self/environ");
    *BG_PUSH(&arena, variables) = bg_format(&arena, RESUME "=%zu %d", position, outcome);
    *BG_PUSH(&arena, variables) = NULL;
    *BG_PUSH(&arena, argv) = NULL;
    fflush(NULL);
    execve("/proc/self/exe", (char **)argv.items, (char **)variables.items);
    printf("The next case may read otherwise than alone, since no new process can be started: %s\n",
           strerror(errno));
    bg_arena_free(&arena);
}

/* The position of this process's first case. */
static size_t resume(int *outcome) {
    char *rest = NULL;
    size_t position = strtoul(bg_or_empty(getenv(RESUME)), &rest, 10);
    *outcome = (int)strtol(rest, NULL, 10);
    unsetenv(RESUME);
    return position;
}

/* A case that would not read as it does alone starts a new process. */
static int run_all(const bg_member *members, size_t count) {
    int outcome = 0;
    const bg_family *first_on_device = NULL;
    for (size_t first = resume(&outcome), i = first; i < count; i++) {
        if (!bg_fits_process(&members[i], &first_on_device)) restart_at(i, outcome);
        bg_case *c = bg_case_run(members[i].family, members[i].index);
        if (c->needs_new_process && i > first) restart_at(i, outcome);
        print_row(c);
        outcome |= bg_ok(c) ? MEASURED : bg_was_skipped(c) ? 0 : FAILED;
        bg_release(c);
    }
    return outcome;
}

int bg_print_table(const bg_suite *suite, bg_strings names, bg_error *err) {
    bg_arena arena = {0};
    bg_member *members = bg_arena_alloc(&arena, names.count, sizeof *members);
    bool known = names.count || BG_FAIL(err, "no cases: add a BG_REGISTER block to the program");
    for (size_t i = 0; known && i < names.count; i++) {
        const bg_member *member = bg_suite_find(suite, names.items[i], err);
        known = member != NULL;
        if (known) members[i] = *member;
    }
    int outcome = known ? run_all(members, names.count) : 0;
    bg_arena_free(&arena);
    if (!known) return BG_SUITE_USAGE;
    return outcome & FAILED ? BG_SUITE_FAILED : outcome & MEASURED ? 0 : BG_SUITE_SKIPPED;
}
