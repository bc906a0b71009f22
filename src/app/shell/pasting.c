#include "app/shell/pasting.h"

#include "app/primary-key.h"
#include "app/print/chooser.h"
#include "formats/bga/read.h"
#include "formats/scenario/line.h"
#include "formats/scenario/write.h"

#include <glib/gi18n-lib.h>

TmDocument *tm_import_position_line(const char *text, GError **error)
{
    g_autoptr(TmProblems) problems = tm_problems_new();
    g_autofree char *xml = tm_position_line_to_xml(text, NULL, problems);
    if (!xml)
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                            tm_problems_get(problems, 0)->message);
    return xml ? tm_document_new(TM_FILE_SCENARIO, _("position.xml"), xml) : NULL;
}

static TmDocument *import_game(const char *text, GError **error)
{
    g_autoptr(TmProblems) problems = tm_problems_new();
    g_autoptr(TmScenario) game = tm_bga_read_text(text, NULL, problems);
    if (!game) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                            tm_problems_get(problems, 0)->message);
        return NULL;
    }
    g_autofree char *xml = tm_scenario_write(game);
    return tm_document_new(TM_FILE_SCENARIO, _("game.xml"), xml);
}

/* Without the words or the fence that a chat may have put round it. */
static TmDocument *import_scenario(const char *text)
{
    const char *start = strchr(text, '<');
    const char *end = strrchr(start, '>');
    g_autofree char *xml =
        g_strdup_printf("%.*s\n", (int)(end ? (gsize)(end + 1 - start) : strlen(start)), start);
    return tm_document_new(TM_FILE_SCENARIO, _("position.xml"), xml);
}

/* Gives FALSE if the clipboard holds something else. */
static gboolean open_pasted(GObject *clipboard, GAsyncResult *result, TmWindow *window)
{
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    if (!gtk_widget_get_mapped(GTK_WIDGET(window)))
        return TRUE;
    gboolean is_game = text && (tm_bga_is_link(text) || tm_bga_is_log(text));
    if (!text || (!is_game && !tm_text_opens_as_scenario(text)))
        return FALSE;
    g_autoptr(GError) error = NULL;
    g_autoptr(TmDocument) document = is_game                           ? import_game(text, &error)
                                     : tm_text_has_position_line(text) ? tm_import_position_line(text, &error)
                                                                       : import_scenario(text);
    if (error)
        tm_tell(window, _("Cannot Open the Position"), error->message);
    else
        tm_view_request_open(tm_window_get_view(window, "lab"), document);
    return TRUE;
}

static void on_key_pasted(GObject *clipboard, GAsyncResult *result, gpointer data)
{
    g_autoptr(TmWindow) window = data;
    open_pasted(clipboard, result, window);
}

static void on_menu_pasted(GObject *clipboard, GAsyncResult *result, gpointer data)
{
    g_autoptr(TmWindow) window = data;
    if (!open_pasted(clipboard, result, window))
        tm_view_toast(tm_window_get_view(window, "lab"),
                      _("First copy a position’s line, a scenario, or a game’s log or link"));
}

static void paste(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    gdk_clipboard_read_text_async(gtk_widget_get_clipboard(window), NULL, on_menu_pasted,
                                  g_object_ref(window));
}

/* What the clipboard holds is known only later, so the key goes on to whatever else pastes. */
static gboolean on_key(GtkWidget *window, GVariant *arguments, gpointer data)
{
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(window));
    gboolean editable = FALSE;
    if (GTK_IS_EDITABLE(focus) || GTK_IS_TEXT_VIEW(focus))
        g_object_get(focus, "editable", &editable, NULL);
    if (!editable)
        gdk_clipboard_read_text_async(gtk_widget_get_clipboard(window), NULL, on_key_pasted,
                                      g_object_ref(window));
    return FALSE;
}

void tm_pasting_install(TmWindow *window)
{
    static const GActionEntry entry = {.name = "paste-position", .activate = paste};
    GtkEventController *keys = gtk_shortcut_controller_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(keys),
                                         gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_v, TM_PRIMARY_MASK),
                                                          gtk_callback_action_new(on_key, NULL, NULL)));
    gtk_widget_add_controller(GTK_WIDGET(window), keys);
    g_action_map_add_action_entries(G_ACTION_MAP(window), &entry, 1, window);
}
