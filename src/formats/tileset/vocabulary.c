#include "formats/tileset/vocabulary.h"

#include "expansions/registry.h"
#include "formats/tileset/read.h"
#include "formats/tileset/rule-names.h"
#include "formats/xml/read.h"

#include <glib/gi18n-lib.h>

/* clang-format off */
#define ROW(attribute, kind, long_help, ...) {TM_ROW(attribute, kind, .help = (long_help), __VA_ARGS__)}
#define YES_OR_NO .choices = TM_NAMES("no", "yes"), .usual = "no"
#define SYMBOLS ROW("symbols", NAMES, N_("The symbols on it"), .names = TM_NAME_SYMBOL)
#define SIDES ROW("sides", WORDS, N_("The sides that it joins"), .choices = tm_side_names, .required = TRUE)
#define TOUCHES ROW("touches", WORDS, N_("What it runs against or bridges"))
#define PART SYMBOLS, ROW("id", ID, N_("A name for this part of the tile"))
#define END "[^ :]+(:[^ :]+)?"
#define PATH TM_ATTRIBUTES(SIDES, ROW("to", WORDS, N_("Where it ends"), .pattern = "(" END ")( (" END "))*"), TOUCHES, PART), TM_NO_CHILDREN

const TmRuleElement tm_tile_grammar[] = {
    {"tileset", .help = N_("A set of tiles"),
     TM_ATTRIBUTES(
         ROW("format", CHOICE, N_("The version of the file format"), .choices = TM_NAMES("1"), .usual = "1"),
         ROW("id", ID, N_("The short name that scenarios know the set by"), .required = TRUE),
         ROW("name", TEXT, N_("The set’s title")),
         ROW("group", CHOICE, N_("Where lists of sets show it"), .choices = tm_set_group_names, .usual = "fan"),
         ROW("author", TEXT, N_("Who made the set")),
         ROW("version", TEXT, N_("Which version of the set this is")),
         ROW("description", PROSE, N_("What the set is about, for its rule sheet")),
         ROW("credits", PROSE, N_("Whose ideas and pictures it uses")),
         ROW("mark", NAME, N_("The symbol or icon that marks the set’s tiles"), .names = TM_NAME_SYMBOL),
         ROW("rules", WORDS, N_("The built-in rules that using the set switches on")),
         ROW("start", TEXT, N_("The tile that a game starts with")),
         ROW("start-lies", CHOICE, N_("Whether it is laid in every game, instead of the usual start tile or beside it"),
             .usual = "usual", .choices = TM_NAMES(TM_START_LIES_NAMES))),
     TM_NAMES("tile", TM_DECLARATION_NAMES)},
    {"tile", .help = N_("One type of tile"),
     TM_ATTRIBUTES(
         ROW("id", ID, N_("The tile’s short name, unique in the set"), .required = TRUE),
         ROW("count", NUMBER, N_("How many copies there are"), .usual = "1", .max = TM_MAX_TILE_COUNT),
         ROW("part-of", TEXT, N_("The earlier tile that this is a further cell of")),
         ROW("at", TEXT, N_("Which cell that is, seen from the first"), .usual = "1,0"),
         ROW("replaces", TEXT, N_("The tile of another set that each copy stands in for, such as base/E")),
         ROW("stack", NUMBER, N_("Tiles of a higher stack are all drawn before those of a lower one"), .usual = "0", .max = TM_MAX_STACK),
         ROW("edges", TEXT, N_("North, east, south and west: C city, R road, F field, S river, A abbey wall"), .pattern = "[A-Z]{4}"),
         SYMBOLS,
         ROW("aka", WORDS, N_("JCloisterZone’s ids for the tile")),
         ROW("picture", PICTURE, N_("Your own picture of the tile, in the set’s folder")),
         ROW("crop", TEXT, N_("The part of the picture that shows: left, top, width and height, in hundredths")),
         ROW("turn", TEXT, N_("Degrees that the picture is turned clockwise")),
         ROW("mirror", CHOICE, N_("Whether the picture is mirrored"), YES_OR_NO),
         ROW("symbols-on-top", CHOICE, N_("Whether the tile’s symbols are drawn over the picture"), YES_OR_NO),
         ROW("scenery", TEXT, N_("A number that chooses the houses and trees")),
         ROW("spots", TEXT, N_("Where figures stand")),
         ROW("bends", TEXT, N_("Where roads and rivers bend")),
         ROW("buildings", TEXT, N_("Where buildings stand, and how large they are")),
         ROW("symbols-at", TEXT, N_("Where symbols stand, and how large they are"))),
     TM_NAMES("city", "road", "river", "monastery", "tower", "field"), .has_more_children = TRUE},
    {"city", .help = N_("One piece of city"),
     TM_ATTRIBUTES(SIDES, ROW("corners", WORDS, N_("Further corners that the city reaches"), .choices = tm_corner_names),
                   ROW("shares", WORDS, N_("Sides of another city that this one reaches too"), .choices = tm_side_names), TOUCHES, PART),
     TM_NO_CHILDREN},
    {"road", .help = N_("One piece of road"), PATH},
    {"river", .help = N_("One piece of river"), PATH},
    {"monastery", .help = N_("A monastery in the middle of the tile"), TM_ATTRIBUTES(TOUCHES, PART), TM_NO_CHILDREN},
    {"tower", .help = N_("A foundation for a tower"), TM_ATTRIBUTES(PART), TM_NO_CHILDREN},
    {"field", .help = N_("One field, on a tile that lists all of its fields"),
     TM_ATTRIBUTES(
         ROW("sides", WORDS, N_("The sides and half-edges that the field reaches")),
         ROW("borders", WORDS, N_("A side of each city that the field borders")), PART),
     TM_NO_CHILDREN},
    {.name = NULL},
};
/* clang-format on */

static const TmRuleElement *find_segment(const TmTerrain *terrain)
{
    const char *like = terrain->shape == TM_SHAPE_AREA   ? "city"
                       : terrain->shape == TM_SHAPE_PATH ? "road"
                                                         : "monastery";
    return tm_grammar_find(tm_tile_grammar, tm_terrain_is_declared(terrain) ? like : terrain->name);
}

const TmRuleElement *tm_tile_set_row(const TmTileSet *set, const char *name)
{
    const TmTerrain *terrain = tm_declarations_find_terrain(set ? set->declared : NULL, name);
    const TmRuleElement *row = terrain ? find_segment(terrain) : tm_grammar_find(tm_tile_grammar, name);
    return row ? row : tm_rule_element_find(name);
}

const char **tm_tile_child_names(const TmDeclarations *declared)
{
    GPtrArray *names = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    for (const char *const *name = tm_grammar_find(tm_tile_grammar, "tile")->children; *name; name++)
        g_ptr_array_add(names, (gpointer)*name);
    for (guint i = 0; declared && i < declared->terrains->len; i++) {
        const TmTerrain *terrain = ((const TmDeclaredTerrain *)declared->terrains->pdata[i])->terrain;
        if (tm_terrain_is_declared(terrain))
            g_ptr_array_add(names, (gpointer)terrain->name);
    }
    return (const char **)g_ptr_array_free(names, FALSE);
}

const char *const *tm_segment_attribute_names(const TmTerrain *terrain)
{
    return tm_rule_attribute_names(find_segment(terrain));
}

const char *tm_tile_set_describe(const char *element, const char *attribute)
{
    return tm_grammar_describe(tm_tile_set_row(NULL, element), attribute);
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

GStrv tm_tile_set_value_words(const char *element, const char *attribute, const TmTileSet *set,
                              const TmTile *tile)
{
    const TmRuleElement *schema = tm_tile_set_row(set, element);
    const TmRuleAttribute *row = schema ? tm_rule_attribute_find(schema, attribute) : NULL;
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    if (!row)
        return g_strv_builder_end(words);
    g_auto(GStrv) listed = tm_rule_attribute_words(row, set ? set->declared : NULL);
    add_all(words, (const char *const *)listed);
    if (schema->label)
        return g_strv_builder_end(words);
    add_tile_words(words, attribute, tile);
    if (g_str_equal(element, "field") && g_str_equal(attribute, "sides")) {
        add_all(words, tm_side_names);
        add_all(words, tm_half_edge_names);
    }
    if (g_str_equal(attribute, "rules"))
        add_all(words, tm_rules_words(TM_WORDS_RULES));
    if (set && g_str_equal(attribute, "start")) {
        g_autofree const char **ids = tm_tile_set_tile_ids(set);
        add_all(words, ids);
    }
    return g_strv_builder_end(words);
}
