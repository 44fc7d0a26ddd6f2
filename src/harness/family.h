/* The registered cases: families, each a function over the product of its parameters. */
#ifndef BG_HARNESS_FAMILY_H
#define BG_HARNESS_FAMILY_H

#include "base/arena.h"
#include "base/error.h"

#include <benchgate/suite.h>

typedef struct bg_backend bg_backend;

typedef enum { BG_AXIS_SIZE, BG_AXIS_INT, BG_AXIS_TYPE, BG_AXIS_TEXT } bg_axis_kind;

typedef struct {
    int64_t number;
    const char *text; /* as the case's name spells it */
} bg_value;

typedef struct {
    bg_axis_kind kind;
    const char *name;
    BG_LIST(bg_value) values;
    const char *shape; /* the names of the shape that it is a column of, or NULL */
    bool follows;      /* it takes the same row as the axis before it */
} bg_axis;

struct bg_family {
    bg_arena *arena;
    const char *name;
    bg_case_fn run;
    bg_method method;
    const void *user;
    void *closure; /* of a C++ lambda */
    BG_LIST(bg_axis) axes;
    const char *mistake;       /* in how it was registered, or NULL */
    const bg_origin_ *origin;  /* NULL outside a suite */
    const bg_backend *backend; /* NULL for a host case */
    bool one_queue;
};

typedef struct {
    const bg_family *family;
    size_t index;
} bg_member;

struct bg_suite {
    bg_arena arena;
    const bg_origin_ *origin; /* of the block that is running */
    BG_LIST(bg_family *) families;
    bg_strings names;           /* of every case, */
    BG_LIST(bg_member) members; /* and which one each is */
};

/* Runs every BG_REGISTER block into a zeroed suite and validates the names. */
bool bg_suite_collect(bg_suite *suite, bg_error *err);

const char *bg_family_case_name(bg_arena *arena, const bg_family *family, size_t index);

#endif
