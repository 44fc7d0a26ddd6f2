#include "base/median.h"
#include "base/number.h"
#include "base/text.h"
#include "unit.h"

#define BAD "\xEF\xBF\xBD"

static bg_arena arena;

START_TEST(cleaning_keeps_text_and_replaces_the_rest) {
    static const char *const pairs[][2] = {
        {"a\tb\nµ😀", "a\tb\nµ😀"},       {"a\r\nb", "a\nb"},
        {"\x1b[1m\x7f", BAD "[1m" BAD}, {"\xC0\xAF", BAD BAD},
        {"\xA9\xA9", BAD BAD},          {"\xED\xA0\x80", BAD BAD BAD},
        {"\xEF\xBF\xBE", BAD BAD BAD},  {"x\xE2\x82", "x" BAD BAD},
        {"\xC2\x9B", BAD BAD},          {"\xF4\x90\x80\x80", BAD BAD BAD BAD}};
    for (size_t i = 0; i < BG_COUNT(pairs); i++)
        ck_assert_str_eq(bg_clean(&arena, pairs[i][0]), pairs[i][1]);
    ck_assert_str_eq(bg_clean_bytes(&arena, "a\0b", 3), "a" BAD "b");
    ck_assert_str_eq(bg_one_line(&arena, " a \n\t b "), "a b");
}
END_TEST

START_TEST(names_slugs_and_shell_words) {
    ck_assert(bg_is_name("a b;[µ"));
    ck_assert(!bg_is_name("") && !bg_is_name("a\tb") && !bg_is_name("\xFF"));
    ck_assert_str_eq(bg_slug(&arena, "../NVIDIA H100 (80GB)"), "nvidia-h100-80gb");
    ck_assert_str_eq(bg_shell_word(&arena, "add/f32=1"), "add/f32=1");
    ck_assert_str_eq(bg_shell_word(&arena, "it's $x"), "'it'\\''s $x'");
    ck_assert_str_eq(bg_shell_word(&arena, ""), "''");
}
END_TEST

START_TEST(the_hash_that_stored_names_depend_on_is_fnv_1a) {
    ck_assert(bg_hash("foobar") == 0x85944171f73967e8U);
    ck_assert_str_eq(bg_short_hash(&arena, "foobar"), "72ad2699");
}
END_TEST

START_TEST(only_plain_decimal_numbers_parse) {
    static const char *const refused[] = {"",      "1,5", "nan",   "inf", "0x10",
                                          "1e999", "1 ",  "1.2.3", "-"};
    double value = 0;
    uint64_t count = 0;
    for (size_t i = 0; i < BG_COUNT(refused); i++)
        ck_assert_msg(!bg_parse_number(refused[i], &value), "took '%s'", refused[i]);
    ck_assert(bg_parse_number("1.5e3", &value) && value == 1500);
    ck_assert(bg_parse_percent("2.5%", &value) && value == 0.025);
    ck_assert(!bg_parse_percent("-1", &value));
    ck_assert(!bg_parse_count("-1", &count) && !bg_parse_count("18446744073709551616", &count));
}
END_TEST

START_TEST(figures_carry_their_units) {
    ck_assert_str_eq(bg_time_text(70112.4).text, "70.11 us");
    ck_assert_str_eq(bg_time_text(999.97).text, "1 us");
    ck_assert_str_eq(bg_rate_text(2.871e12, "B/s").text, "2.871 TB/s");
    ck_assert_str_eq(bg_size_text(1 << 26).text, "64Mi");
    ck_assert_str_eq(bg_size_text(1000).text, "1000");
    ck_assert_double_eq(bg_median((double[]){4, 1, 3, 2}, 4), 2.5);
    ck_assert_double_eq(bg_median((double[]){1e308, 1e308}, 2), 1e308);
}
END_TEST

bool add_tests(TCase *tests) {
    tcase_add_test(tests, cleaning_keeps_text_and_replaces_the_rest);
    tcase_add_test(tests, names_slugs_and_shell_words);
    tcase_add_test(tests, the_hash_that_stored_names_depend_on_is_fnv_1a);
    tcase_add_test(tests, only_plain_decimal_numbers_parse);
    tcase_add_test(tests, figures_carry_their_units);
    return true;
}
