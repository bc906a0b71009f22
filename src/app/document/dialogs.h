/* Saving, closing and recovering documents, with the questions and error messages that go with them. */
#pragma once

#include "app/document/document.h"

/* `done` is FALSE if the user cancelled, or a save failed. It may be called before the function returns. */
typedef void (*TmDocumentCallback)(TmDocument *document, gboolean done, gpointer data);

/* Asks for a file if there is none, and before overwriting what changed on disk. `callback` may be NULL. */
void tm_document_ask_save(TmDocument *document, GtkWindow *parent, TmDocumentCallback callback,
                          gpointer data);
void tm_document_ask_save_as(TmDocument *document, GtkWindow *parent, TmDocumentCallback callback,
                             gpointer data);
/* Save, Discard or Cancel, if it is modified. `done` means that it may be dropped. */
void tm_document_ask_close(TmDocument *document, GtkWindow *parent, TmDocumentCallback callback,
                           gpointer data);

/* Offers the drafts that a crash left, if any. Calls back with each that is restored: take a reference. */
void tm_document_offer_drafts(GtkWindow *parent, TmDocumentCallback callback, gpointer data);
