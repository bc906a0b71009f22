/* The fairy: she stands by a follower, or on its tile, and pays its owner. */
#include "engine/chits.h"
#include "engine/scoring.h"
#include "expansions/princess-dragon/princess-dragon.h"

/* On a part with this symbol, she favours every follower. */
#define TROUPE "fairy-troupe"
#define POINTS_EACH_TURN 1
#define POINTS_AT_SCORING 3

static const TmOption option_place = {.name = "fairy",
                                      .choices = (const char *const[]){"follower", "tile", NULL}};
static const TmComponent token_fairy = {"fairy", TM_COMPONENT_NEUTRAL, .on = TM_ON_FIGURE, .spent = "alone"};
static const TmVerb verb_move;

TmSiteId tm_fairy_site(const TmGame *game)
{
    const TmChit *fairy = tm_chits_first(game, &token_fairy);
    return fairy ? fairy->site : 0;
}

/* How many of the player's followers she favours, on this feature or, for 0, on any. */
static int count_favored(const TmGame *game, TmPlayer player, TmSegmentId feature)
{
    const TmChit *fairy = tm_chits_first(game, &token_fairy);
    if (!fairy)
        return 0;
    gboolean whole_tile = *tm_ruleset_option(game->rules, &option_place) != 0;
    TmSegmentId segment = tm_chit_segment(game, fairy);
    gboolean whole_part = tm_symbols_count(&tm_segment_type(game, segment)->symbols, TROUPE) > 0;
    int count = 0;
    TM_FOREACH_PIECE (piece, game)
        count += piece->player == player && tm_piece_site(game, piece) == fairy->site &&
                 tm_piece_is_follower(game, piece) && (!feature || tm_piece_is_on(game, piece, feature)) &&
                 (whole_tile || (whole_part ? piece->segment == segment
                                            : count == 0 && tm_chit_is_on_piece(game, fairy, piece)));
    return count;
}

static void pay_each_turn(TmGame *game, gconstpointer data)
{
    int count = count_favored(game, game->state->active, 0);
    if (count > 0)
        tm_game_pay_bonus(game, game->state->active, (TmTerm){"point", count, POINTS_EACH_TURN, "fairy.turn"},
                          "", tm_fairy_site(game));
}

static void pay_at_scoring(TmGame *game, const TmScoring *scoring, gconstpointer data)
{
    for (guint player = 0; player < game->rules->n_players; player++)
        if (count_favored(game, (TmPlayer)player, scoring->feature) > 0)
            tm_game_pay_bonus(game, (TmPlayer)player,
                              (TmTerm){"point", 1, POINTS_AT_SCORING, "fairy.scoring"}, "",
                              tm_fairy_site(game));
}

static gboolean may_attend(const TmGame *game, const TmPiece *piece)
{
    return piece->player == game->state->active && tm_piece_is_follower(game, piece);
}

static void offer_moves(const TmGame *game, TmActionList *list, gconstpointer data)
{
    TM_FOREACH_PIECE (piece, game)
        if (may_attend(game, piece) && !tm_piece_has_earlier_twin(game, piece))
            tm_action_list_add(list, &verb_move)->target = tm_piece_figure(game, piece);
}

static void check_move(const TmGame *game, const TmAction *action, TmVerdict *verdict)
{
    const TmPiece *piece = tm_pieces_require(game, action->target, verdict);
    if (!piece)
        return;
    if (!may_attend(game, piece))
        tm_verdict_refuse(verdict, "fairy.move", "", game->state->active);
    tm_verdict_describe(verdict, TM_ROLE_TO, action->target);
}

static void apply_move(TmGame *game, const TmAction *action)
{
    const TmChit *fairy = tm_chits_first(game, &token_fairy);
    TmEvent *event = tm_game_event(game, "fairy.move", "", game->state->active);
    if (fairy)
        tm_event_add_segment(event, TM_ROLE_FROM, tm_segment_spot(game, tm_chit_segment(game, fairy)));
    tm_event_add_figure(event, TM_ROLE_TO, action->target);
    tm_chits_put(game, &token_fairy, tm_chit_on_piece(game, tm_pieces_find(game, action->target)));
    tm_game_emit(game, event);
    tm_game_finish_step(game);
}

static const TmVerb verb_move = {
    .name = "fairy",
    .params = {{"to", TM_PARAM_FIGURE, TM_SLOT_TARGET, FALSE, NULL}},
    .check = check_move,
    .apply = apply_move,
    .joins = &tm_turn_step_deploy,
};

const TmModule tm_module_fairy = {
    .name = "fairy",
    .symbols = (const char *const[]){TROUPE, NULL},
    .options = (const TmOption *const[]){&option_place, NULL},
    .components = (const TmComponent *const[]){&token_fairy, NULL},
    .verbs = (const TmVerb *const[]){&verb_move, NULL},
    .hooks = {.turn_begins = pay_each_turn,
              .offer_deployments = offer_moves,
              .before_scoring = pay_at_scoring},
};
