/* The shipped lessons and their explanations, in each language. */
#include "explain/step.h"
#include "formats/catalog.h"
#include "formats/language.h"
#include "formats/program.h"
#include "formats/puzzles.h"
#include "formats/scenario/builtin.h"
#include "formats/scenario/read.h"
#include "formats/tileset/builtin.h"
#include "player/solver/puzzle.h"
#include "reports/words.h"
#include "support/paths.h"
#include "tiles/filter.h"
#include "words/phrase.h"

typedef struct {
    const char *code;
    const char *wells; /* The name of that set */
    const char *monastery;
    const char *drive; /* From the scenario "wagon", with a noun in a case */
    const char *points[4];
} Language;

static const int counts[] = {1, 2, 5, 21};

static const Language languages[] = {
    {"de", "Brunnen", "kloster", "ins Kloster bei 4,1", {"1 Punkt", "2 Punkte", "5 Punkte", "21 Punkte"}},
    {"hr", "Bunari", "Samost", "u samostan (4,1)", {"1 bod", "2 boda", "5 bodova", "21 bod"}},
    {"ca", "Pous", "monestir", "el lladre d’Ana", {"1 punt", "2 punts", "5 punts", "21 punts"}},
};

static void speak(const char *code)
{
    g_autofree char *locales = g_test_build_filename(G_TEST_BUILT, "tests", "lessons", NULL);
    g_autofree char *program = g_test_build_filename(G_TEST_BUILT, "tilemoot-cli", NULL);
    g_setenv("LOCPATH", locales, TRUE);
    g_setenv("LC_ALL", "de_DE.UTF-8", TRUE);
    g_setenv("LANGUAGE", code, TRUE);
    tm_program_init(program);
    tm_language_init();
    g_assert_true(tm_language_is_translated());
}

static TmScenario *read_original(const char *id)
{
    g_autofree char *name = g_strconcat("scenarios/", id, ".xml", NULL);
    g_autofree char *path = tm_test_source_path(name);
    g_autofree char *text = NULL;
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    return tm_scenario_read_text(text, name, NULL, NULL);
}

/* Returns all that is said of the steps. */
static char *check_scenario(const char *id)
{
    g_autoptr(TmScenario) scenario = tm_builtin_scenario(id, NULL);
    g_autoptr(TmScenario) original = read_original(id);
    g_autoptr(TmTimeline) timeline = tm_timeline_new(scenario);
    g_autoptr(TmTimeline) english = tm_timeline_new(original);
    g_assert_true(tm_timeline_is_ok(timeline));
    g_assert_cmpuint(tm_timeline_n_steps(timeline), ==, tm_timeline_n_steps(english));

    GString *told = g_string_new(NULL);
    for (guint i = 0; i < tm_timeline_n_steps(timeline); i++) {
        g_autofree char *notes = tm_step_notes(tm_timeline_step(timeline, i));
        g_autofree char *english_notes = tm_step_notes(tm_timeline_step(english, i));
        if (english_notes)
            g_assert_cmpstr(notes, !=, english_notes);
        g_autoptr(TmExplanation) explanation = tm_explain_step(timeline, tm_timeline_step(timeline, i));
        g_assert_cmpstr(explanation->title, !=, "");
        g_assert_cmpstr(tm_text_plain(explanation->text), !=, "");
        g_string_append_printf(told, "%s\n%s\n%s\n", explanation->line, explanation->title,
                               tm_text_plain(explanation->text));
    }
    if (strpbrk(told->str, "{|}"))
        g_error("%s has an unfilled blank:\n%s", id, told->str);
    return g_string_free(told, FALSE);
}

static void check_puzzles(void)
{
    g_auto(GStrv) ids = tm_builtin_puzzle_ids();
    for (GStrv id = ids; *id; id++) {
        g_autoptr(TmScenario) puzzle = tm_builtin_puzzle(*id, NULL);
        g_autoptr(TmScenario) original = read_original(*id);
        g_assert_cmpstr(puzzle->title, !=, original->title);
        g_assert_cmpstr(puzzle->puzzle.prompt, !=, original->puzzle.prompt);
        g_assert_cmpfloat(puzzle->puzzle.value, ==, original->puzzle.value);
    }
}

static void check_rules(void)
{
    for (TmTileSet *const *set = tm_catalog_sets(); *set; set++) {
        g_autoptr(GArray) rules = tm_set_list_rules(*set);
        for (guint i = 0; i < rules->len; i++)
            if (strpbrk(g_array_index(rules, TmRuleEntry, i).text, "{|"))
                g_error("A blank is left in: %s", g_array_index(rules, TmRuleEntry, i).text);
    }
}

static void check_language(const Language *language)
{
    static const TmPhrase points = SAY_N(NULL, "{count} point", "{count} points");
    speak(language->code);
    for (guint i = 0; i < G_N_ELEMENTS(counts); i++) {
        g_autofree char *words = tm_phrase_format(&points, counts[i], NULL);
        g_assert_cmpstr(words, ==, language->points[i]);
    }
    g_assert_cmpstr(tm_builtin_tile_set("wells")->name, ==, language->wells);
    TmTileFilter filter = {.search = language->monastery, .title_of = tm_terrain_title};
    g_assert_true(tm_tile_filter_matches(&filter, tm_builtin_tile_set("base")->tiles->pdata[1]));
    g_assert_false(tm_tile_filter_matches(&filter, tm_builtin_tile_set("base")->start));
    g_autofree char *mean = tm_report_number(12.5, 2);
    g_autofree char *lead = tm_goal_format_value(TM_GOAL_LEAD, 0.25);
    g_autofree char *in_file = tm_puzzle_format_value(0.25);
    g_assert_cmpstr(mean, ==, "12,50");
    g_assert_cmpstr(lead, ==, "+0,25");
    g_assert_cmpstr(in_file, ==, "0.25");
    check_puzzles();
    check_rules();
    g_auto(GStrv) ids = tm_builtin_scenario_ids();
    for (GStrv id = ids; *id; id++) {
        g_autofree char *told = check_scenario(*id);
        if (g_str_equal(*id, "wagon") && !strstr(told, language->drive))
            g_error("“%s” is not in:\n%s", language->drive, told);
    }
}

/* A process speaks one language. */
static void test_language(gconstpointer language)
{
    if (g_test_subprocess()) {
        check_language(language);
        return;
    }
    g_test_trap_subprocess(NULL, 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
    g_test_trap_assert_passed();
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (guint i = 0; i < G_N_ELEMENTS(languages); i++) {
        g_autofree char *path = g_strconcat("/languages/", languages[i].code, NULL);
        g_test_add_data_func(path, &languages[i], test_language);
    }
    return g_test_run();
}
