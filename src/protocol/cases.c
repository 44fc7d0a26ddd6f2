#include "protocol/cases.h"

#include "base/file.h"
#include "base/table.h"
#include "base/text.h"
#include "base/xml_read.h"
#include "base/xml_write.h"

#include <string.h>

bool bg_cases_validate(const bg_strings *names, bg_error *err) {
    if (names->count > BG_MAX_CASES)
        return BG_FAIL(err, "more cases than the limit of %d", BG_MAX_CASES);
    bg_arena arena = {0};
    size_t slots = 64;
    while (slots < 2 * names->count)
        slots *= 2;
    uint32_t *seen = bg_arena_alloc(&arena, slots, sizeof *seen); /* positions, from 1 */
    bool ok = true;
    for (size_t i = 0; ok && i < names->count; i++) {
        const char *name = names->items[i];
        size_t length = strlen(name), slot = (bg_hash_bytes(0, name, length) >> 8) & (slots - 1);
        while (seen[slot] && !bg_same(names->items[seen[slot] - 1], name))
            slot = (slot + 1) & (slots - 1);
        if (length > BG_MAX_NAME_BYTES)
            ok = BG_FAIL(err, "case name '%s...' is longer than the limit of %d bytes",
                         bg_one_line(&arena, bg_copy_bytes(&arena, name, 100)), BG_MAX_NAME_BYTES);
        else if (!bg_is_name(name))
            ok = BG_FAIL(err, "case name '%s' must be non-empty UTF-8 without control characters",
                         bg_one_line(&arena, name));
        else if (seen[slot])
            ok = BG_FAIL(err, "duplicate case name '%s'", name);
        seen[slot] = (uint32_t)i + 1;
    }
    bg_arena_free(&arena);
    return ok;
}

const char *bg_as_case_name(bg_arena *arena, const char *text) {
    if (strlen(text) <= BG_MAX_NAME_BYTES && bg_is_name(text)) return text;
    const char *start = bg_one_line(arena, bg_format(arena, "%.200s", text));
    return bg_format(arena, "%s #%s", start, bg_short_hash(arena, text));
}

static void take(bg_xml *xml, bg_element *e) {
    bg_case_list *list = xml->context;
    bg_strings *into = bg_xml_is(e, "case")       ? &list->names
                       : bg_xml_is(e, "left-out") ? &list->left_out
                       : bg_xml_is(e, "skipped")  ? &list->skipped
                                                  : NULL;
    if (into)
        *BG_PUSH(xml->arena, *into) =
            bg_or_empty(bg_xml_get(e, into == &list->names ? "name" : "start"));
}

bool bg_cases_read(bg_arena *arena, const char *path, bg_case_list *list, bg_error *err) {
    bg_xml xml = {.arena = arena, .path = path, .err = err, .take = take, .context = list};
    const bg_element *root = bg_xml_read(&xml, 16 * BG_MIB);
    if (!bg_xml_is_format(&xml, root, "cases")) return false;
    list->serves = bg_xml_get(root, "serves");
    const char *note = bg_format(arena, "%.1000s", bg_or_empty(bg_xml_get(root, "note")));
    list->note = bg_copy_optional(arena, bg_one_line(arena, note));
    return true;
}

bool bg_cases_write(const bg_case_list *list, const char *path, bg_error *err) {
    xmlNode *root = bg_xml_document("cases");
    bg_xml_set(root, "format", "1");
    bg_xml_set(root, "serves", list->serves);
    bg_xml_set(root, "note", list->note);
    BG_EACH (name, list->names)
        bg_xml_set(bg_xml_add(root, "case"), "name", *name);
    return bg_xml_save(root, path, err);
}
