#include "formats/tileset/vocabulary.h"

#include "expansions/registry.h"
#include "formats/tileset/rule-names.h"
#include "formats/xml/read.h"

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
     TM_NAMES("tile", "terrain", "symbol", "token", "option", "figure", "value", "trigger")},
    {"tile", N_("One type of tile"),
     TM_NAMES("id", "count", "edges", "symbols", "aka", "picture", "crop", "turn", "mirror", "symbols-on-top",
              "scenery", "spots", "bends", "buildings", "symbols-at"),
     TM_NAMES("city", "road", "river", "monastery", "tower", "field")},
    {"city", N_("One piece of city"), TM_NAMES("sides", "corners", "touches", "symbols", "id"), nothing},
    {"road", N_("One piece of road"), TM_NAMES("sides", "to", "touches", "symbols", "id"), nothing},
    {"river", N_("One piece of stream"), TM_NAMES("sides", "to", "touches", "symbols", "id"), nothing},
    {"monastery", N_("A monastery in the middle of the tile"), TM_NAMES("touches", "symbols", "id"), nothing},
    {"tower", N_("A foundation for a tower"), TM_NAMES("symbols", "id"), nothing},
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
    {NULL, "picture", N_("Your own picture of the tile, in the set’s folder")},
    {NULL, "crop", N_("The part of the picture that shows: left, top, width and height, in hundredths")},
    {NULL, "turn", N_("Degrees that the picture is turned clockwise")},
    {NULL, "mirror", N_("Whether the picture is mirrored")},
    {NULL, "symbols-on-top", N_("Whether the tile’s symbols are drawn over the picture")},
    {NULL, "scenery", N_("A number that chooses the houses and trees")},
    {NULL, "spots", N_("Where figures stand")},
    {NULL, "bends", N_("Where roads and streams bend")},
    {NULL, "buildings", N_("Where buildings stand, and how large they are")},
    {NULL, "symbols-at", N_("Where symbols stand, and how large they are")},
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
    const TmRuleElement *rule = element ? tm_rule_element_find(element) : NULL;
    if (rule)
        return rule->children;
    return element ? find_element(element)->children : roots;
}

const char **tm_tile_child_names(const TmDeclarations *declared)
{
    GPtrArray *names = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    for (const char *const *name = tm_tile_set_child_names("tile"); *name; name++)
        g_ptr_array_add(names, (gpointer)*name);
    for (guint i = 0; declared && i < declared->terrains->len; i++) {
        const TmTerrain *terrain = ((const TmDeclaredTerrain *)declared->terrains->pdata[i])->terrain;
        if (tm_terrain_is_declared(terrain))
            g_ptr_array_add(names, (gpointer)terrain->name);
    }
    return (const char **)g_ptr_array_free(names, FALSE);
}

const char *const *tm_tile_set_attribute_names(const char *element)
{
    const TmRuleElement *rule = element ? tm_rule_element_find(element) : NULL;
    return rule ? tm_rule_attribute_names(rule) : find_element(element)->attributes;
}

const char *const *tm_segment_attribute_names(const TmTerrain *terrain)
{
    if (tm_terrain_is_declared(terrain))
        terrain = terrain->shape == TM_SHAPE_AREA ? &tm_terrain_city : &tm_terrain_road;
    return find_element(terrain->name)->attributes;
}

const char *const *tm_tile_set_attribute_names_in(const TmTileSet *set, const char *element)
{
    const TmTerrain *terrain = tm_declarations_find_terrain(set ? set->declared : NULL, element);
    return terrain ? tm_segment_attribute_names(terrain) : tm_tile_set_attribute_names(element);
}

static const char *describe_rule(const TmRuleElement *rule, const char *attribute)
{
    if (!attribute)
        return _(rule->help);
    const TmRuleAttribute *known = tm_rule_attribute_find(rule, attribute);
    return known ? _(known->help) : NULL;
}

const char *tm_tile_set_describe(const char *element, const char *attribute)
{
    if (tm_rule_element_find(element))
        return describe_rule(tm_rule_element_find(element), attribute);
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

GStrv tm_tile_value_words(const TmTile *tile, const char *attribute)
{
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    add_tile_words(words, attribute, tile);
    return g_strv_builder_end(words);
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
    return g_str_equal(attribute, "format") ? formats : nothing;
}

GStrv tm_tile_set_value_words(const char *element, const char *attribute, const TmTileSet *set,
                              const TmTile *tile)
{
    const TmDeclarations *declared = set ? set->declared : NULL;
    const TmRuleElement *rule = tm_rule_element_find(element);
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    if (!g_strv_contains(tm_tile_set_attribute_names_in(set, element), attribute))
        return g_strv_builder_end(words);
    if (rule)
        return tm_rule_attribute_words(tm_rule_attribute_find(rule, attribute), declared);
    if (g_str_equal(attribute, "symbols")) {
        g_autofree const char **symbols = tm_rule_names(declared, TM_NAME_SYMBOL);
        add_all(words, symbols);
    }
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
