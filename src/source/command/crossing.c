#include "source/command/crossing.h"

#include "base/file.h"
#include "base/path.h"
#include "base/text.h"

#include <dirent.h>
#include <string.h>
#include <sys/inotify.h>
#include <unistd.h>

/* A user may have as few as 8,192 watches in all. The folders nearest to the top come first. */
enum { MAX_FOLDERS = 2000, MAX_COMPARED_MIB = 64 };

static const char CACHE[] = "__pycache__";

static void add_folders(bg_arena *arena, bg_crossing *c, const char *folder) {
    DIR *entries = opendir(bg_format(arena, "%s%s", c->trees.other, folder));
    for (const struct dirent *entry = NULL; entries && (entry = readdir(entries));) {
        if (entry->d_name[0] == '.' || entry->d_type == DT_REG || c->folders.count == MAX_FOLDERS)
            continue;
        const char *inner = bg_format(arena, "%s/%s", folder, entry->d_name),
                   *path = bg_format(arena, "%s%s", c->trees.other, inner);
        bool is_in_both = bg_same(entry->d_name, CACHE) ||
                          bg_is_folder(bg_format(arena, "%s%s", c->trees.own, inner));
        if (is_in_both && !bg_same(path, c->trees.own) &&
            inotify_add_watch(c->events, path, IN_CLOSE_NOWRITE | IN_ONLYDIR | IN_DONT_FOLLOW) >
                (int)c->folders.count)
            *BG_PUSH(arena, c->folders) = inner;
    }
    if (entries) closedir(entries);
}

bg_crossing bg_crossing_begin(bg_arena *arena, bg_trees trees) {
    bg_crossing c = {trees, .events = trees.own ? inotify_init1(IN_NONBLOCK | IN_CLOEXEC) : -1};
    if (c.events >= 0 && inotify_add_watch(c.events, trees.other, IN_CLOSE_NOWRITE) == 1)
        *BG_PUSH(arena, c.folders) = "";
    for (size_t i = 0; i < c.folders.count; i++)
        add_folders(arena, &c, c.folders.items[i]);
    return c;
}

static bool has_two_versions(const bg_trees *trees, const char *file) {
    bg_arena arena = {0};
    bg_error unused;
    size_t lengths[2] = {0};
    const char *own = bg_file_read(&arena, bg_format(&arena, "%s%s", trees->own, file),
                                   MAX_COMPARED_MIB * BG_MIB, &lengths[0], &unused),
               *other = own ? bg_file_read(&arena, bg_format(&arena, "%s%s", trees->other, file),
                                           MAX_COMPARED_MIB * BG_MIB, &lengths[1], &unused)
                            : NULL;
    bool differ = other && (lengths[0] != lengths[1] || memcmp(own, other, lengths[0]) != 0);
    bg_arena_free(&arena);
    return differ;
}

const char *bg_crossing_end(bg_arena *arena, const bg_crossing *c) {
    if (c->events < 0) return NULL;
    bg_strings files = {0};
    _Alignas(struct inotify_event) char bytes[4096];
    for (ssize_t length = 0; (length = read(c->events, bytes, sizeof bytes)) > 0;)
        for (const char *at = bytes; at < bytes + length;) {
            const struct inotify_event *event = (const void *)at;
            at += sizeof *event + event->len;
            if (!event->len || event->mask & IN_ISDIR || (size_t)event->wd > c->folders.count)
                continue;
            const char *folder = c->folders.items[event->wd - 1], *name = event->name;
            /* Python reads what it compiled of a file, in place of the file. */
            *BG_PUSH(arena, files) = bg_same(basename(folder), CACHE)
                                         ? bg_format(arena, "%s/%.*s.py", bg_parent(arena, folder),
                                                     (int)strcspn(name, "."), name)
                                         : bg_format(arena, "%s/%s", folder, name);
        }
    close(c->events);
    files = bg_sorted(arena, &files);
    BG_EACH (file, files)
        if ((file == files.items || !bg_same(file[-1], *file)) &&
            has_two_versions(&c->trees, *file))
            return bg_format(arena, "%s%s", c->trees.other, *file);
    return NULL;
}
