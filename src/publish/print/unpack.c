/* The part of pack.h that opens a pack. All of it is read and checked before anything is written. */
#include "publish/print/pack.h"

#include "formats/file.h"
#include "publish/print/bundle.h"
#include "publish/print/paths.h"

#include <archive.h>
#include <archive_entry.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

#define NEW_FOLDER_MODE 0777
#define CHUNK_SIZE 16384
#define MAX_NAME_BYTES 255

typedef struct {
    GArray *bundle;
    GHashTable *files;   /* The keys of the names */
    GHashTable *folders; /* And of the folders that they lie in */
} Contents;

/* Windows drops a last dot or space. That rule also bars "." and "..". */
static gboolean is_safe_step(const char *name)
{
    gsize length = strlen(name);
    for (const char *c = name; *c; c++)
        if (g_ascii_iscntrl(*c) || *c == '\\' || *c == ':')
            return FALSE;
    return length > 0 && length <= MAX_NAME_BYTES && !strchr(". ", name[length - 1]) &&
           !tm_name_is_device(name);
}

gboolean tm_pack_name_is_safe(const char *name)
{
    if (!*name || !g_utf8_validate(name, -1, NULL))
        return FALSE;
    g_auto(GStrv) steps = g_strsplit(name, "/", TM_PACK_MAX_DEPTH + 1);
    for (GStrv step = steps; *step; step++)
        if (!is_safe_step(*step))
            return FALSE;
    return g_strv_length(steps) <= TM_PACK_MAX_DEPTH;
}

char *tm_pack_folder_name(const char *path)
{
    g_autofree char *name = g_path_get_basename(path);
    char *dot = strrchr(name, '.');
    if (dot && dot != name)
        *dot = '\0';
    return tm_safe_file_name(name);
}

/* Reading */

G_GNUC_PRINTF(2, 3) static gboolean refuse(GError **error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(error, g_error_new_valist(G_IO_ERROR, G_IO_ERROR_INVALID_DATA, format, arguments));
    va_end(arguments);
    return FALSE;
}

static gboolean refuse_damaged(GError **error)
{
    return refuse(error, _("This is not a pack, or it is damaged."));
}

static gboolean refuse_large(GError **error)
{
    return refuse(error, _("A pack can hold at most %1$d files and %2$d MB."), TM_PACK_MAX_FILES,
                  TM_PACK_MAX_MEGABYTES);
}

/* Whether no other file has this name, or needs it or one of its folders to be something else. */
static gboolean claim_name(Contents *contents, const char *name)
{
    char *key = tm_file_name_key(name);
    gboolean unused = !g_hash_table_contains(contents->folders, key);
    for (const char *slash = strchr(key, '/'); slash; slash = strchr(slash + 1, '/')) {
        char *folder = g_strndup(key, (gsize)(slash - key));
        unused &= !g_hash_table_contains(contents->files, folder);
        g_hash_table_add(contents->folders, folder);
    }
    return g_hash_table_add(contents->files, key) && unused;
}

/* The size that the pack states is not trusted. */
static gboolean read_data(Contents *contents, struct archive *archive, const char *name, gint64 stated,
                          GError **error)
{
    g_autoptr(GByteArray) data = g_byte_array_new();
    guint8 chunk[CHUNK_SIZE];
    for (la_ssize_t length; (length = archive_read_data(archive, chunk, sizeof chunk)) != 0;) {
        if (length < 0 || data->len + length > stated)
            return refuse_damaged(error);
        g_byte_array_append(data, chunk, (guint)length);
    }
    g_autoptr(GBytes) bytes = g_byte_array_free_to_bytes(g_steal_pointer(&data));
    tm_bundle_add(contents->bundle, name, bytes);
    return TRUE;
}

/* What macOS adds to a folder that it zips. */
static gboolean is_litter(const char *name)
{
    return g_regex_match_simple("^__MACOSX/|(^|/)(\\.DS_Store$|\\._)", name, G_REGEX_DEFAULT, 0);
}

static gboolean read_entry(Contents *contents, struct archive *archive, struct archive_entry *entry,
                           GError **error)
{
    const char *stored = archive_entry_pathname(entry);
    if (!stored)
        return refuse_damaged(error);
    /* A name that is not in UTF-8 is in the format's own code page. */
    g_autofree char *name = g_utf8_validate(stored, -1, NULL)
                                ? g_strdup(stored)
                                : g_convert(stored, -1, "UTF-8", "CP437", NULL, NULL, NULL);
    if (!name)
        return refuse_damaged(error);
    if (archive_entry_filetype(entry) == AE_IFDIR || is_litter(name))
        return TRUE;
    g_autofree char *shown = g_strdelimit(g_strdup(name), "\033\r\n", '?');
    if (!tm_pack_name_is_safe(name))
        return refuse(error, _("The pack is not safe to open: “%s” is not a plain name within its folder."),
                      shown);
    if (archive_entry_filetype(entry) != AE_IFREG || archive_entry_hardlink(entry))
        return refuse(error, _("The pack is not safe to open: “%s” is a link or a device, not a file."),
                      shown);
    if (!claim_name(contents, name))
        return refuse(error, _("The pack is not safe to open: “%s” clashes with another of its files."),
                      shown);
    return read_data(contents, archive, name, archive_entry_size(entry), error);
}

/* Without `contents`, it only adds up the files and their stated sizes. */
static gboolean read_entries(Contents *contents, struct archive *archive, GError **error)
{
    struct archive_entry *entry = NULL;
    gint64 room = (gint64)TM_PACK_MAX_MEGABYTES << 20;
    for (guint count = 1;; count++) {
        int status = archive_read_next_header(archive, &entry);
        if (status == ARCHIVE_EOF)
            return TRUE;
        if (status < ARCHIVE_WARN || archive_entry_size(entry) < 0)
            return refuse_damaged(error);
        room -= archive_entry_size(entry);
        if (count > TM_PACK_MAX_FILES || room < 0)
            return refuse_large(error);
        if (contents && !read_entry(contents, archive, entry, error))
            return FALSE;
    }
}

static gboolean read_zip(Contents *contents, GBytes *bytes, GError **error)
{
    gpointer locale = tm_utf8_names_begin();
    struct archive *archive = archive_read_new();
    archive_read_support_format_zip_seekable(archive);
    gboolean ok = archive_read_open_memory(archive, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)) ==
                          ARCHIVE_OK
                      ? read_entries(contents, archive, error)
                      : refuse_damaged(error);
    archive_read_free(archive);
    tm_utf8_names_end(locale);
    return ok;
}

/* libarchive loads the whole directory before it gives the first file. Each record there has a signature,
 * which a few files may hold by chance. */
static gboolean has_huge_directory(GBytes *bytes)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    guint count = 0;
    for (gsize i = 0; i + 4 <= size; i++)
        count += data[i] == 'P' && memcmp(data + i, "PK\1\2", 4) == 0;
    return count > 2 * TM_PACK_MAX_FILES;
}

static gboolean read_pack(Contents *contents, const char *path, GError **error)
{
    g_autoptr(GError) cause = NULL;
    g_autoptr(GBytes) bytes = tm_file_read_bytes(path, &cause);
    if (!bytes)
        return refuse(error, "%s", cause->message);
    if (has_huge_directory(bytes))
        return refuse_large(error);
    return read_zip(NULL, bytes, error) && read_zip(contents, bytes, error);
}

/* A folder that was zipped whole is opened as what it holds. */
static void drop_outer_folder(GArray *bundle)
{
    const char *first = bundle->len > 0 ? tm_bundle_file(bundle, 0)->name : "";
    gsize length = strcspn(first, "/") + 1;
    for (guint i = 0; i < bundle->len; i++)
        if (!first[length - 1] || strncmp(tm_bundle_file(bundle, i)->name, first, length) != 0)
            return;
    for (guint i = 0; i < bundle->len; i++) {
        char *name = tm_bundle_file(bundle, i)->name;
        memmove(name, name + length, strlen(name + length) + 1);
    }
}

/* The first tile set that is in no folder, or else the first of all. */
static const char *find_set(const GArray *bundle, GError **error)
{
    const char *found = NULL;
    for (guint i = 0; i < bundle->len; i++) {
        const TmBundleFile *file = tm_bundle_file(bundle, i);
        if (found && (!strchr(found, '/') || strchr(file->name, '/')))
            continue;
        g_autofree char *text = tm_text_decode(file->bytes, NULL);
        if (text && tm_file_kind(text) == TM_FILE_TILE_SET)
            found = file->name;
    }
    if (!found)
        refuse(error, _("The pack has no tile set in it."));
    return found;
}

/* Writing */

/* The folder is one that has just been made, and holds no links. */
static void remove_tree(const char *path)
{
    g_autoptr(GDir) dir = g_file_test(path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open(path, 0, NULL);
    for (const char *name; dir && (name = g_dir_read_name(dir));) {
        g_autofree char *child = g_build_filename(path, name, NULL);
        remove_tree(child);
    }
    (void)g_remove(path);
}

static gboolean write_file(const char *folder, const TmBundleFile *file, GError **error)
{
    g_autofree char *path = g_build_filename(folder, file->name, NULL);
    g_autofree char *parent = g_path_get_dirname(path);
    return tm_make_folder(parent, error) && tm_file_save_bytes(path, file->bytes, error);
}

static gboolean write_files(const GArray *bundle, const char *folder, GError **error)
{
    if (tm_path_is_taken(folder)) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_EXISTS,
                            _("This already exists. A pack is unpacked into a new folder."));
        return FALSE;
    }
    if (g_mkdir(folder, NEW_FOLDER_MODE) != 0)
        return tm_refuse_folder(error);
    gboolean ok = TRUE;
    for (guint i = 0; ok && i < bundle->len; i++)
        ok = write_file(folder, tm_bundle_file(bundle, i), error);
    if (!ok)
        remove_tree(folder);
    return ok;
}

char *tm_pack_unpack(const char *path, const char *folder, GError **error)
{
    g_autoptr(GArray) bundle = tm_bundle_new();
    g_autoptr(GHashTable) files = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) folders = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    if (!read_pack(&(Contents){bundle, files, folders}, path, error))
        return NULL;
    drop_outer_folder(bundle);
    tm_bundle_make_portable(bundle);
    const char *set = find_set(bundle, error);
    return set && write_files(bundle, folder, error) ? g_build_filename(folder, set, NULL) : NULL;
}
