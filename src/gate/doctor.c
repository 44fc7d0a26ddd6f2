#include "gate/doctor.h"

#include "base/host.h"
#include "base/text.h"
#include "card/cards.h"
#include "process/companions.h"

#include <stdlib.h>
#include <unistd.h>

enum { HOT_CELSIUS = 80 };

typedef struct {
    bg_arena *arena;
    bg_findings *findings;
} notebook;

static void note(const notebook *n, bool applies, bg_weight weight, const char *text) {
    if (applies) *BG_PUSH(n->arena, *n->findings) = (bg_finding){weight, text};
}

static void introduce(const notebook *n, size_t position, const bg_card *card, unsigned celsius) {
    bg_arena *arena = n->arena;
    const char *text =
        bg_format(arena, "GPU %zu: %s, card %s", card->handle ? card->index : position,
                  bg_one_line(arena, card->model), bg_card_id(arena, card));
    if (celsius) text = bg_format(arena, "%s, %u C", text, celsius);
    bg_facts facts = {0};
    bg_nvml_facts(arena, card, &facts);
    BG_EACH (fact, facts)
        text = bg_format(arena, "%s, %s %s", text, fact->name, fact->value);
    note(n, true, BG_FINE, text);
    note(n, position == 0 && card->index != 0 && !getenv("CUDA_VISIBLE_DEVICES"), BG_FINE,
         bg_format(arena, "suites use this card: CUDA calls it device 0, and nvidia-smi GPU %u",
                   card->index));
}

/* For drivers before CUDA 12.3, which do not say whether contexts go through MPS. */
static bool has_mps_daemon(bg_arena *arena) {
    const char *folder = getenv("CUDA_MPS_PIPE_DIRECTORY");
    return access(bg_format(arena, "%s/control", folder ? folder : "/tmp/nvidia-mps"), F_OK) == 0;
}

static void examine_sharing(const notebook *n, const bg_card *card,
                            const bg_card_settings *settings, const bg_driver_card *seen) {
    bool busy = bg_nvml_busy(card), exclusive = settings->exclusive || seen->exclusive,
         mps = seen->through_mps || settings->mps_clients || has_mps_daemon(n->arena);
    /* Under MPS the server is the card's one process, and exclusive mode is the usual setting. */
    size_t others = mps ? settings->mps_clients : bg_nvml_tenants(card);
    note(n, busy, BG_UNFIT,
         BG_BUSY_CAUSE ": stop it, or choose another card with CUDA_VISIBLE_DEVICES");
    note(n, settings->prohibited || seen->prohibited, BG_UNFIT,
         "the card's compute mode is prohibited, so no program can use it: run nvidia-smi -c "
         "DEFAULT");
    note(n, exclusive && !mps && others, BG_UNFIT,
         "the card is in exclusive mode and another process holds it: stop that process");
    note(
        n, exclusive && !mps && !others, BG_ADVISED,
        "the card is in exclusive mode, so compare cannot keep two builds alive to take turns: for "
        "its best precision, run nvidia-smi -c DEFAULT");
    note(n, others && !busy && (mps || !exclusive), BG_ADVISED,
         bg_format(n->arena, "%zu idle process(es) hold the card: harmless until they start work",
                   others));
    note(n, mps, BG_ADVISED,
         "the card is shared through MPS, where other clients' kernels run beside a case and may "
         "slow it unseen: keep them idle, or stop the MPS daemon");
    note(n, mps && getenv("CUDA_MPS_ACTIVE_THREAD_PERCENTAGE"), BG_ADVISED,
         "CUDA_MPS_ACTIVE_THREAD_PERCENTAGE gives suites only a part of the card: unset it, or "
         "record with the same value");
    note(n, settings->mig, BG_ADVISED,
         "the card is split by MIG, so other instances share its power and cannot be seen: keep "
         "them idle");
}

static void examine_card(const notebook *n, size_t position, const bg_card *card,
                         const bg_driver_card *seen) {
    bg_card_settings settings = bg_nvml_settings(card);
    introduce(n, position, card, settings.celsius);
    examine_sharing(n, card, &settings, seen);
    const char *slowdown = bg_nvml_slowdown(card);
    note(n, slowdown, BG_UNFIT,
         bg_format(n->arena, "%s: check its cooling and power", bg_or_empty(slowdown)));
    note(n, settings.celsius >= HOT_CELSIUS, BG_ADVISED,
         "the card is hot while idle, and may slow down under load: check its cooling");
    note(n, settings.display, BG_ADVISED,
         "the card drives a display, whose drawing adds noise: gate on another card");
    note(n, card->handle && !settings.persistent, BG_ADVISED,
         "persistence mode is off, so every process starts slowly: run nvidia-persistenced, or use "
         "--keep-warm");
    note(
        n, !card->handle, BG_ADVISED,
        "NVML (libnvidia-ml.so.1) does not show this card, so its heat and load cannot be seen: in "
        "a container, add 'utility' to NVIDIA_DRIVER_CAPABILITIES");
}

static void examine_host(const notebook *n) {
    double load = 0;
    getloadavg(&load, 1);
    size_t cores = bg_host_cores();
    note(n, true, BG_FINE,
         bg_format(n->arena, "host: %s, %zu cores, load %.1f", bg_host_model(n->arena), cores,
                   load));
    note(n, load > (double)cores / 2, BG_ADVISED,
         "the host is busy, which moves wall and phase cases: run one job at a time, or gate those "
         "with compare");
    const char *governor = bg_host_governor(n->arena);
    note(
        n, *governor && !bg_same(governor, "performance"), BG_ADVISED,
        bg_format(
            n->arena,
            "the CPU's governor is '%s', which moves wall and phase cases: set it to 'performance'",
            governor));
    note(n, bg_same(getenv("CUDA_LAUNCH_BLOCKING"), "1"), BG_UNFIT,
         "CUDA_LAUNCH_BLOCKING=1 puts launch delay into every figure: unset it");
}

bool bg_examine_machine(bg_arena *arena, bg_findings *findings) {
    notebook n = {arena, findings};
    examine_host(&n);
    const bg_driver_view *cuda = bg_cards_seen_by_cuda();
    size_t count = 0;
    for (bg_card card; bg_card_at(count, &card); count++)
        examine_card(&n, count, &card,
                     count < cuda->count ? &cuda->cards[count] : &(bg_driver_card){0});
    note(&n, count && cuda->state != BG_DRIVER_ABSENT && !cuda->count, BG_UNFIT,
         bg_format(arena,
                   "NVML shows a GPU, but CUDA cannot use it (cuInit gives %d): check that "
                   "libcuda.so.1 matches the driver, and that a card in MIG mode has an instance",
                   cuda->error));
    note(&n, !count, BG_ADVISED,
         bg_nvml_start() || cuda->state == BG_DRIVER_ANSWERED
             ? "no GPU is visible: check CUDA_VISIBLE_DEVICES"
             : "no GPU: neither CUDA (libcuda.so.1) nor NVML (libnvidia-ml.so.1) started. Install "
               "the NVIDIA driver, or start the container with --gpus");
    bg_error missing;
    if (count && !bg_companion(arena, "libbenchgate-trace.so", &missing))
        note(&n, true, BG_ADVISED,
             bg_format(arena, "commands and other tools' programs cannot be traced: %s",
                       missing.message));
    return count > 0;
}
