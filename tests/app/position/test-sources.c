/* What the Position view gets from the layers below: random boards, steps as positions, and completion. */
#include "expansions/kit.h"
#include "formats/scenario/builtin.h"
#include "formats/scenario/read.h"
#include "formats/scenario/vocabulary.h"
#include "formats/scenario/write.h"
#include "player/random-position.h"
#include "scenario/extract.h"
#include "words/reference.h"

#define ALL_FIVE                                                                                    \
    "<scenario format='1'><use tileset='base'/><use tileset='abbey-mayor'/><use tileset='plague'/>" \
    "<use tileset='porxada'/><use tileset='europe'/><player color='red'/><player color='pink'/></scenario>"

static TmTimeline *reread(const TmScenario *scenario)
{
    g_autofree char *text = tm_scenario_write(scenario);
    g_autoptr(TmScenario) copy = tm_scenario_read_text(text, NULL, NULL, NULL);
    g_assert_false(copy->flawed);
    return tm_timeline_new(copy);
}

static void test_random_positions_can_be_played(void)
{
    g_autoptr(TmScenario) scenario = tm_scenario_read_text(ALL_FIVE, NULL, NULL, NULL);
    g_autoptr(TmRuleset) rules = tm_scenario_rules(scenario);
    guint limit = tm_random_position_limit(rules);
    for (guint size = 1; size <= limit; size++) {
        g_autoptr(TmPosition) position = tm_random_position(rules, size, size);
        g_assert_cmpuint(position->tiles->len, <=, size);
        g_assert_cmpuint(position->tiles->len, >=, MIN(size, limit - 5));
        tm_scenario_set_position(scenario, rules, position);
        g_autoptr(TmTimeline) timeline = reread(scenario);
        g_assert_true(tm_timeline_is_playable(timeline));
    }
}

static void check_extract(TmTimeline *timeline, const TmStep *step)
{
    g_autoptr(TmScenario) scenario = tm_scenario_extract(timeline, step);
    g_autoptr(TmTimeline) extracted = reread(scenario);
    g_autoptr(TmPosition) before = tm_game_position(tm_timeline_game(timeline, step));
    g_assert_cmpuint(scenario->position.tiles->len, ==, before->tiles->len);
    g_assert_cmpuint(scenario->options->len, ==, tm_timeline_scenario(timeline)->options->len);
    const TmGame *source = tm_timeline_game(timeline, step);
    if (tm_game_tile_in_hand(source) && step->kind == TM_STEP_EVENT) {
        /* The draw is played again with all that follows from it, such as the points of a revolt. */
        g_autoptr(TmGame) drawn = tm_timeline_resume(timeline, step->move);
        g_assert_cmpint(tm_timeline_final_score(extracted, 0), ==, tm_game_score(drawn, 0));
    } else {
        g_assert_cmpint(tm_timeline_final_score(extracted, 0), ==, before->scores[0]);
    }
    if (tm_game_tile_in_hand(source) && step->kind == TM_STEP_EVENT) {
        g_autoptr(TmGame) resumed = tm_timeline_resume(extracted, tm_timeline_main_line(extracted)->end);
        g_assert_nonnull(tm_game_tile_in_hand(resumed));
        g_assert_cmpstr(tm_game_tile_in_hand(resumed)->name, ==, tm_game_tile_in_hand(source)->name);
        g_assert_cmpuint(tm_game_pile_size(resumed), ==, tm_game_pile_size(source));
    }
    if (step->next && step->next->starts_turn && step->next->player != TM_NO_PLAYER) {
        g_assert_true(tm_timeline_is_playable(extracted));
        const TmGame *opening = tm_timeline_game(extracted, tm_timeline_step(extracted, 0));
        g_assert_cmpint(tm_game_active_player(opening), ==, step->next->player);
    }
}

static void test_every_step_becomes_a_position(void)
{
    g_auto(GStrv) ids = tm_builtin_scenario_ids();
    for (GStrv id = ids; *id; id++) {
        g_test_message("%s", *id);
        g_autoptr(TmScenario) scenario = tm_builtin_scenario(*id, NULL);
        g_autoptr(TmTimeline) timeline = tm_timeline_new(scenario);
        for (guint i = 0; i < tm_timeline_n_steps(timeline); i++)
            check_extract(timeline, tm_timeline_step(timeline, i));
    }
}

static void test_known_draws_stay_in_order(void)
{
    g_autoptr(TmScenario) scenario = tm_scenario_read_text(
        "<scenario format='1'><use tileset='base'/><player color='red'/><player color='blue'/>"
        "<pile order='random'>base/B base/E base/U</pile><play><turn tile='base/U'><place at='1,0'/></turn>"
        "<turn tile='base/E'><place at='0,-1' rotate='180'/></turn>"
        "<turn tile='base/B'><place at='0,1'/></turn></play></scenario>",
        NULL, NULL, NULL);
    g_autoptr(TmTimeline) timeline = tm_timeline_new(scenario);
    g_assert_true(tm_timeline_is_ok(timeline));
    g_autoptr(TmScenario) copy = tm_scenario_extract(timeline, tm_timeline_step(timeline, 1));
    g_autofree char *text = tm_scenario_write(copy);
    g_assert_nonnull(strstr(text, "<pile order=\"fixed\">base/U base/E base/B</pile>"));
    g_assert_nonnull(strstr(text, "<turn tile=\"base/U\" unfinished=\"yes\"/>"));
}

static void test_every_option_is_explained(void)
{
    g_autoptr(TmScenario) scenario = tm_scenario_read_text(ALL_FIVE, NULL, NULL, NULL);
    g_autoptr(TmRuleset) rules = tm_scenario_rules(scenario);
    g_autoptr(GPtrArray) options = tm_kit_options(rules);
    g_assert_cmpuint(options->len, >, 10);
    for (guint i = 0; i < options->len; i++)
        g_assert_nonnull(tm_reference_find_option(((const TmOption *)options->pdata[i])->name));
}

static void test_completion(void)
{
    static const char *const cases[][2] = {
        {"<sc", "scenario"},
        {"<scenario><position><f", "figure flea fairy"},
        {"<scenario><position><outbreak at='0,0' ", "number eradicated"},
        {"<scenario><position><tile type='porx", "porxada/A"},
        {"<scenario><position><figure player='", "red pink"},
        {"<scenario><position><figure type='m", "mayor"},
        {"<scenario><position porxada='", "swap bonus"},
        {"<scenario><player color='red' a", "abbeys"},
        {"<scenario><option name='wagon' value='", "connected adjacent"},
        {"<scenario><play><variation><variation><turn><sp", "spread"},
        {"<scenario><play><turn><deploy ", "figure on"},
        {"<scenario><play><turn><place rotate='1", "180"},
        {"<scenario><play><turn></", "turn"},
    };
    g_autoptr(TmScenario) scenario = tm_scenario_read_text(ALL_FIVE, NULL, NULL, NULL);
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(TmCompletion) completion = tm_scenario_complete(cases[i][0], strlen(cases[i][0]), scenario);
        g_autofree char *words = completion ? g_strjoinv(" ", completion->words) : NULL;
        g_assert_cmpstr(words, ==, cases[i][1]);
    }
    g_assert_null(tm_scenario_complete("<tile type='", strlen("<tile type='"), NULL));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/position/sources/random", test_random_positions_can_be_played);
    g_test_add_func("/position/sources/steps", test_every_step_becomes_a_position);
    g_test_add_func("/position/sources/options", test_every_option_is_explained);
    g_test_add_func("/position/sources/completion", test_completion);
    g_test_add_func("/position/sources/known-draws", test_known_draws_stay_in_order);
    return g_test_run();
}
