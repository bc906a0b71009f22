/* One <tile> of JCloisterZone's. */
#pragma once

#include "formats/xml/tree.h"
#include "tiles/tile.h"

/* A tile without an id, or NULL after a warning that names it and says why. `told` is a set of owned strings,
 * through which an attribute or element that is passed over gets one warning in a file. */
TmTile *tm_jcz_read_tile(const TmXmlElement *element, GHashTable *told);
