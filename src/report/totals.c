/* What a run's compiled kernels add up to, who was hurt and who was helped. */
#include "report/remarks.h"

#include "base/table.h"
#include "base/text.h"
#include "code/compare.h"

#include <string.h>

enum { MAX_NAMES = 8 };

typedef struct {
    size_t count;
    const char *text;
} names;

static void add_name(bg_arena *arena, names *list, const bg_result *result) {
    if (++list->count > MAX_NAMES + 1) return;
    const char *name = bg_format(arena, "%.100s", result->name);
    list->text = bg_format(arena, "%s%s%s", bg_or_empty(list->text), list->text ? ", " : "",
                           list->count > MAX_NAMES ? "..." : name);
}

bg_strings bg_code_totals(bg_arena *arena, const bg_results *results) {
    size_t kernels = 0, changed = 0, added = 0, removed = 0;
    double registers[2] = {0}, local_bytes[2] = {0};
    bg_table architectures = {0};
    names hurt = {0}, helped = {0}, untimed = {0};
    BG_EACH (result, *results) {
        const bg_judgement *judgement = &result->judgement;
        if (judgement->type != BG_COMPILED_KERNEL) continue;
        const bg_kernel *sides[2] = {judgement->baseline_work.kernels.items,
                                     judgement->work.kernels.items};
        kernels += sides[1] != NULL;
        if (sides[1])
            bg_table_put(&architectures, bg_hash_bytes(0, result->name, strcspn(result->name, "/")),
                         1);
        added += judgement->verdict == BG_NO_BASELINE;
        removed += judgement->verdict == BG_REMOVED;
        if (!sides[0] || !sides[1] || bg_kernel_code_match(sides[0], sides[1]) == BG_CODE_SAME)
            continue;
        changed++;
        for (size_t side = 0; side < 2; side++) {
            registers[side] += (double)sides[side]->registers;
            local_bytes[side] += (double)sides[side]->local_bytes;
        }
        bg_code_findings found = bg_code_compare(arena, sides[0], sides[1]);
        if (found.fails || found.is_better) add_name(arena, found.fails ? &hurt : &helped, result);
        if (!result->timed_by) add_name(arena, &untimed, result);
    }
    size_t built_for = architectures.count;
    bg_table_free(&architectures);
    bg_strings lines = {0};
    if (!kernels) return lines;
    *BG_PUSH(arena, lines) =
        bg_format(arena,
                  "Machine code of %zu kernel%s on %zu architecture%s: %zu changed (%zu hurt, %zu "
                  "helped), %zu new, %zu gone.",
                  kernels, kernels == 1 ? "" : "s", built_for, built_for == 1 ? "" : "s", changed,
                  hurt.count, helped.count, added, removed);
    if (changed)
        *BG_PUSH(arena, lines) = bg_format(
            arena, "In those that changed: registers %.0f -> %.0f, local memory %.0f B -> %.0f B.",
            registers[0], registers[1], local_bytes[0], local_bytes[1]);
    if (hurt.count) *BG_PUSH(arena, lines) = bg_format(arena, "Hurt: %s", hurt.text);
    if (helped.count) *BG_PUSH(arena, lines) = bg_format(arena, "Helped: %s", helped.text);
    if (untimed.count)
        *BG_PUSH(arena, lines) =
            bg_format(arena, "%zu changed kernel%s that no case timed: %s", untimed.count,
                      untimed.count == 1 ? "" : "s", untimed.text);
    return lines;
}
