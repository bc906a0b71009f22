#include "app/shell/importing.h"

#include "app/print/chooser.h"
#include "formats/jcz-tiles/read.h"
#include "formats/tileset/write.h"
#include "publish/print/companions.h"
#include "publish/print/pack.h"
#include "publish/print/paths.h"

#include <glib/gi18n-lib.h>

#define TEXT_KEY "tm-jcz-text"

static char *unpack_in(const char *parent, const char *path, GError **error)
{
    g_autofree char *name = tm_pack_folder_name(path);
    g_autofree char *folder = tm_path_unused(parent, name);
    return tm_make_folder(parent, error) ? tm_pack_unpack(path, folder, error) : NULL;
}

TmDocument *tm_import_pack(TmWindow *window, const char *path, GError **error)
{
    g_autofree char *beside = g_path_get_dirname(path);
    g_autofree char *elsewhere = g_build_filename(g_get_user_data_dir(), "tilemoot", "packs", NULL);
    g_autoptr(GError) cause = NULL;
    g_autofree char *set = unpack_in(beside, path, &cause);
    if (g_error_matches(cause, G_IO_ERROR, G_IO_ERROR_INVALID_DATA))
        g_propagate_error(error, g_steal_pointer(&cause));
    else if (!set)
        set = unpack_in(elsewhere, path, error);
    if (!set)
        return NULL;
    g_autofree char *folder = g_path_get_dirname(set);
    g_autofree char *shown = g_filename_display_name(folder);
    g_auto(GStrv) games = tm_find_companions(set);
    guint count = g_strv_length(games);
    g_autofree char *message =
        count == 0 ? g_strdup_printf(_("Unpacked into %s"), shown)
                   : g_strdup_printf(g_dngettext(GETTEXT_PACKAGE,
                                                 "The pack has %1$u example game, to open from %2$s",
                                                 "The pack has %1$u example games, to open from %2$s", count),
                                     count, shown);
    tm_workspace_say(tm_window_get_workspace(window), message);
    return tm_document_open(set, error);
}

static TmDocument *import_set(TmWindow *window, const char *text, const char *id, GError **error);

static void on_other_set(GtkWidget *dialog, const char *response, TmWindow *window)
{
    GtkDropDown *sets = GTK_DROP_DOWN(adw_message_dialog_get_extra_child(ADW_MESSAGE_DIALOG(dialog)));
    const char *id = gtk_string_object_get_string(gtk_drop_down_get_selected_item(sets));
    g_autoptr(TmDocument) document =
        import_set(window, g_object_get_data(G_OBJECT(dialog), TEXT_KEY), id, NULL);
    if (document)
        tm_workspace_open(tm_window_get_workspace(window), document);
}

static void offer_sets(AdwMessageDialog *dialog, TmWindow *window, const char *text, const char *const *ids)
{
    GtkWidget *sets = gtk_drop_down_new_from_strings(ids);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(sets), 1);
    adw_message_dialog_set_extra_child(dialog, sets);
    adw_message_dialog_add_response(dialog, "other", _("_Import That Set Instead"));
    g_object_set_data_full(G_OBJECT(dialog), TEXT_KEY, g_strdup(text), g_free);
    g_signal_connect_object(dialog, "response::other", G_CALLBACK(on_other_set), window, 0);
}

static TmDocument *import_set(TmWindow *window, const char *text, const char *id, GError **error)
{
    g_autoptr(TmProblems) problems = tm_problems_new();
    g_autoptr(TmTileSet) set = tm_jcz_tiles_read(text, NULL, id, problems);
    g_autofree char *summary = tm_problems_summarize(problems);
    if (!set) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, summary);
        return NULL;
    }
    g_auto(GStrv) ids = tm_jcz_tiles_list_sets(text);
    gboolean has_others = !id && g_strv_length(ids) > 1;
    g_autofree char *heading = g_strdup_printf(_("Imported “%s”"), set->name);
    AdwMessageDialog *dialog = *summary || has_others ? tm_tell(window, heading, summary) : NULL;
    if (has_others)
        offer_sets(dialog, window, text, (const char *const *)ids);
    g_autofree char *stem = tm_safe_file_name(set->id);
    g_autofree char *name = g_strconcat(stem, ".xml", NULL);
    g_autofree char *ours = tm_tile_set_write(set);
    return tm_document_new(TM_FILE_TILE_SET, name, ours);
}

TmDocument *tm_import_jcz_tiles(TmWindow *window, const char *text, GError **error)
{
    return import_set(window, text, NULL, error);
}
