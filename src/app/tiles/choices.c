#include "app/tiles/choices.h"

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
