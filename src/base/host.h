/* What Linux says of this machine. */
#ifndef BG_BASE_HOST_H
#define BG_BASE_HOST_H

#include "base/arena.h"

#include <stdbool.h>

/* The CPU's model name; on Arm, which has none, its implementer and part numbers. */
const char *bg_host_model(bg_arena *arena);

/* A short hash that tells this machine from others of its model. */
const char *bg_host_card(bg_arena *arena);

/* The first core's frequency governor; empty where there is none, as in most virtual machines. */
const char *bg_host_governor(bg_arena *arena);

/* The cores that this process may run on. */
size_t bg_host_cores(void);

/* True if, at this moment, other threads are ready to run on nearly every core of the machine. */
bool bg_host_is_busy(void);

/* Memory that can be taken without swapping or passing this control group's limit. */
size_t bg_host_free_bytes(void);

#endif
