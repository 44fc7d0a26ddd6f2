/* A project's own pytest tests, each a case. The shared look is their usual run: the one that has
 * called the judge, or else one that is made here. A fresh look runs each test twice, alone on the
 * card, and takes the second. */
#include "base/file.h"
#include "base/text.h"
#include "card/cards.h"
#include "source/existing.h"
#include "source/pytest/outcomes.h"
#include "source/pytest/python.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *name; /* first, for the order */
    const char *identity, *quarantine;
    double tolerance;
    bg_run first; /* without a name until it has run */
} test;

typedef struct {
    bg_arena *arena;
    BG_LIST(test) tests; /* sorted */
    bg_strings kernels;  /* that the project's Python defines */
    bg_facts facts;
    size_t rounds;
} suite;

/* What one pytest left in its folder. */
typedef struct {
    bg_tests_look look;
    bg_pytest_outcomes outcomes;
} session;

static int by_name(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static test *find(const suite *s, const char *name) {
    return s->tests.count ? bsearch(&name, s->tests.items, s->tests.count, sizeof(test), by_name)
                          : NULL;
}

static bool read_list(suite *s, bg_program *program, const char *folder, bg_error *err) {
    bg_arena *arena = s->arena;
    bg_xml xml = {.arena = arena, .path = bg_format(arena, "%s/list.xml", folder), .err = err};
    const bg_element *root = bg_xml_read(&xml, 128 * BG_MIB);
    if (!root) return false;
    s->facts = bg_facts_read(&xml, root);
    for (const bg_element *e = root->first; e; e = e->next) {
        const char *name = bg_xml_get(e, "name"), *start = bg_xml_get(e, "start");
        if (bg_xml_is(e, "left-out")) BG_ADD_WORDS(arena, &program->left_out, start);
        if (bg_xml_is(e, "skipped")) BG_ADD_WORDS(arena, &program->skipped, start);
        if (bg_xml_is(e, "kernel")) BG_ADD_WORDS(arena, &s->kernels, name);
        if (!bg_xml_is(e, "case")) continue;
        *BG_PUSH(arena, program->names) = name;
        *BG_PUSH(arena, s->tests) =
            (test){name, bg_xml_get(e, "identity"), bg_xml_get(e, "quarantine"),
                   .tolerance = bg_xml_number(&xml, e, "tolerance")};
    }
    if (s->tests.count) qsort(s->tests.items, s->tests.count, sizeof(test), by_name);
    return true;
}

static const char *lines_of(bg_arena *arena, const bg_strings *words) {
    bg_buffer text;
    bg_buffer_open(&text);
    BG_EACH (word, *words)
        fprintf(text.file, "%s\n", *word);
    return bg_buffer_close(&text, arena);
}

/* With no repeats it lists the tests. The caller closes the scratch folder. */
static bg_process pytest_for(bg_arena *arena, const bg_program *program, int repeats,
                             bg_scratch *scratch) {
    bg_process process = bg_program_process_in(arena, program, scratch);
    bg_process_setenv(arena, &process, "BENCHGATE_SOURCES", lines_of(arena, &program->sources));
    bg_add_arguments(arena, &process.argv, &program->arguments);
    BG_ADD_WORDS(arena, &process.argv, "--tests", bg_or_empty(scratch->folder),
                 bg_format(arena, "%d", repeats));
    return process;
}

static void take_usual_run(suite *s, bg_program *program, const char *folder) {
    bg_arena *arena = s->arena;
    session usual = {.look.look = BG_SHARED, .outcomes = bg_pytest_outcomes_read(arena, folder)};
    usual.look.watch.has_card = bg_current_card(&usual.look.watch.card);
    usual.look.problem =
        bg_trace_environment(arena, &(bg_scratch){.folder = folder}, &(bg_strings){0});
    bg_tests_read(arena, program, folder, s->tests.count, &usual.look);
    BG_EACH (t, s->tests) {
        t->first = bg_pytest_outcome_of(arena, &usual.outcomes, t->name);
        if (!t->first.name)
            t->first =
                (bg_run){t->name, BG_RUN_UNSUPPORTED, .message = "pytest ended before it ran"};
        bg_tests_complete(arena, &usual.look, t->name, &t->first);
        /* Where tracing worked but lost records, as beside a crash, the test runs again. */
        if (t->first.work.trace == BG_TRACE_INCOMPLETE && usual.look.trace.launches)
            t->first = (bg_run){0};
    }
}

static bg_listing open_tests(bg_arena *arena, bg_program *program, bg_error *err) {
    suite *s = program->state = bg_arena_alloc(arena, 1, sizeof *s);
    s->arena = arena;
    if (!program->name) program->name = "pytest-tests"; /* names start at the project's root */
    if (!bg_python_finds(arena, program, err)) return BG_LIST_FAILED;
    const char *usual = getenv("BENCHGATE_USUAL_RUN");
    bg_scratch scratch;
    bg_process_end end = {.output = ""};
    if (!usual) {
        bg_process process = pytest_for(arena, program, 0, &scratch);
        end = bg_process_run(arena, &process);
    }
    bool was_read = !end.failure && read_list(s, program, usual ? usual : scratch.folder, err);
    if (!usual) bg_scratch_close(&scratch);
    if (bg_program_listed(program, &end, was_read, err) != BG_LISTED) {
        bg_python_explain(program, err);
        return BG_LIST_FAILED;
    }
    if (usual) take_usual_run(s, program, usual);
    return BG_LISTED;
}

/* A test's first run is on other data than its second, and can otherwise only do more. */
static bg_run run_in(bg_arena *arena, const session *done, const char *name) {
    const char *again = bg_format(arena, "%s (again)", name);
    bg_run first = bg_pytest_outcome_of(arena, &done->outcomes, name),
           second = bg_pytest_outcome_of(arena, &done->outcomes, again);
    if (first.name) bg_tests_complete(arena, &done->look, name, &first);
    if (!second.name || second.status != BG_RUN_OK) return first;
    bg_tests_complete(arena, &done->look, again, &second);
    BG_EACH (call, second.work.calls) {
        double before = 0;
        BG_EACH (other, first.work.calls)
            if (!bg_call_order(call, other)) before += other->count;
        call->is_unsteady |= before < call->count && !first.untraced;
    }
    second.name = name;
    return second;
}

/* Runs the tests whose runs have no name yet, in one process. False if there are none. */
static bool run_pending(bg_arena *arena, suite *s, bg_program *program, const bg_strings *names,
                        bg_look look, bg_run *runs) {
    bg_strings pending = {0};
    /* Every other round goes backwards, so work that depends on an earlier test is seen to vary. */
    for (size_t turn = 0; turn < names->count; turn++) {
        size_t i = s->rounds % 2 ? names->count - 1 - turn : turn;
        if (!runs[i].name) *BG_PUSH(arena, pending) = names->items[i];
    }
    if (!pending.count) return false;
    bg_scratch scratch;
    bg_error unused; /* pytest then says that the file is missing */
    bg_process process = pytest_for(arena, program, look == BG_FRESH ? 2 : 1, &scratch);
    const char *folder = bg_or_empty(scratch.folder), *lines = lines_of(arena, &pending);
    if (*folder)
        bg_file_replace(bg_format(arena, "%s/names", folder), lines, strlen(lines), BG_CACHED,
                        &unused);
    session done = {.look.look = look};
    bg_process_end end =
        bg_tests_run(arena, program, &process, &scratch, pending.count, &done.look);
    done.outcomes = bg_pytest_outcomes_read(arena, folder);
    bg_scratch_close(&scratch);
    for (size_t i = 0; i < names->count; i++) {
        if (runs[i].name) continue;
        runs[i] = done.outcomes.count
                      ? run_in(arena, &done, names->items[i])
                      : bg_failed_run(arena, names->items[i], "pytest could not run it");
        if (runs[i].status == BG_RUN_ERROR) runs[i].output = end.output;
        test *t = runs[i].name ? find(s, runs[i].name) : NULL;
        /* Some pass only after other tests, or on their usual data. */
        bool is_broken = runs[i].status == BG_RUN_ERROR && end.failure;
        if (t && t->first.name && runs[i].status != BG_RUN_OK && !is_broken) runs[i] = t->first;
        if (t && !t->first.name && !runs[i].disturbed) t->first = runs[i];
    }
    return true;
}

/* Nothing is gained by running a test again that failed, or that did no work. */
static bool stands(const bg_run *run) {
    const bg_work *work = &run->work;
    return run->status != BG_RUN_OK ||
           (work->trace != BG_TRACE_INCOMPLETE && !work->kernels.count && !work->transfers.count &&
            !work->calls.count);
}

static void observe_many(bg_arena *arena, bg_program *program, const bg_strings *names,
                         bg_look look, bg_run *runs) {
    suite *s = program->state;
    bool has_first = false; /* run of a test, which the suite keeps */
    for (size_t i = 0; i < names->count; i++) {
        const test *t = find(s, names->items[i]);
        runs[i] = t && (look == BG_SHARED || stands(&t->first)) ? t->first : (bg_run){0};
        has_first |= t && !t->first.name;
    }
    while (run_pending(has_first ? s->arena : arena, s, program, names, look, runs)) {
    }
    s->rounds += look == BG_FRESH;
    bool is_traced = false;
    for (size_t i = 0; i < names->count; i++)
        is_traced |= runs[i].work.trace == BG_TRACE_COMPLETE;
    if (!program->note && is_traced && names->count == s->tests.count)
        program->note = bg_launched_share(s->arena, program, runs, &s->kernels);
    /* The gate may change a run, so it shares no list with the suite's. */
    for (bg_run *run = runs; run < runs + names->count; run++) {
        const test *t = find(s, run->name);
        const bg_facts lists[] = {run->facts, s->facts};
        run->facts = (bg_facts){0};
        for (size_t i = 0; i < BG_COUNT(lists); i++)
            BG_EACH (fact, lists[i])
                *BG_PUSH(arena, run->facts) = *fact;
        run->work = bg_work_copy(arena, &run->work);
        if (!t) continue;
        run->identity = t->identity;
        run->quarantine = t->quarantine;
        run->tolerance = t->tolerance;
    }
}

const bg_adapter bg_pytest_tests_adapter = {.kind = "pytest-tests",
                                            .checks = true,
                                            .usual_target = BG_TARGET_GPU,
                                            .type = BG_EXISTING_TEST,
                                            .open = open_tests,
                                            .offers = bg_tests_offer,
                                            .observe_many = observe_many,
                                            .prepare = bg_python_prepare};
