/* Finding out what a command is to run, and under which name and identity. */
#ifndef BG_SOURCE_COMMAND_OPEN_H
#define BG_SOURCE_COMMAND_OPEN_H

#include "source/builds.h"
#include "source/command/numbers.h"
#include "source/ctest/tests.h"

#define BG_COMMAND_CASE "run"

/* The program's state. */
typedef struct {
    bg_program runs; /* the program itself, or its test's */
    bg_test test;    /* what its end means */
    const bg_number_patterns *patterns;
    bg_trees unproven; /* until this side has run without reading the other's code */
} bg_command_state;

bg_listing bg_command_open(bg_arena *arena, bg_program *program, bg_error *err);

#endif
