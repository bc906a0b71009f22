/* For what cannot be done until a tile set has a file. */
#pragma once

#include "app/document/dialogs.h"

/* Calls back at once if the document has a file or is built in. Otherwise it gives the reason, and offers to
 * save. */
void tm_save_first(TmDocument *document, GtkWidget *widget, const char *reason, TmDocumentCallback callback,
                   gpointer data);
