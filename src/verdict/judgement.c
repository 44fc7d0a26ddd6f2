#include "verdict/judgement.h"

#include "base/text.h"

#include <math.h>

const char *const bg_verdict_names[BG_WRONG + 1] = {[BG_PASS] = "pass",
                                                    [BG_FASTER] = "faster",
                                                    [BG_UNSURE] = "unsure",
                                                    [BG_PARTIAL] = "partial",
                                                    [BG_UNSUPPORTED] = "unsupported",
                                                    [BG_NO_DEVICE] = "no-device",
                                                    [BG_REMOVED] = "removed",
                                                    [BG_DISTURBED] = "disturbed",
                                                    [BG_NO_BASELINE] = "no-baseline",
                                                    [BG_SLOWER] = "slower",
                                                    [BG_ERROR] = "error",
                                                    [BG_WRONG] = "wrong"};

const char *bg_verdict_name(bg_verdict verdict) {
    return bg_verdict_names[verdict];
}

bg_judged_row *bg_judgement_row(const bg_judgement *judgement, const char *name) {
    BG_EACH (result, judgement->rows)
        if (bg_same(result->row.name, name)) return result;
    return NULL;
}

/* Of two that agree, the tightest time says most, and a count least. */
static double weight_of(const bg_judged_row *result) {
    const bg_row *row = &result->row;
    bg_noise noise = bg_row_noise(row);
    const bg_quantity *quantity = bg_quantity_of(row);
    double tolerance = result->is_judged ? result->tolerance : bg_default_tolerance(noise, NULL);
    double rank = noise == BG_NOISE_EXACT ? 0
                  : bg_quantity_is_derived(quantity)
                      ? 0.1
                      : 1 + 1 / (1 + tolerance) + (quantity && noise == BG_NOISE_DEVICE ? 1e-9 : 0);
    return 6 * (double)result->verdict + 3 * !result->has_crept + rank;
}

const bg_judged_row *bg_judgement_leading(const bg_judgement *judgement) {
    const bg_judged_row *leading = NULL;
    BG_EACH (result, judgement->rows)
        if (result->row.gated && (!leading || weight_of(result) > weight_of(leading)))
            leading = result;
    return leading;
}

size_t bg_judgement_runs(const bg_judgement *judgement) {
    size_t runs = 0;
    BG_EACH (result, judgement->rows)
        if (result->row.values.count > runs) runs = result->row.values.count;
    return runs;
}

double bg_row_change(const bg_judged_row *result) {
    if (result->reference > 0) return result->measured / result->reference - 1;
    return result->measured > 0 ? INFINITY : 0;
}

void bg_judgement_worsen(bg_judgement *judgement, bg_verdict verdict, const char *message) {
    if (verdict <= judgement->verdict) return;
    judgement->verdict = verdict;
    judgement->message = message;
}

bool bg_judgement_overrules(const bg_judgement *second, const bg_judgement *first) {
    BG_EACH (failed, first->rows) {
        const bg_judged_row *again = bg_judgement_row(second, failed->row.name);
        bool is_vouched_for = again ? again->row.gated && again->is_judged
                                    : bg_quantity_is_derived(bg_quantity_of(&failed->row)) &&
                                          second->work_status != BG_WORK_UNKNOWN;
        if (failed->row.gated && failed->verdict >= BG_UNSURE && !is_vouched_for) return false;
    }
    return first->is_doubtful && bg_same(first->model, second->model) &&
           second->verdict <= BG_FASTER;
}
