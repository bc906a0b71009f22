/* La Porxada's module, and its bonus: the tokens, what they do at the end, and the house rule. */
#include "expansions/porxada/porxada.h"

static const TmOption option_bubble = {.name = "porxada-bubble",
                                       .choices = (const char *const[]){"holders", "occupiers", NULL}};
static const TmOption option_house_rule = {.name = "porxada-house-rule", .choices = TM_NO_OR_YES};
static const TmOption setting_token = {.name = "porxada-token", .choices = TM_NO_OR_YES};
static const TmOption setting_choice = {.name = "porxada",
                                        .choices = (const char *const[]){"swap", "bonus", NULL}};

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
    tm_feature_of(game, city)->marks |= tm_ruleset_mark(game->rules, &tm_module_porxada);
    tm_porxada_of(game)->bonus_print += tm_hash_mix(0, tm_segment_key(game, city));
}

static gboolean has_bonus(const TmGame *game, TmSegmentId segment)
{
    guint marks = tm_feature_of(game, segment)->marks;
    return marks && (marks & tm_ruleset_mark(game->rules, &tm_module_porxada));
}

static gboolean is_held(const TmGame *game, TmSegmentId segment)
{
    return has_bonus(game, segment) && tm_feature_is_completed(game, segment) &&
           *tm_ruleset_option(game->rules, &option_house_rule);
}

static void give_tokens(TmGame *game, TmSegmentId city, guint players)
{
    tm_porxada_of(game)->token_holders |= players;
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

static void feature_completed(TmGame *game, TmSegmentId feature, guint players)
{
    if (is_held(game, feature)) {
        tm_porxada_of(game)->withdrawals_left = (guint8)game->rules->n_players;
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

static void plan_scoring(const TmGame *game, TmScoring *scoring)
{
    if (!scoring->final || scoring->completed || scoring->player == TM_NO_PLAYER ||
        game->segments[scoring->feature].terrain != TM_CITY)
        return;
    gboolean shared = *tm_ruleset_option(game->rules, &option_bubble) != 0;
    if (tm_porxada_of(game)->token_holders &
        (shared ? occupiers_of(game, scoring->feature) : TM_BIT(scoring->player))) {
        scoring->completed = TRUE;
        scoring->rule = "porxada.bubble";
    }
}

static void give_house_rule_tokens(TmGame *game)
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

static void score_held_cities(TmGame *game)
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

static gboolean withdraw_waits(TmGame *game)
{
    if (game->state->n_completed == 0)
        return FALSE;
    for (TmPorxada *porxada = tm_porxada_of(game); porxada->withdrawals_left > 0;
         porxada->withdrawals_left--) {
        game->state->decider =
            tm_player_after(game, game->state->active, game->rules->n_players - porxada->withdrawals_left);
        TM_FOREACH_PIECE (piece, game)
            if (may_withdraw(game, piece))
                return TRUE;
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

static void pass_withdrawal(TmGame *game)
{
    tm_porxada_of(game)->withdrawals_left--;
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

static void load(TmGame *game, const TmPosition *position, TmVerdict *problems)
{
    for (TmPlayer player = 0; player < game->rules->n_players; player++)
        if (tm_position_setting(position, &setting_token, player))
            tm_porxada_of(game)->token_holders |= TM_BIT(player);
    if (!tm_position_setting(position, &setting_choice, TM_NO_PLAYER))
        return;
    for (TmSiteId site = 1; site < game->state->n_sites; site++)
        if (tm_porxada_city(game, site))
            tm_porxada_mark_bonus(game, tm_porxada_city(game, site));
}

static void save(const TmGame *game, TmPosition *position)
{
    for (TmPlayer player = 0; player < game->rules->n_players; player++)
        tm_position_add_setting(position, &setting_token, player,
                                tm_porxada_of(game)->token_holders >> player & 1);
    gboolean bonus = FALSE;
    for (TmSiteId site = 1; site < game->state->n_sites; site++)
        bonus |= tm_porxada_city(game, site) && has_bonus(game, tm_porxada_city(game, site));
    tm_position_add_setting(position, &setting_choice, TM_NO_PLAYER, bonus);
}

static void add_counters(const TmGame *game, GArray *counters)
{
    for (TmPlayer player = 0; player < game->rules->n_players; player++)
        tm_counters_add(counters, "porxada-token", player, tm_porxada_of(game)->token_holders >> player & 1);
}

static gboolean set_counter(TmGame *game, const TmCounter *counter)
{
    if (!g_str_equal(counter->name, setting_token.name) || counter->value > 1)
        return FALSE;
    tm_porxada_of(game)->token_holders &= ~TM_BIT(counter->player);
    tm_porxada_of(game)->token_holders |= counter->value << counter->player;
    return TRUE;
}

static const char *audit(const TmGame *game)
{
    const TmPorxada *porxada = tm_porxada_of(game);
    if (porxada->has_offer && !(tm_pieces_find(game, porxada->own) && tm_pieces_find(game, porxada->other)))
        return "the figures of the swap on offer";
    return NULL;
}

static guint64 hash_figure(guint64 hash, TmFigure figure)
{
    return tm_hash_mix(hash, tm_figure_key(figure));
}

static guint64 fingerprint(const TmGame *game)
{
    const TmPorxada *porxada = tm_porxada_of(game);
    guint64 hash =
        tm_hash_mix(porxada->bonus_print, (guint)porxada->token_holders << 8 | porxada->withdrawals_left);
    return porxada->has_offer ? hash_figure(hash_figure(hash, porxada->own), porxada->other) : hash;
}

TM_DEFINE_SLICE_SIZE(TmPorxada)

const TmModule tm_module_porxada = {
    .name = "porxada",
    .symbols = (const char *const[]){TM_PORXADA_SYMBOL, NULL},
    .options = (const TmOption *const[]){&option_bubble, &option_house_rule, NULL},
    .player_settings = (const TmOption *const[]){&setting_token, NULL},
    .position_settings = (const TmOption *const[]){&setting_choice, NULL},
    .verbs =
        (const TmVerb *const[]){&tm_verb_porxada, &tm_verb_accept, &tm_verb_decline, &verb_withdraw, NULL},
    .steps = (const TmTurnStep *const[]){&tm_turn_step_porxada_choice, &tm_turn_step_porxada_answer,
                                         &step_withdraw, NULL},
    .slice_size = slice_size,
    .n_marks = 1,
    .hooks =
        {
            .load = load,
            .save = save,
            .add_counters = add_counters,
            .set_counter = set_counter,
            .audit = audit,
            .fingerprint = fingerprint,
            .holds_open = is_held,
            .plan_scoring = plan_scoring,
            .feature_completed = feature_completed,
            .before_final_scoring = give_house_rule_tokens,
            .after_final_scoring = score_held_cities,
        },
};
