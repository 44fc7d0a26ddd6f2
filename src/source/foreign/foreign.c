#include "source/foreign/foreign.h"

#include "base/text.h"
#include "card/cards.h"

bg_run bg_watch_report(bg_arena *arena, const bg_program *program, const bg_watch *watch,
                       const bg_reported *report) {
    bg_run run = report->run;
    bg_watch used = *watch;
    if (report->device && watch->has_card) {
        used.was_busy = false;
        used.has_card = bg_card_at(report->device, &used.card);
    }
    if (report->on_host)
        bg_put_on_host(arena, &run);
    else
        bg_watch_end(arena, program, &used, &run);
    return run;
}

static bool find_report(bg_arena *arena, const bg_program *program, const char *name,
                        const char *file, bg_reported *found, bg_error *err) {
    bg_reports reports = {0};
    if (!bg_reported_read(arena, file, program, &reports, err)) return false;
    size_t measured = 0;
    BG_EACH (report, reports)
        measured += report->run.rows.count > 0;
    BG_EACH (report, reports) {
        *found = *report;
        found->ran_with_others = found->has_twin || measured > 1;
        if (bg_same(found->run.name, name)) return true;
    }
    if (!reports.count) return BG_FAIL(err, "the program ran no benchmark of this name");
    return BG_FAIL(err, "the suite answered for another case, '%s'", found->run.name);
}

bg_reported bg_foreign_answer(bg_arena *arena, const bg_program *program, const char *name,
                              const char *reported_as, const bg_scratch *scratch,
                              const bg_process_end *end) {
    bg_error err;
    bg_reported report = {0};
    bool ok = bg_answered(scratch, end, &err) &&
              find_report(arena, program, reported_as, scratch->file, &report, &err);
    if (!ok)
        report = (bg_reported){.run = bg_failed_run(arena, name,
                                                    bg_scratch_message(arena, scratch, err.message,
                                                                       "the suite's result"))};
    report.run.name = name;
    report.run.output = end->output;
    return report;
}
