#include "app/print/actions.h"

#include "app/actions.h"
#include "app/class.h"
#include "app/print/chooser.h"
#include "app/print/pack-dialog.h"
#include "app/print/print-dialog.h"
#include "formats/tileset/read.h"
#include "publish/jcz-addon.h"
#include "publish/print/paths.h"

#include <glib/gi18n-lib.h>

/* The set as it is now, saved or not; or NULL after telling what is wrong with it. */
static TmTileSet *read_set(TmView *view)
{
    TmDocument *document = tm_view_get_document(view);
    g_autoptr(TmProblems) problems = tm_problems_new();
    TmTileSet *set =
        tm_tile_set_read_text(tm_document_get_text(document), tm_document_get_path(document), problems);
    g_autofree char *summary = tm_problems_summarize(problems);
    if (!set)
        tm_tell(view, _("Put the Set’s Mistakes Right First"), summary);
    return set;
}

static void write_jcz(const TmPackSource *source, const char *path, TmProblems *problems)
{
    g_autoptr(TmProblems) own = tm_problems_new();
    g_autoptr(TmTileSet) set = tm_tile_set_read_text(source->text, source->file, own);
    if (set)
        tm_jcz_export(set, NULL, path, problems);
    else
        tm_problems_take(problems, own);
}

static void save_jcz(gpointer view, const char *path)
{
    tm_export_set(view, write_jcz, NULL, path, _("The tiles are exported"));
}

static void ask_for_file(TmView *view, const char *title, const char *suffix, TmPathCallback save)
{
    g_autoptr(TmTileSet) set = read_set(view);
    if (!set)
        return;
    g_autofree char *stem = tm_safe_file_name(set->id);
    g_autofree char *name = g_strconcat(stem, suffix, NULL);
    tm_choose_path(view, save,
                   (TmPathRequest){title, GTK_FILE_CHOOSER_ACTION_SAVE,
                                   .document = tm_view_get_document(view), .name = name});
}

static void pack(GSimpleAction *action, GVariant *parameter, gpointer view)
{
    g_autoptr(TmTileSet) set = read_set(view);
    if (set)
        tm_pack_dialog_show(view);
}

static void export_jcz(GSimpleAction *action, GVariant *parameter, gpointer view)
{
    ask_for_file(view, _("Export for JCloisterZone"), TM_JCZ_ADDON_SUFFIX, save_jcz);
}

/* Their ids, if several tiles are selected. */
static char *list_chosen(TmView *view, const TmTileSet *set)
{
    TmTileChoice chosen = tm_set_model_get_chosen(tm_workspace_get_tile_set(tm_view_get_workspace(view)));
    GString *ids = g_string_new(NULL);
    for (guint i = 0; chosen.count > 1 && i < chosen.count; i++)
        if (chosen.indexes[i] < set->tiles->len)
            g_string_append_printf(ids, ids->len > 0 ? " %s" : "%s",
                                   ((const TmTile *)set->tiles->pdata[chosen.indexes[i]])->id);
    return g_string_free(ids, ids->len == 0);
}

static void show_dialog(TmView *view, TmPrintKind kind)
{
    g_autoptr(TmTileSet) set = read_set(view);
    g_autofree char *chosen = set ? list_chosen(view, set) : NULL;
    if (set)
        tm_print_dialog_open(view, set, kind, chosen);
}

static void print_tiles(GSimpleAction *action, GVariant *parameter, gpointer view)
{
    show_dialog(view, TM_PRINT_SHEETS);
}

static void print_rules(GSimpleAction *action, GVariant *parameter, gpointer view)
{
    show_dialog(view, TM_PRINT_RULES);
}

static void save_pictures(GSimpleAction *action, GVariant *parameter, gpointer view)
{
    show_dialog(view, TM_PRINT_PICTURES);
}

static void save_tabletop(GSimpleAction *action, GVariant *parameter, gpointer view)
{
    show_dialog(view, TM_PRINT_TABLETOP);
}

static const GActionEntry entries[] = {
    {.name = "print", .activate = print_tiles},           {.name = "rule-sheet", .activate = print_rules},
    {.name = "tile-pictures", .activate = save_pictures}, {.name = "pack", .activate = pack},
    {.name = "export-jcz", .activate = export_jcz},       {.name = "tabletop", .activate = save_tabletop},
};

static void update_actions(TmView *view)
{
    for (guint i = 0; i < G_N_ELEMENTS(entries); i++)
        tm_action_set_enabled(tm_view_get_actions(view), entries[i].name, tm_view_get_document(view) != NULL);
}

void tm_print_actions_add(TmView *view)
{
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(TM_RESOURCE("print/menu.ui"));
    g_action_map_add_action_entries(tm_view_get_actions(view), entries, G_N_ELEMENTS(entries), view);
    g_menu_append_section(tm_view_get_menu(view), NULL,
                          G_MENU_MODEL(gtk_builder_get_object(builder, "menu")));
    g_signal_connect(view, "notify::document", G_CALLBACK(update_actions), NULL);
    update_actions(view);
}
