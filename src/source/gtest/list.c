#include "source/gtest/list.h"

#include "base/file.h"
#include "base/path.h"
#include "base/text.h"
#include "source/builds.h"

#include <string.h>

bg_process bg_gtest_process(bg_arena *arena, const bg_program *program, bg_scratch *scratch) {
    bg_process process = bg_program_process_in(arena, program, scratch);
    BG_EACH (word, program->arguments) {
        if (bg_matches("^--gtest_(filter|output|repeat|shuffle|color|brief|fail_fast|also_run_"
                       "disabled_tests)(=|$)",
                       *word))
            *BG_PUSH(arena, process.environment) = bg_flag_as_variable(arena, *word + strlen("--"));
        else
            *BG_PUSH(arena, process.argv) = *word;
    }
    return process;
}

static bg_gtest test_of(bg_xml *xml, const bg_element *suite, const bg_element *test) {
    return (bg_gtest){.name = bg_format(xml->arena, "%s.%s", bg_xml_name(xml, suite, "name"),
                                        bg_xml_name(xml, test, "name")),
                      .parameters = bg_format(xml->arena, "%s\n%s",
                                              bg_or_empty(bg_xml_get(test, "type_param")),
                                              bg_or_empty(bg_xml_get(test, "value_param"))),
                      .file = bg_xml_get(test, "file"),
                      .line = bg_xml_count(xml, test, "line")};
}

bool bg_gtest_list(bg_arena *arena, bg_process *process, const bg_scratch *scratch,
                   bg_gtests *tests, bg_process_end *end, bg_error *err) {
    BG_ADD_WORDS(arena, &process->argv, "--gtest_list_tests");
    bg_process_setenv(arena, process, "GTEST_OUTPUT", bg_format(arena, "xml:%s", scratch->file));
    *end = bg_process_run(arena, process);
    if (bg_file_absent(scratch->file))
        return BG_FAIL(err,
                       "it wrote no list for --gtest_list_tests, as GoogleTest 1.10 and later do");
    bg_xml xml = {.arena = arena, .path = scratch->file, .err = err};
    const bg_element *root = bg_xml_read(&xml, 64 * BG_MIB);
    for (const bg_element *suite = root ? root->first : NULL; suite; suite = suite->next)
        for (const bg_element *test = suite->first; test; test = test->next)
            if (bg_xml_is(test, "testcase")) *BG_PUSH(arena, *tests) = test_of(&xml, suite, test);
    return !xml.failed ||
           BG_FAIL(err, "%s", bg_scratch_message(arena, scratch, err->message, "its list"));
}

/* Without addresses. The bytes of a value that has no printer hold those too, and padding. */
static const char *steady_part(bg_arena *arena, const char *parameters) {
    char *steady = bg_copy(arena, parameters), *end = steady;
    for (const char *at = parameters; *at;) {
        size_t digits = strncmp(at, "0x", 2) == 0 ? strspn(at + 2, "0123456789abcdef") : 0;
        if (digits >= 6)
            at += 2 + digits;
        else if (strncmp(at, "-byte object <", strlen("-byte object <")) == 0)
            at += strcspn(at, ">");
        else
            *end++ = *at++;
    }
    *end = '\0';
    return steady;
}

const char *bg_gtest_identity(bg_text_reader *reader, const bg_program *program,
                              const bg_gtest *test) {
    if (!test->file) return NULL;
    bg_arena *arena = reader->arena;
    /* A relative path is from the folder in which it was compiled: ours, or its build's. */
    const char *file = test->file;
    if (*file != '/' && bg_file_absent(file))
        file = bg_path_from(arena, bg_build_folder(arena, bg_absolute(arena, program->path)), file);
    /* Only its file can tell that a value without a printer has changed. */
    bool is_opaque = strstr(test->parameters, "-byte object <");
    const char *text = bg_plain_source(reader, file, is_opaque ? 0 : test->line);
    return text ? bg_short_hash(arena, bg_format(arena, "%s %s", bg_short_hash(arena, text),
                                                 steady_part(arena, test->parameters)))
                : NULL;
}
