#include "harness/serve.h"

#include "base/channel.h"
#include "base/text.h"
#include "harness/measure.h"

#include <fcntl.h>
#include <stdlib.h>

const bg_member *bg_suite_find(const bg_suite *suite, const char *name, bg_error *err) {
    int at = bg_word_index(name, suite->names.items, suite->names.count);
    if (at >= 0) return &suite->members.items[at];
    bg_error_set(err, "no case is called '%s'; --list names them", name);
    return NULL;
}

bool bg_suite_write_run(const bg_suite *suite, const char *name, const char *path, bg_error *err) {
    const bg_member *member = bg_suite_find(suite, name, err);
    if (!member) return false;
    bg_case *c = bg_case_run(member->family, member->index);
    bool written = bg_run_write(&c->run, path, err);
    bg_release(c);
    return written;
}

bool bg_fits_process(const bg_member *member, const bg_family **first_on_device) {
    if (!member->family->backend) return true;
    if (!*first_on_device) *first_on_device = member->family;
    return member->family->one_queue == (*first_on_device)->one_queue;
}

static bool answer(const bg_suite *suite, int channel, const bg_channel_message *request,
                   const bg_family **first_on_device, bg_error *err) {
    bool in_turns = bg_says(request, "turns");
    if (!in_turns && !bg_says(request, "run"))
        return BG_FAIL(err, "'%s' is not a request that this suite serves", request->words[0]);
    BG_SEND(channel, "started");
    const bg_member *member = bg_suite_find(suite, request->words[1], err);
    if (!member) return false;
    if (!bg_fits_process(member, first_on_device)) {
        BG_SEND(channel, "unfit");
        return true;
    }
    setenv(BG_REFERENCES_VARIABLE, request->words[3], 1);
    if (in_turns) bg_take_turns(channel);
    bg_case *c = (in_turns ? bg_case_run : bg_case_glance)(member->family, member->index);
    bool is_unfit = c->needs_new_process && !in_turns;
    bool ok = is_unfit || bg_run_write(&c->run, request->words[2], err);
    bg_release(c);
    if (in_turns) bg_take_turns(-1);
    fflush(NULL);
    if (ok) BG_SEND(channel, is_unfit ? "unfit" : "done");
    return ok;
}

bool bg_serve(const bg_suite *suite, int channel, bg_error *err) {
    if (fcntl(channel, F_SETFD, FD_CLOEXEC) != 0)
        return BG_FAIL(err, "--serve takes an open descriptor, which benchgate provides");
    const bg_family *first_on_device = NULL;
    bool ok = true;
    for (bool ended = false; ok && !ended;) {
        bg_arena arena = {0};
        bg_channel_message request = bg_channel_receive(&arena, channel);
        ended = bg_says(&request, "exit") || bg_says(&request, "");
        ok = ended || answer(suite, channel, &request, &first_on_device, err);
        bg_arena_free(&arena);
    }
    return ok;
}
