#include "app/tiles/rule-field.h"

#include "app/widgets/helpers.h"
#include "formats/tileset/rule-reader.h"

struct _TmRuleField {
    TmPanel parent_instance;

    TmRulePath path;
    const TmRuleElement *schema;
    const TmRuleAttribute *attribute;
    const TmRuleControl *kind;
    GtkWidget *control, *problem;
};

G_DEFINE_FINAL_TYPE(TmRuleField, tm_rule_field, TM_TYPE_PANEL)

const TmXmlElement *tm_rule_field_get_element(TmRuleField *self)
{
    const TmXmlElement *element = tm_set_model_find_rule(tm_panel_get_model(self), self->path);
    return element && tm_xml_is(element, self->schema->name) ? element : NULL;
}

const TmRuleAttribute *tm_rule_field_get_attribute(TmRuleField *self)
{
    return self->attribute;
}

const TmTileSet *tm_rule_field_get_set(TmRuleField *self)
{
    return tm_set_model_get_set(tm_panel_get_model(self));
}

gboolean tm_rule_field_takes_input(TmRuleField *self)
{
    TmSetModel *model = tm_panel_get_model(self);
    return model && !tm_panel_is_updating(self) && !tm_set_model_is_announcing(model) &&
           gtk_widget_get_root(GTK_WIDGET(self)) && tm_rule_field_get_element(self);
}

void tm_rule_field_commit(TmRuleField *self, const char *value)
{
    if (tm_rule_field_takes_input(self))
        tm_set_model_apply(
            tm_panel_get_model(self),
            tm_edit_set_rule_attribute(tm_rule_field_get_element(self), self->attribute->name, value));
}

void tm_rule_field_name_control(TmRuleField *self, gpointer control)
{
    gtk_accessible_update_property(control, GTK_ACCESSIBLE_PROPERTY_LABEL, _(self->attribute->label),
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, _(self->attribute->help), -1);
}

/* Under its own entry, a formula that cannot be read needs only the cause. */
static char *word_problem(TmRuleField *self, const TmProblem *problem, const char *value)
{
    char *cause = NULL;
    g_autoptr(TmFormula) formula =
        value && self->attribute->type == TM_ATTRIBUTE_FORMULA ? tm_formula_parse(value, &cause) : NULL;
    return cause ? cause : g_strdup(problem->message);
}

static void tm_rule_field_update(TmPanel *panel, TmSetModel *model)
{
    TmRuleField *self = TM_RULE_FIELD(panel);
    const TmXmlElement *element = tm_rule_field_get_element(self);
    if (!element || tm_set_model_is_broken(model))
        return;
    const char *name = self->attribute->name;
    gtk_widget_set_visible(GTK_WIDGET(self), self->attribute->alternative
                                                 ? tm_xml_get(element, name) != NULL
                                                 : tm_rule_attribute_applies(element, name));
    self->kind->show(self, self->control, tm_rule_get(element, name));
    const TmProblem *problem = self->attribute->type == TM_ATTRIBUTE_PICTURE
                                   ? NULL /* Its control says so */
                                   : tm_rule_problem(tm_set_model_get_problems(model), element, name);
    g_autofree char *message = problem ? word_problem(self, problem, tm_rule_get(element, name)) : NULL;
    tm_label_show(GTK_LABEL(self->problem), message);
    tm_widget_set_style(self->problem, "error", problem && problem->severity == TM_SEVERITY_ERROR);
    tm_widget_set_style(self->problem, "warning", problem && problem->severity == TM_SEVERITY_WARNING);
}

static GtkWidget *make_caption(const TmRuleAttribute *attribute)
{
    GtkWidget *box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE,
                                  "valign", GTK_ALIGN_CENTER, NULL);
    GtkWidget *help = tm_label_new(_(attribute->help), "caption");
    gtk_widget_add_css_class(help, "dim-label");
    gtk_box_append(GTK_BOX(box), tm_label_new(_(attribute->label), NULL));
    gtk_box_append(GTK_BOX(box), help);
    return box;
}

static void build(TmRuleField *self)
{
    GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
    GtkWidget *row = self->kind->stacked ? column : gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12);
    self->control = self->kind->make(self);
    self->problem = tm_label_new(NULL, "caption");
    gtk_widget_set_name(self->problem, "problem");
    gtk_widget_set_valign(self->control, GTK_ALIGN_CENTER);
    gtk_box_append(GTK_BOX(row), make_caption(self->attribute));
    gtk_box_append(GTK_BOX(row), self->control);
    if (row != column)
        gtk_box_append(GTK_BOX(column), row);
    gtk_box_append(GTK_BOX(column), self->problem);
    adw_bin_set_child(ADW_BIN(self), column);
}

GtkWidget *tm_rule_field_new(TmSetModel *model, const TmXmlElement *element, const TmRuleAttribute *attribute,
                             const TmRuleControl *control)
{
    g_autofree char *name = g_strconcat(element->name, "-", attribute->name, NULL);
    TmRuleField *self = g_object_new(TM_TYPE_RULE_FIELD, "name", name, NULL);
    self->path = tm_rule_path_of(element);
    self->schema = tm_rule_element_find(element->name);
    self->attribute = attribute;
    self->kind = control;
    build(self);
    tm_panel_set_model(TM_PANEL(self), model);
    tm_panel_update(TM_PANEL(self));
    return GTK_WIDGET(self);
}

static void tm_rule_field_class_init(TmRuleFieldClass *class)
{
    TM_PANEL_CLASS(class)->update = tm_rule_field_update;
}

static void tm_rule_field_init(TmRuleField *self)
{
    gtk_widget_add_css_class(GTK_WIDGET(self), "rule-field");
}
