/* The commands that results offer, with all that they need to find the same baseline again. */
#ifndef BG_GATE_COMMANDS_H
#define BG_GATE_COMMANDS_H

#include "gate/gate.h"

/* Records the case again; or, with no name, prunes the suite. */
const char *bg_update_command_for(const bg_gate *gate, const char *name);

/* Adds this card: from the gate's results if it keeps them, which needs no GPU. */
const char *bg_add_card_command_for(const bg_gate *gate);

#endif
