/* Programs that speak the suite protocol. */
#include "base/file.h"
#include "base/text.h"
#include "protocol/cases.h"
#include "source/identity.h"
#include "source/native/served.h"

bool bg_native_read_list(bg_arena *arena, const char *file, bg_program *program, bg_error *err) {
    bg_case_list list = {0};
    bool ok = bg_cases_read(arena, file, &list, err);
    program->names = list.names;
    program->serves = list.serves;
    program->note = list.note;
    program->left_out = list.left_out;
    program->skipped = list.skipped;
    return ok;
}

bg_listing bg_native_list(bg_arena *arena, bg_program *program, bg_error *err) {
    bg_scratch scratch;
    bg_process process = bg_program_process_in(arena, program, &scratch);
    bg_add_arguments(arena, &process.argv, &program->arguments);
    BG_ADD_WORDS(arena, &process.argv, "--list", "--out", scratch.file);
    bg_process_end end = bg_process_run(arena, &process);
    bool ok =
        bg_file_absent(scratch.file)
            ? BG_FAIL(err, "it wrote no list. If it is not a benchgate suite, give its --kind")
            : bg_native_read_list(arena, scratch.file, program, err);
    bg_scratch_close(&scratch);
    if (!ok) bg_error_set(err, "%s", bg_scratch_message(arena, &scratch, err->message, "its list"));
    return bg_program_listed(program, &end, ok, err);
}

bg_run bg_native_answer(bg_arena *arena, const bg_program *program, const char *name,
                        const bg_scratch *scratch, const bg_process_end *end) {
    bg_error err;
    bg_run run = {0};
    bool ok = bg_answered(scratch, end, &err) && bg_run_read(arena, scratch->file, &run, &err) &&
              (bg_same(run.name, name) ||
               BG_FAIL(&err, "the suite answered for another case, '%s'", run.name));
    if (!ok)
        run = bg_failed_run(arena, name,
                            bg_scratch_message(arena, scratch, err.message, "the suite's result"));
    run.output = end->output;
    if (run.identity && program->identity)
        run.identity =
            bg_short_hash(arena, bg_format(arena, "%s %s", program->identity, run.identity));
    return run;
}

static bg_listing open_suite(bg_arena *arena, bg_program *program, bg_error *err) {
    if (bg_is_folder(program->path)) {
        bg_error_set(err,
                     "%s is a folder. Give --kind pytest for Python tests, or --kind ctest for a "
                     "build folder",
                     program->path);
        return BG_LIST_FAILED;
    }
    bg_identify(arena, program, &program->arguments);
    return bg_served_open(arena, program, err);
}

const bg_adapter bg_native_adapter = {.kind = "native",
                                      .checks = true,
                                      .open = open_suite,
                                      .offers = bg_served_offers,
                                      .observe = bg_served_observe,
                                      .close = bg_served_close};
