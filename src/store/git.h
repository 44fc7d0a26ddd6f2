/* Asking git about the repository that holds the baselines. */
#ifndef BG_STORE_GIT_H
#define BG_STORE_GIT_H

#include "process/process.h"

/* The lines that git prints when it is run in `folder`. False, with git's words, if it fails. */
#define BG_GIT(arena, folder, lines, err, ...)                                                     \
    bg_git(arena, folder, (const char *const[]){__VA_ARGS__, NULL}, lines, err)
bool bg_git(bg_arena *arena, const char *folder, const char *const *words, bg_strings *lines,
            bg_error *err);

/* The root of the checkout that `path` is in, or would be in; NULL if there is none. */
const char *bg_git_root(bg_arena *arena, const char *path);

/* `path` as it is called from `root`; NULL if it lies outside. It need not exist. */
const char *bg_path_inside(bg_arena *arena, const char *root, const char *path);

/* Copies a baseline, or a folder of them, as `revision` has it to the same `path` below `into`. If
 * the revision lacks it, nothing is copied. */
bool bg_git_copy(bg_arena *arena, const char *root, const char *revision, const char *path,
                 const char *into, bg_error *err);

#endif
