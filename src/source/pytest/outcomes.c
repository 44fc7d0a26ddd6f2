#include "source/pytest/outcomes.h"

#include "base/file.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

static int by_name(const void *a, const void *b) {
    return strcmp(((const bg_pytest_outcome *)a)->name, ((const bg_pytest_outcome *)b)->name);
}

/* Where a test ran in several processes, as after a crash, one that passed counts. */
static int by_name_and_weight(const void *a, const void *b) {
    const bg_pytest_outcome *first = a, *second = b;
    int order = by_name(a, b);
    if (!order) order = bg_same(first->status, "ok") - bg_same(second->status, "ok");
    return order ? order : (first->order > second->order) - (first->order < second->order);
}

static void read_lines(bg_arena *arena, const char *file, bg_pytest_outcomes *all) {
    bg_error unused; /* its tests then never began */
    size_t length = 0;
    char *rest = bg_file_read(arena, file, 256 * BG_MIB, &length, &unused);
    for (char *line = NULL; (line = strsep(&rest, "\n"));) {
        const char *status = strsep(&line, "\t"), *name = strsep(&line, "\t");
        bg_pytest_outcome outcome = {name, status, line, all->count};
        if (line) *BG_PUSH(arena, *all) = outcome;
    }
}

bg_pytest_outcomes bg_pytest_outcomes_read(bg_arena *arena, const char *folder) {
    bg_error unused;
    bg_strings files = {0};
    bg_pytest_outcomes all = {0};
    bg_find_files(arena, folder, ".outcomes", &files, &unused);
    BG_EACH (file, files)
        read_lines(arena, *file, &all);
    size_t count = all.count;
    if (count) qsort(all.items, count, sizeof *all.items, by_name_and_weight);
    all.count = 0;
    for (size_t i = 0; i < count; i++)
        if (i + 1 == count || by_name(&all.items[i], &all.items[i + 1]))
            all.items[all.count++] = all.items[i];
    return all;
}

bg_run bg_pytest_outcome_of(bg_arena *arena, const bg_pytest_outcomes *all, const char *name) {
    const bg_pytest_outcome key = {.name = name},
                            *found = all->count ? bsearch(&key, all->items, all->count, sizeof key,
                                                          by_name)
                                                : NULL;
    if (!found || bg_same(found->status, "ok")) return (bg_run){.name = found ? name : NULL};
    if (bg_same(found->status, "begun"))
        return (bg_run){name, BG_RUN_ERROR, .message = "its process crashed or was ended"};
    return (bg_run){name, bg_same(found->status, "wrong") ? BG_RUN_WRONG : BG_RUN_UNSUPPORTED,
                    .message = bg_clean(arena, found->message)};
}
