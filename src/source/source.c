#include "source/source.h"

#include "base/text.h"
#include "card/cards.h"
#include "code/launched.h"
#include "process/broker.h"
#include "source/builds.h"
#include "source/trace/sites.h"

bg_listing bg_source_open(bg_arena *arena, bg_program *program, bg_error *err) {
    if (program->other_path && program->sources.count) bg_program_find_own_sources(arena, program);
    /* The card that it will use is the one to lock, watch and name. */
    BG_EACH (change, program->environment)
        bg_follow_card_setting(*change);
    bg_code_announce(program->run_folder);
    return program->adapter->open(arena, program, err);
}

bool bg_source_offers(const bg_program *program, bg_look look) {
    return look == BG_FRESH ||
           (program->adapter->offers && program->adapter->offers(program, look));
}

void bg_source_observe_many(bg_arena *arena, bg_program *program, const bg_strings *names,
                            bg_look look, bg_run *runs) {
    const bg_adapter *adapter = program->adapter;
    if (!bg_source_offers(program, look)) look = BG_FRESH;
    if (look != BG_SHARED) bg_brokers_release(program->run_folder);
    bg_code_visit visit = bg_code_expect();
    if (adapter->observe_many) adapter->observe_many(arena, program, names, look, runs);
    for (size_t i = 0; i < names->count; i++) {
        if (!adapter->observe_many)
            runs[i] = adapter->observe(arena, program, names->items[i], look);
        if (!runs[i].output) runs[i].output = "";
        if (!runs[i].identity) runs[i].identity = program->identity;
        if (adapter->type != BG_BENCHMARK) runs[i].type = adapter->type;
        bg_resolve_work(arena, &program->sources, &runs[i].work);
        if (program->meets && runs[i].model) program->meets(program->gate, runs[i].model);
    }
    bg_code_collect(arena, &visit, &program->code, &program->sources, runs, names->count);
}

bool bg_source_lacks(const bg_program *program, const char *name) {
    return !bg_starts_with_any(name, &program->left_out) &&
           !bg_starts_with_any(name, &program->skipped);
}

void bg_source_close(bg_program *program) {
    if (program->state && program->adapter->close) program->adapter->close(program);
    program->state = NULL;
    bg_code_reader_free(&program->code);
}
