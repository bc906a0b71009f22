/* Opening a document whose pictures take a while to decode or lay out. */
#pragma once

#include "app/workspace/view.h"

/* Has the view open the document: at once, or after the pictures that it needs are ready, unless the user
 * cancels. */
void tm_preload_and_open(TmView *view, TmDocument *document);
