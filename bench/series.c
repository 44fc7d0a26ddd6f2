#include "series.h"

#include "base/file.h"
#include "base/number.h"
#include "base/text.h"
#include "store/baseline.h"

#include <string.h>

static void add(bg_arena *arena, series_list *list, series key, double time_ns) {
    series *found = NULL;
    BG_EACH (s, *list)
        if (s->method == key.method && bg_same(s->name, key.name) && bg_same(s->model, key.model) &&
            bg_same(s->card, key.card))
            found = s;
    if (!found) *(found = BG_PUSH(arena, *list)) = key;
    *BG_PUSH(arena, found->times_ns) = time_ns;
}

static bool read_baseline(bg_arena *arena, const char *path, series_list *list, bg_error *err) {
    bg_baseline baseline;
    if (!bg_baseline_read(arena, path, NULL, &baseline, err)) return false;
    BG_EACH (entry, baseline.entries)
        BG_EACH (recording, entry->recordings)
            BG_EACH (recorded, recording->metrics) {
                const bg_metric *metric = &recorded->metric;
                series key = {bg_format(arena, "%s %s", entry->name, metric->name), baseline.model,
                              recording->card, .method = metric->method};
                BG_EACH (time_ns, metric->values)
                    add(arena, list, key, *time_ns);
            }
    return true;
}

static bool read_csv(bg_arena *arena, const char *path, series_list *list, bg_error *err) {
    size_t length = 0, line = 1;
    char *rest = bg_file_read(arena, path, 64 * BG_MIB, &length, err);
    if (!rest) return false;
    const char *file = basename(path);
    series key = {.model = bg_copy_bytes(arena, file, strcspn(file, "-.")), .card = path};
    strsep(&rest, "\n");
    for (char *row = NULL; line++, (row = strsep(&rest, "\n"));) {
        if (!*row || *row == '\r') continue;
        strsep(&row, ",");
        key.name = strsep(&row, ",");
        const char *method = strsep(&row, ","), *median = strsep(&row, "\r");
        key.method = BG_GRAPH;
        while (key.method < BG_WALL && !bg_same(method, bg_method_name(key.method)))
            key.method++;
        double time_ns = 0;
        if (!median || !bg_same(method, bg_method_name(key.method)) ||
            !bg_parse_number(median, &time_ns) || time_ns <= 0)
            return BG_FAIL(err, "%s:%zu: expected run,case,method,median_ns", path, line);
        add(arena, list, key, time_ns);
    }
    return true;
}

bool series_read(bg_arena *arena, const char *path, series_list *list, bg_error *err) {
    return (bg_same(strrchr(path, '.'), ".csv") ? read_csv : read_baseline)(arena, path, list, err);
}
