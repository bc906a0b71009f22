/* Bridges: when one may be built. The board itself knows what one does. */
#include "engine/chits.h"
#include "expansions/bridges-castles/bridges-castles.h"

/* North to south, or east to west: the first side that it reaches. */
typedef guint Axis;
#define N_AXES 2

/* Where a bridge goes. */
typedef struct {
    TmSiteId site; /* 0 for none */
    Axis axis;
} Span;

static const TmComponent bridges = {"bridges", .per_player = TRUE,
                                    .setting = {.name = "bridges-built", .n_numbers = 1, .max = 3},
                                    .shares = {3, 3, 3, 3, 2, 2}};
static const TmComponent has_built = {TM_FLAG("has-built-bridge"), .lasts = TM_LASTS_TILE};
static const TmComponent tokens[N_AXES] = {
    {"bridge-ns", TM_COMPONENT_TOKEN, .on = TM_ON_TILE, .bridges = TM_BIT(TM_SIDE_N) | TM_BIT(TM_SIDE_S),
     .turned = &tokens[1]},
    {"bridge-ew", TM_COMPONENT_TOKEN, .on = TM_ON_TILE, .bridges = TM_BIT(TM_SIDE_E) | TM_BIT(TM_SIDE_W),
     .turned = &tokens[0]},
};
static const TmVerb verb_build;
static const TmVerb verb_span;

/* The layout with a bridge along this axis of the board, or 0 if it can take none. */
static guint32 with_bridge(const TmGame *game, guint32 layout, Axis axis)
{
    return tm_layout_bridged(&game->rules->layouts[layout], tokens[axis].bridges);
}

static gboolean has_one_left(const TmGame *game)
{
    return tm_game_value(game, &bridges, game->state->active) > 0;
}

static gboolean fits_on_laid_tile(const TmGame *game, Span span)
{
    guint32 layout = with_bridge(game, game->sites[span.site].layout, span.axis);
    return layout && tm_site_clashes(game, span.site, &game->rules->layouts[layout]) == 0;
}

static void spend(TmGame *game, Span span)
{
    TmState *state = game->state;
    tm_game_add_value(game, &bridges, state->active, -1);
    tm_game_set_value(game, &has_built, TM_NO_PLAYER, TRUE);
    TmEvent *event = tm_game_event(game, "bridge.build", "", state->active);
    tm_event_add_segment(
        event, TM_ROLE_SUBJECT,
        tm_spot_of_segment(game->sites[span.site].cell, tm_site_layout(game, span.site)->n_segments - 1U));
    tm_game_emit(game, event);
}

static const char *find_fault(const TmGame *game, Span span)
{
    gboolean is_near = tm_site_is_placed(game, span.site);
    for (TmSide side = 0; side < TM_N_SIDES; side++)
        is_near |= tm_site_is_placed(game, game->sites[span.site].neighbors[side]);
    if (!has_one_left(game))
        return "supply";
    if (tm_game_value(game, &has_built, TM_NO_PLAYER))
        return "once";
    return !is_near ? "far" : fits_on_laid_tile(game, span) ? NULL : "ends";
}

static void check_build(const TmGame *game, const TmAction *action, TmVerdict *verdict)
{
    Span span = {tm_board_require_tile(game, action->target.spot.cell, verdict), action->value % N_AXES};
    const char *fault = !game->state->placed ? "early" : span.site ? find_fault(game, span) : NULL;
    if (fault)
        tm_verdict_refuse(verdict, "bridge.build", fault, game->state->active);
    tm_verdict_describe(verdict, TM_ROLE_TO, action->target);
}

static void build(TmGame *game, Span span)
{
    tm_chits_add(game, &tokens[span.axis], tm_chit_on_tile(span.site));
}

static void apply_build(TmGame *game, const TmAction *action)
{
    Span span = {tm_board_find_site(game, action->target.spot.cell), action->value % N_AXES};
    build(game, span);
    spend(game, span);
}

static void offer_at(const TmGame *game, TmSiteId site, TmActionList *list)
{
    for (Axis axis = 0; axis < N_AXES; axis++) {
        if (find_fault(game, (Span){site, axis}))
            continue;
        TmAction *action = tm_action_list_add(list, &verb_build);
        action->target.spot.cell = game->sites[site].cell;
        action->value = axis;
    }
}

static gboolean can_build(const TmGame *game, const TmVerb *verb)
{
    return game->state->placed && has_one_left(game) && !tm_game_value(game, &has_built, TM_NO_PLAYER);
}

static void offer_bridges(const TmGame *game, const TmVerb *verb, TmActionList *list)
{
    TmSiteId placed[TM_MAX_PARTS];
    guint32 listed = tm_game_new_stamp(game);
    for (guint i = can_build(game, verb) ? tm_game_placed_sites(game, placed) : 0; i-- > 0;) {
        for (guint side = 0; side <= TM_N_SIDES; side++) {
            TmSiteId site = side < TM_N_SIDES ? game->sites[placed[i]].neighbors[side] : placed[i];
            if (game->scratch->site_stamps[site] != listed)
                offer_at(game, site, list);
            game->scratch->site_stamps[site] = listed;
        }
    }
}

static const TmVerb verb_build = {
    .name = "bridge",
    .params = {{"at", TM_PARAM_CELL, TM_SLOT_TARGET, FALSE, NULL},
               {"across", TM_PARAM_CHOICE, TM_SLOT_VALUE, FALSE, (const char *const[]){"NS", "EW", NULL}}},
    .check = check_build,
    .apply = apply_build,
    .offer = offer_bridges,
    .is_possible = can_build,
};

/* The one bridge that lets the tile in hand lie where its edges clash: on the tile itself if that will do,
 * else on a neighbour. */
static Span find_needed_bridge(const TmGame *game, TmSiteId site, TmRotation rotation)
{
    guint32 layout = tm_layout_index(game->state->hand, rotation);
    TmSideSet clashes = tm_site_clashes(game, site, &game->rules->layouts[layout]);
    if (!site || !clashes || game->rules->layouts[layout].tile->next_part || tm_site_has_tile(game, site) ||
        !tm_rules_allow_placement(game, site, game->sites[site].cell, rotation, NULL) ||
        !tm_board_has_room(game, game->sites[site].cell))
        return (Span){0};
    TmSide side = (TmSide)__builtin_ctz(clashes);
    guint32 bridged = with_bridge(game, layout, side % N_AXES);
    if (bridged && tm_site_clashes(game, site, &game->rules->layouts[bridged]) == 0)
        return (Span){site, side % N_AXES};
    Span beside = {game->sites[site].neighbors[side], side % N_AXES};
    gboolean meets_road = clashes == TM_BIT(side) && game->rules->layouts[layout].edges[side] == TM_ROAD;
    return meets_road && fits_on_laid_tile(game, beside) ? beside : (Span){0};
}

static void offer_spans(const TmGame *game, TmActionList *list, gconstpointer data)
{
    for (TmSiteId site = 1; has_one_left(game) && site < game->state->n_sites; site++) {
        for (TmRotation rotation = 0; !tm_site_has_tile(game, site) && rotation < TM_N_ROTATIONS;
             rotation++) {
            if (!find_needed_bridge(game, site, rotation).site)
                continue;
            TmAction *action = tm_action_list_add(list, &verb_span);
            action->target.spot.cell = game->sites[site].cell;
            action->value = rotation;
        }
    }
}

static void check_span(const TmGame *game, const TmAction *action, TmVerdict *verdict)
{
    TmLaidTile laid = {tm_game_tile_in_hand(game), action->target.spot.cell, action->value % TM_N_ROTATIONS};
    if (!laid.tile)
        return;
    if (!has_one_left(game))
        tm_verdict_refuse(verdict, "bridge.build", "supply", game->state->active);
    if (!find_needed_bridge(game, tm_board_find_site(game, laid.cell), laid.rotation).site)
        tm_verdict_refuse(verdict, "bridge.build", "no-help", game->state->active);
    tm_verdict_describe(verdict, TM_ROLE_TO, action->target);
    tm_verdict_describe_tile(verdict, laid);
}

static void apply_span(TmGame *game, const TmAction *action)
{
    TmSiteId site = tm_board_find_site(game, action->target.spot.cell);
    TmRotation rotation = action->value % TM_N_ROTATIONS;
    Span span = find_needed_bridge(game, site, rotation);
    if (span.site == site)
        game->state->hand =
            tm_layout_kind(with_bridge(game, tm_layout_index(game->state->hand, rotation), span.axis));
    else
        build(game, span);
    tm_verb_place.apply(game, action);
    if (span.site == site)
        build(game, span);
    spend(game, span);
}

static const TmVerb verb_span = {
    .name = "place-with-bridge",
    .params = {{"at", TM_PARAM_CELL, TM_SLOT_TARGET, FALSE, NULL},
               {"rotate", TM_PARAM_ROTATION, TM_SLOT_VALUE, TRUE, NULL}},
    .check = check_span,
    .apply = apply_span,
    .joins = &tm_turn_step_place,
};

const TmModule tm_module_bridge = {
    .name = "bridge",
    .components = (const TmComponent *const[]){&bridges, &tokens[0], &tokens[1], &has_built, NULL},
    .verbs = (const TmVerb *const[]){&verb_build, &verb_span, NULL},
    .hooks = {.offer_placements = offer_spans},
};

const TmModule *const tm_bridges_castles_modules[] = {&tm_module_bridge, &tm_module_castle, NULL};
