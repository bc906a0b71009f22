/* Solving a puzzle against the best defence. The moves go into a copy, and the document stays as it is. */
#pragma once

#include <adwaita.h>

#include "app/board/board-view.h"
#include "app/stage/stage.h"

#define TM_TYPE_SOLVING_PAGE (tm_solving_page_get_type())
G_DECLARE_FINAL_TYPE(TmSolvingPage, tm_solving_page, TM, SOLVING_PAGE, AdwBin)

GtkWidget *tm_solving_page_new(void);
/* Starts on the model's puzzle, which must be playable. NULL puts it to rest. */
void tm_solving_page_set_puzzle(TmSolvingPage *self, TmScenarioModel *source);
/* Of the copy. */
TmScenarioModel *tm_solving_page_get_model(TmSolvingPage *self);
TmBoardView *tm_solving_page_get_board(TmSolvingPage *self);
