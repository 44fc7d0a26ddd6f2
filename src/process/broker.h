/* Under CTest each case is a command of its own. A broker is a background fork of the judge that
 * owns a suite's server between those commands, and passes their requests on to it. */
#ifndef BG_PROCESS_BROKER_H
#define BG_PROCESS_BROKER_H

#include "process/run_folder.h"
#include "process/server.h"

/* bg_server_ask() of the program's broker, which is started or replaced as needed. */
bool bg_broker_ask(bg_arena *arena, const bg_run_place *place, const bg_program *program,
                   const bg_request *request, bg_process_end *end);

/* Has all of the run's idle suites leave the current card. `run_folder` may be NULL. */
void bg_brokers_release(const char *run_folder);

/* Returns when all of the run's suites have ended. They would also end soon after the folder. */
void bg_brokers_end(const char *run_folder);

/* broker_serve.c: becomes the broker, in a new fork that has only these descriptors open. `name` is
 * that of the listening socket in `folder`. */
_Noreturn void bg_broker_serve(const bg_run_place *place, bg_server *server, int folder,
                               const char *name, int listener);

/* The process at the other end of a socket, or 0 if it is another user's. */
pid_t bg_own_peer(int connection);

#endif
