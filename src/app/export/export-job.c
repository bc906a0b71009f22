#include "app/export/export-job.h"

#include "app/widgets/job.h"

#include <glib/gi18n-lib.h>

void tm_export_job_free(TmExportJob *job)
{
    g_clear_pointer(&job->scenario, tm_scenario_unref);
    g_strfreev(job->names);
    g_clear_error(&job->error);
    g_clear_object(&job->view);
    g_clear_object(&job->waiting);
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

static void work(TmJob *running, gpointer data)
{
    TmExportJob *job = data;
    GCancellable *cancellable = tm_job_get_cancellable(running);
    g_autoptr(TmHandout) handout = tm_handout_new(job->format);
    gboolean sound =
        !job->scenario || tm_handout_add_scenario(handout, job->scenario, cancellable, &job->error);
    for (GStrv name = job->names; sound && name && *name; name++)
        sound = add_named(handout, *name, cancellable, &job->error);
    if (sound)
        tm_handout_save(handout, job->path, &(TmHandoutOptions){.paper = job->paper}, cancellable,
                        &job->error);
}

static GtkWindow *show_dialog(TmView *view, const char *heading, const char *body, const char *button)
{
    GtkWidget *dialog =
        adw_message_dialog_new(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(view))), heading, body);
    adw_message_dialog_add_response(ADW_MESSAGE_DIALOG(dialog), "close", button);
    gtk_window_present(GTK_WINDOW(dialog));
    return GTK_WINDOW(dialog);
}

static void on_finished(gpointer view, gpointer data)
{
    const TmExportJob *job = data;
    g_autofree char *name = g_filename_display_basename(job->path);
    g_autofree char *done = g_strdup_printf(_("Exported “%s”"), name);
    gtk_window_destroy(job->waiting);
    if (!gtk_widget_get_mapped(view) || g_error_matches(job->error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        return;
    if (job->error)
        show_dialog(view, _("The Handout Was Not Exported"), job->error->message, _("_Close"));
    else
        tm_view_toast(view, done);
}

void tm_export_job_start(TmExportJob *job, TmView *view)
{
    static const TmJobKind kind = {work, on_finished, (GDestroyNotify)tm_export_job_free, NULL};
    job->view = g_object_ref(view);
    job->waiting = g_object_ref(show_dialog(view, _("Making the Handout…"), NULL, _("_Cancel")));
    adw_message_dialog_set_extra_child(ADW_MESSAGE_DIALOG(job->waiting),
                                       g_object_new(GTK_TYPE_SPINNER, "spinning", TRUE, NULL));
    g_signal_connect_object(job->waiting, "unmap", G_CALLBACK(g_cancellable_cancel),
                            tm_job_get_cancellable(tm_job_start(&kind, job, view, NULL)), G_CONNECT_SWAPPED);
}
