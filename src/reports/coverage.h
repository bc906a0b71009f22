/* Which patterns of four edges some tile sets have, and which are holes that nothing fills. */
#pragma once

#include "formats/xml/tree.h"
#include "tiles/tileset.h"

/* A pattern stands for its four rotations, as the one whose letters come first in the alphabet. */
typedef struct {
    const TmTerrain *edges[TM_N_SIDES];
    char letters[TM_N_SIDES + 1];
    guint64 copies;   /* 0 for a hole */
    GPtrArray *tiles; /* Of const TmTile, which the sets own. NULL for a hole */
} TmEdgePattern;

typedef struct {
    GPtrArray *terrains; /* Of const TmTerrain: city, field, road and any others on an edge, by letter */
    GArray *patterns;    /* Of TmEdgePattern: all that those terrains make, in alphabetical order */
    guint n_filled;
} TmCoverage;

/* Counts the tiles in the pile of `sets`, but for those with walls, which fit anything. NULL if they have
 * more than TM_MAX_COVERED_TERRAINS kinds of edge. */
#define TM_MAX_COVERED_TERRAINS 16
TmCoverage *tm_coverage_new(const GPtrArray *sets);
void tm_coverage_free(TmCoverage *coverage);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TmCoverage, tm_coverage_free)

/* How much is covered, as a sentence. For NULL, why that cannot be said. */
char *tm_coverage_summary(const TmCoverage *coverage);

/* The plainest tile with these edges. It has no name. */
TmTile tm_edge_pattern_sketch(const TmEdgePattern *pattern);
/* The text of a set with that tile added last, or NULL if the set is full or lacks one of the terrains. */
char *tm_edge_pattern_add_tile(const TmEdgePattern *pattern, const char *text);
