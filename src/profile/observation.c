#include "profile/observation.h"

#include "base/median.h"

static double value_of(const bg_row *row) {
    bool is_time = bg_row_is_time(row);
    return (is_time ? bg_typical : bg_median)(row->values.items, row->values.count);
}

bg_observation bg_observation_of(bg_arena *arena, const bg_run *run) {
    bg_observation kept = {.status = run->status,
                           .type = run->type,
                           .identity = bg_copy_optional(arena, run->identity),
                           .tolerance = run->tolerance,
                           .quarantine = bg_copy_optional(arena, run->quarantine),
                           .model = bg_copy_optional(arena, run->model),
                           .card = bg_copy_optional(arena, run->card),
                           .controls = run->controls,
                           .disturbed = bg_copy_optional(arena, run->disturbed),
                           .message = bg_copy_optional(arena, run->message),
                           .untraced = bg_copy_optional(arena, run->untraced)};
    BG_EACH (fact, run->facts)
        *BG_PUSH(arena, kept.facts) =
            (bg_fact){bg_copy(arena, fact->name), bg_copy(arena, fact->value)};
    if (run->status != BG_RUN_OK) {
        kept.output = bg_copy_optional(arena, run->output);
        return kept;
    }
    kept.work = bg_work_copy(arena, &run->work);
    BG_EACH (row, run->rows) {
        bg_row *reduced = BG_PUSH(arena, kept.rows);
        *reduced = *row;
        reduced->name = bg_copy(arena, row->name);
        reduced->unit = bg_copy_optional(arena, row->unit);
        reduced->values = (bg_numbers){0};
        *BG_PUSH(arena, reduced->values) = value_of(row);
    }
    return kept;
}
