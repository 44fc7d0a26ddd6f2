#include "card/controls.h"

#include "base/file.h"
#include "base/text.h"
#include "process/companions.h"
#include "process/process.h"

/* Far more than it needs, since a cold driver can take seconds to start. */
static const double TIMEOUT_S = 30;

static bg_controls read_controls(bg_arena *arena, const char *path, const char *card) {
    bg_error err;
    bg_xml xml = {.arena = arena, .path = path, .err = &err};
    const bg_element *root = bg_xml_read(&xml, BG_MIB);
    if (!root) return (bg_controls){0};
    bg_controls controls = bg_controls_read(&xml, root);
    const char *uuid = bg_or_empty(bg_xml_get(root, "uuid"));
    return !xml.failed && bg_same(bg_short_hash(arena, uuid), card) ? controls : (bg_controls){0};
}

bg_controls bg_controls_measure(const char *card) {
    bg_arena arena = {0};
    bg_error err;
    bg_scratch scratch;
    bg_controls controls = {0};
    const char *program = bg_companion(&arena, "benchgate-controls", &err);
    if (program && card && bg_scratch_open(&arena, &scratch, &err)) {
        bg_process process = {.timeout_s = TIMEOUT_S, .stdout_file = scratch.file};
        BG_ADD_WORDS(&arena, &process.argv, program);
        if (!bg_process_run(&arena, &process).failure)
            controls = read_controls(&arena, scratch.file, card);
        bg_scratch_close(&scratch);
    }
    bg_arena_free(&arena);
    return controls;
}
