/* Reading the reviewed file. People edit it, so nothing unknown is passed over: a misspelt setting
 * must not quietly become the default. */
#include "store/baseline_parts.h"

#include "base/file.h"
#include "profile/quantity.h"

#include <fcntl.h>
#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

enum { MAX_PATTERNS = 1000 };

void bg_refuse_child(bg_xml *xml, const bg_element *child) {
    bg_xml_fail(xml, child, "unknown element <%s> in <%s>", child->name, child->parent->name);
}

void bg_refuse_text(bg_xml *xml, const bg_element *element) {
    if (element->text.count)
        bg_xml_fail(xml, element, "stray text in <%s>: '%.40s'", element->name,
                    bg_one_line(xml->arena, bg_xml_text(xml, element)));
}

#define SETTINGS "tolerance count-tolerance budget gate quarantine"

static bg_tolerance_setting read_tolerance(bg_xml *xml, const bg_element *element,
                                           const char *attribute, const char *source) {
    return (bg_tolerance_setting){bg_xml_get(element, attribute) ? source : NULL,
                                  bg_xml_percent(xml, element, attribute, 0)};
}

static const char *read_gate(bg_xml *xml, const bg_element *element) {
    if (!bg_xml_get(element, "gate")) return NULL;
    const char *names = bg_one_line(xml->arena, bg_xml_get(element, "gate")), *known = "";
    BG_EACH (quantity, bg_quantities)
        if (bg_quantity_may_be_asked(quantity))
            known = bg_format(xml->arena, "%s%s%s", known, *known ? " " : "", quantity->name);
    char *rest = bg_copy(xml->arena, names);
    for (const char *name = NULL; *names && (name = strsep(&rest, " "));)
        if (!bg_is_among(name, known))
            bg_xml_fail(xml, element, "gate names '%.40s', but takes any of: %s", name, known);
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
    bg_refuse_text(xml, element);
    bg_setting setting = {.tolerance = read_tolerance(xml, element, "tolerance", source)};
    setting.count_tolerance = read_tolerance(xml, element, "count-tolerance", source);
    setting.budget = read_tolerance(xml, element, "budget", source);
    setting.also_gated = read_gate(xml, element);
    setting.quarantine = read_quarantine(xml, element);
    return setting;
}

static bg_setting read_pattern(bg_xml *xml, const bg_element *element) {
    const char *source =
        bg_format(xml->arena, "pattern %s", bg_or_empty(bg_xml_get(element, "match")));
    bg_setting setting = read_setting(xml, element, "match " SETTINGS, source);
    if (element->first) bg_refuse_child(xml, element->first);
    bg_error cause;
    setting.pattern = bg_pattern_compile(xml->arena, bg_xml_name(xml, element, "match"), &cause);
    if (!setting.pattern) bg_xml_fail(xml, element, "%s", cause.message);
    return setting;
}

typedef struct {
    bg_baseline *baseline;
    const bg_strings *wanted;
} reading;

static bg_entry read_entry(bg_xml *xml, const bg_element *element) {
    const reading *r = xml->context;
    bool is_old = r->baseline->format == 1;
    const char *attributes =
        is_old ? "name " SETTINGS : "name " SETTINGS " type time counts series";
    bg_entry entry = {.line = element->line,
                      .setting = read_setting(xml, element, attributes, "case")};
    entry.name = bg_xml_name(xml, element, "name");
    if (is_old) {
        if (!r->wanted || bg_strings_have(r->wanted, entry.name))
            bg_read_format_1(xml, element, &entry);
        return entry;
    }
    entry.series = bg_xml_optional_name(xml, element, "series");
    if (bg_xml_get(element, "type"))
        entry.type =
            (bg_case_type)bg_xml_word(xml, element, "type", bg_case_types, BG_COUNT(bg_case_types));
    for (const bg_element *e = element->first; e; e = e->next) {
        if (!bg_xml_is(e, "kernel")) bg_refuse_child(xml, e);
        if (e->first) bg_refuse_child(xml, e->first);
        bg_xml_allow(xml, e, "name");
    }
    return entry;
}

static bool read_root(bg_xml *xml, const bg_element *root, bg_baseline *baseline) {
    if (!bg_xml_is_format(xml, root, "baseline")) return false;
    baseline->format = bg_xml_count(xml, root, "format");
    baseline->setting = read_setting(xml, root, "format device " SETTINGS, "suite");
    baseline->model = bg_xml_name(xml, root, "device");
    return !xml->failed;
}

static void take_child(bg_xml *xml, bg_element *e) {
    bg_baseline *baseline = ((reading *)xml->context)->baseline;
    if (!baseline->format && !read_root(xml, e->parent, baseline)) return;
    if (bg_xml_is(e, "case"))
        *BG_PUSH(xml->arena, baseline->entries) = read_entry(xml, e);
    else if (!bg_xml_is(e, "pattern"))
        bg_refuse_child(xml, e);
    else if (baseline->patterns.count < MAX_PATTERNS)
        *BG_PUSH(xml->arena, baseline->patterns) = read_pattern(xml, e);
    else
        bg_xml_fail(xml, e, "more patterns than the limit of %d", MAX_PATTERNS);
}

static int compare_entries(const void *a, const void *b) {
    const bg_entry *x = a, *y = b;
    int order = strcmp(x->name, y->name);
    return order ? order : x->line - y->line;
}

bool bg_read_reviewed(bg_arena *arena, const char *path, const char *text, const bg_strings *wanted,
                      bg_baseline *baseline, bg_error *err) {
    *baseline = (bg_baseline){.path = path};
    bg_xml xml = {arena,
                  path,
                  text,
                  err,
                  .newest_format = 2,
                  .take = take_child,
                  .context = &(reading){baseline, wanted}};
    if (!read_root(&xml, bg_xml_read(&xml, BG_MAX_BASELINE_BYTES), baseline)) return false;
    bg_entry *entries = baseline->entries.items;
    if (!entries) return true;
    qsort(entries, baseline->entries.count, sizeof *entries, compare_entries);
    for (size_t i = 1; i < baseline->entries.count; i++)
        if (bg_same(entries[i].name, entries[i - 1].name))
            return BG_FAIL(err, "%s:%d: duplicate case '%s', also on line %d; keep one of them",
                           path, entries[i].line, entries[i].name, entries[i - 1].line);
    return true;
}

/* A new case may be any other one renamed, and a test is set against all tests' calls. */
static bool stand_alone(const bg_baseline *baseline, const bg_strings *wanted) {
    BG_EACH (name, *wanted) {
        const bg_entry *entry = bg_baseline_find(baseline, *name);
        if (!entry || entry->type == BG_EXISTING_TEST) return false;
    }
    return true;
}

static bg_strings synchronising_in(bg_arena *arena, const bg_baseline *baseline) {
    bg_strings functions = {0};
    BG_EACH (entry, baseline->entries)
        BG_EACH (recording, entry->recordings)
            BG_EACH (call, recording->work.calls)
                if (call->kind == BG_CALL_SYNC && bg_same(recording->series, entry->series))
                    *BG_PUSH(arena, functions) = bg_or_empty(call->function);
    return bg_sorted(arena, &functions);
}

bool bg_read_unlocked(bg_arena *arena, const char *path, const bg_strings *wanted, bool lists_all,
                      bg_baseline *baseline, bg_error *err) {
    const char *one = wanted && wanted->count == 1 && !lists_all ? wanted->items[0] : NULL,
               *excerpt = one ? bg_reviewed_excerpt(arena, path, one) : NULL;
    /* Only the whole file gives a fault its right line. */
    if (!wanted || !bg_read_reviewed(arena, path, excerpt, wanted, baseline, err) ||
        !stand_alone(baseline, wanted)) {
        wanted = NULL;
        if (!bg_read_reviewed(arena, path, NULL, NULL, baseline, err)) return false;
    }
    if (baseline->format > 1 && !bg_read_cards(arena, wanted, baseline, err)) return false;
    baseline->synchronising = synchronising_in(arena, baseline);
    BG_EACH (entry, baseline->entries)
        BG_EACH (recording, entry->recordings)
            if (!baseline->sm_count)
                baseline->sm_count = bg_facts_get(&recording->facts, "sm-count");
    return true;
}

int bg_lock_folder_of(bg_arena *arena, const char *path, int how) {
    int fd = open(dirname(bg_copy(arena, path)), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (fd < 0 || flock(fd, how) == 0) return fd;
    close(fd);
    return -1;
}

/* An update replaces several files. Where they cannot be locked, none can run. */
static bool read_between_updates(bg_arena *arena, const char *path, const bg_strings *wanted,
                                 bool lists_all, bg_baseline *baseline, bg_error *err) {
    int lock = bg_lock_folder_of(arena, path, LOCK_SH);
    bool ok = bg_read_unlocked(arena, path, wanted, lists_all, baseline, err);
    if (lock >= 0) close(lock);
    return ok;
}

bool bg_baseline_read(bg_arena *arena, const char *path, const bg_strings *wanted,
                      bg_baseline *baseline, bg_error *err) {
    return read_between_updates(arena, path, wanted, false, baseline, err);
}

bool bg_is_of_model(const bg_baseline *baseline, const char *model, bg_error *err) {
    return bg_same(baseline->model, model) ||
           BG_FAIL(err, "%s: recorded on '%s', but this device is '%s'", baseline->path,
                   baseline->model, model);
}

bool bg_baseline_open(bg_arena *arena, const char *path, const char *model,
                      const bg_strings *wanted, bool lists_all, bg_baseline *baseline,
                      bg_error *err) {
    *baseline = (bg_baseline){.path = path, .model = model};
    return bg_file_absent(path) ||
           (read_between_updates(arena, path, wanted, lists_all, baseline, err) &&
            bg_is_of_model(baseline, model, err));
}
