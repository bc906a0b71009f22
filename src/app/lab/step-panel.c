#include "app/lab/step-panel.h"

#include <glib/gi18n-lib.h>

#include "app/application.h"
#include "app/lab/step-row.h"
#include "app/widgets/helpers.h"
#include "app/widgets/step-list.h"

/* How many more steps are kept in sight, in the direction of travel. */
#define LOOK_AHEAD 2U

struct _TmStepPanel {
    AdwBin parent_instance;

    GtkWidget *list;
    GtkSingleSelection *selection;
    TmStepList *steps;
    GtkWidget *variation_button;
    GtkWidget *passed;
    GtkLabel *passed_label;
    GtkWidget *failed;
    GtkLabel *failed_label;

    TmScenarioModel *model;
    guint frames_to_wait; /* Until the selected step is scrolled into sight */
    gboolean following;   /* Whether the selection is being set from the model */
};

G_DEFINE_FINAL_TYPE(TmStepPanel, tm_step_panel, ADW_TYPE_BIN)

static const TmStep *step_at(TmStepPanel *self, guint position)
{
    return tm_timeline_step(tm_scenario_model_get_timeline(self->model), position);
}

static void setup_row(TmStepPanel *self, GtkListItem *item)
{
    GtkWidget *row = g_object_new(TM_TYPE_STEP_ROW, NULL);
    gtk_list_item_set_child(item, row);
    g_signal_connect_object(self->model, "stepped", G_CALLBACK(tm_step_row_update_progress), row,
                            G_CONNECT_SWAPPED);
}

static void bind_row(TmStepPanel *self, GtkListItem *item)
{
    tm_step_row_set_step(TM_STEP_ROW(gtk_list_item_get_child(item)), self->model,
                         step_at(self, gtk_list_item_get_position(item)));
}

static void unbind_row(TmStepPanel *self, GtkListItem *item)
{
    tm_step_row_set_step(TM_STEP_ROW(gtk_list_item_get_child(item)), NULL, NULL);
}

static void on_selected(TmStepPanel *self)
{
    guint position = gtk_single_selection_get_selected(self->selection);
    if (self->following || position == GTK_INVALID_LIST_POSITION)
        return;
    tm_scenario_model_go_to(self->model, step_at(self, position));
}

static void on_stepped(TmStepPanel *self, const TmStep *from)
{
    guint index = tm_scenario_model_get_step(self->model)->index;
    if (index == gtk_single_selection_get_selected(self->selection))
        return;
    self->following = TRUE;
    /* Moving the selection in one go would fill again every row between its two places. */
    gtk_single_selection_set_selected(self->selection, GTK_INVALID_LIST_POSITION);
    gtk_single_selection_set_selected(self->selection, index);
    self->following = FALSE;
    guint last = g_list_model_get_n_items(G_LIST_MODEL(self->steps)) - 1;
    guint ahead =
        from && from->index > index ? index - MIN(index, LOOK_AHEAD) : MIN(index + LOOK_AHEAD, last);
    gtk_widget_activate_action(self->list, "list.scroll-to-item", "u", from ? ahead : index);
}

/* A list that has not been laid out does not know the height of its rows, and scrolls to the wrong place. */
static gboolean reveal_when_laid_out(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    TmStepPanel *self = TM_STEP_PANEL(widget);
    if (--self->frames_to_wait > 0)
        return G_SOURCE_CONTINUE;
    guint index = gtk_single_selection_get_selected(self->selection);
    if (index != GTK_INVALID_LIST_POSITION)
        gtk_widget_activate_action(self->list, "list.scroll-to-item", "u", index);
    return G_SOURCE_REMOVE;
}

static void reveal_step_soon(TmStepPanel *self)
{
    if (self->frames_to_wait == 0)
        gtk_widget_add_tick_callback(GTK_WIDGET(self), reveal_when_laid_out, NULL, NULL);
    self->frames_to_wait = 2;
}

static void show_checks(TmStepPanel *self, const TmTimeline *timeline)
{
    guint n_checks = tm_timeline_n_checks(timeline);
    guint n_failed = 0;
    for (guint i = 0; i < n_checks; i++)
        n_failed += !tm_timeline_check(timeline, i)->passed;

    gboolean ok = tm_timeline_is_ok(timeline);
    gtk_widget_set_visible(self->passed, ok && n_checks > 0);
    gtk_widget_set_visible(self->failed, !ok);
    tm_label_printf(self->passed_label,
                    g_dngettext(GETTEXT_PACKAGE, "%u check passes", "All %u checks pass", n_checks),
                    n_checks);
    if (n_failed > 0)
        tm_label_printf(
            self->failed_label,
            g_dngettext(GETTEXT_PACKAGE, "%u check of %u fails", "%u checks of %u fail", n_failed), n_failed,
            n_checks);
    else
        tm_label_show(self->failed_label, tm_timeline_is_playable(timeline)
                                              ? _("A move cannot be played")
                                              : _("The position cannot be played"));
}

static void on_loaded(TmStepPanel *self)
{
    const TmTimeline *timeline = tm_scenario_model_get_timeline(self->model);
    self->following = TRUE;
    tm_step_list_resize(self->steps, 0);
    tm_step_list_resize(self->steps, timeline ? tm_timeline_n_steps(timeline) : 0);
    self->following = FALSE;
    if (!timeline)
        return;
    gtk_widget_set_visible(self->variation_button, tm_scenario_model_find_variation(self->model) ||
                                                       tm_scenario_model_get_step(self->model)->line->parent);
    show_checks(self, timeline);
    on_stepped(self, NULL);
    reveal_step_soon(self);
}

static void on_barrier_moved(TmStepPanel *self)
{
    const TmTimeline *timeline = tm_scenario_model_get_timeline(self->model);
    const TmStep *barrier = tm_scenario_model_get_barrier(self->model);
    if (timeline)
        tm_step_list_resize(self->steps, barrier ? barrier->index + 1 : tm_timeline_n_steps(timeline));
}

void tm_step_panel_set_model(TmStepPanel *self, TmScenarioModel *model)
{
    self->model = g_object_ref(model);
    g_signal_connect(self, "map", G_CALLBACK(reveal_step_soon), NULL);
    g_signal_connect_object(model, "barrier-moved", G_CALLBACK(on_barrier_moved), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(model, "loaded", G_CALLBACK(on_loaded), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(model, "stepped", G_CALLBACK(on_stepped), self, G_CONNECT_SWAPPED);
}

static void tm_step_panel_dispose(GObject *object)
{
    g_clear_object(&TM_STEP_PANEL(object)->model);
    gtk_widget_dispose_template(GTK_WIDGET(object), TM_TYPE_STEP_PANEL);
    G_OBJECT_CLASS(tm_step_panel_parent_class)->dispose(object);
}

static void tm_step_panel_class_init(TmStepPanelClass *class)
{
    G_OBJECT_CLASS(class)->dispose = tm_step_panel_dispose;
    g_type_ensure(TM_TYPE_STEP_LIST);

    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, TM_RESOURCE("lab/step-panel.ui"));
    gtk_widget_class_bind_template_child(widget_class, TmStepPanel, list);
    gtk_widget_class_bind_template_child(widget_class, TmStepPanel, selection);
    gtk_widget_class_bind_template_child(widget_class, TmStepPanel, steps);
    gtk_widget_class_bind_template_child(widget_class, TmStepPanel, variation_button);
    gtk_widget_class_bind_template_child(widget_class, TmStepPanel, passed);
    gtk_widget_class_bind_template_child(widget_class, TmStepPanel, passed_label);
    gtk_widget_class_bind_template_child(widget_class, TmStepPanel, failed);
    gtk_widget_class_bind_template_child(widget_class, TmStepPanel, failed_label);
    gtk_widget_class_bind_template_callback(widget_class, setup_row);
    gtk_widget_class_bind_template_callback(widget_class, bind_row);
    gtk_widget_class_bind_template_callback(widget_class, unbind_row);
    gtk_widget_class_bind_template_callback(widget_class, on_selected);
}

static void tm_step_panel_init(TmStepPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    tm_list_make_one_tab_stop(self->list);
}
