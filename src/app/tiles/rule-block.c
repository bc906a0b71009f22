#include "app/tiles/rule-block.h"

#include "app/actions.h"
#include "app/tiles/choices.h"
#include "app/tiles/rule-controls.h"
#include "app/widgets/helpers.h"

#include <glib/gi18n-lib.h>

struct _TmRuleBlock {
    TmPanel parent_instance;

    TmRulePath path;
    const TmRuleElement *schema;
    GSimpleActionGroup *actions;
    GtkWidget *children; /* Their forms, then the button that adds one; or NULL */
};

G_DEFINE_FINAL_TYPE(TmRuleBlock, tm_rule_block, TM_TYPE_PANEL)

static const TmXmlElement *get_element(TmRuleBlock *self)
{
    const TmXmlElement *element = tm_set_model_find_rule(tm_panel_get_model(self), self->path);
    return element && tm_xml_is(element, self->schema->name) ? element : NULL;
}

static gboolean holds(const TmXmlElement *parent, const TmXmlElement *child)
{
    return g_strv_contains(tm_rule_element_find(parent->name)->children, child->name);
}

static void append_outline(GString *outline, const TmXmlElement *element)
{
    g_string_append_printf(outline, "%s(", element->name);
    TM_XML_FOREACH_CHILD (child, element)
        if (holds(element, child))
            append_outline(outline, child);
        else
            g_string_append_c(outline, '?');
    g_string_append_c(outline, ')');
}

char *tm_rule_block_outline(const TmXmlElement *element)
{
    GString *outline = g_string_new(NULL);
    g_string_printf(outline, "%u ", tm_rule_path_of(element).indexes[0]);
    append_outline(outline, element);
    return g_string_free(outline, FALSE);
}

void tm_rule_block_focus(TmRuleBlock *self, TmRulePath path)
{
    guint level = self->path.depth;
    for (GtkWidget *child = self->children && level < path.depth ? gtk_widget_get_first_child(self->children)
                                                                 : NULL;
         child; child = gtk_widget_get_next_sibling(child))
        if (TM_IS_RULE_BLOCK(child) && TM_RULE_BLOCK(child)->path.indexes[level] == path.indexes[level]) {
            tm_rule_block_focus(TM_RULE_BLOCK(child), path);
            return;
        }
    gtk_widget_child_focus(GTK_WIDGET(self), GTK_DIR_TAB_FORWARD);
}

/* Actions. Each may end the form's life. */

/* The action is named after the element to add. */
static void add(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    TmRulePath path;
    char *text = tm_edit_add_rule(get_element(self), g_action_get_name(G_ACTION(action)), &path);
    if (text)
        tm_set_model_apply_rule(tm_panel_get_model(self), text, path);
}

static void move(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    gboolean later = g_str_equal(g_action_get_name(G_ACTION(action)), "later");
    const TmXmlElement *element = get_element(self);
    tm_set_model_apply_rule(tm_panel_get_model(self), tm_edit_move_rule(element, later),
                            tm_rule_path_of(tm_rule_neighbor(element, later)));
}

static void erase(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    const TmXmlElement *element = get_element(self);
    tm_set_model_apply_rule(tm_panel_get_model(self), tm_edit_delete_rule(element),
                            tm_rule_path_of(element->parent));
}

static void tm_rule_block_update(TmPanel *panel, TmSetModel *model)
{
    TmRuleBlock *self = TM_RULE_BLOCK(panel);
    const TmXmlElement *element = tm_set_model_can_edit(model) ? get_element(self) : NULL;
    tm_action_set_enabled(self->actions, "earlier", element && tm_rule_neighbor(element, FALSE));
    tm_action_set_enabled(self->actions, "later", element && tm_rule_neighbor(element, TRUE));
    tm_action_set_enabled(self->actions, "delete", element != NULL);
    for (const char *const *name = self->schema->children; *name; name++)
        tm_action_set_enabled(self->actions, *name, element && tm_edit_can_add_rule(element, *name));
}

static void add_actions(TmRuleBlock *self)
{
    static const GActionEntry entries[] = {
        {.name = "earlier", .activate = move},
        {.name = "later", .activate = move},
        {.name = "delete", .activate = erase},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(self->actions), entries, G_N_ELEMENTS(entries), self);
    for (const char *const *name = self->schema->children; *name; name++)
        g_action_map_add_action_entries(G_ACTION_MAP(self->actions),
                                        &(GActionEntry){.name = *name, .activate = add}, 1, self);
    gtk_widget_insert_action_group(GTK_WIDGET(self), "rule", G_ACTION_GROUP(self->actions));
}

/* Building */

static void add_tool(GtkWidget *box, const char *icon, const char *action, const char *label)
{
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "icon-name", icon, "action-name", action, "has-frame", FALSE, NULL);
    tm_widget_describe(button, label);
    gtk_box_append(GTK_BOX(box), button);
}

GtkWidget *tm_rule_block_make_tools(TmRuleBlock *self)
{
    GtkWidget *box = g_object_new(GTK_TYPE_BOX, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_widget_insert_action_group(box, "rule", G_ACTION_GROUP(self->actions));
    add_tool(box, "go-up-symbolic", "rule.earlier", _("Move Up"));
    add_tool(box, "go-down-symbolic", "rule.later", _("Move Down"));
    add_tool(box, "user-trash-symbolic", "rule.delete", _("Delete"));
    return box;
}

static GtkWidget *make_heading(TmRuleBlock *self)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    GtkWidget *label = tm_label_new(_(self->schema->label), "heading");
    gtk_widget_set_hexpand(label, TRUE);
    gtk_widget_set_tooltip_text(label, _(self->schema->help));
    gtk_widget_add_css_class(box, "rule-heading");
    gtk_box_append(GTK_BOX(box), label);
    gtk_box_append(GTK_BOX(box), tm_rule_block_make_tools(self));
    return box;
}

static GtkWidget *make_add_button(const char *const *names)
{
    if (!names[1])
        return g_object_new(GTK_TYPE_BUTTON, "label", _("Add Branch"), "action-name", "rule.branch", "halign",
                            GTK_ALIGN_START, NULL);
    g_autoptr(GMenu) menu = g_menu_new();
    for (const char *const *name = names; *name; name++) {
        g_autofree char *action = g_strconcat("rule.", *name, NULL);
        g_menu_append(menu, _(tm_rule_element_find(*name)->label), action);
    }
    return g_object_new(GTK_TYPE_MENU_BUTTON, "label", _("Add Effect"), "name", "add_effect", "menu-model",
                        menu, "halign", GTK_ALIGN_START, NULL);
}

static GtkWidget *make_children(TmSetModel *model, const TmXmlElement *element)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 8);
    gtk_widget_add_css_class(box, "rule-children");
    TM_XML_FOREACH_CHILD (child, element)
        if (holds(element, child))
            gtk_box_append(GTK_BOX(box), tm_rule_block_new(model, child));
    gtk_box_append(GTK_BOX(box), make_add_button(tm_rule_element_find(element->name)->children));
    return box;
}

/* The name leads, and the id, which follows from it, comes last. */
static void add_fields(GtkBox *box, TmSetModel *model, const TmXmlElement *element)
{
    const TmRuleElement *schema = tm_rule_element_find(element->name);
    const TmRuleAttribute *id = tm_rule_attribute_find(schema, "id");
    for (const TmRuleAttribute *attribute = schema->attributes; attribute->name; attribute++) {
        if (attribute->alternative && !attribute[-1].alternative)
            gtk_box_append(box, tm_rule_alternatives_new(model, element));
        if (attribute != id)
            gtk_box_append(box, tm_rule_field_new(model, element, attribute, tm_rule_control_for(attribute)));
    }
    if (id)
        gtk_box_append(box, tm_rule_field_new(model, element, id, tm_rule_control_for(id)));
}

GtkWidget *tm_rule_block_new(TmSetModel *model, const TmXmlElement *element)
{
    g_autofree char *name = g_strconcat("form-", element->name, NULL);
    TmRuleBlock *self = g_object_new(TM_TYPE_RULE_BLOCK, "name", name, NULL);
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
    self->path = tm_rule_path_of(element);
    self->schema = tm_rule_element_find(element->name);
    add_actions(self);
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(box));
    gtk_widget_add_css_class(GTK_WIDGET(self), self->path.depth > 1 ? "rule-part" : "card");
    if (self->path.depth > 1)
        gtk_box_append(box, make_heading(self));
    add_fields(box, model, element);
    self->children = *self->schema->children ? make_children(model, element) : NULL;
    if (self->children)
        gtk_box_append(box, self->children);
    tm_panel_set_model(TM_PANEL(self), model);
    tm_panel_update(TM_PANEL(self));
    return GTK_WIDGET(self);
}

static void tm_rule_block_finalize(GObject *object)
{
    g_object_unref(TM_RULE_BLOCK(object)->actions);
    G_OBJECT_CLASS(tm_rule_block_parent_class)->finalize(object);
}

static void tm_rule_block_class_init(TmRuleBlockClass *class)
{
    G_OBJECT_CLASS(class)->finalize = tm_rule_block_finalize;
    TM_PANEL_CLASS(class)->update = tm_rule_block_update;
}

static void tm_rule_block_init(TmRuleBlock *self)
{
    self->actions = g_simple_action_group_new();
}
