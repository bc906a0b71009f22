#include "app/tiles/save-first.h"
#include "app/widgets/helpers.h"

#include <adwaita.h>
#include <glib/gi18n-lib.h>

typedef struct {
    TmDocument *document;
    GtkWindow *parent;
    TmDocumentCallback callback;
    gpointer data;
} Request;

static void on_response(AdwMessageDialog *dialog, const char *response, gpointer data)
{
    g_autofree Request *request = data;
    g_autoptr(TmDocument) document = request->document;
    g_signal_handlers_disconnect_by_data(dialog, request);
    if (g_str_equal(response, "save"))
        tm_document_ask_save(document, request->parent, request->callback, request->data);
    else
        request->callback(document, FALSE, request->data);
}

void tm_save_first(TmDocument *document, GtkWidget *widget, const char *reason, TmDocumentCallback callback,
                   gpointer data)
{
    if (tm_document_get_path(document) || tm_document_is_read_only(document)) {
        callback(document, TRUE, data);
        return;
    }
    Request request = {g_object_ref(document), GTK_WINDOW(gtk_widget_get_root(widget)), callback, data};
    AdwMessageDialog *dialog =
        tm_ask(widget, _("Save the Tile Set First"), reason, NULL, "save", _("_Save…"));
    g_signal_connect(dialog, "response", G_CALLBACK(on_response), g_memdup2(&request, sizeof request));
}
