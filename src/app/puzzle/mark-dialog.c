#include "app/puzzle/mark-dialog.h"

#include "words/phrase.h"
#include <glib/gi18n-lib.h>

#include <math.h>

#include "app/class.h"
#include "app/puzzle/analysis.h"
#include "app/puzzle/words.h"
#include "app/widgets/helpers.h"
#include "explain/step.h"
#include "scenario/study.h"
#include "tiles/notation.h"
#include "words/nouns.h"

#define SECONDS_FOR_PROOF 60

struct _TmMarkDialog {
    AdwWindow parent_instance;

    GtkWidget *elsewhere, *save_button, *take_button, *unmark_button, *keep_row;
    GtkEditable *prompt, *value;
    GtkDropDown *goal, *keep, *difficulty;
    GtkProgressBar *progress;
    GtkLabel *verdict;

    TmWorkspace *workspace; /* NULL until the form is filled */
    GArray *keepable;       /* Of TmCell: one for each row of `keep` after the first */
    TmScenario *subject;    /* The scenario with the checks that the form asks for */
    TmJob *job;
    TmAnalysis *proof; /* NULL until there is one for the goal */
    guint n_wins;      /* The first moves that win, if that has been counted */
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

/* Gives the draft the checks of the follower that is chosen to be kept, if one is. */
static void apply_keep(TmMarkDialog *self, TmScenario *draft)
{
    guint row = gtk_drop_down_get_selected(self->keep);
    if (gtk_widget_get_visible(self->keep_row) && row > 0 && row <= self->keepable->len)
        tm_study_aim_to_keep(draft, tm_workspace_get_timeline(self->workspace),
                             g_array_index(self->keepable, TmCell, row - 1));
}

static gboolean already_keeps(const TmPuzzle *puzzle, TmTimeline *timeline, TmScenario *trial, TmCell cell)
{
    const TmNode *check = puzzle->checks->first_child;
    if (!check || check->next || check->kind != TM_NODE_EXPECT)
        return FALSE;
    tm_study_aim_to_keep(trial, timeline, cell);
    for (TmExpectField field = 0; field < TM_N_EXPECT_FIELDS; field++)
        if (g_strcmp0(check->expect[field], trial->puzzle.checks->first_child->expect[field]) != 0)
            return FALSE;
    return TRUE;
}

static void select_kept(TmMarkDialog *self, TmWorkspace *workspace)
{
    TmTimeline *timeline = tm_workspace_get_timeline(workspace);
    g_autoptr(TmScenarioEdit) trial = tm_timeline_scenario(timeline)->puzzle.given
                                          ? tm_scenario_model_new_edit(tm_workspace_get_scenario(workspace))
                                          : NULL;
    for (guint i = 0; trial && i < self->keepable->len; i++)
        if (already_keeps(&tm_timeline_scenario(timeline)->puzzle, timeline, tm_scenario_edit_draft(trial),
                          g_array_index(self->keepable, TmCell, i)))
            gtk_drop_down_set_selected(self->keep, i + 1);
}

static void list_keepable(TmMarkDialog *self, TmTimeline *timeline)
{
    const TmScenario *scenario = tm_timeline_scenario(timeline);
    const TmGame *game = tm_timeline_game(timeline, tm_timeline_step(timeline, 0));
    GtkStringList *rows = GTK_STRING_LIST(gtk_drop_down_get_model(self->keep));
    TmCast cast = tm_cast_of_scenario(scenario);
    g_autoptr(GArray) figures = tm_game_figures(game);
    gtk_string_list_append(rows, scenario->puzzle.checks->first_child ? _("As the file says")
                                                                      : _("Choose a follower"));
    for (guint i = 0; i < figures->len; i++) {
        TmFigure figure = g_array_index(figures, TmFigure, i);
        if (figure.player != tm_puzzle_plan(scenario).player ||
            !tm_ruleset_figure_is_follower(tm_game_rules(game), figure.kind))
            continue;
        g_autofree char *noun = tm_noun_own_figure(game, &cast, figure, 1, TM_PLAIN_CASE);
        gtk_string_list_take(
            rows, tm_words_fill("{1} ({2})", g_steal_pointer(&noun), tm_cell_format(figure.spot.cell), NULL));
        g_array_append_val(self->keepable, figure.spot.cell);
    }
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
        g_string_append_printf(text, "\n%s", _("This is proved, and only one first move achieves it."));
    if (self->n_wins > 1)
        g_string_append_printf(
            g_string_append_c(text, '\n'),
            g_dngettext(
                GETTEXT_PACKAGE, "But %u move wins. To ask for a win, change the scores until only one does.",
                "But %u moves win. To ask for a win, change the scores until only one does.", self->n_wins),
            self->n_wins);
    show_verdict(self, g_strchug(text->str), tm_problems_length(problems) == 0 && self->n_wins <= 1);
}

static void judge(TmMarkDialog *self)
{
    if (!self->workspace)
        return;
    TmScenario stated = *self->subject;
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

static void search(TmMarkDialog *self, TmGoal goal, const TmJobKind *kind)
{
    TmTimeline *timeline = tm_workspace_get_timeline(self->workspace);
    TmAnalysis *analysis =
        tm_analysis_new(timeline, tm_timeline_step(timeline, 0)->move, goal, SECONDS_FOR_PROOF);
    tm_analysis_use_checks(analysis, self->subject);
    tm_analysis_prove(analysis, tm_workspace_get_scenario(self->workspace), kind, self, self->progress,
                      &self->job);
}

static void on_wins_counted(gpointer owner, gpointer analysis)
{
    TmMarkDialog *self = owner;
    self->job = NULL;
    self->n_wins = tm_puzzle_count_wins(((const TmAnalysis *)analysis)->solution);
    judge(self);
}

/* The one best move need not be the only one that wins. */
static void on_proved(gpointer owner, gpointer analysis)
{
    static const TmJobKind kind = {tm_analysis_run, on_wins_counted, tm_analysis_release, NULL};
    TmMarkDialog *self = owner;
    self->job = NULL;
    self->proof = g_rc_box_acquire(analysis);
    tm_analysis_keep_proof(analysis, tm_workspace_get_scenario(self->workspace));
    TmGoal goal = self->proof->plan.goal;
    if (self->proof->solution->proved && self->proof->solution->unique &&
        (goal == TM_GOAL_LEAD || goal == TM_GOAL_POINTS))
        search(self, TM_GOAL_WIN, &kind);
    judge(self);
}

static void prove(TmMarkDialog *self)
{
    static const TmJobKind kind = {tm_analysis_run, on_proved, tm_analysis_release, NULL};
    if (!self->workspace)
        return;
    TmTimeline *timeline = tm_workspace_get_timeline(self->workspace);
    TmGoal goal = (TmGoal)gtk_drop_down_get_selected(self->goal);
    g_clear_pointer(&self->job, tm_job_abandon);
    g_clear_pointer(&self->proof, tm_analysis_release);
    self->n_wins = 0;
    gtk_widget_set_visible(self->keep_row, goal == TM_GOAL_REACH);
    g_autofree char *task = tm_goal_describe_task(goal, tm_timeline_scenario(timeline));
    gtk_entry_set_placeholder_text(GTK_ENTRY(self->prompt), task);

    g_autoptr(TmScenarioEdit) trial =
        goal == TM_GOAL_REACH ? tm_scenario_model_new_edit(tm_workspace_get_scenario(self->workspace)) : NULL;
    g_clear_pointer(&self->subject, tm_scenario_unref);
    self->subject = tm_scenario_ref(trial ? tm_scenario_edit_draft(trial) : tm_timeline_scenario(timeline));
    if (trial)
        apply_keep(self, self->subject);
    if (tm_timeline_is_playable(timeline) && !tm_goal_find_fault(goal, self->subject))
        search(self, goal, &kind);
    judge(self);
}

static void show_value(TmMarkDialog *self, double value)
{
    g_autofree char *text = tm_number_localize(tm_puzzle_format_value(value));
    gtk_editable_set_text(self->value, text);
}

static void take_value(TmMarkDialog *self)
{
    show_value(self, self->proof->solution->value);
}

static void write_puzzle(TmMarkDialog *self, gboolean given)
{
    g_autoptr(TmScenarioEdit) edit = tm_workspace_begin_edit(self->workspace);
    if (!edit)
        return;
    TmPuzzle *puzzle = &tm_scenario_edit_draft(edit)->puzzle;
    const char *prompt = gtk_editable_get_text(self->prompt);
    read_form(self, puzzle);
    apply_keep(self, tm_scenario_edit_draft(edit));
    puzzle->given = given;
    g_free(puzzle->prompt);
    puzzle->prompt = *prompt ? g_strdup(prompt) : NULL;
    g_signal_handlers_disconnect_by_data(tm_workspace_get_scenario(self->workspace), self);
    tm_workspace_commit(self->workspace, edit);
    tm_workspace_say(self->workspace, given ? _("Marked as a puzzle") : _("No longer a puzzle"));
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

void tm_mark_dialog_present(GtkWindow *parent, TmWorkspace *workspace)
{
    TmMarkDialog *self = g_object_new(TM_TYPE_MARK_DIALOG, "transient-for", parent, NULL);
    const TmPuzzle *puzzle = &tm_timeline_scenario(tm_workspace_get_timeline(workspace))->puzzle;
    gtk_editable_set_text(self->prompt, puzzle->prompt ? puzzle->prompt : "");
    gtk_drop_down_set_selected(self->goal, puzzle->goal);
    gtk_drop_down_set_selected(self->difficulty, puzzle->difficulty);
    if (puzzle->has_value)
        show_value(self, puzzle->value);
    gtk_widget_set_visible(self->unmark_button, puzzle->given);
    gtk_widget_set_visible(self->elsewhere, !puzzle->given && tm_workspace_get_step(workspace)->turn > 1);
    list_keepable(self, tm_workspace_get_timeline(workspace));
    select_kept(self, workspace);
    self->workspace = workspace;
    g_signal_connect_object(tm_workspace_get_scenario(workspace), "loaded", G_CALLBACK(prove), self,
                            G_CONNECT_SWAPPED);
    prove(self);
    gtk_window_present(GTK_WINDOW(self));
    gtk_widget_grab_focus(GTK_WIDGET(self->prompt));
}

static void tm_mark_dialog_dispose(GObject *object)
{
    TmMarkDialog *self = TM_MARK_DIALOG(object);
    self->workspace = NULL;
    g_clear_pointer(&self->job, tm_job_abandon);
    g_clear_pointer(&self->proof, tm_analysis_release);
    g_clear_pointer(&self->subject, tm_scenario_unref);
    g_clear_pointer(&self->keepable, g_array_unref);
    G_OBJECT_CLASS(tm_mark_dialog_parent_class)->dispose(object);
}

static void tm_mark_dialog_class_init(TmMarkDialogClass *class)
{
    G_OBJECT_CLASS(class)->dispose = tm_mark_dialog_dispose;

    TM_TEMPLATE(class, TmMarkDialog, "puzzle/mark-dialog.ui", save_button, elsewhere, prompt, goal, keep_row,
                keep, difficulty, value, take_button, progress, verdict, unmark_button);
    TM_HANDLERS(class, save, prove, judge, take_value, unmark);
}

static void tm_mark_dialog_init(TmMarkDialog *self)
{
    self->keepable = g_array_new(FALSE, FALSE, sizeof(TmCell));
    gtk_widget_init_template(GTK_WIDGET(self));
    tm_dialog_guard_typing(self, self->prompt);
}
