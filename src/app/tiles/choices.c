#include "app/tiles/choices.h"

GtkWidget *tm_drop_down_new(void)
{
    return gtk_drop_down_new(G_LIST_MODEL(gtk_string_list_new(NULL)), NULL);
}

void tm_drop_down_show(GtkDropDown *list, const char *const *labels, guint selected)
{
    GtkStringList *strings = GTK_STRING_LIST(gtk_drop_down_get_model(list));
    guint listed = g_list_model_get_n_items(G_LIST_MODEL(strings));
    guint same = 0;
    while (same < listed && g_strcmp0(labels[same], gtk_string_list_get_string(strings, same)) == 0)
        same++;
    if (same < listed || labels[same])
        gtk_string_list_splice(strings, same, listed - same, labels + same);
    gtk_drop_down_set_selected(list, selected);
}

void tm_menu_add_choice(GMenu *menu, const char *label, const char *action, const char *target)
{
    g_autoptr(GString) plain = g_string_new(label);
    g_string_replace(plain, "_", "__", 0);
    g_autoptr(GMenuItem) item = g_menu_item_new(plain->str, NULL);
    g_menu_item_set_action_and_target(item, action, "s", target);
    g_menu_append_item(menu, item);
}

GMenu *tm_menu_add_section(GMenu *menu)
{
    g_autoptr(GMenu) section = g_menu_new();
    g_menu_append_section(menu, NULL, G_MENU_MODEL(section));
    return section;
}
