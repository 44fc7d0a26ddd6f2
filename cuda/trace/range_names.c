#include "range_names.h"

#include "protocol/trace_file.h"

#include <string.h>

static void spell_series(const char *name, char *series) {
    while (*name) {
        size_t digits = strspn(name, "0123456789");
        *series++ = (char)(digits ? '#' : *name);
        name += digits ? digits : 1;
    }
    *series = '\0';
}

/* These mark each of their calls, and their kernels are in the work by name. */
static bool is_library(const char *domain, const char *name) {
    static const char *const libraries[] = {"CCCL",     "cuBLAS", "cuDNN",    "cuFFT",
                                            "cuFile",   "cuRAND", "cuSOLVER", "cuSPARSE",
                                            "cuTENSOR", "NCCL",   "NVSHMEM",  "TensorRT"};
    for (size_t i = 0; i < BG_COUNT(libraries); i++)
        if (strncasecmp(domain, libraries[i], strlen(libraries[i])) == 0) return true;
    /* JAX's and TensorFlow's users share this domain with XLA's compiler and runtime. */
    return strcmp(domain, "TSL") == 0 && (strncmp(name, "Xla", 3) == 0 || strchr(name, '#'));
}

static bool is_compiling(const char *domain, const char *name) {
    return strcmp(domain, "TSL") == 0 && strncmp(name, "Xla", 3) == 0 &&
           strncmp(name, "XlaModule", 9) != 0;
}

static uint64_t key_of(const bg_range_name *name) {
    return bg_hash_bytes(name->is_series, name->text, strlen(name->text));
}

/* Adds the name if it is new, and there is room. */
static uint32_t number_of(bg_range_names *known, bg_range_name name) {
    const uint64_t *found = bg_table_find(&known->numbers, key_of(&name));
    if (found || known->names.count == BG_MAX_RANGES) return found ? (uint32_t)*found : 0;
    name.text = bg_copy(&known->arena, name.text);
    *BG_PUSH(&known->arena, known->names) = name;
    bg_table_put(&known->numbers, key_of(&name), known->names.count);
    return (uint32_t)known->names.count;
}

uint32_t bg_range_number(bg_range_names *known, const char *domain, const char *name) {
    if (domain && is_compiling(domain, name))
        return number_of(known, (bg_range_name){.text = "\n", .is_tuning = true});
    if (domain && is_library(domain, name)) return 0;
    char text[BG_MAX_RANGE_NAME_BYTES + 1], like[sizeof text];
    snprintf(text, sizeof text, "%s%s%s", domain ? domain : "", domain ? ":" : "", name);
    bg_range_name member = {.text = text};
    if (!strpbrk(text, "0123456789") || bg_table_find(&known->numbers, key_of(&member)))
        return number_of(known, member);

    spell_series(text, like);
    member.series = number_of(known, (bg_range_name){.text = like, .is_series = true});
    if (!member.series) return 0;
    bool is_short = known->names.items[member.series - 1].members++ < BG_LONGEST_SHORT_SERIES;
    return is_short ? number_of(known, member) : member.series;
}

bool bg_range_is_reported(const bg_range_names *known, const bg_range_name *name) {
    const bg_range_name *series = name->series ? &known->names.items[name->series - 1] : name;
    return !name->is_tuning && name->is_series == (series->members > BG_LONGEST_SHORT_SERIES);
}
