#include "collector.h"

#include "base/clock.h"
#include "call_events.h"
#include "origins.h"
#include "stacks.h"
#include "trace_writer.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

/* About a thousand launches. CUPTI clears each buffer, so larger ones slow a short recording. */
enum { BUFFER_BYTES = 256 << 10 };

/* By their numbers, which early headers lack. */
enum { STATE_DOMAIN = 6, FATAL_ERROR = 1 };

static bg_cupti cupti;
static bg_following following = {.reasons = BG_FOR_SET_UP};
static bool is_attached, is_resting;
static atomic_bool has_failed;
static atomic_bool was_lent; /* since the last buffer, so that dropped records were not ours */

static pthread_mutex_t lock = PTHREAD_ADAPTIVE_MUTEX_INITIALIZER_NP;
static bg_collected collected;
static int contexts;
static _Atomic size_t lent_buffers;

bg_collected *bg_collector_lock(void) {
    pthread_mutex_lock(&lock);
    return &collected;
}

void bg_collector_unlock(void) {
    pthread_mutex_unlock(&lock);
}

static void lose_records(const char *why) {
    bg_collector_lock()->lost = why;
    bg_collector_unlock();
}

static void lend_buffer(uint8_t **buffer, size_t *bytes, size_t *most_records) {
    *buffer = malloc(BUFFER_BYTES); /* without one, CUPTI counts records as dropped */
    *bytes = *buffer ? BUFFER_BYTES : 0;
    *most_records = 0;
    lent_buffers += *buffer != NULL;
}

static void count_dropped(CUcontext context, uint32_t stream) {
    size_t dropped = 0;
    cupti.ActivityGetNumDroppedRecords(context, stream, &dropped);
    if (dropped && !was_lent) lose_records("CUPTI dropped records");
}

static void take_buffer(CUcontext context, uint32_t stream, uint8_t *buffer, size_t bytes,
                        size_t valid_bytes) {
    (void)bytes;
    CUptiResult status = CUPTI_ERROR_MAX_LIMIT_REACHED;
    /* The lock is taken for each record, so that the program's calls never wait for long. */
    for (CUpti_Activity *record = NULL;
         valid_bytes &&
         (status = cupti.ActivityGetNextRecord(buffer, valid_bytes, &record)) == CUPTI_SUCCESS;) {
        bg_record_take(record, &following.machine_code, bg_collector_lock());
        bg_collector_unlock();
    }
    lent_buffers -= buffer != NULL;
    free(buffer);
    if (status != CUPTI_ERROR_MAX_LIMIT_REACHED) lose_records("CUPTI gave an unfinished record");
    count_dropped(context, stream);
    if (was_lent && valid_bytes) {
        count_dropped(NULL, 0);
        was_lent = false;
    }
}

/* A context takes its records with it, and its memory without a record of that. */
static void on_context_ending(void) {
    cupti.ActivityFlushAll(0);
    pthread_mutex_lock(&lock);
    bg_memory_block block = {.layer = BG_ALLOCATED, .event = BG_ALL_RELEASED};
    if (--contexts == 0) bg_trace_file_add(BG_BLOCK_MEMORY, &block, sizeof block, NULL);
    pthread_mutex_unlock(&lock);
}

static void on_resource(CUpti_CallbackId event, const CUpti_ResourceData *resource) {
    if (event == CUPTI_CBID_RESOURCE_CONTEXT_DESTROY_STARTING) {
        on_context_ending();
        return;
    }
    pthread_mutex_lock(&lock);
    if (following.listener->uses_gpu) following.listener->uses_gpu();
    contexts += event == CUPTI_CBID_RESOURCE_CONTEXT_CREATED;
    if (event == CUPTI_CBID_RESOURCE_MODULE_LOADED) {
        const CUpti_ModuleResourceData *module = resource->resourceDescriptor;
        if (module->pCubin)
            bg_machine_code_add(&following.machine_code, module->pCubin, module->cubinSize);
    }
    pthread_mutex_unlock(&lock);
}

static void on_event(void *unused, CUpti_CallbackDomain domain, CUpti_CallbackId event,
                     const void *data) {
    (void)unused;
    if (domain == CUPTI_CB_DOMAIN_RESOURCE)
        on_resource(event, data);
    else if ((int)domain == STATE_DOMAIN)
        has_failed = true;
    else if (bg_api_of(domain, event))
        bg_on_call(&following, bg_api_of(domain, event), data);
}

/* By default each thread has a buffer, and allocations would come out of order. The attribute is
 * named by its number, since CUPTI has both it and that default only from CUDA 12.3. */
static void share_buffers_between_threads(void) {
    enum { PER_THREAD_ACTIVITY_BUFFER = 9 };
    uint8_t value = 0;
    size_t bytes = sizeof value;
    cupti.ActivitySetAttribute((CUpti_ActivityAttribute)PER_THREAD_ACTIVITY_BUFFER, &bytes, &value);
}

static bool register_callbacks(void) {
    static const CUpti_CallbackId events[] = {CUPTI_CBID_RESOURCE_CONTEXT_CREATED,
                                              CUPTI_CBID_RESOURCE_CONTEXT_DESTROY_STARTING,
                                              CUPTI_CBID_RESOURCE_MODULE_LOADED};
    share_buffers_between_threads();
    CUptiResult status = cupti.ActivityRegisterCallbacks(lend_buffer, take_buffer);
    for (size_t i = 0; status == CUPTI_SUCCESS && i < BG_COUNT(events); i++)
        status = cupti.EnableCallback(1, cupti.subscriber, CUPTI_CB_DOMAIN_RESOURCE, events[i]);
    cupti.EnableCallback(1, cupti.subscriber, (CUpti_CallbackDomain)STATE_DOMAIN, FATAL_ERROR);
    bg_calls_follow(&cupti, following.reasons);
    return status == CUPTI_SUCCESS;
}

const char *bg_collector_start(const bg_listener *listener) {
    static bg_error err;
    following.listener = listener;
    if (!bg_cupti_open(&cupti, on_event, &err)) return err.message;
    bg_stacks_start();
    is_attached = register_callbacks();
    return is_attached ? NULL : "CUPTI does not take our callbacks";
}

void bg_collector_rest(void) {
    enum { CUDA_12_6 = 24 }; /* earlier releases crash when they detach from graphs */
    uint32_t version = 0;
    if (!is_attached || cupti.GetVersion(&version) != CUPTI_SUCCESS || version < CUDA_12_6) return;
    cupti.ActivityFlushAll(CUPTI_ACTIVITY_FLAG_FLUSH_FORCED);
    is_resting = cupti.Finalize() == CUPTI_SUCCESS;
    is_attached = !is_resting;
    pthread_mutex_lock(&lock);
    bg_origins_forget(); /* calls may be numbered afresh */
    pthread_mutex_unlock(&lock);
}

void bg_collector_evict(void) {
    if (is_resting) cupti.Finalize();
    was_lent = is_resting;
}

/* Ends a rest. False if CUPTI is no longer ours. */
static bool wake(void) {
    if (is_resting)
        is_attached = cupti.Subscribe(&cupti.subscriber, on_event, NULL) == CUPTI_SUCCESS &&
                      register_callbacks();
    is_resting = false;
    return is_attached;
}

static void collect(CUpti_ActivityKind kind, bool on) {
    if (!wake()) return;
    if ((on ? cupti.ActivityEnable : cupti.ActivityDisable)(kind) != CUPTI_SUCCESS)
        lose_records("CUPTI refused to record on this device");
}

static void follow(unsigned reason, bool on) {
    following.reasons = on ? following.reasons | reason : following.reasons & ~reason;
    if (wake()) bg_calls_follow(&cupti, following.reasons);
}

void bg_collect_work(bool on) {
    collect(CUPTI_ACTIVITY_KIND_CONCURRENT_KERNEL, on);
    collect(CUPTI_ACTIVITY_KIND_MEMCPY, on);
    collect(CUPTI_ACTIVITY_KIND_MEMCPY2, on);
    collect(CUPTI_ACTIVITY_KIND_MEMSET, on);
    follow(BG_FOR_COUNTS, on);
    if (on) bg_hear_jax(&following);
}

void bg_collect_memory(bool on) {
    collect(CUPTI_ACTIVITY_KIND_MEMORY2, on);
    follow(BG_FOR_MEMORY, on);
}

void bg_collect_functions(bool on) {
    pthread_mutex_lock(&lock);
    if (on) bg_machine_code_forget_launches(&following.machine_code);
    pthread_mutex_unlock(&lock);
    follow(BG_FOR_HANDLES, on);
}

/* A flush that is not forced keeps the buffers that hold unfinished work. */
void bg_collector_await(double longest_s) {
    double limit_s = bg_now_s() + longest_s;
    while (cupti.ActivityFlushAll(0) == CUPTI_SUCCESS && lent_buffers && bg_now_s() < limit_s)
        bg_sleep_s(0.002);
}

bg_collected *bg_collector_drain(void) {
    if (wake() && cupti.ActivityFlushAll(CUPTI_ACTIVITY_FLAG_FLUSH_FORCED) == CUPTI_SUCCESS)
        count_dropped(NULL, 0);
    else
        lose_records("CUPTI did not hand over its records");
    pthread_mutex_lock(&lock);
    bg_records_describe(&following.machine_code, &collected);
    if (following.hidden_work && collected.has_graphs) collected.lost = following.hidden_work;
    if (lent_buffers) collected.lost = "a profiler took CUPTI's records";
    if (has_failed) collected.lost = "CUPTI met a fatal error, and stopped recording";
    return &collected;
}

void bg_collector_forget_graphs(void) {
    pthread_mutex_lock(&lock);
    following.hidden_work = NULL;
    pthread_mutex_unlock(&lock);
}
