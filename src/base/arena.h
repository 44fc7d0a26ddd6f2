/* Memory with one owner: everything taken from an arena is freed with it.
 *
 * Arenas hold bookkeeping whose size the input limits bound, so running out aborts the program
 * with a message. Memory whose size a user picks must come from a call that can fail. */
#ifndef BG_BASE_ARENA_H
#define BG_BASE_ARENA_H

#include <stdarg.h>
#include <stddef.h>
#include <stdio.h>

/* Zero is an empty arena. */
typedef struct {
    union bg_block *last;
    char *room; /* what is left of the newest shared block */
    size_t room_bytes;
    struct bg_cleanup *cleanups;
} bg_arena;

/* Returns `pointer`, the result of a small allocation, or aborts if it is NULL. */
void *bg_must(void *pointer) __attribute__((returns_nonnull));

/* Zeroed room for `count` items, aligned to 8 bytes. */
void *bg_arena_alloc(bg_arena *arena, size_t count, size_t item_bytes)
    __attribute__((returns_nonnull));

/* Calls release(resource) when the arena is freed, before its memory goes. */
void bg_arena_defer(bg_arena *arena, void (*release)(void *), void *resource);

/* Frees all that was taken and leaves the arena empty and usable. */
void bg_arena_free(bg_arena *arena);

char *bg_copy_bytes(bg_arena *arena, const void *text, size_t length);
char *bg_copy(bg_arena *arena, const char *text);
const char *bg_copy_optional(bg_arena *arena, const char *text); /* NULL for NULL or "" */
char *bg_format(bg_arena *arena, const char *format, ...) __attribute__((format(printf, 2, 3)));
char *bg_vformat(bg_arena *arena, const char *format, va_list args)
    __attribute__((format(printf, 2, 0)));

/* Text built with stdio. Must not move between the two calls. */
typedef struct {
    FILE *file;
    char *data;
    size_t length;
} bg_buffer;
FILE *bg_buffer_open(bg_buffer *buffer);
char *bg_buffer_close(bg_buffer *buffer, bg_arena *arena);

/* A list starts zeroed and grows only through BG_PUSH, which appends a zeroed item and returns
 * its address. Pushing may move the items. A copy of a list is a view: do not push to it. */
#define BG_LIST(type)                                                                              \
    struct {                                                                                       \
        type *items;                                                                               \
        size_t count;                                                                              \
    }
#define BG_PUSH(arena, list)                                                                       \
    ((list).items = bg_grow(arena, (list).items, (list).count, sizeof(__typeof__(*(list).items))), \
     &(list).items[(list).count++])
/* NOLINTBEGIN(bugprone-macro-parentheses): `item` is a name that this declares */
#define BG_EACH(item, list)                                                                        \
    for (__typeof__(*(list).items) *item = (list).items;                                           \
         item && item < (list).items + (list).count; item++)
/* NOLINTEND(bugprone-macro-parentheses) */
#define BG_COUNT(array) (sizeof(array) / sizeof(__typeof__(*(array))))

void *bg_grow(bg_arena *arena, void *items, size_t count, size_t item_bytes)
    __attribute__((returns_nonnull));

typedef BG_LIST(double) bg_numbers;
typedef BG_LIST(const char *) bg_strings;

#endif
