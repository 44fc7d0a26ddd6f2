/* Which files are the project's own. */
#ifndef BG_PROTOCOL_OWN_H
#define BG_PROTOCOL_OWN_H

#include "base/arena.h"

#include <stdbool.h>

/* True for a file of the toolkit, the system or an installed package, and for generated code. */
bool bg_is_installed(const char *path);

/* True for a file that lies inside one of `sources`, and by its path from there is a test's. */
bool bg_is_test_inside(bg_arena *arena, const bg_strings *sources, const char *path);

/* The path as a site spells it, or NULL unless it is the project's: under one of `sources`, or with
 * none of those, not installed. A site starts at the file's repository, else at the working folder,
 * else at the source; failing those it is the file's name. This asks the file system. */
const char *bg_own_path(bg_arena *arena, const bg_strings *sources, const char *path);

#endif
