/* Replays recorded runs through the real rule, and prints how often it is wrong.
 *
 * Every stretch of a series in turn is the baseline, sized as `update` would size it. Every later
 * or earlier stretch that does not touch it is gated, in recorded order, as it is and multiplied
 * by each slowdown. Trials share runs, so they are not independent. */
#include "base/median.h"
#include "base/text.h"
#include "protocol/metric.h"
#include "series.h"
#include "verdict/rule.h"

#include <stdio.h>

enum { SLOWDOWNS = 4 };

typedef enum { SAME_CARD, OTHER_CARD, TWO_BUILDS } setting;
typedef enum { LONG, SHORT, HOST } duration;

static const struct {
    const char *name;
    setting setting;
    duration duration;
    double tolerance; /* 0: the default */
    double percents[SLOWDOWNS];
} situations[] = {
    {"known card, over 25 us", SAME_CARD, LONG, 0, {1, 2.5, 3, 5}},
    {"the same, tolerance 0.5", SAME_CARD, LONG, 0.005, {0.75, 1, 2, 3}},
    {"known card, shorter", SAME_CARD, SHORT, 0, {3, 5, 10, 15}},
    {"known card, host", SAME_CARD, HOST, 0, {30, 50, 100, 150}},
    {"another card, over 25 us", OTHER_CARD, LONG, 0, {3, 5, 7, 10}},
    {"another card, shorter", OTHER_CARD, SHORT, 0, {5, 10, 15, 20}},
    {"another card, host", OTHER_CARD, HOST, 0, {100, 150, 200, 400}},
    {"compare, over 25 us", TWO_BUILDS, LONG, 0, {1, 2.5, 3, 5}},
    {"compare, shorter", TWO_BUILDS, SHORT, 0, {3, 5, 10, 15}},
    {"compare, host", TWO_BUILDS, HOST, 0, {30, 50, 100, 150}},
};

typedef struct {
    const double *percents;
    double tolerance;
    size_t cases, trials, alarms, processes, caught[SLOWDOWNS];
} tally;

/* Runs the gate on `stretch` times `factor`: against `limit`, or, with none, in pairs. A
 * stretch that ends while every run is still past the limit counts as failed. */
static bool fails(const tally *t, bg_method method, const bg_limit *limit, bg_numbers stretch,
                  double factor, size_t *processes) {
    double old[BG_MAX_HOST_RUNS], new[BG_MAX_HOST_RUNS];
    bg_decision decision = {0};
    size_t n = 0;
    for (; !decision.decided && n < stretch.count; n++) {
        old[n] = limit ? 0 : stretch.items[2 * n + n % 2];
        new[n] = factor *stretch.items[limit ? n : 2 * n + 1 - n % 2];
        bg_numbers runs = {new, n + 1};
        decision = limit ? bg_decide(limit, &runs)
                         : bg_decide_paired(method, t->tolerance, &(bg_numbers){old, n + 1}, &runs);
    }
    *processes += limit ? n : 2 * n;
    return decision.verdict == BG_SLOWER || !decision.decided;
}

static void trial(tally *t, bg_method method, const bg_limit *limit, bg_numbers stretch) {
    size_t uncounted = 0;
    t->trials++;
    t->alarms += fails(t, method, limit, stretch, 1, &t->processes);
    for (int i = 0; i < SLOWDOWNS; i++)
        t->caught[i] += fails(t, method, limit, stretch, 1 + t->percents[i] / 100, &uncounted);
}

static void replay(tally *t, const series *base, const series *gated) {
    for (size_t start = 0; start + BG_BASELINE_RUNS <= base->times_ns.count; start++) {
        bg_numbers runs = {base->times_ns.items + start, BG_BASELINE_RUNS};
        if (bg_is_noisy(base->method, t->tolerance, &runs)) runs.count = BG_NOISY_RUNS;
        if (start + runs.count > base->times_ns.count) continue;
        bg_limit limit = bg_limit_from(&(bg_evidence){
            base->method, t->tolerance, {&runs, 1}, .own = base == gated ? &runs : NULL});
        for (size_t at = 0; at + BG_MAX_RUNS <= gated->times_ns.count; at++)
            if (base != gated || at + BG_MAX_RUNS <= start || at >= start + runs.count)
                trial(t, base->method, &limit,
                      (bg_numbers){gated->times_ns.items + at,
                                   (base == gated && at < start ? start : gated->times_ns.count) -
                                       at});
    }
}

static duration duration_of(const series *s) {
    if (bg_depends_on_host(s->method)) return HOST;
    return bg_median(s->times_ns.items, s->times_ns.count) > BG_SHORT_NS ? LONG : SHORT;
}

static void try_series(tally *t, setting how, const series *base, const series_list *all) {
    size_t before = t->trials;
    if (how == SAME_CARD) replay(t, base, base);
    for (size_t at = 0; how == TWO_BUILDS && at + (size_t)2 * BG_MAX_PAIRS <= base->times_ns.count;
         at++)
        trial(t, base->method, NULL, (bg_numbers){base->times_ns.items + at, BG_MAX_PAIRS});
    BG_EACH (other, *all)
        if (how == OTHER_CARD && other != base && other->method == base->method &&
            bg_same(other->name, base->name) && bg_same(other->model, base->model))
            replay(t, base, other);
    t->cases += t->trials > before;
}

static void print_row(size_t which, bg_method method, const series_list *all) {
    tally t = {.percents = situations[which].percents, .tolerance = situations[which].tolerance};
    if (t.tolerance == 0) t.tolerance = bg_default_tolerance(method);
    BG_EACH (s, *all)
        if (s->method == method && duration_of(s) == situations[which].duration)
            try_series(&t, situations[which].setting, s, all);
    if (!t.trials) return;
    printf("| %s | %s | %zu | %zu in %zu | %.2f |", situations[which].name, bg_method_name(method),
           t.cases, t.alarms, t.trials, (double)t.processes / (double)t.trials);
    for (int i = 0; i < SLOWDOWNS; i++)
        printf("%s %g%%: %.1f", i ? "," : "", t.percents[i],
               100 * (double)t.caught[i] / (double)t.trials);
    puts(" |");
}

int main(int argc, char **argv) {
    bg_arena arena = {0};
    series_list all = {0};
    bg_error err = {"usage: calibrate RECORDING...  (baseline files, or MODEL-CARD.csv)"};
    bool ok = argc > 1;
    for (int i = 1; ok && i < argc; i++)
        ok = series_read(&arena, argv[i], &all, &err);
    if (ok) {
        puts(
            "| Situation | Method | Series | False alarms | Processes | Slowdown: caught in 100 |");
        puts("|---|---|--:|--:|--:|---|");
        for (size_t which = 0; which < BG_COUNT(situations); which++)
            for (bg_method method = BG_GRAPH; method <= BG_WALL; method++)
                print_row(which, method, &all);
    } else {
        fprintf(stderr, "%s\n", err.message);
    }
    bg_arena_free(&arena);
    return ok ? 0 : 2;
}
