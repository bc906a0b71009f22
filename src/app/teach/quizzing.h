/* Stops the Lab at each question, on any line, until it is settled, and asks it on the stage. An author is
 * not stopped: editing the scenario or making a move lets every step be seen. */
#pragma once

#include "app/stage/stage.h"
#include "app/workspace/workspace.h"

typedef struct TmQuizzing TmQuizzing;

/* The workspace must outlive it, and the stage must already follow its scenario.
 */
TmQuizzing *tm_quizzing_new(TmWorkspace *workspace, TmStage *stage);
void tm_quizzing_free(TmQuizzing *quizzing);

/* Skips the questions before the step of this index. */
void tm_quizzing_skip_to(TmQuizzing *quizzing, guint index);
/* Makes the questions from the step shown onwards stop the Lab again. */
void tm_quizzing_bar_from_here(TmQuizzing *quizzing);
/* Goes to the first step as a learner would find it, with every question still to answer. */
void tm_quizzing_start_afresh(TmQuizzing *quizzing);
/* Whether the main line has been followed to its end, with no question skipped. */
gboolean tm_quizzing_is_finished(const TmQuizzing *quizzing);
