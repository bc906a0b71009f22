/* Small pictures as tables of strokes, in hundredths of a tile. An upright one has its foot at the origin. */
#pragma once

#include "art/tile/draw.h"

typedef enum {
    TM_DETAIL_LOW,
    TM_DETAIL_MEDIUM,
    TM_DETAIL_FULL,
    TM_DETAIL_RICH,
} TmDetail;

/* Colours that only a stroke may have. */
enum {
    TM_PAINT_TINT = TM_NO_PAINT + 1,
    TM_PAINT_TINT_SHADE,
    TM_PAINT_TINT_DARK,
    TM_PAINT_TINT_LIGHT,
    TM_PAINT_SHADOW,
};

/* A sprite is an array of these, ending with one that has no data. */
typedef struct {
    const char *data;
    TmPen pen;
    TmDetail detail; /* The least at which it is drawn */
} TmStroke;

#define TM_FILL(fill)        \
    {                        \
        fill, TM_NO_PAINT, 0 \
    }
#define TM_LINE(line, width)     \
    {                            \
        TM_NO_PAINT, line, width \
    }
#define TM_INKED(fill, width)   \
    {                           \
        fill, TM_RGB_INK, width \
    }

void tm_sprite_paint(cairo_t *cr, const TmStroke *sprite, TmRgb tint, TmDetail detail);

extern const TmStroke tm_sprite_fountain[], tm_sprite_signpost[], tm_sprite_foundation[], tm_sprite_tunnel[],
    tm_sprite_sheep[], tm_sprite_cow[], tm_sprite_fence[], tm_sprite_haystack[], tm_sprite_lilies[];
