/* The part of read-tile.h that reads a tile's listed fields. */
#include "formats/tileset/read-tile.h"

#include "formats/tileset/write.h"
#include "formats/xml/edit.h"
#include "formats/xml/read.h"
#include "tiles/derive.h"

#include <glib/gi18n-lib.h>

static TmHalfEdgeSet read_half_edges(const TmXmlElement *element)
{
    /* The half-edges in their order, then the sides. */
    const char *const *names =
        TM_NAMES("NNW", "NNE", "ENE", "ESE", "SSE", "SSW", "WSW", "WNW", "N", "E", "S", "W");
    guint listed = 0;
    tm_xml_get_keyword_set(element, "sides", names, &listed);
    TmHalfEdgeSet half_edges = (TmHalfEdgeSet)listed;
    TM_FOREACH_BIT (side, listed >> TM_N_HALF_EDGES)
        half_edges |= tm_side_half_edges(side);
    return half_edges;
}

static TmHalfEdgeSet listed_half_edges(const TmTile *tile)
{
    TmHalfEdgeSet half_edges = 0;
    for (guint i = 0; i < tile->n_segments; i++)
        half_edges |= tile->segments[i].half_edges;
    return half_edges;
}

static void offer_half_edges(TmProblem *problem, const TmXmlElement *element, TmHalfEdgeSet half_edges)
{
    g_autofree char *sides = tm_half_edge_set_format(half_edges);
    if (half_edges)
        tm_xml_offer_value(problem, element, "sides", sides);
    else
        tm_xml_offer_removal(problem, element);
}

static void report_wrong_half_edges(const TmTile *tile, const TmXmlElement *element, TmHalfEdgeSet listed,
                                    TmHalfEdgeSet right)
{
    TmHalfEdgeSet repeated = listed & listed_half_edges(tile);
    TmHalfEdgeSet covered = listed & ~tm_tile_field_half_edges(tile);
    if (repeated) {
        g_autofree char *names = tm_half_edge_set_format(repeated);
        int line = tile->segments[tm_tile_field_at_half_edge(tile, 0, tm_first_bit(repeated))].line;
        offer_half_edges(tm_xml_error(element, "sides",
                                      _("This field repeats %s, which is already listed on line %d."), names,
                                      line),
                         element, right);
    }
    if (covered) {
        g_autofree char *names = tm_half_edge_set_format(covered);
        offer_half_edges(tm_xml_error(element, "sides",
                                      _("This field lists %s, where the edge is a city or a wall."), names),
                         element, right);
    }
}

/* A city goes by one of its sides, or by its full name. */
static guint find_city(const TmTile *tile, const char *word)
{
    TmSide side = TM_SIDE_N;
    guint city = tm_side_parse(word, &side) ? tm_tile_segment_at_side(tile, 0, side)
                                            : tm_tile_find_segment(tile, 0, word);
    return city != TM_NO_PART && tile->segments[city].terrain->shape == TM_SHAPE_AREA ? city : TM_NO_PART;
}

static TmSegmentSet read_borders(const TmTile *tile, const TmXmlElement *element, gboolean report)
{
    g_auto(GStrv) words = tm_xml_get_words(element, "borders");
    g_autoptr(GPtrArray) problems = g_ptr_array_new();
    TmSegmentSet borders = 0;
    for (GStrv word = words; *word; word++) {
        guint city = find_city(tile, *word);
        if (city != TM_NO_PART)
            borders |= TM_BIT(city);
        else if (report)
            g_ptr_array_add(problems,
                            tm_xml_error(element, "borders",
                                         _("This field borders “%s”, but that is not a side with a city."),
                                         *word));
    }
    for (guint i = 0; i < problems->len; i++) {
        g_autofree char *right = tm_tile_format_borders(tile, borders);
        tm_xml_offer_value(problems->pdata[i], element, "borders", right);
    }
    return borders;
}

void tm_tile_read_field(const TmTileSource *source, guint index, gboolean report_clashes)
{
    TmTile *tile = source->tile;
    TmSegment *field = &tile->segments[index];
    const TmXmlElement *element = source->segments[index];
    TmHalfEdgeSet listed = read_half_edges(element);
    TmHalfEdgeSet right = listed & tm_tile_field_half_edges(tile) & ~listed_half_edges(tile);
    if (report_clashes)
        report_wrong_half_edges(tile, element, listed, right);
    field->half_edges = right;
    field->borders = read_borders(tile, element, report_clashes);
    if (right || field->id)
        return;

    field->id = tm_tile_unused_field_id(tile);
    const char *sides = tm_xml_get(element, "sides");
    if (!sides || !sides[strspn(sides, ", ")])
        tm_xml_offer_value(
            tm_xml_error(element, NULL,
                         _("A field needs the sides that it reaches or, if there are none, an id.")),
            element, "id", field->id);
}

/* Gives missing half-edges to a listed field that no barrier parts them from, or else to a new one. */
static guint adopt(TmTile *tile, TmHalfEdgeSet derived, TmHalfEdgeSet missing)
{
    guint listed = derived & listed_half_edges(tile);
    guint index = listed ? tm_tile_field_at_half_edge(tile, 0, tm_first_bit(listed)) : tile->n_segments;
    if (index == TM_MAX_SEGMENTS)
        index = tm_first_bit(tm_tile_segments_shaped(tile, TM_SHAPE_FIELD));
    if (index == tile->n_segments) {
        TmSegmentSet borders = tm_tile_derive_borders(tile, derived);
        tile->segments[tile->n_segments++] = (TmSegment){.terrain = &tm_terrain_field, .borders = borders};
    }
    tile->segments[index].half_edges |= derived & missing;
    return index;
}

static TmSplice write_fields(const TmTileSource *source, TmSegmentSet fields)
{
    g_autoptr(TmXmlEdit) edit = tm_xml_edit_new(source->element->document);
    TM_FOREACH_BIT (i, fields) {
        g_autofree char *sides = tm_half_edge_set_format(source->tile->segments[i].half_edges);
        g_autofree char *xml = tm_segment_write(source->tile, i);
        if (source->segments[i])
            tm_xml_edit_set(edit, source->segments[i], "sides", sides);
        else
            tm_xml_edit_insert(edit, source->element, NULL, xml);
    }
    return tm_xml_edit_to_splice(edit);
}

void tm_tile_complete_fields(const TmTileSource *source, gboolean report_gaps)
{
    TmTile *tile = source->tile;
    TmHalfEdgeSet missing = tm_tile_field_half_edges(tile) & ~listed_half_edges(tile);
    TmSegmentSet changed = 0;
    for (guint left = missing; left; left &= ~listed_half_edges(tile))
        changed |= TM_BIT(adopt(tile, tm_tile_derive_field(tile, tm_first_bit(left)), missing));
    if (!missing || !report_gaps)
        return;
    g_autofree char *names = tm_half_edge_set_format(missing);
    TmProblem *problem =
        tm_xml_error(source->element, NULL,
                     _("No field has %s. A tile that lists any of its fields must list them all."), names);
    if (problem)
        tm_problem_set_fix(problem, _("Complete the fields"), write_fields(source, changed));
}
