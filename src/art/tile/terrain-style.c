#include "art/tile/terrain-style.h"

#include "art/tile/draw.h"

static const struct {
    const TmTerrain *terrain;
    TmTerrainStyle style;
} styles[] = {
    {&tm_terrain_field, {.fill = TM_RGB_GRASS, .edge = TM_RGB_GRASS_DARK, .accent = TM_RGB_GRASS_LIGHT}},
    {&tm_terrain_road,
     {.fill = TM_RGB_ROAD, .edge = TM_RGB_ROAD_EDGE, .accent = 0xE2CFA2, .half_width = .0465}},
    {&tm_terrain_river,
     {.fill = TM_RGB_WATER,
      .edge = TM_RGB_WATER_DARK,
      .accent = TM_RGB_WATER_LIGHT,
      .half_width = .088,
      .is_water = TRUE}},
    {&tm_terrain_city, {.fill = TM_RGB_CITY, .edge = TM_RGB_INK, .accent = 0xD3A56B, .is_built = TRUE}},
    {&tm_terrain_monastery, {.fill = TM_RGB_GARDEN, .edge = TM_RGB_GRASS_DARK, .accent = 0xCBD08A}},
    {&tm_terrain_tower, {.fill = TM_RGB_STONE_FACE, .edge = TM_RGB_INK, .accent = TM_RGB_STONE}},
    {&tm_terrain_wall, {.fill = TM_RGB_CLOISTER, .edge = TM_RGB_INK, .accent = TM_RGB_CLOISTER_SHADE}},
};

static TmTerrainStyle declared_style(const TmTerrain *terrain)
{
    gboolean is_water = terrain->pattern == TM_PATTERN_WATER;
    return (TmTerrainStyle){
        .fill = terrain->color,
        .edge = tm_rgb_mix(terrain->color, TM_RGB_INK, is_water ? .4 : .55),
        .accent = tm_rgb_mix(terrain->color, is_water ? TM_RGB_WHITE : TM_RGB_INK, is_water ? .3 : .15),
        .half_width = is_water ? .075 : .055,
        .is_water = is_water && terrain->shape == TM_SHAPE_PATH,
        .is_declared = TRUE,
        .pattern = terrain->pattern,
        .icon = terrain->icon};
}

TmTerrainStyle tm_terrain_style(const TmTerrain *terrain)
{
    guint row = 0;
    while (row < G_N_ELEMENTS(styles) && styles[row].terrain != terrain)
        row++;
    TmTerrainStyle style = row < G_N_ELEMENTS(styles) ? styles[row].style : declared_style(terrain);
    style.shape = terrain->shape;
    return style;
}

TmRgb tm_terrain_color(const TmTerrain *terrain)
{
    return tm_terrain_style(terrain).fill;
}
