/* Frameworks launch without the interpreter's lock, and taking it inside a CUDA call could
 * deadlock. But a thread's frames stand still during its call, so they are read where CPython keeps
 * them. */
#include "stacks.h"

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/types.h>

enum { NONE = -1, FIRST_MINOR = 9, TYPE = 8, OWNED_BY_C = 3 };

/* Offsets in 64-bit builds, from 3.9 on. */
static const struct layout {
    int frame, inner_frame;                 /* in the thread's state, and in what that points at */
    int previous, code, instruction, owner; /* in a frame */
    int file, name, first_line, first_instruction; /* in a code object */
} layouts[] = {{24, NONE, 24, 32, 104, NONE, 104, 112, 40, NONE},
               {24, NONE, 24, 32, 96, NONE, 104, 112, 40, NONE},
               {56, 8, 48, 32, 56, 69, 112, 120, 72, 184},
               {56, 0, 8, 0, 56, 70, 112, 120, 68, 192},
               {72, NONE, 8, 0, 56, 70, 112, 120, 68, 200},
               {72, NONE, 8, 0, 56, 74, 112, 120, 68, 208}};
static const struct layout *layout;

/* None of these allocates or counts a reference. */
static struct {
    const char *(*version)(void);
    int (*is_running)(void);
    const char *(*thread)(void);
    int (*line)(const void *code, int offset);
    ssize_t (*length)(const void *text);
    uint32_t (*letter)(const void *text, ssize_t index);
    const void *code_type;
} python;

static const char *launcher;
static bool has_several_launchers;

const void *bg_python_find(void) {
#define FIND(member, name) (*(void **)&python.member = dlsym(RTLD_DEFAULT, name))
    if (!FIND(version, "Py_GetVersion") || !FIND(is_running, "Py_IsInitialized") ||
        !FIND(thread, "PyGILState_GetThisThreadState") || !FIND(line, "PyCode_Addr2Line") ||
        !FIND(length, "PyUnicode_GetLength") || !FIND(letter, "PyUnicode_ReadChar") ||
        !FIND(code_type, "PyCode_Type"))
        return NULL;
    const char *version = python.version();
    size_t index =
        strncmp(version, "3.", 2) ? SIZE_MAX : strtoul(version + 2, NULL, 10) - FIRST_MINOR;
    if (index < sizeof layouts / sizeof *layouts && !strstr(version, "free-threading"))
        layout = &layouts[index];
    return *(void **)&python.line;
}

static const char *pointer_at(const char *object, int offset) {
    return *(const char *const *)(object + offset);
}

static int number_at(const char *object, int offset) {
    return *(const int *)(object + offset);
}

static size_t walk(const char *thread, bg_python_frame *frames, size_t most) {
    const char *frame = thread ? pointer_at(thread, layout->frame) : NULL;
    if (frame && layout->inner_frame != NONE) frame = pointer_at(frame, layout->inner_frame);
    size_t count = 0;
    for (; frame && count < most; frame = pointer_at(frame, layout->previous)) {
        if (layout->owner != NONE && frame[layout->owner] >= OWNED_BY_C) continue;
        const char *code = pointer_at(frame, layout->code);
        code -= (uintptr_t)code % 4; /* from 3.14 on, these bits are flags */
        if (!code || pointer_at(code, TYPE) != python.code_type) continue;
        int64_t offset =
            layout->first_instruction != NONE
                ? pointer_at(frame, layout->instruction) - code - layout->first_instruction
                : (int64_t)number_at(frame, layout->instruction) * (layout == layouts ? 1 : 2);
        frames[count++] = (bg_python_frame){code, (uint64_t)offset,
                                            (uintptr_t)pointer_at(code, layout->file) * 31 +
                                                (uintptr_t)pointer_at(code, layout->name) * 7 +
                                                (uint32_t)number_at(code, layout->first_line)};
    }
    return count;
}

static bool is_backward_thread(void) {
    static const char start[] = "pt_autograd";
    static _Thread_local char name[17];
    if (!*name) prctl(PR_GET_NAME, name);
    return strncmp(name, start, strlen(start)) == 0;
}

void bg_python_forget_threads(void) {
    launcher = NULL;
    has_several_launchers = false;
}

/* While the backward pass runs, the thread that asked for it waits, so its frames stand still too.
 */
size_t bg_python_frames(bg_python_frame *frames, size_t most, bool launches) {
    if (!layout || !python.is_running()) return 0;
    const char *thread = python.thread();
    size_t count = walk(thread, frames, most);
    if (is_backward_thread())
        return count + walk(has_several_launchers ? NULL : launcher, frames + count, most - count);
    if (launches && count) {
        has_several_launchers |= launcher && launcher != thread;
        launcher = thread;
    }
    return count;
}

/* As UTF-8, as far as it fits before `end`. */
static char *spell(char *at, const char *end, const void *text) {
    ssize_t length = python.length(text);
    for (ssize_t i = 0; i < length && end - at > 5; i++) {
        uint32_t letter = python.letter(text, i);
        int more = letter < 0x80 ? 0 : letter < 0x800 ? 1 : letter < 0x10000 ? 2 : 3;
        *at++ = (char)(more ? 0xFF80U >> more | letter >> 6 * more : letter);
        while (more--)
            *at++ = (char)(0x80 | (letter >> 6 * more & 0x3F));
    }
    return at;
}

void bg_python_spell(const bg_python_frame *frame, char *text, size_t bytes) {
    char *at = text + snprintf(text, bytes, "%d ", python.line(frame->code, (int)frame->offset));
    at = spell(at, text + bytes / 2, pointer_at(frame->code, layout->name));
    *at++ = ' ';
    *spell(at, text + bytes, pointer_at(frame->code, layout->file)) = '\0';
}
