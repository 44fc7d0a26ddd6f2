#include "harness/turns.h"

#include "base/clock.h"

static struct {
    void (*wait)(bg_stage stage);
    double waited_s;
} turns;

void bg_turns_set(void (*wait)(bg_stage stage)) {
    turns.wait = wait;
}

bool bg_turns_are_taken(void) {
    return turns.wait != NULL;
}

void bg_turn_wait(bg_stage stage) {
    if (!turns.wait) return;
    double start_s = bg_now_s();
    turns.wait(stage);
    turns.waited_s += bg_now_s() - start_s;
}

double bg_own_time_s(void) {
    return bg_now_s() - turns.waited_s;
}
