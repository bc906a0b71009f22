#include "app/tiles/rules-page.h"

#include "app/application.h"
#include "app/tiles/rule-block.h"
#include "app/tiles/rule-list.h"
#include "app/tiles/rule-summary.h"
#include "app/widgets/helpers.h"

#include <glib/gi18n-lib.h>

enum {
    PICTURE_SIZE = 40,
    FOCUS_MARGIN = 8,
};

struct _TmRulesPage {
    TmPanel parent_instance;

    char *outline;    /* Of the form that is shown, or NULL */
    TmRulePath shown; /* Its declaration */
    GtkStack *rule_pages;
    TmRuleList *rule_list;
    GtkWidget *all_rules;
    GtkLabel *rule_title, *rule_kind, *rule_words;
    AdwBin *rule_picture, *rule_tools, *rule_form;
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

static gboolean has_keyboard(TmRulesPage *self)
{
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(self)));
    return !focus || gtk_widget_is_ancestor(focus, GTK_WIDGET(self));
}

static void drop_form(TmRulesPage *self)
{
    g_clear_pointer(&self->outline, g_free);
    adw_bin_set_child(self->rule_tools, NULL);
    adw_bin_set_child(self->rule_form, NULL);
}

static void show_list(TmRulesPage *self)
{
    gboolean returns = self->outline && has_keyboard(self);
    drop_form(self);
    gtk_stack_set_visible_child_name(self->rule_pages, "list");
    if (returns)
        tm_rule_list_focus(self->rule_list, self->shown);
}

/* Only a form that has been laid out knows its first control, and can scroll to it. */
static void focus_form(TmRulesPage *self, GdkFrameClock *clock)
{
    TmSetModel *model = tm_panel_get_model(self);
    GtkWidget *form = adw_bin_get_child(self->rule_form);
    g_signal_handlers_disconnect_by_func(clock, focus_form, self);
    if (form && tm_set_model_can_edit(model) && gtk_widget_is_focus(self->all_rules))
        tm_rule_block_focus(TM_RULE_BLOCK(form), tm_set_model_get_rule_part(model));
}

static void make_form(TmRulesPage *self, TmSetModel *model, const TmXmlElement *element)
{
    gboolean takes_keyboard = has_keyboard(self);
    drop_form(self);
    GtkWidget *form = tm_rule_block_new(model, element);
    self->outline = tm_rule_block_outline(element);
    self->shown = tm_rule_path_of(element);
    adw_bin_set_child(self->rule_form, form);
    adw_bin_set_child(self->rule_tools, tm_rule_block_make_tools(TM_RULE_BLOCK(form)));
    gtk_stack_set_visible_child_name(self->rule_pages, "rule");
    if (!takes_keyboard || !gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    gtk_widget_grab_focus(self->all_rules);
    g_signal_connect_object(gtk_widget_get_frame_clock(GTK_WIDGET(self)), "after-paint",
                            G_CALLBACK(focus_form), self, G_CONNECT_SWAPPED);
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
    g_autofree char *outline = tm_rule_block_outline(element);
    gtk_widget_set_sensitive(GTK_WIDGET(self->rule_form), tm_set_model_can_edit(model));
    if (g_strcmp0(outline, self->outline) != 0)
        make_form(self, model, element);
    show_summary(self, model, element);
}

/* A viewport's own way also follows the focus into menus, which makes the form jump under them. */
static void follow_focus(TmRulesPage *self, GParamSpec *spec, GtkRoot *root)
{
    GtkWidget *focus = gtk_root_get_focus(root);
    GtkWidget *viewport = focus ? gtk_widget_get_ancestor(focus, GTK_TYPE_VIEWPORT) : NULL;
    graphene_rect_t box;
    if (!viewport || !gtk_widget_is_ancestor(viewport, GTK_WIDGET(self)) ||
        gtk_widget_get_native(focus) != gtk_widget_get_native(viewport) ||
        !gtk_widget_compute_bounds(focus, viewport, &box))
        return;
    GtkAdjustment *scroll = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(viewport));
    double top = gtk_adjustment_get_value(scroll) + box.origin.y;
    gtk_adjustment_clamp_page(scroll, top - FOCUS_MARGIN, top + box.size.height + FOCUS_MARGIN);
}

static void tm_rules_page_root(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(tm_rules_page_parent_class)->root(widget);
    g_signal_connect_object(gtk_widget_get_root(widget), "notify::focus-widget", G_CALLBACK(follow_focus),
                            widget, G_CONNECT_SWAPPED);
}

static void tm_rules_page_attach(TmPanel *panel, TmSetModel *model)
{
    tm_panel_set_model(TM_PANEL(TM_RULES_PAGE(panel)->rule_list), model);
}

static void tm_rules_page_finalize(GObject *object)
{
    g_free(TM_RULES_PAGE(object)->outline);
    G_OBJECT_CLASS(tm_rules_page_parent_class)->finalize(object);
}

static void tm_rules_page_class_init(TmRulesPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = tm_rules_page_finalize;
    TM_PANEL_CLASS(class)->attach = tm_rules_page_attach;
    TM_PANEL_CLASS(class)->update = tm_rules_page_update;
    widget_class->root = tm_rules_page_root;
    g_type_ensure(TM_TYPE_RULE_LIST);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_Escape, 0, on_escape, NULL);

    gtk_widget_class_set_template_from_resource(widget_class, TM_RESOURCE("tiles/rules-page.ui"));
    gtk_widget_class_bind_template_child(widget_class, TmRulesPage, rule_pages);
    gtk_widget_class_bind_template_child(widget_class, TmRulesPage, rule_list);
    gtk_widget_class_bind_template_child(widget_class, TmRulesPage, all_rules);
    gtk_widget_class_bind_template_child(widget_class, TmRulesPage, rule_title);
    gtk_widget_class_bind_template_child(widget_class, TmRulesPage, rule_kind);
    gtk_widget_class_bind_template_child(widget_class, TmRulesPage, rule_words);
    gtk_widget_class_bind_template_child(widget_class, TmRulesPage, rule_picture);
    gtk_widget_class_bind_template_child(widget_class, TmRulesPage, rule_tools);
    gtk_widget_class_bind_template_child(widget_class, TmRulesPage, rule_form);
    gtk_widget_class_bind_template_callback(widget_class, show_all);
}

static void tm_rules_page_init(TmRulesPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
