/* Files and folders. Every message names the path. */
#ifndef BG_BASE_FILE_H
#define BG_BASE_FILE_H

#include "base/arena.h"
#include "base/error.h"

#define BG_MIB ((size_t)1 << 20)

/* Opens a regular file of 1 to `max_bytes` bytes for reading, or returns -1. */
int bg_file_open(const char *path, size_t max_bytes, bg_error *err);

/* The whole of such a file with a NUL after it, or NULL. */
char *bg_file_read(bg_arena *arena, const char *path, size_t max_bytes, size_t *length,
                   bg_error *err);

/* True only if nothing is at `path`: a dangling link or a folder we may not enter is not absent. */
bool bg_file_absent(const char *path);
bool bg_is_folder(const char *path);

/* True if both paths lead to one file, through links of either kind. */
bool bg_same_file(const char *a, const char *b);

/* Creates the folder that `path` is in, and those above it. */
bool bg_make_parent(const char *path, bg_error *err);

/* Removes a file, or a folder and all in it, as far as it can. Links are not followed. */
void bg_remove_tree(const char *path);

typedef enum { BG_CACHED, BG_DURABLE } bg_durability;

/* Replaces the file by rename, creating its folder: readers see the old bytes or the new ones,
 * and a failure leaves the old ones. Keeps the mode and follows a link. A device or a pipe is
 * written in place. */
bool bg_file_replace(const char *path, const char *data, size_t length, bg_durability durability,
                     bg_error *err);

/* The same with what `write` prints, which need never be in memory as a whole. */
typedef void bg_write_fn(const void *context, FILE *out);
bool bg_file_write(const char *path, bg_write_fn *write, const void *context,
                   bg_durability durability, bg_error *err);

typedef struct {
    const char *path, *text; /* no text: the file is to be removed */
} bg_new_file;
typedef BG_LIST(bg_new_file) bg_new_files;

/* Replaces several files durably. None changes until all are written, and an interrupt waits. */
bool bg_files_replace(const bg_new_files *files, bg_error *err);

/* Appends `path` if it is a file, or else the files below it whose names end in `suffix`, sorted.
 * Hidden entries are passed over. */
bool bg_find_files(bg_arena *arena, const char *path, const char *suffix, bg_strings *files,
                   bg_error *err);

#endif
