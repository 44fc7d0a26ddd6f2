#include "verdict/observation.h"

#include "base/median.h"

static double value_of(const bg_metric *metric) {
    bool is_time = bg_metric_is_time(metric);
    return (is_time ? bg_typical : bg_median)(metric->values.items, metric->values.count);
}

bg_observation bg_observation_of(bg_arena *arena, const bg_run *run) {
    bg_observation kept = {.status = run->status,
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
    BG_EACH (metric, run->metrics) {
        bg_metric *reduced = BG_PUSH(arena, kept.metrics);
        *reduced = *metric;
        reduced->name = bg_copy(arena, metric->name);
        reduced->unit = bg_copy_optional(arena, metric->unit);
        reduced->values = (bg_numbers){0};
        *BG_PUSH(arena, reduced->values) = value_of(metric);
    }
    return kept;
}
