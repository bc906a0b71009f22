/* The controls for colours, icons, pictures and areas. */
#include "app/tiles/area-grid.h"
#include "app/tiles/picture-button.h"
#include "app/tiles/rule-form-private.h"
#include "app/widgets/helpers.h"
#include "app/widgets/picture.h"

enum {
    ICON_COLUMNS = 5,
    ICON_NAME_CHARS = 12,
    BUTTON_ICON_SIZE = 28,
    GALLERY_ICON_SIZE = 36,
    GALLERY_HEIGHT = 260,
};

static guint to_byte(float share)
{
    return (guint)(share * 255 + 0.5F);
}

static void on_color_set(GtkColorChooser *button)
{
    GdkRGBA color;
    gtk_color_chooser_get_rgba(button, &color);
    g_autofree char *text =
        g_strdup_printf("#%02x%02x%02x", to_byte(color.red), to_byte(color.green), to_byte(color.blue));
    tm_form_control_answer(button, text);
}

static GtkWidget *make_color(void)
{
    GtkWidget *button = g_object_new(GTK_TYPE_COLOR_BUTTON, "modal", TRUE, NULL);
    g_signal_connect(button, "color-set", G_CALLBACK(on_color_set), NULL);
    return button;
}

static void show_color(GtkWidget *button, const TmClause *clause)
{
    guint32 rgb = clause && clause->terrain ? clause->terrain->color : 0;
    GdkRGBA color = {(float)(rgb >> 16) / 255, (float)(rgb >> 8 & 0xFF) / 255, (float)(rgb & 0xFF) / 255, 1};
    gtk_color_chooser_set_rgba(GTK_COLOR_CHOOSER(button), &color);
}

static void on_icon_clicked(GtkMenuButton *menu_button, GtkWidget *button)
{
    gtk_menu_button_popdown(menu_button);
    tm_form_control_answer(menu_button, gtk_widget_get_name(button));
}

static char *name_icon(const char *id)
{
    return g_strdelimit(g_strdup(g_dpgettext2(GETTEXT_PACKAGE, "icon", id)), "-", ' ');
}

/* By any part of its name or its id. */
static gboolean icon_matches(GtkFlowBoxChild *child, gpointer search)
{
    const char *id = gtk_widget_get_name(gtk_flow_box_child_get_child(child));
    g_autofree char *name = name_icon(id);
    g_autofree char *words = g_strjoin(" ", name, id, NULL);
    g_autofree char *folded = g_utf8_casefold(words, -1);
    g_autofree char *wanted = g_strstrip(g_utf8_casefold(gtk_editable_get_text(search), -1));
    return strstr(folded, wanted) || g_str_match_string(wanted, words, TRUE);
}

/* The one with just that name, or else the first that was found. */
static void choose_found_icon(GtkEditable *search, GtkWidget *icons)
{
    g_autofree char *wanted = g_strstrip(g_utf8_casefold(gtk_editable_get_text(search), -1));
    GtkWidget *best = NULL;
    for (GtkWidget *child = gtk_widget_get_first_child(icons); child && *wanted;
         child = gtk_widget_get_next_sibling(child)) {
        GtkWidget *button = gtk_flow_box_child_get_child(GTK_FLOW_BOX_CHILD(child));
        g_autofree char *name = name_icon(gtk_widget_get_name(button));
        g_autofree char *folded = g_utf8_casefold(name, -1);
        if (gtk_widget_get_child_visible(child) && (!best || g_str_equal(folded, wanted)))
            best = button;
    }
    if (best)
        g_signal_emit_by_name(best, "clicked");
}

static void start_search(GtkWidget *search)
{
    gtk_editable_set_text(GTK_EDITABLE(search), "");
    gtk_widget_grab_focus(search);
}

static GtkWidget *make_icon_choice(GtkMenuButton *menu_button, const char *id)
{
    g_autofree char *name = name_icon(id);
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 2));
    gtk_box_append(box, tm_symbol_picture_new(NULL, id, GALLERY_ICON_SIZE));
    gtk_box_append(box,
                   g_object_new(GTK_TYPE_LABEL, "label", name, "ellipsize", PANGO_ELLIPSIZE_END,
                                "width-chars", ICON_NAME_CHARS, "max-width-chars", ICON_NAME_CHARS, NULL));
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "name", id, "has-frame", FALSE, "child", box, NULL);
    tm_widget_describe(button, name);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_icon_clicked), menu_button);
    return g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", button, "focusable", FALSE, NULL);
}

static void fill_gallery(GtkMenuButton *menu_button, gpointer data)
{
    if (gtk_menu_button_get_popover(menu_button))
        return;
    GtkWidget *search =
        g_object_new(GTK_TYPE_SEARCH_ENTRY, "name", "search-icons", "placeholder-text", _("Search"), NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(search), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Search"), -1);
    GtkFlowBox *icons =
        g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "homogeneous", TRUE,
                     "min-children-per-line", ICON_COLUMNS, "max-children-per-line", ICON_COLUMNS, "valign",
                     GTK_ALIGN_START, "halign", GTK_ALIGN_START, NULL);
    for (const char *const *id = tm_icon_names; *id; id++)
        gtk_flow_box_append(icons, make_icon_choice(menu_button, *id));
    gtk_flow_box_set_filter_func(icons, icon_matches, search, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(icons), "symbol-gallery");
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 6));
    gtk_box_append(box, search);
    gtk_box_append(
        box,
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "min-content-height",
                     GALLERY_HEIGHT, "child",
                     g_object_new(GTK_TYPE_VIEWPORT, "child", icons, "scroll-to-focus", TRUE, NULL), NULL));
    GtkWidget *popover = g_object_new(GTK_TYPE_POPOVER, "child", box, NULL);
    g_signal_connect_object(search, "changed", G_CALLBACK(gtk_flow_box_invalidate_filter), icons,
                            G_CONNECT_SWAPPED);
    g_signal_connect(search, "activate", G_CALLBACK(choose_found_icon), icons);
    g_signal_connect_swapped(search, "stop-search", G_CALLBACK(gtk_popover_popdown), popover);
    g_signal_connect_swapped(popover, "map", G_CALLBACK(start_search), search);
    gtk_menu_button_set_popover(menu_button, popover);
}

static GtkWidget *make_icon(void)
{
    GtkWidget *button =
        g_object_new(GTK_TYPE_MENU_BUTTON, "always-show-arrow", TRUE, "child", adw_bin_new(), NULL);
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), fill_gallery, NULL, NULL);
    return button;
}

/* As it will look, unless a picture takes its place. */
static void show_icon(GtkWidget *button, const TmTileSet *set, const TmXmlElement *element, const char *name)
{
    const TmClause *clause = tm_rule_clause(set->declared, element);
    adw_bin_set_child(ADW_BIN(gtk_menu_button_get_child(GTK_MENU_BUTTON(button))),
                      clause && !clause->picture
                          ? tm_sign_picture_new(set, clause, BUTTON_ICON_SIZE)
                          : tm_symbol_picture_new(NULL, name ? name : "?", BUTTON_ICON_SIZE));
}

static GtkWidget *make_picture(void)
{
    GtkWidget *button = g_object_new(TM_TYPE_PICTURE_BUTTON, NULL);
    g_signal_connect(button, "chosen", G_CALLBACK(tm_form_control_answer), NULL);
    return button;
}

void tm_rule_control(TmRuleForm *self, const TmXmlElement *element, TmField field)
{
    const TmRuleAttribute *row = field.subject;
    const char *value = tm_rule_get(element, row->name);
    if (row->type == TM_ATTRIBUTE_COLOR) {
        show_color(tm_form_control(self->form, row->name, field, make_color, FALSE),
                   tm_rule_clause(tm_rule_form_set(self)->declared, element));
    } else if (row->type == TM_ATTRIBUTE_ICON) {
        show_icon(tm_form_control(self->form, row->name, field, make_icon, FALSE), tm_rule_form_set(self),
                  element, value ? value : tm_rule_get(element, "id"));
    } else if (row->type == TM_ATTRIBUTE_PICTURE) {
        field.problem = NULL; /* Its control says so */
        tm_picture_button_set(
            TM_PICTURE_BUTTON(tm_form_control(self->form, row->name, field, make_picture, FALSE)),
            self->model, value);
    } else {
        field.text = _("Click or drag to paint the cells. The mark is the middle.");
        tm_area_grid_show(tm_form_control(self->form, row->name, field, tm_area_grid_new, TRUE), value);
    }
}
