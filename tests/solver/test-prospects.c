/* What can still fill a cell, and what can never be completed. */
#include "engine/survey.h"
#include "formats/scenario/read.h"
#include "player/random-bot.h"
#include "player/solver/prospects.h"
#include "player/solver/puzzle.h"
#include "support/games.h"

#define EPSILON 1e-9

static const TmCell north = {0, -1};

/* The start tile, whose city faces north. */
static TmGame *new_game(const char *order, const char *pile)
{
    g_autofree char *text = g_strdup_printf("<scenario format='1'><use tileset='base'/><player color='red'/>"
                                            "<player color='blue'/><pile order='%s'>%s</pile></scenario>",
                                            order, pile);
    g_autoptr(TmScenario) scenario = tm_scenario_read_text(text, NULL, NULL, NULL);
    return tm_puzzle_start(scenario);
}

static void assert_chances(const TmGame *game, double red, double blue, double red_first)
{
    g_autoptr(TmCellProspects) prospects = tm_cell_prospects(game, north);
    g_assert_cmpfloat_with_epsilon(prospects->chance[0], red, EPSILON);
    g_assert_cmpfloat_with_epsilon(prospects->chance[1], blue, EPSILON);
    g_assert_cmpfloat_with_epsilon(prospects->chance_first[0], red_first, EPSILON);
    g_assert_cmpfloat_with_epsilon(prospects->chance_first[1], 1 - red_first, EPSILON);
    g_assert_false(prospects->dead);
}

static void test_chances(void)
{
    g_autoptr(TmGame) game = new_game("random", "base/E base/E base/U base/U base/V");
    g_autoptr(TmCellProspects) prospects = tm_cell_prospects(game, north);
    g_assert_cmpuint(prospects->fits->len, ==, 1);
    g_assert_cmpuint(prospects->n_fitting, ==, 2);
    g_assert_cmpuint(g_array_index(prospects->fits, TmFit, 0).rotations, ==, TM_BIT(2));
    g_assert_null(tm_cell_prospects(game, (TmCell){0, 0}));
    /* Of the ten ways to place two tiles among five, red's three draws miss one, and blue's two miss three.
     */
    assert_chances(game, 0.9, 0.7, 0.6);

    g_autoptr(TmGame) fixed = new_game("fixed", "base/U base/E base/V");
    assert_chances(fixed, 0, 1, 0);
    TmAction begin = tm_action_new(&tm_verb_begin_turn);
    TmAction draw = tm_game_take_tile(game, tm_ruleset_find_tile(tm_game_rules(game), "base/E"));
    tm_game_apply(game, &begin);
    tm_game_apply(game, &draw);
    assert_chances(game, 1, 0.5, 1);
}

static void test_dead_cell(void)
{
    g_autoptr(TmGame) game = new_game("random", "base/U base/A");
    g_autoptr(GArray) dead = tm_game_dead_cells(game);
    g_autoptr(GArray) doomed = tm_game_doomed_features(game);
    g_assert_cmpuint(dead->len, ==, 1);
    g_assert_true(tm_cell_equal(g_array_index(dead, TmCell, 0), north));
    g_assert_cmpuint(doomed->len, ==, 1);
    g_autoptr(TmSurvey) survey = tm_game_survey(game, g_array_index(doomed, TmSpot, 0));
    g_assert_true(survey->terrain == &tm_terrain_city);

    g_autoptr(TmGame) short_of_tiles = new_game("random", "base/L");
    g_autoptr(GArray) road = tm_game_doomed_features(short_of_tiles);
    g_assert_cmpuint(road->len, ==, 1);
    g_autoptr(TmSurvey) other = tm_game_survey(short_of_tiles, g_array_index(road, TmSpot, 0));
    g_assert_true(other->terrain == &tm_terrain_road);
}

/* Whatever is given up at any moment of a game is still empty or unfinished at its end. */
static void test_never_wrong(void)
{
    guint given_up = 0;
    for (guint seed = 0; seed < (g_test_thorough() ? 100U : 8U); seed++) {
        g_autoptr(TmRuleset) rules = tm_test_random_rules(seed);
        g_autoptr(TmGame) game = tm_game_new_start(rules);
        g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(TmCell));
        g_autoptr(GArray) spots = g_array_new(FALSE, FALSE, sizeof(TmSpot));
        g_auto(TmActionList) scratch = {0};
        TmRandom random = tm_random_new(seed, 0);
        while (!tm_game_is_over(game)) {
            if (tm_game_pile_size(game) < 4 || tm_random_below(&random, 40) == 0) {
                g_autoptr(GArray) dead = tm_game_dead_cells(game);
                g_autoptr(GArray) doomed = tm_game_doomed_features(game);
                g_array_append_vals(cells, dead->data, dead->len);
                g_array_append_vals(spots, doomed->data, doomed->len);
            }
            TmAction action = tm_random_bot_choose(game, &random, &scratch);
            tm_game_apply(game, &action);
        }
        for (guint i = 0; i < cells->len; i++)
            g_assert_null(tm_game_tile_at(game, g_array_index(cells, TmCell, i)).tile);
        for (guint i = 0; i < spots->len; i++) {
            g_autoptr(TmSurvey) survey = tm_game_survey(game, g_array_index(spots, TmSpot, i));
            g_assert_false(survey->completed);
        }
        given_up += MIN(cells->len, spots->len);
    }
    g_assert_cmpuint(given_up, >, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/prospects/chances", test_chances);
    g_test_add_func("/prospects/dead-cell", test_dead_cell);
    g_test_add_func("/prospects/never-wrong", test_never_wrong);
    return g_test_run();
}
