/* What a declared rule selects, in words, translated. */
#pragma once

#include "tiles/tileset.h"

/* "a road or a city"; "a mayor". NULL stands for any feature, and for a follower. */
char *tm_terrains_describe(const TmTileSet *set, const char *const *names);
char *tm_figures_describe(const TmTileSet *set, const char *const *names);

/* With no article: "follower of their own on a road". */
char *tm_selection_describe_things(const TmTileSet *set, const TmClause *clause, gboolean several);
char *tm_place_describe_things(const TmTileSet *set, TmPlace place, gboolean several);
/* "one follower of their own on a road", or "that tile". */
char *tm_selection_describe(const TmTileSet *set, const TmClause *clause);
