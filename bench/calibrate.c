/* Replays recorded runs through the real judge, and prints how often it is wrong.
 *
 * The trials within a series share runs. Only series are independent, and series on one card share
 * that card, so the table counts all three. */
#include "base/text.h"
#include "replay.h"
#include "verdict/model.h"

#include <string.h>

typedef enum { SAME_CARD, OTHER_CARD, SAME_KIND, OTHER_KIND, TWO_BUILDS, IN_TURNS } setting;
typedef enum { LONG, SHORT, HOST, CYCLES } sort;

typedef struct {
    const char *name;
    setting setting;
    sort sort;
    experiment how;
} situation;

static const situation situations[] = {
    {"known card, over 25 us", SAME_CARD, LONG, {.percents = {1, 2.5, 3, 5}}},
    {"the same, tolerance 0.5", SAME_CARD, LONG, {0.005, .percents = {0.75, 1, 2, 3}}},
    {"known card, shorter", SAME_CARD, SHORT, {.percents = {3, 5, 10, 15}}},
    {"known card, host", SAME_CARD, HOST, {.percents = {30, 50, 100, 150}}},
    {"same kind, over 25 us", SAME_KIND, LONG, {.percents = {2, 2.5, 3, 5}}},
    {"another card, over 25 us", OTHER_CARD, LONG, {.percents = {3, 5, 7, 10}}},
    {"another card, shorter", OTHER_CARD, SHORT, {.percents = {5, 10, 15, 20}}},
    {"another card, host", OTHER_CARD, HOST, {.percents = {100, 150, 200, 400}}},
    {"another card, in cycles", OTHER_CARD, CYCLES, {.percents = {3, 5, 7, 10}}},
    {"changed, known card, over 25 us", SAME_CARD, LONG, {0, true, .percents = {1, 2.5, 3, 5}}},
    {"changed, known card, shorter", SAME_CARD, SHORT, {0, true, .percents = {3, 5, 7, 10}}},
    {"changed, same kind, over 25 us", SAME_KIND, LONG, {0, true, .percents = {2, 2.5, 3, 5}}},
    {"changed, same kind, tolerance 0.5",
     SAME_KIND,
     LONG,
     {0.005, true, .percents = {1, 1.2, 2, 3}}},
    {"changed, other kind, over 25 us", OTHER_KIND, LONG, {0, true, .percents = {4, 5, 6, 7}}},
    {"changed, another card, shorter", OTHER_CARD, SHORT, {0, true, .percents = {5, 6, 7, 10}}},
    {"changed, another card, in cycles", OTHER_CARD, CYCLES, {0, true, .percents = {2, 3, 4, 5}}},
    {"every other process, same work", SAME_CARD, LONG, {0, false, 2, {5, 10, 50, 100}}},
    {"every other process, changed", SAME_CARD, LONG, {0, true, 2, {5, 10, 50, 100}}},
    {"every fourth process, changed", SAME_CARD, LONG, {0, true, 4, {5, 10, 50, 100}}},
    {"compare, over 25 us", TWO_BUILDS, LONG, {.percents = {1, 2.5, 3, 5}}},
    {"compare, shorter", TWO_BUILDS, SHORT, {.percents = {3, 5, 10, 15}}},
    {"compare, host", TWO_BUILDS, HOST, {.percents = {30, 50, 100, 150}}},
    {"compare, every other process", TWO_BUILDS, LONG, {0, false, 2, {5, 10, 50, 100}}},
    {"turns, over 25 us, tolerance 0.5", IN_TURNS, LONG, {0.005, .percents = {0.75, 1, 2, 3}}},
    {"turns, host, tolerance 5", IN_TURNS, HOST, {0.05, .percents = {7, 10, 15, 30}}},
};

/* By the figure that has the tightest limit. */
static sort sort_of(const series *s) {
    const bg_rows *rows = &s->runs.items->rows;
    const bg_row *busy = bg_rows_find(rows, BG_BUSY);
    const bg_row *tight = busy && bg_row_noise(busy) == BG_NOISE_DEVICE ? busy : rows->items;
    if (bg_rows_find(rows, BG_CYCLES)) return CYCLES;
    if (bg_row_noise(tight) == BG_NOISE_HOST || (busy && tight != busy)) return HOST;
    return tight->values.items[0] > BG_SHORT_NS ? LONG : SHORT;
}

/* The files in this folder hold pairs of processes that were alive together. */
static bool took_turns(const series *s) {
    return strstr(bg_or_empty(s->card), "turns/") != NULL;
}

static bool is_gated_in(setting where, const series *base, const series *other) {
    if (took_turns(base) != (where == IN_TURNS) || took_turns(other) != (where == IN_TURNS))
        return false;
    if (where == SAME_CARD || where == TWO_BUILDS || where == IN_TURNS) return other == base;
    if (other == base || !bg_same(other->name, base->name) || !bg_same(other->model, base->model))
        return false;
    bool is_like = bg_controls_match(&base->runs.items->controls, &other->runs.items->controls);
    return where == OTHER_CARD || is_like == (where == SAME_KIND);
}

static void print_row(bg_arena *arena, const situation *row, bg_method method,
                      const series_list *all) {
    tally sum = {0};
    size_t gated_series = 0, alarmed = 0;
    bg_strings cards = {0};
    BG_EACH (gated, *all) {
        tally before = sum;
        if (gated->runs.items->rows.items->method != method || sort_of(gated) != row->sort)
            continue;
        BG_EACH (base, *all) {
            if (!is_gated_in(row->setting, base, gated)) continue;
            if (row->setting == TWO_BUILDS)
                replay_comparisons(&row->how, gated, &sum);
            else if (row->setting == IN_TURNS)
                replay_turns(&row->how, gated, &sum);
            else
                replay_checks(&row->how, base, gated, &sum);
        }
        if (sum.trials == before.trials) continue;
        gated_series++;
        alarmed += sum.alarms > before.alarms;
        if (sum.alarms > before.alarms)
            fprintf(stderr, "%s: %s on %s: %zu in %zu\n", row->name, gated->name, gated->card,
                    sum.alarms - before.alarms, sum.trials - before.trials);
        if (bg_word_index(gated->card, cards.items, cards.count) < 0)
            *BG_PUSH(arena, cards) = gated->card;
    }
    if (!sum.trials) return;
    printf("| %s | %s | %zu | %zu in %zu | %.2f |", row->name, bg_method_name(method), gated_series,
           sum.alarms, sum.trials, (double)sum.processes / (double)sum.trials);
    for (int i = 0; i < SLOWDOWNS; i++)
        printf("%s %g%%: %.1f", i ? "," : "", row->how.percents[i],
               100 * (double)sum.caught[i] / (double)sum.slowed);
    printf(" | %zu | %zu |\n", cards.count, alarmed);
}

int main(int argc, char **argv) {
    bg_arena arena = {0};
    series_list all = {0};
    bg_error err = {"usage: calibrate RECORDING...  (baseline files, or MODEL-CARD.csv)"};
    bool ok = argc > 1;
    for (int i = 1; ok && i < argc; i++)
        ok = series_read(&arena, argv[i], &all, &err);
    if (ok) {
        puts("| Situation | Method | Series | False alarms | Processes | Slowdown: caught in 100 | "
             "Cards | Series with an alarm |\n|---|---|--:|--:|--:|---|--:|--:|");
        for (size_t which = 0; which < BG_COUNT(situations); which++)
            for (bg_method method = BG_GRAPH; method <= BG_WALL; method++)
                print_row(&arena, &situations[which], method, &all);
    } else {
        fprintf(stderr, "%s\n", err.message);
    }
    bg_arena_free(&arena);
    return ok ? 0 : 2;
}
