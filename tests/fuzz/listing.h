/* A pack as plain text, which can be mutated without spoiling a checksum. Each file starts at a line
 * "==> NAME". A name that ends in "/" is a folder, and one that ends in "@" is a link. */
#pragma once

#include "base/span.h"

#define TM_LISTING_MARK "==> "

gboolean tm_is_listing(GBytes *bytes);
/* Takes the first file off the front. Returns FALSE if there is none. */
gboolean tm_listing_take(TmSpan *listing, TmSpan *name, TmSpan *contents);
/* The ZIP file that it stands for. */
GBytes *tm_listing_zip(GBytes *listing);
