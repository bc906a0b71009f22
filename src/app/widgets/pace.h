/* Spreading slow work over frames, so that the window answers at once. All widgets share one allowance. */
#pragma once

#include <gtk/gtk.h>

/* Is given the widget. */
typedef void (*TmResume)(gpointer widget);

#define TM_RESUME(function) ((TmResume)(GCallback)(function))

/* Whether there is time to paint one more picture. If not, `resume` is called in the widget's next frame. A
 * widget has one such function. */
gboolean tm_pace_may_paint(gpointer widget, TmResume resume);
/* Likewise for making more widgets with so many labels, whose cost comes later, as they are laid out. */
gboolean tm_pace_may_add(gpointer widget, guint labels, TmResume resume);
