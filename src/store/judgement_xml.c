#include "store/judgement_xml.h"

#include "base/number.h"
#include "base/text.h"

static const char *const bases[] = {[BG_BY_TOLERANCE] = "tolerance",
                                    [BG_BY_NOISE] = "noise",
                                    [BG_BY_OTHER_CARD] = "other-card",
                                    [BG_BY_OTHER_HOST] = "other-host",
                                    [BG_BY_SAVED_FILES] = "saved-files"};

/* In these two, an empty word stands for an attribute that is left out. */
static const char *const card_matches[] = {[BG_CARD_UNSAID] = "",
                                           [BG_CARD_RECORDED] = "recorded",
                                           [BG_KIND_RECORDED] = "recorded-kind",
                                           [BG_KIND_NEW] = "new-kind",
                                           [BG_KIND_UNKNOWN] = "unknown-kind"};
static const char *const work_statuses[] = {
    [BG_WORK_UNKNOWN] = "", [BG_WORK_SAME] = "same", [BG_WORK_CHANGED] = "changed"};

static void write_anchor(xmlNode *element, const bg_judged_row *result, int digits) {
    const bg_anchor *anchor = &result->anchor;
    bg_xml_set(element, "value", bg_digits(anchor->value, digits).text);
    bg_xml_set_number(element, "budget", 100 * result->budget);
    bg_xml_set(element, "crept", result->has_crept ? "true" : NULL);
    bg_xml_set(element, "card", anchor->card);
    bg_xml_set(element, "commit", anchor->commit);
    bg_xml_set(element, "date", anchor->date);
    bg_controls_write(element, &anchor->controls);
}

static void write_figure(xmlNode *parent, const bg_judged_row *result) {
    int digits = bg_row_digits(&result->row);
    xmlNode *element = bg_xml_add(parent, "figure");
    bg_xml_set(element, "measured", bg_digits(result->measured, digits).text);
    if (result->to_be_gated != result->row.gated)
        bg_xml_set(element, "to-be-gated", result->to_be_gated ? "true" : "false");
    bg_xml_set(element, "understated", result->is_understated ? "true" : NULL);
    bg_row_write(element, &result->row);
    if (!result->is_judged) return;
    bg_xml_set(element, "reference", bg_digits(result->reference, digits).text);
    bg_xml_set(element, "verdict", bg_verdict_name(result->verdict));
    bg_xml_set_number(element, "limit", 100 * result->limit);
    bg_xml_set(element, "basis", bases[result->basis]);
    bg_xml_set_number(element, "tolerance", 100 * result->tolerance);
    bg_xml_set(element, "tolerance-source", result->tolerance_source);
    /* A baseline may pool more values than a file may list for one row. */
    bg_numbers values = result->baseline_values;
    if (values.count > BG_MAX_SAMPLES) values.count = BG_MAX_SAMPLES;
    if (values.count) bg_xml_append_numbers(bg_xml_add(element, "baseline"), &values, digits);
    if (result->anchor.value > 0) write_anchor(bg_xml_add(element, "anchor"), result, digits);
}

void bg_judgement_write(xmlNode *element, const bg_judgement *judgement) {
    bg_verdict verdict = judgement->verdict;
    if (judgement->type != BG_BENCHMARK)
        bg_xml_set(element, "type", bg_case_types[judgement->type]);
    bg_xml_set(element, "identity", judgement->identity);
    bg_xml_set(element, "renamed-from", judgement->renamed_from);
    bg_xml_set(element, "device", judgement->model);
    bg_xml_set(element, "card", judgement->card);
    bg_xml_set(element, "card-match", card_matches[judgement->card_match]);
    bg_xml_set(element, "series", judgement->series);
    bg_xml_set(element, "work", work_statuses[judgement->work_status]);
    bg_xml_set(element, "verdict", bg_verdict_name(verdict));
    if (verdict > BG_PARTIAL && verdict < BG_SLOWER)
        bg_xml_set(element, "excused", judgement->is_excused ? "true" : "false");
    bg_xml_set(element, "quarantine", judgement->quarantine);
    bg_xml_set(element, "doubtful", judgement->is_doubtful ? "true" : NULL);
    BG_EACH (result, judgement->rows)
        write_figure(element, result);
    bg_controls_write(element, &judgement->controls);
    bg_work_write(element, &judgement->work);
    if (judgement->baseline_work.trace != BG_UNTRACED)
        bg_work_write(bg_xml_add(element, "baseline-work"), &judgement->baseline_work);
    bg_facts_write(element, &judgement->facts);
    BG_EACH (change, judgement->changes) {
        xmlNode *child = bg_xml_add(element, "change");
        bg_xml_set(child, "name", change->name);
        bg_xml_set(child, "before", change->before);
        bg_xml_set(child, "after", change->after);
    }
    bg_xml_add_text(element, "disturbed", judgement->disturbed);
    bg_xml_add_text(element, "untraced", judgement->untraced);
    bg_xml_add_text(element, "message", judgement->message);
    bg_xml_add_text(element, "output", judgement->output);
}

static bg_verdict read_verdict(bg_xml *xml, const bg_element *element) {
    return (bg_verdict)bg_xml_word(xml, element, "verdict", bg_verdict_names,
                                   BG_COUNT(bg_verdict_names));
}

static void read_anchor(bg_xml *xml, const bg_element *e, bg_judged_row *result) {
    result->anchor = (bg_anchor){.row = result->row.name,
                                 .card = bg_xml_optional_name(xml, e, "card"),
                                 .commit = bg_xml_optional_name(xml, e, "commit"),
                                 .date = bg_xml_optional_name(xml, e, "date"),
                                 .controls = bg_controls_read(xml, e),
                                 .value = bg_xml_number(xml, e, "value")};
    result->budget = bg_xml_number(xml, e, "budget") / 100;
    result->has_crept = bg_xml_flag(xml, e, "crept", false);
}

static bg_judged_row read_figure(bg_xml *xml, const bg_element *element) {
    bg_judged_row result = {.measured = bg_xml_number(xml, element, "measured"),
                            .is_judged = bg_xml_get(element, "reference") != NULL,
                            .reference = bg_xml_number(xml, element, "reference")};
    for (const bg_element *e = element->first; e; e = e->next) {
        if (bg_xml_is(e, "metric")) result.row = bg_row_read(xml, e);
        if (bg_xml_is(e, "anchor")) read_anchor(xml, e, &result);
        if (bg_xml_is(e, "baseline"))
            result.baseline_values =
                bg_xml_samples(xml, e, bg_row_noise(&result.row) == BG_NOISE_EXACT);
    }
    bool has_zero = result.measured == 0 || (result.is_judged && result.reference == 0);
    if (!result.row.name || (has_zero && bg_row_noise(&result.row) != BG_NOISE_EXACT))
        bg_xml_fail(xml, element, "<figure> needs a <metric> and a measured time");
    result.to_be_gated = bg_xml_flag(xml, element, "to-be-gated", result.row.gated);
    result.is_understated = bg_xml_flag(xml, element, "understated", false);
    if (!result.is_judged) return result;
    result.verdict = read_verdict(xml, element);
    result.limit = bg_xml_number(xml, element, "limit") / 100;
    result.basis = (bg_basis)bg_xml_word(xml, element, "basis", bases, BG_COUNT(bases));
    result.tolerance = bg_xml_number(xml, element, "tolerance") / 100;
    result.tolerance_source = bg_xml_optional_name(xml, element, "tolerance-source");
    return result;
}

static void read_child(bg_xml *xml, const bg_element *e, bg_judgement *judgement) {
    const char **text = bg_xml_is(e, "message")     ? &judgement->message
                        : bg_xml_is(e, "untraced")  ? &judgement->untraced
                        : bg_xml_is(e, "disturbed") ? &judgement->disturbed
                        : bg_xml_is(e, "output")    ? &judgement->output
                                                    : NULL;
    if (text) *text = bg_clean(xml->arena, bg_xml_text(xml, e));
    if (bg_xml_is(e, "figure")) *BG_PUSH(xml->arena, judgement->rows) = read_figure(xml, e);
    if (bg_xml_is(e, "baseline-work")) judgement->baseline_work = bg_work_read(xml, e);
    if (bg_xml_is(e, "change"))
        *BG_PUSH(xml->arena, judgement->changes) =
            (bg_fact_change){bg_xml_name(xml, e, "name"), bg_xml_optional_name(xml, e, "before"),
                             bg_xml_optional_name(xml, e, "after")};
}

bg_judgement bg_judgement_read(bg_xml *xml, const bg_element *element) {
    bg_judgement judgement = {.model = bg_xml_optional_name(xml, element, "device")};
    if (bg_xml_get(element, "type"))
        judgement.type =
            (bg_case_type)bg_xml_word(xml, element, "type", bg_case_types, BG_COUNT(bg_case_types));
    judgement.identity = bg_xml_optional_name(xml, element, "identity");
    judgement.renamed_from = bg_xml_optional_name(xml, element, "renamed-from");
    judgement.card = bg_xml_optional_name(xml, element, "card");
    judgement.series = bg_xml_optional_name(xml, element, "series");
    judgement.quarantine = bg_xml_optional_name(xml, element, "quarantine");
    judgement.verdict = read_verdict(xml, element);
    /* Release 1.0 did not say, and its outcome has the last word. */
    judgement.is_excused = bg_xml_flag(xml, element, "excused", true);
    judgement.is_doubtful = bg_xml_flag(xml, element, "doubtful", false);
    if (bg_xml_get(element, "card-match"))
        judgement.card_match = (bg_card_match)bg_xml_word(xml, element, "card-match", card_matches,
                                                          BG_COUNT(card_matches));
    if (bg_xml_get(element, "work"))
        judgement.work_status = (bg_work_status)bg_xml_word(xml, element, "work", work_statuses,
                                                            BG_COUNT(work_statuses));
    for (const bg_element *e = element->first; e && !xml->failed; e = e->next)
        read_child(xml, e, &judgement);
    judgement.controls = bg_controls_read(xml, element);
    judgement.work = bg_work_read(xml, element);
    judgement.facts = bg_facts_read(xml, element);
    return judgement;
}

void bg_observations_write(xmlNode *parent, const bg_observations *observations) {
    BG_EACH (observation, *observations) {
        xmlNode *element = bg_xml_add(parent, "observation");
        bg_xml_set(element, "status", bg_status_name(observation->status));
        bg_xml_set(element, "card", observation->card);
        bg_xml_set(element, "disturbed", observation->disturbed);
        BG_EACH (row, observation->rows)
            bg_row_write(element, row);
        if (observations->count > 1) bg_work_write(element, &observation->work);
    }
}

bg_observation bg_observation_read(bg_xml *xml, const bg_element *element) {
    bg_observation observation = {.card = bg_xml_get(element, "card"),
                                  .disturbed = bg_xml_get(element, "disturbed"),
                                  .work = bg_work_read(xml, element)};
    for (bg_status status = BG_RUN_OK; status <= BG_RUN_NO_DEVICE; status++)
        if (bg_same(bg_xml_get(element, "status"), bg_status_name(status)))
            observation.status = status;
    for (const bg_element *e = element->first; e && !xml->failed; e = e->next)
        if (bg_xml_is(e, "metric")) *BG_PUSH(xml->arena, observation.rows) = bg_row_read(xml, e);
    return observation;
}
