/* The model’s step on the whole screen: the board, and a caption in the largest type that fits. */
#pragma once

#include <adwaita.h>

#include "app/model/scenario-model.h"

#define TM_TYPE_PRESENTATION (tm_presentation_get_type())
G_DECLARE_FINAL_TYPE(TmPresentation, tm_presentation, TM, PRESENTATION, GtkWindow)

/* It moves the model, which must have a step. `next_lesson` is the title of the one that its last slide leads
 * to, or NULL. */
void tm_presentation_show(GtkWindow *parent, TmScenarioModel *model, const char *next_lesson);
