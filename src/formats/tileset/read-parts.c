#include "formats/tileset/read-parts.h"

#include "tiles/notation.h"

#include <glib/gi18n-lib.h>

/* The new part must touch an earlier one, and agree with all that it touches. */
static TmProblem *check_place(const TmTile *first, const TmTile *tile, TmCell at, const TmXmlElement *element)
{
    gboolean touches = FALSE;
    for (TmSide side = 0; side < TM_N_SIDES; side++) {
        const TmTile *other = tm_tile_part_at(first, tm_cell_neighbor(at, side));
        if (other && other->edges[tm_side_opposite(side)] != tile->edges[side])
            return tm_xml_error(element, "at",
                                _("Side %s of this part does not match “%s”, which it touches."),
                                tm_side_names[side], other->id);
        touches |= other != NULL;
    }
    if (touches && !tm_tile_part_at(first, at))
        return NULL;
    return tm_xml_error(
        element, "at",
        _("“at” needs a free cell beside an earlier part, such as 1,0 for the one east of the first."));
}

static TmProblem *read_part(TmTileSet *set, TmTile *tile, const TmXmlElement *element)
{
    const char *id = tm_xml_get(element, "part-of");
    const char *text = tm_xml_get(element, "at");
    if (!id)
        return text ? tm_xml_error(element, "at", _("Only a tile with “part-of” can have “at”.")) : NULL;
    TmTile *last = (TmTile *)tm_tile_set_find(set, id);
    const TmTile *first = last;
    guint first_index = 0, index = 0, n_parts = 1;
    g_ptr_array_find(set->tiles, tile, &index);
    if (!g_ptr_array_find(set->tiles, first, &first_index) || first_index >= index || first->first_part)
        return tm_xml_error(element, "part-of",
                            _("“part-of” needs the id of an earlier tile that is not itself a part."));
    if (tm_xml_get(element, "count") || tm_xml_get(element, "replaces"))
        return tm_xml_error(element, "part-of",
                            _("Only the first part of a tile can have “count” or “replaces”."));
    for (; last->next_part; n_parts++)
        last = (TmTile *)last->next_part;
    if (n_parts == TM_MAX_PARTS)
        return tm_xml_error(element, "part-of", _("A tile can have at most %d parts."), TM_MAX_PARTS);
    TmCell at = {1, 0};
    TmProblem *problem =
        check_place(first, tile, !text || tm_cell_parse(text, &at) ? at : (TmCell){0, 0}, element);
    if (problem)
        return problem;
    last->next_part = tile;
    tile->first_part = first;
    tile->offset = at;
    tile->count = 0;
    return NULL;
}

/* Other sets are not known here, so only the form of the name is checked. */
static TmProblem *read_replaced(TmTile *tile, const TmXmlElement *element)
{
    const char *name = tm_xml_get(element, "replaces");
    g_auto(GStrv) halves = g_strsplit(name ? name : "", "/", 2);
    if (name && !(g_strv_length(halves) == 2 && tm_is_name(halves[0]) && tm_is_name(halves[1])))
        return tm_xml_error(element, "replaces", _("“replaces” needs a tile’s full name, such as base/E."));
    tile->replaces = g_intern_string(name);
    return NULL;
}

void tm_tile_set_read_parts(TmTileSet *set, const GPtrArray *elements)
{
    for (guint i = 0; i < set->tiles->len; i++) {
        TmTile *tile = set->tiles->pdata[i];
        TmProblem *problem = read_part(set, tile, elements->pdata[i]);
        if (!problem)
            problem = read_replaced(tile, elements->pdata[i]);
        if (problem)
            tm_problem_set_tile(problem, tile->id);
    }
}
