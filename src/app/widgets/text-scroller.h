/* Goes round a GtkScrolledWindow of wrapping text, and asks for the height that the text needs at the width
 * that it gets, up to the window's max-content-height. A scrolled window by itself counts unwrapped lines.
 * Unless it expands, it counts on the window's natural width. */
#pragma once

#include <adwaita.h>

#define TM_TYPE_TEXT_SCROLLER (tm_text_scroller_get_type())
G_DECLARE_FINAL_TYPE(TmTextScroller, tm_text_scroller, TM, TEXT_SCROLLER, AdwBin)
