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
    bg_table work;     /* as hash_of_work(), from their survey */
    size_t rounds;
    bool was_shared;    /* the last look, whose process must then serve no round */
    bool are_entangled; /* one has done other work in a round, so all have been surveyed alone */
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

/* Only a case that is known to be the card's may have CUDA started for it, and so can be set up on
 * the timed stream. Set up elsewhere, it slows the launches of its process. So a run that shows the
 * case to be the card's gives only its method and its work, and comes back empty. */
static bg_run survey(bg_arena *arena, bg_program *program, const char *name, bg_look look) {
    known *cases = program->outer_state;
    bg_run run = observe(arena, program, name, look);
    bg_table_put(&cases->work, bg_hash(name), hash_of_work(&run));
    if (!run.rows.count || !bg_facts_get(&run.facts, "sm-count")) return run;
    cases->model = bg_copy(&cases->arena, run.model);
    bg_table_put(&cases->methods, bg_hash(name), run.rows.items->method);
    return (bg_run){0};
}

/* True if the case before it is the same test with other parameters. */
static bool is_sibling(const bg_strings *names, size_t i) {
    return i &&
           strncmp(names->items[i], names->items[i - 1], strcspn(names->items[i], "[") + 1) == 0;
}

/* A process for each would take most of a recording's time, so siblings are surveyed in one, and
 * only each test's first case alone. */
static void survey_siblings(bg_arena *arena, bg_program *program, const bg_strings *names,
                            bg_look look) {
    for (size_t i = 0; i < names->count; i++)
        if (is_sibling(names, i)) survey(arena, program, names->items[i], look);
    bg_served_release(arena, program);
}

static uint64_t surveyed_work(const known *cases, const char *name) {
    const uint64_t *hash = bg_table_find(&cases->work, bg_hash(name));
    return hash ? *hash : 0;
}

static bool does_other_work(const known *cases, const bg_run *run) {
    uint64_t surveyed = surveyed_work(cases, run->name);
    return run->status != BG_RUN_WRONG && (!surveyed || hash_of_work(run) != surveyed);
}

/* The first goes backwards, so that each sibling has then run both before and after every other. */
static const size_t *order_of_round(bg_arena *arena, size_t count, bool is_first) {
    size_t *order = bg_arena_alloc(arena, count, sizeof *order);
    uint64_t seed = (uint64_t)bg_now_ns();
    for (size_t i = 0; i < count; i++) {
        size_t other = is_first ? i : bg_hash_bytes(seed, &i, sizeof i) % (i + 1);
        order[i] = order[other];
        order[other] = count - 1 - i;
    }
    return order;
}

/* One process serves the cases that the device times, and their runs count if they do the work that
 * they were surveyed with. Once one does not, cases change each other, and no sibling's survey is
 * believed unless it ran alone. Where each process costs an import, one serves all. */
static void share_round(bg_arena *arena, bg_program *program, const bg_strings *names,
                        bg_run *runs) {
    known *cases = program->outer_state;
    bool forks = bg_serves(program, "fork"), has_differed = false;
    const size_t *order = order_of_round(arena, names->count, !cases->rounds++);
    bg_run *shared = bg_arena_alloc(arena, names->count, sizeof *shared);
    for (const size_t *i = order; i < order + names->count; i++) {
        if (runs[*i].name || (forks && !surveyed_work(cases, names->items[*i]))) continue;
        shared[*i] = observe(arena, program, names->items[*i], BG_SHARED);
        has_differed |= forks && does_other_work(cases, &shared[*i]);
    }
    bg_served_release(arena, program);
    if (has_differed && !cases->are_entangled) survey_siblings(arena, program, names, BG_FRESH);
    cases->are_entangled |= has_differed;
    for (size_t i = 0; i < names->count; i++)
        if (shared[i].name && !(forks && does_other_work(cases, &shared[i]))) runs[i] = shared[i];
}

static void observe_many(bg_arena *arena, bg_program *program, const bg_strings *names,
                         bg_look look, bg_run *runs) {
    known *cases = program->outer_state;
    bool is_round = look == BG_FRESH && names->count > 1, forks = bg_serves(program, "fork");
    bool needs_work = is_round && forks && !cases->rounds, has_found = false;
    if (is_round && cases->was_shared) bg_served_release(arena, program);
    cases->was_shared = look == BG_SHARED;
    if (needs_work) survey_siblings(arena, program, names, BG_SHARED);
    for (size_t i = 0; i < names->count; i++) {
        const char *name = names->items[i];
        runs[i] = (bg_run){0};
        if (method_of(program, name) && (!needs_work || is_sibling(names, i))) continue;
        runs[i] = survey(arena, program, name, is_round && !forks ? BG_SHARED : look);
        has_found |= !runs[i].name;
    }
    if (has_found) bg_served_release(arena, program);
    if (is_round) share_round(arena, program, names, runs);
    for (size_t i = 0; i < names->count; i++)
        if (!runs[i].name) runs[i] = observe(arena, program, names->items[i], look);
}

const bg_adapter bg_pytest_adapter = {.kind = "pytest",
                                      .checks = true,
                                      .always_serves = true,
                                      .open = open_cases,
                                      .offers = bg_served_offers,
                                      .observe_many = observe_many,
                                      .close = close_cases,
                                      .prepare = bg_python_prepare};
