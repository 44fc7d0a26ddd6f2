/* Unwinding costs several times as much as a launch, so it is done once for each stack. It tells
 * how far each return address lies from the next, and later calls follow those distances. */
#include "stacks.h"

#include "base/table.h"
#include "trace_writer.h"

#include <limits.h>
#include <link.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unwind.h>

enum { MOST_NATIVE = 160, MOST_PYTHON = 256, MOST_REMEMBERED = 1 << 17 };
enum { NATIVE_SEED = BG_BLOCK_END + 1, VANISHED_SEED, PYTHON_SEED };

static const uint64_t VARIES = UINT64_MAX;

#define READS_FRAMES __attribute__((no_sanitize("address")))

typedef struct {
    uintptr_t addresses[MOST_NATIVE];
    const uintptr_t *slots[MOST_NATIVE]; /* where each lies on the stack, or NULL */
    size_t count;
    const uintptr_t *below; /* where the frame before this one ends */
} native_stack;

static bg_module interpreter;
static bg_table distances; /* in words, by return address; 0 at a stack's end */
static bg_table unwound;   /* hashes of whole stacks */

static int find_module(struct dl_phdr_info *loaded, size_t size, void *context) {
    (void)size;
    bg_module *found = context;
    for (size_t i = 0; i < loaded->dlpi_phnum; i++) {
        const ElfW(Phdr) *part = &loaded->dlpi_phdr[i];
        uintptr_t start = loaded->dlpi_addr + part->p_vaddr;
        if (part->p_type != PT_LOAD || found->address - start >= part->p_memsz) continue;
        *found = (bg_module){found->address, loaded->dlpi_addr, start, start + part->p_memsz,
                             loaded->dlpi_name};
        return 1;
    }
    return 0;
}

bg_module bg_module_of(uintptr_t address) {
    bg_module found = {.address = address};
    dl_iterate_phdr(find_module, &found);
    return found;
}

void bg_stacks_start(void) {
    interpreter = bg_module_of((uintptr_t)bg_python_find());
}

/* It is the frame's last word on x86. Elsewhere it is near the start, or signed and not found. */
READS_FRAMES static const uintptr_t *slot_of(uintptr_t address, const uintptr_t *start,
                                             const uintptr_t *end) {
    enum { MOST_WORDS = 1024 };
    for (size_t i = 1; start && i <= MOST_WORDS && end - i >= start; i++)
        if (*(end - i) == address) return end - i;
    return NULL;
}

static bool is_in_interpreter(uintptr_t address) {
    return address >= interpreter.start && address < interpreter.end;
}

static _Unwind_Reason_Code take_frame(struct _Unwind_Context *context, void *into) {
    native_stack *stack = into;
    uintptr_t address = _Unwind_GetIP(context);
    const uintptr_t *start = stack->below;
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): the unwinder gives numbers */
    stack->below = (const uintptr_t *)_Unwind_GetCFA(context);
    if (!address) return _URC_END_OF_STACK;
    if (!stack->count && address != stack->addresses[0]) return _URC_NO_REASON;
    stack->addresses[stack->count] = address;
    stack->slots[stack->count++] = slot_of(address, start, stack->below);
    return stack->count == MOST_NATIVE || is_in_interpreter(address) ? _URC_END_OF_STACK
                                                                     : _URC_NO_REASON;
}

/* Where a frame's size varies, its distance is kept for each depth at which it was met. */
static uint64_t at_depth(uintptr_t address, const uintptr_t *slot) {
    return address ^ (uintptr_t)slot * 0x9e3779b97f4a7c15U;
}

static void keep_distance(uintptr_t address, const uintptr_t *slot, uint64_t words) {
    const uint64_t *known = bg_table_find(&distances, address);
    bool varies = known && *known != words;
    bg_table_put(&distances, address, varies ? VARIES : words);
    if (varies) bg_table_put(&distances, at_depth(address, slot), words);
}

/* The distance from `base` to the first return address is kept under the address 0. */
static void unwind(native_stack *stack, const uintptr_t *base, uintptr_t first) {
    stack->count = 0;
    stack->below = NULL;
    stack->addresses[0] = first;
    _Unwind_Backtrace(take_frame, stack);
    if (distances.count > MOST_REMEMBERED) bg_table_free(&distances);
    const uintptr_t *slot = base;
    uintptr_t address = 0;
    for (size_t i = 0; i < stack->count; address = stack->addresses[i], slot = stack->slots[i++]) {
        if (stack->slots[i] <= slot) return;
        keep_distance(address, slot, (uint64_t)(stack->slots[i] - slot));
    }
    if (stack->count < MOST_NATIVE) keep_distance(address, slot, 0);
}

/* NULL on a stack that is not the thread's own, such as a coroutine's. */
static const uintptr_t *end_of_stack(const uintptr_t *base) {
    static _Thread_local void *start;
    static _Thread_local size_t bytes;
    pthread_attr_t attributes;
    if (!start && pthread_getattr_np(pthread_self(), &attributes) == 0) {
        pthread_attr_getstack(&attributes, &start, &bytes);
        pthread_attr_destroy(&attributes);
    }
    return (uintptr_t)base - (uintptr_t)start < bytes ? (void *)((char *)start + bytes) : NULL;
}

/* A frame whose size varies can lead this astray, so only a stack that was once unwound is
 * believed.
 */
READS_FRAMES static bool follow(native_stack *stack, const uintptr_t *slot) {
    const uintptr_t *end = end_of_stack(slot);
    uintptr_t address = 0;
    for (stack->count = 0; stack->count < MOST_NATIVE; stack->count++) {
        const uint64_t *words = bg_table_find(&distances, address);
        if (words && *words == VARIES) words = bg_table_find(&distances, at_depth(address, slot));
        if (words && !*words) return true;
        if (!words || !end || *words >= (uint64_t)(end - slot)) return false;
        slot += *words;
        address = stack->addresses[stack->count] = *slot;
    }
    return true;
}

static uint64_t hash_of(const native_stack *stack) {
    return bg_hash_bytes(0, stack->addresses, stack->count * sizeof *stack->addresses);
}

/* 0 for a frame in no file, or in the interpreter. */
static uint32_t native_frame_number(uintptr_t address, bool has_vanished) {
    uint64_t key =
        bg_hash_bytes(has_vanished ? VANISHED_SEED : NATIVE_SEED, &address, sizeof address);
    uint32_t number = bg_trace_file_known(key);
    if (number || is_in_interpreter(address)) return number;
    bg_module in = bg_module_of(address);
    char path[PATH_MAX], text[PATH_MAX + 32];
    if (!in.path) return 0;
    snprintf(text, sizeof text, "%#zx%s %s", (size_t)(address - in.base), has_vanished ? ">" : "",
             realpath(*in.path ? in.path : "/proc/self/exe", path) ? path : in.path);
    return bg_trace_file_define(key, BG_BLOCK_TEXT, NULL, 0, text);
}

static uint32_t python_frame_number(const bg_python_frame *frame) {
    uint64_t key = bg_hash_bytes(PYTHON_SEED, frame, sizeof *frame);
    uint32_t number = bg_trace_file_known(key);
    if (number) return number;
    char text[PATH_MAX + 256];
    bg_python_spell(frame, text, sizeof text);
    return bg_trace_file_define(key, BG_BLOCK_TEXT, NULL, 0, text);
}

static bool is_all_framework(const native_stack *stack) {
    for (size_t i = 0; i < stack->count; i++) {
        const char *path = bg_module_of(stack->addresses[i]).path;
        if (path && !is_in_interpreter(stack->addresses[i]) && !strstr(path, "/torch/lib/") &&
            !strstr(path, "/libcu") && !strstr(path, "/libbenchgate-") &&
            !strstr(path, "/libc.so") && !strstr(path, "/libstdc++.so"))
            return false;
    }
    return true;
}

static uintptr_t vanished_before(const uintptr_t *frame) {
    static bg_table known;
    uint64_t key = bg_hash_bytes(0, frame - 1, 2 * sizeof *frame);
    if (known.count > MOST_REMEMBERED) bg_table_free(&known);
    if (!bg_table_find(&known, key))
        bg_table_put(&known, key, bg_vanished_function(frame[-1], *frame));
    return *bg_table_find(&known, key);
}

static uint32_t define(uint64_t key, const native_stack *native, const bg_python_frame *python,
                       size_t depth) {
    static uint32_t frames[2 * MOST_NATIVE + MOST_PYTHON];
    size_t count = 0;
    for (size_t i = 0; i < native->count; i++) {
        uintptr_t vanished = i ? vanished_before(native->addresses + i) : 0;
        if (vanished) frames[count++] = native_frame_number(vanished, true);
        frames[count++] = native_frame_number(native->addresses[i], false);
    }
    for (size_t i = 0; i < depth; i++)
        frames[count++] = python_frame_number(&python[i]);
    return bg_trace_file_define(key, BG_BLOCK_LIST, frames, count * sizeof *frames, NULL);
}

/* PyTorch's own frames hold no site, and it has some sixty in each launch. So once they are known
 * for a kernel, a place in Python and a depth, they are not read again. */
__attribute__((noinline)) uint32_t bg_stack_number(const void *kernel) {
    static native_stack native;
    static bg_python_frame python[MOST_PYTHON];
    const uintptr_t *base = __builtin_frame_address(0);
    size_t depth = bg_python_frames(python, MOST_PYTHON, kernel != NULL);
    uint64_t in_python = bg_hash_bytes(0, python, depth * sizeof *python);
    uint64_t outline = in_python ^ at_depth((uintptr_t)kernel, base);
    uint32_t number = depth && kernel ? bg_trace_file_known(outline) : 0;
    if (number) return number;

    uint64_t key = follow(&native, base) ? hash_of(&native) : 0;
    if (!bg_table_find(&unwound, key)) {
        unwind(&native, base, (uintptr_t)__builtin_return_address(0));
        if (unwound.count > MOST_REMEMBERED) bg_table_free(&unwound);
        key = hash_of(&native);
        if (!bg_table_find(&unwound, key)) bg_table_put(&unwound, key, is_all_framework(&native));
    }
    number = bg_trace_file_known(key ^ in_python);
    if (!number) number = define(key ^ in_python, &native, python, depth);
    if (depth && kernel && *bg_table_find(&unwound, key)) bg_trace_file_alias(outline, number);
    return number;
}
