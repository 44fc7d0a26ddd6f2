#include "report/report.h"

#include "base/file.h"
#include "base/text.h"

bool bg_report_save(bg_report_fn *report, const bg_result_set *set, const char *path,
                    bg_error *err) {
    bg_arena arena = {0};
    bg_buffer buffer;
    report(&arena, set, bg_buffer_open(&buffer));
    const char *text = bg_buffer_close(&buffer, &arena);
    bool ok = bg_same(path, "-")
                  ? fputs(text, stdout) >= 0 || BG_FAIL(err, "standard output: cannot write")
                  : bg_file_replace(path, text, buffer.length, BG_CACHED, err);
    bg_arena_free(&arena);
    return ok;
}
