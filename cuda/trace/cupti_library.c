#include "cupti_library.h"

#include "base/arena.h"

#include <dlfcn.h>
#include <link.h>
#include <stdlib.h>
#include <string.h>

/* The releases whose records begin as those that we read do: CUDA 12.0 to the last of CUDA 13. */
enum { FIRST_VERSION = 18, END_VERSION = 140000 };

static const char *const sonames[] = {"libcupti.so.13", "libcupti.so.12"};

typedef struct {
    bg_arena arena;
    bg_strings paths;
} candidates;

static void add_folder(candidates *found, const char *folder, const char *below) {
    for (size_t i = 0; folder && i < BG_COUNT(sonames); i++)
        *BG_PUSH(&found->arena, found->paths) =
            bg_format(&found->arena, "%s/%s/%s", folder, below, sonames[i]);
}

/* NVIDIA's Python packages lie beside the package of any extension that this process has loaded. */
static int add_python_packages(struct dl_phdr_info *loaded, size_t size, void *context) {
    (void)size;
    candidates *found = context;
    const char *at = strstr(loaded->dlpi_name, "-packages/");
    if (!at) return 0;
    const char *folder = bg_format(&found->arena, "%.*s-packages/nvidia",
                                   (int)(at - loaded->dlpi_name), loaded->dlpi_name);
    add_folder(found, folder, "cu13/lib");
    add_folder(found, folder, "cuda_cupti/lib");
    return 0;
}

static void find_candidates(candidates *found) {
    /* Two copies in one process would not know of each other. */
    for (size_t i = 0; i < BG_COUNT(sonames); i++)
        if (dlopen(sonames[i], RTLD_LAZY | RTLD_NOLOAD))
            *BG_PUSH(&found->arena, found->paths) = sonames[i];
    if (found->paths.count) return;
    /* PyTorch would later get the one that we load, so its own comes first. */
    dl_iterate_phdr(add_python_packages, found);
    for (size_t i = 0; i < BG_COUNT(sonames); i++)
        *BG_PUSH(&found->arena, found->paths) = sonames[i];
    const char *const toolkits[] = {BG_TOOLKIT, getenv("CUDA_HOME"), getenv("CUDA_PATH"),
                                    "/usr/local/cuda"};
    for (size_t i = 0; i < BG_COUNT(toolkits); i++) {
        add_folder(found, toolkits[i], "lib64");
        add_folder(found, toolkits[i], "lib");
        add_folder(found, toolkits[i], "extras/CUPTI/lib64");
    }
}

static bool find_calls(bg_cupti *cupti, void *library) {
    bool found = true;
#define FIND(name) found = found && (*(void **)&cupti->name = dlsym(library, "cupti" #name));
    BG_CUPTI_CALLS(FIND)
#undef FIND
    uint32_t version = 0;
    return found && cupti->GetVersion(&version) == CUPTI_SUCCESS && version >= FIRST_VERSION &&
           version < END_VERSION;
}

typedef enum { SUBSCRIBED, UNFIT, TAKEN } outcome;

/* A library that was started is never unloaded: it may have left threads or handlers behind. */
static outcome subscribe(bg_cupti *cupti, const char *path, CUpti_CallbackFunc callback,
                         bg_error *err) {
    void *library = dlopen(path, RTLD_LAZY);
    if (!library) return UNFIT;
    if (!find_calls(cupti, library)) {
        bg_error_set(err, "%s is not the CUPTI of CUDA 12 or 13", path);
        return UNFIT;
    }
    CUptiResult status = cupti->Subscribe(&cupti->subscriber, callback, NULL);
    if (status == CUPTI_SUCCESS) return SUBSCRIBED;
    if (status == CUPTI_ERROR_MULTIPLE_SUBSCRIBERS_NOT_SUPPORTED) {
        bg_error_set(err, "a profiler has CUPTI, which serves one tool at a time");
        return TAKEN;
    }
    const char *cause = "an unknown error";
    cupti->GetResultString(status, &cause);
    bg_error_set(err, "%s does not start (%s): CUPTI must suit the driver", path, cause);
    return UNFIT;
}

bool bg_cupti_open(bg_cupti *cupti, CUpti_CallbackFunc callback, bg_error *err) {
    candidates found = {0};
    const char *named = getenv("BENCHGATE_CUPTI");
    if (named && *named) {
        *BG_PUSH(&found.arena, found.paths) = named;
        bg_error_set(err, "CUPTI cannot be loaded from %s, which BENCHGATE_CUPTI names", named);
    } else {
        find_candidates(&found);
        bg_error_set(err, "CUPTI was not found: install it with the CUDA toolkit, or give the path "
                          "of libcupti.so in BENCHGATE_CUPTI");
    }
    outcome last = UNFIT;
    for (size_t i = 0; last == UNFIT && i < found.paths.count; i++)
        last = subscribe(cupti, found.paths.items[i], callback, err);
    bg_arena_free(&found.arena);
    return last == SUBSCRIBED;
}
