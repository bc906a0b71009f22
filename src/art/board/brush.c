#include "art/board/brush.h"

#define CASING 0.024
#define HIGH_CONTRAST_BOLDNESS 1.6
#define MIN_SEGMENTED_TILE_SIZE 16
/* Lines, arrowheads and shadows reach this far from what they belong to. */
#define OVERHANG 0.15

double tm_boldness(double tile_size)
{
    return CLAMP(sqrt(110 / tile_size), 0.8, 4);
}

gboolean tm_brush_sees(const TmBrush *brush, TmBox box)
{
    return tm_box_meets(brush->visible, tm_box_grow(box, OVERHANG * tm_boldness(brush->tile_size)));
}

gboolean tm_brush_shows_segments(const TmBrush *brush)
{
    return brush->tile_size >= MIN_SEGMENTED_TILE_SIZE;
}

void tm_brush_stroke(const TmBrush *brush, const TmMarkStyle *style)
{
    cairo_t *cr = brush->cr;
    double boldness = tm_boldness(brush->tile_size) * (brush->high_contrast ? HIGH_CONTRAST_BOLDNESS : 1);
    double width = style->width * boldness;
    const double dashes[] = {style->pattern == TM_LINE_DOTTED ? width / 100 : 2.2 * width,
                             style->pattern == TM_LINE_DOTTED ? 1.9 * width : 2.6 * width};
    cairo_save(cr);
    /* As good as round on a line this thin, and much quicker. */
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_MITER);
    cairo_set_miter_limit(cr, 1.5);
    tm_draw_set_color(cr, TM_RGB_WHITE, 1);
    cairo_set_line_width(cr, width + CASING * boldness);
    cairo_stroke_preserve(cr);
    cairo_set_dash(cr, dashes, style->pattern == TM_LINE_SOLID ? 0 : G_N_ELEMENTS(dashes), 0);
    tm_draw_path(cr, tm_pen_line(style->color, width));
    cairo_restore(cr);
}

double tm_pixels_per_unit(cairo_t *cr)
{
    TmPoint unit = {1, 0};
    double device_x = 1;
    double device_y = 1;
    cairo_user_to_device_distance(cr, &unit.x, &unit.y);
    cairo_surface_get_device_scale(cairo_get_target(cr), &device_x, &device_y);
    gboolean has_pixels = cairo_surface_get_type(cairo_get_target(cr)) == CAIRO_SURFACE_TYPE_IMAGE;
    return has_pixels && unit.y == 0 ? fabs(unit.x) * device_x : 0;
}
