#include "collector.h"

#include "base/clock.h"
#include "cupti_library.h"
#include "functions.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

/* About a thousand launches. CUPTI clears each buffer, so larger ones slow a short recording. */
enum { BUFFER_BYTES = 256 << 10 };

enum { MAP = CUPTI_DRIVER_TRACE_CBID_cuMemMap, UNMAP = CUPTI_DRIVER_TRACE_CBID_cuMemUnmap };

static bg_cupti cupti;
static const bg_listener *listener;
static bool is_attached, is_resting, follows_functions;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static bg_collected collected;
static bg_machine_code machine_code;
static int contexts;
static _Atomic size_t lent_buffers;

static void lose_records(const char *why) {
    pthread_mutex_lock(&lock);
    collected.lost_launches = collected.lost_memory = why;
    pthread_mutex_unlock(&lock);
}

static void lend_buffer(uint8_t **buffer, size_t *bytes, size_t *most_records) {
    *buffer = malloc(BUFFER_BYTES); /* without one, CUPTI counts records as dropped */
    *bytes = *buffer ? BUFFER_BYTES : 0;
    *most_records = 0;
    lent_buffers += *buffer != NULL;
}

static void take_record(const CUpti_Activity *record) {
    bg_launch launch;
    if (!bg_record_launch(record, &launch))
        bg_record_memory(record, &collected.memory);
    else if (!launch.span.end_ns)
        collected.lost_launches = "work had not ended when its record was taken: synchronise with "
                                  "the device before the program ends";
    else if (listener->launch(&launch) && !bg_tally_add(&collected.tally, &launch.item))
        collected.lost_launches = BG_TOO_MANY_ITEMS;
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
    pthread_mutex_lock(&lock);
    for (CUpti_Activity *record = NULL;
         valid_bytes &&
         (status = cupti.ActivityGetNextRecord(buffer, valid_bytes, &record)) == CUPTI_SUCCESS;)
        take_record(record);
    lent_buffers -= buffer != NULL;
    pthread_mutex_unlock(&lock);
    free(buffer);
    if (status != CUPTI_ERROR_MAX_LIMIT_REACHED) lose_records("CUPTI gave an unfinished record");
    count_dropped(context, stream);
}

/* A context takes its records with it, and its memory without a record of that. */
static void on_context_ending(void) {
    cupti.ActivityFlushAll(0);
    pthread_mutex_lock(&lock);
    if (--contexts == 0) bg_ledger_release_all(&collected.memory.allocated);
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

static void on_mapping(CUpti_CallbackId event, const CUpti_CallbackData *call) {
    pthread_mutex_lock(&lock);
    bg_record_mapping(event, call, &collected.memory);
    pthread_mutex_unlock(&lock);
}

static void on_function(CUpti_CallbackId event, const CUpti_CallbackData *call) {
    pthread_mutex_lock(&lock);
    bg_functions_take(event, call, &machine_code);
    pthread_mutex_unlock(&lock);
}

static void on_event(void *unused, CUpti_CallbackDomain domain, CUpti_CallbackId event,
                     const void *data) {
    (void)unused;
    const CUpti_CallbackData *call = data;
    if (domain == CUPTI_CB_DOMAIN_RESOURCE)
        on_resource(event, data);
    else if (domain == CUPTI_CB_DOMAIN_DRIVER_API && (event == MAP || event == UNMAP))
        on_mapping(event, call);
    else if (follows_functions)
        on_function(event, data);
    else if (call->callbackSite == CUPTI_API_ENTER)
        listener->call(call->correlationId);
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
    if (follows_functions) bg_functions_follow(&cupti, false);
    return status == CUPTI_SUCCESS;
}

const char *bg_collector_start(const bg_listener *new_listener) {
    static bg_error err;
    listener = new_listener;
    if (!bg_cupti_open(&cupti, on_event, &err)) return err.message;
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

void bg_collect_launches(bool on) {
    collect(CUPTI_ACTIVITY_KIND_CONCURRENT_KERNEL, on);
    collect(CUPTI_ACTIVITY_KIND_MEMCPY, on);
    collect(CUPTI_ACTIVITY_KIND_MEMCPY2, on);
    collect(CUPTI_ACTIVITY_KIND_MEMSET, on);
}

void bg_collect_memory(bool on) {
    collect(CUPTI_ACTIVITY_KIND_MEMORY2, on);
    if (!is_attached) return;
    cupti.EnableCallback(on, cupti.subscriber, CUPTI_CB_DOMAIN_DRIVER_API, MAP);
    cupti.EnableCallback(on, cupti.subscriber, CUPTI_CB_DOMAIN_DRIVER_API, UNMAP);
}

void bg_collect_functions(bool launches) {
    follows_functions = true;
    pthread_mutex_lock(&lock);
    if (launches) bg_machine_code_forget_launches(&machine_code);
    pthread_mutex_unlock(&lock);
    if (wake()) bg_functions_follow(&cupti, launches);
}

/* The calls are picked by name, since the loaded release may have more than our headers. */
void bg_collect_calls(void) {
    enum { MOST_CALLS = 2000 };
    const CUpti_CallbackDomain domains[] = {CUPTI_CB_DOMAIN_DRIVER_API,
                                            CUPTI_CB_DOMAIN_RUNTIME_API};
    for (size_t i = 0; i < BG_COUNT(domains); i++)
        for (uint32_t id = 1; id < MOST_CALLS; id++) {
            const char *name = NULL;
            if (cupti.GetCallbackName(domains[i], id, &name) == CUPTI_SUCCESS && name &&
                (strstr(name, "Launch") || strstr(name, "Memcpy") || strstr(name, "Memset")))
                cupti.EnableCallback(1, cupti.subscriber, domains[i], id);
        }
}

/* A flush that is not forced keeps the buffers that hold unfinished work. */
void bg_collector_await(double longest_s) {
    double limit_s = bg_now_s() + longest_s;
    while (cupti.ActivityFlushAll(0) == CUPTI_SUCCESS && lent_buffers && bg_now_s() < limit_s)
        bg_sleep_s(0.002);
}

bg_collected *bg_collector_lock(void) {
    if (wake() && cupti.ActivityFlushAll(CUPTI_ACTIVITY_FLAG_FLUSH_FORCED) == CUPTI_SUCCESS)
        count_dropped(NULL, 0);
    else
        lose_records("CUPTI did not hand over its records");
    pthread_mutex_lock(&lock);
    if (lent_buffers)
        collected.lost_launches = collected.lost_memory = "a profiler took CUPTI's records";
    return &collected;
}

void bg_collector_unlock(void) {
    pthread_mutex_unlock(&lock);
}

void bg_collector_describe_kernels(void) {
    BG_EACH (item, collected.tally.items)
        if (!item->sums.is_copy) bg_machine_code_describe(&machine_code, item);
}
