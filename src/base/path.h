/* Paths as text. An absolute one has no slash at its end, so the root folder is "". */
#ifndef BG_BASE_PATH_H
#define BG_BASE_PATH_H

#include "base/arena.h"

#include <stdbool.h>

/* Without links, or NULL if nothing is there. */
const char *bg_resolved(bg_arena *arena, const char *path);

/* The same, but a file that is a link keeps its own name, and a missing one has a path too. */
const char *bg_absolute(bg_arena *arena, const char *path);

/* `path` as seen from `folder`, which may be NULL. */
const char *bg_path_from(bg_arena *arena, const char *folder, const char *path);

const char *bg_parent(bg_arena *arena, const char *path);

/* True if `path` is `folder` or lies below it. */
bool bg_is_within(const char *path, const char *folder);

/* The nearest of `path` and the folders above it that holds `entry`, or NULL. */
const char *bg_folder_with(bg_arena *arena, const char *path, const char *entry);

/* A relative path as the name of one file that is not hidden: "scan/run.sh" gives "scan.run.sh". */
const char *bg_path_as_name(bg_arena *arena, const char *path);

/* `text` with each path that starts in one of the folders `from` moved to the one of `to` at the
 * same index, or made relative if there is no `to`. The longest folder counts. */
const char *bg_move_paths(bg_arena *arena, const char *text, const bg_strings *from,
                          const bg_strings *to);

#endif
