#include "scenario/recorder.h"

#include "scenario/expect.h"

static TmNode *unfinished_turn(TmNode *line)
{
    TmNode *node = line->last_child;
    while (node && !tm_node_is_move(node))
        node = node->previous;
    return node && node->kind == TM_NODE_TURN && node->turn.unfinished ? node : NULL;
}

static void drop_last(TmNode *turn, const TmVerb *verb)
{
    TmNode *previous = NULL;
    for (TmNode *node = turn->last_child; node && node->kind == TM_NODE_ACTION && node->action.verb == verb;
         node = previous) {
        previous = node->previous;
        tm_node_free(node);
    }
}

/* Whether the active player holds such a tile, or with TM_NO_TILE any. */
static gboolean holds_tile(const TmGame *game, TmTileKind kind)
{
    for (const TmComponent *const *hand = tm_ruleset_components(tm_game_rules(game)); *hand; hand++) {
        g_autoptr(GArray) held = (*hand)->kind == TM_COMPONENT_HAND
                                     ? tm_game_held(game, *hand, tm_game_active_player(game))
                                     : NULL;
        for (guint i = 0; held && i < held->len; i++)
            if (kind == TM_NO_TILE || (TmTileKind)g_array_index(held, TmToken, i).number == kind)
                return TRUE;
    }
    return FALSE;
}

/* A pass stays before a turn where it alone says that the tile comes from the pile, and not from the hand. */
static void start_turn(const TmScenario *scenario, TmNode *line, const TmGame *game, TmTileKind kind)
{
    if (!holds_tile(game, kind) || !tm_game_takes(game, &tm_verb_draw))
        drop_last(line, &tm_verb_pass);
    TmNode *node = tm_node_new(line, TM_NODE_TURN);
    node->turn.tile = g_intern_string(tm_ruleset_tile(tm_game_rules(game), kind)->name);
    node->turn.unfinished = TRUE;
    if (tm_game_pile_size(game) == 0)
        node->turn.player = tm_scenario_color(scenario, tm_game_active_player(game));
}

static TmNode *add_action(const TmScenario *scenario, TmNode *parent, const TmGame *game,
                          const TmAction *action)
{
    TmNode *node = tm_node_new(parent, TM_NODE_ACTION);
    node->action = tm_action_write(action, scenario, game);
    return node;
}

static TmNode *continue_turn(const TmScenario *scenario, TmNode *turn, const TmGame *game,
                             const TmAction *action)
{
    const TmVerb *verb = action->verb;
    /* Any action that belongs to a later step implies the passes before it. A step that interrupts may not be
     * the first to take its verb. */
    if (verb != &tm_verb_pass && !verb->offer && !verb->manual && !tm_game_is_interrupted(game))
        drop_last(turn, &tm_verb_pass);
    if (verb == &tm_verb_end_turn)
        drop_last(turn, &tm_verb_score);
    turn->turn.unfinished = verb != &tm_verb_end_turn && verb != &tm_verb_discard;
    return verb == &tm_verb_end_turn ? NULL : add_action(scenario, turn, game, action);
}

/* What a rule asks before the draw, or in the final scoring, is written between turns. */
static gboolean stands_between_turns(const TmGame *game, const TmVerb *verb)
{
    if (verb->manual || tm_game_is_between_turns(game))
        return verb->manual;
    return verb != &tm_verb_pass || tm_game_is_interrupted(game) || holds_tile(game, TM_NO_TILE);
}

TmNode *tm_record_action(const TmScenario *scenario, TmNode *line, const TmGame *game, const TmAction *action)
{
    TmTileKind kind = tm_action_taken_tile(action, game);
    TmNode *turn = unfinished_turn(line);
    if (kind != TM_NO_TILE)
        start_turn(scenario, line, game, kind);
    else if (action->verb == &tm_verb_end_game || (!turn && stands_between_turns(game, action->verb)))
        return add_action(scenario, line, game, action);
    else if (turn)
        return continue_turn(scenario, turn, game, action);
    return NULL;
}

void tm_record_actions(const TmScenario *scenario, TmNode *line, const TmGame *game, const GArray *actions)
{
    g_autoptr(TmGame) played = tm_game_copy(game);
    for (guint i = 0; i < actions->len; i++) {
        tm_record_action(scenario, line, played, &g_array_index(actions, TmAction, i));
        tm_game_apply(played, &g_array_index(actions, TmAction, i));
    }
}

static void record_field(TmNode *expect, TmExpectField field, const TmScenario *scenario, const TmGame *game)
{
    g_autofree char *blank = expect->expect[field] = g_strdup("");
    expect->expect[field] = tm_expect_actual(expect, field, scenario, game);
}

void tm_record_scores(const TmScenario *scenario, TmNode *parent, const TmGame *game)
{
    for (guint player = 0; player < scenario->seats->len; player++) {
        TmNode *node = tm_node_new(parent, TM_NODE_EXPECT);
        node->expect[TM_EXPECT_PLAYER] =
            g_strdup(tm_color_names[tm_scenario_color(scenario, (TmPlayer)player)]);
        record_field(node, TM_EXPECT_SCORE, scenario, game);
        if (!tm_game_is_over(game))
            record_field(node, TM_EXPECT_FOLLOWERS, scenario, game);
    }
}

/* Records the gauges of tiles, or the tokens that lie there. Returns whether any reads more than 0. */
static gboolean record_components(TmNode *node, gboolean gauges, TmCell cell, const TmScenario *scenario,
                                  const TmGame *game)
{
    gboolean any = FALSE;
    for (const TmComponent *const *each = tm_ruleset_components(tm_game_rules(game)); *each; each++) {
        if ((*each)->on == TM_ON_NOTHING || !tm_component_is_shown(*each) ||
            ((*each)->kind == TM_COMPONENT_GAUGE) != gauges)
            continue;
        gboolean is_there = tm_game_count(game, *each, TM_NO_PLAYER, &cell) != 0;
        TmWrittenValue value = {*each, (*each)->name, NULL};
        if (gauges || is_there)
            tm_written_values_set(node->values, *each, tm_expect_value_actual(node, &value, scenario, game));
        any |= is_there;
    }
    return any;
}

void tm_record_cell(const TmScenario *scenario, TmNode *parent, const TmGame *game, TmCell cell)
{
    TmNode *node = tm_node_new(parent, TM_NODE_EXPECT);
    node->expect[TM_EXPECT_AT] = tm_cell_format(cell);
    record_field(node, TM_EXPECT_FIGURES, scenario, game);
    g_autoptr(GArray) tokens = tm_game_tokens(game);
    node->values = tm_written_values_new();
    if (tokens->len > 0 && !record_components(node, TRUE, cell, scenario, game))
        record_components(node, FALSE, cell, scenario, game);
}
