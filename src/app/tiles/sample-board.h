/* A small board from a random game, on which what a rule selects is marked. A click chooses the tile or the
 * part that the rule is about. It hides itself for a rule that selects nothing on the board. */
#pragma once

#include "app/model/set-model.h"

#include <adwaita.h>

#define TM_TYPE_SAMPLE_BOARD (tm_sample_board_get_type())
G_DECLARE_FINAL_TYPE(TmSampleBoard, tm_sample_board, TM, SAMPLE_BOARD, AdwBin)

/* Shows the selection of `part`, if that lies in the selected declaration and has one; else the first there.
 */
void tm_sample_board_show(TmSampleBoard *self, TmSetModel *model, TmRulePath part);
