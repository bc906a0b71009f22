/* A paragraph in which the cells that it names answer to the pointer.
 *
 * Signals:
 *   "cell-hovered" (const TmCell *)   NULL when the pointer leaves the cell's name
 */
#pragma once

#include <adwaita.h>

#include "words/text.h"

#define TM_TYPE_PROSE (tm_prose_get_type())
G_DECLARE_FINAL_TYPE(TmProse, tm_prose, TM, PROSE, AdwBin)

/* Hides it for an empty text. */
void tm_prose_set_text(TmProse *self, const TmText *text);
