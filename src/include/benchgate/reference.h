/* Computing an expensive reference once, for all of a case's layouts and processes.
 *
 *     float *want = bg_alloc(c, bytes);
 *     if (bg_ok(c) && !bg_reference_load(c, "output", want, bytes)) {
 *         attention_on_host(want, q, k, v);
 *         bg_reference_keep(c, "output", want, bytes);
 *     }
 *
 * The case's inputs must be the same in every call, as those of bg_random() are. A reference
 * belongs to one case of one build, and lasts for one benchgate command at most. A suite's
 * references take at most 1 GiB, so any of them may have to be computed again. In a CUDA case it
 * may lie on the host or the device. Neither function is for timed passes. */
#ifndef BENCHGATE_REFERENCE_H
#define BENCHGATE_REFERENCE_H

#include <benchgate/suite.h>

#ifdef __cplusplus
extern "C" {
#endif

/* True if this case has kept a reference of this name and size, which is then copied out. */
bool bg_reference_load(bg_case *c, const char *name, void *reference, size_t bytes);

/* Keeps a copy, unless the case has failed or has kept this reference already. */
void bg_reference_keep(bg_case *c, const char *name, const void *reference, size_t bytes);

#ifdef __cplusplus
}
#endif
#endif
