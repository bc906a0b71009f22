#include "app/document/renaming.h"

#include "app/document/registry.h"
#include "publish/print/companions.h"

struct TmRenaming {
    TmSetNames *names;   /* Of the last text whose ids were sound, or NULL */
    GHashTable *renames; /* Since the start */
};

TmRenaming *tm_renaming_new(const char *text)
{
    TmRenaming *renaming = g_new(TmRenaming, 1);
    *renaming = (TmRenaming){tm_set_names_read(text), tm_renames_new()};
    return renaming;
}

void tm_renaming_free(TmRenaming *renaming)
{
    g_clear_pointer(&renaming->names, tm_set_names_free);
    g_hash_table_unref(renaming->renames);
    g_free(renaming);
}

typedef struct {
    GHashTable *renames;
    const TmSetNames *names;
} Change;

static char *rename_in(const char *text, gpointer data)
{
    const Change *change = data;
    return tm_renames_apply(change->renames, change->names, text);
}

static void carry(const TmRenaming *renaming, GHashTable *renames, const char *path)
{
    g_autoptr(GPtrArray) users = path && g_hash_table_size(renames) > 0 ? tm_registry_find_users(path) : NULL;
    for (guint i = 0; users && i < users->len; i++)
        tm_document_rewrite(users->pdata[i], rename_in, &(Change){renames, renaming->names});
}

void tm_renaming_follow(TmRenaming *renaming, const char *path, const char *text)
{
    TmSetNames *names = tm_set_names_read(text);
    if (!names)
        return;
    g_autoptr(TmSetNames) before = renaming->names;
    g_autoptr(GHashTable) renames = before ? tm_renames_between(before, names) : tm_renames_new();
    renaming->names = names;
    tm_renames_extend(renaming->renames, renames);
    carry(renaming, renames, path);
}

void tm_renaming_revert(TmRenaming *renaming, const char *path)
{
    g_autoptr(GHashTable) inverse = tm_renames_invert(renaming->renames);
    g_hash_table_remove_all(renaming->renames);
    carry(renaming, inverse, path);
}

/* An open scenario may have followed already, so a name that one tile gave up and another took is left. */
static GHashTable *renames_for(const TmRenaming *renaming, const char *scenario)
{
    g_autoptr(GHashTable) taken = tm_renames_invert(renaming->renames);
    GHashTable *renames = tm_renames_invert(taken);
    GHashTableIter iter;
    g_hash_table_iter_init(&iter, taken);
    for (gpointer name; tm_registry_find(scenario) && g_hash_table_iter_next(&iter, &name, NULL);)
        g_hash_table_remove(renames, name);
    return renames;
}

static gboolean is_stale(const TmRenaming *renaming, const char *scenario)
{
    g_autoptr(GHashTable) renames = renames_for(renaming, scenario);
    g_autofree char *text = tm_file_read_text(scenario, NULL);
    g_autofree char *mended = text ? tm_renames_apply(renames, renaming->names, text) : NULL;
    return g_strcmp0(text, mended) != 0;
}

GStrv tm_renaming_list_stale(const TmRenaming *renaming, const char *path)
{
    g_autoptr(GStrvBuilder) stale = g_strv_builder_new();
    if (g_hash_table_size(renaming->renames) == 0)
        return g_strv_builder_end(stale);
    g_autoptr(GPtrArray) users = tm_registry_find_users(path);
    for (guint i = 0; i < users->len; i++) {
        const char *scenario = tm_document_get_path(users->pdata[i]);
        if (scenario && is_stale(renaming, scenario))
            g_strv_builder_add(stale, scenario);
    }
    g_auto(GStrv) scenarios = tm_find_companions(path);
    for (GStrv scenario = scenarios; scenario && *scenario; scenario++)
        if (!g_ptr_array_find(users, tm_registry_find(*scenario), NULL) && is_stale(renaming, *scenario))
            g_strv_builder_add(stale, *scenario);
    return g_strv_builder_end(stale);
}

gboolean tm_renaming_mend(const TmRenaming *renaming, const char *scenario, GError **error)
{
    g_autoptr(GHashTable) renames = renames_for(renaming, scenario);
    g_autoptr(TmDocument) document = tm_document_open(scenario, error);
    if (!document ||
        !tm_document_rewrite_file(document, rename_in, &(Change){renaming->renames, renaming->names}, error))
        return FALSE;
    tm_document_rewrite(document, rename_in, &(Change){renames, renaming->names});
    return TRUE;
}
