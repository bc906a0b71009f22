#include "art/tile/sprite.h"

#define SHADOW_ALPHA .24

static TmRgb resolve(TmRgb color, TmRgb tint)
{
    if (color == TM_PAINT_TINT)
        return tint;
    if (color == TM_PAINT_TINT_DARK)
        return tm_rgb_mix(tint, 0x141810, .52);
    if (color == TM_PAINT_TINT_LIGHT)
        return tm_rgb_mix(tint, 0xFFFFF0, .36);
    return color == TM_PAINT_TINT_SHADE ? tm_rgb_mix(tint, 0x301018, .24) : color;
}

void tm_sprite_paint(cairo_t *cr, const TmStroke *sprite, TmRgb tint, TmDetail detail)
{
    for (const TmStroke *stroke = sprite; stroke->data; stroke++) {
        if (stroke->detail > detail)
            continue;
        tm_path_data(cr, stroke->data);
        if (stroke->pen.fill == TM_PAINT_SHADOW)
            tm_draw_path_alpha(cr, tm_pen_fill(TM_RGB_SHADOW), SHADOW_ALPHA);
        else
            tm_draw_path(cr, tm_pen(resolve(stroke->pen.fill, tint), resolve(stroke->pen.line, tint),
                                    stroke->pen.width));
    }
}
