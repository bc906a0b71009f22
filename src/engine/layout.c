/* Compiles a ruleset's tiles into layouts. */
#include "engine/board.h"

TmTerrainKind tm_ruleset_add_terrain(TmRuleset *rules, const TmTerrain *terrain)
{
    for (guint kind = 0; kind < rules->n_terrains; kind++)
        if (tm_terrain_equal(rules->terrains[kind].terrain, terrain))
            return (TmTerrainKind)kind;
    if (rules->n_terrains == TM_MAX_TERRAINS) {
        rules->overflows = TRUE;
        return TM_WALL;
    }
    rules->terrains[rules->n_terrains] =
        (TmTerrainRules){.terrain = terrain, .closed_rule = "deploy.terrain"};
    return (TmTerrainKind)rules->n_terrains++;
}

void tm_ruleset_add_tile_terrains(TmRuleset *rules)
{
    for (TmTileKind kind = 0; kind < rules->tiles->len; kind++)
        for (guint i = 0; i < tm_ruleset_tile(rules, kind)->n_segments; i++)
            tm_ruleset_add_terrain(rules, tm_ruleset_tile(rules, kind)->segments[i].terrain);
}

static gint32 count_openings(const TmRuleset *rules, const TmSegment *segment, TmTerrainKind terrain)
{
    TmShape shape = segment->terrain->shape;
    if (shape == TM_SHAPE_FIELD || shape == TM_SHAPE_LANDMARK)
        return 1;
    guint count =
        rules->terrains[terrain].n_area + (guint)__builtin_popcount(segment->sides | segment->shares);
    for (const TmComponent *const *link = tm_ruleset_components(rules); rules->has_links && *link; link++)
        count += (*link)->mouth ? tm_symbols_count(&segment->symbols, (*link)->mouth) : 0;
    return (gint32)count;
}

static void compile_areas(TmRuleset *rules)
{
    static const TmCell around[TM_N_AROUND] = {{-1, -1}, {0, -1}, {1, -1}, {-1, 0},
                                               {1, 0},   {-1, 1}, {0, 1},  {1, 1}};
    for (guint kind = 0; kind < rules->n_terrains; kind++) {
        TmTerrainRules *row = &rules->terrains[kind];
        if (row->area) {
            rules->wide_terrains |= TM_BIT(kind);
        } else if (row->terrain->shape == TM_SHAPE_BUILDING) {
            row->area = around;
            row->n_area = TM_N_AROUND;
        }
    }
}

/* A bridged tile is another kind of tile, with one more segment and the same fields. Gives, for each such
 * kind, twice the plain one's, plus 1 for a bridge from the east. */
static GArray *add_bridged_forms(TmRuleset *rules)
{
    GArray *origins = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint origin = 0; rules->keeps_spare_segment && origin < 2 * rules->n_set_tiles; origin++) {
        TmSideSet sides = tm_side_set_rotate(TM_BIT(TM_SIDE_N) | TM_BIT(TM_SIDE_S), origin % 2);
        const TmTile *bridged = tm_tile_get_bridged(tm_ruleset_tile(rules, origin / 2), sides);
        if (bridged) {
            g_ptr_array_add(rules->tiles, (gpointer)bridged);
            g_array_append_val(origins, origin);
        }
    }
    return origins;
}

static void relate_forms(TmRuleset *rules, const GArray *origins)
{
    for (guint i = 0; i < origins->len * TM_N_ROTATIONS; i++) {
        guint origin = g_array_index(origins, guint, i / TM_N_ROTATIONS);
        guint32 form = tm_layout_index(rules->n_set_tiles, 0) + i;
        guint32 plain = tm_layout_index(origin / 2, i % TM_N_ROTATIONS);
        rules->layouts[form].plain = plain;
        rules->layouts[plain].bridged[(origin + i) % 2] = form;
    }
}

static void compile_segments(TmRuleset *rules, guint32 index, TmBoardSegment *segments)
{
    TmLayout *layout = &rules->layouts[index];
    layout->segments = segments;
    layout->building = TM_NO_PART;
    TmSegmentSet cities = tm_tile_segments_of(layout->tile, &tm_terrain_city);
    layout->has_rare_symbols = layout->tile->symbols.count > 0;
    for (guint i = 0; i < layout->n_segments; i++) {
        const TmSegment *segment = &layout->tile->segments[i];
        TmTerrainKind terrain = tm_ruleset_add_terrain(rules, segment->terrain);
        segments[i] = (TmBoardSegment){.layout = index,
                                       .borders = segment->borders & cities,
                                       .index = (guint8)i,
                                       .terrain = terrain,
                                       .size = 1,
                                       .open = count_openings(rules, segment, terrain)};
        if (segment->terrain->shape == TM_SHAPE_BUILDING) {
            layout->building = MIN(layout->building, (guint8)i);
            layout->buildings |= rules->wide_terrains & TM_BIT(terrain) ? 0 : TM_BIT(i);
        } else if (segment->sides) {
            layout->closable |= TM_BIT(i);
        }
        rules->has_shared_sides |= segment->shares != 0;
        const char *counted = rules->terrains[terrain].symbol;
        if (segment->symbols.count > (counted ? tm_symbols_count(&segment->symbols, counted) : 0))
            layout->has_rare_symbols = true;
        if (!rules->terrains[terrain].closed_rule)
            layout->claimable |= TM_BIT(i);
    }
}

static void compile_edges(TmRuleset *rules, TmLayout *layout)
{
    const TmTile *tile = layout->tile;
    for (TmHalfEdge half = 0; half < TM_N_HALF_EDGES; half++)
        layout->fields[half] = (guint8)tm_tile_field_at_half_edge(tile, layout->rotation, half);
    for (TmCorner corner = 0; corner < TM_N_CORNERS; corner++)
        layout->corner_fields[corner] = (guint8)tm_tile_field_at_corner(tile, layout->rotation, corner);
    for (TmSide side = 0; side < TM_N_SIDES; side++) {
        const TmTerrain *edge = tile->edges[tm_side_rotate(side, tm_rotation_inverse(layout->rotation))];
        gboolean has_segment = edge->shape == TM_SHAPE_PATH || edge->shape == TM_SHAPE_AREA;
        layout->edges[side] = tm_ruleset_add_terrain(rules, edge);
        layout->side_segments[side] =
            has_segment ? (guint8)tm_tile_segment_at_side(tile, layout->rotation, side) : TM_NO_PART;
        if (edge->shape == TM_SHAPE_WALL)
            layout->walls |= TM_BIT(side);
        if (edge->shape == TM_SHAPE_PATH || edge->shape == TM_SHAPE_FIELD)
            layout->field_sides |= TM_BIT(side);
    }
}

/* This comes last, as the rows of the fit table depend on how many terrains there are. */
static void compile_fits(TmRuleset *rules, guint n_layouts)
{
    guint32 in_play = 0;
    for (TmLayout *layout = rules->layouts + 1; layout < rules->layouts + n_layouts; layout++) {
        for (TmSide side = 0; side < TM_N_SIDES; side++) {
            in_play |= TM_BIT(layout->edges[side]);
            layout->misfit_rows[side] = (guint8)(1 + side * rules->n_terrains + layout->edges[side]);
        }
    }
    for (guint terrain = 0; terrain < rules->n_terrains; terrain++)
        rules->clashes[terrain] = terrain == TM_WALL ? 0 : in_play & ~TM_BIT(terrain) & ~TM_BIT(TM_WALL);
    rules->fit_stride = 1 + TM_N_SIDES * rules->n_terrains;
    for (TmRotation rotation = 0; rotation < TM_N_ROTATIONS; rotation++) {
        rules->placements[rotation] = tm_action_new(&tm_verb_place);
        rules->placements[rotation].value = rotation;
    }
}

void tm_ruleset_compile_tiles(TmRuleset *rules)
{
    g_autoptr(GArray) origins = add_bridged_forms(rules);
    compile_areas(rules);
    gsize n_segments = 0;
    for (TmTileKind kind = 0; kind < rules->tiles->len; kind++) {
        n_segments += tm_ruleset_tile(rules, kind)->n_segments + 1;
        rules->most_segments = MAX(rules->most_segments, tm_ruleset_tile(rules, kind)->n_segments);
        rules->most_parts = MAX(rules->most_parts, tm_tile_count_parts(tm_ruleset_tile(rules, kind)));
    }
    rules->most_segments += rules->keeps_spare_segment;
    guint n_layouts = tm_layout_index(rules->tiles->len, 0);
    rules->layouts = g_new0(TmLayout, n_layouts);
    rules->layout_segments = g_new(TmBoardSegment, n_segments * TM_N_ROTATIONS + 1);
    rules->layouts[0].building = TM_NO_PART;

    TmBoardSegment *segments = rules->layout_segments;
    for (guint32 index = 1; index < n_layouts; index++) {
        TmLayout *layout = &rules->layouts[index];
        layout->tile = tm_ruleset_tile(rules, tm_layout_kind(index));
        layout->rotation = (index - 1) % TM_N_ROTATIONS;
        layout->n_segments = (guint8)layout->tile->n_segments;
        compile_segments(rules, index, segments);
        compile_edges(rules, layout);
        layout->n_slots = layout->n_segments;
        if (rules->keeps_spare_segment && index < tm_layout_index(rules->n_set_tiles, 0))
            segments[layout->n_slots++] = (TmBoardSegment){
                .layout = index, .index = layout->n_segments, .terrain = TM_WALL, .size = 1, .open = 1};
        segments += layout->n_slots;
    }
    relate_forms(rules, origins);
    compile_fits(rules, n_layouts);
}
