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

/* Of two that agree, a figure with a tight limit says more than a count or the host's time. */
static int weight_of(const bg_judged_row *result) {
    bool is_tight = result->row.automatic && bg_row_noise(&result->row) == BG_NOISE_DEVICE &&
                    (bg_same(result->row.name, BG_BUSY) || bg_same(result->row.name, BG_CYCLES));
    return 4 * (int)result->verdict + 2 * is_tight + (result->row.method != BG_COUNTED);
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
        bool is_vouched_for = again && again->row.gated && again->is_judged;
        if (failed->row.gated && failed->verdict == BG_SLOWER && !is_vouched_for) return false;
    }
    return first->is_doubtful && bg_same(first->model, second->model) &&
           second->verdict <= BG_FASTER;
}
