/* Tiles to try the painter on. Each array holds TmTile, and owns them. */
#pragma once

#include "tiles/tile.h"

/* Every pattern of field, road, city and river edges but for rotation, with every way to join like edges,
 * with and without a monastery, and with every end for each one-sided path. What must cross, bridges. */
GPtrArray *tm_census_plain(void);

/* Seeded variations on those, each with one more contact, corner or end, and some symbols. */
GPtrArray *tm_census_ornate(guint count);
