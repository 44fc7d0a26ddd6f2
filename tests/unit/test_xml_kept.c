/* A kept tree is the one that parsing gives. */
#include "base/file.h"
#include "base/text.h"
#include "base/xml_kept.h"
#include "unit.h"

static bg_arena arena;
static bg_error err;

static const char TEXT[] =
    "\xef\xbb\xbf<a x='1' y=''>\r\n top <b name='one'><c z='&lt;'>1 2</c><c/></b>\r\n"
    "<!-- note -->\r\n<b name='two'> µ <c>3</c></b><d/></a>";

static bool is_not_one(const bg_element *child, const void *context) {
    return !bg_same(bg_xml_get(child, "name"), context);
}

static const char *spelt(bg_xml *xml, const bg_element *e) {
    const char *text =
        bg_format(&arena, "%s@%d in %s", e->name, e->line, e->parent ? e->parent->name : "");
    for (const char **word = e->attributes; *word; word++)
        text = bg_format(&arena, "%s [%s]", text, *word);
    for (const bg_element *child = e->first; child; child = child->next)
        text = bg_format(&arena, "%s (%s)", text, spelt(xml, child));
    return bg_format(&arena, "%s '%s'", text, bg_xml_text(xml, e));
}

static const char *read_from(const char *path, const char *unwanted, const char *folder) {
    bg_xml xml = {&arena, path, .err = &err, .wants = unwanted ? is_not_one : NULL,
                  .context = unwanted};
    const bg_element *root = bg_xml_read_kept(&xml, BG_MIB, folder);
    return root ? spelt(&xml, root) : bg_copy(&arena, err.message);
}

static const char *new_folder(const char *name) {
    const char *folder = bg_format(&arena, "%s/", scratch_path(name));
    ck_assert(bg_make_parent(folder, &err));
    return folder;
}

static size_t files_in(const char *folder) {
    bg_strings files = {0};
    ck_assert(bg_find_files(&arena, folder, "", &files, &err));
    return files.count;
}

START_TEST(every_part_comes_from_one_kept_tree) {
    const char *folder = new_folder("parts"), *path = bg_copy(&arena, scratch_file("a.xml", TEXT));
    const char *unwanted[] = {"one", NULL, "two"};
    for (size_t i = 0; i < BG_COUNT(unwanted); i++) {
        const char *parsed = read_from(path, unwanted[i], NULL);
        ck_assert_str_eq(read_from(path, unwanted[i], folder), parsed);
        assert_has(parsed, "b@4 in a [name] [two]");
    }
    ck_assert_uint_eq(files_in(folder), 1);
    bg_arena_free(&arena);
}

START_TEST(a_file_that_changed_or_broke_is_parsed_again) {
    const char *folder = new_folder("changes");
    assert_has(read_from(scratch_file("b.xml", "<a>1</a>"), NULL, folder), "'1'");
    assert_has(read_from(scratch_file("b.xml", "<a>22</a>"), NULL, folder), "'22'");
    assert_has(read_from(scratch_file("b.xml", "<a>\n=======\n<"), NULL, folder),
               "b.xml:2: unresolved merge");
    ck_assert_uint_eq(files_in(folder), 2);
    bg_arena_free(&arena);
}

bool add_tests(TCase *tests) {
    tcase_add_test(tests, every_part_comes_from_one_kept_tree);
    tcase_add_test(tests, a_file_that_changed_or_broke_is_parsed_again);
    return true;
}
