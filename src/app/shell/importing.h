/* Opening the files that are not documents themselves. Each function gives a new reference, or NULL. */
#pragma once

#include "app/shell/window.h"

/* Unpacks it into a new folder beside it, or else in the user's data folder, and opens the set there. */
TmDocument *tm_import_pack(TmWindow *window, const char *path, GError **error);
/* The first set of JCloisterZone's tile XML as a new set. Tells what was left out, and offers the others. */
TmDocument *tm_import_jcz_tiles(TmWindow *window, const char *text, GError **error);
