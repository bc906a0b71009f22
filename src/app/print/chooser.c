#include "app/print/chooser.h"

#include "app/document/suggest.h"
#include "app/widgets/job.h"

#include <glib/gi18n-lib.h>

#define MOST_MESSAGES 5
#define CHOOSER_KEY "tm-chooser"

typedef struct {
    GtkFileChooserNative *chooser;
    gpointer owner;
    TmPathCallback callback;
    char *source; /* The document's own file, which no output may replace; or NULL */
} Request;

static GtkWindow *window_of(gpointer widget)
{
    return GTK_WINDOW(gtk_widget_get_root(widget));
}

static void free_request(gpointer data)
{
    Request *request = data;
    g_signal_handlers_disconnect_by_data(request->chooser, request);
    g_object_unref(request->chooser);
    g_free(request->source);
    g_free(request);
}

static void on_response(Request *request, int response)
{
    Request copy = *request;
    g_autoptr(GFile) file =
        response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(GTK_FILE_CHOOSER(copy.chooser)) : NULL;
    g_autofree char *real = file && g_file_peek_path(file) ? tm_file_real_path(g_file_peek_path(file)) : NULL;
    gboolean is_source = real && g_strcmp0(real, copy.source) == 0;
    g_object_set_data(copy.owner, CHOOSER_KEY, NULL);
    if (is_source)
        tm_tell(copy.owner, _("Cannot Save the File"),
                _("That is the file that you are working on. Choose another name."));
    else if (file && g_file_peek_path(file))
        copy.callback(copy.owner, g_file_peek_path(file));
    else if (file)
        tm_tell(copy.owner, _("Cannot Use That Place"), _("Choose a folder on this computer."));
}

void tm_choose_path(gpointer owner, TmDocument *document, GtkFileChooserAction action, const char *title,
                    const char *name, TmPathCallback callback)
{
    const char *accept = action == GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER ? _("_Choose") : NULL;
    Request *request = g_new(Request, 1);
    *request = (Request){gtk_file_chooser_native_new(title, window_of(owner), action, accept, NULL), owner,
                         callback, NULL};
    if (action == GTK_FILE_CHOOSER_ACTION_SAVE && document && tm_document_get_path(document))
        request->source = tm_file_real_path(tm_document_get_path(document));
    g_object_set_data_full(owner, CHOOSER_KEY, request, free_request);
    tm_suggest_folder(GTK_FILE_CHOOSER(request->chooser), document);
    if (name)
        gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(request->chooser), name);
    g_signal_connect_swapped(request->chooser, "response", G_CALLBACK(on_response), request);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(request->chooser), TRUE);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(request->chooser));
}

AdwMessageDialog *tm_tell(gpointer widget, const char *heading, const char *body)
{
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(window_of(widget), heading, body));
    adw_message_dialog_add_response(dialog, "close", _("_Close"));
    adw_message_dialog_set_default_response(dialog, "close");
    gtk_window_present(GTK_WINDOW(dialog));
    return dialog;
}

char *tm_problems_summarize(const TmProblems *problems)
{
    GString *text = g_string_new(NULL);
    guint shown = 0;
    TmSeverity worst = tm_problems_has_errors(problems) ? TM_SEVERITY_ERROR : TM_SEVERITY_WARNING;
    for (guint i = 0; i < tm_problems_length(problems) && shown < MOST_MESSAGES; i++)
        if (tm_problems_get(problems, i)->severity == worst)
            g_string_append_printf(text, shown++ > 0 ? "\n\n%s" : "%s",
                                   tm_problems_get(problems, i)->message);
    guint more = tm_problems_count(problems, worst) - shown;
    if (more > 0)
        g_string_append_printf(g_string_append(text, "\n\n"),
                               g_dngettext(GETTEXT_PACKAGE, "There is %u more.", "There are %u more.", more),
                               more);
    return g_string_free(text, FALSE);
}

GtkWidget *tm_check_row_new(const char *title, const char *subtitle, gboolean ticked)
{
    g_autofree char *first = g_markup_escape_text(title, -1);
    g_autofree char *second = g_markup_escape_text(subtitle ? subtitle : "", -1);
    GtkWidget *check =
        g_object_new(GTK_TYPE_CHECK_BUTTON, "valign", GTK_ALIGN_CENTER, "active", ticked, NULL);
    GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "title", first, "title-lines", 2, "subtitle", second,
                                  "subtitle-lines", 6, "activatable-widget", check, NULL);
    adw_action_row_add_prefix(ADW_ACTION_ROW(row), check);
    return row;
}

typedef struct {
    TmSetWriter write;
    char *text, *file, *path;
    GStrv scenarios;
    const char *success;
    TmProblems *problems;
} Export;

static void write_export(TmJob *job, gpointer data)
{
    const Export *export = data;
    TmPackSource source = {export->text, export->file, (const char *const *)export->scenarios, NULL};
    export->write(&source, export->path, export->problems);
}

static void report_export(gpointer view, gpointer data)
{
    const Export *export = data;
    g_autofree char *summary = tm_problems_summarize(export->problems);
    if (!*summary)
        tm_view_toast(view, export->success);
    else
        tm_tell(view,
                tm_problems_has_errors(export->problems) ? _("Cannot Save the File")
                                                         : _("Saved, with Warnings"),
                summary);
}

static void free_export(gpointer data)
{
    g_autofree Export *export = data;
    g_free(export->text);
    g_free(export->file);
    g_free(export->path);
    g_strfreev(export->scenarios);
    tm_problems_free(export->problems);
}

void tm_export_set(TmView *view, TmSetWriter write, GStrv scenarios, const char *path, const char *success)
{
    static const TmJobKind kind = {write_export, report_export, free_export, NULL};
    TmDocument *document = tm_view_get_document(view);
    Export export = {write,
                     g_strdup(tm_document_get_text(document)),
                     g_strdup(tm_document_get_path(document)),
                     g_strdup(path),
                     g_strdupv(scenarios),
                     success,
                     tm_problems_new()};
    tm_job_start_modal(&kind, g_memdup2(&export, sizeof export), view, _("Saving…"));
}
