#include "diff/causes.h"

#include "base/text.h"
#include "report/figures.h"

#include <string.h>

enum { MAX_COUNTS = 5 };

bool bg_can_pair_work(const bg_judgement *judgement) {
    return judgement->baseline_work.trace == BG_TRACE_COMPLETE &&
           (judgement->work.trace == BG_TRACE_COMPLETE ||
            judgement->work_status == BG_WORK_CHANGED);
}

bool bg_is_new_pick(const bg_fact_change *change) {
    return change->before && change->after &&
           strncmp(change->name, "autotuned ", strlen("autotuned ")) == 0;
}

static bool is_worse(const bg_judged_row *figure) {
    return figure && figure->row.gated && figure->verdict >= BG_UNSURE;
}

bool bg_has_failed(const bg_judgement *judgement, const char *row) {
    return is_worse(bg_judgement_row(judgement, row));
}

/* Past its limit in this change, and not only by creep. The whole says more than a part. */
static const bg_judged_row *timing_of(const bg_judgement *judgement) {
    const bg_judged_row *leading = bg_judgement_leading(judgement), *timing = NULL;
    BG_EACH (figure, judgement->rows) {
        bool has_left = is_worse(figure) || (figure == leading && figure->verdict == BG_FASTER);
        if (has_left && !figure->has_crept && bg_row_noise(&figure->row) != BG_NOISE_EXACT &&
            (!timing || figure == leading))
            timing = figure;
    }
    return timing;
}

static void add_upgrade(bg_arena *arena, const bg_judgement *judgement, bg_causes *causes) {
    const char *tools = "";
    BG_EACH (change, judgement->changes)
        if (change->before && change->after &&
            bg_is_among(change->name, "torch triton cupy jax runtime cuda-compiler"))
            tools = bg_format(arena, "%s%s%s %s -> %s", tools, *tools ? ", " : "", change->name,
                              change->before, change->after);
    if (!*tools) return;
    const char *text = bg_format(arena, "the likely cause is an upgrade: %s", tools);
    *BG_PUSH(arena, *causes) = (bg_cause){text, .key = text, .common = text};
}

static void add_picks(bg_arena *arena, const bg_judgement *judgement, bg_causes *causes) {
    size_t listed = 0;
    BG_EACH (change, judgement->changes)
        if (bg_is_new_pick(change) && ++listed <= MAX_COUNTS)
            *BG_PUSH(arena, *causes) = (bg_cause){
                bg_format(arena, "%s: the autotuner picked %s, in place of %s", change->name,
                          change->after, change->before),
                .key = change->name, .common = bg_format(arena, "%s: another pick", change->name)};
}

static void add_creep(bg_arena *arena, const bg_judged_row *figure, bg_causes *causes) {
    const bg_anchor *anchor = &figure->anchor;
    const char *since = bg_format(
        arena, "since %s%s%s%s", anchor->commit ? "commit " : "it was accepted",
        bg_or_empty(anchor->commit), anchor->date ? " on " : "", bg_or_empty(anchor->date));
    bg_cause cause = {bg_format(arena, "%s crept by %s %s, past its budget of %s", figure->row.name,
                                bg_change_text(arena, figure->measured / anchor->value - 1), since,
                                bg_percent_text(arena, figure->budget)),
                      .key = "creep", .common = "small steps added up to more than the budget",
                      .is_headline = true};
    BG_PUSH(arena, cause.clues)->text =
        bg_format(arena, "%s came before this change (%s -> %s), and %s with it (-> %s)",
                  bg_change_text(arena, figure->reference / anchor->value - 1),
                  bg_value_text(arena, &figure->row, anchor->value),
                  bg_value_text(arena, &figure->row, figure->reference),
                  bg_change_text(arena, bg_row_change(figure)),
                  bg_value_text(arena, &figure->row, figure->measured));
    *BG_PUSH(arena, *causes) = cause;
}

/* A total of the work follows from its kernels and copies, so it is never a cause. */
static bool is_total(const char *row) {
    return bg_is_among(row, "launches copied-bytes spills");
}

static bg_cause count_cause(bg_arena *arena, const bg_judgement *judgement,
                            const bg_judged_row *figure) {
    const char *name = figure->row.name;
    bool is_held = bg_same(name, BG_HELD_MEMORY), is_peak = bg_same(name, BG_PEAK_MEMORY);
    const char *meaning = !figure->row.gated  ? "not gated"
                          : !is_worse(figure) ? ""
                          : is_held           ? "more device memory is still held at the end"
                          : is_peak           ? "more device memory is in use at once"
                                              : "past its limit";
    bg_figure_texts texts = bg_figure_texts_of(arena, figure);
    bg_cause cause = {.text = bg_format(arena, "%s   %s -> %s%s%s", name, texts.baseline,
                                        texts.measured, *meaning ? "   " : "", meaning)};
    if (!is_worse(figure) || is_total(name)) return cause;
    if (is_held || is_peak) cause.clues = bg_memory_clues(arena, judgement, is_held);
    cause.key = bg_format(arena, "%s %s", name,
                          cause.clues.count ? bg_or_empty(cause.clues.items->site) : "");
    cause.common = bg_format(arena, "%s: %s", name, meaning);
    return cause;
}

/* A leak explains the allocations that make it. */
typedef enum { LEAKS, FAILED_COUNTS, OTHER_COUNTS } count_part;

static void add_counts(bg_arena *arena, const bg_judgement *judgement, count_part part,
                       bg_causes *causes) {
    size_t listed = 0;
    BG_EACH (figure, judgement->rows) {
        const char *name = figure->row.name;
        count_part own = !is_worse(figure) || is_total(name) ? OTHER_COUNTS
                         : bg_same(name, BG_HELD_MEMORY)     ? LEAKS
                                                             : FAILED_COUNTS;
        if (own == part && bg_figure_has_moved(figure) && !figure->has_crept &&
            !bg_counts_calls(&figure->row) &&
            !bg_is_among(name, BG_CODE_FAULTS " " BG_CHANGED_KERNELS) && ++listed <= MAX_COUNTS)
            *BG_PUSH(arena, *causes) = count_cause(arena, judgement, figure);
    }
    if (listed > MAX_COUNTS)
        BG_PUSH(arena, *causes)->text =
            bg_format(arena, "%zu more counts changed", listed - MAX_COUNTS);
}

static const char *why_not_known(bg_arena *arena, const bg_judgement *judgement) {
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
            return bg_format(arena, "%s %s -> %s may have changed every kernel", change->name,
                             change->before, change->after);
    for (size_t side = 0; side < 2; side++)
        BG_EACH (kernel, (side ? &judgement->work : &judgement->baseline_work)->kernels)
            if (!kernel->code) return "the machine code of a kernel was not seen";
    return "it varied in a recording, or was recorded with other tools";
}

static void say_how_work_compares(bg_arena *arena, const bg_judgement *judgement,
                                  const bg_judged_row *timing, bg_causes *causes) {
    if (judgement->work_status == BG_WORK_CHANGED && judgement->work.trace == BG_TRACE_VARIED)
        BG_PUSH(arena, *causes)->text =
            "the work varies between this run's processes, and did not in the baseline's";
    if (!is_worse(timing)) return;
    bool uses_device = bg_row_noise(&timing->row) == BG_NOISE_DEVICE || judgement->untraced ||
                       judgement->work.trace != BG_UNTRACED ||
                       judgement->baseline_work.trace != BG_UNTRACED;
    if (judgement->work_status == BG_WORK_SAME)
        BG_PUSH(arena, *causes)->text = "the same work (code, shapes, launches and copies): look "
                                        "at the arguments, the data and the environment";
    else if (judgement->work_status == BG_WORK_UNKNOWN && uses_device)
        BG_PUSH(arena, *causes)->text =
            bg_format(arena, "the work is not known: %s", why_not_known(arena, judgement));
}

/* Moves over those that say that they failed, or else all. */
static void take(bg_arena *arena, bg_causes *causes, bg_causes *from, bool only_failed) {
    BG_EACH (cause, *from)
        if (cause->text && (cause->is_headline || !only_failed)) {
            *BG_PUSH(arena, *causes) = *cause;
            cause->text = NULL;
        }
}

bg_causes bg_case_causes(bg_arena *arena, const bg_judgement *judgement) {
    bg_causes causes = {0}, calls = {0}, kernels = {0}, creep = {0};
    const bg_judged_row *timing = timing_of(judgement);
    bool is_slower = judgement->verdict == BG_SLOWER;
    if (is_slower && judgement->type != BG_BENCHMARK) add_upgrade(arena, judgement, &causes);
    const bg_judged_row *leading = bg_judgement_leading(judgement);
    BG_EACH (figure, judgement->rows)
        if (figure->has_crept && figure->anchor.value > 0)
            add_creep(arena, figure, leading && leading->has_crept ? &causes : &creep);
    if (judgement->verdict <= BG_PARTIAL || is_slower) bg_add_call_causes(arena, judgement, &calls);
    bg_kernels_part part = BG_KERNELS_ASIDE;
    if (bg_can_pair_work(judgement) &&
        (judgement->work_status == BG_WORK_CHANGED || timing ||
         (judgement->verdict != BG_PASS && judgement->work_status == BG_WORK_UNKNOWN))) {
        /* The host matters if it accounts for a quarter of the time that was lost. */
        if (is_worse(timing) && !bg_same(timing->row.name, BG_CHANGED_KERNELS))
            bg_add_waiting_causes(
                arena, judgement,
                bg_row_is_time(&timing->row) ? (timing->measured - timing->reference) / 4 : 1000,
                &calls);
        part = bg_add_kernel_causes(arena, judgement, timing, calls.count > 0, &kernels);
    }
    bool is_explained = calls.count > 0, names_none = kernels.count && !kernels.items->key;
    if (part == BG_KERNEL_EDITED) take(arena, &causes, &kernels, false);
    add_counts(arena, judgement, LEAKS, &causes);
    take(arena, &causes, &calls, true);
    /* A new kernel or copy explains the memory that it writes. */
    if (part == BG_KERNEL_ADDED) take(arena, &causes, &kernels, false);
    add_counts(arena, judgement, FAILED_COUNTS, &causes);
    take(arena, &causes, &calls, false);
    if (!names_none) take(arena, &causes, &kernels, false);
    add_picks(arena, judgement, &causes);
    if (!is_explained) say_how_work_compares(arena, judgement, timing, &causes);
    take(arena, &causes, &kernels, false);
    take(arena, &causes, &creep, false);
    add_counts(arena, judgement, OTHER_COUNTS, &causes);
    if (judgement->renamed_from)
        BG_PUSH(arena, causes)->text = bg_format(arena, "renamed from %s", judgement->renamed_from);
    return causes;
}

void bg_print_clues(const bg_clues *clues, int indent, FILE *out) {
    BG_EACH (clue, *clues)
        fprintf(out, "%*s%s%s%s\n", indent, "", bg_or_empty(clue->site), clue->site ? "   " : "",
                clue->text);
}

void bg_print_causes(const bg_causes *causes, const char *headline, int indent, FILE *out) {
    BG_EACH (cause, *causes) {
        bool is_said = cause == causes->items && bg_same(cause->text, headline);
        if (!is_said) fprintf(out, "%*s%s\n", indent, "", cause->text);
        bg_print_clues(&cause->clues, is_said ? indent : indent + 2, out);
    }
}

const char *bg_causes_text(bg_arena *arena, const bg_judgement *judgement, int indent) {
    bg_causes causes = bg_case_causes(arena, judgement);
    bg_buffer text;
    bg_print_causes(&causes, NULL, indent, bg_buffer_open(&text));
    return bg_buffer_close(&text, arena);
}
