/* A grid of tiles: one set's in the palette, with the copies that remain, or the pile's, in order.
 *
 * Signals:
 *   "chosen" (const char *name)   a tile of a palette was clicked, or activated by key
 */
#pragma once

#include <adwaita.h>

#include "app/position/workbench.h"

typedef enum {
    TM_SHELF_PALETTE, /* Tiles are dragged from it, and are turned to fit a selected empty cell */
    TM_SHELF_STOCK,   /* For adding to the pile */
    TM_SHELF_PILE,    /* One tile is selected */
} TmShelfKind;

#define TM_TYPE_SHELF (tm_shelf_get_type())
G_DECLARE_FINAL_TYPE(TmShelf, tm_shelf, TM, SHELF, AdwBin)

/* The workbench must outlive it. */
void tm_shelf_attach(TmShelf *self, TmWorkbench *bench, TmShelfKind kind, const char *label);
/* Shows the tiles of these interned names, and brings their pictures and counts up to date. */
void tm_shelf_show(TmShelf *self, const GPtrArray *names);

/* GTK_INVALID_LIST_POSITION if it is empty. */
guint tm_shelf_get_selected(TmShelf *self);
void tm_shelf_select(TmShelf *self, guint index);
