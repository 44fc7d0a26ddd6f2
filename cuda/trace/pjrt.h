/* JAX waits for the device without calling the driver, and copies on threads of its own, whose
 * stacks have no site. Both begin on the program's thread, in PJRT: the table of C functions
 * through which JAX uses its CUDA plugin. */
#ifndef BG_TRACE_PJRT_H
#define BG_TRACE_PJRT_H

#include <stdbool.h>
#include <stdint.h>

/* Each is called on the thread that asks, before the plugin does anything. */
typedef struct {
    void (*waits)(const char *name, bool is_for_copy);
    void (*will_copy)(bool to_host, uint64_t bytes);
} bg_pjrt_listener;

/* Begins to tell the listener, which must last, if the plugin is loaded by now. It is quick unless
 * a library has come since the last call. It takes the loader's lock, so hold no other. */
void bg_pjrt_follow(const bg_pjrt_listener *listener);

#endif
