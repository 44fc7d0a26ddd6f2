#include "diff/pairs.h"

#include "base/number.h"
#include "base/table.h"
#include "base/text.h"
#include "diff/kernel_labels.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef BG_LIST(bg_work_item) items;
typedef int order_fn(const bg_work_item *a, const bg_work_item *b);

const bg_work_item *bg_pair_item(const bg_work_pair *pair) {
    return pair->after ? pair->after : pair->before;
}

bool bg_pair_has_changed(const bg_work_pair *pair) {
    return !pair->before || !pair->after || *pair->changes;
}

double bg_item_time_ns(const bg_work_item *item) {
    return item ? item->kernel.time_ns : 0;
}

static items items_of(bg_arena *arena, const bg_work *work) {
    items all = {0};
    BG_EACH (kernel, work->kernels)
        *BG_PUSH(arena, all) = (bg_work_item){.kernel = *kernel};
    BG_EACH (copy, work->transfers)
        *BG_PUSH(arena, all) = (bg_work_item){
            {.name = copy->kind, .launches = copy->launches, .time_ns = copy->time_ns},
            true,
            copy->bytes};
    return all;
}

/* Each of these three orders refines the one before it, and normalised work is in the last. */
static int order_by_name(const bg_work_item *a, const bg_work_item *b) {
    return a->is_copy != b->is_copy ? a->is_copy - b->is_copy
                                    : bg_order(a->kernel.name, b->kernel.name);
}

static int order_by_shape(const bg_work_item *a, const bg_work_item *b) {
    int order = order_by_name(a, b);
    if (!order) order = bg_order(a->kernel.grid, b->kernel.grid);
    if (!order) order = bg_order(a->kernel.block, b->kernel.block);
    return order ? order : (a->bytes > b->bytes) - (a->bytes < b->bytes);
}

static int order_by_code(const bg_work_item *a, const bg_work_item *b) {
    int order = order_by_shape(a, b);
    return order ? order : bg_kernel_order(&a->kernel, &b->kernel);
}

static int compare_times(const void *a, const void *b) {
    return (bg_item_time_ns(a) > bg_item_time_ns(b)) - (bg_item_time_ns(a) < bg_item_time_ns(b));
}

/* Takes from the front of `rest` all that is like `like`. */
static items take_alike(items *rest, const bg_work_item *like, order_fn *order) {
    items alike = {rest->items, 0};
    for (; rest->count && order(rest->items, like) == 0; rest->items++, rest->count--)
        alike.count++;
    return alike;
}

/* Pairs the items that `order` cannot tell apart, where both sides have as many of them, and leaves
 * the others in `sides`. Of several, the quickest goes with the quickest. */
static void pair_up(bg_arena *arena, items sides[2], order_fn *order, bg_work_pairs *pairs) {
    items left[2] = {{0}, {0}};
    while (sides[0].count || sides[1].count) {
        bool takes_old =
            !sides[1].count || (sides[0].count && order(sides[0].items, sides[1].items) < 0);
        bg_work_item like = *sides[!takes_old].items;
        items alike[2] = {take_alike(&sides[0], &like, order), take_alike(&sides[1], &like, order)};
        bool match = alike[0].count == alike[1].count;
        for (size_t side = 0; side < 2; side++) {
            if (match && alike[side].count > 1)
                qsort(alike[side].items, alike[side].count, sizeof like, compare_times);
            for (size_t i = 0; !match && i < alike[side].count; i++)
                *BG_PUSH(arena, left[side]) = alike[side].items[i];
        }
        for (size_t i = 0; match && i < alike[0].count; i++)
            *BG_PUSH(arena, *pairs) =
                (bg_work_pair){.before = &alike[0].items[i], .after = &alike[1].items[i]};
    }
    sides[0] = left[0];
    sides[1] = left[1];
}

static void note_text(bg_arena *arena, const char **notes, const char *what, const char *before,
                      const char *after) {
    if (!before || !after || bg_same(before, after)) return;
    *notes = bg_format(arena, "%s%s%s %s -> %s", *notes, **notes ? ", " : "", what, before, after);
}

static void note_number(bg_arena *arena, const char **notes, const char *what, double before,
                        double after, const char *unit) {
    if (before == after) return;
    note_text(arena, notes, what, bg_format(arena, "%.15g%s", before, unit),
              bg_format(arena, "%.15g%s", after, unit));
}

static const char *changes_between(bg_arena *arena, const bg_work_item *before,
                                   const bg_work_item *after) {
    const bg_kernel *a = &before->kernel, *b = &after->kernel;
    const char *notes = a->code && b->code && !bg_same(a->code, b->code) ? "code changed" : "";
    if (a->registers && b->registers)
        note_number(arena, &notes, "registers", (double)a->registers, (double)b->registers, "");
    note_number(arena, &notes, "spills", (double)a->local_bytes, (double)b->local_bytes, " B");
    note_text(arena, &notes, "grid", a->grid, b->grid);
    note_text(arena, &notes, "block", a->block, b->block);
    note_number(arena, &notes, "shared memory", (double)a->shared_bytes, (double)b->shared_bytes,
                " B");
    if (before->bytes != after->bytes) {
        bg_number_text old = bg_rate_text((double)before->bytes, "B"),
                       new = bg_rate_text((double)after->bytes, "B");
        if (bg_same(old.text, new.text))
            note_number(arena, &notes, "size", (double)before->bytes, (double)after->bytes, " B");
        note_text(arena, &notes, "size", old.text, new.text);
    }
    note_number(arena, &notes, before->is_copy ? "calls" : "launches", a->launches, b->launches,
                "");
    return notes;
}

static const char *copy_label(bg_arena *arena, const bg_work_pair *pair) {
    const bg_work_item *copy = bg_pair_item(pair);
    const char *kind = copy->kernel.name;
    const char *label = bg_same(kind, "memset") ? kind : bg_format(arena, "%s copy", kind);
    if (pair->before && pair->before->bytes != copy->bytes) return label;
    return bg_format(arena, "%s of %s", label, bg_rate_text((double)copy->bytes, "B").text);
}

static void add_labels(bg_arena *arena, const bg_work_pairs *pairs) {
    bg_strings names = {0};
    bg_table shapes = {0};
    BG_EACH (pair, *pairs) {
        const char *name = *BG_PUSH(arena, names) = bg_pair_item(pair)->kernel.name;
        const uint64_t *seen = bg_table_find(&shapes, bg_hash(name));
        bg_table_put(&shapes, bg_hash(name), seen ? *seen + 1 : 1);
    }
    bg_strings labels = bg_kernel_labels(arena, &names);
    for (size_t i = 0; i < pairs->count; i++) {
        bg_work_pair *pair = &pairs->items[i];
        const bg_kernel *kernel = &bg_pair_item(pair)->kernel;
        bool needs_shape =
            *bg_table_find(&shapes, bg_hash(kernel->name)) > 1 && kernel->grid && kernel->block;
        pair->label = bg_pair_item(pair)->is_copy ? copy_label(arena, pair)
                      : needs_shape ? bg_format(arena, "%s [%s, %s]", labels.items[i], kernel->grid,
                                                kernel->block)
                                    : labels.items[i];
    }
    bg_table_free(&shapes);
}

/* Two instances of one template, or one kernel under a new name. */
static bool are_variants(const bg_work_item *a, const bg_work_item *b, size_t stem) {
    const bg_kernel *x = &a->kernel, *y = &b->kernel;
    bool is_renamed =
        x->code && bg_same(x->code, y->code) && fabs(x->time_ns - y->time_ns) < y->time_ns / 10;
    return is_renamed || (strncmp(x->name, y->name, stem) == 0 && strchr("<(", y->name[stem]));
}

/* Lets an added item take over the time of the removed variants of it. */
static void offset_by_removed(bg_work_pair *added, bg_work_pairs removed) {
    size_t stem = bg_kernel_stem_length(added->after->kernel.name);
    BG_EACH (pair, removed) {
        double taken = fmin(added->contribution_ns, -pair->contribution_ns);
        if (taken <= 0 || !are_variants(added->after, pair->before, stem)) continue;
        added->contribution_ns -= taken;
        pair->contribution_ns += taken;
    }
}

bg_work_pairs bg_work_pairs_of(bg_arena *arena, const bg_work *before, const bg_work *after) {
    bg_work_pairs pairs = {0};
    items sides[2] = {items_of(arena, before), items_of(arena, after)};
    pair_up(arena, sides, order_by_code, &pairs);
    pair_up(arena, sides, order_by_shape, &pairs);
    pair_up(arena, sides, order_by_name, &pairs);
    BG_EACH (item, sides[1])
        *BG_PUSH(arena, pairs) = (bg_work_pair){.after = item};
    BG_EACH (item, sides[0])
        *BG_PUSH(arena, pairs) = (bg_work_pair){.before = item};
    BG_EACH (pair, pairs) {
        pair->changes =
            pair->before && pair->after ? changes_between(arena, pair->before, pair->after) : "";
        pair->contribution_ns = bg_item_time_ns(pair->after) - bg_item_time_ns(pair->before);
    }
    BG_EACH (pair, pairs)
        if (!pair->before)
            offset_by_removed(
                pair, (bg_work_pairs){pairs.items + pairs.count - sides[0].count, sides[0].count});
    add_labels(arena, &pairs);
    return pairs;
}
