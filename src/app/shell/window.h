/* The main window: a header bar over the views. It opens files, and saves and closes the views' documents. */
#pragma once

#include "app/workspace/view.h"

#define TM_TYPE_WINDOW (tm_window_get_type())
G_DECLARE_FINAL_TYPE(TmWindow, tm_window, TM, WINDOW, AdwApplicationWindow)

TmWindow *tm_window_new(GtkApplication *application);

/* Shows each file in the view for its kind. A second one for the same view gets a window of its own. */
void tm_window_open_files(TmWindow *self, GFile **files, guint n_files);
/* Offers the unsaved work that a crash left behind. */
void tm_window_offer_drafts(TmWindow *self);

TmWorkspace *tm_window_get_workspace(TmWindow *self);
/* The view of that id, or NULL. */
TmView *tm_window_get_view(TmWindow *self, const char *id);
