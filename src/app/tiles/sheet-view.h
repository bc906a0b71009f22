/* A picture with a grid over it. A drag from a corner of the grid resizes it, and any other drag moves it.
 *
 * Signals:
 *   "changed" ()   the grid has been dragged
 */
#pragma once

#include <gtk/gtk.h>

#include "art/tile/sheet.h"

#define TM_TYPE_SHEET_VIEW (tm_sheet_view_get_type())
G_DECLARE_FINAL_TYPE(TmSheetView, tm_sheet_view, TM, SHEET_VIEW, GtkDrawingArea)

/* Both must outlive it. Redraw it after changing the sheet. */
GtkWidget *tm_sheet_view_new(const TmArtwork *artwork, TmSheet *sheet);

/* From the picture to the widget. */
TmPoint tm_sheet_view_locate(TmSheetView *self, TmPoint point);
