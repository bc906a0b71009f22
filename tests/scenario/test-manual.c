/* Manual steps, and the words that tile sets declare. */
#include "engine/manual.h"
#include "fixture.h"
#include "formats/scenario/write.h"
#include "scenario/study.h"
#include "support/games.h"
#include "words/preview.h"

#define ROAD "<turn tile='base/U'><place at='1,0'/><deploy on='road:E'/></turn>"

static void assert_ok(const char *text)
{
    g_autoptr(TmTimeline) timeline = fixture_play(text);
    fixture_assert_ok(timeline);
    g_autofree char *written = tm_scenario_write(tm_timeline_scenario(timeline));
    g_autoptr(TmTimeline) again = fixture_play(written);
    fixture_assert_ok(again);
    g_assert_cmpuint(tm_timeline_n_checks(again), ==, tm_timeline_n_checks(timeline));
}

static void test_figures_and_points(void)
{
    assert_ok(
        PLAY("<manual-points player='blue' points='-3' caption='A &lt;toll&gt;'/>" ROAD
             "<manual-move from='1,0 road:E' to='0,0 city:N'/><expect at='0,0' figures='red'/>"
             "<turn tile='base/E'><manual-add player='blue' figure='mayor' to='1,0 field:N'/>"
             "<place at='0,-1' rotate='180'/><manual-hand token='abbeys' from='red' to='blue'/>"
             "<refused rule='manual.step'><manual-hand token='abbeys' from='red'/></refused>"
             "<refused rule='barn.corner'><manual-add player='red' figure='barn' to='0,0 city:N'/></refused>"
             "</turn><expect player='red' score='4' abbeys='0'/><expect player='blue' score='-3' abbeys='2'/>"
             "<end/><manual-points player='red' points='1'/><expect player='red' score='5'/>"));
}

static void test_removed_barn_frees_its_field(void)
{
    assert_ok(
        HEAD
        "<position><tile at='0,0' type='base/B'/><tile at='1,0' type='base/B'/><tile at='0,1' type='base/B'/>"
        "<tile at='1,1' type='base/B'/><figure at='0,0 corner:SE' type='barn' player='red'/></position><play>"
        "<turn tile='base/E'><place at='0,-1'/><refused rule='barn.no-farmer'><deploy "
        "on='field:S'/></refused>"
        "<manual-move from='0,0 corner:SE' to='supply'/><deploy on='field:S'/></turn></play></scenario>");
}

static void test_tokens(void)
{
    assert_ok(
        "<scenario format='1'><use tileset='base'/><use tileset='plague'/><player color='red'/><play>" ROAD
        "<manual-token token='flea' to='0,0'/><expect at='0,0' plague='latent'/>"
        "<refused rule='manual.step'><manual-token token='flea' from='0,0' to='1,0'/></refused>"
        "<manual-token token='flea' from='0,0'/><expect at='0,0' plague='none'/></play></scenario>");
}

static void test_caption_is_repeated_in_a_variation(void)
{
    g_autofree char *text =
        g_strdup(PLAY("<turn tile='base/U'><manual-points player='red' points='2' caption='Toll'/>"
                      "<place at='1,0'/></turn>"));
    g_autoptr(TmTimeline) timeline = fixture_play(text);
    TmScenarioEdit *edit = tm_scenario_edit_new(text, NULL, NULL);
    TmAction west = tm_action_new(&tm_verb_place);
    west.target.spot = tm_spot_of_cell((TmCell){-1, 0});
    guint64 key = 0;
    g_assert_cmpint(tm_study_play_run(tm_scenario_edit_draft(edit), timeline,
                                      tm_timeline_step(timeline, 2)->move,
                                      (TmStudyRun){&west, 1, TM_NO_PLAYER, NULL}, &key),
                    ==, TM_STUDY_BRANCHED);
    fixture_commit(edit, &text);
    fixture_assert_contains(strstr(text, "<variation"), "Toll");
}

static TmSpot any_spot(const TmPosition *position, GRand *random)
{
    TmLaidTile laid = g_array_index(position->tiles, TmLaidTile, g_rand_int(random) % position->tiles->len);
    TmSpot spot = tm_spot_of_segment(laid.cell, g_rand_int(random) % MAX(laid.tile->n_segments, 1));
    if (g_rand_int(random) % 4 == 0) {
        spot.corner = g_rand_int(random) % TM_N_CORNERS;
        spot.segment = tm_tile_field_at_corner(laid.tile, laid.rotation, spot.corner);
    }
    return g_rand_int(random) % 4 ? spot : TM_NOWHERE;
}

static TmAction any_manual_step(const TmGame *game, GRand *random)
{
    g_autoptr(TmPosition) position = tm_game_position(game);
    const TmRuleset *rules = tm_game_rules(game);
    TmAction action = tm_action_new(tm_manual_verbs[g_rand_int(random) % 5]);
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (const TmComponent *const *each = tm_ruleset_components(rules); *each; each++)
        if (action.verb == &tm_verb_manual_hand ? tm_component_has_setting(*each)
                                                : tm_component_is_on_board(*each))
            g_ptr_array_add(names, (gpointer)(*each)->name);
    action.target = (TmFigure){any_spot(position, random), g_rand_int(random) % tm_ruleset_n_players(rules),
                               g_rand_int(random) % tm_ruleset_n_figures(rules)};
    if (position->figures->len > 0)
        action.source =
            g_array_index(position->figures, TmFigure, g_rand_int(random) % position->figures->len);
    if (action.verb == &tm_verb_manual_token)
        action.source.spot = position->tokens->len > 0 && g_rand_boolean(random)
                                 ? tm_spot_of_cell(g_array_index(position->tokens, TmToken, 0).cell)
                                 : TM_NOWHERE;
    action.value = names->len > 0 ? g_quark_from_string(names->pdata[g_rand_int(random) % names->len]) : 1;
    return action;
}

/* Also that the final scoring can be worked out at any decision. */
static void test_never_corrupts(void)
{
    guint made = 0;
    for (guint seed = 0; seed < 12; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(TmRuleset) rules = tm_test_random_rules(seed);
        g_autoptr(TmGame) game = tm_game_new_start(rules);
        g_auto(TmActionList) legal = {0};
        for (guint moves = 0; !tm_game_is_over(game); moves++) {
            TmAction action = any_manual_step(game, random);
            if (tm_game_check(game, &action, NULL)) {
                tm_game_apply(game, &action);
                made++;
            }
            if (moves % 37 == 0)
                tm_tally_free(tm_tally_new(game, &(TmCast){0}));
            tm_game_legal(game, &legal);
            action = legal.actions[g_rand_int(random) % legal.count];
            g_assert_false(action.verb->manual);
            tm_game_apply(game, &action);
            assert_owned_string(tm_game_audit(game), NULL);
        }
    }
    g_assert_cmpuint(made, >, 1000);
}

static void test_declared_words(void)
{
    g_autoptr(TmTimeline) timeline = fixture_play(
        "<scenario format='1'><use tileset='base'/><use tileset='markets'/><player color='red' wine='2'/>"
        "<play><manual-hand token='wine' to='red'/><expect player='red' wine='3'/>\n"
        "<expect player='red' wine='1'/></play></scenario>");
    assert_owned_string(fixture_findings(timeline), "2: For red, “wine” should be 1, but is 3.\n");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/manual/figures-and-points", test_figures_and_points);
    g_test_add_func("/manual/removed-barn", test_removed_barn_frees_its_field);
    g_test_add_func("/manual/tokens", test_tokens);
    g_test_add_func("/manual/caption-in-variation", test_caption_is_repeated_in_a_variation);
    g_test_add_func("/manual/never-corrupts", test_never_corrupts);
    g_test_add_func("/manual/declared-words", test_declared_words);
    return g_test_run();
}
