/* A set's tiles for JCloisterZone: as an add-on that it can install and show, or as bare tile XML. */
#pragma once

#include "base/problem.h"
#include "tiles/tileset.h"

/* The only ending that JCloisterZone's installer offers. The file is a ZIP. */
#define TM_JCZ_ADDON_SUFFIX ".jca"

/* Whether the name asks for an add-on. */
gboolean tm_jcz_names_addon(const char *path);

/* Saves whichever `path` asks for. What cannot be carried over is a warning about `file`, the set's. */
void tm_jcz_export(const TmTileSet *set, const char *file, const char *path, TmProblems *problems);
