#include "formats/tileset/import-picture.h"

#include "formats/file.h"
#include "formats/picture/svg.h"

#include <gio/gio.h>
#include <string.h>

/* "well.png", "well-2.png"… */
static char *numbered(const char *name, guint number)
{
    const char *dot = strrchr(name, '.');
    int stem = (int)(dot && !strchr(dot, '/') ? (gsize)(dot - name) : strlen(name));
    return number == 1 ? g_strdup(name) : g_strdup_printf("%.*s-%u%s", stem, name, number, name + stem);
}

/* An SVG that links images gets them embedded: their names may be taken where it goes. */
static GBytes *read_whole(const char *from, const char *path, GError **error)
{
    g_autofree char *source = tm_follow_inside(from, path);
    g_autoptr(GBytes) bytes = source ? tm_file_read_bytes(source, error) : NULL;
    g_auto(GStrv) files = tm_picture_files(from, path);
    if (!bytes || !files[1])
        return g_steal_pointer(&bytes);
    g_auto(TmSvg) svg = tm_svg_admit(bytes, from, path);
    return svg.text ? g_bytes_new(g_strchug(svg.text), strlen(g_strchug(svg.text))) : g_steal_pointer(&bytes);
}

char *tm_picture_copy(const char *from, const char *path, const char *folder, const char *wanted,
                      GError **error)
{
    g_autoptr(GBytes) bytes = read_whole(from, path, error);
    g_autofree char *base = g_path_get_basename(wanted);
    g_autofree char *below = g_path_get_dirname(wanted);
    g_autofree char *inner = g_build_filename(folder, below, NULL);
    /* If that folder cannot be made, or is a link that leads out, the picture goes beside the set. */
    g_autofree char *real = g_file_test(folder, G_FILE_TEST_IS_DIR) ? tm_follow_inside(folder, below) : NULL;
    if (!real || g_mkdir_with_parents(inner, 0777) != 0)
        wanted = base;
    for (guint number = 1; bytes; number++) {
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
    return NULL;
}

char *tm_picture_import(const char *folder, const char *source, GError **error)
{
    g_autofree char *relative = tm_file_relative_path(folder, source);
    gboolean is_inside = tm_picture_path_is_local(relative) && g_utf8_validate(relative, -1, NULL);
    g_autofree char *from = is_inside ? g_strdup(folder) : g_path_get_dirname(source);
    g_autofree char *path = is_inside ? g_steal_pointer(&relative) : g_path_get_basename(source);
    g_autofree char *why = NULL;
    g_autofree char *file = tm_picture_find(from, path, &why);
    if (!file) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, why);
        return NULL;
    }
    g_autofree char *name = g_filename_display_basename(source);
    return is_inside ? g_steal_pointer(&path) : tm_picture_copy(from, path, folder, g_strstrip(name), error);
}
