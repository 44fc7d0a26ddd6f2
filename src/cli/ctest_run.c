/* The files of one CTest run, from its discovery to its summary. */
#include "base/clock.h"
#include "base/file.h"
#include "cli/ctest.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

/* Holds the name of the run whose results these are. */
static const char OWNER[] = "run.txt";

static const char *const products[] = {"results",     "junit.xml",  "summary.md",       "benchgate",
                                       "report.html", "doubts.txt", "code-quality.json"};

static const char *in(const bg_project *project, const char *name) {
    return bg_format(project->arena, "%s/%s", project->folder, name);
}

static bool is_run_name(const char *name) {
    return name && *name && !name[strspn(name, "0123456789abcdef-")];
}

bg_ctest_run bg_ctest_run_named(const bg_project *project, const char *name) {
    if (!is_run_name(name)) name = NULL;
    const char *word = name ? name : "0";
    return (bg_ctest_run){name, in(project, "results"),
                          in(project, bg_format(project->arena, "planned-%s", word)),
                          in(project, bg_format(project->arena, "run-%s", word))};
}

static bg_strings lines_of(bg_arena *arena, const char *path) {
    bg_error unused; /* a file that is absent has no lines */
    size_t length = 0;
    char *rest = bg_file_read(arena, path, 1024 * BG_MIB, &length, &unused);
    bg_strings lines = {0};
    for (const char *line = NULL; (line = strsep(&rest, "\n"));)
        if (*line) *BG_PUSH(arena, lines) = line;
    return lines;
}

/* One appending write, which parallel tests cannot mix up. */
static bool append(const bg_step *s, const char *name, const char *text) {
    const char *path = bg_format(s->arena, "%s/%s", s->run.planned, name);
    int fd = open(path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600);
    bool ok = (fd >= 0 && write(fd, text, strlen(text)) == (ssize_t)strlen(text)) ||
              BG_FAIL(s->err, "%s: cannot write: %s", path, strerror(errno));
    if (fd >= 0) close(fd);
    return ok;
}

static pid_t ctest_of(const char *run) {
    return (pid_t)strtol(run, NULL, 10);
}

static bool is_alive(bg_arena *arena, const char *run) {
    bg_strings words = bg_command_line_of(arena, ctest_of(run));
    return words.count && strstr(basename(*words.items), "ctest");
}

void bg_ctest_sweep(const bg_project *project) {
    DIR *folder = opendir(project->folder);
    for (const struct dirent *entry = NULL; folder && (entry = readdir(folder));)
        if (bg_matches("^(run|planned)-", entry->d_name) &&
            !is_alive(project->arena, strchr(entry->d_name, '-') + 1))
            bg_remove_tree(in(project, entry->d_name));
    if (folder) closedir(folder);
}

static const char *owner_of(const bg_project *project) {
    bg_strings lines = lines_of(project->arena, in(project, OWNER));
    return lines.count && is_run_name(*lines.items) ? *lines.items : NULL;
}

bool bg_ctest_is_open(const bg_step *s) {
    return s->run.name && bg_same(owner_of(&s->project), s->run.name);
}

static bool read_plans(const bg_step *s, bg_plans *plans) {
    bg_strings files = {0};
    bool ok = bg_find_files(s->arena, s->run.planned, BG_PLAN_SUFFIX, &files, s->err);
    BG_EACH (file, files)
        ok = ok && bg_plan_read(s->arena, *file, BG_PUSH(s->arena, *plans), s->err);
    return ok;
}

bool bg_ctest_was_dealt_nothing(const bg_step *s) {
    bg_plans plans = {0};
    if (!s->shard.shards || !s->run.name || !read_plans(s, &plans)) return false;
    BG_EACH (plan, plans)
        BG_EACH (planned, plan->cases)
            if (planned->shard == plan->stamp.shard) return false;
    return plans.count > 0;
}

bg_plan bg_ctest_own_plan(const bg_step *s) {
    bg_plans plans = {0};
    bg_plan plan = {s->shard, .is_whole = true};
    plan.stamp.suite = BG_GATE_SUITE;
    plan.stamp.run = plan.stamp.origin = s->run.name;
    plan.stamp.time = bg_timestamp(s->arena);
    if (read_plans(s, &plans) && plans.count) {
        plan.stamp.time = plans.items->stamp.time;
        plan.stamp.commit = plans.items->stamp.commit;
    }
    *BG_PUSH(s->arena, plan.cases) = (bg_planned){BG_CLOSING_STEP, s->shard.shard};
    return plan;
}

/* A run gets one try, so that one which was refused or replaced never takes the folder later. */
static bool may_start(const bg_step *s) {
    const char *owner = owner_of(&s->project),
               *tried = bg_format(s->arena, "%s/tried", s->run.planned);
    bool is_first = bg_file_absent(tried);
    if (!bg_file_replace(tried, "\n", 1, BG_CACHED, s->err)) return false;
    bool is_taken = owner && ctest_of(owner) != ctest_of(s->run.name) &&
                    is_alive(s->arena, owner) &&
                    bg_is_folder(bg_ctest_run_named(&s->project, owner).planned);
    return (is_first && !is_taken) ||
           BG_FAIL(s->err,
                   "another gate is using %s, which holds one run's results. Wait for its end, or "
                   "use another build folder",
                   s->project.build);
}

static bool start_afresh(const bg_step *s) {
    const bg_project *project = &s->project;
    const char *opened = bg_format(s->arena, "%s/opened", s->run.planned);
    for (size_t i = 0; i < BG_COUNT(products); i++)
        bg_remove_tree(in(project, products[i]));
    /* Results that could not be removed would be taken for this run's. */
    if (mkdir(s->run.results, 0777) != 0 || mkdir(s->run.shared, 0700) != 0)
        return BG_FAIL(s->err, "%s: cannot be made anew: %s", s->run.results, strerror(errno));
    bg_plans plans = {0};
    bool ok = bg_file_replace(opened, "\n", 1, BG_CACHED, s->err) && read_plans(s, &plans);
    *BG_PUSH(s->arena, plans) = bg_ctest_own_plan(s);
    BG_EACH (plan, plans)
        ok = ok && bg_plan_save(s->run.results, plan, s->err);
    /* For CI jobs that have no benchgate in PATH. Some file systems have no links. */
    if (symlink(s->cli->judge, in(project, "benchgate")) != 0) errno = 0;
    return ok &&
           bg_file_replace(in(project, OWNER), s->run.name, strlen(s->run.name), BG_CACHED, s->err);
}

bool bg_ctest_open(const bg_step *s) {
    if (!s->run.name || bg_ctest_is_open(s)) return true;
    int folder = open(s->project.folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder < 0) return BG_FAIL(s->err, "%s: %s", s->project.folder, strerror(errno));
    flock(folder, LOCK_EX); /* parallel tests may all be the first */
    bool ok = bg_ctest_is_open(s) || (may_start(s) && start_afresh(s));
    close(folder);
    return ok;
}

bool bg_ctest_note_start(const bg_step *s, const bg_suite *suite, const char *name) {
    return !s->run.name || append(s, "started", bg_format(s->arena, "%s/%s\n", suite->stem, name));
}

static bool has_test(const bg_strings *tests, const bg_result *of, const char *name) {
    bg_arena arena = {0};
    bool has = bg_strings_have(tests, bg_format(&arena, "%s/%s", of->suite, name)) ||
               (of->variant && bg_strings_have(tests, bg_format(&arena, "%s@%s/%s", of->suite,
                                                                of->variant, name)));
    bg_arena_free(&arena);
    return has;
}

static bool was_due(const bg_strings *due, const bg_plan *plan, const bg_planned *planned) {
    return planned->shard == plan->stamp.shard && (has_test(due, &plan->stamp, planned->name) ||
                                                   has_test(due, &plan->stamp, BG_ALL_CASES));
}

bool bg_ctest_narrow_plans(const bg_step *s, const bg_strings *failed) {
    bg_strings due = lines_of(s->arena, bg_format(s->arena, "%s/started", s->run.planned));
    bg_add_arguments(s->arena, &due, failed);
    due = bg_sorted(s->arena, &due);
    bg_plans plans = {0};
    bool ok = read_plans(s, &plans), is_whole = true;
    BG_EACH (plan, plans)
        BG_EACH (planned, plan->cases)
            is_whole &= plan->is_whole &&
                        (planned->shard != plan->stamp.shard || was_due(&due, plan, planned));
    BG_EACH (plan, plans) {
        bg_plan narrow = {.stamp = plan->stamp};
        BG_EACH (planned, plan->cases)
            if (was_due(&due, plan, planned)) *BG_PUSH(s->arena, narrow.cases) = *planned;
        if (!is_whole) unlink(bg_plan_path(s->arena, s->run.results, plan));
        if (is_whole || narrow.cases.count)
            ok = ok && bg_plan_save(s->run.results, is_whole ? plan : &narrow, s->err);
    }
    return ok;
}

static double changed_s(const char *path) {
    struct stat file;
    return stat(path, &file) == 0
               ? (double)file.st_mtim.tv_sec + 1e-9 * (double)file.st_mtim.tv_nsec
               : 0;
}

bg_strings bg_ctest_failed_tests(const bg_project *project) {
    bg_arena *arena = project->arena;
    bg_strings logs = {0}, tests = {0};
    bg_error unused; /* then there is no log */
    bg_find_files(arena, in(project, "../Testing/Temporary"), ".log", &logs, &unused);
    BG_EACH (log, logs) {
        /* A dashboard's has a date in its name. A run with no failure leaves the one before it. */
        if (!strstr(basename(*log), "LastTestsFailed") ||
            changed_s(*log) <= changed_s(in(project, OWNER)))
            continue;
        bg_strings lines = lines_of(arena, *log); /* NUMBER:NAME */
        BG_EACH (line, lines)
            if (strchr(*line, ':')) *BG_PUSH(arena, tests) = strchr(*line, ':') + 1;
    }
    return bg_sorted(arena, &tests);
}
