/* A benchmark program of any kind: what the user said of it, and the adapter for its kind. */
#ifndef BG_SOURCE_PROGRAM_H
#define BG_SOURCE_PROGRAM_H

#include "card/nvml.h"
#include "code/reader.h"
#include "process/process.h"
#include "profile/run.h"

typedef struct bg_adapter bg_adapter;

/* What the user says that a program measures, where the program does not. */
typedef enum { BG_TARGET_UNSAID, BG_TARGET_GPU, BG_TARGET_HOST } bg_target;

typedef struct {
    const char *path;
    const bg_adapter *adapter;
    bg_strings arguments;          /* passed through */
    bg_strings volatile_arguments; /* those of them that are no part of its identity */
    bg_strings launcher;           /* words before its path, such as an emulator's */
    bg_strings environment;        /* changes to ours, as in bg_process */
    const char *folder;            /* in which it starts, or NULL for ours */
    bg_strings roots;              /* its source and build folders, where they are known */
    /* For a command: the name of a test in the build folder `path`, which runs in its place. */
    const char *test;
    const char *ctest, *config; /* the program that knows the tests, and its -C; both optional */
    double timeout_s;
    bg_target target;
    const char *unsupported; /* a pattern for the error messages that mean unsupported, or NULL */
    const char *name;        /* of the suite, in place of the file's; or NULL */
    bool shares_process;     /* its cases may run one after another in one process */
    bg_strings higher_patterns, lower_patterns; /* NAME=REGEX: numbers that a command prints */
    bg_strings parts;   /* of `path`, that the user chose: files, folders or pytest's node ids */
    bg_strings sources; /* --source: the files and folders of the project's own code */
    /* Where the commands of one CTest run keep what they share. NULL outside CTest. */
    const char *run_folder;
    const char *other_path; /* in a comparison, of the other build; else NULL */
    const char *moved_from; /* the source folder that bg_program_move() took it from; or NULL */
    bool is_old;            /* it is that comparison's old build */
    /* Optional: the row of that name in a case's recordings on `model`, or NULL. */
    const bg_row *(*recorded)(void *gate, const char *model, const char *name, const char *row);
    /* Optional: is told of a device before machine code is read, and may fill `code`. */
    void (*meets)(void *gate, const char *model);
    void *gate;
    bg_code_reader code; /* the kernels whose traits are known; freed when it is closed */

    /* Filled when it is opened. */
    bg_strings names;
    /* The starts of the names that it may have and did not list, such as tests that were skipped or
     * deselected. "" stands for any name. */
    bg_strings left_out;
    bg_strings skipped;   /* the same, for those that could not be listed and are still owed */
    bg_strings fixtures;  /* that its `test` requires */
    const char *identity; /* of what all of its cases are run with; or NULL */
    const char *serves;   /* the words that its list announces, as in docs/reference.md; or NULL */
    const char *note;     /* what its list wants the user to know; or NULL */
    void *state;          /* the adapter's own, from its open to its close */
    void *outer_state;    /* of an adapter that builds on another's, and leaves `state` to that */
} bg_program;

typedef enum {
    BG_FRESH,     /* measured in a process of its own */
    BG_SHARED,    /* measured in a process that has run other cases, for a first look */
    BG_WORK_ONLY, /* traced in a process of its own, whose times mean nothing */
} bg_look;

/* BG_LIST_REFUSED: the program started and then failed, as one that needs a GPU may. */
typedef enum { BG_LISTED, BG_LIST_REFUSED, BG_LIST_FAILED } bg_listing;

/* One kind of program. */
struct bg_adapter {
    const char *kind;
    bool checks;        /* its cases check their results, name their device and watch it */
    bool always_serves; /* it is listed by its server, and its cases may share a process */
    bg_target usual_target;
    bg_case_type type;

    /* As in source.h. `offers` is asked only about looks other than BG_FRESH, and `observe` only
     * for a look that is offered. `offers` and `close` may be NULL. */
    bg_listing (*open)(bg_arena *arena, bg_program *program, bg_error *err);
    bool (*offers)(const bg_program *program, bg_look look);
    bg_run (*observe)(bg_arena *arena, bg_program *program, const char *name, bg_look look);
    /* In place of `observe`, for a kind of which one process gives many cases: fills one run for
     * each of the names, in their order. */
    void (*observe_many)(bg_arena *arena, bg_program *program, const bg_strings *names,
                         bg_look look, bg_run *runs);
    void (*close)(bg_program *program);

    /* Optional: changes the command, which starts as the program's path, and its environment. */
    void (*prepare)(bg_arena *arena, const bg_program *program, bg_process *process);
};

extern const bg_adapter bg_pytest_adapter, bg_pytest_tests_adapter;
extern const bg_adapter bg_native_adapter, bg_google_benchmark_adapter, bg_nvbench_adapter;
extern const bg_adapter bg_binary_adapter, bg_command_adapter, bg_ctest_adapter, bg_gtest_adapter;

/* NULL for an unknown kind. */
const bg_adapter *bg_adapter_find(const char *kind);

/* Every kind, for help texts: "native, google-benchmark or nvbench". */
const char *bg_adapter_kinds(bg_arena *arena);

/* The suite's name: the one that was given, or the last part of the path. */
const char *bg_program_name(const bg_program *program);

/* The card that it would use. False if there is none, or if it is said to measure the host. */
bool bg_program_card(const bg_program *program, bg_card *card);

/* The rest is for adapters. */

/* The program's command, folder, environment and timeout, without any arguments. */
bg_process bg_program_process(bg_arena *arena, const bg_program *program);

/* The same, and opens a scratch folder for it, which the caller closes. If there can be none, the
 * process fails to start and says why. */
bg_process bg_program_process_in(bg_arena *arena, const bg_program *program, bg_scratch *scratch);

/* Ends a listing whose process came to this `end`, and whose names were read or, as `err` says,
 * were not. */
bg_listing bg_program_listed(const bg_program *program, const bg_process_end *end, bool was_read,
                             bg_error *err);

/* False, with the cause, unless the process that came to this `end` left its scratch file. */
bool bg_answered(const bg_scratch *scratch, const bg_process_end *end, bg_error *err);

/* The row as the case was recorded on `model`, or NULL. It has no values. */
const bg_row *bg_recorded_row(const bg_program *program, const char *model, const char *name,
                              const char *row);

/* A run with the status error and a copy of `message`. */
bg_run bg_failed_run(bg_arena *arena, const char *name, const char *message);

/* Ends a run with the program's error, or as unsupported if the user's pattern says so. */
void bg_program_error(bg_arena *arena, const bg_program *program, bg_run *run, const char *message);

#endif
