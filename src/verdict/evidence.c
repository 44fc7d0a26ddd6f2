#include "verdict/evidence.h"

#include "base/median.h"
#include "base/text.h"
#include "verdict/statistics.h"

#include <math.h>

/* Hosts have taken 3.3 to 3.7 us to launch a kernel, and a busy one takes twice that. */
static const double LAUNCH_BOUND_NS = 8e3;

/* With every core busy, a host has held up kernels of 16 us. NVBench's `batch` figure can allow for
 * that, since its `cold` figure still holds the same kernels to the device's limit. */
static const double BATCH_LAUNCH_BOUND_NS = 20e3;

/* Where other programs take all cores, one takes turns with another on its own. */
static const double SHARED_CORE = 2;

bg_numbers bg_costs_of(bg_arena *arena, const bg_row *row, bg_numbers values) {
    bg_numbers costs = bg_logs(arena, values);
    BG_EACH (cost, costs)
        if (row->higher_is_better) *cost = -*cost;
    return costs;
}

double bg_value_of_cost(const bg_row *row, double cost) {
    return exp(row->higher_is_better ? -cost : cost);
}

double bg_fraction_of_cost(const bg_row *row, double cost) {
    return row->higher_is_better ? -expm1(-cost) : expm1(cost);
}

double bg_cost_of_fraction(const bg_row *row, double fraction) {
    return row->higher_is_better ? -log1p(-fmin(fraction, 0.999)) : log1p(fraction);
}

bg_machine bg_machine_of(const char *card, const bg_facts *facts, const bg_controls *controls) {
    return (bg_machine){card, bg_facts_get(facts, "cpu"), *controls,
                        bg_facts_get(facts, BG_HOST_LOAD) != NULL};
}

bg_card_match bg_machine_match(const bg_recordings *recordings, const bg_machine *machine) {
    bg_card_match match = BG_KIND_UNKNOWN;
    BG_EACH (recording, *recordings) {
        if (bg_same(recording->card, machine->card)) return BG_CARD_RECORDED;
        if (bg_controls_match(&recording->controls, &machine->controls))
            match = BG_KIND_RECORDED;
        else if (match == BG_KIND_UNKNOWN && bg_controls_are_known(&recording->controls) &&
                 bg_controls_are_known(&machine->controls))
            match = BG_KIND_NEW;
    }
    return match;
}

static bool find_in(const bg_recording *recording, const bg_row *row, bg_recorded *found) {
    const bg_recorded *held = bg_recording_find(recording, row->name);
    if (held) *found = *held;
    return held && bg_rows_match(&held->row, row);
}

bool bg_is_launch_bound(const bg_recording *recording, const bg_row *row) {
    double launches = 0;
    BG_EACH (kernel, recording->work.kernels)
        launches += kernel->launches;
    BG_EACH (copy, recording->work.transfers)
        launches += copy->launches;
    double each_ns = bg_same(row->name, "batch") ? BATCH_LAUNCH_BOUND_NS : LAUNCH_BOUND_NS;
    return row->method == BG_STREAM && !row->automatic &&
           bg_median(row->values.items, row->values.count) < each_ns * fmax(launches, 1);
}

/* Sets the noise and the tolerance. Where the recordings gate a better figure than the elapsed
 * time, that time gets the host's tolerance. True for such a figure, which is only a backstop. */
static bool choose_treatment(const bg_recordings *recordings, const bg_row *row,
                             const bg_policy *policy, bg_recorded_row *all) {
    bool is_elapsed = bg_row_is_time(row) && !row->automatic;
    bool waits = is_elapsed && bg_recordings_gate_automatic(recordings, BG_BUSY);
    bool throttles = bg_row_is_time(row) && bg_recordings_gate_automatic(recordings, BG_CYCLES);
    if (waits) all->noise = BG_NOISE_HOST;
    bg_row plain = *row;
    plain.noise = BG_NOISE_UNSAID;
    bool is_host_method = bg_row_noise(&plain) != BG_NOISE_DEVICE;
    bool is_wide =
        waits || throttles || (all->noise == BG_NOISE_HOST && (!is_host_method || row->automatic));
    double usual = bg_default_tolerance(is_wide ? BG_NOISE_HOST : all->noise, row->unit);

    /* A tolerance that was meant for the device's figure does not bind the wide one. Two builds
     * that run side by side meet the same host, and there it does. */
    all->tolerance = all->noise == BG_NOISE_EXACT ? policy->count_tolerance : policy->tolerance;
    bool was_meant = is_host_method && !row->automatic && !policy->is_foreign;
    bool binds = !is_wide || was_meant || policy->sampling == BG_IN_PAIRS;
    if (!all->tolerance.source || (!binds && all->tolerance.fraction < usual))
        all->tolerance = (bg_tolerance_setting){"default", usual};
    return is_wide;
}

typedef struct {
    bg_machine machine;
    bg_numbers values;
} machine_runs;
typedef BG_LIST(machine_runs) machines;

static bool is_same_machine(const bg_machine *a, const bg_machine *b, bool on_host) {
    return bg_same(a->card, b->card) && (!on_host || bg_same(a->cpu, b->cpu));
}

static void pool(bg_arena *arena, machines *all, const bg_recording *recording, bg_numbers values,
                 bool on_host) {
    bg_machine machine = bg_machine_of(recording->card, &recording->facts, &recording->controls);
    machine_runs *runs = NULL;
    BG_EACH (other, *all)
        if (is_same_machine(&other->machine, &machine, on_host)) runs = other;
    if (!runs) runs = BG_PUSH(arena, *all);
    if (!bg_controls_are_known(&runs->machine.controls)) runs->machine = machine;
    BG_EACH (value, values)
        *BG_PUSH(arena, runs->values) = *value;
}

static size_t kind_of(const machines *all, const bg_evidence *earlier, const machine_runs *runs) {
    for (size_t i = 0; i < earlier->cards.count; i++)
        if (bg_controls_match(&all->items[i].machine.controls, &runs->machine.controls))
            return earlier->cards.items[i].kind;
    return earlier->cards.count;
}

static void add_cards(bg_arena *arena, const machines *all, const bg_row *row,
                      const bg_machine *machine, bg_recorded_row *recorded) {
    bg_evidence *evidence = &recorded->evidence;
    evidence->match = BG_KIND_UNKNOWN;
    BG_EACH (runs, *all) {
        if (is_same_machine(&runs->machine, machine, evidence->on_host))
            evidence->match = BG_CARD_RECORDED;
        else if (evidence->match != BG_CARD_RECORDED && !evidence->on_host &&
                 bg_controls_match(&runs->machine.controls, &machine->controls))
            evidence->match = BG_KIND_RECORDED;
    }
    BG_EACH (runs, *all) {
        bg_card_runs card = {.kind = kind_of(all, evidence, runs)};
        card.is_nearest = evidence->match == BG_CARD_RECORDED
                              ? is_same_machine(&runs->machine, machine, evidence->on_host)
                              : evidence->match == BG_KIND_RECORDED &&
                                    bg_controls_match(&runs->machine.controls, &machine->controls);
        if (recorded->noise != BG_NOISE_EXACT) card.costs = bg_costs_of(arena, row, runs->values);
        *BG_PUSH(arena, evidence->cards) = card;
        BG_EACH (value, runs->values)
            if (card.is_nearest || evidence->match == BG_KIND_UNKNOWN)
                *BG_PUSH(arena, recorded->values) = *value;
    }
}

bg_recorded_row bg_recorded_row_of(bg_arena *arena, const bg_recordings *recordings,
                                   const bg_row *row, const bg_machine *machine,
                                   const bg_policy *policy) {
    bg_recorded_row all = {0};
    bg_noise_known *inherited = &all.evidence.inherited;
    bg_recorded found, newest = {.row = *row};
    BG_EACH (recording, *recordings) {
        if (!find_in(recording, row, &found)) continue;
        newest = found;
        all.is_gated |= found.row.gated;
        if (bg_row_noise(&found.row) == BG_NOISE_HOST ||
            (policy->is_foreign && bg_is_launch_bound(recording, &found.row)))
            all.noise = BG_NOISE_HOST;
        *inherited = (bg_noise_known){fmax(inherited->deviation, found.inherited.deviation),
                                      fmax(inherited->reach, found.inherited.reach),
                                      fmax(inherited->spread, found.inherited.spread)};
    }
    if (all.noise == BG_NOISE_UNSAID) all.noise = bg_row_noise(&newest.row);
    bool is_backstop = choose_treatment(recordings, &newest.row, policy, &all);
    all.evidence.tolerance = bg_cost_of_fraction(row, all.tolerance.fraction);
    all.evidence.on_host = all.noise == BG_NOISE_HOST;
    all.evidence.is_time = bg_row_is_time(row);
    all.evidence.is_cold = row->method == BG_COLD;
    all.evidence.is_cycles = bg_same(row->unit, BG_CYCLES);

    machines cards = {0};
    BG_EACH (recording, *recordings)
        if (find_in(recording, row, &found))
            pool(arena, &cards, recording, found.row.values, all.evidence.on_host);
    add_cards(arena, &cards, row, machine, &all);
    if (is_backstop && all.evidence.on_host && machine->is_busy)
        all.evidence.load = log(SHARED_CORE);
    return all;
}
