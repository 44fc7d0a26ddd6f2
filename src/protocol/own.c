#include "protocol/own.h"

#include <fnmatch.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Not all of /usr: containers keep projects in /usr/src. */
static const char *const system_folders[] = {
    "/usr/include/*",  "/usr/lib*",        "/usr/bin/*",          "/usr/local/include/*",
    "/usr/local/lib*", "/usr/local/cuda*", "/usr/local/nvidia/*", "/lib/*",
    "/lib64/*",        "/opt/nvidia/*"};

/* Wherever they lie, so also inside a source such as ".". */
static const char *const packages[] = {
    "*-packages/*",
    "*/lib/python3*/*",
    "*/_deps/*",
    "*/vcpkg_installed/*",
    "*/.conan*/*",
    "*/targets/*-linux/*",
    "*/include/c++/*",
    "*/include/cccl/*",
    "*/include/crt/*",
    "*/include/cuda_runtime.h",
    "*/include/benchgate/*",
    "*/cuda/harness/*.c",
    "*.cudafe1.stub.c",
    "*/libcu[a-z]*.so.[0-9]*",
    "*/libbenchgate-*.so",
    "*/bin/pytest",
    "*/<*>",
    "*/torchinductor_*",
    "*/.triton/*",
    "*/c???????????????????????????????????????????????????.py" /* torch.compile's cache */};

static bool matches(const char *const *patterns, size_t count, const char *path) {
    for (size_t i = 0; i < count; i++)
        if (fnmatch(patterns[i], path, 0) == 0) return true;
    return false;
}

bool bg_is_installed(const char *path) {
    return matches(system_folders, BG_COUNT(system_folders), path) ||
           matches(packages, BG_COUNT(packages), path);
}

static char *real_path(bg_arena *arena, const char *path) {
    char real[PATH_MAX];
    return bg_copy(arena, realpath(path, real) ? real : path);
}

/* A program may have been built in another checkout, such as an earlier CI job's. Its file is then
 * looked for here and beside each source, by the longest end of its path that still has a folder.
 */
static const char *present_path(bg_arena *arena, const bg_strings *sources, const char *path) {
    if (access(path, F_OK) == 0 || bg_is_installed(path)) return real_path(arena, path);
    for (const char *end = path; (end = strchr(end, '/')) && strchr(++end, '/');) {
        if (access(end, F_OK) == 0) return real_path(arena, end);
        BG_EACH (source, *sources) {
            const char *beside = bg_format(arena, "%s/../%s", *source, end);
            if (access(beside, F_OK) == 0) return real_path(arena, beside);
        }
    }
    return path;
}

/* The rest of the path from its slash on, which is empty for the folder itself; or NULL. */
static const char *inside(const char *path, const char *folder) {
    size_t length = strlen(folder);
    return strncmp(path, folder, length) == 0 && (!path[length] || path[length] == '/')
               ? path + length
               : NULL;
}

bool bg_is_test_inside(bg_arena *arena, const bg_strings *sources, const char *path) {
    static const char *const tests[] = {"*/test/*",    "*/tests/*", "*/test_*.py", "*/conftest.py",
                                        "*/test_*.c*", "*_test.py", "*_test.c*",   "*_tests.c*"};
    bool is_test = false;
    BG_EACH (source, *sources) {
        const char *rest = inside(present_path(arena, sources, path), real_path(arena, *source));
        if (rest && !matches(tests, BG_COUNT(tests), rest)) return false;
        is_test |= rest != NULL;
    }
    return is_test;
}

/* A submodule has a .git too, but as a file. So has a worktree, where no folder is found. */
static const char *in_repository(bg_arena *arena, const char *path) {
    const char *found = NULL;
    for (const char *at = path + strlen(path); (at = memrchr(path, '/', (size_t)(at - path)));) {
        int length = (int)(at - path);
        if (access(bg_format(arena, "%.*s/.git/.", length, path), F_OK) == 0) return at;
        if (access(bg_format(arena, "%.*s/.git", length, path), F_OK) == 0) found = at;
    }
    return found;
}

const char *bg_own_path(bg_arena *arena, const bg_strings *sources, const char *path) {
    if (*path == '<') return NULL; /* Python's <string> */
    const char *real = present_path(arena, sources, path), *name = strrchr(real, '/'),
               *from_source = NULL;
    BG_EACH (each, *sources) {
        const char *source = real_path(arena, *each), *rest = inside(real, source);
        const char *last = strrchr(source, '/');
        if (rest && !matches(packages, BG_COUNT(packages), rest))
            from_source = last ? real + (last - source) : real;
    }
    if (sources->count ? !from_source : bg_is_installed(real) || bg_is_installed(path)) return NULL;
    if (*real != '/') return real;
    const char *site = in_repository(arena, real);
    if (!site) site = inside(real, real_path(arena, "."));
    if (!site || !*site) site = from_source ? from_source : name;
    return site + 1;
}
