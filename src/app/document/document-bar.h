/* A strip above a document, shown only when there is something to say: that it is built in, with "Edit a
 * Copy"; that its file changed on disk, with Reload and Keep; or that its draft cannot be kept.
 *
 * Signals:
 *   "edit-copy" ()
 */
#pragma once

#include <adwaita.h>

#include "app/document/document.h"

#define TM_TYPE_DOCUMENT_BAR (tm_document_bar_get_type())
G_DECLARE_FINAL_TYPE(TmDocumentBar, tm_document_bar, TM, DOCUMENT_BAR, AdwBin)

/* `document` may be NULL. */
void tm_document_bar_set_document(TmDocumentBar *self, TmDocument *document);
