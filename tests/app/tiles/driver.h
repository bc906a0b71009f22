/* Works the Tiles view with real pointer and key events. Points are in the tile's unit square. */
#pragma once

#include "app/harness.h"
#include "app/tiles/canvas.h"
#include "app/tiles/tiles-view.h"

TmSetModel *tm_drive_model(GtkWindow *window);
TmDocument *tm_drive_document(GtkWindow *window);
const char *tm_drive_text(GtkWindow *window);
/* Drops the document's draft, and frees the window. */
void tm_drive_close(GtkWindow *window);

/* After a drop-down list closes, GTK can miss a click from a pointer that arrives in one jump. */
void tm_drive_approach_and_click(GtkWidget *widget);
/* Clicks the label on screen that contains this text. */
void tm_drive_click_text(gpointer root, const char *text);
void tm_drive_click_tile(GtkWindow *window, TmPoint point);
/* The anchor of a segment of the selected tile, such as "city:N". */
TmPoint tm_drive_find_part(GtkWindow *window, const char *name);
/* Clicks a choice in the popover that has opened under `owner`. */
void tm_drive_choose(GtkWidget *owner, const char *text);
/* Clicks the edge, then the item of its menu. */
void tm_drive_choose_edge(GtkWindow *window, TmSide side, const char *item);
void tm_drive_drag(GtkWindow *window, TmSide from, TmPoint to);
void tm_drive_drag_within(GtkWindow *window, TmPoint from, TmPoint to);
/* Clicks a picker or a symbol list's button, then the choice. */
void tm_drive_pick(GtkWindow *window, const char *picker, const char *choice);
void tm_drive_add_symbol(GtkWindow *window, const char *list, const char *symbol);
/* Replaces the text of an entry. */
void tm_drive_fill(GtkWindow *window, const char *entry, const char *text);

/* The selected tile's segments are written as these elements, in this order, on one line. */
void tm_drive_assert_tile(GtkWindow *window, const char *expected);

/* Saves a picture of the window as NAME.png, if TM_PICTURES names a folder. */
void tm_drive_take_picture(GtkWindow *window, const char *name);
