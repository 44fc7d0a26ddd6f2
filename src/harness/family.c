#include "harness/family.h"

#include "base/number.h"
#include "base/text.h"
#include "harness/case.h"
#include "protocol/cases.h"

#include <inttypes.h>
#include <string.h>

/* Filled by constructors before main(), and only read after that. */
static bg_origin_ *origins;

void bg_link_(bg_origin_ *origin) {
    bg_origin_ **end = &origins;
    while (*end)
        end = &(*end)->next;
    *end = origin;
}

bg_family *bg_add(bg_suite *suite, const char *name, bg_case_fn run, bg_method method) {
    bg_family *family = bg_arena_alloc(&suite->arena, 1, sizeof *family);
    *family = (bg_family){.arena = &suite->arena,
                          .name = bg_copy(&suite->arena, name),
                          .run = run,
                          .method = method,
                          .origin = suite->origin};
    *BG_PUSH(&suite->arena, suite->families) = family;
    return family;
}

void bg_with(bg_family *family, const void *user) {
    family->user = user;
}

void bg_bind_(bg_family *family, void *closure, void (*release)(void *)) {
    family->closure = closure;
    bg_arena_defer(family->arena, release, closure);
}

void *bg_bound_(const bg_case *c) {
    return c->family->closure;
}

static void add_axis(bg_family *family, bg_axis_kind kind, const char *name) {
    *BG_PUSH(family->arena, family->axes) =
        (bg_axis){.kind = kind, .name = bg_copy(family->arena, name)};
}

static void add_value(bg_family *family, int64_t number, const char *text) {
    bg_axis *axis = &family->axes.items[family->axes.count - 1];
    *BG_PUSH(family->arena, axis->values) = (bg_value){number, bg_copy(family->arena, text)};
}

void bg_sizes(bg_family *family, const size_t *values, size_t count) {
    add_axis(family, BG_AXIS_SIZE, "size");
    for (size_t i = 0; i < count; i++)
        add_value(family, (int64_t)values[i], bg_size_text(values[i]).text);
}

void bg_ints(bg_family *family, const char *name, const int64_t *values, size_t count) {
    add_axis(family, BG_AXIS_INT, name);
    for (size_t i = 0; i < count; i++)
        add_value(family, values[i], bg_format(family->arena, "%" PRId64, values[i]));
}

void bg_types(bg_family *family, const char *name, const bg_type *values, size_t count) {
    add_axis(family, BG_AXIS_TYPE, name);
    for (size_t i = 0; i < count; i++)
        add_value(family, values[i], bg_type_name(values[i]));
}

void bg_texts(bg_family *family, const char *name, const char *const *values, size_t count) {
    add_axis(family, BG_AXIS_TEXT, name);
    for (size_t i = 0; i < count; i++)
        add_value(family, 0, values[i]);
}

static bg_strings split_names(bg_arena *arena, const char *names) {
    bg_strings found = {0};
    char *rest = NULL;
    for (char *name = strtok_r(bg_copy(arena, names), ", ", &rest); name;
         name = strtok_r(NULL, ", ", &rest))
        *BG_PUSH(arena, found) = name;
    return found;
}

/* The axis called `name`, which is added as a column of `shape` if the family has none. */
static bg_axis *column(bg_family *family, const char *shape, const char *name, bool follows) {
    BG_EACH (axis, family->axes)
        if (bg_same(axis->name, name)) return axis;
    bg_axis *added = BG_PUSH(family->arena, family->axes);
    *added = (bg_axis){.kind = BG_AXIS_INT, .name = name, .shape = shape, .follows = follows};
    return added;
}

void bg_shape(bg_family *family, const char *names, const int64_t *values, size_t count) {
    bg_arena *arena = family->arena;
    bg_strings columns = split_names(arena, names);
    if (columns.count != count || !count) {
        family->mistake = bg_format(arena, "has %zu values in a shape of '%s'", count, names);
        return;
    }
    size_t rows = 0;
    for (size_t i = 0; i < count; i++) {
        bg_axis *axis = column(family, bg_copy(arena, names), columns.items[i], i > 0);
        if (i == 0) rows = axis->values.count;
        if (!bg_same(axis->shape, names) || axis->values.count != rows)
            family->mistake = bg_format(
                arena, "has the parameter '%s' twice: give every shape the same names", axis->name);
        *BG_PUSH(arena, axis->values) =
            (bg_value){values[i], bg_format(arena, "%" PRId64, values[i])};
    }
}

/* The last parameter varies fastest. */
static bg_value value_on(const bg_family *family, const bg_axis *axis, size_t index) {
    for (const bg_axis *later = axis + 1; later < family->axes.items + family->axes.count; later++)
        if (!later->follows) index /= later->values.count;
    return axis->values.items[index % axis->values.count];
}

const char *bg_family_case_name(bg_arena *arena, const bg_family *family, size_t index) {
    bg_buffer name;
    fputs(family->name, bg_buffer_open(&name));
    BG_EACH (axis, family->axes) {
        fputc('/', name.file);
        if (axis->kind != BG_AXIS_SIZE) fprintf(name.file, "%s=", axis->name);
        fputs(value_on(family, axis, index).text, name.file);
    }
    return bg_buffer_close(&name, arena);
}

static bg_value parameter(bg_case *c, bg_axis_kind kind, const char *name) {
    static const char *const macros[] = {"BG_SIZES", "BG_INTS", "BG_TYPES", "BG_TEXTS"};
    BG_EACH (axis, c->family->axes)
        if (axis->kind == kind && bg_same(axis->name, name))
            return value_on(c->family, axis, c->index);
    bg_fail(c, "the case has no parameter '%s' of that kind: add it with %s", name, macros[kind]);
    return (bg_value){0, ""};
}

size_t bg_size(bg_case *c) {
    return (size_t)parameter(c, BG_AXIS_SIZE, "size").number;
}

int64_t bg_int(bg_case *c, const char *name) {
    return parameter(c, BG_AXIS_INT, name).number;
}

bg_type bg_type_of(bg_case *c, const char *name) {
    return (bg_type)parameter(c, BG_AXIS_TYPE, name).number;
}

const char *bg_text(bg_case *c, const char *name) {
    return parameter(c, BG_AXIS_TEXT, name).text;
}

const void *bg_user(const bg_case *c) {
    return c->family->user;
}

bool bg_suite_collect(bg_suite *suite, bg_error *err) {
    for (suite->origin = origins; suite->origin; suite->origin = suite->origin->next)
        suite->origin->block(suite);
    BG_EACH (family, suite->families) {
        if ((*family)->mistake) return BG_FAIL(err, "'%s' %s", (*family)->name, (*family)->mistake);
        double count = 1;
        BG_EACH (axis, (*family)->axes)
            if (!axis->follows) count *= (double)axis->values.count;
        if (count == 0) return BG_FAIL(err, "'%s' has a parameter with no values", (*family)->name);
        if (count + (double)suite->names.count > BG_MAX_CASES)
            return BG_FAIL(err, "'%s' passes the limit of %d cases", (*family)->name, BG_MAX_CASES);
        for (size_t i = 0; i < (size_t)count; i++) {
            *BG_PUSH(&suite->arena, suite->names) = bg_family_case_name(&suite->arena, *family, i);
            *BG_PUSH(&suite->arena, suite->members) = (bg_member){*family, i};
        }
    }
    return bg_cases_validate(&suite->names, err);
}
