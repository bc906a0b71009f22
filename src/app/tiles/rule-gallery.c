#include "app/tiles/rule-gallery.h"

#include "app/widgets/helpers.h"
#include "app/widgets/picture.h"
#include "app/workspace/view.h"
#include "formats/tileset/rule-templates.h"

#include <glib/gi18n-lib.h>

enum {
    ICON_SIZE = 36,
    SUMMARY_CHARS = 26,
};

struct _TmRuleGallery {
    TmPanel parent_instance;

    /* While the names are asked for */
    const TmRuleTemplate *chosen;
    GtkEditable *entries[1 + TM_MAX_TEMPLATE_NAMES]; /* The rule's own comes first */
};

G_DEFINE_FINAL_TYPE(TmRuleGallery, tm_rule_gallery, TM_TYPE_PANEL)

static void on_names_given(TmRuleGallery *self)
{
    TmSetModel *model = tm_panel_get_model(self);
    const char *names[G_N_ELEMENTS(self->entries)] = {0};
    for (gsize i = 0; i < G_N_ELEMENTS(names) && self->entries[i]; i++)
        names[i] = gtk_editable_get_text(self->entries[i]);
    TmRulePath path = {0};
    char *text = tm_set_model_can_edit(model)
                     ? tm_edit_add_rule_template(tm_set_model_get_xml(model), self->chosen, names, &path)
                     : NULL;
    if (text)
        tm_set_model_apply_rule(model, text, path);
    else
        tm_view_toast(TM_VIEW(gtk_widget_get_ancestor(GTK_WIDGET(self), TM_TYPE_VIEW)),
                      _("The set has no room for more of these."));
}

static GtkEditable *ask(GtkGrid *grid, int row, const char *question, const char *answer)
{
    g_autofree char *name = g_strdup_printf("name-%d", row);
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "name", name, "text", answer, "hexpand", TRUE,
                                    "activates-default", TRUE, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(entry), GTK_ACCESSIBLE_PROPERTY_LABEL, question, -1);
    gtk_grid_attach(grid, g_object_new(GTK_TYPE_LABEL, "label", question, "xalign", 0.0, NULL), 0, row, 1, 1);
    gtk_grid_attach(grid, entry, 1, row, 1, 1);
    return GTK_EDITABLE(entry);
}

static gboolean is_spoken_of(const TmXmlDocument *xml, const TmClause *symbol)
{
    g_autofree char *pattern = g_strdup_printf("\\(%s\\)|symbol=[\"']%s[\"']", symbol->id, symbol->id);
    return g_regex_match_simple(pattern, xml->text, 0, 0);
}

/* The set's newest symbol is most likely the one that is meant, unless there is one that no rule speaks of
 * yet. A rule that starts from a token gives none, so it needs one that the set has. */
static const char *suggest(TmRuleGallery *self, const TmTemplateName *wanted)
{
    const TmXmlDocument *xml = tm_set_model_get_xml(tm_panel_get_model(self));
    const TmDeclarations *declared = tm_set_model_get_set(tm_panel_get_model(self))->declared;
    const TmClause *newest = NULL, *idle = NULL;
    TM_FOREACH_CLAUSE (clause, declared->all) {
        if (wanted != self->chosen->names || !g_str_equal(clause->schema->name, wanted->element))
            continue;
        if (clause->kind == TM_CLAUSE_TOKEN)
            return clause->title;
        if (clause->kind == TM_CLAUSE_SYMBOL && !clause->is_required) {
            newest = clause;
            idle = is_spoken_of(xml, clause) ? idle : clause;
        }
    }
    return idle ? idle->title : newest ? newest->title : _(wanted->usual);
}

static void on_chosen(TmRuleGallery *self, GObject *button)
{
    const TmRuleTemplate *chosen = self->chosen = g_object_get_data(button, "tm-template");
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 12, NULL);
    memset(self->entries, 0, sizeof self->entries);
    self->entries[0] = ask(grid, 0, _("Name"), _(chosen->title));
    for (int i = 0; i < TM_MAX_TEMPLATE_NAMES && chosen->names[i].element; i++)
        self->entries[i + 1] = ask(grid, i + 1, _(tm_rule_element_find(chosen->names[i].element)->label),
                                   suggest(self, &chosen->names[i]));
    AdwMessageDialog *dialog = tm_ask(self, _(chosen->title), _(chosen->summary), grid, "add", _("_Add"));
    g_signal_connect_object(dialog, "response::add", G_CALLBACK(on_names_given), self, G_CONNECT_SWAPPED);
    gtk_widget_grab_focus(GTK_WIDGET(self->entries[0]));
}

static GtkWidget *make_card(TmRuleGallery *self, const TmRuleTemplate *recipe)
{
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 10, "row-spacing", 2, NULL);
    GtkWidget *icon = tm_symbol_picture_new(NULL, recipe->icon, ICON_SIZE);
    GtkWidget *summary = tm_label_new(_(recipe->summary), "caption");
    gtk_widget_set_valign(icon, GTK_ALIGN_START);
    g_object_set(summary, "max-width-chars", SUMMARY_CHARS, "width-chars", SUMMARY_CHARS, "hexpand", TRUE,
                 "vexpand", FALSE, "yalign", 0.0, NULL);
    gtk_grid_attach(grid, icon, 0, 0, 1, 2);
    gtk_grid_attach(grid, tm_label_new(_(recipe->title), "heading"), 1, 0, 1, 1);
    gtk_grid_attach(grid, summary, 1, 1, 1, 1);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", grid, NULL);
    gtk_widget_add_css_class(button, "card");
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, _(recipe->title),
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, _(recipe->summary), -1);
    g_object_set_data(G_OBJECT(button), "tm-template", (gpointer)recipe);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_chosen), self);
    return g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", button, "focusable", FALSE, NULL);
}

static void build(TmRuleGallery *self)
{
    if (adw_bin_get_child(ADW_BIN(self)))
        return;
    GtkBox *box = GTK_BOX(g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 8,
                                       "margin-top", 10, NULL));
    GtkFlowBox *cards = NULL;
    gtk_box_append(box, tm_label_new(_("Ready-Made Rules"), "title-4"));
    for (const TmRuleTemplate *recipe = tm_rule_templates; recipe->title; recipe++) {
        if (recipe->heading) {
            cards = g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "homogeneous", TRUE,
                                 "row-spacing", 8, "column-spacing", 8, "max-children-per-line", 2, NULL);
            gtk_widget_add_css_class(GTK_WIDGET(cards), "recipes");
            gtk_box_append(box, tm_label_new(_(recipe->heading), "dim-label"));
            gtk_box_append(box, GTK_WIDGET(cards));
        }
        gtk_flow_box_append(cards, make_card(self, recipe));
    }
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(box));
}

static void tm_rule_gallery_update(TmPanel *panel, TmSetModel *model)
{
    gtk_widget_set_visible(GTK_WIDGET(panel), tm_set_model_can_edit(model));
}

static void tm_rule_gallery_class_init(TmRuleGalleryClass *class)
{
    TM_PANEL_CLASS(class)->update = tm_rule_gallery_update;
}

static void tm_rule_gallery_init(TmRuleGallery *self)
{
    g_signal_connect_after(self, "map", G_CALLBACK(build), NULL);
}
