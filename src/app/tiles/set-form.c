#include "app/tiles/set-form.h"

#include "app/application.h"
#include "app/widgets/live-entry.h"
#include "expansions/registry.h"
#include "words/names.h"

struct _TmSetForm {
    TmPanel parent_instance;

    GtkWidget *form;
    TmLiveEntry *set_name, *set_id, *author;
    GtkDropDown *start;
    GtkStringList *start_choices; /* "None", then each tile's id */
    GtkGrid *rules;
};

G_DEFINE_FINAL_TYPE(TmSetForm, tm_set_form, TM_TYPE_PANEL)

enum {
    RULE_COLUMNS = 2
};

static void set_attribute(TmSetForm *self, const char *name, const char *value)
{
    TmSetModel *model = tm_panel_get_model(self);
    if (model && !tm_panel_is_updating(self))
        tm_set_model_apply(model, tm_edit_set_attribute(tm_set_model_get_xml(model), name, value));
}

/* Until the set is saved, or is given an id that is not its name's. */
static gboolean id_follows_name(TmSetModel *model)
{
    const TmXmlElement *root = tm_set_model_get_xml(model)->root;
    g_autofree char *id = tm_set_id_for_name(tm_xml_get(root, "name"));
    return !tm_document_get_path(tm_set_model_get_document(model)) &&
           g_strcmp0(id, tm_xml_get(root, "id")) == 0;
}

/* Each entry is named after its attribute. */
static void on_edited(TmSetForm *self, const char *text, GtkWidget *entry)
{
    TmSetModel *model = tm_panel_get_model(self);
    if (entry == GTK_WIDGET(self->set_name) && id_follows_name(model))
        tm_set_model_apply(model, tm_edit_rename_set(tm_set_model_get_xml(model), text));
    else
        set_attribute(self, gtk_widget_get_name(entry), text);
}

static void on_start_chosen(TmSetForm *self)
{
    guint choice = gtk_drop_down_get_selected(self->start);
    set_attribute(self, "start",
                  choice == 0 ? NULL : gtk_string_list_get_string(self->start_choices, choice));
}

static void on_rule_toggled(TmSetForm *self, GtkCheckButton *button)
{
    const char *toggled = gtk_widget_get_name(GTK_WIDGET(button));
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (GStrv rule = tm_set_model_get_set(tm_panel_get_model(self))->rules; *rule; rule++)
        if (!g_str_equal(*rule, toggled))
            g_strv_builder_add(builder, *rule);
    if (gtk_check_button_get_active(button))
        g_strv_builder_add(builder, toggled);
    g_auto(GStrv) rules = g_strv_builder_end(builder);
    g_autofree char *value = g_strjoinv(" ", rules);
    set_attribute(self, "rules", value);
}

static void show_start(TmSetForm *self, const TmTileSet *set)
{
    guint listed = g_list_model_get_n_items(G_LIST_MODEL(self->start_choices)) - 1;
    gboolean same = listed == set->tiles->len;
    g_autofree const char **ids = g_new0(const char *, set->tiles->len + 1);
    guint chosen = 0;
    for (guint i = 0; i < set->tiles->len; i++) {
        const TmTile *tile = set->tiles->pdata[i];
        ids[i] = tile->id;
        same = same && g_str_equal(tile->id, gtk_string_list_get_string(self->start_choices, i + 1));
        chosen = tile == set->start ? i + 1 : chosen;
    }
    if (!same)
        gtk_string_list_splice(self->start_choices, 1, listed, ids);
    gtk_drop_down_set_selected(self->start, chosen);
}

static void tm_set_form_update(TmPanel *panel, TmSetModel *model)
{
    TmSetForm *self = TM_SET_FORM(panel);
    const TmTileSet *set = tm_set_model_get_set(model);
    gtk_widget_set_sensitive(self->form, tm_set_model_can_edit(model));
    if (!set || !gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    const TmXmlElement *root = tm_set_model_get_xml(model)->root;
    tm_live_entry_set_value(self->set_name, tm_xml_get(root, "name"));
    tm_live_entry_set_value(self->set_id, tm_xml_get(root, "id"));
    tm_live_entry_set_value(self->author, tm_xml_get(root, "author"));
    show_start(self, set);
    for (GtkWidget *child = gtk_widget_get_first_child(GTK_WIDGET(self->rules)); child;
         child = gtk_widget_get_next_sibling(child)) {
        GtkCheckButton *button = GTK_CHECK_BUTTON(child);
        gtk_check_button_set_active(button, g_strv_contains((const char *const *)set->rules,
                                                            gtk_widget_get_name(GTK_WIDGET(button))));
    }
}

static void tm_set_form_class_init(TmSetFormClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    TM_PANEL_CLASS(class)->update = tm_set_form_update;
    g_type_ensure(TM_TYPE_LIVE_ENTRY);

    gtk_widget_class_set_template_from_resource(widget_class, TM_RESOURCE("tiles/set-form.ui"));
    gtk_widget_class_bind_template_child(widget_class, TmSetForm, form);
    gtk_widget_class_bind_template_child(widget_class, TmSetForm, set_name);
    gtk_widget_class_bind_template_child(widget_class, TmSetForm, set_id);
    gtk_widget_class_bind_template_child(widget_class, TmSetForm, author);
    gtk_widget_class_bind_template_child(widget_class, TmSetForm, start);
    gtk_widget_class_bind_template_child(widget_class, TmSetForm, start_choices);
    gtk_widget_class_bind_template_child(widget_class, TmSetForm, rules);
    gtk_widget_class_bind_template_callback(widget_class, on_edited);
    gtk_widget_class_bind_template_callback(widget_class, on_start_chosen);
}

static void tm_set_form_init(TmSetForm *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_signal_connect_after(self, "map", G_CALLBACK(tm_panel_update), NULL);
    const char *const *rules = tm_rules_words(TM_WORDS_RULES);
    for (int i = 0; rules[i]; i++) {
        GtkWidget *button = gtk_check_button_new_with_label(tm_module_title(rules[i]));
        gtk_widget_set_name(button, rules[i]);
        gtk_label_set_wrap(GTK_LABEL(gtk_widget_get_last_child(button)), TRUE);
        g_signal_connect_swapped(button, "toggled", G_CALLBACK(on_rule_toggled), self);
        gtk_grid_attach(self->rules, button, i % RULE_COLUMNS, i / RULE_COLUMNS, 1, 1);
    }
}
