/* Bridges: a road laid straight over a tile, from field edge to field edge. A bridged tile is another kind of
 * tile, with one more segment and the same fields, which this module adds to the ruleset. */
#include "engine/pieces.h"
#include "expansions/modules.h"

/* North to south, or east to west: the first side that it reaches. */
typedef guint Axis;
#define N_AXES 2

typedef struct {
    TmTileKind (*bridged)[N_AXES]; /* For each tile of the sets, by its own axes; or TM_NO_TILE */
} Forms;

typedef struct {
    guint8 held[TM_MAX_PLAYERS];
    TmSiteId built_after; /* The tile of the last turn in which one was built */
} Bridges;

/* Where a bridge goes. */
typedef struct {
    TmSiteId site; /* 0 for none */
    Axis axis;
} Span;

static const TmOption setting_built = {.name = "bridges-built", .n_numbers = 1, .max = 3};
static const TmTokenType tokens[N_AXES] = {
    {.name = "bridge-ns", .bridges = TM_BIT(TM_SIDE_N) | TM_BIT(TM_SIDE_S), .turned = &tokens[1]},
    {.name = "bridge-ew", .bridges = TM_BIT(TM_SIDE_E) | TM_BIT(TM_SIDE_W), .turned = &tokens[0]},
};
static const TmVerb verb_build;
static const TmVerb verb_span;

static Bridges *bridges_of(const TmGame *game)
{
    return tm_game_slice(game, &tm_module_bridge);
}

static int bridges_each(const TmGame *game)
{
    return game->rules->n_players < 5 ? 3 : 2;
}

static gpointer prepare(TmRuleset *rules)
{
    Forms *forms = g_new(Forms, 1);
    forms->bridged = g_malloc_n(rules->n_set_tiles + 1, sizeof *forms->bridged);
    rules->keeps_spare_segment = TRUE;
    for (TmTileKind kind = 0; kind < rules->n_set_tiles; kind++) {
        const TmTile *plain = tm_ruleset_tile(rules, kind);
        for (Axis axis = 0; axis < N_AXES; axis++) {
            forms->bridged[kind][axis] = TM_NO_TILE;
            const TmTile *bridged = tm_tile_get_bridged(plain, tokens[axis].bridges);
            if (!bridged)
                continue;
            forms->bridged[kind][axis] = rules->tiles->len;
            g_ptr_array_add(rules->tiles, (gpointer)bridged);
        }
    }
    return forms;
}

static void release(gpointer data)
{
    Forms *forms = data;
    g_free(forms->bridged);
    g_free(forms);
}

/* The layout with a bridge along this axis of the board, or 0 if it can take none. */
static guint32 with_bridge(const TmGame *game, guint32 layout, Axis axis)
{
    const Forms *forms = tm_ruleset_use(game->rules, &tm_module_bridge)->data;
    TmTileKind kind = tm_layout_kind(layout);
    TmRotation rotation = game->rules->layouts[layout].rotation;
    TmTileKind bridged = layout && kind < game->rules->n_set_tiles
                             ? forms->bridged[kind][(axis + rotation) % N_AXES]
                             : TM_NO_TILE;
    return bridged == TM_NO_TILE ? 0 : tm_layout_index(bridged, rotation);
}

static gboolean fits_on_laid_tile(const TmGame *game, Span span)
{
    guint32 layout = with_bridge(game, game->sites[span.site].layout, span.axis);
    return layout && tm_site_clashes(game, span.site, &game->rules->layouts[layout]) == 0;
}

static void spend(TmGame *game, Span span)
{
    TmState *state = game->state;
    bridges_of(game)->held[state->active]--;
    bridges_of(game)->built_after = state->placed;
    TmEvent *event = tm_game_event(game, "bridge.build", "", state->active);
    tm_event_add_segment(
        event, TM_ROLE_SUBJECT,
        tm_spot_of_segment(game->sites[span.site].cell, tm_site_layout(game, span.site)->n_segments - 1U));
    tm_game_emit(game, event);
}

static const char *find_fault(const TmGame *game, Span span)
{
    const TmSite *placed = &game->sites[game->state->placed];
    gboolean is_near = span.site == game->state->placed;
    for (TmSide side = 0; side < TM_N_SIDES; side++)
        is_near |= placed->neighbors[side] == span.site;
    if (bridges_of(game)->held[game->state->active] == 0)
        return "supply";
    if (bridges_of(game)->built_after == game->state->placed)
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
    tm_board_add_path(game, span.site, with_bridge(game, game->sites[span.site].layout, span.axis));
}

static void apply_build(TmGame *game, const TmAction *action)
{
    Span span = {tm_board_find_site(game, action->target.spot.cell), action->value % N_AXES};
    build(game, span);
    spend(game, span);
}

/* Fills `spans` with the bridges that can be built now, and returns how many. */
static guint find_spans(const TmGame *game, Span spans[(TM_N_SIDES + 1) * N_AXES])
{
    TmSiteId placed = game->state->placed;
    guint count = 0;
    for (guint side = 0; placed && side <= TM_N_SIDES; side++) {
        for (Axis axis = 0; axis < N_AXES; axis++) {
            spans[count] = (Span){side < TM_N_SIDES ? game->sites[placed].neighbors[side] : placed, axis};
            count += !find_fault(game, spans[count]);
        }
    }
    return count;
}

static gboolean can_build(const TmGame *game)
{
    Span spans[(TM_N_SIDES + 1) * N_AXES];
    return find_spans(game, spans) > 0;
}

static void offer_bridges(const TmGame *game, TmActionList *list)
{
    Span spans[(TM_N_SIDES + 1) * N_AXES];
    for (guint i = 0, count = find_spans(game, spans); i < count; i++) {
        TmAction *action = tm_action_list_add(list, &verb_build);
        action->target.spot.cell = game->sites[spans[i].site].cell;
        action->value = spans[i].axis;
    }
}

static const TmVerb verb_build = {
    .name = "bridge",
    .params = {{"at", TM_PARAM_CELL, TM_SLOT_TARGET, FALSE, NULL},
               {"across", TM_PARAM_CHOICE, TM_SLOT_VALUE, FALSE, (const char *const[]){"NS", "EW", NULL}}},
    .check = check_build,
    .apply = apply_build,
    .offer = offer_bridges,
};

/* The one bridge that lets the tile in hand lie where its edges clash: on the tile itself if that will do,
 * else on a neighbour. */
static Span find_needed_bridge(const TmGame *game, TmSiteId site, TmRotation rotation)
{
    guint32 layout = tm_layout_index(game->state->hand, rotation);
    TmSideSet clashes = tm_site_clashes(game, site, &game->rules->layouts[layout]);
    if (!site || !clashes || tm_site_has_tile(game, site) ||
        !tm_rules_allow_placement(game, site, rotation, NULL) ||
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

static void offer_spans(const TmGame *game, TmActionList *list)
{
    for (TmSiteId site = 1; bridges_of(game)->held[game->state->active] > 0 && site < game->state->n_sites;
         site++) {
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
    if (bridges_of(game)->held[game->state->active] == 0)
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

static TmTileKind lay_as(const TmGame *game, const TmPosition *position, TmLaidTile laid, TmTileKind kind)
{
    for (guint i = 0; i < position->tokens->len; i++) {
        const TmToken *token = &g_array_index(position->tokens, TmToken, i);
        for (Axis axis = 0; axis < N_AXES; axis++) {
            guint32 bridged = token->type == &tokens[axis] && tm_cell_equal(token->cell, laid.cell)
                                  ? with_bridge(game, tm_layout_index(kind, laid.rotation), axis)
                                  : 0;
            if (bridged)
                return tm_layout_kind(bridged);
        }
    }
    return kind;
}

/* The axis of the tile's bridge, or N_AXES. */
static Axis axis_at(const TmGame *game, TmSiteId site)
{
    const TmLayout *layout = tm_site_layout(game, site);
    if (layout->n_segments == 0 || !layout->tile->segments[layout->n_segments - 1].is_bridge)
        return N_AXES;
    return tm_segment_sides(game, tm_site_segment(game, site, layout->n_segments - 1U)) & TM_BIT(TM_SIDE_N)
               ? 0
               : 1;
}

static void load(TmGame *game, const TmPosition *position, TmVerdict *problems)
{
    for (TmPlayer player = 0; player < game->rules->n_players; player++)
        bridges_of(game)->held[player] =
            (guint8)MAX(0, bridges_each(game) - tm_position_setting(position, &setting_built, player));
    for (guint i = 0; i < position->tokens->len; i++) {
        const TmToken *token = &g_array_index(position->tokens, TmToken, i);
        for (Axis axis = 0; axis < N_AXES; axis++) {
            TmSiteId site = tm_token_site(game, token, &tokens[axis], problems);
            if (site && axis_at(game, site) != axis)
                tm_token_refuse(problems, "misplaced", token->cell);
        }
    }
}

static void save(const TmGame *game, TmPosition *position)
{
    for (TmPlayer player = 0; player < game->rules->n_players; player++)
        tm_position_add_setting(position, &setting_built, player,
                                bridges_each(game) - bridges_of(game)->held[player]);
    for (TmSiteId site = 1; site < game->state->n_sites; site++) {
        Axis axis = axis_at(game, site);
        if (axis == N_AXES)
            continue;
        TmToken token = {&tokens[axis], game->sites[site].cell, .look = tokens[axis].name};
        g_array_append_val(position->tokens, token);
    }
}

static void add_counters(const TmGame *game, GArray *counters)
{
    for (TmPlayer player = 0; player < game->rules->n_players; player++)
        tm_counters_add(counters, "bridges", player, bridges_of(game)->held[player]);
}

TM_DEFINE_SLICE_SIZE(Bridges)

const TmModule tm_module_bridge = {
    .name = "bridge",
    .player_settings = (const TmOption *const[]){&setting_built, NULL},
    .tokens = (const TmTokenType *const[]){&tokens[0], &tokens[1], NULL},
    .verbs = (const TmVerb *const[]){&verb_build, &verb_span, NULL},
    .prepare = prepare,
    .release = release,
    .slice_size = slice_size,
    .hooks = {.load = load,
              .save = save,
              .add_counters = add_counters,
              .lay_as = lay_as,
              .offer_placements = offer_spans,
              .keeps_gap_open = can_build},
};
