#include "app/lab/step-panel.h"

#include <glib/gi18n-lib.h>

#include "app/class.h"
#include "app/lab/rule-debugger.h"
#include "app/lab/step-row.h"
#include "app/stage/stepping.h"
#include "app/widgets/helpers.h"
#include "app/widgets/pace.h"
#include "app/widgets/step-list.h"

/* How many more steps are kept in sight, in the direction of travel. */
#define LOOK_AHEAD 2U
/* GTK keeps 200 rows. Only those that show, or are this near to the step shown, are made and filled. */
#define NEAR_ROWS 8
#define LABELS_TO_A_ROW 5
#define EMPTY_ROW_HEIGHT 36

struct _TmStepPanel {
    AdwBin parent_instance;

    GtkWidget *list;
    GtkSingleSelection *selection;
    TmStepList *steps;
    GtkWidget *variation_button;
    GtkToggleButton *all_button;
    GtkWidget *passed;
    GtkLabel *passed_label;
    GtkWidget *failed;
    GtkLabel *failed_label;

    TmScenarioModel *model;
    GPtrArray
        *rows; /* Of const TmStep, in the order of the file: each turn's first, and all of an open one */
    const TmStep *open; /* The first step of the turn that is open, or NULL */
    GHashTable *items;  /* The GtkListItems that are bound */
    GPtrArray *spare_rows;
    guint n_allowed;      /* Steps that no barrier hides */
    guint frames_to_wait; /* Until the selected step is scrolled into sight */
    gboolean following;   /* Whether the selection is being set from the model */
};

G_DEFINE_FINAL_TYPE(TmStepPanel, tm_step_panel, ADW_TYPE_BIN)

static const TmStep *step_at(TmStepPanel *self, guint position)
{
    return self->rows->pdata[position];
}

/* Of the step's row, or of the last one before it. */
static guint position_of(TmStepPanel *self, const TmStep *step)
{
    guint low = 0, high = self->rows->len;
    while (high - low > 1) {
        guint middle = (low + high) / 2;
        *(step_at(self, middle)->index <= step->index ? &low : &high) = middle;
    }
    return low;
}

static gboolean is_allowed(TmStepPanel *self, const TmStep *step)
{
    return !tm_step_is_withheld(self->model, step);
}

/* Adds or removes the rows of a turn's later steps. */
static void set_open(TmStepPanel *self, const TmStep *head, gboolean open)
{
    guint position = position_of(self, head) + 1;
    guint count = 0;
    for (const TmStep *step = head->next; step && !tm_step_heads_row(step) && is_allowed(self, step);
         step = step->next, count++)
        if (open)
            g_ptr_array_insert(self->rows, (int)(position + count), (gpointer)step);
    if (!open)
        g_ptr_array_remove_range(self->rows, position, count);
    tm_step_list_splice(self->steps, position, open ? 0 : count, open ? count : 0);
}

static void open_present_turn(TmStepPanel *self)
{
    const TmStep *head = tm_step_row_head(tm_scenario_model_get_step(self->model));
    if (head == self->open || gtk_toggle_button_get_active(self->all_button))
        return;
    if (self->open)
        set_open(self, self->open, FALSE);
    set_open(self, head, TRUE);
    self->open = head;
}

static AdwBin *slot_of(GtkListItem *item)
{
    return ADW_BIN(gtk_list_item_get_child(item));
}

static TmStepRow *row_of(GtkListItem *item)
{
    return TM_STEP_ROW(adw_bin_get_child(slot_of(item)));
}

/* Gives a reference. */
static GtkWidget *take_row(TmStepPanel *self)
{
    if (self->spare_rows->len > 0)
        return g_ptr_array_steal_index(self->spare_rows, self->spare_rows->len - 1);
    GtkWidget *row = g_object_ref_sink(g_object_new(TM_TYPE_STEP_ROW, NULL));
    g_signal_connect_object(self->model, "stepped", G_CALLBACK(tm_step_row_update_progress), row,
                            G_CONNECT_SWAPPED);
    return row;
}

static void fill_row(TmStepPanel *self, GtkListItem *item)
{
    GtkWidget *row = adw_bin_get_child(slot_of(item));
    if (!row) {
        g_autoptr(GtkWidget) taken = row = take_row(self);
        g_object_set(slot_of(item), "child", taken, "height-request", -1, NULL);
    }
    gtk_widget_set_opacity(row, 1);
    tm_step_row_set_step(TM_STEP_ROW(row), self->model, step_at(self, gtk_list_item_get_position(item)),
                         gtk_toggle_button_get_active(self->all_button));
}

/* It looks the same until it is filled again. */
static void outdate_row(GtkListItem *item)
{
    if (row_of(item))
        tm_step_row_set_step(row_of(item), NULL, NULL, FALSE);
}

static guint distance_of(GtkListItem *item, guint selected)
{
    guint position = gtk_list_item_get_position(item);
    return MAX(position, selected) - MIN(position, selected);
}

/* Whether an item is worth filling. */
typedef gboolean (*Choice)(GtkListItem *item, guint selected);

static gboolean is_in_sight(GtkListItem *item, guint selected)
{
    return gtk_widget_get_mapped(GTK_WIDGET(slot_of(item)));
}

static gboolean is_near(GtkListItem *item, guint selected)
{
    return distance_of(item, selected) <= NEAR_ROWS;
}

/* The one that is nearest to the step shown, or NULL. */
static GtkListItem *find_unfilled(TmStepPanel *self, Choice is_wanted, guint selected)
{
    GtkListItem *nearest = NULL;
    GHashTableIter iter;
    g_hash_table_iter_init(&iter, self->items);
    for (gpointer item; g_hash_table_iter_next(&iter, &item, NULL);)
        if (!(row_of(item) && tm_step_row_has_step(row_of(item))) && is_wanted(item, selected) &&
            (!nearest || distance_of(item, selected) < distance_of(nearest, selected)))
            nearest = item;
    return nearest;
}

static void fill_showing(TmStepPanel *self);

/* As many as there is time for. */
static void fill_rows(TmStepPanel *self, Choice is_wanted)
{
    guint selected = gtk_single_selection_get_selected(self->selection);
    for (GtkListItem *item; (item = find_unfilled(self, is_wanted, selected));) {
        if (!tm_pace_may_add(self, LABELS_TO_A_ROW, TM_RESUME(fill_showing)) &&
            distance_of(item, selected) > LOOK_AHEAD)
            break;
        fill_row(self, item);
    }
}

static void fill_showing(TmStepPanel *self)
{
    if (self->model)
        fill_rows(self, is_in_sight);
}

/* Not before the next frame, as a row counts as in sight until it has been laid out. */
static void fill_soon(TmStepPanel *self)
{
    tm_pace_wait_a_frame(self, TM_RESUME(fill_showing));
}

static void setup_row(TmStepPanel *self, GtkListItem *item)
{
    gtk_list_item_set_child(item, g_object_new(ADW_TYPE_BIN, "height-request", EMPTY_ROW_HEIGHT, NULL));
    g_signal_connect_object(slot_of(item), "map", G_CALLBACK(fill_soon), self, G_CONNECT_SWAPPED);
}

/* GTK makes new items for steps that come and go, and rows are slow to make. */
static void teardown_row(TmStepPanel *self, GtkListItem *item)
{
    GtkWidget *row = slot_of(item) ? adw_bin_get_child(slot_of(item)) : NULL;
    if (!row || !self->model)
        return;
    g_ptr_array_add(self->spare_rows, g_object_ref(row));
    adw_bin_set_child(slot_of(item), NULL);
}

static void bind_row(TmStepPanel *self, GtkListItem *item)
{
    g_hash_table_add(self->items, item);
    fill_soon(self);
}

static void unbind_row(TmStepPanel *self, GtkListItem *item)
{
    g_hash_table_remove(self->items, item);
    outdate_row(item);
    if (row_of(item))
        gtk_widget_set_opacity(GTK_WIDGET(row_of(item)), 0);
}

static void on_selected(TmStepPanel *self)
{
    guint position = gtk_single_selection_get_selected(self->selection);
    if (self->following || position == GTK_INVALID_LIST_POSITION)
        return;
    tm_scenario_model_go_to(self->model, step_at(self, position));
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

static void on_stepped(TmStepPanel *self, const TmStep *from)
{
    const TmStep *step = tm_scenario_model_get_step(self->model);
    gboolean selected = gtk_single_selection_get_selected(self->selection) == position_of(self, step);
    const TmStep *was_open = self->open;
    self->following = TRUE;
    open_present_turn(self);
    guint position = position_of(self, step);
    if (gtk_single_selection_get_selected(self->selection) != position) {
        /* Moving the selection in one go would fill again every row between its two places. */
        gtk_single_selection_set_selected(self->selection, GTK_INVALID_LIST_POSITION);
        gtk_single_selection_set_selected(self->selection, position);
    }
    self->following = FALSE;
    guint ahead = from && from->index > step->index ? position - MIN(position, LOOK_AHEAD)
                                                    : MIN(position + LOOK_AHEAD, self->rows->len - 1);
    if (!selected || tm_step_heads_row(step))
        gtk_widget_activate_action(self->list, "list.scroll-to-item", "u", from ? ahead : position);
    if (self->open != was_open)
        reveal_step_soon(self);
    fill_rows(self, is_near);
}

static void show_checks(TmStepPanel *self, const TmTimeline *timeline)
{
    guint n_checks = tm_timeline_n_checks(timeline);
    guint n_failed = 0;
    for (guint i = 0; i < n_checks; i++)
        n_failed += !tm_timeline_check(timeline, i)->passed;

    gboolean details = FALSE;
    g_object_get(self->model, "details", &details, NULL);
    gboolean ok = tm_timeline_is_ok(timeline);
    gtk_widget_set_visible(self->passed, ok && n_checks > 0 && details);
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

static void list_rows(TmStepPanel *self)
{
    const TmTimeline *timeline = self->model ? tm_scenario_model_get_timeline(self->model) : NULL;
    gboolean all = gtk_toggle_button_get_active(self->all_button);
    self->following = TRUE;
    /* The rows stay, as making them again would take far longer. */
    g_hash_table_foreach(self->items, (GHFunc)(GCallback)outdate_row, NULL);
    fill_soon(self);
    g_ptr_array_set_size(self->rows, 0);
    self->open = timeline && !all ? tm_step_row_head(tm_scenario_model_get_step(self->model)) : NULL;
    self->n_allowed = 0;
    for (guint i = 0; timeline && i < tm_timeline_n_steps(timeline); i++) {
        const TmStep *step = tm_timeline_step(timeline, i);
        self->n_allowed += is_allowed(self, step);
        if ((all || tm_step_heads_row(step) || tm_step_row_head(step) == self->open) &&
            is_allowed(self, step))
            g_ptr_array_add(self->rows, (gpointer)step);
    }
    tm_step_list_resize(self->steps, self->rows->len);
    self->following = FALSE;
    if (!timeline)
        return;
    on_stepped(self, NULL);
    reveal_step_soon(self);
}

static void on_loaded(TmStepPanel *self)
{
    const TmTimeline *timeline = tm_scenario_model_get_timeline(self->model);
    list_rows(self);
    if (!timeline)
        return;
    gtk_widget_set_visible(self->variation_button, tm_scenario_model_find_variation(self->model) ||
                                                       tm_scenario_model_get_step(self->model)->line->parent);
    show_checks(self, timeline);
}

static void on_barrier_moved(TmStepPanel *self)
{
    const TmTimeline *timeline = tm_scenario_model_get_timeline(self->model);
    guint n_allowed = 0;
    for (guint i = 0; timeline && i < tm_timeline_n_steps(timeline); i++)
        n_allowed += is_allowed(self, tm_timeline_step(timeline, i));
    if (n_allowed != self->n_allowed || (timeline && n_allowed < tm_timeline_n_steps(timeline)))
        list_rows(self);
}

/* Another line may have been withheld, or be so now. */
static void on_model_stepped(TmStepPanel *self, const TmStep *from)
{
    if (from && from->line != tm_scenario_model_get_step(self->model)->line)
        on_barrier_moved(self);
    on_stepped(self, from);
}

void tm_step_panel_set_model(TmStepPanel *self, TmScenarioModel *model)
{
    self->model = g_object_ref(model);
    gtk_box_insert_child_after(GTK_BOX(gtk_widget_get_parent(self->passed)), tm_rule_debugger_new(model),
                               gtk_widget_get_prev_sibling(self->passed));
    g_signal_connect(self, "map", G_CALLBACK(reveal_step_soon), NULL);
    g_signal_connect_object(model, "barrier-moved", G_CALLBACK(on_barrier_moved), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(model, "notify", G_CALLBACK(on_loaded), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(model, "loaded", G_CALLBACK(on_loaded), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(model, "stepped", G_CALLBACK(on_model_stepped), self, G_CONNECT_SWAPPED);
}

static void tm_step_panel_dispose(GObject *object)
{
    g_clear_object(&TM_STEP_PANEL(object)->model);
    gtk_widget_dispose_template(GTK_WIDGET(object), TM_TYPE_STEP_PANEL);
    G_OBJECT_CLASS(tm_step_panel_parent_class)->dispose(object);
}

static void tm_step_panel_finalize(GObject *object)
{
    g_ptr_array_unref(TM_STEP_PANEL(object)->rows);
    g_ptr_array_unref(TM_STEP_PANEL(object)->spare_rows);
    g_hash_table_unref(TM_STEP_PANEL(object)->items);
    G_OBJECT_CLASS(tm_step_panel_parent_class)->finalize(object);
}

static void tm_step_panel_class_init(TmStepPanelClass *class)
{
    G_OBJECT_CLASS(class)->finalize = tm_step_panel_finalize;
    G_OBJECT_CLASS(class)->dispose = tm_step_panel_dispose;
    TM_TEMPLATE_TYPES(TM_TYPE_STEP_LIST);
    TM_TEMPLATE(class, TmStepPanel, "lab/step-panel.ui", list, selection, steps, variation_button, passed,
                passed_label, failed, failed_label, all_button);
    TM_HANDLERS(class, list_rows, setup_row, teardown_row, bind_row, unbind_row, on_selected);
}

static void tm_step_panel_init(TmStepPanel *self)
{
    self->rows = g_ptr_array_new();
    self->spare_rows = g_ptr_array_new_with_free_func(g_object_unref);
    self->items = g_hash_table_new(NULL, NULL);
    gtk_widget_init_template(GTK_WIDGET(self));
    tm_list_make_one_tab_stop(self->list);
}
