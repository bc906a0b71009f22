#include "app/teach/quiz-dialog.h"

#include <glib/gi18n-lib.h>

#include "app/application.h"
#include "app/widgets/helpers.h"
#include "explain/quiz.h"
#include "explain/step.h"
#include "scenario/study.h"
#include "words/prompts.h"

#define KEEP_GOAL G_MAXUINT
#define NO_GOAL (G_MAXUINT - 1)

struct _TmQuizDialog {
    AdwWindow parent_instance;

    GtkWidget *save_button;
    AdwComboRow *ask;
    AdwComboRow *verb;
    AdwComboRow *figure;
    AdwComboRow *player;
    AdwComboRow *goal;
    GtkEditable *prompt;
    GtkEditable *hint;
    GtkLabel *question;
    GtkLabel *answer;
    GtkWidget *remove_button;

    TmScenarioModel *model;
    TmWorkspace *workspace;
    GPtrArray *verbs; /* Of const TmVerb: one for each item of `verb` */
    GArray *goals;    /* Of guint, likewise for `goal`: a choice that is right, KEEP_GOAL or NO_GOAL */
    gboolean filling;
};

G_DEFINE_FINAL_TYPE(TmQuizDialog, tm_quiz_dialog, ADW_TYPE_WINDOW)

static TmTimeline *timeline_of(TmQuizDialog *self)
{
    return tm_scenario_model_get_timeline(self->model);
}

/* The quiz that is being changed, or NULL. */
static const TmNode *present_node(TmQuizDialog *self)
{
    const TmStep *step = tm_scenario_model_get_step(self->model);
    return step->kind == TM_STEP_QUIZ ? step->node : NULL;
}

static const TmVerb *chosen_verb(TmQuizDialog *self)
{
    guint index = adw_combo_row_get_selected(self->verb);
    gboolean wanted = !tm_ask_is_for_points(adw_combo_row_get_selected(self->ask));
    return wanted && index < self->verbs->len ? self->verbs->pdata[index] : NULL;
}

/* The first item of the rows for the figure and the player is "any". Its strings are borrowed. */
static TmWrittenQuiz read_form(TmQuizDialog *self)
{
    const TmNode *present = present_node(self);
    guint figure =
        gtk_widget_get_visible(GTK_WIDGET(self->figure)) ? adw_combo_row_get_selected(self->figure) : 0;
    guint player = adw_combo_row_get_selected(self->player);
    return (TmWrittenQuiz){
        .ask = adw_combo_row_get_selected(self->ask),
        .verb = chosen_verb(self),
        .player = player ? tm_scenario_color(tm_timeline_scenario(timeline_of(self)), (TmPlayer)(player - 1))
                         : TM_NO_COLOR,
        .figure = figure ? (char *)tm_ruleset_figure_name(tm_timeline_rules(timeline_of(self)),
                                                          (TmFigureKind)(figure - 1))
                         : NULL,
        .from = present && present->quiz.verb == chosen_verb(self) ? present->quiz.from : NULL,
        .prompt = (char *)gtk_editable_get_text(self->prompt),
        .hint = (char *)gtk_editable_get_text(self->hint),
    };
}

/* Drafts */

/* A draft with the form's question in it, played through. */
typedef struct {
    TmNode *node;
    TmTimeline *timeline;
    TmQuiz *quiz; /* NULL if it cannot be asked */
} Trial;

static void trial_clear(Trial *trial)
{
    g_clear_pointer(&trial->quiz, tm_quiz_free);
    g_clear_pointer(&trial->timeline, tm_timeline_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Trial, trial_clear)

static void play_draft(Trial *trial, TmScenario *draft)
{
    trial_clear(trial);
    trial->timeline = tm_timeline_new(draft);
    for (guint i = 0; i < tm_timeline_n_steps(trial->timeline) && !trial->quiz; i++) {
        const TmStep *step = tm_timeline_step(trial->timeline, i);
        if (step->kind == TM_STEP_QUIZ && step->node == trial->node)
            trial->quiz = tm_quiz_new(trial->timeline, step);
    }
}

static Trial try_form(TmQuizDialog *self, TmScenarioEdit *edit, guint goal)
{
    TmWrittenQuiz written = read_form(self);
    Trial trial = {0};
    if (!edit || (!written.verb && !tm_ask_is_for_points(written.ask)))
        return trial;
    TmScenario *draft = tm_scenario_edit_draft(edit);
    trial.node =
        tm_study_set_quiz(draft, timeline_of(self), tm_scenario_model_get_step(self->model), &written);
    if (trial.node && goal != KEEP_GOAL)
        tm_node_empty(trial.node);
    play_draft(&trial, draft);
    if (trial.quiz && goal < trial.quiz->choices->len) {
        tm_study_set_quiz_goal(draft, trial.node, trial.quiz, &tm_quiz_choice(trial.quiz, goal)->action);
        play_draft(&trial, draft);
    }
    return trial;
}

static guint chosen_goal(TmQuizDialog *self)
{
    return g_array_index(self->goals, guint, adw_combo_row_get_selected(self->goal));
}

static void preview(TmQuizDialog *self)
{
    if (self->filling)
        return;
    g_autoptr(TmScenarioEdit) edit = tm_scenario_model_new_edit(self->model);
    g_auto(Trial) trial = try_form(self, edit, chosen_goal(self));
    gboolean sound = trial.quiz && tm_quiz_has_answer(trial.quiz);
    g_autofree char *prompt = sound ? tm_quiz_prompt(trial.quiz) : NULL;
    g_autoptr(TmQuizReply) solution = sound ? tm_quiz_solution(trial.quiz) : NULL;
    tm_label_show(self->question, sound ? prompt : _("This question has no answer here"));
    tm_label_show(self->answer, sound ? solution->text
                                      : _("Ask for a move at the step just before it is made, and for points "
                                          "before a turn that is played to its end."));
    gtk_widget_set_sensitive(self->save_button, sound);
}

/* The form */

/* Takes over the list. */
static void set_items(AdwComboRow *row, GtkStringList *items, guint selected)
{
    adw_combo_row_set_model(row, G_LIST_MODEL(items));
    adw_combo_row_set_selected(row, selected);
    g_object_unref(items);
}

static void add_goal(TmQuizDialog *self, GtkStringList *items, guint goal, const char *title)
{
    g_array_append_val(self->goals, goal);
    gtk_string_list_append(items, title);
}

static void list_goals(TmQuizDialog *self)
{
    g_autoptr(TmScenarioEdit) edit = tm_scenario_model_new_edit(self->model);
    g_auto(Trial) trial = try_form(self, edit, NO_GOAL);
    const TmNode *present = present_node(self);
    GtkStringList *items = gtk_string_list_new(NULL);
    g_array_set_size(self->goals, 0);
    if (present && present->first_child)
        add_goal(self, items, KEEP_GOAL, _("As they are"));
    add_goal(self, items, NO_GOAL, _("Any legal move"));
    for (guint i = 0; trial.quiz && trial.quiz->written->ask == TM_ASK_MOVE && i < trial.quiz->choices->len;
         i++) {
        g_autofree char *title =
            tm_quiz_choice(trial.quiz, i)->legal ? tm_quiz_choice_title(trial.quiz, i) : NULL;
        g_autofree char *words = title ? g_strdup_printf(_("Like: %s"), title) : NULL;
        if (words)
            add_goal(self, items, i, words);
    }
    set_items(self->goal, items, 0);
}

static void update(TmQuizDialog *self)
{
    if (self->filling)
        return;
    TmAsk ask = adw_combo_row_get_selected(self->ask);
    const TmVerb *verb = chosen_verb(self);
    gtk_widget_set_visible(GTK_WIDGET(self->verb), verb != NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->figure),
                           verb && (tm_verb_find_param(verb, TM_PARAM_FIGURE_KIND) ||
                                    tm_verb_find_param(verb, TM_PARAM_FIGURE)));
    gtk_widget_set_visible(GTK_WIDGET(self->player), tm_ask_is_for_points(ask));
    gtk_widget_set_visible(GTK_WIDGET(self->goal), verb && ask == TM_ASK_MOVE);
    self->filling = TRUE;
    list_goals(self);
    self->filling = FALSE;
    preview(self);
}

static void add_verb(TmQuizDialog *self, GtkStringList *items, const TmGame *game, const TmAction *action)
{
    if (action->verb == &tm_verb_draw || !action->verb->params[0].name ||
        g_ptr_array_find(self->verbs, action->verb, NULL))
        return;
    TmCast cast = tm_cast_of_scenario(tm_timeline_scenario(timeline_of(self)));
    g_ptr_array_add(self->verbs, (gpointer)action->verb);
    gtk_string_list_take(
        items, action->verb == &tm_verb_deploy
                   ? g_strdup(_("Deploy a Figure"))
                   : tm_prompt_for_action(game, &cast, action, tm_game_active_player(game), TM_PROMPT_MODE));
}

/* Those of the present question, of this decision, and of the ones that the turn comes to by passing. */
static void list_verbs(TmQuizDialog *self, const TmVerb *present)
{
    g_autoptr(TmGame) game =
        tm_timeline_resume(timeline_of(self), tm_scenario_model_get_step(self->model)->move);
    g_auto(TmActionList) legal = {0};
    GtkStringList *items = gtk_string_list_new(NULL);
    TmAction pass = tm_action_new(present);
    if (present)
        add_verb(self, items, game, &pass);
    for (gboolean more = TRUE; more;) {
        tm_game_legal(game, &legal);
        for (guint i = 0; i < legal.count; i++)
            add_verb(self, items, game, &legal.actions[i]);
        more = !tm_game_is_between_turns(game) && tm_game_default_action(game, &pass);
        if (more)
            tm_game_apply(game, &pass);
    }
    set_items(self->verb, items, 0);
}

static void list_figures_and_players(TmQuizDialog *self, const TmWrittenQuiz *quiz)
{
    const TmRuleset *rules = tm_timeline_rules(timeline_of(self));
    const TmScenario *scenario = tm_timeline_scenario(timeline_of(self));
    TmCast cast = tm_cast_of_scenario(scenario);
    GtkStringList *figures = gtk_string_list_new((const char *[]){_("Not stated"), NULL});
    GtkStringList *players = gtk_string_list_new((const char *[]){_("Whoever is to play"), NULL});
    for (TmFigureKind kind = 0; kind < tm_ruleset_n_figures(rules); kind++)
        gtk_string_list_append(figures, tm_figure_title_in(rules, tm_ruleset_figure_name(rules, kind)));
    for (TmPlayer player = 0; player < tm_ruleset_n_players(rules); player++)
        gtk_string_list_append(players, tm_cast_name(&cast, player));
    TmFigureKind figure = quiz->figure ? tm_ruleset_find_figure(rules, quiz->figure) : TM_NO_FIGURE;
    TmPlayer player = tm_scenario_player(scenario, quiz->player);
    set_items(self->figure, figures, figure == TM_NO_FIGURE ? 0 : figure + 1U);
    set_items(self->player, players, player == TM_NO_PLAYER ? 0 : player + 1U);
}

static void fill(TmQuizDialog *self)
{
    const char *asks[] = {_("A move"),     _("Places"),           _("Number of places"),
                          _("Points won"), _("Score afterwards"), NULL};
    const TmNode *present = present_node(self);
    TmWrittenQuiz quiz =
        present ? present->quiz : (TmWrittenQuiz){.ask = TM_ASK_PLACES, .player = TM_NO_COLOR};
    list_verbs(self, quiz.verb);
    list_figures_and_players(self, &quiz);
    set_items(self->ask, gtk_string_list_new(asks), present || self->verbs->len > 0 ? quiz.ask : TM_ASK_GAIN);
    gtk_editable_set_text(self->prompt, quiz.prompt ? quiz.prompt : "");
    gtk_editable_set_text(self->hint, quiz.hint ? quiz.hint : "");
    gtk_widget_set_visible(self->remove_button, present != NULL);
    self->filling = FALSE;
    update(self);
}

/* Edits */

/* This may open a copy, which must not close the dialog. */
static TmScenarioEdit *begin_edit(TmQuizDialog *self)
{
    g_signal_handlers_disconnect_by_data(self->model, self);
    return tm_workspace_begin_edit(self->workspace);
}

static void on_apply(TmQuizDialog *self)
{
    g_autoptr(TmScenarioEdit) edit = begin_edit(self);
    g_auto(Trial) trial = try_form(self, edit, chosen_goal(self));
    if (trial.quiz) {
        tm_workspace_commit(self->workspace, edit);
        tm_scenario_model_go_to(self->model, tm_timeline_step(timeline_of(self), trial.quiz->step->index));
    }
    gtk_window_destroy(GTK_WINDOW(self));
}

static void on_remove(TmQuizDialog *self)
{
    g_autoptr(TmScenarioEdit) edit = begin_edit(self);
    if (edit && present_node(self)) {
        tm_study_delete(tm_scenario_edit_draft(edit), present_node(self));
        tm_workspace_commit(self->workspace, edit);
    }
    gtk_window_destroy(GTK_WINDOW(self));
}

void tm_quiz_dialog_show(GtkWindow *parent, TmWorkspace *workspace)
{
    TmQuizDialog *self = g_object_new(TM_TYPE_QUIZ_DIALOG, "transient-for", parent, NULL);
    self->model = g_object_ref(tm_workspace_get_scenario(workspace));
    self->workspace = workspace;
    fill(self);
    g_signal_connect_object(self->model, "loaded", G_CALLBACK(gtk_window_destroy), self, G_CONNECT_SWAPPED);
    gtk_window_present(GTK_WINDOW(self));
    gtk_widget_grab_focus(GTK_WIDGET(self->ask));
}

static void tm_quiz_dialog_dispose(GObject *object)
{
    TmQuizDialog *self = TM_QUIZ_DIALOG(object);
    self->filling = TRUE;
    g_clear_object(&self->model);
    g_clear_pointer(&self->verbs, g_ptr_array_unref);
    g_clear_pointer(&self->goals, g_array_unref);
    G_OBJECT_CLASS(tm_quiz_dialog_parent_class)->dispose(object);
}

static void tm_quiz_dialog_class_init(TmQuizDialogClass *class)
{
    G_OBJECT_CLASS(class)->dispose = tm_quiz_dialog_dispose;

    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, TM_RESOURCE("teach/quiz-dialog.ui"));
    gtk_widget_class_bind_template_child(widget_class, TmQuizDialog, save_button);
    gtk_widget_class_bind_template_child(widget_class, TmQuizDialog, ask);
    gtk_widget_class_bind_template_child(widget_class, TmQuizDialog, verb);
    gtk_widget_class_bind_template_child(widget_class, TmQuizDialog, figure);
    gtk_widget_class_bind_template_child(widget_class, TmQuizDialog, player);
    gtk_widget_class_bind_template_child(widget_class, TmQuizDialog, goal);
    gtk_widget_class_bind_template_child(widget_class, TmQuizDialog, prompt);
    gtk_widget_class_bind_template_child(widget_class, TmQuizDialog, hint);
    gtk_widget_class_bind_template_child(widget_class, TmQuizDialog, question);
    gtk_widget_class_bind_template_child(widget_class, TmQuizDialog, answer);
    gtk_widget_class_bind_template_child(widget_class, TmQuizDialog, remove_button);
    gtk_widget_class_bind_template_callback(widget_class, on_apply);
    gtk_widget_class_bind_template_callback(widget_class, update);
    gtk_widget_class_bind_template_callback(widget_class, preview);
    gtk_widget_class_bind_template_callback(widget_class, on_remove);
}

static void tm_quiz_dialog_init(TmQuizDialog *self)
{
    self->filling = TRUE;
    self->verbs = g_ptr_array_new();
    self->goals = g_array_new(FALSE, FALSE, sizeof(guint));
    gtk_widget_init_template(GTK_WIDGET(self));
    tm_dialog_guard_typing(self, self->prompt);
    tm_dialog_guard_typing(self, self->hint);
}
