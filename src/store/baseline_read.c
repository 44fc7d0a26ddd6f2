/* Reading baseline files. People edit them, so nothing unknown is passed over: a misspelt setting
 * must not quietly become the default. */
#include "store/baseline.h"

#include "base/file.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_PATTERNS = 1000, MAX_RECORDINGS = 1000 };

static void refuse_child(bg_xml *xml, const bg_element *child) {
    bg_xml_fail(xml, child, "unknown element <%s> in <%s>", child->name, child->parent->name);
}

static void refuse_text(bg_xml *xml, const bg_element *element) {
    if (element->text.count)
        bg_xml_fail(xml, element, "stray text in <%s>: '%.40s'", element->name,
                    bg_one_line(xml->arena, bg_xml_text(xml, element)));
}

static bg_setting read_setting(bg_xml *xml, const bg_element *element, const char *attributes) {
    bg_xml_allow(xml, element, attributes);
    refuse_text(xml, element);
    bg_setting setting = {.tolerance = bg_xml_percent(xml, element, "tolerance", -1)};
    if (bg_xml_get(element, "quarantine"))
        setting.quarantine = bg_xml_name(xml, element, "quarantine");
    return setting;
}

static bg_setting read_pattern(bg_xml *xml, const bg_element *element) {
    bg_setting setting = read_setting(xml, element, "match tolerance quarantine");
    setting.pattern = bg_xml_name(xml, element, "match");
    if (element->first) refuse_child(xml, element->first);
    bg_error cause;
    if (!bg_is_pattern(setting.pattern, &cause)) bg_xml_fail(xml, element, "%s", cause.message);
    return setting;
}

static void read_facts(bg_xml *xml, const bg_element *element, bg_facts *facts) {
    bg_xml_allow(xml, element, "");
    char *rest = bg_copy(xml->arena, bg_xml_text(xml, element));
    for (char *line = NULL; !xml->failed && (line = strsep(&rest, "\n"));) {
        if (!line[strspn(line, BG_SPACE)]) continue;
        const char *name = strsep(&line, "=");
        if (!line)
            bg_xml_fail(xml, element, "fact '%s' has no '= value'", bg_one_line(xml->arena, name));
        if (facts->count == BG_MAX_FACTS)
            bg_xml_fail(xml, element, "more facts than the limit of %d", BG_MAX_FACTS);
        bg_facts_set(xml->arena, facts, name, line);
    }
}

static bg_recording read_recording(bg_xml *xml, const bg_element *element) {
    bg_xml_allow(xml, element, "card date commit disturbed");
    refuse_text(xml, element);
    bg_recording recording = {.card = bg_xml_get(element, "card"),
                              .date = bg_xml_get(element, "date"),
                              .commit = bg_xml_get(element, "commit"),
                              .disturbed = bg_xml_get(element, "disturbed")};
    bg_metrics seen = {0};
    for (const bg_element *e = element->first; e && !xml->failed; e = e->next) {
        if (e->first) refuse_child(xml, e->first);
        if (bg_xml_is(e, "facts")) {
            read_facts(xml, e, &recording.facts);
        } else if (bg_xml_is(e, "metric")) {
            bg_xml_allow(xml, e, "name method bytes flops items noise spread");
            bg_metrics_read(xml, e, &seen);
            *BG_PUSH(xml->arena, recording.metrics) =
                (bg_recorded){seen.items[seen.count - 1], bg_xml_percent(xml, e, "noise", 0),
                              bg_xml_percent(xml, e, "spread", 0)};
        } else {
            refuse_child(xml, e);
        }
    }
    if (!seen.count) bg_xml_fail(xml, element, "<recording> has no <metric>");
    return recording;
}

static bg_entry read_entry(bg_xml *xml, const bg_element *element) {
    bg_entry entry = {.line = element->line,
                      .setting = read_setting(xml, element, "name tolerance quarantine")};
    entry.name = bg_xml_name(xml, element, "name");
    for (const bg_element *e = element->first; e && !xml->failed; e = e->next) {
        if (!bg_xml_is(e, "recording")) refuse_child(xml, e);
        if (entry.recordings.count == MAX_RECORDINGS)
            bg_xml_fail(xml, e, "more recordings than the limit of %d", MAX_RECORDINGS);
        bg_recording recording = read_recording(xml, e);
        *BG_PUSH(xml->arena, entry.recordings) = recording;
    }
    return entry;
}

static int compare_entries(const void *a, const void *b) {
    const bg_entry *x = a, *y = b;
    int order = strcmp(x->name, y->name);
    return order ? order : x->line - y->line;
}

static bool wants_entry(const bg_element *element, const void *wanted) {
    return !bg_xml_is(element, "case") ||
           bg_strings_have(wanted, bg_or_empty(bg_xml_get(element, "name")));
}

bool bg_baseline_read(bg_arena *arena, const char *path, const bg_strings *wanted,
                      bg_baseline *baseline, bg_error *err) {
    bg_xml xml = {.arena = arena,
                  .path = path,
                  .err = err,
                  .wants = wanted ? wants_entry : NULL,
                  .context = wanted};
    const bg_element *root = bg_xml_read(&xml, BG_MAX_BASELINE_BYTES);
    if (!bg_xml_is_format(&xml, root, "baseline")) return false;
    *baseline = (bg_baseline){
        .path = path, .setting = read_setting(&xml, root, "format device tolerance quarantine")};
    baseline->model = bg_xml_name(&xml, root, "device");
    for (const bg_element *e = root->first; e && !xml.failed; e = e->next) {
        if (bg_xml_is(e, "case"))
            *BG_PUSH(arena, baseline->entries) = read_entry(&xml, e);
        else if (!bg_xml_is(e, "pattern"))
            refuse_child(&xml, e);
        else if (baseline->patterns.count < MAX_PATTERNS)
            *BG_PUSH(arena, baseline->patterns) = read_pattern(&xml, e);
        else
            bg_xml_fail(&xml, e, "more patterns than the limit of %d", MAX_PATTERNS);
    }
    if (xml.failed) return false;

    bg_entry *entries = baseline->entries.items;
    size_t count = entries ? baseline->entries.count : 0, in_order = 1;
    while (in_order < count && strcmp(entries[in_order - 1].name, entries[in_order].name) < 0)
        in_order++;
    if (in_order >= count) return true;
    qsort(entries, count, sizeof *entries, compare_entries);
    for (size_t i = 1; i < count; i++)
        if (bg_same(entries[i].name, entries[i - 1].name))
            return BG_FAIL(err, "%s:%d: duplicate case '%s', also on line %d; keep one of them",
                           path, entries[i].line, entries[i].name, entries[i - 1].line);
    return true;
}

bool bg_baseline_open(bg_arena *arena, const char *path, const char *model,
                      const bg_strings *wanted, bg_baseline *baseline, bg_error *err) {
    *baseline = (bg_baseline){.path = path, .model = model, .setting.tolerance = -1};
    if (bg_file_absent(path)) return true;
    if (!bg_baseline_read(arena, path, wanted, baseline, err)) return false;
    return bg_same(baseline->model, model) ||
           BG_FAIL(err, "%s: recorded on '%s', but this device is '%s'", path, baseline->model,
                   model);
}
