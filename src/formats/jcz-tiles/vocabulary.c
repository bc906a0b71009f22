#include "formats/jcz-tiles/vocabulary.h"

const char *const tm_jcz_tile_half_edges[] = {"NL", "NR", "EL", "ER", "SL", "SR", "WL", "WR", NULL};
const char *const tm_jcz_tile_inner_fields[] = {"I", "II", "III", "IV", NULL};

const TmJczTileSymbol tm_jcz_tile_symbols[] = {
    {"garden", "garden", NULL},
    {"dragon", "dragon", NULL},
    {"volcano", "volcano", NULL},
    {"portal", "portal", NULL},
    {"bazaar", "bazaar", NULL},
    {"festival", "festival", NULL},
    {"flying-machine", "flying-machine", NULL},
    {"mage", "magic", NULL},
    {"watchtower", "watch-cities", "1/city"},
    {"watchtower", "watch-roads", "1/road"},
    {"watchtower", "watch-followers", "2/meeple"},
    {"watchtower", "watch-pennants", "2/coat-of-arms"},
    {"watchtower", "watch-monasteries", "3/monastery"},
    {0},
};

const TmJczMark tm_jcz_marks[] = {
    {&tm_terrain_city, "pennants", TM_JCZ_MARK_COUNT, "pennant"},
    {&tm_terrain_city, "cathedral", TM_JCZ_MARK_FLAG, "cathedral"},
    {&tm_terrain_city, "princess", TM_JCZ_MARK_FLAG, "princess"},
    {&tm_terrain_city, "besieged", TM_JCZ_MARK_FLAG, "siege"},
    {&tm_terrain_city, "castle-base", TM_JCZ_MARK_DENIAL, "no-castle"},
    {&tm_terrain_city, "darmstadtium", TM_JCZ_MARK_FLAG, "darmstadtium"},
    {&tm_terrain_city, "resource", TM_JCZ_MARK_NAME, "wine"},
    {&tm_terrain_city, "resource", TM_JCZ_MARK_NAME, "grain"},
    {&tm_terrain_city, "resource", TM_JCZ_MARK_NAME, "cloth"},
    {&tm_terrain_road, "inn", TM_JCZ_MARK_FLAG, "inn"},
    {&tm_terrain_road, "wells", TM_JCZ_MARK_COUNT, "well"},
    {&tm_terrain_monastery, "church", TM_JCZ_MARK_FLAG, "church"},
    {&tm_terrain_field, "pig-herd", TM_JCZ_MARK_FLAG, "pig-herd"},
    {0},
};

const char *const tm_jcz_symbol_elements[][2] = {
    {"inn", "inn"},       {"cathedral", "cathedral"}, {"princess", "princess"}, {"portal", "portal"},
    {"dragon", "dragon"}, {"volcano", "dragon"},      {"wine", "traders"},      {"grain", "traders"},
    {"cloth", "traders"}, {"pig-herd", "pig-herd"},   {"bazaar", "bazaar"},     {"festival", "festival"},
    {"siege", "siege"},   {"magic", "mage"},          {"magic", "witch"},       {NULL},
};

gboolean tm_jcz_id_is_taken(const char *id)
{
    return g_regex_match_simple("^(AM|BA|BB|BT|CC|CO|CU|DA|DG|FE|FL|FR|GO|GQ|HS|IC|KR|LA|MO|MW|RI|RU|SD|SI|"
                                "TB|TO|TU|WI|WR|WT|abbey-and-mayor|"
                                "basic|bridges-castles-and-bazaars|corn-circles|count|cult|darmstadt|ferries|"
                                "festival|flier|goldmines|gq11|"
                                "hills-and-sheep|inns-and-cathedrals|king-and-robber|labyrinth|mage-and-"
                                "witch|monasteries|princess-and-dragon|"
                                "river|russian-promos|siege|spiel-doch|tower|traders-and-builders|tunnel|"
                                "under-the-big-top|watchtowers|"
                                "wind-roses|winter)($|[./:])",
                                id, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT);
}
