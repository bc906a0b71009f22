/* What the files behind quiz.h share. */
#pragma once

#include "scenario/quiz.h"

/* Fills in `choices`, with which of them are legal. */
void tm_quiz_list_choices(TmQuiz *quiz);
/* The cell or spot that the quiz's moves must come from, or TM_NOWHERE. */
TmSpot tm_quiz_origin(const TmQuiz *quiz);
/* Likewise for a listed question, with which of them are right. */
void tm_quiz_list_options(TmQuiz *quiz);
/* The cell or spot of that name, which may be NULL; or TM_NOWHERE. */
TmSpot tm_quiz_find_place(const TmGame *game, const char *name);
/* Whether the spot is the place, or in it if that is a cell. */
gboolean tm_spot_lies_in(TmSpot spot, TmSpot place);

/* What comes of the example, or NULL if it is no legal answer. */
TmQuizEnds *tm_quiz_find_goal(const TmQuiz *quiz, const TmNode *example);
void tm_quiz_ends_free(TmQuizEnds *ends);
gboolean tm_quiz_is_like_example(const TmQuiz *quiz, const TmAction *action);
