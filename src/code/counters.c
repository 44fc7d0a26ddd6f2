#include "code/counters.h"

#include "base/demangle.h"
#include "base/file.h"
#include "base/text.h"
#include "code/match.h"
#include "code/tools.h"
#include "process/process.h"

#include <ctype.h>
#include <string.h>

#define SHARED "memory_l1_wavefronts_shared"
#define GLOBAL "memory_l2_theoretical_sectors_global"

bool bg_counters_launcher(bg_arena *arena, const bg_strings *kernels, const char *folder,
                          bg_strings *words, bg_error *err) {
    const char *ncu = bg_find_tool(arena, "ncu", err), *stems = "";
    if (!ncu) return false;
    /* ncu spells templates in its own way, so every instance is profiled and known by its symbol.
     */
    BG_EACH (name, *kernels) {
        const char *stem = bg_code_stem(arena, *name);
        stems = bg_format(arena, "%s|%.*s", stems, (int)strcspn(stem, "$[{ "), stem);
    }
    BG_ADD_WORDS(arena, words, ncu, "--clock-control", "none", "--target-processes", "all", "--csv",
                 "--log-file", bg_format(arena, "%s/%%p.log", folder), "--print-units", "base",
                 "--kernel-name-base", "mangled", "--print-kernel-base", "mangled", "--kernel-id",
                 bg_format(arena, "::regex:.*(%s).*:1", stems + 1), "--metrics",
                 SHARED "," SHARED "_ideal," GLOBAL "," GLOBAL "_ideal");
    return true;
}

/* Every field is quoted, and none that we ask for holds a quote. */
static bg_strings fields_of(bg_arena *arena, char *line) {
    bg_strings fields = {0};
    while (strsep(&line, "\"") && line)
        *BG_PUSH(arena, fields) = strsep(&line, "\"");
    return fields;
}

static const char *field(const bg_strings *header, const bg_strings *row, const char *name) {
    int column = bg_word_index(name, header->items, header->count);
    return column >= 0 && (size_t)column < row->count ? row->items[column] : "";
}

static void take_row(bg_arena *arena, const bg_strings *header, const bg_strings *row,
                     bg_counters_list *found) {
    static const char *const metrics[] = {SHARED, SHARED "_ideal", GLOBAL, GLOBAL "_ideal"};
    int metric = bg_word_index(field(header, row, "Metric Name"), metrics, BG_COUNT(metrics));
    const char *digits = field(header, row, "Metric Value");
    if (metric < 0 || !isdigit((unsigned char)*digits)) return;
    const char *name = bg_kernel_name(arena, field(header, row, "Kernel Name"));
    bg_counters *kernel = NULL;
    BG_EACH (each, *found)
        if (bg_same(each->kernel, name)) kernel = each;
    if (!kernel) *(kernel = BG_PUSH(arena, *found)) = (bg_counters){.kernel = name};
    double *sums[] = {&kernel->shared_passes, &kernel->ideal_shared_passes, &kernel->sectors,
                      &kernel->ideal_sectors};
    double count = 0; /* whole, with the locale's separators */
    for (; *digits && *digits != '('; digits++)
        if (isdigit((unsigned char)*digits)) count = 10 * count + (*digits - '0');
    *sums[metric] += count;
}

bool bg_counters_read(bg_arena *arena, const char *folder, const char *output,
                      bg_counters_list *found, bg_error *err) {
    bg_strings logs = {0};
    const char *said = "";
    if (!bg_find_files(arena, folder, ".log", &logs, err)) return false;
    BG_EACH (log, logs) {
        size_t length = 0;
        bg_strings header = {0};
        for (char *rest = bg_file_read(arena, *log, 64 * BG_MIB, &length, err); rest;) {
            char *line = strsep(&rest, "\n");
            if (bg_matches("^==(ERROR|WARNING)==", line) && !strstr(line, "GPU clocks") &&
                strlen(said) < 1000)
                said = bg_format(arena, "%s\n%s", said, line);
            if (*line != '"') continue;
            bg_strings row = fields_of(arena, line);
            if (header.count)
                take_row(arena, &header, &row, found);
            else
                header = row;
        }
    }
    if (found->count) return true;
    if (strstr(said, "ERR_NVGPUCTRPERM") || strstr(output, "ERR_NVGPUCTRPERM"))
        return BG_FAIL(err,
                       "the driver refuses this user the GPU's counters (ERR_NVGPUCTRPERM). They "
                       "need root, CAP_SYS_ADMIN or CAP_PERFMON, or the nvidia module's option "
                       "NVreg_RestrictProfilingToAdminUsers=0");
    return BG_FAIL(err, "ncu read no counters:%s\n%s", said, *said ? "" : output);
}
