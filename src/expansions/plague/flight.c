/* The flight: one follower a turn, along its own feature, past no flea. */
#include "expansions/plague/plague.h"

const TmOption tm_option_plague_flight = {.name = "plague-flight",
                                          .choices = (const char *const[]){"any", "infested", NULL}};
const TmOption tm_option_plague_crossing = {.name = "plague-crossing", .choices = TM_YES_OR_NO};

/* The marks of a tile that no flight passes. */
static guint blocking_marks(const TmGame *game)
{
    gboolean crosses = *tm_ruleset_option(game->rules, &tm_option_plague_crossing) == 0;
    return crosses ? TM_PLAGUE_FLEA : TM_PLAGUE_INFESTED;
}

typedef struct {
    guint marks;
    TmSiteId site;
} Blocks;

/* A way may come to a blocking tile, which shows where it is blocked, but leads no further. */
static guint find_exits(const TmGame *game, TmSegmentId segment, TmSegmentId exits[TM_MAX_EXITS],
                        gconstpointer data)
{
    const Blocks *blocks = data;
    return (tm_plague_marks_at(game, segment) & blocks->marks) || game->segments[segment].site == blocks->site
               ? 0
               : tm_segment_neighbors(game, segment, exits);
}

static TmReach explore(const TmGame *game, const TmPiece *piece, guint blocking)
{
    return tm_board_explore(game, piece->segment, find_exits, &(Blocks){blocking, 0});
}

TmReach tm_plague_reach(const TmGame *game, TmSegmentId from, TmSiteId blocked)
{
    return tm_board_explore(game, from, find_exits, &(Blocks){blocking_marks(game), blocked});
}

static gboolean has_cause(const TmGame *game, const TmPiece *piece)
{
    if (*tm_ruleset_option(game->rules, &tm_option_plague_flight) == 0)
        return TRUE;
    TM_FOREACH_SEGMENT (id, game, piece->segment)
        if (tm_plague_marks_at(game, id) & TM_PLAGUE_INFESTED)
            return TRUE;
    return FALSE;
}

static gboolean may_end_on(const TmGame *game, const TmPiece *piece, TmSegmentId to, TmVerdict *verdict)
{
    return tm_rules_admit(game, &(TmArrival){TM_ARRIVAL_SHIFT, to, piece->player, piece->kind}, verdict);
}

static gboolean is_possible(const TmGame *game, const TmVerb *verb)
{
    return tm_plague_of(game)->n_outbreaks > 0 && !tm_plague_did(game, &tm_plague_has_fled);
}

static void offer_flights(const TmGame *game, const TmVerb *verb, TmActionList *list)
{
    if (!is_possible(game, verb))
        return;
    guint blocking = blocking_marks(game);
    TM_FOREACH_PIECE (piece, game) {
        if (piece->player != game->state->active || !tm_plague_affects(game, piece) ||
            tm_piece_has_earlier_twin(game, piece) || !has_cause(game, piece))
            continue;
        TmReach reach = explore(game, piece, blocking);
        for (guint i = 1; i < reach.count; i++) {
            if (!may_end_on(game, piece, reach.segments[i], NULL))
                continue;
            TmAction *action = tm_action_list_add(list, &tm_verb_flee);
            action->source = tm_piece_figure(game, piece);
            action->target.spot = tm_segment_spot(game, reach.segments[i]);
        }
    }
}

static void check_fugitive(const TmGame *game, const TmPiece *piece, TmVerdict *verdict)
{
    TmPlayer player = game->state->active;
    if (piece->player != player)
        tm_verdict_refuse(verdict, "plague.flight", "not-own", player);
    if (!tm_plague_affects(game, piece))
        tm_verdict_refuse(verdict, "plague.flight", "not-follower", player);
    if (tm_segment_type(game, piece->segment)->terrain->shape == TM_SHAPE_BUILDING)
        tm_verdict_refuse(verdict, "plague.monk", "", player);
    if (!has_cause(game, piece))
        tm_event_add_feature(tm_verdict_refuse(verdict, "plague.flight", "not-infested", player),
                             TM_ROLE_SUBJECT, tm_segment_spot(game, piece->segment));
}

/* Blames the first blocking tile on the way that would be shortest without the plague. */
static void blame_blocker(const TmGame *game, const TmPiece *piece, TmSegmentId to, TmEvent *breach)
{
    guint blocking = blocking_marks(game);
    TmSegmentId blocker = to;
    explore(game, piece, 0);
    for (TmSegmentId id = to; id; id = game->scratch->came_from[id])
        if (tm_plague_marks_at(game, id) & blocking)
            blocker = id;
    tm_event_add_route(breach, TM_ROLE_BLOCKED_ROUTE, game, blocker, 0);
    tm_event_add_cell(breach, TM_ROLE_BLAME, tm_segment_site(game, blocker)->cell, 0);
}

static void check_way(const TmGame *game, const TmPiece *piece, TmSegmentId to, TmVerdict *verdict)
{
    TmPlayer player = game->state->active;
    if (to == piece->segment) {
        tm_verdict_refuse(verdict, "plague.flight", "same-segment", player);
    } else if (tm_feature_id(game, to) != tm_feature_id(game, piece->segment)) {
        tm_event_add_feature(tm_verdict_refuse(verdict, "plague.flight", "other-feature", player),
                             TM_ROLE_SUBJECT, tm_segment_spot(game, piece->segment));
    } else {
        TmReach reach = explore(game, piece, blocking_marks(game));
        if (!tm_reach_has(game, &reach, to) || (tm_plague_marks_at(game, to) & TM_PLAGUE_FLEA))
            blame_blocker(game, piece, to, tm_verdict_refuse(verdict, "plague.flight-blocked", "", player));
    }
    may_end_on(game, piece, to, verdict);
}

static void check_flight(const TmGame *game, const TmAction *action, TmVerdict *verdict)
{
    const TmPlague *plague = tm_plague_of(game);
    if (plague->n_outbreaks == 0)
        tm_verdict_refuse(verdict, "plague.flight", "no-outbreak", game->state->active);
    if (tm_plague_did(game, &tm_plague_has_fled))
        tm_verdict_refuse(verdict, "plague.flight-once", "", game->state->active);
    const TmPiece *piece = tm_pieces_require(game, action->source, verdict);
    if (!piece)
        return;
    check_fugitive(game, piece, verdict);
    TmSegmentId to = tm_board_require_segment(game, action->target.spot, verdict);
    if (to)
        check_way(game, piece, to, verdict);
    tm_verdict_describe(verdict, TM_ROLE_FROM, action->source);
    if (to)
        tm_verdict_describe(verdict, TM_ROLE_TO, (TmFigure){action->target.spot, piece->player, piece->kind});
}

static void describe_ways(const TmGame *game, const TmPiece *piece, TmSegmentId to, TmEvent *event)
{
    guint blocking = blocking_marks(game);
    TmReach reach = explore(game, piece, blocking);
    tm_event_add_figure(event, TM_ROLE_FROM, tm_piece_figure(game, piece));
    tm_event_add_route(event, TM_ROLE_ROUTE, game, to, 0);
    guint32 *blockers = game->scratch->site_stamps;
    int n_blocked = 0;
    for (guint i = 1; i < reach.count; i++) {
        TmSegmentId id = reach.segments[i];
        TmSiteId site = game->segments[id].site;
        if (may_end_on(game, piece, id, NULL)) {
            tm_event_add_segment(event, TM_ROLE_OPTION, tm_segment_spot(game, id));
        } else if ((tm_plague_marks_at(game, id) & blocking) && blockers[site] != reach.stamp) {
            blockers[site] = reach.stamp;
            tm_event_add_route(event, TM_ROLE_BLOCKED_ROUTE, game, id, n_blocked++);
        }
    }
}

static void apply_flight(TmGame *game, const TmAction *action)
{
    TmPiece *piece = tm_pieces_find(game, action->source);
    TmSegmentId to = tm_board_find_segment(game, action->target.spot);
    TmEvent *event = tm_game_event(game, "plague.flight", "", game->state->active);
    if (event)
        describe_ways(game, piece, to, event);
    tm_piece_move(game, piece, to);
    tm_game_set_value(game, &tm_plague_has_fled, TM_NO_PLAYER, TRUE);
    tm_event_add_figure(event, TM_ROLE_TO, tm_piece_figure(game, piece));
    tm_game_emit(game, event);
}

const TmVerb tm_verb_flee = {
    .name = "flee",
    .params = {{"from", TM_PARAM_FIGURE, TM_SLOT_SOURCE, FALSE, NULL},
               {"to", TM_PARAM_SPOT, TM_SLOT_TARGET, FALSE, NULL}},
    .check = check_flight,
    .apply = apply_flight,
    .offer = offer_flights,
    .is_possible = is_possible,
};
