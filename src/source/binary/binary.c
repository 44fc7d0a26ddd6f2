/* A built file, which never runs: each kernel on each architecture is a case. */
#include "base/text.h"
#include "code/occupancy.h"
#include "code/reader.h"
#include "protocol/cases.h"
#include "source/binary/contents.h"
#include "source/program.h"

#include <stdlib.h>
#include <string.h>

enum { USUAL_THREADS = 256 }; /* of a block, for the occupancy of a kernel without launch bounds */

typedef struct {
    bg_binary own;
    bg_table shared; /* in a comparison, the kernels of the other build, which need no counts */
} state;

static const char MODEL[] = "any-card";

static uint64_t key_of(const bg_compiled *each) {
    return each->function->code ^ bg_hash(each->kernel.name);
}

static void note_other_build(const char *path, bg_table *shared) {
    bg_arena arena = {0};
    bg_binary other = {0};
    bg_error ignored; /* its own opening reports it */
    if (bg_binary_read(&arena, path, &other, &ignored))
        BG_EACH (each, other.kernels)
            bg_table_put(shared, key_of(each), 1);
    bg_arena_free(&arena);
}

static bg_listing open_binary(bg_arena *arena, bg_program *program, bg_error *err) {
    state *s = program->state = bg_arena_alloc(arena, 1, sizeof *s);
    if (!bg_binary_read(arena, program->path, &s->own, err)) return BG_LIST_FAILED;
    if (!bg_knows_occupancy)
        bg_error_set(err, "this benchgate was built without cuda_occupancy.h, which --kind binary "
                          "needs. Build it where the CUDA toolkit is installed, or use its wheel");
    BG_EACH (each, s->own.kernels)
        *BG_PUSH(arena, program->names) = each->name;
    if (!bg_knows_occupancy || !bg_code_can_read(&program->code, err) ||
        !bg_cases_validate(&program->names, err)) {
        bg_error_set(err, "%s: %s", program->path, err->message);
        return BG_LIST_FAILED;
    }
    if (s->own.vendor_kernels)
        program->note = bg_format(arena, "%zu kernels of NVIDIA's libraries are left out",
                                  s->own.vendor_kernels);
    if (program->other_path) note_other_build(program->other_path, &s->shared);
    return BG_LISTED;
}

static int has_name(const void *name, const void *each) {
    return strcmp(name, ((const bg_compiled *)each)->name);
}

static bg_run run_of(bg_arena *arena, const bg_compiled *each) {
    bg_run run = {.name = each->name,
                  .type = BG_COMPILED_KERNEL,
                  .model = MODEL,
                  .work.trace = BG_TRACE_COMPLETE};
    unsigned architecture = each->cubin->architecture;
    *BG_PUSH(arena, run.work.kernels) = each->kernel;
    bg_facts_set(arena, &run.facts, "cuda-compiler", each->cubin->compiler);
    bg_facts_set(arena, &run.facts, "compute-capability",
                 bg_format(arena, "%u.%u", architecture / 10, architecture % 10));
    return run;
}

static void observe_binary(bg_arena *arena, bg_program *program, const bg_strings *names,
                           bg_look look, bg_run *runs) {
    (void)look;
    if (program->meets) program->meets(program->gate, MODEL);
    const state *s = program->state;
    const bg_compiled **found = bg_arena_alloc(arena, names->count, sizeof(void *));
    bg_code_requests requests = {0};
    for (size_t i = 0; i < names->count; i++) {
        const bg_compiled *each = found[i] = bsearch(names->items[i], s->own.kernels.items,
                                                     s->own.kernels.count, sizeof *each, has_name);
        runs[i] = each ? run_of(arena, each)
                       : bg_failed_run(arena, names->items[i], "the file has no such kernel");
        if (!each || bg_table_find(&s->shared, key_of(each))) continue;
        *BG_PUSH(arena, requests) =
            (bg_code_request){runs[i].work.kernels.items, each->cubin, each->function};
    }
    bg_error err;
    bool ok = bg_code_read(arena, &program->code, &program->sources, &requests, &err);
    for (size_t i = 0; i < names->count; i++) {
        const bg_compiled *each = found[i];
        if (!each) continue;
        bg_kernel *kernel = runs[i].work.kernels.items;
        unsigned threads =
            each->function->max_threads ? each->function->max_threads : USUAL_THREADS;
        if (!ok && !kernel->traits.count && !bg_table_find(&s->shared, key_of(each)))
            runs[i] = bg_failed_run(arena, each->name, err.message);
        else if (!bg_add_occupancy(arena, kernel, each->cubin->architecture, threads))
            runs[i] = bg_failed_run(arena, each->name,
                                    bg_format(arena,
                                              "this benchgate cannot work out occupancy on %s. "
                                              "Build it with a newer CUDA toolkit",
                                              each->cubin->target));
    }
}

static void close_binary(bg_program *program) {
    bg_table_free(&((state *)program->state)->shared);
}

const bg_adapter bg_binary_adapter = {.kind = "binary",
                                      .usual_target = BG_TARGET_HOST,
                                      .type = BG_COMPILED_KERNEL,
                                      .open = open_binary,
                                      .observe_many = observe_binary,
                                      .close = close_binary};
