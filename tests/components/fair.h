/* The Fair: no game, but a module that uses every kind of component and all of the board. */
#pragma once

#include "tiles/tileset.h"

/* Adds the module, and gives its set. */
TmTileSet *tm_test_add_fair(void);
