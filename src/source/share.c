/* Which share of the project's kernels its tests launch. A kernel is a __global__ function in the
 * text of --source, so a template that no test instantiates counts too. */
#include "base/file.h"
#include "base/table.h"
#include "base/text.h"
#include "source/existing.h"

#include <string.h>

static const char LETTERS[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";

/* The hash of the name that stands before a function's parameters, from
 * `at` on. Attributes and macros may stand before the name too. */
static uint64_t name_after(const char *at) {
    for (size_t length = 0; *at && !strchr(";{", *at); at += length ? length : 1) {
        length = strspn(at, LETTERS);
        const char *next = at + length + strspn(at + length, BG_SPACE);
        bool is_plain = length && strncmp(at, "__", 2) != 0 && strspn(at, LETTERS + 26) < length;
        if (is_plain && (*next == '<' || *next == '(')) return bg_hash_bytes(0, at, length);
    }
    return 0;
}

/* The same hash, of a name as it is launched: "void (anonymous namespace)::scale<float>(float*)".
 */
static uint64_t bare_name(const char *name) {
    static const char anonymous[] = "(anonymous namespace)";
    const char *end = name + strcspn(name, "(<");
    while (strncmp(end, anonymous, strlen(anonymous)) == 0)
        end += 1 + strcspn(end + 1, "(<");
    const char *start = end;
    while (start > name && strchr(LETTERS, start[-1]))
        start--;
    return bg_hash_bytes(0, start, (size_t)(end - start));
}

static void add_kernels(const char *path, bg_table *kernels) {
    static const char mark[] = "__global__";
    bg_arena arena = {0};
    bg_text_reader reader = {.arena = &arena};
    for (const char *at = bg_or_empty(bg_plain_source(&reader, path, 0));
         (at = strstr(at, mark));) {
        uint64_t name = name_after(at += strlen(mark));
        if (name) bg_table_put(kernels, name, false);
    }
    bg_arena_free(&arena);
}

const char *bg_launched_share(bg_arena *arena, const bg_program *program, const bg_run *runs,
                              const bg_strings *more) {
    bg_arena passing = {0};
    bg_error unused; /* the share is only a remark */
    bg_strings files = {0};
    BG_EACH (source, program->sources)
        bg_find_files(&passing, *source, "", &files, &unused);
    const bg_pattern *is_code =
        bg_pattern_compile(&passing, "\\.(cu|cuh|h|hh|hpp|hxx|inl|inc|cc|cpp)$", &unused);
    bg_table kernels = {0};
    BG_EACH (name, *more)
        bg_table_put(&kernels, bg_hash_bytes(0, *name, strlen(*name)), false);
    BG_EACH (file, files)
        if (bg_pattern_matches(is_code, *file)) add_kernels(*file, &kernels);
    size_t all = kernels.count, launched = 0;
    for (size_t i = 0; i < program->names.count; i++)
        BG_EACH (kernel, runs[i].work.kernels) {
            uint64_t *was_launched = bg_table_find(&kernels, bare_name(kernel->name));
            if (was_launched && !(*was_launched)++) launched++;
        }
    bg_table_free(&kernels);
    bg_arena_free(&passing);
    return all ? bg_format(arena, "The tests launched %zu of the project's %zu kernels (%zu%%).",
                           launched, all, 100 * launched / all)
               : NULL;
}
