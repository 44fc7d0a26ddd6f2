#include "source/ctest/own_source.h"

#include "base/file.h"
#include "base/path.h"
#include "base/text.h"
#include "process/plain_output.h"
#include "source/builds.h"
#include "source/foreign/json.h"
#include "source/gtest/list.h"
#include "source/identity.h"

#include <string.h>

/* What is known of one built program. Tests of one program mostly follow each other. */
typedef struct {
    const char *path;
    const char *hash; /* of its own source files; NULL if that cannot be told */
    bool is_listed;
    bg_gtests tests;
} built;

typedef struct {
    bg_arena *arena;
    const bg_program *program;
    const char *build, *home;
    bg_strings roots, targets;
    bg_text_reader reader;
    BG_LIST(built) programs;
} finder;

/* What lies outside --source, or without one what has "test" in its path. */
static const char *hash_if_own(finder *f, const char *file) {
    const char *path = bg_resolved(f->arena, file);
    if (!path || !f->home || !bg_is_within(path, f->home)) return "";
    /* What the build generated may hold its own paths. */
    if (bg_is_within(path, f->build) && !bg_is_within(f->home, f->build)) return "";
    bool is_own = f->program->sources.count || strcasestr(path + strlen(f->home), "test");
    BG_EACH (source, f->program->sources)
        is_own &= !bg_is_within(path, bg_absolute(f->arena, *source));
    return is_own ? bg_short_hash(f->arena, bg_or_empty(bg_plain_source(&f->reader, path, 0))) : "";
}

/* CMake keeps the object of ../a.cu as FOLDER/CMakeFiles/TARGET.dir/[CONFIG/]__/a.cu.o. */
static const char *source_of(finder *f, const char *target, const char *object) {
    const char *folder = bg_parent(f->arena, bg_parent(f->arena, target)) + strlen(f->build);
    char *name = bg_copy(f->arena, object + strlen(target));
    *strrchr(name, '.') = '\0';
    for (char *up = name; (up = strstr(up, "/__/")); up += 3)
        memset(up + 1, '.', 2);
    const char *generated = strstr(name, "_generated_"); /* as FindCUDA names it */
    if (generated)
        name = bg_format(f->arena, "%s/%s", bg_parent(f->arena, name),
                         generated + strlen("_generated_"));
    const char *path = bg_format(f->arena, "%s%s%s", f->home, folder, name),
               *inner = strchr(name + 1, '/');
    return inner && bg_file_absent(path) ? bg_format(f->arena, "%s%s%s", f->home, folder, inner)
                                         : path;
}

static built *built_at(finder *f, const char *path) {
    for (size_t i = f->programs.count; i-- > 0;)
        if (bg_same(f->programs.items[i].path, path)) return &f->programs.items[i];
    built *found = BG_PUSH(f->arena, f->programs);
    *found = (built){path, .hash = ""};
    BG_EACH (target, f->targets) {
        if (!bg_same(basename(*target), bg_format(f->arena, "%s.dir", basename(path))) ||
            !bg_is_within(*target, f->build))
            continue;
        bg_strings objects = {0};
        bg_error unused;
        bg_find_files(f->arena, *target, ".o", &objects, &unused);
        BG_EACH (object, objects)
            found->hash = bg_format(f->arena, "%s%s", found->hash,
                                    hash_if_own(f, source_of(f, *target, *object)));
        if (!objects.count) found->hash = NULL;
        break;
    }
    return found;
}

const char *bg_single_gtest(const bg_test *test) {
    static const char flag[] = "--gtest_filter=";
    const char *word = test->command.count > 1 ? test->command.items[1] : "";
    return strncmp(word, flag, strlen(flag)) == 0 ? word + strlen(flag) : NULL;
}

/* Such a test changes alone, and not with its whole file. */
static const bg_gtest *listed_gtest(finder *f, const bg_test *test) {
    const char *name = bg_single_gtest(test);
    if (!name) return NULL;
    built *program = built_at(f, test->command.items[0]);
    if (!program->is_listed) {
        bg_program runs = bg_test_program(f->arena, f->program, test);
        bg_scratch scratch;
        bg_process process = bg_gtest_process(f->arena, &runs, &scratch);
        BG_ADD_WORDS(f->arena, &process.environment, "GTEST_FILTER=*");
        bg_process_end end;
        bg_error unused;
        bg_gtest_list(f->arena, &process, &scratch, &program->tests, &end, &unused);
        bg_scratch_close(&scratch);
    }
    program->is_listed = true;
    BG_EACH (each, program->tests)
        if (bg_same(each->name, name)) return each;
    return NULL;
}

static const char *identity_of(finder *f, const bg_test *test) {
    bg_arena *arena = f->arena;
    const bg_gtest *single = listed_gtest(f, test);
    const char *text = single    ? bg_gtest_identity(&f->reader, f->program, single)
                       : f->home ? ""
                                 : NULL;
    bg_strings words = {0}, kept = {0};
    bg_add_arguments(arena, &words, &test->command);
    bg_add_arguments(arena, &words, &test->environment);
    BG_EACH (word, words) {
        const char *plain = bg_move_paths(arena, *word, &f->roots, NULL),
                   *path = bg_path_from(arena, test->folder, *word);
        /* A changed test is not compared, so nothing may count that differs between machines. */
        if (word > words.items && !bg_matches("(^|[=:,; ])/|^CUDA_|^[A-Z_]*PATH=", plain))
            *BG_PUSH(arena, kept) = *word;
        if (single || !text || bg_file_absent(path) || bg_is_folder(path)) continue;
        const char *own = bg_matches("\\.(py|sh|cmake|pl|jl)$", path) ? hash_if_own(f, path)
                                                                      : built_at(f, path)->hash;
        text = own ? bg_format(arena, "%s%s", text, own) : NULL;
    }
    if (!text) return NULL;
    bg_program rooted = *f->program;
    rooted.roots = f->roots;
    BG_ADD_WORDS(arena, &kept, text);
    return bg_identity_of(arena, &rooted, &kept);
}

bg_strings bg_test_identities(bg_arena *arena, const bg_program *program, const bg_tests *tests) {
    finder f = {arena, program, bg_build_folder(arena, bg_absolute(arena, program->path)),
                .roots = bg_project_roots(arena, program), .reader = {.arena = arena}};
    const char *home = bg_cache_entry(arena, f.build, "CMAKE_HOME_DIRECTORY");
    f.home = home ? bg_resolved(arena, home) : NULL;
    if (f.home)
        f.targets = bg_output_lines(
            arena, bg_printed_text(
                       arena, bg_format(arena, "%s/CMakeFiles/TargetDirectories.txt", f.build)));
    bg_strings identities = {0};
    BG_EACH (test, *tests)
        *BG_PUSH(arena, identities) = identity_of(&f, test);
    return identities;
}
