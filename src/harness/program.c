/* A suite's command line: the protocol for the judge, and a table for people. */
#include "base/median.h"
#include "base/number.h"
#include "base/text.h"
#include "harness/measure.h"
#include "protocol/cases.h"

#include <getopt.h>

enum { EXIT_FAILED = 1, EXIT_USAGE = 2, EXIT_SKIPPED = 77 };

static const char usage[] = "usage: %1$s [CASE...]              check and measure in this process\n"
                            "       %1$s --list [--out FILE]    name the cases\n"
                            "       %1$s --run CASE --out FILE  write one run for benchgate\n";

static bg_case *run_named(const bg_suite *suite, const char *name, bg_error *err) {
    int at = bg_word_index(name, suite->names.items, suite->names.count);
    if (at >= 0)
        return bg_case_run(suite->members.items[at].family, suite->members.items[at].index);
    bg_error_set(err, "no case is called '%s'; --list names them", name);
    return NULL;
}

static void print_row(bg_case *c) {
    printf("%-44s", c->run.name);
    if (!bg_ok(c)) printf(" %s: %s", bg_status_name(c->run.status), c->run.message);
    BG_EACH (metric, c->run.metrics) {
        double time_ns = bg_median(metric->values.items, metric->values.count);
        if (metric->gated)
            printf(" %-6s %10s  %-12s", bg_method_name(metric->method), bg_time_text(time_ns).text,
                   bg_metric_rates(&c->arena, metric, time_ns));
        else
            printf("  %s %s", metric->name, bg_time_text(time_ns).text);
    }
    if (c->run.disturbed) printf("  (disturbed: %s)", c->run.disturbed);
    putchar('\n');
    fflush(stdout);
}

static int print_table(const bg_suite *suite, bg_strings names, bg_error *err) {
    bool failed = false, measured = false;
    if (!names.count) bg_error_set(err, "no cases: add a BG_REGISTER block to the program");
    BG_EACH (name, names) {
        bg_case *c = run_named(suite, *name, err);
        if (!c) return EXIT_USAGE;
        print_row(c);
        measured |= bg_ok(c);
        failed |= !bg_ok(c) && !bg_was_skipped(c);
        bg_release(c);
    }
    return !names.count ? EXIT_USAGE : failed ? EXIT_FAILED : measured ? 0 : EXIT_SKIPPED;
}

static int list_cases(const bg_suite *suite, const char *path, bg_error *err) {
    if (path) return bg_cases_write(&suite->names, path, err) ? 0 : EXIT_USAGE;
    BG_EACH (name, suite->names)
        puts(*name);
    return 0;
}

static int write_run(const bg_suite *suite, const char *name, const char *path, bg_error *err) {
    bg_case *c = run_named(suite, name, err);
    bool written = c && bg_run_write(&c->run, path, err);
    bg_release(c);
    return written ? 0 : EXIT_USAGE;
}

int bg_main(int argc, char **argv) {
    static const struct option options[] = {{"list", no_argument, NULL, 'l'},
                                            {"run", required_argument, NULL, 'r'},
                                            {"out", required_argument, NULL, 'o'},
                                            {"help", no_argument, NULL, 'h'},
                                            {0}};
    bool list = false;
    const char *name = NULL, *out = NULL;
    int key = 0;
    optind = 0; /* the caller may have used getopt */
    while ((key = getopt_long(argc, argv, "h", options, NULL)) != -1 && key != 'h' && key != '?') {
        list |= key == 'l';
        if (key == 'r') name = optarg;
        if (key == 'o') out = optarg;
    }
    if (key != -1 || (list ? name != NULL : !name != !out) || ((list || name) && optind < argc)) {
        fprintf(key == 'h' ? stdout : stderr, usage, argv[0]);
        return key == 'h' ? 0 : EXIT_USAGE;
    }

    bg_strings chosen = {(const char **)argv + optind, (size_t)(argc - optind)};
    bg_suite suite = {0};
    bg_error err = {0};
    int status = !bg_suite_collect(&suite, &err) ? EXIT_USAGE
                 : list                          ? list_cases(&suite, out, &err)
                 : name                          ? write_run(&suite, name, out, &err)
                        : print_table(&suite, chosen.count ? chosen : suite.names, &err);
    if (status == EXIT_USAGE) fprintf(stderr, "%s: %s\n", argv[0], err.message);
    bg_arena_free(&suite.arena);
    return status;
}
