/* Getting ready for a document whose pictures take a while to decode or lay out. */
#pragma once

#include "app/document/document.h"
#include "app/shell/window.h"

typedef void (*TmDocumentOpener)(TmWindow *window, TmDocument *document);

/* Calls `open`: at once, or after the pictures that it needs are ready, unless the user cancels. */
void tm_preload(TmWindow *window, TmDocument *document, TmDocumentOpener open);
