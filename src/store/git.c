#include "store/git.h"

#include "base/file.h"
#include "base/path.h"
#include "store/baseline.h"

#include <string.h>

static bool run(bg_arena *arena, const char *folder, const char *const *words, const char *file,
                bg_error *err) {
    bg_process git = {.timeout_s = 60, .stdout_file = file};
    BG_ADD_WORDS(arena, &git.argv, "git", "-C", folder, "-c", "core.quotePath=false");
    for (const char *const *word = words; *word; word++)
        BG_ADD_WORDS(arena, &git.argv, *word);
    bg_process_end end = bg_process_run(arena, &git);
    const char *said = bg_one_line(arena, bg_or_empty(end.output));
    return !end.failure || BG_FAIL(err, "git %s: %s", words[0], *said ? said : end.failure);
}

bool bg_git(bg_arena *arena, const char *folder, const char *const *words, bg_strings *lines,
            bg_error *err) {
    bg_scratch scratch;
    if (!bg_scratch_open(arena, &scratch, err)) return false;
    bool ok = run(arena, folder, words, scratch.file, err);
    char *rest =
        bg_file_read(arena, scratch.file, BG_MAX_BASELINE_BYTES, &(size_t){0}, &(bg_error){0});
    bg_scratch_close(&scratch);
    *lines = (bg_strings){0};
    while (ok && rest && *rest)
        *BG_PUSH(arena, *lines) = strsep(&rest, "\n");
    return ok;
}

const char *bg_git_root(bg_arena *arena, const char *path) {
    return bg_folder_with(arena, bg_absolute(arena, path), ".git");
}

const char *bg_path_inside(bg_arena *arena, const char *root, const char *path) {
    const char *whole = bg_absolute(arena, path);
    if (!bg_is_within(whole, root)) return NULL;
    return whole[strlen(root)] ? whole + strlen(root) + 1 : ".";
}

bool bg_git_copy(bg_arena *arena, const char *root, const char *revision, const char *path,
                 const char *into, bg_error *err) {
    bg_strings lines;
    if (*revision == '-') return BG_FAIL(err, "'%s' is not a revision", revision);
    if (!BG_GIT(arena, root, &lines, err, "ls-tree", "-r", revision, "--", path,
                bg_cards_folder(arena, path)))
        return BG_FAIL(err, "%s (a shallow clone must fetch '%s' first)", err->message, revision);
    BG_EACH (line, lines) { /* "MODE blob HASH\tPATH" */
        char *name = bg_copy(arena, *line), *object = strrchr(strsep(&name, "\t"), ' ');
        if (!name || !object || !bg_matches("^100[0-7]+ blob ", *line) ||
            !bg_matches("[.]xml$", name))
            continue;
        const char *file = bg_format(arena, "%s/%s", into, name);
        if (!bg_make_parent(file, err) ||
            !run(arena, root, (const char *const[]){"cat-file", "blob", object + 1, NULL}, file,
                 err))
            return false;
    }
    return true;
}
