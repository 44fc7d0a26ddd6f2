/* _exit() and a signal may come at any moment, so `finish` runs on a thread of its own, and the
 * thread that ends the process only waits for it. */
#include "endings.h"

#include "imports.h"

#include <errno.h>
#include <pthread.h>
#include <semaphore.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

/* The waiting thread may hold a lock that `finish` needs. */
enum { LONGEST_WAIT_S = 10 };

static void (*last_word)(void);
static pid_t process;
static sem_t is_ending, has_finished;

static void finish_once(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    if (getpid() == process) pthread_once(&once, last_word);
}

static void *await_ending(void *unused) {
    while (sem_wait(&is_ending) != 0)
        continue;
    finish_once();
    sem_post(&has_finished);
    return unused;
}

static void await_finish(void) {
    if (getpid() != process) return;
    struct timespec limit;
    clock_gettime(CLOCK_REALTIME, &limit);
    limit.tv_sec += LONGEST_WAIT_S;
    sem_post(&is_ending);
    while (sem_timedwait(&has_finished, &limit) != 0 && errno == EINTR)
        continue;
}

static void exit_at_once(int status) {
    await_finish();
    syscall(SYS_exit_group, status);
}

/* A handler that the program installed later may pass the signal on, and expect to live. */
static void on_termination(int number) {
    struct sigaction current;
    if (sigaction(number, NULL, &current) != 0 || current.sa_handler != on_termination) return;
    await_finish();
    signal(number, SIG_DFL);
    raise(number);
}

static int start_thread(void) {
    sigset_t all, previous;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &previous);
    pthread_t thread;
    int status = pthread_create(&thread, NULL, await_ending, NULL);
    if (status == 0) pthread_detach(thread);
    pthread_sigmask(SIG_SETMASK, &previous, NULL);
    return status;
}

void bg_before_ending(void (*finish)(void)) {
    last_word = finish;
    process = getpid();
    atexit(finish_once);
    sem_init(&is_ending, 0, 0);
    sem_init(&has_finished, 0, 0);
    if (start_thread() != 0) return;
    bg_redirect_imports("_exit", (bg_function)exit_at_once);
    bg_redirect_imports("_Exit", (bg_function)exit_at_once);
    struct sigaction current;
    if (sigaction(SIGTERM, NULL, &current) == 0 && current.sa_handler == SIG_DFL)
        sigaction(SIGTERM, &(struct sigaction){.sa_handler = on_termination}, NULL);
}
