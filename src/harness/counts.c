/* Numbers that a case counts for itself. */
#include "base/text.h"
#include "harness/case.h"

#include <math.h>

enum { MAX_COUNTS = 50 };

static void count(bg_case *c, const char *function, const char *name, const char *unit,
                  double value) {
    static const char *const taken[] = {"time", "total", BG_ENQUEUE, BG_BUSY, BG_CYCLES};
    if (!bg_case_untimed(c, function)) return;
    if (!name || !bg_is_name(name) || bg_word_index(name, taken, BG_COUNT(taken)) >= 0)
        bg_fail(c, "%s() needs a printable name other than time, total, enqueue, busy and cycles",
                function);
    if (!isfinite(value) || value < 0)
        bg_fail(c, "%s() was given %g, expected a finite amount, zero or more", function, value);
    if (!bg_ok(c)) return;
    bg_row *row = bg_rows_find(&c->call.counts, name);
    if (!row && c->call.counts.count == MAX_COUNTS) {
        bg_fail(c, "%s(): a case may have at most %d counts", function, MAX_COUNTS);
        return;
    }
    if (!row) row = BG_PUSH(&c->arena, c->call.counts);
    /* Automatic, so that a new count does not leave the case without a baseline. */
    *row = (bg_row){.name = bg_copy(&c->arena, name),
                    .method = BG_COUNTED,
                    .gated = true,
                    .automatic = true,
                    .unit = unit};
    *BG_PUSH(&c->arena, row->values) = value;
}

void bg_count(bg_case *c, const char *name, double value) {
    count(c, "bg_count", name, NULL, value);
}

void bg_count_bytes(bg_case *c, const char *name, size_t bytes) {
    count(c, "bg_count_bytes", name, "bytes", (double)bytes);
}
