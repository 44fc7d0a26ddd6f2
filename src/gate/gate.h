/* What the commands that run a suite share: their settings, taking one more observation, finding
 * what it is set against, and making a result of the judge's last word. */
#ifndef BG_GATE_GATE_H
#define BG_GATE_GATE_H

#include "source/source.h"
#include "store/baseline.h"
#include "store/outcome.h"

/* What the user says of other programs' load on the host, in place of our looking. */
typedef enum { BG_LOAD_UNSAID, BG_LOAD_FREE, BG_LOAD_BUSY } bg_host_load;

typedef struct {
    bg_arena *arena; /* owns all observations and results */
    bg_program program;
    const char *baselines, *results, *variant, *commit;
    const char *judge; /* how to call this program, for the commands that reports print */
    bg_policy policy;  /* the command line's part */
    double patience_s; /* how long to wait out a disturbance, or to spread a host's runs over */
    bg_host_load host_load;
    bool strict;
    bool gathers;           /* a check takes all the runs that routine upkeep needs */
    bool speaks_for_suite;  /* it looks for the cases that are gone */
    bool has_no_first_look; /* every case starts in a process of its own */
    bg_strings selected;    /* the cases to run, in the suite's order */
    bg_strings renamed;     /* the old names of the cases that were found under new ones */
    BG_LIST(bg_baseline) opened;
    bg_runs gone; /* the cases that the baseline at this path has, and the program lacks */
    const char *gone_from;
    bg_runs samples; /* of the cases that are being recorded, to tell how large they are */
    bg_facts remembered;
} bg_gate;

/* One case of one program, and what has been seen of it. */
typedef struct {
    const char *name;
    const char *was;         /* the name that its reference has, if that is another */
    bool was_sought, is_new; /* it is new even if its reference has a case of its name */
    bg_observations observations;
    size_t processes; /* also those whose runs were not kept */
    double seconds;
} bg_trial;

/* observe.c: adds one observation to each trial, having waited out a disturbance if it could. With
 * `records`, they get all that a recording needs. An interrupt leaves the trials as they were. */
void bg_gate_observe(bg_gate *gate, bg_program *program, bg_look look, bool records,
                     bg_trial *const *trials, size_t count);

/* observe.c: adds one to each of two builds' trials, taken in turns. False, with neither added, if
 * they cannot be. */
bool bg_gate_observe_in_turns(bg_gate *gate, bg_program *const programs[2],
                              bg_trial *const trials[2]);

const char *bg_gate_suite(const bg_gate *gate);

/* The result of a trial, with its outcome and the time. `old` is another build's trial, or NULL. */
bg_result bg_gate_result(const bg_gate *gate, const bg_trial *trial, const bg_trial *old,
                         const bg_judgement *judgement);

/* The same for a case that never ran. */
bg_result bg_gate_result_unrun(const bg_gate *gate, const char *name, bg_verdict verdict,
                               const char *message);

/* reference.c: what the baseline of the trial's device has on its case, under that name or an old
 * one. False if that cannot be read. */
bool bg_gate_reference(bg_gate *gate, bg_arena *arena, bg_trial *trial, bg_reference *reference,
                       bg_policy *policy, bg_error *err);

/* The trial's first run, under its name and with its latest record of the work. */
bg_run bg_trial_run(const bg_trial *trial);

/* Tells each of a file's compiled kernels, all of which were observed, which of `olds` it was. */
void bg_gate_match_kernels(bg_gate *gate, const bg_runs *olds, bg_trial *const *trials,
                           size_t count);

/* Cards of one name can differ in their number of SMs. The first to be recorded keeps the name, and
 * this gives the run of any other a model of its own. */
void bg_gate_name_model(bg_gate *gate, bg_arena *arena, bg_run *run);

/* The baseline for a device, with the recordings of the selected cases. It is read once, and the
 * pointer is good until the next call. NULL if the file cannot be read. */
const bg_baseline *bg_gate_baseline(bg_gate *gate, const char *model, bg_error *err);

/* Whether the program's adapter may see the recordings, so as to measure a case as they did. A
 * refresh hides them, since it replaces them. */
void bg_gate_show_recordings(bg_gate *gate, bool shows);

/* memory.c: what one gate run learns for all of its cases, also where each case is a
 * command of its own under CTest. `on` names the card that it is about, if any. A text of NULL
 * forgets, and is what is recalled of nothing. */
void bg_gate_remember(bg_gate *gate, const char *topic, const bg_run *on, const char *text);
const char *bg_gate_recall(bg_gate *gate, const char *topic, const bg_run *on);

/* commit.c: sets the commit being measured: from the CI host's variables, else from git in
 * `folder`, else to NULL. */
void bg_gate_find_commit(bg_gate *gate, const char *folder);

#endif
