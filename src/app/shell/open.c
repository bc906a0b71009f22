#include "app/shell/open.h"

#include <glib/gi18n-lib.h>

#include "app/recent.h"
#include "app/shell/importing.h"
#include "app/shell/pasting.h"
#include "app/workspace/builtin.h"
#include "formats/scenario/line.h"

static void on_chosen(GtkNativeDialog *dialog, int response, TmWindow *window)
{
    if (response == GTK_RESPONSE_ACCEPT) {
        g_autoptr(GFile) file = gtk_file_chooser_get_file(GTK_FILE_CHOOSER(dialog));
        tm_window_open_files(window, &file, file ? 1 : 0);
    }
    g_object_unref(dialog);
}

static void add_filters(GtkFileChooser *chooser)
{
    g_autoptr(GtkFileFilter) ours = gtk_file_filter_new();
    gtk_file_filter_set_name(ours, _("Scenarios, tile sets and saved games"));
    gtk_file_filter_add_suffix(ours, "xml");
    gtk_file_filter_add_suffix(ours, "jcz");
    gtk_file_filter_add_suffix(ours, "tmpack");
    gtk_file_filter_add_suffix(ours, "zip");
    gtk_file_chooser_add_filter(chooser, ours);

    g_autoptr(GtkFileFilter) all = gtk_file_filter_new();
    gtk_file_filter_set_name(all, _("All files"));
    gtk_file_filter_add_pattern(all, "*");
    gtk_file_chooser_add_filter(chooser, all);
}

void tm_open_choose(TmWindow *window)
{
    GtkFileChooserNative *dialog = gtk_file_chooser_native_new(_("Open a File"), GTK_WINDOW(window),
                                                               GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);
    add_filters(GTK_FILE_CHOOSER(dialog));
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(dialog), TRUE);
    g_signal_connect_object(dialog, "response", G_CALLBACK(on_chosen), window, 0);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(dialog));
}

static gboolean on_drop(TmWindow *window, const GValue *value)
{
    g_autoptr(GPtrArray) files = g_ptr_array_new();
    for (const GSList *file = g_value_get_boxed(value); file; file = file->next)
        g_ptr_array_add(files, file->data);
    tm_window_open_files(window, (GFile **)files->pdata, files->len);
    return TRUE;
}

void tm_open_accept_drops(TmWindow *window)
{
    GtkDropTarget *target = gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);
    /* A text view would otherwise take the file's name as text. */
    gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(target), GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(target, "drop", G_CALLBACK(on_drop), window);
    gtk_widget_add_controller(GTK_WIDGET(window), GTK_EVENT_CONTROLLER(target));
}

void tm_open_list_recent(GMenu *menu)
{
    g_auto(GStrv) paths = tm_recent_list();
    g_menu_remove_all(menu);
    for (char **path = paths; *path; path++) {
        g_autofree char *name = g_filename_display_basename(*path);
        g_autoptr(GString) label = g_string_new(name);
        g_string_replace(label, "_", "__", 0);
        g_autoptr(GMenuItem) item = g_menu_item_new(label->str, NULL);
        g_menu_item_set_action_and_target(item, "win.open-path", "^ay", *path);
        g_menu_append_item(menu, item);
    }
}

static void report(TmWindow *window, GFile *file, const char *cause)
{
    g_autofree char *name = g_file_get_parse_name(file);
    GtkWidget *dialog = adw_message_dialog_new(GTK_WINDOW(window), _("Cannot Open the File"), NULL);
    adw_message_dialog_format_body(ADW_MESSAGE_DIALOG(dialog), "%s\n\n%s", name, cause);
    adw_message_dialog_add_response(ADW_MESSAGE_DIALOG(dialog), "close", _("_Close"));
    adw_message_dialog_set_default_response(ADW_MESSAGE_DIALOG(dialog), "close");
    gtk_window_present(GTK_WINDOW(dialog));
}

static TmDocument *open_or_import(TmWindow *window, const char *path, GError **error)
{
    if (tm_file_is_pack(path))
        return tm_import_pack(window, path, error);
    g_autoptr(TmDocument) document = tm_document_open(path, error);
    if (document && tm_text_has_position_line(tm_document_get_text(document)))
        return tm_import_position_line(tm_document_get_text(document), error);
    if (document && tm_file_kind(tm_document_get_text(document)) == TM_FILE_JCZ_TILES)
        return tm_import_jcz_tiles(window, tm_document_get_text(document), error);
    return g_steal_pointer(&document);
}

TmDocument *tm_open_document(TmWindow *window, GFile *file)
{
    const char *path = g_file_peek_path(file);
    g_autoptr(GError) error = NULL;
    TmDocument *document = path ? open_or_import(window, path, &error) : NULL;
    g_autoptr(GFile) here = g_file_new_for_path(".");
    g_autofree char *id = g_file_get_relative_path(here, file);
    if (!document && id)
        document = tm_open_builtin(id);
    if (!document)
        report(window, file, error ? error->message : _("It is not on this computer. Download it first."));
    return document;
}
