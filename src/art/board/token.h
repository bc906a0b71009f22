/* The tokens and neutral figures that lie on tiles. A built-in one is the SVG file pieces/NAME, whose width
 * is in hundredths of a tile. A class on its root gives its stance, or sets its number: white-number,
 * pale-number. */
#pragma once

#include <cairo.h>

#include "words/scene.h"

typedef enum {
    TM_TOKEN_LOOSE,
    TM_TOKEN_PEDESTAL, /* The figure that has its place stands on top */
    TM_TOKEN_ASTRIDE,  /* A pedestal across the side that its segment reaches */
    TM_TOKEN_DECK,     /* A tile that has it draws it */
} TmTokenStance;

TmTokenStance tm_token_stance(const char *kind);

/* The width of a token on the board, in tiles. */
double tm_token_width(const char *kind);

/* For caches: differs between faces that look different. */
char *tm_token_face_key(TmTokenFace face);

/* Paints about 0,0 in tile units. */
void tm_token_paint(cairo_t *cr, const char *kind, int number, TmTokenFace face);
