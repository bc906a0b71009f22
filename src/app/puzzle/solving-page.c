#include "app/puzzle/solving-page.h"

#include <glib/gi18n-lib.h>

#include "app/actions.h"
#include "app/class.h"
#include "app/puzzle/feedback.h"
#include "app/puzzle/record.h"
#include "app/stage/stepping.h"
#include "app/stage/table-panel.h"
#include "app/widgets/helpers.h"
#include "app/widgets/job.h"
#include "app/widgets/keys.h"
#include "explain/step.h"
#include "formats/puzzles.h"
#include "player/solver/puzzle.h"
#include "scenario/decision.h"
#include "scenario/recorder.h"

#define STEP_MS 800

struct _TmSolvingPage {
    AdwBin parent_instance;

    TmStage *stage;
    TmTablePanel *table;
    GtkLabel *question, *hint, *feedback, *idea;
    GtkProgressBar *progress;
    GtkWidget *retry_button, *hint_button, *answer_button, *restart_button, *next_button;

    TmScenarioModel *source;
    TmScenarioModel *model; /* Of the copy, with the attempt as its play */
    GSimpleActionGroup *actions;
    TmStepping *stepping;
    TmAttempt *attempt; /* NULL while the job has it */
    TmJob *job;
    guint timer; /* Runs while the answer is being played on the board */
    char *id;    /* Of a shipped puzzle, or NULL */
    gboolean has_erred;
};

G_DEFINE_FINAL_TYPE(TmSolvingPage, tm_solving_page, ADW_TYPE_BIN)

TmBoardView *tm_solving_page_get_board(TmSolvingPage *self)
{
    return tm_stage_get_board(self->stage);
}

TmScenarioModel *tm_solving_page_get_model(TmSolvingPage *self)
{
    return self->model;
}

/* Showing the attempt */

static const TmStep *last_step(TmSolvingPage *self)
{
    return tm_timeline_main_line(tm_scenario_model_get_timeline(self->model))->last;
}

static void give_game(TmSolvingPage *self, gboolean picking)
{
    TmCast cast = picking ? tm_cast_of_scenario(self->attempt->scenario) : (TmCast){0};
    tm_stage_set_asking(self->stage, picking, TRUE);
    tm_stage_set_picking(self->stage, picking, TRUE);
    tm_action_set_enabled(self->actions, "move", self->attempt && !self->attempt->finished);
    tm_move_picker_set_game(tm_stage_get_picker(self->stage), picking ? self->attempt->game : NULL, &cast);
}

/* The picker comes once the board has caught up with the game. A move starts from the same view at every try.
 */
static void update_picker(TmSolvingPage *self)
{
    const TmAttempt *attempt = self->attempt;
    gboolean picking =
        attempt && !attempt->finished && tm_scenario_model_get_step(self->model) == last_step(self);
    give_game(self, picking);
    if (picking && attempt->actions->len == attempt->move_start)
        tm_board_view_zoom_to_fit(tm_stage_get_board(self->stage));
}

static void on_stepped(TmSolvingPage *self)
{
    tm_table_panel_show(self->table, self->model);
    update_picker(self);
}

/* A puzzle counts as solved only in one go, so that the others come round again. */
static void keep_record(TmSolvingPage *self, TmAttemptVerdict verdict, gboolean solved)
{
    self->has_erred |= verdict == TM_ATTEMPT_WRONG || verdict == TM_ATTEMPT_SHOWN;
    if (self->id && (solved || self->has_erred))
        tm_puzzle_set_record(self->id, self->has_erred ? TM_PUZZLE_FAILED : TM_PUZZLE_SOLVED);
    g_autofree char *next = self->id ? tm_puzzle_next_id(self->id) : NULL;
    gtk_widget_set_visible(self->next_button, next != NULL);
    if (solved && next)
        gtk_widget_grab_focus(self->next_button);
}

static void show_idea(TmSolvingPage *self, gboolean shown)
{
    g_autofree char *idea = shown ? tm_attempt_idea(self->attempt) : NULL;
    g_autofree char *text = idea ? g_strdup_printf(_("The idea: %s"), idea) : NULL;
    tm_label_show(self->idea, text);
    if (idea && *gtk_label_get_text(self->hint))
        gtk_widget_show(GTK_WIDGET(self->hint));
}

static void show_verdict(TmSolvingPage *self)
{
    const TmAttempt *attempt = self->attempt;
    TmAttemptVerdict verdict = attempt ? attempt->verdict : TM_ATTEMPT_OPEN;
    g_autofree char *feedback = attempt ? tm_attempt_describe_verdict(attempt) : NULL;
    gboolean solved = verdict == TM_ATTEMPT_RIGHT && attempt->finished;
    tm_label_show(self->feedback, feedback);
    tm_widget_set_style(self->feedback, "success", verdict == TM_ATTEMPT_RIGHT);
    tm_widget_set_style(self->feedback, "error", verdict == TM_ATTEMPT_WRONG);
    gtk_widget_set_visible(self->retry_button, verdict == TM_ATTEMPT_WRONG);
    gtk_widget_set_visible(self->hint_button, *gtk_label_get_text(self->hint));
    gtk_widget_set_sensitive(self->answer_button,
                             attempt && (!attempt->finished || verdict == TM_ATTEMPT_WRONG));
    tm_widget_set_style(self->next_button, "suggested-action", solved);
    show_idea(self, solved || verdict == TM_ATTEMPT_SHOWN);
    keep_record(self, verdict, solved);
}

/* Makes the copy afresh, without the notes, which would give the answer away. Shows the step of that index,
 * or the last. */
static void write_copy(TmSolvingPage *self, guint index)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    give_game(self, FALSE);
    g_autoptr(TmScenarioEdit) edit = tm_scenario_model_new_edit(self->source);
    TmScenario *draft = tm_scenario_edit_draft(edit);
    tm_node_empty(draft->remarks);
    tm_node_empty(draft->play);
    tm_record_actions(draft, draft->play, self->attempt->start, self->attempt->actions);
    g_autofree char *text = tm_scenario_edit_apply(edit);
    g_autoptr(TmDocument) copy = tm_document_new_read_only(TM_FILE_SCENARIO, draft->file, text);
    tm_scenario_model_set_document(self->model, copy);
    tm_scenario_model_seek(self->model, MIN(index, last_step(self)->index));
    on_stepped(self);
    show_verdict(self);
}

static gboolean show_next_step(gpointer data)
{
    TmSolvingPage *self = data;
    const TmStep *step = tm_scenario_model_get_step(self->model);
    tm_scenario_model_go_to(self->model, step->next);
    if (step->next)
        return G_SOURCE_CONTINUE;
    self->timer = 0;
    return G_SOURCE_REMOVE;
}

static void play_from(TmSolvingPage *self, guint index)
{
    gboolean animated = FALSE;
    g_object_get(gtk_widget_get_settings(GTK_WIDGET(self)), "gtk-enable-animations", &animated, NULL);
    write_copy(self, animated ? index : G_MAXUINT);
    if (tm_scenario_model_get_step(self->model)->next)
        self->timer = g_timeout_add(STEP_MS, show_next_step, self);
}

/* The solver's turn */

typedef struct {
    TmAttempt *attempt;
    void (*think)(TmAttempt *attempt, TmPatience patience);
    guint first_step; /* From which to play it on the board */
} Thought;

static void free_thought(gpointer data)
{
    Thought *thought = data;
    g_clear_pointer(&thought->attempt, tm_attempt_free);
    g_free(thought);
}

static gboolean goes_on(gpointer job)
{
    return tm_job_report(job, -1, g_strdup(_("Thinking…")));
}

static void think(TmJob *job, gpointer data)
{
    const Thought *thought = data;
    thought->think(thought->attempt, (TmPatience){goes_on, job});
}

static void on_thought(gpointer owner, gpointer data)
{
    TmSolvingPage *self = owner;
    Thought *thought = data;
    self->job = NULL;
    self->attempt = g_steal_pointer(&thought->attempt);
    play_from(self, thought->first_step);
}

static void ask_solver(TmSolvingPage *self, void (*function)(TmAttempt *, TmPatience))
{
    static const TmJobKind kind = {think, on_thought, free_thought, NULL};
    write_copy(self, G_MAXUINT);
    give_game(self, FALSE);
    Thought *thought = g_new(Thought, 1);
    guint first_step = self->attempt->actions->len > 0 ? last_step(self)->index : G_MAXUINT;
    *thought = (Thought){g_steal_pointer(&self->attempt), function, first_step};
    self->job = tm_job_start(&kind, thought, self, self->progress);
    show_verdict(self);
}

/* The person's turn */

/* Returns whether the move is complete. Which tile comes, and what a rival does, is not theirs to choose. */
static gboolean play_pick(TmAttempt *attempt, const TmPick *pick)
{
    const TmVerb *verb = pick->action.verb;
    TmAction action;
    if ((verb == &tm_verb_draw || verb == &tm_verb_end_game ||
         (pick->player != TM_NO_PLAYER && pick->player != attempt->player)) &&
        tm_game_awaits_tile(attempt->game)) {
        if (tm_game_default_action(attempt->game, &action))
            tm_attempt_play(attempt, &action);
        return TRUE;
    }
    while (tm_game_implies(attempt->game, &pick->action, pick->player, &action))
        if (tm_attempt_play(attempt, &action))
            return TRUE;
    gboolean complete = tm_attempt_play(attempt, &pick->action);
    while (!complete && tm_game_forced_action(attempt->game, &action))
        complete = tm_attempt_play(attempt, &action);
    return complete;
}

static void on_made(TmSolvingPage *self, const TmPick *pick)
{
    if (play_pick(self->attempt, pick))
        ask_solver(self, tm_attempt_answer);
    else
        write_copy(self, G_MAXUINT);
}

static void on_refused(TmSolvingPage *self, const TmPick *pick)
{
    TmCast cast = tm_cast_of_scenario(self->attempt->scenario);
    g_autoptr(TmExplanation) explanation = tm_explain_breach(pick->game, &cast, pick->breach);
    tm_stage_set_asking(self->stage, FALSE, TRUE);
    tm_step_card_show_refusal(tm_stage_get_card(self->stage), explanation,
                              tm_scenario_model_get_timeline(self->model), FALSE);
}

static void on_dismissed(TmSolvingPage *self)
{
    tm_stage_set_asking(self->stage, TRUE, TRUE);
}

/* Buttons */

static void focus_board(TmSolvingPage *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(tm_stage_get_board(self->stage)));
}

static void retry(TmSolvingPage *self)
{
    if (!self->attempt)
        return;
    tm_attempt_retry(self->attempt);
    write_copy(self, G_MAXUINT);
    focus_board(self);
}

static void show_hint(TmSolvingPage *self)
{
    gtk_widget_set_visible(GTK_WIDGET(self->hint), !gtk_widget_get_visible(GTK_WIDGET(self->hint)));
}

static void show_answer(TmSolvingPage *self)
{
    tm_attempt_retry(self->attempt);
    ask_solver(self, tm_attempt_give_up);
}

static void rest(TmSolvingPage *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    g_clear_pointer(&self->job, tm_job_abandon);
    give_game(self, FALSE);
    g_clear_pointer(&self->attempt, tm_attempt_free);
}

static void restart(TmSolvingPage *self)
{
    rest(self);
    TmScenario *scenario = tm_timeline_scenario(tm_scenario_model_get_timeline(self->source));
    self->attempt = tm_attempt_new(scenario, g_random_int());
    g_autofree char *task = tm_puzzle_describe_task(self->attempt->scenario);
    const char *hint = tm_scenario_summary(scenario);
    tm_label_show(self->question, task);
    gtk_label_set_text(self->hint, hint ? hint : "");
    gtk_widget_hide(GTK_WIDGET(self->hint));
    ask_solver(self, tm_attempt_answer);
    focus_board(self);
}

static void open_next(TmSolvingPage *self)
{
    g_autofree char *id = tm_puzzle_next_id(self->id);
    gtk_widget_activate_action(gtk_widget_get_parent(GTK_WIDGET(self)), "lab.open-example", "s", id);
}

/* NULL unless it is a shipped puzzle. */
static char *find_id(TmDocument *document)
{
    g_auto(GStrv) ids = tm_builtin_puzzle_ids();
    for (char **id = ids; tm_document_is_read_only(document) && *id; id++) {
        g_autofree char *name = g_strconcat(*id, ".xml", NULL);
        if (g_str_equal(name, tm_document_get_name(document)))
            return g_strdup(*id);
    }
    return NULL;
}

void tm_solving_page_set_puzzle(TmSolvingPage *self, TmScenarioModel *source)
{
    rest(self);
    g_set_object(&self->source, source);
    if (!source)
        return;
    g_free(self->id);
    self->id = find_id(tm_scenario_model_get_document(source));
    self->has_erred = FALSE;
    restart(self);
}

/* Actions. They hide the Lab's own of the same names. */

static void show_rule(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    tm_step_card_show_rule(tm_stage_get_card(TM_SOLVING_PAGE(self)->stage));
}

static void go_back(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    retry(self);
}

static void give_hint(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    if (gtk_widget_get_visible(TM_SOLVING_PAGE(self)->hint_button))
        show_hint(self);
}

static void go_to_move(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    tm_scenario_model_go_to(TM_SOLVING_PAGE(self)->model, last_step(self));
}

static void zoom(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    g_autofree char *name = g_strconcat("board.", g_action_get_name(G_ACTION(action)), NULL);
    gtk_widget_activate_action(GTK_WIDGET(tm_stage_get_board(TM_SOLVING_PAGE(self)->stage)), name, NULL);
}

/* Of the Lab's keys, only those for the actions that this page has, and those that need no Lab in sight. */
static gboolean press_key(GtkWidget *page, const char *action, int index)
{
    static const char *const shared[] = {"lab.copy-position", "lab.copy-picture", "lab.present", NULL};
    return (g_strv_contains(shared, action) ||
            g_action_map_lookup_action(G_ACTION_MAP(TM_SOLVING_PAGE(page)->actions),
                                       strchr(action, '.') + 1)) &&
           gtk_widget_activate_action(page, action, NULL);
}

static void add_actions(TmSolvingPage *self)
{
    static const GActionEntry entries[] = {
        {.name = "move", .activate = go_to_move}, {.name = "rule", .activate = show_rule},
        {.name = "back", .activate = go_back},    {.name = "zoom-in", .activate = zoom},
        {.name = "zoom-out", .activate = zoom},   {.name = "zoom-fit", .activate = zoom},
        {.name = "hint", .activate = give_hint},  {.name = "take-back", .activate = go_back},
    };
    self->actions = g_simple_action_group_new();
    g_action_map_add_action_entries(G_ACTION_MAP(self->actions), entries, G_N_ELEMENTS(entries), self);
    self->stepping =
        tm_stepping_new(G_ACTION_MAP(self->actions), self->model, tm_stage_get_card(self->stage));
    gtk_widget_insert_action_group(GTK_WIDGET(self), "lab", G_ACTION_GROUP(self->actions));
    tm_keys_install(self, TM_KEYS_LAB, press_key);
}

GtkWidget *tm_solving_page_new(void)
{
    return g_object_new(TM_TYPE_SOLVING_PAGE, "name", "solving", NULL);
}

static void tm_solving_page_dispose(GObject *object)
{
    TmSolvingPage *self = TM_SOLVING_PAGE(object);
    if (self->model)
        rest(self);
    g_clear_pointer(&self->stepping, tm_stepping_free);
    g_clear_pointer(&self->id, g_free);
    g_clear_object(&self->actions);
    g_clear_object(&self->source);
    g_clear_object(&self->model);
    G_OBJECT_CLASS(tm_solving_page_parent_class)->dispose(object);
}

static void tm_solving_page_class_init(TmSolvingPageClass *class)
{
    G_OBJECT_CLASS(class)->dispose = tm_solving_page_dispose;
    TM_TEMPLATE_TYPES(TM_TYPE_STAGE, TM_TYPE_TABLE_PANEL);
    TM_TEMPLATE(class, TmSolvingPage, "puzzle/solving-page.ui", stage, question, hint, feedback, idea,
                progress, retry_button, hint_button, answer_button, restart_button, next_button, table);
    TM_HANDLERS(class, retry, show_hint, show_answer, restart, open_next);
}

static void tm_solving_page_init(TmSolvingPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->model = tm_scenario_model_new();
    tm_stage_set_model(self->stage, self->model);
    add_actions(self);
    TmMovePicker *picker = tm_stage_get_picker(self->stage);
    tm_move_picker_forbid_tile_choice(picker);
    g_signal_connect_object(self->model, "stepped", G_CALLBACK(on_stepped), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(picker, "made", G_CALLBACK(on_made), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(picker, "refused", G_CALLBACK(on_refused), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(picker, "dismissed", G_CALLBACK(on_dismissed), self, G_CONNECT_SWAPPED);
}
