/* What the painter knows of each symbol. */
#pragma once

#include "art/tile/sprite.h"

typedef struct {
    const char *name; /* NULL for the roundel that stands in for a symbol with no picture */
    const TmStroke *sprite;
    double radius;             /* Of the disc that holds it at full size */
    gboolean is_landmark;      /* A building on a square, in the middle of its city */
    gboolean grows_when_small; /* It must be counted at a glance on a small tile */
} TmSymbolArt;

/* Never NULL. */
const TmSymbolArt *tm_symbol_art(const char *name);
