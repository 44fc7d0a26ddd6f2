#include "gate/history.h"

#include "base/clock.h"
#include "base/file.h"
#include "report/changes.h"
#include "store/git.h"
#include "store/result_set.h"
#include "verdict/anchors.h"

#include <math.h>
#include <string.h>

/* A history is an aid, and must not hold up the report. */
enum { HISTORY_SECONDS = 10 };

/* The copy is gone by the time anyone reads a message, so that names the revision. */
static bool blame_revision(const bg_scratch *scratch, const char *revision, bg_error *err) {
    size_t length = strlen(scratch->folder);
    if (strncmp(err->message, scratch->folder, length) == 0)
        bg_error_set(err, "%s:%s", revision, err->message + length + 1);
    return false;
}

static const char *root_for(bg_arena *arena, const char *path, bg_error *err) {
    const char *root = bg_git_root(arena, path);
    if (!root) root = bg_git_root(arena, ".");
    if (!root) bg_error_set(err, "%s: not in a git checkout, so it has no revisions", path);
    return root;
}

bool bg_changes_since(bg_arena *arena, const char *old, const char *new_path, bg_changes *changes,
                      bg_error *err) {
    const char *root = root_for(arena, new_path, err), *path = strchr(old, ':') + 1,
               *revision = bg_copy_bytes(arena, old, (size_t)(path - 1 - old));
    bg_scratch scratch;
    if (!root || !bg_scratch_open(arena, &scratch, err)) return false;
    /* As in git, a path is from the root unless it starts with a dot. */
    path = bg_path_inside(
        arena, root,
        bg_matches("^([.][.]?(/|$)|/)", path) ? path : bg_format(arena, "%s/%s", root, path));
    const char *copy = bg_format(arena, "%s/%s", scratch.folder, bg_or_empty(path));
    bool ok = (path || BG_FAIL(err, "%s: lies outside the checkout", old)) &&
              bg_git_copy(arena, root, revision, path, scratch.folder, err);
    if (ok && bg_file_absent(copy) && bg_same(path, bg_path_inside(arena, root, new_path)) &&
        !bg_file_absent(new_path))
        ok = bg_is_folder(new_path) /* they are all new */
                 ? bg_make_parent(bg_format(arena, "%s/", copy), err) &&
                       bg_changes_between(arena, copy, new_path, changes, err)
                 : bg_changes_of_file(arena, copy, new_path, changes, err);
    else
        ok = ok && bg_changes_between(arena, copy, new_path, changes, err);
    if (!ok) blame_revision(&scratch, revision, err);
    bg_scratch_close(&scratch);
    return ok;
}

/* The reviewed file that the path is, or belongs to. */
static const char *reviewed_of(bg_arena *arena, const char *path) {
    if (!bg_matches("[.]cards/[^/]*$", path)) return path;
    return bg_format(arena, "%.*s.xml", (int)(strrchr(path, '/') - path - (long)strlen(".cards")),
                     path);
}

static bool is_baseline(const char *path) {
    bg_arena scratch = {0};
    const char *text =
        bg_file_read(&scratch, path, BG_MAX_BASELINE_BYTES, &(size_t){0}, &(bg_error){0});
    const char *start = text ? strstr(text, "<baseline") : NULL;
    bool is_ours =
        start && bg_matches("^<baseline[^>]* device=",
                            bg_one_line(&scratch, bg_format(&scratch, "%.2000s", start)));
    bg_arena_free(&scratch);
    return is_ours;
}

static bool add_changes(bg_arena *arena, const char *root, const char *revision, const char *file,
                        bg_changes *changes, bg_error *err) {
    bg_scratch scratch;
    if (!bg_scratch_open(arena, &scratch, err)) return false;
    const char *old = bg_format(arena, "%s/%s", scratch.folder, file),
               *now = bg_format(arena, "%s/%s", root, file);
    size_t first = changes->count;
    bool ok = bg_git_copy(arena, root, revision, file, scratch.folder, err) &&
              (!(is_baseline(old) || is_baseline(now)) ||
               bg_changes_of_file(arena, old, now, changes, err));
    for (size_t i = first; i < changes->count; i++)
        changes->items[i].path = file;
    if (!ok) blame_revision(&scratch, revision, err);
    bg_scratch_close(&scratch);
    return ok;
}

bool bg_edits_since(bg_arena *arena, const char *revision, const char *baselines, bg_edits *edits,
                    bg_error *err) {
    const char *root = root_for(arena, baselines ? baselines : ".", err);
    if (!root) return false;
    const char *folder = baselines ? bg_path_inside(arena, root, baselines) : ".";
    if (!folder) return BG_FAIL(err, "%s: lies outside the checkout", baselines);
    if (*revision == '-') return BG_FAIL(err, "'%s' is not a revision", revision);
    /* What the target branch has changed since the two parted is none of this one's edits. */
    bg_strings paths, files = {0};
    if (BG_GIT(arena, root, &paths, err, "merge-base", revision, "HEAD") && paths.count)
        revision = paths.items[0];
    if (!BG_GIT(arena, root, &paths, err, "diff", "--name-only", "--no-renames", revision, "--",
                folder))
        return BG_FAIL(err, "%s (a shallow clone must fetch '%s' first)", err->message, revision);
    BG_EACH (path, paths)
        if (bg_matches("[.]xml$", *path)) *BG_PUSH(arena, files) = reviewed_of(arena, *path);
    files = bg_sorted(arena, &files);
    bg_changes changes = {0};
    BG_EACH (file, files)
        if ((file == files.items || !bg_same(file[-1], *file)) &&
            !add_changes(arena, root, revision, *file, &changes, err))
            return false;
    *edits = bg_edits_of(arena, &changes);
    return true;
}

static bool has_past(const bg_result *result) {
    const bg_judged_row *leading = bg_judgement_leading(&result->judgement);
    return result->judgement.verdict == BG_SLOWER && result->judgement.model && leading &&
           leading->anchor.value > 0 &&
           (leading->has_crept ||
            fabs(leading->anchor.value / leading->reference - 1) > leading->limit / 4);
}

/* Puts the level that the baseline has before those known so far. False once it reaches the anchor.
 */
static bool add_point(bg_arena *arena, bg_arena *scratch, const bg_baseline *baseline,
                      bg_result *result) {
    const bg_judgement *seen = &result->judgement;
    const bg_judged_row *leading = bg_judgement_leading(seen);
    bg_reference then = bg_baseline_reference(
        scratch, baseline, seen->renamed_from ? seen->renamed_from : result->name);
    bg_anchors levels = bg_anchors_with_levels(scratch, &(bg_anchors){0}, &then.recordings);
    const bg_anchor *level = bg_anchor_for(&levels, leading->row.name, seen->card, &seen->controls);
    bg_past *past = &result->past;
    if (!level || (past->count && past->items[0].value == level->value)) return then.is_known;
    (void)BG_PUSH(arena, *past);
    memmove(past->items + 1, past->items, (past->count - 1) * sizeof *past->items);
    past->items[0] = (bg_past_point){bg_copy_optional(arena, level->commit),
                                     bg_copy_optional(arena, level->date), level->value};
    return fabs(level->value / leading->anchor.value - 1) > 1e-6;
}

typedef BG_LIST(bg_result *) open_results;

static void walk_back(bg_arena *arena, const char *root, const char *file, open_results open,
                      double until_s) {
    bg_error unused;
    bg_strings commits = {0};
    BG_GIT(arena, root, &commits, &unused, "log", "--first-parent", "--format=%H", "-n", "200",
           "--", file, bg_cards_folder(arena, file));
    BG_EACH (commit, commits) {
        bg_scratch copy;
        if (!open.count || bg_now_s() > until_s || !bg_scratch_open(arena, &copy, &unused)) return;
        bg_arena scratch = {0};
        bg_baseline baseline;
        size_t left = 0;
        if (bg_git_copy(&scratch, root, *commit, file, copy.folder, &unused) &&
            bg_baseline_read(&scratch, bg_format(&scratch, "%s/%s", copy.folder, file), NULL,
                             &baseline, &unused))
            BG_EACH (result, open)
                if (add_point(arena, &scratch, &baseline, *result)) open.items[left++] = *result;
        open.count = left;
        bg_arena_free(&scratch);
        bg_scratch_close(&copy);
    }
}

void bg_results_add_past(bg_arena *arena, const char *baselines, const bg_results *results) {
    const char *root = bg_git_root(arena, baselines ? baselines : "."),
               *folder = root && baselines ? bg_path_inside(arena, root, baselines) : ":(glob)**";
    double until_s = bg_now_s() + HISTORY_SECONDS;
    for (size_t first = 0, end = 0; root && folder && first < results->count; first = end) {
        const bg_result *like = &results->items[first];
        open_results open = {0};
        for (; end < results->count && bg_same_suite(like, &results->items[end]); end++)
            if (has_past(&results->items[end])) *BG_PUSH(arena, open) = &results->items[end];
        bg_strings files;
        if (open.count &&
            BG_GIT(arena, root, &files, &(bg_error){0}, "ls-files", "--",
                   bg_baseline_path(arena, folder, like->judgement.model, like->suite,
                                    like->variant)) &&
            files.count == 1)
            walk_back(arena, root, files.items[0], open, until_s);
    }
}
