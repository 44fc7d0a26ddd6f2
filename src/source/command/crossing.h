/* Seeing that one side of a comparison reads the other's code, as through an absolute path in a
 * script or an editable install. Nothing else can tell what a script will load. */
#ifndef BG_SOURCE_COMMAND_CROSSING_H
#define BG_SOURCE_COMMAND_CROSSING_H

#include "source/builds.h"

typedef struct {
    bg_trees trees;
    int events;
    bg_strings folders; /* from the tops of both trees, by the number of the watch */
} bg_crossing;

/* Begin before the side runs. The end gives a file of the other tree that was read meanwhile, and
 * of which this side has another version; or NULL. */
bg_crossing bg_crossing_begin(bg_arena *arena, bg_trees trees);
const char *bg_crossing_end(bg_arena *arena, const bg_crossing *crossing);

#endif
