/* A kernel's hash, on cubins that the build makes of fixtures/machine_code/neighbours.cu. */
#include "base/file.h"
#include "base/text.h"
#include "code/reader.h"
#include "unit.h"

#ifndef BUILT
#define BUILT ""
#endif

static const char *const ways[] = {"whole", "linked"};

static bg_cubin load(bg_arena *arena, const char *way, const char *edit) {
    bg_cubin cubin;
    bg_error err;
    const char *path = bg_format(arena, BUILT "/%s%s.cubin", way, edit);
    ck_assert_msg(bg_cubin_load(arena, path, &cubin, &err), "%s", err.message);
    return cubin;
}

static const bg_function *find(const bg_cubin *cubin, const char *symbol) {
    BG_EACH (function, cubin->functions)
        if (bg_same(function->symbol, symbol)) return function;
    ck_abort_msg("no %s", symbol);
}

/* The kernels whose hash of that version the edit changes. */
static const char *changed_by(bg_arena *arena, const char *way, const char *edit, int version) {
    static const char *const kernels[] = {"wave",    "prints", "asserts",
                                          "indexes", "scales", "calls"};
    bg_cubin before = load(arena, way, ""), after = load(arena, way, edit);
    const char *names = "";
    for (size_t i = 0; i < BG_COUNT(kernels); i++) {
        const bg_function *a = find(&before, kernels[i]), *b = find(&after, kernels[i]);
        if (version == 1 ? a->code_1 != b->code_1 : a->code != b->code)
            names = bg_format(arena, "%s %s", names, kernels[i]);
    }
    return names;
}

START_TEST(a_neighbour_moves_the_bytes_and_not_the_hash) {
    bg_arena arena = {0};
    assert_has(changed_by(&arena, ways[_i], "-neighbour", 1),
               _i ? "asserts" : "asserts indexes scales");
    ck_assert_str_eq(changed_by(&arena, ways[_i], "-neighbour", 2), "");
    bg_arena_free(&arena);
}
END_TEST

START_TEST(constants_and_called_functions_change_the_hash) {
    bg_arena arena = {0};
    ck_assert_str_eq(changed_by(&arena, ways[_i], "-value", 1), _i ? "" : " calls");
    ck_assert_str_eq(changed_by(&arena, ways[_i], "-value", 2), " indexes scales calls");
    bg_arena_free(&arena);
}
END_TEST

START_TEST(a_damaged_cubin_is_refused_or_read_within_its_bytes) {
    bg_arena arena = {0};
    bg_error err;
    bg_cubin cubin;
    size_t length = 0;
    const char *whole =
        bg_file_read(&arena, bg_format(&arena, BUILT "/%s.cubin", ways[_i]), BG_MIB, &length, &err);
    ck_assert(!bg_cubin_read(&arena, whole, length / 2, &cubin, &err));
    assert_has(err.message, "cut off");
    uint64_t seed = 1;
    int read = 0;
    for (int round = 0; round < 500; round++) {
        char *bytes = bg_copy_bytes(&arena, whole, length);
        for (int i = 0; i < 30; i++)
            bytes[(size_t)(draw(&seed) * (double)length)] = (char)(int)(draw(&seed) * 256);
        read += bg_cubin_read(&arena, bytes, length, &cubin, &err);
    }
    ck_assert(read > 0 && read < 500);
    bg_arena_free(&arena);
}
END_TEST

bool add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_neighbour_moves_the_bytes_and_not_the_hash, 0, BG_COUNT(ways));
    tcase_add_loop_test(tests, constants_and_called_functions_change_the_hash, 0, BG_COUNT(ways));
    tcase_add_loop_test(tests, a_damaged_cubin_is_refused_or_read_within_its_bytes, 0,
                        BG_COUNT(ways));
    return *BUILT;
}
