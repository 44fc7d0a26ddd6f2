/* The builds and trees that programs belong to. Paths are absolute. */
#ifndef BG_SOURCE_BUILDS_H
#define BG_SOURCE_BUILDS_H

#include "source/program.h"

/* The folder of CMake or Ninja that `path` is or lies in, or NULL. */
const char *bg_build_folder(bg_arena *arena, const char *path);

/* A value of the build's CMakeCache.txt, or NULL. `build` may be NULL. */
const char *bg_cache_entry(bg_arena *arena, const char *build, const char *name);

/* Makes it the program of another build: each of the folders `from` becomes that of `to` in its
 * path, launcher, arguments, environment, folder, sources and roots. */
void bg_program_move(bg_arena *arena, bg_program *program, const bg_strings *from,
                     const bg_strings *to);

/* Of the two sides of a comparison; both NULL if their paths show none. */
typedef struct {
    const char *own, *other;
} bg_trees;

/* For one side of a comparison: --source names the folders of either side, and each gets its own.
 */
void bg_program_find_own_sources(bg_arena *arena, bg_program *program);

/* For one side of a comparison, such as old/run.sh beside new/run.sh. Where its folder, an argument
 * or a search path leads into the other side's tree, it gets the same place in its own. */
bg_trees bg_program_enter_own_tree(bg_arena *arena, bg_program *program);

#endif
