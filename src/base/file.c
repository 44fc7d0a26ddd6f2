#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <fts.h>
#include <ftw.h>
#include <libgen.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/uio.h>
#include <unistd.h>

int bg_file_open(const char *path, size_t max_bytes, bg_error *err) {
    /* Without O_NONBLOCK a named pipe would hang here before it could be refused. */
    int fd = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    struct stat info;
    if (fd < 0 || fstat(fd, &info) != 0)
        bg_error_set(err, "%s: %s", path, strerror(errno));
    else if (!S_ISREG(info.st_mode))
        bg_error_set(err, "%s: not a regular file", path);
    else if (info.st_size == 0)
        bg_error_set(err, "%s: the file is empty", path);
    else if ((size_t)info.st_size > max_bytes)
        bg_error_set(err, "%s: larger than the limit of %zu MiB", path, max_bytes / BG_MIB);
    else
        return fd;
    if (fd >= 0) close(fd);
    return -1;
}

char *bg_file_read(bg_arena *arena, const char *path, size_t max_bytes, size_t *length,
                   bg_error *err) {
    int fd = bg_file_open(path, max_bytes, err);
    if (fd < 0) return NULL;
    FILE *file = bg_must(fdopen(fd, "r"));
    struct stat info = {0};
    fstat(fd, &info);
    char *data = bg_arena_alloc(arena, (size_t)info.st_size + 1, 1);
    *length = fread(data, 1, (size_t)info.st_size, file);
    if (ferror(file)) {
        bg_error_set(err, "%s: %s", path, strerror(errno));
        data = NULL;
    }
    fclose(file);
    return data;
}

bool bg_file_absent(const char *path) {
    struct stat info;
    return lstat(path, &info) != 0 && errno == ENOENT;
}

bool bg_is_folder(const char *path) {
    struct stat info;
    return stat(path, &info) == 0 && S_ISDIR(info.st_mode);
}

bool bg_same_file(const char *a, const char *b) {
    struct stat first, second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

bool bg_make_parent(const char *path, bg_error *err) {
    char *folder = bg_must(strdup(path));
    bool ok = true;
    for (char *slash = strchr(folder, '/'); ok && slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (*folder && !bg_is_folder(folder) && mkdir(folder, 0777) != 0 && errno != EEXIST)
            ok = BG_FAIL(err, "%s: cannot create the folder: %s", folder, strerror(errno));
        *slash = '/';
    }
    free(folder);
    return ok;
}

static int remove_entry(const char *path, const struct stat *info, int kind, struct FTW *place) {
    (void)info, (void)kind, (void)place;
    remove(path);
    return 0;
}

void bg_remove_tree(const char *path) {
    nftw(path, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

/* Closes `fd` in every case, and leaves the cause of a failure in errno. */
static bool write_and_close(int fd, bg_write_fn *write, const void *context,
                            bg_durability durability) {
    if (fd < 0) return false;
    FILE *file = bg_must(fdopen(fd, "w"));
    write(context, file);
    bool ok = fflush(file) == 0 && !ferror(file) && (durability == BG_CACHED || fsync(fd) == 0);
    return fclose(file) == 0 && ok;
}

/* New contents that lie beside their file. */
typedef struct {
    const char *temporary, *target;
} staged;

static bool stage(bg_arena *arena, const char *path, bg_write_fn *write, const void *context,
                  bg_durability durability, staged *file, bg_error *err) {
    if (!bg_make_parent(path, err)) return false;
    struct stat old;
    char resolved[PATH_MAX];
    bool exists = stat(path, &old) == 0;
    file->target = exists && realpath(path, resolved) ? bg_copy(arena, resolved) : path;
    char *temporary =
        bg_format(arena, "%s/.benchgate-XXXXXX", dirname(bg_copy(arena, file->target)));
    mode_t mask = umask(0);
    umask(mask);
    int fd = mkostemp(temporary, O_CLOEXEC);
    if (fd >= 0) {
        file->temporary = temporary;
        fchmod(fd, exists ? old.st_mode & 0777 : 0666 & ~mask);
    }
    return write_and_close(fd, write, context, durability) ||
           BG_FAIL(err, "%s: cannot write: %s", path, strerror(errno));
}

/* Puts it in place if all is `ok` so far, and otherwise removes it. */
static bool settle(const staged *file, bool ok, bg_error *err) {
    if (ok && (file->temporary ? rename(file->temporary, file->target) : unlink(file->target)) != 0)
        ok = BG_FAIL(err, "%s: cannot write: %s", file->target, strerror(errno));
    if (!ok && file->temporary) unlink(file->temporary);
    return ok;
}

bool bg_file_write(const char *path, bg_write_fn *write, const void *context,
                   bg_durability durability, bg_error *err) {
    struct stat old;
    if (stat(path, &old) == 0 && (!S_ISREG(old.st_mode) || strcmp(path, "/dev/stdout") == 0)) {
        int fd = open(path, O_WRONLY | O_APPEND | O_CLOEXEC);
        return write_and_close(fd, write, context, BG_CACHED) ||
               BG_FAIL(err, "%s: cannot write: %s", path, strerror(errno));
    }
    bg_arena arena = {0};
    staged file = {.target = path};
    bool ok = stage(&arena, path, write, context, durability, &file, err);
    ok = settle(&file, ok, err);
    bg_arena_free(&arena);
    return ok;
}

static void write_bytes(const void *context, FILE *out) {
    const struct iovec *bytes = context;
    fwrite(bytes->iov_base, 1, bytes->iov_len, out);
}

bool bg_file_replace(const char *path, const char *data, size_t length, bg_durability durability,
                     bg_error *err) {
    return bg_file_write(path, write_bytes, &(struct iovec){(void *)data, length}, durability, err);
}

static void write_text(const void *text, FILE *out) {
    fputs(text, out);
}

bool bg_files_replace(const bg_new_files *files, bg_error *err) {
    sigset_t all, previous;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &previous);
    bg_arena arena = {0};
    BG_LIST(staged) written = {0};
    bool ok = true;
    BG_EACH (file, *files) {
        staged *next = BG_PUSH(&arena, written);
        next->target = file->path;
        ok = ok && (!file->text ||
                    stage(&arena, file->path, write_text, file->text, BG_DURABLE, next, err));
    }
    BG_EACH (file, written)
        ok = settle(file, ok, err);
    bg_arena_free(&arena);
    sigprocmask(SIG_SETMASK, &previous, NULL);
    return ok;
}

static int compare_entries(const FTSENT **a, const FTSENT **b) {
    return strcmp((*a)->fts_name, (*b)->fts_name);
}

static bool ends_with(const char *text, const char *suffix) {
    size_t length = strlen(text), tail = strlen(suffix);
    return length >= tail && strcmp(text + length - tail, suffix) == 0;
}

bool bg_find_files(bg_arena *arena, const char *path, const char *suffix, bg_strings *files,
                   bg_error *err) {
    char *roots[] = {bg_copy(arena, path), NULL};
    FTS *walk = fts_open(roots, FTS_LOGICAL | FTS_NOCHDIR, compare_entries);
    if (!walk) return BG_FAIL(err, "%s: %s", path, strerror(errno));
    bool ok = true;
    for (FTSENT *entry = fts_read(walk); ok && entry; entry = fts_read(walk)) {
        int kind = entry->fts_info;
        bool is_root = entry->fts_level == FTS_ROOTLEVEL;
        if (!is_root && entry->fts_name[0] == '.')
            fts_set(walk, entry, FTS_SKIP);
        else if (kind == FTS_DNR || kind == FTS_ERR || kind == FTS_NS)
            ok = BG_FAIL(err, "%s: %s", entry->fts_path, strerror(entry->fts_errno));
        else if (kind != FTS_D && kind != FTS_DP && kind != FTS_DC &&
                 (is_root || ends_with(entry->fts_name, suffix)))
            *BG_PUSH(arena, *files) = bg_copy(arena, entry->fts_path);
    }
    fts_close(walk);
    return ok;
}
