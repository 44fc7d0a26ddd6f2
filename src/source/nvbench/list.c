/* The cases of an NVBench program: every combination of axis values that its arguments leave. */
#include "base/number.h"
#include "base/text.h"
#include "protocol/cases.h"
#include "source/nvbench/nvbench.h"

bg_nvbench_arguments bg_nvbench_sort(bg_arena *arena, const bg_strings *arguments) {
    static const char with_value[] =
        "^(-d|--(devices?|timeout|min-samples|skip-time|cold-warmup-runs|cold-max-warmup-walltime|"
        "batch-target-time|throttle-threshold|throttle-recovery-delay|stopping-criterion|min-time|"
        "max-noise|max-angle|min-r2|target-samples))$";
    static const char alone[] = "^--(no-batch|profile|run-once|disable-blocking-kernel)$";
    bg_nvbench_arguments sorted = {0};
    bg_nvbench_scope *scope = &sorted.all;
    for (size_t i = 0; i < arguments->count; i++) {
        const char *word = arguments->items[i];
        bool has_next = i + 1 < arguments->count;
        if (has_next && bg_matches("^(-b|--benchmark)$", word)) {
            scope = BG_PUSH(arena, sorted.chosen);
            scope->benchmark = arguments->items[++i];
        } else if (has_next && bg_matches("^(-a|--axis)$", word)) {
            *BG_PUSH(arena, scope->axes) = arguments->items[++i];
        } else if (has_next && bg_matches(with_value, word)) {
            *BG_PUSH(arena, scope->options) = word;
            *BG_PUSH(arena, scope->options) = arguments->items[++i];
        } else if (!bg_matches("^(-q|--quiet)$", word)) { /* it would hide dropped samples */
            bg_strings *list = bg_matches(alone, word) ? &scope->options : &sorted.own;
            *BG_PUSH(arena, *list) = word;
        }
    }
    return sorted;
}

typedef struct {
    bg_arena *arena;
    json_object *benchmarks;
    const bg_nvbench_arguments *arguments;
    bg_strings *cases;
    bg_nvbench_selectors *selectors;
    xmlHashTable *names, *states; /* met so far */
    size_t state_count;
    bg_strings used_axes;
    bg_error *err;
} lister;

/* The last -a for this axis, or NULL. */
static const char *given_for(lister *l, json_object *axis, const bg_nvbench_scope *scope) {
    const char *given = NULL;
    const bg_strings *lists[] = {&l->arguments->all.axes, &scope->axes};
    for (size_t i = 0; i < BG_COUNT(lists); i++)
        BG_EACH (text, *lists[i])
            if (bg_same(bg_axis_named(l->arena, *text), bg_json_text(axis, "name")))
                given = *BG_PUSH(l->arena, l->used_axes) = *text;
    return given;
}

static bg_strings with_options(const lister *l, const bg_nvbench_scope *scope,
                               const bg_strings *choice) {
    /* NVBench lets a benchmark's criterion replace only what stands before its -b. */
    bool overrides =
        bg_word_index("--stopping-criterion", scope->options.items, scope->options.count) >= 0;
    bg_strings words = {0};
    if (!overrides) bg_add_arguments(l->arena, &words, choice);
    /* Of the flags that shorten a run, only this one is in every version. It bounds the cold and
     * the batch measurement each. */
    BG_ADD_WORDS(l->arena, &words, "-d", "0", "--timeout", "0.1");
    bg_add_arguments(l->arena, &words, &l->arguments->all.options);
    if (overrides) bg_add_arguments(l->arena, &words, choice);
    bg_add_arguments(l->arena, &words, &scope->options);
    return words;
}

/* Without a scope, the state only takes its name, so that -b does not rename a later twin. */
static void add_state(lister *l, size_t index, const bg_nvbench_scope *scope,
                      const bg_axis_values *state) {
    bg_arena *arena = l->arena;
    bg_strings selector = {0};
    /* By index: NVBench would read a name that starts with a digit as one. */
    const char *shown = "", *identity = bg_format(arena, "%zu", index);
    BG_ADD_WORDS(arena, &selector, "-b", identity);
    BG_EACH (value, *state) {
        shown = bg_format(arena, "%s%s%s", shown, *shown ? " " : "", value->shown);
        identity =
            bg_format(arena, "%s\n%s", identity, value->choice ? value->choice : value->shown);
        if (value->choice) BG_ADD_WORDS(arena, &selector, "-a", value->choice);
    }
    if (xmlHashAddEntry(l->states, BAD_CAST identity, l) != 0) return;
    const char *name = bg_nvbench_unique(
        arena, l->names, bg_nvbench_case(arena, bg_json_at(l->benchmarks, index), shown), NULL);
    if (!scope) return;
    *BG_PUSH(arena, *l->cases) = name;
    *BG_PUSH(arena, *l->selectors) = with_options(l, scope, &selector);
}

static bool add_states(lister *l, size_t index, const bg_nvbench_scope *scope) {
    json_object *axes = bg_json_get(bg_json_at(l->benchmarks, index), "axes");
    size_t axis_count = bg_json_length(axes);
    bg_axis_values *values = bg_arena_alloc(l->arena, axis_count + 1, sizeof *values);
    double states = 1;
    for (size_t a = 0; a < axis_count; a++) {
        json_object *axis = bg_json_at(axes, a);
        if (!bg_axis_values_of(l->arena, axis, scope ? given_for(l, axis, scope) : NULL, &values[a],
                               l->err))
            return false;
        states *= (double)values[a].count;
    }
    if (!(states + (double)l->state_count <= BG_MAX_CASES))
        return !scope || BG_FAIL(l->err, "more states than the limit of %d", BG_MAX_CASES);
    l->state_count += (size_t)states;
    for (size_t i = 0; i < (size_t)states; i++) {
        bg_axis_values state = {0};
        for (size_t a = 0, stride = (size_t)states; a < axis_count && values[a].count; a++) {
            stride /= values[a].count;
            *BG_PUSH(l->arena, state) = values[a].items[i / stride % values[a].count];
        }
        add_state(l, index, scope, &state);
    }
    return true;
}

/* What -b means by `name`: an index, or the first benchmark of that name. Past the end if none. */
static size_t index_of(json_object *benchmarks, const char *name) {
    uint64_t index = 0;
    if (bg_parse_count(name, &index)) return index;
    for (index = 0; index < bg_json_length(benchmarks); index++)
        if (bg_same(bg_json_text(bg_json_at(benchmarks, index), "name"), name)) break;
    return index;
}

static bool add_benchmark(lister *l, size_t index) {
    if (!l->arguments->chosen.count) return add_states(l, index, &(bg_nvbench_scope){0});
    bool is_chosen = false, has_chosen_twin = false;
    const char *name = bg_json_text(bg_json_at(l->benchmarks, index), "name");
    BG_EACH (scope, l->arguments->chosen) {
        size_t chosen = index_of(l->benchmarks, scope->benchmark);
        if (chosen == index && !add_states(l, index, scope)) return false;
        is_chosen |= chosen == index;
        has_chosen_twin |= chosen > index &&
                           bg_same(bg_json_text(bg_json_at(l->benchmarks, chosen), "name"), name);
    }
    return is_chosen || !has_chosen_twin || add_states(l, index, NULL);
}

static bool were_used(const lister *l, const bg_strings *axes) {
    BG_EACH (text, *axes)
        if (bg_word_index(*text, l->used_axes.items, l->used_axes.count) < 0)
            return BG_FAIL(l->err, "-a '%s' names no axis of the chosen benchmarks", *text);
    return true;
}

bool bg_nvbench_list(bg_arena *arena, json_object *list, const bg_nvbench_arguments *arguments,
                     bg_strings *names, bg_nvbench_selectors *selectors, bg_error *err) {
    lister l = {.arena = arena,
                .benchmarks = bg_json_get(list, "benchmarks"),
                .arguments = arguments,
                .cases = names,
                .selectors = selectors,
                .names = bg_must(xmlHashCreate(4096)),
                .states = bg_must(xmlHashCreate(4096)),
                .err = err};
    bool ok = true;
    for (size_t i = 0; ok && i < bg_json_length(l.benchmarks); i++)
        ok = add_benchmark(&l, i);
    xmlHashFree(l.names, NULL);
    xmlHashFree(l.states, NULL);
    if (!ok) return false;
    BG_EACH (scope, arguments->chosen) {
        if (index_of(l.benchmarks, scope->benchmark) >= bg_json_length(l.benchmarks))
            return BG_FAIL(err, "-b '%s' names no benchmark", scope->benchmark);
        if (!were_used(&l, &scope->axes)) return false;
    }
    return were_used(&l, &arguments->all.axes);
}
