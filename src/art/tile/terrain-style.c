#include "art/tile/terrain-style.h"

#include "art/tile/draw.h"

static const struct {
    const TmTerrain *terrain;
    TmTerrainStyle style;
} styles[] = {
    {&tm_terrain_field, {.fill = TM_RGB_GRASS, .edge = TM_RGB_GRASS_DARK, .accent = TM_RGB_GRASS_LIGHT}},
    {&tm_terrain_road,
     {.fill = TM_RGB_ROAD, .edge = TM_RGB_ROAD_EDGE, .accent = 0xE0CDA0, .half_width = .0465}},
    {&tm_terrain_river,
     {.fill = TM_RGB_WATER,
      .edge = TM_RGB_WATER_DARK,
      .accent = TM_RGB_WATER_LIGHT,
      .half_width = .088,
      .is_water = TRUE}},
    {&tm_terrain_city, {.fill = TM_RGB_CITY, .edge = TM_RGB_INK, .accent = 0xD3A56B, .is_built = TRUE}},
    {&tm_terrain_monastery, {.fill = TM_RGB_GARDEN, .edge = TM_RGB_GRASS_DARK, .accent = 0xCBD08A}},
    {&tm_terrain_wall, {.fill = TM_RGB_ABBEY, .edge = TM_RGB_INK, .accent = TM_RGB_ABBEY_SHADE}},
};

static TmTerrainStyle plain_style(const TmTerrain *terrain)
{
    static const TmRgb fills[] = {0x6E9F5B, 0xB9A58C, 0x8FB8A8, 0xC9A0A0, 0xA9A3C4};
    TmRgb fill = fills[g_str_hash(terrain->name) % G_N_ELEMENTS(fills)];
    return (TmTerrainStyle){.fill = fill,
                            .edge = tm_rgb_mix(fill, TM_RGB_INK, .55),
                            .accent = tm_rgb_mix(fill, TM_RGB_INK, .15),
                            .half_width = .05};
}

TmTerrainStyle tm_terrain_style(const TmTerrain *terrain)
{
    guint row = 0;
    while (row < G_N_ELEMENTS(styles) && styles[row].terrain != terrain)
        row++;
    TmTerrainStyle style = row < G_N_ELEMENTS(styles) ? styles[row].style : plain_style(terrain);
    style.shape = terrain->shape;
    return style;
}

TmRgb tm_terrain_color(const TmTerrain *terrain)
{
    return tm_terrain_style(terrain).fill;
}
