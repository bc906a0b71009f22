/* The Ferries: a ferry joins two of a lake's roads, and is moved when its road is extended. */
#include "engine/chits.h"
#include "engine/route.h"
#include "engine/turn.h"

#define LAKE "ferry-lake"
#define N_CROSSINGS 6

static void check_token(const TmGame *game, const TmToken *token, TmVerdict *problems);

/* A ferry is two tokens of one number, one at each of its jetties. */
static const TmComponent jetty = {"jetty",          TM_COMPONENT_TOKEN, .on = TM_ON_SEGMENT,
                                  .numbered = TRUE, .links = TRUE,      .check = check_token};
static const TmComponent moved = {"moved-ferry", TM_COMPONENT_TOKEN, .on = TM_ON_TILE,
                                  .lasts = TM_LASTS_TILE};

static const TmSide crossings[N_CROSSINGS][2] = {{TM_SIDE_N, TM_SIDE_E}, {TM_SIDE_N, TM_SIDE_S},
                                                 {TM_SIDE_N, TM_SIDE_W}, {TM_SIDE_E, TM_SIDE_S},
                                                 {TM_SIDE_E, TM_SIDE_W}, {TM_SIDE_S, TM_SIDE_W}};
static const TmVerb verb_ferry;

static void check_token(const TmGame *game, const TmToken *token, TmVerdict *problems)
{
    if (!tm_site_has_symbol(game, tm_board_find_site(game, token->cell), LAKE))
        tm_token_refuse(problems, "misplaced", token->cell);
}

static gboolean has_ferry(const TmGame *game, TmSegmentId road)
{
    if (tm_segment_site(game, road)->n_chits > 0)
        TM_FOREACH_CHIT (chit, game, &jetty)
            if (tm_chit_segment(game, chit) == road)
                return TRUE;
    return FALSE;
}

/* Gives the two roads, if a ferry could lie between them and does not. */
static gboolean find_jetties(const TmGame *game, TmSiteId lake, guint crossing, TmSegmentId roads[2])
{
    const TmLayout *layout = tm_site_layout(game, lake);
    for (guint i = 0; i < 2; i++) {
        if (crossing >= N_CROSSINGS || layout->edges[crossings[crossing][i]] != TM_ROAD)
            return FALSE;
        roads[i] = tm_site_segment(game, lake, layout->side_segments[crossings[crossing][i]]);
    }
    return roads[0] != roads[1] && !(has_ferry(game, roads[0]) && has_ferry(game, roads[1]));
}

static void offer_crossings(const TmGame *game, TmSiteId lake, TmActionList *list)
{
    TmSegmentId roads[2];
    for (guint i = 0; i < list->count; i++)
        if (list->actions[i].verb == &verb_ferry &&
            tm_cell_equal(list->actions[i].target.spot.cell, game->sites[lake].cell))
            return;
    for (guint crossing = 0; crossing < N_CROSSINGS; crossing++) {
        if (!find_jetties(game, lake, crossing, roads))
            continue;
        TmAction *action = tm_action_list_add(list, &verb_ferry);
        action->target.spot = tm_spot_of_cell(game->sites[lake].cell);
        action->value = crossing;
    }
}

static gboolean is_movable(const TmGame *game, TmSegmentId road)
{
    return has_ferry(game, road) && !tm_site_chit(game, game->segments[road].site, &moved);
}

static guint follow_to_ferry(const TmGame *game, TmSegmentId road, TmSegmentId exits[TM_MAX_EXITS],
                             gconstpointer data)
{
    gboolean stops = has_ferry(game, road) && game->segments[road].site != game->state->placed;
    return stops ? 0 : tm_segment_neighbors(game, road, exits);
}

static void offer_new(const TmGame *game, TmActionList *list)
{
    TmSiteId site = game->state->placed;
    if (tm_site_has_symbol(game, site, LAKE) && !tm_site_chit(game, site, &jetty))
        offer_crossings(game, site, list);
}

/* The nearest ferry in each direction, along each road of the new tile. */
static void offer_moves(const TmGame *game, TmActionList *list)
{
    tm_action_list_add(list, &tm_verb_pass);
    for (TmSegmentId id = tm_site_segment(game, game->state->placed, 0); id < game->state->n_segments; id++) {
        if (game->segments[id].terrain != TM_ROAD || !tm_feature_chit(game, id, &jetty))
            continue;
        TmReach reach = tm_board_explore(game, id, follow_to_ferry, NULL);
        for (guint i = 0; i < reach.count; i++)
            if (is_movable(game, reach.segments[i]))
                offer_crossings(game, game->segments[reach.segments[i]].site, list);
    }
}

static void check(const TmGame *game, const TmAction *action, TmVerdict *verdict)
{
    g_auto(TmActionList) legal = {0};
    const char *fault = "lake";
    tm_game_legal_of(game, &verb_ferry, &legal);
    for (guint i = 0; i < legal.count; i++) {
        if (!tm_cell_equal(legal.actions[i].target.spot.cell, action->target.spot.cell))
            continue;
        if (legal.actions[i].value == action->value)
            return;
        fault = "jetties";
    }
    tm_event_add_cell(tm_verdict_refuse(verdict, "ferry.move", fault, game->state->active), TM_ROLE_TO,
                      action->target.spot.cell, 0);
}

static void apply(TmGame *game, const TmAction *action)
{
    TmSiteId lake = tm_board_find_site(game, action->target.spot.cell);
    TmSegmentId roads[2] = {0};
    guint n_ends = 0;
    int number = 1;
    find_jetties(game, lake, action->value, roads);
    /* Both ends move at once, so that no road is completed on the way. */
    TM_FOREACH_CHIT (chit, game, &jetty) {
        number = MAX(number, chit->number + 1);
        if (chit->site == lake && n_ends < 2)
            chit->segment = game->segments[roads[n_ends++]].index;
    }
    TmEvent *event = tm_game_event(game, n_ends ? "ferry.move" : "ferry.place", "", game->state->active);
    if (n_ends > 0)
        tm_board_reform(game);
    for (guint i = 0; n_ends == 0 && i < 2; i++) {
        TmChit end = tm_chit_on_segment(game, roads[i]);
        end.number = number;
        tm_chits_add(game, &jetty, end);
    }
    tm_chits_add(game, &moved, tm_chit_on_tile(lake));
    game->state->figures_moved = true;
    tm_event_add_feature(event, TM_ROLE_SUBJECT, tm_segment_spot(game, roads[0]));
    tm_game_emit(game, event);
    if (n_ends == 0)
        tm_game_finish_step(game);
}

static const TmVerb verb_ferry = {
    .name = "ferry",
    .params = {{"at", TM_PARAM_CELL, TM_SLOT_TARGET, FALSE, NULL},
               {"between", TM_PARAM_CHOICE, TM_SLOT_VALUE, FALSE,
                (const char *const[]){"NE", "NS", "NW", "ES", "EW", "SW", NULL}}},
    .check = check,
    .apply = apply,
};

static gboolean waits(TmGame *game)
{
    g_auto(TmActionList) actions = {0};
    tm_game_legal_of(game, &verb_ferry, &actions);
    return actions.count > 0;
}

static const TmTurnStep step_place = {
    "ferry", TM_STAGE_AFTER_DEPLOY, {&verb_ferry}, .waits = waits, .offer = offer_new};
static const TmTurnStep step_move = {
    "ferries",      TM_STAGE_AFTER_DEPLOY, {&verb_ferry},
    .waits = waits, .offer = offer_moves,  .decline = tm_turn_step_decline_by_pass};

static const TmModule module_ferry = {
    .name = "ferry",
    .symbols = (const char *const[]){LAKE, NULL},
    .before = (const char *const[]){"dragon", "after-action", NULL},
    .components = (const TmComponent *const[]){&jetty, &moved, NULL},
    .verbs = (const TmVerb *const[]){&verb_ferry, NULL},
    .steps = (const TmTurnStep *const[]){&step_place, &step_move, NULL},
};

const TmModule *const tm_ferries_modules[] = {&module_ferry, NULL};
