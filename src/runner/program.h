/* A benchmark program of any kind: listing its cases and running one in a fresh process. */
#ifndef BG_RUNNER_PROGRAM_H
#define BG_RUNNER_PROGRAM_H

#include "protocol/run.h"

typedef struct bg_adapter bg_adapter;

/* What the user says that a program measures, where the program does not. */
typedef enum { BG_TARGET_UNSAID, BG_TARGET_GPU, BG_TARGET_HOST } bg_target;

typedef struct {
    const char *path;
    const bg_adapter *adapter;
    bg_strings arguments; /* passed through */
    double timeout_s;
    bg_target target;
    const char *unsupported; /* a pattern for the error messages that mean unsupported, or NULL */
    const char *name;        /* of the suite, in place of the file's; or NULL */
    bool shares_process;     /* its cases may run one after another in one process */
    bg_strings higher_patterns, lower_patterns; /* NAME=REGEX: numbers that a command prints */
    /* Where the commands of one CTest run keep what they share. NULL outside CTest. */
    const char *run_folder;

    /* Filled by bg_program_list(). */
    bg_strings names;
    BG_LIST(bg_strings)
    selectors; /* for each name, the arguments that select it, if it needs any */
} bg_program;

/* One kind of program. Each function that names `file` gets a path that does not exist yet. */
struct bg_adapter {
    const char *kind;
    bool checks;          /* its cases check their results, name their device and watch it */
    bool lists_on_stdout; /* else to `file` */
    bg_target usual_target;
    void (*list_arguments)(bg_arena *arena, const bg_program *program, const char *file,
                           bg_strings *argv);
    bool (*read_list)(bg_arena *arena, const char *file, bg_program *program, bg_error *err);
    void (*run_arguments)(bg_arena *arena, const bg_program *program, const char *name,
                          const char *file, bg_strings *argv);
    /* Appends every run in the file. A run may leave its model to the caller. */
    bool (*read_runs)(bg_arena *arena, const char *file, const bg_program *program, bg_runs *runs,
                      bg_error *err);
};

extern const bg_adapter bg_native_adapter, bg_google_benchmark_adapter, bg_nvbench_adapter;

/* NULL for an unknown kind. */
const bg_adapter *bg_adapter_find(const char *kind);

/* The suite's name: the one that was given, or the last part of the path. */
const char *bg_program_name(const bg_program *program);

typedef enum { BG_LISTED, BG_LIST_REFUSED, BG_LIST_FAILED } bg_listing;

/* BG_LIST_REFUSED: the program started and then failed, as one that needs a GPU may. */
bg_listing bg_program_list(bg_arena *arena, bg_program *program, bg_error *err);

/* Always gives a run: whatever goes wrong is one with the status error. */
bg_run bg_program_run(bg_arena *arena, const bg_program *program, const char *name,
                      const char **output);

/* For adapters: append to an argument list. */
void bg_add_arguments(bg_arena *arena, bg_strings *argv, const bg_strings *more);
#define BG_ADD_WORDS(arena, argv, ...)                                                             \
    bg_add_arguments(arena, argv,                                                                  \
                     &(bg_strings){(const char *[]){__VA_ARGS__},                                  \
                                   sizeof((const char *[]){__VA_ARGS__}) / sizeof(char *)})

/* For adapters: ends a run with the program's error, or as unsupported if the user's pattern says
 * so. */
void bg_program_error(bg_arena *arena, const bg_program *program, bg_run *run, const char *message);

#endif
