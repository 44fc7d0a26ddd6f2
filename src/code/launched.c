#include "code/launched.h"

#include "base/demangle.h"
#include "base/file.h"
#include "base/text.h"
#include "code/occupancy.h"
#include "process/scratch.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static bool folder_is_passing;

void bg_code_announce(const char *run_folder) {
    bg_arena arena = {0};
    bg_scratch scratch;
    bg_error ignored;
    if (*bg_or_empty(getenv(BG_CODE_FOLDER))) return;
    if (run_folder) {
        setenv(BG_CODE_FOLDER, bg_format(&arena, "%s/code", run_folder), true);
    } else if (bg_scratch_open(&arena, &scratch, &ignored)) { /* only for its name */
        setenv(BG_CODE_FOLDER, scratch.folder, true);
        folder_is_passing = true;
        bg_scratch_close(&scratch);
    }
    bg_arena_free(&arena);
}

bg_code_visit bg_code_expect(void) {
    bg_code_visit visit;
    sigset_t held = bg_interrupts();
    sigprocmask(SIG_BLOCK, &held, &visit.previous);
    visit.made_folder = mkdir(bg_or_empty(getenv(BG_CODE_FOLDER)), 0700) == 0;
    return visit;
}

typedef struct {
    bg_arena arena;
    bg_table places; /* in `cubins`, by their files' inodes */
    BG_LIST(bg_cubin *) cubins;
} shelf;

static const bg_cubin *cubin_at(shelf *s, const char *path) {
    struct stat file;
    if (stat(path, &file) != 0) return NULL;
    if (!bg_table_find(&s->places, file.st_ino)) {
        bg_error ignored;
        bg_cubin *cubin = bg_arena_alloc(&s->arena, 1, sizeof *cubin);
        bg_table_put(&s->places, file.st_ino, s->cubins.count);
        *BG_PUSH(&s->arena, s->cubins) =
            bg_cubin_load(&s->arena, path, cubin, &ignored) ? cubin : NULL;
    }
    return s->cubins.items[*bg_table_find(&s->places, file.st_ino)];
}

/* Kernels with the same code may differ in their lines, so the name decides between them. */
static bg_code_request request_for(shelf *s, bg_kernel *kernel) {
    bg_code_request request = {.kernel = kernel};
    const char *digits = strchr(bg_or_empty(kernel->code), '-');
    if (!digits || kernel->traits.count) return request;
    uint64_t code = strtoull(digits + 1, NULL, 16);
    const char *path =
        bg_format(&s->arena, "%s/" BG_CODE_FORMAT, bg_or_empty(getenv(BG_CODE_FOLDER)), code);
    if (!(request.cubin = cubin_at(s, path))) return request;
    BG_EACH (function, request.cubin->functions)
        if (function->code == code &&
            (!request.function ||
             bg_same(bg_kernel_name(&s->arena, function->symbol), kernel->name)))
            request.function = function;
    return request;
}

static unsigned threads_of(const char *block) {
    unsigned long threads = 1;
    for (char *at = (char *)block; at; at = *at == 'x' ? at + 1 : NULL)
        threads *= strtoul(at, &at, 10);
    return (unsigned)threads;
}

void bg_code_collect(bg_arena *arena, const bg_code_visit *visit, bg_code_reader *reader,
                     const bg_strings *sources, bg_run *runs, size_t count) {
    shelf s = {0};
    bg_code_requests requests = {0};
    for (bg_run *run = runs; run < runs + count; run++) {
        BG_EACH (kernel, run->work.kernels) {
            bg_code_request request = request_for(&s, kernel);
            if (request.function) *BG_PUSH(&s.arena, requests) = request;
        }
    }
    bg_error ignored; /* a kernel that changed and has no counts says so itself */
    (void)bg_code_read(arena, reader, sources, &requests, &ignored);
    BG_EACH (request, requests)
        if (request->kernel->block)
            (void)bg_add_occupancy(arena, request->kernel, request->cubin->architecture,
                                   threads_of(request->kernel->block));
    bg_table_free(&s.places);
    bg_arena_free(&s.arena);
    if (folder_is_passing && visit->made_folder) bg_remove_tree(getenv(BG_CODE_FOLDER));
    sigprocmask(SIG_SETMASK, &visit->previous, NULL);
}
