#include "app/game/advice-panel.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "app/class.h"
#include "app/puzzle/lines.h"
#include "app/widgets/helpers.h"
#include "app/widgets/job.h"
#include "explain/move.h"
#include "player/adviser.h"
#include "player/reason.h"
#include "player/solver/puzzle.h"
#include "player/thinker.h"
#include "tiles/notation.h"
#include "words/marks.h"
#include "words/preview.h"

#define N_MOVES 4
/* It answers quickly, and then again with more thought. */
#define FIRST_NODES 4000
#define LAST_NODES 100000

/* A search from one point, and what it found. */
typedef struct {
    TmScenario *scenario;
    TmCast cast;
    TmGame *game;
    guint64 key;
    TmAdvicePlan plan;
    GArray *advice; /* NULL where no player decides */
    TmPlayer player;
    double lead;
} Study;

struct _TmAdvicePanel {
    AdwBin parent_instance;

    GtkSpinner *spinner;
    GtkLabel *outlook;
    GtkWidget *scroller;
    GtkListBox *advice;

    TmWorkspace *workspace;
    TmStage *stage;
    gboolean active, previewing;
    TmJob *job;
    Study *study; /* Of the point, or NULL */
};

G_DEFINE_FINAL_TYPE(TmAdvicePanel, tm_advice_panel, ADW_TYPE_BIN)

static void clear_study(gpointer data)
{
    Study *study = data;
    g_clear_pointer(&study->advice, g_array_unref);
    tm_game_free(study->game);
    tm_scenario_unref(study->scenario);
}

static void release_study(gpointer study)
{
    g_rc_box_release_full(study, clear_study);
}

static const TmAdvice *advice_at(const Study *study, guint index)
{
    return study && study->advice && index < study->advice->len
               ? &g_array_index(study->advice, TmAdvice, index)
               : NULL;
}

/* On the board */

static void mark_ghosts(const Study *study, TmScene *scene, const GArray *actions)
{
    g_autoptr(TmGame) game = tm_game_copy(study->game);
    for (guint i = 0; i < actions->len; i++) {
        tm_preview_mark_attempt(scene, game, &study->cast, &g_array_index(actions, TmAction, i));
        tm_game_apply(game, &g_array_index(actions, TmAction, i));
    }
}

/* Moves that start in one place share a label, and the best of them has its ghosts shown. */
static void mark_moves(TmAdvicePanel *self, TmScene *scene)
{
    const Study *study = self->study;
    guint first_mark = scene->marks->len;
    for (guint i = 0; advice_at(study, i) && study->key == tm_workspace_get_point(self->workspace)->key;
         i++) {
        const TmAction *action = (const TmAction *)advice_at(study, i)->actions->data;
        TmMark *label = NULL;
        for (guint k = first_mark; k < scene->marks->len; k++) {
            TmMark *mark = &g_array_index(scene->marks, TmMark, k);
            if (mark->kind == TM_MARK_LABEL &&
                tm_spot_equal(g_array_index(mark->spots, TmSpot, 0), action->target.spot))
                label = mark;
        }
        g_autofree char *before = label ? label->label : NULL;
        g_autofree char *text = g_strdup_printf("%s%s%u", before ? before : "", before ? ", " : "", i + 1);
        if (label) {
            label->label = g_steal_pointer(&text);
        } else if (!tm_spot_is_nowhere(action->target.spot)) {
            mark_ghosts(study, scene, advice_at(study, i)->actions);
            tm_mark_spot(scene, TM_MARK_LABEL, action->target.spot, text);
        }
    }
    /* As an author's marks do, these stay while a move is being made. */
    for (guint i = first_mark; i < scene->marks->len; i++) {
        g_array_index(scene->marks, TmMark, i).drawn = TRUE;
        g_array_index(scene->marks, TmMark, i).color = TM_N_COLORS;
    }
}

static void end_preview(TmAdvicePanel *self)
{
    if (self->previewing && self->stage)
        tm_stage_redraw(self->stage);
    self->previewing = FALSE;
}

static void preview_row(GtkEventController *controller, TmAdvicePanel *self)
{
    GtkListBoxRow *row = GTK_LIST_BOX_ROW(gtk_event_controller_get_widget(controller));
    const TmAdvice *advice = advice_at(self->study, (guint)gtk_list_box_row_get_index(row));
    if (advice)
        tm_line_preview(self->stage, self->study->game, &self->study->cast, advice->actions);
    self->previewing = advice != NULL;
}

static void on_row_entered(GtkEventController *motion, double x, double y, TmAdvicePanel *self)
{
    preview_row(motion, self);
}

static void play_row(TmAdvicePanel *self, GtkListBoxRow *row)
{
    Study *study = g_rc_box_acquire(self->study);
    const TmAdvice *advice = advice_at(study, (guint)gtk_list_box_row_get_index(row));
    gtk_widget_grab_focus(GTK_WIDGET(tm_stage_get_board(self->stage)));
    end_preview(self);
    tm_line_play(self->workspace, study->key, study->game, advice->actions);
    release_study(study);
}

/* The list */

static char *format_value(const Study *study, double lead, gboolean proved)
{
    guint tiles = tm_game_pile_size(study->game);
    g_autofree char *points = tm_goal_format_value(TM_GOAL_LEAD, round(10 * lead) / 10);
    g_autofree char *chance =
        tm_goal_format_value(TM_GOAL_WIN, round(100 * tm_chance_to_win(lead, tiles)) / 100);
    if (proved)
        return g_strdup_printf(_("%s, proved"), points);
    return g_strdup_printf(_("About %1$s, wins %2$s"), points, chance);
}

static void watch_row(TmAdvicePanel *self, GtkWidget *row)
{
    GtkEventController *motion = gtk_event_controller_motion_new();
    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_object(motion, "enter", G_CALLBACK(on_row_entered), self, 0);
    g_signal_connect_object(motion, "leave", G_CALLBACK(end_preview), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(focus, "enter", G_CALLBACK(preview_row), self, 0);
    g_signal_connect_object(focus, "leave", G_CALLBACK(end_preview), self, G_CONNECT_SWAPPED);
    gtk_widget_add_controller(row, motion);
    gtk_widget_add_controller(row, focus);
}

/* Rows are kept and filled anew, as the pointer or the focus may be on one. */
static void add_row(TmAdvicePanel *self, guint index)
{
    g_autofree char *rank = g_strdup_printf("%u", index + 1);
    GtkBox *box =
        g_object_new(GTK_TYPE_BOX, "spacing", 6, "css-classes", (const char *[]){"advice-row", NULL}, NULL);
    GtkBox *words =
        g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE, NULL);
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
    gtk_box_append(box, g_object_new(GTK_TYPE_LABEL, "label", rank, "yalign", 0.0, "css-classes",
                                     (const char *[]){"rank", "accent", NULL}, NULL));
    gtk_box_append(box, GTK_WIDGET(words));
    gtk_box_append(words, tm_label_new(NULL, "caption-heading"));
    gtk_box_append(words, tm_label_new(NULL, "caption"));
    g_object_set(gtk_widget_get_first_child(GTK_WIDGET(words)), "max-width-chars", 20, NULL);
    g_object_set(gtk_widget_get_last_child(GTK_WIDGET(words)), "max-width-chars", 20, NULL);
    watch_row(self, row);
    gtk_list_box_append(self->advice, row);
}

static void fill_row(const Study *study, const TmAdvice *advice, GtkListBoxRow *row)
{
    GtkWidget *words = gtk_widget_get_last_child(gtk_list_box_row_get_child(row));
    g_autofree char *value = format_value(study, advice->lead, advice->proved);
    g_autofree char *reason = tm_turn_reason(study->game, &study->cast, advice->actions);
    g_autofree char *move = tm_explain_actions(study->game, &study->cast, advice->actions);
    g_autofree char *alike = g_strdup_printf(
        g_dngettext(GETTEXT_PACKAGE, " · %u more like it", " · %u more like it", advice->alike),
        advice->alike);
    g_autofree char *name = g_strjoin(". ", move, value, reason, NULL);
    g_autofree char *brief = tm_explain_turn_briefly(study->game, &study->cast, advice->actions);
    tm_label_printf(GTK_LABEL(gtk_widget_get_first_child(words)), "%s%s", brief,
                    advice->alike > 0 ? alike : "");
    tm_label_printf(GTK_LABEL(gtk_widget_get_last_child(words)), "%s. %s", value, reason);
    tm_widget_set_style(gtk_widget_get_last_child(words), "success", advice->proved);
    gtk_widget_set_tooltip_text(GTK_WIDGET(row), move);
    gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

/* Takes the study, which may be NULL. */
static void show_study(TmAdvicePanel *self, Study *study)
{
    gboolean was_marked = advice_at(self->study, 0) != NULL;
    g_clear_pointer(&self->study, release_study);
    self->study = study;
    for (guint i = 0; i < N_MOVES; i++) {
        GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->advice, (int)i);
        gtk_widget_set_visible(GTK_WIDGET(row), advice_at(study, i) != NULL);
        if (advice_at(study, i))
            fill_row(study, advice_at(study, i), row);
    }
    g_autofree char *value = study ? format_value(study, study->lead, tm_game_is_over(study->game)) : NULL;
    g_autofree char *outlook = !study ? NULL
                               : study->advice
                                   ? g_strdup_printf(_("%s’s lead at the end, after each move:"),
                                                     tm_cast_name(&study->cast, study->player))
                                   : g_strdup_printf(_("%1$s’s lead at the end: %2$s"),
                                                     tm_cast_name(&study->cast, study->player), value);
    tm_label_show(self->outlook, outlook);
    gtk_widget_set_visible(self->scroller, advice_at(study, 0) != NULL);
    self->previewing = FALSE;
    if ((was_marked || advice_at(study, 0)) && tm_workspace_get_step(self->workspace))
        tm_stage_redraw(self->stage);
}

/* Searching */

static gboolean goes_on(double fraction, gpointer job)
{
    return !g_cancellable_is_cancelled(tm_job_get_cancellable(job));
}

static void search(TmJob *job, gpointer data)
{
    Study *study = data;
    const TmGame *game = study->game;
    if (tm_game_decider(game) == TM_NO_PLAYER || tm_game_is_between_turns(game)) {
        g_autoptr(TmThinker) thinker = tm_thinker_new(game, &tm_fitted_weights);
        TmWorth worth = tm_thinker_worth(thinker, game);
        study->player = tm_game_active_player(game);
        study->lead = tm_worth_lead(&worth, study->scenario->seats->len, study->player);
        return;
    }
    g_autoptr(TmAdviser) adviser = tm_adviser_new(game);
    TmRandom random = tm_random_new(1, 0);
    study->plan.data = job;
    study->player = tm_game_decider(game);
    study->advice = tm_advise(adviser, game, &study->plan, &random);
}

static void start(TmAdvicePanel *self, guint64 nodes, guint count);

static void on_searched(gpointer owner, gpointer data)
{
    TmAdvicePanel *self = owner;
    const Study *study = data;
    self->job = NULL;
    gtk_spinner_stop(self->spinner);
    show_study(self, g_rc_box_acquire(data));
    if (self->active && study->advice && !advice_at(study, 0)->proved &&
        study->plan.budget.nodes < LAST_NODES)
        start(self, LAST_NODES, N_MOVES);
}

static void start(TmAdvicePanel *self, guint64 nodes, guint count)
{
    static const TmJobKind kind = {search, on_searched, release_study, NULL};
    TmTimeline *timeline = tm_workspace_get_timeline(self->workspace);
    const TmMove *point = tm_workspace_get_point(self->workspace);
    Study *study = g_rc_box_new0(Study);
    *study = (Study){tm_scenario_ref(tm_timeline_scenario(timeline)),
                     tm_scenario_model_get_cast(tm_workspace_get_scenario(self->workspace)),
                     tm_timeline_resume(timeline, point), point->key,
                     .plan = {{.nodes = nodes}, count, .goes_on = goes_on}};
    self->job = tm_job_start(&kind, study, self, NULL);
    gtk_spinner_start(self->spinner);
}

static void refresh(TmAdvicePanel *self)
{
    g_clear_pointer(&self->job, tm_job_abandon);
    gtk_spinner_stop(self->spinner);
    show_study(self, NULL);
    if (self->active && gtk_widget_get_mapped(GTK_WIDGET(self->stage)) &&
        tm_scenario_model_is_playable(tm_workspace_get_scenario(self->workspace)))
        start(self, FIRST_NODES, N_MOVES);
}

void tm_advice_panel_set_active(TmAdvicePanel *self, gboolean active)
{
    self->active = active;
    refresh(self);
}

void tm_advice_panel_hint(TmAdvicePanel *self)
{
    g_autoptr(TmGame) game = tm_timeline_resume(tm_workspace_get_timeline(self->workspace),
                                                tm_workspace_get_point(self->workspace));
    if (!tm_game_is_over(game) && (tm_game_is_between_turns(game) || tm_game_decider(game) == TM_NO_PLAYER))
        tm_workspace_say(self->workspace, _("Draw a tile first"));
    else if (!self->active && !self->job)
        start(self, LAST_NODES / 4, 1);
    gtk_widget_grab_focus(GTK_WIDGET(tm_stage_get_board(self->stage)));
}

TmAdvicePanel *tm_advice_panel_new(TmWorkspace *workspace, TmStage *stage)
{
    TmAdvicePanel *self = g_object_new(TM_TYPE_ADVICE_PANEL, NULL);
    self->workspace = workspace;
    self->stage = stage;
    g_signal_connect_object(tm_workspace_get_scenario(workspace), "point-moved", G_CALLBACK(refresh), self,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    g_signal_connect_object(stage, "marking", G_CALLBACK(mark_moves), self, G_CONNECT_SWAPPED);
    return self;
}

static void tm_advice_panel_dispose(GObject *object)
{
    TmAdvicePanel *self = TM_ADVICE_PANEL(object);
    self->stage = NULL;
    g_clear_pointer(&self->job, tm_job_abandon);
    g_clear_pointer(&self->study, release_study);
    G_OBJECT_CLASS(tm_advice_panel_parent_class)->dispose(object);
}

static void tm_advice_panel_class_init(TmAdvicePanelClass *class)
{
    G_OBJECT_CLASS(class)->dispose = tm_advice_panel_dispose;

    TM_TEMPLATE(class, TmAdvicePanel, "game/advice-panel.ui", spinner, outlook, scroller, advice);
    TM_HANDLERS(class, play_row);
}

static void tm_advice_panel_init(TmAdvicePanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_widget_hide(self->scroller);
    for (guint i = 0; i < N_MOVES; i++)
        add_row(self, i);
}
