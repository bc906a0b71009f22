/* Text on the board. Numbers and initials are bold, and centred on a point. */
#pragma once

#include "art/tile/draw.h"

/* A long number is set smaller, to take no more room than two digits. */
void tm_letter_number(cairo_t *cr, TmPoint center, int number, double size, TmRgb color);

/* The first letters of a name, with a capital. */
void tm_letter_initials(cairo_t *cr, TmPoint center, const char *name, guint count, double size, TmRgb color);

/* A copy cut to a number of characters, with an ellipsis; NULL for no text. */
char *tm_letter_shorten(const char *text, glong max_length);
