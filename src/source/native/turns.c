/* Two builds that are alive together, and take turns on one core. */
#include "base/host.h"
#include "base/text.h"
#include "code/launched.h"
#include "process/broker.h"
#include "source/native/served.h"
#include "source/source.h"
#include "source/trace/sites.h"

#include <sched.h>

/* What a side waits to do, in the order of one layout. */
typedef enum { PREPARE, SAMPLE, REST, STEPS } step;

typedef struct {
    bg_server *server;
    bg_scratch scratch;
    bg_channel_message last;
    size_t progress; /* STEPS for each layout that it has finished, plus its step */
    bool has_ended;
} side;

static void listen_to(bg_arena *arena, side *s) {
    static const char *const steps[] = {
        [PREPARE] = "prepare", [SAMPLE] = "sample", [REST] = "rest"};
    if (s->progress % STEPS == REST) s->progress++;
    s->last = bg_server_hear(arena, s->server);
    int next = bg_word_index(s->last.words[0], steps, BG_COUNT(steps));
    s->has_ended = next < 0;
    s->progress = s->has_ended ? SIZE_MAX : s->progress / STEPS * STEPS + (size_t)next;
}

/* The side that is behind goes on, so that no set-up or tear-down falls between the other's
 * samples. Two that both want a sample alternate. */
static size_t whose_turn(const side sides[2], size_t next_sampler) {
    if (sides[0].progress != sides[1].progress) return sides[1].progress < sides[0].progress;
    return sides[0].progress % STEPS == SAMPLE ? next_sampler : 0;
}

/* This process stays there too: a core that is idle between turns would go to sleep. */
static int stay_on_this_core(void) {
    int core = sched_getcpu();
    if (core < 0 || core >= CPU_SETSIZE) return -1;
    cpu_set_t one;
    CPU_ZERO(&one);
    CPU_SET((size_t)core, &one);
    return sched_setaffinity(0, sizeof one, &one) == 0 ? core : -1;
}

/* Linux grants memory that it does not have, so the second side would not fail but be killed, or
 * have another process killed. */
static bool fits_again(size_t free_before) {
    size_t free_now = bg_host_free_bytes();
    return free_now >= free_before || free_now >= free_before - free_now;
}

/* Passes the turn until both sides have ended. False if the second cannot be let to start. */
static bool alternate(bg_arena *arena, side sides[2]) {
    cpu_set_t cores;
    sched_getaffinity(0, sizeof cores, &cores);
    size_t free_before = bg_host_free_bytes(), next_sampler = 0;
    bool second_started = false;
    for (int core = -1; !sides[0].has_ended || !sides[1].has_ended;) {
        size_t at = whose_turn(sides, next_sampler);
        if (at == 1 && !second_started && !fits_again(free_before)) return false;
        second_started |= at == 1;
        bool samples = sides[at].progress % STEPS == SAMPLE;
        if (samples && core < 0) core = stay_on_this_core();
        BG_SEND(sides[at].server->channel, "go", core < 0 ? "" : bg_format(arena, "%d", core));
        listen_to(arena, &sides[at]);
        next_sampler = samples ? 1 - at : 0;
        if (core < 0 || sides[whose_turn(sides, next_sampler)].progress % STEPS == SAMPLE) continue;
        sched_setaffinity(0, sizeof cores, &cores);
        core = -1;
    }
    sched_setaffinity(0, sizeof cores, &cores);
    return true;
}

static bool begin(bg_arena *arena, bg_program *program, const char *name, side *s) {
    s->server = bg_served_server(program);
    bg_request request = bg_served_request(arena, program, BG_ASK_TURNS, name, s->scratch.file);
    if (!bg_server_begin(arena, s->server, &request)) return false;
    listen_to(arena, s);
    return true;
}

/* Most failures may come from the other side's share of the card, so that only a process which is
 * alone can tell. A wrong result does not, and a hang would take as long again. */
static bool stands(const bg_run *run, const bg_process_end *end) {
    return run->status == BG_RUN_OK || run->status == BG_RUN_WRONG || end->timed_out;
}

static bool take_turns(bg_arena *arena, bg_program *const programs[2], const char *name,
                       side sides[2], bg_run runs[2]) {
    size_t begun = 0;
    while (begun < 2 && begin(arena, programs[begun], name, &sides[begun]))
        begun++;
    bool ok = begun == 2 && alternate(arena, sides);
    for (size_t i = 0; i < begun; i++) {
        /* A side that still waits for a turn is ended by this too. */
        bg_process_end end = bg_server_conclude(arena, sides[i].server, &sides[i].last, false);
        runs[i] = bg_native_answer(arena, programs[i], name, &sides[i].scratch, &end);
        bg_resolve_work(arena, &programs[i]->sources, &runs[i].work);
        ok = ok && stands(&runs[i], &end);
    }
    return ok;
}

bool bg_source_observe_in_turns(bg_arena *arena, bg_program *const programs[2], const char *name,
                                bg_run runs[2]) {
    for (size_t i = 0; i < 2; i++)
        if (!bg_serves(programs[i], "turns") || bg_served_server(programs[i])->frees_card)
            return false;
    bg_brokers_release(programs[0]->run_folder);
    bg_code_visit visit = bg_code_expect();
    side sides[2] = {0};
    bg_error unused;
    size_t opened = 0;
    while (opened < 2 && bg_scratch_open(arena, &sides[opened].scratch, &unused))
        opened++;
    bool ok = opened == 2 && take_turns(arena, programs, name, sides, runs);
    while (opened)
        bg_scratch_close(&sides[--opened].scratch);
    bg_code_collect(arena, &visit, &programs[0]->code, &programs[0]->sources, runs, ok ? 2 : 0);
    return ok;
}
