/* Picking tiles out of a set. */
#pragma once

#include "tiles/tile.h"

/* A tile must pass every test that is not NULL. */
typedef struct {
    const char
        *edges; /* Up to four letters that follow each other clockwise from any side; “?” is any edge */
    const TmTerrain *feature;
    const char *symbol;
    /* What someone types in a search box. Each word must be such a pattern of edges, the start of the name of
     * a feature or symbol that the tile has, or the start of its id. */
    const char *search;
    const char *(*title_of)(const TmTerrain *terrain); /* A further name for `search`; may be NULL */
} TmTileFilter;

gboolean tm_tile_filter_matches(const TmTileFilter *filter, const TmTile *tile);
