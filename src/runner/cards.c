#include "runner/cards.h"

#include "base/clock.h"
#include "base/file.h"
#include "base/number.h"
#include "base/text.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

bg_strings bg_visible_cards(bg_arena *arena) {
    bg_strings cards = {0};
    const char *list = getenv("CUDA_VISIBLE_DEVICES");
    for (size_t i = 0; !list && i < bg_nvml_card_count(); i++)
        *BG_PUSH(arena, cards) = bg_format(arena, "%zu", i);
    char *rest = bg_copy(arena, bg_or_empty(list));
    /* As in CUDA, the list ends at the first entry that names no card. */
    for (char *entry = NULL;
         (entry = strsep(&rest, ",")) && bg_matches("^ *([0-9]+ *$|GPU-|MIG-)", entry);)
        *BG_PUSH(arena, cards) = bg_one_line(arena, entry);
    return cards;
}

bool bg_current_card(bg_card *card) {
    bg_arena arena = {0};
    bg_strings cards = bg_visible_cards(&arena);
    bool found = cards.count && bg_nvml_find(cards.items[0], card);
    bg_arena_free(&arena);
    return found;
}

bool bg_use_allotted_card(bg_error *err) {
    const char *allotment = getenv("CTEST_RESOURCE_GROUP_0_GPUS"); /* id:0,slots:1 */
    if (!allotment) return true;
    bg_arena arena = {0};
    const char *id = allotment + (strncmp(allotment, "id:", 3) == 0 ? 3 : 0);
    const char *card = bg_copy_bytes(&arena, id, strcspn(id, ","));
    uint64_t position = 0;
    bool ok = bg_parse_count(card, &position);
    if (ok && getenv("CUDA_VISIBLE_DEVICES")) {
        bg_strings visible = bg_visible_cards(&arena);
        ok = position < visible.count;
        if (ok) card = visible.items[position];
    }
    if (ok) setenv("CUDA_VISIBLE_DEVICES", card, 1);
    bg_arena_free(&arena);
    return ok || BG_FAIL(err,
                         "CTest allotted the GPU '%s', but an id must be a position among the "
                         "visible cards, from 0",
                         allotment);
}

/* The card's index on this machine, found without NVML where that is possible: NVML takes longer
 * to start than the rest of a check. */
static const char *turn_key(bg_arena *arena) {
    /* Inside a Slurm job every card is number 0. */
    const char *allotted = getenv("SLURM_STEP_GPUS");
    if (allotted) return bg_copy_bytes(arena, allotted, strspn(allotted, "0123456789"));
    if (!getenv("CUDA_VISIBLE_DEVICES")) return "0";
    bg_strings cards = bg_visible_cards(arena);
    if (!cards.count) return "none";
    bg_card card;
    if (strncmp(cards.items[0], "GPU-", 4) == 0 && bg_nvml_find(cards.items[0], &card))
        return bg_format(arena, "%u", card.index);
    return bg_slug(arena, cards.items[0]);
}

int bg_card_lock(bg_error *err) {
    bg_arena arena = {0};
    /* Not TMPDIR, which CI jobs set to a folder of their own. */
    const char *folder = bg_or_empty(getenv("BENCHGATE_LOCK_DIR"));
    const char *path =
        bg_format(&arena, "%s/benchgate-gpu-%s.lock", *folder ? folder : "/tmp", turn_key(&arena));
    /* O_CREAT alone is refused on another user's file in a folder such as /tmp. */
    int flags = O_RDONLY | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK,
        fd = open(path, flags | O_CREAT | O_EXCL, 0644);
    if (fd >= 0)
        fchmod(fd, 0644);
    else if (errno == EEXIST)
        fd = open(path, flags);
    if (fd < 0 || flock(fd, LOCK_EX) != 0) {
        bg_error_set(err, "%s: cannot lock: %s. BENCHGATE_LOCK_DIR names another folder", path,
                     strerror(errno));
        if (fd >= 0) close(fd);
        fd = -1;
    }
    bg_arena_free(&arena);
    return fd;
}

static bool start_driver(void) {
    void *driver = dlopen("libcuda.so.1", RTLD_LAZY);
    int (*init)(unsigned) = NULL;
    if (driver) *(void **)&init = dlsym(driver, "cuInit");
    return init && init(0) == 0;
}

static _Noreturn void keep(pid_t owner, const char *marker, int ready_fd) {
    /* CTest waits for whoever holds a test's output. */
    int nothing = open("/dev/null", O_RDWR);
    for (int fd = 0; fd < 256; fd++)
        if (fd != ready_fd && fd != nothing) dup2(nothing, fd);
    bool started = start_driver();
    close(ready_fd);
    while (started && kill(owner, 0) == 0 && !(marker && bg_file_absent(marker)))
        bg_sleep_s(0.1);
    _exit(0);
}

void bg_keep_warm(pid_t owner, const char *marker) {
    int ready[2];
    if (pipe(ready) != 0) return;
    /* Forked twice, so that it is not taken for something that a suite left running. */
    pid_t middle = fork();
    if (middle == 0 && fork() == 0) keep(owner, marker, ready[1]);
    if (middle == 0) _exit(0);
    close(ready[1]);
    if (middle > 0) waitpid(middle, NULL, 0);
    char unused = 0;
    while (read(ready[0], &unused, 1) > 0) {
    }
    close(ready[0]);
}
