#include "report/report.h"

#include "base/file.h"
#include "base/text.h"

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
    write_report(&o, stdout);
    return (fflush(stdout) == 0 && !ferror(stdout)) ||
           BG_FAIL(err, "standard output: cannot write");
}
