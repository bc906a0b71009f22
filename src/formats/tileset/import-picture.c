#include "formats/tileset/import-picture.h"

#include "formats/file.h"
#include "tiles/picture.h"

#include <gio/gio.h>
#include <string.h>

static gboolean check(const char *source, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(source);
    g_autofree char *name = g_path_get_basename(source);
    g_autofree char *why = NULL;
    g_autofree char *file = tm_picture_find(folder, name, &why);
    if (!file)
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, why);
    return file != NULL;
}

/* "well.png", "well-2.png"… */
static char *numbered(const char *name, guint number)
{
    const char *dot = strrchr(name, '.');
    int stem = (int)(dot ? (gsize)(dot - name) : strlen(name));
    return number == 1 ? g_strdup(name) : g_strdup_printf("%.*s-%u%s", stem, name, number, name + stem);
}

static char *copy_into(const char *folder, const char *wanted, GBytes *bytes, GError **error)
{
    for (guint number = 1;; number++) {
        g_autofree char *name = numbered(wanted, number);
        g_autofree char *target = g_build_filename(folder, name, NULL);
        if (g_file_test(target, G_FILE_TEST_IS_SYMLINK))
            continue;
        if (!g_file_test(target, G_FILE_TEST_EXISTS))
            return tm_file_save(target, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error)
                       ? g_steal_pointer(&name)
                       : NULL;
        g_autoptr(GBytes) present = tm_file_read_bytes(target, NULL);
        if (present && g_bytes_equal(present, bytes))
            return g_steal_pointer(&name);
    }
}

char *tm_picture_import(const char *folder, const char *source, GError **error)
{
    if (!check(source, error))
        return NULL;
    g_autofree char *relative = tm_file_relative_path(folder, source);
    if (tm_picture_path_is_local(relative) && g_utf8_validate(relative, -1, NULL))
        return g_steal_pointer(&relative);
    g_autoptr(GBytes) bytes = tm_file_read_bytes(source, error);
    g_autofree char *name = g_filename_display_basename(source);
    return bytes ? copy_into(folder, g_strstrip(name), bytes, error) : NULL;
}
