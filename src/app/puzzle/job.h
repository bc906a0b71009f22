/* Work in another thread, with a progress bar that shows while it lasts. */
#pragma once

#include <gtk/gtk.h>

typedef struct TmJob TmJob;

typedef struct {
    void (*work)(TmJob *job, gpointer data);     /* In the other thread */
    void (*done)(gpointer owner, gpointer data); /* These two in the main one */
    GDestroyNotify free_data;
} TmJobKind;

/* The job frees itself after `done`. */
TmJob *tm_job_start(const TmJobKind *kind, gpointer data, gpointer owner, GtkProgressBar *bar);
/* Asks the work to end early. `done` is still called. */
void tm_job_stop(TmJob *job);
/* Likewise, but the owner hears no more of it. */
void tm_job_abandon(TmJob *job);

/* For the work. Takes the text; a negative fraction is an unknown one. Returns whether to go on. */
gboolean tm_job_report(TmJob *job, double fraction, char *text);
