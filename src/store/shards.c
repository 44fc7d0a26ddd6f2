/* Finding the shards of a CI matrix that sent no results. */
#include "base/text.h"
#include "store/result_set.h"

/* The shards of one variant that ran on one device model. */
typedef struct {
    bg_result first;
    size_t most_listed;
    bool *seen;
} matrix;
typedef BG_LIST(matrix) matrices;

static bool is_split_alike(const bg_result *a, const bg_result *b) {
    return a->shards == b->shards && bg_same(a->variant, b->variant);
}

static void count_in(matrix *m, const bg_result *result) {
    m->seen[result->shard] = true;
    if (result->listed > m->most_listed) m->most_listed = result->listed;
}

/* A result that names no device counts for every device. */
static void place(bg_arena *arena, matrices *all, const bg_result *result) {
    bool placed = false;
    BG_EACH (m, *all) {
        if (!is_split_alike(&m->first, result) ||
            (result->judgement.model && !bg_same(m->first.judgement.model, result->judgement.model)))
            continue;
        count_in(m, result);
        placed = true;
    }
    if (placed) return;
    matrix *added = BG_PUSH(arena, *all);
    *added = (matrix){*result, .seen = bg_arena_alloc(arena, result->shards + 1, sizeof(bool))};
    count_in(added, result);
}

/* In a mixed fleet one matrix is spread over several models, and no shard runs on two of them. */
static bool ran_elsewhere(const matrices *all, const matrix *m, size_t shard) {
    BG_EACH (other, *all) {
        if (!is_split_alike(&other->first, &m->first) ||
            !bg_same(other->first.suite, m->first.suite) || !other->seen[shard])
            continue;
        bool overlaps = false;
        for (size_t i = 1; i <= m->first.shards; i++)
            overlaps |= m->seen[i] && other->seen[i];
        if (!overlaps) return true;
    }
    return false;
}

void bg_results_note_missing_shards(bg_arena *arena, bg_result_set *set) {
    matrices all = {0};
    BG_EACH (result, set->current)
        if (result->shards && result->judgement.model) place(arena, &all, result);
    BG_EACH (result, set->current)
        if (result->shards && !result->judgement.model) place(arena, &all, result);
    BG_EACH (m, all)
        for (size_t shard = 1; shard <= m->first.shards && shard <= m->most_listed; shard++)
            if (!m->seen[shard] && !ran_elsewhere(&all, m, shard))
                *BG_PUSH(arena, set->current) =
                    (bg_result){.suite = "(shards)",
                                .variant = m->first.variant,
                                .judgement.model = m->first.judgement.model,
                                .name = bg_format(arena, "shard %zu/%zu", shard, m->first.shards),
                                .judgement.verdict = BG_ERROR,
                                .outcome = BG_ERRORED,
                                .time = m->first.time,
                                .judgement.message = "this shard is missing: none of its results were given"};
}
