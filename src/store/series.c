/* Which of a case's recordings are of the same code. A commit cannot tell, since the same code is
 * added under many commits, so each refresh starts a series with a name of its own. */
#include "base/clock.h"
#include "store/baseline.h"

#include <unistd.h>

static bool is_from_1_0(const bg_recording *recording) {
    return !recording->starts && !recording->adds_to;
}

/* A recording from release 1.0 has no series in the file, and is known by what it holds. */
static const char *series_of(bg_arena *arena, const bg_recording *recording) {
    if (!is_from_1_0(recording)) return recording->starts ? recording->starts : recording->adds_to;
    return bg_short_hash(arena,
                         bg_format(arena, "%s %s %s %.0f", bg_or_empty(recording->card),
                                   bg_or_empty(recording->date), bg_or_empty(recording->commit),
                                   recording->rows.items->row.values.items[0]));
}

/* A refresh comes before the recordings of 1.0, and those before additions that have lost their
 * start, which somebody may have deleted with a retired card. */
static int rank_of(const bg_recording *recording) {
    return recording->starts ? 2 : is_from_1_0(recording);
}

bg_reference bg_baseline_reference(bg_arena *arena, const bg_baseline *baseline, const char *name) {
    const bg_entry *entry = bg_baseline_find(baseline, name);
    if (!entry || !entry->recordings.count)
        return (bg_reference){
            .absent = bg_format(arena, "nothing is recorded for this case in %s", baseline->path)};
    int rank = 0;
    BG_EACH (recording, entry->recordings)
        if (rank_of(recording) > rank) rank = rank_of(recording);
    bg_strings series = {0};
    bg_reference reference = {.is_known = true};
    BG_EACH (recording, entry->recordings) {
        if (rank_of(recording) < rank) continue;
        *BG_PUSH(arena, series) = series_of(arena, recording);
        if (is_from_1_0(recording) || bg_same(series.items[0], series.items[series.count - 1]))
            continue;
        reference.absent =
            bg_format(arena,
                      "%s:%d: the case has recordings from two refreshes, as after a "
                      "merge, and neither need be of this code",
                      baseline->path, entry->line);
        return reference;
    }
    BG_EACH (recording, entry->recordings)
        if (rank_of(recording) == rank ||
            (recording->adds_to &&
             bg_word_index(recording->adds_to, series.items, series.count) >= 0))
            *BG_PUSH(arena, reference.recordings) = *recording;
    if (series.count) reference.series = series.items[0];
    return reference;
}

void bg_recording_join(bg_arena *arena, bg_recording *recording, const bg_recordings *current) {
    if (current && current->count)
        recording->adds_to = series_of(arena, current->items);
    else
        recording->starts =
            bg_short_hash(arena, bg_format(arena, "%s %d", bg_timestamp(arena), getpid()));
}
