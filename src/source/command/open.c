#include "source/command/open.h"

#include "base/file.h"
#include "base/path.h"
#include "base/text.h"
#include "card/cards.h"
#include "source/identity.h"
#include "source/source.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char INTERPRETER[] =
    "^(python|pypy|(ba|da|z|k)?sh|perl|ruby|node|julia|lua|Rscript|java|env|uv|poetry|pixi|conda|"
    "pytest|torchrun|accelerate|deepspeed|mpirun|mpiexec|srun|numactl|taskset)[0-9.]*$";

static bool can_be_run(const char *path) {
    return access(path, X_OK) == 0 && !bg_is_folder(path);
}

static bool is_in_path(bg_arena *arena, const char *name) {
    char *rest = bg_copy(arena, bg_or_empty(getenv("PATH")));
    for (const char *folder = NULL; (folder = strsep(&rest, ":"));)
        if (can_be_run(bg_format(arena, "%s/%s", *folder ? folder : ".", name))) return true;
    return false;
}

static bool find_program(bg_arena *arena, const char *path, bg_error *err) {
    if (can_be_run(path) || (!strchr(path, '/') && bg_is_folder(path) && is_in_path(arena, path)))
        return true;
    if (!bg_file_absent(path))
        return BG_FAIL(err,
                       "%s cannot be run: it is not an executable file. For a script, name its "
                       "interpreter, and give the script with --arg",
                       path);
    if (strchr(path, '/')) return BG_FAIL(err, "%s cannot be run: there is no such file", path);
    return is_in_path(arena, path) ||
           BG_FAIL(err,
                   "%s cannot be run: it is neither here nor in PATH. Give each of its arguments "
                   "with --arg",
                   path);
}

/* Many commands share an interpreter, so each is named after its module, or else after its script's
 * path in the project, or else after all of its arguments. */
static const char *script_name(bg_arena *arena, const bg_program *program) {
    const char *script = NULL;
    BG_EACH (word, program->arguments) {
        const char *path = bg_path_from(arena, program->folder, *word);
        if (bg_matches("^-[a-z]*c$", *word)) break; /* its code follows */
        if (bg_is_volatile(program, *word)) continue;
        if (word > program->arguments.items && bg_same(word[-1], "-m"))
            script = *word;
        else if (!bg_file_absent(path) && !bg_matches(INTERPRETER, basename(path)))
            script = bg_project_path(arena, program, path);
        if (script) break;
    }
    if (!script)
        return bg_format(arena, "%s-%s", basename(program->path),
                         bg_identity_of(arena, program, &program->arguments));
    return bg_copy_optional(arena,
                            bg_path_as_name(arena, *script == '/' ? basename(script) : script));
}

static bool is_script(const char *path) {
    char start[3] = "";
    FILE *file = can_be_run(path) ? fopen(path, "re") : NULL;
    if (!file) return false;
    bool found = fgets(start, sizeof start, file) && bg_same(start, "#!");
    fclose(file);
    return found;
}

/* A built program may be renamed, and an interpreter upgraded. A script's name says what runs, with
 * its place in its build or checkout. */
static void identify(bg_arena *arena, bg_program *program, const bg_program *runs) {
    bg_strings words = {0};
    bool is_interpreter = bg_matches(INTERPRETER, basename(runs->path));
    if (is_interpreter && runs->arguments.count && !program->name)
        program->name = script_name(arena, runs);
    const char *path = bg_absolute(arena, bg_path_from(arena, runs->folder, runs->path)),
               *top = bg_build_folder(arena, path);
    if (!top) top = bg_folder_with(arena, path, ".git");
    if (!is_interpreter && is_script(path))
        BG_ADD_WORDS(arena, &words, top ? path + strlen(top) + 1 : basename(path));
    bg_add_arguments(arena, &words, &runs->arguments);
    if (runs->folder) BG_ADD_WORDS(arena, &words, runs->folder);
    bg_identify(arena, program, &words);
}

/* Leaves the test without a command if the build has none of that name. */
static bool read_test(bg_arena *arena, const bg_program *program, bg_command_state *state,
                      bg_error *err) {
    bg_tests tests = {0};
    if (!bg_ctest_list(arena, program, &(bg_strings){0}, &tests, err)) return false;
    BG_EACH (test, tests)
        if (bg_same(test->name, program->test)) state->test = *test;
    if (state->test.command.count) state->runs = bg_test_program(arena, program, &state->test);
    return true;
}

/* Of two builds that are compared, one may lack the test. */
static bool open_test(bg_arena *arena, bg_program *program, bg_command_state *state,
                      bg_error *err) {
    bg_program other = *program;
    bg_command_state others = {0};
    other.path = program->other_path;
    bool is_compared =
        other.path && !bg_file_absent(bg_format(arena, "%s/CTestTestfile.cmake", other.path));
    if (!read_test(arena, program, state, err) ||
        (is_compared && !read_test(arena, &other, &others, err)))
        return false;
    program->fixtures = state->test.fixtures;
    if (!program->name) program->name = program->test;
    BG_EACH (change, state->runs.environment)
        bg_follow_card_setting(*change);
    if (program->is_old && !state->test.name) program->names.count = 0;
    if (!state->test.command.count)
        return !program->names.count || state->test.is_disabled ||
               BG_FAIL(err, "%s: ctest has no test '%s' there, or its program is not built",
                       program->path, program->test);
    return !program->is_old || !others.test.command.count ||
           bg_programs_differ(&state->runs, &others.runs, err);
}

bg_listing bg_command_open(bg_arena *arena, bg_program *program, bg_error *err) {
    bg_command_state *state = program->state = bg_arena_alloc(arena, 1, sizeof *state);
    *state = (bg_command_state){
        *program, {.skip_status = -1}, .patterns = bg_number_patterns_of(arena, program, err)};
    program->names = (bg_strings){0};
    *BG_PUSH(arena, program->names) = BG_COMMAND_CASE;
    /* A launcher, or a PATH of its own, may find what we cannot. */
    const char *path = strchr(program->path, '/')
                           ? bg_path_from(arena, program->folder, program->path)
                           : program->path;
    bool ok =
        state->patterns && (program->test ? open_test(arena, program, state, err)
                                          : program->launcher.count || program->environment.count ||
                                                find_program(arena, path, err));
    if (!ok) return BG_LIST_FAILED;
    identify(arena, program, &state->runs);
    bg_trees trees =
        program->other_path ? bg_program_enter_own_tree(arena, &state->runs) : (bg_trees){0};
    /* With a card for each of several tests, the others read the trees meanwhile. */
    if (!getenv("CTEST_RESOURCE_GROUP_COUNT")) state->unproven = trees;
    return BG_LISTED;
}
