#include "formats/tileset/write.h"

#include "formats/tileset/look.h"
#include "formats/tileset/read.h"
#include "formats/tileset/vocabulary.h"
#include "formats/xml/tag.h"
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

static char *join_words(GStrv words)
{
    return *words ? g_strjoinv(" ", words) : NULL;
}

static TmTag *write_segment(TmTag *parent, const TmTile *tile, guint segment)
{
    const TmTerrain *terrain = tile->segments[segment].terrain;
    TmTag *tag = tm_tag_new(parent, terrain->name, 0);
    for (const char *const *name = tm_segment_attribute_names(terrain); *name; name++)
        tm_tag_take(tag, *name, tm_segment_format_attribute(tile, segment, *name));
    return tag;
}

static TmTag *write_tile(TmTag *parent, const TmTile *tile)
{
    char letters[TM_N_SIDES + 1];
    tm_tile_edge_letters(tile, letters);
    TmTag *tag = tm_tag_new(parent, "tile", 0);
    tm_tag_set(tag, "id", tile->id);
    if (tile->first_part) {
        tm_tag_set(tag, "part-of", tile->first_part->id);
        tm_tag_take(tag, "at", tm_cell_format(tile->offset));
    } else if (tile->count != 1) {
        tm_tag_take(tag, "count", g_strdup_printf("%u", tile->count));
    }
    tm_tag_set(tag, "replaces", tile->replaces);
    if (tile->stack > 0)
        tm_tag_take(tag, "stack", g_strdup_printf("%u", tile->stack));
    tm_tag_set(tag, "edges", letters);
    tm_tag_take(tag, "symbols", tm_symbols_format(&tile->symbols));
    tm_tag_take(tag, "aka", join_words(tile->aka));
    tm_tile_look_write(tile, tag);
    for (guint i = 0; i < tile->n_segments; i++)
        if (tile->lists_fields || tile->segments[i].terrain->shape != TM_SHAPE_FIELD)
            write_segment(tag, tile, i);
    return tag;
}

char *tm_segment_write(const TmTile *tile, guint segment)
{
    g_autoptr(TmTag) tag = write_segment(NULL, tile, segment);
    return tm_tag_write_fragment(tag);
}

char *tm_tile_write(const TmTile *tile)
{
    g_autoptr(TmTag) tag = write_tile(NULL, tile);
    return tm_tag_write_fragment(tag);
}

static void write_clauses(TmTag *parent, const GPtrArray *clauses)
{
    TM_FOREACH_CLAUSE (clause, clauses) {
        if (clause->is_required)
            continue;
        TmTag *tag = tm_tag_new(parent, clause->schema->name, 0);
        TM_FOREACH_ATTRIBUTE (row, clause->schema)
            tm_tag_set(tag, row->name, clause->written[row - clause->schema->attributes]);
        write_clauses(tag, clause->children);
    }
}

char *tm_tile_set_write(const TmTileSet *set)
{
    g_autoptr(TmTag) tag = tm_tag_new(NULL, "tileset", 0);
    tm_tag_take(tag, "format", g_strdup_printf("%d", TM_TILE_SET_FORMAT));
    tm_tag_set(tag, "id", set->id);
    tm_tag_set(tag, "name", set->name);
    tm_tag_set(tag, "group", set->group == TM_SET_FAN ? NULL : tm_set_group_names[set->group]);
    tm_tag_set(tag, "author", set->author);
    tm_tag_set(tag, "version", set->version);
    tm_tag_set(tag, "description", set->description);
    tm_tag_set(tag, "credits", set->credits);
    tm_tag_set(tag, "mark", set->mark);
    tm_tag_take(tag, "rules", join_words(set->rules));
    tm_tag_set(tag, "start", set->start ? set->start->id : NULL);
    tm_tag_set(tag, "start-lies", set->start_lies ? TM_NAMES(TM_START_LIES_NAMES)[set->start_lies] : NULL);
    write_clauses(tag, set->declared->clauses);
    for (guint i = 0; i < set->tiles->len; i++)
        write_tile(tag, set->tiles->pdata[i]);
    return tm_tag_write_document(tag);
}
