/* What the driver says of a card, through NVML. The library is loaded at run time, and whatever
 * it cannot answer is zero or empty. */
#ifndef BG_NVML_NVML_H
#define BG_NVML_NVML_H

#include "protocol/facts.h"

/* Loads and starts NVML, once for the process. False if there is no driver. */
bool bg_nvml_start(void);

size_t bg_nvml_card_count(void);

typedef struct {
    struct nvmlDevice_st *handle;
    char model[96];
    char uuid[96];
    unsigned index;
} bg_card;

/* `name` is an index, or a UUID ("GPU-..." or "MIG-...") or the start of one. */
bool bg_nvml_find(const char *name, bg_card *card);

/* The driver's release, the power limit and the clocks. */
void bg_nvml_facts(bg_arena *arena, const bg_card *card, bg_facts *facts);

/* Why the card is slowed by heat or its power supply, or NULL. Reaching the power cap is no such
 * cause: a case's own load does that. */
const char *bg_nvml_slowdown(const bg_card *card);

/* The processes that have a compute context on the card, working or idle. They are only counted:
 * inside a container their ids mean nothing. */
size_t bg_nvml_tenants(const bg_card *card);

/* True if other processes keep the card at work. Ask while this process has no work on it. The
 * driver's figure lags, so a card that seems busy is watched for up to 1.2 s. */
bool bg_nvml_busy(const bg_card *card);

#define BG_BUSY_CAUSE "another process is using the GPU"

typedef struct {
    bool persistent, exclusive, display, mig;
    unsigned celsius;
} bg_card_settings;
bg_card_settings bg_nvml_settings(const bg_card *card);

#endif
