/* Telling that two programs are two builds, and not one build seen twice. */
#include "source/builds.h"

#include "base/file.h"
#include "base/path.h"
#include "base/text.h"
#include "source/source.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

/* The driver, and what pip installed, are no build's own wherever they lie. */
static const char THIRD_PARTY[] = "/libcuda\\.so[^/]*$|/site-packages/";

/* What a program may load by its path: a plug-in, or a module of kernels. */
static const char LOADABLE[] = "\\.(so[.0-9]*|cubin|fatbin|ptx)$";

static bool is_newer(const char *a, const char *b) {
    struct stat first, second;
    if (stat(a, &first) != 0 || stat(b, &second) != 0) return false;
    return first.st_mtim.tv_sec != second.st_mtim.tv_sec
               ? first.st_mtim.tv_sec > second.st_mtim.tv_sec
               : first.st_mtim.tv_nsec > second.st_mtim.tv_nsec;
}

/* The loader knows RPATH, RUNPATH and LD_LIBRARY_PATH best. A script loads nothing. */
static bg_strings libraries_of(bg_arena *arena, const char *program) {
    bg_process ldd = {.timeout_s = 60, .keeps_all_output = true};
    BG_ADD_WORDS(arena, &ldd.argv, "ldd", program);
    char *rest = bg_copy(arena, bg_process_run(arena, &ldd).all_output);
    bg_strings libraries = {0};
    /* "\tNAME => PATH (ADDRESS)", or without the name */
    for (char *line = NULL; (line = strsep(&rest, "\n"));) {
        char *arrow = strstr(line, " => "), *address = strrchr(line, '(');
        if (*line != '\t' || !address) continue;
        address[-1] = '\0';
        const char *path = bg_resolved(arena, arrow ? arrow + 4 : line + 1);
        if (path && !bg_matches(THIRD_PARTY, path)) *BG_PUSH(arena, libraries) = path;
    }
    return libraries;
}

/* True if `other` lies in a tree like the program's, which has a library at the same place. */
static bool has_counterpart(bg_arena *arena, const char *library, const char *program,
                            const char *other) {
    do {
        program = bg_parent(arena, program);
        other = bg_parent(arena, other);
    } while (*program && !bg_is_within(library, program) &&
             bg_same(basename(program), basename(other)));
    return *program && !bg_same(program, other) && bg_is_within(library, program) &&
           !bg_file_absent(bg_format(arena, "%s%s", other, library + strlen(program)));
}

/* Beside the program, or in the lib folder that goes with it. */
static bool is_near(bg_arena *arena, const char *library, const char *program) {
    const char *here = bg_parent(arena, program), *there = bg_parent(arena, library);
    if (bg_same(here, there)) return true;
    const char *prefix = bg_same(basename(here), "bin") ? bg_parent(arena, here) : here;
    return bg_matches("^lib(64)?$", basename(there)) && bg_same(bg_parent(arena, there), prefix) &&
           !bg_matches("^(/usr)?$", prefix);
}

/* True if the library is of the program's build, and `other` should have one of its own. Programs
 * that were built together may share one, but it is then older than both. */
static bool belongs_to(bg_arena *arena, const char *library, const char *program,
                       const char *other) {
    const char *folder = bg_build_folder(arena, program);
    if (folder && !bg_is_within(library, folder)) return false;
    if (folder && !bg_same(folder, bg_build_folder(arena, other))) return true;
    return has_counterpart(arena, library, program, other) ||
           ((folder || is_near(arena, library, program)) && is_newer(library, other));
}

static bool refuse(const char *program, const char *build, const char *library, bg_error *err) {
    return BG_FAIL(err,
                   "%s loads the %s build's library %s, so that code would be compared "
                   "with itself. Build each commit in a folder of its own, not a copy "
                   "of the other's, and keep both out of LD_LIBRARY_PATH",
                   program, build, library);
}

/* The first loadable file in `folder`, but not in `own`, that a C string in these bytes names. */
static const char *loadable_named_in(bg_arena *arena, const char *at, const char *end,
                                     const char *folder, const char *own) {
    const char *start = bg_format(arena, "%s/", folder);
    for (; (at = memmem(at, (size_t)(end - at), start, strlen(start))); at++) {
        bool is_loadable = memchr(at, '\0', (size_t)(end - at)) && bg_matches(LOADABLE, at) &&
                           !bg_matches(THIRD_PARTY, at);
        const char *path = is_loadable ? bg_resolved(arena, at) : NULL;
        if (path && bg_is_within(path, folder) &&
            !(own && bg_is_within(own, folder) && bg_is_within(path, own)))
            return path;
    }
    return NULL;
}

/* The loader does not know of dlopen() or cuModuleLoad(), whose paths were compiled in. */
static bool names_no_library(bg_arena *arena, const char *old, const char *new, bg_error *err) {
    const char *folder = bg_build_folder(arena, new), *own = bg_build_folder(arena, old);
    bg_error unused; /* starting the program reports it */
    int fd = folder && !bg_same(folder, own) ? bg_file_open(old, SIZE_MAX, &unused) : -1;
    if (fd < 0) return true;
    size_t length = (size_t)lseek(fd, 0, SEEK_END);
    char *bytes = mmap(NULL, length, PROT_READ, MAP_PRIVATE, fd, 0);
    close(fd);
    if (bytes == MAP_FAILED) return true;
    const char *library = loadable_named_in(arena, bytes, bytes + length, folder, own);
    munmap(bytes, length);
    return !library || refuse(old, "new", library, err);
}

static bool share_no_library(bg_arena *arena, const char *old, const char *new, bg_error *err) {
    bg_strings olds = libraries_of(arena, old), news = olds.count ? libraries_of(arena, new) : olds;
    BG_EACH (of_old, olds) {
        BG_EACH (of_new, news) {
            if (!bg_same_file(*of_old, *of_new)) continue;
            if (belongs_to(arena, *of_new, new, old)) return refuse(old, "new", *of_new, err);
            if (belongs_to(arena, *of_old, old, new)) return refuse(new, "old", *of_old, err);
        }
    }
    return true;
}

static bool same_words(const bg_strings *a, const bg_strings *b) {
    for (size_t i = 0; a->count == b->count && i < a->count; i++)
        if (!bg_same(a->items[i], b->items[i])) return false;
    return a->count == b->count;
}

/* A copy's tests and scripts still name the original's files. */
static bool is_copied_build(bg_arena *arena, const bg_program *old, const bg_program *new) {
    bool is_indirect = bg_is_folder(old->path) || old->folder || old->environment.count;
    const char *own = bg_absolute(arena, old->folder ? old->folder : old->path),
               *build = bg_build_folder(arena, own),
               *made_in = bg_cache_entry(arena, build, "CMAKE_CACHEFILE_DIR"),
               *other = bg_build_folder(arena,
                                        bg_absolute(arena, new->folder ? new->folder : new->path));
    return is_indirect && made_in && other && !bg_same(build, other) &&
           bg_same_file(made_in, other);
}

static bool differ(bg_arena *arena, const bg_program *old, const bg_program *new, bg_error *err) {
    bool is_one_file = bg_same(old->path, new->path) || bg_same_file(old->path, new->path);
    /* Another working folder makes another command only where a relative path leads into it. */
    bool uses_folder = *new->path != '/' && strchr(new->path, '/');
    BG_EACH (word, new->arguments)
        uses_folder |=
            new->folder &&**word != '/' && !bg_file_absent(bg_path_from(arena, new->folder, *word));
    if (is_one_file && new->run_folder && same_words(&old->arguments, &new->arguments) &&
        same_words(&old->environment, &new->environment) &&
        (!uses_folder || bg_same(old->folder, new->folder)))
        return BG_FAIL(err,
                       "%s is the new build's own program, %s, so nothing would be compared. Set "
                       "BENCHGATE_COMPARE to a folder in which the old commit was built, from a "
                       "checkout of its own",
                       old->path, new->path);
    if (is_copied_build(arena, old, new))
        return BG_FAIL(err,
                       "%s is in a copy of the new build folder, and would load that one's "
                       "libraries and scripts. Build the old commit from a checkout of its own, "
                       "in a folder of its own",
                       old->folder ? old->folder : old->path);
    if (!new->run_folder && !bg_same(old->path, new->path) &&
        bg_same(bg_absolute(arena, old->path), bg_absolute(arena, new->path)))
        return BG_FAIL(err,
                       "%s and %s are one and the same, so nothing would be compared. To see the "
                       "noise, give one path twice",
                       old->path, new->path);
    const char *old_path = bg_resolved(arena, old->path), *new_path = bg_resolved(arena, new->path);
    return !old_path || !new_path || bg_same(old_path, new_path) ||
           (share_no_library(arena, old_path, new_path, err) &&
            names_no_library(arena, old_path, new_path, err));
}

bool bg_programs_differ(const bg_program *old, const bg_program *new, bg_error *err) {
    bg_arena arena = {0};
    bool ok = differ(&arena, old, new, err);
    bg_arena_free(&arena);
    return ok;
}
