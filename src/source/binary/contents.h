/* The kernels of an executable, library, object or cubin, on every architecture in it. */
#ifndef BG_SOURCE_BINARY_CONTENTS_H
#define BG_SOURCE_BINARY_CONTENTS_H

#include "code/cubin.h"
#include "process/scratch.h"
#include "profile/work.h"

typedef struct {
    const char *name; /* of the case: "sm_90/blend<float>" */
    bg_kernel kernel; /* without traits */
    const bg_cubin *cubin;
    const bg_function *function;
    size_t file; /* the cubin's place among those that bg_binary_extract() gives */
} bg_compiled;

typedef struct {
    BG_LIST(bg_compiled) kernels; /* sorted by name, and never none */
    size_t files, vendor_kernels; /* the latter are left out */
} bg_binary;

/* Messages start with the path. */
bool bg_binary_read(bg_arena *arena, const char *path, bg_binary *binary, bg_error *err);

/* The file's cubins, in the order in which they were linked. They last as long as the scratch. */
bool bg_binary_extract(bg_arena *arena, const char *path, const bg_scratch *scratch,
                       bg_strings *files, bg_error *err);

#endif
