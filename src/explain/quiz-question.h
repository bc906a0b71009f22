/* A TM_STEP_QUIZ as step.h tells and shows it. `game` is the step's. */
#pragma once

#include "scenario/timeline.h"
#include "words/scene.h"

char *tm_question_words(const TmNode *node, const TmScenario *scenario, const TmGame *game);
/* Shows the tile in hand beside the board, or frames the tile just placed; and rings who is to move. */
void tm_scene_mark_question(TmScene *scene, const TmWrittenQuiz *written, const TmGame *game);
