#include "store/baseline_write.h"

#include "store/baseline_parts.h"

#include <errno.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

bool bg_baseline_lock(bg_arena *arena, const char *path, const char *model,
                      bg_locked_baseline *locked, bg_error *err) {
    if (!bg_make_parent(path, err)) return false;
    *locked = (bg_locked_baseline){.before = {.path = path, .model = model},
                                   .fd = bg_lock_folder_of(arena, path, LOCK_EX)};
    if (locked->fd < 0)
        return BG_FAIL(err, "%s: cannot lock its folder: %s", path, strerror(errno));
    if (!bg_file_absent(path) &&
        !(bg_read_unlocked(arena, path, NULL, true, &locked->before, err) &&
          bg_is_of_model(&locked->before, model, err))) {
        close(locked->fd);
        return false;
    }
    locked->after = locked->before;
    locked->after.entries.count = 0;
    BG_EACH (entry, locked->before.entries)
        *BG_PUSH(arena, locked->after.entries) = *entry;
    return true;
}

void bg_baseline_unlock(const bg_locked_baseline *locked) {
    close(locked->fd);
}

bg_entry *bg_baseline_amend(bg_arena *arena, bg_baseline *baseline, const char *name) {
    bg_entry *entry = (bg_entry *)bg_baseline_find(baseline, name);
    if (!entry) {
        bg_entry *last = entry = BG_PUSH(arena, baseline->entries);
        while (entry > baseline->entries.items && strcmp(entry[-1].name, name) > 0)
            entry--;
        memmove(entry + 1, entry, (size_t)(last - entry) * sizeof *entry);
        *entry = (bg_entry){.name = name};
    }
    entry->is_amended = true;
    return entry;
}

void bg_baseline_drop(bg_baseline *baseline, const char *name) {
    bg_entry *entry = (bg_entry *)bg_baseline_find(baseline, name);
    if (!entry) return;
    const bg_entry *last = &baseline->entries.items[--baseline->entries.count];
    memmove(entry, entry + 1, (size_t)(last - entry) * sizeof *entry);
}

void bg_baseline_rename(bg_arena *arena, bg_baseline *baseline, const char *old, const char *new) {
    bg_entry moved = *bg_baseline_amend(arena, baseline, old);
    bg_baseline_drop(baseline, old);
    moved.name = new;
    if (!moved.was) moved.was = old;
    *bg_baseline_amend(arena, baseline, new) = moved;
}

/* Adding a card must leave the reviewed file alone, however it was saved. */
static bool changes_reviewed(const bg_locked_baseline *locked) {
    BG_EACH (entry, locked->after.entries)
        if (entry->shown || entry->was) return true;
    return locked->before.format == 1 ||
           locked->before.entries.count != locked->after.entries.count;
}

static bool is_readable(const bg_new_files *files, const bg_baseline *after, bg_error *err) {
    bool ok = true;
    BG_EACH (file, *files) {
        if (!ok || !file->text) continue;
        if (strlen(file->text) > BG_MAX_BASELINE_BYTES)
            return BG_FAIL(err, "%s: would pass the limit of 64 MiB; split the suite", file->path);
        bg_arena scratch = {0};
        bg_baseline names = {0};
        BG_EACH (entry, after->entries)
            *BG_PUSH(&scratch, names.entries) = (bg_entry){.name = entry->name};
        ok = file->path == after->path
                 ? bg_read_reviewed(&scratch, file->path, file->text, NULL, &names, err)
                 : bg_read_card(&scratch, file->path, file->text, NULL, &names, err);
        bg_arena_free(&scratch);
    }
    BG_EACH (entry, after->entries)
        if (entry->recordings.count > BG_MAX_RECORDINGS)
            ok = BG_FAIL(err, "'%s' has more recordings than the limit of %d", entry->name,
                         BG_MAX_RECORDINGS);
    return ok || BG_FAIL(err, "%s was left as it was, since it would not have been readable: %s",
                         after->path, err->message);
}

bool bg_baseline_write(bg_arena *arena, const bg_locked_baseline *locked, bg_error *err) {
    const bg_baseline *before = &locked->before, *after = &locked->after;
    bg_new_files files = {0};
    bg_write_cards(arena, before, after, &files);
    if (changes_reviewed(locked)) {
        size_t length = 0;
        const char *old = NULL;
        if (before->format &&
            !(old = bg_file_read(arena, before->path, BG_MAX_BASELINE_BYTES, &length, err)))
            return false;
        const char *text = bg_write_reviewed(arena, old, length, before, after);
        if (!text) return BG_FAIL(err, "%s: changed while it was being read", before->path);
        if (!bg_same(text, old)) *BG_PUSH(arena, files) = (bg_new_file){after->path, text};
    }
    bool ok = is_readable(&files, after, err) && bg_files_replace(&files, err);
    rmdir(bg_cards_folder(arena, after->path)); /* if it is empty */
    return ok;
}

bool bg_baseline_has_room_for(const bg_baseline *baseline, const bg_runs *samples, size_t cases,
                              bg_error *err) {
    bg_arena arena = {0};
    BG_LIST(bg_entry) entries = {0};
    BG_EACH (sample, *samples) {
        bg_entry *entry = BG_PUSH(&arena, entries);
        entry->name = sample->name ? sample->name : "case";
        bg_recording *recording = BG_PUSH(&arena, entry->recordings);
        *recording = (bg_recording){.series = "01234567",
                                    .date = "2000-01-01T00:00:00.000000Z",
                                    .controls = sample->controls,
                                    .work = sample->work,
                                    .facts = sample->facts};
        BG_EACH (row, sample->rows) {
            bg_row *kept = &BG_PUSH(&arena, recording->rows)->row;
            *kept = *row;
            kept->values = (bg_numbers){0};
            while (kept->values.count < (sample->type == BG_BENCHMARK ? BG_FULL_RUNS : BG_FEW_RUNS))
                *BG_PUSH(&arena, kept->values) = row->values.items[0];
        }
    }
    size_t bytes = cases * bg_usual_line_bytes(entries.items, entries.count);
    bg_arena_free(&arena);
    return bytes <= BG_MAX_BASELINE_BYTES ||
           BG_FAIL(err,
                   "%s: %zu cases would take about %zu MiB a card, past the limit of 64 MiB; split "
                   "the suite",
                   baseline->path, cases, bytes / BG_MIB);
}
