#include "diff/changes.h"

#include "base/file.h"
#include "base/text.h"
#include "verdict/against.h"
#include "verdict/evidence.h"
#include "verdict/statistics.h"
#include "verdict/work.h"

#include <string.h>

/* The newest recording that has the row; of `card` if there is one. */
static const bg_recording *newest_with(const bg_recordings *recordings, const char *row,
                                       const char *card) {
    const bg_recording *newest = NULL;
    BG_EACH (recording, *recordings)
        if (bg_recording_find(recording, row) &&
            (!card || !newest || !bg_same(newest->card, card) || bg_same(recording->card, card)))
            newest = recording;
    return newest;
}

/* One case in one baseline. */
typedef struct {
    bg_recordings recordings;
    bg_policy policy;
} side;

static side side_of(bg_arena *arena, const bg_baseline *baseline, const char *name) {
    return (side){bg_baseline_reference(arena, baseline, name).recordings,
                  bg_baseline_policy(baseline, name, (bg_policy){0})};
}

/* A recording that was added to others of the same work does not repeat that work. */
static bg_work work_of(const side *of, const bg_recording *recording) {
    bg_work work;
    bg_work_against(&of->recordings,
                    &(bg_judgement){.card = recording->card, .facts = recording->facts}, &work);
    return work;
}

static bg_recorded_summary summary_of(bg_arena *arena, const side *of, const char *row,
                                      const char *card) {
    const bg_recording *recording = newest_with(&of->recordings, row, card);
    if (!recording) return (bg_recorded_summary){0};
    bg_recorded_summary summary = {.is_recorded = true,
                                   .trace = work_of(of, recording).trace,
                                   .also_gated = of->policy.also_gated,
                                   .quarantine = of->policy.quarantine,
                                   .disturbed = recording->disturbed,
                                   .row = bg_recording_find(recording, row)->row};
    bg_machine machine = bg_machine_of(recording->card, &recording->facts, &recording->controls);
    bg_recorded_row own =
        bg_recorded_row_of(arena, &of->recordings, &summary.row, &machine, &of->policy);
    summary.value = bg_highest(own.values);
    summary.tolerance = summary.limit = summary.other_card_limit = own.tolerance.fraction;
    if (own.noise != BG_NOISE_EXACT) {
        bg_limit limit = bg_limit_from(&own.evidence);
        summary.value = bg_value_of_cost(&summary.row, limit.reference);
        summary.limit = bg_fraction_of_cost(&summary.row, limit.limit);
        bg_recorded_row other =
            bg_recorded_row_of(arena, &of->recordings, &summary.row,
                               &(bg_machine){.card = "another card"}, &of->policy);
        summary.other_card_limit =
            bg_fraction_of_cost(&summary.row, bg_limit_from(&other.evidence).limit);
    }
    BG_EACH (each, of->recordings)
        if (each->card && bg_word_index(each->card, summary.cards.items, summary.cards.count) < 0)
            *BG_PUSH(arena, summary.cards) = each->card;
    return summary;
}

static void add_rows(bg_arena *arena, const side *of, bg_strings *names) {
    BG_EACH (recording, of->recordings)
        BG_EACH (recorded, recording->rows)
            if (recorded->row.gated &&
                bg_word_index(recorded->row.name, names->items, names->count) < 0)
                *BG_PUSH(arena, *names) = recorded->row.name;
}

static bool has_same_values(const bg_row *row, const bg_recording *other) {
    const bg_recorded *old = other ? bg_recording_find(other, row->name) : NULL;
    return old && old->row.values.count == row->values.count &&
           memcmp(old->row.values.items, row->values.items, row->values.count * sizeof(double)) ==
               0;
}

static const bg_judgement *judge_recording(bg_arena *arena, const side *old, const side *new,
                                           const bg_recording *newest) {
    bg_judgement *seen = bg_arena_alloc(arena, 1, sizeof *seen);
    *seen = (bg_judgement){.card = newest->card,
                           .controls = newest->controls,
                           .facts = newest->facts,
                           .work = work_of(new, newest)};
    BG_EACH (recorded, newest->rows) {
        const bg_row *row = &recorded->row;
        if (!row->gated && has_same_values(row, newest_with(&old->recordings, row->name, NULL)))
            continue;
        bg_judged_row *result = BG_PUSH(arena, seen->rows);
        *result = (bg_judged_row){.row = *row, .measured = bg_highest(row->values)};
        result->row.gated &= !row->automatic;
    }
    bg_policy policy = old->policy;
    policy.sampling = BG_ALL_AT_ONCE;
    bg_observations work = {&(bg_observation){.work = seen->work}, 1};
    bg_judge_against(arena, &work, &(bg_reference){.recordings = old->recordings}, &policy, seen);
    return seen;
}

void bg_changes_of_case(bg_arena *arena, const bg_baseline *before, const bg_baseline *after,
                        const char *name, bg_changes *changes) {
    const bg_entry *entry = bg_baseline_find(after, name);
    bg_strings rows = {0};
    side old = side_of(arena, before, name), new = side_of(arena, after, name);
    add_rows(arena, &new, &rows);
    add_rows(arena, &old, &rows);
    if (!rows.count && !entry)
        *BG_PUSH(arena, *changes) = (bg_change){.path = after->path, .name = name};
    BG_EACH (row, rows) {
        /* Like is set against like: the newest card against its own old recording, if it had one.
         */
        const bg_recording *newest = newest_with(&new.recordings, *row, NULL);
        const char *card = newest ? newest->card : NULL;
        *BG_PUSH(arena, *changes) = (bg_change){after->path,
                                                name,
                                                *row,
                                                summary_of(arena, &old, *row, card),
                                                summary_of(arena, &new, *row, card),
                                                row == rows.items && newest && old.recordings.count
                                                    ? judge_recording(arena, &old, &new, newest)
                                                    : NULL};
    }
}

static bool shows_other_work(const bg_judgement *judgement) {
    BG_EACH (figure, judgement->rows)
        if (figure->is_judged && !figure->row.gated) return true;
    return judgement->work_status == BG_WORK_CHANGED;
}

static bool differs(const bg_change *change) {
    if (change->judgement && shows_other_work(change->judgement)) return true;
    const bg_recorded_summary *a = &change->before, *b = &change->after;
    bool same_cards = a->cards.count == b->cards.count;
    BG_EACH (card, a->cards)
        same_cards &= bg_word_index(*card, b->cards.items, b->cards.count) >= 0;
    return !same_cards || a->is_recorded != b->is_recorded || a->value != b->value ||
           a->trace != b->trace || !bg_same(a->also_gated, b->also_gated) || a->limit != b->limit ||
           a->tolerance != b->tolerance || a->other_card_limit != b->other_card_limit ||
           !bg_rows_match(&a->row, &b->row) || !bg_same(a->quarantine, b->quarantine) ||
           !bg_same(a->disturbed, b->disturbed) || a->row.gated != b->row.gated;
}

static bool read_if_there(bg_arena *arena, const char *path, bool may_be_absent,
                          bg_baseline *baseline, bg_error *err) {
    *baseline = (bg_baseline){.path = path};
    return (may_be_absent && bg_file_absent(path)) ||
           bg_baseline_read(arena, path, NULL, baseline, err);
}

static bool between_files(bg_arena *arena, const char *old_path, const char *new_path,
                          bool may_be_absent, bg_changes *changes, bg_error *err) {
    bg_baseline before, after;
    if (!read_if_there(arena, old_path, may_be_absent, &before, err) ||
        !read_if_there(arena, new_path, may_be_absent, &after, err))
        return false;
    bg_changes all = {0};
    BG_EACH (entry, after.entries)
        bg_changes_of_case(arena, &before, &after, entry->name, &all);
    BG_EACH (entry, before.entries)
        if (!bg_baseline_find(&after, entry->name))
            bg_changes_of_case(arena, &before, &after, entry->name, &all);
    BG_EACH (change, all)
        if (differs(change)) *BG_PUSH(arena, *changes) = *change;
    return true;
}

/* Appends the paths of the baseline files below `folder`, less the folder. */
static bool add_files(bg_arena *arena, const char *folder, bg_strings *relative, bg_error *err) {
    bg_strings files = {0};
    if (!bg_find_files(arena, folder, ".xml", &files, err)) return false;
    BG_EACH (file, files)
        *BG_PUSH(arena, *relative) = *file + strlen(folder) + strspn(*file + strlen(folder), "/");
    return true;
}

bool bg_changes_between(bg_arena *arena, const char *old_path, const char *new_path,
                        bg_changes *changes, bg_error *err) {
    bool are_folders = bg_is_folder(old_path);
    if (are_folders != bg_is_folder(new_path))
        return BG_FAIL(err, "%s: not a folder, as %s is", are_folders ? new_path : old_path,
                       are_folders ? old_path : new_path);
    if (!are_folders) return between_files(arena, old_path, new_path, false, changes, err);
    bg_strings files = {0};
    if (!add_files(arena, old_path, &files, err) || !add_files(arena, new_path, &files, err))
        return false;
    files = bg_sorted(arena, &files);
    BG_EACH (file, files) {
        if (file > files.items && bg_same(file[-1], *file)) continue;
        size_t first = changes->count;
        if (!between_files(arena, bg_format(arena, "%s/%s", old_path, *file),
                           bg_format(arena, "%s/%s", new_path, *file), true, changes, err))
            return false;
        for (size_t i = first; i < changes->count; i++)
            changes->items[i].path = *file;
    }
    return true;
}
