#include "diff/changes.h"

#include "base/file.h"
#include "base/text.h"
#include "diff/match.h"
#include "diff/renames.h"
#include "profile/quantity.h"
#include "verdict/anchors.h"
#include "verdict/evidence.h"
#include "verdict/statistics.h"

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
    bg_reference reference;
    bg_recordings recordings;
    bg_policy policy;
} side;

static side side_of(bg_arena *arena, const bg_baseline *baseline, const char *name) {
    bg_reference reference = bg_baseline_reference(arena, baseline, name);
    return (side){reference, reference.recordings,
                  bg_baseline_policy(baseline, name, (bg_policy){.sampling = BG_ALL_AT_ONCE})};
}

/* A case that has only its work is shown by its launches, or a compiled kernel by its registers. */
static bg_recorded_summary summary_of_work(const side *of) {
    if (!of->recordings.count) return (bg_recorded_summary){0};
    const bg_recording *newest = bg_recordings_nearest(&of->recordings, NULL);
    bg_recorded_summary summary = {true, .type = newest->type, .quarantine = of->policy.quarantine,
                                   .trace = newest->work.trace,
                                   .row = {.method = BG_COUNTED, .gated = true}};
    BG_EACH (kernel, newest->work.kernels)
        summary.value +=
            newest->type == BG_COMPILED_KERNEL ? (double)kernel->registers : kernel->launches;
    summary.row.unit = newest->type == BG_COMPILED_KERNEL ? "registers" : BG_LAUNCHES;
    return summary;
}

static bg_recorded_summary summary_of(bg_arena *arena, const side *of, const char *row,
                                      const char *card) {
    const bg_recording *recording = newest_with(&of->recordings, row, card);
    if (!recording) return (bg_recorded_summary){0};
    bg_recorded_summary summary = {.is_recorded = true,
                                   .trace = recording->work.trace,
                                   .type = recording->type,
                                   .also_gated = of->policy.also_gated,
                                   .quarantine = of->policy.quarantine,
                                   .disturbed = recording->disturbed,
                                   .row = bg_recording_find(recording, row)->row};
    bg_machine machine = bg_machine_of(recording->card, &recording->facts, &recording->controls);
    bg_recorded_row own =
        bg_recorded_row_of(arena, &of->recordings, &summary.row, &machine, &of->policy);
    const bg_anchor *anchor =
        bg_anchor_for(&of->reference.anchors, row, recording->card, &recording->controls);
    summary.anchor = anchor ? anchor->value : 0;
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
    summary.budget =
        of->policy.budget.source ? of->policy.budget.fraction : BG_BUDGET_IN_LIMITS * summary.limit;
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

static bool is_same_recording(const bg_recording *a, const bg_recording *b) {
    BG_EACH (recorded, a->rows) {
        const bg_numbers *values = &recorded->row.values;
        const bg_recorded *other = bg_recording_find(b, recorded->row.name);
        if (!other || other->row.values.count != values->count ||
            memcmp(other->row.values.items, values->items, values->count * sizeof(double)) != 0)
            return false;
    }
    return bg_same(a->card, b->card) && bg_same(a->date, b->date) &&
           bg_work_change(&a->work, &b->work) <= BG_PAIR_MAYBE_SAME;
}

/* One observation for each process that it ran. */
static bg_observations observations_in(bg_arena *arena, const bg_recording *recording) {
    bg_observations all = {0};
    size_t runs = 1;
    BG_EACH (recorded, recording->rows)
        if (recorded->row.values.count > runs) runs = recorded->row.values.count;
    while (all.count < runs) {
        bg_observation *seen = BG_PUSH(arena, all);
        *seen = (bg_observation){.type = recording->type,
                                 .identity = recording->identity,
                                 .card = recording->card,
                                 .controls = recording->controls,
                                 .work = recording->work,
                                 .facts = recording->facts};
        BG_EACH (recorded, recording->rows) {
            bg_row *row = BG_PUSH(arena, seen->rows);
            *row = recorded->row;
            row->values = (bg_numbers){row->values.items + (all.count - 1) % row->values.count, 1};
        }
    }
    return all;
}

static const bg_judgement *judge_news(bg_arena *arena, const side *old, const side *new) {
    bg_judgement *worst = NULL;
    BG_EACH (recording, new->recordings) {
        bool is_news = old->recordings.count > 0;
        BG_EACH (earlier, old->recordings)
            is_news &= !is_same_recording(recording, earlier);
        if (!is_news) continue;
        bg_observations observations = observations_in(arena, recording);
        bg_judgement *seen = bg_arena_alloc(arena, 1, sizeof *seen);
        *seen = bg_judge(arena, &observations, &old->reference, &old->policy);
        if (!worst || seen->verdict >= worst->verdict) worst = seen;
    }
    return worst;
}

void bg_changes_of_case(bg_arena *arena, const bg_baseline *before, const bg_baseline *after,
                        const char *name, bg_changes *changes) {
    const bg_entry *entry = bg_baseline_find(after, name);
    bg_change change = {after->path, name, .was = entry ? entry->was : NULL};
    side old = side_of(arena, before, change.was ? change.was : name),
         new = side_of(arena, after, name);
    bg_strings rows = {0};
    add_rows(arena, &new, &rows);
    add_rows(arena, &old, &rows);
    change.judgement = judge_news(arena, &old, &new);
    change.was_there = old.recordings.count > 0;
    change.is_kept = new.recordings.count > 0;
    change.has_new_code = !bg_same(old.reference.series, new.reference.series);
    change.before = summary_of_work(&old);
    change.after = summary_of_work(&new);
    if (!rows.count && (!entry || new.recordings.count || old.recordings.count))
        *BG_PUSH(arena, *changes) = change;
    BG_EACH (row, rows) {
        /* Like is set against like: the newest card against its own old recording, if it had one.
         */
        const char *card = change.judgement ? change.judgement->card : NULL;
        const bg_recording *newest = newest_with(&new.recordings, *row, card);
        bg_change *of_row = BG_PUSH(arena, *changes);
        *of_row = change;
        of_row->row = *row;
        of_row->before = summary_of(arena, &old, *row, newest ? newest->card : NULL);
        of_row->after = summary_of(arena, &new, *row, card);
        if (row == rows.items) continue;
        of_row->was = NULL;
        of_row->judgement = NULL;
    }
}

static bool differs(const bg_change *change) {
    const bg_judgement *judgement = change->judgement;
    if (change->was ||
        (judgement && (judgement->verdict != BG_PASS || judgement->work_status == BG_WORK_CHANGED)))
        return true;
    const bg_recorded_summary *a = &change->before, *b = &change->after;
    bool same_cards = a->cards.count == b->cards.count;
    BG_EACH (card, a->cards)
        same_cards &= bg_word_index(*card, b->cards.items, b->cards.count) >= 0;
    return !same_cards || !a->is_recorded || !b->is_recorded || a->value != b->value ||
           a->trace != b->trace || !bg_same(a->also_gated, b->also_gated) || a->limit != b->limit ||
           a->tolerance != b->tolerance || a->other_card_limit != b->other_card_limit ||
           !bg_rows_match(&a->row, &b->row) || !bg_same(a->quarantine, b->quarantine) ||
           !bg_same(a->disturbed, b->disturbed) || a->row.gated != b->row.gated ||
           a->anchor != b->anchor || a->budget != b->budget;
}

/* Gives each new entry that is an old one renamed its `was`, and returns those names, sorted. */
static bg_strings follow_renames(bg_arena *arena, const bg_baseline *before,
                                 const bg_baseline *after) {
    bg_runs gone = {0};
    bg_strings moved = {0};
    BG_EACH (entry, before->entries)
        if (!bg_baseline_find(after, entry->name))
            *BG_PUSH(arena, gone) = bg_entry_run(arena, entry);
    BG_EACH (entry, after->entries) {
        if (!gone.count || bg_baseline_find(before, entry->name)) continue;
        bg_run run = bg_entry_run(arena, entry);
        entry->was = bg_claim_old_name(&gone, &run);
        if (entry->was) *BG_PUSH(arena, moved) = entry->was;
    }
    return bg_sorted(arena, &moved);
}

/* Most cases of a large suite are as they were, and what showed that need not be kept. */
static void add_if_changed(bg_arena *arena, const bg_baseline *before, const bg_baseline *after,
                           const char *name, bg_changes *changes) {
    bg_arena scratch = {0};
    bg_changes tried = {0}, kept = {0};
    bg_changes_of_case(&scratch, before, after, name, &tried);
    BG_EACH (change, tried)
        if (differs(change) && !kept.count) bg_changes_of_case(arena, before, after, name, &kept);
    bg_arena_free(&scratch);
    BG_EACH (change, kept)
        if (differs(change)) *BG_PUSH(arena, *changes) = *change;
}

static bool read_if_there(bg_arena *arena, const char *path, bg_baseline *baseline, bg_error *err) {
    *baseline = (bg_baseline){.path = path};
    return bg_file_absent(path) || bg_baseline_read(arena, path, NULL, baseline, err);
}

bool bg_changes_of_file(bg_arena *arena, const char *old_path, const char *new_path,
                        bg_changes *changes, bg_error *err) {
    bg_baseline before, after;
    if (!read_if_there(arena, old_path, &before, err) ||
        !read_if_there(arena, new_path, &after, err))
        return false;
    bg_strings moved = follow_renames(arena, &before, &after);
    BG_EACH (entry, after.entries)
        add_if_changed(arena, &before, &after, entry->name, changes);
    BG_EACH (entry, before.entries)
        if (!bg_baseline_find(&after, entry->name) && !bg_strings_have(&moved, entry->name))
            add_if_changed(arena, &before, &after, entry->name, changes);
    return true;
}

/* Appends the paths of the baseline files below `folder`, less the folder. */
static bool add_files(bg_arena *arena, const char *folder, bg_strings *relative, bg_error *err) {
    bg_strings files = {0};
    if (!bg_baseline_files(arena, folder, &files, err)) return false;
    BG_EACH (file, files)
        *BG_PUSH(arena, *relative) = *file + strlen(folder) + strspn(*file + strlen(folder), "/");
    return true;
}

bool bg_changes_between(bg_arena *arena, const char *old_path, const char *new_path,
                        bg_changes *changes, bg_error *err) {
    if (bg_file_absent(old_path) || bg_file_absent(new_path))
        return BG_FAIL(err, "%s: no such file or folder",
                       bg_file_absent(old_path) ? old_path : new_path);
    bool are_folders = bg_is_folder(old_path);
    if (are_folders != bg_is_folder(new_path))
        return BG_FAIL(err, "%s: not a folder, as %s is", are_folders ? new_path : old_path,
                       are_folders ? old_path : new_path);
    if (!are_folders) return bg_changes_of_file(arena, old_path, new_path, changes, err);
    bg_strings files = {0};
    if (!add_files(arena, old_path, &files, err) || !add_files(arena, new_path, &files, err))
        return false;
    files = bg_sorted(arena, &files);
    BG_EACH (file, files) {
        if (file > files.items && bg_same(file[-1], *file)) continue;
        size_t first = changes->count;
        if (!bg_changes_of_file(arena, bg_format(arena, "%s/%s", old_path, *file),
                                bg_format(arena, "%s/%s", new_path, *file), changes, err))
            return false;
        for (size_t i = first; i < changes->count; i++)
            changes->items[i].path = *file;
    }
    return true;
}
