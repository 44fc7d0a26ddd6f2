#include "process/scratch.h"

#include "base/file.h"
#include "base/path.h"
#include "base/text.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static const int interrupts[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};

sigset_t bg_interrupts(void) {
    sigset_t set;
    sigemptyset(&set);
    for (size_t i = 0; i < BG_COUNT(interrupts); i++) {
        struct sigaction action;
        sigaction(interrupts[i], NULL, &action);
        if (action.sa_handler != SIG_IGN) sigaddset(&set, interrupts[i]);
    }
    return set;
}

bool bg_interrupted(void) {
    sigset_t pending;
    sigpending(&pending);
    for (size_t i = 0; i < BG_COUNT(interrupts); i++)
        if (sigismember(&pending, interrupts[i])) return true;
    return false;
}

bool bg_scratch_open(bg_arena *arena, bg_scratch *scratch, bg_error *err) {
    sigset_t held = bg_interrupts();
    sigprocmask(SIG_BLOCK, &held, &scratch->previous);
    const char *parent = bg_or_empty(getenv("TMPDIR"));
    if (!*parent) parent = "/tmp";
    scratch->folder = mkdtemp(bg_format(arena, "%s/benchgate-XXXXXX", bg_absolute(arena, parent)));
    if (scratch->folder) {
        scratch->file = bg_format(arena, "%s/out", scratch->folder);
        return true;
    }
    bg_error_set(err, "%s: cannot create a temporary folder: %s", parent, strerror(errno));
    scratch->folder = scratch->file = "/dev/null/none"; /* where nothing can be */
    sigprocmask(SIG_SETMASK, &scratch->previous, NULL);
    return false;
}

void bg_scratch_close(const bg_scratch *scratch) {
    bg_remove_tree(scratch->folder);
    sigprocmask(SIG_SETMASK, &scratch->previous, NULL);
}

const char *bg_scratch_message(bg_arena *arena, const bg_scratch *scratch, const char *message,
                               const char *role) {
    size_t length = strlen(scratch->file);
    return strncmp(message, scratch->file, length) == 0
               ? bg_format(arena, "%s%s", role, message + length)
               : bg_copy(arena, message);
}
