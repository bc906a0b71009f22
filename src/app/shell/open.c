#include "app/shell/open.h"

#include <glib/gi18n-lib.h>

#include "app/document/chooser.h"
#include "app/recent.h"
#include "app/shell/importing.h"
#include "app/shell/pasting.h"
#include "app/widgets/helpers.h"
#include "app/workspace/builtin.h"
#include "formats/scenario/line.h"

static void on_chosen(gpointer window, const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    tm_window_open_files(window, &file, 1);
}

void tm_open_choose(TmWindow *window)
{
    GtkFileFilter *ours = tm_file_filter_new(_("Scenarios, tile sets and saved games"),
                                             TM_NAMES("xml", "jcz", "tmpack", "zip"));
    tm_choose_path(window, on_chosen, (TmPathRequest){_("Open a File"), .filter = ours});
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
    adw_message_dialog_format_body(tm_tell(window, _("Cannot Open the File"), NULL), "%s\n\n%s", name, cause);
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
