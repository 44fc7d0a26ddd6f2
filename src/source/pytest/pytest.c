/* The pytest tests that use the fixture. A script beside the judge makes them a suite of the
 * protocol. */
#include "base/clock.h"
#include "base/table.h"
#include "base/text.h"
#include "card/cards.h"
#include "source/native/served.h"
#include "source/pytest/python.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* What is known of the cases that have run, by the hashes of their names. */
typedef struct {
    bg_arena arena;
    const char *model; /* of the card, or NULL */
    bg_table methods;  /* that suit their work */
    bg_table work;     /* a hash of what they ran alone, if they are timed on the device */
} known;

static bg_listing open_cases(bg_arena *arena, bg_program *program, bg_error *err) {
    char full[PATH_MAX];
    if (!bg_python_finds(arena, program, err)) return BG_LIST_FAILED;
    /* "perf/" and "." end in no name. */
    if (bg_matches("^\\.{0,2}$", bg_program_name(program)) && realpath(program->path, full))
        program->name = bg_copy(arena, basename(full));
    known *cases = program->outer_state = bg_arena_alloc(arena, 1, sizeof *cases);
    bg_card card;
    if (bg_program_card(program, &card)) cases->model = bg_one_line(arena, card.model);
    bg_listing listing = bg_served_open(arena, program, err);
    if (listing == BG_LIST_FAILED) bg_python_explain(program, err);
    return listing;
}

static void close_cases(bg_program *program) {
    known *cases = program->outer_state;
    bg_served_close(program);
    bg_table_free(&cases->methods);
    bg_table_free(&cases->work);
    bg_arena_free(&cases->arena);
}

static const bg_row *recorded_time(const bg_program *program, const char *model, const char *name) {
    if (!model) return NULL;
    const bg_row *row = bg_recorded_row(program, model, name, "time");
    return row ? row : bg_recorded_row(program, model, name, "total");
}

/* A test that is skipped never says what it measures. It counts as the card's unless the host's
 * baseline has it, so that a recorded case cannot be skipped unnoticed. */
static void place_skip(bg_arena *arena, const bg_program *program, bg_run *run) {
    bg_card card;
    if (recorded_time(program, run->model, run->name) || !bg_program_card(program, &card)) return;
    run->model = bg_one_line(arena, card.model);
    run->card = bg_card_id(arena, &card);
}

/* The baseline's method stands, and else that of the case's first run. NULL until one of those has
 * shown that the case is the card's. */
static const uint64_t *method_of(const bg_program *program, const char *name) {
    known *cases = program->outer_state;
    const bg_row *recorded = recorded_time(program, cases->model, name);
    if (recorded) bg_table_put(&cases->methods, bg_hash(name), recorded->method);
    return bg_table_find(&cases->methods, bg_hash(name));
}

/* A test that names no method gets the one that is added to its name, or else finds one. */
static bg_run observe(bg_arena *arena, bg_program *program, const char *name, bg_look look) {
    const uint64_t *method = method_of(program, name);
    const char *asked =
        method ? bg_format(arena, "%s::method=%s", name, bg_method_name((bg_method)*method)) : name;
    bg_run run = bg_served_observe(arena, program, asked, look);
    run.name = name;
    if (run.status == BG_RUN_UNSUPPORTED) place_skip(arena, program, &run);
    return run;
}

/* 0 unless the device alone timed the case. */
static uint64_t hash_of_work(const bg_run *run) {
    const bg_row *time = bg_rows_find(&run->rows, "time");
    if (!time || bg_row_noise(time) != BG_NOISE_DEVICE || run->work.trace != BG_TRACE_COMPLETE)
        return 0;
    uint64_t hash = 1;
    BG_EACH (kernel, run->work.kernels)
        hash = bg_hash_bytes(hash ^ bg_hash(kernel->name) ^ bg_hash(bg_or_empty(kernel->grid)),
                             &kernel->launches, sizeof kernel->launches);
    return hash;
}

static const size_t *random_order(bg_arena *arena, size_t count) {
    size_t *order = bg_arena_alloc(arena, count, sizeof *order);
    uint64_t seed = (uint64_t)bg_now_ns();
    for (size_t i = 0; i < count; i++) {
        size_t other = bg_hash_bytes(seed, &i, sizeof i) % (i + 1);
        order[i] = order[other];
        order[other] = i;
    }
    return order;
}

static bg_run observe_alone(bg_arena *arena, bg_program *program, const char *name, bg_look look) {
    known *cases = program->outer_state;
    bg_run run = observe(arena, program, name, look);
    if (look == BG_FRESH) bg_table_put(&cases->work, bg_hash(name), hash_of_work(&run));
    return run;
}

/* Only a case that is known to be the card's may have CUDA started for it, and so can be set up on
 * the timed stream. Set up elsewhere, it slows the launches of its process. So where a run finds
 * that a case is the card's, it gives only the method, and the case stays without a run. */
static void find_methods(bg_arena *arena, bg_program *program, const bg_strings *names,
                         bg_look look, bg_run *runs) {
    known *cases = program->outer_state;
    bool has_found = false;
    for (size_t i = 0; i < names->count; i++) {
        const char *name = names->items[i];
        runs[i] =
            method_of(program, name) ? (bg_run){0} : observe_alone(arena, program, name, look);
        if (!runs[i].rows.count || !bg_facts_get(&runs[i].facts, "sm-count")) continue;
        cases->model = bg_copy(&cases->arena, runs[i].model);
        bg_table_put(&cases->methods, bg_hash(name), runs[i].rows.items->method);
        runs[i] = (bg_run){0};
        has_found = true;
    }
    if (has_found) bg_served_release(arena, program);
}

/* In a round of recording, one process serves the cases that the device times and that do the same
 * work there as they did alone. Where each process costs an import, it serves all. */
static void observe_many(bg_arena *arena, bg_program *program, const bg_strings *names,
                         bg_look look, bg_run *runs) {
    known *cases = program->outer_state;
    bool is_round = look == BG_FRESH && names->count > 1, forks = bg_serves(program, "fork");
    find_methods(arena, program, names, is_round && !forks ? BG_SHARED : look, runs);
    const size_t *order = random_order(arena, names->count);
    for (size_t turn = 0; is_round && turn < names->count; turn++) {
        size_t i = order[turn];
        const uint64_t *alone = bg_table_find(&cases->work, bg_hash(names->items[i]));
        if (runs[i].name || (forks && !(alone && *alone))) continue;
        runs[i] = observe(arena, program, names->items[i], BG_SHARED);
        if (forks && runs[i].status != BG_RUN_WRONG && hash_of_work(&runs[i]) != *alone)
            runs[i] = (bg_run){0};
    }
    if (is_round) bg_served_release(arena, program);
    for (size_t i = 0; i < names->count; i++)
        if (!runs[i].name) runs[i] = observe_alone(arena, program, names->items[i], look);
}

const bg_adapter bg_pytest_adapter = {.kind = "pytest",
                                      .checks = true,
                                      .always_serves = true,
                                      .open = open_cases,
                                      .offers = bg_served_offers,
                                      .observe_many = observe_many,
                                      .close = close_cases,
                                      .prepare = bg_python_prepare};
