/* The step of deploying a figure on the tile just placed. */
#include "engine/pieces.h"
#include "engine/turn.h"

static inline void offer_follower(const TmGame *game, TmFigure figure, TmSegmentSet vacant,
                                  TmActionList *list)
{
    TmSegmentId first = tm_site_segment(game, game->state->placed, 0);
    guint32 terrains = game->rules->figure_terrains[figure.kind];
    TM_FOREACH_BIT (index, vacant) {
        TmArrival arrival = {TM_ARRIVAL_DEPLOY, first + index, game->state->active, figure.kind};
        if (!(terrains & TM_BIT(game->segments[arrival.segment].terrain)) ||
            !tm_rules_admit(game, &arrival, NULL))
            continue;
        figure.spot.segment = (guint8)index;
        tm_action_list_add(list, &tm_verb_deploy)->target = figure;
    }
}

static inline TmSegmentSet find_vacant(const TmGame *game, TmSiteId site)
{
    TmSegmentSet vacant = 0;
    TM_FOREACH_BIT (index, tm_site_layout(game, site)->claimable)
        if (tm_feature_of(game, tm_site_segment(game, site, index))->followers == 0)
            vacant |= TM_BIT(index);
    return vacant;
}

/* A deployment leaves its player unsaid: it is the active one. */
static void offer_deployments(const TmGame *game, TmActionList *list)
{
    const TmState *state = game->state;
    tm_action_list_add(list, &tm_verb_pass);
    for (TmFigureKind kind = 0; kind < game->rules->n_figures; kind++) {
        if (state->supply[state->active][kind] == 0)
            continue;
        TmFigure figure = {tm_spot_of_cell(game->sites[state->placed].cell), TM_NO_PLAYER, kind};
        if (game->rules->figures[kind]->offer)
            game->rules->figures[kind]->offer(game, figure, list);
        else
            offer_follower(game, figure, find_vacant(game, state->placed), list);
    }
    TM_FOREACH_HOOK (row, game->rules, offer_deployments)
        row->offer_deployments(game, list);
}

TmFigure tm_game_deployed_figure(const TmGame *game, const TmAction *action)
{
    TmFigureKind kind = action->target.kind == TM_NO_FIGURE ? TM_FOLLOWER : action->target.kind;
    return (TmFigure){action->target.spot, game->state->active, kind};
}

static void check_deploy(const TmGame *game, const TmAction *action, TmVerdict *verdict)
{
    TmFigure figure = tm_game_deployed_figure(game, action);
    TmLaidTile placed = tm_game_placed_tile(game);
    if (figure.kind >= game->rules->n_figures) {
        tm_verdict_refuse(verdict, "rule.off", "", figure.player);
        return;
    }
    if (!placed.tile)
        return;
    if (!tm_cell_equal(figure.spot.cell, placed.cell))
        tm_event_add_cell(tm_verdict_refuse(verdict, "deploy.tile", "", figure.player), TM_ROLE_BLAME,
                          placed.cell, 0);
    tm_game_check_figure(game, figure, TM_ARRIVAL_DEPLOY, verdict);
    if (tm_game_supply(game, figure.player, figure.kind) == 0)
        tm_verdict_refuse(verdict, "deploy.supply", "", figure.player);
    tm_verdict_describe(verdict, TM_ROLE_TO, figure);
}

TmSegmentId tm_game_check_distant_deployment(const TmGame *game, TmFigure figure, TmVerdict *verdict)
{
    if (figure.kind >= game->rules->n_figures) {
        tm_verdict_refuse(verdict, "rule.off", "", figure.player);
        return 0;
    }
    TmSegmentId segment = tm_board_require_segment(game, figure.spot, verdict);
    if (segment)
        tm_game_check_figure(game, figure, TM_ARRIVAL_DEPLOY, verdict);
    if (tm_game_supply(game, figure.player, figure.kind) == 0)
        tm_verdict_refuse(verdict, "deploy.supply", "", figure.player);
    return segment;
}

void tm_game_deploy(TmGame *game, TmFigure figure, TmSegmentId segment, const char *rule, const char *what)
{
    tm_pieces_add(game, figure, segment);

    TmEvent *event = tm_game_event(game, rule, what, figure.player);
    if (event) {
        tm_event_add_figure(event, TM_ROLE_TO, figure);
        tm_event_add_feature(event, TM_ROLE_SUBJECT, tm_segment_spot(game, segment));
    }
    tm_game_emit(game, event);
    tm_game_finish_step(game);
}

static void apply_deploy(TmGame *game, const TmAction *action)
{
    TmFigure figure = tm_game_deployed_figure(game, action);
    tm_game_deploy(game, figure, tm_site_segment(game, game->state->placed, figure.spot.segment),
                   "deploy.figure", "");
}

const TmVerb tm_verb_deploy = {
    .name = "deploy",
    .params = {{"figure", TM_PARAM_FIGURE_KIND, TM_SLOT_TARGET, TRUE, NULL},
               {"on", TM_PARAM_PART, TM_SLOT_TARGET, FALSE, NULL}},
    .check = check_deploy,
    .apply = apply_deploy,
};

/* A hurried game does not ask a player who has nothing left, unless a free action may yet send a figure home.
 */
static gboolean deploy_waits(TmGame *game)
{
    if (G_UNLIKELY(game->state->deploy_spent))
        return FALSE;
    const guint8 *supply = game->state->supply[game->state->active];
    for (TmFigureKind kind = 0; kind < game->rules->n_figures; kind++)
        if (supply[kind] > 0)
            return TRUE;
    return tm_game_stops_at_gap(game) || game->rules->hooks[0].offer_deployments;
}

const TmTurnStep tm_turn_step_deploy = {
    .name = "deploy",
    .stage = TM_STAGE_DEPLOY,
    .verbs = {&tm_verb_deploy},
    .gap = TRUE,
    .waits = deploy_waits,
    .offer = offer_deployments,
    .decline = tm_turn_step_decline_by_pass,
};
