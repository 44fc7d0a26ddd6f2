/* A hash table from one 64-bit number to another. */
#ifndef BG_BASE_TABLE_H
#define BG_BASE_TABLE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Zero is an empty table. */
typedef struct {
    struct bg_table_slot *slots;
    size_t count, capacity;
} bg_table;

/* The key's value, or NULL. The pointer is good until the table next changes. */
uint64_t *bg_table_find(const bg_table *table, uint64_t key);

/* Adds the key, or replaces its value. */
void bg_table_put(bg_table *table, uint64_t key, uint64_t value);
void bg_table_remove(bg_table *table, uint64_t key);

/* Leaves the table empty and usable. */
void bg_table_free(bg_table *table);

/* A hash that is quick on megabytes. Baselines hold it for machine code, so it never changes. */
uint64_t bg_hash_bytes(uint64_t seed, const void *bytes, size_t length);

#endif
