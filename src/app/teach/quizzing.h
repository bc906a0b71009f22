/* Stops the Lab at each question of the main line until it is settled, and asks it on the stage. An author is
 * not stopped: editing the scenario or making a move lets every step be seen. */
#pragma once

#include "app/lab/stage.h"

typedef struct TmQuizzing TmQuizzing;

/* `actions` are the Lab's. They and the model must outlive it, and the stage must already follow the model.
 */
TmQuizzing *tm_quizzing_new(GActionMap *actions, TmScenarioModel *model, TmStage *stage);
void tm_quizzing_free(TmQuizzing *quizzing);

/* Skips the questions before the step of this index. */
void tm_quizzing_skip_to(TmQuizzing *quizzing, guint index);
/* Whether the main line has been followed to its end, with no question skipped. */
gboolean tm_quizzing_is_finished(const TmQuizzing *quizzing);
