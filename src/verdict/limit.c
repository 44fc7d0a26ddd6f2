#include "verdict/limit.h"

#include "base/median.h"
#include "verdict/statistics.h"

#include <math.h>

static const double LIMIT_IN_ERRORS = 4.6;

/* How much slower another card of the model may be, until enough cards are recorded. */
static const double LONG_ALLOWANCE = 0.03, SHORT_ALLOWANCE = 0.08;
static const double OTHER_HOST_FACTOR = 2.5;

/* Modes lie within about a tenth of each other. A lone run much further out met something else. */
static const double STRAY = 0.2;

bool bg_depends_on_host(bg_method method) {
    return method == BG_WALL || method == BG_PHASE;
}

double bg_default_tolerance(bg_method method) {
    return bg_depends_on_host(method) ? 0.25 : 0.02;
}

typedef struct {
    double level, deviation, top;
    size_t runs;
} card_summary;

static card_summary summarise(const bg_numbers *medians_ns, bool on_host) {
    bg_arena arena = {0};
    double *logs = bg_logs(&arena, medians_ns->items, medians_ns->count);
    double median = bg_median(logs, medians_ns->count);
    double reach = fmax(STRAY, 6 * bg_robust_deviation(logs, medians_ns->count));
    size_t strays = 0, kept = 0;
    for (size_t i = 0; i < medians_ns->count; i++)
        strays += fabs(logs[i] - median) > reach;
    for (size_t i = 0; i < medians_ns->count; i++)
        if (on_host || 8 * strays > medians_ns->count || fabs(logs[i] - median) <= reach)
            logs[kept++] = logs[i];
    /* A host is judged by its quickest run, so its baseline is one of its quicker ones. */
    card_summary summary = {.level = on_host ? bg_quantile(logs, kept, 0.25) : bg_mean(logs, kept),
                            .deviation = bg_deviation(logs, kept),
                            .top = bg_quantile(logs, kept, on_host ? 0.9 : 1),
                            .runs = kept};
    bg_arena_free(&arena);
    return summary;
}

double bg_limit_error(const bg_limit *limit, size_t runs) {
    return limit->noise * sqrt(1 / (double)runs + 1 / (double)limit->runs);
}

static void widen(bg_limit *limit, double to, bg_basis basis) {
    if (to <= limit->limit) return;
    limit->limit = to;
    limit->basis = basis;
}

/* Few cards say little about the next one, so the stated allowance gives way only step by step. */
static double spread_of(const double *levels, size_t cards, double stated, double known) {
    if (cards >= 3) return fmax(4 * bg_deviation(levels, cards), stated / (double)(cards - 1));
    double gap = bg_highest(levels, cards) - bg_lowest(levels, cards);
    return known > 0 || gap > stated ? fmax(known, gap) : 0;
}

bg_limit bg_limit_from(const bg_evidence *evidence) {
    bg_arena arena = {0};
    size_t cards = evidence->cards.count, freedom = 0;
    bg_limit limit = {.on_host = bg_depends_on_host(evidence->method),
                      .limit = log1p(evidence->tolerance)};
    double *levels = bg_arena_alloc(&arena, cards, sizeof *levels), squares = 0, slowest = 0;
    card_summary own = {0};
    for (size_t i = 0; i < cards; i++) {
        card_summary card = summarise(&evidence->cards.items[i], limit.on_host);
        if (evidence->own == &evidence->cards.items[i]) own = card;
        levels[i] = card.level;
        slowest = fmax(slowest, card.top - card.level);
        squares += card.deviation * card.deviation * (double)(card.runs - 1);
        freedom += card.runs - 1;
    }
    limit.reference = evidence->own ? own.level : bg_mean(levels, cards);
    limit.runs = evidence->own ? own.runs : freedom + cards;
    limit.noise =
        fmax(fmax(own.deviation, evidence->noise), freedom ? sqrt(squares / (double)freedom) : 0);

    if (!limit.on_host) {
        bool is_short = limit.reference < log(BG_SHORT_NS);
        double stated = log1p(is_short ? SHORT_ALLOWANCE : LONG_ALLOWANCE);
        /* A baseline may have missed a rare slow mode, and three runs may all meet it. */
        limit.patience = is_short ? stated : 0;
        limit.spread = spread_of(levels, cards, stated, evidence->spread);
        widen(&limit, LIMIT_IN_ERRORS * bg_limit_error(&limit, BG_MAX_RUNS), BG_BY_NOISE);
        /* A mode that was rare in the baseline may last through a whole check. Cold data has no
         * place in L2, and so no modes. */
        if (is_short && evidence->method != BG_COLD)
            widen(&limit, slowest + limit.noise / 2, BG_BY_NOISE);
        /* Noise and the difference between cards are independent, so they add as squares. */
        double allowance = limit.spread > 0 ? limit.spread : stated;
        if (!evidence->own)
            widen(&limit,
                  fmax(log1p(evidence->tolerance) + allowance, hypot(limit.limit, allowance)),
                  BG_BY_OTHER_CARD);
    } else if (evidence->own) {
        /* A slow spell that the baseline met may last through a whole check. */
        double spell = own.top - own.level;
        widen(&limit, fmin(1.25 * spell, log(BG_SLOW_HOST_FACTOR)), BG_BY_NOISE);
    } else {
        widen(&limit, log(OTHER_HOST_FACTOR), BG_BY_OTHER_HOST);
    }
    bg_arena_free(&arena);
    return limit;
}

bool bg_is_noisy(bg_method method, double tolerance, const bg_numbers *medians_ns) {
    /* From here on, noise sets the limit or makes unchanged code take a second process. */
    return summarise(medians_ns, bg_depends_on_host(method)).deviation > log1p(tolerance) / 4;
}
