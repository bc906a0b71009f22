#include "formats/jcz-tiles/read-tile.h"

#include "formats/jcz-tiles/joins.h"
#include "formats/jcz-tiles/vocabulary.h"
#include "formats/xml/read.h"
#include "tiles/derive.h"

#include <glib/gi18n-lib.h>

#define ALL_SIDES 0xFU

typedef struct {
    TmTile *tile;
    const char *id;
    const TmXmlElement *elements[TM_MAX_SEGMENTS];
    GHashTable *told;
} Reader;

static gboolean is_news(const Reader *reader, const char *element, const char *attribute)
{
    return g_hash_table_add(reader->told, g_strjoin(" ", element, attribute, NULL));
}

static void pass_over(const Reader *reader, const TmXmlElement *element, const TmXmlAttribute *attribute)
{
    if (is_news(reader, element->name, attribute->name))
        tm_xml_warning(
            element, attribute->name,
            _("Tilemoot has nothing like %1$s=\"%2$s\" on a <%3$s>. It is left out, from “%4$s” on."),
            attribute->name, attribute->value, element->name, reader->id);
}

static void pass_over_attributes(const Reader *reader, const TmXmlElement *element, const char *const *known)
{
    for (guint i = 0; i < element->n_attributes; i++)
        if (!g_strv_contains(known, element->attributes[i].name))
            pass_over(reader, element, &element->attributes[i]);
}

/* Symbols */

static void add_symbol(const Reader *reader, const TmXmlElement *element, TmSymbols *symbols,
                       const char *name)
{
    if (!tm_symbols_add(symbols, name))
        tm_xml_warning(element, NULL, _("The tile “%1$s” has no room for the symbol “%2$s”."), reader->id,
                       name);
}

/* How many of the mark's symbol the value stands for, or -1 if it is not understood. */
static int count_mark(const TmJczMark *mark, const char *value)
{
    int count = -1;
    if (mark->kind == TM_JCZ_MARK_COUNT)
        tm_int_parse(value, 0, TM_MAX_SYMBOLS, &count);
    else if (mark->kind == TM_JCZ_MARK_NAME)
        count = g_ascii_strcasecmp(value, mark->symbol) == 0 ? 1 : -1;
    else if (mark->kind == TM_JCZ_MARK_DENIAL)
        count = tm_keyword_index(value, TM_NAMES("true", "false"));
    else
        count = tm_keyword_index(value, TM_NAMES("false", "true"));
    return count;
}

static gboolean read_mark(const Reader *reader, const TmXmlElement *element, const TmXmlAttribute *attribute,
                          TmSegment *segment)
{
    for (const TmJczMark *mark = tm_jcz_marks; mark->terrain; mark++) {
        gboolean fits = mark->terrain == segment->terrain && g_str_equal(mark->attribute, attribute->name);
        int count = fits ? count_mark(mark, attribute->value) : -1;
        for (int i = 0; i < count; i++)
            add_symbol(reader, element, &segment->symbols, mark->symbol);
        if (count >= 0)
            return TRUE;
    }
    return FALSE;
}

static void read_marks(const Reader *reader, const TmXmlElement *element, TmSegment *segment)
{
    const char *join = segment->terrain == &tm_terrain_field ? "city" : "wagon-move";
    for (guint i = 0; i < element->n_attributes; i++) {
        const TmXmlAttribute *attribute = &element->attributes[i];
        if (!g_str_equal(attribute->name, join) && !read_mark(reader, element, attribute, segment))
            pass_over(reader, element, attribute);
    }
}

static void read_tile_symbol(const Reader *reader, const TmXmlElement *element)
{
    for (const TmJczTileSymbol *row = tm_jcz_tile_symbols; row->element; row++) {
        if (!tm_xml_is(element, row->element) ||
            (row->bonus && g_strcmp0(row->bonus, tm_xml_get(element, "bonus")) != 0))
            continue;
        add_symbol(reader, element, &reader->tile->symbols, row->symbol);
        pass_over_attributes(reader, element, TM_NAMES(row->bonus ? "bonus" : ""));
        return;
    }
    if (is_news(reader, element->name, NULL))
        tm_xml_warning(element, NULL,
                       _("Tilemoot has nothing like this <%1$s>. It is left out, from “%2$s” on."),
                       element->name, reader->id);
}

/* Places */

/* "N", "NW", or "_S" for all but one. 0 for anything else. */
static guint parse_sides(const char *word)
{
    gboolean others = *word == '_';
    guint sides = 0;
    for (const char *letter = word + others; *letter; letter++) {
        int side = tm_keyword_index((char[]){*letter, '\0'}, tm_side_names);
        if (side < 0)
            return 0;
        sides |= TM_BIT(side);
    }
    return others && sides ? ALL_SIDES & ~sides : sides;
}

/* A monastery or a tower, of which a tile has at most one each. */
static gboolean stands_alone(const TmTerrain *terrain)
{
    return terrain->shape == TM_SHAPE_BUILDING || terrain->shape == TM_SHAPE_LANDMARK;
}

static gboolean read_place(const char *word, TmSegment *segment)
{
    if (stands_alone(segment->terrain))
        return tm_keyword_index(word, tm_jcz_tile_inner_fields) >= 0;
    if (segment->terrain->shape != TM_SHAPE_FIELD) {
        segment->sides |= parse_sides(word);
        return parse_sides(word) != 0;
    }
    int half_edge = tm_keyword_index(word, tm_jcz_tile_half_edges);
    if (half_edge >= 0)
        segment->half_edges |= TM_BIT(half_edge);
    return half_edge >= 0 || tm_keyword_index(word, tm_jcz_tile_inner_fields) >= 0;
}

static gboolean overlaps(const TmTile *tile, const TmSegment *segment)
{
    for (guint i = 0; i < tile->n_segments; i++)
        if (tile->segments[i].sides & segment->sides || tile->segments[i].half_edges & segment->half_edges)
            return TRUE;
    return stands_alone(segment->terrain) && tm_tile_segments_of(tile, segment->terrain);
}

/* What is wrong with the element, or NULL once the tile has its segment. */
static char *read_segment(Reader *reader, const TmXmlElement *element, const TmTerrain *terrain)
{
    TmTile *tile = reader->tile;
    TmSegment segment = {.terrain = terrain};
    g_auto(GStrv) words = tm_split_words(element->text);
    for (GStrv word = words; *word; word++)
        if (!read_place(*word, &segment))
            return g_strdup_printf(_("“%1$s” is not a place for a <%2$s>."), *word, element->name);
    if (!*words && !stands_alone(terrain))
        return g_strdup_printf(_("A <%s> does not say where it lies."), element->name);
    if (overlaps(tile, &segment))
        return g_strdup_printf(_("A <%s> lies where another part does."), element->name);
    if (tile->n_segments == TM_MAX_SEGMENTS)
        return g_strdup_printf(_("A tile can have at most %d parts, fields included."), TM_MAX_SEGMENTS);

    if (terrain->shape == TM_SHAPE_FIELD && !segment.half_edges)
        segment.id = tm_tile_unused_field_id(tile);
    read_marks(reader, element, &segment);
    reader->elements[tile->n_segments] = element;
    tile->segments[tile->n_segments++] = segment;
    return NULL;
}

/* Reads either the fields or all the rest. */
static char *read_parts(Reader *reader, const TmXmlElement *element, gboolean fields)
{
    TM_XML_FOREACH_CHILD (child, element) {
        const TmTerrain *terrain = tm_terrain_by_name(child->name);
        char *fault = NULL;
        if ((terrain == &tm_terrain_field) != fields)
            continue;
        if (terrain && terrain != &tm_terrain_wall)
            fault = read_segment(reader, child, terrain);
        else
            read_tile_symbol(reader, child);
        if (fault)
            return fault;
    }
    return NULL;
}

static void read_borders(const Reader *reader, guint field)
{
    TmTile *tile = reader->tile;
    g_auto(GStrv) words = tm_xml_get_words(reader->elements[field], "city");
    for (GStrv word = words; *word; word++) {
        guint sides = parse_sides(*word);
        guint city = sides ? tm_tile_segment_at_side(tile, 0, tm_first_bit(sides)) : TM_NO_PART;
        if (city != TM_NO_PART && tile->segments[city].terrain == &tm_terrain_city)
            tile->segments[field].borders |= TM_BIT(city);
        else
            tm_xml_warning(reader->elements[field], "city",
                           _("A field of “%1$s” borders “%2$s”, where there is no city. That is left out."),
                           reader->id, *word);
    }
}

static char *read_segments(Reader *reader, const TmXmlElement *element)
{
    TmTile *tile = reader->tile;
    char *fault = read_parts(reader, element, FALSE);
    if (fault || (fault = read_parts(reader, element, TRUE)))
        return fault;
    tm_tile_derive_edges(tile);
    guint wrong = tm_tile_field_half_edges(tile);
    TM_FOREACH_BIT (i, tm_tile_segments_shaped(tile, TM_SHAPE_FIELD)) {
        wrong ^= tile->segments[i].half_edges;
        read_borders(reader, i);
    }
    return wrong ? g_strdup_printf(_("Its fields and its edges disagree at %s."),
                                   tm_jcz_tile_half_edges[tm_first_bit(wrong)])
                 : NULL;
}

/* Wagon moves */

/* The other segments that have a letter of `wagon-move` in common with this one. */
static TmSegmentSet wagon_links(const Reader *reader, guint segment)
{
    g_auto(GStrv) own = tm_xml_get_words(reader->elements[segment], "wagon-move");
    TmSegmentSet links = 0;
    for (guint i = 0; *own && i < reader->tile->n_segments; i++) {
        g_auto(GStrv) other = tm_xml_get_words(reader->elements[i], "wagon-move");
        for (guint k = 0; i != segment && k < TM_MAX_SEGMENTS && other[k]; k++)
            if (g_strv_contains((const char *const *)own, other[k]))
                links |= TM_BIT(i);
    }
    return links;
}

/* Ends each path where a wagon can go from it, and gives those of which the file says nothing. */
static TmSegmentSet read_ends(const Reader *reader, const TmSegmentSet *links)
{
    TmTile *tile = reader->tile;
    guint targets =
        tm_tile_segments_shaped(tile, TM_SHAPE_AREA) | tm_tile_segments_shaped(tile, TM_SHAPE_BUILDING);
    TmSegmentSet loose = 0;
    TM_FOREACH_BIT (i, tm_tile_segments_shaped(tile, TM_SHAPE_PATH)) {
        TmSegment *path = &tile->segments[i];
        path->to = links[i] & targets;
        path->ends = links[i] & tm_tile_segments_of(tile, path->terrain) ? TM_END_JUNCTION : 0;
        if (path->to || path->ends || !tm_is_single_bit(path->sides))
            continue;
        path->ends = TM_END_FIELD;
        if (!tm_xml_get(reader->elements[i], "wagon-move"))
            loose |= TM_BIT(i);
    }
    return loose;
}

static void join_segments(const Reader *reader, const TmXmlElement *element)
{
    TmTile *tile = reader->tile;
    guint n_parts = tile->n_segments;
    TmSegmentSet links[TM_MAX_SEGMENTS] = {0};
    for (guint i = 0; i < n_parts; i++)
        links[i] = wagon_links(reader, i);
    tm_tile_infer_joins(tile, read_ends(reader, links));
    guint lost = 0;
    for (guint i = 0; i < n_parts; i++)
        lost |= links[i] & ~tile->segments[i].links;
    if (lost)
        tm_xml_warning(element, NULL, _("On “%s”, a wagon’s move that follows no road is left out."),
                       reader->id);
}

TmTile *tm_jcz_read_tile(const TmXmlElement *element, GHashTable *told)
{
    g_autoptr(TmTile) tile = tm_tile_new();
    Reader reader = {.tile = tile, .id = tm_xml_get(element, "id"), .told = told};
    pass_over_attributes(&reader, element, TM_NAMES("id", "count"));
    g_autofree char *fault = read_segments(&reader, element);
    if (fault) {
        /* Translators: a tile's id, then a sentence that says why. */
        tm_xml_warning(element, NULL, _("The tile “%1$s” is left out. %2$s"), reader.id, fault);
        return NULL;
    }
    join_segments(&reader, element);
    return g_steal_pointer(&tile);
}
