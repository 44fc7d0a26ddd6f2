#include "code/tools.h"

#include "base/file.h"
#include "base/text.h"
#include "process/process.h"

#include <glob.h>
#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define WHEELS "nvidia/cu*/bin"

/* `below` is a pattern, of whose matches the last is taken: the newest version. */
static const char *tool_in(bg_arena *arena, const char *folder, const char *below,
                           const char *name) {
    const char *path = NULL;
    char *whole = folder && *folder ? realpath(folder, NULL) : NULL;
    glob_t found = {0};
    if (whole && !*below) path = bg_format(arena, "%s/%s", whole, name);
    if (whole && *below &&
        glob(bg_format(arena, "%s/%s/%s", whole, below, name), 0, NULL, &found) == 0)
        path = bg_copy(arena, found.gl_pathv[found.gl_pathc - 1]);
    globfree(&found);
    free(whole);
    return path && access(path, X_OK) == 0 && !bg_is_folder(path) ? path : NULL;
}

static const char *tool_in_any(bg_arena *arena, const char *folders, const char *separators,
                               const char *below, const char *name) {
    const char *path = NULL;
    for (char *rest = bg_copy(arena, bg_or_empty(folders)); rest && !path;)
        path = tool_in(arena, strsep(&rest, separators), below, name);
    return path;
}

/* The folder that the file really lies in, or NULL. */
static const char *folder_of(bg_arena *arena, const char *file) {
    char *whole = file ? realpath(file, NULL) : NULL;
    const char *folder = whole ? bg_copy(arena, dirname(whole)) : NULL;
    free(whole);
    return folder;
}

static const char *python_packages(bg_arena *arena) {
    bg_process python = {.timeout_s = 60};
    BG_ADD_WORDS(arena, &python.argv, "python3", "-c", "import sys; print(*sys.path, sep='\\n')");
    return bg_process_run(arena, &python).output;
}

const char *bg_find_tool(bg_arena *arena, const char *name, bg_error *err) {
    const char *only = bg_copy_optional(arena, getenv("BENCHGATE_CUDA_TOOLS"));
    const char *path =
        only ? tool_in(arena, only, "", name) : tool_in_any(arena, getenv("PATH"), ":", "", name);
    if (!path && !only) {
        const char *places[][2] = {
            {folder_of(arena, tool_in_any(arena, getenv("PATH"), ":", "", "nvcc")), ""},
            {getenv("CUDA_HOME"), "bin"},
            {getenv("CUDA_PATH"), "bin"},
            {folder_of(arena, "/proc/self/exe"), "../../" WHEELS},
            {"/usr/local/cuda", "bin"},
            {"/opt/nvidia/nsight-compute", "*"}};
        for (size_t i = 0; i < BG_COUNT(places) && !path; i++)
            path = tool_in(arena, places[i][0], places[i][1], name);
        if (!path) path = tool_in_any(arena, python_packages(arena), "\n", WHEELS, name);
    }
    if (!path)
        bg_error_set(err, "%s was not found in %s. Install it with %s", name,
                     only ? bg_format(arena, "%s, which BENCHGATE_CUDA_TOOLS names", only)
                          : "PATH, the CUDA toolkit or python3's packages",
                     bg_same(name, "ncu") ? "Nsight Compute"
                                          : bg_format(arena, "`pip install nvidia-cuda-%s`", name));
    return path;
}
