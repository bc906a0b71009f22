#include "app/teach/quizzing.h"

#include "app/teach/quiz-card.h"

struct TmQuizzing {
    TmWorkspace *workspace;
    TmScenarioModel *model;
    TmStage *stage;
    TmQuizCard *card;
    GHashTable *settled, *skipped; /* Of const TmStep */
    guint open_before;             /* No question before the step of this index stops the Lab */
};

static gboolean is_unsettled(const TmQuizzing *self, const TmStep *step)
{
    return step->kind == TM_STEP_QUIZ && !g_hash_table_contains(self->settled, step);
}

void tm_quizzing_skip_to(TmQuizzing *quizzing, guint index)
{
    const TmTimeline *timeline = tm_scenario_model_get_timeline(quizzing->model);
    g_autoptr(GPtrArray) barriers = g_ptr_array_new();
    g_autoptr(GHashTable) barred = g_hash_table_new(NULL, NULL);
    quizzing->open_before = MAX(quizzing->open_before, index);
    for (guint i = quizzing->open_before; timeline && i < tm_timeline_n_steps(timeline); i++) {
        const TmStep *step = tm_timeline_step(timeline, i);
        if (is_unsettled(quizzing, step) && !g_hash_table_contains(quizzing->skipped, step) &&
            g_hash_table_add(barred, (gpointer)step->line))
            g_ptr_array_add(barriers, (gpointer)step);
    }
    tm_scenario_model_set_barriers(quizzing->model, barriers);
}

gboolean tm_quizzing_is_finished(const TmQuizzing *quizzing)
{
    const TmStep *step = tm_scenario_model_get_step(quizzing->model);
    if (!step || step->next || step->line->parent)
        return FALSE;
    while (step && !is_unsettled(quizzing, step))
        step = step->previous;
    return !step;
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
    g_hash_table_add(skipped ? self->skipped : self->settled,
                     (gpointer)tm_scenario_model_get_step(self->model));
    tm_quizzing_skip_to(self, 0);
}

static void forget_answers(TmQuizzing *self)
{
    g_hash_table_remove_all(self->settled);
    g_hash_table_remove_all(self->skipped);
    self->open_before = 0;
}

void tm_quizzing_bar_from_here(TmQuizzing *quizzing)
{
    forget_answers(quizzing);
    tm_quizzing_skip_to(quizzing, tm_scenario_model_get_step(quizzing->model)->index);
}

void tm_quizzing_start_afresh(TmQuizzing *quizzing)
{
    tm_workspace_set_making_moves(quizzing->workspace, FALSE);
    tm_scenario_model_go_to(quizzing->model,
                            tm_timeline_step(tm_scenario_model_get_timeline(quizzing->model), 0));
    tm_quizzing_bar_from_here(quizzing);
}

static void on_loaded(TmQuizzing *self, gboolean same_document)
{
    const TmTimeline *timeline = tm_scenario_model_get_timeline(self->model);
    forget_answers(self);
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
    *self = (TmQuizzing){workspace,
                         model,
                         stage,
                         g_object_ref_sink(g_object_new(TM_TYPE_QUIZ_CARD, "name", "quiz", NULL)),
                         .settled = g_hash_table_new(NULL, NULL),
                         .skipped = g_hash_table_new(NULL, NULL)};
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
    g_hash_table_unref(quizzing->skipped);
    g_free(quizzing);
}
