#include "app/tiles/rules-page.h"

#include "app/class.h"
#include "app/tiles/rule-form.h"
#include "app/tiles/rule-list.h"
#include "app/tiles/rule-summary.h"
#include "app/tiles/sample-board.h"
#include "app/widgets/helpers.h"

#include <glib/gi18n-lib.h>

#define PICTURE_SIZE 40

struct _TmRulesPage {
    TmPanel parent_instance;

    TmRuleForm form;
    TmRulePath shown; /* The declaration in the form; empty while the list is shown */
    GtkStack *rule_pages;
    TmRuleList *rule_list;
    GtkWidget *all_rules;
    GtkLabel *rule_title, *rule_kind, *rule_words;
    AdwBin *rule_picture;
    TmForm *rule_form;
    TmSampleBoard *sample;
};

G_DEFINE_FINAL_TYPE(TmRulesPage, tm_rules_page, TM_TYPE_PANEL)

static void show_all(TmRulesPage *self)
{
    gtk_widget_grab_focus(self->all_rules); /* An entry finishes when the focus leaves it */
    tm_set_model_select_rule(tm_panel_get_model(self), (TmRulePath){0});
}

static gboolean on_escape(GtkWidget *widget, GVariant *arguments, gpointer data)
{
    show_all(TM_RULES_PAGE(widget));
    return TRUE;
}

/* A row that was clicked keeps the focus for a moment after its list has been filled anew. */
static gboolean has_keyboard(TmRulesPage *self)
{
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(self)));
    return !focus || !gtk_widget_get_root(focus) || gtk_widget_is_ancestor(focus, GTK_WIDGET(self));
}

static void move_or_delete(GtkWidget *widget, const char *action, GVariant *parameter)
{
    TmRulesPage *self = TM_RULES_PAGE(widget);
    const TmXmlElement *element = tm_set_model_get_rule(tm_panel_get_model(self));
    if (g_str_equal(action, "rule.delete"))
        tm_rule_form_delete(&self->form, element);
    else
        tm_rule_form_move(&self->form, element, g_str_equal(action, "rule.later"));
}

static void show_list(TmRulesPage *self)
{
    TmRulePath left = self->shown;
    gboolean returns = left.depth > 0 && has_keyboard(self);
    self->shown = (TmRulePath){0};
    if (returns)
        tm_widget_drop_focus(self);
    gtk_stack_set_visible_child_name(self->rule_pages, "list");
    if (returns)
        tm_rule_list_focus(self->rule_list, left);
}

static void show_form(TmRulesPage *self, TmSetModel *model, const TmXmlElement *element)
{
    gboolean editable = tm_set_model_can_edit(model);
    gboolean arrives =
        self->shown.depth == 0 && has_keyboard(self) && gtk_widget_get_mapped(GTK_WIDGET(self));
    if (self->shown.depth == 0)
        self->form.kept = NULL;
    self->shown = tm_rule_path_of(element);
    tm_form_set_editable(self->rule_form, editable);
    gtk_stack_set_visible_child_name(self->rule_pages, "rule");
    if (!tm_set_model_is_broken(model))
        tm_form_update(self->rule_form);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "rule.earlier",
                                  editable && tm_rule_neighbor(element, FALSE));
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "rule.later",
                                  editable && tm_rule_neighbor(element, TRUE));
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "rule.delete", editable);
    if (arrives)
        gtk_widget_grab_focus(editable ? GTK_WIDGET(self->rule_form) : self->all_rules);
}

static void show_summary(TmRulesPage *self, TmSetModel *model, const TmXmlElement *element)
{
    g_auto(TmRuleSummary) summary = tm_rule_summarize(model, element);
    tm_label_show(self->rule_title, summary.title);
    tm_label_show(self->rule_kind, _(tm_rule_element_find(element->name)->label));
    tm_label_show(self->rule_words, summary.words);
    tm_widget_set_style(self->rule_words, "error", summary.is_faulty);
    adw_bin_set_child(self->rule_picture, tm_rule_picture_new(model, element, PICTURE_SIZE));
}

static void show_sample(gpointer data)
{
    TmRulesPage *self = data;
    tm_sample_board_show(self->sample, tm_panel_get_model(self), self->form.worked_on);
}

static void tm_rules_page_update(TmPanel *panel, TmSetModel *model)
{
    TmRulesPage *self = TM_RULES_PAGE(panel);
    const TmXmlElement *element = tm_set_model_get_rule(model);
    if (!gtk_widget_get_root(GTK_WIDGET(self)))
        return;
    if (!element) {
        show_list(self);
        return;
    }
    show_form(self, model, element);
    show_summary(self, model, element);
    show_sample(self);
}

static void tm_rules_page_attach(TmPanel *panel, TmSetModel *model)
{
    TmRulesPage *self = TM_RULES_PAGE(panel);
    tm_panel_set_model(TM_PANEL(self->rule_list), model);
    tm_rule_form_attach(&self->form, self->rule_form, model);
    self->form.on_blank_opened = show_sample;
    self->form.data = self;
}

static void tm_rules_page_class_init(TmRulesPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    TM_PANEL_CLASS(class)->attach = tm_rules_page_attach;
    TM_PANEL_CLASS(class)->update = tm_rules_page_update;
    TM_TEMPLATE_TYPES(TM_TYPE_FORM, TM_TYPE_SAMPLE_BOARD, TM_TYPE_RULE_LIST);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_Escape, 0, on_escape, NULL);
    gtk_widget_class_install_action(widget_class, "rule.earlier", NULL, move_or_delete);
    gtk_widget_class_install_action(widget_class, "rule.later", NULL, move_or_delete);
    gtk_widget_class_install_action(widget_class, "rule.delete", NULL, move_or_delete);

    TM_TEMPLATE(class, TmRulesPage, "tiles/rules-page.ui", rule_pages, rule_list, all_rules, rule_title,
                rule_kind, rule_words, rule_picture, rule_form, sample);
    TM_HANDLERS(class, show_all);
}

static void tm_rules_page_init(TmRulesPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
