#include "process/process.h"

#include "base/clock.h"
#include "base/file.h"
#include "base/text.h"
#include "process/keeper.h"
#include "process/plain_output.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { HEAD_BYTES = 2048, TAIL_BYTES = 6144, MAX_OUTPUT_MIB = 16, MAX_FILE_MIB = 64 };
enum { LOOK_EVERY_MS = 20 }; /* at the time, the files and the interrupts */

static const char FLOODED[] = "flooded its output, past the limit of 16 MiB";
static const char TIMED_OUT[] = "timed out";

void bg_add_arguments(bg_arena *arena, bg_strings *argv, const bg_strings *more) {
    BG_EACH (word, *more)
        *BG_PUSH(arena, *argv) = *word;
}

void bg_process_setenv(bg_arena *arena, bg_process *process, const char *name, const char *value) {
    *BG_PUSH(arena, process->environment) = value ? bg_format(arena, "%s=%s", name, value) : name;
}

const char *bg_process_getenv(const bg_process *process, const char *name) {
    for (size_t i = process->environment.count, length = strlen(name); i-- > 0;) {
        const char *change = process->environment.items[i];
        if (strncmp(change, name, length) == 0 && strchr("=", change[length]))
            return change[length] ? change + length + 1 : NULL;
    }
    return getenv(name);
}

const char *bg_flag_as_variable(bg_arena *arena, const char *flag) {
    char *variable = bg_format(arena, strchr(flag, '=') ? "%s" : "%s=true", flag);
    for (char *letter = variable; *letter != '='; letter++)
        *letter = (char)toupper((unsigned char)*letter);
    return variable;
}

static bool read_report(const bg_process *process, bg_keeper_report *report) {
    return recv(process->lifeline, report, sizeof *report, MSG_WAITALL) == sizeof *report;
}

bool bg_process_start(bg_process *process) {
    int output[2] = {-1, -1}, lifeline[2] = {-1, -1};
    bool connected = !process->refusal && pipe2(output, O_CLOEXEC) == 0 &&
                     socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, lifeline) == 0;
    bg_keeper_task task = {.judge = getpid(),
                           .argv = process->argv,
                           .changes = process->environment,
                           .folder = process->folder,
                           .stdout_file = process->stdout_file,
                           .output = output[1],
                           .channel = process->channel,
                           .lifeline = lifeline[1]};
    process->keeper = connected ? bg_keeper_start(&task) : -1;
    bg_keeper_report report = {.start_error =
                                   process->keeper < 0 && !process->refusal ? errno : ECHILD};
    close(output[1]);
    close(lifeline[1]);

    process->output = output[0];
    process->lifeline = lifeline[0];
    process->waited_s = 0;
    process->given_up = NULL;
    process->printed = bg_must(malloc(sizeof *process->printed));
    bg_buffer_open(process->printed);
    if (process->keeper > 0) {
        fcntl(process->output, F_SETFL, O_NONBLOCK);
        read_report(process, &report);
    }
    process->start_error = report.start_error;
    return !process->start_error;
}

void bg_process_give_up(bg_process *process, const char *failure) {
    if (!process->given_up) process->given_up = failure;
}

static bool is_flooded(const char *path) {
    struct stat file;
    return path && stat(path, &file) == 0 && (size_t)file.st_size > MAX_FILE_MIB * BG_MIB;
}

static void echo_file(bg_process *process, char *chunk, size_t room) {
    int fd = open(process->stdout_file, O_RDONLY | O_CLOEXEC);
    if (fd < 0) return;
    for (ssize_t length = 0; (length = pread(fd, chunk, room, process->echoed)) > 0;
         process->echoed += length)
        fwrite(chunk, 1, (size_t)length, stdout);
    close(fd);
}

/* Reads what the process has printed so far. */
static void collect(bg_process *process) {
    char chunk[1 << 16];
    if (process->echoes && process->stdout_file) echo_file(process, chunk, sizeof chunk);
    bool floods =
        !process->echoes && (is_flooded(process->stdout_file) || is_flooded(process->result_file));
    while (!floods && process->output >= 0) {
        ssize_t length = read(process->output, chunk, sizeof chunk);
        if (length < 0) break;
        bool is_full =
            (size_t)ftell(process->printed->file) + (size_t)length > MAX_OUTPUT_MIB * BG_MIB;
        if (!is_full) fwrite(chunk, 1, (size_t)length, process->printed->file);
        if (process->echoes) fwrite(chunk, 1, (size_t)length, stdout);
        floods = is_full && !process->echoes;
        if (length > 0) continue;
        close(process->output);
        process->output = -1;
    }
    if (process->echoes) fflush(stdout);
    if (floods) bg_process_give_up(process, FLOODED);
}

bool bg_process_await(bg_process *process, int fd) {
    while (!process->start_error && !process->given_up) {
        struct pollfd watched[] = {{fd, POLLIN, 0},
                                   {process->lifeline, POLLIN, 0},
                                   {process->output, POLLIN, 0},
                                   {process->cancel ? process->cancel : -1, POLLIN, 0}};
        double start_s = bg_now_s();
        int ready = poll(watched, BG_COUNT(watched), LOOK_EVERY_MS);
        if (!ready || watched[2].revents) collect(process);
        process->waited_s += bg_now_s() - start_s;
        if (bg_interrupted() || watched[3].revents)
            bg_process_give_up(process, "was interrupted");
        else if (watched[1].revents && !watched[0].revents)
            return false;
        else if (process->waited_s > process->timeout_s)
            bg_process_give_up(process, TIMED_OUT);
        else if (watched[0].revents)
            return true;
    }
    return false;
}

static const char *start_and_end(bg_arena *arena, const char *text, size_t length) {
    if (length <= HEAD_BYTES + TAIL_BYTES) return bg_clean_bytes(arena, text, length);
    return bg_format(arena, "%s\n[%zu bytes left out]\n%s", bg_clean_bytes(arena, text, HEAD_BYTES),
                     length - HEAD_BYTES - TAIL_BYTES,
                     bg_clean_bytes(arena, text + length - TAIL_BYTES, TAIL_BYTES));
}

/* Closes the buffer, and gives its text to `end`. */
static void close_output(bg_arena *arena, bg_process *process, bg_process_end *end) {
    collect(process);
    bg_arena passing = {0};
    const char *text = bg_buffer_close(process->printed, &passing);
    end->output = start_and_end(arena, text, process->printed->length);
    if (process->keeps_all_output)
        end->all_output = bg_plain_output(arena, text, process->printed->length);
    bg_arena_free(&passing);
}

const char *bg_process_take_output(bg_arena *arena, bg_process *process) {
    bg_process_end taken;
    close_output(arena, process, &taken);
    bg_buffer_open(process->printed);
    process->waited_s = 0;
    return taken.output;
}

const char *bg_status_failure(bg_arena *arena, int status) {
    if (WIFSIGNALED(status))
        return bg_format(arena, "crashed with signal %d (%s)", WTERMSIG(status),
                         strsignal(WTERMSIG(status)));
    return WEXITSTATUS(status) ? bg_format(arena, "exited with status %d", WEXITSTATUS(status))
                               : NULL;
}

static const char *failure_of(bg_arena *arena, const bg_process *process, int status) {
    if (process->start_error)
        return bg_format(arena, "cannot be started: %s",
                         process->refusal ? process->refusal : strerror(process->start_error));
    if (process->given_up == TIMED_OUT)
        return bg_format(arena,
                         "timed out after %g s. If a kernel never ends, find it with cuda-gdb; "
                         "if the case needs longer, raise --timeout",
                         process->timeout_s);
    return process->given_up ? process->given_up : bg_status_failure(arena, status);
}

bg_process_end bg_process_finish(bg_arena *arena, bg_process *process) {
    bg_keeper_report report = {0};
    bg_process_await(process, -1);
    if (process->keeper > 0) {
        shutdown(process->lifeline, SHUT_WR);
        bool reported = read_report(process, &report);
        waitpid(process->keeper, NULL, 0);
        if (!reported) raise(SIGKILL); /* as the keeper was */
    }
    bg_process_end end = {.started = !process->start_error,
                          .timed_out = process->given_up == TIMED_OUT,
                          .elapsed_ns = report.elapsed_ns};
    close_output(arena, process, &end);
    end.failure = failure_of(arena, process, report.status);
    bool exited = end.started && !process->given_up && WIFEXITED(report.status);
    end.exit_status = exited ? WEXITSTATUS(report.status) : -1;
    close(process->output);
    close(process->lifeline);
    free(process->printed);
    process->printed = NULL;
    return end;
}

bg_process_end bg_process_run(bg_arena *arena, bg_process *process) {
    bg_process_start(process);
    return bg_process_finish(arena, process);
}
