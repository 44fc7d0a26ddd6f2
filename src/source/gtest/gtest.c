/* An unedited GoogleTest program: each test is a case, and one process gives them all. The tracer
 * and this file both follow the lines that it prints at each test's start and end. */
#include "base/table.h"
#include "base/text.h"
#include "source/foreign/json.h"
#include "source/gtest/list.h"
#include "source/identity.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_FILTER_BYTES = 100000, MAX_OUTPUT_BYTES = 6000 }; /* Linux allows a variable 128 KiB */

typedef struct {
    const char *identity;
    bool is_unrepeatable; /* it passes only the first time in a process */
} known_test;

typedef struct {
    bg_arena *arena;
    known_test *tests; /* in the order of the names */
    bg_table places;   /* there, by the hash of a name */
} gtest_state;

static bg_listing open_program(bg_arena *arena, bg_program *program, bg_error *err) {
    bg_scratch scratch;
    bg_process process = bg_gtest_process(arena, program, &scratch);
    bg_gtests tests = {0};
    bg_process_end end;
    bool ok = bg_gtest_list(arena, &process, &scratch, &tests, &end, err);
    bg_scratch_close(&scratch);
    if (bg_process_getenv(&process, "GTEST_FILTER") ||
        bg_process_getenv(&process, "GTEST_TOTAL_SHARDS"))
        BG_ADD_WORDS(arena, &program->left_out, "");
    bool runs_disabled = !bg_matches(
        "^0?$", bg_or_empty(bg_process_getenv(&process, "GTEST_ALSO_RUN_DISABLED_TESTS")));
    bg_strings own = {0};
    BG_EACH (word, program->arguments)
        if (!bg_matches("^--gtest_", *word)) *BG_PUSH(arena, own) = *word;
    const char *arguments = bg_identity_of(arena, program, &own);

    gtest_state *state = program->state = bg_arena_alloc(arena, 1, sizeof *state);
    state->arena = arena;
    state->tests = bg_arena_alloc(arena, tests.count + 1, sizeof *state->tests);
    bg_text_reader reader = {.arena = arena};
    BG_EACH (test, tests) {
        if (!runs_disabled && strstr(test->name, "DISABLED_") &&
            bg_matches("(^|[./])DISABLED_", test->name)) {
            *BG_PUSH(arena, program->left_out) = test->name;
            continue;
        }
        const char *text = bg_gtest_identity(&reader, program, test);
        if (text)
            state->tests[program->names.count].identity =
                bg_short_hash(arena, bg_format(arena, "%s %s", arguments, text));
        bg_table_put(&state->places, bg_hash(test->name), program->names.count);
        *BG_PUSH(arena, program->names) = test->name;
    }
    return bg_program_listed(program, &end, ok, err);
}

static void close_program(bg_program *program) {
    bg_table_free(&((gtest_state *)program->state)->places);
}

/* What one process printed of a test. */
typedef struct {
    bg_run *run; /* NULL if it was not asked for */
    size_t attempts;
    bg_status status; /* of its first attempt that was not ok; an error if that never ended */
    size_t bad_attempt;
    const char *output;
} seen_test;

static void read_attempt(bg_arena *arena, const char *name, const char *text, seen_test *seen) {
    static const char *const marks[] = {[BG_RUN_OK] = "[       OK ] ",
                                        [BG_RUN_WRONG] = "[  FAILED  ] ",
                                        [BG_RUN_UNSUPPORTED] = "[  SKIPPED ] "};
    const char *end = strchr(text, '\0');
    bg_status status = BG_RUN_ERROR;
    for (size_t i = 0; i < BG_COUNT(marks); i++) {
        const char *mark = marks[i] ? strstr(text, bg_format(arena, "%s%s", marks[i], name)) : NULL;
        if (!mark || mark > end) continue;
        end = mark;
        status = (bg_status)i;
    }
    seen->attempts++;
    if (status == BG_RUN_OK || seen->bad_attempt) return;
    if (end - text > MAX_OUTPUT_BYTES) text = end - MAX_OUTPUT_BYTES;
    *seen = (seen_test){seen->run, seen->attempts, status, seen->attempts,
                        bg_clean_bytes(arena, text, (size_t)(end - text))};
}

/* Returns the test that was begun last, or NULL. */
static seen_test *read_log(bg_arena *arena, const gtest_state *state, const char *file,
                           seen_test *seen) {
    static const char start[] = "[ RUN      ] ";
    seen_test *last = NULL;
    char *next = strstr(bg_printed_text(arena, file), start);
    for (char *name = NULL; next;) {
        char *text = name = next + strlen(start);
        if ((next = strstr(name, start))) *next = '\0';
        strsep(&text, "\n");
        const uint64_t *place = bg_table_find(&state->places, bg_hash(name));
        if (place && seen[*place].run)
            read_attempt(arena, name, bg_or_empty(text), last = &seen[*place]);
    }
    return last;
}

typedef struct {
    bg_arena *arena;
    const bg_program *program;
    bg_tests_look look;
    bool is_usual; /* the next process is the project's own run, as it always is */
} rounds;

static void choose(rounds *r, const char *filter, bool repeats, bg_process *process) {
    BG_ADD_WORDS(r->arena, &process->environment, "GTEST_TOTAL_SHARDS", "GTEST_SHARD_INDEX",
                 "GTEST_SHUFFLE=0", "GTEST_FAIL_FAST=0",
                 repeats ? "GTEST_REPEAT=2" : "GTEST_REPEAT=1", filter);
    if (!r->is_usual)
        BG_ADD_WORDS(r->arena, &process->environment, "GTEST_OUTPUT", "XML_OUTPUT_FILE");
}

static void settle(rounds *r, const seen_test *seen, const bg_process_end *end) {
    static const char *const messages[] = {
        [BG_RUN_WRONG] = "the test failed", [BG_RUN_UNSUPPORTED] = "the test skipped itself"};
    bg_run *run = seen->run;
    run->status = seen->attempts ? seen->status : end->failure ? BG_RUN_ERROR : BG_RUN_UNSUPPORTED;
    run->message = messages[run->status];
    run->output = bg_or_empty(seen->output);
    if (run->status == BG_RUN_ERROR || !seen->attempts) {
        run->message =
            bg_format(r->arena, "the program %s %s", end->failure ? end->failure : "ended",
                      seen->attempts ? "in this test" : "without printing that this test ran");
        run->output = bg_format(r->arena, "%s%s", run->output, end->output);
    }
    bg_tests_complete(r->arena, &r->look, run->name, run);
    run->type = BG_EXISTING_TEST;
}

/* Runs the first tests that are not yet settled. After a crash, or if it fails only when repeated,
 * a test is left for another process; but each process settles or learns something. */
static void run_some(rounds *r, bg_run *first, bg_run *end_of_runs) {
    bg_arena *arena = r->arena;
    const gtest_state *state = r->program->state;
    size_t all = r->program->names.count, count = 0;
    seen_test *seen = bg_arena_alloc(arena, all, sizeof *seen);
    bool is_whole = r->is_usual && (size_t)(end_of_runs - first) == all,
         repeats = r->look.look != BG_SHARED;
    bg_buffer filter;
    fputs("GTEST_FILTER=", bg_buffer_open(&filter));
    for (bg_run *run = first;
         run < end_of_runs && (is_whole || ftell(filter.file) < MAX_FILTER_BYTES); run++) {
        size_t place = *bg_table_find(&state->places, bg_hash(run->name));
        bool is_alone = r->look.look != BG_SHARED && state->tests[place].is_unrepeatable;
        if (run->type || (is_alone && count)) continue;
        seen[place].run = run;
        fprintf(filter.file, "%s%s", count++ ? ":" : "", run->name);
        repeats &= !is_alone;
        if (is_alone) break;
    }
    bg_scratch scratch;
    bg_process process = bg_gtest_process(arena, r->program, &scratch);
    const char *chosen = bg_buffer_close(&filter, arena);
    if (!is_whole) choose(r, chosen, repeats, &process);
    BG_ADD_WORDS(arena, &process.environment, "GTEST_COLOR=no", "GTEST_BRIEF=0");
    bg_process_setenv(arena, &process, "BENCHGATE_TRACE_LOG", process.stdout_file = scratch.file);
    process.echoes = r->is_usual;
    r->is_usual = false;
    bg_process_end end = bg_tests_run(arena, r->program, &process, &scratch, count, &r->look);
    seen_test *last = read_log(arena, state, scratch.file, seen);
    bg_scratch_close(&scratch);

    bool was_cut = last && last->status == BG_RUN_ERROR && !bg_interrupted(), has_failed = false;
    for (size_t i = 0; i < all; i++) {
        has_failed |= seen[i].bad_attempt && seen[i].status != BG_RUN_UNSUPPORTED;
        if (repeats && seen[i].bad_attempt > 1)
            state->tests[i].is_unrepeatable = true;
        else if (seen[i].run && (seen[i].bad_attempt || !was_cut))
            settle(r, &seen[i], &end);
    }
    /* A failure outside all tests, such as a leak, is reported once. */
    if (!end.failure || has_failed || count < all || !last || !last->run->type) return;
    last->run->status = BG_RUN_WRONG;
    last->run->message = bg_format(arena, "the program %s after this test, its last", end.failure);
    last->run->output = end.output;
}

static void observe_many(bg_arena *arena, bg_program *program, const bg_strings *names,
                         bg_look look, bg_run *runs) {
    const gtest_state *state = program->state;
    rounds r = {arena, program, {.look = look}, .is_usual = look == BG_SHARED};
    for (size_t i = 0; i < names->count; i++) {
        size_t place = *bg_table_find(&state->places, bg_hash(names->items[i]));
        runs[i] = (bg_run){.name = names->items[i], .identity = state->tests[place].identity};
    }
    /* A run has its type once it is settled. */
    for (bg_run *run = runs; run < runs + names->count; run++)
        while (!run->type)
            run_some(&r, run, runs + names->count);
    if (look == BG_SHARED && names->count == program->names.count)
        program->note = bg_launched_share(state->arena, program, runs, &(bg_strings){0});
}

const bg_adapter bg_gtest_adapter = {.kind = "gtest",
                                     .checks = true,
                                     .usual_target = BG_TARGET_GPU,
                                     .type = BG_EXISTING_TEST,
                                     .open = open_program,
                                     .offers = bg_tests_offer,
                                     .observe_many = observe_many,
                                     .close = close_program};
