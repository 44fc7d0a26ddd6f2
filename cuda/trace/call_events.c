#include "call_events.h"

#include "base/clock.h"
#include "origins.h"
#include "pjrt.h"
#include "stacks.h"
#include "trace_writer.h"

/* While the host waits the card is at work. It stands idle only until the host has woken. */
static const double WAKING_NS = 10e3;

/* The outermost call that this thread is in. */
static _Thread_local struct {
    const bg_api *api;
    uint32_t origin;
    double start_ns;
    bool is_ignored;
    uint32_t waited_at; /* the stack of JAX's last wait, if no work has been queued since */
} thread;

static const bg_following *for_jax;

void bg_collector_ignore_calls(bool ignore) {
    thread.is_ignored = ignore;
}

static bg_origin_block origin_here(const bg_following *with, bg_deed deed) {
    bg_origin_block origin = {.deed = deed};
    if (with->listener->places) with->listener->places(&origin);
    return origin;
}

/* One wait for a tree of arrays asks after each of them. */
static void on_jax_wait(const char *name, bool is_for_copy) {
    if (!(for_jax->reasons & BG_FOR_COUNTS) || thread.is_ignored) return;
    bg_collector_lock();
    bg_origin_block origin = origin_here(for_jax, BG_DOES_WAIT);
    origin.stack = bg_stack_number(NULL);
    if (is_for_copy || origin.stack != thread.waited_at)
        bg_origins_delay(bg_origin_count(origin, name, NULL), WAKING_NS);
    thread.waited_at = origin.stack;
    bg_collector_unlock();
}

static void on_jax_copy(bool to_host, uint64_t bytes) {
    if (!(for_jax->reasons & BG_FOR_COUNTS) || !bytes) return;
    bg_collector_lock();
    bg_origin_block origin = origin_here(for_jax, BG_DOES_QUEUE);
    origin.stack = bg_stack_number(NULL);
    bg_origins_expect(bg_copy_key(to_host, bytes), origin);
    thread.waited_at = 0;
    bg_collector_unlock();
}

void bg_hear_jax(bg_following *with) {
    static const bg_pjrt_listener listener = {on_jax_wait, on_jax_copy};
    for_jax = with;
    bg_pjrt_follow(&listener);
}

static void enter(bg_following *with, const bg_api *api, const CUpti_CallbackData *call) {
    bool queues = api->deed <= BG_DOES_GRAPH_LAUNCH;
    bool launches = api->detail >= BG_LAUNCHES && api->detail <= BG_LAUNCHES_EXTENDED;
    thread.api = api;
    if (queues && with->listener->queues) with->listener->queues();
    if (queues) thread.waited_at = 0;
    /* JAX loads its plugin after it has started the driver, and then asks about the card. */
    if (api->deed == BG_DOES_QUERY) bg_hear_jax(with);
    bg_collector_lock();
    if (queues && with->listener->uses_gpu) with->listener->uses_gpu();
    bg_origin_block origin = origin_here(with, api->deed);
    /* Such a copy did not wait for the call that holds up the program. */
    uint64_t copy = bg_call_copy(api, call);
    bool is_for_another = copy && bg_origins_claim(copy, &origin);
    bool names_kernel = launches && !(with->reasons & BG_FOR_COUNTS) && call->symbolName;
    const char *name = names_kernel ? call->symbolName : api->name;
    const void *kernel = !launches ? NULL : call->symbolName ? call->symbolName : name;
    thread.origin = thread.is_ignored ? 0 : bg_origin_count(origin, name, kernel);
    if (queues || api->deed == BG_DOES_ALLOCATE)
        bg_origins_note((bg_noted_call){.call = call->correlationId,
                                        .origin = thread.origin,
                                        .is_unmapped = api->detail == BG_CREATES,
                                        .function = bg_call_function(api, call)},
                        queues && !is_for_another);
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
