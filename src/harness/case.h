/* A running case, as the harness and its device backend see it. */
#ifndef BG_HARNESS_CASE_H
#define BG_HARNESS_CASE_H

#include "harness/family.h"
#include "harness/random.h"
#include "profile/run.h"

#include <benchgate/benchgate.h>

/* What a device adds to the host's harness. Every hook may fail the case. */
struct bg_backend {
    void (*open)(bg_case *c);   /* probes the device and names it in the run */
    bool (*next)(bg_case *c);   /* the loop of the graph, stream and cold methods */
    void (*reset)(bg_case *c);  /* before each host-timed span: restores in-place buffers */
    void (*settle)(bg_case *c); /* completes the work of the passes so far */

    /* These five may be NULL. */
    void (*begin)(bg_case *c);   /* before each call of the case's function */
    void (*checked)(bg_case *c); /* the checked pass has settled, and its check begins */
    void (*timing)(bg_case *c);  /* the check has passed, and the timed passes begin */
    bool (*trace)(bg_case *c);   /* the loop after the timing, which records the work */
    void (*span)(bg_case *c,
                 bool open); /* in that loop, a span of the phase method starts or ends */

    void (*leave)(bg_case *c); /* the loop is over: lets go of the case's streams */
    void (*renew)(bg_case *c); /* between layouts, before deferred calls */
    void (*close)(bg_case *c); /* before deferred calls; follows every open() */
    /* Copies from host or device memory, on any thread. Returns NULL, or what went wrong. */
    const char *(*fetch)(void *to, const void *from, size_t bytes);
};

typedef enum { BG_SETUP, BG_PRIMING, BG_CHECKING, BG_TIMING, BG_TRACING, BG_FINISHED } bg_stage;

typedef struct {
    void (*release)(void *);
    void *resource;
} bg_deferred;

typedef struct {
    const char *name;
    double sum_ns; /* in this pass */
    bg_numbers times_ns;
} bg_span;

/* The state of one call of the case's function. Each layout starts it from zero. */
typedef struct {
    size_t passes_left; /* of a wall batch; bg_next() reads nothing else while there are some */
    bg_stage stage;
    bool ready_to_check; /* bg_checking() has returned true in this pass */
    size_t checks;

    bg_row amounts;       /* bytes, flops and items of a pass */
    bg_rows rows, counts; /* the method's times, and the case's own numbers */
    bg_rows automatic;    /* what the backend adds, where those leave the name free */
    bool is_untimed;      /* a later call that gives only automatic rows and counts */
    bool is_spoiled;      /* a later call whose figures are not used; it is the last */
    bool one_pass_a_sample;
    struct {
        void (*restore)(void *); /* or NULL */
        void *state;
    } before_pass;
    BG_LIST(bg_deferred) deferred;
    BG_LIST(bg_recipe) inputs; /* in the order that the case made them */

    struct {
        size_t batch;
        bool was_long_enough, calibrated;
        double start_ns;
        bg_numbers times_ns;
    } wall;
    struct {
        BG_LIST(bg_span) spans;
        size_t open; /* the open span's position plus one, or 0 */
        double start_ns;
        bg_numbers totals_ns;
    } phase;
} bg_call;

struct bg_case {
    bg_call call;

    bg_arena arena;
    bg_run run;
    const bg_family *family;
    size_t index;          /* which combination of the family's parameters */
    bg_arena family_arena; /* holds the family of a case that belongs to no suite */
    struct bg_device *device;

    size_t sample_count; /* 0: the method chooses */
    size_t layouts;      /* calls of the function; 0: one, unless the method suggests more */
    bool layouts_unasked;
    bool is_hurried;        /* it gets none of those */
    bool needs_new_process; /* earlier cases made it read slower than it would alone */
    bool keeps_references;  /* reference.c has started its store for this case */
    bool ended;             /* it is a result now, which no call changes */
};

/* Ends the case with `status`, unless it has ended already. */
void bg_case_end(bg_case *c, bg_status status, const char *format, ...) BG_PRINTF_(3);

/* Each is true if the case is running and ok, having failed it if `function` was called at the
 * wrong time. */
bool bg_case_in_setup(bg_case *c, const char *function);
bool bg_case_untimed(bg_case *c, const char *function);
bool bg_case_may_check(bg_case *c, const char *function);

/* memory.c: makes the calls of bg_defer(). */
void bg_case_release_deferred(bg_case *c);

/* memory.c: host memory with every byte set to `byte`, or NULL. `function` is named on failure. */
void *bg_case_allocate(bg_case *c, const char *function, size_t bytes, int byte);

#endif
