/* Measuring the controls of the card that CUDA puts first. */
#ifndef BG_CARD_CONTROLS_H
#define BG_CARD_CONTROLS_H

#include "profile/controls.h"

/* Runs the controls program, which takes under a second; the caller holds the card's lock. `card`
 * is a run's. All are missing if the program is, if it fails, or if it finds another card. */
bg_controls bg_controls_measure(const char *card);

#endif
