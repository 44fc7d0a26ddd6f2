#include "call_events.h"

#include "base/clock.h"
#include "origins.h"
#include "trace_writer.h"

/* While the host waits the card is at work. It stands idle only until the host has woken. */
static const double WAKING_NS = 10e3;

/* The outermost call that this thread is in. */
static _Thread_local struct {
    const bg_api *api;
    uint32_t origin;
    double start_ns;
    bool is_ignored;
} thread;

void bg_collector_ignore_calls(bool ignore) {
    thread.is_ignored = ignore;
}

static void enter(const bg_following *with, const bg_api *api, const CUpti_CallbackData *call) {
    bool queues = api->deed <= BG_DOES_GRAPH_LAUNCH;
    bool launches = api->detail >= BG_LAUNCHES && api->detail <= BG_LAUNCHES_EXTENDED;
    thread.api = api;
    if (queues && with->listener->queues) with->listener->queues();
    bg_collector_lock();
    if (queues && with->listener->uses_gpu) with->listener->uses_gpu();
    bg_origin_block origin = {.deed = api->deed};
    if (with->listener->places) with->listener->places(&origin);
    bool names_kernel = launches && !(with->reasons & BG_FOR_COUNTS) && call->symbolName;
    const char *name = names_kernel ? call->symbolName : api->name;
    const void *kernel = !launches ? NULL : call->symbolName ? call->symbolName : name;
    thread.origin = thread.is_ignored ? 0 : bg_origin_count(origin, name, kernel);
    if (queues || api->deed == BG_DOES_ALLOCATE)
        bg_origins_note((bg_noted_call){.call = call->correlationId,
                                        .origin = thread.origin,
                                        .is_unmapped = api->detail == BG_CREATES,
                                        .function = bg_call_function(api, call)},
                        queues);
    bg_collector_unlock();
    thread.start_ns = launches || api->deed == BG_DOES_GRAPH_LAUNCH ? 0 : bg_now_ns();
}

static void leave(const bg_api *api) {
    thread.api = NULL;
    if (thread.start_ns == 0) return;
    double delay_ns = bg_now_ns() - thread.start_ns;
    if (api->deed == BG_DOES_WAIT) delay_ns = WAKING_NS;
    bool need_not_block = api->deed == BG_DOES_QUEUE || api->deed == BG_DOES_POLL;
    if (need_not_block && delay_ns < WAKING_NS) return;
    bg_collector_lock();
    bg_origins_delay(thread.origin, delay_ns);
    bg_collector_unlock();
}

static void note_success(bg_following *with, const bg_api *api, const CUpti_CallbackData *call) {
    const cuModuleGetFunction_params *got = call->functionParams;
    const cuMemMap_params *map = call->functionParams; /* cuMemUnmap()'s begin alike */
    const char *hides = bg_call_hides_work(api, call);
    bg_collector_lock();
    if (hides) with->hidden_work = hides;
    if (api->detail == BG_GETS_FUNCTION)
        bg_machine_code_bind(&with->machine_code, (uintptr_t)*got->hfunc, got->name);
    if (api->reasons & with->reasons & BG_FOR_HANDLES)
        bg_machine_code_note_launch(&with->machine_code, bg_call_function(api, call));
    if (api->detail == BG_MAPS || api->detail == BG_UNMAPS) {
        bg_memory_block block = {map->ptr, map->size, thread.origin, BG_MAPPED,
                                 api->detail == BG_MAPS ? BG_TAKEN : BG_RELEASED};
        bg_trace_file_add(BG_BLOCK_MEMORY, &block, sizeof block, NULL);
    }
    bg_collector_unlock();
}

void bg_on_call(bg_following *with, const bg_api *api, const CUpti_CallbackData *call) {
    unsigned heard_for = api->reasons & with->reasons;
    if (call->callbackSite == CUPTI_API_ENTER) {
        if (!thread.api && heard_for & (BG_FOR_COUNTS | BG_FOR_MEMORY) && bg_call_counts(api, call))
            enter(with, api, call);
        return;
    }
    bool has_news = heard_for & (BG_FOR_SET_UP | BG_FOR_HANDLES) || api->deed == BG_DOES_LEND;
    if (has_news && *(const CUresult *)call->functionReturnValue == CUDA_SUCCESS)
        note_success(with, api, call);
    if (thread.api == api) leave(api);
}
