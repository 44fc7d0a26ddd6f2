#include "nvtx.h"

#include "range_names.h"
#include "ranges.h"

#define NVTX_NO_IMPL
#include <nvtx3/nvToolsExt.h>
#include <string.h>

typedef struct {
    char text[BG_MAX_RANGE_NAME_BYTES + 1];
} short_text;

/* The program's locale is its own, so letters outside ASCII are not converted. */
static short_text narrow(const wchar_t *wide) {
    short_text name = {""};
    for (size_t i = 0; wide && wide[i] && i < BG_MAX_RANGE_NAME_BYTES; i++)
        name.text[i] = (char)(wide[i] > 0 && wide[i] < 0x80 ? wide[i] : '?');
    return name;
}

static short_text cut(const char *text) {
    short_text name = {""};
    if (text) memcpy(name.text, text, strnlen(text, BG_MAX_RANGE_NAME_BYTES));
    return name;
}

/* The handle of a domain or a registered string is its text, which is kept once and for good. */
static void *handle_of(short_text name) {
    enum { MAX_HANDLES = 1 << 16 };
    static bg_arena arena;
    static bg_strings texts;
    static bg_table places;
    uint64_t key = bg_hash_bytes(0, name.text, strlen(name.text));
    bg_ranges_lock();
    if (!bg_table_find(&places, key) && texts.count < MAX_HANDLES) {
        bg_table_put(&places, key, texts.count);
        *BG_PUSH(&arena, texts) = bg_copy(&arena, name.text);
    }
    const uint64_t *place = bg_table_find(&places, key);
    const char *text = place ? texts.items[*place] : "";
    bg_ranges_unlock();
    return (void *)text;
}

static short_text message_of(const nvtxEventAttributes_t *event) {
    switch (event ? event->messageType : NVTX_MESSAGE_UNKNOWN) {
    case NVTX_MESSAGE_TYPE_ASCII:
        return cut(event->message.ascii);
    case NVTX_MESSAGE_TYPE_UNICODE:
        return narrow(event->message.unicode);
    case NVTX_MESSAGE_TYPE_REGISTERED:
        return cut((const char *)event->message.registered);
    default:
        return cut("");
    }
}

static int push_in(nvtxDomainHandle_t domain, const nvtxEventAttributes_t *event) {
    return bg_range_push((const char *)domain, message_of(event).text);
}

static int push_event(const nvtxEventAttributes_t *event) {
    return push_in(NULL, event);
}

static int push_text(const char *text) {
    return bg_range_push(NULL, cut(text).text);
}

static int push_wide(const wchar_t *text) {
    return bg_range_push(NULL, narrow(text).text);
}

static int pop_in(nvtxDomainHandle_t domain) {
    return bg_range_pop((const char *)domain);
}

static int pop(void) {
    return bg_range_pop(NULL);
}

static nvtxRangeId_t start_in(nvtxDomainHandle_t domain, const nvtxEventAttributes_t *event) {
    return bg_range_start((const char *)domain, message_of(event).text);
}

static nvtxRangeId_t start_event(const nvtxEventAttributes_t *event) {
    return start_in(NULL, event);
}

static nvtxRangeId_t start_text(const char *text) {
    return bg_range_start(NULL, cut(text).text);
}

static nvtxRangeId_t start_wide(const wchar_t *text) {
    return bg_range_start(NULL, narrow(text).text);
}

static void end_in(nvtxDomainHandle_t domain, nvtxRangeId_t range) {
    (void)domain;
    bg_range_end(range);
}

/* Python's nvtx package makes a domain without a name for the default one. */
static nvtxDomainHandle_t create_domain(const char *text) {
    return text && *text ? handle_of(cut(text)) : NULL;
}

static nvtxDomainHandle_t create_wide_domain(const wchar_t *text) {
    return create_domain(narrow(text).text);
}

static nvtxStringHandle_t register_text(nvtxDomainHandle_t domain, const char *text) {
    (void)domain;
    return handle_of(cut(text));
}

static nvtxStringHandle_t register_wide(nvtxDomainHandle_t domain, const wchar_t *text) {
    return register_text(domain, narrow(text).text);
}

#define ANSWER(module, call, function)                                                             \
    { NVTX_CB_MODULE_##module, NVTX_CBID_##module##_##call, (NvtxFunctionPointer)(function) }

static const struct {
    NvtxCallbackModule module;
    unsigned call;
    NvtxFunctionPointer function;
} answers[] = {ANSWER(CORE, RangePushEx, push_event),
               ANSWER(CORE, RangePushA, push_text),
               ANSWER(CORE, RangePushW, push_wide),
               ANSWER(CORE, RangePop, pop),
               ANSWER(CORE, RangeStartEx, start_event),
               ANSWER(CORE, RangeStartA, start_text),
               ANSWER(CORE, RangeStartW, start_wide),
               ANSWER(CORE, RangeEnd, bg_range_end),
               ANSWER(CORE2, DomainRangePushEx, push_in),
               ANSWER(CORE2, DomainRangePop, pop_in),
               ANSWER(CORE2, DomainRangeStartEx, start_in),
               ANSWER(CORE2, DomainRangeEnd, end_in),
               ANSWER(CORE2, DomainCreateA, create_domain),
               ANSWER(CORE2, DomainCreateW, create_wide_domain),
               ANSWER(CORE2, DomainRegisterStringA, register_text),
               ANSWER(CORE2, DomainRegisterStringW, register_wide)};

bool bg_nvtx_attach(bg_nvtx_tables tables) {
    const NvtxExportTableCallbacks *callbacks = tables(NVTX_ETID_CALLBACKS);
    for (size_t i = 0; callbacks && i < BG_COUNT(answers); i++) {
        NvtxFunctionTable table = NULL;
        unsigned size = 0;
        if (callbacks->GetModuleFunctionTable(answers[i].module, &table, &size) &&
            answers[i].call < size && table[answers[i].call])
            *table[answers[i].call] = answers[i].function;
    }
    return callbacks;
}
