#include "app/tiles/trial.h"

#include "app/document/suggest.h"
#include "app/tiles/save-first.h"

#include <glib/gi18n-lib.h>

/* A set with no start tile of its own joins the base game. */
static char *write_scenario(const char *title, const TmTileSet *set, const char *path)
{
    g_autofree char *head = g_markup_printf_escaped("<scenario format=\"1\" title=\"%s\">\n", title);
    g_autofree char *use =
        g_markup_printf_escaped("  <use %s=\"%s\"/>\n", path ? "file" : "tileset", path ? path : set->id);
    return g_strconcat("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n", head,
                       set->start ? "" : "  <use tileset=\"base\"/>\n", use,
                       "  <player color=\"red\"/>\n  <player color=\"blue\"/>\n</scenario>\n", NULL);
}

/* Takes a reference to the view. */
static void open_scenario(TmDocument *document, gboolean saved, gpointer data)
{
    g_autoptr(TmTilesView) view = data;
    if (!saved || !gtk_widget_get_root(GTK_WIDGET(view)))
        return;
    const TmTileSet *set = tm_set_model_get_set(tm_tiles_view_get_model(view));
    g_autofree char *title = g_strdup_printf(_("Trying %s"), set->name);
    g_autofree char *text = write_scenario(title, set, tm_document_get_path(document));
    g_autofree char *name = tm_suggest_name_for_title(title);
    g_autoptr(TmDocument) scenario = tm_document_new(TM_FILE_SCENARIO, name, text);
    tm_view_request_open(TM_VIEW(view), scenario);
}

static void ask_for_game(TmDocument *document, gboolean saved, gpointer data)
{
    g_autoptr(TmTilesView) view = data;
    if (saved && gtk_widget_get_root(GTK_WIDGET(view)))
        gtk_widget_activate_action(GTK_WIDGET(view), "lab.try-set", NULL);
}

void tm_trial_start(TmTilesView *view, gboolean asks)
{
    TmSetModel *model = tm_tiles_view_get_model(view);
    if (tm_problems_has_errors(tm_set_model_get_problems(model)))
        tm_view_toast(TM_VIEW(view), _("Put the errors under Problems right first."));
    else
        tm_save_first(tm_set_model_get_document(model), GTK_WIDGET(view),
                      _("A game finds its tiles by their file."), asks ? ask_for_game : open_scenario,
                      g_object_ref(view));
}
