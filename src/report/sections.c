#include "report/sections.h"

#include "report/figures.h"
#include "store/outcome.h"

#include <stdlib.h>

bg_section bg_section_of(const bg_result *result) {
    const bg_judgement *judgement = &result->judgement;
    if (result->outcome >= BG_FAILED) return BG_FAILURES;
    if (bg_is_overruled(result)) return BG_OVERRULED;
    if (judgement->work_status == BG_WORK_CHANGED) return BG_CHANGED_WORK;
    BG_EACH (figure, judgement->rows)
        if (bg_figure_has_moved(figure)) return BG_CHANGED_FIGURES;
    /* What a partial verdict lacks is said once for the job. */
    bool is_plain =
        judgement->verdict == BG_PARTIAL || (judgement->verdict == BG_PASS && !judgement->message);
    return is_plain && !judgement->quarantine ? BG_UNCHANGED : BG_NOT_BLOCKING;
}

static double worsening_of(const bg_result *result) {
    const bg_judged_row *figure = bg_judgement_leading(&result->judgement);
    if (!figure || !figure->is_judged) return 0;
    return (figure->row.higher_is_better ? -1 : 1) * bg_row_change(figure);
}

static int compare_worsening(const void *x, const void *y) {
    const bg_result *a = *(const bg_result *const *)x, *b = *(const bg_result *const *)y;
    if (a->outcome >= BG_FAILED && a->judgement.verdict != b->judgement.verdict)
        return a->judgement.verdict < b->judgement.verdict ? 1 : -1;
    double first = worsening_of(a), second = worsening_of(b);
    return first != second ? (first < second) - (first > second) : (a > b) - (a < b);
}

bg_result_list bg_results_in(bg_arena *arena, const bg_results *results, bg_section section) {
    bg_result_list list = {0};
    BG_EACH (result, *results)
        if (bg_section_of(result) == section) *BG_PUSH(arena, list) = result;
    if (list.count && section <= BG_CHANGED_FIGURES)
        qsort(list.items, list.count, sizeof(const bg_result *), compare_worsening);
    return list;
}
