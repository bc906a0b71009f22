/* What a segment or an edge is made of. Terrains are rows of data, compared by address. */
#pragma once

#include <glib.h>

typedef enum {
    TM_SHAPE_FIELD,    /* Whatever the others leave; meets the rim by half-edges */
    TM_SHAPE_PATH,     /* Crosses a side at its middle, with field on both hands */
    TM_SHAPE_AREA,     /* Owns its sides from corner to corner */
    TM_SHAPE_BUILDING, /* Reaches no side, and is completed by the eight tiles around it */
    TM_SHAPE_WALL,     /* An edge with no segment: it fits any edge, and closes it */
} TmShape;

typedef struct {
    const char *name; /* The XML element, and the first word of a segment's name */
    char letter;      /* In a tile's `edges`; 0 for a building */
    TmShape shape;
} TmTerrain;

extern const TmTerrain tm_terrain_field;
extern const TmTerrain tm_terrain_road;
extern const TmTerrain tm_terrain_city;
extern const TmTerrain tm_terrain_monastery;
extern const TmTerrain tm_terrain_river;
extern const TmTerrain tm_terrain_wall;

/* All of the above, NULL-terminated. */
extern const TmTerrain *const tm_terrains[];

/* These give NULL when there is none. The letter may be in either case. */
const TmTerrain *tm_terrain_by_name(const char *name);
const TmTerrain *tm_terrain_by_letter(char letter);
