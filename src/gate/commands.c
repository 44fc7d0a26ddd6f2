#include "gate/commands.h"

#include "base/file.h"
#include "store/git.h"

#include <string.h>

typedef struct {
    bg_arena *arena;
    const char *root; /* of the checkout, or NULL */
    bg_strings words;
} command;

static const char *path_in(const command *c, const char *path) {
    const char *inside = c->root ? bg_path_inside(c->arena, c->root, path) : NULL;
    return !inside ? path : *inside == '-' ? bg_format(c->arena, "./%s", inside) : inside;
}

/* A name without a slash would be looked up in PATH. */
static const char *program_in(const command *c, const char *path) {
    if (!strchr(path, '/') && bg_file_absent(path)) return path;
    const char *inside = path_in(c, path);
    return inside == path || strchr(inside, '/') || bg_is_folder(path)
               ? inside
               : bg_format(c->arena, "./%s", inside);
}

/* A program outside the checkout is installed, and on another machine somewhere else. */
static command start(bg_arena *arena, const char *judge, const char *baselines) {
    command c = {arena, .root = bg_git_root(arena, baselines)};
    if (c.root && strchr(judge, '/'))
        judge = bg_path_inside(arena, c.root, judge) ? program_in(&c, judge) : "benchgate";
    BG_ADD_WORDS(arena, &c.words, judge, "update");
    return c;
}

static const char *joined(const command *c) {
    bg_buffer text;
    bg_buffer_open(&text);
    BG_EACH (word, c->words)
        fprintf(text.file, "%s%s", word == c->words.items ? "" : " ",
                bg_shell_word(c->arena, *word));
    return bg_buffer_close(&text, c->arena);
}

static command from_results(bg_arena *arena, const char *judge, const char *results,
                            const char *baselines) {
    command c = start(arena, judge, baselines);
    BG_ADD_WORDS(arena, &c.words, "--from", path_in(&c, results), "--baselines",
                 path_in(&c, baselines));
    return c;
}

const char *bg_accept_command(bg_arena *arena, const char *judge, const char *results,
                              const char *baselines) {
    command c = from_results(arena, judge, results, baselines);
    return joined(&c);
}

static void add_each(command *c, const char *option, const bg_strings *values) {
    BG_EACH (value, *values)
        BG_ADD_WORDS(c->arena, &c->words, option, *value);
}

static const char *measuring(const bg_gate *gate, const char *name, const char *option) {
    bg_arena *arena = gate->arena;
    const bg_program *program = &gate->program;
    command c = start(arena, gate->judge, gate->baselines);
    bg_strings *words = &c.words;
    BG_ADD_WORDS(arena, words, program_in(&c, program->path));
    if (name && *name != '-') BG_ADD_WORDS(arena, words, name);
    BG_ADD_WORDS(arena, words, "--baselines", path_in(&c, gate->baselines));
    if (gate->variant) BG_ADD_WORDS(arena, words, "--variant", gate->variant);
    if (!bg_same(program->adapter->kind, "native"))
        BG_ADD_WORDS(arena, words, "--kind", program->adapter->kind);
    if (program->name) BG_ADD_WORDS(arena, words, "--name", program->name);
    if (program->target != program->adapter->usual_target)
        BG_ADD_WORDS(arena, words, "--device", program->target == BG_TARGET_GPU ? "gpu" : "host");
    if (program->unsupported) BG_ADD_WORDS(arena, words, "--unsupported", program->unsupported);
    add_each(&c, "--higher-is-better", &program->higher_patterns);
    add_each(&c, "--lower-is-better", &program->lower_patterns);
    BG_EACH (source, program->sources)
        BG_ADD_WORDS(arena, words, "--source", path_in(&c, *source));
    if (option) BG_ADD_WORDS(arena, words, option);
    if (name && *name == '-') BG_ADD_WORDS(arena, words, "--", name);
    return bg_format(arena, "%s%s", joined(&c),
                     program->arguments.count ? "  # and the same --arg options" : "");
}

/* Tests and kernels fail in numbers for one cause, so one command accepts them all. A program
 * that only its CMake project knows how to start is accepted from its results, too. */
const char *bg_update_command_for(const bg_gate *gate, const char *name) {
    const bg_program *program = &gate->program;
    bool is_one_of_many = program->adapter->type != BG_BENCHMARK;
    bool is_plain = !program->arguments.count && !program->test && !program->launcher.count &&
                    !program->environment.count && !program->folder;
    if (!gate->results || (is_plain && !is_one_of_many))
        return measuring(gate, is_one_of_many ? NULL : name,
                         !name            ? "--prune"
                         : is_one_of_many ? "--changed"
                                          : NULL);
    command c = from_results(gate->arena, gate->judge, gate->results, gate->baselines);
    BG_ADD_WORDS(c.arena, &c.words, "--name", bg_one_line(c.arena, bg_program_name(program)));
    if (!name) BG_ADD_WORDS(c.arena, &c.words, "--routine", "--prune");
    if (name && !is_one_of_many)
        BG_ADD_WORDS(c.arena, &c.words, bg_format(c.arena, "--case=%s", name));
    return joined(&c);
}

const char *bg_add_card_command_for(const bg_gate *gate) {
    if (!gate->results || !gate->gathers) return measuring(gate, NULL, "--add");
    return bg_format(gate->arena, "%s --add",
                     bg_accept_command(gate->arena, gate->judge, gate->results, gate->baselines));
}
