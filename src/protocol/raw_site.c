#include "protocol/raw_site.h"

#include <fnmatch.h>
#include <string.h>

bool bg_frame_is_native(const char *frame) {
    return strncmp(frame, "0x", 2) == 0;
}

const char *bg_frame_file(const char *frame) {
    const char *space = strchr(frame, ' ');
    if (space && !bg_frame_is_native(frame)) space = strchr(space + 1, ' ');
    return space ? space + 1 : "";
}

size_t bg_first_caller(const bg_strings *frames) {
    size_t first = 0;
    for (size_t i = 0; i < frames->count; i++)
        if (strstr(frames->items[i], "/libcupti.so") || strstr(frames->items[i], "/libcuda.so"))
            first = i + 1;
    return first;
}

typedef enum { TUNING, TIMING, FIRST_USE, FRAMEWORK, WHOLE_CARD } sign;

static const struct {
    const char *file, *function; /* a part of its path; a pattern, or NULL for any */
    sign means;
} signs[] = {{"/triton/runtime/autotuner.py", "_bench", TUNING},
             {"/triton/testing.py", "do_bench*", TIMING},
             {"/torch/_dynamo/convert_frame.py", NULL, TUNING},
             {"/torch/_inductor/compile_fx.py", "*compile*", TUNING},
             {"/torch/_inductor/runtime/benchmarking.py", NULL, TUNING},
             {"/torch/_inductor/runtime/triton_heuristics.py", "*tun[ei]*", TUNING},
             {"/torch/_inductor/runtime/triton_heuristics.py", "*precompile*", TUNING},
             {"/jax/_src/compiler.py", NULL, TUNING},
             {"/benchgate/habits.py", "wait_for_jax", TUNING}, /* the fixture's own wait */
             {"/triton/compiler/", NULL, FIRST_USE},
             {"/torch/cuda/__init__.py", "_lazy_init", FIRST_USE},
             {"/cupy/cuda/compiler.py", NULL, FIRST_USE},
             {"/libc10_cuda.so", NULL, FRAMEWORK},
             {"/libtorch_cuda.so", NULL, FRAMEWORK},
             {"/cupy/cuda/", NULL, FRAMEWORK},
             {"/xla_cuda_plugin.so", NULL, FRAMEWORK},
             {"/xla_cuda_plugin.so", NULL, WHOLE_CARD}};

static bool is_function(const char *frame, const char *pattern) {
    char name[128] = "";
    return sscanf(frame, "%*s %127s", name) == 1 && fnmatch(pattern, name, 0) == 0;
}

void bg_place_classify(bg_place *place, const bg_strings *frames) {
    bool *const flags[] = {&place->is_tuning, &place->is_timing, &place->is_first_use,
                           &place->is_in_framework, &place->takes_whole_card};
    BG_EACH (frame, *frames)
        for (size_t i = 0; i < BG_COUNT(signs); i++)
            if (strstr(*frame, signs[i].file) &&
                (!signs[i].function || is_function(*frame, signs[i].function)))
                *flags[signs[i].means] = true;
}

/* These would be most of a site's text. */
static bool is_never_own(const char *frame) {
    return strstr(frame, "-packages/torch/") || strstr(frame, "/_pytest/") ||
           strstr(frame, "/pluggy/");
}

bg_place bg_raw_place(void *arena, const bg_strings *frames) {
    bg_buffer text;
    FILE *out = bg_buffer_open(&text);
    for (size_t i = bg_first_caller(frames); i < frames->count; i++)
        if (!is_never_own(frames->items[i])) fprintf(out, BG_RAW_MARK "%s", frames->items[i]);
    const char *site = bg_buffer_close(&text, arena);
    bg_place place = {.site = *site ? site : NULL};
    bg_place_classify(&place, frames);
    return place;
}
