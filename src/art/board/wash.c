#include "art/board/wash.h"

#include "art/board/outline.h"

#define HATCH_SPACING (1.0 / 11)
#define HATCH_WIDTH 0.012
#define HATCH_ALPHA 0.34
#define MIN_HATCHED_TILE_SIZE 24
#define MAX_SWATCH_PIXELS 512

/* A whole number of stripes to a tile, so that they run on across its neighbours. */
static void add_stripes(cairo_t *cr, TmCell cell, guint quarter_turns, int count)
{
    const double overrun = 0.02;
    for (int i = 0; i <= 2 * count; i++) {
        double far = fmin((double)i / count, 1) + overrun;
        double near = (double)i / count - far;
        TmPoint ends[] = {tm_cell_turned_point(cell, far, near, quarter_turns),
                          tm_cell_turned_point(cell, near, far, quarter_turns)};
        tm_path_polyline(cr, ends, G_N_ELEMENTS(ends));
    }
}

/* Covers the clip, which lies within the cell. */
static void flood(cairo_t *cr, const TmMarkStyle *style, TmCell cell, double tile_size)
{
    double boldness = tm_boldness(tile_size);
    tm_draw_set_color(cr, style->wash, style->wash_alpha);
    cairo_paint(cr);
    TM_FOREACH_BIT (direction, tile_size < MIN_HATCHED_TILE_SIZE ? 0 : style->hatch)
        add_stripes(cr, cell, direction, (int)round(1 / (HATCH_SPACING * boldness)));
    tm_draw_path_alpha(cr, tm_pen_line(style->hatch_color, HATCH_WIDTH * boldness), HATCH_ALPHA);
}

/* One cell's worth, to be repeated. NULL unless tiles are a whole, modest number of pixels wide. */
static cairo_pattern_t *create_swatch(const TmBrush *brush, const TmMarkStyle *style)
{
    double width = tm_pixels_per_unit(brush->cr);
    int pixels = (int)round(fmin(width, MAX_SWATCH_PIXELS));
    if (pixels < 1 || fabs(width - pixels) > 1e-6)
        return NULL;
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, pixels, pixels);
    cairo_t *cr = cairo_create(surface);
    cairo_matrix_t matrix;
    cairo_matrix_init_scale(&matrix, pixels, pixels);
    cairo_set_matrix(cr, &matrix);
    flood(cr, style, (TmCell){0, 0}, brush->tile_size);
    cairo_destroy(cr);
    cairo_pattern_t *swatch = cairo_pattern_create_for_surface(surface);
    cairo_surface_destroy(surface);
    cairo_pattern_set_matrix(swatch, &matrix);
    cairo_pattern_set_extend(swatch, CAIRO_EXTEND_PAD);
    cairo_pattern_set_filter(swatch, CAIRO_FILTER_NEAREST);
    return swatch;
}

/* Fills the current path. */
static void fill(const TmBrush *brush, const TmMarkStyle *style, TmCell cell, cairo_pattern_t *swatch)
{
    cairo_save(brush->cr);
    if (swatch) {
        cairo_translate(brush->cr, cell.x, cell.y);
        cairo_set_source(brush->cr, swatch);
        cairo_fill(brush->cr);
    } else {
        cairo_clip(brush->cr);
        flood(brush->cr, style, cell, brush->tile_size);
    }
    cairo_restore(brush->cr);
}

/* Fills the strip between a road and its outline. */
static void wash_verges(const TmBrush *brush, const TmMap *map, const TmHighlight *item, TmCell cell)
{
    double gap = tm_outline_road_gap(item->style, brush->tile_size);
    tm_outline_append(brush->cr, map, item, cell, gap / 3);
    tm_draw_path(brush->cr,
                 tm_pen_line(tm_rgb_mix(TM_RGB_ROAD, item->style->wash, item->style->wash_alpha), gap));
}

void tm_wash_paint(const TmBrush *brush, const TmMap *map, const TmHighlight *item)
{
    cairo_pattern_t *swatch = create_swatch(brush, item->style);
    for (guint i = 0; i < item->cells->len; i++) {
        TmCell cell = g_array_index(item->cells, TmCell, i);
        if (!tm_brush_sees(brush, tm_box_of_cell(cell)))
            continue;
        TmParts parts = tm_brush_shows_segments(brush) ? tm_parts_at(item->parts, cell) : TM_WHOLE_CELL;
        tm_path_parts(brush->cr, map, cell, parts);
        fill(brush, item->style, cell, swatch);
        if (tm_map_is_path(map, tm_spot_of_segment(cell, g_bit_nth_lsf(parts, -1))))
            wash_verges(brush, map, item, cell);
    }
    cairo_pattern_destroy(swatch);
}
