/* CTest's rule for a test's outcome, for a test that we start ourselves in order to time it. */
#include "base/text.h"
#include "source/ctest/tests.h"

#include <string.h>

/* CMake's patterns are POSIX's, but have no braces, and a backslash only ever makes text. */
static const char *posix_pattern(bg_arena *arena, const char *pattern) {
    bg_buffer text;
    bg_buffer_open(&text);
    for (const char *at = pattern, *end = NULL; *at; at++) {
        if (*at == '[' && at[1] && (end = strchr(at + 2 + (at[1] == '^' && at[2]), ']'))) {
            fwrite(at, 1, (size_t)(end + 1 - at), text.file);
            at = end;
            continue;
        }
        bool is_text = *at == '{' || (*at == '\\' && at[1] && at++);
        fprintf(text.file, "%s%c", is_text && strchr(".[\\()*+?{|^$", *at) ? "\\" : "", *at);
    }
    return bg_buffer_close(&text, arena);
}

static bool any_matches(bg_arena *arena, const bg_strings *patterns, const char *output) {
    BG_EACH (text, *patterns) {
        bg_error unused; /* for CTest too, one that is not valid matches nothing */
        const bg_pattern *pattern = bg_pattern_compile(arena, posix_pattern(arena, *text), &unused);
        if (pattern && bg_pattern_matches(pattern, output)) return true;
    }
    return false;
}

bg_status bg_test_outcome(bg_arena *arena, const bg_test *test, const bg_process_end *end,
                          const char **why) {
    *why = "skipped itself";
    if (end->exit_status == test->skip_status ||
        any_matches(arena, &test->skip_patterns, end->all_output))
        return BG_RUN_UNSUPPORTED;
    *why = end->failure;
    if (test->pass_patterns.count)
        *why = any_matches(arena, &test->pass_patterns, end->all_output)
                   ? NULL
                   : "printed nothing that matches its PASS_REGULAR_EXPRESSION";
    if (any_matches(arena, &test->fail_patterns, end->all_output))
        *why = "printed something that matches its FAIL_REGULAR_EXPRESSION";
    if (test->will_fail) *why = *why ? NULL : "succeeded, and has WILL_FAIL";
    return *why ? BG_RUN_WRONG : BG_RUN_OK;
}
