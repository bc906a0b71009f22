/* A document's XML, with highlighting, completion and its problems underlined.
 *
 * Signals:
 *   "cursor-moved" ()   the user moved the cursor or typed; comes after the document's "changed"
 */
#pragma once

#include <adwaita.h>

#include "app/document/completer.h"
#include "app/document/document.h"

#define TM_TYPE_XML_PANE (tm_xml_pane_get_type())
G_DECLARE_FINAL_TYPE(TmXmlPane, tm_xml_pane, TM, XML_PANE, GtkBox)

/* Call it once. Both arguments must outlive the pane. */
void tm_xml_pane_add_completion(TmXmlPane *self, const TmVocabulary *vocabulary, gpointer data);
/* `document` may be NULL. */
void tm_xml_pane_set_document(TmXmlPane *self, TmDocument *document);
/* Underlines those that are in this document. */
void tm_xml_pane_set_problems(TmXmlPane *self, const TmProblems *problems);

/* A byte offset into the document's text. */
gsize tm_xml_pane_get_cursor(TmXmlPane *self);
/* Puts the cursor at a problem of this document, and takes the focus. */
void tm_xml_pane_go_to(TmXmlPane *self, const TmProblem *problem);
/* Tints lines `first` to `last`, and line `strong` more. Lines count from 1, and 0 is none. Scrolls to them
 * unless the user is typing here. */
void tm_xml_pane_highlight(TmXmlPane *self, int first, int last, int strong);
