/* The commands that results offer. Inside a git checkout, they work from its root on any machine.
 * They never hold a program's arguments, which may be secret. */
#ifndef BG_GATE_COMMANDS_H
#define BG_GATE_COMMANDS_H

#include "gate/gate.h"

/* Records the case again; or, with no name, prunes the suite. */
const char *bg_update_command_for(const bg_gate *gate, const char *name);

/* Adds this card: from the gate's results if they hold enough runs, which needs no GPU. */
const char *bg_add_card_command_for(const bg_gate *gate);

/* Accepts every failure in a folder of results. */
const char *bg_accept_command(bg_arena *arena, const char *judge, const char *results,
                              const char *baselines);

#endif
