/* The step of deploying a figure on the tile just placed. */
#include "engine/pieces.h"
#include "engine/turn.h"

static inline void offer_follower(const TmGame *game, TmSiteId site, TmFigure figure, TmActionList *list)
{
    TmSegmentId first = tm_site_segment(game, site, 0);
    guint32 terrains = game->rules->figure_terrains[figure.kind];
    TM_FOREACH_BIT (index, tm_site_layout(game, site)->claimable) {
        TmArrival arrival = {TM_ARRIVAL_DEPLOY, first + index, game->state->active, figure.kind};
        if (!(terrains & TM_BIT(game->segments[arrival.segment].terrain)) ||
            !tm_arrival_has_room(game, &arrival) || !tm_rules_admit(game, &arrival, NULL))
            continue;
        figure.spot.segment = (guint8)index;
        tm_action_list_add(list, &tm_verb_deploy)->target = figure;
    }
}

/* A deployment leaves its player unsaid: it is the active one. */
static inline void offer_on_site(const TmGame *game, TmSiteId site, TmActionList *list)
{
    for (TmFigureKind kind = 0; kind < game->rules->n_figures; kind++) {
        if (game->state->supply[game->state->active][kind] == 0)
            continue;
        TmFigure figure = {tm_spot_of_cell(game->sites[site].cell), TM_NO_PLAYER, kind};
        if (game->rules->figures[kind]->offer)
            game->rules->figures[kind]->offer(game, figure, list);
        else
            offer_follower(game, site, figure, list);
    }
}

static void offer_deployments(const TmGame *game, TmActionList *list)
{
    tm_action_list_add(list, &tm_verb_pass);
    TmSiteId sites[TM_MAX_PARTS];
    sites[0] = game->state->placed;
    for (guint i = 0, count = game->rules->most_parts > 1 ? tm_game_placed_sites(game, sites) : 1; i < count;
         i++)
        offer_on_site(game, sites[i], list);
    TM_FOREACH_HOOK (row, game->rules, offer_deployments)
        row->calls->offer_deployments(game, list, row->data);
}

TmFigure tm_game_deployed_figure(const TmGame *game, const TmAction *action)
{
    TmFigureKind kind = action->target.kind == TM_NO_FIGURE ? TM_FOLLOWER : action->target.kind;
    return (TmFigure){action->target.spot, game->state->active, kind};
}

static const TmTurnStep step_second;

void tm_game_check_supply(const TmGame *game, TmFigure figure, TmVerdict *verdict)
{
    if (tm_game_current_step(game) == &step_second && !game->rules->figures[figure.kind]->is_second)
        tm_verdict_refuse(verdict, "deploy.figure", "second", figure.player);
    if (tm_game_supply(game, figure.player, figure.kind) == 0)
        tm_verdict_refuse(verdict, "deploy.supply", "", figure.player);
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
    if (!tm_site_is_placed(game, tm_board_find_site(game, figure.spot.cell)))
        tm_event_add_cell(tm_verdict_refuse(verdict, "deploy.tile", "", figure.player), TM_ROLE_BLAME,
                          placed.cell, 0);
    tm_game_check_figure(game, figure, TM_ARRIVAL_DEPLOY, verdict);
    tm_game_check_supply(game, figure, verdict);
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
    tm_game_check_supply(game, figure, verdict);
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
    TmPiece piece = game->pieces[game->state->n_pieces - 1];
    TM_FOREACH_HOOK (row, game->rules, deployed)
        row->calls->deployed(game, &piece, row->data);
}

static void apply_deploy(TmGame *game, const TmAction *action)
{
    TmFigure figure = tm_game_deployed_figure(game, action);
    tm_game_deploy(game, figure,
                   tm_site_segment(game, tm_game_offered_site(game, figure), figure.spot.segment),
                   "deploy.figure", "");
}

const TmVerb tm_verb_deploy = {
    .name = "deploy",
    .params = {{"figure", TM_PARAM_FIGURE_KIND, TM_SLOT_TARGET, TRUE, NULL},
               {"on", TM_PARAM_PART, TM_SLOT_TARGET, FALSE, NULL}},
    .check = check_deploy,
    .apply = apply_deploy,
};

static gboolean deploy_waits(TmGame *game)
{
    return !game->state->deploy_spent;
}

/* A player who has nothing left can only pass. */
static gboolean has_choice(const TmGame *game)
{
    const guint8 *supply = game->state->supply[game->state->active];
    for (TmFigureKind kind = 0; kind < game->rules->n_figures; kind++)
        if (supply[kind] > 0)
            return TRUE;
    return TM_FIRST_HOOK(game->rules, offer_deployments) != NULL;
}

static void pass_deploying(TmGame *game)
{
    game->state->deploy_spent = true;
    tm_game_finish_step(game);
}

const TmTurnStep tm_turn_step_deploy = {
    .name = "deploy",
    .stage = TM_STAGE_DEPLOY,
    .verbs = {&tm_verb_deploy},
    .gap = TRUE,
    .waits = deploy_waits,
    .offer = offer_deployments,
    .decline = tm_turn_step_decline_by_pass,
    .passed = pass_deploying,
    .formality = &tm_verb_pass,
    .has_choice = has_choice,
};

/* A second figure */

static gboolean deploys_figure(const TmVerb *verb)
{
    return verb == &tm_verb_deploy ||
           (verb->joins == &tm_turn_step_deploy && verb->params[0].type == TM_PARAM_FIGURE_KIND);
}

static void offer_second(const TmGame *game, TmActionList *list)
{
    guint kept = list->count + 1;
    offer_deployments(game, list);
    for (guint i = kept; i < list->count; i++)
        if (deploys_figure(list->actions[i].verb) &&
            game->rules->figures[list->actions[i].target.kind]->is_second)
            list->actions[kept++] = list->actions[i];
    list->count = kept;
}

static gboolean second_waits(TmGame *game)
{
    g_auto(TmActionList) answers = {0};
    for (TmFigureKind kind = 0; !game->state->deploy_spent && !answers.count && kind < game->rules->n_figures;
         kind++)
        if (game->rules->figures[kind]->is_second && game->state->supply[game->state->active][kind] > 0)
            offer_second(game, &answers);
    return answers.count > 1;
}

static const TmTurnStep step_second = {
    .name = "deploy",
    .stage = TM_STAGE_DEPLOY,
    .takes = deploys_figure,
    .gap = TRUE,
    .waits = second_waits,
    .offer = offer_second,
    .decline = tm_turn_step_decline_by_pass,
};

const TmModule tm_module_second_figure = {.steps = (const TmTurnStep *const[]){&step_second, NULL}};
