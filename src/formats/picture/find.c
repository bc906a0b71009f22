#include "formats/picture/find.h"

#include "formats/file.h"

#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <string.h>

#define MOST_LINKS 8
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

GBytes *tm_picture_read(const char *folder, const char *path, TmPictureFault *fault)
{
    g_autofree char *file = tm_follow_inside(folder, path);
    GStatBuf status;
    GBytes *bytes = NULL;
    if (!file)
        *fault = folder ? TM_PICTURE_OUTSIDE : TM_PICTURE_UNSAVED;
    else if (!g_file_test(file, G_FILE_TEST_IS_REGULAR) || g_stat(file, &status) != 0)
        *fault = TM_PICTURE_MISSING;
    else if (status.st_size > (goffset)TM_MAX_FILE_SIZE)
        *fault = TM_PICTURE_TOO_LARGE;
    else if (!(bytes = tm_file_read_bytes(file, NULL)))
        *fault = TM_PICTURE_UNREADABLE;
    return bytes;
}

char *tm_picture_fault_describe(TmPictureFault fault, const char *path)
{
    switch (fault) {
    case TM_PICTURE_SOUND:
        break;
    case TM_PICTURE_UNSAVED:
        return g_strdup_printf(_("The picture “%s” cannot be found until the set is saved."), path);
    case TM_PICTURE_OUTSIDE:
        return g_strdup_printf(_("The picture “%s” is outside the set’s folder."), path);
    case TM_PICTURE_MISSING:
        return g_strdup_printf(_("The picture “%s” is missing."), path);
    case TM_PICTURE_TOO_LARGE:
        return g_strdup_printf(_("The picture “%s” is larger than %d MB."), path, TM_MAX_FILE_MEGABYTES);
    case TM_PICTURE_UNREADABLE:
        return g_strdup_printf(_("The picture “%s” cannot be read."), path);
    case TM_PICTURE_UNKNOWN:
        return g_strdup_printf(
            _("“%s” is not a picture that can be opened here. Save it as a PNG, JPEG or SVG."), path);
    case TM_PICTURE_DAMAGED:
        return g_strdup_printf(_("The picture “%s” is damaged."), path);
    case TM_PICTURE_TOO_WIDE:
        return g_strdup_printf(
            _("The picture “%s” is more than %d pixels across, or has over %d million in all."), path,
            TM_MAX_PICTURE_SIDE, TM_MAX_PICTURE_PIXELS / 1000000);
    case TM_PICTURE_NO_ROOM:
        return g_strdup_printf(
            _("The picture “%s” does not fit in memory beside the others. Make them smaller."), path);
    case TM_PICTURE_NESTED:
        return g_strdup_printf(_("The picture “%s” declares entities, or takes in something other than PNG "
                                 "and JPEG images. Save it as a plain SVG or as a PNG."),
                               path);
    case TM_PICTURE_COMPLEX:
        return g_strdup_printf(_("The picture “%s” would take too long to draw. Save it as a PNG."), path);
    }
    return NULL;
}
