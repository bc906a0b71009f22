#include "app/teach/quiz-draft.h"

#include "scenario/study.h"

void tm_quiz_draft_clear(TmQuizDraft *draft)
{
    g_clear_pointer(&draft->timeline, tm_timeline_free);
    g_clear_pointer(&draft->spare_checks, tm_node_free);
    g_clear_pointer(&draft->edit, tm_scenario_edit_free);
    *draft = (TmQuizDraft){0};
}

static void move_children(TmNode *from, TmNode *to)
{
    while (from->first_child)
        tm_node_move(from->first_child, to, NULL);
}

void tm_quiz_draft_write(TmQuizDraft *draft, TmScenarioModel *model, const TmWrittenQuiz *written,
                         gboolean with_checks)
{
    TmScenario *scenario = tm_scenario_edit_draft(draft->edit);
    if (!draft->spare_checks) {
        const TmStep *step = tm_scenario_model_get_step(model);
        draft->spare_checks = tm_node_new(NULL, TM_NODE_PLAY);
        draft->has_checks = TRUE;
        draft->node = step->kind == TM_STEP_QUIZ
                          ? tm_scenario_find_node(scenario, step->node)
                          : tm_study_set_quiz(scenario, tm_scenario_model_get_timeline(model), step, written);
    }
    if (!draft->node)
        return;
    if (draft->has_checks)
        move_children(draft->node, draft->spare_checks);
    tm_node_empty(draft->node);
    TmWrittenQuiz before = draft->node->quiz;
    tm_study_change_quiz(draft->node, written);
    /* These say where in the turn it is asked. Nothing else in a question bears on the play. */
    if (before.verb != draft->node->quiz.verb || before.player != draft->node->quiz.player)
        g_clear_pointer(&draft->timeline, tm_timeline_free);
    draft->has_checks = with_checks && written->ask == TM_ASK_MOVE;
    if (draft->has_checks)
        move_children(draft->spare_checks, draft->node);
}

TmQuiz *tm_quiz_draft_work_out(TmQuizDraft *draft, TmScenarioModel *model)
{
    if (!draft->timeline)
        draft->timeline =
            tm_timeline_new_like(tm_scenario_edit_draft(draft->edit), tm_scenario_model_get_timeline(model));
    for (guint i = 0; i < tm_timeline_n_steps(draft->timeline); i++) {
        const TmStep *step = tm_timeline_step(draft->timeline, i);
        if (step->kind == TM_STEP_QUIZ && step->node == draft->node)
            return tm_quiz_new(draft->timeline, step);
    }
    return NULL;
}
