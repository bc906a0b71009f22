#include "app/recent.h"

#include <gtk/gtk.h>

#define MAX_RECENT 6

void tm_recent_add(const char *path)
{
    static char name[] = "tilemoot";
    static char command[] = "tilemoot %u";
    g_autofree char *uri = g_filename_to_uri(path, NULL, NULL);
    /* GTK warns if it cannot write its list. */
    if (!uri || g_mkdir_with_parents(g_get_user_data_dir(), 0700) != 0)
        return;
    g_autofree char *content_type = g_content_type_guess(path, NULL, 0, NULL);
    g_autofree char *mime_type = g_content_type_get_mime_type(content_type);
    GtkRecentData data = {.mime_type = mime_type, .app_name = name, .app_exec = command};
    if (mime_type)
        gtk_recent_manager_add_full(gtk_recent_manager_get_default(), uri, &data);
}

static int compare_newest_first(gconstpointer a, gconstpointer b)
{
    return g_date_time_compare(gtk_recent_info_get_modified((GtkRecentInfo *)b),
                               gtk_recent_info_get_modified((GtkRecentInfo *)a));
}

GStrv tm_recent_list(void)
{
    GList *items =
        g_list_sort(gtk_recent_manager_get_items(gtk_recent_manager_get_default()), compare_newest_first);
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
    guint count = 0;
    for (GList *item = items; item && count < MAX_RECENT; item = item->next) {
        if (!gtk_recent_info_has_application(item->data, "tilemoot") || !gtk_recent_info_exists(item->data))
            continue;
        g_autofree char *path = g_filename_from_uri(gtk_recent_info_get_uri(item->data), NULL, NULL);
        g_strv_builder_add(paths, path);
        count++;
    }
    g_list_free_full(items, (GDestroyNotify)gtk_recent_info_unref);
    return g_strv_builder_end(paths);
}
