#include "formats/guard.h"

#include "formats/file.h"

#include <gio/gio.h>
#include <glib/gi18n-lib.h>

#define OPENING_BYTES 1024

G_LOCK_DEFINE_STATIC(inputs);
static GHashTable *inputs; /* Their identities on the disk. NULL while the guard is off */
static gboolean forced;

void tm_guard_enable(gboolean force)
{
    inputs = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    forced = force;
}

void tm_guard_note_input(const char *path)
{
    char *identity = inputs ? tm_file_identify(path) : NULL;
    if (!identity)
        return;
    G_LOCK(inputs);
    g_hash_table_add(inputs, identity);
    G_UNLOCK(inputs);
}

/* The outputs that may simply be made again, by how they start. Gives -1 for anything else. */
static int find_kind(const char *data, gsize length)
{
    static const char *const starts[] = {
        "\\x89PNG",        "\\xFF\\xD8\\xFF",
        "%PDF-",           "(<\\?xml[^>]*>\\s*)?<svg",
        "<!DOCTYPE html>", "(\\xEF\\xBB\\xBF)?\\w+(,\\w+)+\\r?\\n",
        "{\"SaveName\":",
    };
    for (guint i = 0; data && i < G_N_ELEMENTS(starts); i++) {
        g_autoptr(GRegex) start =
            g_regex_new(starts[i], G_REGEX_RAW | G_REGEX_ANCHORED, G_REGEX_MATCH_DEFAULT, NULL);
        if (g_regex_match_full(start, data, (gssize)MIN(length, OPENING_BYTES), 0, G_REGEX_MATCH_DEFAULT,
                               NULL, NULL))
            return (int)i;
    }
    return -1;
}

/* What is no ordinary file, saving refuses in its own words. */
static gboolean may_replace(const char *path, const char *data, gsize length)
{
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return TRUE;
    g_autoptr(GMappedFile) old = g_mapped_file_new(path, FALSE, NULL);
    int kind = find_kind(data, length);
    return old &&
           (g_mapped_file_get_length(old) == 0 ||
            (kind >= 0 && kind == find_kind(g_mapped_file_get_contents(old), g_mapped_file_get_length(old))));
}

gboolean tm_guard_check(const char *path, const void *data, gsize length, GError **error)
{
    g_autofree char *identity = inputs ? tm_file_identify(path) : NULL;
    if (!identity)
        return TRUE;
    G_LOCK(inputs);
    gboolean is_input = g_hash_table_contains(inputs, identity);
    G_UNLOCK(inputs);
    const char *refusal =
        is_input ? _("This file is one of the command’s own inputs. Choose another name for the output.")
        : !forced && !may_replace(path, data, length)
            ? _("This file is already there, and may hold someone’s work. To replace it, add --force.")
            : NULL;
    if (refusal)
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_EXISTS, refusal);
    return !refusal;
}
