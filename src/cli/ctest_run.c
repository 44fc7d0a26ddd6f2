/* The files that last as long as one CTest run. */
#include "base/file.h"
#include "cli/ctest.h"
#include "process/broker.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

/* A run's name is ctest's process id and a random word. */
#define RUN_NAME "[0-9]{1,9}-[0-9A-Za-z]+"

static const char *const products[] = {"results",     "junit.xml",  "summary.md",
                                       "report.html", "doubts.txt", "suites.txt"};

bg_ctest_run bg_ctest_run_find(bg_arena *arena, const char *folder) {
    const char *name = bg_or_empty(getenv("BENCHGATE_RUN"));
    if (!bg_matches("^" RUN_NAME "$", name)) name = "0-none";
    return (bg_ctest_run){.arena = arena,
                          .folder = folder,
                          .results = bg_format(arena, "%s/results", folder),
                          .shared = bg_format(arena, "%s/run-%s", folder, name),
                          .started = bg_format(arena, "%s/run-%s/started", folder, name),
                          .suites = bg_format(arena, "%s/suites.txt", folder),
                          .pending = bg_format(arena, "%s/pending-%s", folder, name),
                          .ctest = (pid_t)strtol(name, NULL, 10)};
}

/* What is left of runs that were interrupted, or started where no hook prints the summary. */
static void remove_ended_runs(const bg_ctest_run *run, DIR *folder) {
    for (const struct dirent *entry = NULL; (entry = readdir(folder));) {
        if (!bg_matches("^(run|pending)-" RUN_NAME "$", entry->d_name)) continue;
        pid_t ctest = (pid_t)strtol(strchr(entry->d_name, '-') + 1, NULL, 10);
        if (!ctest || (kill(ctest, 0) != 0 && errno == ESRCH))
            bg_remove_tree(bg_format(run->arena, "%s/%s", run->folder, entry->d_name));
    }
}

static bool start_afresh(const bg_ctest_run *run, DIR *folder, bg_error *err) {
    remove_ended_runs(run, folder);
    for (size_t i = 0; i < BG_COUNT(products); i++)
        bg_remove_tree(bg_format(run->arena, "%s/%s", run->folder, products[i]));
    /* Results that could not be removed would be taken for this run's. */
    if (mkdir(run->results, 0777) != 0)
        return BG_FAIL(err, "%s: cannot be made anew: %s", run->results, strerror(errno));
    if (mkdir(run->shared, 0700) != 0)
        return BG_FAIL(err, "%s: cannot be made: %s", run->shared, strerror(errno));
    return bg_file_replace(run->pending, "\n", 1, BG_CACHED, err);
}

static bool is_open(const bg_ctest_run *run) {
    return run->ctest && !bg_file_absent(run->pending);
}

bool bg_ctest_run_open(const bg_ctest_run *run, bg_error *err) {
    if (is_open(run)) return true;
    if (!bg_make_parent(run->pending, err)) return false;
    DIR *folder = opendir(run->folder);
    if (!folder) return BG_FAIL(err, "%s: %s", run->folder, strerror(errno));
    flock(dirfd(folder), LOCK_EX); /* parallel tests may all be the first */
    bool ok = is_open(run) || start_afresh(run, folder, err);
    closedir(folder);
    return ok;
}

void bg_ctest_run_close(const bg_ctest_run *run) {
    bg_brokers_end(run->shared);
    bg_remove_tree(run->shared);
}

bool bg_line_append(bg_arena *arena, const char *path, const char *line, bg_error *err) {
    const char *text = bg_format(arena, "%s\n", line);
    /* One appending write, which parallel tests cannot mix up. */
    int fd = open(path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600);
    bool ok = (fd >= 0 && write(fd, text, strlen(text)) == (ssize_t)strlen(text)) ||
              BG_FAIL(err, "%s: cannot write: %s", path, strerror(errno));
    if (fd >= 0) close(fd);
    return ok;
}

bg_strings bg_lines_of(bg_arena *arena, const char *path) {
    bg_error unused;
    size_t length = 0;
    char *rest = bg_file_read(arena, path, 1024 * BG_MIB, &length, &unused);
    bg_strings lines = {0};
    for (const char *line = NULL; (line = strsep(&rest, "\n"));)
        if (*line) *BG_PUSH(arena, lines) = line;
    return lines;
}

static double changed_s(const char *path) {
    struct stat file;
    return stat(path, &file) == 0
               ? (double)file.st_mtim.tv_sec + 1e-9 * (double)file.st_mtim.tv_nsec
               : 0;
}

bg_strings bg_ctest_failed_tests(const bg_ctest_run *run) {
    const char *log =
        bg_format(run->arena, "%s/../Testing/Temporary/LastTestsFailed.log", run->folder);
    bg_strings tests = {0}, suites = bg_lines_of(run->arena, run->suites);
    /* A run with no failure leaves the log of the one before it. */
    if (changed_s(log) <= changed_s(run->pending)) return tests;
    bg_strings lines = bg_lines_of(run->arena, log); /* NUMBER:NAME */
    BG_EACH (line, lines) {
        const char *test = *line + strspn(*line, "0123456789");
        test += *test == ':';
        BG_EACH (suite, suites) {
            size_t length = strlen(basename(*suite));
            if (strncmp(test, basename(*suite), length) != 0 ||
                !bg_matches("^(@[^/]+)?/.", test + length))
                continue;
            *BG_PUSH(run->arena, tests) = test;
            break;
        }
    }
    return tests;
}
