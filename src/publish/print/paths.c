#include "publish/print/paths.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <locale.h>
#ifdef __APPLE__
#include <xlocale.h>
#endif

#define NEW_FOLDER_MODE 0777

gboolean tm_name_is_device(const char *name)
{
    return g_regex_match_simple("^(con|prn|aux|nul|com[0-9]|lpt[0-9])(\\.|$)", name, G_REGEX_CASELESS, 0);
}

char *tm_safe_file_name(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(*text ? text : "-", -1);
    g_autofree char *composed = g_utf8_normalize(valid, -1, G_NORMALIZE_NFC);
    char *name = g_strconcat(tm_name_is_device(composed) ? "_" : "", composed, NULL);
    /* Windows drops a last dot or space. */
    for (char *c = name; *c; c++)
        if (g_ascii_iscntrl(*c) || strchr("/\\:*?\"<>|", *c) || (c == name && *c == '.') ||
            (!c[1] && strchr(". ", *c)))
            *c = '-';
    return name;
}

char *tm_claim_file_name(GHashTable *taken, const char *wanted)
{
    const char *dot = strrchr(wanted, '.');
    int stem = (int)(dot && !strchr(dot, '/') ? (gsize)(dot - wanted) : strlen(wanted));
    char *name = g_strdup(wanted);
    for (guint number = 2; !g_hash_table_add(taken, tm_file_name_key(name)); number++) {
        g_free(name);
        name = g_strdup_printf("%.*s-%u%s", stem, wanted, number, wanted + stem);
    }
    return name;
}

char *tm_file_name_key(const char *name)
{
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    g_autofree char *folded = g_utf8_casefold(valid, -1);
    return g_utf8_normalize(folded, -1, G_NORMALIZE_DEFAULT);
}

#ifdef G_OS_WIN32
gpointer tm_utf8_names_begin(void)
{
    _configthreadlocale(_ENABLE_PER_THREAD_LOCALE);
    char *previous = g_strdup(setlocale(LC_CTYPE, NULL));
    setlocale(LC_CTYPE, ".UTF8");
    return previous;
}

void tm_utf8_names_end(gpointer previous)
{
    setlocale(LC_CTYPE, previous);
    g_free(previous);
}
#else
gpointer tm_utf8_names_begin(void)
{
    locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", NULL);
    /* The name on macOS. */
    if (!utf8)
        utf8 = newlocale(LC_CTYPE_MASK, "UTF-8", NULL);
    return utf8 ? uselocale(utf8) : NULL;
}

void tm_utf8_names_end(gpointer previous)
{
    if (previous)
        freelocale(uselocale(previous));
}
#endif

gboolean tm_path_is_taken(const char *path)
{
    return g_file_test(path, G_FILE_TEST_EXISTS) || g_file_test(path, G_FILE_TEST_IS_SYMLINK);
}

char *tm_path_unused(const char *folder, const char *name)
{
    g_autofree char *first = g_build_filename(folder, name, NULL);
    char *path = g_strdup(first);
    for (guint number = 2; tm_path_is_taken(path); number++) {
        g_free(path);
        path = g_strdup_printf("%s-%u", first, number);
    }
    return path;
}

gboolean tm_refuse_folder(GError **error)
{
    int cause = errno;
    g_set_error(error, G_IO_ERROR, (int)g_io_error_from_errno(cause), _("The folder cannot be made: %s."),
                g_strerror(cause));
    return FALSE;
}

gboolean tm_make_folder(const char *path, GError **error)
{
    return g_mkdir_with_parents(path, NEW_FOLDER_MODE) == 0 || tm_refuse_folder(error);
}
