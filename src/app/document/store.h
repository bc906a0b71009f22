/* Small key files in the user's data folder, for what Tilemoot remembers and could do without. */
#pragma once

#include <glib.h>

/* Empty if it cannot be read. */
GKeyFile *tm_store_load(const char *name);
/* A failure goes untold. */
void tm_store_save(GKeyFile *store, const char *name);
