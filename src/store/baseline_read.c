/* Reading baseline files. People edit them, so nothing unknown is passed over: a misspelt setting
 * must not quietly become the default. */
#include "store/baseline.h"

#include "base/file.h"
#include "base/xml_kept.h"
#include "verdict/work.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_PATTERNS = 1000 };

static void refuse_child(bg_xml *xml, const bg_element *child) {
    bg_xml_fail(xml, child, "unknown element <%s> in <%s>", child->name, child->parent->name);
}

static void refuse_text(bg_xml *xml, const bg_element *element) {
    if (element->text.count)
        bg_xml_fail(xml, element, "stray text in <%s>: '%.40s'", element->name,
                    bg_one_line(xml->arena, bg_xml_text(xml, element)));
}

#define SETTINGS "tolerance count-tolerance gate quarantine"

static bg_tolerance_setting read_tolerance(bg_xml *xml, const bg_element *element,
                                           const char *attribute, const char *source) {
    return (bg_tolerance_setting){bg_xml_get(element, attribute) ? source : NULL,
                                  bg_xml_percent(xml, element, attribute, 0)};
}

static const char *read_gate(bg_xml *xml, const bg_element *element) {
    if (!bg_xml_get(element, "gate")) return NULL;
    const char *names = bg_one_line(xml->arena, bg_xml_get(element, "gate"));
    char *rest = bg_copy(xml->arena, names);
    for (const char *name = NULL; *names && (name = strsep(&rest, " "));)
        if (!bg_quantity_may_be_asked(bg_quantity_named(name)))
            bg_xml_fail(
                xml, element,
                "gate names '%.40s', but takes any of: launches copied-bytes spills enqueue", name);
    return names;
}

/* True for a word that means no, and for text with no word in any script. */
static bool gives_no_reason(bg_arena *arena, const char *text) {
    const char *words = bg_slug(arena, text);
    if (*words) return bg_is_among(words, "false no n off 0 none null nil never disabled");
    for (; *text; text++)
        if ((unsigned char)*text > 127) return false;
    return true;
}

static const char *read_quarantine(bg_xml *xml, const bg_element *element) {
    const char *reason = bg_xml_optional_name(xml, element, "quarantine");
    if (reason && gives_no_reason(xml->arena, bg_one_line(xml->arena, reason)))
        bg_xml_fail(
            xml, element,
            "quarantine=\"%s\" would turn the gate off, since its value is the reason for a "
            "quarantine; to end one, remove the attribute",
            reason);
    return reason;
}

static bg_setting read_setting(bg_xml *xml, const bg_element *element, const char *attributes,
                               const char *source) {
    bg_xml_allow(xml, element, attributes);
    refuse_text(xml, element);
    bg_setting setting = {.tolerance = read_tolerance(xml, element, "tolerance", source)};
    setting.count_tolerance = read_tolerance(xml, element, "count-tolerance", source);
    setting.also_gated = read_gate(xml, element);
    setting.quarantine = read_quarantine(xml, element);
    return setting;
}

static bg_setting read_pattern(bg_xml *xml, const bg_element *element) {
    const char *source =
        bg_format(xml->arena, "pattern %s", bg_or_empty(bg_xml_get(element, "match")));
    bg_setting setting = read_setting(xml, element, "match " SETTINGS, source);
    if (element->first) refuse_child(xml, element->first);
    bg_error cause;
    setting.pattern = bg_pattern_compile(xml->arena, bg_xml_name(xml, element, "match"), &cause);
    if (!setting.pattern) bg_xml_fail(xml, element, "%s", cause.message);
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

static bg_recorded read_recorded(bg_xml *xml, const bg_element *element, bg_rows *seen) {
    bg_xml_allow(
        xml, element,
        "name method unit better depends-on bytes flops items automatic gated noise reach spread");
    bg_rows_read(xml, element, seen);
    bg_recorded recorded = {.row = seen->items[seen->count - 1]};
    recorded.inherited.deviation = bg_xml_percent(xml, element, "noise", 0);
    recorded.inherited.reach = bg_xml_percent(xml, element, "reach", 0);
    recorded.inherited.spread = bg_xml_percent(xml, element, "spread", 0);
    return recorded;
}

static bg_recording read_recording(bg_xml *xml, const bg_element *element) {
    bg_xml_allow(xml, element, "card date commit disturbed starts adds-to trace");
    refuse_text(xml, element);
    bg_recording recording = {.card = bg_xml_get(element, "card"),
                              .date = bg_xml_get(element, "date"),
                              .commit = bg_xml_get(element, "commit"),
                              .disturbed = bg_xml_get(element, "disturbed"),
                              .starts = bg_xml_optional_name(xml, element, "starts"),
                              .adds_to = bg_xml_optional_name(xml, element, "adds-to")};
    bg_rows seen = {0};
    for (const bg_element *e = element->first; e && !xml->failed; e = e->next) {
        if (e->first) refuse_child(xml, e->first);
        if (bg_xml_is(e, "facts"))
            read_facts(xml, e, &recording.facts);
        else if (bg_xml_is(e, "metric"))
            *BG_PUSH(xml->arena, recording.rows) = read_recorded(xml, e, &seen);
        else if (bg_xml_is(e, "kernel"))
            bg_xml_allow(xml, e,
                         "name code grid block registers shared-bytes local-bytes launches");
        else if (bg_xml_is(e, "copy"))
            bg_xml_allow(xml, e, "kind bytes launches");
        else if (bg_xml_is(e, "control"))
            bg_xml_allow(xml, e, "name");
        else
            refuse_child(xml, e);
    }
    recording.controls = bg_controls_read(xml, element);
    recording.work = bg_work_read(xml, element);
    if (!seen.count) bg_xml_fail(xml, element, "<recording> has no <metric>");
    return recording;
}

static bg_entry read_entry(bg_xml *xml, const bg_element *element) {
    bg_entry entry = {.line = element->line,
                      .setting = read_setting(xml, element, "name " SETTINGS, "case")};
    entry.name = bg_xml_name(xml, element, "name");
    for (const bg_element *e = element->first; e && !xml->failed; e = e->next) {
        if (!bg_xml_is(e, "recording")) refuse_child(xml, e);
        if (entry.recordings.count == BG_MAX_RECORDINGS)
            bg_xml_fail(xml, e, "more recordings than the limit of %d", BG_MAX_RECORDINGS);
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

static bool read_baseline(bg_xml *xml, const char *kept_in, bg_baseline *baseline) {
    const bg_element *root = bg_xml_read_kept(xml, BG_MAX_BASELINE_BYTES, kept_in);
    if (!bg_xml_is_format(xml, root, "baseline")) return false;
    *baseline = (bg_baseline){
        .path = xml->path, .setting = read_setting(xml, root, "format device " SETTINGS, "suite")};
    baseline->model = bg_xml_name(xml, root, "device");
    for (const bg_element *e = root->first; e && !xml->failed; e = e->next) {
        if (bg_xml_is(e, "case"))
            *BG_PUSH(xml->arena, baseline->entries) = read_entry(xml, e);
        else if (!bg_xml_is(e, "pattern"))
            refuse_child(xml, e);
        else if (baseline->patterns.count < MAX_PATTERNS)
            *BG_PUSH(xml->arena, baseline->patterns) = read_pattern(xml, e);
        else
            bg_xml_fail(xml, e, "more patterns than the limit of %d", MAX_PATTERNS);
    }
    if (xml->failed) return false;

    bg_entry *entries = baseline->entries.items;
    size_t count = entries ? baseline->entries.count : 0, in_order = 1;
    while (in_order < count && strcmp(entries[in_order - 1].name, entries[in_order].name) < 0)
        in_order++;
    if (in_order >= count) return true;
    qsort(entries, count, sizeof *entries, compare_entries);
    for (size_t i = 1; i < count; i++)
        if (bg_same(entries[i].name, entries[i - 1].name))
            return BG_FAIL(xml->err,
                           "%s:%d: duplicate case '%s', also on line %d; keep one of them",
                           xml->path, entries[i].line, entries[i].name, entries[i - 1].line);
    return true;
}

static bool read_file(bg_arena *arena, const char *path, const bg_strings *wanted,
                      const char *kept_in, bg_baseline *baseline, bg_error *err) {
    bg_xml xml = {.arena = arena,
                  .path = path,
                  .err = err,
                  .wants = wanted ? wants_entry : NULL,
                  .context = wanted};
    return read_baseline(&xml, kept_in, baseline);
}

bool bg_baseline_read(bg_arena *arena, const char *path, const bg_strings *wanted,
                      bg_baseline *baseline, bg_error *err) {
    return read_file(arena, path, wanted, NULL, baseline, err);
}

bool bg_baseline_parse(bg_arena *arena, const char *path, const char *text, bg_baseline *baseline,
                       bg_error *err) {
    return read_baseline(&(bg_xml){.arena = arena, .path = path, .text = text, .err = err}, NULL,
                         baseline);
}

bool bg_baseline_open(bg_arena *arena, const char *path, const char *model,
                      const bg_strings *wanted, const char *kept_in, bg_baseline *baseline,
                      bg_error *err) {
    *baseline = (bg_baseline){.path = path, .model = model};
    if (bg_file_absent(path)) return true;
    if (!read_file(arena, path, wanted, kept_in, baseline, err)) return false;
    return bg_same(baseline->model, model) ||
           BG_FAIL(err, "%s: recorded on '%s', but this device is '%s'", path, baseline->model,
                   model);
}
