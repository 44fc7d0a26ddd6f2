#include "protocol/trace_read.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

static const char *const ENDED_EARLY =
    "a process used the GPU and left no whole record: it crashed, was killed, called exec() or "
    "outlived the command, or the temporary folder is full";

bg_definition *bg_defined(const bg_traced_process *process, uint64_t number, bg_block_kind kind) {
    if (!number || number > process->definitions.count) return NULL;
    bg_definition *found = process->definitions.items[number - 1];
    return found->kind == kind ? found : NULL;
}

bg_origin *bg_origin_of(const bg_traced_process *process, uint64_t number) {
    const bg_definition *found = bg_defined(process, number, BG_BLOCK_ORIGIN);
    return found ? found->origin : process->unknown;
}

static void release_table(void *table) {
    bg_table_free(table);
}

static bg_place place_of(bg_reading *r, const bg_traced_process *process, bg_definition *stack) {
    if (stack->place) return *stack->place;
    bg_arena arena = {0};
    bg_strings frames = {0};
    for (size_t i = 0; i < stack->count; i++) {
        const bg_definition *frame = bg_defined(process, stack->numbers[i], BG_BLOCK_TEXT);
        if (frame) *BG_PUSH(&arena, frames) = frame->text;
    }
    bg_place *place = bg_arena_alloc(r->arena, 1, sizeof *place);
    *place = r->locate(r->context, &frames);
    bg_arena_free(&arena);
    stack->place = place;
    return *place;
}

static bg_origin *new_origin(bg_reading *r, bg_traced_process *process,
                             const bg_origin_block *block) {
    const bg_definition *name = bg_defined(process, block->name, BG_BLOCK_TEXT);
    const bg_definition *test = bg_defined(process, block->test, BG_BLOCK_TEST);
    bg_origin *origin = *BG_PUSH(r->arena, r->origins) =
        bg_arena_alloc(r->arena, 1, sizeof *origin);
    *origin = (bg_origin){.deed = (bg_deed)(block->deed % BG_DEEDS),
                          .name = name ? name->text : NULL,
                          .stack = bg_defined(process, block->stack, BG_BLOCK_LIST),
                          .ranges = bg_defined(process, block->ranges, BG_BLOCK_LIST),
                          .part = test ? test->part : process->parts.items[0]};
    if (origin->stack) origin->place = place_of(r, process, origin->stack);
    origin->place.is_tuning |= block->is_tuning != 0;
    origin->is_left_out = origin->place.is_tuning || (r->leaves_out && r->leaves_out(origin));
    return origin;
}

static bg_part *new_part(bg_reading *r, bg_traced_process *process) {
    return *BG_PUSH(r->arena, process->parts) = bg_arena_alloc(r->arena, 1, sizeof(bg_part));
}

static void define(bg_reading *r, bg_traced_process *process, bg_block_head head,
                   const void *bytes) {
    bg_definition *d = *BG_PUSH(r->arena, process->definitions) =
        bg_arena_alloc(r->arena, 1, sizeof *d);
    d->kind = (bg_block_kind)head.kind;
    if (head.kind == BG_BLOCK_TEXT) {
        d->text = bg_clean(r->arena, bytes);
    } else if (head.kind == BG_BLOCK_LIST) {
        d->numbers = memcpy(bg_arena_alloc(r->arena, head.bytes + 1, 1), bytes, head.bytes);
        d->count = head.bytes / sizeof *d->numbers;
    } else if (head.kind == BG_BLOCK_TEST) {
        d->part = new_part(r, process);
        const bg_test_block *test = bytes;
        d->part->attempt = test->attempt;
        d->part->name = bg_copy(r->arena, (const char *)(test + 1));
        process->is_one_test = test->is_all_of_process;
    } else if (head.kind == BG_BLOCK_ORIGIN) {
        d->origin = new_origin(r, process, bytes);
    } else {
        d->item = memcpy(bg_arena_alloc(r->arena, 1, sizeof *d->item), bytes, sizeof *d->item);
    }
}

static void add_range(bg_reading *r, bg_traced_process *process, const bg_range_block *block) {
    const char *name = bg_one_line(r->arena, (const char *)(block + 1));
    if (!*name) return;
    if (!bg_table_find(r->range_places, bg_hash(name))) {
        bg_table_put(r->range_places, bg_hash(name), r->ranges.count);
        *BG_PUSH(r->arena, r->ranges) = (bg_range){.name = name};
    }
    uint64_t place = *bg_table_find(r->range_places, bg_hash(name));
    r->ranges.items[place].open_ns += (double)block->open_ns;
    bg_table_put(&process->ranges, block->number, place);
}

static const size_t least_bytes[BG_BLOCK_END + 1] = {
    [BG_BLOCK_TEST] = sizeof(bg_test_block),   [BG_BLOCK_ORIGIN] = sizeof(bg_origin_block),
    [BG_BLOCK_ITEM] = sizeof(bg_item_block),   [BG_BLOCK_COUNT] = sizeof(bg_count_block),
    [BG_BLOCK_CODE] = sizeof(bg_code_block),   [BG_BLOCK_MEMORY] = sizeof(bg_memory_block),
    [BG_BLOCK_RANGE] = sizeof(bg_range_block), [BG_BLOCK_END] = sizeof(bg_end_block)};

/* Returns what is missing from the file, or NULL. `bytes` has room for a block and a NUL. */
static const char *read_blocks(bg_reading *r, bg_traced_process *process, FILE *file, void *bytes) {
    off_t end = 0;
    for (bg_block_head head; fread(&head, sizeof head, 1, file) == 1;) {
        if (head.version != BG_TRACE_VERSION || head.bytes > BG_MAX_BLOCK_BYTES ||
            head.kind > BG_BLOCK_END || head.bytes < least_bytes[head.kind])
            return BG_DAMAGED_TRACE;
        if (fread(bytes, 1, head.bytes, file) != head.bytes) break;
        end += (off_t)(sizeof head + head.bytes);
        ((char *)bytes)[head.bytes] = '\0';
        const char *text = (const char *)bytes + least_bytes[head.kind];
        const bg_count_block *count = bytes;
        const bg_code_block *code = bytes;
        switch (head.kind) {
        case BG_BLOCK_COUNT:
            bg_origin_of(process, count->origin)->calls += count->calls;
            break;
        case BG_BLOCK_CODE:
            if (!bg_defined(process, code->symbol, BG_BLOCK_TEXT)) return BG_DAMAGED_TRACE;
            bg_defined(process, code->symbol, BG_BLOCK_TEXT)->code = *code;
            break;
        case BG_BLOCK_MEMORY:
            if (!bg_trace_add_memory(process, bytes)) return BG_DAMAGED_TRACE;
            break;
        case BG_BLOCK_SPANS:
            *BG_PUSH(r->arena, r->span_blocks) = (bg_span_block){process, end - head.bytes, end};
            break;
        case BG_BLOCK_RANGE:
            add_range(r, process, bytes);
            break;
        case BG_BLOCK_UNTRACED:
            r->untraced++;
            return bg_one_line(r->arena, text);
        case BG_BLOCK_END:
            process->end = *(const bg_end_block *)bytes;
            return *text ? bg_one_line(r->arena, text) : NULL;
        default:
            define(r, process, head, bytes);
        }
    }
    return ENDED_EARLY;
}

void bg_trace_read(bg_reading *reading, const char *path) {
    bg_traced_process *process = *BG_PUSH(reading->arena, reading->processes) =
        bg_arena_alloc(reading->arena, 1, sizeof *process);
    process->path = path;
    bg_arena_defer(reading->arena, release_table, &process->ranges);
    if (reading->processes.count == 1) {
        reading->range_places = bg_arena_alloc(reading->arena, 1, sizeof(bg_table));
        bg_arena_defer(reading->arena, release_table, reading->range_places);
    }
    new_part(reading, process);
    process->unknown = new_origin(reading, process, &(bg_origin_block){0});

    FILE *file = fopen(path, "rbe");
    void *bytes = bg_must(malloc(BG_MAX_BLOCK_BYTES + 1));
    const char *lost = file ? read_blocks(reading, process, file, bytes) : BG_DAMAGED_TRACE;
    free(bytes);
    if (file) fclose(file);
    for (size_t i = 0; i < BG_LAYERS; i++) {
        bg_table_free(&process->held[i].bytes);
        bg_table_free(&process->held[i].origins);
    }
    BG_EACH (part, process->parts)
        (*part)->lost = lost;
    if (!reading->problem) reading->problem = lost;
}
