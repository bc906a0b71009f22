#include "formats/jcz/translate.h"

#include "expansions/kit.h"
#include "expansions/registry.h"
#include "formats/jcz/place.h"

/* Which part of the message goes where in the action. */
typedef enum {
    TO_CELL,
    TO_SPOT,
    TO_FIGURE,
    FROM_FIGURE,
    FROM_KIND,
    TO_KIND,
    TO_LANDING,
    BRIDGE,
    FERRY,
    CHOICE,
} Shape;

typedef struct {
    TmJczMessageType type;
    Shape shape;
    const char *subject; /* How its token, neutral figure or source starts, or NULL for any */
    const char *verb;
    guint32 choice;
} Meaning;

static const Meaning meanings[] = {
    {TM_JCZ_PLACE_TOKEN, TO_CELL, "TOWER_PIECE", "floor", 0},
    {TM_JCZ_PLACE_TOKEN, BRIDGE, "BRIDGE", "bridge", 0},
    {TM_JCZ_PLACE_TOKEN, TO_SPOT, "CASTLE", "castle", 0},
    {TM_JCZ_PLACE_TOKEN, TO_SPOT, "TUNNEL_A", "tunnel", 0},
    {TM_JCZ_PLACE_TOKEN, TO_SPOT, "TUNNEL_B", "tunnel", 1},
    {TM_JCZ_PLACE_TOKEN, TO_SPOT, "TUNNEL_C", "tunnel", 2},
    {TM_JCZ_PLACE_TOKEN, FERRY, "FERRY", "ferry", 0},
    {TM_JCZ_PLACE_TOKEN, CHOICE, "LB_SHED", "build", 0},
    {TM_JCZ_PLACE_TOKEN, CHOICE, "LB_HOUSE", "build", 1},
    {TM_JCZ_PLACE_TOKEN, CHOICE, "LB_TOWER", "build", 2},
    {TM_JCZ_MOVE_NEUTRAL_FIGURE, TO_CELL, "dragon.", "dragon", 0},
    {TM_JCZ_MOVE_NEUTRAL_FIGURE, TO_FIGURE, "fairy.", "fairy", 0},
    {TM_JCZ_MOVE_NEUTRAL_FIGURE, TO_SPOT, "mage.", "mage", 0},
    {TM_JCZ_MOVE_NEUTRAL_FIGURE, TO_SPOT, "witch.", "witch", 0},
    {TM_JCZ_RETURN_MEEPLE, FROM_FIGURE, "PRINCESS", "princess", 0},
    {TM_JCZ_RETURN_MEEPLE, FROM_FIGURE, "SIEGE_ESCAPE", "escape", 0},
    {TM_JCZ_RETURN_MEEPLE, TO_SPOT, "ABBOT_RETURN", "recall", 0},
    {TM_JCZ_RETURN_MEEPLE, FROM_FIGURE, "FESTIVAL", "celebrate", 0},
    {TM_JCZ_RETURN_MEEPLE, FROM_FIGURE, "TRAP", "free", 0},
    {TM_JCZ_RETURN_MEEPLE, FROM_FIGURE, "CORN_CIRCLE", "pick", 0},
    {TM_JCZ_DEPLOY_MEEPLE, TO_KIND, "FlyingMachine", "fly", 0},
    {TM_JCZ_PLACE_TOKEN, TO_CELL, "GOLD", "pick-tile", 0},
    {TM_JCZ_DEPLOY_MEEPLE, TO_SPOT, "Acrobats", "acrobat", 0},
    {TM_JCZ_SCORE_ACROBATS, TO_SPOT, NULL, "applaud", 0},
    {TM_JCZ_DEPLOY_MEEPLE, TO_LANDING, "Quarter", "enter-quarter", 0},
    {TM_JCZ_MOVE_NEUTRAL_FIGURE, TO_SPOT, "count.", "pick-feature", 0},
    {TM_JCZ_FLOCK, CHOICE, "EXPAND", "choose", 0},
    {TM_JCZ_FLOCK, CHOICE, "SCORE", "choose", 1},
    {TM_JCZ_BUY_OR_SELL, CHOICE, "BUY", "bazaar-buy", 0},
    {TM_JCZ_BUY_OR_SELL, CHOICE, "SELL", "bazaar-sell", 0},
    {TM_JCZ_CIRCLE, CHOICE, "DEPLOY", "choose", 0},
    {TM_JCZ_CIRCLE, CHOICE, "REMOVE", "choose", 1},
    {TM_JCZ_CAPTURE_FOLLOWER, FROM_FIGURE, NULL, "capture", 0},
    {TM_JCZ_EXCHANGE_FOLLOWER, FROM_KIND, NULL, "exchange", 0},
    {TM_JCZ_PAY_RANSOM, FROM_KIND, NULL, "ransom", 0},
};

static gboolean find_spot(const TmGame *game, const TmJczMessage *message, TmSpot *spot)
{
    return !message->has_cell ||
           (message->figure.feature && tm_jcz_find_segment(game, message->cell, message->figure.feature,
                                                           message->figure.location, spot));
}

/* A bare cell means any follower of the active player there. */
static gboolean find_figure(const TmGame *game, const TmJczMessage *message, TmFigure *figure)
{
    if (message->figure.type) {
        figure->player = message->figure.player;
        figure->kind = tm_ruleset_find_figure(tm_game_rules(game), message->figure.type);
        if (!message->has_cell || !find_spot(game, message, &figure->spot))
            return FALSE;
        figure->spot = tm_jcz_find_standing(game, *figure);
        return TRUE;
    }
    g_autoptr(GArray) figures = tm_game_figures(game);
    for (guint i = 0; i < figures->len; i++) {
        *figure = g_array_index(figures, TmFigure, i);
        if (tm_cell_equal(figure->spot.cell, message->cell) &&
            figure->player == tm_game_active_player(game) &&
            tm_ruleset_figure_is_follower(tm_game_rules(game), figure->kind))
            return TRUE;
    }
    return FALSE;
}

/* The verb's choice that names the same two sides, in either order. */
static gboolean find_sides(const char *location, TmAction *action)
{
    const char *const *choices = action->verb->params[1].choices;
    for (action->value = 0; location && choices[action->value]; action->value++)
        if (strspn(choices[action->value], location) == 2)
            return TRUE;
    return FALSE;
}

static gboolean fill_action(const TmGame *game, const TmJczMessage *message, const Meaning *meaning,
                            TmAction *action)
{
    action->value =
        meaning->shape == BRIDGE ? g_strcmp0(message->figure.location, "NS") != 0 : meaning->choice;
    TmFigure *figure = meaning->shape == FROM_KIND ? &action->source : &action->target;
    switch (meaning->shape) {
    case TO_CELL:
    case BRIDGE:
        action->target.spot = tm_spot_of_cell(message->cell);
        return message->has_cell;
    case FERRY:
        action->target.spot = tm_spot_of_cell(message->cell);
        return message->has_cell && find_sides(message->figure.location, action);
    case TO_SPOT:
        return find_spot(game, message, &action->target.spot);
    case TO_FIGURE:
        return find_figure(game, message, &action->target);
    case FROM_FIGURE:
        return find_figure(game, message, &action->source);
    case FROM_KIND:
    case TO_KIND:
    case TO_LANDING:
        figure->kind = tm_ruleset_find_figure(tm_game_rules(game), message->figure.type);
        return figure->kind != TM_NO_FIGURE &&
               (meaning->shape != TO_LANDING || find_spot(game, message, &figure->spot));
    default:
        return TRUE;
    }
}

const TmVerb *tm_jcz_find_verb(const TmGame *game, const char *name)
{
    g_autoptr(GPtrArray) verbs = tm_kit_verbs(tm_game_rules(game));
    for (guint i = 0; i < verbs->len; i++)
        if (g_str_equal(((const TmVerb *)verbs->pdata[i])->name, name))
            return verbs->pdata[i];
    return tm_rules_find_verb(name);
}

gboolean tm_jcz_translate(const TmGame *game, const TmJczMessage *message, TmAction *action)
{
    for (const Meaning *meaning = meanings; message && meaning < meanings + G_N_ELEMENTS(meanings);
         meaning++) {
        if (meaning->type != message->type ||
            (meaning->subject && !g_str_has_prefix(message->subject, meaning->subject)))
            continue;
        *action = tm_action_new(tm_jcz_find_verb(game, meaning->verb));
        return action->verb && fill_action(game, message, meaning, action);
    }
    return FALSE;
}

void tm_jcz_list_legal(const TmGame *game, TmJczMessageType type, const char *subject, TmActionList *list)
{
    g_auto(TmActionList) legal = {0};
    tm_game_legal(game, &legal);
    for (const Meaning *meaning = meanings; meaning < meanings + G_N_ELEMENTS(meanings); meaning++) {
        if (meaning->type != type || (meaning->subject && !g_str_has_prefix(meaning->subject, subject)))
            continue;
        for (const TmAction *action = legal.actions; action < legal.actions + legal.count; action++)
            if (g_str_equal(action->verb->name, meaning->verb) &&
                (action->value == meaning->choice || meaning->shape == BRIDGE || meaning->shape == FERRY))
                *tm_action_list_add(list, action->verb) = *action;
    }
}
