#include "language/trial.h"

#include "explain/step.h"
#include "explain/trace.h"
#include "formats/scenario/read.h"
#include "formats/scenario/write.h"
#include "formats/tileset/builtin.h"
#include "formats/tileset/read.h"
#include "player/solver/solver.h"
#include "scenario/recorder.h"
#include "support/games.h"
#include "words/prompts.h"
#include "words/rule-words.h"

#define N_ACTIONS 160
/* Rules that set each other off can make many thousands of steps, of which the later ones are sampled. */
#define N_STEPS 2000

static TmTileSet *load_set(const char *path, TmProblems *problems, gpointer set)
{
    return tm_tile_set_ref(set);
}

static TmAction choose(const TmGame *game, TmRandom *random)
{
    g_auto(TmActionList) legal = {0};
    tm_game_legal(game, &legal);
    g_assert_cmpuint(legal.count, >, 0);
    TmAction action = legal.actions[tm_random_below(random, legal.count)];
    g_assert_true(tm_game_check(game, &action, NULL));
    return action;
}

/* Between turns, the position says all that there is to say. */
static void check_position(const TmGame *game)
{
    g_autoptr(TmPosition) position = tm_game_position(game);
    g_auto(TmVerdict) problems = {0};
    g_autoptr(TmGame) rebuilt = tm_game_new(tm_game_rules(game), position, 0, &problems);
    g_assert_cmpstr(problems.refused ? tm_verdict_find(&problems, NULL)->rule : NULL, ==, NULL);
    int ours[TM_MAX_PLAYERS];
    int theirs[TM_MAX_PLAYERS];
    tm_game_final_scores(game, ours);
    tm_game_final_scores(rebuilt, theirs);
    g_assert_cmpmem(ours, sizeof ours, theirs, sizeof theirs);
}

static void play(TmScenario *scenario, TmRandom *random)
{
    g_autoptr(TmRuleset) rules = tm_scenario_rules(scenario);
    g_autoptr(TmGame) game = tm_game_new_start(rules);
    TmCast cast = tm_cast_of_scenario(scenario);
    for (guint i = 0; (i < N_ACTIONS || !tm_game_is_between_turns(game)) && !tm_game_is_over(game); i++) {
        TmAction action = choose(game, random);
        g_free(tm_prompt_for_step(game, &cast));
        tm_record_action(scenario, scenario->play, game, &action);
        tm_game_apply(game, &action);
        g_assert_cmpstr(tm_game_audit(game), ==, NULL);
        if (tm_game_is_between_turns(game))
            check_position(game);
    }
    tm_record_scores(scenario, scenario->play, game);
    tm_solution_free(tm_solve(game, &(TmSolvePlan){.position_limit = 300, .threads = 1}));
}

static void replay(const TmScenario *played, TmTileSet *set)
{
    g_autofree char *text = tm_scenario_write(played);
    g_autoptr(TmProblems) problems = tm_problems_new();
    g_autoptr(TmScenario) scenario =
        tm_scenario_read_text(text, NULL, &(TmSetLoader){load_set, set}, problems);
    g_autoptr(TmTimeline) timeline = tm_timeline_new(scenario);
    tm_timeline_report(timeline, problems);
    if (tm_problems_has_errors(problems))
        g_error("%s\n%s", text, tm_problems_format(problems));
    for (guint i = 0; i < tm_timeline_n_steps(timeline); i += i < N_STEPS ? 1 : 17) {
        const TmStep *step = tm_timeline_step(timeline, i);
        g_autoptr(TmExplanation) explanation = tm_explain_step(timeline, step);
        if (explanation->generic)
            g_error("No words for %s (%s)", explanation->rule, step->event ? step->event->what : "");
        if (i % 8 == 0) {
            tm_scene_free(tm_scene_new_for_step(timeline, step));
            g_array_unref(tm_step_rule_reports(timeline, step));
        }
    }
}

void tm_test_try_rules(const char *text, TmRandom *random)
{
    static const char *const companions[] = {"abbey-mayor", "princess-dragon", "traders-builders",
                                             "tower",       "bridges-castles", "europe"};
    g_autoptr(TmTileSet) set = tm_tile_set_read_text(text, NULL, NULL);
    g_array_unref(tm_tile_set_describe_rules(set));
    g_autoptr(TmScenario) scenario = tm_scenario_new();
    tm_scenario_add_use(scenario, tm_builtin_tile_set("base"), NULL);
    tm_scenario_add_use(scenario, set, "random.xml");
    guint companion = tm_random_below(random, 2 * G_N_ELEMENTS(companions));
    if (companion < G_N_ELEMENTS(companions))
        tm_scenario_add_use(scenario, tm_builtin_tile_set(companions[companion]), NULL);
    for (TmColor color = 2 + tm_random_below(random, 2); color-- > 0;)
        tm_scenario_add_seat(scenario, color, NULL);
    play(scenario, random);
    replay(scenario, set);
}
