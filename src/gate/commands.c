#include "gate/commands.h"

static const char *joined(bg_arena *arena, const bg_strings *words) {
    bg_buffer command;
    bg_buffer_open(&command);
    BG_EACH (word, *words)
        fprintf(command.file, "%s%s", word == words->items ? "" : " ", bg_shell_word(arena, *word));
    return bg_buffer_close(&command, arena);
}

static void add_each(bg_arena *arena, bg_strings *words, const char *option,
                     const bg_strings *values) {
    BG_EACH (value, *values)
        BG_ADD_WORDS(arena, words, option, *value);
}

static const char *update_command(const bg_gate *gate, const char *name, const char *option) {
    bg_arena *arena = gate->arena;
    const bg_program *program = &gate->program;
    bg_strings words = {0};
    BG_ADD_WORDS(arena, &words, gate->judge, "update", program->path);
    if (name && *name != '-') BG_ADD_WORDS(arena, &words, name);
    BG_ADD_WORDS(arena, &words, "--baselines", gate->baselines);
    if (gate->variant) BG_ADD_WORDS(arena, &words, "--variant", gate->variant);
    if (!bg_same(program->adapter->kind, "native"))
        BG_ADD_WORDS(arena, &words, "--kind", program->adapter->kind);
    if (program->name) BG_ADD_WORDS(arena, &words, "--name", program->name);
    if (program->target)
        BG_ADD_WORDS(arena, &words, "--device", program->target == BG_TARGET_GPU ? "gpu" : "host");
    if (program->unsupported) BG_ADD_WORDS(arena, &words, "--unsupported", program->unsupported);
    add_each(arena, &words, "--higher-is-better", &program->higher_patterns);
    add_each(arena, &words, "--lower-is-better", &program->lower_patterns);
    add_each(arena, &words, "--arg", &program->arguments);
    if (option) BG_ADD_WORDS(arena, &words, option);
    if (name && *name == '-') BG_ADD_WORDS(arena, &words, "--", name);
    return joined(arena, &words);
}

const char *bg_update_command_for(const bg_gate *gate, const char *name) {
    return update_command(gate, name, name ? NULL : "--prune");
}

const char *bg_add_card_command_for(const bg_gate *gate) {
    if (!gate->results) return update_command(gate, NULL, "--add");
    bg_strings words = {0};
    BG_ADD_WORDS(gate->arena, &words, gate->judge, "update", "--from", gate->results, "--baselines",
                 gate->baselines, "--add");
    return joined(gate->arena, &words);
}
