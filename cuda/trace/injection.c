/* The library that the judge has the driver and NVTX load into any program. It traces the process
 * from CUDA's start to the exit, and leaves a trace file. It shows the program only these two
 * entry points, and needs no library but C's. */
#include "base/clock.h"
#include "collector.h"
#include "endings.h"
#include "nvtx.h"
#include "ranges.h"
#include "trace_writer.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define ENTRY_POINT __attribute__((visibility("default")))

static char *folder;
static _Atomic pid_t traced_process;
static atomic_bool has_nvtx;

/* Behind the collector's lock. */
static uint64_t start_ns;
static bool has_ended;
static const char *lost_ranges;

/* A process that only asks which devices there are leaves no file, and may end as it likes. */
static void on_use(void) {
    if (start_ns) return;
    start_ns = (uint64_t)bg_now_ns();
    bg_trace_file_create(folder, start_ns);
}

/* A smaller copy takes a microsecond or two, nearly all of it on the card. */
static bool is_over_the_bus(const bg_tally_item *item) {
    enum { LARGE_COPY_BYTES = 64 << 10 };
    return item->sums.copied_bytes >= LARGE_COPY_BYTES && strstr(item->name, "host");
}

static bool on_launch(const bg_launch *launch) {
    if (has_ended) return false;
    on_use();
    bg_interval span = launch->span;
    if (has_nvtx && !bg_ranges_of_call(launch->call, &span.ranges))
        lost_ranges = "a record came too late to be given to its NVTX ranges";
    if (is_over_the_bus(&launch->item)) span.ranges |= BG_OVER_THE_BUS;
    bg_trace_file_add_span(span);
    return true;
}

static void write_end(const bg_collected *collected) {
    bg_trace_file_flush_spans();
    bg_collector_describe_kernels();
    BG_EACH (item, collected->tally.items)
        bg_trace_file_add(BG_BLOCK_ITEM, &item->sums, sizeof item->sums, item->name);
    bg_ranges_write();
    bg_end_block end = {start_ns, (uint64_t)bg_now_ns(), bg_memory_peak(&collected->memory)};
    bg_trace_file_add(BG_BLOCK_END, &end, sizeof end,
                      collected->lost_launches ? collected->lost_launches : lost_ranges);
}

/* A program may end with work still queued. */
static void on_ending(void) {
    enum { LONGEST_WAIT_S = 5 };
    bg_collector_await(LONGEST_WAIT_S);
    const bg_collected *collected = bg_collector_lock();
    if (start_ns) write_end(collected);
    has_ended = true;
    bg_collector_unlock();
}

static void start_tracing(void) {
    static const bg_listener listener = {on_launch, on_use, bg_ranges_note_call};
    const char *named = getenv(BG_TRACE_FOLDER);
    if (!named) return;
    folder = bg_must(strdup(named));
    const char *problem = bg_collector_start(&listener);
    if (problem) {
        on_use();
        bg_trace_file_add(BG_BLOCK_UNTRACED, NULL, 0, problem);
        return;
    }
    bg_collect_launches(true);
    bg_collect_memory(true);
    bg_before_ending(on_ending);
    traced_process = getpid();
    if (has_nvtx) bg_collect_calls();
}

ENTRY_POINT int InitializeInjection(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, start_tracing);
    return 1;
}

/* Either entry point may come first. Watching calls slows them, so it waits for both. */
ENTRY_POINT int InitializeInjectionNvtx2(bg_nvtx_tables tables) {
    if (!atomic_exchange(&has_nvtx, true)) {
        pthread_atfork(bg_ranges_lock, bg_ranges_unlock, bg_ranges_unlock_in_child);
        if (getpid() == traced_process) bg_collect_calls();
    }
    return bg_nvtx_attach(tables);
}
