/* Starting pytest, which the two kinds of pytest suite have in common. */
#ifndef BG_SOURCE_PYTEST_PYTHON_H
#define BG_SOURCE_PYTEST_PYTHON_H

#include "source/program.h"

/* False if the program's path or the script that starts pytest is missing. */
bool bg_python_finds(bg_arena *arena, const bg_program *program, bg_error *err);

/* An adapter's `prepare`: runs that script on the program's path and parts. */
void bg_python_prepare(bg_arena *arena, const bg_program *program, bg_process *process);

/* Adds to an error which Python was used. */
void bg_python_explain(const bg_program *program, bg_error *err);

#endif
