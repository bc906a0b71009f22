#include "formats/tileset/read-tile.h"

#include "formats/tileset/check-symbols.h"
#include "formats/tileset/look.h"
#include "formats/tileset/read-rules.h"
#include "formats/tileset/read.h"
#include "formats/tileset/vocabulary.h"
#include "formats/tileset/write.h"
#include "formats/xml/read.h"
#include "tiles/derive.h"

#include <glib/gi18n-lib.h>

typedef struct {
    TmTileSource source;
    TmTile *tile;
    const TmDeclarations *declared;
    gboolean faulty; /* Some segment is not as meant, so faults that would follow from that go unreported */
} Reader;

const char *tm_tile_set_get_id(const TmXmlElement *element)
{
    const char *id = tm_xml_get(element, "id");
    if (!id || !*id)
        return NULL;
    if (tm_is_name(id))
        return id;
    TmProblem *problem =
        tm_xml_error(element, "id",
                     _("“%s” cannot be an id. An id is short, and has no space, comma, colon or slash."), id);
    g_autofree char *joined = g_strdelimit(g_strdup(id), " ,:/", '-');
    if (tm_is_name(joined))
        tm_xml_offer_value(problem, element, "id", joined);
    return NULL;
}

static void read_symbols(const Reader *reader, const TmXmlElement *element, TmSymbols *symbols)
{
    const char *text = tm_xml_get(element, "symbols");
    TmSpan rest = tm_span_of(text ? text : "");
    for (TmSpan span = tm_span_take_word(&rest); span.start < span.end; span = tm_span_take_word(&rest)) {
        g_autofree char *word = tm_span_copy(span);
        g_autofree char *name = g_ascii_strdown(word, -1);
        if (!tm_is_name(name)) {
            tm_xml_error(element, "symbols",
                         _("“%s” cannot be a symbol. Its name is short, and has no colon or slash."), word);
        } else if (tm_symbols_add(symbols, name)) {
            tm_check_symbol(reader->declared, element, word);
        } else {
            tm_xml_error(element, "symbols", _("There is room for at most %d symbols here."), TM_MAX_SYMBOLS);
            return;
        }
    }
}

static void read_count(const TmXmlElement *element, TmTile *tile)
{
    const char *text = tm_xml_get(element, "count");
    int count = 1;
    if (text && !tm_int_parse(text, 0, TM_MAX_TILE_COUNT, &count))
        tm_xml_offer_value(tm_xml_error(element, "count",
                                        _("A tile’s count is a whole number from 0 to %d, not “%s”."),
                                        TM_MAX_TILE_COUNT, text),
                           element, "count", "1");
    tile->count = (guint)count;
}

static const char *read_segment_id(const TmTile *tile, const TmXmlElement *element)
{
    const char *written = tm_tile_set_get_id(element);
    if (!written)
        return NULL;
    if (tm_keyword_index(written, tm_side_names) >= 0 || tm_keyword_index(written, tm_half_edge_names) >= 0) {
        tm_xml_error(element, "id", _("“%s” is a direction, so it cannot be an id here."), written);
        return NULL;
    }
    g_autofree char *lower = g_ascii_strdown(written, -1);
    const char *id = g_intern_string(lower);
    for (guint i = 0; i < tile->n_segments; i++)
        if (tile->segments[i].id == id) {
            tm_xml_error(element, "id", _("The id “%s” is already used on line %d."), written,
                         tile->segments[i].line);
            return NULL;
        }
    return id;
}

static void report_claimed(const TmXmlElement *element, TmSide side, const TmSegment *owner,
                           TmSideSet free_sides)
{
    TmProblem *problem = tm_xml_error(element, "sides",
                                      _("Side %s is claimed twice: by this <%s> and by the <%s> on line %d."),
                                      tm_side_names[side], element->name, owner->terrain->name, owner->line);
    g_autofree char *left = tm_side_set_format(free_sides);
    if (free_sides)
        tm_xml_offer_value(problem, element, "sides", left);
    else
        tm_xml_offer_removal(problem, element);
}

/* The sides that the element lists and no earlier one has. */
static TmSideSet read_sides(Reader *reader, const TmXmlElement *element)
{
    guint sides = 0;
    const char *text = tm_xml_get(element, "sides");
    if ((!text || tm_xml_get_keyword_set(element, "sides", tm_side_names, &sides)) && !sides)
        tm_xml_error(element, "sides", _("A <%s> needs the sides that it reaches, as in sides=\"N E\"."),
                     element->name);

    guint claimed = 0;
    for (guint i = 0; i < reader->tile->n_segments; i++)
        claimed |= reader->tile->segments[i].sides & sides;
    TM_FOREACH_BIT (side, claimed)
        report_claimed(element, side, &reader->tile->segments[tm_tile_segment_at_side(reader->tile, 0, side)],
                       (TmSideSet)(sides & ~claimed));
    reader->faulty |= claimed || !sides;
    return (TmSideSet)(sides & ~claimed);
}

/* Reads where a segment lies. Returns FALSE if it has no place on the tile. */
static gboolean read_place(Reader *reader, const TmXmlElement *element, TmSegment *segment)
{
    TmShape shape = segment->terrain->shape;
    guint corners = 0;
    if (shape == TM_SHAPE_AREA && tm_xml_get_keyword_set(element, "corners", tm_corner_names, &corners))
        segment->corners = (TmCornerSet)corners;
    if (shape == TM_SHAPE_AREA || shape == TM_SHAPE_PATH) {
        segment->sides = read_sides(reader, element);
        return segment->sides != 0;
    }
    if (shape == TM_SHAPE_BUILDING
            ? tm_tile_segments_shaped(reader->tile, shape)
            : shape != TM_SHAPE_FIELD && tm_tile_segments_of(reader->tile, segment->terrain)) {
        const char *message =
            shape == TM_SHAPE_BUILDING ? _("A tile can have only one monastery or other building.")
            : segment->terrain == &tm_terrain_tower ? _("A tile can have only one tower.")
                                                    : _("A tile can have only one landmark of each kind.");
        tm_xml_offer_removal(tm_xml_error(element, NULL, "%s", message), element);
        return FALSE;
    }
    return TRUE;
}

static void read_segment(Reader *reader, const TmXmlElement *element)
{
    TmTile *tile = reader->tile;
    TmSegment segment = {.terrain = tm_declarations_find_terrain(reader->declared, element->name),
                         .line = element->line};
    if (!segment.terrain || segment.terrain->shape == TM_SHAPE_WALL) {
        g_autofree const char **known = tm_tile_child_names(reader->declared);
        tm_xml_unknown_element(element, known);
        reader->faulty = TRUE;
        return;
    }
    tm_xml_check_attributes(element, tm_segment_attribute_names(segment.terrain));
    tm_xml_check_children(element, NULL);
    tm_xml_check_no_text(element);
    segment.id = read_segment_id(tile, element);
    read_symbols(reader, element, &segment.symbols);
    if (!read_place(reader, element, &segment))
        return;
    if (tile->n_segments == TM_MAX_SEGMENTS) {
        tm_xml_error(element, NULL, _("A tile can have at most %d parts, fields included."), TM_MAX_SEGMENTS);
        reader->faulty = TRUE;
        return;
    }
    tile->lists_fields |= segment.terrain->shape == TM_SHAPE_FIELD;
    reader->source.segments[tile->n_segments] = element;
    tile->segments[tile->n_segments++] = segment;
}

static gboolean read_end(const TmTile *tile, TmSegment *path, const char *word)
{
    int end = tm_keyword_index(word, TM_NAMES("junction", "field"));
    if (end >= 0) {
        path->ends |= end == 0 ? TM_END_JUNCTION : TM_END_FIELD;
        return TRUE;
    }
    guint target = tm_tile_find_segment(tile, 0, word);
    TmSegmentSet targets =
        tm_tile_segments_shaped(tile, TM_SHAPE_AREA) | tm_tile_segments_shaped(tile, TM_SHAPE_BUILDING);
    if (target == TM_NO_PART || !(targets & TM_BIT(target)))
        return FALSE;
    path->to |= TM_BIT(target);
    return TRUE;
}

static gboolean read_touch(const TmTile *tile, TmSegment *segment, const char *word)
{
    guint other = tm_tile_find_segment(tile, 0, word);
    if (other == TM_NO_PART || &tile->segments[other] == segment ||
        tile->segments[other].terrain->shape == TM_SHAPE_FIELD)
        return FALSE;
    segment->touches |= TM_BIT(other);
    return TRUE;
}

static void report_absent(const Reader *reader, guint index, const char *attribute, const char *word)
{
    const TmXmlElement *element = reader->source.segments[index];
    if (reader->faulty && strchr(word, ':'))
        return;
    g_auto(GStrv) all = tm_tile_value_words(reader->tile, attribute);
    g_autoptr(GPtrArray) others = g_ptr_array_new();
    for (GStrv name = all; *name; name++)
        if (tm_tile_find_segment(reader->tile, 0, *name) != index)
            g_ptr_array_add(others, *name);
    g_ptr_array_add(others, NULL);

    g_autofree char *choices = g_strjoinv(", ", (GStrv)others->pdata);
    TmProblem *problem =
        g_str_equal(attribute, "to")
            ? tm_xml_error(element, attribute,
                           _("This <%s> ends at “%s”, but the tile has no such place. It can end at: %s."),
                           element->name, word, choices)
            : tm_xml_error(element, attribute,
                           _("This <%s> touches “%s”, but the tile has no other such part."), element->name,
                           word);
    if (g_str_equal(word, tm_xml_get(element, attribute)))
        tm_xml_offer_value(problem, element, attribute, NULL);
    tm_xml_suggest(problem, element, attribute, word, (const char *const *)others->pdata);
}

/* Returns whether any name was right. */
static gboolean read_names(const Reader *reader, guint index, const char *attribute,
                           gboolean (*read_one)(const TmTile *, TmSegment *, const char *), gboolean *wrong)
{
    const char *text = tm_xml_get(reader->source.segments[index], attribute);
    TmSpan rest = tm_span_of(text ? text : "");
    gboolean any = FALSE;
    for (TmSpan name = tm_span_take_name(&rest); name.start < name.end; name = tm_span_take_name(&rest)) {
        g_autofree char *word = tm_span_copy(name);
        if (read_one(reader->tile, &reader->tile->segments[index], word)) {
            any = TRUE;
        } else {
            report_absent(reader, index, attribute, word);
            *wrong = TRUE;
        }
    }
    return any;
}

static void read_shares(const Reader *reader, guint index)
{
    const TmXmlElement *element = reader->source.segments[index];
    TmSegment *area = &reader->tile->segments[index];
    guint sides = 0;
    tm_xml_get_keyword_set(element, "shares", tm_side_names, &sides);
    TmSideSet allowed = tm_tile_sharable_sides(reader->tile, index);
    area->shares = (TmSideSet)(sides & allowed);
    g_autofree char *right = area->shares ? tm_side_set_format(area->shares) : NULL;
    if (sides & ~allowed && !reader->faulty)
        tm_xml_offer_value(tm_xml_error(element, "shares",
                                        _("This <%1$s> can share only a side that lies next to one of its "
                                          "own, and that one other <%1$s> has."),
                                        element->name),
                           element, "shares", right);
}

static void read_joins(Reader *reader)
{
    TmSegmentSet unstated = 0;
    gboolean wrong = FALSE;
    for (guint i = 0; i < reader->tile->n_segments; i++) {
        TmShape shape = reader->tile->segments[i].terrain->shape;
        if (shape == TM_SHAPE_PATH && !read_names(reader, i, "to", read_end, &wrong))
            unstated |= TM_BIT(i);
        if (shape == TM_SHAPE_AREA)
            read_shares(reader, i);
        if (shape != TM_SHAPE_FIELD)
            read_names(reader, i, "touches", read_touch, &wrong);
    }
    tm_tile_default_ends(reader->tile, unstated);
    reader->faulty |= wrong;
}

static gboolean parse_edges(const Reader *reader, const char *text, const TmTerrain *edges[TM_N_SIDES])
{
    guint count = 0;
    for (const char *c = text; *c; c++) {
        if (strchr(" ,-", *c))
            continue;
        const TmTerrain *terrain = tm_declarations_find_letter(reader->declared, *c);
        if (!terrain || count == TM_N_SIDES)
            return FALSE;
        edges[count++] = terrain;
    }
    return count == TM_N_SIDES;
}

static TmProblem *report_edge(const Reader *reader, TmSide side, const TmTerrain *stated)
{
    const TmXmlElement *element = reader->source.element;
    guint index = tm_tile_segment_at_side(reader->tile, 0, side);
    if (index == TM_NO_PART)
        return tm_xml_error(element, "edges", _("“edges” has %c for side %s, but no <%s> reaches that side."),
                            stated->letter, tm_side_names[side], stated->name);
    const TmSegment *segment = &reader->tile->segments[index];
    return tm_xml_error(element, "edges",
                        _("“edges” has %c for side %s, but the <%s> on line %d reaches that side."),
                        stated->letter, tm_side_names[side], segment->terrain->name, segment->line);
}

static void offer_edges(const Reader *reader, TmProblem *problem)
{
    char letters[TM_N_SIDES + 1];
    tm_tile_edge_letters(reader->tile, letters);
    tm_xml_offer_value(problem, reader->source.element, "edges", letters);
}

static void read_edges(const Reader *reader)
{
    TmTile *tile = reader->tile;
    const char *text = tm_xml_get(reader->source.element, "edges");
    const TmTerrain *stated[TM_N_SIDES];
    gboolean valid = text && parse_edges(reader, text, stated);
    for (TmSide side = 0; valid && side < TM_N_SIDES; side++)
        tile->edges[side] = stated[side];
    tm_tile_derive_edges(tile);

    if (text && !valid)
        offer_edges(
            reader,
            tm_xml_error(
                reader->source.element, "edges",
                _("“edges” needs four letters, for north, east, south and west: C for city, "
                  "R road, F field, S river, A abbey wall, or the letter of a <terrain>. It has “%s”."),
                text));
    for (TmSide side = 0; valid && !reader->faulty && side < TM_N_SIDES; side++)
        if (stated[side] != tile->edges[side])
            offer_edges(reader, report_edge(reader, side, stated[side]));
}

static gboolean has_touches(const TmTile *tile)
{
    for (guint i = 0; i < tile->n_segments; i++)
        if (tile->segments[i].touches)
            return TRUE;
    return FALSE;
}

/* Where the designer has used `touches` at all, the fields may well be as meant. */
static void check_crossing(const Reader *reader)
{
    const TmTile *tile = reader->tile;
    guint over = 0;
    guint under = 0;
    if (reader->faulty || tile->lists_fields || !tm_tile_find_crossing(tile, &over, &under))
        return;
    const TmXmlElement *element = reader->source.segments[over];
    g_autofree char *upper = tm_tile_segment_name(tile, 0, over);
    g_autofree char *lower = tm_tile_segment_name(tile, 0, under);
    TmProblem *problem = (has_touches(tile) ? tm_xml_warning : tm_xml_error)(
        element, NULL,
        _("%s and %s have to cross. Say with “touches” that one bridges the other, or list the tile’s "
          "fields."),
        upper, lower);
    g_autofree char *touches = tm_tile_format_segments(tile, tile->segments[over].touches | TM_BIT(under));
    tm_xml_offer_value(problem, element, "touches", touches);
}

static void read_heading(const Reader *reader, const TmXmlElement *element)
{
    TmTile *tile = reader->tile;
    tm_xml_check_attributes(element, tm_rule_attribute_names(tm_grammar_find(tm_tile_grammar, "tile")));
    tm_xml_check_no_text(element);
    const char *id = tm_tile_set_get_id(element);
    tile->id = g_strdup(id ? id : "");
    tile->line = element->line;
    read_count(element, tile);
    int stack = 0;
    tm_xml_get_int(element, "stack", 0, TM_MAX_STACK, &stack);
    tile->stack = (guint)stack;
    read_symbols(reader, element, &tile->symbols);
    if (tm_xml_get(element, "aka")) {
        g_strfreev(tile->aka);
        tile->aka = tm_xml_get_words(element, "aka");
    }
}

TmTileSource tm_tile_read(const TmXmlElement *element, const TmDeclarations *declared)
{
    TmTile *tile = tm_tile_new();
    Reader reader = {.source = {.tile = tile, .element = element}, .tile = tile, .declared = declared};
    read_heading(&reader, element);
    TM_XML_FOREACH_CHILD (child, element)
        read_segment(&reader, child);
    read_edges(&reader);
    read_joins(&reader);
    TM_FOREACH_BIT (i, tm_tile_segments_shaped(tile, TM_SHAPE_FIELD))
        tm_tile_read_field(&reader.source, i, !reader.faulty);
    if (tile->lists_fields)
        tm_tile_complete_fields(&reader.source, !reader.faulty);
    tm_tile_derive(tile);
    check_crossing(&reader);
    tm_tile_look_read(tile, element);
    return reader.source;
}

TmTileSource tm_tile_reread(const TmXmlElement *element)
{
    TmProblems *problems = g_steal_pointer(&element->document->problems);
    g_autoptr(TmDeclarations) declared = tm_reread_declarations(element->parent);
    TmTileSource source = tm_tile_read(element, declared);
    element->document->problems = problems;
    return source;
}
