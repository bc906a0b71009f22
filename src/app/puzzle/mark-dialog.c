#include "app/puzzle/mark-dialog.h"

#include <math.h>

#include "app/application.h"
#include "app/play/playing-private.h"
#include "app/puzzle/analysis.h"
#include "app/puzzle/words.h"
#include "app/widgets/helpers.h"

#define SECONDS_FOR_PROOF 60

struct _TmMarkDialog {
    AdwWindow parent_instance;

    GtkWidget *elsewhere, *save_button, *take_button, *unmark_button;
    GtkEditable *prompt, *value;
    GtkDropDown *goal, *difficulty;
    GtkProgressBar *progress;
    GtkLabel *verdict;

    TmPlaying *playing; /* NULL until the form is filled */
    TmJob *job;
    TmAnalysis *proof; /* NULL until there is one for the goal */
};

G_DEFINE_FINAL_TYPE(TmMarkDialog, tm_mark_dialog, ADW_TYPE_WINDOW)

/* Fills in all but the prompt. Returns FALSE if the value is no number. */
static gboolean read_form(TmMarkDialog *self, TmPuzzle *puzzle)
{
    g_autofree char *value = g_strdelimit(g_strstrip(g_strdup(gtk_editable_get_text(self->value))), ",", '.');
    char *end = NULL;
    puzzle->given = TRUE;
    puzzle->goal = (TmGoal)gtk_drop_down_get_selected(self->goal);
    puzzle->difficulty = (TmDifficulty)gtk_drop_down_get_selected(self->difficulty);
    puzzle->has_value = *value != '\0';
    puzzle->value = g_ascii_strtod(value, &end);
    return *end == '\0' && isfinite(puzzle->value);
}

static void show_verdict(TmMarkDialog *self, const char *text, gboolean good)
{
    tm_label_show(self->verdict, text);
    tm_widget_set_style(self->verdict, "success", good);
    tm_widget_set_style(self->verdict, "warning", !good);
}

static void show_proof(TmMarkDialog *self, const TmScenario *stated)
{
    const TmAnalysis *proof = self->proof;
    TmCast cast = tm_cast_of_scenario(stated);
    g_autoptr(TmProblems) problems = tm_problems_new();
    tm_puzzle_judge(stated, proof->solution, problems);
    g_autofree char *value = tm_goal_describe_value(proof->plan.goal, tm_cast_name(&cast, proof->plan.player),
                                                    proof->solution->value);
    g_autoptr(GString) text = g_string_new(proof->solution->proved ? value : "");
    for (guint i = 0; i < tm_problems_length(problems); i++)
        g_string_append_printf(text, "\n%s", tm_problems_get(problems, i)->message);
    if (tm_problems_length(problems) == 0)
        g_string_append_printf(text, "\n%s", _("This is proved, and the solution is unique."));
    show_verdict(self, g_strchug(text->str), tm_problems_length(problems) == 0);
}

static void judge(TmMarkDialog *self)
{
    if (!self->playing)
        return;
    TmScenario stated =
        self->proof ? *self->proof->scenario : *tm_timeline_scenario(tm_playing_timeline(self->playing));
    const char *fault = read_form(self, &stated.puzzle)
                            ? tm_goal_find_fault(stated.puzzle.goal, &stated)
                            : _("The value must be a number, such as 3 or -0.5, or be left empty.");
    gtk_widget_set_sensitive(self->save_button, !fault);
    gtk_widget_set_sensitive(self->take_button, self->proof && self->proof->solution->proved);
    if (fault || !self->proof)
        show_verdict(self, fault, FALSE);
    else
        show_proof(self, &stated);
}

static void on_proved(gpointer owner, gpointer analysis)
{
    TmMarkDialog *self = owner;
    self->job = NULL;
    self->proof = g_rc_box_acquire(analysis);
    judge(self);
}

static void prove(TmMarkDialog *self)
{
    static const TmJobKind kind = {tm_analysis_run, on_proved, tm_analysis_release};
    if (!self->playing)
        return;
    TmTimeline *timeline = tm_playing_timeline(self->playing);
    TmGoal goal = (TmGoal)gtk_drop_down_get_selected(self->goal);
    g_clear_pointer(&self->job, tm_job_abandon);
    g_clear_pointer(&self->proof, tm_analysis_release);
    if (tm_timeline_is_playable(timeline) && !tm_goal_find_fault(goal, tm_timeline_scenario(timeline)))
        self->job = tm_job_start(
            &kind, tm_analysis_new(timeline, tm_timeline_step(timeline, 0)->move, goal, SECONDS_FOR_PROOF),
            self, self->progress);
    judge(self);
}

static void show_value(TmMarkDialog *self, double value)
{
    g_autofree char *text = tm_puzzle_format_value(value);
    gtk_editable_set_text(self->value, text);
}

static void take_value(TmMarkDialog *self)
{
    show_value(self, self->proof->solution->value);
}

static void write_puzzle(TmMarkDialog *self, gboolean given)
{
    g_autoptr(TmScenarioEdit) edit = tm_playing_begin(self->playing);
    if (!edit)
        return;
    TmPuzzle *puzzle = &tm_scenario_edit_draft(edit)->puzzle;
    const char *prompt = gtk_editable_get_text(self->prompt);
    read_form(self, puzzle);
    puzzle->given = given;
    g_free(puzzle->prompt);
    puzzle->prompt = *prompt ? g_strdup(prompt) : NULL;
    tm_playing_commit(self->playing, edit);
    gtk_window_close(GTK_WINDOW(self));
}

static void save(TmMarkDialog *self)
{
    write_puzzle(self, TRUE);
}

static void unmark(TmMarkDialog *self)
{
    write_puzzle(self, FALSE);
}

void tm_mark_dialog_present(TmPlaying *playing)
{
    TmMarkDialog *self = g_object_new(TM_TYPE_MARK_DIALOG, "transient-for", tm_playing_window(playing), NULL);
    const TmPuzzle *puzzle = &tm_timeline_scenario(tm_playing_timeline(playing))->puzzle;
    gtk_editable_set_text(self->prompt, puzzle->prompt ? puzzle->prompt : "");
    gtk_drop_down_set_selected(self->goal, puzzle->goal);
    gtk_drop_down_set_selected(self->difficulty, puzzle->difficulty);
    if (puzzle->has_value)
        show_value(self, puzzle->value);
    gtk_widget_set_visible(self->unmark_button, puzzle->given);
    gtk_widget_set_visible(self->elsewhere, !puzzle->given && tm_playing_step(playing)->turn > 1);
    self->playing = playing;
    g_signal_connect_object(playing->model, "loaded", G_CALLBACK(prove), self, G_CONNECT_SWAPPED);
    prove(self);
    gtk_window_present(GTK_WINDOW(self));
    gtk_widget_grab_focus(GTK_WIDGET(self->prompt));
}

static void tm_mark_dialog_dispose(GObject *object)
{
    TmMarkDialog *self = TM_MARK_DIALOG(object);
    self->playing = NULL;
    g_clear_pointer(&self->job, tm_job_abandon);
    g_clear_pointer(&self->proof, tm_analysis_release);
    G_OBJECT_CLASS(tm_mark_dialog_parent_class)->dispose(object);
}

static void tm_mark_dialog_class_init(TmMarkDialogClass *class)
{
    G_OBJECT_CLASS(class)->dispose = tm_mark_dialog_dispose;

    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, TM_RESOURCE("puzzle/mark-dialog.ui"));
    gtk_widget_class_bind_template_child(widget_class, TmMarkDialog, save_button);
    gtk_widget_class_bind_template_child(widget_class, TmMarkDialog, elsewhere);
    gtk_widget_class_bind_template_child(widget_class, TmMarkDialog, prompt);
    gtk_widget_class_bind_template_child(widget_class, TmMarkDialog, goal);
    gtk_widget_class_bind_template_child(widget_class, TmMarkDialog, difficulty);
    gtk_widget_class_bind_template_child(widget_class, TmMarkDialog, value);
    gtk_widget_class_bind_template_child(widget_class, TmMarkDialog, take_button);
    gtk_widget_class_bind_template_child(widget_class, TmMarkDialog, progress);
    gtk_widget_class_bind_template_child(widget_class, TmMarkDialog, verdict);
    gtk_widget_class_bind_template_child(widget_class, TmMarkDialog, unmark_button);
    gtk_widget_class_bind_template_callback(widget_class, save);
    gtk_widget_class_bind_template_callback(widget_class, prove);
    gtk_widget_class_bind_template_callback(widget_class, judge);
    gtk_widget_class_bind_template_callback(widget_class, take_value);
    gtk_widget_class_bind_template_callback(widget_class, unmark);
}

static void tm_mark_dialog_init(TmMarkDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
