#include "lines.h"

#include "formats/scenario/read.h"
#include "formats/scenario/write.h"
#include "scenario/recorder.h"
#include "words/explanation.h"

static TmTileSet *load_set(const char *path, TmProblems *problems, gpointer set)
{
    return tm_tile_set_ref(set);
}

TmTimeline *tm_test_play_text(const char *text, const char *file, TmTileSet *set)
{
    g_autoptr(TmProblems) problems = tm_problems_new();
    g_autoptr(TmScenario) scenario =
        tm_scenario_read_text(text, file, set ? &(TmSetLoader){load_set, set} : NULL, problems);
    g_autofree char *mistakes = tm_problems_format(problems);
    g_assert_cmpstr(mistakes, ==, "");
    TmTimeline *timeline = tm_timeline_new(scenario);
    for (guint i = 0; i < tm_timeline_n_findings(timeline); i++) {
        const TmFinding *finding = tm_timeline_finding(timeline, i);
        if (finding->severity == TM_SEVERITY_ERROR)
            g_error("Line %d: %s\n%s", finding->line,
                    finding->message ? finding->message : finding->breach->rule, text);
    }
    g_assert_true(tm_timeline_is_ok(timeline));
    return timeline;
}

static void check_words(const TmGame *game, TmEvent *event, gpointer data)
{
    static const TmCast cast = {.names = {"Ana", "Ben", "Cem", "Dua", "Eva", "Fay"}};
    g_autoptr(TmExplanation) explanation = tm_explain_event(game, &cast, event);
    if (explanation->generic)
        g_error("%s (%s) has no words", event->rule, event->what);
}

/* The game, as the text of a scenario that starts from it. */
static char *write_position(const TmScenario *setup, const TmGame *game)
{
    g_autoptr(TmScenario) scenario = tm_scenario_new();
    for (guint i = 0; i < setup->uses->len; i++)
        tm_scenario_add_use(scenario, g_array_index(setup->uses, TmUse, i).set,
                            g_array_index(setup->uses, TmUse, i).file);
    for (guint i = 0; i < setup->seats->len; i++)
        tm_scenario_add_seat(scenario, tm_scenario_color(setup, (TmPlayer)i), NULL);
    g_autoptr(TmPosition) position = tm_game_position(game);
    tm_scenario_set_position(scenario, tm_game_rules(game), position);
    return tm_scenario_write(scenario);
}

static void check_saved(const TmScenario *setup, TmTileSet *set, const TmGame *game)
{
    g_autofree char *text = write_position(setup, game);
    g_autoptr(TmTimeline) timeline = tm_test_play_text(text, setup->file, set);
    const TmGame *loaded = tm_timeline_game(timeline, tm_timeline_step(timeline, 0));
    g_autofree char *again = write_position(setup, loaded);
    g_autofree char *fault = tm_game_audit(loaded);
    g_assert_cmpstr(again, ==, text);
    g_assert_cmpstr(fault, ==, NULL);
    int scores[TM_MAX_PLAYERS];
    int loaded_scores[TM_MAX_PLAYERS];
    tm_game_final_scores(game, scores);
    tm_game_final_scores(loaded, loaded_scores);
    g_assert_cmpmem(scores, sizeof scores, loaded_scores, sizeof scores);
}

void tm_test_random_line(TmScenario *scenario, TmTileSet *set, guint64 seed, GHashTable *verbs)
{
    g_test_message("seed %u", (guint)seed);
    g_autoptr(TmRuleset) rules = tm_scenario_rules(scenario);
    g_autoptr(TmPosition) position = tm_scenario_position(scenario, rules, NULL);
    g_autoptr(TmGame) game = tm_game_new(rules, position, 0, NULL);
    g_auto(TmActionList) legal = {0};
    TmRandom random = tm_random_new(seed, 0);
    tm_node_empty(scenario->play);
    tm_game_listen(game, check_words, NULL);
    while (!tm_game_is_over(game)) {
        tm_game_legal(game, &legal);
        g_assert_cmpuint(legal.count, >, 0);
        TmAction action = tm_game_decider(game) == TM_NO_PLAYER
                              ? tm_game_random_draw(game, &random)
                              : legal.actions[tm_random_below(&random, legal.count)];
        g_assert_true(tm_game_check(game, &action, NULL));
        g_hash_table_add(verbs, (gpointer)action.verb->name);
        tm_record_action(scenario, scenario->play, game, &action);
        tm_game_apply(game, &action);
        g_autofree char *fault = tm_game_audit(game);
        g_assert_cmpstr(fault, ==, NULL);
        if (action.verb == &tm_verb_end_turn && tm_game_is_between_turns(game) &&
            tm_random_below(&random, 8) == 0)
            check_saved(scenario, set, game);
    }
    g_autofree char *text = tm_scenario_write(scenario);
    g_autoptr(TmTimeline) timeline = tm_test_play_text(text, scenario->file, set);
    g_autofree char *ending = write_position(scenario, game);
    g_autofree char *replayed =
        write_position(scenario, tm_timeline_game(timeline, tm_timeline_main_line(timeline)->last));
    g_assert_cmpstr(replayed, ==, ending);
}
