/* Keeping many results in little memory. Most of a result's texts, and often all of its facts, are
 * the same as other results', and are kept once. */
#ifndef BG_STORE_RESULT_POOL_H
#define BG_STORE_RESULT_POOL_H

#include "base/table.h"
#include "store/result.h"

/* Starts with only its arena set. */
typedef struct {
    bg_arena *arena;
    bg_table known; /* from a hash of some bytes to their position in `kept` */
    BG_LIST(struct bg_kept_bytes) kept;
} bg_result_pool;

/* Points all that `result` points to into the pool's arena. Its lists can no longer grow, and its
 * facts and work may be shared with other results. */
void bg_result_pool_keep(bg_result_pool *pool, bg_result *result);

/* What was kept stays in the arena. */
void bg_result_pool_close(bg_result_pool *pool);

#endif
