/* A named set of tile types. Reference-counted, and immutable once read. */
#pragma once

#include "tiles/declarations.h"
#include "tiles/tile.h"

/* Where lists show a set. In the order of tm_set_group_names, which is NULL-terminated. */
typedef enum {
    TM_SET_BASE,
    TM_SET_MAJOR,
    TM_SET_MINI,
    TM_SET_PROMO,
    TM_SET_FAN, /* Also if it does not say */
    TM_SET_EXAMPLE,
    TM_N_SET_GROUPS
} TmSetGroup;

extern const char *const tm_set_group_names[];

/* What becomes of a set's start tile in a game with other sets that have one. */
typedef enum {
    TM_START_USUAL,   /* Only one such is laid, and the others are shuffled in */
    TM_START_INSTEAD, /* It is always laid, and the usual one is not */
    TM_START_BESIDE,  /* It is always laid */
} TmStartLies;

#define TM_START_LIES_NAMES "usual", "instead", "beside"

struct TmTileSet {
    char *id;
    char *name;
    char *author;                                /* May be NULL */
    const char *description, *version, *credits; /* Interned, or NULL */
    const char *mark;                            /* The symbol or icon that marks its tiles, or NULL */
    TmSetGroup group;
    GStrv rules;         /* The built-in rules that using it switches on; never NULL */
    const TmTile *start; /* May be NULL */
    TmStartLies start_lies;
    GPtrArray *tiles; /* Of TmTile, in the order written */
    TmDeclarations *declared;
    char *folder;     /* Where its pictures are, as an absolute path; NULL if it was not read from a file */
    gpointer modules; /* Kept here by tm_set_modules() */
    GDestroyNotify free_modules;
};

TmTileSet *tm_tile_set_ref(TmTileSet *set);
void tm_tile_set_unref(TmTileSet *set);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TmTileSet, tm_tile_set_unref)

/* Whether it is a start tile that is laid in every game, and so is never drawn. */
static inline gboolean tm_tile_is_start_piece(const TmTile *tile)
{
    return tile->set && tile->set->start == tile && tile->set->start_lies != TM_START_USUAL;
}

/* The tile with this id ("D"), or NULL. Other letter case will do if only one tile fits. */
const TmTile *tm_tile_set_find(const TmTileSet *set, const char *id);

/* The tiles' ids, NULL-terminated. Free only the array. */
const char **tm_tile_set_tile_ids(const TmTileSet *set);

/* The symbols that it declares, then any others on its tiles. Free only the array. */
GPtrArray *tm_tile_set_list_symbols(const TmTileSet *set);

/* An id that no tile has: `like` if that is free, else one like it, or the next letter if `like` is "". */
char *tm_tile_set_unused_id(const TmTileSet *set, const char *like);

/* One of a set's tiles with a bridge between two opposite sides, or NULL if it can take none. It lives as
 * long as the set, like the tile itself. Safe to call from any thread. */
const TmTile *tm_tile_get_bridged(const TmTile *tile, TmSideSet sides);

/* For readers: an empty set with no rules. */
TmTileSet *tm_tile_set_new(const char *id, const char *name);
/* Takes over a tile that has its id, and gives it its name. Returns an earlier tile of that very id, or NULL.
 */
const TmTile *tm_tile_set_add(TmTileSet *set, TmTile *tile);
/* With all their copies. */
guint tm_tile_set_count_tiles(const TmTileSet *set);

/* The tiles of `set` with no edge that fits an edge of another type of tile, in that set or in `others`. Free
 * only the array. */
GPtrArray *tm_tile_set_find_misfits(const TmTileSet *set, const TmTileSet *const *others, guint n_others);
