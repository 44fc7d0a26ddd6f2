#include "source/trace/sites.h"

#include "base/demangle.h"
#include "base/text.h"
#include "protocol/own.h"
#include "protocol/raw_site.h"
#include "source/trace/debug_info.h"

#include <stdlib.h>
#include <string.h>

/* One function on a stack. A native frame has one for each that was inlined. */
typedef struct {
    const char *function;     /* plain; NULL for one without a name, such as a lambda */
    const char *site;         /* if it has a line, and that is the project's */
    const char *stub_of;      /* if it is what nvcc made to launch a kernel: its symbol */
    const char *bare_program; /* if it has no line, and its file was built by the project */
    bool is_own, is_first_use;
    bool has_line;
} step;
typedef BG_LIST(step) steps;

struct bg_locator {
    bg_arena *arena;
    const bg_strings *sources;
    bool for_tests;
    bg_table frame_places, path_places; /* in the two lists, by a hash of the text */
    BG_LIST(steps) frames;
    bg_strings own_paths;
};

static void release(void *resource) {
    bg_locator *locator = resource;
    bg_table_free(&locator->frame_places);
    bg_table_free(&locator->path_places);
}

bg_locator *bg_locator_for(bg_arena *arena, const bg_strings *sources, bool for_tests) {
    bg_locator *locator = bg_arena_alloc(arena, 1, sizeof *locator);
    *locator = (bg_locator){.arena = arena, .sources = sources, .for_tests = for_tests};
    bg_arena_defer(arena, release, locator);
    return locator;
}

static const char *own_path(bg_locator *l, const char *path) {
    if (!bg_table_find(&l->path_places, bg_hash(path))) {
        bg_table_put(&l->path_places, bg_hash(path), l->own_paths.count);
        bool is_test = l->for_tests && bg_is_test_inside(l->arena, l->sources, path);
        *BG_PUSH(l->arena, l->own_paths) = is_test ? NULL : bg_own_path(l->arena, l->sources, path);
    }
    return l->own_paths.items[*bg_table_find(&l->path_places, bg_hash(path))];
}

/* Without its scope, template arguments, parameters and the suffix of a compiler's clone. */
static const char *plain_name(bg_arena *arena, const char *name) {
    char *plain = bg_one_line(arena, name);
    const char *start = plain;
    for (char *at = plain, depth = 0; *at && (depth || !strchr("(.{[", *at)); at++) {
        depth = (char)(depth + (*at == '<') - (*at == '>'));
        if (!depth && strchr(": ", *at) && at[1] != '{' && at[1] != ':') start = at + 1;
    }
    size_t length = strcspn(start, "<(.:[");
    return length && strncmp(start, "operator", length) != 0 ? bg_copy_bytes(arena, start, length)
                                                             : NULL;
}

static step step_at(bg_locator *l, const char *function, const char *file, int line) {
    const char *own = file ? own_path(l, file) : NULL;
    step made = {.function = function, .is_own = own != NULL};
    if (own) made.site = line > 0 ? bg_format(l->arena, "%s:%d", own, line) : own;
    if (made.site) made.site = bg_one_line(l->arena, made.site);
    return made;
}

static step native_step(bg_locator *l, const char *name, const char *file, int line) {
    static const char anonymous[] = "(anonymous namespace)::";
    const char *rest = strstr(name, anonymous);
    if (strstr(name, "__device_stub_")) return (step){.stub_of = bg_copy(l->arena, name)};
    if (rest && !memchr(name, '(', (size_t)(rest - name))) name = rest + strlen(anonymous);
    return step_at(l, plain_name(l->arena, name), file, line);
}

/* The static runtime and our harness lie in the program's own file. */
static bool is_runtime(const char *name) {
    return !*name || bg_matches("^(_*cuda[A-Z]|_*(lib)?cudart|cub?[A-Z]|cublas|bg_|_start$)", name);
}

static bool is_torch_set_up(const char *symbol) {
    return bg_matches("getCurrentCUDA[A-Za-z]*Handle|getCudnnHandle|(getNew|BlasLt)Workspace|"
                      "WorkspaceForHandle|getDeviceProperties|get_plans_from_find",
                      symbol);
}

static steps native_steps(bg_locator *l, const char *frame) {
    const char *path = bg_frame_file(frame);
    char *mark = NULL;
    uint64_t address = strtoull(frame, &mark, 16);
    address -= *mark != '>'; /* in the call, and not after it */
    bool is_installed = bg_is_installed(path);
    steps found = {0};
    if (l->for_tests && strstr(path, "/libtorch_cuda.so"))
        BG_PUSH(l->arena, found)->is_first_use = is_torch_set_up(bg_symbol_at(path, address));
    /* A project's extension may have been installed, and its lines still lie in a source. */
    if (is_installed && (!l->sources->count || !strstr(path, "-packages/"))) return found;
    if (*mark == '>') address = bg_tail_call_in(path, address);
    bg_source_lines lines = bg_lines_at(l->arena, path, address);
    BG_EACH (line, lines) {
        step *made = BG_PUSH(l->arena, found);
        *made = native_step(l, bg_or_empty(line->function), line->file, line->line);
        made->has_line = true;
    }
    if (lines.count || (is_installed && !own_path(l, path))) return found;

    const char *symbol = bg_symbol_at(path, address);
    step bare = native_step(l, *symbol ? bg_kernel_name(l->arena, symbol) : "", NULL, 0);
    if (!bare.stub_of && !(*symbol && is_runtime(bg_or_empty(bare.function)))) {
        bare.bare_program = bg_copy(l->arena, path);
        bare.is_own = !l->sources->count || own_path(l, path);
    }
    *BG_PUSH(l->arena, found) = bare;
    return found;
}

static steps python_steps(bg_locator *l, const char *frame) {
    char *rest = NULL;
    int line = (int)strtol(frame, &rest, 10);
    rest += *rest == ' ';
    const char *name = bg_one_line(l->arena, bg_copy_bytes(l->arena, rest, strcspn(rest, " ")));
    bool has_name = *name && (*name != '<' || bg_same(name, "<module>"));
    steps found = {0};
    *BG_PUSH(l->arena, found) = step_at(l, has_name ? name : NULL, bg_frame_file(frame), line);
    return found;
}

static steps steps_of(bg_locator *l, const char *frame) {
    uint64_t key = bg_hash_bytes(0, frame, strlen(frame));
    if (!bg_table_find(&l->frame_places, key)) {
        steps found = bg_frame_is_native(frame) ? native_steps(l, frame) : python_steps(l, frame);
        bg_table_put(&l->frame_places, key, l->frames.count);
        *BG_PUSH(l->arena, l->frames) = found;
    }
    return l->frames.items[*bg_table_find(&l->frame_places, key)];
}

/* On the host, a kernel is a function of its name that calls the stub. */
static bool is_kernel_of(const char *stub, const step *caller) {
    char mangled[256];
    if (!stub || !caller->function) return false;
    snprintf(mangled, sizeof mangled, "%zu%s", strlen(caller->function), caller->function);
    return strstr(stub, mangled) || (strstr(stub, "__wrapper__") && strstr(stub, caller->function));
}

bg_place bg_locate(void *locator, const bg_strings *frames) {
    bg_place place = {0};
    bg_place_classify(&place, frames);
    const step *kernel = NULL, *bare = NULL;
    const char *stub = NULL;
    bool has_lines = false;
    for (size_t i = bg_first_caller(frames); i < frames->count; i++) {
        steps found = steps_of(locator, frames->items[i]);
        BG_EACH (each, found) {
            bool is_kernel = is_kernel_of(stub, each);
            stub = each->stub_of;
            place.is_own |= each->is_own;
            has_lines |= each->has_line;
            place.is_first_use |= each->is_first_use && !place.site;
            if (is_kernel && each->site) kernel = each;
            if (is_kernel) continue;
            if (!place.bare_program) place.bare_program = each->bare_program;
            if (!bare && !place.site && each->bare_program && each->function) bare = each;
            if (!place.site) place.site = each->site;
            if (!place.function && each->site) place.function = each->function;
        }
    }
    if (has_lines) place.bare_program = NULL;
    /* Code from outside the source has launched one of the project's kernels. */
    if (!place.site && kernel) bare = kernel;
    if (!place.site && bare) {
        place.site = bare->site;
        place.function = bare->function;
    }
    return place;
}

static bg_place resolved(bg_locator *locator, const char *raw) {
    bg_arena arena = {0};
    bg_strings frames = {0};
    char *rest = bg_copy(&arena, raw + strlen(BG_RAW_MARK));
    while (rest)
        *BG_PUSH(&arena, frames) = strsep(&rest, BG_RAW_MARK);
    bg_place place = bg_locate(locator, &frames);
    bg_arena_free(&arena);
    return place;
}

static bool is_raw(const char *site) {
    return site && *site == *BG_RAW_MARK;
}

void bg_resolve_work(bg_arena *arena, const bg_strings *sources, bg_work *work) {
    bg_locator *locator = bg_locator_for(arena, sources, false);
    BG_EACH (kernel, work->kernels) {
        kernel->name = bg_kernel_name(arena, kernel->name);
        if (is_raw(kernel->site)) kernel->site = resolved(locator, kernel->site).site;
    }
    BG_EACH (copy, work->transfers)
        if (is_raw(copy->site)) copy->site = resolved(locator, copy->site).site;
    BG_EACH (call, work->calls) {
        if (!is_raw(call->site)) continue;
        bg_place place = resolved(locator, call->site);
        call->site = place.site;
        call->function = place.function;
    }
    bg_work_normalise(work);
}
