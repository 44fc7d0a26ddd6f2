#include "gate/doctor.h"

#include "base/host.h"
#include "base/text.h"
#include "runner/cards.h"

#include <stdlib.h>

enum { HOT_CELSIUS = 80 };

typedef struct {
    bg_arena *arena;
    bg_findings *findings;
} notebook;

static void note(const notebook *n, bool applies, bg_weight weight, const char *text) {
    if (applies) *BG_PUSH(n->arena, *n->findings) = (bg_finding){weight, text};
}

static void examine_card(const notebook *n, const bg_card *card) {
    bg_arena *arena = n->arena;
    bg_facts facts = {0};
    bg_nvml_facts(arena, card, &facts);
    bg_card_settings settings = bg_nvml_settings(card);
    const char *text =
        bg_format(arena, "GPU %u: %s, card %s, %u C", card->index, bg_one_line(arena, card->model),
                  bg_short_hash(arena, card->uuid), settings.celsius);
    BG_EACH (fact, facts)
        text = bg_format(arena, "%s, %s %s", text, fact->name, fact->value);
    note(n, true, BG_FINE, text);
    bool busy = bg_nvml_busy(card);
    const char *slowdown = bg_nvml_slowdown(card);
    size_t tenants = bg_nvml_tenants(card);
    note(n, busy, BG_UNFIT,
         BG_BUSY_CAUSE ": stop it, or choose another card with CUDA_VISIBLE_DEVICES");
    note(n, slowdown, BG_UNFIT,
         bg_format(arena, "%s: check its cooling and power", bg_or_empty(slowdown)));
    note(n, tenants && settings.exclusive, BG_UNFIT,
         "the card is in exclusive mode and another process holds it: stop that process");
    note(n, tenants && !busy, BG_ADVISED,
         bg_format(arena, "%zu idle process(es) hold the card: harmless until they start work",
                   tenants));
    note(n, settings.celsius >= HOT_CELSIUS, BG_ADVISED,
         "the card is hot while idle, and may slow down under load: check its cooling");
    note(n, settings.display, BG_ADVISED,
         "the card drives a display, whose drawing adds noise: gate on another card");
    note(n, settings.mig, BG_ADVISED,
         "the card is split by MIG, so other instances share its power and cannot be seen: keep "
         "them idle");
    note(n, !settings.persistent, BG_ADVISED,
         "persistence mode is off, so every process starts slowly: run nvidia-persistenced, or use "
         "--keep-warm");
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
    bg_strings names = bg_visible_cards(arena);
    bool has_card = false;
    BG_EACH (name, names) {
        bg_card card;
        if (!bg_nvml_find(*name, &card)) continue;
        examine_card(&n, &card);
        has_card = true;
    }
    note(&n, !has_card, BG_ADVISED,
         bg_nvml_start() ? "no GPU is visible: check CUDA_VISIBLE_DEVICES"
                         : "no GPU: NVML (libnvidia-ml.so.1) did not load. Install the NVIDIA "
                           "driver, or start the container with --gpus");
    return has_card;
}
