/* Whether the baselines know the kind of this machine's card. */
#include "base/file.h"
#include "card/cards.h"
#include "card/controls.h"
#include "gate/doctor.h"
#include "store/baseline.h"

#include <libgen.h>
#include <unistd.h>

/* From the worst to the best. */
typedef enum { NO_CONTROLS, OTHER_KIND, SAME_KIND, SAME_CARD, MATCH_COUNT } match;

typedef struct {
    const char *id;
    bg_controls controls;
    bool was_measured;
} this_card;

static bool measure(this_card *card, bg_error *err) {
    int lock = bg_card_lock(err);
    if (lock < 0) return false;
    card->controls = bg_controls_measure(card->id);
    card->was_measured = true;
    close(lock);
    return true;
}

static match best_match(const bg_recordings *recordings, const this_card *card) {
    match best = NO_CONTROLS;
    BG_EACH (recording, *recordings) {
        match found = bg_same(recording->card, card->id)                         ? SAME_CARD
                      : bg_controls_match(&recording->controls, &card->controls) ? SAME_KIND
                      : bg_controls_are_known(&recording->controls)              ? OTHER_KIND
                                                                                 : NO_CONTROLS;
        if (found > best) best = found;
    }
    return best;
}

/* A case that times only the host gains nothing from the card's kind. */
static bool depends_on_card(const bg_recordings *recordings) {
    BG_EACH (recording, *recordings)
        BG_EACH (recorded, recording->rows)
            if (recorded->row.gated && bg_row_noise(&recorded->row) == BG_NOISE_DEVICE) return true;
    return false;
}

/* Adds each case of the file to the count for its match. */
static bool count_cases(const char *path, this_card *card, size_t counts[MATCH_COUNT],
                        bg_error *err) {
    bg_arena arena = {0};
    bg_baseline baseline;
    bool ok = bg_baseline_read(&arena, path, NULL, &baseline, err);
    for (size_t i = 0; ok && i < baseline.entries.count; i++) {
        bg_recordings recordings =
            bg_baseline_reference(&arena, &baseline, baseline.entries.items[i].name).recordings;
        if (!depends_on_card(&recordings)) continue;
        if (!card->was_measured && best_match(&recordings, card) == OTHER_KIND)
            ok = measure(card, err);
        counts[best_match(&recordings, card)]++;
    }
    bg_arena_free(&arena);
    return ok;
}

static bg_finding finding_of(bg_arena *arena, const this_card *card,
                             const size_t counts[MATCH_COUNT], const char *baselines,
                             const char *judge) {
    size_t known = counts[SAME_KIND] + counts[SAME_CARD],
           all = known + counts[OTHER_KIND] + counts[NO_CONTROLS];
    if (known == all)
        return (bg_finding){BG_FINE, counts[SAME_KIND] ? "the card is of a recorded kind"
                                                       : "the card is one that was recorded"};
    const char *fact = !counts[OTHER_KIND] ? bg_format(arena,
                                                       "the card's kind is unknown to %zu of %zu "
                                                       "cases, whose recordings have no controls",
                                                       counts[NO_CONTROLS], all)
                       : bg_controls_are_known(&card->controls)
                           ? bg_format(arena, "the card is of a new kind for %zu of %zu cases",
                                       counts[OTHER_KIND], all)
                           : "the card's kind is unknown, since benchgate-controls is missing or "
                             "found too little free memory";
    const char *program = bg_shell_word(arena, judge), *folder = bg_shell_word(arena, baselines);
    return (bg_finding){
        BG_ADVISED,
        bg_format(
            arena,
            "%s, so changed work gets a wider limit. To add the card, run the recorded code here:\n"
            "           %s update SUITE --baselines %s --add\n"
            "         or take a CI job's results, with no GPU:\n"
            "           %s update --from RESULTS --baselines %s --add",
            fact, program, folder, program, folder)};
}

bool bg_examine_kind(bg_arena *arena, const char *baselines, const char *judge,
                     bg_findings *findings, bg_error *err) {
    if (!bg_is_folder(baselines))
        return BG_FAIL(err, "%s: is not a folder of baselines", baselines);
    bg_card found;
    if (!bg_current_card(&found)) return true;
    const char *model = bg_one_line(arena, found.model),
               *folder =
                   dirname(bg_copy(arena, bg_baseline_path(arena, baselines, model, "any", NULL)));
    bg_strings files = {0};
    if (!bg_file_absent(folder) && !bg_baseline_files(arena, folder, &files, err)) return false;
    this_card card = {.id = bg_card_id(arena, &found)};
    size_t counts[MATCH_COUNT] = {0}, cases = 0;
    BG_EACH (file, files)
        if (!count_cases(*file, &card, counts, err)) return false;
    for (size_t i = 0; i < MATCH_COUNT; i++)
        cases += counts[i];
    *BG_PUSH(arena, *findings) =
        cases ? finding_of(arena, &card, counts, baselines, judge)
              : (bg_finding){
                    BG_ADVISED,
                    bg_format(
                        arena,
                        "%s has no recording of work on a %s: run %s update SUITE --baselines %s",
                        baselines, model, bg_shell_word(arena, judge),
                        bg_shell_word(arena, baselines))};
    return true;
}
