/* A function that ends by jumping to another leaves no frame, and `cudaStreamSynchronize(stream);`
 * as its last line is just such a jump. But its caller's instruction still names it. */
#include "stacks.h"

#include <string.h>
#include <unwind.h>

/* NOLINTBEGIN(performance-no-int-to-ptr): stacks hold numbers */
static bool holds(uintptr_t address, const char *bytes, size_t more_bytes) {
    bg_module in = bg_module_of(address);
    return address && in.path && address + strlen(bytes) + more_bytes <= in.end &&
           memcmp((const void *)address, bytes, strlen(bytes)) == 0;
}

/* What the instruction at `address` refers to, if it is of these bytes and a distance; or 0. */
static uintptr_t operand(uintptr_t address, const char *bytes) {
    int32_t distance = 0;
    if (!holds(address, bytes, sizeof distance)) return 0;
    address += strlen(bytes);
    memcpy(&distance, (const void *)address, sizeof distance);
    return address + sizeof distance + (uintptr_t)(intptr_t)distance;
}

static uintptr_t pointer_at(uintptr_t slot) {
    return slot % sizeof slot == 0 && holds(slot, "", sizeof slot) ? *(const uintptr_t *)slot : 0;
}

static uintptr_t start_of_function(uintptr_t return_address) {
    return (uintptr_t)_Unwind_FindEnclosingFunction((void *)return_address);
}
/* NOLINTEND(performance-no-int-to-ptr) */

/* Of x86's two direct calls, followed into another library. Other processors give none. */
static uintptr_t target_of_call(uintptr_t return_address) {
#ifndef __x86_64__
    return_address = 0;
#endif
    static const char *const jumps[] = {"\xff\x25", "\xf3\x0f\x1e\xfa\xff\x25",
                                        "\xf3\x0f\x1e\xfa\xf2\xff\x25"};
    uintptr_t target = operand(return_address - 5, "\xe8");
    if (!target) return pointer_at(operand(return_address - 6, "\xff\x15"));
    for (size_t i = 0; i < sizeof jumps / sizeof *jumps; i++)
        if (operand(target, jumps[i])) return pointer_at(operand(target, jumps[i]));
    return target;
}

uintptr_t bg_vanished_function(uintptr_t inner, uintptr_t outer) {
    uintptr_t called = target_of_call(outer);
    return called && called != start_of_function(inner) && called == start_of_function(called + 1)
               ? called
               : 0;
}
