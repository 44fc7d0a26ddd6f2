#include "base/arena.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

/* Small items share a block, except under ASan, which sees only the bounds of blocks. */
#ifdef __SANITIZE_ADDRESS__
enum { SMALL_BYTES = 0, SHARED_BYTES = 0 };
#else
enum { SMALL_BYTES = 256, SHARED_BYTES = 4000 };
#endif

union bg_block {
    union bg_block *previous;
    max_align_t alignment;
};

void *bg_must(void *pointer) {
    if (pointer) return pointer;
    fputs("benchgate: out of memory\n", stderr);
    abort();
}

static void *new_block(bg_arena *arena, size_t bytes) {
    union bg_block *block = bg_must(calloc(1, sizeof *block + bytes));
    block->previous = arena->last;
    arena->last = block;
    return block + 1;
}

void *bg_arena_alloc(bg_arena *arena, size_t count, size_t item_bytes) {
    size_t bytes = 0;
    if (__builtin_mul_overflow(count, item_bytes, &bytes) || bytes > PTRDIFF_MAX)
        return bg_must(NULL);
    if (!bytes || bytes > SMALL_BYTES) return new_block(arena, bytes);
    bytes = (bytes + 7) / 8 * 8;
    if (bytes > arena->room_bytes) {
        arena->room = new_block(arena, SHARED_BYTES);
        arena->room_bytes = SHARED_BYTES;
    }
    arena->room_bytes -= bytes;
    return arena->room + arena->room_bytes;
}

struct bg_cleanup {
    void (*release)(void *);
    void *resource;
    struct bg_cleanup *next;
};

void bg_arena_defer(bg_arena *arena, void (*release)(void *), void *resource) {
    struct bg_cleanup *cleanup = bg_arena_alloc(arena, 1, sizeof *cleanup);
    *cleanup = (struct bg_cleanup){release, resource, arena->cleanups};
    arena->cleanups = cleanup;
}

void bg_arena_free(bg_arena *arena) {
    for (; arena->cleanups; arena->cleanups = arena->cleanups->next)
        arena->cleanups->release(arena->cleanups->resource);
    while (arena->last) {
        union bg_block *block = arena->last;
        arena->last = block->previous;
        free(block);
    }
    arena->room_bytes = 0;
}

void *bg_grow(bg_arena *arena, void *items, size_t count, size_t item_bytes) {
    /* The capacity is the next power of two, so it need not be stored. */
    if (count & (count - 1)) {
        memset((char *)items + count * item_bytes, 0, item_bytes);
        return items;
    }
    void *larger = bg_arena_alloc(arena, count ? 2 * count : 1, item_bytes);
    if (count) memcpy(larger, items, count * item_bytes);
    return larger;
}

char *bg_copy_bytes(bg_arena *arena, const void *text, size_t length) {
    return memcpy(bg_arena_alloc(arena, length + 1, 1), text, length);
}

char *bg_copy(bg_arena *arena, const char *text) {
    return bg_copy_bytes(arena, text, strlen(text));
}

const char *bg_copy_optional(bg_arena *arena, const char *text) {
    return text && *text ? bg_copy(arena, text) : NULL;
}

char *bg_vformat(bg_arena *arena, const char *format, va_list args) {
    bg_buffer buffer;
    vfprintf(bg_buffer_open(&buffer), format, args);
    return bg_buffer_close(&buffer, arena);
}

char *bg_format(bg_arena *arena, const char *format, ...) {
    va_list args;
    va_start(args, format);
    char *text = bg_vformat(arena, format, args);
    va_end(args);
    return text;
}

FILE *bg_buffer_open(bg_buffer *buffer) {
    *buffer = (bg_buffer){0};
    buffer->file = bg_must(open_memstream(&buffer->data, &buffer->length));
    return buffer->file;
}

char *bg_buffer_close(bg_buffer *buffer, bg_arena *arena) {
    char *data = bg_must(fclose(buffer->file) == 0 ? buffer->data : NULL);
    char *text = bg_copy_bytes(arena, data, buffer->length);
    free(data);
    return text;
}
