#include "base/table.h"

#include "base/arena.h"

#include <stdlib.h>
#include <string.h>

struct bg_table_slot {
    uint64_t key, value;
    bool used;
};

/* Each step can be undone, so no two numbers give the same result. */
static uint64_t mix(uint64_t x) {
    x *= 0x9e3779b97f4a7c15U;
    return x ^ x >> 32;
}

uint64_t bg_hash_bytes(uint64_t seed, const void *bytes, size_t length) {
    const char *at = bytes;
    uint64_t hash = mix(mix(seed) ^ length), word = 0;
    for (; length >= sizeof word; at += sizeof word, length -= sizeof word) {
        memcpy(&word, at, sizeof word);
        hash = mix(hash ^ word);
    }
    word = 0;
    memcpy(&word, at, length);
    return mix(mix(hash ^ word));
}

static size_t home_of(const bg_table *table, uint64_t key) {
    return mix(mix(key)) & (table->capacity - 1);
}

/* The key's slot, or the free one where it belongs. */
static struct bg_table_slot *slot_of(const bg_table *table, uint64_t key) {
    size_t at = home_of(table, key);
    while (table->slots[at].used && table->slots[at].key != key)
        at = (at + 1) & (table->capacity - 1);
    return &table->slots[at];
}

uint64_t *bg_table_find(const bg_table *table, uint64_t key) {
    if (!table->count) return NULL;
    struct bg_table_slot *slot = slot_of(table, key);
    return slot->used ? &slot->value : NULL;
}

static void grow(bg_table *table) {
    bg_table old = *table;
    table->capacity = old.capacity ? 2 * old.capacity : 64;
    table->slots = bg_must(calloc(table->capacity, sizeof *table->slots));
    for (size_t i = 0; i < old.capacity; i++)
        if (old.slots[i].used) *slot_of(table, old.slots[i].key) = old.slots[i];
    free(old.slots);
}

void bg_table_put(bg_table *table, uint64_t key, uint64_t value) {
    if (2 * table->count >= table->capacity) grow(table);
    struct bg_table_slot *slot = slot_of(table, key);
    table->count += !slot->used;
    *slot = (struct bg_table_slot){key, value, true};
}

void bg_table_remove(bg_table *table, uint64_t key) {
    if (!bg_table_find(table, key)) return;
    size_t mask = table->capacity - 1, gap = (size_t)(slot_of(table, key) - table->slots);
    /* A later key moves back into the gap if a search for it would have to cross the gap. */
    for (size_t at = (gap + 1) & mask; table->slots[at].used; at = (at + 1) & mask) {
        if (((at - home_of(table, table->slots[at].key)) & mask) < ((at - gap) & mask)) continue;
        table->slots[gap] = table->slots[at];
        gap = at;
    }
    table->slots[gap].used = false;
    table->count--;
}

void bg_table_free(bg_table *table) {
    free(table->slots);
    *table = (bg_table){0};
}
