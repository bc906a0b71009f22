#include "formats/tileset/vocabulary.h"

#include "formats/xml/read.h"
#include "rules/registry.h"

#include <glib/gi18n-lib.h>

typedef struct {
    const char *name;
    const char *description;
    const char *const *attributes;
    const char *const *children;
} Element;

static const char *const nothing[] = {NULL};
static const char *const roots[] = {"tileset", NULL};

static const Element elements[] = {
    {"tileset", N_("A set of tiles"), TM_NAMES("format", "id", "name", "author", "rules", "start"),
     TM_NAMES("tile")},
    {"tile", N_("One type of tile"), TM_NAMES("id", "count", "edges", "symbols", "aka"),
     TM_NAMES("city", "road", "river", "monastery", "field")},
    {"city", N_("One piece of city"), TM_NAMES("sides", "corners", "touches", "symbols", "id"), nothing},
    {"road", N_("One piece of road"), TM_NAMES("sides", "to", "touches", "symbols", "id"), nothing},
    {"river", N_("One piece of stream"), TM_NAMES("sides", "to", "touches", "symbols", "id"), nothing},
    {"monastery", N_("A monastery in the middle of the tile"), TM_NAMES("touches", "symbols", "id"), nothing},
    {"field", N_("One field, on a tile that lists all of its fields"),
     TM_NAMES("sides", "borders", "symbols", "id"), nothing},
};

/* The first row that fits counts. One without an element fits any. */
static const struct {
    const char *element, *attribute, *description;
} descriptions[] = {
    {"tileset", "id", N_("The short name that scenarios know the set by")},
    {"tile", "id", N_("The tile’s short name, unique in the set")},
    {"field", "sides", N_("The sides and half-edges that the field reaches")},
    {NULL, "format", N_("The version of the file format")},
    {NULL, "name", N_("The set’s title")},
    {NULL, "author", N_("Who made the set")},
    {NULL, "rules", N_("The built-in rules that using the set switches on")},
    {NULL, "start", N_("The tile that a game starts with")},
    {NULL, "count", N_("How many copies there are")},
    {NULL, "edges", N_("North, east, south and west: C city, R road, F field, S stream, A abbey wall")},
    {NULL, "symbols", N_("The symbols on it")},
    {NULL, "aka", N_("JCloisterZone’s ids for the tile")},
    {NULL, "id", N_("A name for this part of the tile")},
    {NULL, "sides", N_("The sides that it joins")},
    {NULL, "corners", N_("Further corners that the city reaches")},
    {NULL, "to", N_("Where it ends")},
    {NULL, "touches", N_("What it runs against or bridges")},
    {NULL, "borders", N_("A side of each city that the field borders")},
};

static const Element *find_element(const char *name)
{
    static const Element unknown = {"", NULL, nothing, nothing};
    for (gsize i = 0; name && i < G_N_ELEMENTS(elements); i++)
        if (g_str_equal(elements[i].name, name))
            return &elements[i];
    return &unknown;
}

const char *const *tm_tile_set_child_names(const char *element)
{
    return element ? find_element(element)->children : roots;
}

const char *const *tm_tile_set_attribute_names(const char *element)
{
    return find_element(element)->attributes;
}

const char *tm_tile_set_describe(const char *element, const char *attribute)
{
    const Element *known = find_element(element);
    if (!attribute)
        return known->description ? _(known->description) : NULL;
    for (gsize i = 0; i < G_N_ELEMENTS(descriptions) && g_strv_contains(known->attributes, attribute); i++)
        if (g_str_equal(descriptions[i].attribute, attribute) &&
            (!descriptions[i].element || g_str_equal(descriptions[i].element, element)))
            return _(descriptions[i].description);
    return NULL;
}

static void add_all(GStrvBuilder *words, const char *const *names)
{
    g_strv_builder_addv(words, (const char **)names);
}

static void add_segments(GStrvBuilder *words, const TmTile *tile, TmShape shape)
{
    TM_FOREACH_BIT (i, tile ? tm_tile_segments_shaped(tile, shape) : 0U) {
        g_autofree char *name = tm_tile_segment_name(tile, 0, i);
        g_strv_builder_add(words, name);
    }
}

static void add_tile_words(GStrvBuilder *words, const char *attribute, const TmTile *tile)
{
    if (g_str_equal(attribute, "to"))
        add_all(words, TM_NAMES("junction", "field"));
    if (g_str_equal(attribute, "touches"))
        add_segments(words, tile, TM_SHAPE_PATH);
    if (g_str_equal(attribute, "to") || g_str_equal(attribute, "touches")) {
        add_segments(words, tile, TM_SHAPE_AREA);
        add_segments(words, tile, TM_SHAPE_BUILDING);
    }
    if (tile && g_str_equal(attribute, "borders"))
        TM_FOREACH_BIT (city, tm_tile_segments_shaped(tile, TM_SHAPE_AREA))
            g_strv_builder_add(words, tm_side_names[tm_first_bit(tile->segments[city].sides)]);
    if (tile && g_str_equal(attribute, "edges")) {
        char letters[TM_N_SIDES + 1];
        tm_tile_edge_letters(tile, letters);
        g_strv_builder_add(words, letters);
    }
}

static const char *const *fixed_words(const char *attribute)
{
    static const char *const formats[] = {"1", NULL};
    if (g_str_equal(attribute, "sides"))
        return tm_side_names;
    if (g_str_equal(attribute, "corners"))
        return tm_corner_names;
    if (g_str_equal(attribute, "rules"))
        return tm_rules_words(TM_WORDS_RULES);
    if (g_str_equal(attribute, "symbols"))
        return tm_rules_words(TM_WORDS_SYMBOLS);
    return g_str_equal(attribute, "format") ? formats : nothing;
}

GStrv tm_tile_set_value_words(const char *element, const char *attribute, const TmTileSet *set,
                              const TmTile *tile)
{
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    if (!g_strv_contains(tm_tile_set_attribute_names(element), attribute))
        return g_strv_builder_end(words);
    add_all(words, fixed_words(attribute));
    add_tile_words(words, attribute, tile);
    if (g_str_equal(element, "field") && g_str_equal(attribute, "sides"))
        add_all(words, tm_half_edge_names);
    if (set && g_str_equal(attribute, "start")) {
        g_autofree const char **ids = tm_tile_set_tile_ids(set);
        add_all(words, ids);
    }
    return g_strv_builder_end(words);
}
