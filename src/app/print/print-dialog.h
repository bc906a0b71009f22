/* Sheets, a rule sheet or tile pictures: their options beside a preview. */
#pragma once

#include "app/print/job.h"
#include "app/workspace/view.h"

#define TM_TYPE_PRINT_DIALOG (tm_print_dialog_get_type())
G_DECLARE_FINAL_TYPE(TmPrintDialog, tm_print_dialog, TM, PRINT_DIALOG, AdwWindow)

/* `set` is what the view's document holds. */
GtkWindow *tm_print_dialog_new(TmView *view, TmTileSet *set, TmPrintKind kind);

/* Saves to the PDF, or into a new folder within the folder, and then closes. */
void tm_print_dialog_save(TmPrintDialog *self, const char *path);
