/* The schemas and the manual's reference say what the grammars do. With TILEMOOT_PIN=1 they are written anew.
 */
#include "formats/course/read.h"
#include "formats/scenario/grammar.h"
#include "formats/tileset/vocabulary.h"
#include "generated.h"
#include "support/paths.h"

/* Takes over the text. */
static void check_file(const char *relative, char *wanted)
{
    g_autofree char *text = wanted;
    g_autofree char *path = tm_test_source_path(relative);
    g_autofree char *kept = NULL;
    if (g_getenv("TILEMOOT_PIN"))
        g_assert_true(g_file_set_contents(path, text, -1, NULL));
    if (!g_file_get_contents(path, &kept, NULL, NULL) || !g_str_equal(kept, text))
        g_test_fail_printf("%s is out of date. Run this test with TILEMOOT_PIN=1.", relative);
}

static void test_schemas(void)
{
    check_file("docs/schemas/tileset.xsd", write_schema(tm_tile_grammar, tm_rule_grammar));
    check_file("docs/schemas/scenario.xsd", write_schema(tm_scenario_grammar, NULL));
    check_file("docs/schemas/course.xsd", write_schema(tm_course_grammar, NULL));
}

static void test_reference(void)
{
    check_file("docs/reference/rule-reference.md", write_language_reference());
    check_file("docs/reference/file-reference.md", write_file_reference());
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/grammar/schemas", test_schemas);
    g_test_add_func("/grammar/reference", test_reference);
    return g_test_run();
}
