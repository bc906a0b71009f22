#include "formats/jcz/place.h"

#include "formats/jcz/vocabulary.h"
#include "tiles/notation.h"

/* "NE", or "_N" for all sides but that. Empty if the text is neither. */
static TmSideSet parse_sides(const char *location)
{
    static const char letters[] = "NESW";
    gboolean inverted = location[0] == '_';
    TmSideSet sides = 0;
    for (const char *at = location + inverted; *at; at++) {
        const char *letter = strchr(letters, *at);
        if (!letter)
            return 0;
        sides |= TM_BIT(letter - letters);
    }
    return inverted ? sides ^ (TM_BIT(TM_N_SIDES) - 1) : sides;
}

static TmHalfEdgeSet parse_half_edges(const char *location)
{
    static const char *const names[] = {"NL", "NR", "EL", "ER", "SL", "SR", "WL", "WR", NULL};
    g_auto(GStrv) words = g_strsplit(location, ".", TM_N_HALF_EDGES + 1);
    TmHalfEdgeSet half_edges = 0;
    for (GStrv word = words; *word; word++) {
        int index = tm_keyword_index(*word, names);
        if (index < 0)
            return 0;
        half_edges |= TM_BIT(index);
    }
    return half_edges;
}

/* "I" and "II" count the segments of a terrain that reach no edge. */
static guint find_inner(const TmTile *tile, const TmTerrain *terrain, gsize number)
{
    for (guint i = 0; i < tile->n_segments; i++) {
        const TmSegment *segment = &tile->segments[i];
        if (segment->terrain == terrain && !segment->sides && !segment->half_edges && --number == 0)
            return i;
    }
    return TM_NO_PART;
}

static guint find_outer(TmLaidTile laid, const TmTerrain *terrain, const char *location)
{
    gboolean is_field = terrain->shape == TM_SHAPE_FIELD;
    guint wanted = is_field ? parse_half_edges(location) : parse_sides(location);
    for (guint i = 0; wanted && i < laid.tile->n_segments; i++) {
        const TmSegment *segment = &laid.tile->segments[i];
        guint reached = is_field ? tm_half_edge_set_rotate(segment->half_edges, laid.rotation)
                                 : tm_side_set_rotate(segment->sides, laid.rotation);
        if (segment->terrain == terrain && (wanted & ~reached) == 0)
            return i;
    }
    return TM_NO_PART;
}

gboolean tm_jcz_find_segment(const TmGame *game, TmCell cell, const char *feature, const char *location,
                             TmSpot *spot)
{
    TmLaidTile laid = tm_game_tile_at(game, cell);
    g_autofree char *name = tm_jcz_terrain(feature, location);
    const TmTerrain *terrain = tm_terrain_by_name(name);
    for (guint i = 0; laid.tile && !terrain && i < laid.tile->n_segments; i++)
        terrain =
            g_str_equal(laid.tile->segments[i].terrain->name, name) ? laid.tile->segments[i].terrain : NULL;
    if (!laid.tile || !terrain)
        return FALSE;
    guint segment = !strchr("NESW_", location[0])
                        ? find_inner(laid.tile, terrain, MAX(strspn(location, "I"), 1))
                        : find_outer(laid, terrain, location);
    *spot = tm_spot_of_segment(cell, segment);
    return segment != TM_NO_PART;
}

static TmSpot corner_spot(TmLaidTile laid, TmCorner corner)
{
    return (TmSpot){laid.cell, (guint8)tm_tile_field_at_corner(laid.tile, laid.rotation, corner), corner};
}

/* Whether JCloisterZone names this corner by that tile. */
static gboolean is_south_east_of(TmCell tile, TmCell cell, TmCorner corner)
{
    static const TmCell offsets[TM_N_CORNERS] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    return corner < TM_N_CORNERS &&
           tm_cell_equal(tm_cell_offset(cell, offsets[corner].x, offsets[corner].y), tile);
}

TmSpot tm_jcz_find_standing(const TmGame *game, TmFigure named)
{
    g_autoptr(GArray) figures = tm_game_figures(game);
    for (guint i = 0; i < figures->len; i++) {
        TmFigure figure = g_array_index(figures, TmFigure, i);
        if (figure.player == named.player && figure.kind == named.kind &&
            is_south_east_of(named.spot.cell, figure.spot.cell, figure.spot.corner))
            return figure.spot;
    }
    return named.spot;
}

TmSpot tm_jcz_standing_spot(const TmGame *game, const char *figure, TmSpot segment)
{
    if (!g_str_equal(figure, "barn") && !g_str_equal(figure, "obelisk"))
        return segment;
    TmLaidTile placed = tm_game_placed_tile(game);
    for (TmCorner corner = 0; placed.tile && corner < TM_N_CORNERS; corner++)
        if (is_south_east_of(segment.cell, placed.cell, corner))
            return corner_spot(placed, corner);
    return corner_spot(tm_game_tile_at(game, segment.cell), TM_CORNER_NW);
}
