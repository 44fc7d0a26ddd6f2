/* A case's host memory. */
#include "base/host.h"
#include "harness/case.h"
#include "harness/random.h"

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

static void *filled(bg_case *c, const char *function, size_t bytes, int byte) {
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
    return filled(c, "bg_alloc", bytes, 0);
}

void *bg_output(bg_case *c, size_t bytes) {
    return filled(c, "bg_output", bytes, 0xFF);
}

size_t bg_case_add_input(bg_case *c, bg_type type, size_t count) {
    size_t bytes = 0;
    if (__builtin_mul_overflow(count, bg_type_bytes(type), &bytes))
        bg_fail(c, "%zu elements of %s are more than memory can hold", count, bg_type_name(type));
    *BG_PUSH(&c->arena, c->call.inputs) = type;
    return bytes;
}

void *bg_random(bg_case *c, bg_type type, size_t count) {
    size_t seed = c->call.inputs.count;
    void *array = filled(c, "bg_random", bg_case_add_input(c, type, count), 0);
    for (size_t i = 0; array && i < count; i++)
        bg_store(type, array, i, bg_random_value(type, seed, i));
    return array;
}
