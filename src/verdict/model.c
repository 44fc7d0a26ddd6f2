#include "verdict/model.h"

#include "base/median.h"
#include "verdict/statistics.h"

#include <math.h>

/* A limit in standard errors. Normal noise would need 3.7 for one false alarm in 10,000; the rest
 * is for a deviation that is itself estimated, and for drift. */
static const double LIMIT_IN_ERRORS = 4.6;

/* A rare run that is further out than a mode is ever more likely to have met something else, and
 * from here on it counts for nothing. */
static const double STRAY = 0.2;

/* Another card, until enough kinds are recorded: what unchanged work may add to its tolerance, and
 * the least limit for changed work. The largest gaps seen are 2.7%, and 4.3% for short kernels. */
static const struct { double allowance, least; } LONG = {0.03, 0.035}, SHORT = {0.08, 0.045};

/* The least limits for changed work within a kind (0.56% seen) and in cycles (1.2% seen). */
static const double WITHIN_KIND = 0.007, IN_CYCLES = 0.02;

/* The same for unchanged work, which is most of a suite: as far as the controls of one kind may be
 * apart. */
static const double UNCHANGED_WITHIN_KIND = 0.014;

static const double OTHER_HOST_FACTOR = 2.5;

/* The slow spells that a check meets are a little worse than those that the baseline met. */
static const double SPELL_MARGIN = 1.25;

/* Inherited noise weighs as much as this many runs, and an inherited mode keeps this share of its
 * reach each time that it is handed on again. */
static const double INHERITED_RUNS = 4, FADE = 0.7;

/* Sorted, with the outer eighths drawn in by how far they lie from the rest. This is continuous in
 * every run, so no limit jumps. */
static bg_numbers without_strays(bg_arena *arena, bg_numbers costs) {
    bg_numbers sorted = bg_in_order(arena, costs);
    size_t rare = (costs.count + 5) / 8;
    double low = sorted.items[rare], high = sorted.items[costs.count - 1 - rare];
    BG_EACH (cost, sorted) {
        double edge = fmin(fmax(*cost, low), high), gap = fabs(*cost - edge);
        double kept = fmin(gap, BG_MODE * fmax(STRAY - gap, 0) / (STRAY - BG_MODE));
        *cost = edge + copysign(kept, *cost - edge);
    }
    return sorted;
}

double bg_device_deviation(bg_numbers costs) {
    bg_arena arena = {0};
    double deviation = bg_deviation(without_strays(&arena, costs));
    bg_arena_free(&arena);
    return deviation;
}

double bg_level(bg_numbers costs, bool on_host) {
    /* A host is judged by its quickest run, so its level is that of its quicker ones. */
    return on_host ? bg_quantile(costs.items, costs.count, 0.25) : bg_centre(costs);
}

static double reach_of(bg_arena *arena, bg_numbers costs, bool on_host) {
    double top = on_host ? bg_quantile(costs.items, costs.count, 0.9)
                         : bg_highest(without_strays(arena, costs));
    return top - bg_level(costs, on_host);
}

void bg_limit_raise(bg_limit *limit, double least, bg_basis basis) {
    if (least <= limit->limit) return;
    limit->limit = least;
    limit->basis = basis;
}

double bg_limit_error(const bg_limit *limit, size_t runs) {
    return limit->deviation * sqrt(1 / (double)runs + 1 / limit->reference_runs);
}

/* The levels of the cards, and the mean level of each kind. */
typedef struct {
    bg_numbers cards, kinds, nearest;
} levels;

static levels levels_of(bg_arena *arena, const bg_evidence *evidence) {
    levels all = {0};
    BG_EACH (card, evidence->cards) {
        double level = *BG_PUSH(arena, all.cards) = bg_level(card->costs, evidence->on_host);
        if (card->is_nearest) *BG_PUSH(arena, all.nearest) = level;
    }
    for (size_t kind = 0; kind < all.cards.count; kind++) {
        bg_numbers members = {0};
        for (size_t i = kind; i < all.cards.count; i++)
            if (evidence->cards.items[i].kind == kind)
                *BG_PUSH(arena, members) = all.cards.items[i];
        if (members.count) *BG_PUSH(arena, all.kinds) = bg_mean(members);
    }
    return all;
}

/* Few kinds say little about the next one, so the stated allowance gives way only step by step. */
static double spread_of(const levels *all, double stated, double inherited) {
    if (all->kinds.count >= BG_FEW_RUNS)
        return fmax(4 * bg_deviation(all->kinds), stated / (double)(all->kinds.count - 1));
    double gap = bg_highest(all->cards) - bg_lowest(all->cards);
    return inherited > 0 || gap > stated ? fmax(inherited, gap) : 0;
}

static void limit_device(const bg_evidence *evidence, const levels *all, double reach,
                         bg_limit *limit) {
    bool is_short = evidence->is_time && limit->reference < log(BG_SHORT_NS);
    bg_limit_raise(limit, LIMIT_IN_ERRORS * bg_limit_error(limit, BG_FULL_RUNS), BG_BY_NOISE);
    /* A mode that was rare in the baseline may last through a whole check. Cold data has no place
     * in L2, and so no modes. */
    if (is_short && !evidence->is_cold)
        bg_limit_raise(limit, reach + limit->deviation / 2, BG_BY_NOISE);

    double stated = log1p((is_short ? SHORT : LONG).allowance);
    double spread = limit->handed_on.spread = spread_of(all, stated, evidence->inherited.spread);
    limit->on_own_card = limit->limit;
    if (evidence->match == BG_CARD_RECORDED) return;
    /* Only the few cases that a change touches get a tight limit, so that false alarms do not grow
     * with the suite. */
    double lenient = evidence->tolerance + (spread > 0 ? spread : stated);
    bool is_like = evidence->match == BG_KIND_RECORDED && !is_short;
    double least = evidence->is_cycles ? IN_CYCLES
                   : is_like           ? WITHIN_KIND
                                       : (is_short ? SHORT : LONG).least;
    /* Recorded cards that differ by more than that show what this case does. */
    bg_numbers peers = is_like ? all->nearest : all->cards;
    double tight = fmax(log1p(least), bg_highest(peers) - bg_lowest(peers));
    if (is_like && !evidence->work_changed) lenient = fmax(tight, log1p(UNCHANGED_WITHIN_KIND));
    bg_limit_raise(limit, evidence->work_changed ? fmin(tight, lenient) : lenient,
                   BG_BY_OTHER_CARD);
}

bg_limit bg_limit_from(const bg_evidence *evidence) {
    bg_arena arena = {0};
    levels all = levels_of(&arena, evidence);
    bg_limit limit = {.on_host = evidence->on_host,
                      .reference = bg_mean(all.nearest.count ? all.nearest : all.kinds),
                      .limit = evidence->tolerance};
    const bg_noise_known *inherited = &evidence->inherited;
    double freedom = inherited->deviation > 0 ? INHERITED_RUNS : 0;
    double squares = freedom * pow(inherited->deviation, 2), reach = 0;
    BG_EACH (card, evidence->cards)
        if (card->is_nearest || !all.nearest.count)
            limit.reference_runs += (double)card->costs.count;
    /* Modes belong to the case. Spells belong to one host, if it has had the runs to meet them. */
    bool shares_reach = !limit.on_host || limit.reference_runs < BG_FULL_RUNS;
    BG_EACH (card, evidence->cards) {
        double deviation = bg_device_deviation(card->costs), runs = (double)card->costs.count;
        squares += (runs - 1) * pow(deviation, 2);
        freedom += runs - 1;
        if (card->is_nearest || shares_reach)
            reach = fmax(reach, reach_of(&arena, card->costs, limit.on_host));
        if (card->is_nearest) limit.deviation = fmax(limit.deviation, deviation);
        limit.top = fmax(limit.top, bg_highest(card->costs) - bg_level(card->costs, limit.on_host));
    }
    limit.handed_on.deviation = freedom > 0 ? sqrt(squares / freedom) : 0;
    limit.handed_on.reach = fmax(reach, FADE * inherited->reach);
    limit.deviation = fmax(limit.deviation, limit.handed_on.deviation);
    reach = fmax(reach, inherited->reach);

    if (!limit.on_host)
        limit_device(evidence, &all, reach, &limit);
    else if (evidence->match == BG_CARD_RECORDED)
        bg_limit_raise(&limit, fmin(SPELL_MARGIN * reach, log(BG_SLOW_HOST_FACTOR)), BG_BY_NOISE);
    else
        bg_limit_raise(&limit, log(OTHER_HOST_FACTOR), BG_BY_OTHER_HOST);
    bg_limit_raise(&limit, limit.limit + evidence->load, BG_BY_OTHER_HOST);
    bg_arena_free(&arena);
    return limit;
}

/* Now and then a process is slow by itself, through the pages that it was given. Such strays do not
 * move the centre of the pairs, and so must not widen its limit. */
static double host_deviation(bg_numbers costs) {
    double plain = bg_deviation(costs);
    return costs.count < BG_FULL_RUNS ? plain : fmin(plain, bg_centre_deviation(costs));
}

bg_limit bg_limit_of_pairs(bg_numbers old, bg_numbers changes, double tolerance, bool on_host,
                           size_t pairs) {
    /* Two runs of the old build are what an unchanged pair looks like at worst, so the new build
     * cannot widen its own limit. Pairs that share a drift vary less. */
    double (*deviation)(bg_numbers) = on_host ? host_deviation : bg_device_deviation;
    bg_limit limit = {.on_host = on_host,
                      .reference = bg_centre(old),
                      .limit = tolerance,
                      .deviation = fmin(M_SQRT2 * deviation(old), deviation(changes)),
                      .reference_runs = INFINITY,
                      .top = bg_highest(old) - bg_centre(old)};
    bg_limit_raise(&limit, LIMIT_IN_ERRORS * bg_limit_error(&limit, pairs), BG_BY_NOISE);
    return limit;
}
