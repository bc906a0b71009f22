/* A named set of tile types. Reference-counted, and immutable once read. */
#pragma once

#include "tiles/tile.h"

typedef struct {
    char *id;
    char *name;
    char *author;        /* May be NULL */
    GStrv rules;         /* The built-in rules that using it switches on; never NULL */
    const TmTile *start; /* May be NULL */
    GPtrArray *tiles;    /* Of TmTile, in the order written */
} TmTileSet;

TmTileSet *tm_tile_set_ref(TmTileSet *set);
void tm_tile_set_unref(TmTileSet *set);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TmTileSet, tm_tile_set_unref)

/* The tile with this id ("D"), or NULL. */
const TmTile *tm_tile_set_find(const TmTileSet *set, const char *id);
