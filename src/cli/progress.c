#include "cli/progress.h"

#include "base/clock.h"

#include <stdio.h>

/* The cases go round in groups. The last round tells what a case takes, since the first may also
 * compile, or find each case's method. */
static struct {
    size_t last_cases;
    double last_start_s;
} progress;

void bg_show_round(size_t round, size_t rounds, size_t cases, size_t to_come) {
    size_t steps_left =
        (rounds - round + 1) * cases + to_come * (rounds < BG_FULL_RUNS ? rounds : BG_FULL_RUNS);
    double left_s = progress.last_cases ? (bg_now_s() - progress.last_start_s) *
                                              (double)steps_left / (double)progress.last_cases
                                        : 0;
    progress.last_cases = cases;
    progress.last_start_s = bg_now_s();
    fflush(stdout); /* a reader of both streams gets whole lines */
    fprintf(stderr, "round %zu of %zu: %zu case%s", round, rounds, cases, cases == 1 ? "" : "s");
    if (to_come) fprintf(stderr, ", and %zu to come", to_come);
    if (left_s >= 5)
        fprintf(stderr, left_s < 100 ? ", about %.0f s left" : ", about %.0f min left",
                left_s < 100 ? left_s : left_s / 60);
    fputc('\n', stderr);
}
