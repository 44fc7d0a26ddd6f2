/* A project's own pytest tests, each a case. The shared look is their usual run: the one that has
 * called the judge, or else one that is made here. A fresh look runs each test twice, alone on the
 * card, and takes the second. */
#include "base/file.h"
#include "base/text.h"
#include "card/cards.h"
#include "source/pytest/python.h"
#include "source/pytest/tests_run.h"
#include "source/watch.h"

#include <stdlib.h>
#include <string.h>

static const char AGAIN[] = " (again)";

typedef struct {
    const char *name; /* first, for the order */
    const char *identity, *quarantine;
    double tolerance;
    bg_run first; /* without a name until it has run */
} test;

typedef struct {
    bg_arena *arena;
    BG_LIST(test) tests; /* sorted */
    bg_strings sources, kernels;
    bg_facts facts;
} suite;

static int by_name(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static test *find(const suite *s, const char *name) {
    return s->tests.count ? bsearch(&name, s->tests.items, s->tests.count, sizeof(test), by_name)
                          : NULL;
}

static bool read_list(suite *s, bg_program *program, const char *folder, bg_error *err) {
    bg_xml xml = {
        .arena = s->arena, .path = bg_format(s->arena, "%s/list.xml", folder), .err = err};
    const bg_element *root = bg_xml_read(&xml, 128 * BG_MIB);
    if (!root) return false;
    s->facts = bg_facts_read(&xml, root);
    for (const bg_element *e = root->first; e; e = e->next) {
        const char *name = bg_xml_get(e, "name"), *start = bg_xml_get(e, "start");
        if (bg_xml_is(e, "left-out")) BG_ADD_WORDS(s->arena, &program->left_out, start);
        if (bg_xml_is(e, "skipped")) BG_ADD_WORDS(s->arena, &program->skipped, start);
        if (bg_xml_is(e, "source")) BG_ADD_WORDS(s->arena, &s->sources, bg_xml_get(e, "path"));
        if (bg_xml_is(e, "kernel")) BG_ADD_WORDS(s->arena, &s->kernels, name);
        if (!bg_xml_is(e, "case")) continue;
        *BG_PUSH(s->arena, s->tests) =
            (test){name, bg_xml_get(e, "identity"), bg_xml_get(e, "quarantine"),
                   .tolerance = bg_xml_number(&xml, e, "tolerance")};
        *BG_PUSH(s->arena, program->names) = name;
    }
    if (s->tests.count) qsort(s->tests.items, s->tests.count, sizeof(test), by_name);
    s->kernels = bg_sorted(s->arena, &s->kernels);
    return true;
}

static const char *lines_of(bg_arena *arena, const bg_strings *words) {
    bg_buffer text;
    bg_buffer_open(&text);
    BG_EACH (word, *words)
        fprintf(text.file, "%s\n", *word);
    return bg_buffer_close(&text, arena);
}

/* With no names it lists the tests. The caller closes the scratch folder. */
static bg_process_end run_pytest(bg_arena *arena, const bg_program *program,
                                 const bg_strings *names, int repeats, bg_scratch *scratch) {
    bg_process process = bg_program_process_in(arena, program, scratch);
    const char *lines = lines_of(arena, names);
    bg_error unused; /* pytest then says that the file is missing */
    if (names->count && scratch->folder) {
        bg_file_replace(bg_format(arena, "%s/names", scratch->folder), lines, strlen(lines),
                        BG_CACHED, &unused);
        bg_trace_environment(arena, scratch, &process.environment);
    }
    bg_process_setenv(arena, &process, "BENCHGATE_SOURCES", lines_of(arena, &program->sources));
    process.timeout_s *= (double)(1 + names->count);
    bg_add_arguments(arena, &process.argv, &program->arguments);
    BG_ADD_WORDS(arena, &process.argv, "--tests", bg_or_empty(scratch->folder),
                 bg_format(arena, "%d", repeats));
    return bg_process_run(arena, &process);
}

static bool has_work(const bg_run *run) {
    const bg_work *work = &run->work;
    return work->kernels.count || work->transfers.count || work->calls.count || run->untraced;
}

/* Why nothing can be said of these tests, although they passed; or NULL. */
static const char *blindness(bg_arena *arena, const suite *s, const bg_tests_trace *trace) {
    bg_strings unused = {0};
    const char *obstacle = bg_trace_environment(arena, &(bg_scratch){.folder = "."}, &unused);
    BG_EACH (run, trace->runs)
        if (has_work(run)) return NULL;
    if (obstacle || trace->problem)
        return bg_format(arena, "the tests were not traced: %s",
                         obstacle ? obstacle : trace->problem);
    if (!trace->launches) return "none of the tests launched anything on the GPU";
    return bg_format(arena,
                     "the source matches no work: none of the tests' %llu launches came from %s. "
                     "Name the folder that the tests import the project from",
                     (unsigned long long)trace->launches,
                     s->sources.count ? bg_one_line(arena, lines_of(arena, &s->sources))
                                      : "the project");
}

/* After the first run of all of the tests. */
static void take_stock(suite *s, bg_program *program, const bg_tests_trace *trace) {
    const char *cause = blindness(s->arena, s, trace);
    BG_EACH (t, s->tests)
        if (cause && t->first.status == BG_RUN_OK)
            t->first = (bg_run){.name = t->name, .status = BG_RUN_UNSUPPORTED, .message = cause};
    program->note = cause ? cause : bg_kernels_launched(s->arena, &s->kernels, &trace->runs);
}

static void take_usual_run(suite *s, bg_program *program, const char *folder) {
    bg_pytest_run all = bg_pytest_run_read(s->arena, folder, &s->sources);
    BG_EACH (t, s->tests)
        if (!bg_pytest_run_of(s->arena, &all, t->name, &t->first))
            t->first = (bg_run){.name = t->name,
                                .status = BG_RUN_UNSUPPORTED,
                                .message = "pytest ended before it ran this test"};
    take_stock(s, program, &all.trace);
}

static bg_listing open_tests(bg_arena *arena, bg_program *program, bg_error *err) {
    suite *s = program->state = bg_arena_alloc(arena, 1, sizeof *s);
    s->arena = arena;
    if (!program->name) program->name = "pytest-tests"; /* names start at the project's root */
    if (!bg_python_finds(arena, program, err)) return BG_LIST_FAILED;
    const char *usual = getenv("BENCHGATE_USUAL_RUN");
    if (usual) {
        if (!read_list(s, program, usual, err)) return BG_LIST_FAILED;
        take_usual_run(s, program, usual);
        return bg_program_listed(program, &(bg_process_end){.output = ""}, true, err);
    }
    bg_scratch scratch;
    bg_process_end end = run_pytest(arena, program, &(bg_strings){0}, 0, &scratch);
    bool was_read = !end.failure && read_list(s, program, scratch.folder, err);
    bg_scratch_close(&scratch);
    if (bg_program_listed(program, &end, was_read, err) == BG_LISTED) return BG_LISTED;
    bg_python_explain(program, err);
    return BG_LIST_FAILED;
}

/* A test's first run is on other data, and otherwise can only do more than its second. */
static void mark_unsteady(bg_work *second, const bg_work *first) {
    BG_EACH (call, second->calls) {
        double before = 0;
        BG_EACH (other, first->calls)
            if (!bg_call_order(call, other)) before += other->count;
        call->is_unsteady |= before < call->count;
    }
}

/* Runs the tests whose runs have no name yet in one process. False if none of them began. */
static bool run_pending(suite *s, bg_program *program, const bg_strings *names, int repeats,
                        bg_run *runs) {
    bg_arena *arena = s->arena;
    bg_strings pending = {0};
    for (size_t i = 0; i < names->count; i++)
        if (!runs[i].name) *BG_PUSH(arena, pending) = names->items[i];
    if (!pending.count) return false;
    bg_scratch scratch;
    bg_process_end end = run_pytest(arena, program, &pending, repeats, &scratch);
    bg_pytest_run all = bg_pytest_run_read(arena, bg_or_empty(scratch.folder), &s->sources);
    bg_scratch_close(&scratch);
    for (size_t i = 0; i < names->count; i++) {
        const char *name = names->items[i];
        bg_run second;
        if (runs[i].name) continue;
        if (!all.outcomes.count)
            runs[i] =
                bg_failed_run(arena, name,
                              bg_format(arena, "pytest did not run this test: it %s",
                                        end.failure ? end.failure : "collects none of this name"));
        else if (!bg_pytest_run_of(arena, &all, name, &runs[i]))
            continue;
        if (bg_pytest_run_of(arena, &all, bg_format(arena, "%s%s", name, AGAIN), &second) &&
            second.status == BG_RUN_OK) {
            mark_unsteady(&second.work, &runs[i].work);
            runs[i] = second;
        }
        if (runs[i].status == BG_RUN_ERROR) runs[i].output = end.output;
        test *t = find(s, name);
        if (t && !t->first.name) t->first = runs[i];
        /* Some pass only after other tests, or on their usual data. */
        if (t && runs[i].status != BG_RUN_OK && t->first.status == BG_RUN_OK) runs[i] = t->first;
    }
    if (!program->note && pending.count == s->tests.count && all.outcomes.count >= pending.count) {
        take_stock(s, program, &all.trace);
        for (size_t i = 0; i < names->count; i++)
            runs[i] = find(s, names->items[i])->first;
    }
    return all.outcomes.count != 0;
}

/* The gate may change a run, so it shares no list with the suite's. */
static void complete(bg_arena *arena, const suite *s, const bg_run *device, const char *name,
                     bg_run *run) {
    const test *t = find(s, name);
    run->name = name;
    run->work = bg_work_copy(arena, &run->work);
    run->model = device->model;
    run->card = device->card;
    run->disturbed = device->disturbed;
    run->facts = device->facts;
    if (t) {
        run->identity = t->identity;
        run->quarantine = t->quarantine;
        run->tolerance = t->tolerance;
    }
    if (device->status != BG_RUN_OK && run->status != BG_RUN_WRONG)
        *run = (bg_run){.name = name, .status = device->status, .message = device->message};
}

static void observe_many(bg_arena *arena, bg_program *program, const bg_strings *names,
                         bg_look look, bg_run *runs) {
    suite *s = program->state;
    bg_watch watch = {0};
    if (look == BG_FRESH)
        watch = bg_watch_begin(program);
    else
        watch.has_card = bg_current_card(&watch.card);
    for (size_t i = 0; i < names->count; i++) {
        const test *t = find(s, names->items[i]);
        bool stands =
            t && (look == BG_SHARED || t->first.status != BG_RUN_OK || !has_work(&t->first));
        runs[i] = stands ? t->first : (bg_run){0};
    }
    while (run_pending(s, program, names, look == BG_FRESH ? 2 : 1, runs)) {
    }
    bg_run device = {0};
    BG_EACH (fact, s->facts)
        bg_facts_set(arena, &device.facts, fact->name, fact->value);
    bg_watch_end(arena, program, &watch, &device);
    if (look == BG_SHARED) device.disturbed = NULL;
    for (size_t i = 0; i < names->count; i++)
        complete(arena, s, &device, names->items[i], &runs[i]);
}

static bool offers(const bg_program *program, bg_look look) {
    (void)program;
    return look == BG_SHARED;
}

const bg_adapter bg_pytest_tests_adapter = {.kind = "pytest-tests",
                                            .checks = true,
                                            .usual_target = BG_TARGET_GPU,
                                            .type = BG_EXISTING_TEST,
                                            .open = open_tests,
                                            .offers = offers,
                                            .observe_many = observe_many,
                                            .prepare = bg_python_prepare};
