/* Kernels' classes of instruction, by nvdisasm. It is slow, so no code is disassembled twice. */
#ifndef BG_CODE_READER_H
#define BG_CODE_READER_H

#include "base/table.h"
#include "code/cubin.h"
#include "profile/work.h"

/* Zero knows no kernel. */
typedef struct {
    BG_LIST(bg_traits) known;
    bg_table places;                    /* in `known`, by a kernel's code and name */
    const char *nvdisasm, *no_nvdisasm; /* its path, or why there is none */
    bg_arena arena;
} bg_code_reader;

/* Keeps a copy of the kernel's traits, if it has any, to give to kernels of that code and name. */
void bg_code_remember(bg_code_reader *reader, const bg_kernel *kernel);

/* Leaves the reader empty and usable. */
void bg_code_reader_free(bg_code_reader *reader);

typedef struct {
    bg_kernel *kernel; /* with its name and code */
    const bg_cubin *cubin;
    const bg_function *function;
} bg_code_request;
typedef BG_LIST(bg_code_request) bg_code_requests;

/* False if nvdisasm is missing. */
bool bg_code_can_read(bg_code_reader *reader, bg_error *err);

/* Appends their traits to the kernels, in `arena`. A site is the innermost line in the project's
 * `sources`, or else the place of the launch. On failure, some kernels go without. */
bool bg_code_read(bg_arena *arena, bg_code_reader *reader, const bg_strings *sources,
                  const bg_code_requests *requests, bg_error *err);

/* bg_cubin_read() of a file. Its bytes last as long as the arena, even if the file is removed. */
bool bg_cubin_load(bg_arena *arena, const char *path, bg_cubin *cubin, bg_error *err);

#endif
