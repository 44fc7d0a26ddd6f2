/* The broker's own side. A connection carries one request: the number of its bg_ask, "forks" or
 * nothing, and its three texts. The broker answers "started" at once, and then "refused", or
 * "ended" with the failure and the output. Shutting the connection cancels the request. */
#include "base/clock.h"
#include "base/number.h"
#include "base/text.h"
#include "process/broker.h"

#include <poll.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

/* Long enough to bridge other tests, and short enough not to hold a card that others want. */
enum { MAX_IDLE_S = 30, LOOK_EVERY_MS = 100 };

pid_t bg_own_peer(int connection) {
    struct ucred peer = {0};
    socklen_t length = sizeof peer;
    bool known = getsockopt(connection, SOL_SOCKET, SO_PEERCRED, &peer, &length) == 0;
    return known && peer.uid == geteuid() ? peer.pid : 0;
}

/* False once the broker was told to end. */
static bool answer(bg_arena *arena, bg_server *server, int client) {
    if (!bg_own_peer(client) ||
        poll(&(struct pollfd){client, POLLIN, 0}, 1, 1000 * BG_ANSWER_S) < 1)
        return true;
    bg_channel_message message = bg_channel_receive(arena, client);
    uint64_t ask = 0;
    if (!bg_parse_count(message.words[0], &ask) || ask > BG_ASK_END || !BG_SEND(client, "started"))
        return true;
    bg_request request = {(bg_ask)ask, bg_same(message.words[1], "forks"), message.words[2],
                          message.words[3], message.words[4]};
    bg_process_end end;
    server->cancel = client;
    bool served = bg_server_ask(arena, server, &request, &end);
    /* A request that was cancelled does not show that the program cannot serve. */
    if (poll(&(struct pollfd){client, POLLIN, 0}, 1, 0) > 0 && !served) server->refuses = false;
    BG_SEND(client, served ? "ended" : "refused", end.failure, end.output);
    return ask != BG_ASK_END;
}

static ino_t file_id(int folder, const char *name) {
    struct stat file = {0};
    fstatat(folder, name, &file, 0);
    return file.st_ino;
}

_Noreturn void bg_broker_serve(const bg_run_place *place, bg_server *server, int folder,
                               const char *name, int listener) {
    bg_arena arena = {0};
    ino_t socket_id = file_id(folder, name);
    double used_s = bg_now_s();
    for (bool is_wanted = socket_id != 0; is_wanted;) {
        if (poll(&(struct pollfd){listener, POLLIN, 0}, 1, LOOK_EVERY_MS) > 0) {
            int client = accept4(listener, NULL, NULL, SOCK_CLOEXEC);
            is_wanted = client >= 0 && answer(&arena, server, client);
            close(client);
            bg_arena_free(&arena);
            used_s = bg_now_s();
        } else {
            is_wanted = file_id(folder, name) == socket_id && bg_ctest_is_alive(place) &&
                        bg_now_s() - used_s < MAX_IDLE_S;
        }
    }
    close(listener);
    bg_process_end unused;
    bg_server_ask(&arena, server, &(bg_request){.ask = BG_ASK_END}, &unused);
    _exit(0);
}
