/* The cases of bench/turns.py do EXTRA_WORK percent more work if that is set. None declares its
 * bytes, since a case whose bytes differ is not compared. */
#ifndef BG_BENCH_EXTRA_WORK_H
#define BG_BENCH_EXTRA_WORK_H

#include <math.h>
#include <stdlib.h>

/* `amount` with its extra work, in whole steps. */
static inline size_t with_extra(size_t amount, size_t step) {
    const char *percent = getenv("EXTRA_WORK");
    double extra = percent ? (double)amount * strtod(percent, NULL) / 100 : 0;
    return amount + step * (size_t)round(extra / (double)step);
}

#endif
