#include "formats/file.h"

#include "formats/guard.h"
#include "formats/xml/scan.h"

#include <gio/gio.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <stdlib.h>

#define MOST_LINKS 40
#define NEW_FILE_MODE 0666
#define PERMISSION_BITS 0777
#define WRITE_ACCESS 2

static gboolean refuse(GError **error, GIOErrorEnum code, const char *message)
{
    g_set_error_literal(error, G_IO_ERROR, (int)code, message);
    return FALSE;
}

gboolean tm_file_check_size(guint64 size, GError **error)
{
    if (size > TM_MAX_FILE_SIZE)
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE,
                    _("The file is larger than the limit of %d MB."), TM_MAX_FILE_MEGABYTES);
    return size <= TM_MAX_FILE_SIZE;
}

static gboolean check_ordinary(const GStatBuf *status, GError **error)
{
    if (S_ISDIR(status->st_mode))
        return refuse(error, G_IO_ERROR_IS_DIRECTORY, _("This is a folder, not a file."));
    if (!S_ISREG(status->st_mode))
        return refuse(error, G_IO_ERROR_NOT_REGULAR_FILE, _("This is not an ordinary file."));
    return TRUE;
}

static gboolean explain_read_failure(const GError *cause, GError **error)
{
    if (cause->code == G_FILE_ERROR_NOENT || cause->code == G_FILE_ERROR_NOTDIR)
        return refuse(error, G_IO_ERROR_NOT_FOUND, _("There is no such file."));
    if (cause->code == G_FILE_ERROR_ACCES || cause->code == G_FILE_ERROR_PERM)
        return refuse(error, G_IO_ERROR_PERMISSION_DENIED,
                      _("You do not have permission to read this file."));
    return refuse(error, G_IO_ERROR_FAILED, cause->message);
}

static gboolean read_contents(const char *path, char **contents, gsize *length, GError **error)
{
    GStatBuf status;
    gboolean exists = g_stat(path, &status) == 0;
    if (exists && (!check_ordinary(&status, error) || !tm_file_check_size((guint64)status.st_size, error)))
        return FALSE;
    tm_guard_note_input(path);
    /* Files that the system makes up as they are read have no size, and some have no end. */
    if (exists && status.st_size == 0) {
        *contents = g_strdup("");
        *length = 0;
        return TRUE;
    }
    g_autoptr(GError) cause = NULL;
    return g_file_get_contents(path, contents, length, &cause) || explain_read_failure(cause, error);
}

GBytes *tm_file_read_bytes(const char *path, GError **error)
{
    char *contents = NULL;
    gsize length = 0;
    return read_contents(path, &contents, &length, error) ? g_bytes_new_take(contents, length) : NULL;
}

char *tm_file_read_text(const char *path, GError **error)
{
    char *contents = NULL;
    gsize length = 0;
    return read_contents(path, &contents, &length, error) ? tm_text_decode_take(contents, length, error)
                                                          : NULL;
}

char *tm_file_load_text(const char *path, TmProblems *problems)
{
    g_autoptr(GError) error = NULL;
    char *text = tm_file_read_text(path, &error);
    if (!text)
        tm_problems_add(problems, TM_SEVERITY_ERROR, path, tm_error_line(error), "%s", error->message);
    return text;
}

static char *follow_links(const char *path)
{
    char *current = g_strdup(path);
    for (int i = 0; i < MOST_LINKS && g_file_test(current, G_FILE_TEST_IS_SYMLINK); i++) {
        g_autofree char *target = g_file_read_link(current, NULL);
        if (!target)
            break;
        g_autofree char *folder = g_path_get_dirname(current);
        g_free(current);
        current = g_path_is_absolute(target) ? g_strdup(target) : g_build_filename(folder, target, NULL);
    }
    return current;
}

static gboolean explain_save_failure(const GError *cause, GError **error)
{
    switch (cause->code) {
    case G_FILE_ERROR_NOSPC:
        return refuse(error, G_IO_ERROR_NO_SPACE, _("The disk is full."));
    case G_FILE_ERROR_ROFS:
        return refuse(error, G_IO_ERROR_READ_ONLY, _("The disk is read-only."));
    case G_FILE_ERROR_ACCES:
    case G_FILE_ERROR_PERM:
        return refuse(error, G_IO_ERROR_PERMISSION_DENIED,
                      _("You do not have permission to write in this folder."));
    case G_FILE_ERROR_NOENT:
    case G_FILE_ERROR_NOTDIR:
        return refuse(error, G_IO_ERROR_NOT_FOUND, _("The folder does not exist."));
    case G_FILE_ERROR_NAMETOOLONG:
        return refuse(error, G_IO_ERROR_FILENAME_TOO_LONG, _("The file’s name is too long."));
    default:
        return refuse(error, G_IO_ERROR_FAILED, cause->message);
    }
}

gboolean tm_file_save(const char *path, const void *data, gsize length, GError **error)
{
    if (g_cancellable_set_error_if_cancelled(g_cancellable_get_current(), error))
        return FALSE;
    g_autofree char *target = follow_links(path);
    GStatBuf status;
    gboolean exists = g_stat(target, &status) == 0;
    if (exists && !check_ordinary(&status, error))
        return FALSE;
    if (!tm_guard_check(target, data, length, error))
        return FALSE;
    if (exists && g_access(target, WRITE_ACCESS) != 0)
        return refuse(error, G_IO_ERROR_READ_ONLY, _("The file is read-only."));

    int mode = exists ? (int)(status.st_mode & PERMISSION_BITS) : NEW_FILE_MODE;
    g_autoptr(GError) cause = NULL;
    GFileSetContentsFlags flags = G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE;
    if (!g_file_set_contents_full(target, data, (gssize)length, flags, mode, &cause))
        return explain_save_failure(cause, error);
    /* The umask may have taken permissions away. Some disks have none to set, which is no failure to save. */
    if (exists)
        (void)g_chmod(target, mode);
    return TRUE;
}

gboolean tm_file_save_bytes(const char *path, GBytes *bytes, GError **error)
{
    gsize size = 0;
    const void *data = g_bytes_get_data(bytes, &size);
    return tm_file_save(path, size > 0 ? data : "", size, error);
}

char *tm_xml_declare_utf8(const char *text)
{
    TmSpan encoding = tm_xml_scan_encoding(text);
    if (encoding.start == encoding.end || tm_span_is(encoding, "UTF-8"))
        return g_strdup(text);
    return g_strdup_printf("%.*sUTF-8%s", (int)(encoding.start - text), text, encoding.end);
}

gboolean tm_file_save_xml(const char *path, const char *text, GError **error)
{
    g_autofree char *corrected = tm_xml_declare_utf8(text);
    return tm_file_save(path, corrected, strlen(corrected), error);
}

gboolean tm_path_has_suffix(const char *path, const char *suffix)
{
    g_autofree char *lower = g_ascii_strdown(path, -1);
    return g_str_has_suffix(lower, suffix);
}

gboolean tm_file_is_pack(const char *path)
{
    return tm_path_has_suffix(path, TM_PACK_SUFFIX) || tm_path_has_suffix(path, ".zip");
}

char *tm_file_relative_path(const char *folder, const char *file)
{
    g_auto(GStrv) from = g_strsplit(folder, G_DIR_SEPARATOR_S, -1);
    g_auto(GStrv) to = g_strsplit(file, G_DIR_SEPARATOR_S, -1);
    guint shared = 0;
    while (from[shared] && to[shared] && g_str_equal(from[shared], to[shared]))
        shared++;
    /* On Windows, no relative path leads to another drive. */
    if (shared == 0)
        return g_strjoinv("/", to);
    GString *path = g_string_new(NULL);
    for (guint i = shared; from[i] && *from[i]; i++)
        g_string_append(path, "../");
    g_autofree char *rest = g_strjoinv("/", to + shared);
    return g_string_free(g_string_append(path, rest), FALSE);
}

char *tm_file_identify(const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GFileInfo) info =
        g_file_query_info(file, G_FILE_ATTRIBUTE_ID_FILE, G_FILE_QUERY_INFO_NONE, NULL, NULL);
    return info ? g_strdup(g_file_info_get_attribute_string(info, G_FILE_ATTRIBUTE_ID_FILE)) : NULL;
}

char *tm_file_real_path(const char *path)
{
#ifdef G_OS_UNIX
    g_autofree char *real = realpath(path, NULL);
    if (real)
        return g_steal_pointer(&real);
#endif
    return g_canonicalize_filename(path, NULL);
}

const char *tm_path_below(const char *folder, const char *file)
{
    gsize length = strlen(folder);
    if (strncmp(file, folder, length) != 0)
        return NULL;
    return G_IS_DIR_SEPARATOR(folder[length - 1]) || G_IS_DIR_SEPARATOR(file[length]) ? file + length : NULL;
}
