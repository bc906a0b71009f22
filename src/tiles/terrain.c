#include "tiles/terrain.h"

const TmTerrain tm_terrain_field = {.name = "field", .letter = 'F', .shape = TM_SHAPE_FIELD};
const TmTerrain tm_terrain_road = {.name = "road", .letter = 'R', .shape = TM_SHAPE_PATH};
const TmTerrain tm_terrain_city = {.name = "city", .letter = 'C', .shape = TM_SHAPE_AREA};
const TmTerrain tm_terrain_monastery = {.name = "monastery", .letter = 0, .shape = TM_SHAPE_BUILDING};
const TmTerrain tm_terrain_river = {.name = "river", .letter = 'S', .shape = TM_SHAPE_PATH};
const TmTerrain tm_terrain_tower = {.name = "tower", .letter = 0, .shape = TM_SHAPE_LANDMARK};
const TmTerrain tm_terrain_wall = {.name = "wall", .letter = 'A', .shape = TM_SHAPE_WALL};

const TmTerrain *const tm_terrains[] = {
    &tm_terrain_city,      &tm_terrain_road,  &tm_terrain_field, &tm_terrain_river,
    &tm_terrain_monastery, &tm_terrain_tower, &tm_terrain_wall,  NULL,
};

const char *const tm_pattern_names[] = {
    "plain", "trees", "water", "rocks", "crops", "marsh", "sand", "paving", "rails", NULL,
};
G_STATIC_ASSERT(G_N_ELEMENTS(tm_pattern_names) == TM_N_PATTERNS + 1);

static guint hash_row(gconstpointer data)
{
    const TmTerrain *row = data;
    return g_direct_hash(row->name) ^ g_direct_hash(row->title) ^ row->color;
}

static gboolean rows_equal(gconstpointer first, gconstpointer second)
{
    const TmTerrain *a = first;
    const TmTerrain *b = second;
    return a->name == b->name && a->letter == b->letter && a->shape == b->shape && a->title == b->title &&
           a->color == b->color && a->pattern == b->pattern && a->icon == b->icon && a->like == b->like;
}

const TmTerrain *tm_terrain_intern(const TmTerrain *fields)
{
    static GMutex mutex;
    static GHashTable *rows;
    TmTerrain wanted = *fields;
    wanted.name = g_intern_string(fields->name);
    wanted.title = g_intern_string(fields->title ? fields->title : fields->name);

    g_mutex_lock(&mutex);
    if (!rows)
        rows = g_hash_table_new(hash_row, rows_equal);
    TmTerrain *row = g_hash_table_lookup(rows, &wanted);
    if (!row) {
        row = g_memdup2(&wanted, sizeof wanted);
        g_hash_table_add(rows, row);
    }
    g_mutex_unlock(&mutex);
    return row;
}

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
