#include "diff/pairs.h"

#include "base/number.h"
#include "base/table.h"
#include "base/text.h"
#include "diff/kernel_labels.h"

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
    const char *notes = bg_kernel_code_match(a, b) == BG_CODE_OTHER ? "code changed" : "";
    if (!bg_same(a->name, b->name)) {
        bg_strings both = {(const char *[]){a->name, b->name}, 2};
        notes =
            bg_format(arena, "%s %s",
                      bg_kernel_code_match(a, b) == BG_CODE_SAME ? "renamed from" : "in place of",
                      bg_kernel_labels(arena, &both).items[0]);
    }
    if (a->registers && b->registers)
        note_number(arena, &notes, "registers", (double)a->registers, (double)b->registers, "");
    note_number(arena, &notes, "spills", (double)a->local_bytes, (double)b->local_bytes, " B");
    note_text(arena, &notes, "grid", a->grid, b->grid);
    note_text(arena, &notes, "block", a->block, b->block);
    note_text(arena, &notes, "cluster", a->cluster ? a->cluster : "none",
              b->cluster ? b->cluster : "none");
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

bg_work_pairs bg_work_pairs_of(bg_arena *arena, const bg_work *before, const bg_work *after) {
    bg_work_pairs pairs = bg_work_match(arena, before, after);
    BG_EACH (pair, pairs) {
        bool has_notes = pair->before && pair->after && bg_pair_has_changed(pair);
        pair->changes = has_notes ? changes_between(arena, pair->before, pair->after) : "";
        pair->contribution_ns = bg_item_time_ns(pair->after) - bg_item_time_ns(pair->before);
    }
    add_labels(arena, &pairs);
    return pairs;
}
