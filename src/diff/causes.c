#include "diff/causes.h"

#include "base/number.h"
#include "base/text.h"
#include "diff/kernel_labels.h"
#include "diff/pairs.h"
#include "report/figures.h"
#include "verdict/work.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Of the lines for kernels and copies, a few are kept for those that work against the change. */
enum { MAX_PAIRS = 8, MAX_OPPOSED = 2, MAX_COUNTS = 5 };

/* A kernel's time comes from one traced pass, and moves a little by itself. An unchanged kernel is
 * named only if it moved by more than that, and by a fair share of the case's change. */
static const double JITTER = 0.02, JITTER_NS = 200, FAIR_SHARE = 0.1;

typedef struct {
    const char *label, *figures, *notes; /* a sentence has only a label */
} row;

typedef struct {
    bg_arena *arena;
    const bg_judgement *judgement;
    const bg_judged_row
        *timing; /* the gated figure, not a count, that is past its limit; or NULL */
    BG_LIST(row) rows;
} listing;

typedef struct {
    const bg_work_pair *pair;
    double in_failed_total, weight; /* each is larger for a likelier cause */
} suspect;
typedef BG_LIST(suspect) suspects;

bool bg_can_pair_work(const bg_judgement *judgement) {
    return judgement->baseline_work.trace == BG_TRACE_COMPLETE &&
           (judgement->work.trace == BG_TRACE_COMPLETE ||
            judgement->work_status == BG_WORK_CHANGED);
}

static bool is_count(const bg_judged_row *figure) {
    return bg_row_noise(&figure->row) == BG_NOISE_EXACT;
}

static bool has_failed(const bg_judged_row *figure) {
    return figure && figure->row.gated && figure->verdict == BG_SLOWER;
}

static const bg_judged_row *timing_of(const bg_judgement *judgement) {
    const bg_judged_row *timing = bg_judgement_leading(judgement);
    if (timing && !is_count(timing) && timing->verdict != BG_PASS) return timing;
    BG_EACH (figure, judgement->rows)
        if (has_failed(figure) && !is_count(figure)) return figure;
    return NULL;
}

static void say(listing *l, const char *sentence) {
    *BG_PUSH(l->arena, l->rows) = (row){sentence, "", ""};
}

static const char *time_text(listing *l, double ns) {
    return bg_copy(l->arena, bg_time_text(ns).text);
}

static const char *times_text(listing *l, double before_ns, double after_ns) {
    return bg_format(l->arena, "%s -> %s", time_text(l, before_ns), time_text(l, after_ns));
}

static const char *kernels_text(listing *l, size_t count, bool are_others) {
    return bg_format(l->arena, "%zu %skernel%s", count, are_others ? "other " : "",
                     count == 1 ? "" : "s");
}

/* The item's part in those totals of the work that have failed. */
static double part_in_failed_totals(listing *l, const bg_work_item *item) {
    bg_work alone = {.trace = BG_TRACE_COMPLETE};
    if (item && item->is_copy)
        *BG_PUSH(l->arena, alone.transfers) = (bg_transfer){
            .kind = item->kernel.name, .bytes = item->bytes, .launches = item->kernel.launches};
    else if (item)
        *BG_PUSH(l->arena, alone.kernels) = item->kernel;
    double part = 0;
    bg_row total;
    for (size_t i = 0; i < BG_WORK_TOTALS; i++)
        if (has_failed(bg_judgement_row(l->judgement, bg_watched_names[i])) &&
            bg_work_total(l->arena, &alone, bg_watched_names[i], &total))
            part += total.values.items[0];
    return part;
}

static int compare_suspects(const void *x, const void *y) {
    const suspect *a = x, *b = y;
    if (a->in_failed_total != b->in_failed_total)
        return a->in_failed_total < b->in_failed_total ? 1 : -1;
    if ((a->weight < 0) != (b->weight < 0)) return a->weight < 0 ? 1 : -1;
    if (a->weight != b->weight) return fabs(a->weight) < fabs(b->weight) ? 1 : -1;
    return (a->pair > b->pair) - (a->pair < b->pair);
}

/* How much time the case's change stands for. */
static double change_ns_of(const bg_judged_row *timing, double all_before_ns) {
    return fabs(bg_row_change(timing)) *
           (bg_row_is_time(&timing->row) ? timing->reference : all_before_ns);
}

static bool has_moved(const listing *l, const bg_work_pair *pair, double all_before_ns) {
    if (!l->timing) return false;
    double change_ns = change_ns_of(l->timing, all_before_ns),
           moved_ns = fabs(pair->contribution_ns);
    double jitter_ns = fmin(JITTER, l->timing->limit) * bg_item_time_ns(pair->before) +
                       fmin(JITTER_NS, change_ns / 4);
    return moved_ns > jitter_ns && moved_ns >= FAIR_SHARE * change_ns;
}

/* Positive for what moves the case the way that its verdict went; without one, for all that moves.
 */
static double weight_of(const listing *l, const bg_work_pair *pair) {
    bg_verdict verdict = l->judgement->verdict;
    if (verdict == BG_SLOWER) return pair->contribution_ns;
    return verdict == BG_FASTER ? -pair->contribution_ns : fabs(pair->contribution_ns);
}

/* Where the work is not known, as after a new toolkit, a change says little unless it took time. */
static suspects suspects_among(listing *l, const bg_work_pairs *pairs, double all_before_ns) {
    suspects found = {0};
    BG_EACH (pair, *pairs) {
        bool has_changed = bg_pair_has_changed(pair);
        double in_totals = 0;
        if (has_changed && !has_failed(l->timing))
            in_totals = fmax(0, part_in_failed_totals(l, pair->after) -
                                    part_in_failed_totals(l, pair->before));
        if ((has_changed && l->judgement->work_status == BG_WORK_CHANGED) || in_totals > 0 ||
            has_moved(l, pair, all_before_ns))
            *BG_PUSH(l->arena, found) = (suspect){pair, in_totals, weight_of(l, pair)};
    }
    if (found.count) qsort(found.items, found.count, sizeof *found.items, compare_suspects);
    return found;
}

static void list_pair(listing *l, const bg_work_pair *pair) {
    const bg_work_item *item = bg_pair_item(pair);
    row r = {pair->label, "", pair->changes};
    if (pair->before && pair->after) {
        r.figures = times_text(l, bg_item_time_ns(pair->before), bg_item_time_ns(pair->after));
        if (!*r.notes && item->kernel.code && pair->before->kernel.code) r.notes = "same code";
    } else {
        r.figures = bg_format(l->arena, "%s, %s", pair->after ? "added" : "removed",
                              time_text(l, bg_item_time_ns(item)));
        if (item->kernel.launches != 1)
            r.notes = bg_format(l->arena, "%.15g %s", item->kernel.launches,
                                item->is_copy ? "calls" : "launches");
    }
    *BG_PUSH(l->arena, l->rows) = r;
}

static void list_suspects(listing *l, const suspects *found) {
    size_t opposed = 0, listed = 0, left_out = 0;
    double left_out_ns = 0;
    BG_EACH (s, *found)
        opposed += s->weight < 0 && opposed < MAX_OPPOSED;
    BG_EACH (s, *found) {
        if (listed + (s->weight < 0 ? 0 : opposed) < MAX_PAIRS) {
            list_pair(l, s->pair);
            listed++;
        } else {
            left_out++;
            left_out_ns += bg_item_time_ns(s->pair->after) - bg_item_time_ns(s->pair->before);
        }
    }
    if (left_out)
        say(l, bg_format(l->arena, "%zu more changed, by %c%s in all", left_out,
                         left_out_ns < 0 ? '-' : '+', time_text(l, fabs(left_out_ns))));
}

static void say_what_is_unexplained(listing *l, bool has_suspects, double before_ns,
                                    double after_ns) {
    const char *times = times_text(l, before_ns, after_ns);
    if (fabs(after_ns - before_ns) < change_ns_of(l->timing, before_ns) / 4)
        say(l, bg_format(
                   l->arena,
                   "the kernels and copies do not explain the change: traced, they took %s in all",
                   times));
    else if (!has_suspects)
        say(l, bg_format(l->arena,
                         "no kernel stands out: traced, the kernels and copies took %s in all",
                         times));
}

/* Lists what changed among the kernels and copies, and returns whether the first of it would
 * explain a larger count by itself, as an added copy explains the memory that it is copied to. */
static bool list_work(listing *l) {
    const bg_judgement *judgement = l->judgement;
    bg_work_pairs pairs = bg_work_pairs_of(l->arena, &judgement->baseline_work, &judgement->work);
    double before_ns = 0, after_ns = 0;
    size_t others = 0;
    BG_EACH (pair, pairs) {
        before_ns += bg_item_time_ns(pair->before);
        after_ns += bg_item_time_ns(pair->after);
        others += !bg_pair_item(pair)->is_copy;
    }
    suspects found = suspects_among(l, &pairs, before_ns);
    size_t kernels = others;
    BG_EACH (s, found)
        others -= !bg_pair_item(s->pair)->is_copy;
    list_suspects(l, &found);
    if (others && found.count)
        say(l, bg_format(l->arena, "%s %s", kernels_text(l, others, others < kernels),
                         judgement->work_status == BG_WORK_UNKNOWN ? "took about as long"
                                                                   : "unchanged"));
    if (l->timing && pairs.count) say_what_is_unexplained(l, found.count > 0, before_ns, after_ns);
    if (!found.count || !l->timing) return false;
    const bg_work_pair *first = found.items->pair;
    bool fills_memory = bg_same(bg_pair_item(first)->kernel.name, "memset");
    return !fills_memory &&
           (!first->before || (first->after && strstr(first->changes, "code changed")));
}

/* The totals of the work follow from the kernels above them, so they are never a cause. */
static bool is_cause(const bg_judged_row *figure) {
    return has_failed(figure) &&
           bg_word_index(figure->row.name, bg_watched_names, BG_WORK_TOTALS) < 0;
}

static void list_counts(listing *l, bool causes) {
    size_t listed = 0;
    BG_EACH (figure, l->judgement->rows) {
        if (!bg_figure_has_moved(figure) || is_cause(figure) != causes || ++listed > MAX_COUNTS)
            continue;
        bg_figure_texts texts = bg_figure_texts_of(l->arena, figure);
        bool is_memory = bg_same(figure->row.name, BG_PEAK_MEMORY);
        const char *note = !figure->row.gated    ? "   not gated"
                           : !has_failed(figure) ? ""
                           : is_memory           ? "   more device memory is in use at once"
                                                 : "   past its limit";
        say(l, bg_format(l->arena, "%s   %s -> %s%s", figure->row.name, texts.baseline,
                         texts.measured, note));
    }
    if (listed > MAX_COUNTS)
        say(l, bg_format(l->arena, "%zu more counts changed", listed - MAX_COUNTS));
}

static const char *why_not_known(listing *l) {
    const bg_judgement *judgement = l->judgement;
    bg_trace before = judgement->baseline_work.trace, after = judgement->work.trace;
    if (after == BG_UNTRACED)
        return before == BG_UNTRACED && !judgement->untraced ? "neither side was traced"
                                                             : "this run was not traced";
    if (before == BG_UNTRACED) return "the baseline has no record of its kernels";
    if (after == BG_TRACE_INCOMPLETE || before == BG_TRACE_INCOMPLETE)
        return "the trace is incomplete, since records were lost";
    if (before == BG_TRACE_VARIED)
        return "it varied between the baseline's processes, as with autotuning";
    BG_EACH (change, judgement->changes)
        if (change->before && change->after && bg_fact_is_tool(change->name))
            return bg_format(l->arena, "%s %s -> %s may have changed every kernel", change->name,
                             change->before, change->after);
    for (size_t side = 0; side < 2; side++)
        BG_EACH (kernel, (side ? &judgement->work : &judgement->baseline_work)->kernels)
            if (!kernel->code) return "the machine code of a kernel was not seen";
    return "it varied in a recording, or was recorded with other tools";
}

static void say_how_work_compares(listing *l) {
    const bg_judgement *judgement = l->judgement;
    if (judgement->work_status == BG_WORK_CHANGED && judgement->work.trace == BG_TRACE_VARIED)
        say(l, "the work varies between this run's processes, and did not in the baseline's");
    if (!has_failed(l->timing)) return;
    bool uses_device = bg_row_noise(&l->timing->row) == BG_NOISE_DEVICE || judgement->untraced ||
                       judgement->work.trace != BG_UNTRACED ||
                       judgement->baseline_work.trace != BG_UNTRACED;
    if (judgement->work_status == BG_WORK_SAME)
        say(l, "the same work (code, shapes, launches and copies): look at the arguments, the data "
               "and the environment");
    else if (judgement->work_status == BG_WORK_UNKNOWN && uses_device)
        say(l, bg_format(l->arena, "the work is not known: %s", why_not_known(l)));
}

static int padding(size_t width, const char *text) {
    return (int)(width - bg_width_of(text)) + 3;
}

static bg_strings in_columns(listing *l) {
    size_t labels = 0, figures = 0;
    BG_EACH (r, l->rows) {
        if (*r->figures && bg_width_of(r->label) > labels) labels = bg_width_of(r->label);
        if (*r->notes && bg_width_of(r->figures) > figures) figures = bg_width_of(r->figures);
    }
    bg_strings lines = {0};
    BG_EACH (r, l->rows)
        *BG_PUSH(l->arena, lines) = bg_format(
            l->arena, "%s%*s%s%*s%s", r->label, *r->figures ? padding(labels, r->label) : 0, "",
            r->figures, *r->notes ? padding(figures, r->figures) : 0, "", r->notes);
    return lines;
}

bg_strings bg_causes_of(bg_arena *arena, const bg_judgement *judgement) {
    listing l = {.arena = arena, .judgement = judgement, .timing = timing_of(judgement)}, work = l;
    bool lists_work = bg_can_pair_work(judgement) &&
                      (judgement->work_status == BG_WORK_CHANGED || judgement->verdict != BG_PASS);
    bool work_leads = lists_work && list_work(&work);
    bool names_none = work.rows.count && !*work.rows.items->figures;
    if (!work_leads) list_counts(&l, true);
    if (names_none) say_how_work_compares(&l);
    BG_EACH (r, work.rows)
        *BG_PUSH(arena, l.rows) = *r;
    if (work_leads) list_counts(&l, true);
    if (!names_none) say_how_work_compares(&l);
    list_counts(&l, false);
    return in_columns(&l);
}
