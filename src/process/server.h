/* One live process of a served suite, which is started when it is needed and replaced when it
 * fails. docs/reference.md has the protocol. */
#ifndef BG_PROCESS_SERVER_H
#define BG_PROCESS_SERVER_H

#include "base/channel.h"
#include "source/program.h"

/* A process that takes longer to acknowledge a request, or to exit when idle, has hung. */
enum { BG_ANSWER_S = 5 };

typedef enum {
    BG_ASK_LIST,
    BG_ASK_SHARED,  /* run the case, and keep its process for the next */
    BG_ASK_FRESH,   /* run it in a process of its own */
    BG_ASK_TURNS,   /* the same in turns; only for bg_server_begin() */
    BG_ASK_RELEASE, /* end the process that has run cases, and so free the card */
    BG_ASK_END,
} bg_ask;

typedef struct {
    bg_ask ask;
    bool forks; /* the suite runs its cases in forks of itself */
    const char *name, *file, *references;
} bg_request;

typedef struct {
    const bg_program *program;
    bool frees_card; /* after every case, since the card admits one process at a time */
    int cancel;      /* as in bg_process */

    /* Private. */
    bg_arena arena;
    bg_process process;
    int channel;
    bool is_alive, forks, has_child, refuses;
} bg_server;

/* Starts nothing yet. It must not move once asked, and ends with BG_ASK_END. */
bg_server bg_server_for(const bg_program *program);

/* `end` gets the failure and the output of this request alone. False if the program turns out not
 * to serve. */
bool bg_server_ask(bg_arena *arena, bg_server *server, const bg_request *request,
                   bg_process_end *end);

/* The parts of that, for a caller that talks to the suite meanwhile: begin a request, hear messages
 * up to the last, which is empty if the process failed, and conclude with that one. */
bool bg_server_begin(bg_arena *arena, bg_server *server, const bg_request *request);
bg_channel_message bg_server_hear(bg_arena *arena, bg_server *server);
bg_process_end bg_server_conclude(bg_arena *arena, bg_server *server,
                                  const bg_channel_message *last, bool keeps_process);

#endif
