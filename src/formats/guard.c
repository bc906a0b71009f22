#include "formats/guard.h"

#include "formats/file.h"

#include <gio/gio.h>
#include <glib/gi18n-lib.h>

#define OPENING_BYTES 65536

G_LOCK_DEFINE_STATIC(inputs);
static GHashTable *inputs; /* Their identities on the disk. NULL while the guard is off */
static gboolean forced;

void tm_guard_enable(gboolean force)
{
    inputs = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    forced = force;
}

/* The same through any link, and in any letter case. NULL if there is no such file. */
static char *identify(const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GFileInfo) info =
        g_file_query_info(file, G_FILE_ATTRIBUTE_ID_FILE, G_FILE_QUERY_INFO_NONE, NULL, NULL);
    return info ? g_strdup(g_file_info_get_attribute_string(info, G_FILE_ATTRIBUTE_ID_FILE)) : NULL;
}

void tm_guard_note_input(const char *path)
{
    char *identity = inputs ? identify(path) : NULL;
    if (!identity)
        return;
    G_LOCK(inputs);
    g_hash_table_add(inputs, identity);
    G_UNLOCK(inputs);
}

/* The name counts too, as a document may be too broken to be told by its text. */
static gboolean is_document(const char *path)
{
    g_autoptr(GMappedFile) file =
        g_file_test(path, G_FILE_TEST_IS_REGULAR) ? g_mapped_file_new(path, FALSE, NULL) : NULL;
    if (!file || g_mapped_file_get_length(file) == 0)
        return FALSE;
    g_autofree char *opening =
        g_strndup(g_mapped_file_get_contents(file), MIN(g_mapped_file_get_length(file), OPENING_BYTES));
    TmFileKind kind = tm_file_kind(opening);
    /* Any JSON looks like a saved game. */
    return tm_file_is_pack(path) || tm_path_has_suffix(path, ".xml") || tm_path_has_suffix(path, ".jcz") ||
           (kind != TM_FILE_UNKNOWN && (kind != TM_FILE_JCZ_GAME || strstr(opening, "\"replay\"")));
}

gboolean tm_guard_check(const char *path, GError **error)
{
    g_autofree char *identity = inputs ? identify(path) : NULL;
    if (!identity)
        return TRUE;
    G_LOCK(inputs);
    gboolean is_input = g_hash_table_contains(inputs, identity);
    G_UNLOCK(inputs);
    const char *refusal =
        is_input ? _("This file is one of the command’s own inputs. Choose another name for the output.")
        : !forced && is_document(path)
            ? _("This file is already there, and may hold someone’s work. To replace it, add --force.")
            : NULL;
    if (refusal)
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_EXISTS, refusal);
    return !refusal;
}
