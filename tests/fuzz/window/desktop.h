/* Stands in for the desktop, so that random actions stay in the scratch folder. File dialogs are answered
 * from here, links are not followed, and saving anywhere else ends the run. */
#pragma once

#include <gtk/gtk.h>

typedef struct {
    GtkFileChooserAction action;
    const char *name; /* The one that is suggested, or NULL */
} TmFileQuestion;

/* Whether a file dialog is open, and if so what it asks. */
gboolean tm_desktop_asks(TmFileQuestion *question);
/* NULL cancels. */
void tm_desktop_answer(const char *path);
