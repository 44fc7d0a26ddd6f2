#include "card/nvml.h"

#include "base/clock.h"
#include "base/number.h"

#include <dlfcn.h>
#include <pthread.h>
#include <signal.h>
#include <string.h>

/* nvml.h is packaged apart from the toolkit, so the little that we use is declared here. */
typedef struct nvmlDevice_st *device;
enum { SUCCESS = 0, FUNCTION_NOT_FOUND = 13 };
enum { CLOCK_SM = 1, CLOCK_MEMORY = 2, SENSOR_GPU = 0 };
enum { MODE_DEFAULT = 0, MODE_PROHIBITED = 2 };
enum { POWER_CAP = 0x4, THERMAL = 0x20 | 0x40, POWER_BRAKE = 0x80 };

static void *library;

typedef int (*any_function)(void);

static any_function symbol(const char *name) {
    union {
        void *object;
        any_function function;
    } found = {library ? dlsym(library, name) : NULL};
    return found.function;
}

/* Calls an NVML function by name, given its parameter types in parentheses. */
#define CALL(name, types, ...)                                                                     \
    (symbol(name) ? ((int(*) types)(void (*)(void))symbol(name))(__VA_ARGS__) : FUNCTION_NOT_FOUND)

/* The same for a function whose first parameter is a device, which may be missing. */
#define ASK(name, types, handle, ...)                                                              \
    ((handle) ? CALL(name, types, handle, __VA_ARGS__) : FUNCTION_NOT_FOUND)

static void load(void) {
    library = dlopen("libnvidia-ml.so.1", RTLD_LAZY);
    any_function init = symbol("nvmlInit_v2");
    /* NVML starts a thread, which must not take the interrupts that we hold back. */
    sigset_t all, previous;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &previous);
    if (!init || init() != SUCCESS) library = NULL;
    pthread_sigmask(SIG_SETMASK, &previous, NULL);
}

bool bg_nvml_start(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, load);
    return library != NULL;
}

static unsigned number(const char *function, const bg_card *card) {
    unsigned value = 0;
    return ASK(function, (device, unsigned *), card->whole, &value) == SUCCESS ? value : 0;
}

static unsigned number_of(const char *function, const bg_card *card, int which) {
    unsigned value = 0;
    int status = ASK(function, (device, int, unsigned *), card->whole, which, &value);
    return status == SUCCESS ? value : 0;
}

size_t bg_nvml_card_count(void) {
    unsigned count = 0;
    if (!bg_nvml_start()) return 0;
    return CALL("nvmlDeviceGetCount_v2", (unsigned *), &count) == SUCCESS ? count : 0;
}

static void describe(bg_card *card) {
    ASK("nvmlDeviceGetName", (device, char *, unsigned), card->handle, card->model,
        sizeof card->model - 1);
    char uuid[sizeof card->uuid - 4] = "";
    ASK("nvmlDeviceGetUUID", (device, char *, unsigned), card->handle, uuid, sizeof uuid - 1);
    /* A Jetson's comes without the prefix that CUDA's has. */
    snprintf(card->uuid, sizeof card->uuid, "%s%s", *uuid && uuid[3] != '-' ? "GPU-" : "", uuid);
    if (ASK("nvmlDeviceGetDeviceHandleFromMigDeviceHandle", (device, device *), card->handle,
            &card->whole) != SUCCESS)
        card->whole = card->handle;
    card->index = number("nvmlDeviceGetIndex", card);
}

static bool find_by_index(unsigned index, bg_card *card) {
    *card = (bg_card){0};
    if (CALL("nvmlDeviceGetHandleByIndex_v2", (unsigned, device *), index, &card->handle) !=
        SUCCESS)
        return false;
    describe(card);
    return true;
}

static bool find_by_uuid(const char *uuid, bg_card *card) {
    *card = (bg_card){0};
    if (CALL("nvmlDeviceGetHandleByUUID", (const char *, device *), uuid, &card->handle) != SUCCESS)
        return false;
    describe(card);
    return true;
}

bool bg_nvml_find(const char *name, bg_card *card) {
    size_t count = bg_nvml_card_count();
    uint64_t index = 0;
    if (bg_parse_count(name, &index)) return index < count && find_by_index((unsigned)index, card);
    if (!count || !*name) return false;
    if (find_by_uuid(name, card)) return true;
    for (unsigned i = 0; i < count; i++)
        if (find_by_index(i, card) && strncmp(card->uuid, name, strlen(name)) == 0) return true;
    if (strncmp(name, "GPU-", 4) != 0) return false;
    char instance[sizeof card->uuid];
    snprintf(instance, sizeof instance, "MIG-%s", name + 4);
    return find_by_uuid(instance, card);
}

static unsigned long long clock_reasons(const bg_card *card) {
    /* Drivers of every age answer to the older name. */
    unsigned long long reasons = 0;
    ASK("nvmlDeviceGetCurrentClocksThrottleReasons", (device, unsigned long long *), card->whole,
        &reasons);
    return reasons;
}

static void set_amount(bg_arena *arena, bg_facts *facts, const char *name, unsigned value,
                       const char *unit) {
    if (value) bg_facts_set(arena, facts, name, bg_format(arena, "%u %s", value, unit));
}

void bg_nvml_facts(bg_arena *arena, const bg_card *card, bg_facts *facts) {
    char release[96] = "";
    CALL("nvmlSystemGetDriverVersion", (char *, unsigned), release, sizeof release - 1);
    bg_facts_set(arena, facts, "driver-release", release);
    set_amount(arena, facts, "power-limit", number("nvmlDeviceGetEnforcedPowerLimit", card) / 1000,
               "W");
    set_amount(arena, facts, "memory-clock",
               number_of("nvmlDeviceGetClockInfo", card, CLOCK_MEMORY), "MHz");
    set_amount(arena, facts, "sm-clock", number_of("nvmlDeviceGetClockInfo", card, CLOCK_SM),
               "MHz");
    if (clock_reasons(card) & POWER_CAP) bg_facts_set(arena, facts, "power-capped", "yes");
}

const char *bg_nvml_slowdown(const bg_card *card) {
    /* The general "hardware slowdown" bit also shows while clocks change, so only its two causes
     * count. */
    unsigned long long reasons = clock_reasons(card);
    if (reasons & THERMAL) return "the GPU is slowed down by heat";
    return reasons & POWER_BRAKE ? "the GPU is slowed down by the power supply's brake" : NULL;
}

/* Given no room for the list, NVML fails but still sets its length. */
static size_t process_count(const char *function, const bg_card *card) {
    unsigned count = 0;
    ASK(function, (device, unsigned *, void *), card->handle, &count, NULL);
    return count;
}

size_t bg_nvml_tenants(const bg_card *card) {
    return process_count("nvmlDeviceGetComputeRunningProcesses_v3", card);
}

bool bg_nvml_busy(const bg_card *card) {
    /* Where nobody shows, a container may hide them, but the load is more likely the last case's.
     */
    unsigned busy_percent = bg_nvml_tenants(card) ? 50 : 90;
    for (int looks = 0; looks < 24; looks++) {
        struct {
            unsigned gpu, memory;
        } percent = {0};
        ASK("nvmlDeviceGetUtilizationRates", (device, void *), card->handle, &percent);
        if (percent.gpu < busy_percent) return false;
        bg_sleep_s(0.05);
    }
    return true;
}

bool bg_nvml_is_split(const bg_card *card) {
    unsigned mig = 0, pending = 0;
    ASK("nvmlDeviceGetMigMode", (device, unsigned *, unsigned *), card->whole, &mig, &pending);
    return mig || card->whole != card->handle;
}

bg_card_settings bg_nvml_settings(const bg_card *card) {
    unsigned mode = number("nvmlDeviceGetComputeMode", card);
    return (bg_card_settings){
        .persistent = number("nvmlDeviceGetPersistenceMode", card) != 0,
        .display = number("nvmlDeviceGetDisplayActive", card) != 0,
        .mig = bg_nvml_is_split(card),
        .exclusive = mode != MODE_DEFAULT && mode != MODE_PROHIBITED,
        .prohibited = mode == MODE_PROHIBITED,
        .celsius = number_of("nvmlDeviceGetTemperature", card, SENSOR_GPU),
        .mps_clients = process_count("nvmlDeviceGetMPSComputeRunningProcesses_v3", card)};
}
