/* A suite that a person runs: a row for each case. */
#include "base/median.h"
#include "base/number.h"
#include "harness/measure.h"
#include "harness/serve.h"

#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static void print_row(bg_case *c) {
    printf("%-44s", c->run.name);
    if (!bg_ok(c)) printf(" %s: %s", bg_status_name(c->run.status), c->run.message);
    BG_EACH (metric, c->run.metrics) {
        double value = (bg_metric_is_time(metric) ? bg_typical : bg_median)(metric->values.items,
                                                                            metric->values.count);
        if (metric == c->run.metrics.items)
            printf(" %-6s %10s  %-12s", bg_method_name(metric->method), bg_time_text(value).text,
                   bg_metric_rates(&c->arena, metric, value));
        else
            printf("  %s %s", metric->name, bg_metric_text(&c->arena, metric, value));
    }
    if (c->run.disturbed) printf("  (disturbed: %s)", c->run.disturbed);
    putchar('\n');
    fflush(stdout);
}

/* What became of some cases, as bits, so that a process can exit with them. */
enum { MEASURED = 1 << 4, FAILED = 1 << 5, FINISHED = 1 << 6 };

static int run_here(const bg_member *members, size_t count) {
    int outcome = FINISHED;
    for (size_t i = 0; i < count; i++) {
        bg_case *c = bg_case_run(members[i].family, members[i].index);
        print_row(c);
        outcome |= bg_ok(c) ? MEASURED : bg_was_skipped(c) ? 0 : FAILED;
        bg_release(c);
    }
    return outcome;
}

static int run_in_fork(const bg_member *members, size_t count) {
    fflush(NULL);
    pid_t child = fork();
    if (child == 0) _exit(run_here(members, count));
    int status = 0;
    if (child > 0 && waitpid(child, &status, 0) == child && WIFEXITED(status) &&
        (WEXITSTATUS(status) & ~(MEASURED | FAILED)) == FINISHED)
        return WEXITSTATUS(status);
    puts("error: the process of the next case ended early; name that case to run it alone");
    return FAILED;
}

/* Neither CUDA nor a pool of threads survives a fork, and starting either starts a thread. */
static bool has_one_thread(void) {
    struct stat threads;
    return stat("/proc/self/task", &threads) == 0 && threads.st_nlink == 2 + 1;
}

/* Where cases do not fit one process, each stretch but the last runs in a fork. */
static int run_all(const bg_member *members, size_t count) {
    int outcome = 0;
    size_t first = 0;
    const bg_family *first_on_device = NULL;
    bool may_fork = has_one_thread();
    for (size_t i = 0; may_fork && i < count; i++) {
        if (bg_fits_process(&members[i], &first_on_device)) continue;
        outcome |= run_in_fork(members + first, i - first);
        first = i;
        first_on_device = members[i].family;
    }
    return outcome | run_here(members + first, count - first);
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
