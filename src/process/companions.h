/* The files that are built and installed with the judge, where it is built with CUDA. */
#ifndef BG_PROCESS_COMPANIONS_H
#define BG_PROCESS_COMPANIONS_H

#include "base/arena.h"
#include "base/error.h"

/* The absolute path of the file of that name, or NULL. It is in the folder that BENCHGATE_LIBEXEC
 * names, or else in ../libexec/benchgate from the judge's folder. */
const char *bg_companion(bg_arena *arena, const char *name, bg_error *err);

#endif
