/* Properties that hold for seeded random games, positions and trees. */
#include "expansions/registry.h"
#include "fixture.h"
#include "formats/scenario/write.h"
#include "formats/tileset/builtin.h"
#include "player/random-bot.h"
#include "scenario/builder.h"
#include "scenario/recorder.h"
#include "scenario/study.h"
#include "scenario/vocabulary.h"

static guint rounds(guint quick)
{
    return g_test_thorough() ? 50 * quick : quick;
}

static const char *pick_word(TmRandom *random, const char *const *words)
{
    return words[tm_random_below(random, g_strv_length((char **)words))];
}

/* A quarter of the sets, or all if thorough, with any players and any keyword options. */
static TmScenario *random_setup(TmRandom *random)
{
    TmScenario *scenario = tm_scenario_new();
    for (const char *const *id = tm_builtin_tile_set_ids(); *id; id++)
        if (g_str_equal(*id, "base") || g_test_thorough() || tm_random_below(random, 4) == 0)
            tm_scenario_add_use(scenario, tm_builtin_tile_set(*id), NULL);
    guint first = tm_random_below(random, TM_N_COLORS);
    for (guint left = 1 + tm_random_below(random, TM_MAX_PLAYERS); left > 0; left--)
        tm_scenario_add_seat(scenario, (first + left) % TM_N_COLORS, NULL);
    for (const char *const *name = tm_rules_words(TM_WORDS_OPTIONS); *name; name++)
        if (tm_rules_find_option(*name)->choices)
            tm_scenario_set_option(scenario, *name, pick_word(random, tm_rules_find_option(*name)->choices));
    tm_scenario_set_option(scenario, "wagons", tm_random_below(random, 2) ? "3" : "1");
    return scenario;
}

static TmGame *start_game(const TmScenario *scenario)
{
    g_autoptr(TmRuleset) rules = tm_scenario_rules(scenario);
    g_autoptr(TmPosition) position = tm_scenario_position(scenario, rules, NULL);
    return tm_game_new(rules, position, 0, NULL);
}

/* The game as the text of a scenario that starts from it. */
static char *describe(const TmScenario *setup, const TmGame *game)
{
    g_autoptr(TmScenario) scenario = tm_scenario_new();
    for (guint i = 0; i < setup->seats->len; i++)
        tm_scenario_add_seat(scenario, tm_scenario_color(setup, (TmPlayer)i), NULL);
    g_autoptr(TmPosition) position = tm_game_position(game);
    if (tm_game_is_over(game))
        position->turn = 0;
    tm_scenario_set_position(scenario, tm_game_rules(game), position);
    return tm_scenario_write(scenario);
}

static TmGame *record_game(TmScenario *scenario, TmRandom *random, guint n_actions)
{
    TmGame *game = start_game(scenario);
    g_auto(TmActionList) scratch = {0};
    for (; n_actions > 0 && !tm_game_is_over(game); n_actions--) {
        TmAction action = tm_random_bot_choose(game, random, &scratch);
        tm_record_action(scenario, scenario->play, game, &action);
        tm_game_apply(game, &action);
        if (action.verb == &tm_verb_end_turn)
            tm_record_scores(scenario, scenario->play, game);
    }
    return game;
}

static void test_saved_game_replays(void)
{
    for (guint seed = 0; seed < rounds(12); seed++) {
        TmRandom random = tm_random_new(1, seed);
        g_autoptr(TmScenario) scenario = random_setup(&random);
        g_autoptr(TmGame) game = record_game(scenario, &random, G_MAXUINT);
        g_autofree char *text = tm_scenario_write(scenario);
        g_autoptr(TmTimeline) timeline = fixture_play(text);
        assert_owned_string(fixture_findings(timeline), "");
        assert_owned_string(tm_scenario_write(tm_timeline_scenario(timeline)), text);
        g_autofree char *ending = describe(scenario, game);
        assert_owned_string(
            describe(scenario, tm_timeline_game(timeline, tm_timeline_main_line(timeline)->last)), ending);
    }
}

static void test_saved_position_reloads(void)
{
    for (guint seed = 0; seed < rounds(12); seed++) {
        TmRandom random = tm_random_new(2, seed);
        g_autoptr(TmScenario) scenario = random_setup(&random);
        g_autoptr(TmGame) game = record_game(scenario, &random, tm_random_below(&random, 500));
        g_auto(TmActionList) scratch = {0};
        while (!tm_game_is_between_turns(game) && !tm_game_is_over(game)) {
            TmAction action = tm_random_bot_choose(game, &random, &scratch);
            tm_game_apply(game, &action);
        }
        g_autoptr(TmPosition) position = tm_game_position(game);
        tm_scenario_set_position(scenario, tm_game_rules(game), position);
        while (scenario->play->first_child)
            tm_node_free(scenario->play->first_child);
        g_autofree char *text = tm_scenario_write(scenario);
        g_autoptr(TmTimeline) timeline = fixture_play(text);
        assert_owned_string(fixture_findings(timeline), "");
        g_autofree char *original = describe(scenario, game);
        assert_owned_string(describe(scenario, tm_timeline_game(timeline, tm_timeline_step(timeline, 0))),
                            original);
    }
}

typedef struct {
    const TmScenario *scenario;
    GPtrArray *descriptions;
} Visits;

static void note_visit(const TmStep *step, const TmGame *game, gpointer data)
{
    Visits *visits = data;
    g_assert_cmpuint(step->index, ==, visits->descriptions->len);
    g_ptr_array_add(visits->descriptions, describe(visits->scenario, game));
}

static void check_jumps(TmTimeline *timeline, TmRandom *random)
{
    g_autoptr(GPtrArray) descriptions = g_ptr_array_new_with_free_func(g_free);
    Visits visits = {tm_timeline_scenario(timeline), descriptions};
    tm_timeline_visit(timeline, note_visit, &visits);
    g_assert_cmpuint(descriptions->len, ==, tm_timeline_n_steps(timeline));
    for (guint i = 0; i < 60; i++) {
        const TmStep *step = tm_timeline_step(timeline, tm_random_below(random, descriptions->len));
        assert_owned_string(describe(visits.scenario, tm_timeline_game(timeline, step)),
                            descriptions->pdata[step->index]);
    }
}

static void test_jumps_match_replay(void)
{
    TmRandom random = tm_random_new(3, 0);
    g_autoptr(TmScenario) scenario = random_setup(&random);
    g_autoptr(TmGame) game = record_game(scenario, &random, G_MAXUINT);
    g_autoptr(TmTimeline) timeline = tm_timeline_new(scenario);
    check_jumps(timeline, &random);
}

static TmCell random_cell(TmRandom *random)
{
    return (TmCell){(gint16)((int)tm_random_below(random, 5) - 2),
                    (gint16)((int)tm_random_below(random, 5) - 2)};
}

static void change_region(TmScenario *draft, TmRandom *random)
{
    TmCell cells[] = {random_cell(random), random_cell(random), random_cell(random)};
    TmRegion region = {cells, G_N_ELEMENTS(cells)};
    TmTransform transform = {cells[0], random_cell(random),
                             (TmRotation)tm_random_below(random, TM_N_ROTATIONS)};
    g_autoptr(TmScenario) copy = tm_build_copy(draft, region);
    switch (tm_random_below(random, 3)) {
    case 0:
        g_assert_true(tm_build_move(draft, region, transform));
        break;
    case 1:
        g_assert_true(tm_build_paste(draft, copy, transform));
        break;
    default:
        tm_build_delete(draft, (TmRegion){cells, 1});
    }
}

static void change_position(TmScenario *draft, const TmRuleset *rules, TmRandom *random)
{
    TmCell cell = random_cell(random);
    TmPlayer player = (TmPlayer)tm_random_below(random, draft->seats->len);
    const TmTile *tile = tm_ruleset_tile(rules, tm_random_below(random, tm_ruleset_n_tiles(rules)));
    const TmComponent *token =
        tm_scenario_find_word(NULL, TM_WORDS_TOKENS, pick_word(random, tm_rules_words(TM_WORDS_TOKENS)));
    guint small = tm_random_below(random, 4);
    switch (tm_random_below(random, 8)) {
    case 0:
        change_region(draft, random);
        break;
    case 1:
    case 2:
        tm_build_add_figure(draft, tm_spot_of_segment(cell, small),
                            pick_word(random, tm_rules_words(TM_WORDS_FIGURES)),
                            tm_scenario_color(draft, player));
        break;
    case 3:
        tm_build_put_token(draft, (TmToken){token, cell, .number = (int)small, .spent = small == 1});
        break;
    case 4:
        tm_build_move_seat(draft, player, (TmPlayer)tm_random_below(random, draft->seats->len));
        tm_build_swap_colors(draft, tm_scenario_color(draft, player), small);
        tm_scenario_seat(draft, player)->score = cell.x;
        draft->pile.kind = small % 2 ? TM_PILE_FIXED : TM_PILE_RANDOM;
        g_ptr_array_add(draft->pile.tiles, (gpointer)g_intern_string(tile->name));
        break;
    default:
        tm_build_put_tile(draft, cell, tile->name, (TmRotation)small);
    }
}

/* Nearly all of these positions break the rules. fixture_commit() compares each with its saved text. */
static void test_any_position_saves(void)
{
    for (guint seed = 0; seed < rounds(6); seed++) {
        TmRandom random = tm_random_new(4, seed);
        g_autoptr(TmScenario) scenario = random_setup(&random);
        g_autoptr(TmRuleset) rules = tm_scenario_rules(scenario);
        g_autoptr(TmGame) game = record_game(scenario, &random, 20);
        g_autofree char *text = tm_scenario_write(scenario);
        for (guint i = 0; i < 60; i++) {
            TmScenarioEdit *edit = tm_scenario_edit_new(text, NULL, NULL);
            change_position(tm_scenario_edit_draft(edit), rules, &random);
            fixture_commit(edit, &text);
            g_autoptr(TmTimeline) timeline = fixture_play(text);
            g_assert_nonnull(tm_timeline_game(timeline, tm_timeline_main_line(timeline)->last));
        }
    }
}

/* Any legal action that can be given to tm_study_play_run(). Returns FALSE once the game is over. */
static gboolean choose_action(TmTimeline *timeline, const TmMove *move, TmRandom *random, TmAction *action)
{
    g_autoptr(TmGame) game = tm_timeline_resume(timeline, move);
    g_auto(TmActionList) legal = {0};
    while (!tm_game_is_over(game)) {
        tm_game_legal(game, &legal);
        *action = legal.actions[tm_random_below(random, legal.count)];
        gboolean before_tile = !tm_game_tile_in_hand(game) && !tm_game_placed_tile(game).tile;
        gboolean implied = action->verb == &tm_verb_begin_turn || action->verb == &tm_verb_pass;
        if (!implied || (!before_tile && !tm_game_is_between_turns(game)))
            return TRUE;
        tm_game_apply(game, action);
    }
    return FALSE;
}

/* Returns the key of the move to go on from. */
static guint64 change_play(TmScenario *draft, TmTimeline *timeline, const TmMove *move, TmRandom *random)
{
    const TmStep *step = tm_timeline_step(timeline, tm_random_below(random, tm_timeline_n_steps(timeline)));
    TmAction action = tm_action_new(&tm_verb_discard);
    guint64 key = move->key;
    switch (tm_random_below(random, 40)) {
    case 0:
    case 1:
    case 2:
        return step->move->key;
    case 3:
        tm_study_promote(draft, step->line->node);
        break;
    case 4:
        g_assert_true(tm_study_keep_result(draft, timeline, step));
        break;
    case 5:
        g_assert_true(tm_study_set_note(draft, step, "]]> & <!-- ž"));
        break;
    case 6:
        tm_study_keep_refused(draft, timeline, step->move, &action);
        break;
    case 7:
        if (step->node && step->line->depth > 0)
            tm_study_delete(draft, step->node);
        return 0;
    default:
        if (choose_action(timeline, move, random, &action))
            g_assert_cmpint(
                tm_study_play_run(draft, timeline, move, (TmStudyRun){&action, 1, TM_NO_PLAYER, NULL}, &key),
                !=, TM_STUDY_ILLEGAL);
    }
    return key;
}

static void assert_same_steps(TmTimeline *timeline, TmTimeline *fresh)
{
    g_assert_cmpuint(tm_timeline_n_steps(timeline), ==, tm_timeline_n_steps(fresh));
    g_assert_cmpuint(tm_timeline_n_checks(timeline), ==, tm_timeline_n_checks(fresh));
    g_assert_cmpuint(tm_timeline_n_findings(timeline), ==, tm_timeline_n_findings(fresh));
    g_assert_cmpint(tm_timeline_final_score(timeline, 0), ==, tm_timeline_final_score(fresh, 0));
    for (guint i = 0; i < tm_timeline_n_steps(fresh); i++) {
        const TmStep *a = tm_timeline_step(timeline, i);
        const TmStep *b = tm_timeline_step(fresh, i);
        g_assert_true(a->kind == b->kind && a->node == b->node && a->turn == b->turn &&
                      a->player == b->player && a->starts_turn == b->starts_turn &&
                      a->line->node == b->line->node);
        g_assert_true(a->move->key == b->move->key && a->move->step->index == b->move->step->index);
        g_assert_cmpstr(a->event ? a->event->rule : NULL, ==, b->event ? b->event->rule : NULL);
        if (i % 97 == 0)
            g_assert_cmpuint(tm_game_hash(tm_timeline_game(timeline, a)), ==,
                             tm_game_hash(tm_timeline_game(fresh, b)));
    }
}

static gboolean shares_events(const TmTimeline *a, const TmTimeline *b)
{
    return tm_timeline_step(a, 2)->event == tm_timeline_step(b, 2)->event;
}

static void test_moves_are_taken_over_only_from_the_same_opening(void)
{
    static const struct {
        const char *from, *to;
        gboolean is_taken_over;
    } edits[] = {
        {"<play>", "<play><note>Look</note>", TRUE},
        {"'red'/>", "'red' score='5'/>", FALSE},
        {"'red'/>", "'green'/>", FALSE},
        {"<use tileset='abbey-mayor'/>", "", FALSE},
        {"<player ", "<option name='wagons' value='2'/><player ", FALSE},
        {"at='1,0'", "at='-1,0'", FALSE},
    };
    const char *text = PLAY("<turn tile='base/U'><place at='1,0'/></turn>");
    g_autoptr(TmTimeline) earlier = fixture_play(text);
    for (guint i = 0; i < G_N_ELEMENTS(edits); i++) {
        g_autoptr(GString) edited = g_string_new(text);
        g_assert_cmpuint(g_string_replace(edited, edits[i].from, edits[i].to, 1), ==, 1);
        g_autoptr(TmTimeline) fresh = fixture_play(edited->str);
        g_autoptr(TmTimeline) timeline = tm_timeline_new_like(tm_timeline_scenario(fresh), earlier);
        assert_same_steps(timeline, fresh);
        g_assert_cmpint(shares_events(timeline, earlier), ==, edits[i].is_taken_over);
    }
}

static void test_any_tree_saves(void)
{
    for (guint seed = 0; seed < rounds(3); seed++) {
        TmRandom random = tm_random_new(5, seed);
        g_autoptr(TmScenario) scenario = random_setup(&random);
        g_autoptr(TmGame) game = record_game(scenario, &random, 100 * (seed % 6));
        g_autofree char *text = tm_scenario_write(scenario);
        g_autoptr(TmTimeline) timeline = fixture_play(text);
        const TmMove *move = tm_timeline_main_line(timeline)->end;
        for (guint i = 0; i < 120; i++) {
            TmScenarioEdit *edit = tm_scenario_edit_new(text, NULL, NULL);
            guint64 key = change_play(tm_scenario_edit_draft(edit), timeline, move, &random);
            fixture_commit(edit, &text);
            g_autoptr(TmTimeline) earlier = timeline;
            g_autoptr(TmTimeline) fresh = fixture_play(text);
            timeline = tm_timeline_new_like(tm_timeline_scenario(fresh), earlier);
            assert_same_steps(timeline, fresh);
            move = tm_timeline_find_move(timeline, key, NULL);
            if (!move || !tm_timeline_is_ok(timeline))
                g_error("Seed %u, change %u: %s\n%s", seed, i, fixture_findings(timeline), text);
        }
        check_jumps(timeline, &random);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/scenario/random/saved-game-replays", test_saved_game_replays);
    g_test_add_func("/scenario/random/saved-position-reloads", test_saved_position_reloads);
    g_test_add_func("/scenario/random/jumps-match-replay", test_jumps_match_replay);
    g_test_add_func("/scenario/random/any-position-saves", test_any_position_saves);
    g_test_add_func("/scenario/random/taking-over", test_moves_are_taken_over_only_from_the_same_opening);
    g_test_add_func("/scenario/random/any-tree-saves", test_any_tree_saves);
    return g_test_run();
}
