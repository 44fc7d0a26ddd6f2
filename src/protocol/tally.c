/* The injected library has this file too, so it uses nothing that needs libxml2. */
#include "protocol/tally.h"

#include <string.h>

static uint64_t key_of(const bg_tally_item *item, uint64_t size) {
    uint64_t key = bg_hash_bytes(item->sums.code ^ size, item->name, strlen(item->name));
    return bg_hash_bytes(key ^ item->sums.is_copy, &item->sums.shape, sizeof item->sums.shape);
}

bool bg_tally_add(bg_tally *tally, const bg_tally_item *item) {
    bg_tally_item next = *item;
    uint64_t key = key_of(&next, next.sums.copied_bytes / next.sums.launches);
    const uint64_t *place = bg_table_find(&tally->places, key);
    if (!place && tally->items.count >= BG_MAX_SHAPES) {
        memset(&next.sums.shape, 0, sizeof next.sums.shape);
        key = key_of(&next, 0);
        place = bg_table_find(&tally->places, key);
    }
    if (place) {
        bg_sums *sums = &tally->items.items[*place].sums;
        sums->launches += next.sums.launches;
        sums->time_ns += next.sums.time_ns;
        sums->copied_bytes += next.sums.copied_bytes;
        return true;
    }
    if (tally->items.count == BG_MAX_WORK_ITEMS) return false;
    next.name = bg_copy(&tally->arena, next.name);
    bg_table_put(&tally->places, key, tally->items.count);
    *BG_PUSH(&tally->arena, tally->items) = next;
    return true;
}

void bg_tally_free(bg_tally *tally) {
    bg_table_free(&tally->places);
    bg_arena_free(&tally->arena);
    *tally = (bg_tally){0};
}
