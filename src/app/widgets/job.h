/* Work in another thread. It is the window's one way to do that. */
#pragma once

#include <gtk/gtk.h>

typedef struct TmJob TmJob;

typedef struct {
    void (*work)(TmJob *job, gpointer data);     /* In the other thread */
    void (*done)(gpointer owner, gpointer data); /* The rest in the main one */
    GDestroyNotify free_data;
    /* For work that only counts: calls tm_job_report() each time that the bar is drawn. May be NULL. */
    void (*poll)(TmJob *job, gpointer data);
} TmJobKind;

/* The bar, which may be NULL, shows while the job lasts. The job frees itself after `done`. */
TmJob *tm_job_start(const TmJobKind *kind, gpointer data, gpointer owner, GtkProgressBar *bar);
/* For work that the user waits for. If it lasts, a dialog with the bar and Cancel covers the window of
 * `owner`, a widget that lasts as long as that window. */
void tm_job_start_modal(const TmJobKind *kind, gpointer data, gpointer owner, const char *heading);
/* Asks the work to end early, after which it can save no file. `done` is still called. */
void tm_job_stop(TmJob *job);
/* Likewise, but the owner hears no more of it. */
void tm_job_abandon(TmJob *job);

/* For the work. Takes the text; a negative fraction is an unknown one. Returns whether to go on. */
gboolean tm_job_report(TmJob *job, double fraction, char *text);
/* Cancelled when the job is stopped. */
GCancellable *tm_job_get_cancellable(TmJob *job);
