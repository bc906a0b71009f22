#include "publish/print/pack.h"

#include "formats/file.h"
#include "formats/picture/find.h"
#include "formats/tileset/read.h"
#include "publish/print/companions.h"
#include "publish/print/paths.h"

#include <archive.h>
#include <archive_entry.h>
#include <glib/gi18n-lib.h>

#define FILE_MODE 0644
/* Any fixed date makes the same files give the same pack. This is 2 January 2000. */
#define FILE_TIME 946771200

typedef struct {
    char *folder;      /* Canonical, or NULL */
    GPtrArray *names;  /* In the order added */
    GHashTable *files; /* From a name to its GBytes */
    GHashTable *keys;  /* Of the names, as a disk may see them */
    guint64 size;
    const char *file;
    TmProblems *problems;
} Packer;

/* Gathering */

/* The name in the pack of `path`, as written in the packed file `from`; NULL if it leads out, even in
 * passing. */
static char *resolve(const char *from, const char *path)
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

static gboolean is_full(const Packer *packer)
{
    return packer->names->len > TM_PACK_MAX_FILES || packer->size > (guint64)TM_PACK_MAX_MEGABYTES << 20;
}

static void add_bytes(Packer *packer, const char *name, GBytes *bytes)
{
    if (!tm_pack_name_is_safe(name) || !g_hash_table_add(packer->keys, tm_file_name_key(name)))
        tm_problems_add(packer->problems, TM_SEVERITY_ERROR, packer->file, 0,
                        _("The name “%s” would not work on every computer. Rename that file."), name);
    g_ptr_array_add(packer->names, g_strdup(name));
    g_hash_table_insert(packer->files, g_strdup(name), g_bytes_ref(bytes));
    packer->size += g_bytes_get_size(bytes);
}

/* NULL unless the name, with links followed, is a file in the folder. */
static GBytes *read_inside(const Packer *packer, const char *name)
{
    g_autofree char *path = packer->folder && name ? tm_follow_inside(packer->folder, name) : NULL;
    return path ? tm_file_read_bytes(path, NULL) : NULL;
}

/* One that cannot be shown has had its warning from the reader of the set. */
static void add_picture(Packer *packer, const char *set_name, const char *picture)
{
    g_autofree char *name = picture && tm_picture_path_is_local(picture) ? resolve(set_name, picture) : NULL;
    if (!name || g_hash_table_contains(packer->files, name) || is_full(packer))
        return;
    g_autofree char *path = tm_picture_find(packer->folder, name, NULL);
    g_autoptr(GBytes) bytes = path ? tm_file_read_bytes(path, NULL) : NULL;
    if (bytes)
        add_bytes(packer, name, bytes);
}

static void add_pictures(Packer *packer, const char *set_name, const TmTileSet *set)
{
    const GPtrArray *signs[] = {set->declared->symbols, set->declared->tokens};
    for (guint i = 0; i < set->tiles->len; i++)
        add_picture(packer, set_name, ((const TmTile *)set->tiles->pdata[i])->picture);
    for (guint kind = 0; kind < G_N_ELEMENTS(signs); kind++)
        for (guint i = 0; i < signs[kind]->len; i++)
            add_picture(packer, set_name, ((const TmDeclaredSign *)signs[kind]->pdata[i])->picture);
}

/* Another set that a scenario uses, or NULL if it is not a sound one in the folder. */
static TmTileSet *read_other_set(const Packer *packer, const char *name, GBytes **bytes)
{
    *bytes = read_inside(packer, name);
    g_autofree char *text = *bytes ? tm_text_decode(*bytes, NULL) : NULL;
    return text ? tm_tile_set_read_text(text, NULL, NULL) : NULL;
}

/* Whether the pack has the set, or can have it. With `take`, it then has. */
static gboolean offer_set(Packer *packer, const char *scenario, const char *written, gboolean take)
{
    g_autofree char *name = resolve(scenario, written);
    if (name && g_hash_table_contains(packer->files, name))
        return TRUE;
    g_autoptr(GBytes) bytes = NULL;
    g_autoptr(TmTileSet) set = read_other_set(packer, name, &bytes);
    if (set && take && !is_full(packer)) {
        add_bytes(packer, name, bytes);
        add_pictures(packer, name, set);
    }
    return set != NULL;
}

/* Why the scenario cannot go in, or NULL once it has. */
static char *add_scenario(Packer *packer, const char *path)
{
    g_autofree char *canonical = g_canonicalize_filename(path, NULL);
    g_autofree char *name = packer->folder ? tm_file_relative_path(packer->folder, canonical) : NULL;
    g_autoptr(GBytes) bytes = read_inside(packer, name);
    if (!bytes)
        return g_strdup(_("This is not a file in the set’s folder, so it cannot be packed."));
    g_autofree char *text = tm_text_decode(bytes, NULL);
    if (!text || tm_file_kind(text) != TM_FILE_SCENARIO)
        return g_strdup(_("This is not a scenario, so it cannot be packed."));
    g_auto(GStrv) sets = tm_scenario_text_uses(text, "file");
    for (GStrv set = sets; *set; set++)
        if (!offer_set(packer, name, *set, FALSE))
            return g_strdup_printf(_("The scenario “%1$s” cannot be packed: it uses “%2$s”, which is not a "
                                     "relative path to a sound tile set within the folder."),
                                   name, *set);
    for (GStrv set = sets; *set; set++)
        offer_set(packer, name, *set, TRUE);
    if (!g_hash_table_contains(packer->files, name))
        add_bytes(packer, name, bytes);
    return NULL;
}

static void add_scenarios(Packer *packer, const TmPackSource *source)
{
    g_auto(GStrv) found = source->file && !source->scenarios ? tm_find_companions(source->file) : NULL;
    const char *const *paths = found ? (const char *const *)found : source->scenarios;
    for (; paths && *paths && !is_full(packer); paths++) {
        g_autofree char *fault = add_scenario(packer, *paths);
        if (fault)
            tm_problems_add(packer->problems, found ? TM_SEVERITY_WARNING : TM_SEVERITY_ERROR, *paths, 0,
                            "%s", fault);
    }
}

static void gather(Packer *packer, const TmPackSource *source, const TmTileSet *set)
{
    g_autofree char *stem = tm_safe_file_name(set->id);
    g_autofree char *name =
        source->file ? g_path_get_basename(source->file) : g_strconcat(stem, ".xml", NULL);
    g_autofree char *text = tm_xml_declare_utf8(source->text);
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    add_bytes(packer, name, bytes);
    add_pictures(packer, name, set);
    add_scenarios(packer, source);
    if (is_full(packer))
        tm_problems_add(packer->problems, TM_SEVERITY_ERROR, packer->file, 0,
                        _("A pack can hold at most %1$d files and %2$d MB."), TM_PACK_MAX_FILES,
                        TM_PACK_MAX_MEGABYTES);
}

/* Writing */

static la_ssize_t append(struct archive *archive, void *zip, const void *data, size_t length)
{
    g_byte_array_append(zip, data, (guint)length);
    return (la_ssize_t)length;
}

static gboolean write_file(struct archive *archive, const char *name, GBytes *bytes)
{
    gsize size = 0;
    const void *data = g_bytes_get_data(bytes, &size);
    struct archive_entry *entry = archive_entry_new();
    archive_entry_copy_pathname(entry, name);
    archive_entry_set_mode(entry, AE_IFREG | FILE_MODE);
    archive_entry_set_mtime(entry, FILE_TIME, 0);
    archive_entry_set_size(entry, (la_int64_t)size);
    gboolean ok =
        archive_write_header(archive, entry) >= ARCHIVE_WARN && archive_write_data(archive, data, size) >= 0;
    archive_entry_free(entry);
    return ok;
}

static gboolean write_zip(const Packer *packer, GByteArray *zip, GError **error)
{
    gpointer locale = tm_utf8_names_begin();
    struct archive *archive = archive_write_new();
    archive_write_set_format_zip(archive);
    archive_write_set_bytes_in_last_block(archive, 1);
    gboolean ok = archive_write_open(archive, zip, NULL, append, NULL) == ARCHIVE_OK;
    for (guint i = 0; ok && i < packer->names->len; i++)
        ok = write_file(archive, packer->names->pdata[i],
                        g_hash_table_lookup(packer->files, packer->names->pdata[i]));
    ok = ok && archive_write_close(archive) == ARCHIVE_OK;
    if (!ok)
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_FAILED, _("The pack could not be made: %s."),
                    archive_error_string(archive));
    archive_write_free(archive);
    tm_utf8_names_end(locale);
    return ok;
}

static void save(const Packer *packer, const char *path)
{
    g_autoptr(GByteArray) zip = g_byte_array_new();
    g_autoptr(GError) error = NULL;
    if (!write_zip(packer, zip, &error) || !tm_file_check_size(zip->len, &error) ||
        !tm_file_save(path, zip->data, zip->len, &error))
        tm_problems_add(packer->problems, TM_SEVERITY_ERROR, path, 0, "%s", error->message);
}

GStrv tm_pack_save(const TmPackSource *source, const char *path, TmProblems *problems)
{
    g_autoptr(TmProblems) own = tm_problems_new();
    g_autoptr(TmTileSet) set = tm_tile_set_read_text(source->text, source->file, own);
    g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    g_autoptr(GHashTable) files =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref);
    g_autoptr(GHashTable) keys = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Packer packer = {set && source->file ? set->folder : NULL, names, files, keys, 0, source->file, own};
    if (set)
        gather(&packer, source, set);
    if (!tm_problems_has_errors(own))
        save(&packer, path);
    gboolean ok = !tm_problems_has_errors(own);
    tm_problems_take(problems, own);
    return ok ? g_strdupv((GStrv)names->pdata) : NULL;
}
