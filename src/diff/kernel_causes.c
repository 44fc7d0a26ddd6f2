/* Causes on the device: the kernels and copies that changed, or whose time did. */
#include "diff/causes.h"

#include "base/number.h"
#include "base/text.h"
#include "code/compare.h"
#include "diff/kernel_labels.h"
#include "diff/pairs.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Of the lines for kernels and copies, a few are kept for those that work against the change. */
enum { MAX_PAIRS = 8, MAX_OPPOSED = 2, MAX_ALIGNED = 48 };

/* A kernel's time comes from a traced pass, and moves a little by itself; a copy's moves by a
 * quarter. What is unchanged is named only if it moved by more, and by a fair share of the case's
 * change. */
static const double JITTER = 0.02, JITTER_NS = 200, COPY_JITTER = 0.6, FAIR_SHARE = 0.1;

typedef struct {
    bg_arena *arena;
    const bg_judgement *judgement;
    const bg_judged_row *timing;
    bg_causes *causes;
    double before_ns, after_ns; /* of all kernels and copies */
    double change_ns;           /* the time that the timing's change stands for */
} listing;

typedef struct {
    const bg_work_pair *pair;
    bool raises_failed_total;
    double weight; /* larger for a likelier cause */
} suspect;
typedef BG_LIST(suspect) suspects;

static void say(listing *l, const char *sentence) {
    BG_PUSH(l->arena, *l->causes)->text = sentence;
}

static const char *times_text(listing *l, double before_ns, double after_ns) {
    return bg_format(l->arena, "%s -> %s", bg_time_text(before_ns).text,
                     bg_time_text(after_ns).text);
}

static double part_in_failed_totals(const listing *l, const bg_work_item *item) {
    if (!item) return 0;
    const bg_kernel *kernel = &item->kernel;
    return bg_has_failed(l->judgement, "launches") * !item->is_copy * kernel->launches +
           bg_has_failed(l->judgement, "copied-bytes") * (double)item->bytes * kernel->launches +
           bg_has_failed(l->judgement, "spills") * (double)kernel->local_bytes;
}

static int compare_suspects(const void *x, const void *y) {
    const suspect *a = x, *b = y;
    if (a->raises_failed_total != b->raises_failed_total) return b->raises_failed_total ? 1 : -1;
    if ((a->weight < 0) != (b->weight < 0)) return a->weight < 0 ? 1 : -1;
    if (a->weight != b->weight) return fabs(a->weight) < fabs(b->weight) ? 1 : -1;
    return (a->pair > b->pair) - (a->pair < b->pair);
}

static double spread_of(const bg_kernel *kernel) {
    double spread = 0;
    BG_EACH (time_ns, kernel->times_ns)
        spread = fmax(spread, fabs(*time_ns - kernel->time_ns));
    return spread;
}

static bool has_moved(const listing *l, const bg_work_pair *pair, double copy_jitter) {
    if (!l->timing) return false;
    bool is_unchanged = !bg_pair_has_changed(pair);
    if (is_unchanged && bg_same(l->timing->row.name, BG_CHANGED_KERNELS)) return false;
    double share = is_unchanged && pair->after->is_copy ? copy_jitter : 0,
           moved_ns = fabs(pair->contribution_ns);
    double jitter_ns = fmax(share, fmin(JITTER, l->timing->limit)) * bg_item_time_ns(pair->before) +
                       fmin(JITTER_NS, l->change_ns / 4);
    if (is_unchanged) jitter_ns = fmax(jitter_ns, spread_of(&pair->before->kernel));
    return moved_ns > jitter_ns && moved_ns >= FAIR_SHARE * l->change_ns;
}

/* Where the work is not known, as after a new toolkit, a change says little unless it took time. */
static suspects suspects_among(listing *l, const bg_work_pairs *pairs, double copy_jitter) {
    suspects found = {0};
    bg_verdict verdict = l->judgement->verdict;
    BG_EACH (pair, *pairs) {
        bool raises =
            !(l->timing && l->timing->verdict == BG_SLOWER) &&
            part_in_failed_totals(l, pair->after) > part_in_failed_totals(l, pair->before);
        double ns = pair->contribution_ns;
        if ((bg_pair_has_changed(pair) && l->judgement->work_status == BG_WORK_CHANGED) || raises ||
            has_moved(l, pair, copy_jitter))
            *BG_PUSH(l->arena, found) = (suspect){pair, raises,
                                                  verdict == BG_FASTER ? -ns
                                                  : verdict == BG_PASS ? fabs(ns)
                                                                       : ns};
    }
    if (found.count) qsort(found.items, found.count, sizeof *found.items, compare_suspects);
    return found;
}

static void add_launch_site(bg_arena *arena, const bg_kernel *kernel, bg_cause *cause) {
    BG_EACH (clue, cause->clues)
        if (clue->site) return;
    if (kernel->site)
        *BG_PUSH(arena, cause->clues) = (bg_clue){kernel->site, .text = "launched here"};
}

/* Gives the cause what the two kernels' machine code shows. An edit to one inlined line is then one
 * cause, however many kernels hold it. */
static void read_code(bg_arena *arena, const bg_kernel *before, const bg_kernel *after,
                      bool is_worse, bg_cause *cause) {
    bg_code_findings found = bg_code_compare(arena, before, after);
    /* Beside the loss of tensor cores, all else is a detail. */
    for (int of_tensor_cores = 1; of_tensor_cores >= 0; of_tensor_cores--)
        BG_EACH (finding, found.list)
            if (bg_same(finding->topic, "tensor-core") == of_tensor_cores &&
                (!is_worse || finding->effect != BG_CODE_BETTER))
                *BG_PUSH(arena, cause->clues) = (bg_clue){finding->site, .text = finding->words};
    const bg_code_finding *first = found.list.items;
    if (first && first->site && (found.fails || (is_worse && first->effect == BG_CODE_WORSE))) {
        cause->key = bg_format(arena, "%s %s", first->topic, first->site);
        cause->common = bg_format(arena, "worse machine code at %s", first->site);
    }
    if (!is_worse) return;
    add_launch_site(arena, after, cause);
    if (found.advice) BG_PUSH(arena, cause->clues)->text = found.advice;
    if (!found.fails && after->grid && after->traits.count &&
        bg_kernel_code_match(before, after) == BG_CODE_OTHER)
        BG_PUSH(arena, cause->clues)->text =
            "`benchgate explain` looks for what machine code does not show: bank conflicts and "
            "uncoalesced accesses";
}

static bg_cause cause_of(listing *l, const bg_work_pair *pair, int width) {
    const bg_work_item *item = bg_pair_item(pair);
    const bg_kernel *kernel = &item->kernel;
    bool is_paired = pair->before && pair->after;
    const char *figures = NULL, *notes = pair->changes,
               *what = !is_paired ? (pair->after ? "added" : "removed")
                       : *notes   ? "changed"
                                  : "is unchanged, but its time moved";
    if (is_paired) {
        figures = times_text(l, bg_item_time_ns(pair->before), kernel->time_ns);
        if (!*notes && kernel->code && pair->before->kernel.code) notes = "same code";
    } else {
        figures = bg_format(l->arena, "%s, %s", what, bg_time_text(kernel->time_ns).text);
        if (kernel->launches != 1)
            notes = bg_format(l->arena, "%.15g %s", kernel->launches,
                              item->is_copy ? "calls" : "launches");
    }
    int own = (int)bg_width_of(pair->label), padding = 3 + (own < width ? width - own : 0);
    bg_cause cause = {
        bg_format(l->arena, "%s%*s%s%s%s", pair->label, padding, "", figures, *notes ? "   " : "",
                  notes),
        .key = bg_format(l->arena, "%s %.*s %s", what, (int)bg_kernel_stem_length(kernel->name),
                         kernel->name, is_paired ? "" : bg_or_empty(kernel->site)),
        .common = bg_format(l->arena, "%.*s %s%s",
                            is_paired ? (int)bg_kernel_stem_length(pair->label) : INT_MAX,
                            pair->label, is_paired ? "" : "was ", what)};
    if (is_paired && *pair->changes && !item->is_copy)
        read_code(l->arena, &pair->before->kernel, kernel,
                  l->judgement->verdict == BG_SLOWER && pair->contribution_ns > 0 &&
                      (l->timing || bg_has_failed(l->judgement, BG_CODE_FAULTS)),
                  &cause);
    if (pair->after && l->judgement->verdict > BG_FASTER) add_launch_site(l->arena, kernel, &cause);
    return cause;
}

static void list_suspects(listing *l, suspects found) {
    size_t opposed = 0, left_out = 0, width = 0;
    double left_out_ns = 0;
    suspects listed = {0};
    BG_EACH (s, found)
        opposed += s->weight < 0 && opposed < MAX_OPPOSED;
    BG_EACH (s, found) {
        if (listed.count + (s->weight < 0 ? 0 : opposed) < MAX_PAIRS) {
            *BG_PUSH(l->arena, listed) = *s;
            size_t own = bg_width_of(s->pair->label);
            if (own > width && own <= MAX_ALIGNED) width = own;
        } else {
            left_out++;
            left_out_ns += bg_item_time_ns(s->pair->after) - bg_item_time_ns(s->pair->before);
        }
    }
    BG_EACH (s, listed)
        *BG_PUSH(l->arena, *l->causes) = cause_of(l, s->pair, (int)width);
    if (left_out)
        say(l, bg_format(l->arena, "%zu more changed, by %c%s in all", left_out,
                         left_out_ns < 0 ? '-' : '+', bg_time_text(fabs(left_out_ns)).text));
}

static void say_what_is_left(listing *l, const bg_work_pairs *pairs, suspects found,
                             bool is_explained) {
    size_t kernels = 0, named = 0;
    BG_EACH (pair, *pairs)
        kernels += !bg_pair_item(pair)->is_copy;
    BG_EACH (s, found)
        named += !bg_pair_item(s->pair)->is_copy;
    if (found.count && kernels > named)
        say(l, bg_format(l->arena, "%zu %skernel%s %s", kernels - named, named ? "other " : "",
                         kernels - named == 1 ? "" : "s",
                         l->judgement->work_status == BG_WORK_UNKNOWN ? "took about as long"
                                                                      : "unchanged"));
    if (!l->timing || !pairs->count || is_explained ||
        bg_same(l->timing->row.name, BG_CHANGED_KERNELS))
        return;
    const char *times = times_text(l, l->before_ns, l->after_ns);
    if (fabs(l->after_ns - l->before_ns) < l->change_ns / 4)
        say(l, bg_format(
                   l->arena,
                   "the kernels and copies do not explain the change: traced, they took %s in all",
                   times));
    else if (!found.count)
        say(l, bg_format(l->arena,
                         "no kernel stands out: traced, the kernels and copies took %s in all",
                         times));
}

bool bg_was_helped(const bg_judgement *judgement) {
    const bg_kernel *before = judgement->baseline_work.kernels.items,
                    *after = judgement->work.kernels.items;
    if (judgement->type != BG_COMPILED_KERNEL || !before || !after ||
        bg_kernel_code_match(before, after) == BG_CODE_SAME)
        return false;
    bg_arena arena = {0};
    bool is_better = bg_code_compare(&arena, before, after).is_better;
    bg_arena_free(&arena);
    return is_better;
}

static void add_compiled(bg_arena *arena, const bg_judgement *judgement, bg_causes *causes) {
    if (!judgement->baseline_work.kernels.count || !judgement->work.kernels.count) return;
    const bg_kernel *before = judgement->baseline_work.kernels.items,
                    *after = judgement->work.kernels.items;
    const char *text = judgement->verdict == BG_SLOWER ? "worse machine code"
                       : bg_was_helped(judgement)      ? "better machine code"
                                                       : "other machine code";
    if (bg_kernel_code_match(before, after) == BG_CODE_SAME && judgement->verdict == BG_PASS)
        return;
    bg_cause cause = {text, .key = text, .common = text, .is_headline = true};
    read_code(arena, before, after, judgement->verdict == BG_SLOWER, &cause);
    if (cause.clues.count && cause.key == text)
        cause.key = bg_copy_bytes(arena, after->name, bg_kernel_stem_length(after->name));
    *BG_PUSH(arena, *causes) = cause;
}

bg_kernels_part bg_add_kernel_causes(bg_arena *arena, const bg_judgement *judgement,
                                     const bg_judged_row *timing, bool is_explained,
                                     bg_causes *causes) {
    if (judgement->type == BG_COMPILED_KERNEL) {
        add_compiled(arena, judgement, causes);
        return BG_KERNEL_EDITED;
    }
    listing l = {arena, judgement, timing, .causes = causes};
    bg_work_pairs pairs = bg_work_pairs_of(arena, &judgement->baseline_work, &judgement->work);
    BG_EACH (pair, pairs) {
        l.before_ns += bg_item_time_ns(pair->before);
        l.after_ns += bg_item_time_ns(pair->after);
    }
    if (timing)
        l.change_ns = bg_row_is_time(&timing->row) ? fabs(timing->measured - timing->reference)
                                                   : fabs(bg_row_change(timing)) * l.before_ns;
    suspects found = suspects_among(&l, &pairs, COPY_JITTER);
    /* A case that times a copy has no other suspect. */
    if (!found.count && !is_explained && timing && bg_row_noise(&timing->row) == BG_NOISE_DEVICE)
        found = suspects_among(&l, &pairs, 0);
    list_suspects(&l, found);
    say_what_is_left(&l, &pairs, found, is_explained);
    if (!found.count || !timing) return BG_KERNELS_ASIDE;
    const bg_work_pair *first = found.items->pair;
    if (!first->after || bg_same(first->after->kernel.name, "memset")) return BG_KERNELS_ASIDE;
    if (!first->before) return BG_KERNEL_ADDED;
    return !first->after->is_copy &&
                   first->before->kernel.launches == first->after->kernel.launches &&
                   *first->changes && found.items->weight > l.change_ns / 4
               ? BG_KERNEL_EDITED
               : BG_KERNELS_ASIDE;
}
