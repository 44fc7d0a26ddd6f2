#include "series.h"

#include "base/file.h"
#include "base/median.h"
#include "base/number.h"
#include "store/baseline.h"

#include <string.h>

static bg_observation *add_run(bg_arena *arena, series_list *list, series key) {
    series *found = NULL;
    BG_EACH (s, *list)
        if (bg_same(s->name, key.name) && bg_same(s->model, key.model) &&
            bg_same(s->card, key.card))
            found = s;
    if (!found) *(found = BG_PUSH(arena, *list)) = key;
    bg_observation *run = BG_PUSH(arena, found->runs);
    *run = (bg_observation){.model = key.model, .card = key.card};
    return run;
}

static void add_recording(bg_arena *arena, series_list *list, series key,
                          const bg_recording *recording) {
    if (recording->type != BG_BENCHMARK || !recording->rows.count) return; /* it has no time */
    for (size_t i = 0; i < recording->rows.items->row.values.count; i++) {
        bg_observation *run = add_run(arena, list, key);
        run->controls = recording->controls;
        BG_EACH (recorded, recording->rows) {
            bg_row row = recorded->row;
            if (!row.gated || i >= row.values.count) continue;
            row.values = (bg_numbers){row.values.items + i, 1};
            *BG_PUSH(arena, run->rows) = row;
        }
    }
}

static bool read_baseline(bg_arena *arena, const char *path, series_list *list, bg_error *err) {
    bg_baseline baseline;
    if (!bg_baseline_read(arena, path, NULL, &baseline, err)) return false;
    BG_EACH (entry, baseline.entries)
        BG_EACH (recording, entry->recordings)
            add_recording(arena, list,
                          (series){entry->name, baseline.model, .card = recording->card},
                          recording);
    return true;
}

static void give_controls(const bg_numbers samples[BG_CONTROL_COUNT], const series_list *list,
                          const char *card) {
    BG_EACH (s, *list)
        BG_EACH (run, s->runs)
            for (size_t i = 0; i < BG_CONTROL_COUNT; i++)
                if (s->card == card && samples[i].count)
                    run->controls.ns[i] = bg_median(samples[i].items, samples[i].count);
}

static bool read_csv(bg_arena *arena, const char *path, series_list *list, bg_error *err) {
    size_t length = 0, line = 1;
    char *rest = bg_file_read(arena, path, 64 * BG_MIB, &length, err);
    if (!rest) return false;
    const char *file = basename(path);
    series key = {.model = bg_copy_bytes(arena, file, strcspn(file, "-.")), .card = path};
    bg_numbers controls[BG_CONTROL_COUNT] = {0};
    strsep(&rest, "\n");
    for (char *cells = NULL; line++, (cells = strsep(&rest, "\n"));) {
        if (!*cells || *cells == '\r') continue;
        strsep(&cells, ",");
        const char *name = strsep(&cells, ","), *method = strsep(&cells, ","),
                   *median = strsep(&cells, "\r");
        /* A traced program's kernel time is the device's, as that of a stream is. */
        if (bg_same(method, "trace")) method = bg_method_name(BG_STREAM);
        bg_row row = {.name = "time", .gated = true};
        while (row.method < BG_WALL && !bg_same(method, bg_method_name(row.method)))
            row.method++;
        double *time_ns = BG_PUSH(arena, row.values);
        bool is_control = bg_same(method, "control");
        if (!median || !(is_control || bg_same(method, bg_method_name(row.method))) ||
            !bg_parse_number(median, time_ns) || *time_ns <= 0)
            return BG_FAIL(err, "%s:%zu: expected run,case,method,median_ns", path, line);
        int control = bg_word_index(name, bg_control_names, BG_CONTROL_COUNT);
        if (is_control && control >= 0) *BG_PUSH(arena, controls[control]) = *time_ns;
        if (is_control) continue;
        key.name = bg_format(arena, "%s %s", name, method);
        bg_observation *run = add_run(arena, list, key);
        *BG_PUSH(arena, run->rows) = row;
    }
    give_controls(controls, list, path);
    return true;
}

bool series_read(bg_arena *arena, const char *path, series_list *list, bg_error *err) {
    return (bg_same(strrchr(path, '.'), ".csv") ? read_csv : read_baseline)(arena, path, list, err);
}
