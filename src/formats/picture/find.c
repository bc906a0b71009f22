#include "formats/picture/find.h"

#include "formats/file.h"
#include "formats/picture/svg.h"

#include <gio/gio.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <string.h>

#define MOST_LINKS 8
#define MOST_VERDICTS 32768
#define SLASHES "/\\"

gboolean tm_picture_path_is_local(const char *path)
{
    g_auto(GStrv) names = g_strsplit_set(path, SLASHES, -1);
    return *path && !strchr(SLASHES, *path) && !strchr(path, ':') &&
           !g_strv_contains((const char *const *)names, "..");
}

/* Walks down from the folder a name at a time. Gives NULL if a link leads out of it. */
static char *follow(const char *folder, const char *path, guint links_left)
{
    g_auto(GStrv) names = g_strsplit_set(path, SLASHES, -1);
    g_autofree char *place = g_strdup(folder);
    for (GStrv name = names; *name && place; name++) {
        g_autofree char *parent = g_steal_pointer(&place);
        place = g_canonicalize_filename(*name, parent);
        g_autofree char *link = g_str_equal(place, parent) ? NULL : g_file_read_link(place, NULL);
        if (!link)
            continue;
        g_autofree char *target = g_canonicalize_filename(link, parent);
        g_free(place);
        place = links_left > 0 && tm_path_below(folder, target)
                    ? follow(folder, tm_path_below(folder, target), links_left - 1)
                    : NULL;
    }
    return g_steal_pointer(&place);
}

char *tm_follow_inside(const char *folder, const char *path)
{
    return folder && tm_picture_path_is_local(path) ? follow(folder, path, MOST_LINKS) : NULL;
}

static guint32 big_endian(const guchar *bytes)
{
    guint32 number = 0;
    memcpy(&number, bytes, sizeof number);
    return GUINT32_FROM_BE(number);
}

guint tm_png_side(const guchar *bytes, gsize length)
{
    static const char start[] = "\x89PNG\r\n\x1A\n\0\0\0\rIHDR";
    if (length < 24 || memcmp(bytes, start, sizeof start - 1) != 0)
        return 0;
    return MAX(big_endian(bytes + 16), big_endian(bytes + 20));
}

GBytes *tm_picture_load(const char *file, TmPictureFault *fault)
{
    g_autoptr(GBytes) bytes = tm_file_read_bytes(file, NULL);
    *fault = TM_PICTURE_UNREADABLE;
    if (!bytes)
        return NULL;
    guint side = tm_png_side(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    if (side == 0) {
        char *text = tm_svg_admit(bytes, fault);
        return text ? g_bytes_new_take(text, strlen(text)) : NULL;
    }
    *fault = side > TM_MAX_PICTURE_PIXELS ? TM_PICTURE_TOO_WIDE : TM_PICTURE_SOUND;
    return *fault ? NULL : g_steal_pointer(&bytes);
}

/* A set is read again at each keystroke, and names its pictures each time. */
static TmPictureFault recall_fault(const char *file)
{
    static GMutex lock;
    static GHashTable *verdicts;
    g_autoptr(GFile) handle = g_file_new_for_path(file);
    g_autoptr(GFileInfo) info = g_file_query_info(handle, "etag::value,standard::size", 0, NULL, NULL);
    if (!info)
        return TM_PICTURE_UNREADABLE;
    g_autofree char *key = g_strdup_printf("%s %" G_GOFFSET_FORMAT " %s", g_file_info_get_etag(info),
                                           g_file_info_get_size(info), file);
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
    if (!verdicts)
        verdicts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    gpointer known = NULL;
    if (g_hash_table_lookup_extended(verdicts, key, NULL, &known))
        return GPOINTER_TO_UINT(known);
    if (g_hash_table_size(verdicts) == MOST_VERDICTS)
        g_hash_table_remove_all(verdicts);
    TmPictureFault fault = TM_PICTURE_SOUND;
    g_autoptr(GBytes) bytes = tm_picture_load(file, &fault);
    if (fault != TM_PICTURE_UNREADABLE)
        g_hash_table_insert(verdicts, g_steal_pointer(&key), GUINT_TO_POINTER(fault));
    return fault;
}

static char *describe(TmPictureFault fault, const char *path)
{
    switch (fault) {
    case TM_PICTURE_SOUND:
        break;
    case TM_PICTURE_UNREADABLE:
        return g_strdup_printf(_("The picture “%s” cannot be read."), path);
    case TM_PICTURE_UNKNOWN:
        return g_strdup_printf(_("“%s” is not an SVG or PNG picture."), path);
    case TM_PICTURE_TOO_WIDE:
        return g_strdup_printf(_("The picture “%s” is more than %d pixels across."), path,
                               TM_MAX_PICTURE_PIXELS);
    case TM_PICTURE_NESTED:
        return g_strdup_printf(_("The picture “%s” declares entities, or takes in something other than PNG "
                                 "and JPEG images. Save it as a plain SVG or as a PNG."),
                               path);
    case TM_PICTURE_COMPLEX:
        return g_strdup_printf(_("The picture “%s” would take too long to draw. Save it as a PNG."), path);
    }
    return NULL;
}

/* What is wrong with the file, or NULL. */
static char *judge(const char *file, const char *path)
{
    GStatBuf status;
    if (!file)
        return g_strdup_printf(_("The picture “%s” is outside the set’s folder."), path);
    if (!g_file_test(file, G_FILE_TEST_IS_REGULAR) || g_stat(file, &status) != 0)
        return g_strdup_printf(_("The picture “%s” is missing."), path);
    if (status.st_size > (goffset)TM_MAX_PICTURE_MEGABYTES << 20)
        return g_strdup_printf(_("The picture “%s” is larger than %d MB."), path, TM_MAX_PICTURE_MEGABYTES);
    return describe(recall_fault(file), path);
}

char *tm_picture_find(const char *folder, const char *path, char **why)
{
    g_autofree char *file = tm_follow_inside(folder, path);
    g_autofree char *fault =
        folder ? judge(file, path)
               : g_strdup_printf(_("The picture “%s” cannot be found until the set is saved."), path);
    if (!fault)
        return g_steal_pointer(&file);
    if (why)
        *why = g_steal_pointer(&fault);
    return NULL;
}
