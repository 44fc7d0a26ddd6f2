/* What the parts of the NVBench adapter share. A case is one state, named as NVBench names it, less
 * the device: "copy/T=F32 Elements=2^20". */
#ifndef BG_SOURCE_NVBENCH_NVBENCH_H
#define BG_SOURCE_NVBENCH_NVBENCH_H

#include "source/foreign/json.h"
#include "source/program.h"

#include <libxml/hash.h>

#define BG_NVBENCH_THROTTLED                                                                       \
    "NVBench dropped its samples because the GPU's clock was low (if the kernel itself lowers "    \
    "it, pass --throttle-threshold 0)"

const char *bg_nvbench_case(bg_arena *arena, json_object *benchmark, const char *state);

/* The name itself, or "name #2" and so on if `seen` has met it on that device. */
const char *bg_nvbench_unique(bg_arena *arena, xmlHashTable *seen, const char *name,
                              const char *device);

/* The user's options for one benchmark, or for all. */
typedef struct {
    const char *benchmark; /* what -b named, or NULL */
    bg_strings axes;       /* what each -a gave */
    bg_strings options;
} bg_nvbench_scope;

typedef struct {
    bg_strings own; /* the program's own arguments, and options that we do not know */
    bg_nvbench_scope all;
    BG_LIST(bg_nvbench_scope) chosen;
} bg_nvbench_arguments;

/* As in NVBench, an option before any -b is for all benchmarks, and one after it for that one. */
bg_nvbench_arguments bg_nvbench_sort(bg_arena *arena, const bg_strings *arguments);

/* For each case, the arguments that select it, with the user's options too. */
typedef BG_LIST(bg_strings) bg_nvbench_selectors;

/* Fills both from NVBench's list, which ignores -b and -a. */
bool bg_nvbench_list(bg_arena *arena, json_object *list, const bg_nvbench_arguments *arguments,
                     bg_strings *names, bg_nvbench_selectors *selectors, bg_error *err);

/* One value of an axis: as it shows in a state's name, and the -a that selects it or NULL. */
typedef struct {
    const char *shown, *choice;
} bg_axis_value;
typedef BG_LIST(bg_axis_value) bg_axis_values;

/* The name of the axis in the text of an -a. */
const char *bg_axis_named(bg_arena *arena, const char *given);

/* The values of a listed axis, or those that `given` (the text of an -a; may be NULL) puts in their
 * place. */
bool bg_axis_values_of(bg_arena *arena, json_object *axis, const char *given,
                       bg_axis_values *values, bg_error *err);

#endif
