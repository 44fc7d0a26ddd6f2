/* Writing benchmark cases. Valid C11 and C++11; <benchgate/cuda.h> adds the device.
 *
 * A case allocates, then loops on bg_next(), and checks its result in the one pass for which
 * bg_checking() is true. The first failure sticks: from then on allocators return NULL, the loop
 * ends and bg_ok() is false. Call everything from the thread that runs the case. */
#ifndef BENCHGATE_BENCHGATE_H
#define BENCHGATE_BENCHGATE_H

#include <benchgate/checks.h>
#include <benchgate/inputs.h>
#include <benchgate/reference.h>
#include <benchgate/suite.h>
#include <benchgate/types.h>

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Parameters. Asking for one that was not registered fails the case. ---- */

size_t bg_size(bg_case *c);
int64_t bg_int(bg_case *c, const char *name);
bg_type bg_type_of(bg_case *c, const char *name);
const char *bg_text(bg_case *c, const char *name);
const void *bg_user(const bg_case *c); /* from bg_with(), or NULL */

/* ---- Describing the work of one pass, before the loop. ---- */

void bg_bytes(bg_case *c, size_t bytes);
void bg_flops(bg_case *c, double flops);
void bg_items(bg_case *c, double items);

/* Records a fact, which a failure lists if it differs from the baseline's. */
void bg_note(bg_case *c, const char *name, const char *format, ...) BG_PRINTF_(3);

/* Reports a number that is not a time, such as iterations or the bytes of a workspace. Lower is
 * better. Once a baseline has it, any rise fails, or for bytes a rise of more than 5%. Call them
 * outside the timed passes; a name's last value counts. At most 50 a case. */
void bg_count(bg_case *c, const char *name, double value);
void bg_count_bytes(bg_case *c, const char *name, size_t bytes);

/* Takes exactly `count` samples (1 to 10,000), where the harness would choose. */
void bg_samples(bg_case *c, size_t count);

/* Calls the case's function `count` times (1 to 100) in one process, and averages the times. Each
 * call gets fresh memory and is checked. Left unsaid, a short kernel whose buffers fit in L2 gets
 * up to 6 calls, since its time depends on where they lie, and any other case gets one. */
void bg_layouts(bg_case *c, size_t count);

/* ---- Failing. bg_fail() is in suite.h. ---- */

bool bg_ok(const bg_case *c);

/* Ends the case as one that this device cannot do. */
void bg_unsupported(bg_case *c, const char *format, ...) BG_PRINTF_(2);

/* Ends the case as unsupported if the host has less memory free. Returns bg_ok(). */
bool bg_needs(bg_case *c, size_t bytes);

/* ---- Host memory: aligned to 64 bytes and freed with the case. Not for timed passes. ---- */

void *bg_alloc(bg_case *c, size_t bytes); /* zeroed */

/* All bits set, which is NaN or -1, so that output which is never written cannot pass. */
void *bg_output(bg_case *c, size_t bytes);

/* Calls release(resource) after this call of the case's function, last deferred first. */
void bg_defer(bg_case *c, void (*release)(void *), void *resource);

/* ---- The loop. ---- */

/* True while another pass is wanted. Every pass must do the same work. */
bool bg_next(bg_case *c);

/* True in one untimed pass, once that pass's work is complete. Call it after the work. */
bool bg_checking(bg_case *c);

/* For BG_WALL and BG_PHASE, before the loop: calls restore(state) before every pass, untimed, for
 * work that changes its input, as a sort does. Each sample is then one pass. */
void bg_before_pass(bg_case *c, void (*restore)(void *), void *state);

/* For BG_PHASE: ends the open span and starts one called `name`. Spans of one name add up, and
 * their sum, "total", is gated. In a CUDA case both calls first wait for the device. */
void bg_phase(bg_case *c, const char *name);
void bg_phase_end(bg_case *c);

/* Makes the compiler assume that `pointer` is used and that all memory may have changed. */
static inline void bg_keep(const void *pointer) {
    __asm__ __volatile__("" : : "r"(pointer) : "memory");
}

/* Writes the range back to memory and drops it from the CPU's caches. */
void bg_flush_cpu_caches(const void *memory, size_t bytes);

/* ---- Measuring from a program of your own. ---- */

/* Runs one case in this process; in C++, an exception ends it with an error. The caller frees the
 * result with bg_release(). Until then its parameters can be read, and no call changes it. */
bg_case *bg_measure(bg_case_fn run, bg_method method, size_t size, const void *user);

/* The samples of "time", "enqueue", "busy", "total" or a span, in nanoseconds, or the values of
 * "cycles", "peak-memory" or a count; NULL if there are none. */
const double *bg_times_ns(const bg_case *c, const char *metric, size_t *count);

const char *bg_message(const bg_case *c); /* why it is not ok, or "" */
bool bg_was_skipped(const bg_case *c);    /* unsupported, or no device */
void bg_release(bg_case *c);

/* Only the caller's compiler can catch an exception, so in C++ the name stands for a wrapper. */
bg_case *bg_measure_(void (*call)(bg_case *, bg_case_fn), bg_case_fn run, bg_method method,
                     size_t size, const void *user);
#ifdef __cpp_exceptions
static inline bg_case *bg_measure_catching_(bg_case_fn run, bg_method method, size_t size,
                                            const void *user) {
    return bg_measure_(bg_call_, run, method, size, user);
}
#define bg_measure bg_measure_catching_
#endif

#ifdef __cplusplus
}
#endif
#endif
