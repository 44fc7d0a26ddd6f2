#include "source/foreign/foreign.h"

#include "base/file.h"
#include "base/host.h"
#include "base/text.h"
#include "card/cards.h"
#include "source/trace/names.h"

static void end_run(bg_run *run, bg_status status, const char *message) {
    run->status = status;
    run->message = message;
}

bg_watch bg_watch_begin(const bg_program *program) {
    bg_watch watch = {0};
    watch.has_card = program->target != BG_TARGET_HOST && bg_current_card(&watch.card);
    watch.was_busy = watch.has_card && bg_nvml_busy(&watch.card);
    return watch;
}

static void put_on_host(bg_arena *arena, bg_run *run) {
    run->model = bg_host_model(arena);
    run->card = bg_host_card(arena);
    bg_facts_set(arena, &run->facts, "cpu", run->model);
}

void bg_watch_end(bg_arena *arena, const bg_program *program, const bg_watch *watch, bg_run *run) {
    bg_facts_set(arena, &run->facts, "cpu", bg_host_model(arena));
    if (!run->model && program->target == BG_TARGET_GPU && watch->has_card)
        run->model = bg_one_line(arena, watch->card.model);
    if (run->model && watch->has_card) {
        run->card = bg_card_id(arena, &watch->card);
        const char *cause = watch->was_busy ? BG_BUSY_CAUSE : bg_nvml_slowdown(&watch->card);
        if (cause) run->disturbed = cause;
        bg_nvml_facts(arena, &watch->card, &run->facts);
    } else if (run->model) {
        run->card = bg_host_card(arena); /* the nearest thing to the card that we can name */
    } else if (program->target == BG_TARGET_HOST) {
        put_on_host(arena, run);
    } else if (program->target == BG_TARGET_GPU) {
        end_run(run, BG_RUN_NO_DEVICE, "the program measures a GPU, and the driver shows none");
    } else if (run->status != BG_RUN_ERROR) {
        end_run(run, BG_RUN_ERROR,
                "the program does not name its device: give --device gpu or --device host "
                "(DEVICE in CMake), or add a \"gpu\" entry to its context");
    }
}

bg_run bg_watch_report(bg_arena *arena, const bg_program *program, const bg_watch *watch,
                       const bg_reported *report) {
    bg_run run = report->run;
    bg_watch used = *watch;
    if (report->device && watch->has_card) {
        used.was_busy = false;
        used.has_card = bg_card_at(report->device, &used.card);
    }
    if (report->on_host)
        put_on_host(arena, &run);
    else
        bg_watch_end(arena, program, &used, &run);
    return run;
}

const char *bg_foreign_printed(bg_arena *arena, const char *file) {
    size_t length = 0;
    bg_error unused;
    char *text = bg_file_read(arena, file, 64 * BG_MIB, &length, &unused);
    for (size_t i = 0; text && i < length; i++)
        if (!text[i]) text[i] = '\n';
    return bg_or_empty(text);
}

bg_process_end bg_foreign_trace(bg_arena *arena, bg_process *process, const bg_scratch *scratch,
                                bg_program_trace *trace) {
    trace->problem = bg_trace_environment(arena, scratch, &process->environment);
    bg_process_end end = bg_process_run(arena, process);
    if (trace->problem) return end;
    *trace = bg_trace_gather(arena, scratch);
    bg_demangle_work(arena, &trace->work);
    return end;
}

static bool find_report(bg_arena *arena, const bg_program *program, const char *name,
                        const char *file, bg_reported *found, bg_error *err) {
    bg_reports reports = {0};
    if (bg_file_absent(file))
        return BG_FAIL(err, "the suite exited with status 0 but wrote no result");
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
    bool ok = end->failure ? BG_FAIL(&err, "the suite %s", end->failure)
                           : find_report(arena, program, reported_as, scratch->file, &report, &err);
    if (!ok)
        report = (bg_reported){.run = bg_failed_run(arena, name,
                                                    bg_scratch_message(arena, scratch, err.message,
                                                                       "the suite's result"))};
    report.run.name = name;
    report.run.output = end->output;
    return report;
}
