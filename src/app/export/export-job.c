#include "app/export/export-job.h"

#include <glib/gi18n-lib.h>

void tm_export_job_free(TmExportJob *job)
{
    g_clear_pointer(&job->scenario, tm_scenario_unref);
    g_strfreev(job->names);
    g_free(job->path);
    g_free(job);
}

static gboolean add_named(TmHandout *handout, const char *name, GCancellable *cancellable, GError **error)
{
    g_autoptr(TmProblems) problems = tm_problems_new();
    g_autoptr(TmOpened) opened = tm_open(name, problems);
    for (guint i = 0; i < tm_problems_length(problems); i++) {
        if (tm_problems_get(problems, i)->severity != TM_SEVERITY_ERROR)
            continue;
        g_autofree char *message = tm_problem_format(tm_problems_get(problems, i));
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, message);
        return FALSE;
    }
    return tm_handout_add_opened(handout, opened, cancellable, error);
}

static void work(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    const TmExportJob *job = data;
    GError *error = NULL;
    g_autoptr(TmHandout) handout = tm_handout_new();
    gboolean sound = !job->scenario || tm_handout_add_scenario(handout, job->scenario, cancellable, &error);
    for (GStrv name = job->names; sound && name && *name; name++)
        sound = add_named(handout, *name, cancellable, &error);
    if (sound && tm_handout_save(handout, job->path, job->format, job->paper, cancellable, &error))
        g_task_return_boolean(task, TRUE);
    else
        g_task_return_error(task, error);
}

static GtkWindow *show_dialog(TmView *view, const char *heading, const char *body, const char *button)
{
    GtkWidget *dialog =
        adw_message_dialog_new(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(view))), heading, body);
    adw_message_dialog_add_response(ADW_MESSAGE_DIALOG(dialog), "close", button);
    gtk_window_present(GTK_WINDOW(dialog));
    return GTK_WINDOW(dialog);
}

static void on_finished(GObject *view, GAsyncResult *result, gpointer data)
{
    g_autoptr(GtkWindow) waiting = data;
    g_autoptr(GError) error = NULL;
    const TmExportJob *job = g_task_get_task_data(G_TASK(result));
    g_autofree char *name = g_filename_display_basename(job->path);
    g_autofree char *done = g_strdup_printf(_("Exported “%s”"), name);
    gboolean saved = g_task_propagate_boolean(G_TASK(result), &error);
    gtk_window_destroy(waiting);
    if (!gtk_widget_get_mapped(GTK_WIDGET(view)) || g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        return;
    if (saved)
        tm_view_toast(TM_VIEW(view), done);
    else
        show_dialog(TM_VIEW(view), _("The Handout Was Not Exported"), error->message, _("_Close"));
}

void tm_export_job_start(TmExportJob *job, TmView *view)
{
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    GtkWindow *waiting = show_dialog(view, _("Making the Handout…"), NULL, _("_Cancel"));
    adw_message_dialog_set_extra_child(ADW_MESSAGE_DIALOG(waiting),
                                       g_object_new(GTK_TYPE_SPINNER, "spinning", TRUE, NULL));
    g_signal_connect_object(waiting, "unmap", G_CALLBACK(g_cancellable_cancel), cancellable,
                            G_CONNECT_SWAPPED);

    g_autoptr(GTask) task = g_task_new(view, cancellable, on_finished, g_object_ref(waiting));
    g_task_set_check_cancellable(task, FALSE);
    g_task_set_task_data(task, job, (GDestroyNotify)tm_export_job_free);
    g_task_run_in_thread(task, work);
}
