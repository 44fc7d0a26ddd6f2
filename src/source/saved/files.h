/* The two sides of a comparison of saved files, sorted into cases. */
#ifndef BG_SOURCE_SAVED_FILES_H
#define BG_SOURCE_SAVED_FILES_H

#include "source/foreign/reported.h"

/* One benchmark of one program on one device. */
typedef struct {
    const char *name;
    const char *program; /* NULL unless a side holds several */
    const char *model;   /* "NVIDIA H100 (card 2)" for the second id of a model */
    bg_reports sides[2]; /* old and new: one report from each file that has it */
} bg_saved_case;
typedef BG_LIST(bg_saved_case *) bg_saved_cases;

/* Each path is a file or a folder of them. `settings` says which errors mean unsupported, and may
 * name the tool and the device. */
bool bg_saved_cases_read(bg_arena *arena, const bg_program *settings, const char *const paths[2],
                         bg_saved_cases *cases, bg_error *err);

#endif
