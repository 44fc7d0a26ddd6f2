#include "base/file.h"
#include "base/path.h"
#include "base/text.h"
#include "source/builds.h"

#include <stdlib.h>
#include <string.h>

const char *bg_build_folder(bg_arena *arena, const char *path) {
    const char *cmake = bg_folder_with(arena, path, "CMakeCache.txt");
    return cmake ? cmake : bg_folder_with(arena, path, "build.ninja");
}

const char *bg_cache_entry(bg_arena *arena, const char *build, const char *name) {
    size_t length = 0;
    bg_error unused;
    const char *cache = build ? bg_file_read(arena, bg_format(arena, "%s/CMakeCache.txt", build),
                                             16 * BG_MIB, &length, &unused)
                              : NULL;
    const char *line = cache ? strstr(cache, bg_format(arena, "\n%s:", name)) : NULL,
               *value = line ? strchr(line, '=') : NULL;
    return value ? bg_copy_bytes(arena, value + 1, strcspn(value + 1, "\r\n")) : NULL;
}

void bg_program_move(bg_arena *arena, bg_program *program, const bg_strings *from,
                     const bg_strings *to) {
    bg_strings *lists[] = {&program->launcher,    &program->arguments, &program->volatile_arguments,
                           &program->environment, &program->sources,   &program->roots};
    for (size_t i = 0; i < BG_COUNT(lists); i++) {
        bg_strings moved = {0};
        BG_EACH (word, *lists[i])
            *BG_PUSH(arena, moved) = bg_move_paths(arena, *word, from, to);
        *lists[i] = moved;
    }
    if (from->count) program->moved_from = from->items[0];
    if (program->folder) program->folder = bg_move_paths(arena, program->folder, from, to);
    /* A Python is no build's own, even where its virtual environment lies in one. */
    if (!bg_matches("/bin/python[0-9.]*$", program->path))
        program->path = bg_move_paths(arena, program->path, from, to);
}

typedef struct {
    const char *own, *other; /* the two trees */
    const char *here;
    bool leaves; /* this side does not start here */
} trees;

/* What this side should have in place of `word`, which may not be a path at all. */
static const char *counterpart(bg_arena *arena, const trees *t, const char *word) {
    if (!*word || bg_file_absent(word)) return word;
    const char *path = bg_absolute(arena, word);
    const char *moved =
        bg_move_paths(arena, path, &(bg_strings){(const char *[]){t->other, t->own}, 2},
                      &(bg_strings){(const char *[]){t->own, t->own}, 2});
    if (bg_same(moved, path) || bg_file_absent(moved)) return t->leaves ? path : word;
    return t->leaves && *word != '/' && bg_is_within(path, t->here) ? word : moved;
}

/* The same for each part of "--data=PATH" or "NAME=PATH:PATH". */
static const char *counterparts(bg_arena *arena, const trees *t, const char *text) {
    const char *whole = "";
    for (size_t length = 0;; text += length + 1) {
        length = strcspn(text, "=:");
        const char *part = bg_copy_bytes(arena, text, length);
        whole = bg_format(arena, "%s%s%.1s", whole,
                          text[length] == '=' ? part : counterpart(arena, t, part), text + length);
        if (!text[length]) return whole;
    }
}

/* The folders at which the two sides' paths part, if the rest of them is alike. */
static bg_trees trees_of(bg_arena *arena, const bg_program *program) {
    const char *path = bg_absolute(arena, program->path);
    bg_trees t = {path, bg_absolute(arena, program->other_path)};
    if (bg_file_absent(path) || bg_same(t.own, t.other)) return (bg_trees){0};
    while (*t.own && *t.other && bg_same(basename(t.own), basename(t.other)))
        t = (bg_trees){bg_parent(arena, t.own), bg_parent(arena, t.other)};
    return t.own == path ? (bg_trees){0} : t;
}

static const char *home_of(bg_arena *arena, const char *path) {
    const char *home = bg_cache_entry(arena, bg_build_folder(arena, bg_absolute(arena, path)),
                                      "CMAKE_HOME_DIRECTORY");
    return home ? bg_resolved(arena, home) : NULL;
}

void bg_program_find_own_sources(bg_arena *arena, bg_program *program) {
    bg_trees pair = {home_of(arena, program->path), home_of(arena, program->other_path)};
    if (!pair.own || !pair.other) pair = trees_of(arena, program);
    bg_strings given = program->sources;
    program->sources = (bg_strings){0};
    BG_EACH (source, given)
        *BG_PUSH(arena, program->sources) =
            pair.own ? counterpart(arena, &(trees){pair.own, pair.other, "", false}, *source)
                     : *source;
}

static void move_folder_and_arguments(bg_arena *arena, trees *t, bg_program *program) {
    const char *folder = counterpart(arena, t, t->here);
    t->leaves = !bg_same(folder, t->here);
    if (t->leaves) {
        program->folder = folder;
        program->path = bg_absolute(arena, program->path);
    }
    bg_strings given = program->arguments;
    program->arguments = (bg_strings){0};
    BG_EACH (word, given)
        *BG_PUSH(arena, program->arguments) = counterparts(arena, t, *word);
}

bg_trees bg_program_enter_own_tree(bg_arena *arena, bg_program *program) {
    /* Under CTest each side has its own build's command already, but not its own environment. */
    bg_trees pair = program->run_folder ? (bg_trees){0} : trees_of(arena, program);
    if (program->moved_from)
        pair = (bg_trees){bg_resolved(arena, program->roots.items[0]),
                          bg_resolved(arena, program->moved_from)};
    trees t = {pair.own, pair.other, bg_resolved(arena, "."), false};
    if (!t.own || !t.other || !t.here || bg_same(t.own, t.other)) return (bg_trees){0};
    if (!program->moved_from) move_folder_and_arguments(arena, &t, program);
    bg_strings changes = program->environment;
    program->environment = (bg_strings){0};
    static const char *const search_paths[] = {"PATH", "PYTHONPATH", "LD_LIBRARY_PATH"};
    for (size_t i = 0; i < BG_COUNT(search_paths); i++)
        if (getenv(search_paths[i]))
            *BG_PUSH(arena, program->environment) = counterparts(
                arena, &t, bg_format(arena, "%s=%s", search_paths[i], getenv(search_paths[i])));
    bg_add_arguments(arena, &program->environment, &changes);
    return pair;
}
