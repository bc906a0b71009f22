#include "app/teach/quizzing.h"

#include "app/teach/quiz-card.h"

struct TmQuizzing {
    TmWorkspace *workspace;
    TmScenarioModel *model;
    TmStage *stage;
    TmQuizCard *card;
    GHashTable *settled; /* Of const TmStep */
    guint open_before;   /* No question before the step of this index stops the Lab */
};

static const TmStep *first_unsettled(const TmQuizzing *self, guint start)
{
    const TmTimeline *timeline = tm_scenario_model_get_timeline(self->model);
    for (const TmStep *step = timeline ? tm_timeline_main_line(timeline)->first : NULL; step;
         step = step->next)
        if (step->kind == TM_STEP_QUIZ && step->index >= start && !g_hash_table_contains(self->settled, step))
            return step;
    return NULL;
}

void tm_quizzing_skip_to(TmQuizzing *quizzing, guint index)
{
    quizzing->open_before = MAX(quizzing->open_before, index);
    tm_scenario_model_set_barrier(quizzing->model, first_unsettled(quizzing, quizzing->open_before));
}

gboolean tm_quizzing_is_finished(const TmQuizzing *quizzing)
{
    const TmStep *step = tm_scenario_model_get_step(quizzing->model);
    return step && !step->next && !step->line->parent && !first_unsettled(quizzing, 0);
}

static void ask(TmQuizzing *self)
{
    const TmStep *step = tm_scenario_model_get_step(self->model);
    gboolean asking = step && step->kind == TM_STEP_QUIZ && !tm_workspace_is_making_moves(self->workspace);
    TmQuiz *quiz = asking ? tm_quiz_new(tm_scenario_model_get_timeline(self->model), step) : NULL;
    gboolean roomy = quiz && quiz->written->verb == &tm_verb_place;
    tm_quiz_card_ask(self->card, quiz, g_hash_table_contains(self->settled, step));
    tm_stage_set_asking(self->stage, asking, roomy);
}

static void on_settled(TmQuizzing *self, gboolean skipped)
{
    const TmStep *step = tm_scenario_model_get_step(self->model);
    if (!skipped)
        g_hash_table_add(self->settled, (gpointer)step);
    tm_quizzing_skip_to(self, step->line->parent ? 0 : step->index + 1);
}

static void on_loaded(TmQuizzing *self, gboolean same_document)
{
    const TmTimeline *timeline = tm_scenario_model_get_timeline(self->model);
    g_hash_table_remove_all(self->settled);
    self->open_before = 0;
    gboolean for_author = same_document || !timeline || !tm_timeline_is_ok(timeline) ||
                          tm_workspace_is_making_moves(self->workspace);
    tm_quizzing_skip_to(self, for_author ? G_MAXUINT : 0);
    ask(self);
}

static void on_move_toggled(TmQuizzing *self)
{
    if (tm_workspace_is_making_moves(self->workspace))
        tm_quizzing_skip_to(self, G_MAXUINT);
    ask(self);
}

TmQuizzing *tm_quizzing_new(TmWorkspace *workspace, TmStage *stage)
{
    TmQuizzing *self = g_new(TmQuizzing, 1);
    TmScenarioModel *model = tm_workspace_get_scenario(workspace);
    *self = (TmQuizzing){workspace, model, stage,
                         g_object_ref_sink(g_object_new(TM_TYPE_QUIZ_CARD, "name", "quiz", NULL)),
                         .settled = g_hash_table_new(NULL, NULL)};
    tm_quiz_card_set_board(self->card, tm_stage_get_board(stage));
    tm_stage_add_card(stage, GTK_WIDGET(self->card));
    g_signal_connect_swapped(self->card, "settled", G_CALLBACK(on_settled), self);
    g_signal_connect_swapped(model, "loaded", G_CALLBACK(on_loaded), self);
    g_signal_connect_swapped(model, "stepped", G_CALLBACK(ask), self);
    g_signal_connect_swapped(workspace, "notify::making-moves", G_CALLBACK(on_move_toggled), self);
    return self;
}

void tm_quizzing_free(TmQuizzing *quizzing)
{
    g_signal_handlers_disconnect_by_data(quizzing->workspace, quizzing);
    g_signal_handlers_disconnect_by_data(quizzing->model, quizzing);
    g_signal_handlers_disconnect_by_data(quizzing->card, quizzing);
    tm_quiz_card_ask(quizzing->card, NULL, FALSE);
    g_object_unref(quizzing->card);
    g_hash_table_unref(quizzing->settled);
    g_free(quizzing);
}
