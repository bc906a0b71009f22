/* The board at the model's step, with the explanation and the controls that float over it.
 *
 * Signals:
 *   "marking" (TmScene *)   a step is about to be shown, and others may add marks to its scene
 */
#pragma once

#include <adwaita.h>

#include "app/board/board-view.h"
#include "app/stage/move-picker.h"
#include "app/stage/step-card.h"

#define TM_TYPE_STAGE (tm_stage_get_type())
G_DECLARE_FINAL_TYPE(TmStage, tm_stage, TM, STAGE, AdwBin)

/* Call it once. The stage then follows the model. */
void tm_stage_set_model(TmStage *self, TmScenarioModel *model);

TmBoardView *tm_stage_get_board(TmStage *self);
TmStepCard *tm_stage_get_card(TmStage *self);
TmMovePicker *tm_stage_get_picker(TmStage *self);
/* Shows the picker in place of the transport, and leaves the pointer to it. With `roomy`, the cells round the
 * board stay in sight. */
void tm_stage_set_picking(TmStage *self, gboolean picking, gboolean roomy);
/* Where the explanation goes while a move is picked. For NULL it stays under the board. */
void tm_stage_set_card_slot(TmStage *self, AdwBin *slot);
/* Puts another card under the explanation. */
void tm_stage_add_card(TmStage *self, GtkWidget *card);
/* Hides the explanation, and leaves the pointer to such a card. */
void tm_stage_set_asking(TmStage *self, gboolean asking, gboolean roomy);
/* A strip of buttons at the side, which the board keeps clear of. */
void tm_stage_add_tools(TmStage *self, GtkWidget *tools);
void tm_stage_set_tools_visible(TmStage *self, gboolean visible);
/* Offers a button for each sidebar that is out of sight. */
void tm_stage_set_hidden_sidebars(TmStage *self, gboolean players, gboolean steps);

/* Shows the step again, after someone else has set the board's scene. */
void tm_stage_redraw(TmStage *self);
/* Likewise for the overlay. Neither disturbs the move being made, or a menu that is opening. */
void tm_stage_restore_overlay(TmStage *self);
