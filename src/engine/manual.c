#include "engine/manual.h"

#include "engine/chits.h"
#include "engine/scoring.h"
#include "engine/turn.h"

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
    if (type->on_corner && tm_game_tile_at(game, figure.spot.cell).tile) {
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
    tm_chits_leave_behind(game, piece);
    if (!leaves)
        tm_chits_follow(game, piece, tm_board_find_segment(game, action->target.spot));
    tm_piece_return(game, piece, leaves ? event : NULL);
    if (!leaves) {
        tm_event_add_figure(event, TM_ROLE_FROM, action->source);
        stand(game, moved_figure(action), event);
    }
    tm_game_emit(game, event);
}

/* Tokens on the board */

static const TmComponent *named_component(const TmGame *game, const TmAction *action)
{
    gboolean on_board = g_str_equal(action->verb->name, tm_verb_manual_token.name);
    for (const TmComponent *const *each = tm_ruleset_components(game->rules); *each; each++)
        if (g_strcmp0((*each)->name, g_quark_to_string(action->value)) == 0 && tm_component_is_shown(*each) &&
            (on_board ? tm_component_is_on_board(*each)
                      : tm_component_has_setting(*each) || tm_component_is_list(*each)))
            return *each;
    return NULL;
}

/* Takes the token off the board; or, for the supply, makes one with the next number. A link with one end gets
 * its other. */
static gboolean take_token(TmGame *game, const TmComponent *type, TmSpot from, TmToken *taken)
{
    int highest = 0;
    gboolean has_end = FALSE;
    TM_FOREACH_CHIT (chit, game, type) {
        if (tm_cell_equal(game->sites[chit->site].cell, from.cell) &&
            (from.segment == TM_NO_PART || from.segment == chit->segment)) {
            *taken = tm_chit_token(game, chit);
            tm_chit_remove(game, chit);
            return TRUE;
        }
        highest = MAX(highest, chit->number);
        if (type->links && chit->player == taken->player && !tm_chit_partner(game, chit)) {
            taken->number = chit->number;
            has_end = TRUE;
        }
    }
    taken->number = has_end ? taken->number : highest + 1;
    return tm_spot_is_nowhere(from);
}

static void shift_token(TmGame *game, const TmAction *action, TmVerdict *verdict)
{
    const TmComponent *type = named_component(game, action);
    TmSpot to = action->target.spot;
    TmToken token = tm_token_at(type, to);
    if (type && type->owned)
        token.player = action->target.player == TM_NO_PLAYER ? game->state->active : action->target.player;
    if (!type || !take_token(game, type, action->source.spot, &token)) {
        refuse(verdict, "no-token");
        return;
    }
    TmToken moved = tm_token_at(type, to);
    moved.number = token.number;
    moved.spent = token.spent && type->on != TM_ON_FIGURE;
    moved.player = type->owned ? token.player : action->target.player;
    tm_game_refresh(game, NULL);
    if (!tm_spot_is_nowhere(to))
        tm_game_load_token(game, &moved, verdict);
    tm_game_refresh(game, verdict);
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

static gboolean change_value(TmGame *game, const TmComponent *component, TmPlayer player, int change)
{
    int before = tm_game_value(game, component, player);
    tm_game_add_value(game, component, player, change);
    return tm_game_value(game, component, player) == before + change;
}

/* The face or the kind of tile that the item names, or -1. */
static int find_item(const TmGame *game, const TmComponent *list, const char *item)
{
    for (TmTileKind kind = 0; item && list->kind == TM_COMPONENT_HAND && kind < game->rules->n_set_tiles;
         kind++)
        if (g_ascii_strcasecmp(tm_ruleset_tile(game->rules, kind)->name, item) == 0)
            return (int)kind;
    return tm_component_find_face(list, item);
}

/* Takes a card or a tile from a hand, or gives one from the stock or the pile. */
static gboolean change_list(TmGame *game, const TmComponent *list, const TmAction *action, TmPlayer player,
                            int change)
{
    TmChit item = tm_chit_held_by(player);
    item.number = find_item(game, list, g_quark_to_string(action->second));
    if (change < 0) {
        TM_FOREACH_CHIT (chit, game, list) {
            if (chit->holder == player && chit->number == item.number) {
                tm_chit_remove(game, chit);
                return TRUE;
            }
        }
        return FALSE;
    }
    if (item.number < 0 || (list->faces && tm_deck_stock(game, list, (guint)item.number) == 0))
        return FALSE;
    if (!list->faces && action->source.player == TM_NO_PLAYER) {
        tm_pile_take(game, (TmTileKind)item.number);
        game->state->lacks_discards = true;
    }
    return tm_chits_add(game, list, item) != NULL;
}

/* A figure goes home to `to` if `from` keeps one of theirs. Otherwise one of `from`'s goes into the keeping
 * of `to`. */
static gboolean pass_figure(TmGame *game, const TmComponent *place, const TmAction *action)
{
    TmFigureKind kind =
        action->second ? tm_ruleset_find_figure(game->rules, g_quark_to_string(action->second)) : TM_FOLLOWER;
    TM_FOREACH_CHIT (chit, game, place) {
        if (chit->holder == action->source.player && chit->player == action->target.player &&
            chit->figure == kind) {
            tm_chit_remove(game, chit);
            return TRUE;
        }
    }
    return kind != TM_NO_FIGURE && is_player(game, action->source.player) &&
           is_player(game, action->target.player) == !!place->per_player &&
           tm_game_confine(game, place, action->target.player, action->source.player, kind);
}

/* Gives one, or with -1 takes it. Returns FALSE if the player has none to give, or can hold no more. */
static gboolean change_holding(TmGame *game, const TmAction *action, TmPlayer player, int change)
{
    const TmComponent *component = named_component(game, action);
    if (!component || !is_player(game, player))
        return FALSE;
    if (component->kind == TM_COMPONENT_PLACE)
        return (change > 0 && action->source.player != TM_NO_PLAYER) || pass_figure(game, component, action);
    if (tm_component_is_list(component))
        return component->per_player && change_list(game, component, action, player, change);
    return component->per_player && tm_component_has_setting(component) &&
           change_value(game, component, player, change);
}

static gboolean hand_over(TmGame *game, const TmAction *action, TmPlayer player, int change)
{
    if (player == TM_NO_PLAYER)
        return TRUE;
    const char *name = g_quark_to_string(action->value);
    gboolean done = change_holding(game, action, player, change);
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

/* Numbers of the table's */

static void check_count(const TmGame *game, const TmAction *action, TmVerdict *verdict)
{
    const TmComponent *component = named_component(game, action);
    g_autoptr(TmGame) trial = tm_game_copy(game);
    if (action->second == 0)
        refuse(verdict, "nothing");
    else if (!component || component->per_player || !tm_component_has_setting(component) ||
             !change_value(trial, component, TM_NO_PLAYER, (int)action->second))
        refuse(verdict, "cannot-hold");
    check_outcome(game, action, verdict);
}

static void apply_count(TmGame *game, const TmAction *action)
{
    const TmComponent *component = named_component(game, action);
    tm_game_add_value(game, component, TM_NO_PLAYER, (int)action->second);
    TmEvent *event = tm_game_event(game, RULE, "count", TM_NO_PLAYER);
    if (event) {
        event->name = component->name;
        event->number = tm_game_value(game, component, TM_NO_PLAYER);
    }
    tm_game_emit(game, event);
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

#define MANUAL_TOKEN(place)                                            \
    {                                                                  \
        "manual-token",                                                \
            {{"token", TM_PARAM_NAME, TM_SLOT_VALUE, FALSE, NULL},     \
             {"from", place, TM_SLOT_SOURCE, TRUE, NULL},              \
             {"to", place, TM_SLOT_TARGET, TRUE, NULL},                \
             {"player", TM_PARAM_PLAYER, TM_SLOT_TARGET, TRUE, NULL}}, \
            check_token, apply_token, .manual = TRUE                   \
    }

const TmVerb tm_verb_manual_token = MANUAL_TOKEN(TM_PARAM_CELL);

const TmVerb *tm_manual_token_verb(const TmComponent *component)
{
    static const TmVerb on_spot = MANUAL_TOKEN(TM_PARAM_SPOT);
    return component && tm_component_is_on_spot(component) ? &on_spot : &tm_verb_manual_token;
}

const TmVerb tm_verb_manual_count = {
    .name = "manual-count",
    .params = {{"token", TM_PARAM_NAME, TM_SLOT_VALUE, FALSE, NULL},
               {"by", TM_PARAM_NUMBER, TM_SLOT_SECOND, FALSE, NULL}},
    .check = check_count,
    .apply = apply_count,
    .manual = TRUE,
};

const TmVerb tm_verb_manual_hand = {
    .name = "manual-hand",
    .params = {{"token", TM_PARAM_NAME, TM_SLOT_VALUE, FALSE, NULL},
               {"from", TM_PARAM_PLAYER, TM_SLOT_SOURCE, TRUE, NULL},
               {"to", TM_PARAM_PLAYER, TM_SLOT_TARGET, TRUE, NULL},
               {"item", TM_PARAM_NAME, TM_SLOT_SECOND, TRUE, NULL}},
    .check = check_hand,
    .apply = apply_hand,
    .manual = TRUE,
};

const TmVerb *const tm_manual_verbs[] = {&tm_verb_manual_points,
                                         &tm_verb_manual_add,
                                         &tm_verb_manual_move,
                                         &tm_verb_manual_token,
                                         &tm_verb_manual_hand,
                                         &tm_verb_manual_count,
                                         NULL};
