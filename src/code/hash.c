/* A function's code, hashed so that only its own edits change it.
 *
 * Functions share two banks of constants, so the offsets in their instructions move when a
 * neighbour gains a variable, and an assert() holds its line. Such a field is hashed as what it
 * stands for. A traced program cannot wait for nvdisasm, so this knows where those few fields lie
 * in the 16-byte instructions from Volta on. A field that it misses can only make an untouched
 * kernel look changed. */
#include "base/table.h"
#include "code/image.h"
#include "code/vendor.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    uint64_t low, high;
} instruction;

enum { CONSTANTS = 3, ADDRESSES = 4, NO_REGISTER = 0xff, LINE_REGISTER = 8, LOOK_BACK = 64 };
enum { LDC = 0xb82, LDCU = 0x7ac, ULDC_INDEXED = 0xabb, BAR = 0xb1d, CALL_REGISTER = 0x343 };

typedef struct {
    bg_arena *arena;
    const bg_image *image;
    bg_table *variables; /* the hashes of those that were met, by their symbol's address */
    bg_function *function;
    instruction *text;
    size_t count;
    uint64_t fields; /* the sum of what was taken out of the text, each with its place */
} hasher;

static uint64_t join(uint64_t a, uint64_t b) {
    return bg_hash_bytes(a, &b, sizeof b);
}

static uint64_t bits(instruction i, unsigned first, unsigned count) {
    return i.low >> first & ((UINT64_C(1) << count) - 1);
}

static void replace(hasher *h, size_t at, unsigned first, unsigned count, uint64_t meaning) {
    h->text[at].low ^= bits(h->text[at], first, count) << first;
    h->fields += join(at, meaning);
}

/* MOV and UMOV, also of 64 bits, and the arithmetic that the compiler uses in their place. */
static bool sets_number(instruction i) {
    static const uint64_t operations[] = {0x802, 0x882, 0x402, 0x482, 0x424, 0x431, 0x435, 0x811};
    for (size_t k = 0; k < BG_COUNT(operations); k++)
        if (bits(i, 0, 12) == operations[k]) return true;
    return false;
}

/* The instruction before `at` that last put a number into the register; or `at`. */
static size_t setter_of(const hasher *h, size_t at, uint64_t reg) {
    for (size_t i = at; i-- > 0 && at - i <= LOOK_BACK;)
        if (sets_number(h->text[i]) && bits(h->text[i], 16, 8) == reg) return i;
    return at;
}

static void note_assert(hasher *h, size_t call) {
    if (call >= h->count) return;
    *BG_PUSH(h->arena, h->function->asserts) = call * sizeof(instruction);
    size_t line = setter_of(h, call, LINE_REGISTER);
    if (line != call) h->text[line].low = 0; /* a larger number may take another instruction */
}

static void note_callee(hasher *h, bg_function *callee) {
    BG_EACH (known, h->function->callees)
        if (*known == callee) return;
    if (callee != h->function) *BG_PUSH(h->arena, h->function->callees) = callee;
}

/* Names change with the folder and with the order of things, so contents stand for them. The
 * compiler's own strings hold the source's path. */
static uint64_t meaning_of(hasher *h, const bg_symbol *symbol) {
    const bg_section *section = symbol->section;
    const char *name = symbol->name;
    h->function->launches_from_device |=
        strstr(name, "LaunchDevice") || strstr(name, "cudaGraphLaunch");
    if (!*section->name || bg_is_device_runtime(name)) return bg_hash_bytes(0, name, strlen(name));
    if (section->function && !section->function->is_kernel) note_callee(h, section->function);
    if (!symbol->is_data || strstr(name, "$str") || strstr(name, "__unnamed_")) return 0;
    if (symbol->offset > section->length || symbol->size > section->length - symbol->offset)
        return symbol->size;
    if (!bg_table_find(h->variables, (uintptr_t)symbol))
        bg_table_put(h->variables, (uintptr_t)symbol,
                     bg_hash_bytes(0, section->bytes + symbol->offset, symbol->size));
    return *bg_table_find(h->variables, (uintptr_t)symbol);
}

static const bg_symbol *constant_at(const hasher *h, uint64_t offset) {
    BG_EACH (symbol, h->image->constants->data)
        if (offset - (*symbol)->offset < (*symbol)->size) return *symbol;
    return NULL;
}

static const bg_symbol *address_at(const hasher *h, uint64_t offset) {
    BG_EACH (relocation, h->image->addresses->relocations)
        if (offset - relocation->offset < sizeof(uint64_t)) return relocation->symbol;
    return NULL;
}

/* printf() and assert() are called through a register, which is set to their place in the bank. */
static void take_called_address(hasher *h, size_t at) {
    size_t setter = setter_of(h, at, bits(h->text[at], 24, 8));
    const bg_symbol *callee = setter == at ? NULL : address_at(h, bits(h->text[setter], 32, 32));
    if (!callee) return;
    replace(h, setter, 32, 32, meaning_of(h, callee));
    if (strcmp(callee->name, "__assertfail") != 0) return;
    while (at < h->count && bits(h->text[at], 0, 12) != CALL_REGISTER)
        at++;
    note_assert(h, at);
}

/* Where a register alone picks a constant, the start of its variable is among the numbers. */
static void take_constants_by_address(hasher *h) {
    for (size_t at = 0; at < h->count; at++) {
        if (!sets_number(h->text[at])) continue;
        unsigned first = bits(h->text[at], 32, 32) ? 32 : 24; /* the latter in moves of 64 bits */
        uint64_t number = bits(h->text[at], first, 32);
        const bg_symbol *symbol = number ? constant_at(h, number) : NULL;
        if (symbol && symbol->offset == number) replace(h, at, first, 32, meaning_of(h, symbol));
    }
}

static void take_banks(hasher *h) {
    bool picks_by_register = false;
    for (size_t at = 0; at < h->count; at++) {
        instruction i = h->text[at];
        uint64_t operation = bits(i, 0, 12), form = bits(i, 9, 3), bank = bits(i, 54, 5);
        if ((form != 3 && form != 5) || operation == BAR) continue;
        unsigned first = operation == LDCU ? 37 : 38, count = 54 - first;
        uint64_t offset = bits(i, first, count);
        bool is_indexed = !offset && bits(i, 24, 8) != NO_REGISTER &&
                          (operation == LDC || operation == LDCU || operation == ULDC_INDEXED);
        const bg_symbol *symbol = NULL;
        if (bank == CONSTANTS && h->image->constants) {
            picks_by_register |= is_indexed;
            if ((symbol = constant_at(h, offset)))
                replace(h, at, first, count, join(offset - symbol->offset, meaning_of(h, symbol)));
        } else if (bank == ADDRESSES && h->image->addresses) {
            if (is_indexed)
                take_called_address(h, at);
            else if ((symbol = address_at(h, offset)))
                replace(h, at, first, count, join(offset % 8, meaning_of(h, symbol)));
        }
    }
    if (picks_by_register) take_constants_by_address(h);
}

static uint64_t hash_text(hasher *h, const bg_section *section, bool has_banks) {
    if (!has_banks && !section->relocations.count) return h->function->code_1;
    h->count = section->length / sizeof(instruction);
    h->text = memcpy(bg_must(malloc(section->length + 1)), section->bytes, section->length);
    if (has_banks) take_banks(h);
    BG_EACH (relocation, section->relocations) {
        h->fields += join(relocation->offset, meaning_of(h, relocation->symbol));
        if (strcmp(relocation->symbol->name, "__assertfail") == 0)
            note_assert(h, relocation->offset / sizeof(instruction));
    }
    uint64_t hash = bg_hash_bytes(h->fields, h->text, section->length);
    free(h->text);
    return hash;
}

/* `met_by` has, for each function, the last kernel that was found to call it. */
static void add_indirect_callees(bg_arena *arena, const bg_function *first, bg_function *kernel,
                                 const bg_function **met_by) {
    BG_EACH (callee, kernel->callees)
        met_by[*callee - first] = kernel;
    for (size_t i = 0; i < kernel->callees.count; i++) {
        const bg_function *callee = kernel->callees.items[i];
        BG_EACH (next, callee->callees) {
            if (met_by[*next - first] != kernel) *BG_PUSH(arena, kernel->callees) = *next;
            met_by[*next - first] = kernel;
        }
    }
}

void bg_hash_functions(bg_arena *arena, const bg_image *image, bg_cubin *cubin) {
    bool has_banks =
        image->is_linked && cubin->architecture >= 70 && (image->constants || image->addresses);
    bg_table variables = {0};
    uint64_t *alone = bg_arena_alloc(arena, cubin->functions.count, sizeof *alone);
    BG_EACH (function, cubin->functions) {
        const bg_section *section = &image->sections.items[function->section_index];
        function->code_1 = bg_hash_bytes(0, section->bytes, section->length);
        uint64_t hash = hash_text(&(hasher){arena, image, &variables, .function = function},
                                  section, has_banks);
        const bg_section *literals = section->literals;
        alone[function - cubin->functions.items] =
            literals ? bg_hash_bytes(hash, literals->bytes, literals->length) : hash;
    }
    bg_table_free(&variables);
    const bg_function **met_by = bg_arena_alloc(arena, cubin->functions.count, sizeof(void *));
    BG_EACH (function, cubin->functions) {
        if (function->is_kernel)
            add_indirect_callees(arena, cubin->functions.items, function, met_by);
        uint64_t called = 0;
        BG_EACH (callee, function->callees) {
            called += alone[*callee - cubin->functions.items];
            function->launches_from_device |= (*callee)->launches_from_device;
        }
        uint64_t parts[] = {alone[function - cubin->functions.items],
                            called,
                            cubin->architecture,
                            function->registers,
                            function->shared_bytes,
                            function->stack_bytes,
                            function->max_threads};
        function->code = bg_hash_bytes(0, parts, sizeof parts);
    }
}
