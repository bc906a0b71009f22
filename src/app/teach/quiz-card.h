/* Asks a question on a board. A wrong answer gets its reason, a second one the hint, a third the solution.
 *
 * Signals:
 *   "settled" (gboolean skipped)   it was answered, its solution was shown, or it was skipped
 *
 * Keys: full stop and comma go through the choices, Space picks one, and Enter checks. */
#pragma once

#include <adwaita.h>

#include "app/board/board-view.h"
#include "scenario/quiz.h"

#define TM_TYPE_QUIZ_CARD (tm_quiz_card_get_type())
G_DECLARE_FINAL_TYPE(TmQuizCard, tm_quiz_card, TM, QUIZ_CARD, AdwBin)

/* Call it once. */
void tm_quiz_card_set_board(TmQuizCard *self, TmBoardView *board);
/* Takes over the quiz, whose step the board already shows. NULL hides the card. */
void tm_quiz_card_ask(TmQuizCard *self, TmQuiz *quiz, gboolean settled);
