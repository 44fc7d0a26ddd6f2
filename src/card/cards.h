/* Which card a command uses, and sharing it with other commands.
 *
 * CUDA numbers cards fastest first, and NVML by their place on the bus. So CUDA itself is asked,
 * once for the command, wherever NVML's answer could differ or NVML is missing. */
#ifndef BG_CARD_CARDS_H
#define BG_CARD_CARDS_H

#include "card/driver.h"

/* The entries of CUDA_VISIBLE_DEVICES, or, where that is not set, the index of every card. */
bg_strings bg_visible_cards(bg_arena *arena);

/* The number of cards that CUDA programs can use. */
size_t bg_card_count(void);

/* The card that they number `position`. It has no handle if NVML does not know it. */
bool bg_card_at(size_t position, bg_card *card);

/* The first of them, which is the one that suites use. */
bool bg_current_card(bg_card *card);

/* The name that runs and recordings give the card. */
const char *bg_card_id(bg_arena *arena, const bg_card *card);

/* Whether it is spelt "GPU-..." or "MIG-...". */
bool bg_card_has_uuid(const bg_card *card, const char *uuid);

/* 0 if CUDA does not say. Cards of one name can differ in it, as Jetson's modules do. */
int bg_card_sm_count(const bg_card *card);

/* What CUDA says under the present CUDA_VISIBLE_DEVICES. Valid until that changes. */
const bg_driver_view *bg_cards_seen_by_cuda(void);

/* Makes the card at `position` the only visible one. False if CUDA_VISIBLE_DEVICES is shorter. */
bool bg_use_card(size_t position);

/* Takes on a change to a program's environment, as in bg_process, if it chooses cards. */
void bg_follow_card_setting(const char *change);

/* If CTest allotted this test a GPU, makes it the only visible one. */
bool bg_use_allotted_card(bg_error *err);

/* Waits until no other benchgate on this machine runs a process on the current card. A wait of more
 * than a second is explained on standard error. Closing the descriptor that is returned ends the
 * turn. -1 is a failure. */
int bg_card_lock(bg_error *err);

#endif
