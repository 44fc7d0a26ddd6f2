#include "process/companions.h"

#include "base/text.h"

#include <libgen.h>
#include <limits.h>
#include <stdlib.h>

const char *bg_companion(bg_arena *arena, const char *name, bg_error *err) {
    char path[PATH_MAX];
    const char *folder = bg_or_empty(getenv("BENCHGATE_LIBEXEC"));
    if (!*folder && realpath("/proc/self/exe", path))
        folder = bg_format(arena, "%s/libexec/benchgate", dirname(dirname(path)));
    if (realpath(bg_format(arena, "%s/%s", folder, name), path)) return bg_copy(arena, path);
    bg_error_set(err,
                 "%s/%s is missing: build benchgate with CUDA and CUPTI, or name that file's "
                 "folder in BENCHGATE_LIBEXEC",
                 folder, name);
    return NULL;
}
