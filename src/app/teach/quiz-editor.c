#include "app/teach/quiz-editor.h"

#include <glib/gi18n-lib.h>

#include "app/class.h"
#include "app/teach/answer-list.h"
#include "app/teach/quiz-draft.h"
#include "app/widgets/helpers.h"
#include "app/widgets/live-entry.h"
#include "explain/move.h"
#include "explain/quiz.h"
#include "explain/step.h"
#include "scenario/study.h"
#include "words/prompts.h"

#define KEEP_GOAL G_MAXUINT
#define WIDEST_ITEM 60 /* Characters */
#define NO_STEP G_MAXUINT
#define NO_GOAL (G_MAXUINT - 1)

struct _TmQuizEditor {
    AdwBin parent_instance;

    GtkWidget *apply_button;
    AdwComboRow *ask;
    AdwComboRow *verb;
    AdwComboRow *figure;
    AdwComboRow *player;
    AdwComboRow *goal;
    AdwActionRow *subject;
    TmAnswerList *answers;
    GtkLabel *prompt_title;
    GtkTextView *prompt, *hint;
    GtkLabel *question;
    GtkLabel *answer;
    GtkWidget *remove_button;

    TmScenarioModel *model;
    TmWorkspace *workspace;
    GPtrArray *verbs; /* Of const TmVerb: one for each item of `verb` */
    GArray *goals;    /* Of guint, likewise for `goal`: a choice that is right, KEEP_GOAL or NO_GOAL */
    char *at;         /* The spot whose holder is asked for, or NULL */
    guint filled_for; /* The index of the step that the form is for, or NO_STEP */
    gboolean filling;
    GtkEventController *typing; /* The window's, while the form is on screen */
    TmQuizDraft draft;          /* For previews at that step */
};

G_DEFINE_FINAL_TYPE(TmQuizEditor, tm_quiz_editor, ADW_TYPE_BIN)

static TmTimeline *timeline_of(TmQuizEditor *self)
{
    return tm_scenario_model_get_timeline(self->model);
}

/* The quiz that is being changed, or NULL. */
static const TmNode *present_node(TmQuizEditor *self)
{
    const TmStep *step = tm_scenario_model_get_step(self->model);
    return step->kind == TM_STEP_QUIZ ? step->node : NULL;
}

static const TmVerb *chosen_verb(TmQuizEditor *self)
{
    guint index = adw_combo_row_get_selected(self->verb);
    gboolean wanted = tm_ask_is_about_moves(adw_combo_row_get_selected(self->ask));
    return wanted && index < self->verbs->len ? self->verbs->pdata[index] : NULL;
}

/* As one line. It is good until the field is next read. */
static char *read_field(GtkTextView *field)
{
    char *text = NULL;
    g_object_get(gtk_text_view_get_buffer(field), "text", &text, NULL);
    g_object_set_data_full(G_OBJECT(field), "words", g_strstrip(g_strdelimit(text, "\n\r\t", ' ')), g_free);
    return text;
}

/* The first item of the rows for the figure and the player is "any", which is what a hidden one says. */
static guint read_row(AdwComboRow *row)
{
    return gtk_widget_get_visible(GTK_WIDGET(row)) ? adw_combo_row_get_selected(row) : 0;
}

/* Its strings are borrowed. */
static TmWrittenQuiz read_form(TmQuizEditor *self)
{
    const TmNode *present = present_node(self);
    guint figure = read_row(self->figure);
    guint player = read_row(self->player);
    return (TmWrittenQuiz){
        .ask = adw_combo_row_get_selected(self->ask),
        .verb = chosen_verb(self),
        .player = player ? tm_scenario_color(tm_timeline_scenario(timeline_of(self)), (TmPlayer)(player - 1))
                         : TM_NO_COLOR,
        .figure = figure ? (char *)tm_ruleset_figure_name(tm_timeline_rules(timeline_of(self)),
                                                          (TmFigureKind)(figure - 1))
                         : NULL,
        .from = present && present->quiz.verb == chosen_verb(self) ? present->quiz.from : NULL,
        .at = self->at,
        .prompt = read_field(self->prompt),
        .hint = read_field(self->hint),
    };
}

/* Trials */

/* The form's question, worked out. It is good until its draft is next used. */
typedef struct {
    TmQuiz *quiz;      /* NULL if it cannot be asked */
    const char *fault; /* What the form still lacks, or NULL */
} Trial;

static void trial_clear(Trial *trial)
{
    g_clear_pointer(&trial->quiz, tm_quiz_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Trial, trial_clear)

static Trial try_form(TmQuizEditor *self, TmQuizDraft *draft, guint goal)
{
    TmWrittenQuiz written = read_form(self);
    Trial trial = {0};
    if (!draft->edit || (!written.verb && tm_ask_is_about_moves(written.ask)))
        return trial;
    trial.fault = tm_answer_list_read(self->answers, &written);
    G_GNUC_UNUSED g_autoptr(GArray) answers = written.answers;
    if (written.ask == TM_ASK_MULTIPLE_CHOICE && !*written.prompt)
        trial.fault = _("Write the question.");
    if (written.ask == TM_ASK_HOLDER && !written.at)
        trial.fault = _("Click a road, a city or a field on the board.");
    tm_quiz_draft_write(draft, self->model, &written, goal == KEEP_GOAL);
    trial.quiz = tm_quiz_draft_work_out(draft, self->model);
    if (trial.quiz && goal < trial.quiz->choices->len) {
        g_autoptr(TmQuiz) plain = trial.quiz;
        tm_study_set_quiz_goal(tm_scenario_edit_draft(draft->edit), draft->node, plain,
                               &tm_quiz_choice(plain, goal)->action);
        trial.quiz = tm_quiz_draft_work_out(draft, self->model);
    }
    return trial;
}

static Trial try_preview(TmQuizEditor *self, guint goal)
{
    if (!self->draft.edit)
        self->draft.edit = tm_scenario_model_new_edit(self->model);
    return try_form(self, &self->draft, goal);
}

static guint chosen_goal(TmQuizEditor *self)
{
    return g_array_index(self->goals, guint, adw_combo_row_get_selected(self->goal));
}

static const char *describe_fault(TmQuizEditor *self, const Trial *trial)
{
    TmAsk ask = adw_combo_row_get_selected(self->ask);
    if (trial->fault)
        return trial->fault;
    if (tm_ask_is_about_moves(ask))
        return _("No such move can be made here. Ask for a move at the step just before it is made.");
    if (ask == TM_ASK_FINAL_GAIN || ask == TM_ASK_FINAL_SCORE)
        return _("The game is not played to its end yet. Press Escape, and end it with “Make a Move”. Then "
                 "come back to this step and press Q.");
    if (tm_ask_is_for_points(ask))
        return _("The turn is not played out yet. Press Escape, and finish it with “Make a Move”. Then come "
                 "back to this step and press Q.");
    return tm_ask_describe_no_answer(ask);
}

static void show_trial(TmQuizEditor *self, const Trial *trial)
{
    gboolean sound = !trial->fault && trial->quiz && tm_quiz_has_answer(trial->quiz);
    g_autofree char *prompt = sound ? tm_quiz_prompt(trial->quiz) : NULL;
    g_autoptr(TmQuizReply) solution = sound ? tm_quiz_solution(trial->quiz) : NULL;
    g_autofree char *caution =
        sound && tm_quiz_takes_any_move(trial->quiz)
            ? g_strjoin("\n", _("Every legal move counts as right."), solution->text, NULL)
            : NULL;
    tm_label_show(self->question, prompt);
    tm_label_show(self->answer, caution ? caution : sound ? solution->text : describe_fault(self, trial));
    gtk_widget_set_sensitive(self->apply_button, sound);
}

static void preview(TmQuizEditor *self)
{
    if (self->filling)
        return;
    g_auto(Trial) trial = try_preview(self, chosen_goal(self));
    show_trial(self, &trial);
}

/* The form */

/* Takes over the list. */
static void set_items(AdwComboRow *row, GtkStringList *items, guint selected)
{
    adw_combo_row_set_model(row, G_LIST_MODEL(items));
    adw_combo_row_set_selected(row, selected);
    g_object_unref(items);
}

static void add_goal(TmQuizEditor *self, GtkStringList *items, guint goal, const char *title)
{
    g_array_append_val(self->goals, goal);
    gtk_string_list_append(items, title);
}

/* Chooses the one that `quiz` has, which may be NULL. A lone example is shown as the move that it is. */
static void list_goals(TmQuizEditor *self, const TmQuiz *quiz)
{
    const TmNode *checks = quiz ? quiz->step->node->first_child : NULL;
    const TmQuizChoice *example = checks && !checks->next ? tm_quiz_example_choice(quiz) : NULL;
    example = example ? tm_quiz_plainest_choice(quiz, example) : NULL;
    GtkStringList *items = gtk_string_list_new(NULL);
    guint selected = 0;
    g_array_set_size(self->goals, 0);
    if (checks && !example)
        add_goal(self, items, KEEP_GOAL, _("As they are"));
    add_goal(self, items, NO_GOAL, _("Any legal move"));
    guint count = quiz && quiz->written->ask == TM_ASK_MOVE ? quiz->choices->len : 0;
    const TmQuizChoice *played = count > 0 ? tm_quiz_played_choice(quiz) : NULL;
    guint first = played ? (guint)(tm_quiz_plainest_choice(quiz, played) - tm_quiz_choice(quiz, 0)) : 0;
    for (guint row = 0; row < count; row++) {
        guint i = row == 0 ? first : row - (row <= first); /* The move that is played, then the others */
        const TmQuizChoice *choice = tm_quiz_choice(quiz, i);
        if (!choice->legal || tm_quiz_plainest_choice(quiz, choice) != choice)
            continue;
        g_autofree char *title = tm_quiz_choice_title(quiz, i);
        g_autofree char *words = g_strdup_printf(_("Like: %s"), title);
        selected = choice == example ? self->goals->len : selected;
        add_goal(self, items, choice == example ? KEEP_GOAL : i, words);
    }
    set_items(self->goal, items, selected);
}

static void update(TmQuizEditor *self)
{
    if (self->filling)
        return;
    TmAsk ask = adw_combo_row_get_selected(self->ask);
    const TmVerb *verb = chosen_verb(self);
    gtk_widget_set_visible(GTK_WIDGET(self->verb), verb != NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->figure),
                           verb && (tm_verb_find_param(verb, TM_PARAM_FIGURE_KIND) ||
                                    tm_verb_find_param(verb, TM_PARAM_FIGURE)));
    /* A file may say whose move is meant. */
    const TmNode *present = present_node(self);
    gtk_widget_set_visible(GTK_WIDGET(self->player),
                           tm_ask_is_for_points(ask) || (verb && present && present->quiz.verb == verb &&
                                                         present->quiz.player != TM_NO_COLOR));
    gtk_widget_set_visible(GTK_WIDGET(self->goal), verb && ask == TM_ASK_MOVE);
    gtk_widget_set_visible(GTK_WIDGET(self->subject), ask == TM_ASK_HOLDER);
    gtk_label_set_text(self->prompt_title,
                       ask == TM_ASK_MULTIPLE_CHOICE ? _("Question") : _("Question (optional)"));
    self->filling = TRUE;
    tm_answer_list_set_ask(self->answers, ask);
    g_auto(Trial) trial = try_preview(self, KEEP_GOAL);
    list_goals(self, trial.quiz);
    self->filling = FALSE;
    show_trial(self, &trial);
}

static void add_verb(TmQuizEditor *self, GtkStringList *items, const TmGame *game, const TmAction *action)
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
static void list_verbs(TmQuizEditor *self, const TmVerb *present)
{
    g_autoptr(TmGame) game =
        tm_timeline_resume(timeline_of(self), tm_scenario_model_get_step(self->model)->move);
    g_auto(TmActionList) legal = {0};
    GtkStringList *items = gtk_string_list_new(NULL);
    TmAction pass = tm_action_new(present);
    g_ptr_array_set_size(self->verbs, 0);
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

static void list_figures_and_players(TmQuizEditor *self, const TmWrittenQuiz *quiz)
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

static void set_subject(TmQuizEditor *self, char *at)
{
    g_free(self->at);
    self->at = at;
    const TmGame *game = tm_scenario_model_get_game(self->model);
    TmSpot spot = tm_quiz_subject(&(TmWrittenQuiz){.at = at}, game);
    g_autofree char *title = tm_spot_is_nowhere(spot) ? NULL : tm_explain_spot(game, spot);
    adw_action_row_set_subtitle(self->subject, title ? title : _("Click it on the board"));
}

/* In the final scoring nobody is to play: it is whoever scores at this step, or else last before it. */
static TmColor likeliest_player(TmQuizEditor *self)
{
    for (const TmStep *step = tm_scenario_model_get_step(self->model); step && step->player == TM_NO_PLAYER;
         step = step->previous)
        for (guint i = 0; step->event && i < step->event->awards->len; i++)
            if (g_array_index(step->event->awards, TmAward, i).points != 0)
                return tm_scenario_color(tm_timeline_scenario(timeline_of(self)),
                                         g_array_index(step->event->awards, TmAward, i).player);
    return TM_NO_COLOR;
}

static TmAsk likeliest_ask(TmQuizEditor *self)
{
    const TmStep *step = tm_scenario_model_get_step(self->model);
    const TmVerb *verb = (step->next ? step->next : step)->move->action.verb;
    if (verb == &tm_verb_end_game)
        return TM_ASK_FINAL_GAIN;
    return self->verbs->len > 0 ? TM_ASK_PLACES : TM_ASK_GAIN;
}

/* A question that is being written goes along to another step, unless that has one of its own. */
static void fill(TmQuizEditor *self)
{
    const char *asks[] = {_("A move"),           _("Places"),
                          _("Number of places"), _("Points won"),
                          _("Score afterwards"), _("Points at the end"),
                          _("Final score"),      _("Who holds a feature"),
                          _("Multiple choice"),  NULL};
    const TmNode *present = present_node(self);
    gboolean afresh = present || self->filled_for == NO_STEP;
    TmWrittenQuiz quiz = present  ? present->quiz
                         : afresh ? (TmWrittenQuiz){.player = likeliest_player(self)}
                                  : read_form(self);
    self->filling = TRUE;
    self->filled_for = tm_scenario_model_get_step(self->model)->index;
    tm_quiz_draft_clear(&self->draft);
    list_verbs(self, present ? quiz.verb : NULL);
    list_figures_and_players(self, &quiz);
    set_items(self->ask, gtk_string_list_new(asks), present || !afresh ? quiz.ask : likeliest_ask(self));
    set_subject(self, g_strdup(quiz.at));
    if (afresh) {
        gtk_text_buffer_set_text(gtk_text_view_get_buffer(self->prompt), quiz.prompt ? quiz.prompt : "", -1);
        gtk_text_buffer_set_text(gtk_text_view_get_buffer(self->hint), quiz.hint ? quiz.hint : "", -1);
        tm_answer_list_fill(self->answers, &quiz);
    }
    gtk_widget_set_visible(self->remove_button, present != NULL);
    self->filling = FALSE;
    update(self);
    /* A new question opens on a kind that has an answer here, or else on one that can be given one. */
    static const TmAsk fallbacks[] = {TM_ASK_GAIN, TM_ASK_FINAL_GAIN, TM_ASK_HOLDER};
    for (guint i = 0;
         afresh && !present && i < G_N_ELEMENTS(fallbacks) && !gtk_widget_get_sensitive(self->apply_button);
         i++)
        adw_combo_row_set_selected(self->ask, fallbacks[i]);
}

/* Edits */

/* While it is closed, it does not follow the scenario. */
static void put_away(TmQuizEditor *self)
{
    self->filling = TRUE;
    tm_quiz_draft_clear(&self->draft);
    if (gtk_widget_get_child_visible(GTK_WIDGET(self)))
        gtk_stack_set_visible_child_name(GTK_STACK(gtk_widget_get_parent(GTK_WIDGET(self))), "browse");
}

static void cancel(TmQuizEditor *self)
{
    put_away(self);
    self->filled_for = NO_STEP;
}

/* What was typed is still there next time. */
static gboolean on_key(TmQuizEditor *self, guint key)
{
    if (key == GDK_KEY_Escape)
        put_away(self);
    return key == GDK_KEY_Escape;
}

/* What is typed outside any box goes to the question, and not to the Lab's shortcuts. */
static gboolean on_window_key(TmQuizEditor *self, guint key, guint code, GdkModifierType modifiers)
{
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(self)));
    if (!g_unichar_isgraph(gdk_keyval_to_unicode(key)) ||
        (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_META_MASK | GDK_SUPER_MASK)) ||
        GTK_IS_EDITABLE(focus) || GTK_IS_TEXT_VIEW(focus) ||
        (focus && gtk_widget_get_mapped(focus) && gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER)))
        return GDK_EVENT_PROPAGATE;
    gtk_widget_grab_focus(GTK_WIDGET(self->prompt));
    gtk_event_controller_key_forward(GTK_EVENT_CONTROLLER_KEY(self->typing), GTK_WIDGET(self->prompt));
    return GDK_EVENT_STOP;
}

static void tm_quiz_editor_map(GtkWidget *widget)
{
    TmQuizEditor *self = TM_QUIZ_EDITOR(widget);
    GTK_WIDGET_CLASS(tm_quiz_editor_parent_class)->map(widget);
    self->typing = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(self->typing, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(self->typing, "key-pressed", G_CALLBACK(on_window_key), self);
    gtk_widget_add_controller(GTK_WIDGET(gtk_widget_get_root(widget)), self->typing);
}

static void tm_quiz_editor_unmap(GtkWidget *widget)
{
    GtkEventController *typing = g_steal_pointer(&TM_QUIZ_EDITOR(widget)->typing);
    gtk_widget_remove_controller(gtk_event_controller_get_widget(typing), typing);
    GTK_WIDGET_CLASS(tm_quiz_editor_parent_class)->unmap(widget);
}

static TmScenarioEdit *begin_edit(TmQuizEditor *self)
{
    cancel(self);
    return tm_workspace_begin_edit(self->workspace);
}

static void on_apply(TmQuizEditor *self)
{
    g_auto(TmQuizDraft) draft = {.edit = begin_edit(self)};
    g_auto(Trial) trial = try_form(self, &draft, chosen_goal(self));
    if (trial.quiz) {
        tm_workspace_commit(self->workspace, draft.edit);
        tm_scenario_model_go_to(self->model, tm_timeline_step(timeline_of(self), trial.quiz->step->index));
    }
}

/* Saving takes in a question that is complete. */
static void finish_typing(GtkWidget *widget, const char *name, GVariant *parameter)
{
    if (gtk_widget_get_sensitive(TM_QUIZ_EDITOR(widget)->apply_button))
        on_apply(TM_QUIZ_EDITOR(widget));
}

static void on_remove(TmQuizEditor *self)
{
    g_autoptr(TmScenarioEdit) edit = begin_edit(self);
    if (edit && present_node(self)) {
        tm_study_delete(tm_scenario_edit_draft(edit), present_node(self));
        tm_workspace_commit(self->workspace, edit);
    }
}

static gboolean is_open(TmQuizEditor *self)
{
    return gtk_widget_get_child_visible(GTK_WIDGET(self));
}

static void follow(TmQuizEditor *self)
{
    if (!is_open(self))
        return;
    if (tm_scenario_model_is_playable(self->model) &&
        tm_scenario_model_get_step(self->model)->kind != TM_STEP_ILLEGAL)
        fill(self);
    else
        put_away(self);
}

static void on_loaded(TmQuizEditor *self, gboolean same_document)
{
    tm_quiz_draft_clear(&self->draft);
    (same_document ? follow : cancel)(self);
}

static void on_board_clicked(TmQuizEditor *self, const TmBoardHit *hit)
{
    if (!is_open(self))
        return;
    TmAsk ask = adw_combo_row_get_selected(self->ask);
    const TmGame *game = tm_scenario_model_get_game(self->model);
    TmSpot spot = hit->on_piece && hit->piece.segment != TM_NO_PART
                      ? tm_spot_of_segment(hit->piece.cell, hit->piece.segment)
                      : hit->spot;
    g_autofree char *place = tm_game_spot_name(game, spot);
    if (ask == TM_ASK_HOLDER && spot.segment != TM_NO_PART) {
        set_subject(self, g_steal_pointer(&place));
        preview(self);
    } else if (ask == TM_ASK_MOVE || ask == TM_ASK_PLACES) {
        tm_answer_list_offer_place(self->answers, place);
    }
}

TmQuizEditor *tm_quiz_editor_new(TmWorkspace *workspace, TmBoardView *board, GtkStack *side)
{
    TmQuizEditor *self = g_object_new(TM_TYPE_QUIZ_EDITOR, "name", "quiz-editor", NULL);
    self->model = g_object_ref(tm_workspace_get_scenario(workspace));
    self->workspace = workspace;
    gtk_stack_add_child(side, GTK_WIDGET(self));
    g_signal_connect_swapped(self->model, "loaded", G_CALLBACK(on_loaded), self);
    g_signal_connect_swapped(self->model, "stepped", G_CALLBACK(follow), self);
    g_signal_connect_object(board, "clicked", G_CALLBACK(on_board_clicked), self, G_CONNECT_SWAPPED);
    return self;
}

void tm_quiz_editor_present(TmQuizEditor *self)
{
    tm_workspace_set_making_moves(self->workspace, FALSE);
    gboolean unchanged = self->filled_for == tm_scenario_model_get_step(self->model)->index;
    gtk_stack_set_visible_child(GTK_STACK(gtk_widget_get_parent(GTK_WIDGET(self))), GTK_WIDGET(self));
    self->filling = FALSE;
    (unchanged ? preview : fill)(self);
    gtk_widget_grab_focus(GTK_WIDGET(self->ask));
}

static void tm_quiz_editor_dispose(GObject *object)
{
    TmQuizEditor *self = TM_QUIZ_EDITOR(object);
    self->filling = TRUE;
    if (self->model)
        g_signal_handlers_disconnect_by_data(self->model, self);
    tm_quiz_draft_clear(&self->draft);
    g_clear_pointer(&self->at, g_free);
    g_clear_object(&self->model);
    g_clear_pointer(&self->verbs, g_ptr_array_unref);
    g_clear_pointer(&self->goals, g_array_unref);
    G_OBJECT_CLASS(tm_quiz_editor_parent_class)->dispose(object);
}

static void tm_quiz_editor_class_init(TmQuizEditorClass *class)
{
    G_OBJECT_CLASS(class)->dispose = tm_quiz_editor_dispose;
    GTK_WIDGET_CLASS(class)->map = tm_quiz_editor_map;
    GTK_WIDGET_CLASS(class)->unmap = tm_quiz_editor_unmap;

    TM_TEMPLATE_TYPES(TM_TYPE_ANSWER_LIST);

    gtk_widget_class_install_action(GTK_WIDGET_CLASS(class), TM_FINISH_TYPING, NULL, finish_typing);
    TM_TEMPLATE(class, TmQuizEditor, "teach/quiz-editor.ui", apply_button, ask, verb, figure, player, goal,
                prompt_title, prompt, hint, question, answer, remove_button, subject, answers);
    TM_HANDLERS(class, cancel, on_key, on_apply, update, preview, on_remove);
}

/* A row's own list cuts its items off at 20 characters. */
static void widen_item(GtkListItemFactory *factory, GtkListItem *item)
{
    GtkWidget *label = gtk_widget_get_first_child(gtk_list_item_get_child(item));
    if (GTK_IS_LABEL(label))
        gtk_label_set_max_width_chars(GTK_LABEL(label), WIDEST_ITEM);
}

static void tm_quiz_editor_init(TmQuizEditor *self)
{
    self->filling = TRUE;
    self->filled_for = NO_STEP;
    self->verbs = g_ptr_array_new();
    self->goals = g_array_new(FALSE, FALSE, sizeof(guint));
    gtk_widget_init_template(GTK_WIDGET(self));
    AdwComboRow *rows[] = {self->ask, self->verb, self->figure, self->player, self->goal};
    for (guint i = 0; i < G_N_ELEMENTS(rows); i++)
        g_signal_connect_after(adw_combo_row_get_factory(rows[i]), "setup", G_CALLBACK(widen_item), NULL);
    g_signal_connect_object(gtk_text_view_get_buffer(self->prompt), "changed", G_CALLBACK(preview), self,
                            G_CONNECT_SWAPPED);
}
