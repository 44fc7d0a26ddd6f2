/* The tracer of a build without CUPTI's headers. */
#include "tracer.h"

const char *bg_tracer_start(void) {
    return "benchgate was built without CUPTI's headers (cupti.h)";
}

void bg_tracer_rest(void) {}

void bg_tracer_note_launches(bool on) {
    (void)on;
}

void bg_tracer_begin(const char *own) {
    (void)own;
}

bg_traced bg_tracer_end(bg_arena *arena, size_t passes) {
    (void)arena;
    (void)passes;
    return (bg_traced){0};
}

void bg_tracer_follow_leaks(void) {}

void bg_tracer_watch_memory(void) {}

void bg_tracer_ignore_memory(bool ignore) {
    (void)ignore;
}

bg_watched bg_tracer_end_watch(bg_arena *arena) {
    (void)arena;
    return (bg_watched){0};
}

void bg_tracer_own_calls(bool are_own) {
    (void)are_own;
}
