/* A copy of the scenario in which a question is tried, so that a change to it need not read the text again.
 */
#pragma once

#include "app/model/scenario-model.h"
#include "scenario/quiz.h"

typedef struct {
    TmScenarioEdit *edit; /* NULL until it is wanted */
    TmNode *node;         /* The question, or NULL if none can go there */
    TmNode
        *spare_checks; /* Holds those of the file, unless the question has them. NULL until it is written */
    gboolean has_checks;
    TmTimeline *timeline; /* NULL until it is played */
} TmQuizDraft;

void tm_quiz_draft_clear(TmQuizDraft *draft);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TmQuizDraft, tm_quiz_draft_clear)

/* Puts the question in at the model's step, with or without the checks that the file gives it. */
void tm_quiz_draft_write(TmQuizDraft *draft, TmScenarioModel *model, const TmWrittenQuiz *written,
                         gboolean with_checks);
/* NULL if the play does not come to it. */
TmQuiz *tm_quiz_draft_work_out(TmQuizDraft *draft, TmScenarioModel *model);
