#include "range_names.h"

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
static bool is_library(const char *domain) {
    static const char *const libraries[] = {"CCCL",     "cuBLAS", "cuDNN",    "cuFFT",
                                            "cuFile",   "cuRAND", "cuSOLVER", "cuSPARSE",
                                            "cuTENSOR", "NCCL",   "NVSHMEM",  "TensorRT"};
    for (size_t i = 0; i < BG_COUNT(libraries); i++)
        if (strncasecmp(domain, libraries[i], strlen(libraries[i])) == 0) return true;
    return false;
}

static uint64_t key_of(const bg_range_name *name) {
    return bg_hash_bytes(name->is_series, name->text, strlen(name->text));
}

/* The name's bits, with which it is added if it is new; or 0 if there is no room for it. */
static uint64_t bits_of(bg_range_names *known, const bg_range_name *name) {
    const uint64_t *found = bg_table_find(&known->bits, key_of(name));
    if (found || known->count == BG_MAX_RANGES) return found ? *found : 0;
    uint64_t bits = (uint64_t)1 << known->count | name->series;
    known->names[known->count++] = *name;
    bg_table_put(&known->bits, key_of(name), bits);
    return bits;
}

uint64_t bg_range_bits(bg_range_names *known, const char *domain, const char *name) {
    if (domain && is_library(domain)) return 0;
    bg_range_name member = {0};
    snprintf(member.text, sizeof member.text, "%s%s%s", domain ? domain : "", domain ? ":" : "",
             name);
    const uint64_t *found = bg_table_find(&known->bits, key_of(&member));
    if (found) return *found;
    if (!strpbrk(member.text, "0123456789")) return bits_of(known, &member);

    bg_range_name like = {.is_series = true};
    spell_series(member.text, like.text);
    member.series = bits_of(known, &like);
    if (!member.series) return 0;
    bg_range_name *series = &known->names[__builtin_ctzll(member.series)];
    uint64_t bits = series->members++ < BG_LONGEST_SHORT_SERIES ? bits_of(known, &member) : 0;
    series->is_long |= !bits;
    return bits | member.series;
}

bool bg_range_is_reported(const bg_range_names *known, size_t index) {
    const bg_range_name *name = &known->names[index];
    if (name->is_series) return name->is_long;
    return !name->series || !known->names[__builtin_ctzll(name->series)].is_long;
}
