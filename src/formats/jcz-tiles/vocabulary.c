#include "formats/jcz-tiles/vocabulary.h"

const char *const tm_jcz_tile_half_edges[] = {"NL", "NR", "EL", "ER", "SL", "SR", "WL", "WR", NULL};
const char *const tm_jcz_tile_inner_fields[] = {"I", "II", "III", "IV", NULL};
const char *const tm_jcz_tile_symbols[] = {"garden", "tower",  "dragon", "volcano",
                                           "portal", "bazaar", "mage",   NULL};

const TmJczMark tm_jcz_marks[] = {
    {&tm_terrain_city, "pennants", TM_JCZ_MARK_COUNT, "pennant"},
    {&tm_terrain_city, "cathedral", TM_JCZ_MARK_FLAG, "cathedral"},
    {&tm_terrain_city, "princess", TM_JCZ_MARK_FLAG, "princess"},
    {&tm_terrain_city, "besieged", TM_JCZ_MARK_FLAG, "besieged"},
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
