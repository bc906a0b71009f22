/* Every kind of file gives the same, however it was saved. */
#include "formats/jcz-tiles/write.h"
#include "formats/open.h"
#include "formats/scenario/write.h"
#include "formats/tileset/builtin.h"
#include "formats/tileset/write.h"
#include "support/paths.h"

typedef struct {
    const char *encoding, *before, *declared, *line_end;
} Form;

static const Form forms[] = {
    {"UTF-8", "\uFEFF", "UTF-8", "\r\n"}, {"UTF-8", "\n\n", "UTF-16", "\r"},
    {"UTF-8", "", "ISO-8859-1", "\n"},    {"UTF-16LE", "\uFEFF", "UTF-8", "\r\n"},
    {"UTF-16BE", "", "UTF-16", "\n"},     {"WINDOWS-1252", " \n", "windows-1252", "\r\n"},
};

static char *save(const char *name, const char *bytes, gsize length)
{
    char *path = g_build_filename(tm_test_folder(), name, NULL);
    g_assert_true(tm_file_save(path, bytes, length, NULL));
    return path;
}

static char *read_sample(const char *relative)
{
    g_autofree char *path = tm_test_source_path(relative);
    return tm_file_read_text(path, NULL);
}

static char *open_and_write(const char *bytes, gsize length)
{
    g_autofree char *path = save("file", bytes, length);
    g_autoptr(TmProblems) problems = tm_problems_new();
    g_autoptr(TmOpened) opened = tm_open(path, problems);
    g_autofree char *report = tm_problems_format(problems);
    if (tm_problems_has_errors(problems))
        g_error("%s", report);
    if (opened->set)
        return tm_tile_set_write(opened->set);
    return opened->course ? g_strdup(opened->course->title) : tm_scenario_write(opened->scenario);
}

/* With an accented letter put into `word`, which must survive. */
static void assert_any_form(const char *sample, const char *word, const char *accented)
{
    g_autoptr(GString) clean = g_string_new(sample);
    g_assert_cmpuint(g_string_replace(clean, word, accented, 0), >, 0);
    g_autofree char *expected = open_and_write(clean->str, clean->len);
    g_assert_nonnull(strstr(expected, accented));
    for (const Form *form = forms; form < forms + G_N_ELEMENTS(forms); form++) {
        g_autoptr(GString) text = g_string_new(clean->str);
        gboolean declares = g_string_replace(text, "UTF-8", form->declared, 1) > 0;
        if (!declares && !g_str_equal(form->encoding, "UTF-8") && !g_str_equal(form->before, "\uFEFF"))
            continue;
        g_string_replace(text, "\n", form->line_end, 0);
        g_string_prepend(text, form->before);
        gsize length = 0;
        g_autofree char *bytes = g_convert(text->str, -1, form->encoding, "UTF-8", NULL, &length, NULL);
        g_autofree char *actual = open_and_write(bytes, length);
        g_assert_cmpstr(actual, ==, expected);
    }
}

static void test_forms(void)
{
    g_autofree char *set = read_sample("tests/cli/files/wells.xml");
    g_autofree char *scenario = read_sample("tests/cli/files/town.xml");
    g_autofree char *game = read_sample("tests/cli/files/town.jcz");
    g_autofree char *their_tiles = tm_jcz_tiles_write(tm_builtin_tile_set("base"), NULL, FALSE, NULL);
    g_free(save("wells.xml", set, strlen(set)));
    assert_any_form(set, "Wells", "Šëlls");
    assert_any_form(scenario, "small", "smäll");
    assert_any_form(game, "Ben", "Bén");
    assert_any_form(their_tiles, "base/D", "base/Ç");
    assert_any_form(
        "<?xml version='1.0' encoding='UTF-8'?>\n<course title='Tea'>\n<lesson scenario='wagon'/></course>",
        "Tea", "Thé");
}

static void test_newer_versions(void)
{
    static const char *const texts[] = {"<tileset format='2'><new/></tileset>", "<scenario format=' 1.1'/>",
                                        "<COURSE FORMAT='2'/>"};
    for (guint i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autofree char *path = save("file", texts[i], strlen(texts[i]));
        g_autoptr(TmProblems) problems = tm_problems_new();
        g_assert_null(tm_open(path, problems));
        g_assert_cmpuint(tm_problems_length(problems), ==, 1);
        g_assert_nonnull(strstr(tm_problems_get(problems, 0)->message, "newer Tilemoot"));
    }
}

static void test_course_version_1(void)
{
    g_autofree char *path = tm_test_source_path("tests/formats/samples/course-v1.xml");
    g_autoptr(TmProblems) problems = tm_problems_new();
    g_autoptr(TmOpened) opened = tm_open(path, problems);
    g_assert_cmpuint(tm_problems_length(problems), ==, 0);
    g_assert_cmpstr(opened->course->title, ==, "Café night");
    g_assert_cmpstr(opened->course->note, ==, "Two rulings that we keep arguing about.\n\nBring tea.");
    g_assert_cmpuint(opened->course->lessons->len, ==, 2);
    g_assert_cmpstr(tm_course_lesson(opened->course, 0)->id, ==, "wagon");
    g_assert_cmpstr(tm_course_lesson(opened->course, 1)->scenario->title, ==, "A small town");
    g_assert_false(tm_course_lesson(opened->course, 1)->scenario->flawed);
}

static void test_files_are_read_once(void)
{
    static const char set[] = "<tileset id='t'/>";
    static const char lesson[] = "<scenario><use file='set.xml'/><player color='red'/></scenario>";
    g_free(save("set.xml", set, strlen(set)));
    g_free(save("a.xml", lesson, strlen(lesson)));
    g_autofree char *path = save("b.xml", lesson, strlen(lesson));
    g_autoptr(TmCourse) course = tm_course_read_text(
        "<course><lesson file='a.xml'/><lesson file='./a.xml'/><lesson file='b.xml'/></course>", path, NULL);
    const TmScenario *a = tm_course_lesson(course, 0)->scenario;
    const TmScenario *b = tm_course_lesson(course, 2)->scenario;
    g_assert_true(a == tm_course_lesson(course, 1)->scenario && a != b && !a->flawed);
    g_assert_true(g_array_index(a->uses, TmUse, 0).set == g_array_index(b->uses, TmUse, 0).set);

    g_autoptr(TmProblems) problems = tm_problems_new();
    tm_scenario_unref(tm_scenario_read_text(
        "<scenario><use file='set.xml'/><use file='./set.xml'/><player color='red'/></scenario>", path, NULL,
        problems));
    g_assert_cmpstr(tm_problems_get(problems, 0)->message, ==, "This file is already in use, on line 1.");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/saved/forms", test_forms);
    g_test_add_func("/saved/newer-versions", test_newer_versions);
    g_test_add_func("/saved/course-version-1", test_course_version_1);
    g_test_add_func("/saved/files-are-read-once", test_files_are_read_once);
    return g_test_run();
}
