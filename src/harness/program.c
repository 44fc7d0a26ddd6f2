/* A suite's command line: the protocol for the judge, and a table for people. */
#include "base/number.h"
#include "harness/serve.h"
#include "protocol/cases.h"

#include <getopt.h>
#include <limits.h>

static const char usage[] = "usage: %1$s [CASE...]              check and measure in this process\n"
                            "       %1$s --list [--out FILE]    name the cases\n"
                            "       %1$s --run CASE --out FILE  write one run for benchgate\n"
                            "       %1$s --serve FD             answer benchgate's requests\n";

typedef struct {
    bool lists, wants_help;
    const char *name, *out;
    int channel; /* or -1 */
    bg_strings chosen;
} options;

static bool parse(int argc, char **argv, options *asked) {
    static const struct option known[] = {
        {"list", no_argument, NULL, 'l'},      {"run", required_argument, NULL, 'r'},
        {"out", required_argument, NULL, 'o'}, {"serve", required_argument, NULL, 's'},
        {"help", no_argument, NULL, 'h'},      {0}};
    optind = 0; /* the caller may have used getopt */
    for (int key = 0; (key = getopt_long(argc, argv, "h", known, NULL)) != -1;) {
        uint64_t channel = 0;
        asked->wants_help = key == 'h';
        if (key == 'h' || key == '?') return false;
        if (key == 's' && (!bg_parse_count(optarg, &channel) || channel > INT_MAX)) return false;
        asked->lists |= key == 'l';
        if (key == 'r') asked->name = optarg;
        if (key == 'o') asked->out = optarg;
        if (key == 's') asked->channel = (int)channel;
    }
    asked->chosen = (bg_strings){(const char **)argv + optind, (size_t)(argc - optind)};
    int jobs = asked->lists + !!asked->name + (asked->channel >= 0) + !!asked->chosen.count;
    return jobs <= 1 && (asked->lists || !asked->name == !asked->out);
}

static bool list_cases(const bg_suite *suite, const char *path, bg_error *err) {
    if (path)
        return bg_cases_write(&(bg_case_list){.names = suite->names, .serves = BG_SERVES}, path,
                              err);
    BG_EACH (name, suite->names)
        puts(*name);
    return true;
}

static int obey(const bg_suite *suite, const options *asked, bg_error *err) {
    if (asked->lists) return list_cases(suite, asked->out, err) ? 0 : BG_SUITE_USAGE;
    if (asked->name)
        return bg_suite_write_run(suite, asked->name, asked->out, err) ? 0 : BG_SUITE_USAGE;
    if (asked->channel >= 0) return bg_serve(suite, asked->channel, err) ? 0 : BG_SUITE_USAGE;
    return bg_print_table(suite, asked->chosen.count ? asked->chosen : suite->names, err);
}

int bg_main(int argc, char **argv) {
    options asked = {.channel = -1};
    if (!parse(argc, argv, &asked)) {
        fprintf(asked.wants_help ? stdout : stderr, usage, argv[0]);
        return asked.wants_help ? 0 : BG_SUITE_USAGE;
    }
    bg_suite suite = {0};
    bg_error err = {0};
    int status = bg_suite_collect(&suite, &err) ? obey(&suite, &asked, &err) : BG_SUITE_USAGE;
    if (status == BG_SUITE_USAGE) fprintf(stderr, "%s: %s\n", argv[0], err.message);
    bg_arena_free(&suite.arena);
    return status;
}
