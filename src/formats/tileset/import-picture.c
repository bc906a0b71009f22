#include "formats/tileset/import-picture.h"

#include "formats/file.h"
#include "formats/picture/find.h"
#include "formats/tileset/read.h"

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

static gboolean carry_picture(const char *path, const char *from, const char *to, GError **error)
{
    g_autofree char *source = tm_picture_find(from, path, NULL);
    g_autofree char *target = source ? tm_follow_inside(to, path) : NULL;
    if (!target || g_file_test(target, G_FILE_TEST_EXISTS))
        return TRUE;
    g_autofree char *folder = g_path_get_dirname(target);
    g_autoptr(GBytes) bytes = tm_file_read_bytes(source, error);
    /* If the folder cannot be made, saving says why. */
    g_mkdir_with_parents(folder, 0777);
    return bytes && tm_file_save(target, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error);
}

static gboolean carry_below(const TmXmlElement *parent, const char *from, const char *to, GError **error)
{
    TM_XML_FOREACH_CHILD (child, parent) {
        const char *path = tm_xml_get(child, "picture");
        if ((path && !carry_picture(path, from, to, error)) || !carry_below(child, from, to, error))
            return FALSE;
    }
    return TRUE;
}

gboolean tm_pictures_carry(const char *text, const char *from, const char *to, GError **error)
{
    g_autoptr(TmXmlDocument) document =
        tm_file_kind(text) == TM_FILE_TILE_SET ? tm_tile_set_parse(text, from, NULL) : NULL;
    g_autofree char *old_folder = g_canonicalize_filename("..", from);
    g_autofree char *new_folder = g_canonicalize_filename("..", to);
    return !document || carry_below(document->root, old_folder, new_folder, error);
}
