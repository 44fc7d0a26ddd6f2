/* The start of every ctest: plans the run, and answers BenchgateTests.cmake with a function for
 * each suite that adds its tests. */
#include "base/clock.h"
#include "base/file.h"
#include "cli/ctest.h"
#include "report/report.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

typedef struct {
    bg_step *step;
    bg_suites suites;
    bg_ctest_asked asked;
    bg_card_sharing sharing;
    bg_gate gate; /* which remembers the commits */
    size_t dealt, turn;
    FILE *out;
} discovery;

/* As a bracket argument that nothing in it can close. */
static const char *quoted(bg_arena *arena, const char *text) {
    const char *equals = "=";
    while (strstr(text, bg_format(arena, "]%s", equals)))
        equals = bg_format(arena, "%s=", equals);
    return bg_format(arena, "[%s[%s]%s]", equals, text, equals);
}

static const char *step_command(const bg_step *s, const bg_suite *suite, const char *step,
                                bool is_for_shell) {
    bg_strings words = {0};
    bg_add_arguments(s->arena, &words, &suite->judge);
    BG_ADD_WORDS(s->arena, &words, "ctest", step, s->project.folder,
                 bg_format(s->arena, "=%s", s->project.config));
    const char *text = "";
    BG_EACH (word, words)
        text = bg_format(s->arena, "%s %s", text,
                         is_for_shell ? bg_shell_word(s->arena, *word) : quoted(s->arena, *word));
    return text;
}

/* They join the first suite that ctest reads, and get its labels, or `ctest -LE perf` would run
 * them alone. */
static void add_steps(const discovery *d) {
    const bg_step *s = d->step;
    const bg_suite *first = d->suites.items;
    fprintf(d->out,
            "set(ENV{BENCHGATE_RUN} %s)\nset(ENV{BENCHGATE_RUN_SUMMARY} %s)\n"
            "add_test(benchgate:begin%s)\nadd_test(benchgate:end%s)\n"
            "set_tests_properties(benchgate:begin PROPERTIES FIXTURES_SETUP benchgate)\n"
            "set_tests_properties(benchgate:end PROPERTIES FIXTURES_CLEANUP benchgate "
            "SKIP_RETURN_CODE 77)\n",
            s->run.name, quoted(s->arena, step_command(s, first, "summary", true)),
            step_command(s, first, "begin", false), step_command(s, first, "end", false));
}

/* False if it cannot be listed. Its one test then fails in the same way, and says why. */
static bool list(const discovery *d, const bg_suite *suite, bg_strings *names,
                 bg_strings *fixtures) {
    const bg_step *s = d->step;
    BG_EACH (other, d->suites)
        if (other != suite && bg_same(other->stem, suite->stem)) return false;
    if (suite->is_one_test || (bg_same(suite->kind, "command") && !suite->program.test)) {
        *BG_PUSH(s->arena, *names) = suite->is_one_test ? BG_WHOLE_SUITE : "run";
        return true;
    }
    /* Other tools' programs may need a GPU even to list. */
    bool is_launched = !bg_is_among(suite->kind, "native command");
    int output = memfd_create("cases", MFD_CLOEXEC);
    char *rest = NULL;
    size_t length = 0;
    if (output > 0 &&
        bg_ctest_spawn(s->arena, bg_ctest_command_for(s, suite, is_launched, "list"), output) == 0)
        rest = bg_file_read(s->arena, bg_format(s->arena, "/proc/self/fd/%d", output),
                            1024 * BG_MIB, &length, s->err);
    if (output > 0) close(output);
    for (char *line = NULL; (line = strsep(&rest, "\n"));) {
        const char *what = strsep(&line, " ");
        if (line && bg_same(what, "case")) *BG_PUSH(s->arena, *names) = line;
        if (line && bg_same(what, "fixture")) *BG_PUSH(s->arena, *fixtures) = line;
    }
    return names->count > 0;
}

/* Variants of one suite need test names of their own. */
static const char *prefix_of(const discovery *d, const bg_suite *suite) {
    BG_EACH (other, d->suites)
        if (other != suite && bg_same(other->name, suite->name)) return suite->stem;
    return suite->name;
}

static bg_card_sharing sharing_for(discovery *d, const bg_suite *suite) {
    /* Machine code needs no card, and a scheduler hands them out itself. */
    if (bg_same(suite->kind, "binary") || suite->launcher.count)
        return (bg_card_sharing){.properties = ""};
    if (suite->is_one_test) return (bg_card_sharing){.properties = "RUN_SERIAL TRUE"};
    if (!d->sharing.properties) d->sharing = bg_ctest_share_cards(&d->step->project, &d->asked);
    return d->sharing;
}

/* With no `fixtures`, the tests are only to be counted or named. */
static void add_tests(discovery *d, const bg_suite *suite, const bg_strings *names,
                      const char *fixtures) {
    bg_arena *arena = d->step->arena;
    bg_card_sharing sharing = fixtures ? sharing_for(d, suite) : (bg_card_sharing){0};
    const char *prefix = prefix_of(d, suite),
               *command = step_command(d->step, suite, "case", false);
    if (sharing.fixture) fixtures = bg_format(arena, "%s;%s", fixtures, sharing.fixture);
    BG_EACH (name, *names) {
        const char *plain =
            bg_format(arena, "%s/%s", prefix, suite->is_one_test ? BG_ALL_CASES : *name);
        const char *test = quoted(arena, plain);
        if (!fixtures || (d->asked.names && !bg_pattern_matches(d->asked.names, plain))) {
            fprintf(d->out, "add_test(%s /bin/false)\n", test);
            continue;
        }
        fprintf(d->out,
                "add_test(%s%s %zu %zu %s)\n"
                "set_tests_properties(%s PROPERTIES SKIP_RETURN_CODE 77 FIXTURES_REQUIRED %s %s",
                test, command, suite->id, sharing.own_cards, quoted(arena, *name), test,
                quoted(arena, fixtures), sharing.properties);
        /* As many locks as cards, so that a test that starts finds a card free. */
        if (sharing.own_cards)
            fprintf(d->out, " RESOURCE_LOCK benchgate_gpu_%zu", d->turn++ % sharing.own_cards);
        fputs(")\n", d->out);
    }
}

static void plan_suite(discovery *d, const bg_suite *suite, const char *labels) {
    bg_step *s = d->step;
    bg_strings names = {0}, fixtures = {0}, own = {0};
    bg_plan plan = {s->shard, .is_whole = !d->asked.selects};
    if (list(d, suite, &names, &fixtures)) {
        bg_plan_deal(s->arena, &plan, &names, d->dealt);
        d->dealt += names.count;
    } else { /* which fails every shard */
        *BG_PUSH(s->arena, names) = BG_WHOLE_SUITE;
        *BG_PUSH(s->arena, plan.cases) = (bg_planned){BG_WHOLE_SUITE, s->shard.shard};
    }
    BG_EACH (name, names)
        if (bg_plan_owes(&plan, *name)) *BG_PUSH(s->arena, own) = *name;
    const char *required = "benchgate";
    BG_EACH (fixture, fixtures)
        required = bg_format(s->arena, "%s;%s", required, *fixture);
    if (bg_same(suite->kind, "binary")) labels = bg_format(s->arena, "%s;perf-binary", labels);
    bg_strings each_label = bg_cmake_list(s->arena, labels);
    bool is_wanted = bg_ctest_may_want(&d->asked, &each_label);
    fprintf(d->out, "function(_benchgate_add_tests_%zu)\n", suite->id);
    add_tests(d, suite, &own, is_wanted ? required : NULL);
    fprintf(d->out, "set_directory_properties(PROPERTIES LABELS %s)\nendfunction()\n",
            quoted(s->arena, labels));
    if (!is_wanted) return;
    bg_gate_find_commit(&d->gate, suite->compare ? suite->folder : suite->baselines);
    plan.stamp.suite = suite->name;
    plan.stamp.variant = suite->variant;
    plan.stamp.commit = d->gate.commit;
    bg_plan_save(s->run.planned, &plan,
                 s->err); /* if it cannot be, neither can the run be opened */
}

/* As the names of their tests sort. */
static int compare_suites(const void *x, const void *y) {
    const bg_suite *a = x, *b = y;
    bg_arena arena = {0};
    int order = strcmp(bg_format(&arena, "%s/", a->stem), bg_format(&arena, "%s/", b->stem));
    bg_arena_free(&arena);
    return order ? order : (a->id > b->id) - (a->id < b->id);
}

bg_job_status bg_ctest_discover(bg_step *s) {
    pid_t ctest = (pid_t)strtol(s->words.items[0], NULL, 10);
    discovery d = {s, .asked = bg_ctest_was_asked(&s->project, ctest), .gate.arena = s->arena,
                   .out = bg_data_output()};
    if (!bg_suites_read(&s->project, &d.suites, s->err)) return BG_JOB_REFUSED;
    if (!d.asked.spec_file && *s->words.items[1])
        d.asked.spec_file = bg_copy_optional(s->arena, s->words.items[1] + 1);
    bg_ctest_sweep(&s->project);
    s->shard.time = bg_timestamp(s->arena);
    s->shard.run = bg_format(s->arena, "%d-%s", ctest, bg_short_hash(s->arena, s->shard.time));
    s->run.name = NULL; /* listing is no part of an outer run */
    bg_ctest_run run = bg_ctest_run_named(&s->project, s->shard.run);
    s->run.planned = run.planned;
    qsort(d.suites.items, d.suites.count, sizeof(bg_suite), compare_suites);
    BG_EACH (suite, d.suites) {
        const char *labels = s->project.labels.items[suite->id - 1];
        if (*labels) plan_suite(&d, suite, labels);
    }
    s->run = run;
    add_steps(&d);
    return BG_JOB_PASSED;
}
