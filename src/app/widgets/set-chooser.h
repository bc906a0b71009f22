/* The built-in sets to tick, with a search and the boxes as presets. The base game is ticked at first.
 *
 * Signals:
 *   "changed" (const char *id)   by the user; the id is that of a set just ticked, or else NULL
 */
#pragma once

#include <gtk/gtk.h>

#include "scenario/scenario.h"

#define TM_TYPE_SET_CHOOSER (tm_set_chooser_get_type())
G_DECLARE_FINAL_TYPE(TmSetChooser, tm_set_chooser, TM, SET_CHOOSER, GtkBox)

/* Appends a new one to the box. One that does not scroll is as tall as its list. */
TmSetChooser *tm_set_chooser_add_to(GtkBox *box, gboolean scrolls);

/* Ticks just the built-in sets that the scenario uses, and names its own sets among those chosen. */
void tm_set_chooser_show(TmSetChooser *self, const TmScenario *scenario);
/* Only names its own sets, which are ticked elsewhere. */
void tm_set_chooser_show_own(TmSetChooser *self, const TmScenario *scenario);
/* Makes the scenario's built-in sets the ticked ones, and gives it the options of a box that was picked. Its
 * own sets stay, and stand in for built-in ones of the same id. */
void tm_set_chooser_apply(TmSetChooser *self, TmScenario *scenario);
