/* A search box and a choice of group, for any list of sets or of things that belong to one.
 *
 * Signals:
 *   "changed" ()
 */
#pragma once

#include <gtk/gtk.h>

#include "tiles/tileset.h"

#define TM_TYPE_SET_FILTER (tm_set_filter_get_type())
G_DECLARE_FINAL_TYPE(TmSetFilter, tm_set_filter, TM, SET_FILTER, GtkBox)

GtkSearchEntry *tm_set_filter_get_entry(TmSetFilter *self);
/* Whether it would leave anything out. */
gboolean tm_set_filter_is_active(TmSetFilter *self);
/* `words` are the thing's own, or NULL. */
gboolean tm_set_filter_takes(TmSetFilter *self, const TmTileSet *set, const char *words);
