/* The tests of a build folder: each is a case, and the real ctest runs them, so that each keeps its
 * fixtures, resources and meaning. A variable tells the tracer which test a process is of. */
#include "base/file.h"
#include "base/path.h"
#include "base/table.h"
#include "base/text.h"
#include "protocol/cases.h"
#include "source/builds.h"
#include "source/ctest/own_source.h"
#include "source/existing.h"

#include <string.h>
#include <unistd.h>

#define CHOSEN "benchgate-chosen"

typedef struct {
    bg_arena *arena;
    bg_tests tests; /* in the order of the names */
    bg_strings identities;
    bg_table places;   /* there, by the hash of a name */
    bg_strings always; /* the user's arguments for every process, */
    bg_strings usual;  /* and those for the usual run alone */
    const char *junit; /* where the user wants that run's JUnit file, or NULL */
} ctest_state;

static bool sort_arguments(bg_arena *arena, const bg_program *program, ctest_state *state,
                           bg_error *err) {
    const bg_strings *words = &program->arguments;
    for (size_t i = 0; i < words->count; i++) {
        const char *word = words->items[i];
        if (bg_matches("^(--test-dir|--preset|--rerun-failed|-N|--show-only)(=|$)", word))
            return BG_FAIL(err, "%s: ctest's option %s cannot be given to --kind ctest",
                           program->path, word);
        bool is_file = bg_matches("^(-O|--output-(log|junit)|--[a-z-]+-file)$", word);
        bg_strings *list =
            bg_matches("^(-O|--output-|--repeat)", word) ? &state->usual : &state->always;
        const char *value = i + 1 < words->count && (is_file || bg_matches("^--repeat", word))
                                ? words->items[++i]
                                : NULL;
        /* ctest would look for a file in the build folder, where it does not start now. */
        if (value && is_file) value = bg_path_from(arena, bg_absolute(arena, program->path), value);
        if (bg_same(word, "--output-junit"))
            state->junit = value;
        else
            bg_add_arguments(arena, list,
                             &(bg_strings){(const char *[]){word, value}, value ? 2 : 1});
    }
    return true;
}

/* A build folder may have any name, so the suite has the project's, and its place in the build. */
static const char *suite_name(bg_arena *arena, const char *folder) {
    const char *build = bg_build_folder(arena, folder),
               *project = bg_cache_entry(arena, build, "CMAKE_PROJECT_NAME");
    return bg_path_as_name(arena, project
                                      ? bg_format(arena, "%s%s", project, folder + strlen(build))
                                      : basename(folder));
}

/* gtest_discover_tests() puts a parameter's bytes in the name, whose addresses change with each
 * build. Such a test goes by GoogleTest's name for it. */
static const char *case_name(bg_arena *arena, const bg_test *test) {
    const char *own = bg_single_gtest(test);
    bool has_address = own && bg_matches("-byte object <|0x[0-9a-f]{6}", test->name);
    return bg_as_case_name(arena, has_address ? own : test->name);
}

static bg_listing open_build(bg_arena *arena, bg_program *program, bg_error *err) {
    ctest_state *state = program->state = bg_arena_alloc(arena, 1, sizeof *state);
    state->arena = arena;
    bg_tests chosen = {0}, all = {0};
    if (!sort_arguments(arena, program, state, err) ||
        !bg_ctest_list(arena, program, &state->always, &chosen, err) ||
        (state->always.count && !bg_ctest_list(arena, program, &(bg_strings){0}, &all, err)))
        return BG_LIST_FAILED;
    if (!program->name) program->name = suite_name(arena, bg_absolute(arena, program->path));
    BG_EACH (test, chosen) {
        const char *name = case_name(arena, test);
        /* CTest accepts two tests of one name, and cannot tell them apart. */
        if (test->is_disabled || bg_table_find(&state->places, bg_hash(name))) continue;
        bg_table_put(&state->places, bg_hash(name), state->tests.count);
        *BG_PUSH(arena, state->tests) = *test;
        *BG_PUSH(arena, program->names) = name;
    }
    if (!state->always.count) all = chosen;
    BG_EACH (test, all) {
        const char *name = case_name(arena, test);
        if (!bg_table_find(&state->places, bg_hash(name)))
            *BG_PUSH(arena, program->left_out) = name;
    }
    state->identities = bg_test_identities(arena, program, &state->tests);
    return bg_program_listed(program, &(bg_process_end){.output = ""}, true, err);
}

static void close_build(bg_program *program) {
    bg_table_free(&((ctest_state *)program->state)->places);
}

static size_t place_of(const ctest_state *state, const char *name) {
    return *bg_table_find(&state->places, bg_hash(name));
}

/* CTest adds to a test's environment and labels when they are set again. */
static const char *marking_code(bg_arena *arena, const ctest_state *state, const bg_strings *names,
                                bool chooses) {
    bg_buffer code;
    bg_buffer_open(&code);
    for (size_t i = 0; i < names->count; i++)
        fprintf(code.file,
                "set_tests_properties(%s PROPERTIES ENVIRONMENT BENCHGATE_TRACE_TEST=%zu%s)\n",
                bg_cmake_word(arena, state->tests.items[place_of(state, names->items[i])].name), i,
                chooses ? " LABELS " CHOSEN : "");
    return bg_buffer_close(&code, arena);
}

static void read_outcome(bg_xml *xml, const bg_element *test, bg_run *run) {
    const char *status = bg_xml_get(test, "status"), *why = "";
    for (const bg_element *part = test->first; part; part = part->next)
        if (bg_xml_is(part, "system-out"))
            run->output =
                bg_clean(xml->arena, bg_format(xml->arena, "%.8192s", bg_xml_text(xml, part)));
        else if (bg_xml_get(part, "message"))
            why = bg_xml_get(part, "message");
    run->status = bg_same(status, "run")          ? BG_RUN_OK
                  : bg_same(status, "fail")       ? BG_RUN_WRONG
                  : strncmp(why, "SKIP_", 5) == 0 ? BG_RUN_UNSUPPORTED
                                                  : BG_RUN_ERROR;
    const char *what = run->status == BG_RUN_WRONG   ? "failed"
                       : run->status == BG_RUN_ERROR ? "could not be run"
                                                     : "skipped itself";
    run->message = run->status == BG_RUN_OK
                       ? NULL
                       : bg_format(xml->arena, "the test %s%s%s", what, *why ? ": " : "",
                                   bg_one_line(xml->arena, why));
}

static void read_outcomes(bg_arena *arena, const ctest_state *state, const char *junit,
                          const bg_process_end *end, const bg_strings *names, bg_run *runs) {
    bg_table places = {0};
    const char *missing = bg_format(arena, "ctest %s without a result for this test",
                                    end->failure ? end->failure : "ended");
    for (size_t i = 0; i < names->count; i++) {
        runs[i] =
            (bg_run){names->items[i], BG_RUN_ERROR, .message = missing, .output = end->output};
        bg_table_put(&places, bg_hash(state->tests.items[place_of(state, runs[i].name)].name), i);
    }
    bg_error unused; /* each test then says that it has no result */
    bg_xml xml = {.arena = arena, .path = junit, .err = &unused};
    const bg_element *root = bg_xml_read(&xml, 1024 * BG_MIB);
    for (const bg_element *test = root ? root->first : NULL; test; test = test->next) {
        const uint64_t *place =
            bg_table_find(&places, bg_hash(bg_or_empty(bg_xml_get(test, "name"))));
        if (place && runs[*place].status != BG_RUN_WRONG) read_outcome(&xml, test, &runs[*place]);
    }
    bg_table_free(&places);
}

static void observe_many(bg_arena *arena, bg_program *program, const bg_strings *names,
                         bg_look look, bg_run *runs) {
    const ctest_state *state = program->state;
    bool is_usual = look == BG_SHARED, chooses = names->count < state->tests.count;
    bg_scratch scratch;
    bg_process process =
        bg_ctest_process(arena, program, marking_code(arena, state, names, chooses),
                         is_usual && !program->run_folder, &scratch);
    const char *junit =
        is_usual && state->junit ? state->junit : bg_path_from(arena, scratch.folder, "junit.xml");
    unlink(junit);
    bg_add_arguments(arena, &process.argv, &state->always);
    if (is_usual) bg_add_arguments(arena, &process.argv, &state->usual);
    if (!is_usual) BG_ADD_WORDS(arena, &process.argv, "-j", "1");
    if (chooses) BG_ADD_WORDS(arena, &process.argv, "-L", "^" CHOSEN "$");
    BG_ADD_WORDS(arena, &process.argv, "--output-junit", junit);
    process.echoes = is_usual;
    bg_tests_look seen = {.look = look};
    bg_process_end end = bg_tests_run(arena, program, &process, &scratch, names->count, &seen);
    read_outcomes(arena, state, junit, &end, names, runs);
    bg_scratch_close(&scratch);
    for (size_t i = 0; i < names->count; i++) {
        runs[i].identity = state->identities.items[place_of(state, runs[i].name)];
        bg_tests_complete(arena, &seen, bg_format(arena, "%zu", i), &runs[i]);
    }
    if (is_usual && !chooses)
        program->note = bg_launched_share(state->arena, program, runs, &(bg_strings){0});
}

const bg_adapter bg_ctest_adapter = {.kind = "ctest",
                                     .checks = true,
                                     .usual_target = BG_TARGET_GPU,
                                     .type = BG_EXISTING_TEST,
                                     .open = open_build,
                                     .offers = bg_tests_offer,
                                     .observe_many = observe_many,
                                     .close = close_build};
