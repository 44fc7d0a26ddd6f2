/* The busy time of the GPU as a row, for every source. Unlike elapsed time it leaves out the host's
 * delays, so it is the figure to gate where the work waits for the host. */
#ifndef BG_PROFILE_DERIVE_H
#define BG_PROFILE_DERIVE_H

#include "profile/quantity.h"

bool bg_crosses_bus(const char *transfer_kind);

/* The times of all kernels and copies, added up. */
double bg_summed_time_ns(const bg_work *work);

/* The share of the work's time that follows the host's bus and memory, and not the card. */
double bg_bus_share(const bg_work *work);

/* An automatic row with no values, and not yet to be gated. It has the host's noise if `bus_share`
 * is more than the device's tolerance can bear. */
bg_row bg_busy_row(const char *name, bg_method method, double bus_share);

#endif
