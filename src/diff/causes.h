/* Why a case's figures moved: the kernels, calls and counts behind it, likeliest cause first.
 *
 *     328 more synchronisations (41 -> 369)
 *       pipeline.cu:121   cudaStreamSynchronize   0 -> 328
 *     activate   2.618 ms -> 4.848 ms   code changed
 *       pipeline.cu:41   92 double-precision instructions, where there were none
 *     4 other kernels unchanged
 */
#ifndef BG_DIFF_CAUSES_H
#define BG_DIFF_CAUSES_H

#include "verdict/judgement.h"

/* A line below a cause. */
typedef struct {
    const char *site; /* "src/pipeline.cu:41", or NULL */
    const char *text;
    bool is_guess; /* the site may be as it was, and only have moved */
} bg_clue;
typedef BG_LIST(bg_clue) bg_clues;

typedef struct {
    const char *text; /* with this case's figures */
    bg_clues clues;
    /* The same in every case that has this cause. NULL for a line that names no cause, such as
     * "4 other kernels unchanged". */
    const char *key;
    const char *common; /* the cause without one case's figures: "more synchronisations" */
    double amount;      /* goes before `common`, unless it is 0 */
    bool is_one_call;   /* the amount is what one call of the function adds */
    bool is_headline;   /* it says all that the figure which failed would */
} bg_cause;
typedef BG_LIST(bg_cause) bg_causes;

/* At most about twenty. There are none if nothing changed. */
bg_causes bg_case_causes(bg_arena *arena, const bg_judgement *judgement);

/* Whole lines, each behind `indent` spaces. */
void bg_print_clues(const bg_clues *clues, int indent, FILE *out);
/* A first cause whose text is `headline`, which was printed above, gives only its clues. */
void bg_print_causes(const bg_causes *causes, const char *headline, int indent, FILE *out);
const char *bg_causes_text(bg_arena *arena, const bg_judgement *judgement, int indent);

/* True if the two records of the work are whole enough to be set side by side. */
bool bg_can_pair_work(const bg_judgement *judgement);

/* The parts of bg_case_causes(), which each append. `timing` is the figure other than a count that
 * has left its limit, or NULL. */

/* call_causes.c: the host's calls, the memory that they hold, and the GPU's waiting for them. */
void bg_add_call_causes(bg_arena *arena, const bg_judgement *judgement, bg_causes *causes);
void bg_add_waiting_causes(bg_arena *arena, const bg_judgement *judgement, double least_ns,
                           bg_causes *causes);
bg_clues bg_memory_clues(bg_arena *arena, const bg_judgement *judgement, bool is_held);

/* kernel_causes.c: says what took the time. `is_explained` if the host's calls account for it. */
typedef enum { BG_KERNELS_ASIDE, BG_KERNEL_ADDED, BG_KERNEL_EDITED } bg_kernels_part;
bg_kernels_part bg_add_kernel_causes(bg_arena *arena, const bg_judgement *judgement,
                                     const bg_judged_row *timing, bool is_explained,
                                     bg_causes *causes);

/* True if an autotuner chose other settings for a kernel. */
bool bg_is_new_pick(const bg_fact_change *change);

/* True for a compiled kernel that improved, and got worse in nothing that fails. */
bool bg_was_helped(const bg_judgement *judgement);

/* True if the row of that name is gated and past its limit. */
bool bg_has_failed(const bg_judgement *judgement, const char *row);

#endif
