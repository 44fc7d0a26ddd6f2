/* What ctest was asked to do. CTest searches all tests for each property of each test, so its start
 * is only quick if the tests that it will not run get none. */
#include "cli/ctest.h"

#include <stdlib.h>
#include <string.h>

/* A pattern that means the same to CMake and to POSIX. */
#define PIECE "[-_.:/ a-zA-Z0-9][*+?]?|[|^$]"
static const char PLAIN[] = "^(" PIECE "|\\((" PIECE ")+\\))+$";

static bg_strings pieces_of(bg_arena *arena, const char *path, int end) {
    bg_strings pieces = {0};
    FILE *file = fopen(path, "re");
    char *piece = NULL;
    for (size_t room = 0; file && getdelim(&piece, &room, end, file) > 0;)
        *BG_PUSH(arena, pieces) = bg_copy(arena, piece);
    free(piece);
    if (file) fclose(file);
    return pieces;
}

bg_strings bg_command_line_of(bg_arena *arena, pid_t process) {
    return pieces_of(arena, bg_format(arena, "/proc/%d/cmdline", process), '\0');
}

static bool names_a_resource_file(bg_arena *arena, const char *path) {
    bg_strings lines = pieces_of(arena, path, '\n');
    BG_EACH (line, lines)
        if (strstr(*line, "resourceSpecFile") || strstr(*line, "RESOURCE_SPEC_FILE")) return true;
    return false;
}

static bool are_plain(const bg_strings *patterns) {
    BG_EACH (pattern, *patterns)
        if (!bg_matches(PLAIN, *pattern)) return false;
    return true;
}

/* The values of any of these options, or an empty one for each that is given last. */
static bg_strings values_of(bg_arena *arena, const bg_strings *words, const char *options) {
    bg_strings values = {0};
    for (size_t i = 1; i < words->count && !bg_same(words->items[i], "--"); i++) {
        char *value = bg_copy(arena, words->items[i]);
        const char *option = strsep(&value, "=");
        if (*option == '-' && !strchr(option, ' ') && bg_is_among(option, options))
            *BG_PUSH(arena, values) = value                  ? value
                                      : i + 1 < words->count ? words->items[i + 1]
                                                             : "";
    }
    return values;
}

static const char *last_of(bg_arena *arena, const bg_strings *words, const char *options) {
    bg_strings values = values_of(arena, words, options);
    return values.count ? values.items[values.count - 1] : NULL;
}

bg_ctest_asked bg_ctest_was_asked(const bg_project *project, pid_t ctest) {
    bg_arena *arena = project->arena;
    bg_strings words = bg_command_line_of(arena, ctest);
    const char *script = last_of(arena, &words, "-S -SP --script --script-new-process");
    const char *names = last_of(arena, &words, "-R --tests-regex");
    const char *shown = last_of(arena, &words, "-N --show-only --print-labels");
    bool has_preset = last_of(arena, &words, "--preset");
    bg_ctest_asked asked = {
        .selects = last_of(arena, &words,
                           "-R --tests-regex -E --exclude-regex -I --tests-information "
                           "--rerun-failed --tests-from-file --exclude-from-file"),
        .spec_file = last_of(arena, &words, "--resource-spec-file")};
    if (script) {
        const char *file = bg_copy_bytes(arena, script, strcspn(script, ","));
        asked.hides_a_file = names_a_resource_file(arena, bg_path_from(arena, getenv("PWD"), file));
    } else if (has_preset) {
        asked.hides_a_file =
            names_a_resource_file(arena,
                                  bg_format(arena, "%s/CMakePresets.json", project->source)) ||
            names_a_resource_file(arena,
                                  bg_format(arena, "%s/CMakeUserPresets.json", project->source));
    }
    /* A preset adds filters of its own, which change what those of the command line mean. */
    if (script || has_preset) return asked;
    /* A choice by name lists the fixtures that it brings along. */
    asked.names_only =
        shown && strncmp(shown, "json", 4) != 0 && !names &&
        !last_of(arena, &words, "-V -VV --verbose --extra-verbose --debug -O --output-log");
    if (last_of(arena, &words, "-U --union --rerun-failed")) return asked;
    bg_strings with = values_of(arena, &words, "-L --label-regex");
    bg_strings without = values_of(arena, &words, "-LE --label-exclude");
    if (are_plain(&with)) asked.with_labels = with;
    if (are_plain(&without)) asked.without_labels = without;
    bg_error unused; /* then it chooses nothing */
    if (names && bg_matches(PLAIN, names)) asked.names = bg_pattern_compile(arena, names, &unused);
    return asked;
}

/* True if each pattern matches one of the labels, as ctest asks. */
static bool all_match(const bg_strings *patterns, const bg_strings *labels) {
    BG_EACH (pattern, *patterns) {
        bool matches = false;
        BG_EACH (label, *labels)
            matches |= bg_matches(*pattern, *label);
        if (!matches) return false;
    }
    return true;
}

bool bg_ctest_may_want(const bg_ctest_asked *asked, const bg_strings *labels) {
    return !asked->names_only && all_match(&asked->with_labels, labels) &&
           !(asked->without_labels.count && all_match(&asked->without_labels, labels));
}
