/* A baseline is opened when a case names its device, so nothing would miss a device's last case. */
#ifndef BG_GATE_VANISHED_H
#define BG_GATE_VANISHED_H

#include "gate/gate.h"

/* Opens the suite's baselines for GPUs if the program has none of their cases left, and likewise
 * those for hosts, so that these count as removed. One model's alone may only be out of date. */
void bg_gate_open_vanished(bg_gate *gate);

#endif
