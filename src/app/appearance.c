#include "app/appearance.h"

#include "app/settings.h"
#include "app/window.h"
#include "tiles/notation.h"

/* As in the schema. */
#define MAX_WINDOW_SIDE 16384

static const char *const style_names[] = {"system", "light", "dark", NULL};
static const AdwColorScheme schemes[] = {ADW_COLOR_SCHEME_DEFAULT, ADW_COLOR_SCHEME_FORCE_LIGHT,
                                         ADW_COLOR_SCHEME_FORCE_DARK};

/* Returns the style's proper name. An unknown one follows the system. */
static const char *apply_style(GSimpleAction *action, const char *style)
{
    int found = tm_keyword_index(style, style_names);
    int index = MAX(found, 0);
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(), schemes[index]);
    g_simple_action_set_state(action, g_variant_new_string(style_names[index]));
    return style_names[index];
}

static void choose_style(GSimpleAction *action, GVariant *state, GSettings *settings)
{
    const char *style = apply_style(action, g_variant_get_string(state, NULL));
    if (settings)
        g_settings_set_string(settings, "style", style);
}

static void restore_style(GSettings *settings, const char *key, GSimpleAction *action)
{
    g_autofree char *style = g_settings_get_string(settings, key);
    apply_style(action, style);
}

static gboolean remember_size(GtkWindow *window, GSettings *settings)
{
    int width, height;
    gtk_window_get_default_size(window, &width, &height);
    g_settings_set_int(settings, "window-width", CLAMP(width, 0, MAX_WINDOW_SIDE));
    g_settings_set_int(settings, "window-height", CLAMP(height, 0, MAX_WINDOW_SIDE));
    g_settings_set_boolean(settings, "window-maximized", gtk_window_is_maximized(window));
    return GDK_EVENT_PROPAGATE;
}

static void restore_size(GSettings *settings, GtkWindow *window)
{
    if (!TM_IS_WINDOW(window))
        return;
    int width = g_settings_get_int(settings, "window-width");
    int height = g_settings_get_int(settings, "window-height");
    if (width > 0 && height > 0)
        gtk_window_set_default_size(window, width, height);
    if (g_settings_get_boolean(settings, "window-maximized"))
        gtk_window_maximize(window);
    g_signal_connect_object(window, "close-request", G_CALLBACK(remember_size), settings, 0);
}

void tm_appearance_install(GtkApplication *application)
{
    GSettings *settings = tm_settings_new(G_APPLICATION(application));
    g_autoptr(GSimpleAction) action =
        g_simple_action_new_stateful("style", G_VARIANT_TYPE_STRING, g_variant_new_string(style_names[0]));
    g_signal_connect(action, "change-state", G_CALLBACK(choose_style), settings);
    g_action_map_add_action(G_ACTION_MAP(application), G_ACTION(action));
    if (!settings)
        return;
    g_object_set_data_full(G_OBJECT(application), "settings", settings, g_object_unref);
    g_signal_connect_object(settings, "changed::style", G_CALLBACK(restore_style), action, 0);
    restore_style(settings, "style", action);
    g_signal_connect_swapped(application, "window-added", G_CALLBACK(restore_size), settings);
}
