#include "machine_code.h"

#include "code/vendor.h"

#include <execinfo.h>
#include <inttypes.h>
#include <limits.h>
#include <link.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    const char *bytes;
    size_t length;
    uint64_t hash;
} kept_cubin;

/* Tables and `older` hold a version's place in the list plus one. */
typedef struct bg_version {
    bg_code_facts facts;
    kept_cubin cubin; /* without bytes if it is not for the judge */
    uint64_t older;   /* of the same symbol */
    bool was_launched;
} version;

static uint64_t key_of(const char *symbol) {
    return bg_hash_bytes(0, symbol, strlen(symbol));
}

static uint64_t place_in(const bg_table *table, uint64_t key) {
    const uint64_t *place = bg_table_find(table, key);
    return place ? *place : 0;
}

static version *version_at(const bg_machine_code *known, uint64_t place) {
    return place ? &known->versions.items[place - 1] : NULL;
}

typedef struct {
    void *frames[64];
    int count;
    bool has_lines;
} loader;

/* PyTorch's modules run to tens of megabytes a step, and are of use only to someone who builds it,
 * with lines. */
static int is_library_on_stack(struct dl_phdr_info *object, size_t size, void *context) {
    (void)size;
    const loader *stack = context;
    if (!bg_is_vendor_library(object->dlpi_name) &&
        (stack->has_lines || !strstr(object->dlpi_name, "/libtorch_cuda")))
        return 0;
    for (const ElfW(Phdr) *part = object->dlpi_phdr; part < object->dlpi_phdr + object->dlpi_phnum;
         part++)
        for (int i = 0; i < stack->count; i++)
            if ((uintptr_t)stack->frames[i] - object->dlpi_addr - part->p_vaddr < part->p_memsz)
                return 1;
    return 0;
}

/* A module loads at its first launch, so the stack shows whose it is. */
static bool is_from_library(const bg_cubin *cubin) {
    loader stack = {.has_lines = cubin->has_lines};
    stack.count = backtrace(stack.frames, BG_COUNT(stack.frames));
    return dl_iterate_phdr(is_library_on_stack, &stack) || bg_is_vendor_cubin(cubin);
}

void bg_machine_code_add(bg_machine_code *known, const void *bytes, size_t length) {
    bg_arena arena = {0};
    bg_cubin cubin;
    bg_error ignored;
    if (!bg_cubin_read(&arena, bytes, length, &cubin, &ignored)) cubin = (bg_cubin){0};
    bool is_wanted = getenv(BG_CODE_FOLDER) && cubin.functions.count && !is_from_library(&cubin);
    kept_cubin kept = {0};
    BG_EACH (function, cubin.functions) {
        uint64_t key = key_of(function->symbol), newest = place_in(&known->newest, key);
        uint64_t place = newest;
        while (place && (version_at(known, place)->facts.code != function->code ||
                         version_at(known, place)->facts.code_1 != function->code_1))
            place = version_at(known, place)->older;
        if (!place) {
            if (is_wanted && !kept.bytes)
                kept = (kept_cubin){bg_copy_bytes(&known->arena, bytes, length), length,
                                    bg_hash_bytes(0, bytes, length)};
            bg_code_facts facts = {function->code, function->code_1, function->frame_bytes,
                                   function->launches_from_device};
            *BG_PUSH(&known->arena, known->versions) = (version){facts, kept, newest, false};
            place = known->versions.count;
            bg_table_put(&known->newest, key, place);
        }
        bg_table_put(&known->latest, key, place);
    }
    bg_arena_free(&arena);
}

void bg_machine_code_bind(bg_machine_code *known, uint64_t function, const char *symbol) {
    bg_table_put(&known->bound, function, place_in(&known->latest, key_of(symbol)));
}

void bg_machine_code_note_launch(bg_machine_code *known, uint64_t function) {
    version *launched = version_at(known, place_in(&known->bound, function));
    if (launched) launched->was_launched = true;
}

void bg_machine_code_forget_launches(bg_machine_code *known) {
    BG_EACH (each, known->versions)
        each->was_launched = false;
}

/* Other processes may leave the same cubin at the same time. If this fails, the kernel only goes
 * without traits. */
static void leave(const kept_cubin *cubin, uint64_t code) {
    const char *folder = getenv(BG_CODE_FOLDER);
    char name[32], path[PATH_MAX], other[PATH_MAX];
    if (!folder || !cubin->bytes || strlen(folder) > PATH_MAX - 2 * sizeof name) return;
    snprintf(name, sizeof name, "%016" PRIx64 ".cubin", cubin->hash);
    snprintf(path, sizeof path, "%s/%s", folder, name);
    if (access(path, F_OK) != 0) {
        snprintf(other, sizeof other, "%s/part-%d", folder, getpid());
        FILE *file = fopen(other, "wbe");
        if (!file) return;
        bool is_whole = fwrite(cubin->bytes, 1, cubin->length, file) == cubin->length;
        if (fclose(file) != 0 || !is_whole || rename(other, path) != 0) return;
    }
    snprintf(other, sizeof other, "%s/" BG_CODE_FORMAT, folder, code);
    if (symlink(name, other) != 0) return;
}

bg_code_facts bg_machine_code_facts(bg_machine_code *known, const char *symbol, uint64_t function) {
    const version *first = version_at(known, place_in(&known->newest, key_of(symbol)));
    const version *own = function ? version_at(known, place_in(&known->bound, function)) : NULL;
    bool any_was_launched = false, is_own = false;
    for (const version *v = first; v; v = version_at(known, v->older)) {
        any_was_launched |= v->was_launched;
        is_own |= v == own;
    }
    bg_code_facts sum = {0};
    const version *last = NULL;
    for (const version *v = first; v; v = version_at(known, v->older)) {
        if (any_was_launched && !v->was_launched) continue;
        bool has_code = false, has_code_1 = false;
        for (const version *w = first; w != v; w = version_at(known, w->older)) {
            if (any_was_launched && !w->was_launched) continue;
            has_code |= w->facts.code == v->facts.code;
            has_code_1 |= w->facts.code_1 == v->facts.code_1;
        }
        sum.code += has_code ? 0 : v->facts.code;
        sum.code_1 += has_code_1 ? 0 : v->facts.code_1;
        sum.launches_from_device |= v->facts.launches_from_device;
        if (v->facts.local_bytes > sum.local_bytes) sum.local_bytes = v->facts.local_bytes;
        last = v;
    }
    if (is_own) {
        uint64_t code_1 = sum.code_1;
        last = own;
        sum = own->facts;
        sum.code_1 = code_1;
    }
    if (last && last->facts.code == sum.code) leave(&last->cubin, sum.code);
    return sum;
}
