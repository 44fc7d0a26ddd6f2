/* A case's host memory. */
#include "base/host.h"
#include "harness/case.h"

#include <stdlib.h>
#include <string.h>

bool bg_needs(bg_case *c, size_t bytes) {
    size_t free_bytes = bg_host_free_bytes();
    if (bytes > free_bytes)
        bg_unsupported(c, "needs %zu MiB of host memory, and %zu MiB are free", bytes >> 20,
                       free_bytes >> 20);
    return bg_ok(c);
}

void bg_defer(bg_case *c, void (*release)(void *), void *resource) {
    bg_case_untimed(c, "bg_defer");
    *BG_PUSH(&c->arena, c->call.deferred) = (bg_deferred){release, resource};
}

void bg_case_release_deferred(bg_case *c) {
    while (c->call.deferred.count) {
        bg_deferred last = c->call.deferred.items[--c->call.deferred.count];
        last.release(last.resource);
    }
}

void *bg_case_allocate(bg_case *c, const char *function, size_t bytes, int byte) {
    if (!bg_case_untimed(c, function)) return NULL;
    void *memory = NULL;
    if (bytes > PTRDIFF_MAX || posix_memalign(&memory, 64, bytes ? bytes : 1) != 0) {
        bg_fail(c, "%s(): out of host memory for %zu bytes", function, bytes);
        return NULL;
    }
    bg_defer(c, free, memory);
    return memset(memory, byte, bytes);
}

void *bg_alloc(bg_case *c, size_t bytes) {
    return bg_case_allocate(c, "bg_alloc", bytes, 0);
}

void *bg_output(bg_case *c, size_t bytes) {
    return bg_case_allocate(c, "bg_output", bytes, 0xFF);
}
