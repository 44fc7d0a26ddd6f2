/* For a binding to another language, which finds and runs its cases itself and measures each with
 * bg_measure() or bg_cuda_measure(). The pytest plugin is one. docs/reference.md has the protocol.
 *
 * A function that gives text gives NULL, or what went wrong, which lasts until the next call. */
#ifndef BENCHGATE_BINDING_H
#define BENCHGATE_BINDING_H

#include <benchgate/suite.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Writes a suite's list of cases. `serves` and `note` may be NULL. */
const char *bg_write_list(const char *path, const char *const *names, size_t count,
                          const char *serves, const char *note);

/* Writes a result as the run of the case `name`. A `status` of "wrong", "error", "unsupported" or
 * "no-device" replaces the result's own, with `message`, and drops its figures. With a status, `c`
 * may be NULL, for a case that never reached the harness. */
const char *bg_write_run(const char *path, const char *name, const bg_case *c, const char *status,
                         const char *message);

/* One of those four words, or "ok". */
const char *bg_status_of(const bg_case *c);

/* True if earlier cases in this process have changed the result. A server then says `unfit`. */
bool bg_needs_new_process(const bg_case *c);

/* From here on, cases ask the judge on `channel` for each turn. -1 ends that. */
void bg_use_turns(int channel);

/* The stream that bg_cuda_stream() will give, or NULL without a card. This starts CUDA. Do a case's
 * set-up there too: a few kernels on another stream slow all later launches of the process. */
void *bg_cuda_timed_stream(void);

/* In a CUDA case, treats memory that a framework allocated as that of bg_cuda_output(). Call it
 * before the loop or in its first pass. */
void bg_cuda_adopt_output(bg_case *c, void *device, size_t bytes);

/* A compiler such as Triton gives all of a kernel's specialisations one name. To have them told
 * apart, call this with false after bg_cuda_attach(). Then, before each case's loop, call it with
 * true, make one pass, and call it with false. */
void bg_cuda_note_launches(bool on);

#ifdef __cplusplus
}
#endif
#endif
