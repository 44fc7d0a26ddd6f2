#include "source/identity.h"

#include "base/path.h"
#include "base/text.h"
#include "source/builds.h"

#include <stdlib.h>
#include <string.h>

/* Text may spell a folder with its links or without. */
static void add_root(bg_arena *arena, bg_strings *roots, const char *folder) {
    const char *resolved = folder ? bg_resolved(arena, folder) : NULL;
    if (resolved) BG_ADD_WORDS(arena, roots, folder, resolved);
}

bg_strings bg_project_roots(bg_arena *arena, const bg_program *program) {
    bg_strings roots = {0};
    BG_EACH (given, program->roots)
        add_root(arena, &roots, *given);
    if (roots.count) return roots;
    const char *build = bg_build_folder(arena, bg_absolute(arena, program->path)),
               *here = bg_resolved(arena, "."), *checkout = bg_folder_with(arena, here, ".git"),
               *spelt = getenv("PWD");
    add_root(arena, &roots, build);
    add_root(arena, &roots, bg_cache_entry(arena, build, "CMAKE_HOME_DIRECTORY"));
    add_root(arena, &roots, checkout ? checkout : here);
    if (spelt && *spelt == '/' && bg_same(bg_resolved(arena, spelt), checkout ? checkout : here))
        add_root(arena, &roots, spelt);
    return roots;
}

const char *bg_project_path(bg_arena *arena, const bg_program *program, const char *path) {
    bg_strings roots = bg_project_roots(arena, program);
    return bg_move_paths(arena, bg_absolute(arena, path), &roots, NULL);
}

bool bg_is_volatile(const bg_program *program, const char *argument) {
    const bg_strings *all = &program->volatile_arguments;
    return bg_word_index(argument, all->items, all->count) >= 0;
}

const char *bg_identity_of(bg_arena *arena, const bg_program *program, const bg_strings *words) {
    bg_strings roots = words->count ? bg_project_roots(arena, program) : *words;
    const char *hash = bg_short_hash(arena, "");
    BG_EACH (word, *words) {
        if (bg_is_volatile(program, *word)) continue;
        const char *plain = bg_move_paths(arena, *word, &roots, NULL);
        if (strncmp(plain, "./", 2) == 0) plain += 2;
        hash = bg_short_hash(arena, bg_format(arena, "%s %s", hash, plain));
    }
    return hash;
}

void bg_identify(bg_arena *arena, bg_program *program, const bg_strings *words) {
    if (!program->other_path || program->test)
        program->identity = bg_identity_of(arena, program, words);
}
