#include "profile/run.h"

#include "base/file.h"
#include "base/text.h"

static const char *const status_names[] = {[BG_RUN_OK] = "ok",
                                           [BG_RUN_WRONG] = "wrong",
                                           [BG_RUN_ERROR] = "error",
                                           [BG_RUN_UNSUPPORTED] = "unsupported",
                                           [BG_RUN_NO_DEVICE] = "no-device"};

const char *const bg_case_types[BG_COMPILED_KERNEL + 1] = {"benchmark", "test", "kernel"};

const char *bg_status_name(bg_status status) {
    return status_names[status];
}

static void read_child(bg_xml *xml, const bg_element *e, bg_run *run) {
    if (bg_xml_is(e, "device") && (bg_xml_get(e, "model") || run->status == BG_RUN_OK)) {
        run->model = bg_xml_name(xml, e, "model");
        run->card = bg_one_line(xml->arena, bg_or_empty(bg_xml_get(e, "card")));
        run->controls = bg_controls_read(xml, e);
    } else if (bg_xml_is(e, "metric") && run->status == BG_RUN_OK) {
        bg_rows_read(xml, e, &run->rows);
    } else if (bg_xml_is(e, "disturbed")) {
        run->disturbed = bg_one_line(xml->arena, bg_xml_text(xml, e));
        if (!*run->disturbed) run->disturbed = "the suite gave no cause";
    } else if (bg_xml_is(e, "untraced")) {
        run->untraced =
            bg_one_line(xml->arena, bg_format(xml->arena, "%.500s", bg_xml_text(xml, e)));
    } else if (bg_xml_is(e, "message")) {
        run->message = bg_clean(xml->arena, bg_format(xml->arena, "%.8192s", bg_xml_text(xml, e)));
    }
}

bool bg_run_read(bg_arena *arena, const char *path, bg_run *run, bg_error *err) {
    bg_xml xml = {.arena = arena, .path = path, .err = err};
    const bg_element *root = bg_xml_read(&xml, 32 * BG_MIB);
    if (!bg_xml_is_format(&xml, root, "run")) return false;
    *run = (bg_run){.name = bg_xml_name(&xml, root, "case")};
    run->status =
        (bg_status)bg_xml_word(&xml, root, "status", status_names, BG_COUNT(status_names));
    run->identity = bg_xml_optional_name(&xml, root, "identity");
    run->tolerance = bg_xml_number(&xml, root, "tolerance");
    run->quarantine = bg_xml_optional_name(&xml, root, "quarantine");
    for (const bg_element *e = root->first; e && !xml.failed; e = e->next)
        read_child(&xml, e, run);
    run->facts = bg_facts_read(&xml, root);
    if (run->status == BG_RUN_OK) run->work = bg_work_read(&xml, root);

    bool gated = false;
    BG_EACH (row, run->rows)
        gated |= row->gated && !row->automatic;
    if (!run->model && (run->status == BG_RUN_OK || run->status == BG_RUN_UNSUPPORTED))
        bg_xml_fail(&xml, root, "status '%s' needs a <device>", bg_status_name(run->status));
    if (!gated && run->status == BG_RUN_OK)
        bg_xml_fail(&xml, root, "status 'ok' needs a gated <metric>");
    return !xml.failed;
}

bool bg_run_write(const bg_run *run, const char *path, bg_error *err) {
    xmlNode *root = bg_xml_document("run");
    bg_xml_set(root, "format", "1");
    bg_xml_set(root, "case", run->name);
    bg_xml_set(root, "status", bg_status_name(run->status));
    bg_xml_set(root, "identity", run->identity);
    bg_xml_set_number(root, "tolerance", run->tolerance);
    bg_xml_set(root, "quarantine", run->quarantine);
    if (run->model) {
        xmlNode *device = bg_xml_add(root, "device");
        bg_xml_set(device, "model", run->model);
        bg_xml_set(device, "card", run->card);
        bg_controls_write(device, &run->controls);
    }
    BG_EACH (row, run->rows)
        bg_row_write(root, row);
    bg_work_write(root, &run->work);
    bg_facts_write(root, &run->facts);
    bg_xml_add_text(root, "untraced", run->untraced);
    bg_xml_add_text(root, "disturbed", run->disturbed);
    bg_xml_add_text(root, "message", run->message);
    return bg_xml_save(root, path, err);
}
