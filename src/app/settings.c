#include "app/settings.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

#include "formats/program.h"

/* The schema that came with this program, or else one that the system knows. */
static GSettingsSchema *find_schema(void)
{
    GSettingsSchemaSource *known = g_settings_schema_source_get_default();
    g_autofree char *folder = tm_program_find_folder("ui/desktop", "share/glib-2.0/schemas");
    g_autoptr(GSettingsSchemaSource) own =
        folder ? g_settings_schema_source_new_from_directory(folder, known, FALSE, NULL) : NULL;
    return own || known ? g_settings_schema_source_lookup(own ? own : known, TM_APP_ID, TRUE) : NULL;
}

/* dconf cannot write without a session bus. GLib's own key file then takes its place. */
static GSettingsBackend *choose_backend(GApplication *application)
{
    g_autoptr(GSettingsBackend) usual = g_settings_backend_get_default();
    if (g_application_get_dbus_connection(application) ||
        !g_str_equal(G_OBJECT_TYPE_NAME(usual), "DConfSettingsBackend"))
        return g_steal_pointer(&usual);
    g_autofree char *path =
        g_build_filename(g_get_user_config_dir(), "glib-2.0", "settings", "keyfile", NULL);
    return g_keyfile_settings_backend_new(path, "/", NULL);
}

GSettings *tm_settings_new(GApplication *application)
{
    g_autoptr(GSettingsSchema) schema = find_schema();
    if (!schema) {
        g_message("The settings schema %s is not installed, so no setting is remembered.", TM_APP_ID);
        return NULL;
    }
    g_autoptr(GSettingsBackend) backend = choose_backend(application);
    return g_settings_new_full(schema, backend, NULL);
}
