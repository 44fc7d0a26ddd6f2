/* What a gate run remembers: in memory, or under CTest in the run's folder. A
 * note that cannot be written costs only time. */
#include "base/file.h"
#include "gate/gate.h"

#include <string.h>
#include <unistd.h>

static const char *key_of(bg_arena *arena, const char *topic, const bg_run *on) {
    if (!on) return topic;
    const char *card = bg_format(arena, "%s\n%s", bg_or_empty(on->model), bg_or_empty(on->card));
    return bg_format(arena, "%s-%s", topic, bg_short_hash(arena, card));
}

static const char *path_of(const bg_gate *gate, const char *key) {
    return bg_format(gate->arena, "%s/%s", gate->program.run_folder, key);
}

void bg_gate_remember(bg_gate *gate, const char *topic, const bg_run *on, const char *text) {
    const char *key = key_of(gate->arena, topic, on);
    bg_error unused;
    if (!gate->program.run_folder) {
        bg_fact *note = NULL;
        BG_EACH (old, gate->remembered)
            if (bg_same(old->name, key)) note = old;
        *(note ? note : BG_PUSH(gate->arena, gate->remembered)) = (bg_fact){key, text};
    } else if (!text) {
        unlink(path_of(gate, key));
    } else if (bg_is_folder(gate->program.run_folder)) {
        bg_file_replace(path_of(gate, key), text, strlen(text), BG_CACHED, &unused);
    }
}

const char *bg_gate_recall(bg_gate *gate, const char *topic, const bg_run *on) {
    const char *key = key_of(gate->arena, topic, on);
    if (!gate->program.run_folder) return bg_facts_get(&gate->remembered, key);
    bg_error unused;
    size_t length = 0;
    return bg_file_read(gate->arena, path_of(gate, key), BG_MIB, &length, &unused);
}
