/* The documents that are open, in any window. They add and remove themselves.
 *
 * Signals:
 *   "changed" (const char *path)   tm_registry_read_text() may now give another text for this file
 */
#pragma once

#include "app/document/document.h"

#define TM_TYPE_REGISTRY (tm_registry_get_type())
G_DECLARE_FINAL_TYPE(TmRegistry, tm_registry, TM, REGISTRY, GObject)

TmRegistry *tm_registry_get(void);

/* The open document of that file, however its path is spelt, or NULL. */
TmDocument *tm_registry_find(const char *path);
/* The text of the open document, saved or not, or else of the file, which is watched from then on. For a
 * scenario's tile-set loader. */
char *tm_registry_read_text(const char *path, GError **error);
/* Of TmDocument: the open scenarios that use the tile set in this file. */
GPtrArray *tm_registry_find_users(const char *path);
/* The scenario's text, with the tile set in the file `to` used in place of that in `from`. */
char *tm_registry_swap_set(TmDocument *scenario, const char *from, const char *to);

/* For documents. */
void tm_registry_add(TmDocument *document);
void tm_registry_remove(TmDocument *document);
void tm_registry_announce(const char *path);
