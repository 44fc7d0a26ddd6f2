#include "base/path.h"

#include "base/file.h"
#include "base/text.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

const char *bg_resolved(bg_arena *arena, const char *path) {
    char full[PATH_MAX];
    return realpath(path, full) ? bg_copy(arena, full[1] ? full : "") : NULL;
}

const char *bg_absolute(bg_arena *arena, const char *path) {
    const char *full = bg_is_folder(path) ? bg_resolved(arena, path) : NULL;
    if (full) return full;
    const char *folder = bg_resolved(
        arena, strchr(path, '/') ? bg_format(arena, "%s/", bg_parent(arena, path)) : ".");
    return folder ? bg_format(arena, "%s/%s", folder, basename(path))
                  : bg_path_from(arena, bg_resolved(arena, "."), path);
}

const char *bg_path_from(bg_arena *arena, const char *folder, const char *path) {
    return folder && *path != '/' ? bg_format(arena, "%s/%s", folder, path) : path;
}

const char *bg_parent(bg_arena *arena, const char *path) {
    const char *slash = strrchr(path, '/');
    return bg_copy_bytes(arena, path, slash ? (size_t)(slash - path) : 0);
}

bool bg_is_within(const char *path, const char *folder) {
    size_t length = strlen(folder);
    return strncmp(path, folder, length) == 0 && (path[length] == '/' || !path[length]);
}

const char *bg_folder_with(bg_arena *arena, const char *path, const char *entry) {
    for (const char *folder = path; folder && *folder; folder = bg_parent(arena, folder))
        if (bg_resolved(arena, bg_format(arena, "%s/%s", folder, entry))) return folder;
    return NULL;
}

const char *bg_path_as_name(bg_arena *arena, const char *path) {
    char *name = bg_one_line(arena, path);
    for (char *mark = name; (mark = strpbrk(mark, "/\\@"));)
        *mark = '.';
    return name + strspn(name, ".");
}

/* What parts a path from other text, as in a list or a shell's command. */
static const char AROUND[] = "=:,; '\"<>@";

/* A path may also follow a short option, as in -I/src. */
static bool may_start(const char *text, const char *at) {
    return at == text || strchr(AROUND, at[-1]) || (at == text + 2 && *text == '-');
}

const char *bg_move_paths(bg_arena *arena, const char *text, const bg_strings *from,
                          const bg_strings *to) {
    bg_buffer moved;
    bg_buffer_open(&moved);
    for (const char *at = text; *at;) {
        size_t longest = 0, index = 0;
        for (size_t i = 0; i < from->count && may_start(text, at); i++) {
            size_t length = strlen(from->items[i]);
            if (length <= longest || strncmp(at, from->items[i], length) != 0 ||
                (at[length] != '/' && !strchr(AROUND, at[length])))
                continue;
            longest = length;
            index = i;
        }
        at += longest;
        if (!longest)
            fputc(*at++, moved.file);
        else if (to)
            fputs(to->items[index], moved.file);
        else if (*at == '/')
            at++;
        else
            fputc('.', moved.file);
    }
    return bg_buffer_close(&moved, arena);
}
