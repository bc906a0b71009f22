/* What the print dialog has been asked for, as plain data that a thread can work from. */
#pragma once

#include "app/widgets/job.h"
#include "publish/print/sheets.h"

typedef enum {
    TM_PRINT_SHEETS,
    TM_PRINT_RULES,
    TM_PRINT_PICTURES,
} TmPrintKind;

typedef struct {
    TmPrintKind kind;
    TmTileSet *set;
    TmSheetOptions options;
    GStrv examples;
    guint dpi;
    char *path; /* Of the PDF, or of the pictures' folder */
    GError *error;
} TmPrintJob;

void tm_print_job_free(TmPrintJob *job);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TmPrintJob, tm_print_job_free)

TmPages *tm_print_job_lay_out(const TmPrintJob *job, GError **error);
/* The work of a TmJobKind. */
void tm_print_job_save(TmJob *running, gpointer data);
