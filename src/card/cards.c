#include "card/cards.h"

#include "base/number.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

static const char VISIBLE[] = "CUDA_VISIBLE_DEVICES";

bg_strings bg_visible_cards(bg_arena *arena) {
    bg_strings cards = {0};
    const char *list = getenv(VISIBLE);
    for (size_t i = 0; !list && i < bg_nvml_card_count(); i++)
        *BG_PUSH(arena, cards) = bg_format(arena, "%zu", i);
    char *rest = bg_copy(arena, bg_or_empty(list));
    /* As in CUDA, the list ends at the first entry that names no card. */
    for (char *entry = NULL;
         (entry = strsep(&rest, ",")) && bg_matches("^ *([0-9]+ *$|GPU-|MIG-)", entry);)
        *BG_PUSH(arena, cards) = bg_one_line(arena, entry);
    return cards;
}

const bg_driver_view *bg_cards_seen_by_cuda(void) {
    static bg_driver_view view;
    static uint64_t asked_for;
    const char *list = getenv(VISIBLE);
    uint64_t setting = bg_hash(list ? list : "all");
    if (setting != asked_for) bg_driver_ask(&view);
    asked_for = setting;
    return &view;
}

/* The card at `position`, if NVML's order were CUDA's. `is_sure` says that it must be. */
static bool guess_card(size_t position, bg_card *card, bool *is_sure) {
    bg_arena arena = {0};
    bg_strings entries = bg_visible_cards(&arena);
    bool found = position < entries.count;
    *is_sure = !found && getenv(VISIBLE);
    for (size_t i = 0; found && i <= position; i++)
        found = bg_nvml_find(entries.items[i], card);
    if (found) {
        uint64_t index = 0;
        bool is_named = !bg_parse_count(entries.items[position], &index);
        /* Given a card that is split, CUDA picks one of its instances. */
        bool hides_instances = card->handle == card->whole && bg_nvml_is_split(card);
        *is_sure = !hides_instances && (is_named || bg_nvml_card_count() == 1);
    }
    bg_arena_free(&arena);
    return found;
}

bool bg_card_at(size_t position, bg_card *card) {
    bool is_sure = false, found = guess_card(position, card, &is_sure);
    if (is_sure) return found;
    const bg_driver_view *view = bg_cards_seen_by_cuda();
    /* A card whose driver does not start is still there: its cases are errors, not skips. */
    if (view->state != BG_DRIVER_ANSWERED) return found;
    if (position >= view->count) return false;
    const bg_card *seen = &view->cards[position].card;
    if (!bg_nvml_find(seen->uuid, card)) *card = *seen;
    return true;
}

bool bg_current_card(bg_card *card) {
    return bg_card_at(0, card);
}

const char *bg_card_id(bg_arena *arena, const bg_card *card) {
    /* CUDA does not say that a UUID is a MIG instance's, so suites spell it like any other. */
    return bg_short_hash(arena, bg_format(arena, "GPU%s", card->uuid + strlen("GPU")));
}

bool bg_card_has_uuid(const bg_card *card, const char *uuid) {
    return bg_same(strchr(card->uuid, '-'), strchr(uuid, '-'));
}

int bg_card_sm_count(const bg_card *card) {
    const bg_driver_view *view = bg_cards_seen_by_cuda();
    for (size_t i = 0; i < view->count; i++)
        if (bg_card_has_uuid(card, view->cards[i].card.uuid)) return view->cards[i].sm_count;
    return 0;
}

size_t bg_card_count(void) {
    /* Their order does not matter here, so NVML can count whole cards. */
    bg_card card;
    bool is_sure = false, is_split = false;
    size_t count = 0;
    for (; guess_card(count, &card, &is_sure); count++)
        is_split |= bg_nvml_is_split(&card);
    if (!is_split && (count || is_sure)) return count;
    const bg_driver_view *view = bg_cards_seen_by_cuda();
    return view->state == BG_DRIVER_ANSWERED ? view->count : count;
}

bool bg_use_card(size_t position) {
    bg_arena arena = {0};
    const char *entry = bg_format(&arena, "%zu", position);
    if (getenv(VISIBLE)) {
        bg_strings entries = bg_visible_cards(&arena);
        entry = position < entries.count ? entries.items[position] : NULL;
    }
    bool ok = entry && setenv(VISIBLE, entry, 1) == 0;
    bg_arena_free(&arena);
    return ok;
}

void bg_follow_card_setting(const char *change) {
    static const char *const names[] = {VISIBLE, "CUDA_DEVICE_ORDER"};
    for (size_t i = 0; i < BG_COUNT(names); i++) {
        size_t length = strlen(names[i]);
        if (strncmp(change, names[i], length) != 0) continue;
        if (change[length] == '=') setenv(names[i], change + length + 1, 1);
        if (!change[length]) unsetenv(names[i]);
    }
}

/* CTest allows only [a-z0-9_] in an id, so a project spells GPU-ab12cd34 as gpu_ab12cd34. */
static bool use_uuid(char *id) {
    memcpy(id, *id == 'm' ? "MIG" : "GPU", 3);
    for (char *mark = id; (mark = strchr(mark, '_'));)
        *mark = '-';
    bg_card card;
    for (size_t i = 0; bg_card_at(i, &card); i++)
        if (strstr(card.uuid, id + 3) == card.uuid + 3) return setenv(VISIBLE, id, 1) == 0;
    return false;
}

static bool use_id(bg_arena *arena, char *id) {
    if (bg_matches("^(gpu|mig)_[0-9a-f]{8}", id)) return use_uuid(id);
    const char *number = id + strcspn(id, "0123456789");
    uint64_t position = 0;
    if (!bg_parse_count(number, &position)) return false;
    if (bg_use_card(position)) return true;
    /* A file written for the whole machine, used where only some of its cards are visible. */
    bg_strings entries = bg_visible_cards(arena);
    return bg_word_index(number, entries.items, entries.count) >= 0 &&
           setenv(VISIBLE, number, 1) == 0;
}

bool bg_use_allotted_card(bg_error *err) {
    const char *allotment = getenv("CTEST_RESOURCE_GROUP_0_GPUS"); /* id:0,slots:1 */
    if (!allotment) return true;
    bg_arena arena = {0};
    const char *id = allotment + (strncmp(allotment, "id:", 3) == 0 ? 3 : 0);
    bool ok = use_id(&arena, bg_copy_bytes(&arena, id, strcspn(id, ",")));
    bg_arena_free(&arena);
    return ok || BG_FAIL(err,
                         "CTest allotted the GPU '%s', but an id must be a position among the "
                         "visible cards, from 0, or the UUID of one, spelt gpu_ab12cd34",
                         allotment);
}
