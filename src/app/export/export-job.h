/* Makes a handout on a worker thread, and tells how it went. */
#pragma once

#include "app/workspace/view.h"
#include "publish/lesson/export.h"

typedef struct {
    TmScenario *scenario; /* A reference; or else */
    GStrv names;          /* for tm_open() */
    TmHandoutFormat format;
    TmPaper paper;
    char *path;

    /* Once it has started */
    TmView *view;
    GtkWindow *waiting;
    GError *error;
} TmExportJob;

void tm_export_job_free(TmExportJob *job);

/* Takes over the job. A dialog offers to cancel it meanwhile. */
void tm_export_job_start(TmExportJob *job, TmView *view);
