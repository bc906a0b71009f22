#include "publish/print/bundle.h"

#include "formats/file.h"
#include "formats/references.h"
#include "publish/print/paths.h"

#include <archive.h>
#include <archive_entry.h>
#include <glib/gi18n-lib.h>

#define FILE_MODE 0644
/* Any fixed date will do. This is 2 January 2000. */
#define FILE_TIME 946771200

static void clear_file(gpointer data)
{
    TmBundleFile *file = data;
    g_free(file->name);
    g_bytes_unref(file->bytes);
}

GArray *tm_bundle_new(void)
{
    GArray *bundle = g_array_new(FALSE, FALSE, sizeof(TmBundleFile));
    g_array_set_clear_func(bundle, clear_file);
    return bundle;
}

void tm_bundle_add(GArray *bundle, const char *name, GBytes *bytes)
{
    g_array_append_vals(bundle, &(TmBundleFile){g_strdup(name), g_bytes_ref(bytes)}, 1);
}

char *tm_bundle_resolve(const char *from, const char *path)
{
    if (!*path || strchr("/\\", *path))
        return NULL;
    g_autofree char *joined = g_strconcat(from, "/../", path, NULL);
    g_auto(GStrv) names = g_strsplit_set(joined, "/\\", -1);
    g_autoptr(GPtrArray) kept = g_ptr_array_new();
    for (GStrv name = names; *name; name++) {
        if (g_str_equal(*name, "..") && kept->len == 0)
            return NULL;
        if (g_str_equal(*name, ".."))
            g_ptr_array_set_size(kept, (int)kept->len - 1);
        else if (**name && !g_str_equal(*name, "."))
            g_ptr_array_add(kept, *name);
    }
    g_ptr_array_add(kept, NULL);
    return g_strjoinv("/", (GStrv)kept->pdata);
}

/* Names */

typedef struct {
    GHashTable *by_name; /* From each old name to the new */
    GHashTable *by_key;  /* The same, for a reference that only a lenient disk would have followed */
    const char *from;    /* The old name of the file that is being mended */
} Renaming;

/* `taken` has the key of each new name so far, of a folder too. Each step is renamed once, so that what
 * shares a folder still does. */
static const char *rename_path(const Renaming *renaming, GHashTable *taken, const char *name)
{
    const char *known = g_hash_table_lookup(renaming->by_name, name);
    if (known)
        return known;
    const char *slash = strrchr(name, '/');
    g_autofree char *folder = slash ? g_strndup(name, (gsize)(slash - name)) : NULL;
    g_autofree char *step = tm_safe_file_name(slash ? slash + 1 : name);
    g_autofree char *wanted =
        folder ? g_strconcat(rename_path(renaming, taken, folder), "/", step, NULL) : g_strdup(step);
    char *renamed = tm_claim_file_name(taken, wanted);
    g_hash_table_insert(renaming->by_name, g_strdup(name), renamed);
    g_hash_table_insert(renaming->by_key, tm_file_name_key(name), renamed);
    return renamed;
}

static char *mend_reference(TmReferenceKind kind, const char *path, gpointer data)
{
    const Renaming *renaming = data;
    g_autofree char *old = tm_bundle_resolve(renaming->from, path);
    g_autofree char *key = old ? tm_file_name_key(old) : NULL;
    const char *target = old ? g_hash_table_lookup(renaming->by_name, old) : NULL;
    if (old && !target)
        target = g_hash_table_lookup(renaming->by_key, key);
    const char *from = g_hash_table_lookup(renaming->by_name, renaming->from);
    g_autofree char *reached = tm_bundle_resolve(from, path);
    if (!target || g_strcmp0(reached, target) == 0)
        return NULL;
    g_autofree char *rooted_from = g_build_filename(G_DIR_SEPARATOR_S, from, "..", NULL);
    g_autofree char *folder = g_canonicalize_filename(rooted_from, NULL);
    g_autofree char *file = g_canonicalize_filename(target, G_DIR_SEPARATOR_S);
    return tm_file_relative_path(folder, file);
}

static gboolean mend_link(const GMatchInfo *match, GString *result, gpointer renaming)
{
    g_autofree char *link = g_match_info_fetch(match, 0);
    g_autofree char *path = g_uri_unescape_string(link, NULL);
    g_autofree char *mended = path ? mend_reference(TM_REFERENCE_PICTURE, path, renaming) : NULL;
    if (mended)
        g_string_append_uri_escaped(result, mended, "/", TRUE);
    else
        g_string_append(result, link);
    return FALSE;
}

/* An SVG names the images that it takes in by their URIs. */
static char *mend_links(const char *svg, Renaming *renaming)
{
    g_autoptr(GRegex) link =
        g_regex_new("(?<=href=[\"'])[^\"'#:]++(?=[\"'])", G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT, NULL);
    return g_regex_replace_eval(link, svg, -1, 0, G_REGEX_MATCH_DEFAULT, mend_link, renaming, NULL);
}

static void mend_file(TmBundleFile *file, Renaming *renaming)
{
    g_autofree char *text = tm_text_decode(file->bytes, NULL);
    gboolean is_svg = tm_path_has_suffix(file->name, ".svg");
    if (!text || (!is_svg && tm_file_kind(text) == TM_FILE_UNKNOWN))
        return;
    renaming->from = file->name;
    g_autofree char *mended =
        is_svg ? mend_links(text, renaming) : tm_references_rewrite(text, mend_reference, renaming);
    if (!mended || g_str_equal(mended, text))
        return;
    char *declared = tm_xml_declare_utf8(mended);
    g_bytes_unref(file->bytes);
    file->bytes = g_bytes_new_take(declared, strlen(declared));
}

void tm_bundle_make_portable(GArray *bundle)
{
    g_autoptr(GHashTable) by_name = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GHashTable) by_key = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Renaming renaming = {by_name, by_key, NULL};
    for (guint i = 0; i < bundle->len; i++)
        rename_path(&renaming, taken, tm_bundle_file(bundle, i)->name);
    for (guint i = 0; i < bundle->len; i++) {
        TmBundleFile *file = tm_bundle_file(bundle, i);
        mend_file(file, &renaming);
        g_autofree char *old = file->name;
        file->name = g_strdup(g_hash_table_lookup(by_name, old));
    }
}

/* ZIP */

static la_ssize_t append(struct archive *archive, void *zip, const void *data, size_t length)
{
    g_byte_array_append(zip, data, (guint)length);
    return (la_ssize_t)length;
}

static gboolean write_file(struct archive *archive, const TmBundleFile *file)
{
    gsize size = 0;
    const void *data = g_bytes_get_data(file->bytes, &size);
    struct archive_entry *entry = archive_entry_new();
    archive_entry_copy_pathname(entry, file->name);
    archive_entry_set_mode(entry, AE_IFREG | FILE_MODE);
    archive_entry_set_mtime(entry, FILE_TIME, 0);
    archive_entry_set_size(entry, (la_int64_t)size);
    gboolean ok =
        archive_write_header(archive, entry) >= ARCHIVE_WARN && archive_write_data(archive, data, size) >= 0;
    archive_entry_free(entry);
    return ok;
}

GBytes *tm_bundle_zip(const GArray *bundle, GError **error)
{
    g_autoptr(GByteArray) zip = g_byte_array_new();
    gpointer locale = tm_utf8_names_begin();
    struct archive *archive = archive_write_new();
    archive_write_set_format_zip(archive);
    archive_write_set_bytes_in_last_block(archive, 1);
    gboolean ok = archive_write_open(archive, zip, NULL, append, NULL) == ARCHIVE_OK;
    for (guint i = 0; ok && i < bundle->len; i++)
        ok = write_file(archive, tm_bundle_file(bundle, i));
    ok = ok && archive_write_close(archive) == ARCHIVE_OK;
    if (!ok)
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_FAILED, _("The pack could not be made: %s."),
                    archive_error_string(archive));
    archive_write_free(archive);
    tm_utf8_names_end(locale);
    return ok ? g_byte_array_free_to_bytes(g_steal_pointer(&zip)) : NULL;
}
