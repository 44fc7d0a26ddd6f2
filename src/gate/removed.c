#include "gate/removed.h"

#include "gate/commands.h"

#include <string.h>

static bg_result *add(bg_gate *gate, const char *name, bg_judgement judgement,
                      bg_results *results) {
    judgement.type = gate->program.adapter->type;
    bg_result *result = BG_PUSH(gate->arena, *results);
    *result = bg_gate_result(gate, &(bg_trial){.name = name}, NULL, &judgement);
    return result;
}

/* The baseline's entries that the program does not list, under that name or a new one. */
static bg_strings unlisted_in(const bg_gate *gate, const bg_baseline *baseline) {
    bg_strings listed = bg_sorted(gate->arena, &gate->program.names),
               renamed = bg_sorted(gate->arena, &gate->renamed), unlisted = {0};
    BG_EACH (entry, baseline->entries)
        if (!bg_strings_have(&listed, entry->name) && !bg_strings_have(&renamed, entry->name))
            *BG_PUSH(gate->arena, unlisted) = entry->name;
    return unlisted;
}

bg_results bg_check_removed(bg_gate *gate) {
    bg_results removed = {0};
    BG_EACH (baseline, gate->opened) {
        bg_strings unlisted = unlisted_in(gate, baseline);
        BG_EACH (name, unlisted) {
            if (!bg_source_lacks(&gate->program, *name)) continue;
            const char *message =
                bg_format(gate->arena, "%s:%d has this case, and the suite no longer does",
                          baseline->path, bg_baseline_find(baseline, *name)->line);
            add(gate, *name, (bg_judgement){BG_REMOVED, message, .model = baseline->model},
                &removed)
                ->accept = bg_update_command_for(gate, NULL);
        }
    }
    return removed;
}

void bg_note_lost_architectures(bg_gate *gate, const bg_strings *names, const char *model,
                                bg_results *results) {
    bg_strings known = {0};
    const bg_strings *lists[] = {&gate->program.names, names};
    for (size_t i = 0; i < 2 && gate->program.adapter->type == BG_COMPILED_KERNEL; i++)
        BG_EACH (name, *lists[i]) {
            if (bg_starts_with_any(*name, &known)) continue;
            int length = (int)strcspn(*name, "/");
            *BG_PUSH(gate->arena, known) = bg_format(gate->arena, "%.*s/", length, *name);
            if (i == 0) continue;
            const char *message =
                bg_format(gate->arena,
                          "the file no longer has any code for the architecture %.*s. If that is "
                          "meant, record it again with `update --prune`",
                          length, *name);
            add(gate, bg_format(gate->arena, "%.*s", length, *name),
                (bg_judgement){BG_ERROR, message, .model = model}, results);
        }
}

bg_results bg_check_owed(bg_gate *gate) {
    bg_results owed = {0};
    BG_EACH (baseline, gate->opened) {
        bg_strings unlisted = unlisted_in(gate, baseline);
        bg_judgement skipped = {BG_UNSUPPORTED,
                                "its module was skipped (but this device's baseline has the case)",
                                .model = baseline->model};
        BG_EACH (name, unlisted)
            if (bg_starts_with_any(*name, &gate->program.skipped)) add(gate, *name, skipped, &owed);
        bg_note_lost_architectures(gate, &unlisted, baseline->model, &owed);
    }
    return owed;
}
