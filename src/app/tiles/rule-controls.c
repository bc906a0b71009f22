/* The controls for colours, icons, pictures and areas. */
#include "app/tiles/area-grid.h"
#include "app/tiles/picture-button.h"
#include "app/tiles/rule-form-private.h"
#include "app/widgets/helpers.h"
#include "app/widgets/picture.h"

enum {
    ICON_COLUMNS = 8,
    BUTTON_ICON_SIZE = 28,
    GALLERY_ICON_SIZE = 36,
    GALLERY_HEIGHT = 320,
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

static void fill_gallery(GtkMenuButton *menu_button, gpointer data)
{
    if (gtk_menu_button_get_popover(menu_button))
        return;
    GtkWidget *grid = gtk_grid_new();
    for (int i = 0; tm_icon_names[i]; i++) {
        GtkWidget *button =
            g_object_new(GTK_TYPE_BUTTON, "name", tm_icon_names[i], "has-frame", FALSE, "child",
                         tm_symbol_picture_new(NULL, tm_icon_names[i], GALLERY_ICON_SIZE), NULL);
        tm_widget_describe(button, tm_icon_names[i]);
        g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_icon_clicked), menu_button);
        gtk_grid_attach(GTK_GRID(grid), button, i % ICON_COLUMNS, i / ICON_COLUMNS, 1, 1);
    }
    gtk_widget_add_css_class(grid, "symbol-gallery");
    GtkWidget *scroller =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                     "propagate-natural-height", TRUE, "max-content-height", GALLERY_HEIGHT, "child",
                     g_object_new(GTK_TYPE_VIEWPORT, "child", grid, "scroll-to-focus", TRUE, NULL), NULL);
    gtk_menu_button_set_popover(menu_button, g_object_new(GTK_TYPE_POPOVER, "child", scroller, NULL));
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
