/* The rules for machine code, and the matching of compiled kernels, on made-up traits. */
#include "base/text.h"
#include "code/compare.h"
#include "code/match.h"
#include "code/occupancy.h"
#include "unit.h"

#include <stdlib.h>

/* `traits` is such as "doubles=3 spills=2". It has 100 instructions unless they say otherwise. */
static bg_kernel kernel(bg_arena *arena, const char *name, const char *traits) {
    bg_kernel made = {.name = name};
    for (char *rest = bg_format(arena, "instructions=100 %s", traits); rest;) {
        char *value = strsep(&rest, " "), *trait = strsep(&value, "=");
        if (bg_same(trait, "stack"))
            made.local_bytes = strtoul(value, NULL, 10);
        else if (bg_same(trait, "registers"))
            made.registers = strtoul(value, NULL, 10);
        else if (value)
            *BG_PUSH(arena, made.traits) = (bg_trait){trait, strtod(value, NULL), NULL};
    }
    return made;
}

static const struct {
    const char *old, *new;
    bool fails;
    const char *words; /* of the first finding; NULL if there is none */
} edits[] = {
    {"", "instructions=900", false, "900 instructions, where there were 100"},
    {"loop-instructions=20", "loop-instructions=30", false, "a longer loop"},
    {"stack=32 spills=8", "stack=104 spills=30", true,
     "104 bytes of stack, where there were 32: registers spill"},
    {"stack=32 spills=8", "stack=32 spills=20", true, "20 spill instructions"},
    {"stack=32 spills=8", "stack=32 spills=16 instructions=200", false, "200 instructions"},
    {"stack=32", "", false, "0 bytes of stack"},
    {"", "doubles=1", true, "1 double-precision instruction, where there were none"},
    {"doubles=4", "doubles=40", false, "40 double-precision instructions, where there were 4"},
    {"calls=1", "calls=2", false, "2 function calls, where there was 1"},
    {"", "barriers=2", false, "2 barriers"},
    {"tensor-core=8", "tensor-core=2", false, NULL},
    {"loads-16=1", "loads-4=1", true, "narrower global loads: 1 of 4 bytes, in place of 1 of 16"},
    {"stores-16=4", "stores-16=2 stores-8=4", true, "narrower global stores"},
    {"loads-16=4 loads-4=1", "loads-16=1 loads-4=2", false, NULL},
    {"loads-8=1 loads-4=2", "loads-4=2", false, NULL},
    {"loads-16=1", "loads-16=1 loads-1=3", false, NULL},
    {"loads-4=4", "loads-16=1", false, "wider global loads"},
    {"global-atomics=1", "global-swaps=1", true,
     "1 global compare-and-swap atomic, in place of 1 global atomic"},
    {"shared-atomics=1", "shared-swaps=1", true, "shared compare-and-swap"},
    {"global-atomics=5", "global-atomics=1 shared-swaps=5", false, "in place of 4 global atomics"},
    {"", "global-atomics=1", false, "1 global atomic, where there were none"},
    {"block-threads=256 occupancy=100",
     "registers=40 block-threads=256 occupancy=75 limited-by-registers=1", true,
     "limited by registers"},
    {"block-threads=256 occupancy=75", "registers=48 block-threads=256 occupancy=62.5", false,
     "occupancy 75% -> 62%"},
    {"block-threads=1024 occupancy=50", "registers=80 block-threads=1024", true,
     "occupancy 50% -> 0%"},
    {"block-threads=256 occupancy=100", "block-threads=32 occupancy=50", false,
     "256 -> 32 threads"},
};

START_TEST(only_what_the_rules_name_fails) {
    bg_arena arena = {0};
    bg_kernel old = kernel(&arena, "k", edits[_i].old), new = kernel(&arena, "k", edits[_i].new);
    bg_code_findings found = bg_code_compare(&arena, &old, &new);
    ck_assert_int_eq(found.fails, edits[_i].fails);
    ck_assert_int_eq(found.list.count > 0, edits[_i].words != NULL);
    if (edits[_i].words) assert_has(found.list.items[0].words, edits[_i].words);
    if (found.fails) assert_has(found.advice, "-lineinfo");
    ck_assert_uint_eq(bg_code_compare(&arena, &new, &new).list.count, 0);
    bg_arena_free(&arena);
}
END_TEST

START_TEST(a_kernel_without_traits_is_not_taken_for_one_without_doubles) {
    bg_arena arena = {0};
    bg_kernel old = {.name = "k", .code = "2-1"}, new = kernel(&arena, "k", "doubles=9");
    new.code = "2-2";
    bg_code_findings found = bg_code_compare(&arena, &old, &new);
    ck_assert_uint_eq(found.list.count, 0);
    assert_has(found.advice, "recorded again");
    bg_arena_free(&arena);
}
END_TEST

START_TEST(a_library_names_the_tensor_cores_that_it_lost) {
    bg_arena arena = {0};
    bg_kernel with = {.name = "sm90_xmma_gemm_f32f32_tf32f32_f32_tn_n_tilesize128x128x32"};
    bg_kernel without = {
        .name = "void cutlass::Kernel2<cutlass_80_simt_sgemm_256x128_8x4_tn_align1>()"};
    assert_has(bg_code_compare(&arena, &with, &without).list.items[0].words, "no tensor cores");
    ck_assert_uint_eq(bg_code_compare(&arena, &without, &with).list.count, 0);
    bg_arena_free(&arena);
}
END_TEST

START_TEST(occupancy_follows_the_architecture) {
    static const struct {
        unsigned architecture, registers, shared_bytes, threads;
        double percent;
    } known[] = {{90, 32, 0, 256, 100},        {90, 33, 0, 256, 75},
                 {90, 16, 100 << 10, 256, 25}, {86, 40, 0, 256, 100},
                 {86, 16, 0, 1024, 66.667},    {75, 64, 0, 256, 100},
                 {80, 255, 0, 128, 12.5},      {120, 16, 48 << 10, 256, 33.333},
                 {100, 64, 0, 256, 50}};
    bg_arena arena = {0};
    for (size_t i = 0; i < BG_COUNT(known); i++) {
        bg_kernel k = {.registers = known[i].registers, .shared_bytes = known[i].shared_bytes};
        ck_assert(bg_add_occupancy(&arena, &k, known[i].architecture, known[i].threads));
        ck_assert_double_eq(bg_kernel_trait(&k, "occupancy"), known[i].percent);
    }
    bg_arena_free(&arena);
}
END_TEST

/* Each is "target/name=code". */
static bg_code_cases cases(bg_arena *arena, const char *text) {
    bg_code_cases list = {0};
    for (char *rest = bg_copy(arena, text); rest;) {
        bg_kernel *k = bg_arena_alloc(arena, 1, sizeof *k);
        char *code = strsep(&rest, ";"), *name = strsep(&code, "=");
        *k = (bg_kernel){.name = strchr(name, '/') + 1, .code = code};
        *BG_PUSH(arena, list) = (bg_code_case){name, k};
    }
    return list;
}

static const char *const successions[][3] = {
    {"90/k(float*)=a", "90/void (anonymous namespace)::ops::k<float>(float*, int)=b", "0"},
    {"90/k(float*)=a", "90/k(char*)=c;90/k(float*)=b", "-0"},
    {"90/k()=a;90/k()=b", "90/k()=b;90/k()=c", "10"},
    {"90/void k<1>()=a;90/void k<2>()=b", "90/void k<2, true>()=c;90/void k<1, true>()=d", "10"},
    {"90/void k<1>()=a", "90/void k<0>()=b;90/void k<1>()=a", "-0"},
    {"90/void k<2, false, false>()=a", "90/void k<576, false>()=b", "-"},
    {"90/void k<128>()=a", "90/void k<256>()=b", "0"},
    {"90/void k<1>()=a", "90/void k<12>()=b;90/void k<1, false>()=c;90/void k<1, true>()=d", "-0-"},
    {"90/was()=a;90/gone()=b", "90/is()=a;90/came()=c", "0-"},
    {"80/k()=a", "90/k()=a", "-"}};

START_TEST(a_kernel_is_matched_with_its_predecessor) {
    bg_arena arena = {0};
    bg_code_cases olds = cases(&arena, successions[_i][0]),
                  news = cases(&arena, successions[_i][1]);
    const size_t *matches = bg_code_match_cases(&arena, &olds, &news);
    char found[8] = "";
    for (size_t i = 0; i < news.count; i++)
        found[i] = (char)(matches[i] == BG_NO_MATCH ? '-' : '0' + matches[i]);
    ck_assert_str_eq(found, successions[_i][2]);
    bg_arena_free(&arena);
}
END_TEST

START_TEST(a_case_name_holds_only_what_lasts) {
    bg_arena arena = {0};
    const char *name =
        "void cub::CUB_300001_SM_800_900::k<thrust::THRUST_200700_900_NS::plus<int>, "
        "(anonymous namespace)::op, (char)1>(void (*)(int), int)";
    ck_assert_str_eq(bg_code_short_name(&arena, name, false),
                     "cub::k<thrust::plus<int>, op, (char)1>");
    ck_assert_str_eq(bg_code_stem(&arena, name), "k");
    bg_arena_free(&arena);
}
END_TEST

bool add_tests(TCase *tests) {
    tcase_add_loop_test(tests, only_what_the_rules_name_fails, 0, BG_COUNT(edits));
    tcase_add_test(tests, a_kernel_without_traits_is_not_taken_for_one_without_doubles);
    tcase_add_test(tests, a_library_names_the_tensor_cores_that_it_lost);
    if (bg_knows_occupancy) tcase_add_test(tests, occupancy_follows_the_architecture);
    tcase_add_loop_test(tests, a_kernel_is_matched_with_its_predecessor, 0, BG_COUNT(successions));
    tcase_add_test(tests, a_case_name_holds_only_what_lasts);
    return true;
}
