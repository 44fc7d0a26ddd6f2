/* Telling which saved files are runs of one program, on one side and across the two. */
#ifndef BG_SOURCE_SAVED_PROGRAMS_H
#define BG_SOURCE_SAVED_PROGRAMS_H

#include "source/foreign/reported.h"

typedef struct {
    const char *path, *program; /* the program as the file names it, or "" */
    bg_reports reports;
    const char *places[2]; /* its path in its side's folder, without and with its numbers */
    const char *suite;     /* the name that pairs it with the other side's files */
} bg_saved_file;
typedef BG_LIST(bg_saved_file) bg_saved_side;

/* Sets each file's places and suite. `folders` are the paths that the sides were read from. */
void bg_saved_name_programs(bg_arena *arena, const char *const folders[2],
                            const bg_saved_side sides[2]);

#endif
