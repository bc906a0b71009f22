/* Checks the state that play keeps up against the tiles and figures alone. It goes by cells and tile types,
 * and trusts none of the links, layouts and counts that it checks. */
#include "engine/chits.h"

typedef struct {
    guint size;
    int open;
    gboolean mislabelled;
} Tally;

static const TmTerrain *edge_of(TmLaidTile laid, TmSide side)
{
    return laid.tile->edges[tm_side_rotate(side, tm_rotation_inverse(laid.rotation))];
}

static void enqueue(const TmGame *game, GArray *queue, gboolean *seen, TmCell cell, guint index)
{
    TmSegmentId id = tm_board_find_segment(game, tm_spot_of_segment(cell, index));
    if (!seen[id])
        g_array_append_val(queue, id);
    seen[id] = TRUE;
}

static gboolean reaches(TmLaidTile laid, guint index, TmSide side)
{
    const TmSegment *segment = &laid.tile->segments[index];
    return (tm_side_set_rotate(segment->sides | segment->shares, laid.rotation) & TM_BIT(side)) != 0;
}

/* Queues the segments that this one runs into, and returns its open edges. */
static int follow_edges(const TmGame *game, TmSpot spot, GArray *queue, gboolean *seen)
{
    TmLaidTile laid = tm_game_tile_at(game, spot.cell);
    int open = 0;
    for (TmHalfEdge half = 0; half < TM_N_HALF_EDGES; half++) {
        TmSide side = half / 2;
        TmSide back = tm_side_opposite(side);
        TmLaidTile other = tm_game_tile_at(game, tm_cell_neighbor(spot.cell, side));
        gboolean joins = other.tile && tm_terrain_equal(edge_of(other, back), edge_of(laid, side));
        if (joins && tm_tile_field_at_half_edge(laid.tile, laid.rotation, half) == spot.segment)
            enqueue(game, queue, seen, other.cell,
                    tm_tile_field_at_half_edge(other.tile, other.rotation, tm_half_edge_opposite(half)));
        if (half % 2 || !reaches(laid, spot.segment, side))
            continue;
        for (guint index = 0; joins && index < other.tile->n_segments; index++)
            if (reaches(other, index, back))
                enqueue(game, queue, seen, other.cell, index);
        open += !joins && (!other.tile || edge_of(other, back) != &tm_terrain_wall);
    }
    return open;
}

/* Queues the segments that this one is linked to, and returns its mouths that stay open. */
static int follow_links(const TmGame *game, TmSegmentId id, GArray *queue, gboolean *seen)
{
    int open = 0;
    for (const TmComponent *const *link = tm_ruleset_components(game->rules); game->rules->has_links && *link;
         link++) {
        int mouths =
            (*link)->mouth ? (int)tm_symbols_count(&tm_segment_type(game, id)->symbols, (*link)->mouth) : 0;
        open += mouths;
        TM_FOREACH_CHIT (chit, game, *link) {
            const TmChit *partner = tm_chit_segment(game, chit) == id ? tm_chit_partner(game, chit) : NULL;
            if (!partner || !tm_segments_may_link(game, id, tm_chit_segment(game, partner)))
                continue;
            enqueue(game, queue, seen, game->sites[partner->site].cell, partner->segment);
            open -= mouths > 0;
        }
    }
    return open;
}

static Tally flood(const TmGame *game, TmSegmentId start, gboolean *seen)
{
    Tally tally = {0};
    g_autoptr(GArray) queue = g_array_new(FALSE, FALSE, sizeof(TmSegmentId));
    g_array_append_val(queue, start);
    seen[start] = TRUE;
    for (; tally.size < queue->len; tally.size++) {
        TmSegmentId id = g_array_index(queue, TmSegmentId, tally.size);
        tally.open +=
            follow_edges(game, tm_segment_spot(game, id), queue, seen) + follow_links(game, id, queue, seen);
        tally.mislabelled |= tm_feature_id(game, id) != tm_feature_id(game, start);
    }
    for (guint i = 0; i < game->rules->terrains[game->segments[start].terrain].n_area; i++)
        tally.open += !tm_game_tile_at(game, tm_building_cell(game, start, i)).tile;
    return tally;
}

static const char *audit_feature(const TmGame *game, TmSegmentId start, gboolean *seen)
{
    const TmBoardSegment *kept = tm_feature_of(game, start);
    Tally tally = flood(game, start, seen);
    guint ring = 0;
    guint followers = 0;
    guint things = 0;
    TM_FOREACH_SEGMENT (id, game, start)
        ring += tm_feature_id(game, id) == kept->feature;
    TM_FOREACH_PIECE (piece, game) {
        things += tm_piece_is_on(game, piece, kept->feature);
        followers += tm_piece_is_follower(game, piece) && tm_piece_is_on(game, piece, kept->feature);
    }
    for (guint i = 0; i < game->state->n_chits; i++)
        things += tm_feature_id(game, tm_chit_segment(game, &game->chits[i])) == kept->feature;

    if (tally.mislabelled || tally.size != kept->size || ring != kept->size)
        return "segments";
    TmShape shape = game->rules->terrains[kept->terrain].terrain->shape;
    if (shape == TM_SHAPE_FIELD || shape == TM_SHAPE_LANDMARK ? kept->open <= 0 : kept->open != tally.open)
        return "open edges";
    return followers == kept->followers && things == followers + kept->extras ? NULL : "figures and tokens";
}

static char *audit_features(const TmGame *game)
{
    g_autofree gboolean *seen = g_new0(gboolean, game->state->n_segments);
    for (TmSegmentId id = 1; id < game->state->n_segments; id++) {
        const char *fault =
            seen[id] || game->segments[id].terrain == TM_WALL ? NULL : audit_feature(game, id, seen);
        TmSpot spot = tm_segment_spot(game, id);
        if (fault)
            return g_strdup_printf("%s of segment %u at %d,%d", fault, spot.segment, spot.cell.x,
                                   spot.cell.y);
    }
    return NULL;
}

static const char *audit_supplies(const TmGame *game)
{
    guint out[TM_MAX_PLAYERS][TM_MAX_FIGURE_TYPES] = {{0}};
    TM_FOREACH_PIECE (piece, game) {
        out[piece->player][piece->kind]++;
        if (game->segments[piece->segment].terrain == TM_WALL)
            return "a figure with nothing under it";
    }
    for (const TmChit *chit = game->chits; chit < game->chits + game->state->n_chits; chit++) {
        if (tm_chit_type(game, chit)->kind == TM_COMPONENT_PLACE)
            out[chit->player][chit->figure]++;
        if (game->segments[tm_chit_segment(game, chit)].terrain == TM_WALL)
            return "a token with nothing under it";
    }
    for (TmPlayer player = 0; player < game->rules->n_players; player++)
        for (TmFigureKind kind = 0; kind < game->rules->n_figures; kind++)
            if (out[player][kind] + tm_game_supply(game, player, kind) + tm_game_lost(game, player, kind) !=
                game->rules->figure_counts[kind])
                return "supplies";
    return NULL;
}

static const char *audit_holes(const TmGame *game)
{
    guint holes = 0;
    for (TmSiteId site = 1; site < game->state->n_sites; site++) {
        guint beside = 0;
        for (TmSide side = 0; side < TM_N_SIDES; side++)
            beside += tm_game_tile_at(game, tm_cell_neighbor(game->sites[site].cell, side)).tile != NULL;
        if (tm_site_has_tile(game, site) && tm_site_clashes(game, site, tm_site_layout(game, site)))
            return "edges";
        holes += beside == TM_N_SIDES && !tm_site_has_tile(game, site);
    }
    return holes == game->state->n_holes ? NULL : "holes";
}

/* A cache is not hashed, so it must hold nothing that the rest of the state does not give. */
static const char *audit_caches(const TmGame *game)
{
    if (!TM_FIRST_HOOK(game->rules, refresh))
        return game->caches[0] == (guint8 *)game->pile_counts ? NULL : "a cache that nothing refreshes";
    g_autoptr(TmGame) fresh = tm_game_copy(game);
    g_auto(TmVerdict) problems = {0};
    tm_game_refresh(fresh, &problems);
    if (problems.refused)
        return tm_verdict_find(&problems, NULL)->rule;
    gsize size = (gsize)((guint8 *)game->pile_counts - game->caches[0]);
    return memcmp(fresh->caches[0], game->caches[0], size) == 0 && tm_game_hash(fresh) == tm_game_hash(game)
               ? NULL
               : "a cache";
}

char *tm_game_audit(const TmGame *game)
{
    const char *fault = audit_supplies(game);
    if (!fault)
        fault = audit_holes(game);
    if (!fault)
        fault = audit_caches(game);
    TM_FOREACH_HOOK (row, game->rules, audit)
        if (!fault)
            fault = row->calls->audit(game, row->data);
    return fault ? g_strdup(fault) : audit_features(game);
}
