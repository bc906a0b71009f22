#include "app/game/review-panel.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "app/class.h"
#include "app/widgets/helpers.h"
#include "app/widgets/job.h"
#include "app/widgets/pace.h"
#include "art/board/figure.h"
#include "formats/scenario/write.h"
#include "player/reason.h"
#include "player/review.h"
#include "player/solver/puzzle.h"

struct _TmReviewPanel {
    AdwBin parent_instance;

    GtkWidget *review_button, *stop_button;
    GtkProgressBar *progress;
    GtkLabel *remark, *chances;
    GtkDrawingArea *graph;
    GtkBox *summaries;
    GtkListBox *mistakes; /* Each row has its "turn" */

    TmWorkspace *workspace;
    TmJob *job;
    TmGameReview *review; /* NULL unless one has finished */
    guint n_passed;       /* Turns looked at for the list, once for each grade */
};

G_DEFINE_FINAL_TYPE(TmReviewPanel, tm_review_panel, ADW_TYPE_BIN)

static const TmReviewedTurn *turn_at(TmReviewPanel *self, guint index)
{
    return &g_array_index(self->review->turns, TmReviewedTurn, index);
}

static void go_to_move(TmReviewPanel *self, guint64 key)
{
    TmTimeline *timeline = tm_workspace_get_timeline(self->workspace);
    const TmMove *move = tm_timeline_find_move(timeline, key, tm_timeline_main_line(timeline));
    tm_workspace_set_making_moves(self->workspace, FALSE);
    tm_scenario_model_go_to(tm_workspace_get_scenario(self->workspace), move ? move->step : NULL);
}

/* The graph */

/* The index of the last reviewed turn that the step has reached. */
static guint find_shown_turn(TmReviewPanel *self)
{
    guint index = 0;
    while (index + 1 < self->review->turns->len &&
           turn_at(self, index + 1)->number <= tm_workspace_get_step(self->workspace)->turn)
        index++;
    return index;
}

/* The players' chances lie on each other, the first at the bottom. */
static double height_of(const TmReviewedTurn *turn, guint players)
{
    double sum = 0;
    for (guint player = 0; player < players; player++)
        sum += turn->chances[player];
    return sum;
}

static void draw_mistake(cairo_t *cr, double x, double y, TmGrade grade)
{
    cairo_arc(cr, x, y, 1.0 + grade, 0, 2 * G_PI);
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_fill_preserve(cr);
    cairo_set_source_rgb(cr, 0, 0, 0);
    cairo_stroke(cr);
}

static void draw_graph(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    TmReviewPanel *self = data;
    if (!self->review)
        return;
    guint count = self->review->turns->len;
    double pitch = (double)width / count;
    cairo_set_line_width(cr, 1);
    for (guint players = self->review->n_players; players > 0; players--) {
        cairo_move_to(cr, -1, height + 1);
        for (guint i = 0; i < count + 2; i++)
            cairo_line_to(cr, (i - 0.5) * pitch,
                          height * (1 - height_of(turn_at(self, CLAMP(i, 1, count) - 1), players)));
        cairo_line_to(cr, width + 1, height + 1);
        TmRgb rgb = tm_figure_color(self->review->cast.colors[players - 1]);
        cairo_set_source_rgb(cr, (rgb >> 16) / 255.0, (rgb >> 8 & 0xFF) / 255.0, (rgb & 0xFF) / 255.0);
        cairo_fill_preserve(cr);
        cairo_set_source_rgb(cr, 1, 1, 1);
        cairo_stroke(cr);
    }
    cairo_rectangle(cr, floor((find_shown_turn(self) + 0.5) * pitch) - 1, 0, 2, height);
    cairo_fill(cr);
    cairo_set_source_rgba(cr, 1, 1, 1, 0.45);
    cairo_rectangle(cr, 0, floor(height / 2.0), width, 1);
    cairo_fill(cr);
    for (guint i = 0; i < count; i++)
        if (turn_at(self, i)->grade > TM_GRADE_INACCURACY)
            draw_mistake(cr, (i + 0.5) * pitch,
                         CLAMP(height * (1 - turn_at(self, i)->chances[0]), 5, height - 5),
                         turn_at(self, i)->grade);
}

static void on_graph_pressed(TmReviewPanel *self, int presses, double x, double y)
{
    guint count = self->review->turns->len;
    go_to_move(self, turn_at(self, (guint)CLAMP(x * count / gtk_widget_get_width(GTK_WIDGET(self->graph)), 0,
                                                count - 1))
                         ->end_key);
}

static void on_stepped(TmReviewPanel *self)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (TmPlayer player = 0; self->review && player < self->review->n_players; player++) {
        g_autofree char *chance = tm_goal_format_value(
            TM_GOAL_WIN, round(100 * turn_at(self, find_shown_turn(self))->chances[player]) / 100);
        g_string_append_printf(text, "%s%s %s", player > 0 ? " · " : "",
                               tm_cast_name(&self->review->cast, player), chance);
    }
    tm_label_show(self->chances, self->review ? text->str : NULL);
    gtk_widget_queue_draw(GTK_WIDGET(self->graph));
}

/* The mistakes */

static void show_mistake(TmReviewPanel *self, GObject *row)
{
    go_to_move(self, ((const TmReviewedTurn *)g_object_get_data(row, "turn"))->end_key);
}

static void open_puzzle(TmReviewPanel *self, GObject *button)
{
    g_autoptr(TmScenario) puzzle = tm_game_review_puzzle(self->review, g_object_get_data(button, "turn"));
    g_autofree char *folder =
        g_path_get_dirname(self->review->scenario->file ? self->review->scenario->file : "");
    g_autofree char *home = g_canonicalize_filename(folder, NULL);
    for (guint i = 0; i < puzzle->uses->len; i++) {
        TmUse *use = &g_array_index(puzzle->uses, TmUse, i);
        g_autofree char *relative = use->file;
        use->file = relative ? g_canonicalize_filename(relative, home) : NULL;
    }
    g_autofree char *text = tm_scenario_write(puzzle);
    g_autoptr(TmDocument) document = tm_document_new(TM_FILE_SCENARIO, _("puzzle.xml"), text);
    tm_workspace_open_apart(self->workspace, document, "lab.try-puzzle");
}

static GtkWidget *new_words(const char *heading, const char *text)
{
    GtkBox *words =
        g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE, NULL);
    gtk_box_append(words, tm_label_new(heading, "caption-heading"));
    gtk_box_append(words, tm_label_new(text, "caption"));
    for (GtkWidget *label = gtk_widget_get_first_child(GTK_WIDGET(words)); label;
         label = gtk_widget_get_next_sibling(label))
        gtk_label_set_max_width_chars(GTK_LABEL(label), 16);
    return GTK_WIDGET(words);
}

static void add_mistake(TmReviewPanel *self, const TmReviewedTurn *turn)
{
    const TmCast *cast = &self->review->cast;
    g_autofree char *heading =
        g_strdup_printf(_("Turn %1$u, %2$s"), turn->number, tm_cast_name(cast, turn->player));
    g_autofree char *verdict = tm_reviewed_turn_verdict(turn);
    g_autofree char *name = g_strjoin(": ", heading, verdict, NULL);
    GtkBox *box =
        g_object_new(GTK_TYPE_BOX, "spacing", 6, "css-classes", (const char *[]){"advice-row", NULL}, NULL);
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "name", "to-puzzle", "label", _("Puzzle"), "valign", GTK_ALIGN_CENTER,
                     "tooltip-text", _("Look for the better move yourself"), NULL);
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
    GtkWidget *words = new_words(heading, verdict);
    if (turn->grade > TM_GRADE_INACCURACY)
        gtk_widget_add_css_class(gtk_widget_get_first_child(words),
                                 turn->grade == TM_GRADE_BLUNDER ? "error" : "warning");
    gtk_box_append(box, words);
    gtk_box_append(box, button);
    g_object_set_data(G_OBJECT(row), "turn", (gpointer)turn);
    g_object_set_data(G_OBJECT(button), "turn", (gpointer)turn);
    g_signal_connect_object(button, "clicked", G_CALLBACK(open_puzzle), self, G_CONNECT_SWAPPED);
    gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    gtk_list_box_append(self->mistakes, row);
}

/* Goes on from where it left off, with the worst first. */
static void list_mistakes(TmReviewPanel *self)
{
    for (guint count = self->review ? self->review->turns->len : 0; self->n_passed < count * TM_GRADE_BLUNDER;
         self->n_passed++) {
        const TmReviewedTurn *turn = turn_at(self, self->n_passed % count);
        if (turn->grade != TM_GRADE_BLUNDER - self->n_passed / count)
            continue;
        if (!tm_pace_may_add(self, 3, TM_RESUME(list_mistakes)))
            return;
        add_mistake(self, turn);
    }
}

/* Takes the review, which may be NULL. */
static void set_review(TmReviewPanel *self, TmGameReview *review)
{
    for (GtkWidget *row; (row = gtk_widget_get_first_child(GTK_WIDGET(self->mistakes)));)
        gtk_list_box_remove(self->mistakes, row);
    tm_box_clear(self->summaries);
    g_clear_pointer(&self->review, tm_game_review_free);
    self->review = review;
    for (TmPlayer player = 0; review && player < review->n_players; player++) {
        g_autofree char *summary = tm_game_review_summary(review, player);
        gtk_box_append(self->summaries, new_words(tm_cast_name(&review->cast, player), summary));
    }
    self->n_passed = 0;
    list_mistakes(self);
    gtk_widget_set_visible(GTK_WIDGET(self->graph), review != NULL);
    tm_widget_set_style(self->review_button, "suggested-action", review == NULL);
    tm_label_show(
        self->remark,
        review ? NULL : _("Finds the mistakes of the main line, and adds the better moves as variations."));
    on_stepped(self);
}

/* Searching */

typedef struct {
    TmTimeline *timeline; /* Its own */
    TmGameReview *review;
    char *obstacle;
} Work;

static void free_work(gpointer data)
{
    g_autofree Work *work = data;
    tm_timeline_free(work->timeline);
    g_clear_pointer(&work->review, tm_game_review_free);
    g_free(work->obstacle);
}

static gboolean goes_on(double fraction, gpointer job)
{
    return tm_job_report(job, fraction, g_strdup(_("Reviewing…")));
}

static void run(TmJob *job, gpointer data)
{
    Work *work = data;
    work->review = tm_game_review_new(work->timeline, &work->obstacle);
    if (work->review)
        tm_game_review_run(work->review, &(TmReviewPlan){.goes_on = goes_on, .data = job});
}

static void set_job(TmReviewPanel *self, TmJob *job)
{
    gboolean focused = gtk_widget_has_focus(self->review_button) || gtk_widget_has_focus(self->stop_button);
    self->job = job;
    gtk_widget_set_visible(self->stop_button, job != NULL);
    gtk_widget_set_visible(self->review_button, job == NULL);
    if (focused)
        gtk_widget_grab_focus(job ? self->stop_button : self->review_button);
}

static void stop(TmReviewPanel *self)
{
    g_clear_pointer(&self->job, tm_job_abandon);
    set_job(self, NULL);
}

static gboolean has_mistakes(const TmGameReview *review)
{
    guint good = 0;
    for (guint player = 0; player < review->n_players; player++)
        good += review->players[player].grades[TM_GRADE_GOOD];
    return good < review->turns->len;
}

static void on_reviewed(gpointer owner, gpointer data)
{
    TmReviewPanel *self = owner;
    TmGameReview *review = g_steal_pointer(&((Work *)data)->review);
    guint64 shown = tm_workspace_get_step(self->workspace)->move->key;
    set_job(self, NULL);
    if (!review) {
        tm_label_show(self->remark, ((Work *)data)->obstacle);
        return;
    }
    g_autoptr(TmScenarioEdit) edit = has_mistakes(review) ? tm_workspace_begin_edit(self->workspace) : NULL;
    if (edit) {
        tm_game_review_annotate(review, tm_workspace_get_timeline(self->workspace),
                                tm_scenario_edit_draft(edit));
        tm_workspace_commit(self->workspace, edit);
        go_to_move(self, shown);
    }
    set_review(self, review);
}

void tm_review_panel_start(TmReviewPanel *self)
{
    static const TmJobKind kind = {run, on_reviewed, free_work, NULL};
    const TmTimeline *shown = tm_workspace_get_timeline(self->workspace);
    stop(self);
    set_review(self, NULL);
    tm_label_show(self->remark, NULL);
    Work work = {.timeline = tm_timeline_new_like(tm_timeline_scenario(shown), shown)};
    set_job(self, tm_job_start(&kind, g_memdup2(&work, sizeof work), self, self->progress));
}

/* A review holds for as long as the turns that it is of are there. */
static void on_loaded(TmReviewPanel *self, gboolean same_document)
{
    TmTimeline *timeline = same_document ? tm_workspace_get_timeline(self->workspace) : NULL;
    if (!timeline)
        stop(self);
    if (!timeline ||
        (self->review &&
         !tm_timeline_find_move(timeline, turn_at(self, self->review->turns->len - 1)->end_key, NULL)))
        set_review(self, NULL);
}

TmReviewPanel *tm_review_panel_new(TmWorkspace *workspace)
{
    TmReviewPanel *self = g_object_new(TM_TYPE_REVIEW_PANEL, NULL);
    TmScenarioModel *model = tm_workspace_get_scenario(workspace);
    self->workspace = workspace;
    g_signal_connect_object(model, "loaded", G_CALLBACK(on_loaded), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(model, "stepped", G_CALLBACK(on_stepped), self, G_CONNECT_SWAPPED);
    return self;
}

static void tm_review_panel_dispose(GObject *object)
{
    TmReviewPanel *self = TM_REVIEW_PANEL(object);
    g_clear_pointer(&self->job, tm_job_abandon);
    g_clear_pointer(&self->review, tm_game_review_free);
    G_OBJECT_CLASS(tm_review_panel_parent_class)->dispose(object);
}

static void tm_review_panel_class_init(TmReviewPanelClass *class)
{
    G_OBJECT_CLASS(class)->dispose = tm_review_panel_dispose;

    TM_TEMPLATE(class, TmReviewPanel, "game/review-panel.ui", review_button, stop_button, progress, remark,
                chances, graph, summaries, mistakes);
    TM_HANDLERS(class, stop, show_mistake);
}

static void tm_review_panel_init(TmReviewPanel *self)
{
    GtkGesture *click = gtk_gesture_click_new();
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_drawing_area_set_draw_func(self->graph, draw_graph, self, NULL);
    g_signal_connect_object(click, "pressed", G_CALLBACK(on_graph_pressed), self, G_CONNECT_SWAPPED);
    gtk_widget_add_controller(GTK_WIDGET(self->graph), GTK_EVENT_CONTROLLER(click));
}
