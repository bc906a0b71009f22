/* What the files behind quiz.h share. */
#pragma once

#include "scenario/quiz.h"

/* Fills in `choices`, with which of them are legal. */
void tm_quiz_list_choices(TmQuiz *quiz);
/* The cell or spot that the quiz's moves must come from, or TM_NOWHERE. */
TmSpot tm_quiz_origin(const TmQuiz *quiz);
