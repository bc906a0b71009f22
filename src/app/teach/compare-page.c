#include "app/teach/compare-page.h"

#include <glib/gi18n-lib.h>

#include "app/class.h"
#include "app/teach/compare-options.h"
#include "app/teach/compare-side.h"
#include "app/widgets/helpers.h"
#include "app/widgets/job.h"
#include "app/widgets/prose.h"
#include "explain/compare.h"

/* Past this many, the slider's marks would run together. */
#define MAX_SLIDER_MARKS 60

struct _TmComparePage {
    AdwBin parent_instance;

    GtkGrid *options;
    TmCompareSide *left;
    TmCompareSide *right;
    GtkWidget *verdict;
    GtkLabel *verdict_title;
    TmProse *verdict_text;
    GtkScale *slider;
    GtkLabel *progress;
    GtkButton *difference_button;

    TmComparison *comparison;
    guint index;
};

G_DEFINE_FINAL_TYPE(TmComparePage, tm_compare_page, ADW_TYPE_BIN)

static guint last_index(TmComparePage *self)
{
    return tm_comparison_n_steps(self->comparison) - 1;
}

/* It goes round at the end. */
static int next_difference(TmComparePage *self)
{
    int next = tm_comparison_find_difference(self->comparison, self->index + 1);
    return next >= 0 ? next : tm_comparison_find_difference(self->comparison, 0);
}

static void show_agreement(TmComparePage *self, int first)
{
    g_autoptr(TmText) text = tm_text_new();
    g_autofree char *words =
        first < 0 ? g_strdup(_("These options change nothing in this scenario. Choose others under Options."))
                  : g_strdup_printf(_("They first differ at step %d."), first);
    tm_text_append(text, words);
    tm_label_show(self->verdict_title, first < 0                  ? _("The two sides never differ")
                                       : first > (int)self->index ? _("The two sides agree so far")
                                                                  : _("No new difference at this step"));
    tm_prose_set_text(self->verdict_text, text);
}

static void show_verdict(TmComparePage *self)
{
    g_autoptr(TmExplanation) difference = tm_explain_difference(self->comparison, self->index);
    int first = tm_comparison_find_difference(self->comparison, 0);
    tm_widget_set_style(self->verdict, "found", difference != NULL);
    gtk_button_set_label(self->difference_button,
                         next_difference(self) == first ? _("First Difference") : _("Next Difference"));
    if (!difference) {
        show_agreement(self, first);
        return;
    }
    tm_label_printf(self->verdict_title, first == (int)self->index ? _("First difference · %s") : "%s",
                    difference->title);
    tm_prose_set_text(self->verdict_text, difference->text);
}

static void show(TmComparePage *self, TmBoardChange change)
{
    GtkWidget *widget = GTK_WIDGET(self);
    tm_compare_side_show(self->left, self->comparison, self->index, 0, change);
    tm_compare_side_show(self->right, self->comparison, self->index, 1, change);
    show_verdict(self);
    gtk_range_set_value(GTK_RANGE(self->slider), self->index);
    tm_label_printf(self->progress, _("Step %u of %u"), self->index, last_index(self));
    gtk_widget_action_set_enabled(widget, "compare.difference", next_difference(self) >= 0);
}

static void go_to(TmComparePage *self, int index)
{
    guint from = self->index;
    self->index = (guint)CLAMP(index, 0, (int)last_index(self));
    if (self->index != from)
        show(self, self->index == from + 1 ? TM_BOARD_ANIMATE : TM_BOARD_FOLLOW);
}

static void mark_slider(TmComparePage *self)
{
    gtk_scale_clear_marks(self->slider);
    gtk_range_set_range(GTK_RANGE(self->slider), 0, MAX(last_index(self), 1));
    int index = tm_comparison_find_difference(self->comparison, 0);
    for (guint count = 0; index >= 0 && count < MAX_SLIDER_MARKS; count++) {
        gtk_scale_add_mark(self->slider, index, GTK_POS_BOTTOM, NULL);
        index = tm_comparison_find_difference(self->comparison, (guint)index + 1);
    }
}

typedef struct {
    TmComparePage *page; /* NULL once it has the result */
    TmScenario *scenario;
    GArray *left, *right; /* Of TmOptionValue. With no `left`, a dispute is to be suggested */
    gboolean has_new_options;
    TmComparison *comparison;
} Comparing;

static void on_option_chosen(TmComparePage *self);

static gboolean goes_on(gpointer job)
{
    return tm_job_report(job, -1, NULL);
}

static void work_out(TmJob *job, gpointer data)
{
    Comparing *comparing = data;
    TmOptionValue suggested;
    if (!comparing->left && tm_comparison_suggest(comparing->scenario, &suggested, goes_on, job))
        g_array_append_val(comparing->right, suggested);
    if (goes_on(job))
        comparing->comparison = tm_comparison_new(comparing->scenario, comparing->left, comparing->right);
}

static void take_comparison(gpointer page, gpointer data)
{
    Comparing *comparing = data;
    g_autoptr(TmComparePage) self = g_steal_pointer(&comparing->page);
    g_autoptr(TmComparison) old = self->comparison;
    self->comparison = g_steal_pointer(&comparing->comparison);
    self->index = comparing->left ? MIN(self->index, last_index(self)) : 0;
    mark_slider(self);
    show(self, comparing->left ? TM_BOARD_STAY : TM_BOARD_FIT);
    if (comparing->has_new_options)
        tm_compare_options_fill(self->options, self->comparison, G_CALLBACK(on_option_chosen), self);
    if (!comparing->left)
        gtk_stack_set_visible_child(GTK_STACK(gtk_widget_get_parent(page)), page);
}

static void free_comparing(gpointer data)
{
    g_autofree Comparing *comparing = data;
    g_autoptr(TmComparePage) self = comparing->page;
    /* It was cancelled, so the options go back to those that are shown. */
    if (self && self->comparison && gtk_widget_get_root(GTK_WIDGET(self)))
        tm_compare_options_fill(self->options, self->comparison, G_CALLBACK(on_option_chosen), self);
    tm_scenario_unref(comparing->scenario);
    g_clear_pointer(&comparing->left, g_array_unref);
    g_array_unref(comparing->right);
    g_clear_pointer(&comparing->comparison, tm_comparison_free);
}

static void compare(TmComparePage *self, TmScenario *scenario, gboolean as_chosen, gboolean has_new_options)
{
    static const TmJobKind kind = {work_out, take_comparison, free_comparing, NULL};
    Comparing comparing = {g_object_ref(self),
                           tm_scenario_ref(scenario),
                           as_chosen ? tm_compare_options_read(self->options, 0) : NULL,
                           as_chosen ? tm_compare_options_read(self->options, 1)
                                     : g_array_new(FALSE, FALSE, sizeof(TmOptionValue)),
                           has_new_options,
                           NULL};
    tm_job_start_modal(&kind, g_memdup2(&comparing, sizeof comparing), self, _("Comparing the Rulings…"));
}

static void on_option_chosen(TmComparePage *self)
{
    compare(self, tm_timeline_scenario(tm_comparison_timeline(self->comparison, 0)), TRUE, FALSE);
}

void tm_compare_page_update(TmComparePage *self, TmScenario *scenario)
{
    compare(self, scenario, TRUE, TRUE);
}

void tm_compare_page_start(TmComparePage *self, TmScenario *scenario)
{
    compare(self, scenario, FALSE, TRUE);
}

/* Input */

static void move(GtkWidget *widget, const char *action, GVariant *parameter)
{
    TmComparePage *self = TM_COMPARE_PAGE(widget);
    if (g_str_equal(action, "compare.difference"))
        go_to(self, next_difference(self));
    else if (g_str_equal(action, "compare.first"))
        go_to(self, 0);
    else if (g_str_equal(action, "compare.last"))
        go_to(self, (int)last_index(self));
    else
        go_to(self, (int)self->index + (g_str_equal(action, "compare.next") ? 1 : -1));
}

static gboolean on_slid(TmComparePage *self, GtkScrollType scroll, double value)
{
    go_to(self, (int)round(value));
    return GDK_EVENT_STOP;
}

static void on_cell_hovered(TmComparePage *self, const TmCell *cell)
{
    tm_board_view_set_lit_cell(tm_compare_side_get_board(self->left), cell);
    tm_board_view_set_lit_cell(tm_compare_side_get_board(self->right), cell);
}

static void on_map(GtkWidget *self)
{
    gtk_widget_grab_focus(self);
}

static void tm_compare_page_dispose(GObject *object)
{
    TmComparePage *self = TM_COMPARE_PAGE(object);
    if (self->comparison) {
        tm_board_view_set_scene(tm_compare_side_get_board(self->left), NULL, TM_BOARD_STAY);
        tm_board_view_set_scene(tm_compare_side_get_board(self->right), NULL, TM_BOARD_STAY);
    }
    g_clear_pointer(&self->comparison, tm_comparison_free);
    G_OBJECT_CLASS(tm_compare_page_parent_class)->dispose(object);
}

static void add_moves(GtkWidgetClass *class)
{
    static const struct {
        const char *action;
        guint key;
    } moves[] = {
        {"compare.first", GDK_KEY_Home}, {"compare.previous", GDK_KEY_Left}, {"compare.next", GDK_KEY_Right},
        {"compare.last", GDK_KEY_End},   {"compare.difference", GDK_KEY_d},
    };
    for (guint i = 0; i < G_N_ELEMENTS(moves); i++) {
        gtk_widget_class_install_action(class, moves[i].action, NULL, move);
        gtk_widget_class_add_binding_action(class, moves[i].key, 0, moves[i].action, NULL);
    }
    gtk_widget_class_add_binding_action(class, GDK_KEY_Page_Up, 0, "compare.previous", NULL);
    gtk_widget_class_add_binding_action(class, GDK_KEY_Page_Down, 0, "compare.next", NULL);
    gtk_widget_class_add_binding_action(class, GDK_KEY_Escape, 0, "lab.return", NULL);
}

static void tm_compare_page_class_init(TmComparePageClass *class)
{
    G_OBJECT_CLASS(class)->dispose = tm_compare_page_dispose;
    TM_TEMPLATE_TYPES(TM_TYPE_COMPARE_SIDE, TM_TYPE_PROSE);
    TM_TEMPLATE(class, TmComparePage, "teach/compare-page.ui", options, left, right, verdict, verdict_title,
                verdict_text, slider, progress, difference_button);
    TM_HANDLERS(class, on_map, on_cell_hovered, on_slid);
    add_moves(GTK_WIDGET_CLASS(class));
}

static void tm_compare_page_init(TmComparePage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
