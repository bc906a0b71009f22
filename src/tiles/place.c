#include "tiles/place.h"

#include "tiles/notation.h"

#include <glib/gi18n-lib.h>

const TmPlaceWords tm_places[TM_PLACE_DECLARED] = {
    [TM_PLACE_IT] = {"it", N_("here"), "The very thing that the rule is about"},
    [TM_PLACE_TILE] = {"tile", N_("on that tile"), "Its tile. For a feature, the tile just placed"},
    [TM_PLACE_NEW_TILE] = {"new-tile", N_("on the new tile"), "The tile just placed"},
    [TM_PLACE_FEATURE] = {"feature", N_("on the feature"), "Its feature. For a tile, every feature on it"},
    [TM_PLACE_ANYWHERE] = {"anywhere", N_("anywhere"), "The whole board, and all players"},
    [TM_PLACE_LINKED] = {"linked", N_("linked to it"),
                         "The other features that it meets at a junction, a gate or a door"},
    [TM_PLACE_NETWORK] = {"network", N_("in its network"),
                          "The road, and all that can be reached from it over junctions"},
    [TM_PLACE_BORDERING] = {"bordering", N_("bordering it"),
                            "The cities of a field, or the fields of a city"},
    [TM_PLACE_NEXT] = {"next", N_("next along it"), "The parts that continue it on the tiles beside"},
    [TM_PLACE_STRETCH] = {"stretch", N_("on its stretch"),
                          "Its own part, and those that can be reached along the feature short of a symbol"},
    [TM_PLACE_DOMAIN] = {"domain", N_("in its domain"),
                         "Its feature’s tiles, with a building’s area or a fief; or what a `<domain>` says"},
    [TM_PLACE_AROUND] = {"around", N_("around it"), "The eight tiles around"},
    [TM_PLACE_NEARBY] = {"nearby", N_("on or around it"), "Its own tile and the eight around"},
    [TM_PLACE_BESIDE] = {"beside", N_("beside it"), "The four tiles at its sides"},
    [TM_PLACE_DIAGONAL] = {"diagonal", N_("at its corners"), "The four tiles at its corners"},
    [TM_PLACE_ROW] = {"row", N_("in its row"), "Its row, itself included"},
    [TM_PLACE_COLUMN] = {"column", N_("in its column"), "Its column, itself included"},
    [TM_PLACE_CROSS] = {"cross", N_("in its row or column"), "Both of those"},
    [TM_PLACE_DIAGONALS] = {"diagonals", N_("on its diagonals"), "Both diagonals, itself included"},
    [TM_PLACE_NORTH_EAST] = {"north-east", N_("to its north-east"), "That quadrant, with its row and column"},
    [TM_PLACE_SOUTH_EAST] = {"south-east", N_("to its south-east"), "Likewise"},
    [TM_PLACE_SOUTH_WEST] = {"south-west", N_("to its south-west"), "Likewise"},
    [TM_PLACE_NORTH_WEST] = {"north-west", N_("to its north-west"), "Likewise"},
};

TmPlaceKind tm_place_by_name(const char *name)
{
    for (TmPlaceKind kind = TM_PLACE_IT; kind < TM_PLACE_DECLARED; kind++)
        if (g_ascii_strcasecmp(tm_places[kind].name, name) == 0)
            return kind;
    return TM_PLACE_NONE;
}

gboolean tm_place_covers(TmPlaceKind shape, int east, int south)
{
    int distance = MAX(ABS(east), ABS(south));
    switch (shape) {
    case TM_PLACE_AROUND:
        return distance == 1;
    case TM_PLACE_NEARBY:
        return distance <= 1;
    case TM_PLACE_BESIDE:
        return ABS(east) + ABS(south) == 1;
    case TM_PLACE_DIAGONAL:
        return ABS(east) == 1 && ABS(south) == 1;
    case TM_PLACE_ROW:
        return south == 0;
    case TM_PLACE_COLUMN:
        return east == 0;
    case TM_PLACE_CROSS:
        return east == 0 || south == 0;
    case TM_PLACE_DIAGONALS:
        return ABS(east) == ABS(south);
    default:
        return (shape <= TM_PLACE_SOUTH_EAST ? east >= 0 : east <= 0) &&
               (shape == TM_PLACE_SOUTH_EAST || shape == TM_PLACE_SOUTH_WEST ? south >= 0 : south <= 0);
    }
}

gboolean tm_area_parse(const char *text, TmArea *area)
{
    g_auto(GStrv) rows = tm_split_words(text);
    TmArea read = {.side = g_strv_length(rows)};
    int middle = ((int)read.side - 1) / 2;
    if (read.side == 0 || read.side > TM_MAX_AREA_SIDE)
        return FALSE;
    for (int y = 0; rows[y]; y++) {
        if (strlen(rows[y]) != read.side || strspn(rows[y], "#.") != read.side)
            return FALSE;
        for (int x = 0; rows[y][x]; x++)
            if (rows[y][x] == '#')
                read.cells[read.n_cells++] = (TmCell){(gint16)(x - middle), (gint16)(y - middle)};
    }
    *area = read;
    return TRUE;
}

gboolean tm_area_has(const TmArea *area, int east, int south)
{
    for (guint i = 0; i < area->n_cells; i++)
        if (area->cells[i].x == east && area->cells[i].y == south)
            return TRUE;
    return FALSE;
}

char *tm_area_format(const TmArea *area)
{
    GString *text = g_string_new(NULL);
    int side = (int)area->side;
    for (int y = 0; y < side; y++) {
        g_string_append(text, y > 0 ? " " : "");
        for (int x = 0; x < side; x++)
            g_string_append_c(text, tm_area_has(area, x - (side - 1) / 2, y - (side - 1) / 2) ? '#' : '.');
    }
    return g_string_free(text, FALSE);
}
