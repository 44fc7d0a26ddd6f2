/* What a program was asked to do, in terms that are the same in every checkout and build. */
#ifndef BG_SOURCE_IDENTITY_H
#define BG_SOURCE_IDENTITY_H

#include "source/program.h"

/* The program's roots, or else those that are found: its CMake build and that one's source, and the
 * git checkout that we are in or, outside of one, the current folder. */
bg_strings bg_project_roots(bg_arena *arena, const bg_program *program);

/* A file's path from the nearest root, or its absolute path if it is in none. */
const char *bg_project_path(bg_arena *arena, const bg_program *program, const char *path);

bool bg_is_volatile(const bg_program *program, const char *argument);

/* A hash of `words` less the volatile ones, with their paths relative to the roots. */
const char *bg_identity_of(bg_arena *arena, const bg_program *program, const bg_strings *words);

/* Gives all of the program's cases the identity of these words. Two builds that are compared get
 * the same words, and so need none. */
void bg_identify(bg_arena *arena, bg_program *program, const bg_strings *words);

#endif
