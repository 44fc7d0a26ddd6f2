#include "report/report.h"

#include "base/file.h"
#include "base/text.h"

const bg_report_format bg_formats[BG_FORMAT_COUNT] = {
    {"junit", "write JUnit XML; FILE may be -", bg_report_junit},
    {"markdown", "write Markdown for a merge request", bg_report_markdown},
    {"html", "write one self-contained page", bg_report_html},
    {"csv", "write CSV", bg_report_csv},
    {"json", "write JSON", bg_report_json},
    {"annotations", "write GitHub's commands that mark each cause's line", bg_report_annotations},
    {"code-quality", "write the same as GitLab's code quality report", bg_report_code_quality}};

typedef struct {
    bg_report_fn *report;
    const bg_result_set *set;
} order;

static void write_report(const void *context, FILE *out) {
    const order *o = context;
    bg_arena arena = {0};
    o->report(&arena, o->set, out);
    bg_arena_free(&arena);
}

bool bg_report_save(bg_report_fn *report, const bg_result_set *set, const char *path,
                    bg_error *err) {
    order o = {report, set};
    if (!bg_same(path, "-")) return bg_file_write(path, write_report, &o, BG_CACHED, err);
    FILE *out = bg_data_output();
    write_report(&o, out);
    return (fflush(out) == 0 && !ferror(out)) || BG_FAIL(err, "standard output: cannot write");
}
