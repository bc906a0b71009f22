#include "tiles/rule-schema.h"

#include <glib/gi18n-lib.h>

#define LIST(...) ((const char *const[]){__VA_ARGS__, NULL})
#define ATTRIBUTES(...) ((const TmRuleAttribute[]){__VA_ARGS__, {.name = NULL}})
#define ROW(attribute, kind, short_label, long_help) \
    .name = (attribute), .type = TM_ATTRIBUTE_##kind, .label = (short_label), .help = (long_help)
#define MOST_ATTRIBUTES 12

const char *const tm_declaration_names[] = {"terrain", "symbol", "token",   "option",
                                            "figure",  "value",  "trigger", NULL};
const char *const tm_change_names[] = {"each", "add", "times", "total", "bonus", NULL};
const char *const tm_effect_names[] = {"points", "give", "return", "extra-turn", "choice", NULL};
const char *const tm_area_names[] = {"tile", "around", "feature", NULL};
const char *const tm_whose_names[] = {"any", "own", "others", NULL};
const char *const tm_occasion_names[] = {"placed", "completed", "end", NULL};
const char *const tm_audience_names[] = {"active", "all", "others", "occupiers", "winners", NULL};

static const char *const nothing[] = {NULL};

#define ID_ROW                                                                                \
    {                                                                                         \
        ROW("id", ID, N_("Id"), N_("The short name that tiles, formulas and scenarios use")), \
            .required = TRUE                                                                  \
    }
#define NAME_ROW                                                  \
    {                                                             \
        ROW("name", TEXT, N_("Name"), N_("What players call it")) \
    }
#define CONDITION_ROW                                                                          \
    {                                                                                          \
        ROW("if", FORMULA, N_("Only if"), N_("A formula that must hold, such as count(well)")) \
    }

static const TmRuleAttribute terrain_attributes[] = {
    ID_ROW,
    NAME_ROW,
    {ROW("letter", LETTER, N_("Edge letter"), N_("Its letter in a tile’s edges"))},
    {ROW("shape", CHOICE, N_("Shape"), N_("Whether it runs like a road or spreads like a city")),
     .usual = "area", .choices = LIST("path", "area"), .choice_labels = LIST(N_("Path"), N_("Area"))},
    {ROW("color", COLOR, N_("Colour"), N_("Its colour, such as #4f8a4b"))},
    {ROW("pattern", CHOICE, N_("Pattern"), N_("What is drawn on it")), .usual = "plain",
     .choices = tm_pattern_names,
     .choice_labels = LIST(N_("Plain"), N_("Trees"), N_("Water"), N_("Rocks"), N_("Crops"), N_("Marsh"),
                           N_("Sand"), N_("Paving"), N_("Rails"))},
    {ROW("claim", NAMES, N_("Claimed by"), N_("The figures that may claim it, or “none”")),
     .names = TM_NAME_FIGURE},
    {ROW("completed", FORMULA, N_("Pays when completed"), N_("A formula, such as tiles + 2 * count(deer)"))},
    {ROW("final", FORMULA, N_("Pays at the end"), N_("A formula for one that is incomplete, such as tiles"))},
    {.name = NULL},
};

static const TmRuleAttribute sign_attributes[] = {
    ID_ROW,
    NAME_ROW,
    {ROW("plural", TEXT, N_("Name for several"), N_("What players call more than one"))},
    {ROW("icon", ICON, N_("Icon"), N_("An icon from the built-in collection"))},
    {ROW("picture", PICTURE, N_("Picture"), N_("Your own SVG or PNG, in the set’s folder"))},
    {.name = NULL},
};

#define NUMBER_RANGE .min = -TM_MAX_FORMULA_VALUE, .max = TM_MAX_FORMULA_VALUE

static const TmRuleAttribute option_attributes[] = {
    ID_ROW,
    NAME_ROW,
    {ROW("value", NUMBER, N_("Usual value"), N_("The number, unless a scenario changes it")), .usual = "0",
     NUMBER_RANGE},
    {ROW("min", NUMBER, N_("Least"), N_("The smallest number allowed")), .usual = "0", NUMBER_RANGE},
    {ROW("max", NUMBER, N_("Most"), N_("The largest number allowed")), .usual = "99", NUMBER_RANGE},
    {ROW("choices", WORDS, N_("Keywords"),
         N_("Words to choose from in place of a number. The first is the usual one, and counts as 0"))},
    {.name = NULL},
};

static const TmRuleAttribute figure_attributes[] = {
    ID_ROW,
    NAME_ROW,
    {ROW("count", NUMBER, N_("Count"), N_("How many each player has")), .usual = "1", .max = 99},
    {ROW("strength", NUMBER, N_("Strength"), N_("How many followers it counts as")), .usual = "1", .max = 99},
    {ROW("on", NAMES, N_("Stands on"), N_("The terrains that it may stand on")), .names = TM_NAME_TERRAIN},
    {.name = NULL},
};

static const TmRuleAttribute value_attributes[] = {
    ID_ROW,
    NAME_ROW,
    {ROW("on", NAMES, N_("Applies to"), N_("The terrains whose value it changes")), .names = TM_NAME_TERRAIN},
    CONDITION_ROW,
    {ROW("each", FORMULA, N_("More for each"), N_("So much more for each tile, pennant or city counted")),
     .alternative = TRUE},
    {ROW("add", FORMULA, N_("Add"), N_("So much more, before any multiplying")), .alternative = TRUE},
    {ROW("times", FORMULA, N_("Multiply by"), N_("Multiplies all so far")), .alternative = TRUE},
    {ROW("total", FORMULA, N_("Replace with"), N_("This instead of all so far")), .alternative = TRUE},
    {ROW("bonus", FORMULA, N_("Bonus"), N_("So much more, after everything else")), .alternative = TRUE},
    {.name = NULL},
};

static const TmRuleAttribute trigger_attributes[] = {
    ID_ROW,
    NAME_ROW,
    {ROW("when", CHOICE, N_("When"), N_("The moment at which it happens")), .required = TRUE,
     .choices = tm_occasion_names,
     .choice_labels = LIST(N_("A tile is placed"), N_("A feature is completed"), N_("The game ends"))},
    {ROW("on", NAMES, N_("Applies to"), N_("The terrains whose completion sets it off")),
     .names = TM_NAME_TERRAIN},
    {ROW("for", CHOICE, N_("For"), N_("The players that it happens to")), .choices = tm_audience_names,
     .choice_labels = LIST(N_("The active player"), N_("Every player"), N_("The other players"),
                           N_("Those with a follower there"), N_("Those with the majority there"))},
    CONDITION_ROW,
    {.name = NULL},
};

static const TmRuleAttribute return_attributes[] = {
    {ROW("from", CHOICE, N_("From"), N_("Where the followers stand")), .usual = "feature",
     .choices = tm_area_names,
     .choice_labels = LIST(N_("The tile just placed"), N_("The tiles around it"), N_("The feature"))},
    {ROW("whose", CHOICE, N_("Whose"), N_("Whose followers go home")), .usual = "any",
     .choices = tm_whose_names,
     .choice_labels = LIST(N_("Anyone’s"), N_("The player’s own"), N_("Other players’"))},
    {ROW("pick", CHOICE, N_("How many"), N_("All of them, or one that the player picks")), .usual = "all",
     .choices = LIST("all", "one"), .choice_labels = LIST(N_("All"), N_("One, picked by the player"))},
    {.name = NULL},
};

static const TmRuleAttribute no_attributes[] = {{.name = NULL}};

static const TmRuleElement elements[] = {
    {"terrain", N_("Terrain"), N_("A new kind of edge and feature, or new rules for a built-in one"),
     terrain_attributes, nothing},
    {"symbol", N_("Symbol"), N_("A sign on tiles, for formulas to count"), sign_attributes, nothing},
    {"token", N_("Token"), N_("Something that players collect"), sign_attributes, nothing},
    {"option", N_("Option"), N_("A number that a scenario or a simulation may change"), option_attributes,
     nothing},
    {"figure", N_("Figure"), N_("A new kind of follower"), figure_attributes, nothing},
    {"value", N_("Value"), N_("A change to what a feature is worth"), value_attributes, nothing},
    {"trigger", N_("Trigger"), N_("Something that happens at a moment of the game"), trigger_attributes,
     tm_effect_names},
    {"points", N_("Give points"), N_("The player gains or loses points"),
     ATTRIBUTES({ROW("amount", FORMULA, N_("Points"), N_("A number or a formula")), .required = TRUE}),
     nothing},
    {"give", N_("Give tokens"), N_("The player gains or loses tokens"),
     ATTRIBUTES(
         {ROW("token", NAME, N_("Token"), N_("The kind of token")), .required = TRUE, .names = TM_NAME_TOKEN},
         {ROW("amount", FORMULA, N_("How many"), N_("A number or a formula")), .usual = "1"}),
     nothing},
    {"return", N_("Send followers home"), N_("Followers go back to their supply, unscored"),
     return_attributes, nothing},
    {"extra-turn", N_("Grant a turn"), N_("The active player takes another turn"), no_attributes, nothing},
    {"choice", N_("Offer a choice"), N_("The player chooses one of several branches"), no_attributes,
     LIST("branch")},
    {"branch", N_("Branch"), N_("One of the things to choose from"),
     ATTRIBUTES({ROW("name", TEXT, N_("Name"), N_("What the player is offered"))}),
     LIST("points", "give", "return", "extra-turn")},
};

const TmRuleElement *tm_rule_element_find(const char *name)
{
    for (gsize i = 0; i < G_N_ELEMENTS(elements); i++)
        if (g_str_equal(elements[i].name, name))
            return &elements[i];
    return NULL;
}

const TmRuleAttribute *tm_rule_attribute_find(const TmRuleElement *element, const char *name)
{
    for (const TmRuleAttribute *attribute = element->attributes; attribute->name; attribute++)
        if (g_str_equal(attribute->name, name))
            return attribute;
    return NULL;
}

const char *const *tm_rule_attribute_names(const TmRuleElement *element)
{
    static const char *names[G_N_ELEMENTS(elements)][MOST_ATTRIBUTES + 1];
    static gsize ready;
    if (g_once_init_enter(&ready)) {
        for (gsize i = 0; i < G_N_ELEMENTS(elements); i++)
            for (gsize j = 0; j < MOST_ATTRIBUTES && elements[i].attributes[j].name; j++)
                names[i][j] = elements[i].attributes[j].name;
        g_once_init_leave(&ready, 1);
    }
    return names[element - elements];
}

TmNameKind tm_quantity_name_kind(TmQuantity quantity)
{
    static const TmNameKind kinds[TM_N_QUANTITIES] = {
        [TM_QUANTITY_COUNT] = TM_NAME_SYMBOL,   [TM_QUANTITY_AROUND] = TM_NAME_SYMBOL,
        [TM_QUANTITY_FIGURES] = TM_NAME_FIGURE, [TM_QUANTITY_TOKENS] = TM_NAME_TOKEN,
        [TM_QUANTITY_MOST] = TM_NAME_TOKEN,     [TM_QUANTITY_OPTION] = TM_NAME_OPTION,
    };
    return kinds[quantity];
}

const char *tm_quantity_help(TmQuantity quantity)
{
    static const char *const lines[TM_N_QUANTITIES] = {
        [TM_QUANTITY_TILES] = N_("The feature’s tiles"),
        [TM_QUANTITY_COMPLETED] = N_("1 if the feature is completed, else 0"),
        [TM_QUANTITY_OPEN] = N_("The feature’s open edges"),
        [TM_QUANTITY_NEIGHBORS] = N_("The tiles around it, diagonals included"),
        [TM_QUANTITY_CITIES] = N_("The completed cities that a field borders"),
        [TM_QUANTITY_FOLLOWERS] = N_("Everyone’s followers on it"),
        [TM_QUANTITY_OWN] = N_("The player’s own followers on it"),
        [TM_QUANTITY_VALUE] = N_("What the feature is worth so far"),
        [TM_QUANTITY_SCORE] = N_("The player’s score"),
        [TM_QUANTITY_PLAYERS] = N_("How many players there are"),
        [TM_QUANTITY_COUNT] = N_("How many of a symbol it has"),
        [TM_QUANTITY_AROUND] = N_("How many of a symbol the tiles around it have"),
        [TM_QUANTITY_FIGURES] = N_("How many figures of one type are on it"),
        [TM_QUANTITY_TOKENS] = N_("How many of a token the player has"),
        [TM_QUANTITY_MOST] = N_("The most of a token that any player has"),
        [TM_QUANTITY_OPTION] = N_("The value of an option"),
    };
    return _(lines[quantity]);
}
