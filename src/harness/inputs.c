#include "harness/inputs.h"

#include "harness/values.h"

#include <float.h>

enum { BLOCK = 512 };

bg_distribution bg_any_value(void) {
    return (bg_distribution){.kind = BG_ANY_VALUE_};
}

bg_distribution bg_uniform(double low, double high) {
    return (bg_distribution){BG_UNIFORM_, low, high};
}

bg_distribution bg_normal(double mean, double deviation) {
    return (bg_distribution){BG_NORMAL_, mean, deviation};
}

bg_distribution bg_indices(size_t limit) {
    return (bg_distribution){BG_INDICES_, 0, (double)limit - 1};
}

bg_distribution bg_shuffled(void) {
    return (bg_distribution){.kind = BG_SHUFFLED_};
}

bg_distribution bg_sequence(double first, double step) {
    return (bg_distribution){BG_SEQUENCE_, first, step};
}

/* The type's nearest value to `end` that is not outside it. `inwards` is 1 or -1. */
static double inside(bg_type type, double end, double inwards) {
    double step = DBL_TRUE_MIN, value = end;
    bg_round_block(type, &value, 1);
    while ((value - end) * inwards < 0) {
        value = end + step * inwards;
        bg_round_block(type, &value, 1);
        step *= 2;
    }
    return value;
}

/* The values that the type must be able to hold. */
static void range_of(const bg_recipe *r, double *low, double *high) {
    bg_distribution values = r->values;
    double last = r->count ? (double)(r->count - 1) : 0;
    *low = *high = values.first;
    if (values.kind == BG_UNIFORM_ || values.kind == BG_INDICES_) *high = values.second;
    if (values.kind == BG_SHUFFLED_) *high = last;
    if (values.kind == BG_SEQUENCE_) *(values.second < 0 ? low : high) += last * values.second;
}

/* Sets the recipe's ends, or fails the case. */
static void set_range(bg_case *c, const char *function, bg_recipe *r) {
    bg_distribution_kind_ kind = r->values.kind;
    const char *name = bg_type_name(r->type);
    double low = 0, high = 0;
    range_of(r, &low, &high);
    r->whole = bg_epsilon(r->type) == 0;
    r->lowest = bg_type_lowest(r->type);
    r->highest = bg_type_highest(r->type);
    if (!isfinite(high - low) || !isfinite(r->values.second))
        bg_fail(c, "%s() needs a finite range of values", function);
    if (kind == BG_NORMAL_ && r->values.second < 0)
        bg_fail(c, "%s() needs a deviation of zero or more", function);
    if ((kind == BG_INDICES_ || kind == BG_SHUFFLED_) && !r->whole)
        bg_fail(c, "%s() needs an integer type for indices, not %s", function, name);
    if (fmin(low, high) < r->lowest || fmax(low, high) > r->highest)
        bg_fail(c, "%s(): %s cannot hold values from %.16g to %.16g", function, name, low, high);
    if (!bg_ok(c) || (kind != BG_UNIFORM_ && kind != BG_INDICES_)) return;
    r->lowest = inside(r->type, low, 1);
    r->highest = inside(r->type, high, -1);
    if (r->lowest > r->highest)
        bg_fail(c, "%s(): %s has no value from %.16g to %.16g", function, name, low, high);
}

bool bg_case_add_input(bg_case *c, const char *function, bg_type type, size_t count,
                       bg_distribution values, bg_recipe *recipe) {
    size_t bytes = 0;
    if (!bg_type_is_known(type))
        bg_fail(c, "%s() was given a type that is not a bg_type", function);
    else if (__builtin_mul_overflow(count, bg_type_bytes(type), &bytes))
        bg_fail(c, "%zu elements of %s are more than memory can hold", count, bg_type_name(type));
    if (!bg_case_untimed(c, function)) return false;
    *recipe = (bg_recipe){.type = type,
                          .values = values,
                          .count = count * bg_type_parts(type),
                          .seed = c->call.inputs.count};
    set_range(c, function, recipe);
    *BG_PUSH(&c->arena, c->call.inputs) = *recipe;
    return bg_ok(c);
}

void bg_fill_input(const bg_recipe *recipe, void *array) {
    for (size_t first = 0; first < recipe->count; first += BLOCK) {
        double values[BLOCK];
        size_t count = recipe->count - first < BLOCK ? recipe->count - first : BLOCK;
        bg_input_block(recipe, first, values, count);
        for (size_t i = 0; i < count; i++)
            bg_store_part(recipe->type, array, first + i, values[i]);
    }
}

static void *make(bg_case *c, const char *function, bg_type type, size_t count,
                  bg_distribution values) {
    bg_recipe recipe;
    if (!bg_case_add_input(c, function, type, count, values, &recipe)) return NULL;
    void *array = bg_case_allocate(c, function, count * bg_type_bytes(type), 0);
    if (array) bg_fill_input(&recipe, array);
    return array;
}

void *bg_input(bg_case *c, bg_type type, size_t count, bg_distribution values) {
    return make(c, "bg_input", type, count, values);
}

void *bg_random(bg_case *c, bg_type type, size_t count) {
    return make(c, "bg_random", type, count, bg_any_value());
}
