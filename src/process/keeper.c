#include "process/keeper.h"

#include "base/clock.h"
#include "process/scratch.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

void bg_close_others(const int *kept, size_t count) {
    DIR *folder = opendir("/proc/self/fd");
    if (!folder) return;
    for (const struct dirent *entry = NULL; (entry = readdir(folder));) {
        int fd = (int)strtol(entry->d_name, NULL, 10);
        bool stays = entry->d_name[0] == '.' || fd == dirfd(folder);
        for (size_t i = 0; i < count; i++)
            stays |= fd == kept[i];
        if (!stays) close(fd);
    }
    closedir(folder);
}

/* Reports a failure to start as errno on `status_fd`, which a successful exec closes. */
static _Noreturn void become(const bg_keeper_task *task, const sigset_t *mask, int status_fd) {
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    signal(SIGXFSZ, SIG_DFL);
    sigset_t interrupts = bg_interrupts();
    sigprocmask(SIG_SETMASK, mask, NULL);
    sigprocmask(SIG_UNBLOCK, &interrupts, NULL);
    if (task->channel) fcntl(task->channel, F_SETFD, 0);
    int in = open("/dev/null", O_RDONLY | O_CLOEXEC),
        out = task->stdout_file ? open(task->stdout_file, O_WRONLY | O_CREAT | O_CLOEXEC, 0600)
                                : task->output;
    BG_EACH (change, task->changes)
        strchr(*change, '=') ? putenv((char *)*change) : unsetenv(*change);
    bg_arena arena = {0};
    char **argv = bg_arena_alloc(&arena, task->argv.count + 1, sizeof *argv);
    memcpy(argv, task->argv.items, task->argv.count * sizeof *argv);
    if (in >= 0 && out >= 0 && dup2(in, 0) >= 0 && dup2(out, 1) >= 0 &&
        dup2(task->output, 2) >= 0 && (!task->folder || chdir(task->folder) == 0))
        execvp(argv[0], argv);
    int cause = errno;
    _exit(write(status_fd, &cause, sizeof cause) < 0 ? 126 : 127);
}

static pid_t start(const bg_keeper_task *task, const sigset_t *mask, int *error) {
    int status[2] = {-1, -1};
    pid_t child = pipe2(status, O_CLOEXEC) == 0 ? fork() : -1;
    if (child == 0) become(task, mask, status[1]);
    *error = child < 0 ? errno : 0;
    bg_close_others((int[]){task->lifeline, status[0]}, 2);
    if (child > 0 && read(status[0], error, sizeof *error) < 0) *error = errno;
    return child;
}

static pid_t judge;

static void on_signal(int number) {
    if (number != SIGCHLD && getppid() == judge) kill(judge, number);
}

/* Leaves the child unreaped, so that its id cannot be reused before its group is killed. */
static void await_end(pid_t child, int lifeline) {
    sigset_t heard = bg_interrupts(), others;
    sigaddset(&heard, SIGCHLD);
    sigfillset(&others);
    for (int number = 1; number < SIGRTMIN; number++) {
        if (!sigismember(&heard, number)) continue;
        sigaction(number, &(struct sigaction){.sa_handler = on_signal}, NULL);
        sigdelset(&others, number);
    }
    for (;;) {
        siginfo_t info = {0};
        if (waitid(P_ALL, 0, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid == child)
            return;
        if (info.si_pid)
            waitpid(info.si_pid, NULL, 0);
        else if (ppoll(&(struct pollfd){lifeline, POLLIN, 0}, 1, NULL, &others) > 0)
            return;
    }
}

static void end_orphans(void) {
    for (bool found = true; found;) {
        char list[32] = "";
        FILE *file = fopen("/proc/thread-self/children", "re");
        if (!file) return;
        pid_t orphan = fgets(list, sizeof list, file) ? (pid_t)strtol(list, NULL, 10) : 0;
        fclose(file);
        found = orphan > 0 && kill(orphan, SIGKILL) == 0 && waitpid(orphan, NULL, 0) == orphan;
    }
}

_Noreturn void bg_keep(const bg_keeper_task *task) {
    judge = task->judge;
    sigset_t all, previous;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, &previous);
    setpgid(0, 0);
    prctl(PR_SET_CHILD_SUBREAPER, 1);

    bg_keeper_report report = {0};
    double start_ns = bg_now_ns();
    pid_t child = start(task, &previous, &report.start_error);
    send(task->lifeline, &report, sizeof report, MSG_NOSIGNAL);
    if (child > 0) {
        await_end(child, task->lifeline);
        report.elapsed_ns = bg_now_ns() - start_ns;
        kill(-child, SIGKILL);
        kill(child, SIGKILL);
        waitpid(child, &report.status, 0);
        end_orphans();
    }
    send(task->lifeline, &report, sizeof report, MSG_NOSIGNAL);
    _exit(0);
}
