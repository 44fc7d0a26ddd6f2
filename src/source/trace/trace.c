#include "source/trace/trace.h"

#include "base/file.h"
#include "base/text.h"
#include "process/companions.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

const char *bg_trace_environment(bg_arena *arena, const bg_scratch *scratch,
                                 bg_strings *environment) {
    if (bg_same(getenv("BENCHGATE_TRACE"), "0")) return "BENCHGATE_TRACE is 0";
    if (*bg_or_empty(getenv("CUDA_INJECTION64_PATH")))
        return "a profiler is attached: CUDA_INJECTION64_PATH is set";
    bg_error err;
    const char *library = bg_companion(arena, "libbenchgate-trace.so", &err);
    if (!library) return bg_copy(arena, err.message);
    char folder[PATH_MAX]; /* absolute, for a program that changes its working folder */
    if (!realpath(scratch->folder, folder)) return "the temporary folder is gone";
    *BG_PUSH(arena, *environment) = bg_format(arena, "CUDA_INJECTION64_PATH=%s", library);
    *BG_PUSH(arena, *environment) = bg_format(arena, "NVTX_INJECTION64_PATH=%s", library);
    *BG_PUSH(arena, *environment) = bg_format(arena, BG_TRACE_FOLDER "=%s", folder);
    return NULL;
}

static const char *const ENDED_EARLY =
    "a process used the GPU and left no whole record: it crashed, was killed, called exec() or "
    "outlived the command, or the temporary folder is full";
static const char *const DAMAGED =
    "a process's record cannot be read: the injected library must be of the judge's own release";

typedef struct {
    bg_arena *arena;
    bg_program_trace trace;
    size_t untraced; /* processes */
    bg_tally tally;
    bg_span_blocks spans;
    BG_LIST(bg_end_block) ends;
} gathering;

static void note_problem(gathering *g, const char *problem) {
    if (!g->trace.problem) g->trace.problem = bg_one_line(g->arena, problem);
}

/* Returns the program's bit for this range, or 0 if there is none left. */
static uint64_t add_range(gathering *g, const bg_range_block *block, const char *text) {
    const char *name = bg_one_line(g->arena, text);
    size_t at = 0;
    while (at < g->trace.ranges.count && !bg_same(g->trace.ranges.items[at].name, name))
        at++;
    if (at == BG_MAX_RANGES || !*name) return 0;
    if (at == g->trace.ranges.count) *BG_PUSH(g->arena, g->trace.ranges) = (bg_range){.name = name};
    g->trace.ranges.items[at].open_ns += (double)block->open_ns;
    return (uint64_t)1 << at;
}

/* Takes in a block other than spans. Its bytes end in a NUL. False if it makes no sense. */
static bool add_block(gathering *g, bg_block_head head, const char *bytes, uint64_t *range_bits) {
    if (head.kind == BG_BLOCK_UNTRACED) {
        g->untraced++;
        note_problem(g, bytes);
    } else if (head.kind == BG_BLOCK_ITEM && head.bytes >= sizeof(bg_sums)) {
        bg_tally_item item = {.name = bytes + sizeof item.sums};
        memcpy(&item.sums, bytes, sizeof item.sums);
        if (!item.sums.launches) return false;
        if (!bg_tally_add(&g->tally, &item)) note_problem(g, BG_TOO_MANY_ITEMS);
    } else if (head.kind == BG_BLOCK_RANGE && head.bytes >= sizeof(bg_range_block)) {
        bg_range_block range;
        memcpy(&range, bytes, sizeof range);
        if (range.bit >= BG_MAX_RANGES) return false;
        range_bits[range.bit] = add_range(g, &range, bytes + sizeof range);
    } else if (head.kind == BG_BLOCK_END && head.bytes >= sizeof(bg_end_block)) {
        memcpy(BG_PUSH(g->arena, g->ends), bytes, sizeof(bg_end_block));
        if (head.bytes > sizeof(bg_end_block)) note_problem(g, bytes + sizeof(bg_end_block));
    } else {
        return false;
    }
    return true;
}

/* Returns what is wrong with the file, or NULL. */
static const char *add_process(gathering *g, const char *path, FILE *file, char *bytes) {
    uint64_t *range_bits = bg_arena_alloc(g->arena, BG_MAX_RANGES, sizeof *range_bits);
    for (bg_block_head head; fread(&head, sizeof head, 1, file) == 1;) {
        if (head.version != BG_TRACE_VERSION || head.bytes > BG_MAX_BLOCK_BYTES) return DAMAGED;
        off_t start = ftello(file);
        if (fread(bytes, 1, head.bytes, file) != head.bytes) break;
        bytes[head.bytes] = '\0';
        if (head.kind == BG_BLOCK_SPANS)
            *BG_PUSH(g->arena, g->spans) =
                (bg_span_block){path, start, start + head.bytes, range_bits};
        else if (!add_block(g, head, bytes, range_bits))
            return DAMAGED;
        if (head.kind == BG_BLOCK_END || head.kind == BG_BLOCK_UNTRACED) return NULL;
    }
    return ENDED_EARLY;
}

/* Whole peaks are added, since the moments of two processes' peaks differ from run to run. */
static uint64_t peak_of(const gathering *g) {
    uint64_t peak = 0;
    BG_EACH (newest, g->ends) {
        uint64_t held = 0;
        BG_EACH (other, g->ends)
            if (other->start_ns <= newest->start_ns && other->end_ns >= newest->start_ns)
                held += other->peak_bytes;
        if (held > peak) peak = held;
    }
    return peak;
}

static void add_figures(gathering *g) {
    bg_busy_times busy;
    if (!bg_unite_spans(&g->spans, &busy)) {
        note_problem(g, DAMAGED);
        return;
    }
    g->trace.busy = busy.whole;
    g->trace.peak_bytes = peak_of(g);
    for (size_t i = 0; i < g->trace.ranges.count; i++)
        g->trace.ranges.items[i].busy = busy.ranges[i];
}

bg_program_trace bg_trace_gather(bg_arena *arena, const bg_scratch *scratch) {
    gathering g = {.arena = arena};
    bg_error err;
    bg_strings paths = {0};
    if (!bg_find_files(arena, scratch->folder, BG_TRACE_SUFFIX, &paths, &err))
        return (bg_program_trace){.problem = bg_copy(arena, err.message)};
    char *bytes = bg_must(malloc(BG_MAX_BLOCK_BYTES + 1));
    BG_EACH (path, paths) {
        FILE *file = fopen(*path, "rbe");
        const char *problem = file ? add_process(&g, *path, file, bytes) : DAMAGED;
        if (file) fclose(file);
        if (problem) note_problem(&g, problem);
    }
    free(bytes);
    if (!g.trace.problem) add_figures(&g);
    g.trace.work = bg_tally_work(arena, &g.tally, 1);
    bg_tally_free(&g.tally);
    if (!g.trace.problem) return g.trace;
    g.trace.work.trace = g.untraced == paths.count ? BG_UNTRACED : BG_TRACE_INCOMPLETE;
    return (bg_program_trace){.work = g.trace.work, .problem = g.trace.problem};
}
