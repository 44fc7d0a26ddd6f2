#include "cli/job_parts.h"

#include "base/file.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* Paths here are absolute and without links, and the root folder is "". */
static const char *file_of(bg_arena *arena, const char *part) {
    char full[PATH_MAX];
    const char *end = strstr(part, "::");
    const char *path = end ? bg_copy_bytes(arena, part, (size_t)(end - part)) : part;
    return realpath(path, full) ? bg_copy(arena, bg_same(full, "/") ? "" : full) : NULL;
}

static const char *parent_of(bg_arena *arena, const char *path) {
    return bg_copy_bytes(arena, path, (size_t)(strrchr(path, '/') - path));
}

static bool holds(const char *folder, const char *path) {
    size_t length = strlen(folder);
    return strncmp(folder, path, length) == 0 && (!path[length] || path[length] == '/');
}

/* A case's name starts at the suite's folder, or at one above it. */
static bool has_case_in(bg_arena *arena, const bg_baseline *baseline, const char *path) {
    BG_EACH (entry, baseline->entries)
        for (const char *root = path; *root; root = parent_of(arena, root)) {
            const char *file = file_of(arena, bg_format(arena, "%s/%s", root, entry->name));
            if (file && holds(path, file)) return true;
        }
    return false;
}

/* True if some device has a baseline of this name, with a case in `path` unless that is NULL. */
static bool is_recorded(const bg_gate *gate, const char *name, const char *path) {
    bg_arena arena = {0};
    bg_error unused; /* reading it for the check reports it */
    bg_strings files = {0};
    const char *end = strrchr(bg_baseline_path(&arena, "", "any", name, gate->variant), '/');
    bool found = false;
    if (gate->baselines) bg_baseline_files(&arena, gate->baselines, &files, &unused);
    BG_EACH (file, files) {
        bg_baseline baseline;
        if (found || !bg_same(strrchr(*file, '/'), end)) continue;
        found = !path || !bg_baseline_read(&arena, *file, &(bg_strings){0}, &baseline, &unused) ||
                has_case_in(&arena, &baseline, path);
    }
    bg_arena_free(&arena);
    return found;
}

/* As short as the user would write it, since reports print it. */
static const char *from_here(bg_arena *arena, const char *path) {
    const char *here = bg_or_empty(file_of(arena, "."));
    if (!holds(here, path)) return *path ? path : "/";
    return path[strlen(here)] ? path + strlen(here) + 1 : ".";
}

static const char *common_path(bg_arena *arena, const bg_strings *parts) {
    const char *common = NULL;
    BG_EACH (part, *parts) {
        const char *file = bg_or_empty(file_of(arena, *part));
        for (common = common ? common : file; !holds(common, file);)
            common = parent_of(arena, common);
    }
    return bg_or_empty(common);
}

void bg_job_find_parts(bg_job *job) {
    bg_arena *arena = job->gate.arena;
    bg_program *program = &job->gate.program;
    bg_strings *operands = &job->cli->operands, parts = {0}, rest = {0};
    const char *given = operands->items[0], *first = file_of(arena, given);
    if (program->adapter != &bg_pytest_adapter || job->is_test || !first) return;
    BG_ADD_WORDS(arena, &rest, given);
    BG_EACH (word, *operands) {
        const char *file = file_of(arena, *word);
        /* A case's name can be a node id too. */
        bool is_name = **word != '/' && strstr(*word, "::") && !strstr(given, "::");
        BG_ADD_WORDS(arena, !file || (is_name && holds(first, file)) ? &rest : &parts, *word);
    }
    const char *suite = common_path(arena, &parts);
    bool is_one = parts.count == 1;
    /* "FOLDER PATH..." chooses paths in that folder. */
    if (!is_one && bg_same(suite, first) && bg_is_folder(given))
        parts = (bg_strings){parts.items + 1, parts.count - 1};
    const char *own = common_path(arena, &parts);
    for (const char *path = own; !program->name && *path; path = parent_of(arena, path)) {
        if (!is_recorded(&job->gate, basename(path), path == own ? NULL : path)) continue;
        suite = path;
        break;
    }
    if (is_one && !strstr(given, "::") && bg_same(suite, first)) return;
    BG_EACH (part, parts)
        *BG_PUSH(arena, program->parts) =
            bg_format(arena, "%s%s", file_of(arena, *part), bg_or_empty(strstr(*part, "::")));
    rest.items[0] = from_here(arena, suite);
    *operands = rest;
}
