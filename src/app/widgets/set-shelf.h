/* Widgets that each belong to a set, under the headings of the sets' groups, as far as a filter takes them.
 */
#pragma once

#include "app/widgets/set-filter.h"

#define TM_TYPE_SET_SHELF (tm_set_shelf_get_type())
G_DECLARE_FINAL_TYPE(TmSetShelf, tm_set_shelf, TM, SET_SHELF, GtkBox)

/* A line has up to `columns` items, `gap` apart. */
GtkWidget *tm_set_shelf_new(TmSetFilter *filter, guint columns, guint gap);
/* Add a group's items one after another. The set must outlive the shelf; `words` are searched too. */
void tm_set_shelf_add(TmSetShelf *self, const TmTileSet *set, const char *words, GtkWidget *item);
/* The first item that is shown, or NULL. */
GtkWidget *tm_set_shelf_get_first(TmSetShelf *self);
