#include "base/demangle.h"

#include "base/text.h"

#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>

#define INTERNAL "_INTERNAL"

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

/* With -rdc, nvcc puts "__nv_static_N_", N letters about the file, and "_" before a static name. */
static const char *without_file_prefix(const char *symbol) {
    static const char prefix[] = "__nv_static_";
    if (!starts_with(symbol, prefix)) return symbol;
    char *rest = NULL;
    size_t length = strtoul(symbol + strlen(prefix), &rest, 10), left = strlen(rest);
    return length < left && length + 2 < left ? rest + length + 2 : symbol;
}

/* nvcc names two kinds of namespace after a hash of the source's path. Each follows its length.
 * Digits that end the name before it make a length that the symbol has no room for. */
static const char *without_file_hashes(bg_arena *arena, const char *symbol) {
    bg_buffer text;
    FILE *out = bg_buffer_open(&text);
    for (const char *at = symbol; *at;) {
        char *name = NULL;
        size_t length = *at >= '1' && *at <= '9' ? strtoul(at, &name, 10) : 0;
        const char *plain = !length                            ? NULL
                            : starts_with(name, "_GLOBAL__N_") ? "12_GLOBAL__N_1"
                            : starts_with(name, INTERNAL "_")  ? "9" INTERNAL
                                                               : NULL;
        if (plain && strnlen(name, length) == length) {
            fputs(plain, out);
            at = name + length;
        } else {
            fputc(*at++, out);
        }
    }
    return bg_buffer_close(&text, arena);
}

static const char *demangled(bg_arena *arena, const char *symbol) {
    /* Loaded at run time, so that C programs need not link the C++ library. */
    static char *(*demangle)(const char *, char *, size_t *, int *);
    void *library = demangle ? NULL : dlopen("libstdc++.so.6", RTLD_LAZY);
    if (library) *(void **)&demangle = dlsym(library, "__cxa_demangle");
    char *text = demangle ? demangle(symbol, NULL, NULL, NULL) : NULL;
    if (!text) return symbol;
    static const char noise[] = INTERNAL "::";
    for (char *at = text; (at = strstr(at, noise));)
        memmove(at, at + strlen(noise), strlen(at + strlen(noise)) + 1);
    const char *name = bg_copy(arena, text);
    free(text);
    return name;
}

const char *bg_kernel_name(bg_arena *arena, const char *symbol) {
    const char *name = without_file_prefix(symbol);
    if (starts_with(name, "_Z")) name = demangled(arena, without_file_hashes(arena, name));
    name = bg_one_line(arena, name);
    if (strlen(name) <= BG_MAX_KERNEL_NAME_BYTES) return *name ? name : "(unnamed)";
    int kept = BG_MAX_KERNEL_NAME_BYTES - (int)strlen("... #12345678");
    while ((name[kept] & 0xC0) == 0x80) /* not in the middle of a character */
        kept--;
    return bg_format(arena, "%.*s... #%s", kept, name, bg_short_hash(arena, name));
}
