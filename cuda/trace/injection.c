/* The library that the judge has the driver and NVTX load into any program. It traces the process
 * from CUDA's start to the exit, and leaves a trace file. It shows the program only its entry
 * points. */
#include "base/clock.h"
#include "collector.h"
#include "endings.h"
#include "nvtx.h"
#include "origins.h"
#include "ranges.h"
#include "test_marks.h"
#include "torch_pool.h"
#include "trace_writer.h"

#include <dlfcn.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

#define ENTRY_POINT __attribute__((visibility("default")))

enum { LONGEST_WAIT_S = 5 };

static _Atomic pid_t traced_process;
static atomic_bool has_nvtx, has_queued;
static bg_end_block end;

static struct {
    CUresult (*device)(CUdevice *);
    CUresult (*uuid)(CUuuid *, CUdevice);
} driver;

/* A process that only asks which devices there are leaves no file, and may end as it likes. */
static void on_use(void) {
    if (end.start_ns) return;
    end.start_ns = (uint64_t)bg_now_ns();
    bg_trace_file_flush();
}

static void on_queuing(void) {
    if (has_queued || atomic_exchange(&has_queued, true)) return;
    end.first_launch_ns = (uint64_t)bg_now_ns();
    CUdevice device = 0;
    /* A runtime's first call has no context yet, and then makes one on the first device. */
    if (driver.device && driver.device(&device) != CUDA_SUCCESS) device = 0;
    if (driver.uuid) driver.uuid((CUuuid *)end.card, device);
}

static void place(bg_origin_block *origin) {
    origin->test = bg_test_number();
    uint32_t ranges[BG_MOST_OPEN_RANGES];
    size_t count = has_nvtx ? bg_ranges_of_thread(ranges) : 0;
    origin->is_tuning = has_nvtx && bg_ranges_show_tuning();
    if (count) origin->ranges = bg_trace_file_intern(BG_BLOCK_LIST, ranges, count * sizeof *ranges);
}

/* Waits for the work that is still queued, and ends the trace. A process that lives on after its
 * tests calls this; any other ends its trace as it exits. */
ENTRY_POINT void benchgate_trace_finish(void) {
    pid_t process = getpid();
    if (!atomic_compare_exchange_strong(&traced_process, &process, 0)) return;
    bg_collector_await(LONGEST_WAIT_S);
    const bg_collected *collected = bg_collector_drain();
    bg_test_number(); /* the last attempts may have made no call */
    bg_ranges_write();
    end.end_ns = (uint64_t)bg_now_ns();
    bg_trace_file_end(BG_BLOCK_END, &end, sizeof end, collected->lost);
    bg_collector_unlock();
}

/* Lets a profiler in this process have CUPTI, or takes it back. Nothing is traced meanwhile. */
ENTRY_POINT void benchgate_trace_lend(bool lends) {
    if (!traced_process) return;
    if (lends) {
        bg_collector_await(LONGEST_WAIT_S);
        bg_collector_rest();
    } else {
        bg_collector_evict();
        bg_collect_work(true);
        bg_collect_memory(true);
    }
}

/* A framework's own pool has given out this memory, or with no bytes has taken it back. */
ENTRY_POINT void benchgate_trace_pool(uint64_t address, uint64_t bytes) {
    if (!traced_process) return;
    bg_collector_lock();
    bg_memory_block block = {address, bytes, 0, BG_POOLED, bytes ? BG_TAKEN : BG_RELEASED};
    bg_origin_block origin = {.deed = BG_DOES_LEND, .test = bg_test_number()};
    if (bytes && origin.test) block.origin = bg_origin_count(origin, "pool", NULL);
    if (!bytes || origin.test) bg_trace_file_add(BG_BLOCK_MEMORY, &block, sizeof block, NULL);
    bg_collector_unlock();
}

/* From now on this process runs that test, or with NULL none. Starts no CUDA. Gives what the test's
 * subprocesses should have in BG_TRACE_ATTEMPT. */
ENTRY_POINT uint64_t benchgate_trace_test(const char *name) {
    uint64_t attempt = (uint64_t)bg_now_ns();
    if (name && traced_process) bg_torch_pool_follow(benchgate_trace_pool);
    bg_collector_lock();
    bg_test_begin(name, attempt);
    if (traced_process) bg_test_number();
    bg_collector_unlock();
    return attempt;
}

/* A child frees tensors and begins tests too, so it must find both locks free. */
static void before_fork(void) {
    bg_collector_lock();
    bg_ranges_lock();
}

static void after_fork(void) {
    bg_ranges_unlock();
    bg_collector_unlock();
}

static void in_child(void) {
    traced_process = 0;
    bg_ranges_restart();
    after_fork();
}

__attribute__((constructor)) static void on_loading(void) {
    pthread_atfork(before_fork, after_fork, in_child);
}

static void start_tracing(void) {
    static const bg_listener listener = {on_use, place, on_queuing};
    const char *folder = getenv(BG_TRACE_FOLDER);
    if (!folder || bg_is_death_test()) return;
    bg_trace_file_begin(folder, true);
    const char *problem = bg_collector_start(&listener);
    if (problem) {
        bg_trace_file_end(BG_BLOCK_UNTRACED, NULL, 0, problem);
        return;
    }
    void *library = dlopen("libcuda.so.1", RTLD_LAZY | RTLD_NOLOAD);
    if (library) *(void **)&driver.device = dlsym(library, "cuCtxGetDevice");
    if (library) *(void **)&driver.uuid = dlsym(library, "cuDeviceGetUuid_v2");
    if (bg_tests_start()) bg_torch_pool_follow(benchgate_trace_pool);
    bg_collect_work(true);
    bg_collect_memory(true);
    bg_before_ending(benchgate_trace_finish);
    traced_process = getpid();
}

ENTRY_POINT int InitializeInjection(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, start_tracing);
    return 1;
}

ENTRY_POINT int InitializeInjectionNvtx2(bg_nvtx_tables tables) {
    has_nvtx = true;
    return bg_nvtx_attach(tables);
}
