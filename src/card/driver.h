/* The CUDA driver. It is only ever started in a child process, which makes no context: the judge
 * stays free to fork, and takes no memory or time on any card. */
#ifndef BG_CARD_DRIVER_H
#define BG_CARD_DRIVER_H

#include "card/nvml.h"

#include <sys/types.h>

enum { BG_MAX_CARDS = 64 };

typedef struct {
    bg_card card; /* its model and UUID only */
    int sm_count;
    bool exclusive, prohibited, through_mps;
} bg_driver_card;

typedef struct {
    enum { BG_DRIVER_ANSWERED, BG_DRIVER_ABSENT, BG_DRIVER_FAILED } state;
    int error; /* CUDA's number for a failure, or 0 if the driver crashed or hung */
    size_t count;
    bg_driver_card cards[BG_MAX_CARDS];
} bg_driver_view;

/* The cards that a program started now would see, in its order. Takes as long as CUDA's start. */
void bg_driver_ask(bg_driver_view *view);

/* Starts a process that keeps the driver initialised, which saves every suite process the cost of
 * that. It ends with `owner`, or when the file `marker` (if not NULL) is gone. Does nothing where
 * there is no driver. */
void bg_keep_warm(pid_t owner, const char *marker);

#endif
