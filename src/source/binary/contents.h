/* The kernels of an executable, library, object or cubin, on every architecture in it. */
#ifndef BG_SOURCE_BINARY_CONTENTS_H
#define BG_SOURCE_BINARY_CONTENTS_H

#include "code/cubin.h"
#include "profile/work.h"

typedef struct {
    const char *name; /* of the case: "sm_90/blend<float>" */
    bg_kernel kernel; /* without traits */
    const bg_cubin *cubin;
    const bg_function *function;
} bg_compiled;

typedef struct {
    BG_LIST(bg_compiled) kernels; /* sorted by name, and never none */
    size_t vendor_kernels;        /* which are left out */
} bg_binary;

/* Messages start with the path. */
bool bg_binary_read(bg_arena *arena, const char *path, bg_binary *binary, bg_error *err);

#endif
