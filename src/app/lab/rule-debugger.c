#include "app/lab/rule-debugger.h"

#include "explain/trace.h"

#include <adwaita.h>
#include <glib/gi18n-lib.h>

#define MOST_REPORTS 60

#define TM_TYPE_RULE_DEBUGGER tm_rule_debugger_get_type()
G_DECLARE_FINAL_TYPE(TmRuleDebugger, tm_rule_debugger, TM, RULE_DEBUGGER, AdwBin)

struct _TmRuleDebugger {
    AdwBin parent_instance;

    GtkExpander *expander;
    GtkScrolledWindow *scroller;
    TmScenarioModel *model;
};

G_DEFINE_FINAL_TYPE(TmRuleDebugger, tm_rule_debugger, ADW_TYPE_BIN)

static void add_label(GtkBox *box, const char *text, const char *style, int indent)
{
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "xalign",
                     0.0, "margin-start", indent, "margin-top", indent ? 0 : 6, NULL);
    gtk_widget_add_css_class(label, style);
    gtk_box_append(box, label);
}

static GtkWidget *list_reports(TmTimeline *timeline, const TmStep *step)
{
    g_autoptr(GArray) reports = tm_step_rule_reports(timeline, step);
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 2));
    if (reports->len == 0)
        add_label(box, _("No declared rule was considered at this step."), "dim-label", 0);
    for (guint i = 0; i < MIN(reports->len, MOST_REPORTS); i++) {
        const TmRuleReport *report = &g_array_index(reports, TmRuleReport, i);
        g_autofree char *heading =
            g_strdup_printf(report->applies ? _("%s: applies") : _("%s: does not apply"), report->heading);
        add_label(box, heading, report->applies ? "caption-heading" : "caption", 0);
        for (guint line = 0; line < report->lines->len; line++)
            add_label(box, report->lines->pdata[line], "caption", 12);
    }
    g_autofree char *more =
        reports->len > MOST_REPORTS ? g_strdup_printf(_("%u others"), reports->len - MOST_REPORTS) : NULL;
    if (more)
        add_label(box, more, "dim-label", 0);
    return GTK_WIDGET(box);
}

/* It is for the author of a set. The rules of the built-in ones count only among the details. */
static gboolean is_wanted(TmScenarioModel *model)
{
    const TmTimeline *timeline = tm_scenario_model_get_timeline(model);
    gboolean details = FALSE;
    g_object_get(model, "details", &details, NULL);
    for (guint i = 0; timeline && i < tm_timeline_scenario(timeline)->uses->len; i++) {
        const TmUse *use = &g_array_index(tm_timeline_scenario(timeline)->uses, TmUse, i);
        if (use->set && (use->file || details) && tm_tile_set_declares_rules(use->set))
            return TRUE;
    }
    return FALSE;
}

/* When it is open, it shares the room with the list of steps. */
static void update(TmRuleDebugger *self)
{
    TmTimeline *timeline = tm_scenario_model_get_timeline(self->model);
    gboolean has_rules = is_wanted(self->model);
    gtk_widget_set_visible(GTK_WIDGET(self), has_rules);
    gtk_widget_set_vexpand(GTK_WIDGET(self), gtk_expander_get_expanded(self->expander));
    gtk_scrolled_window_set_child(self->scroller,
                                  has_rules && gtk_expander_get_expanded(self->expander)
                                      ? list_reports(timeline, tm_scenario_model_get_step(self->model))
                                      : NULL);
}

GtkWidget *tm_rule_debugger_new(TmScenarioModel *model)
{
    TmRuleDebugger *self = g_object_new(TM_TYPE_RULE_DEBUGGER, "name", "rule-debugger", "margin-start", 12,
                                        "margin-end", 12, "margin-top", 6, "margin-bottom", 6, NULL);
    self->model = g_object_ref(model);
    g_signal_connect_object(model, "loaded", G_CALLBACK(update), self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    g_signal_connect_object(model, "stepped", G_CALLBACK(update), self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    g_signal_connect_object(model, "notify::details", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
    update(self);
    return GTK_WIDGET(self);
}

static void tm_rule_debugger_dispose(GObject *object)
{
    g_clear_object(&TM_RULE_DEBUGGER(object)->model);
    G_OBJECT_CLASS(tm_rule_debugger_parent_class)->dispose(object);
}

static void tm_rule_debugger_class_init(TmRuleDebuggerClass *class)
{
    G_OBJECT_CLASS(class)->dispose = tm_rule_debugger_dispose;
}

static void tm_rule_debugger_init(TmRuleDebugger *self)
{
    self->scroller =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "vexpand", TRUE, NULL);
    self->expander = g_object_new(GTK_TYPE_EXPANDER, "label", _("Declared rules at this step"), "child",
                                  self->scroller, NULL);
    g_signal_connect_swapped(self->expander, "notify::expanded", G_CALLBACK(update), self);
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->expander));
}
