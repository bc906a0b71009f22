#include "app/tiles/rule-list.h"

#include "app/class.h"
#include "app/tiles/rule-gallery.h"
#include "app/tiles/rule-summary.h"
#include "app/widgets/form.h"
#include "app/widgets/helpers.h"
#include "app/workspace/view.h"

#include <glib/gi18n-lib.h>

enum {
    PICTURE_SIZE = 36
};

struct _TmRuleList {
    TmPanel parent_instance;

    GtkListBox *declarations;
    GtkWidget *no_rules, *ready_made;
    GtkMenuButton *add_rule;
};

G_DEFINE_FINAL_TYPE(TmRuleList, tm_rule_list, TM_TYPE_PANEL)

static gboolean is_declaration(const TmXmlElement *element)
{
    return g_strv_contains(tm_declaration_names, element->name);
}

static const TmXmlElement *get_root(TmRuleList *self)
{
    return tm_set_model_get_xml(tm_panel_get_model(self))->root;
}

void tm_rule_list_focus(TmRuleList *self, TmRulePath path)
{
    const TmXmlElement *element = path.depth ? tm_set_model_find_rule(tm_panel_get_model(self), path) : NULL;
    GtkListBoxRow *row =
        element ? gtk_list_box_get_row_at_index(self->declarations, (int)path.indexes[0]) : NULL;
    gtk_widget_grab_focus(row ? GTK_WIDGET(row) : GTK_WIDGET(self->add_rule));
}

/* Adding and choosing */

static void add_rule(gpointer data, const TmField *field)
{
    TmRuleList *self = data;
    TmRulePath path = {0};
    char *text = tm_edit_add_rule(get_root(self), field->words, &path);
    if (text)
        tm_set_model_apply_rule(tm_panel_get_model(self), text, path);
    else
        tm_view_toast(TM_VIEW(gtk_widget_get_ancestor(GTK_WIDGET(self), TM_TYPE_VIEW)),
                      _("The set has no room for more of these."));
}

static void offer_kind(TmForm *form, const TmRuleElement *schema)
{
    tm_form_item(form, schema->name,
                 (TmField){.title = _(schema->label), .text = _(schema->help), .words = schema->name}, FALSE);
}

static const char *const most_used[] = {"symbol", "value",  "trigger", "action", "forbid",
                                        "token",  "figure", "terrain", NULL};

static void offer_group(TmForm *form, TmElementGroup group, const char *heading)
{
    tm_form_heading(form, heading);
    for (const TmRuleElement *schema = tm_rule_grammar; schema->name; schema++)
        if (schema->group == group && g_strv_contains(tm_declaration_names, schema->name) &&
            !g_strv_contains(most_used, schema->name))
            offer_kind(form, schema);
}

static void offer_kinds(TmForm *form, gpointer data)
{
    tm_form_group(form, "kinds", NULL, TM_NO_COLOR);
    tm_form_search(form, "search-kinds", NULL);
    tm_form_heading(form, _("Most used"));
    for (const char *const *name = most_used; *name; name++)
        offer_kind(form, tm_rule_element_find(*name));
    offer_group(form, TM_GROUP_COMPONENT, _("More components"));
    offer_group(form, TM_GROUP_SELECTION, _("Places"));
    offer_group(form, TM_GROUP_RULE, _("More rules"));
}

static void on_rule_activated(TmRuleList *self, GtkListBoxRow *row)
{
    tm_set_model_select_rule(tm_panel_get_model(self),
                             (TmRulePath){1, {(guint)gtk_list_box_row_get_index(row)}});
}

/* Showing */

static GtkWidget *make_row(const char *title, const char *subtitle)
{
    GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE, NULL);
    g_object_set(row, "title", title, "subtitle", subtitle ? subtitle : "", NULL);
    return row;
}

static GtkWidget *make_rule_row(TmSetModel *model, const TmXmlElement *element)
{
    if (!is_declaration(element))
        return g_object_new(GTK_TYPE_LIST_BOX_ROW, "visible", FALSE, NULL);
    g_auto(TmRuleSummary) summary = tm_rule_summarize(model, element);
    GtkWidget *row = make_row(summary.title, summary.words);
    GtkWidget *kind = gtk_label_new(_(tm_rule_element_find(element->name)->label));
    gtk_widget_add_css_class(kind, "dim-label");
    gtk_widget_add_css_class(kind, "caption");
    tm_widget_set_style(row, "error", summary.is_faulty);
    adw_action_row_add_prefix(ADW_ACTION_ROW(row), tm_rule_picture_new(model, element, PICTURE_SIZE));
    adw_action_row_add_suffix(ADW_ACTION_ROW(row), kind);
    adw_action_row_add_suffix(ADW_ACTION_ROW(row), gtk_image_new_from_icon_name("go-next-symbolic"));
    return row;
}

/* A row's index is that of its element's path. */
static void show_declarations(TmRuleList *self, TmSetModel *model)
{
    gboolean any = FALSE;
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->declarations, 0));)
        gtk_list_box_remove(self->declarations, GTK_WIDGET(row));
    TM_XML_FOREACH_CHILD (child, get_root(self)) {
        if (!tm_xml_is(child, "tile"))
            gtk_list_box_append(self->declarations, make_rule_row(model, child));
        any |= is_declaration(child);
    }
    gtk_widget_set_visible(GTK_WIDGET(self->declarations), any);
    gtk_widget_set_visible(self->no_rules, !any);
}

static void tm_rule_list_update(TmPanel *panel, TmSetModel *model)
{
    TmRuleList *self = TM_RULE_LIST(panel);
    if (!tm_set_model_get_set(model) || !gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    gtk_widget_set_sensitive(GTK_WIDGET(self->add_rule), tm_set_model_can_edit(model));
    show_declarations(self, model);
}

static void tm_rule_list_attach(TmPanel *panel, TmSetModel *model)
{
    tm_panel_set_model(TM_PANEL(TM_RULE_LIST(panel)->ready_made), model);
}

static void tm_rule_list_class_init(TmRuleListClass *class)
{
    TM_PANEL_CLASS(class)->update = tm_rule_list_update;
    TM_PANEL_CLASS(class)->attach = tm_rule_list_attach;
    TM_TEMPLATE_TYPES(TM_TYPE_RULE_GALLERY);
    TM_TEMPLATE(class, TmRuleList, "tiles/rule-list.ui", declarations, no_rules, ready_made, add_rule);
    TM_HANDLERS(class, on_rule_activated, tm_panel_update);
}

static void tm_rule_list_init(TmRuleList *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    tm_form_pop_up_from(self->add_rule, offer_kinds, add_rule, self);
}
