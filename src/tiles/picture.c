#include "tiles/picture.h"

#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <stdio.h>
#include <string.h>

#define MOST_LINKS 8
#define SLASHES "/\\"

gboolean tm_picture_path_is_local(const char *path)
{
    g_auto(GStrv) names = g_strsplit_set(path, SLASHES, -1);
    return *path && !strchr(SLASHES, *path) && !strchr(path, ':') &&
           !g_strv_contains((const char *const *)names, "..");
}

/* The part of an absolute path below the folder, or NULL. */
static const char *below(const char *folder, const char *file)
{
    gsize length = strlen(folder);
    if (strncmp(file, folder, length) != 0)
        return NULL;
    return G_IS_DIR_SEPARATOR(folder[length - 1]) || G_IS_DIR_SEPARATOR(file[length]) ? file + length : NULL;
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
        place = links_left > 0 && below(folder, target)
                    ? follow(folder, below(folder, target), links_left - 1)
                    : NULL;
    }
    return g_steal_pointer(&place);
}

char *tm_follow_inside(const char *folder, const char *path)
{
    return folder && tm_picture_path_is_local(path) ? follow(folder, path, MOST_LINKS) : NULL;
}

static guint32 big_endian(const char *bytes)
{
    guint32 number = 0;
    memcpy(&number, bytes, sizeof number);
    return GUINT32_FROM_BE(number);
}

static char *judge_content(const char *file, const char *path)
{
    char head[4096] = {0};
    FILE *stream = g_fopen(file, "rb");
    gsize length = stream ? fread(head, 1, sizeof head - 1, stream) : 0;
    if (!stream || fclose(stream) != 0)
        return g_strdup_printf(_("The picture “%s” cannot be read."), path);
    if (length < 24 || !g_str_has_prefix(head, "\x89PNG\r\n"))
        return strstr(head, "<svg") ? NULL : g_strdup_printf(_("“%s” is not an SVG or PNG picture."), path);
    if (MAX(big_endian(head + 16), big_endian(head + 20)) > TM_MAX_PICTURE_PIXELS)
        return g_strdup_printf(_("The picture “%s” is more than %d pixels across."), path,
                               TM_MAX_PICTURE_PIXELS);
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
    return judge_content(file, path);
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
