/* Spreading slow work over frames, so that the window answers at once. All widgets share one allowance. */
#pragma once

#include <gtk/gtk.h>

/* Is given the widget. It is NULL for work that cannot wait, but should count. */
typedef void (*TmResume)(gpointer widget);

#define TM_RESUME(function) ((TmResume)(GCallback)(function))

/* Calls `resume` once the widget's next frame has been drawn. A widget has one such function. */
void tm_pace_wait_a_frame(gpointer widget, TmResume resume);
/* Whether there is time to paint one more picture. If not, `resume` is called for the widget's next frame. */
gboolean tm_pace_may_paint(gpointer widget, TmResume resume);
/* Likewise for making more widgets with so many labels, whose cost comes later, as they are laid out. */
gboolean tm_pace_may_add(gpointer widget, guint labels, TmResume resume);
/* Hides the only child of a cell in a list, until the cell shows and there is time to lay it out. */
void tm_pace_hold(gpointer child);
