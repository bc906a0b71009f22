#include "formats/jcz/vocabulary.h"

const TmJczSet tm_jcz_sets[] = {
    {.name = "basic:1", .set = "base"},
    {.name = "basic:2", .set = "base", .gardens = TRUE},
    {.name = "abbey-and-mayor:1", .set = "abbey-mayor"},
    {.name = "abbey-and-mayor:2", .set = "abbey-mayor", .gardens = TRUE},
    {.name = "inns-and-cathedrals:1", .set = "inns-cathedrals"},
    {.name = "inns-and-cathedrals:2", .set = "inns-cathedrals", .gardens = TRUE},
    {.name = "traders-and-builders:1", .set = "traders-builders"},
    {.name = "traders-and-builders:2", .set = "traders-builders", .gardens = TRUE},
    {.name = "river/1:1", .set = "river", .rule = "river", .unless = "fishermen"},
    {.name = "river/1:2", .set = "river", .gardens = TRUE, .rule = "river", .unless = "fishermen"},
    {.name = "river/2:1", .set = "river-2", .rule = "river", .unless = "fishermen", .removes = "RI.1/I.e"},
    {.name = "river/2:2",
     .set = "river-2",
     .gardens = TRUE,
     .rule = "river",
     .unless = "fishermen",
     .removes = "RI.1/I.e"},
    {.name = "princess-and-dragon:1", .set = "princess-dragon"},
    {.name = "princess-and-dragon:2", .set = "princess-dragon", .gardens = TRUE},
    {.name = "tower:1", .set = "tower"},
    {.name = "tower:2", .set = "tower", .gardens = TRUE},
    {.name = "bridges-castles-and-bazaars:1", .set = "bridges-castles"},
    {.name = "bridges-castles-and-bazaars:2", .set = "bridges-castles", .gardens = TRUE},
    {.name = "mage-and-witch:1", .set = "mage-witch"},
    {.name = "mage-and-witch:2", .set = "mage-witch", .gardens = TRUE},
    {.name = "siege/besiegers", .set = "siege", .prefix = "SI.BE/"},
    {.name = "siege/cathars", .set = "siege", .prefix = "SI.CA/"},
    {.name = "darmstadt", .set = "darmstadt", .rule = "church darmstadtium"},
    {.name = "king-and-robber:1", .set = "king-robber"},
    {.name = "king-and-robber:2", .set = "king-robber", .gardens = TRUE},
    {.name = "cult/5", .set = "cult", .removes = "CU/SRCR"},
    {.name = "cult/6", .set = "cult"},
    {.name = "festival", .set = "festival"},
    {.name = "spiel-doch:1", .set = "spiel-doch"},
    {.name = "spiel-doch:2", .set = "spiel-doch", .gardens = TRUE},
    {.name = "winter", .set = "base"},
    {.name = "winter", .set = "winter"},
    {.name = "tunnel", .set = "tunnel"},
    {.name = "ferries", .set = "ferries"},
    {.name = "flier:1", .set = "flier", .rule = TM_JCZ_ALL},
    {.name = "flier:2", .set = "flier", .gardens = TRUE, .rule = TM_JCZ_ALL},
    {.name = "goldmines", .set = "gold-mines"},
    {.name = "corn-circles/1", .set = "crop-circles", .rule = TM_JCZ_ALL},
    {.name = "corn-circles/2", .set = "crop-circles-2", .rule = TM_JCZ_ALL},
    {.name = "monasteries", .set = "monasteries", .rule = TM_JCZ_ALL},
    {.name = "wind-roses", .set = "wind-roses", .rule = TM_JCZ_ALL},
    {.name = "russian-promos/2013", .set = "russian-promos", .rule = TM_JCZ_ALL},
    {.name = "russian-promos/2016", .set = "russian-promos-2", .rule = TM_JCZ_ALL},
    {.name = "labyrinth", .set = "labyrinth", .rule = TM_JCZ_ALL},
    {.name = "gq11", .set = "gq11", .rule = TM_JCZ_ALL},
    {.name = "gq11/river", .set = "gq11-river", .rule = TM_JCZ_ALL, .unless = "fishermen"},
    {.name = "hills-and-sheep:1", .set = "hills-sheep"},
    {.name = "hills-and-sheep:2", .set = "hills-sheep", .gardens = TRUE},
    {.name = "under-the-big-top:1", .set = "under-the-big-top"},
    {.name = "under-the-big-top:2", .set = "under-the-big-top", .gardens = TRUE},
    {.name = "under-the-big-top-c1", .set = "under-the-big-top", .prefix = "ubtc1/"},
    {.name = "count", .set = "count", .rule = "city-walls"},
    {.name = "watchtowers", .set = "watchtowers", .rule = "watchtower"},
    {0},
};

const TmJczElement tm_jcz_elements[] = {
    {.name = "small-follower", .option = "followers", .absent = "0", .counted = TRUE},
    {.name = "farmers", .option = "farmers", .absent = "no"},
    {.name = "garden"}, /* Only an abbot can use one */
    {.name = "abbot", .set = "abbot", .rule = "abbot recall", .option = "abbots", .counted = TRUE},
    {.name = "phantom", .set = "phantom", .rule = "phantom", .option = "phantoms", .counted = TRUE},
    {.name = "abbey", .set = "abbey-mayor", .rule = "abbey"},
    {.name = "mayor", .set = "abbey-mayor", .rule = "mayor", .option = "mayors", .counted = TRUE},
    {.name = "barn", .set = "abbey-mayor", .rule = "barn", .option = "barns", .counted = TRUE},
    {.name = "wagon", .set = "abbey-mayor", .rule = "wagon", .option = "wagons", .counted = TRUE},
    {.name = "big-follower",
     .set = "inns-cathedrals",
     .rule = "big-follower",
     .option = "big-followers",
     .counted = TRUE},
    {.name = "inn", .set = "inns-cathedrals", .rule = "inn"},
    {.name = "cathedral", .set = "inns-cathedrals", .rule = "cathedral"},
    {.name = "builder", .set = "traders-builders", .rule = "builder", .option = "builders", .counted = TRUE},
    {.name = "pig", .set = "traders-builders", .rule = "pig", .option = "pigs", .counted = TRUE},
    {.name = "traders", .set = "traders-builders", .rule = "goods"},
    {.name = "pig-herd", .set = "river-2", .rule = "pig-herd"},
    {.name = "dragon", .set = "princess-dragon", .rule = "dragon"},
    {.name = "fairy", .set = "princess-dragon", .rule = "fairy"},
    {.name = "princess", .set = "princess-dragon", .rule = "princess"},
    {.name = "portal", .set = "princess-dragon", .rule = "portal"},
    {.name = "tower", .set = "tower", .rule = "tower"},
    {.name = "bridge", .set = "bridges-castles", .rule = "bridge"},
    {.name = "castle", .set = "bridges-castles", .rule = "castle"},
    {.name = "bazaar", .set = "bazaars", .rule = TM_JCZ_ALL},
    {.name = "hill", .set = "hills-sheep", .rule = "hill"},
    {.name = "vineyard", .set = "hills-sheep", .rule = "vineyard garden-vineyard"},
    {.name = "shepherd",
     .set = "hills-sheep",
     .rule = "shepherd flock",
     .option = "shepherds",
     .counted = TRUE},
    {.name = "big-top", .set = "under-the-big-top", .rule = "circus"},
    {.name = "acrobats", .set = "under-the-big-top", .rule = "acrobat applaud"},
    {.name = "ringmaster",
     .set = "under-the-big-top",
     .rule = "ringmaster",
     .option = "ringmasters",
     .counted = TRUE},
    {.name = "count", .set = "count", .rule = TM_JCZ_ALL},
    {.name = "siege", .set = "siege", .rule = "siege besieged"},
    {.name = "escape", .set = "siege", .rule = "escape"},
    {.name = "mage", .set = "mage-witch", .rule = "mage-witch"},
    {.name = "witch", .set = "mage-witch", .rule = "mage-witch"},
    {.name = "tunnel", .set = "tunnel", .rule = TM_JCZ_ALL},
    {.name = "king", .set = "king-robber", .rule = "king"},
    {.name = "robber", .set = "king-robber", .rule = "robber"},
    {.name = "shrine", .set = "cult", .rule = "one-rival challenge"},
    {.name = "festival", .set = "festival", .rule = "celebrate"},
    {.name = "ferry", .set = "ferries", .rule = "ferry"},
    {.name = "little-buildings", .set = "little-buildings", .rule = "little-buildings"},
    {.name = "gold", .set = "gold-mines", .rule = TM_JCZ_ALL},
    {.name = "obelisk", .set = "obelisk", .rule = "obelisk", .option = "obelisks", .counted = TRUE},
    {.name = "windmill", .set = "windmill", .rule = "windmill", .option = "windmills", .counted = TRUE},
    {.name = "well", .set = "wells", .rule = "well"},
    {.name = "fishermen", .set = "river-fishermen", .rule = "fishing"},
    {0},
};

const TmJczRule tm_jcz_rules[] = {
    {"tiny-city-scoring", NULL, "small-city", .values = {{"4", "4"}, {"2", "2"}}},
    {"wagon-move", "wagon", "wagon", .values = {{"C2", "adjacent"}, {"C1", "connected"}}},
    {"barn-placement", "barn", "barn-sharing", .values = {{"not-occupied", "no"}, {"occupied", "yes"}}},
    {"dragon-move", "dragon", "dragon-move",
     .values = {{"before-scoring", "before-scoring"}, {"after-scoring", "after-wagons"}}},
    {"espace-variant", "escape", "escape",
     .values = {{"any-tile", "any-tile"}, {"siege-tile", "siege-tile"}}},
    {"fairy-placement", "fairy", "fairy", .values = {{"next-follower", "follower"}, {"on-tile", "tile"}}},
    {"inn-and-cathedral-final-scoring", NULL, "incomplete-inns",
     .values = {{"zero", "zero"}, {"ignore", "ignore"}}},
    {"little-buildings-scoring", "little-buildings", "little-buildings",
     .values = {{"1/1/1", "1"}, {"3/2/1", "1-2-3"}}, .default_6 = "3/2/1"},
    {"king-and-robber-scoring", "king", "titles",
     .values = {{"default", "printed"},
                {"10/20", "ten"},
                {"15/40", "fifteen-or-forty"},
                {"continuously", "as-completed"}}},
    {"festival-return", "festival", "festival-returns",
     .values = {{"meeple", "figures"}, {"follower", "followers"}}},
    {"bazaar-no-auction", "bazaar", "bazaar-bids", .values = {{"false", "yes"}, {"true", "no"}}},
    {"hill-tiebreaker", "hill", "hill-ties",
     .values = {{"at-least-one-follower", "any-follower"}, {"number-of-followers", "most-followers"}}},
    {"vineyards-for-garden", "vineyard", "garden-vineyards", .values = {{"false", "no"}, {"true", "yes"}}},
    {"count-move", "count", "count-move",
     .values = {{"by-player", "chosen"}, {"clockwise", "clockwise"}, {"follow-meeple", "with-follower"}}},
    {"coc-final-scoring", "count", "count-final",
     .values = {{"market-only", "market"}, {"any-district", "any-quarter"}}},
    {"keep-monasteries", NULL, "base-monasteries",
     .values = {{"replace", "replaced", .removes = "BA/L BA/LR"}, {"keep", "kept"}}},
    {"labyrinth-variant", NULL, "labyrinth", .values = {{"advanced", "advanced"}, {"basic", "basic"}}},
    {"gq11-pig-herd", "pig-herd", "gq11-pigs", .values = {{"pig", "herd"}, {"nothing", "scenery"}}},
    {"more-tunnel-tokens", "tunnel", "tunnel-pairs",
     .values = {{"3/2", "3-2"}, {"2/1", "2-1"}, {"1/1", "1-1"}}},
    {"tunnelize-other-expansions", "tunnel", "other-tunnels",
     .values = {{"true", "used"}, {"false", "unused", .restores = "AM/CRcr+ DG/CRcr.d"}}},
    {"princess-action", "princess", "princess", .values = {{"may", "may"}, {"must", "must"}}},
    {0},
};

/* For each option, the first row that suits the version holds. */
const TmJczHabit tm_jcz_habits[] = {
    {"river-bends", "keep-apart", 6},
    {"river-bends", "keep-room", 0},
    {"last-abbeys", "until-all-pass", 0},
    {"dragon-guard", "yes", 0},
    {"besieged-fields", "base-rate", 0},
    {"castle-audience", "own-tile", 0},
    {"ringmaster-abbacy", "twice-as-monk", 6},
    {"ringmaster-abbacy", "only-as-monk", 0},
    {"count-points", "features", 0},
    {"count-towers", "yes", 0},
    {"shared-gold", "dealt", 0},
    {"monastery-reach", "lines", 6},
    {"monastery-reach", "around", 0},
    {"yaga-reach", "eight", 6},
    {"traps", "everyone", 0},
    {"recalled-abbot", "tiles-only", 0},
    {"labyrinth-bonus", "figures", 0},
    {0},
};

typedef struct {
    const char *from, *to;
} Synonym;

static const Synonym figure_ids[] = {
    {"small", "follower"},        {"mayor", "mayor"},
    {"wagon", "wagon"},           {"barn", "barn"},
    {"big", "big-follower"},      {"pig", "pig"},
    {"builder", "builder"},       {"abbot", "abbot"},
    {"phantom", "phantom"},       {"shepherd", "shepherd"},
    {"ringmaster", "ringmaster"}, {"obelisk", "obelisk"},
    {"windmill", "windmill"},     {0},
};

static const Synonym figure_classes[] = {
    {"SmallFollower", "follower"},
    {"Mayor", "mayor"},
    {"Wagon", "wagon"},
    {"Barn", "barn"},
    {"BigFollower", "big-follower"},
    {"Pig", "pig"},
    {"Builder", "builder"},
    {"Abbot", "abbot"},
    {"Phantom", "phantom"},
    {"Shepherd", "shepherd"},
    {"Ringmaster", "ringmaster"},
    {"Obelisk", "obelisk"},
    {"Windmill", "windmill"},
    {0},
};

/* Any other is ours in lower case. */
static const Synonym terrains[] = {
    {"Castle", "city"},
    {"Acrobats", "pyramid"},
    {"QUARTER_CASTLE", "castle-quarter"},
    {"QUARTER_MARKET", "market-quarter"},
    {"QUARTER_BLACKSMITH", "blacksmith-quarter"},
    {"QUARTER_CATHEDRAL", "cathedral-quarter"},
    {"AS_ABBOT", "abbacy"},
    {"YagaHut", "yaga-hut"},
    {"SoloveiRazboynik", "oak"},
    {"Vodyanoy", "lake"},
    {0},
};

static const Synonym award_kinds[] = {
    {"mayor.strength", "city"},
    {"barn.placed", "field"},
    {"barn.joined", "field"},
    {"barn.final", "field"},
    {"castle.score", "castle"},
    {"fairy.turn", "fairy"},
    {"fairy.scoring", "fairy"},
    {"watchtower.bonus", "watchtower"},
    {"gold-mines.gold-value", "gold"},
    {"under-the-big-top.circus", "bigtop"},
    {"under-the-big-top.applaud", "acrobats"},
    {"score.abbacy", "special-monastery"},
    {"wind-roses.quadrant", "wind-rose"},
    {0},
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

TmRotation tm_jcz_turn_of(const char *id)
{
    return g_str_equal(id, "ubtc1/crfc.top") || g_str_equal(id, "ubtc1/frrf.ac") ? 3 : 0;
}

char *tm_jcz_terrain(const char *feature, const char *location)
{
    const char *name = translate(terrains, translate(terrains, location) ? location : feature);
    return g_ascii_strdown(name ? name : feature, -1);
}

const char *tm_jcz_award_kind(const char *rule)
{
    const char *kind = translate(award_kinds, rule);
    return kind ? kind : strchr(rule, '.') + 1;
}
