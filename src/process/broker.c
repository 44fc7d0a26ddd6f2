#include "process/broker.h"

#include "base/clock.h"
#include "base/text.h"
#include "process/keeper.h"

#include <dirent.h>
#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <sys/file.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <unistd.h>

/* An idle context holds about half a gigabyte of its card. */
enum { MAX_BROKERS = 4, LOOK_EVERY_MS = 20 };

#define SOCKET_PREFIX "socket-"

/* Through the folder's descriptor, since an address holds only 107 bytes. */
static struct sockaddr_un address_of(int folder, const char *name) {
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    snprintf(address.sun_path, sizeof address.sun_path, "/proc/self/fd/%d/%.64s", folder, name);
    return address;
}

static int new_socket(void) {
    return socket(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
}

/* Empty if the broker died or took too long. */
static bg_channel_message hear(bg_arena *arena, int connection, double limit_s) {
    double start_s = bg_now_s();
    while (poll(&(struct pollfd){connection, POLLIN, 0}, 1, LOOK_EVERY_MS) < 1 &&
           bg_now_s() - start_s < limit_s)
        if (bg_interrupted()) shutdown(connection, SHUT_WR);
    return bg_channel_receive(arena, connection);
}

static bool has_hung_up(int connection) {
    struct pollfd state = {connection, 0, 0};
    return poll(&state, 1, 0) > 0;
}

/* The broker's last answer. Without one it is gone, and so is its socket. */
static bg_channel_message ask(bg_arena *arena, int folder, const char *name,
                              const bg_request *request, double timeout_s) {
    struct sockaddr_un address = address_of(folder, name);
    int connection = new_socket();
    pid_t broker = connect(connection, (struct sockaddr *)&address, sizeof address) == 0
                       ? bg_own_peer(connection)
                       : 0;
    bool sent = broker && BG_SEND(connection, bg_format(arena, "%d", request->ask),
                                  request->forks ? "forks" : "", request->name, request->file,
                                  request->references);
    bg_channel_message answer = hear(arena, connection, sent ? BG_ANSWER_S : 0);
    /* The broker keeps the time itself. It may have to replace the suite twice. */
    if (bg_says(&answer, "started"))
        answer = hear(arena, connection, 2 * (timeout_s + 3 * BG_ANSWER_S));
    if (bg_says(&answer, "") && sent && !has_hung_up(connection)) kill(broker, SIGKILL);
    if (bg_says(&answer, "") || request->ask == BG_ASK_END) unlinkat(folder, name, 0);
    close(connection);
    return answer;
}

static bg_strings entries_of(bg_arena *arena, const char *path, const char *prefix) {
    bg_strings names = {0};
    DIR *folder = opendir(path);
    for (const struct dirent *entry = NULL; folder && (entry = readdir(folder));)
        if (strncmp(entry->d_name, prefix, strlen(prefix)) == 0)
            *BG_PUSH(arena, names) = bg_copy(arena, entry->d_name);
    if (folder) closedir(folder);
    return names;
}

/* One command at a time talks to a card's brokers, so one that does not answer has hung. */
static int lock_folder(const char *path) {
    int folder = bg_private_folder_open(path);
    if (folder >= 0) flock(folder, LOCK_EX);
    return folder;
}

/* Ends the broker that was used longest ago, if there is no room for another. */
static void make_room(bg_arena *arena, const bg_run_place *place, int folder) {
    bg_strings names = entries_of(arena, place->folder, SOCKET_PREFIX);
    const char *oldest = NULL;
    double oldest_s = 0;
    BG_EACH (name, names) {
        struct stat file = {0};
        fstatat(folder, *name, &file, 0);
        double used_s = (double)file.st_mtim.tv_sec + (double)file.st_mtim.tv_nsec / 1e9;
        if (oldest && used_s >= oldest_s) continue;
        oldest = *name;
        oldest_s = used_s;
    }
    if (names.count >= MAX_BROKERS) ask(arena, folder, oldest, &(bg_request){.ask = BG_ASK_END}, 0);
}

/* CTest waits for whoever holds a test's output, and ends a test's process tree at its timeout. */
static void detach(int folder, int ready) {
    setsid();
    if (fork() != 0) _exit(0);
    bg_close_others((int[]){folder, ready}, 2);
    for (int fd = 0; fd <= STDERR_FILENO; fd++)
        open("/dev/null", O_RDWR);
    sigset_t interrupts = bg_interrupts();
    sigprocmask(SIG_UNBLOCK, &interrupts, NULL);
}

/* Returns when the broker listens, or has failed to. */
static void start(const bg_run_place *place, const bg_program *program, int folder,
                  const char *name) {
    bg_server server = bg_server_for(program);
    int ready[2];
    if (pipe2(ready, O_CLOEXEC) != 0) return;
    pid_t middle = fork();
    if (middle == 0) {
        /* A copy of the descriptor would keep the lock of a command that is killed. */
        folder = openat(folder, ".", O_RDONLY | O_DIRECTORY | O_CLOEXEC);
        detach(folder, ready[1]);
        struct sockaddr_un address = address_of(folder, name);
        int listener = new_socket();
        if (bind(listener, (struct sockaddr *)&address, sizeof address) != 0 ||
            listen(listener, SOMAXCONN) != 0)
            _exit(1);
        close(ready[1]);
        bg_broker_serve(place, &server, folder, name, listener);
    }
    close(ready[1]);
    if (middle > 0) waitpid(middle, NULL, 0);
    poll(&(struct pollfd){ready[0], POLLIN, 0}, 1, 1000 * BG_ANSWER_S);
    close(ready[0]);
}

bool bg_broker_ask(bg_arena *arena, const bg_run_place *place, const bg_program *program,
                   const bg_request *request, bg_process_end *end) {
    int folder = lock_folder(place->folder);
    if (folder < 0) return false;
    const char *name = bg_format(arena, SOCKET_PREFIX "%s", place->key);
    bg_channel_message answer = ask(arena, folder, name, request, program->timeout_s);
    if (bg_says(&answer, "") && request->ask != BG_ASK_RELEASE && !bg_interrupted()) {
        make_room(arena, place, folder);
        start(place, program, folder, name);
        answer = ask(arena, folder, name, request, program->timeout_s);
    }
    utimensat(folder, name, NULL, 0);
    close(folder);
    *end = (bg_process_end){.failure = bg_copy_optional(arena, answer.words[1]),
                            .output = answer.words[2]};
    return bg_says(&answer, "ended");
}

static void ask_all(bg_arena *arena, const char *path, bg_ask what) {
    int folder = lock_folder(path);
    if (folder < 0) return;
    bg_strings names = entries_of(arena, path, SOCKET_PREFIX);
    BG_EACH (name, names)
        ask(arena, folder, *name, &(bg_request){.ask = what}, 0);
    close(folder);
}

void bg_brokers_release(const char *run_folder) {
    bg_arena arena = {0};
    if (run_folder) ask_all(&arena, bg_card_folder(&arena, run_folder), BG_ASK_RELEASE);
    bg_arena_free(&arena);
}

void bg_brokers_end(const char *run_folder) {
    bg_arena arena = {0};
    bg_strings names = entries_of(&arena, run_folder, BG_CARD_FOLDER_PREFIX);
    BG_EACH (name, names)
        ask_all(&arena, bg_format(&arena, "%s/%s", run_folder, *name), BG_ASK_END);
    bg_arena_free(&arena);
}
