#include "app/report/sharing.h"

#include <glib/gi18n-lib.h>

#include "app/document/registry.h"
#include "app/document/suggest.h"
#include "formats/scenario/write.h"

static void on_chosen(GtkNativeDialog *dialog, int response, TmView *view)
{
    g_autoptr(GFile) file =
        response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(GTK_FILE_CHOOSER(dialog)) : NULL;
    const char *text = g_object_get_data(G_OBJECT(dialog), "text");
    g_autoptr(GError) error = NULL;
    if (file && !g_file_peek_path(file))
        tm_view_toast(view, _("Choose a folder on this computer."));
    else if (file && tm_file_save(g_file_peek_path(file), text, strlen(text), &error))
        tm_view_toast(view, _("The report has been exported."));
    else if (error)
        tm_view_toast(view, error->message);
    g_object_unref(dialog);
}

void tm_report_export(TmView *view, const char *name, const char *text)
{
    GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(view)));
    GtkFileChooserNative *dialog = gtk_file_chooser_native_new(
        _("Export the Report"), window, GTK_FILE_CHOOSER_ACTION_SAVE, _("_Export"), NULL);
    tm_suggest_folder(GTK_FILE_CHOOSER(dialog), tm_view_get_document(view));
    gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(dialog), name);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(dialog), TRUE);
    g_object_set_data_full(G_OBJECT(dialog), "text", g_strdup(text), g_free);
    g_signal_connect_object(dialog, "response", G_CALLBACK(on_chosen), view, 0);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(dialog));
}

/* The copy is kept for good, as the scenario may be saved. */
static gboolean pin_set(TmUse *use, const char *text, GError **error)
{
    g_autofree char *present = g_path_is_absolute(use->file) ? tm_registry_read_text(use->file, NULL) : NULL;
    if (g_strcmp0(present, text) == 0)
        return TRUE;
    g_autofree char *folder = g_build_filename(g_get_user_data_dir(), "tilemoot", "reported-sets", NULL);
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);
    g_autofree char *name = g_strdup_printf("%.16s.xml", digest);
    g_free(use->file);
    use->file = g_build_filename(folder, name, NULL);
    g_mkdir_with_parents(folder, 0700);
    return tm_file_save_xml(use->file, text, error);
}

static void go_to_note(TmView *view, TmDocument *document)
{
    TmScenarioModel *model = tm_workspace_get_scenario(tm_view_get_workspace(view));
    TmTimeline *timeline =
        tm_scenario_model_get_document(model) == document ? tm_scenario_model_get_timeline(model) : NULL;
    for (guint i = 0; timeline && i < tm_timeline_n_steps(timeline); i++)
        if (tm_timeline_step(timeline, i)->remarks)
            tm_scenario_model_go_to(model, tm_timeline_step(timeline, i));
}

void tm_report_open_game(TmView *view, const TmBalance *balance, const TmNotable *notable,
                         const char *set_text)
{
    g_autoptr(TmScenario) scenario = tm_balance_replay(balance, notable);
    g_autoptr(GError) error = NULL;
    for (guint i = 0; i < scenario->uses->len; i++) {
        TmUse *use = &g_array_index(scenario->uses, TmUse, i);
        if (use->file && !pin_set(use, set_text, &error)) {
            tm_view_toast(view, error->message);
            return;
        }
    }
    g_autofree char *name = g_strconcat(notable->id, ".xml", NULL);
    g_autofree char *text = tm_scenario_write(scenario);
    g_autoptr(TmDocument) document = tm_document_new(TM_FILE_SCENARIO, name, text);
    tm_view_request_open(view, document);
    go_to_note(view, document);
}
