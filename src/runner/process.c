#include "runner/process.h"

#include "base/clock.h"
#include "base/file.h"
#include "base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { HEAD_BYTES = 2048, TAIL_BYTES = 6144, MAX_OUTPUT_MIB = 16 };

static const int interrupts[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};

bool bg_scratch_open(bg_arena *arena, bg_scratch *scratch, bg_error *err) {
    sigemptyset(&scratch->held);
    for (size_t i = 0; i < BG_COUNT(interrupts); i++) {
        struct sigaction action;
        sigaction(interrupts[i], NULL, &action);
        if (action.sa_handler != SIG_IGN) sigaddset(&scratch->held, interrupts[i]);
    }
    sigprocmask(SIG_BLOCK, &scratch->held, &scratch->previous);
    const char *parent = bg_or_empty(getenv("TMPDIR"));
    if (!*parent) parent = "/tmp";
    scratch->folder = mkdtemp(bg_format(arena, "%s/benchgate-XXXXXX", parent));
    if (scratch->folder) {
        scratch->file = bg_format(arena, "%s/out", scratch->folder);
        return true;
    }
    bg_error_set(err, "%s: cannot create a temporary folder: %s", parent, strerror(errno));
    sigprocmask(SIG_SETMASK, &scratch->previous, NULL);
    return false;
}

void bg_scratch_close(const bg_scratch *scratch) {
    bg_remove_tree(scratch->folder);
    sigprocmask(SIG_SETMASK, &scratch->previous, NULL);
}

static bool interrupted(const bg_scratch *scratch) {
    sigset_t pending;
    sigpending(&pending);
    sigandset(&pending, &pending, &scratch->held);
    return !sigisemptyset(&pending);
}

typedef struct {
    char head[HEAD_BYTES], tail[TAIL_BYTES]; /* the tail is a ring */
    size_t total;
} capture;

/* False at the end of the pipe, or when it has nothing more for now. */
static bool read_some(int fd, capture *kept) {
    char chunk[1 << 16];
    ssize_t length = read(fd, chunk, sizeof chunk);
    for (ssize_t i = 0; i < length; i++, kept->total++)
        *(kept->total < HEAD_BYTES ? &kept->head[kept->total]
                                   : &kept->tail[(kept->total - HEAD_BYTES) % TAIL_BYTES]) =
            chunk[i];
    return length > 0;
}

static const char *text_of(bg_arena *arena, const capture *kept) {
    bg_buffer text;
    size_t head = kept->total < HEAD_BYTES ? kept->total : HEAD_BYTES, rest = kept->total - head;
    size_t lost = rest > TAIL_BYTES ? rest - TAIL_BYTES : 0;
    fwrite(kept->head, 1, head, bg_buffer_open(&text));
    if (lost) fprintf(text.file, "\n[%zu bytes left out]\n", lost);
    for (size_t i = lost; i < rest; i++)
        fputc(kept->tail[i % TAIL_BYTES], text.file);
    const char *bytes = bg_buffer_close(&text, arena);
    return bg_clean_bytes(arena, bytes, text.length);
}

/* Reports a failure to start as errno on `status_fd`, which a successful exec closes. */
static _Noreturn void become(char **argv, const bg_scratch *scratch, bool stdout_to_file,
                             int output_fd, int status_fd) {
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    signal(SIGXFSZ, SIG_DFL);
    sigprocmask(SIG_SETMASK, &scratch->previous, NULL);
    int out =
        stdout_to_file ? open(scratch->file, O_WRONLY | O_CREAT | O_CLOEXEC, 0600) : output_fd;
    if (dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), 0) >= 0 && dup2(out, 1) >= 0 &&
        dup2(output_fd, 2) >= 0)
        execvp(argv[0], argv);
    int cause = errno;
    _exit(write(status_fd, &cause, sizeof cause) < 0 ? 126 : 127);
}

static bool floods(const capture *kept, const bg_scratch *scratch) {
    struct stat file = {0};
    stat(scratch->file, &file);
    return kept->total > MAX_OUTPUT_MIB * BG_MIB || (size_t)file.st_size > 64 * BG_MIB;
}

/* Waits for the child's end but leaves it unreaped, so that its id cannot be reused before its
 * group is killed. Returns the reason for giving up on it, or NULL. */
static const char *watch(bg_arena *arena, pid_t child, int fd, capture *kept,
                         const bg_scratch *scratch, double timeout_s) {
    double start_s = bg_now_s(), pause_s = 1e-4;
    for (bool is_open = true;;) {
        siginfo_t info = {0};
        waitid(P_PID, (id_t)child, &info, WEXITED | WNOHANG | WNOWAIT);
        if (info.si_pid)
            while (!floods(kept, scratch) && read_some(fd, kept)) {
            }
        if (floods(kept, scratch))
            return bg_format(arena, "flooded its output, past the limit of %d MiB", MAX_OUTPUT_MIB);
        if (info.si_pid) return NULL;
        if (interrupted(scratch)) return "was interrupted";
        if (bg_now_s() - start_s > timeout_s)
            return bg_format(arena,
                             "timed out after %g s. If a kernel never ends, find it with cuda-gdb; "
                             "if the case needs longer, raise --timeout",
                             timeout_s);
        if (!is_open)
            bg_sleep_s(pause_s = fmin(1.2 * pause_s, 0.02));
        else if (poll(&(struct pollfd){.fd = fd, .events = POLLIN}, 1, 20) > 0)
            is_open = read_some(fd, kept);
    }
}

/* Descendants that left the group become our children when their parents die. */
static void end_orphans(void) {
    char path[64];
    snprintf(path, sizeof path, "/proc/self/task/%d/children", getpid());
    for (bool found = true; found;) {
        char list[4096] = "";
        FILE *file = fopen(path, "re");
        if (!file) return;
        pid_t orphan = fgets(list, sizeof list, file) ? (pid_t)strtol(list, NULL, 10) : 0;
        fclose(file);
        found = orphan > 0 && kill(orphan, SIGKILL) == 0 && waitpid(orphan, NULL, 0) == orphan;
    }
}

static const char *failure_of(bg_arena *arena, int status) {
    if (WIFSIGNALED(status))
        return bg_format(arena, "crashed with signal %d (%s)", WTERMSIG(status),
                         strsignal(WTERMSIG(status)));
    return WEXITSTATUS(status) ? bg_format(arena, "exited with status %d", WEXITSTATUS(status))
                               : NULL;
}

bg_process_end bg_process_run(bg_arena *arena, const bg_strings *argv, const bg_scratch *scratch,
                              bool stdout_to_file, double timeout_s) {
    char **words = bg_arena_alloc(arena, argv->count + 1, sizeof *words);
    memcpy(words, argv->items, argv->count * sizeof *words);
    int output[2] = {-1, -1}, start[2] = {-1, -1};
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    pid_t child = pipe2(output, O_CLOEXEC) == 0 && pipe2(start, O_CLOEXEC) == 0 ? fork() : -1;
    if (child == 0) become(words, scratch, stdout_to_file, output[1], start[1]);
    int cause = errno, status = 0;
    close(output[1]);
    close(start[1]);

    bg_process_end end = {.started = child > 0 && read(start[0], &cause, sizeof cause) == 0};
    capture kept = {.total = 0};
    if (end.started) {
        fcntl(output[0], F_SETFL, O_NONBLOCK);
        end.failure = watch(arena, child, output[0], &kept, scratch, timeout_s);
        kill(-child, SIGKILL);
        kill(child, SIGKILL);
    } else {
        end.failure = bg_format(arena, "cannot be started: %s", strerror(cause));
    }
    if (child > 0) waitpid(child, &status, 0);
    end_orphans();
    prctl(PR_SET_CHILD_SUBREAPER, 0);
    close(output[0]);
    close(start[0]);
    if (!end.failure) end.failure = failure_of(arena, status);
    end.output = text_of(arena, &kept);
    return end;
}
