#include "diff/match.h"

#include "base/text.h"
#include "diff/kernel_labels.h"

#include <stdlib.h>
#include <string.h>

typedef BG_LIST(bg_work_item) items;
typedef int order_fn(const void *a, const void *b);

const bg_work_item *bg_pair_item(const bg_work_pair *pair) {
    return pair->after ? pair->after : pair->before;
}

bool bg_pair_has_changed(const bg_work_pair *pair) {
    return pair->state > BG_PAIR_MAYBE_SAME;
}

double bg_item_time_ns(const bg_work_item *item) {
    return item ? item->kernel.time_ns : 0;
}

/* Format 1 cuts a long name, and ends it in a hash of the whole. */
static const char *whole_name(bg_arena *arena, const char *name, const bg_work *other) {
    static const char mark[] = "... #";
    const char *cut = strstr(name, mark);
    if (!cut) return name;
    BG_EACH (kernel, other->kernels)
        if (strncmp(kernel->name, name, (size_t)(cut - name)) == 0 &&
            bg_same(bg_short_hash(arena, kernel->name), cut + strlen(mark)))
            return kernel->name;
    return name;
}

static items items_of(bg_arena *arena, const bg_work *work, const bg_work *other) {
    items all = {0};
    BG_EACH (kernel, work->kernels) {
        bg_work_item *item = BG_PUSH(arena, all);
        item->kernel = *kernel;
        item->kernel.name = whole_name(arena, kernel->name, other);
    }
    BG_EACH (copy, work->transfers)
        *BG_PUSH(arena, all) = (bg_work_item){{.name = copy->kind,
                                               .launches = copy->launches,
                                               .time_ns = copy->time_ns,
                                               .site = copy->site},
                                              true,
                                              copy->bytes};
    return all;
}

#define ORDER(name)                                                                                \
    static int name##_items(const bg_work_item *a, const bg_work_item *b);                         \
    static int name(const void *a, const void *b) {                                                \
        return name##_items(a, b);                                                                 \
    }                                                                                              \
    static int name##_items(const bg_work_item *a, const bg_work_item *b)

/* A copy matches only a copy of its own kind. */
ORDER(by_sort) {
    if (a->is_copy != b->is_copy) return a->is_copy - b->is_copy;
    return a->is_copy ? bg_order(a->kernel.name, b->kernel.name) : 0;
}

ORDER(by_name) {
    int order = by_sort(a, b);
    return order ? order : bg_order(a->kernel.name, b->kernel.name);
}

ORDER(by_shape) {
    int order = by_name(a, b);
    if (!order) order = bg_order(a->kernel.grid, b->kernel.grid);
    if (!order) order = bg_order(a->kernel.block, b->kernel.block);
    return order ? order : (a->bytes > b->bytes) - (a->bytes < b->bytes);
}

ORDER(by_all) {
    int order = by_shape(a, b);
    return order ? order : bg_kernel_order(&a->kernel, &b->kernel);
}

ORDER(by_code) {
    int order = bg_order(a->kernel.code, b->kernel.code);
    return order || a->kernel.code ? order : by_name(a, b);
}

ORDER(by_stem) {
    size_t x = bg_kernel_stem_length(a->kernel.name), y = bg_kernel_stem_length(b->kernel.name);
    int order = by_sort(a, b);
    if (!order) order = (x > y) - (x < y);
    return order ? order : strncmp(a->kernel.name, b->kernel.name, x);
}

ORDER(by_site) {
    int order = bg_order(a->kernel.site, b->kernel.site);
    return order ? order : (a->kernel.site ? by_sort : by_name)(a, b);
}

ORDER(by_time) {
    return (bg_item_time_ns(a) > bg_item_time_ns(b)) - (bg_item_time_ns(a) < bg_item_time_ns(b));
}

bool bg_pair_is_one_kernel(const bg_work_pair *pair) {
    return pair->before && pair->after && by_stem(pair->before, pair->after) == 0;
}

/* Takes from the front of `rest` all that is like `like`. */
static items take_alike(items *rest, const bg_work_item *like, order_fn *order) {
    items alike = {rest->items, 0};
    for (; rest->count && order(rest->items, like) == 0; rest->items++, rest->count--)
        alike.count++;
    return alike;
}

/* Pairs the items that `order` cannot tell apart, where both sides have as many of them and no more
 * than `most`, and leaves the others in `sides`. Of several, the quickest goes with the quickest.
 */
static void pair_up(bg_arena *arena, items sides[2], order_fn *order, size_t most,
                    bg_work_pairs *pairs) {
    if (!sides[0].count || !sides[1].count) return;
    items left[2] = {{0}, {0}};
    for (size_t side = 0; side < 2; side++)
        qsort(sides[side].items, sides[side].count, sizeof(bg_work_item), order);
    while (sides[0].count || sides[1].count) {
        bool takes_old =
            !sides[1].count || (sides[0].count && order(sides[0].items, sides[1].items) < 0);
        bg_work_item like = *sides[!takes_old].items;
        items alike[2] = {take_alike(&sides[0], &like, order), take_alike(&sides[1], &like, order)};
        bool match = alike[0].count == alike[1].count && alike[0].count <= most;
        for (size_t side = 0; side < 2; side++) {
            if (match) qsort(alike[side].items, alike[side].count, sizeof like, by_time);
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

/* A record from before hashes had versions does not know of clusters. */
static bool knows_clusters(const bg_kernel *kernel) {
    return kernel->cluster || strchr(bg_or_empty(kernel->code), '-');
}

static bg_pair_state state_of(const bg_work_pair *pair) {
    if (!pair->before || !pair->after) return BG_PAIR_CHANGED;
    const bg_kernel *a = &pair->before->kernel, *b = &pair->after->kernel;
    bg_code_match code = pair->after->is_copy ? BG_CODE_SAME : bg_kernel_code_match(a, b);
    bool is_renamed = !bg_same(a->name, b->name);
    if (code == BG_CODE_OTHER || (code == BG_CODE_UNKNOWN && is_renamed) ||
        pair->before->bytes != pair->after->bytes || !bg_same(a->grid, b->grid) ||
        !bg_same(a->block, b->block) || a->shared_bytes != b->shared_bytes ||
        (knows_clusters(a) && knows_clusters(b) && !bg_same(a->cluster, b->cluster)))
        return BG_PAIR_CHANGED;
    return a->launches != b->launches ? BG_PAIR_RECOUNTED
           : is_renamed               ? BG_PAIR_RENAMED
           : code == BG_CODE_UNKNOWN  ? BG_PAIR_MAYBE_SAME
                                      : BG_PAIR_SAME;
}

bg_work_pairs bg_work_match(bg_arena *arena, const bg_work *before, const bg_work *after) {
    order_fn *const orders[] = {by_all, by_shape, by_name, by_code, by_stem, by_site};
    bg_work_pairs pairs = {0};
    items sides[2] = {items_of(arena, before, after), items_of(arena, after, before)};
    for (size_t i = 0; i < BG_COUNT(orders); i++)
        pair_up(arena, sides, orders[i], SIZE_MAX, &pairs);
    pair_up(arena, sides, by_sort, 1, &pairs);
    BG_EACH (item, sides[1])
        *BG_PUSH(arena, pairs) = (bg_work_pair){.after = item};
    BG_EACH (item, sides[0])
        *BG_PUSH(arena, pairs) = (bg_work_pair){.before = item};
    BG_EACH (pair, pairs)
        pair->state = state_of(pair);
    return pairs;
}

bg_pair_state bg_work_change(const bg_work *before, const bg_work *after) {
    bg_arena arena = {0};
    bg_work_pairs pairs = bg_work_match(&arena, before, after);
    bg_pair_state most = BG_PAIR_SAME;
    BG_EACH (pair, pairs)
        if (pair->state > most) most = pair->state;
    bg_arena_free(&arena);
    return most;
}
