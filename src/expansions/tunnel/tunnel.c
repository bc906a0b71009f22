/* The Tunnel: a road ends open at a mouth, until a player's pair of tokens joins it to another. */
#include "engine/chits.h"
#include "engine/turn.h"

#define MOUTH "tunnel"
#define RULE "tunnel.token"

static void check_token(const TmGame *game, const TmToken *token, TmVerdict *problems);

static const TmOption option_pairs = {.name = "tunnel-pairs",
                                      .choices = (const char *const[]){"3-2", "2-1", "1-1", NULL}};
/* Its number is that of its pair, from 1. */
static const TmComponent tunnel = {"tunnel",       TM_COMPONENT_TOKEN,  .on = TM_ON_SEGMENT,
                                   .owned = TRUE,  .numbered = TRUE,    .links = TRUE,
                                   .mouth = MOUTH, .check = check_token};
static const TmComponent has_dug = {TM_FLAG("has-dug-tunnel"), .lasts = TM_LASTS_TURN};

static guint count_pairs(const TmGame *game)
{
    int players = MAX((int)game->rules->n_players, 2);
    return (guint)MAX(1, 5 - players - *tm_ruleset_option(game->rules, &option_pairs));
}

static gboolean has_token(const TmGame *game, guint pair)
{
    guint used = 0;
    TM_FOREACH_CHIT (chit, game, &tunnel)
        used += chit->player == game->state->active && chit->number == (int)pair + 1;
    return pair < count_pairs(game) && used < 2;
}

static gboolean is_mouth(const TmGame *game, TmSegmentId segment)
{
    return segment && tm_symbols_count(&tm_segment_type(game, segment)->symbols, MOUTH) > 0;
}

static gboolean is_free_mouth(const TmGame *game, TmSegmentId segment)
{
    if (!is_mouth(game, segment))
        return FALSE;
    TM_FOREACH_CHIT (chit, game, &tunnel)
        if (tm_chit_segment(game, chit) == segment)
            return FALSE;
    return TRUE;
}

static void check_token(const TmGame *game, const TmToken *token, TmVerdict *problems)
{
    if (!is_mouth(game, tm_board_find_segment(game, tm_spot_of_segment(token->cell, token->segment))))
        tm_token_refuse(problems, "misplaced", token->cell);
}

static gboolean is_its_moment(const TmGame *game)
{
    TmTurnStage stage = tm_game_current_step(game)->stage;
    return (stage == TM_STAGE_DEPLOY || stage == TM_STAGE_AFTER_DEPLOY) &&
           !tm_game_value(game, &has_dug, TM_NO_PLAYER);
}

static void offer(const TmGame *game, const TmVerb *verb, TmActionList *list)
{
    for (guint pair = 0; is_its_moment(game) && pair < count_pairs(game); pair++) {
        for (TmSegmentId id = has_token(game, pair); id && id < game->state->n_segments; id++) {
            if (game->segments[id].terrain != TM_ROAD ||
                !game->rules->layouts[game->segments[id].layout].has_rare_symbols || !is_free_mouth(game, id))
                continue;
            TmAction *action = tm_action_list_add(list, verb);
            action->target.spot = tm_segment_spot(game, id);
            action->value = pair;
        }
    }
}

static gboolean is_possible(const TmGame *game, const TmVerb *verb)
{
    g_auto(TmActionList) actions = {0};
    offer(game, verb, &actions);
    return actions.count > 0;
}

static void check(const TmGame *game, const TmAction *action, TmVerdict *verdict)
{
    TmSegmentId mouth = tm_board_find_segment(game, action->target.spot);
    const char *fault = !has_token(game, action->value)                                           ? "supply"
                        : !is_its_moment(game)                                                    ? "once"
                        : !is_free_mouth(game, mouth) || game->segments[mouth].terrain != TM_ROAD ? "mouth"
                                                                                                  : NULL;
    if (fault)
        tm_event_add_cell(tm_verdict_refuse(verdict, RULE, fault, game->state->active), TM_ROLE_TO,
                          action->target.spot.cell, 0);
}

static void apply(TmGame *game, const TmAction *action)
{
    TmChit end = tm_chit_on_segment(game, tm_board_find_segment(game, action->target.spot));
    end.player = game->state->active;
    end.number = (int)action->value + 1;
    const TmChit *chit = tm_chits_add(game, &tunnel, end);
    tm_game_set_value(game, &has_dug, TM_NO_PLAYER, TRUE);
    TmEvent *event =
        tm_game_event(game, RULE, chit && tm_chit_partner(game, chit) ? "joined" : "", end.player);
    tm_event_add_feature(event, TM_ROLE_SUBJECT, action->target.spot);
    tm_game_emit(game, event);
}

static const TmVerb verb_dig = {
    .name = "tunnel",
    .params = {{"at", TM_PARAM_SPOT, TM_SLOT_TARGET, FALSE, NULL},
               {"pair", TM_PARAM_CHOICE, TM_SLOT_VALUE, TRUE, (const char *const[]){"1", "2", "3", NULL}}},
    .check = check,
    .apply = apply,
    .offer = offer,
    .is_possible = is_possible,
};

/* The last chance in this turn. */
static gboolean waits(TmGame *game)
{
    return is_possible(game, &verb_dig);
}

static void offer_pass(const TmGame *game, TmActionList *list)
{
    tm_action_list_add(list, &tm_verb_pass);
}

static const TmTurnStep step_tunnel = {
    .name = "tunnel",
    .stage = TM_STAGE_AFTER_DEPLOY,
    .gap = TRUE,
    .waits = waits,
    .offer = offer_pass,
    .decline = tm_turn_step_decline_by_pass,
};

static const TmModule module_tunnel = {
    .name = "tunnel",
    .symbols = (const char *const[]){MOUTH, NULL},
    .options = (const TmOption *const[]){&option_pairs, NULL},
    .before = (const char *const[]){"ferry", "dragon", "after-action", NULL},
    .components = (const TmComponent *const[]){&tunnel, &has_dug, NULL},
    .verbs = (const TmVerb *const[]){&verb_dig, NULL},
    .steps = (const TmTurnStep *const[]){&step_tunnel, NULL},
};

const TmModule *const tm_tunnel_modules[] = {&module_tunnel, NULL};
