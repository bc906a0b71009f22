/* A button that shows a symbol's or token's icon, and opens the collection. */
#include "app/tiles/rule-controls.h"
#include "app/widgets/helpers.h"
#include "app/widgets/picture.h"
#include "formats/tileset/rule-reader.h"

enum {
    COLUMNS = 7,
    BUTTON_ICON_SIZE = 28,
    GALLERY_ICON_SIZE = 36,
};

static void on_icon_clicked(TmRuleField *field, GtkWidget *button)
{
    gtk_popover_popdown(GTK_POPOVER(gtk_widget_get_ancestor(button, GTK_TYPE_POPOVER)));
    tm_rule_field_commit(field, gtk_widget_get_name(button));
}

static void fill_gallery(GtkMenuButton *menu_button, gpointer field)
{
    if (gtk_menu_button_get_popover(menu_button))
        return;
    GtkWidget *grid = gtk_grid_new();
    for (int i = 0; tm_icon_names[i]; i++) {
        GtkWidget *button =
            g_object_new(GTK_TYPE_BUTTON, "name", tm_icon_names[i], "has-frame", FALSE, "child",
                         tm_symbol_picture_new(NULL, tm_icon_names[i], GALLERY_ICON_SIZE), NULL);
        tm_widget_describe(button, tm_icon_names[i]);
        g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_icon_clicked), field);
        gtk_grid_attach(GTK_GRID(grid), button, i % COLUMNS, i / COLUMNS, 1, 1);
    }
    gtk_widget_add_css_class(grid, "symbol-gallery");
    gtk_menu_button_set_popover(menu_button, g_object_new(GTK_TYPE_POPOVER, "child", grid, NULL));
}

static GtkWidget *make_icon(TmRuleField *field)
{
    GtkWidget *button = g_object_new(GTK_TYPE_MENU_BUTTON, "name", "control", "always-show-arrow", TRUE,
                                     "child", adw_bin_new(), NULL);
    tm_rule_field_name_control(field, button);
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), fill_gallery, field, NULL);
    return button;
}

static void show_icon(TmRuleField *field, GtkWidget *button, const char *value)
{
    const char *name = value ? value : tm_rule_get(tm_rule_field_get_element(field), "id");
    adw_bin_set_child(ADW_BIN(gtk_menu_button_get_child(GTK_MENU_BUTTON(button))),
                      tm_symbol_picture_new(NULL, name ? name : "?", BUTTON_ICON_SIZE));
}

const TmRuleControl tm_icon_control = {make_icon, show_icon, FALSE};
