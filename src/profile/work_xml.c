/* A case's work as runs and results spell it. */
#include "base/median.h"
#include "base/number.h"
#include "base/text.h"
#include "profile/work.h"

#include <string.h>

/* From BG_TRACE_COMPLETE on. */
static const char *const traces[] = {"complete", "incomplete", "varied"};

static double read_launches(bg_xml *xml, const bg_element *element) {
    return bg_xml_get(element, "launches") ? bg_xml_number(xml, element, "launches") : 1;
}

static const char *read_note(bg_xml *xml, const bg_element *element, const char *attribute) {
    const char *text = bg_xml_get(element, attribute);
    return text ? bg_copy_optional(xml->arena, bg_one_line(xml->arena, text)) : NULL;
}

static bg_kernel read_kernel(bg_xml *xml, const bg_element *e) {
    bg_kernel kernel = {.name = bg_xml_name(xml, e, "name")};
    kernel.code = bg_xml_optional_name(xml, e, "code");
    kernel.code_1 = bg_xml_optional_name(xml, e, "code-1");
    kernel.grid = bg_xml_optional_name(xml, e, "grid");
    kernel.block = bg_xml_optional_name(xml, e, "block");
    kernel.cluster = bg_xml_optional_name(xml, e, "cluster");
    kernel.registers = bg_xml_count(xml, e, "registers");
    kernel.shared_bytes = bg_xml_count(xml, e, "shared-bytes");
    kernel.local_bytes = bg_xml_count(xml, e, "local-bytes");
    kernel.launches = read_launches(xml, e);
    kernel.site = read_note(xml, e, "site");
    const char *text = bg_xml_text(xml, e);
    bg_numbers times_ns =
        text[strspn(text, BG_SPACE)] ? bg_xml_samples(xml, e, true) : (bg_numbers){0};
    if (times_ns.count && !xml->failed) kernel.time_ns = bg_median(times_ns.items, times_ns.count);
    if (times_ns.count > 1) kernel.times_ns = times_ns;
    for (const bg_element *child = e->first; child && !xml->failed; child = child->next) {
        if (!bg_xml_is(child, "trait")) continue;
        if (kernel.traits.count == BG_MAX_TRAITS)
            bg_xml_fail(xml, child, "more traits than the limit of %d", BG_MAX_TRAITS);
        *BG_PUSH(xml->arena, kernel.traits) =
            (bg_trait){bg_xml_name(xml, child, "name"), bg_xml_number(xml, child, "value"),
                       read_note(xml, child, "site")};
    }
    return kernel;
}

static bg_transfer read_transfer(bg_xml *xml, const bg_element *e) {
    bg_transfer transfer = {.kind = bg_xml_name(xml, e, "kind")};
    transfer.bytes = bg_xml_count(xml, e, "bytes");
    transfer.launches = read_launches(xml, e);
    transfer.time_ns = bg_xml_amount(xml, e);
    transfer.site = read_note(xml, e, "site");
    return transfer;
}

static bg_host_call read_call(bg_xml *xml, const bg_element *e) {
    bg_host_call call = {
        .kind = (bg_call_kind)bg_xml_word(xml, e, "kind", bg_call_kinds, BG_CALL_KINDS)};
    call.name = read_note(xml, e, "name");
    call.function = read_note(xml, e, "function");
    call.site = read_note(xml, e, "site");
    call.count = bg_xml_get(e, "count") ? bg_xml_number(xml, e, "count") : 1;
    call.idle_ns = bg_xml_number(xml, e, "idle");
    call.peak_bytes = bg_xml_count(xml, e, "peak-bytes");
    call.held_bytes = bg_xml_count(xml, e, "held-bytes");
    call.is_unsteady = bg_xml_flag(xml, e, "unsteady", false);
    return call;
}

static void read_calls(bg_xml *xml, const bg_element *calls, bg_work *work) {
    work->has_calls = true;
    for (const bg_element *e = calls->first; e && !xml->failed; e = e->next) {
        if (bg_xml_is(e, "call")) *BG_PUSH(xml->arena, work->calls) = read_call(xml, e);
        if (work->calls.count > BG_MAX_WORK_ITEMS)
            bg_xml_fail(xml, e, "more calls than the limit of %d", BG_MAX_WORK_ITEMS);
    }
}

bg_work bg_work_read(bg_xml *xml, const bg_element *parent) {
    bg_work work = {.overlap_ns = bg_xml_number(xml, parent, "overlap")};
    for (const bg_element *e = parent->first; e && !xml->failed; e = e->next) {
        if (bg_xml_is(e, "kernel")) *BG_PUSH(xml->arena, work.kernels) = read_kernel(xml, e);
        if (bg_xml_is(e, "copy")) *BG_PUSH(xml->arena, work.transfers) = read_transfer(xml, e);
        if (bg_xml_is(e, "calls")) read_calls(xml, e, &work);
        if (work.kernels.count + work.transfers.count > BG_MAX_WORK_ITEMS)
            bg_xml_fail(xml, e, "more kernels and copies than the limit of %d", BG_MAX_WORK_ITEMS);
    }
    if (bg_xml_get(parent, "trace"))
        work.trace = (bg_trace)(BG_TRACE_COMPLETE +
                                bg_xml_word(xml, parent, "trace", traces, BG_COUNT(traces)));
    else if (work.kernels.count || work.transfers.count || work.has_calls)
        work.trace = BG_TRACE_COMPLETE;
    bg_work_normalise(&work);
    return work;
}

static void write_kernel(xmlNode *element, const bg_kernel *kernel) {
    bg_xml_set(element, "name", kernel->name);
    bg_xml_set(element, "code", kernel->code);
    bg_xml_set(element, "code-1", kernel->code_1);
    bg_xml_set(element, "grid", kernel->grid);
    bg_xml_set(element, "block", kernel->block);
    bg_xml_set(element, "cluster", kernel->cluster);
    bg_xml_set_count(element, "registers", kernel->registers);
    bg_xml_set_count(element, "shared-bytes", kernel->shared_bytes);
    bg_xml_set_count(element, "local-bytes", kernel->local_bytes);
    bg_xml_set(element, "launches", bg_digits(kernel->launches, BG_EXACT_DIGITS).text);
    bg_xml_set(element, "site", kernel->site);
    if (kernel->times_ns.count)
        bg_xml_append_numbers(element, &kernel->times_ns, 7);
    else
        bg_xml_append_text(element, bg_digits(kernel->time_ns, 7).text);
    BG_EACH (trait, kernel->traits) {
        xmlNode *child = bg_xml_add(element, "trait");
        bg_xml_set(child, "name", trait->name);
        bg_xml_set(child, "value", bg_digits(trait->value, BG_EXACT_DIGITS).text);
        bg_xml_set(child, "site", trait->site);
    }
}

static void write_call(xmlNode *element, const bg_host_call *call) {
    bg_xml_set(element, "kind", bg_call_kinds[call->kind]);
    bg_xml_set(element, "count", bg_digits(call->count, BG_EXACT_DIGITS).text);
    bg_xml_set(element, "name", call->name);
    bg_xml_set(element, "function", call->function);
    bg_xml_set(element, "site", call->site);
    bg_xml_set_number(element, "idle", call->idle_ns);
    bg_xml_set_count(element, "peak-bytes", call->peak_bytes);
    bg_xml_set_count(element, "held-bytes", call->held_bytes);
    bg_xml_set(element, "unsteady", call->is_unsteady ? "true" : NULL);
}

void bg_work_write(xmlNode *parent, const bg_work *work) {
    bool goes_unsaid =
        work->trace == BG_TRACE_COMPLETE && (work->kernels.count || work->transfers.count);
    if (work->trace != BG_UNTRACED && !goes_unsaid)
        bg_xml_set(parent, "trace", traces[work->trace - BG_TRACE_COMPLETE]);
    bg_xml_set_number(parent, "overlap", work->overlap_ns);
    BG_EACH (kernel, work->kernels)
        write_kernel(bg_xml_add(parent, "kernel"), kernel);
    BG_EACH (transfer, work->transfers) {
        xmlNode *element = bg_xml_add(parent, "copy");
        bg_xml_set(element, "kind", transfer->kind);
        bg_xml_set_count(element, "bytes", transfer->bytes);
        bg_xml_set(element, "launches", bg_digits(transfer->launches, BG_EXACT_DIGITS).text);
        bg_xml_set(element, "site", transfer->site);
        bg_xml_append_text(element, bg_digits(transfer->time_ns, 7).text);
    }
    xmlNode *calls = work->has_calls ? bg_xml_add(parent, "calls") : NULL;
    BG_EACH (call, work->calls)
        if (calls) write_call(bg_xml_add(calls, "call"), call);
}
