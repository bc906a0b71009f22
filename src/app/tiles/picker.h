/* A choice of any number from a short list. It shows what it is told, and reports what the user asks for.
 *
 * Properties: "folded", to show a summary that opens a checklist, in place of a row of buttons; and "label",
 * its accessible name.
 *
 * Signals:
 *   "toggled" (guint index)
 */
#pragma once

#include <adwaita.h>

#define TM_TYPE_PICKER (tm_picker_get_type())
G_DECLARE_FINAL_TYPE(TmPicker, tm_picker, TM, PICKER, AdwBin)

#define TM_PICKER_MAX_CHOICES 32

/* A NULL label leaves that choice out. `chosen` has bit N for choice N. */
void tm_picker_set(TmPicker *self, const char *const *labels, guint n_labels, guint chosen);
