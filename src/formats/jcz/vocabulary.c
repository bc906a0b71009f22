#include "formats/jcz/vocabulary.h"

const TmJczSet tm_jcz_sets[] = {
    {"basic:1", "base", FALSE},
    {"basic:2", "base", TRUE},
    {"abbey-and-mayor:1", "abbey-mayor", FALSE},
    {"abbey-and-mayor:2", "abbey-mayor", TRUE},
    {0},
};

const TmJczElement tm_jcz_elements[] = {
    {.name = "small-follower", .option = "followers", .absent = "0", .counted = TRUE},
    {.name = "farmers", .option = "farmers", .absent = "no"},
    {.name = "garden"}, /* Only an abbot can use one */
    {.name = "abbey", .set = "abbey-mayor", .rule = "abbey"},
    {.name = "mayor", .set = "abbey-mayor", .rule = "mayor", .option = "mayors", .counted = TRUE},
    {.name = "barn", .set = "abbey-mayor", .rule = "barn", .option = "barns", .counted = TRUE},
    {.name = "wagon", .set = "abbey-mayor", .rule = "wagon", .option = "wagons", .counted = TRUE},
    {0},
};

const TmJczRule tm_jcz_rules[] = {
    {"tiny-city-scoring", NULL, "small-city", {{"4", "4"}, {"2", "2"}}},
    {"wagon-move", "wagon", "wagon", {{"C2", "adjacent"}, {"C1", "connected"}}},
    {"barn-placement", "barn", "barn-sharing", {{"not-occupied", "no"}, {"occupied", "yes"}}},
    /* These are harmless, as a game with their elements is refused. */
    {.name = "dragon-move", .element = "dragon"},
    {.name = "espace-variant", .element = "escape"},
    {.name = "fairy-placement", .element = "fairy"},
    {.name = "inn-and-cathedral-final-scoring", .element = "inn"},
    {.name = "little-buildings-scoring", .element = "little-buildings"},
    {.name = "princess-action", .element = "princess"},
    {0},
};

typedef struct {
    const char *from, *to;
} Synonym;

static const Synonym figure_ids[] = {
    {"small", "follower"}, {"mayor", "mayor"}, {"wagon", "wagon"}, {"barn", "barn"}, {0},
};

static const Synonym figure_classes[] = {
    {"SmallFollower", "follower"}, {"Mayor", "mayor"}, {"Wagon", "wagon"}, {"Barn", "barn"}, {0},
};

static const Synonym award_kinds[] = {
    {"score.road", "road"},           {"score.city", "city"},   {"mayor.strength", "city"},
    {"score.monastery", "monastery"}, {"score.field", "field"}, {"barn.placed", "field"},
    {"barn.joined", "field"},         {"barn.final", "field"},  {0},
};

/* Every table's rows start with their name. */
static gconstpointer find_row(gconstpointer rows, gsize size, const char *name)
{
    for (gconstpointer row = rows; *(const char *const *)row; row = (const char *)row + size)
        if (g_strcmp0(*(const char *const *)row, name) == 0)
            return row;
    return NULL;
}

static const char *translate(const Synonym *synonyms, const char *name)
{
    const Synonym *found = find_row(synonyms, sizeof *synonyms, name);
    return found ? found->to : NULL;
}

const TmJczSet *tm_jcz_find_set(const char *name)
{
    return find_row(tm_jcz_sets, sizeof *tm_jcz_sets, name);
}

const TmJczElement *tm_jcz_find_element(const char *name)
{
    return find_row(tm_jcz_elements, sizeof *tm_jcz_elements, name);
}

const TmJczRule *tm_jcz_find_rule(const char *name)
{
    return find_row(tm_jcz_rules, sizeof *tm_jcz_rules, name);
}

const char *tm_jcz_figure_by_id(const char *name)
{
    return translate(figure_ids, name);
}

const char *tm_jcz_figure_by_class(const char *name)
{
    return translate(figure_classes, name);
}

const char *tm_jcz_award_kind(const char *rule)
{
    return translate(award_kinds, rule);
}
