/* The suite's side of taking turns: asking for each one, and moving to the judge's core. */
#include "base/channel.h"
#include "base/number.h"
#include "harness/serve.h"
#include "harness/turns.h"

#include <sched.h>
#include <sys/resource.h>
#include <time.h>

/* About what it costs to start one thread, and far above the error of reading the clocks. */
static const double HELPED_S = 20e-6;

static struct {
    int channel;
    cpu_set_t cores; /* that the thread had before */
    double helped_s; /* at the start of this turn */
} turn = {.channel = -1};

static double clock_s(clockid_t clock) {
    struct timespec time = {0};
    clock_gettime(clock, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

/* The processor time of this process's other threads and of its children. */
static double helpers_time_s(void) {
    struct rusage children = {0};
    getrusage(RUSAGE_CHILDREN, &children);
    return clock_s(CLOCK_PROCESS_CPUTIME_ID) - clock_s(CLOCK_THREAD_CPUTIME_ID) +
           (double)(children.ru_utime.tv_sec + children.ru_stime.tv_sec) +
           (double)(children.ru_utime.tv_usec + children.ru_stime.tv_usec) / 1e6;
}

static void use_all_cores(void) {
    sched_setaffinity(0, sizeof turn.cores, &turn.cores);
}

static void move_to(uint64_t core) {
    cpu_set_t one;
    CPU_ZERO(&one);
    CPU_SET(core, &one);
    sched_setaffinity(0, sizeof one, &one);
}

static void wait_for_turn(bg_stage stage) {
    bool was_helped = helpers_time_s() - turn.helped_s > HELPED_S;
    BG_SEND(turn.channel, stage == BG_TIMING     ? "sample"
                          : stage == BG_FINISHED ? "rest"
                                                 : "prepare");
    bg_arena arena = {0};
    uint64_t core = 0;
    bool has_core = bg_parse_count(bg_channel_receive(&arena, turn.channel).words[1], &core) &&
                    core < CPU_SETSIZE && CPU_ISSET(core, &turn.cores);
    bg_arena_free(&arena);
    if (has_core) move_to(core);
    /* New threads inherit the one core, where work that lost its parallelism would look no slower.
     * So such work only starts its turn there. */
    if (!has_core || was_helped) use_all_cores();
    turn.helped_s = helpers_time_s();
}

void bg_take_turns(int channel) {
    if (turn.channel >= 0) use_all_cores();
    turn.channel = channel;
    sched_getaffinity(0, sizeof turn.cores, &turn.cores);
    bg_turns_set(channel < 0 ? NULL : wait_for_turn);
}
