/* A cubin's sections and symbols, between cubin.c, which reads them, and hash.c. */
#ifndef BG_CODE_IMAGE_H
#define BG_CODE_IMAGE_H

#include "code/cubin.h"

typedef struct bg_section bg_section;

typedef struct {
    const char *name;
    const bg_section *section; /* the first, which is empty, if it is not defined here */
    uint64_t offset, size;
    bool is_data;
} bg_symbol;

typedef struct {
    uint64_t offset;
    const bg_symbol *symbol;
} bg_relocation;

struct bg_section {
    const char *name, *bytes;
    size_t length; /* of `bytes`: 0 for memory without initial values */
    BG_LIST(bg_relocation) relocations;
    BG_LIST(const bg_symbol *) data; /* the symbols of the variables in it */
    bg_function *function;           /* whose text it is, or NULL */
    const bg_section *literals;      /* that function's own bank of constants, or NULL */
};

typedef struct {
    BG_LIST(bg_section) sections;
    BG_LIST(bg_symbol) symbols;
    const bg_section *constants, *addresses; /* banks 3 and 4, which all functions share; or NULL */
    bool is_linked;
} bg_image;

/* Fills in the functions' code, callees, asserts and launches from the device. */
void bg_hash_functions(bg_arena *arena, const bg_image *image, bg_cubin *cubin);

#endif
