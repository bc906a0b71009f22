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

static void carry(const TmRenaming *renaming, GHashTable *renames, const char *path)
{
    g_autoptr(GPtrArray) users = path && g_hash_table_size(renames) > 0 ? tm_registry_find_users(path) : NULL;
    for (guint i = 0; users && i < users->len; i++) {
        g_autofree char *text =
            tm_renames_apply(renames, renaming->names, tm_document_get_text(users->pdata[i]));
        tm_document_edit(users->pdata[i], text);
    }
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
static char *mended_text(const TmRenaming *renaming, const char *text, gboolean is_open)
{
    g_autoptr(GHashTable) taken = tm_renames_invert(renaming->renames);
    g_autoptr(GHashTable) renames = tm_renames_invert(taken);
    GHashTableIter iter;
    g_hash_table_iter_init(&iter, taken);
    for (gpointer name; is_open && g_hash_table_iter_next(&iter, &name, NULL);)
        g_hash_table_remove(renames, name);
    return tm_renames_apply(renames, renaming->names, text);
}

GStrv tm_renaming_list_stale(const TmRenaming *renaming, const char *path)
{
    g_autoptr(GStrvBuilder) stale = g_strv_builder_new();
    g_auto(GStrv) scenarios = g_hash_table_size(renaming->renames) > 0 ? tm_find_companions(path) : NULL;
    for (GStrv scenario = scenarios; scenario && *scenario; scenario++) {
        TmDocument *open = tm_registry_find(*scenario);
        g_autofree char *text =
            open ? g_strdup(tm_document_get_text(open)) : tm_file_read_text(*scenario, NULL);
        g_autofree char *mended = text ? mended_text(renaming, text, open != NULL) : NULL;
        if (g_strcmp0(text, mended) != 0)
            g_strv_builder_add(stale, *scenario);
    }
    return g_strv_builder_end(stale);
}

gboolean tm_renaming_mend(const TmRenaming *renaming, const char *scenario, GError **error)
{
    gboolean is_open = tm_registry_find(scenario) != NULL;
    g_autoptr(TmDocument) document = tm_document_open(scenario, error);
    if (!document)
        return FALSE;
    gboolean had_changes = tm_document_is_modified(document);
    g_autofree char *text = mended_text(renaming, tm_document_get_text(document), is_open);
    tm_document_edit(document, text);
    gboolean mended = had_changes || tm_document_save(document, NULL, error);
    if (!is_open)
        tm_document_discard_draft(document);
    return mended;
}
