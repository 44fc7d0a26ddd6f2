#include "store/result_pool.h"

#include <string.h>

struct bg_kept_bytes {
    void *bytes;
    size_t length;
};

static void *copied(bg_result_pool *pool, const void *bytes, size_t length) {
    return length ? memcpy(bg_arena_alloc(pool->arena, length, 1), bytes, length) : NULL;
}

static void *shared(bg_result_pool *pool, const void *bytes, size_t length) {
    if (!length) return NULL;
    uint64_t hash = bg_hash_bytes(0, bytes, length);
    const uint64_t *position = bg_table_find(&pool->known, hash);
    const struct bg_kept_bytes *kept = position ? &pool->kept.items[*position] : NULL;
    if (kept && kept->length == length && memcmp(kept->bytes, bytes, length) == 0)
        return kept->bytes;
    void *copy = copied(pool, bytes, length);
    bg_table_put(&pool->known, hash, pool->kept.count);
    *BG_PUSH(pool->arena, pool->kept) = (struct bg_kept_bytes){copy, length};
    return copy;
}

/* `how` is one of the two functions above. */
#define KEEP_LIST(how, pool, list)                                                                 \
    ((list).items = how(pool, (list).items, (list).count * sizeof *(list).items))

static void keep_text(bg_result_pool *pool, const char **text) {
    if (*text) *text = shared(pool, *text, strlen(*text) + 1);
}

static void keep_work(bg_result_pool *pool, bg_work *work) {
    BG_EACH (kernel, work->kernels) {
        keep_text(pool, &kernel->name);
        keep_text(pool, &kernel->code);
        keep_text(pool, &kernel->grid);
        keep_text(pool, &kernel->block);
        keep_text(pool, &kernel->cluster);
        keep_text(pool, &kernel->code_1);
        keep_text(pool, &kernel->site);
        BG_EACH (trait, kernel->traits) {
            keep_text(pool, &trait->name);
            keep_text(pool, &trait->site);
        }
        KEEP_LIST(shared, pool, kernel->traits);
        KEEP_LIST(shared, pool, kernel->times_ns);
    }
    BG_EACH (transfer, work->transfers) {
        keep_text(pool, &transfer->kind);
        keep_text(pool, &transfer->site);
    }
    BG_EACH (call, work->calls) {
        keep_text(pool, &call->name);
        keep_text(pool, &call->function);
        keep_text(pool, &call->site);
    }
    KEEP_LIST(shared, pool, work->calls);
    KEEP_LIST(shared, pool, work->kernels);
    KEEP_LIST(shared, pool, work->transfers);
}

static void keep_rows(bg_result_pool *pool, bg_judgement *judgement) {
    BG_EACH (result, judgement->rows) {
        keep_text(pool, &result->row.name);
        keep_text(pool, &result->row.unit);
        keep_text(pool, &result->tolerance_source);
        keep_text(pool, &result->anchor.row);
        keep_text(pool, &result->anchor.card);
        keep_text(pool, &result->anchor.commit);
        keep_text(pool, &result->anchor.date);
        KEEP_LIST(copied, pool, result->row.values);
        KEEP_LIST(copied, pool, result->baseline_values);
    }
    KEEP_LIST(copied, pool, judgement->rows);
}

static void keep_facts(bg_result_pool *pool, bg_judgement *judgement) {
    BG_EACH (fact, judgement->facts) {
        keep_text(pool, &fact->name);
        keep_text(pool, &fact->value);
    }
    BG_EACH (change, judgement->changes) {
        keep_text(pool, &change->name);
        keep_text(pool, &change->before);
        keep_text(pool, &change->after);
    }
    KEEP_LIST(shared, pool, judgement->facts);
    KEEP_LIST(shared, pool, judgement->changes);
}

static void keep_judgement(bg_result_pool *pool, bg_judgement *judgement) {
    const char **texts[] = {&judgement->message,     &judgement->quarantine, &judgement->model,
                            &judgement->card,        &judgement->disturbed,  &judgement->untraced,
                            &judgement->output,      &judgement->series,     &judgement->identity,
                            &judgement->renamed_from};
    for (size_t i = 0; i < BG_COUNT(texts); i++)
        keep_text(pool, texts[i]);
    keep_rows(pool, judgement);
    keep_facts(pool, judgement);
    keep_work(pool, &judgement->work);
    keep_work(pool, &judgement->baseline_work);
}

void bg_result_pool_keep(bg_result_pool *pool, bg_result *result) {
    const char **texts[] = {&result->suite,    &result->variant, &result->commit, &result->accept,
                            &result->add_card, &result->run,     &result->origin};
    for (size_t i = 0; i < BG_COUNT(texts); i++)
        keep_text(pool, texts[i]);
    result->name = bg_copy(pool->arena, result->name);
    result->time = bg_copy(pool->arena, result->time);
    result->observations = (bg_observations){0};
    keep_judgement(pool, &result->judgement);
    if (!result->second_opinion) return;
    bg_judgement *second = copied(pool, result->second_opinion, sizeof *second);
    keep_judgement(pool, second);
    result->second_opinion = second;
}

void bg_result_pool_close(bg_result_pool *pool) {
    bg_table_free(&pool->known);
}
