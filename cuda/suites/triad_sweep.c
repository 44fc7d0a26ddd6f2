/* The `triad` program: the triad suite's modes over a range of sizes, as CSV. */
#include "triad_case.h"

#include <getopt.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { EXIT_USAGE = 2, EXIT_SKIPPED = 77 };
enum { ITERATIONS, N, N_MIN, N_MAX, N_FACTOR, NUMBERS, FIRST_NUMBER = 256, FIRST_MODE = 512 };

static const char usage[] =
    "usage: triad [OPTION...]\n"
    "Times a[i] = b[i] + s * c[i] on ints. CSV in seconds goes to standard output.\n"
    "  -i, --num-iters N  samples of each size and mode (5)\n"
    "  -n N               one size, in elements\n"
    "  --n-min N          first size (1e5)\n"
    "  --n-max N          last size (2.5e8)\n"
    "  --n-factor F       from one size to the next (1.3)\n"
    "  -h, --help         this text\n"
    "Modes, all of them if none is named:\n"
    "  --pageable --pinned --zero-copy --system\n"
    "  --managed --managed-access --managed-prefetch --managed-access-prefetch\n";

static const struct {
    const char *flag;
    double least, most;
    bool whole;
} ranges[NUMBERS] = {{"--num-iters", 1, 1e4, true},
                     {"-n", 1, 1e12, true},
                     {"--n-min", 1, 1e12, true},
                     {"--n-max", 1, 1e12, true},
                     {"--n-factor", 1.001, 1e12, false}};

typedef struct {
    double numbers[NUMBERS];
    unsigned modes; /* a bit for each */
    bool help;
} settings;

typedef struct {
    const triad_mode *mode;
    size_t samples;
} row;

static bool parse_number(int which, const char *text, settings *s) {
    char *end = NULL;
    double value = s->numbers[which] = strtod(text, &end);
    if (!*end && value >= ranges[which].least && value <= ranges[which].most &&
        (!ranges[which].whole || value == floor(value)))
        return true;
    fprintf(stderr, "triad: %s takes a %snumber from %g to %g, not '%s'\n", ranges[which].flag,
            ranges[which].whole ? "whole " : "", ranges[which].least, ranges[which].most, text);
    return false;
}

static bool parse(int argc, char **argv, settings *s) {
    struct option options[NUMBERS + TRIAD_MODES + 1] = {{0}};
    for (int i = 0; i < NUMBERS; i++)
        options[i] =
            i == N ? (struct option){"help", no_argument, NULL, 'h'}
                   : (struct option){ranges[i].flag + 2, required_argument, NULL, FIRST_NUMBER + i};
    for (int i = 0; i < TRIAD_MODES; i++)
        options[NUMBERS + i] =
            (struct option){triad_modes[i].flag, no_argument, NULL, FIRST_MODE + i};
    for (int key = 0; (key = getopt_long(argc, argv, "hi:n:", options, NULL)) != -1;) {
        if (key == 'h')
            s->help = true;
        else if (key >= FIRST_MODE)
            s->modes |= 1U << (key - FIRST_MODE);
        else if (key == '?' || !parse_number(key == 'i'   ? ITERATIONS
                                             : key == 'n' ? N
                                                          : key - FIRST_NUMBER,
                                             optarg, s))
            return false;
    }
    if (s->numbers[N] > 0) s->numbers[N_MIN] = s->numbers[N_MAX] = s->numbers[N];
    if (optind < argc)
        fprintf(stderr, "triad: unexpected argument '%s'\n", argv[optind]);
    else if (s->numbers[N_MIN] > s->numbers[N_MAX])
        fprintf(stderr, "triad: --n-min %g is above --n-max %g\n", s->numbers[N_MIN],
                s->numbers[N_MAX]);
    else
        return true;
    return false;
}

static const char *const spans[] = {"copy", "kernel", "total"};
enum { SPANS = sizeof spans / sizeof *spans };

static void row_case(bg_case *c) {
    const row *r = bg_user(c);
    bg_samples(c, r->samples);
    triad_measure(c, r->mode);
}

/* Returns the exit status that this row alone would give. */
static int print_row(const row *r, size_t n) {
    fprintf(stderr, "%s, n = %zu\n", r->mode->name, n);
    bg_case *c = bg_cuda_measure(row_case, BG_PHASE, n, r);
    int status = bg_ok(c) ? EXIT_SUCCESS : bg_was_skipped(c) ? EXIT_SKIPPED : EXIT_FAILURE;
    if (bg_ok(c)) {
        printf("%zu,%s", n, r->mode->name);
        for (size_t span = 0; span < SPANS; span++) {
            size_t count = 0;
            const double *times_ns = bg_times_ns(c, spans[span], &count);
            for (size_t i = 0; i < r->samples; i++)
                printf(",%.9g", i < count ? times_ns[i] / 1e9 : 0);
        }
        putchar('\n');
        if (fflush(stdout) != 0) {
            perror("triad: standard output");
            status = EXIT_FAILURE;
        }
    } else {
        fprintf(stderr, "  %s: %s\n", bg_was_skipped(c) ? "skipped" : "failed", bg_message(c));
    }
    bg_release(c);
    return status;
}

int main(int argc, char **argv) {
    settings s = {.numbers = {[ITERATIONS] = 5, [N_MIN] = 1e5, [N_MAX] = 2.5e8, [N_FACTOR] = 1.3}};
    bool parsed = parse(argc, argv, &s);
    if (!parsed || s.help) {
        fputs(usage, parsed ? stdout : stderr);
        return parsed ? EXIT_SUCCESS : EXIT_USAGE;
    }
    size_t samples = (size_t)s.numbers[ITERATIONS];
    printf("n,bmark");
    for (size_t i = 0; i < SPANS * samples; i++)
        printf(",%s_%zu", spans[i / samples], i % samples);
    putchar('\n');

    int status = EXIT_SKIPPED;
    for (size_t n = (size_t)s.numbers[N_MIN]; (double)n <= s.numbers[N_MAX];
         n = (size_t)fmin(fmax((double)n * s.numbers[N_FACTOR], (double)n + 1), 1e13))
        for (int i = 0; i < TRIAD_MODES; i++) {
            if (s.modes && !(s.modes >> i & 1)) continue;
            int row_status = print_row(&(row){&triad_modes[i], samples}, n);
            if (row_status == EXIT_FAILURE) return EXIT_FAILURE;
            if (row_status == EXIT_SUCCESS) status = EXIT_SUCCESS;
        }
    return status;
}
