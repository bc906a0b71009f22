/* La Porxada's module, and its bonus: the tokens, what they do at the end, and the house rule. */
#include "expansions/porxada/porxada.h"

static const TmOption option_bubble = {.name = "porxada-bubble",
                                       .choices = (const char *const[]){"holders", "occupiers", NULL}};
static const TmOption option_house_rule = {.name = "porxada-house-rule", .choices = TM_NO_OR_YES};
static const TmComponent token = {TM_FLAG("porxada-token"), .per_player = TRUE};
static const TmComponent choice = {
    "porxada", .hidden = TRUE,
    .setting = {.name = "porxada", .choices = (const char *const[]){"swap", "bonus", NULL}}};
/* On a city whose bonus was chosen. */
static const TmComponent bonus = {"porxada-bonus", TM_COMPONENT_TOKEN, .lasts = TM_LASTS_DERIVED,
                                  .on = TM_ON_SEGMENT};
/* Under the house rule: how many players have yet to say whom they take back from a city just closed. */
static const TmComponent withdrawals = {TM_NUMBER("withdrawals-left", TM_MAX_PLAYERS, 0),
                                        .lasts = TM_LASTS_TILE};

/* The symbol belongs on a city; written on the tile, it means the first. */
TmSegmentId tm_porxada_city(const TmGame *game, TmSiteId site)
{
    if (!tm_site_has_symbol(game, site, TM_PORXADA_SYMBOL))
        return 0;
    const TmTile *tile = tm_site_layout(game, site)->tile;
    TmSegmentId found = 0;
    for (guint index = 0; index < tile->n_segments; index++)
        if (tile->segments[index].terrain == &tm_terrain_city &&
            (!found || tm_symbols_count(&tile->segments[index].symbols, TM_PORXADA_SYMBOL)))
            found = tm_site_segment(game, site, index);
    return found;
}

void tm_porxada_mark_bonus(TmGame *game, TmSegmentId city)
{
    tm_chits_add(game, &bonus, tm_chit_on_segment(game, city));
    tm_game_set_value(game, &choice, TM_NO_PLAYER, TRUE);
}

static gboolean has_bonus(const TmGame *game, TmSegmentId segment)
{
    return game->segments[segment].terrain == TM_CITY && tm_feature_chit(game, segment, &bonus);
}

static gboolean is_held(const TmGame *game, TmSegmentId segment)
{
    return has_bonus(game, segment) && tm_feature_is_completed(game, segment) &&
           *tm_ruleset_option(game->rules, &option_house_rule);
}

static gboolean holds_open(const TmGame *game, TmSegmentId feature, gconstpointer data)
{
    return is_held(game, feature);
}

static void give_tokens(TmGame *game, TmSegmentId city, guint players)
{
    TM_FOREACH_BIT (player, players)
        tm_game_set_value(game, &token, (TmPlayer)player, TRUE);
    TmEvent *event = tm_game_event(game, "porxada.token", "", game->state->active);
    if (!event)
        return;
    tm_event_add_feature(event, TM_ROLE_SUBJECT, tm_segment_spot(game, city));
    TM_FOREACH_BIT (player, players) {
        TmAward award = {.player = (TmPlayer)player, .wins = TRUE};
        g_array_append_val(event->awards, award);
    }
    tm_game_emit(game, event);
}

static void feature_completed(TmGame *game, TmSegmentId feature, guint players, gconstpointer data)
{
    if (is_held(game, feature)) {
        tm_game_set_value(game, &withdrawals, TM_NO_PLAYER, (int)game->rules->n_players);
        TmEvent *event = tm_game_event(game, "porxada.house-rule", "held", game->state->active);
        tm_event_add_feature(event, TM_ROLE_SUBJECT, tm_segment_spot(game, feature));
        tm_game_emit(game, event);
    } else if (has_bonus(game, feature)) {
        give_tokens(game, feature, players);
    }
}

static guint occupiers_of(const TmGame *game, TmSegmentId feature)
{
    int strengths[TM_MAX_PLAYERS];
    return tm_feature_strengths(game, feature, strengths);
}

static void plan_scoring(const TmGame *game, TmScoring *scoring, gconstpointer data)
{
    if (!scoring->final || scoring->completed || scoring->player == TM_NO_PLAYER ||
        game->segments[scoring->feature].terrain != TM_CITY)
        return;
    gboolean shared = *tm_ruleset_option(game->rules, &option_bubble) != 0;
    TM_FOREACH_BIT (player, shared ? occupiers_of(game, scoring->feature) : TM_BIT(scoring->player)) {
        if (!tm_game_value(game, &token, (TmPlayer)player))
            continue;
        scoring->completed = TRUE;
        scoring->rule = "porxada.bubble";
    }
}

static void give_house_rule_tokens(TmGame *game, gconstpointer data)
{
    guint32 given = tm_game_new_stamp(game);
    TM_FOREACH_PIECE (piece, game) {
        TmSegmentId city = tm_feature_id(game, piece->segment);
        if (is_held(game, city) && game->scratch->segment_stamps[city] != given) {
            game->scratch->segment_stamps[city] = given;
            give_tokens(game, city, occupiers_of(game, city));
        }
    }
}

static const TmPiece *find_held_follower(const TmGame *game)
{
    TM_FOREACH_PIECE (piece, game)
        if (tm_piece_is_follower(game, piece) && is_held(game, piece->segment))
            return piece;
    return NULL;
}

static void score_held_cities(TmGame *game, gconstpointer data)
{
    for (const TmPiece *piece = find_held_follower(game); piece; piece = find_held_follower(game))
        tm_game_score_feature(game, &(TmScoring){tm_feature_id(game, piece->segment), "porxada.house-rule",
                                                 .completed = TRUE, .final = TRUE});
}

static gboolean may_withdraw(const TmGame *game, const TmPiece *piece)
{
    if (piece->player != game->state->decider || !tm_piece_is_follower(game, piece) ||
        !is_held(game, piece->segment))
        return FALSE;
    for (guint i = 0; i < game->state->n_completed; i++)
        if (tm_piece_is_on(game, piece, game->state->completed[i]))
            return TRUE;
    return FALSE;
}

static void check_withdraw(const TmGame *game, const TmAction *action, TmVerdict *verdict)
{
    const TmPiece *piece = tm_pieces_require(game, action->source, verdict);
    if (!piece)
        return;
    if (!may_withdraw(game, piece))
        tm_verdict_refuse(verdict, "porxada.house-rule", "", piece->player);
    tm_verdict_describe(verdict, TM_ROLE_FROM, action->source);
}

static void apply_withdraw(TmGame *game, const TmAction *action)
{
    TmEvent *event = tm_game_event(game, "porxada.house-rule", "withdraw", game->state->decider);
    tm_event_add_feature(event, TM_ROLE_SUBJECT, action->source.spot);
    tm_piece_return(game, tm_pieces_find(game, action->source), event);
    tm_game_emit(game, event);
}

static const TmVerb verb_withdraw = {
    .name = "withdraw",
    .params = {{"from", TM_PARAM_FIGURE, TM_SLOT_SOURCE, FALSE, NULL}},
    .check = check_withdraw,
    .apply = apply_withdraw,
};

static void pass_withdrawal(TmGame *game)
{
    tm_game_add_value(game, &withdrawals, TM_NO_PLAYER, -1);
}

static gboolean withdraw_waits(TmGame *game)
{
    if (game->state->n_completed == 0)
        return FALSE;
    for (int left = tm_game_value(game, &withdrawals, TM_NO_PLAYER); left > 0; left--) {
        game->state->decider =
            tm_player_after(game, game->state->active, game->rules->n_players - (guint)left);
        TM_FOREACH_PIECE (piece, game)
            if (may_withdraw(game, piece))
                return TRUE;
        pass_withdrawal(game);
    }
    return FALSE;
}

static void offer_withdrawals(const TmGame *game, TmActionList *list)
{
    tm_action_list_add(list, &tm_verb_pass);
    TM_FOREACH_PIECE (piece, game)
        if (may_withdraw(game, piece) && !tm_piece_has_earlier_twin(game, piece))
            tm_action_list_add(list, &verb_withdraw)->source = tm_piece_figure(game, piece);
}

static const TmTurnStep step_withdraw = {
    .name = "withdraw",
    .stage = TM_STAGE_RETURN,
    .verbs = {&verb_withdraw},
    .in_rounds = TRUE,
    .waits = withdraw_waits,
    .offer = offer_withdrawals,
    .decline = tm_turn_step_decline_by_pass,
    .passed = pass_withdrawal,
};

/* A position says only that the bonus was chosen. */
static void refresh(TmGame *game, TmVerdict *problems, gconstpointer data)
{
    if (!tm_game_value(game, &choice, TM_NO_PLAYER) || tm_chits_first(game, &bonus))
        return;
    for (TmSiteId site = 1; site < game->state->n_sites; site++)
        if (tm_porxada_city(game, site) && site != game->state->placed)
            tm_porxada_mark_bonus(game, tm_porxada_city(game, site));
    tm_game_set_value(game, &choice, TM_NO_PLAYER, tm_chits_first(game, &bonus) != NULL);
}

static const char *audit(const TmGame *game, gconstpointer data)
{
    const TmPending *offer = tm_game_pending_at(game, &tm_turn_step_porxada_answer);
    if (offer && !(tm_pieces_find(game, offer->figures[0]) && tm_pieces_find(game, offer->figures[1])))
        return "the figures of the swap on offer";
    return NULL;
}

/* A swap takes followers to each other's very places. */
static TmSight sight(const TmGame *game, gconstpointer data)
{
    for (TmTileKind kind = 0; kind < game->rules->n_set_tiles; kind++)
        if ((tm_game_pile_count(game, kind) > 0 || kind == game->state->hand) &&
            tm_tile_has_symbol(tm_ruleset_tile(game->rules, kind), TM_PORXADA_SYMBOL))
            return TM_SEES_ALL;
    return tm_porxada_city(game, game->state->placed) ? TM_SEES_ALL : TM_SEES_FEATURES;
}

static const TmModule module_porxada = {
    .name = "porxada",
    .symbols = (const char *const[]){TM_PORXADA_SYMBOL, NULL},
    .options = (const TmOption *const[]){&option_bubble, &option_house_rule, NULL},
    .components = (const TmComponent *const[]){&token, &choice, &bonus, &withdrawals, NULL},
    .verbs =
        (const TmVerb *const[]){&tm_verb_porxada, &tm_verb_accept, &tm_verb_decline, &verb_withdraw, NULL},
    .steps = (const TmTurnStep *const[]){&tm_turn_step_porxada_choice, &tm_turn_step_porxada_answer,
                                         &step_withdraw, NULL},
    .hooks =
        {
            .refresh = refresh,
            .audit = audit,
            .holds_open = holds_open,
            .plan_scoring = plan_scoring,
            .feature_completed = feature_completed,
            .before_final_scoring = give_house_rule_tokens,
            .after_final_scoring = score_held_cities,
            .sight = sight,
        },
};

const TmModule *const tm_porxada_modules[] = {&module_porxada, NULL};
