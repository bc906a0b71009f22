#include "app/shell/appearance.h"

#include "app/class.h"
#include "app/settings.h"
#include "app/shell/window.h"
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

static void switch_sheet(GObject *manager, GParamSpec *property, GtkStyleProvider *sheet)
{
    gboolean applies;
    g_object_get(manager, property->name, &applies, NULL);
    gtk_style_context_remove_provider_for_display(gdk_display_get_default(), sheet);
    if (applies)
        gtk_style_context_add_provider_for_display(gdk_display_get_default(), sheet,
                                                   GTK_STYLE_PROVIDER_PRIORITY_APPLICATION + 1);
}

/* A style sheet that applies while the style manager's `property` is true. libadwaita 1.9 deprecates loading
 * such sheets by their names, in favour of media queries, which GTK has only since 4.20. */
static void add_sheet(const char *resource, const char *property)
{
    GObject *manager = G_OBJECT(adw_style_manager_get_default());
    g_autofree char *signal = g_strconcat("notify::", property, NULL);
    GtkCssProvider *sheet = gtk_css_provider_new();
    gtk_css_provider_load_from_resource(sheet, resource);
    g_object_set_data_full(manager, resource, sheet, g_object_unref);
    g_signal_connect(manager, signal, G_CALLBACK(switch_sheet), sheet);
    switch_sheet(manager, g_object_class_find_property(G_OBJECT_GET_CLASS(manager), property),
                 GTK_STYLE_PROVIDER(sheet));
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

static void restore_window(GSettings *settings, GtkWindow *window)
{
    if (!TM_IS_WINDOW(window))
        return;
    g_settings_bind(settings, "author-details",
                    tm_workspace_get_scenario(tm_window_get_workspace(TM_WINDOW(window))), "details",
                    G_SETTINGS_BIND_DEFAULT | G_SETTINGS_BIND_GET_NO_CHANGES);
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
    add_sheet(TM_RESOURCE("dark.css"), "dark");
    add_sheet(TM_RESOURCE("high-contrast.css"), "high-contrast");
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
    g_signal_connect_swapped(application, "window-added", G_CALLBACK(restore_window), settings);
}
