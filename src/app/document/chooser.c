#include "app/document/chooser.h"

#include "app/document/suggest.h"
#include "app/widgets/helpers.h"

#include <glib/gi18n-lib.h>

#define CHOOSER_KEY "tm-chooser"

typedef struct {
    GtkFileChooserNative *chooser;
    gpointer owner, data;
    TmPathCallback callback;
    GDestroyNotify free_data;
    char *source; /* The file that no output may replace, or NULL */
} Choosing;

static void free_choosing(gpointer data)
{
    g_autofree Choosing *choosing = data;
    g_signal_handlers_disconnect_by_data(choosing->chooser, choosing);
    g_object_unref(choosing->chooser);
    if (choosing->free_data)
        choosing->free_data(choosing->data);
    g_free(choosing->source);
}

static void take_file(const Choosing *choosing, const char *path)
{
    g_autofree char *real = path ? tm_file_real_path(path) : NULL;
    if (!path)
        tm_tell(choosing->owner, _("Cannot Use That Place"), _("Choose a place on this computer."));
    else if (g_strcmp0(real, choosing->source) == 0)
        tm_tell(choosing->owner, _("Cannot Save the File"),
                _("That is the file that you are working on. Choose another name."));
    else
        choosing->callback(choosing->data, path);
}

static void on_response(Choosing *choosing, int response)
{
    g_object_steal_data(choosing->owner, CHOOSER_KEY);
    g_autoptr(GListModel) files = response == GTK_RESPONSE_ACCEPT
                                      ? gtk_file_chooser_get_files(GTK_FILE_CHOOSER(choosing->chooser))
                                      : NULL;
    for (guint i = 0; files && i < g_list_model_get_n_items(files); i++) {
        g_autoptr(GFile) file = g_list_model_get_item(files, i);
        take_file(choosing, g_file_peek_path(file));
    }
    free_choosing(choosing);
}

void tm_choose_path(gpointer owner, TmPathCallback callback, TmPathRequest request)
{
    GtkFileChooserNative *native = gtk_file_chooser_native_new(
        request.title, GTK_WINDOW(gtk_widget_get_root(owner)), request.action, request.accept, NULL);
    GtkFileChooser *chooser = GTK_FILE_CHOOSER(native);
    Choosing *choosing = g_new(Choosing, 1);
    *choosing =
        (Choosing){native, owner, request.data ? request.data : owner, callback, request.free_data, NULL};
    if (request.action == GTK_FILE_CHOOSER_ACTION_SAVE && request.document &&
        tm_document_get_path(request.document))
        choosing->source = tm_file_real_path(tm_document_get_path(request.document));
    g_object_set_data_full(owner, CHOOSER_KEY, choosing, free_choosing);

    tm_suggest_folder(chooser, request.document);
    if (request.name)
        gtk_file_chooser_set_current_name(chooser, request.name);
    g_autoptr(GtkFileFilter) filter = request.filter;
    if (filter) {
        g_autoptr(GtkFileFilter) all = g_object_new(GTK_TYPE_FILE_FILTER, "name", _("All files"), NULL);
        gtk_file_filter_add_pattern(all, "*");
        gtk_file_chooser_add_filter(chooser, filter);
        gtk_file_chooser_add_filter(chooser, all);
    }
    g_object_set(native, "modal", TRUE, "select-multiple", request.several, NULL);
    g_signal_connect_swapped(native, "response", G_CALLBACK(on_response), choosing);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(native));
}

GtkFileFilter *tm_file_filter_new(const char *name, const char *const *suffixes)
{
    GtkFileFilter *filter = g_object_new(GTK_TYPE_FILE_FILTER, "name", name, NULL);
    for (; *suffixes; suffixes++)
        gtk_file_filter_add_suffix(filter, *suffixes);
    return filter;
}
