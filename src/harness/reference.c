/* Kept references: records in one file, which is the judge's, or else lies in memory.
 *
 * A record's heading is written after its bytes. Until then it is a hole of zeros, which ends the
 * file for every reader, so a process that dies halfway leaves nothing to be read. */
#include "base/channel.h"
#include "base/text.h"
#include "harness/case.h"

#include <benchgate/reference.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_FILE_BYTES = 1 << 30, FIRST_RECORD = sizeof BG_REFERENCES_MARK - 1 };
enum { CHUNK_BYTES = 1 << 20 };

typedef struct {
    uint64_t key, bytes;
} heading;

/* The judge's file, locked; or -1. The name of a case outside a suite does not tell it apart. */
static int open_judges_file(const bg_case *c) {
    const char *path = c->family->origin ? getenv(BG_REFERENCES_VARIABLE) : NULL;
    int fd = path ? open(path, O_RDWR | O_CLOEXEC | O_NONBLOCK) : -1;
    char mark[FIRST_RECORD];
    if (fd < 0 || (pread(fd, mark, sizeof mark, 0) == sizeof mark &&
                   memcmp(mark, BG_REFERENCES_MARK, sizeof mark) == 0 && flock(fd, LOCK_EX) == 0))
        return fd;
    close(fd);
    return -1;
}

typedef struct {
    int fd;
    uint64_t key;
} place;

/* The caller closes the descriptor. */
static place open_place(bg_case *c, const char *name) {
    static int memory = -1; /* the latest case's */
    struct stat program = {0};
    stat("/proc/self/exe", &program);
    int fd = open_judges_file(c);
    /* In memory, the key tells a case from one that it measures itself. */
    const char *key = bg_format(&c->arena, "%jd %ld %p\n%s\n%s", (intmax_t)program.st_mtim.tv_sec,
                                program.st_mtim.tv_nsec, fd < 0 ? (void *)c : NULL, c->run.name,
                                bg_or_empty(name));
    if (fd < 0 && !c->keeps_references) {
        if (memory >= 0) close(memory);
        memory = memfd_create("benchgate-references", MFD_CLOEXEC);
        c->keeps_references = true;
    }
    return (place){fd < 0 ? fcntl(memory, F_DUPFD_CLOEXEC, 0) : fd, bg_hash(key)};
}

/* Gives the start of the record that is `wanted`, of the first that reaches past `bound`, or of the
 * free room after the last. */
static size_t seek(int fd, heading wanted, size_t bound, bool *found) {
    for (size_t at = FIRST_RECORD;;) {
        heading here;
        bool exists = pread(fd, &here, sizeof here, (off_t)at) == sizeof here && here.bytes &&
                      at + sizeof here + here.bytes <= bound;
        *found = exists && here.key == wanted.key && here.bytes == wanted.bytes;
        if (!exists || *found) return at;
        at += sizeof here + here.bytes;
    }
}

/* The case's side of a copy may be on its device. */
static bool copy(bg_case *c, const char *function, void *to, const void *from, size_t bytes) {
    const bg_backend *backend = c->family->backend;
    const char *failure = backend ? backend->fetch(to, from, bytes) : NULL;
    if (!backend) memcpy(to, from, bytes);
    if (failure) bg_fail(c, "%s() cannot copy the reference: %s", function, failure);
    return !failure;
}

static size_t next_chunk(size_t done, size_t bytes) {
    return bytes - done < CHUNK_BYTES ? bytes - done : CHUNK_BYTES;
}

static void read_bytes(bg_case *c, int fd, size_t start, char *reference, size_t bytes) {
    char *chunk = bg_must(malloc(CHUNK_BYTES));
    for (size_t done = 0; done < bytes && bg_ok(c); done += CHUNK_BYTES) {
        size_t length = next_chunk(done, bytes);
        if (pread(fd, chunk, length, (off_t)(start + done)) == (ssize_t)length)
            copy(c, "bg_reference_load", reference + done, chunk, length);
        else
            bg_fail(c, "bg_reference_load() cannot read the file of kept references");
    }
    free(chunk);
}

static bool write_bytes(bg_case *c, int fd, size_t start, const char *reference, size_t bytes) {
    char *chunk = bg_must(malloc(CHUNK_BYTES));
    bool ok = true;
    for (size_t done = 0; done < bytes && ok; done += CHUNK_BYTES) {
        size_t length = next_chunk(done, bytes);
        ok = copy(c, "bg_reference_keep", chunk, reference + done, length) &&
             pwrite(fd, chunk, length, (off_t)(start + done)) == (ssize_t)length;
    }
    free(chunk);
    return ok;
}

static bool may_use(bg_case *c, const char *function, const void *reference) {
    if (!reference) bg_fail(c, "%s() was given no memory", function);
    return bg_case_untimed(c, function);
}

bool bg_reference_load(bg_case *c, const char *name, void *reference, size_t bytes) {
    if (!may_use(c, "bg_reference_load", reference)) return false;
    place kept = open_place(c, name);
    bool found = false;
    size_t at = seek(kept.fd, (heading){kept.key, bytes}, MAX_FILE_BYTES, &found);
    if (found) read_bytes(c, kept.fd, at + sizeof(heading), reference, bytes);
    close(kept.fd);
    return found && bg_ok(c);
}

/* Writing past the process's limit would kill it. */
static size_t max_file_bytes(void) {
    struct rlimit limit = {.rlim_cur = RLIM_INFINITY};
    getrlimit(RLIMIT_FSIZE, &limit);
    return limit.rlim_cur < MAX_FILE_BYTES ? limit.rlim_cur : MAX_FILE_BYTES;
}

void bg_reference_keep(bg_case *c, const char *name, const void *reference, size_t bytes) {
    size_t limit = max_file_bytes(), overhead = FIRST_RECORD + sizeof(heading);
    if (!may_use(c, "bg_reference_keep", reference) || limit < overhead || bytes > limit - overhead)
        return;
    place kept = open_place(c, name);
    heading new = {kept.key, bytes};
    bool found = false;
    size_t at = seek(kept.fd, new, limit, &found), last_start = limit - sizeof new - bytes;
    /* The earliest records stay: update comes back to each case in turn, and would otherwise have
     * lost every one by then. */
    if (!found && at > last_start)
        at = seek(kept.fd, new, last_start < limit / 2 ? last_start : limit / 2, &found);
    bool is_kept = found || (ftruncate(kept.fd, (off_t)at) == 0 &&
                             write_bytes(c, kept.fd, at + sizeof new, reference, bytes) &&
                             pwrite(kept.fd, &new, sizeof new, (off_t)at) == sizeof new);
    /* A full disk needs its room back. */
    if (!is_kept) (void)!ftruncate(kept.fd, (off_t)at);
    close(kept.fd);
}
