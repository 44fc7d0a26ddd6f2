/* The suite protocol's files, for a binding that runs its cases itself. */
#include "base/host.h"
#include "base/text.h"
#include "harness/serve.h"
#include "protocol/cases.h"

#include <benchgate/binding.h>

static _Thread_local bg_error err;

const char *bg_write_list(const char *path, const char *const *names, size_t count,
                          const char *serves, const char *note) {
    bg_case_list list = {.names = {(const char **)names, count}, .serves = serves, .note = note};
    return bg_cases_validate(&list.names, &err) && bg_cases_write(&list, path, &err) ? NULL
                                                                                     : err.message;
}

static bool overrule(bg_arena *arena, bg_run *run, const char *status, const char *message) {
    *run =
        (bg_run){.model = run->model, .card = run->card, .facts = run->facts, .message = message};
    for (run->status = BG_RUN_WRONG; !bg_same(bg_status_name(run->status), status); run->status++)
        if (run->status == BG_RUN_NO_DEVICE)
            return BG_FAIL(&err, "'%s' is not the status of a case that failed or was skipped",
                           bg_or_empty(status));
    if (run->status == BG_RUN_UNSUPPORTED && !run->model) {
        run->model = bg_host_model(arena);
        run->card = bg_host_card(arena);
    }
    return true;
}

const char *bg_write_run(const char *path, const char *name, const bg_case *c, const char *status,
                         const char *message) {
    bg_arena arena = {0};
    bg_run run = c ? c->run : (bg_run){0};
    bool ok = (c && !status) || overrule(&arena, &run, status, message);
    run.name = name;
    ok = ok && bg_run_write(&run, path, &err);
    bg_arena_free(&arena);
    return ok ? NULL : err.message;
}

const char *bg_status_of(const bg_case *c) {
    return bg_status_name(c->run.status);
}

bool bg_needs_new_process(const bg_case *c) {
    return c->needs_new_process;
}

void bg_use_turns(int channel) {
    bg_take_turns(channel);
}
