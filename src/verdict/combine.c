#include "verdict/combine.h"

#include "base/median.h"
#include "base/text.h"
#include "verdict/statistics.h"
#include "verdict/work.h"

static bool is_required(const bg_row *row) {
    return row->gated && !row->automatic;
}

static bool has_all_of(const bg_observation *a, const bg_observation *b) {
    BG_EACH (row, b->rows) {
        const bg_row *other = bg_rows_find(&a->rows, row->name);
        if (is_required(row) && !(other && is_required(other) && bg_rows_match(row, other)))
            return false;
    }
    return true;
}

static bool agree(const bg_observation *a, const bg_observation *b) {
    return has_all_of(a, b) && has_all_of(b, a) && bg_same(a->model, b->model) &&
           bg_same(a->card, b->card);
}

/* Busy time adds up the records, so it is too low where some were lost. */
static bool is_understated(const bg_row *row, const bg_work *work) {
    return work->trace == BG_TRACE_INCOMPLETE && row->automatic && bg_same(row->name, BG_BUSY);
}

static void find_fault(bg_arena *arena, const bg_observation *first, const bg_observation *seen,
                       bool takes_disturbed, bg_judgement *all) {
    static const bg_verdict verdicts[] = {[BG_RUN_WRONG] = BG_WRONG,
                                          [BG_RUN_ERROR] = BG_ERROR,
                                          [BG_RUN_UNSUPPORTED] = BG_UNSUPPORTED,
                                          [BG_RUN_NO_DEVICE] = BG_NO_DEVICE};
    if (seen->status == BG_RUN_OK) {
        if (seen->disturbed && !takes_disturbed)
            bg_judgement_worsen(all, BG_DISTURBED, seen->disturbed);
        else if (seen->rows.count && !agree(first, seen))
            bg_judgement_worsen(all, BG_ERROR,
                                "the suite's processes disagree on the device, or on the metrics, "
                                "their method or their bytes");
    } else if (seen == first || verdicts[seen->status] >= BG_ERROR) {
        bg_judgement_worsen(all, verdicts[seen->status], seen->message);
    } else { /* A skip here would hide what the earlier runs were about to show. */
        bg_judgement_worsen(all, BG_ERROR,
                            bg_format(arena, "the case ran, and then said %s: %s",
                                      bg_status_name(seen->status), bg_or_empty(seen->message)));
    }
    if (all->verdict >= BG_ERROR) all->output = seen->output;
}

/* A test may draw its sizes at random, and its few recorded runs then bound nothing. */
static bool follows_data(bg_case_type type, const bg_row *row) {
    double tolerance = bg_default_tolerance(BG_NOISE_EXACT, row->unit);
    return type == BG_EXISTING_TEST &&
           bg_highest(row->values) > bg_lowest(row->values) * (1 + tolerance);
}

/* What the processes say of an automatic row is decided by most of them. One that lost records
 * counts for such a row only if all did, and then no recording takes it. */
static bg_judged_row gather(bg_arena *arena, const bg_observations *observations,
                            const bg_row *like) {
    bg_judged_row result = {.row = *like};
    bg_row *row = &result.row;
    size_t measured = 0, gated = 0, on_host = 0;
    bg_numbers understated = {0};
    row->values = (bg_numbers){0};
    BG_EACH (seen, *observations) {
        const bg_row *found = bg_rows_find(&seen->rows, like->name);
        measured += seen->rows.count > 0 || seen->type != BG_BENCHMARK;
        if (!found || !bg_rows_match(found, like)) continue;
        if (is_understated(found, &seen->work)) {
            *BG_PUSH(arena, understated) = found->values.items[0];
            continue;
        }
        *BG_PUSH(arena, row->values) = found->values.items[0];
        gated += found->gated;
        on_host += found->noise == BG_NOISE_HOST;
    }
    result.is_understated = !row->values.count;
    if (result.is_understated) row->values = understated;
    if (on_host) row->noise = 2 * on_host >= measured ? BG_NOISE_HOST : BG_NOISE_UNSAID;
    row->gated = is_required(like);
    result.to_be_gated = 2 * gated >= measured && !follows_data(observations->items->type, row);
    result.measured = bg_median(row->values.items, row->values.count);
    return result;
}

static bg_controls controls_of(bg_arena *arena, const bg_observations *observations) {
    bg_controls controls = {0};
    for (size_t i = 0; i < BG_CONTROL_COUNT; i++) {
        bg_numbers times_ns = {0};
        BG_EACH (seen, *observations)
            if (seen->controls.ns[i] > 0) *BG_PUSH(arena, times_ns) = seen->controls.ns[i];
        if (times_ns.count) controls.ns[i] = bg_median(times_ns.items, times_ns.count);
    }
    return controls;
}

/* A test or a compiled kernel is all work, and nothing without it. */
static void add_standing_row(bg_arena *arena, const bg_observations *observations,
                             bg_judgement *all) {
    const bg_quantity *quantity =
        bg_quantity_named(all->type == BG_EXISTING_TEST ? BG_LAUNCHES : BG_CODE_FAULTS);
    bg_judged_row result = {.row = bg_quantity_row(quantity)};
    BG_EACH (seen, *observations) {
        bg_quantity_total(quantity, &seen->work, NULL, &result.measured);
        *BG_PUSH(arena, result.row.values) = result.measured;
        if (seen->work.trace == BG_TRACE_COMPLETE) continue;
        all->rows.count = 0;
        bg_judgement_worsen(all, BG_PARTIAL,
                            seen->untraced ? seen->untraced : "its work was not traced");
        return;
    }
    *BG_PUSH(arena, all->rows) = result;
}

bg_judgement bg_combine(bg_arena *arena, const bg_observations *observations,
                        bool takes_disturbed) {
    const bg_observation *first = observations->items;
    bg_judgement all = {.model = first->model,
                        .card = first->card,
                        .type = first->type,
                        .identity = first->identity,
                        .facts = first->facts};
    BG_EACH (seen, *observations)
        if (all.verdict == BG_PASS) find_fault(arena, first, seen, takes_disturbed, &all);
    if (all.verdict != BG_PASS) return all;
    BG_EACH (seen, *observations) {
        BG_EACH (row, seen->rows)
            if (!bg_judgement_row(&all, row->name) && all.rows.count < BG_MAX_ROWS)
                *BG_PUSH(arena, all.rows) = gather(arena, observations, row);
        if (seen->disturbed) all.disturbed = seen->disturbed;
        if (seen->untraced) all.untraced = seen->untraced;
    }
    all.controls = controls_of(arena, observations);
    all.work = bg_work_of_all(arena, observations);
    if (all.type != BG_BENCHMARK) add_standing_row(arena, observations, &all);
    return all;
}

bg_observations bg_observations_behind(bg_arena *arena, const bg_judgement *judgement) {
    bg_observations observations = {0};
    for (size_t run = 0; run < bg_judgement_runs(judgement); run++) {
        bg_observation *seen = BG_PUSH(arena, observations);
        *seen = (bg_observation){.type = judgement->type,
                                 .identity = judgement->identity,
                                 .model = judgement->model,
                                 .card = judgement->card,
                                 .controls = judgement->controls,
                                 .work = judgement->work,
                                 .facts = judgement->facts};
        BG_EACH (result, judgement->rows) {
            if (run >= result->row.values.count ||
                bg_quantity_is_derived(bg_quantity_of(&result->row)))
                continue;
            bg_row *row = BG_PUSH(arena, seen->rows);
            *row = result->row;
            row->gated = result->to_be_gated;
            row->values = (bg_numbers){&result->row.values.items[run], 1};
        }
    }
    return observations;
}
