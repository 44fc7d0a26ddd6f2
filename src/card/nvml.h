/* What the driver says of a card, through NVML. The library is loaded at run time, and whatever
 * it cannot answer is zero or empty. */
#ifndef BG_CARD_NVML_H
#define BG_CARD_NVML_H

#include "profile/facts.h"

/* Loads and starts NVML, once for the process. False if there is no driver. */
bool bg_nvml_start(void);

size_t bg_nvml_card_count(void);

/* A whole card, or a MIG instance of one. Without a handle, NVML says nothing of it. */
typedef struct {
    struct nvmlDevice_st *handle;
    struct nvmlDevice_st *whole; /* the card that an instance is part of; else the handle */
    char model[96];
    char uuid[96];
    unsigned index; /* of the whole card, in NVML's order, which is that of the bus */
} bg_card;

/* `name` is such an index, a UUID, or the start of a whole card's UUID. An instance's may be spelt
 * "MIG-...", as NVML does, or "GPU-...", since CUDA gives only its bytes. */
bool bg_nvml_find(const char *name, bg_card *card);

/* The driver's release, the power limit and the clocks. */
void bg_nvml_facts(bg_arena *arena, const bg_card *card, bg_facts *facts);

/* Why the card is slowed by heat or its power supply, or NULL. Reaching the power cap is no such
 * cause: a case's own load does that. */
const char *bg_nvml_slowdown(const bg_card *card);

/* The processes that have a compute context on the card, working or idle. They are only counted:
 * inside a container their ids mean nothing. An MPS server is one, however many clients it has. */
size_t bg_nvml_tenants(const bg_card *card);

/* True if other processes keep the card at work. Ask while this process has no work on it. The
 * driver's figure lags, so a card that seems busy is watched for up to 1.2 s. */
bool bg_nvml_busy(const bg_card *card);

#define BG_BUSY_CAUSE "another process is using the GPU"

/* True if the card is split by MIG, or is an instance of such a card. */
bool bg_nvml_is_split(const bg_card *card);

typedef struct {
    bool persistent, display, mig;
    bool exclusive, prohibited; /* only one process may have a context; none may */
    unsigned celsius;
    size_t mps_clients;
} bg_card_settings;
bg_card_settings bg_nvml_settings(const bg_card *card);

#endif
