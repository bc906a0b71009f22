/* What earlier releases left in the user's folders still opens. */
#include "app/document/draft.h"
#include "app/harness.h"
#include "app/teach/progress.h"
#include "formats/course/builtin.h"
#include "support/paths.h"

static void install(const char *sample, const char *home, const char *relative)
{
    g_autofree char *source = tm_test_source_path(sample);
    g_autofree char *path = g_build_filename(home, "tilemoot", relative, NULL);
    g_autofree char *folder = g_path_get_dirname(path);
    g_autoptr(GBytes) bytes = tm_file_read_bytes(source, NULL);
    g_assert_no_errno(g_mkdir_with_parents(folder, 0700));
    g_assert_true(tm_file_save(path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), NULL));
}

static void test_draft(void)
{
    install("tests/formats/samples/v1.draft", g_get_user_state_dir(), "drafts/v1.draft");
    g_autoptr(GPtrArray) drafts = tm_draft_claim_abandoned();
    g_assert_cmpuint(drafts->len, ==, 1);
    const TmDraftContents *contents = tm_draft_get_contents(drafts->pdata[0]);
    g_assert_cmpint(contents->kind, ==, TM_FILE_SCENARIO);
    g_assert_cmpstr(contents->name, ==, "Café.xml");
    g_assert_cmpstr(contents->path, ==, "/games/Café.xml");
    g_assert_cmpstr(contents->checksum, ==, "abc");
    g_assert_cmpstr(contents->text, ==, "<scenario title=\"Café\"");
    tm_draft_delete(drafts->pdata[0]);
}

static void test_progress(void)
{
    install("tests/formats/samples/progress-v1.ini", g_get_user_data_dir(), "progress.ini");
    g_autoptr(TmCourse) course = tm_builtin_course("course-plague");
    g_assert_cmpuint(tm_progress_count("course-plague", course), ==, 1);
    g_auto(GStrv) paths = tm_progress_list_courses();
    g_assert_cmpstrv(paths, ((const char *[]){"/games/Café.xml", NULL}));
}

int main(int argc, char **argv)
{
    tm_test_app_init(&argc, &argv);
    g_test_add_func("/stores/draft-version-1", test_draft);
    g_test_add_func("/stores/progress-version-1", test_progress);
    return tm_test_app_run();
}
