/* Getting an undisturbed observation: holding the card's lock, waiting out its other users, and
 * learning its kind. */
#include "base/clock.h"
#include "base/host.h"
#include "base/number.h"
#include "card/cards.h"
#include "card/controls.h"
#include "gate/gate.h"
#include "process/scratch.h"

#include <math.h>
#include <string.h>
#include <unistd.h>

enum { MIN_ATTEMPTS = 3 };

static const char DISTURBED[] = "disturbed", CONTROLS[] = "controls";

/* One attempt at some cases of one program, or at one case in two programs by turns. */
typedef struct {
    bg_program *const *programs;
    bg_trial *const *trials;
    size_t count;
    bool in_turns, records;
    bg_look look;
    bg_run *runs;
} attempt;

static bg_controls controls_of_card(bg_gate *gate, const bg_run *run) {
    bg_controls controls = {0};
    const char *kept = bg_gate_recall(gate, CONTROLS, run);
    if (kept) {
        char *rest = bg_copy(gate->arena, kept);
        for (size_t i = 0; i < BG_CONTROL_COUNT && rest; i++)
            bg_parse_number(strsep(&rest, " "), &controls.ns[i]);
        return controls;
    }
    controls = bg_controls_measure(run->card);
    kept = "";
    for (size_t i = 0; i < BG_CONTROL_COUNT; i++)
        kept = bg_format(gate->arena, "%s%s ", kept, bg_digits(controls.ns[i], 7).text);
    bg_gate_remember(gate, CONTROLS, run, kept);
    return controls;
}

/* The kind of a card that the case was recorded on has no bearing on a check. */
static void add_controls(bg_gate *gate, bg_arena *scratch, const attempt *a, size_t which) {
    bg_run *run = &a->runs[which];
    bool on_device = run->type == BG_EXISTING_TEST && a->look == BG_FRESH;
    BG_EACH (row, run->rows)
        on_device |= row->gated && bg_row_noise(row) == BG_NOISE_DEVICE;
    if (!on_device || !gate->baselines || run->status != BG_RUN_OK || run->disturbed ||
        bg_controls_are_known(&run->controls))
        return;
    bg_error unused; /* the judge's call reports it */
    const bg_baseline *baseline = a->records ? NULL : bg_gate_baseline(gate, run->model, &unused);
    bg_recordings recordings =
        baseline ? bg_baseline_reference(scratch, baseline, a->trials[which]->name).recordings
                 : (bg_recordings){0};
    const bg_recording *nearest =
        recordings.count ? bg_recordings_nearest(&recordings, run->card) : NULL;
    run->controls = nearest && bg_same(nearest->card, run->card) ? nearest->controls
                                                                 : controls_of_card(gate, run);
}

static bool host_is_busy(const bg_gate *gate) {
    return gate->host_load == BG_LOAD_UNSAID ? bg_host_is_busy() : gate->host_load == BG_LOAD_BUSY;
}

/* Only a run that uses the device and names its host is judged by this. */
static void note_busy_host(bg_arena *arena, bg_run *run) {
    BG_EACH (row, run->rows)
        if (bg_row_noise(row) == BG_NOISE_DEVICE && bg_facts_get(&run->facts, "cpu"))
            bg_facts_set(arena, &run->facts, BG_HOST_LOAD, "busy");
}

static bool try_once(bg_gate *gate, bg_arena *scratch, const attempt *a) {
    bg_error err;
    bg_strings names = {0};
    for (size_t i = 0; i < a->count; i++)
        *BG_PUSH(scratch, names) = a->trials[i]->name;
    bool needs_card = a->programs[0]->adapter->type != BG_COMPILED_KERNEL;
    int lock = needs_card ? bg_card_lock(&err) : -1;
    bool ran = true, was_busy = needs_card && !a->in_turns && host_is_busy(gate);
    if (needs_card && lock < 0)
        for (size_t i = 0; i < a->count; i++)
            a->runs[i] = (bg_run){.status = BG_RUN_ERROR, .message = bg_copy(scratch, err.message)};
    else if (a->in_turns)
        ran = bg_source_observe_in_turns(scratch, a->programs, names.items[0], a->runs);
    else
        bg_source_observe_many(scratch, a->programs[0], &names, a->look, a->runs);
    bool stayed_busy = was_busy && host_is_busy(gate);
    for (size_t i = 0; ran && i < a->count; i++) {
        if (stayed_busy) note_busy_host(scratch, &a->runs[i]);
        bg_gate_name_model(gate, scratch, &a->runs[i]);
        if (!a->in_turns) add_controls(gate, scratch, a, i);
        a->trials[i]->processes++;
    }
    if (lock >= 0) close(lock);
    return ran;
}

static bg_run *disturbed_run(const bg_gate *gate, const attempt *a) {
    for (size_t i = 0; i < a->count && !gate->policy.takes_disturbed; i++)
        if (a->runs[i].status == BG_RUN_OK && a->runs[i].disturbed) return &a->runs[i];
    return NULL;
}

/* A card that stayed disturbed through one case's patience gets a single attempt from the next
 * cases, until one finds it free. */
static bool observe(bg_gate *gate, attempt *a) {
    double start_s = bg_now_s(), pause_s = 0.1;
    bg_arena scratch = {0};
    bool ran = false;
    a->runs = bg_arena_alloc(&scratch, a->count, sizeof *a->runs);
    for (int attempts = 1; (ran = try_once(gate, &scratch, a)); attempts++) {
        bg_run *run = disturbed_run(gate, a);
        bool was_given_up = bg_gate_recall(gate, DISTURBED, run ? run : a->runs) != NULL;
        if (!run && was_given_up && a->runs->status == BG_RUN_OK)
            bg_gate_remember(gate, DISTURBED, a->runs, NULL);
        if (!run || bg_interrupted()) break;
        double waited_s = bg_now_s() - start_s;
        if (was_given_up || (waited_s >= gate->patience_s && attempts >= MIN_ATTEMPTS)) {
            run->disturbed =
                was_given_up
                    ? bg_format(&scratch, "%s, as it was through an earlier case's retries",
                                run->disturbed)
                    : bg_format(&scratch, "%s, still after %.0f s of retries", run->disturbed,
                                waited_s);
            bg_gate_remember(gate, DISTURBED, run, DISTURBED);
            break;
        }
        bg_sleep_s(fmin(pause_s, gate->patience_s - waited_s));
        pause_s = fmin(2 * pause_s, 1);
    }
    for (size_t i = 0; ran && !bg_interrupted() && i < a->count; i++) {
        bg_run *run = &a->runs[i];
        /* A process that was only traced can add to an explanation, but never spoil a verdict. */
        if (a->look == BG_WORK_ONLY)
            *run = (bg_run){.work = run->status == BG_RUN_OK ? run->work : (bg_work){0},
                            .untraced = run->status == BG_RUN_OK ? run->untraced : run->message};
        *BG_PUSH(gate->arena, a->trials[i]->observations) = bg_observation_of(gate->arena, run);
        a->trials[i]->seconds += (bg_now_s() - start_s) / (double)a->count;
    }
    bg_arena_free(&scratch);
    return ran;
}

void bg_gate_observe(bg_gate *gate, bg_program *program, bg_look look, bool records,
                     bg_trial *const *trials, size_t count) {
    observe(gate, &(attempt){&program, trials, count, .records = records, .look = look});
}

bool bg_gate_observe_in_turns(bg_gate *gate, bg_program *const programs[2],
                              bg_trial *const trials[2]) {
    return observe(gate, &(attempt){programs, trials, 2, .in_turns = true});
}
