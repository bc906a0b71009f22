#include "app/manual.h"

#include <adwaita.h>
#include <glib/gi18n-lib.h>

#include "formats/program.h"

static void report(GtkWindow *parent, const char *cause)
{
    GtkWidget *dialog = adw_message_dialog_new(parent, _("Cannot Open the Manual"), cause);
    adw_message_dialog_add_response(ADW_MESSAGE_DIALOG(dialog), "close", _("_Close"));
    adw_message_dialog_set_default_response(ADW_MESSAGE_DIALOG(dialog), "close");
    gtk_window_present(GTK_WINDOW(dialog));
}

static void on_shown(GObject *parent, GAsyncResult *result, gpointer data)
{
    g_autofree char *path = data;
    g_autoptr(GError) error = NULL;
    if (gtk_show_uri_full_finish(GTK_WINDOW(parent), result, &error) ||
        g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED) ||
        !gtk_widget_get_visible(GTK_WIDGET(parent)))
        return;
    g_autofree char *name = g_filename_display_name(path);
    g_autofree char *advice = g_strdup_printf(_("Open %s in a web browser."), name);
    g_autofree char *cause = g_strjoin("\n\n", error->message, advice, NULL);
    report(GTK_WINDOW(parent), cause);
}

void tm_manual_show(GtkWindow *parent)
{
    g_autofree char *folder = tm_program_find_folder("docs/manual", "share/doc/tilemoot/manual");
    if (!folder) {
        report(parent, _("The manual is not installed."));
        return;
    }
    char *path = g_canonicalize_filename("index.html", folder);
    g_autofree char *uri = g_filename_to_uri(path, NULL, NULL);
    gtk_show_uri_full(parent, uri, GDK_CURRENT_TIME, NULL, on_shown, path);
}
