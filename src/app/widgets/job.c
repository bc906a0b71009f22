#include "app/widgets/job.h"

#include <adwaita.h>
#include <glib/gi18n-lib.h>

#define REFRESH_MS 100

struct TmJob {
    const TmJobKind *kind;
    gpointer data, owner;
    GtkProgressBar *bar;
    GtkWindow *window, *dialog; /* Of a modal job */
    guint timer;
    GCancellable *cancellable;

    GMutex lock; /* For what follows */
    double fraction;
    char *text;
};

gboolean tm_job_report(TmJob *job, double fraction, char *text)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&job->lock);
    g_free(job->text);
    job->text = text;
    job->fraction = fraction;
    return !g_cancellable_is_cancelled(job->cancellable);
}

GCancellable *tm_job_get_cancellable(TmJob *job)
{
    return job->cancellable;
}

static gboolean show_progress(gpointer data)
{
    TmJob *job = data;
    if (job->kind->poll)
        job->kind->poll(job, job->data);
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&job->lock);
    gtk_widget_show(GTK_WIDGET(job->bar));
    if (job->dialog && !gtk_widget_get_visible(GTK_WIDGET(job->dialog)))
        gtk_window_present(job->dialog);
    gtk_progress_bar_set_text(job->bar, job->text ? job->text : "");
    if (job->fraction < 0)
        gtk_progress_bar_pulse(job->bar);
    else
        gtk_progress_bar_set_fraction(job->bar, job->fraction);
    return G_SOURCE_CONTINUE;
}

void tm_job_stop(TmJob *job)
{
    g_cancellable_cancel(job->cancellable);
}

void tm_job_abandon(TmJob *job)
{
    tm_job_stop(job);
    if (job->dialog) {
        g_signal_handlers_disconnect_by_data(job->window, job);
        g_signal_handlers_disconnect_by_data(job->dialog, job);
        gtk_window_destroy(g_steal_pointer(&job->dialog));
    }
    job->owner = NULL;
    g_clear_handle_id(&job->timer, g_source_remove);
    if (job->bar)
        gtk_widget_hide(GTK_WIDGET(job->bar));
    g_clear_object(&job->bar);
}

static void work(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    TmJob *job = data;
    g_cancellable_push_current(job->cancellable);
    job->kind->work(job, job->data);
    g_cancellable_pop_current(job->cancellable);
    g_task_return_boolean(task, TRUE);
}

static void finish(GObject *source, GAsyncResult *result, gpointer data)
{
    TmJob *job = data;
    gpointer owner = job->owner;
    if (owner) {
        tm_job_abandon(job);
        job->kind->done(owner, job->data);
    }
    job->kind->free_data(job->data);
    g_object_unref(job->cancellable);
    g_mutex_clear(&job->lock);
    g_free(job->text);
    g_free(job);
}

TmJob *tm_job_start(const TmJobKind *kind, gpointer data, gpointer owner, GtkProgressBar *bar)
{
    TmJob *job = g_new(TmJob, 1);
    *job = (TmJob){kind, data, owner, .cancellable = g_cancellable_new(), .fraction = -1};
    if (g_set_object(&job->bar, bar))
        job->timer = g_timeout_add(REFRESH_MS, show_progress, job);
    g_mutex_init(&job->lock);
    g_autoptr(GTask) task = g_task_new(NULL, NULL, finish, job);
    g_task_set_task_data(task, job, NULL);
    g_task_run_in_thread(task, work);
    return job;
}

void tm_job_start_modal(const TmJobKind *kind, gpointer data, gpointer owner, const char *heading)
{
    GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(owner));
    GtkWidget *bar = gtk_progress_bar_new();
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(window, heading, NULL));
    adw_message_dialog_set_extra_child(dialog, bar);
    adw_message_dialog_add_response(dialog, "close", _("_Cancel"));
    gtk_accessible_update_property(GTK_ACCESSIBLE(bar), GTK_ACCESSIBLE_PROPERTY_LABEL, heading, -1);
    gtk_widget_set_name(GTK_WIDGET(dialog), "job");
    TmJob *job = tm_job_start(kind, data, owner, GTK_PROGRESS_BAR(bar));
    job->window = window;
    job->dialog = GTK_WINDOW(dialog);
    g_signal_connect_swapped(dialog, "response", G_CALLBACK(tm_job_abandon), job);
    g_signal_connect_swapped(window, "unrealize", G_CALLBACK(tm_job_abandon), job);
}
