/* Taking turns on a card, through a lock file that is named after its index on this machine. */
#include "base/clock.h"
#include "base/number.h"
#include "base/text.h"
#include "card/cards.h"

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/sysmacros.h>
#include <unistd.h>

enum { FIRST_NOTICE_S = 1, NEXT_NOTICE_S = 60, LINE_BYTES = 256 };

/* The first line of a file of /proc, whose size is not known before it is read. */
static const char *first_line(bg_arena *arena, const char *path) {
    char line[LINE_BYTES] = "";
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    if (fd < 0) return "";
    ssize_t length = read(fd, line, sizeof line - 1);
    close(fd);
    if (length < 0) return "";
    line[strcspn(line, "\n")] = '\0';
    return bg_one_line(arena, line);
}

/* True if CUDA keeps the order of the bus: it was told to, or no card is faster than another. */
static bool is_in_bus_order(bg_arena *arena) {
    if (bg_same(getenv("CUDA_DEVICE_ORDER"), "PCI_BUS_ID")) return true;
    glob_t cards;
    bool is_alike = glob("/proc/driver/nvidia/gpus/*/information", 0, NULL, &cards) == 0;
    for (size_t i = 1; is_alike && i < cards.gl_pathc; i++)
        is_alike =
            bg_same(first_line(arena, cards.gl_pathv[0]), first_line(arena, cards.gl_pathv[i]));
    globfree(&cards);
    return is_alike;
}

/* Slurm may hide the other jobs' cards, and then numbers a job's own from 0. */
static uint64_t index_outside_job(bg_arena *arena, uint64_t index) {
    const char *list = getenv("SLURM_STEP_GPUS");
    if (!list) list = getenv("SLURM_JOB_GPUS"); /* a batch script is no step */
    char *rest = bg_copy(arena, bg_or_empty(list));
    BG_LIST(uint64_t) allotted = {0};
    bool is_allotted = false;
    for (uint64_t id = 0; rest && bg_parse_count(strsep(&rest, ","), &id);) {
        *BG_PUSH(arena, allotted) = id;
        is_allotted |= id == index;
    }
    if (index >= allotted.count || allotted.items[index] == index) return index;
    /* In a job that has cards 1 and 2, card 1 could be either. */
    bool sees_all = is_allotted && (bg_nvml_card_count() > allotted.count ||
                                    bg_same(getenv("CUDA_VISIBLE_DEVICES"), list));
    return sees_all ? index : allotted.items[index];
}

/* Avoids NVML and CUDA where it can: they take longer to start than the rest of a check. */
static const char *card_key(bg_arena *arena) {
    const char *entry = "0";
    if (getenv("CUDA_VISIBLE_DEVICES")) {
        bg_strings entries = bg_visible_cards(arena);
        if (!entries.count) return "none";
        entry = entries.items[0];
    }
    uint64_t index = 0;
    bool is_number = bg_parse_count(entry, &index);
    bg_card card;
    if (!(is_number && is_in_bus_order(arena)) && bg_current_card(&card) && card.handle) {
        if (card.handle != card.whole) return bg_slug(arena, card.uuid);
        index = card.index;
    } else if (!is_number) {
        return bg_slug(arena, entry);
    }
    return bg_format(arena, "%llu", (unsigned long long)index_outside_job(arena, index));
}

/* 0 if the kernel does not say, as when the holder is in another container. */
static long holder_of(bg_arena *arena, int fd) {
    struct stat file;
    FILE *locks = fstat(fd, &file) == 0 ? fopen("/proc/locks", "re") : NULL;
    if (!locks) return 0;
    /* "1: FLOCK  ADVISORY  WRITE 4711 08:02:1234 0 EOF". Those who wait have a "->". */
    const char *id = bg_format(arena, " %02x:%02x:%llu ", major(file.st_dev), minor(file.st_dev),
                               (unsigned long long)file.st_ino);
    long holder = 0;
    for (char line[LINE_BYTES]; holder <= 0 && fgets(line, sizeof line, locks);) {
        const char *mode = strstr(line, "WRITE");
        if (mode && strstr(line, id) && !strstr(line, "->"))
            holder = strtol(mode + strlen("WRITE"), NULL, 10);
    }
    fclose(locks);
    return holder > 0 ? holder : 0;
}

static const char *holder_text(bg_arena *arena, long holder) {
    if (!holder) return "a process that cannot be seen from here, perhaps in another container";
    /* Only its name: its arguments may hold secrets. */
    const char *command = first_line(arena, bg_format(arena, "/proc/%ld/comm", holder)),
               *status = first_line(arena, bg_format(arena, "/proc/%ld/stat", holder));
    return bg_format(arena, "process %ld (%s)%s", holder, command,
                     bg_matches("\\) [Tt] [^)]*$", status) ? ", which is stopped: resume or end it"
                                                           : "");
}

static void wake(int signal_number) {
    (void)signal_number;
}

/* Blocks rather than polls, or a command that takes turn after turn would starve the others. */
static bool wait_for_turn(bg_arena *arena, int fd, const char *path) {
    if (flock(fd, LOCK_EX | LOCK_NB) == 0) return true;
    static long announced = -1; /* commands that alternate mention each other once */
    struct sigaction previous;
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = wake}, &previous);
    double start_s = bg_now_s();
    bool is_held = false;
    for (unsigned wait_s = FIRST_NOTICE_S;; wait_s = NEXT_NOTICE_S) {
        alarm(wait_s);
        is_held = flock(fd, LOCK_EX) == 0;
        if (is_held || errno != EINTR) break;
        long holder = holder_of(arena, fd);
        if (holder != announced || wait_s == NEXT_NOTICE_S)
            fprintf(stderr,
                    "benchgate: waiting for the card (%.0f s so far): its lock %s is held by %s\n",
                    bg_now_s() - start_s, path, holder_text(arena, holder));
        announced = holder;
    }
    int cause = errno;
    alarm(0);
    sigaction(SIGALRM, &previous, NULL);
    errno = cause;
    return is_held;
}

int bg_card_lock(bg_error *err) {
    bg_arena arena = {0};
    /* Not TMPDIR, which CI jobs set to a folder of their own. */
    const char *folder = bg_or_empty(getenv("BENCHGATE_LOCK_DIR"));
    const char *path =
        bg_format(&arena, "%s/benchgate-gpu-%s.lock", *folder ? folder : "/tmp", card_key(&arena));
    /* O_CREAT alone is refused on another user's file in a folder such as /tmp. */
    int flags = O_RDONLY | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK,
        fd = open(path, flags | O_CREAT | O_EXCL, 0644);
    if (fd >= 0)
        fchmod(fd, 0644);
    else if (errno == EEXIST)
        fd = open(path, flags);
    if (fd < 0 || !wait_for_turn(&arena, fd, path)) {
        bg_error_set(err, "%s: cannot lock: %s. BENCHGATE_LOCK_DIR names another folder", path,
                     strerror(errno));
        if (fd >= 0) close(fd);
        fd = -1;
    }
    bg_arena_free(&arena);
    return fd;
}
