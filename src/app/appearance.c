#include "app/appearance.h"

#include <adwaita.h>

#include "tiles/notation.h"

static const char *const style_names[] = {"system", "light", "dark", NULL};
static const AdwColorScheme schemes[] = {ADW_COLOR_SCHEME_DEFAULT, ADW_COLOR_SCHEME_FORCE_LIGHT,
                                         ADW_COLOR_SCHEME_FORCE_DARK};

static char *settings_path(void)
{
    return g_build_filename(g_get_user_config_dir(), "tilemoot", "settings.ini", NULL);
}

static GKeyFile *load_settings(void)
{
    g_autofree char *path = settings_path();
    GKeyFile *settings = g_key_file_new();
    g_key_file_load_from_file(settings, path, G_KEY_FILE_KEEP_COMMENTS, NULL);
    return settings;
}

/* If this fails, the choice still holds until the program ends. */
static void remember(const char *style)
{
    g_autofree char *path = settings_path();
    g_autofree char *folder = g_path_get_dirname(path);
    g_autoptr(GKeyFile) settings = load_settings();
    g_key_file_set_string(settings, "window", "style", style);
    if (g_mkdir_with_parents(folder, 0700) == 0)
        g_key_file_save_to_file(settings, path, NULL);
}

/* Returns the style's proper name. An unknown one follows the system. */
static const char *apply(GSimpleAction *action, const char *style)
{
    int found = style ? tm_keyword_index(style, style_names) : -1;
    int index = MAX(found, 0);
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(), schemes[index]);
    g_simple_action_set_state(action, g_variant_new_string(style_names[index]));
    return style_names[index];
}

static void on_change_state(GSimpleAction *action, GVariant *state)
{
    remember(apply(action, g_variant_get_string(state, NULL)));
}

void tm_appearance_install(GActionMap *actions)
{
    g_autoptr(GSimpleAction) action =
        g_simple_action_new_stateful("style", G_VARIANT_TYPE_STRING, g_variant_new_string(""));
    g_autoptr(GKeyFile) settings = load_settings();
    g_autofree char *style = g_key_file_get_string(settings, "window", "style", NULL);
    apply(action, style);
    g_signal_connect(action, "change-state", G_CALLBACK(on_change_state), NULL);
    g_action_map_add_action(actions, G_ACTION(action));
}
