/* Finding the baseline files whose suite is not in the build. */
#include "base/file.h"
#include "cli/ctest.h"

#include <string.h>

enum { MAX_NAMED = 12 };

/* `file` is FOLDER/device/suite.xml or suite@variant.xml. Another variant is another job's. */
static bool is_orphan(bg_arena *arena, const char *folder, const char *file,
                      const bg_strings *suites) {
    if (!bg_matches("^/*[^/]+/[^/]+$", file + strlen(folder))) return false;
    const char *name = basename(file);
    char *suite = bg_format(arena, "%s/%.*s", folder, (int)(strlen(name) - strlen(".xml")), name);
    if (bg_strings_have(suites, suite)) return false;
    char *variant = strrchr(basename(suite), '@');
    if (variant) *variant = '\0';
    return !bg_strings_have(suites, suite);
}

static bg_strings folders_of(bg_arena *arena, const bg_strings *suites) {
    bg_strings folders = {0};
    BG_EACH (suite, *suites) {
        const char *slash = strrchr(*suite, '/');
        const char *folder = bg_copy_bytes(arena, *suite, slash ? (size_t)(slash - *suite) : 0);
        if (bg_is_folder(folder) && bg_word_index(folder, folders.items, folders.count) < 0)
            *BG_PUSH(arena, folders) = folder;
    }
    return folders;
}

const char *bg_orphaned_baselines(bg_arena *arena, const bg_suites *suites) {
    bg_strings known = {0};
    BG_EACH (suite, *suites) {
        const char *folder = bg_resolved(arena, suite->baselines);
        if (folder) *BG_PUSH(arena, known) = bg_format(arena, "%s/%s", folder, suite->name);
    }
    known = bg_sorted(arena, &known);
    bg_strings folders = folders_of(arena, &known);
    const char *names = "";
    size_t count = 0;
    BG_EACH (folder, folders) {
        bg_strings files = {0};
        bg_error unused; /* a suite's own check reports a file that it cannot read */
        bg_baseline_files(arena, *folder, &files, &unused);
        BG_EACH (file, files)
            if (is_orphan(arena, *folder, *file, &known) && ++count <= MAX_NAMED)
                names = bg_format(arena, "%s%s%s", names, *names ? ", " : "",
                                  *file + (basename(*folder) - *folder));
    }
    if (count > MAX_NAMED) names = bg_format(arena, "%s and %zu more", names, count - MAX_NAMED);
    if (!count) return NULL;
    return bg_format(arena, "This build has no suite for %s, so %s cases were not gated.",
                     bg_one_line(arena, names), count == 1 ? "its" : "their");
}
