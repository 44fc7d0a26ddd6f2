#include "diff/renames.h"

#include "base/text.h"

#include <string.h>

static bool has_rows_of(const bg_run *a, const bg_run *b) {
    BG_EACH (row, b->rows) {
        const bg_row *other = bg_rows_find(&a->rows, row->name);
        if (row->gated && !row->automatic && !(other && bg_rows_match(row, other))) return false;
    }
    return true;
}

/* 0 if the work lacks the kernel, 1 if its code was edited, and 2 if it has the very same. A kernel
 * that was renamed along with its case is known by its code. */
static int find_kernel(const bg_work *work, const bg_kernel *kernel) {
    int best = 0;
    BG_EACH (other, work->kernels) {
        if (other->launches != kernel->launches || !bg_same(other->grid, kernel->grid) ||
            !bg_same(other->block, kernel->block))
            continue;
        if (bg_kernel_code_match(other, kernel) == BG_CODE_SAME) return 2;
        best |= bg_same(other->name, kernel->name);
    }
    return best;
}

/* How many bytes the two have in common at their starts and ends. */
static size_t likeness_of(const char *a, const char *b) {
    size_t m = strlen(a), n = strlen(b), start = 0, end = 0;
    while (a[start] && a[start] == b[start])
        start++;
    while (start + end < m && start + end < n && a[m - 1 - end] == b[n - 1 - end])
        end++;
    return start + end;
}

/* 0 if it is another case. */
static uint64_t score_of(const bg_run *old, const bg_run *seen) {
    const bg_work *a = &old->work, *b = &seen->work;
    if (old->type != seen->type || a->kernels.count != b->kernels.count ||
        a->transfers.count != b->transfers.count || !(a->kernels.count + a->transfers.count))
        return 0;
    /* Other arguments make another benchmark, whatever its kernels. */
    if (seen->type == BG_BENCHMARK && old->identity && seen->identity &&
        !bg_same(old->identity, seen->identity))
        return 0;
    for (size_t i = 0; i < a->transfers.count; i++)
        if (bg_transfer_order(&a->transfers.items[i], &b->transfers.items[i]) != 0) return 0;
    int least = 2;
    for (size_t i = 0; least && i < b->kernels.count; i++) {
        int found = find_kernel(a, &b->kernels.items[i]);
        if (found < least) least = found;
    }
    /* A compiled kernel's name tells its architecture, so an edited one could be of any. */
    if (least < (seen->type == BG_COMPILED_KERNEL ? 2 : 1) || !has_rows_of(old, seen) ||
        !has_rows_of(seen, old))
        return 0;
    uint64_t rank = 2 * (uint64_t)least + bg_same(old->identity, seen->identity);
    return (rank << 32) + likeness_of(old->name, seen->name);
}

const char *bg_claim_old_name(bg_runs *gone, const bg_run *seen) {
    bg_run *found = NULL;
    uint64_t best = 0;
    BG_EACH (old, *gone) {
        uint64_t score = score_of(old, seen);
        if (score >= best) found = score > best ? old : NULL;
        if (score > best) best = score;
    }
    if (found) found->work = (bg_work){0};
    return found ? found->name : NULL;
}
