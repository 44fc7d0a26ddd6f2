#include "source/pytest/tests_run.h"

#include "base/demangle.h"
#include "base/file.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

static int by_name(const void *a, const void *b) {
    return strcmp(((const bg_test_outcome *)a)->name, ((const bg_test_outcome *)b)->name);
}

/* Where a test ran in several processes, as after a crash, one that passed counts. */
static int by_name_and_weight(const void *a, const void *b) {
    const bg_test_outcome *first = a, *second = b;
    int order = by_name(a, b);
    if (!order) order = bg_same(first->status, "ok") - bg_same(second->status, "ok");
    return order ? order : (first->order > second->order) - (first->order < second->order);
}

static char *text_of(bg_arena *arena, const char *path) {
    bg_error unused; /* its tests then never began */
    size_t length = 0;
    return bg_file_read(arena, path, 256 * BG_MIB, &length, &unused);
}

bg_pytest_run bg_pytest_run_read(bg_arena *arena, const char *folder, const bg_strings *sources) {
    bg_pytest_run all = {.trace = bg_trace_tests(arena, folder, sources),
                         .mistake = text_of(arena, bg_format(arena, "%s/mistake", folder))};
    bg_error unused;
    bg_strings files = {0};
    bg_find_files(arena, folder, ".outcomes", &files, &unused);
    BG_EACH (file, files)
        for (char *rest = text_of(arena, *file), *line = NULL; (line = strsep(&rest, "\n"));) {
            const char *status = strsep(&line, "\t"), *name = strsep(&line, "\t");
            bg_test_outcome outcome = {name, status, line, all.outcomes.count};
            if (line) *BG_PUSH(arena, all.outcomes) = outcome;
        }
    bg_test_outcome *items = all.outcomes.items;
    size_t count = all.outcomes.count;
    if (count) qsort(items, count, sizeof *items, by_name_and_weight);
    all.outcomes.count = 0;
    for (size_t i = 0; i < count; i++)
        if (i + 1 == count || by_name(&items[i], &items[i + 1]))
            items[all.outcomes.count++] = items[i];
    return all;
}

bool bg_pytest_run_of(bg_arena *arena, const bg_pytest_run *all, const char *name, bg_run *run) {
    const bg_test_outcome *outcome =
        all->outcomes.count ? bsearch(&(bg_test_outcome){.name = name}, all->outcomes.items,
                                      all->outcomes.count, sizeof *outcome, by_name)
                            : NULL;
    if (!outcome) return false;
    *run = (bg_run){.name = name, .status = BG_RUN_ERROR, .message = all->mistake};
    if (all->mistake) return true;
    if (bg_same(outcome->status, "ok")) {
        *run = bg_test_run(arena, &all->trace, name);
    } else if (bg_same(outcome->status, "begun")) {
        run->message = "its process crashed, or was ended, while it ran";
    } else {
        run->status = bg_same(outcome->status, "wrong") ? BG_RUN_WRONG : BG_RUN_UNSUPPORTED;
        run->message = bg_clean(arena, outcome->message);
    }
    return true;
}

/* "void ns::add<float>(float *)" gives "add". */
static const char *bare_name(bg_arena *arena, const char *symbol) {
    static const char ANONYMOUS[] = "(anonymous namespace)";
    const char *start = bg_kernel_name(arena, symbol), *hidden = strstr(start, ANONYMOUS);
    if (hidden && hidden <= start + strcspn(start, "<(")) start = hidden + strlen(ANONYMOUS);
    const char *end = start + strcspn(start, "<("), *from = end;
    while (from > start && !strchr(": ", from[-1]))
        from--;
    return bg_copy_bytes(arena, from, (size_t)(end - from));
}

const char *bg_kernels_launched(bg_arena *arena, const bg_strings *kernels, const bg_runs *runs) {
    if (!kernels->count) return NULL;
    bg_arena scratch = {0};
    bg_strings symbols = {0}, names = {0};
    BG_EACH (run, *runs)
        BG_EACH (kernel, run->work.kernels)
            *BG_PUSH(&scratch, symbols) = kernel->name;
    symbols = bg_sorted(&scratch, &symbols);
    BG_EACH (symbol, symbols)
        if (symbol == symbols.items || !bg_same(*symbol, symbol[-1]))
            *BG_PUSH(&scratch, names) = bare_name(&scratch, *symbol);
    names = bg_sorted(&scratch, &names);
    size_t launched = 0;
    BG_EACH (kernel, *kernels)
        launched += bg_strings_have(&names, *kernel);
    bg_arena_free(&scratch);
    return bg_format(arena, "The tests launched %zu of the project's %zu kernels (%zu%%).",
                     launched, kernels->count, 100 * launched / kernels->count);
}
