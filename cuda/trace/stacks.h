/* The calling thread's stack, as a definition in the trace file. Nothing is resolved here. Calls
 * must not overlap with each other or with the writer's. */
#ifndef BG_TRACE_STACKS_H
#define BG_TRACE_STACKS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The native frames, as far as Python's interpreter, and then Python's. `kernel` is NULL unless the
 * call is a launch, and then stands for its kernel. PyTorch's thread for the backward pass also
 * gets the frames of the thread that launches, if there is only one. */
uint32_t bg_stack_number(const void *kernel);

/* The loaded segment that holds an address. Its path is NULL if there is none. */
typedef struct {
    uintptr_t address, base, start, end;
    const char *path;
} bg_module;
bg_module bg_module_of(uintptr_t address);

/* tail_calls.c: the start of a function that ran between two frames and left none itself, or 0. */
uintptr_t bg_vanished_function(uintptr_t inner, uintptr_t outer);

/* python_stack.c: finds the interpreter, if the process has one, and gives an address in it or
 * NULL. This takes the loader's lock, so hold no other. */
const void *bg_python_find(void);
void bg_stacks_start(void); /* which calls that */

typedef struct {
    const char *code;
    uint64_t offset;   /* of the instruction, in bytes */
    uint64_t identity; /* tells the code from an earlier one at its address */
} bg_python_frame;

void bg_python_forget_threads(void);

/* python_stack.c: innermost first. These neither need nor take the interpreter's lock. */
size_t bg_python_frames(bg_python_frame *frames, size_t most, bool launches);
void bg_python_spell(const bg_python_frame *frame, char *text, size_t bytes);

#endif
