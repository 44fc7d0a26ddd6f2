#include "gate/vanished.h"

#include "base/file.h"

#include <dirent.h>
#include <string.h>

typedef struct {
    const char *path, *model;
    bool has_listed_case, is_for_gpu;
} device_file;
typedef BG_LIST(device_file) device_files;

static bool used_gpu(const bg_entry *entry) {
    BG_EACH (recording, entry->recordings) {
        if (recording->work.kernels.count || recording->work.transfers.count) return true;
        BG_EACH (recorded, recording->rows)
            if (bg_row_noise(&recorded->row) == BG_NOISE_DEVICE) return true;
    }
    return false;
}

/* A file that cannot be read is left to the check on its own device. */
static void survey(bg_gate *gate, const bg_strings *listed, const bg_strings *wanted,
                   device_file *file) {
    bg_arena arena = {0};
    bg_baseline baseline = {0};
    if (bg_baseline_read(&arena, file->path, wanted, &baseline, &(bg_error){0}) &&
        baseline.entries.count) {
        file->model = bg_copy(gate->arena, baseline.model);
        BG_EACH (entry, baseline.entries) {
            file->has_listed_case |= bg_strings_have(listed, entry->name);
            file->is_for_gpu |= used_gpu(entry);
        }
    }
    bg_arena_free(&arena);
}

static device_files files_of(const bg_gate *gate) {
    const char *suite = bg_one_line(gate->arena, bg_program_name(&gate->program));
    const char *name = basename(bg_baseline_path(gate->arena, "", "device", suite, gate->variant));
    device_files files = {0};
    DIR *folder = opendir(gate->baselines);
    for (const struct dirent *entry = NULL; folder && (entry = readdir(folder));) {
        const char *path = bg_format(gate->arena, "%s/%s/%s", gate->baselines, entry->d_name, name);
        if (*entry->d_name != '.' && !bg_file_absent(path))
            *BG_PUSH(gate->arena, files) = (device_file){.path = path};
    }
    if (folder) closedir(folder);
    return files;
}

void bg_gate_open_vanished(bg_gate *gate) {
    device_files files = files_of(gate);
    bg_strings listed = bg_sorted(gate->arena, &gate->program.names);
    bool has_lost = false, is_kept[2] = {false, false};
    BG_EACH (file, files) {
        survey(gate, &listed, &(bg_strings){0}, file);
        has_lost |= file->model && !file->has_listed_case;
    }
    if (!has_lost) return;
    BG_EACH (file, files) {
        survey(gate, &listed, NULL, file);
        is_kept[file->is_for_gpu] |= file->has_listed_case;
    }
    BG_EACH (file, files)
        if (file->model && !is_kept[file->is_for_gpu])
            bg_gate_baseline(gate, file->model, &(bg_error){0});
}
