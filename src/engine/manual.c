#include "engine/manual.h"

#include "engine/scoring.h"

#define RULE "manual.step"

static TmEvent *refuse(TmVerdict *verdict, const char *what)
{
    return tm_verdict_refuse(verdict, RULE, what, TM_NO_PLAYER);
}

static gboolean is_player(const TmGame *game, TmPlayer player)
{
    return player < game->rules->n_players;
}

/* Tries the step on a copy, which must pass the audit and still have a way on. */
static void check_outcome(const TmGame *game, const TmAction *action, TmVerdict *verdict)
{
    if (verdict->refused)
        return;
    g_autoptr(TmGame) trial = tm_game_copy(game);
    action->verb->apply(trial, action);
    g_autofree char *fault = tm_game_audit(trial);
    g_auto(TmActionList) legal = {0};
    if (!fault) {
        tm_game_advance(trial);
        tm_game_legal(trial, &legal);
    }
    if (fault || (legal.count == 0 && !tm_game_is_over(trial)))
        refuse(verdict, "unsound");
}

/* Points */

static void check_points(const TmGame *game, const TmAction *action, TmVerdict *verdict)
{
    if (!is_player(game, action->target.player) || (int)action->value == 0)
        refuse(verdict, "nothing");
}

static void apply_points(TmGame *game, const TmAction *action)
{
    int points = (int)action->value;
    TmEvent *event = tm_game_event(game, RULE, points > 0 ? "gain" : "loss", action->target.player);
    if (event)
        event->number = ABS(points);
    tm_game_award(game, &(TmAward){.player = action->target.player, .points = points}, NULL);
    tm_game_emit(game, event);
}

/* Figures */

/* A follower needs a segment that can be scored. Other figures know what they need. */
static void check_footing(const TmGame *game, TmFigure figure, TmVerdict *verdict)
{
    const TmFigureType *type = game->rules->figures[figure.kind];
    if (type->permanent && type->check && tm_game_tile_at(game, figure.spot.cell).tile) {
        type->check(game, figure, FALSE, verdict);
        return;
    }
    TmSegmentId segment = tm_board_require_segment(game, figure.spot, verdict);
    if (segment && !game->rules->terrains[game->segments[segment].terrain].score_rule)
        refuse(verdict, "terrain");
}

static void check_add(const TmGame *game, const TmAction *action, TmVerdict *verdict)
{
    TmFigure figure = action->target;
    if (!is_player(game, figure.player) || figure.kind >= game->rules->n_figures) {
        refuse(verdict, "nothing");
        return;
    }
    check_footing(game, figure, verdict);
    if (tm_game_supply(game, figure.player, figure.kind) == 0)
        tm_verdict_refuse(verdict, "deploy.supply", "", figure.player);
    check_outcome(game, action, verdict);
    tm_verdict_describe(verdict, TM_ROLE_TO, figure);
}

static void stand(TmGame *game, TmFigure figure, TmEvent *event)
{
    TmSpot segment = tm_spot_of_segment(figure.spot.cell, figure.spot.segment);
    tm_pieces_add(game, figure, tm_board_find_segment(game, segment));
    tm_event_add_figure(event, TM_ROLE_TO, figure);
}

static void apply_add(TmGame *game, const TmAction *action)
{
    TmEvent *event = tm_game_event(game, RULE, "add", action->target.player);
    stand(game, action->target, event);
    tm_game_emit(game, event);
}

static TmFigure moved_figure(const TmAction *action)
{
    return (TmFigure){action->target.spot, action->source.player, action->source.kind};
}

static void check_move(const TmGame *game, const TmAction *action, TmVerdict *verdict)
{
    const TmPiece *piece = tm_pieces_require(game, action->source, verdict);
    if (!piece)
        return;
    gboolean leaves = tm_spot_is_nowhere(action->target.spot);
    if (piece->stance != TM_STANCE_STANDING)
        refuse(verdict, "waiting");
    if (!leaves)
        check_footing(game, moved_figure(action), verdict);
    check_outcome(game, action, verdict);
    tm_verdict_describe(verdict, TM_ROLE_FROM, action->source);
    if (!leaves)
        tm_verdict_describe(verdict, TM_ROLE_TO, moved_figure(action));
}

static void apply_move(TmGame *game, const TmAction *action)
{
    gboolean leaves = tm_spot_is_nowhere(action->target.spot);
    TmEvent *event = tm_game_event(game, RULE, leaves ? "remove" : "move", action->source.player);
    TmPiece *piece = tm_pieces_find(game, action->source);
    const TmFigureType *type = tm_piece_type(game, piece);
    TmSegmentId segment = piece->segment;
    tm_piece_return(game, piece, leaves ? event : NULL);
    if (type->left)
        type->left(game, segment);
    if (!leaves) {
        tm_event_add_figure(event, TM_ROLE_FROM, action->source);
        stand(game, moved_figure(action), event);
    }
    tm_game_emit(game, event);
}

/* Tokens on the board */

static GPtrArray *token_types(const TmRuleset *rules)
{
    GPtrArray *types = g_ptr_array_new();
    for (guint i = 0; i < rules->n_modules; i++) {
        const TmModule *module = rules->modules[i].module;
        for (const TmTokenType *const *type = module->tokens; module->hooks.replace_tokens && *type; type++)
            g_ptr_array_add(types, (gpointer)*type);
    }
    return types;
}

GPtrArray *tm_manual_board_tokens(const TmGame *game)
{
    GPtrArray *names = token_types(game->rules);
    for (guint i = 0; i < names->len; i++)
        names->pdata[i] = (gpointer)((const TmTokenType *)names->pdata[i])->name;
    return names;
}

static const TmTokenType *find_token_type(const TmRuleset *rules, const char *name)
{
    g_autoptr(GPtrArray) types = token_types(rules);
    for (guint i = 0; i < types->len; i++)
        if (g_strcmp0(((const TmTokenType *)types->pdata[i])->name, name) == 0)
            return types->pdata[i];
    return NULL;
}

/* Takes the token out of the list; or, for the supply, makes one with the next number. */
static gboolean take_token(GArray *tokens, const TmTokenType *type, TmSpot from, TmToken *taken)
{
    *taken = (TmToken){type, .number = type->numbered};
    for (guint i = 0; i < tokens->len; i++) {
        TmToken token = g_array_index(tokens, TmToken, i);
        if (token.type == type && tm_cell_equal(token.cell, from.cell)) {
            *taken = token;
            g_array_remove_index(tokens, i);
            return TRUE;
        }
        if (token.type == type && type->numbered)
            taken->number = MAX(taken->number, token.number + 1);
    }
    return tm_spot_is_nowhere(from);
}

static void shift_token(TmGame *game, const TmAction *action, TmVerdict *verdict)
{
    const TmTokenType *type = find_token_type(game->rules, g_quark_to_string(action->value));
    g_autoptr(TmPosition) position = tm_game_position(game);
    TmToken token;
    if (!type || !take_token(position->tokens, type, action->source.spot, &token)) {
        refuse(verdict, "no-token");
        return;
    }
    token.cell = action->target.spot.cell;
    if (!tm_spot_is_nowhere(action->target.spot))
        g_array_append_val(position->tokens, token);
    TM_FOREACH_HOOK (row, game->rules, replace_tokens)
        row->replace_tokens(game, position, verdict);
}

static void check_token(const TmGame *game, const TmAction *action, TmVerdict *verdict)
{
    g_autoptr(TmGame) trial = tm_game_copy(game);
    if (tm_spot_equal(action->source.spot, action->target.spot))
        refuse(verdict, "nothing");
    else
        shift_token(trial, action, verdict);
    check_outcome(game, action, verdict);
}

static void apply_token(TmGame *game, const TmAction *action)
{
    gboolean comes = tm_spot_is_nowhere(action->source.spot);
    gboolean leaves = tm_spot_is_nowhere(action->target.spot);
    const char *what = comes ? "add-token" : "move-token";
    TmEvent *event = tm_game_event(game, RULE, leaves ? "remove-token" : what, TM_NO_PLAYER);
    shift_token(game, action, NULL);
    if (event)
        event->name = g_quark_to_string(action->value);
    if (!comes)
        tm_event_add_cell(event, TM_ROLE_FROM, action->source.spot.cell, 0);
    if (!leaves)
        tm_event_add_cell(event, TM_ROLE_TO, action->target.spot.cell, 0);
    tm_game_emit(game, event);
}

/* Tokens that players hold */

/* Gives one, or with -1 takes it. Returns FALSE if the player has none to give, or can hold no more. */
static gboolean change_holding(TmGame *game, const char *name, TmPlayer player, int change)
{
    g_autoptr(GArray) counters = tm_game_counters(game);
    for (guint i = 0; i < counters->len; i++) {
        TmCounter counter = g_array_index(counters, TmCounter, i);
        if (counter.player != player || g_strcmp0(counter.name, name) != 0)
            continue;
        counter.value += change;
        TM_FOREACH_HOOK (row, game->rules, set_counter)
            if (counter.value >= 0 && row->set_counter(game, &counter))
                return TRUE;
    }
    return FALSE;
}

GPtrArray *tm_manual_hand_tokens(const TmGame *game)
{
    GPtrArray *names = g_ptr_array_new();
    g_autoptr(TmGame) trial = tm_game_copy(game);
    g_autoptr(GArray) counters = tm_game_counters(game);
    for (guint i = 0; i < counters->len; i++) {
        const TmCounter *counter = &g_array_index(counters, TmCounter, i);
        if (counter->player == 0 && change_holding(trial, counter->name, 0, 0))
            g_ptr_array_add(names, (gpointer)counter->name);
    }
    return names;
}

static gboolean hand_over(TmGame *game, const TmAction *action, TmPlayer player, int change)
{
    if (player == TM_NO_PLAYER)
        return TRUE;
    const char *name = g_quark_to_string(action->value);
    gboolean done = change_holding(game, name, player, change);
    TmEvent *event = tm_game_event(game, RULE, change > 0 ? "receive" : "give-up", player);
    if (event)
        event->name = name;
    tm_game_emit(game, event);
    return done;
}

static void check_hand(const TmGame *game, const TmAction *action, TmVerdict *verdict)
{
    g_autoptr(TmGame) trial = tm_game_copy(game);
    if (action->source.player == action->target.player)
        refuse(verdict, "nothing");
    else if (!hand_over(trial, action, action->source.player, -1))
        refuse(verdict, "no-token");
    else if (!hand_over(trial, action, action->target.player, 1))
        refuse(verdict, "cannot-hold");
    check_outcome(game, action, verdict);
}

static void apply_hand(TmGame *game, const TmAction *action)
{
    hand_over(game, action, action->source.player, -1);
    hand_over(game, action, action->target.player, 1);
}

const TmVerb tm_verb_manual_points = {
    .name = "manual-points",
    .params = {{"player", TM_PARAM_PLAYER, TM_SLOT_TARGET, FALSE, NULL},
               {"points", TM_PARAM_NUMBER, TM_SLOT_VALUE, FALSE, NULL}},
    .check = check_points,
    .apply = apply_points,
    .manual = TRUE,
};

const TmVerb tm_verb_manual_add = {
    .name = "manual-add",
    .params = {{"player", TM_PARAM_PLAYER, TM_SLOT_TARGET, FALSE, NULL},
               {"figure", TM_PARAM_FIGURE_KIND, TM_SLOT_TARGET, TRUE, NULL},
               {"to", TM_PARAM_SPOT, TM_SLOT_TARGET, FALSE, NULL}},
    .check = check_add,
    .apply = apply_add,
    .manual = TRUE,
};

const TmVerb tm_verb_manual_move = {
    .name = "manual-move",
    .params = {{"from", TM_PARAM_FIGURE, TM_SLOT_SOURCE, FALSE, NULL},
               {"to", TM_PARAM_SPOT, TM_SLOT_TARGET, FALSE, NULL}},
    .check = check_move,
    .apply = apply_move,
    .manual = TRUE,
};

const TmVerb tm_verb_manual_token = {
    .name = "manual-token",
    .params = {{"token", TM_PARAM_NAME, TM_SLOT_VALUE, FALSE, NULL},
               {"from", TM_PARAM_CELL, TM_SLOT_SOURCE, TRUE, NULL},
               {"to", TM_PARAM_CELL, TM_SLOT_TARGET, TRUE, NULL}},
    .check = check_token,
    .apply = apply_token,
    .manual = TRUE,
};

const TmVerb tm_verb_manual_hand = {
    .name = "manual-hand",
    .params = {{"token", TM_PARAM_NAME, TM_SLOT_VALUE, FALSE, NULL},
               {"from", TM_PARAM_PLAYER, TM_SLOT_SOURCE, TRUE, NULL},
               {"to", TM_PARAM_PLAYER, TM_SLOT_TARGET, TRUE, NULL}},
    .check = check_hand,
    .apply = apply_hand,
    .manual = TRUE,
};

const TmVerb *const tm_manual_verbs[] = {&tm_verb_manual_points, &tm_verb_manual_add,  &tm_verb_manual_move,
                                         &tm_verb_manual_token,  &tm_verb_manual_hand, NULL};
