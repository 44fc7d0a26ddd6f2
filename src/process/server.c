#include "process/server.h"

#include "base/number.h"
#include "base/text.h"

#include <sys/socket.h>
#include <unistd.h>

bg_server bg_server_for(const bg_program *program) {
    bg_card card;
    return (bg_server){.program = program,
                       .frees_card =
                           bg_program_card(program, &card) && bg_nvml_settings(&card).exclusive};
}

static bool start(bg_server *server) {
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends) != 0) return false;
    bg_arena *arena = &server->arena;
    const char *descriptor = bg_format(arena, "%d", ends[1]);
    server->process = bg_program_process(arena, server->program);
    server->process.channel = ends[1];
    bg_add_arguments(arena, &server->process.argv, &server->program->arguments);
    BG_ADD_WORDS(arena, &server->process.argv, "--serve", descriptor);
    bg_process_start(&server->process);
    close(ends[1]);
    server->channel = ends[0];
    server->is_alive = true;
    return true;
}

/* Without a `failure` the process may exit by itself, within its time. */
static bg_process_end stop(bg_arena *arena, bg_server *server, const char *failure) {
    if (!server->is_alive) return (bg_process_end){.output = ""};
    if (failure) bg_process_give_up(&server->process, failure);
    shutdown(server->channel, SHUT_RDWR);
    bg_process_end end = bg_process_finish(arena, &server->process);
    close(server->channel);
    bg_arena_free(&server->arena);
    server->is_alive = server->has_child = false;
    return end;
}

bg_channel_message bg_server_hear(bg_arena *arena, bg_server *server) {
    bool speaks = bg_process_await(&server->process, server->channel);
    return bg_channel_receive(arena, speaks ? server->channel : -1);
}

static bool has_started(bg_arena *arena, bg_server *server) {
    bg_channel_message answer = bg_server_hear(arena, server);
    return bg_says(&answer, "started");
}

static bool send_request(bg_arena *arena, bg_server *server, const bg_request *request) {
    int channel = server->channel;
    if (request->ask == BG_ASK_LIST)
        return BG_SEND(channel, "list", request->file) && has_started(arena, server);
    if (server->forks && !server->has_child) {
        server->has_child = BG_SEND(channel, "fork") && has_started(arena, server);
        if (!server->has_child) return false;
    }
    return BG_SEND(channel, request->ask == BG_ASK_TURNS ? "turns" : "run", request->name,
                   request->file, request->references) &&
           has_started(arena, server);
}

/* How the process that ran cases has ended, given its last message. */
static bg_process_end ending(bg_arena *arena, bg_server *server, const bg_channel_message *last) {
    uint64_t status = 0;
    if (!server->has_child || !bg_says(last, "exited") || !bg_parse_count(last->words[1], &status))
        return stop(arena, server, bg_says(last, "") ? NULL : "broke the serving protocol");
    server->has_child = false;
    return (bg_process_end){.failure = bg_status_failure(arena, (int)status),
                            .output = bg_process_take_output(arena, &server->process)};
}

static bg_process_end release(bg_arena *arena, bg_server *server) {
    if (!server->forks) return stop(arena, server, NULL);
    if (!server->has_child) return (bg_process_end){.output = ""};
    BG_SEND(server->channel, "exit");
    bg_channel_message last = bg_server_hear(arena, server);
    return ending(arena, server, &last);
}

static void release_idle(bg_arena *arena, bg_server *server) {
    server->process.timeout_s = BG_ANSWER_S;
    release(arena, server);
}

bool bg_server_begin(bg_arena *arena, bg_server *server, const bg_request *request) {
    server->forks = request->forks;
    if (request->ask != BG_ASK_SHARED) release_idle(arena, server);
    while (!server->refuses) {
        bool is_new = !server->is_alive;
        if (is_new && !start(server)) break;
        server->process.cancel = server->cancel;
        server->process.timeout_s = is_new ? server->program->timeout_s : BG_ANSWER_S;
        if (send_request(arena, server, request)) {
            server->process.timeout_s = server->program->timeout_s;
            return true;
        }
        stop(arena, server, "did not answer");
        server->refuses = is_new;
    }
    return false;
}

bg_process_end bg_server_conclude(bg_arena *arena, bg_server *server,
                                  const bg_channel_message *last, bool keeps_process) {
    if (!bg_says(last, "done")) return ending(arena, server, last);
    if (!keeps_process) return release(arena, server);
    return (bg_process_end){.output = bg_process_take_output(arena, &server->process)};
}

bool bg_server_ask(bg_arena *arena, bg_server *server, const bg_request *request,
                   bg_process_end *end) {
    *end = (bg_process_end){.output = ""};
    server->process.cancel = 0;
    if (request->ask == BG_ASK_RELEASE || request->ask == BG_ASK_END) {
        release_idle(arena, server);
        if (request->ask == BG_ASK_END) stop(arena, server, NULL);
        return true;
    }
    for (int attempt = 0; attempt < 2 && bg_server_begin(arena, server, request); attempt++) {
        bg_channel_message last = bg_server_hear(arena, server);
        if (bg_says(&last, "unfit")) {
            release_idle(arena, server);
            continue;
        }
        bool keeps_process =
            request->ask == BG_ASK_LIST || (request->ask == BG_ASK_SHARED && !server->frees_card);
        *end = bg_server_conclude(arena, server, &last, keeps_process);
        return true;
    }
    return false;
}
