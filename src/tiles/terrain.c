#include "tiles/terrain.h"

const TmTerrain tm_terrain_field = {"field", 'F', TM_SHAPE_FIELD};
const TmTerrain tm_terrain_road = {"road", 'R', TM_SHAPE_PATH};
const TmTerrain tm_terrain_city = {"city", 'C', TM_SHAPE_AREA};
const TmTerrain tm_terrain_monastery = {"monastery", 0, TM_SHAPE_BUILDING};
const TmTerrain tm_terrain_river = {"river", 'S', TM_SHAPE_PATH};
const TmTerrain tm_terrain_wall = {"wall", 'A', TM_SHAPE_WALL};

const TmTerrain *const tm_terrains[] = {
    &tm_terrain_city,
    &tm_terrain_road,
    &tm_terrain_field,
    &tm_terrain_river,
    &tm_terrain_monastery,
    &tm_terrain_wall,
    NULL,
};

const TmTerrain *tm_terrain_by_name(const char *name)
{
    const TmTerrain *const *terrain = tm_terrains;
    while (*terrain && !g_str_equal((*terrain)->name, name))
        terrain++;
    return *terrain;
}

const TmTerrain *tm_terrain_by_letter(char letter)
{
    const TmTerrain *const *terrain = tm_terrains;
    while (*terrain && (!letter || (*terrain)->letter != g_ascii_toupper(letter)))
        terrain++;
    return *terrain;
}
