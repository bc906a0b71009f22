/* Noticing that a tile or a set has a new id, and carrying that into scenarios. Renames are a table from a
 * tile's old name, such as "my/A", to its new one. */
#pragma once

#include <glib.h>

/* What scenarios can call the tiles of a set. */
typedef struct TmSetNames TmSetNames;

/* NULL if the text is no tile set, or has an id that is missing, malformed or taken. */
TmSetNames *tm_set_names_read(const char *text);
void tm_set_names_free(TmSetNames *names);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TmSetNames, tm_set_names_free)

GHashTable *tm_renames_new(void);
/* What one edit has renamed: the set, or a tile that alone has a new id in the same place. */
GHashTable *tm_renames_between(const TmSetNames *before, const TmSetNames *after);
/* Makes `renames` include those that came `later`. */
void tm_renames_extend(GHashTable *renames, GHashTable *later);
GHashTable *tm_renames_invert(GHashTable *renames);

/* The scenario's text, which need not be well-formed, with the new names. `names` are the set's now. */
char *tm_renames_apply(GHashTable *renames, const TmSetNames *names, const char *text);
