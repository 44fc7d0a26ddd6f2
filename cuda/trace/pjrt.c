/* PJRT only ever appends to its table and its structures, until its major version changes. */
#include "pjrt.h"

#include <dlfcn.h>
#include <link.h>
#include <stdatomic.h>
#include <stddef.h>
#include <string.h>

enum { FROM_HOST_SLOT = 22, TO_HOST_SLOT = 70, READY_EVENT_SLOT = 72, SLOTS };

typedef void *pjrt_function(void *arguments);

typedef struct {
    size_t bytes;
    void *extension;
} head;

typedef struct {
    head own, version;
    int major, minor;
    pjrt_function *functions[SLOTS];
} pjrt_table;

typedef struct {
    head head;
    const void *client, *data;
    unsigned type;
    const int64_t *sizes;
    size_t rank;
} upload;

typedef struct {
    head head;
    const void *buffer, *layout;
    void *destination; /* NULL only asks for the size */
    size_t bytes;
} download;

static const bg_pjrt_listener *_Atomic told;
static pjrt_table plugin; /* as it was */

/* By PJRT's number: none, bool, four signed, four unsigned, four real and two complex. The later
 * ones are all narrow. */
static uint64_t element_bytes(unsigned type) {
    static const uint8_t bytes[] = {0, 1, 1, 2, 4, 8, 1, 2, 4, 8, 2, 4, 8, 2, 8, 16};
    return type < sizeof bytes ? bytes[type] : 1;
}

static void *on_upload(void *arguments) {
    const upload *asked = arguments;
    uint64_t bytes = element_bytes(asked->type);
    for (size_t i = 0; i < asked->rank; i++)
        bytes *= (uint64_t)asked->sizes[i];
    told->will_copy(false, bytes);
    return plugin.functions[FROM_HOST_SLOT](arguments);
}

static void *on_download(void *arguments) {
    const download *asked = arguments;
    if (asked->destination) {
        told->waits("device_get", true);
        told->will_copy(true, asked->bytes);
    }
    return plugin.functions[TO_HOST_SLOT](arguments);
}

/* JAX asks for an array's event once, when it first waits for the array. */
static void *on_ready_event(void *arguments) {
    told->waits("block_until_ready", false);
    return plugin.functions[READY_EVENT_SLOT](arguments);
}

/* The loader's callbacks do not overlap. */
static int find_plugin(struct dl_phdr_info *loaded, size_t size, void *path) {
    static unsigned long long searched_at;
    (void)size;
    if (!*loaded->dlpi_name) { /* the program, which comes first */
        if (searched_at == loaded->dlpi_adds) return 1;
        searched_at = loaded->dlpi_adds;
    }
    if (!strstr(loaded->dlpi_name, "/xla_cuda_plugin.so")) return 0;
    *(const char **)path = loaded->dlpi_name;
    return 1;
}

void bg_pjrt_follow(const bg_pjrt_listener *listener) {
    const char *path = NULL;
    if (!told) dl_iterate_phdr(find_plugin, (void *)&path);
    void *library = path ? dlopen(path, RTLD_LAZY | RTLD_NOLOAD) : NULL;
    pjrt_table *(*get)(void) = NULL;
    if (library) *(void **)&get = dlsym(library, "GetPjrtApi");
    pjrt_table *table = get ? get() : NULL;
    if (!table || table->major != 0 || table->own.bytes < sizeof *table ||
        atomic_exchange(&told, listener))
        return;
    plugin = *table;
    table->functions[FROM_HOST_SLOT] = on_upload;
    table->functions[TO_HOST_SLOT] = on_download;
    table->functions[READY_EVENT_SLOT] = on_ready_event;
}
