#include "app/puzzle/solver-panel.h"

#include <glib/gi18n-lib.h>

#include "app/class.h"
#include "app/puzzle/analysis.h"
#include "app/puzzle/lines.h"
#include "app/puzzle/words.h"
#include "app/widgets/helpers.h"
#include "app/widgets/naming.h"
#include "app/widgets/step-list.h"
#include "explain/move.h"
#include "explain/step.h"
#include "formats/scenario/line.h"

/* As the panel lists them. */
static const double time_limits[] = {2, 10, 60, 600, 0};

struct _TmSolverPanel {
    AdwBin parent_instance;

    GtkDropDown *goal, *time_limit, *choices;
    TmGoal stated_goal; /* The puzzle's, which `goal` follows when it changes */
    GtkWidget *solve_button, *stop_button, *moves;
    GtkProgressBar *progress;
    GtkLabel *headline, *standing, *remark;
    TmStepList *rows;

    TmWorkspace *workspace;
    TmStage *stage;
    TmJob *job;
    TmAnalysis *analysis;   /* NULL unless one has finished */
    const TmChoice *choice; /* The one that is listed, or NULL */
    char *position;         /* The opening of the analysis, as a line */
    guint text_hash;        /* Of the document, when it was last loaded */
    gboolean writing;
    gboolean previewing;
};

G_DEFINE_FINAL_TYPE(TmSolverPanel, tm_solver_panel, ADW_TYPE_BIN)

/* Showing a move on the board */

static void end_preview(TmSolverPanel *self)
{
    if (!self->previewing)
        return;
    self->previewing = FALSE;
    tm_stage_redraw(self->stage);
}

static void preview(TmSolverPanel *self, const TmRankedMove *move)
{
    g_autoptr(GArray) actions = tm_solution_move(self->analysis->solution, move);
    TmCast cast = tm_cast_of_scenario(self->analysis->scenario);
    tm_line_preview(self->stage, self->analysis->game, &cast, actions);
    self->previewing = TRUE;
}

/* The list */

static void preview_row(TmSolverPanel *self, GtkWidget *row)
{
    guint position = GPOINTER_TO_UINT(g_object_get_data(G_OBJECT(row), "position"));
    if (self->choice && position < self->choice->n_moves)
        preview(self, &self->choice->moves[position]);
}

static void on_row_entered(GtkEventController *motion, double x, double y, TmSolverPanel *self)
{
    preview_row(self, gtk_event_controller_get_widget(motion));
}

/* The keys preview a move as the pointer does. */
static void on_focus_moved(TmSolverPanel *self, GParamSpec *property, GtkWindow *window)
{
    GtkWidget *focus = gtk_window_get_focus(window);
    if (focus && gtk_widget_get_parent(focus) == GTK_WIDGET(self->moves))
        preview_row(self, gtk_widget_get_first_child(focus));
    else if (focus)
        end_preview(self);
}

static void on_realized(TmSolverPanel *self)
{
    g_signal_connect_object(gtk_widget_get_root(GTK_WIDGET(self)), "notify::focus-widget",
                            G_CALLBACK(on_focus_moved), self, G_CONNECT_SWAPPED);
}

static void setup_row(TmSolverPanel *self, GtkListItem *item)
{
    GtkWidget *row =
        g_object_new(GTK_TYPE_BOX, "spacing", 10, "css-classes", (const char *[]){"ranked-move", NULL}, NULL);
    GtkWidget *words = tm_label_new(NULL, NULL);
    g_object_set(words, "hexpand", TRUE, "max-width-chars", 20, NULL);
    gtk_box_append(GTK_BOX(row), g_object_new(GTK_TYPE_LABEL, "xalign", 1.0, "yalign", 0.0, "css-classes",
                                              (const char *[]){"value", "numeric", NULL}, NULL));
    gtk_box_append(GTK_BOX(row), words);
    GtkEventController *motion = gtk_event_controller_motion_new();
    g_signal_connect_object(motion, "enter", G_CALLBACK(on_row_entered), self, 0);
    gtk_widget_add_controller(row, motion);
    gtk_list_item_set_child(item, row);
}

static void bind_row(TmSolverPanel *self, GtkListItem *item)
{
    const TmAnalysis *analysis = self->analysis;
    guint position = gtk_list_item_get_position(item);
    const TmRankedMove *move = &self->choice->moves[position];
    TmCast cast = tm_cast_of_scenario(analysis->scenario);
    g_autoptr(GArray) actions = tm_solution_move(analysis->solution, move);
    g_autofree char *words = tm_explain_actions(analysis->game, &cast, actions);
    g_autofree char *value = tm_goal_format_value(analysis->plan.goal, move->value);
    const char *bound = self->choice->decider == analysis->plan.player ? "≤ " : "≥ ";
    GtkWidget *row = gtk_list_item_get_child(item);
    tm_label_printf(GTK_LABEL(gtk_widget_get_first_child(row)), "%s%s", move->is_bound ? bound : "", value);
    tm_widget_set_style(gtk_widget_get_first_child(row), "success", position < self->choice->n_best);
    gtk_label_set_text(GTK_LABEL(gtk_widget_get_last_child(row)), words);
    g_autofree char *name =
        g_strjoin(": ", words, gtk_label_get_text(GTK_LABEL(gtk_widget_get_first_child(row))), NULL);
    tm_item_set_accessible_name(row, name);
    g_object_set_data(G_OBJECT(row), "position", GUINT_TO_POINTER(position));
}

/* The analysis, while the Lab stands where it was made. */
static const TmAnalysis *shown_analysis(TmSolverPanel *self)
{
    const TmMove *point = self->analysis ? tm_workspace_get_point(self->workspace) : NULL;
    return point && point->key == self->analysis->key ? self->analysis : NULL;
}

static void show_choice(TmSolverPanel *self)
{
    const TmSolution *solution = shown_analysis(self) ? self->analysis->solution : NULL;
    guint index = gtk_drop_down_get_selected(self->choices);
    tm_step_list_resize(self->rows, 0);
    self->choice = solution && index < solution->n_choices ? &solution->choices[index] : NULL;
    tm_step_list_resize(self->rows, self->choice ? self->choice->n_moves : 0);
    g_autofree char *standing = solution ? tm_solution_describe(solution, self->choice) : NULL;
    tm_label_show(self->standing, standing);
    tm_widget_set_style(self->standing, "warning", solution && !solution->proved);
}

static char *name_choice(const TmAnalysis *analysis, const TmChoice *choice)
{
    if (choice->tile == TM_NO_TILE)
        return g_strdup(_("Before any draw"));
    g_autofree char *chance = tm_goal_format_value(TM_GOAL_WIN, choice->chance);
    return g_strdup_printf(_("With %1$s (%2$s)"),
                           tm_ruleset_tile(tm_game_rules(analysis->game), choice->tile)->name, chance);
}

static void list_choices(TmSolverPanel *self)
{
    guint count = shown_analysis(self) ? self->analysis->solution->n_choices : 0;
    g_autoptr(GtkStringList) names = gtk_string_list_new(NULL);
    for (guint i = 0; i < count; i++)
        gtk_string_list_take(names, name_choice(self->analysis, &self->analysis->solution->choices[i]));
    gtk_drop_down_set_model(self->choices, G_LIST_MODEL(names));
    gtk_widget_set_visible(GTK_WIDGET(self->choices), count > 1);
    show_choice(self);
}

static void show_summary(TmSolverPanel *self)
{
    const TmAnalysis *analysis = self->analysis;
    TmCast cast = tm_cast_of_scenario(analysis->scenario);
    const char *name = tm_cast_name(&cast, analysis->plan.player);
    g_autofree char *headline = tm_goal_describe_value(analysis->plan.goal, name, analysis->solution->value);
    g_autoptr(GString) remark = g_string_new(NULL);
    if (analysis->scenario->seats->len > 2)
        g_string_append_printf(remark, _("All the other players are taken to play together against %s."),
                               name);
    if (analysis->solution->n_choices > 0)
        g_string_append_printf(remark, "%s%s", remark->len ? " " : "", _("Click a move to add its line."));
    tm_label_show(self->headline, headline);
    tm_label_show(self->remark, remark->str);
}

static void show_analysis(TmSolverPanel *self)
{
    end_preview(self);
    list_choices(self);
    tm_label_show(self->headline, NULL);
    tm_label_show(self->remark,
                  _("Ranks every move from the step that is shown, with best play to the end of the pile."));
    if (shown_analysis(self))
        show_summary(self);
    else if (self->analysis)
        tm_label_show(self->remark, _("The ranked moves come back at the step where you solved."));
}

static void on_point_moved(TmSolverPanel *self)
{
    if (self->analysis)
        show_analysis(self);
}

/* Takes the analysis, which may be NULL. */
static void set_analysis(TmSolverPanel *self, TmAnalysis *analysis)
{
    tm_step_list_resize(self->rows, 0);
    g_clear_pointer(&self->analysis, tm_analysis_release);
    self->analysis = analysis;
    show_analysis(self);
}

/* Searching */

static void set_job(TmSolverPanel *self, TmJob *job)
{
    TmTimeline *timeline = tm_workspace_get_timeline(self->workspace);
    gboolean focused = gtk_widget_has_focus(self->solve_button) || gtk_widget_has_focus(self->stop_button);
    self->job = job;
    gtk_widget_set_visible(self->stop_button, job != NULL);
    gtk_widget_set_visible(self->solve_button, job == NULL);
    gtk_widget_set_sensitive(self->solve_button, timeline && tm_timeline_is_playable(timeline));
    if (focused)
        gtk_widget_grab_focus(job ? self->stop_button : self->solve_button);
}

static void on_solved(gpointer self, gpointer analysis)
{
    set_job(self, NULL);
    set_analysis(self, g_rc_box_acquire(analysis));
}

static char *write_position(TmTimeline *timeline)
{
    return timeline && tm_timeline_is_playable(timeline)
               ? tm_position_line_write(timeline, tm_timeline_step(timeline, 0))
               : NULL;
}

static void solve(TmSolverPanel *self)
{
    static const TmJobKind kind = {tm_analysis_run, on_solved, tm_analysis_release, NULL};
    TmTimeline *timeline = tm_workspace_get_timeline(self->workspace);
    TmGoal goal = (TmGoal)gtk_drop_down_get_selected(self->goal);
    const char *fault = tm_goal_find_fault(goal, tm_timeline_scenario(timeline));
    set_analysis(self, NULL);
    tm_label_show(self->remark, fault);
    if (fault)
        return;
    TmAnalysis *analysis = tm_analysis_new(timeline, tm_workspace_get_point(self->workspace), goal,
                                           time_limits[gtk_drop_down_get_selected(self->time_limit)]);
    analysis->plan.detail = TM_DETAIL_RANKING;
    g_free(self->position);
    self->position = write_position(timeline);
    set_job(self, tm_job_start(&kind, analysis, self, self->progress));
}

static void stop(TmSolverPanel *self)
{
    if (self->job)
        tm_job_stop(self->job);
}

static void on_lines_found(gpointer owner, gpointer analysis)
{
    TmSolverPanel *self = owner;
    set_job(self, NULL);
    end_preview(self);
    self->writing = TRUE;
    tm_analysis_write_lines(analysis, self->workspace);
    self->writing = FALSE;
}

static void on_move_activated(TmSolverPanel *self, guint position)
{
    static const TmJobKind kind = {tm_analysis_find_lines, on_lines_found, tm_analysis_release, NULL};
    if (self->job)
        return;
    tm_analysis_want_lines(self->analysis, self->choice, &self->choice->moves[position]);
    set_job(self, tm_job_start(&kind, g_rc_box_acquire(self->analysis), self, self->progress));
}

/* An edit that leaves the opening alone, such as a note or the prompt, spares the analysis. A loading with no
 * edit may come of a change in a tile set. */
static gboolean still_holds(TmSolverPanel *self, gboolean edited)
{
    g_autofree char *position =
        self->analysis ? write_position(tm_workspace_get_timeline(self->workspace)) : NULL;
    return position && g_strcmp0(position, self->position) == 0 &&
           self->analysis->plan.goal != TM_GOAL_REACH &&
           (edited || !tm_scenario_has_own_set(self->analysis->scenario));
}

static void on_loaded(TmSolverPanel *self, gboolean same_document, TmScenarioModel *model)
{
    guint earlier_hash = self->text_hash;
    self->text_hash = g_str_hash(tm_document_get_text(tm_scenario_model_get_document(model)));
    if (self->writing)
        return;
    TmTimeline *timeline = tm_workspace_get_timeline(self->workspace);
    TmGoal stated = timeline ? tm_timeline_scenario(timeline)->puzzle.goal : self->stated_goal;
    if (!same_document || stated != self->stated_goal)
        gtk_drop_down_set_selected(self->goal, stated);
    self->stated_goal = stated;
    g_clear_pointer(&self->job, tm_job_abandon);
    self->previewing = FALSE;
    set_job(self, NULL);
    if (!same_document || !still_holds(self, self->text_hash != earlier_hash))
        set_analysis(self, NULL);
}

GtkWidget *tm_solver_panel_new(TmWorkspace *workspace, TmStage *stage)
{
    TmSolverPanel *self = g_object_new(TM_TYPE_SOLVER_PANEL, NULL);
    self->workspace = workspace;
    self->stage = stage;
    g_signal_connect_object(tm_workspace_get_scenario(workspace), "loaded", G_CALLBACK(on_loaded), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(tm_workspace_get_scenario(workspace), "point-moved", G_CALLBACK(on_point_moved),
                            self, G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}

static void tm_solver_panel_dispose(GObject *object)
{
    TmSolverPanel *self = TM_SOLVER_PANEL(object);
    self->choice = NULL;
    g_clear_pointer(&self->position, g_free);
    g_clear_pointer(&self->job, tm_job_abandon);
    g_clear_pointer(&self->analysis, tm_analysis_release);
    if (self->choices)
        g_signal_handlers_disconnect_by_data(g_steal_pointer(&self->choices), self);
    G_OBJECT_CLASS(tm_solver_panel_parent_class)->dispose(object);
}

static void tm_solver_panel_class_init(TmSolverPanelClass *class)
{
    G_OBJECT_CLASS(class)->dispose = tm_solver_panel_dispose;
    TM_TEMPLATE_TYPES(TM_TYPE_STEP_LIST);
    TM_TEMPLATE(class, TmSolverPanel, "puzzle/solver-panel.ui", goal, time_limit, solve_button, stop_button,
                progress, headline, standing, remark, choices, moves, rows);
    TM_HANDLERS(class, solve, stop, show_choice, setup_row, bind_row, on_move_activated, end_preview);
}

static void tm_solver_panel_init(TmSolverPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_signal_connect(self, "realize", G_CALLBACK(on_realized), NULL);
    tm_list_make_one_tab_stop(self->moves);
    GtkEventController *motion = gtk_event_controller_motion_new();
    g_signal_connect_object(motion, "leave", G_CALLBACK(end_preview), self, G_CONNECT_SWAPPED);
    gtk_widget_add_controller(self->moves, motion);
}
