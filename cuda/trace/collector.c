#include "collector.h"

#include "base/clock.h"
#include "calls.h"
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

/* While the host waits the card is at work. It stands idle only until the host has woken. */
static const double WAKING_NS = 10e3;

static bg_cupti cupti;
static const bg_listener *listener;
static bool is_attached, is_resting;
static _Atomic unsigned reasons = BG_FOR_SET_UP;
static atomic_bool has_failed;

static pthread_mutex_t lock = PTHREAD_ADAPTIVE_MUTEX_INITIALIZER_NP;
static bg_collected collected;
static bg_machine_code machine_code;
static const char *hidden_work;
static int contexts;
static _Atomic size_t lent_buffers;

/* The outermost call that this thread is in. */
static _Thread_local struct {
    const bg_api *api;
    uint32_t origin;
    double start_ns;
    bool is_ignored;
} thread;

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
    if (dropped) lose_records("CUPTI dropped records");
}

static void take_buffer(CUcontext context, uint32_t stream, uint8_t *buffer, size_t bytes,
                        size_t valid_bytes) {
    (void)bytes;
    CUptiResult status = CUPTI_ERROR_MAX_LIMIT_REACHED;
    /* The lock is taken for each record, so that the program's calls never wait for long. */
    for (CUpti_Activity *record = NULL;
         valid_bytes &&
         (status = cupti.ActivityGetNextRecord(buffer, valid_bytes, &record)) == CUPTI_SUCCESS;) {
        bg_record_take(record, &machine_code, bg_collector_lock());
        bg_collector_unlock();
    }
    lent_buffers -= buffer != NULL;
    free(buffer);
    if (status != CUPTI_ERROR_MAX_LIMIT_REACHED) lose_records("CUPTI gave an unfinished record");
    count_dropped(context, stream);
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
    if (listener->uses_gpu) listener->uses_gpu();
    contexts += event == CUPTI_CBID_RESOURCE_CONTEXT_CREATED;
    if (event == CUPTI_CBID_RESOURCE_MODULE_LOADED) {
        const CUpti_ModuleResourceData *module = resource->resourceDescriptor;
        if (module->pCubin) bg_machine_code_add(&machine_code, module->pCubin, module->cubinSize);
    }
    pthread_mutex_unlock(&lock);
}

static void enter(const bg_api *api, const CUpti_CallbackData *call) {
    bool queues = api->deed <= BG_DOES_GRAPH_LAUNCH;
    bool launches = api->detail >= BG_LAUNCHES && api->detail <= BG_LAUNCHES_EXTENDED;
    thread.api = api;
    if (queues && listener->queues) listener->queues();
    pthread_mutex_lock(&lock);
    if (queues && listener->uses_gpu) listener->uses_gpu();
    bg_origin_block origin = {.deed = api->deed};
    if (listener->places) listener->places(&origin);
    bool names_kernel = launches && !(reasons & BG_FOR_COUNTS) && call->symbolName;
    const char *name = names_kernel ? call->symbolName : api->name;
    const void *kernel = !launches ? NULL : call->symbolName ? call->symbolName : name;
    thread.origin = thread.is_ignored ? 0 : bg_origin_count(origin, name, kernel);
    if (queues || api->deed == BG_DOES_ALLOCATE)
        bg_origins_note((bg_noted_call){.call = call->correlationId,
                                        .origin = thread.origin,
                                        .is_unmapped = api->detail == BG_CREATES,
                                        .function = bg_call_function(api, call)},
                        queues);
    pthread_mutex_unlock(&lock);
    thread.start_ns = launches || api->deed == BG_DOES_GRAPH_LAUNCH ? 0 : bg_now_ns();
}

static void leave(const bg_api *api) {
    thread.api = NULL;
    if (thread.start_ns == 0) return;
    double delay_ns = bg_now_ns() - thread.start_ns;
    if (api->deed == BG_DOES_WAIT) delay_ns = WAKING_NS;
    bool need_not_block = api->deed == BG_DOES_QUEUE || api->deed == BG_DOES_POLL;
    if (need_not_block && delay_ns < WAKING_NS) return;
    pthread_mutex_lock(&lock);
    bg_origins_delay(thread.origin, delay_ns);
    pthread_mutex_unlock(&lock);
}

static void note_success(const bg_api *api, const CUpti_CallbackData *call) {
    const cuModuleGetFunction_params *got = call->functionParams;
    const cuMemMap_params *map = call->functionParams; /* cuMemUnmap()'s begin alike */
    const char *hides = bg_call_hides_work(api, call);
    pthread_mutex_lock(&lock);
    if (hides) hidden_work = hides;
    if (api->detail == BG_GETS_FUNCTION)
        bg_machine_code_bind(&machine_code, (uintptr_t)*got->hfunc, got->name);
    if (api->reasons & reasons & BG_FOR_HANDLES)
        bg_machine_code_note_launch(&machine_code, bg_call_function(api, call));
    if (api->detail == BG_MAPS || api->detail == BG_UNMAPS) {
        bg_memory_block block = {map->ptr, map->size, thread.origin, BG_MAPPED,
                                 api->detail == BG_MAPS ? BG_TAKEN : BG_RELEASED};
        bg_trace_file_add(BG_BLOCK_MEMORY, &block, sizeof block, NULL);
    }
    pthread_mutex_unlock(&lock);
}

static void on_call(const bg_api *api, const CUpti_CallbackData *call) {
    unsigned heard_for = api->reasons & reasons;
    if (call->callbackSite == CUPTI_API_ENTER) {
        if (!thread.api && heard_for & (BG_FOR_COUNTS | BG_FOR_MEMORY) && bg_call_counts(api, call))
            enter(api, call);
        return;
    }
    bool has_news = heard_for & (BG_FOR_SET_UP | BG_FOR_HANDLES) || api->deed == BG_DOES_LEND;
    if (has_news && *(const CUresult *)call->functionReturnValue == CUDA_SUCCESS)
        note_success(api, call);
    if (thread.api == api) leave(api);
}

static void on_event(void *unused, CUpti_CallbackDomain domain, CUpti_CallbackId event,
                     const void *data) {
    (void)unused;
    if (domain == CUPTI_CB_DOMAIN_RESOURCE)
        on_resource(event, data);
    else if ((int)domain == STATE_DOMAIN)
        has_failed = true;
    else if (bg_api_of(domain, event))
        on_call(bg_api_of(domain, event), data);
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
    bg_calls_follow(&cupti, reasons);
    return status == CUPTI_SUCCESS;
}

const char *bg_collector_start(const bg_listener *new_listener) {
    static bg_error err;
    listener = new_listener;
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
    reasons = on ? reasons | reason : reasons & ~reason;
    if (wake()) bg_calls_follow(&cupti, reasons);
}

void bg_collect_work(bool on) {
    collect(CUPTI_ACTIVITY_KIND_CONCURRENT_KERNEL, on);
    collect(CUPTI_ACTIVITY_KIND_MEMCPY, on);
    collect(CUPTI_ACTIVITY_KIND_MEMCPY2, on);
    collect(CUPTI_ACTIVITY_KIND_MEMSET, on);
    follow(BG_FOR_COUNTS, on);
}

void bg_collect_memory(bool on) {
    collect(CUPTI_ACTIVITY_KIND_MEMORY2, on);
    follow(BG_FOR_MEMORY, on);
}

void bg_collect_functions(bool on) {
    pthread_mutex_lock(&lock);
    if (on) bg_machine_code_forget_launches(&machine_code);
    pthread_mutex_unlock(&lock);
    follow(BG_FOR_HANDLES, on);
}

void bg_collector_ignore_calls(bool ignore) {
    thread.is_ignored = ignore;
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
    bg_records_describe(&machine_code, &collected);
    if (hidden_work && collected.has_graphs) collected.lost = hidden_work;
    if (lent_buffers) collected.lost = "a profiler took CUPTI's records";
    if (has_failed) collected.lost = "CUPTI met a fatal error, and stopped recording";
    return &collected;
}

void bg_collector_forget_graphs(void) {
    pthread_mutex_lock(&lock);
    hidden_work = NULL;
    pthread_mutex_unlock(&lock);
}
