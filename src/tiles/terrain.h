/* What a segment or an edge is made of. Terrains are rows of data, compared by address. */
#pragma once

#include <glib.h>

typedef enum {
    TM_SHAPE_FIELD,    /* Whatever the others leave; meets the rim by half-edges */
    TM_SHAPE_PATH,     /* Crosses a side at its middle, with field on both hands */
    TM_SHAPE_AREA,     /* Owns its sides from corner to corner */
    TM_SHAPE_BUILDING, /* Reaches no side, and is completed by the eight tiles around it */
    TM_SHAPE_LANDMARK, /* Reaches no side, and is never completed */
    TM_SHAPE_WALL,     /* An edge with no segment: it fits any edge, and closes it */
} TmShape;

/* What covers a declared terrain. */
typedef enum {
    TM_PATTERN_PLAIN,
    TM_PATTERN_TREES,
    TM_PATTERN_WATER,
    TM_PATTERN_ROCKS,
    TM_PATTERN_CROPS,
    TM_PATTERN_MARSH,
    TM_PATTERN_SAND,
    TM_PATTERN_PAVING,
    TM_PATTERN_RAILS,
    TM_N_PATTERNS
} TmPattern;

/* NULL-terminated, in the order of the enum. */
extern const char *const tm_pattern_names[];

typedef struct {
    const char *name; /* The XML element, and the first word of a segment's name */
    char letter;      /* In a tile's `edges`; 0 for a building */
    TmShape shape;
    /* The rest are for declared terrains. A built-in one has no title. */
    const char *title;
    guint32 color; /* 0xRRGGBB */
    TmPattern pattern;
    const char *icon; /* Drawn for a building or a landmark. Interned, or NULL */
    const char *like; /* A landmark takes the figures of this terrain. Interned, or NULL */
} TmTerrain;

/* The one row with these very fields, which lives as long as the program. Safe to call from any thread. */
const TmTerrain *tm_terrain_intern(const TmTerrain *fields);

static inline gboolean tm_terrain_is_declared(const TmTerrain *terrain)
{
    return terrain->title != NULL;
}

/* Whether the landmark is a second way to hold that building, where a tile has both. */
static inline gboolean tm_terrain_is_annex_of(const TmTerrain *landmark, const TmTerrain *building)
{
    return landmark->like && building->shape == TM_SHAPE_BUILDING &&
           g_str_equal(landmark->like, building->name);
}

extern const TmTerrain tm_terrain_field;
extern const TmTerrain tm_terrain_road;
extern const TmTerrain tm_terrain_city;
extern const TmTerrain tm_terrain_monastery;
extern const TmTerrain tm_terrain_river;
extern const TmTerrain tm_terrain_tower;
extern const TmTerrain tm_terrain_wall;

/* The built-in ones above, NULL-terminated. */
extern const TmTerrain *const tm_terrains[];

/* These give NULL when there is none. The letter may be in either case. */
const TmTerrain *tm_terrain_by_name(const char *name);
const TmTerrain *tm_terrain_by_letter(char letter);
