#include "formats/tileset/write.h"

#include "formats/tileset/look.h"
#include "formats/tileset/read.h"
#include "formats/tileset/vocabulary.h"
#include "formats/xml/writer.h"
#include "tiles/notation.h"

static void append_word(GString *text, const char *word)
{
    g_string_append_printf(text, text->len > 0 ? " %s" : "%s", word);
}

static char *finish_words(GString *text)
{
    return g_string_free(text, text->len == 0);
}

static void append_segments(GString *text, const TmTile *tile, TmSegmentSet segments)
{
    TM_FOREACH_BIT (i, segments) {
        g_autofree char *name = tm_tile_segment_name(tile, 0, i);
        append_word(text, name);
    }
}

char *tm_tile_format_segments(const TmTile *tile, TmSegmentSet segments)
{
    GString *text = g_string_new(NULL);
    append_segments(text, tile, segments);
    return finish_words(text);
}

char *tm_tile_format_borders(const TmTile *tile, TmSegmentSet cities)
{
    TmSideSet sides = 0;
    TM_FOREACH_BIT (i, cities)
        sides |= TM_BIT(tm_first_bit(tile->segments[i].sides));
    return sides ? tm_side_set_format(sides) : NULL;
}

static char *format_ends(const TmTile *tile, const TmSegment *path)
{
    GString *text = g_string_new(NULL);
    if (path->ends & TM_END_JUNCTION)
        append_word(text, "junction");
    append_segments(text, tile, path->to);
    if (path->ends & TM_END_FIELD)
        append_word(text, "field");
    return finish_words(text);
}

char *tm_segment_format_attribute(const TmTile *tile, guint segment, const char *attribute)
{
    const TmSegment *part = &tile->segments[segment];
    if (g_str_equal(attribute, "sides") && part->sides)
        return tm_side_set_format(part->sides);
    if (g_str_equal(attribute, "sides") && part->half_edges)
        return tm_half_edge_set_format(part->half_edges);
    if (g_str_equal(attribute, "shares") && part->shares)
        return tm_side_set_format(part->shares);
    if (g_str_equal(attribute, "corners") && part->corners)
        return tm_corner_set_format(part->corners);
    if (g_str_equal(attribute, "to"))
        return format_ends(tile, part);
    if (g_str_equal(attribute, "touches"))
        return tm_tile_format_segments(tile, part->touches);
    if (g_str_equal(attribute, "borders"))
        return tm_tile_format_borders(tile, part->borders);
    if (g_str_equal(attribute, "symbols"))
        return tm_symbols_format(&part->symbols);
    return g_str_equal(attribute, "id") ? g_strdup(part->id) : NULL;
}

/* Takes over the value. */
static void write_taken(TmXmlWriter *writer, const char *name, char *value)
{
    tm_xml_write_attribute(writer, name, value);
    g_free(value);
}

static char *join_words(GStrv words)
{
    return *words ? g_strjoinv(" ", words) : NULL;
}

static void write_segment(TmXmlWriter *writer, const TmTile *tile, guint segment)
{
    const TmTerrain *terrain = tile->segments[segment].terrain;
    tm_xml_write_open(writer, terrain->name);
    for (const char *const *name = tm_segment_attribute_names(terrain); *name; name++)
        write_taken(writer, *name, tm_segment_format_attribute(tile, segment, *name));
    tm_xml_write_close(writer);
}

static void write_tile(TmXmlWriter *writer, const TmTile *tile)
{
    char letters[TM_N_SIDES + 1];
    tm_tile_edge_letters(tile, letters);
    tm_xml_write_open(writer, "tile");
    tm_xml_write_attribute(writer, "id", tile->id);
    if (tile->first_part) {
        tm_xml_write_attribute(writer, "part-of", tile->first_part->id);
        write_taken(writer, "at", tm_cell_format(tile->offset));
    } else if (tile->count != 1) {
        tm_xml_write_int(writer, "count", (int)tile->count);
    }
    tm_xml_write_attribute(writer, "replaces", tile->replaces);
    if (tile->stack > 0)
        tm_xml_write_int(writer, "stack", (int)tile->stack);
    tm_xml_write_attribute(writer, "edges", letters);
    write_taken(writer, "symbols", tm_symbols_format(&tile->symbols));
    write_taken(writer, "aka", join_words(tile->aka));
    tm_tile_look_write(tile, writer);
    for (guint i = 0; i < tile->n_segments; i++)
        if (tile->lists_fields || tile->segments[i].terrain->shape != TM_SHAPE_FIELD)
            write_segment(writer, tile, i);
    tm_xml_write_close(writer);
}

char *tm_segment_write(const TmTile *tile, guint segment)
{
    TmXmlWriter *writer = tm_xml_writer_new_fragment();
    write_segment(writer, tile, segment);
    return tm_xml_writer_finish(writer);
}

char *tm_tile_write(const TmTile *tile)
{
    TmXmlWriter *writer = tm_xml_writer_new_fragment();
    write_tile(writer, tile);
    return tm_xml_writer_finish(writer);
}

static void write_clauses(TmXmlWriter *writer, const GPtrArray *clauses)
{
    TM_FOREACH_CLAUSE (clause, clauses) {
        if (clause->is_required)
            continue;
        tm_xml_write_open(writer, clause->schema->name);
        TM_FOREACH_ATTRIBUTE (row, clause->schema)
            tm_xml_write_attribute(writer, row->name, clause->written[row - clause->schema->attributes]);
        write_clauses(writer, clause->children);
        tm_xml_write_close(writer);
    }
}

char *tm_tile_set_write(const TmTileSet *set)
{
    TmXmlWriter *writer = tm_xml_writer_new();
    tm_xml_write_open(writer, "tileset");
    tm_xml_write_int(writer, "format", TM_TILE_SET_FORMAT);
    tm_xml_write_attribute(writer, "id", set->id);
    tm_xml_write_attribute(writer, "name", set->name);
    tm_xml_write_attribute(writer, "group", set->group == TM_SET_FAN ? NULL : tm_set_group_names[set->group]);
    tm_xml_write_attribute(writer, "author", set->author);
    tm_xml_write_attribute(writer, "version", set->version);
    tm_xml_write_attribute(writer, "description", set->description);
    tm_xml_write_attribute(writer, "credits", set->credits);
    tm_xml_write_attribute(writer, "mark", set->mark);
    write_taken(writer, "rules", join_words(set->rules));
    tm_xml_write_attribute(writer, "start", set->start ? set->start->id : NULL);
    tm_xml_write_attribute(writer, "start-lies",
                           set->start_lies ? TM_NAMES(TM_START_LIES_NAMES)[set->start_lies] : NULL);
    write_clauses(writer, set->declared->clauses);
    for (guint i = 0; i < set->tiles->len; i++)
        write_tile(writer, set->tiles->pdata[i]);
    tm_xml_write_close(writer);
    return tm_xml_writer_finish(writer);
}
