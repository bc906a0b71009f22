#include "app/tiles/overlay.h"

#include "app/widgets/words.h"
#include "art/board/icon.h"
#include "art/tile/draw.h"
#include "art/tile/terrain-style.h"
#include "art/tile/tile-art.h"
#include "engine/module.h"
#include "tiles/notation.h"

#include <glib/gi18n-lib.h>

enum {
    ACCENT = 0x1C71D8,
    BADGE_RADIUS = 11,
};

static const TmRgb field_colors[] = {0x57C08A, 0xF5C211, 0x00A8D0, 0xFF7800,
                                     0x1B6B3A, 0xE0457B, 0x3550C8, 0x865E3C};

typedef struct {
    const TmOverlay *overlay;
    cairo_t *cr;
    const TmTile *tile;
    const TmTileArt *art;
    double size;
} Painter;

static TmPoint to_pixels(const Painter *painter, TmPoint point)
{
    return (TmPoint){point.x * painter->size, point.y * painter->size};
}

static TmPoint anchor_of(const Painter *painter, guint segment)
{
    return to_pixels(painter, tm_tile_art_anchor(painter->art, segment));
}

static gboolean is_field(const Painter *painter, guint segment)
{
    return painter->tile->segments[segment].terrain->shape == TM_SHAPE_FIELD;
}

static TmRgb field_color(const Painter *painter, guint segment)
{
    guint fields_before = 0;
    for (guint i = 0; i < segment; i++)
        fields_before += is_field(painter, i);
    return field_colors[fields_before % G_N_ELEMENTS(field_colors)];
}

static void append_shape(const Painter *painter, guint segment)
{
    cairo_save(painter->cr);
    cairo_scale(painter->cr, painter->size, painter->size);
    tm_tile_art_append_shape(painter->art, painter->cr, segment);
    cairo_restore(painter->cr);
}

static void tint(const Painter *painter, guint segment, TmRgb color, double alpha)
{
    append_shape(painter, segment);
    tm_draw_path_alpha(painter->cr, tm_pen_fill(color), alpha);
}

/* Strokes the path on a white casing, so that it shows on any ground. */
static void stroke_cased(cairo_t *cr, TmRgb color, double width, double dash)
{
    cairo_set_line_width(cr, width + 3);
    tm_draw_set_color(cr, TM_RGB_WHITE, 0.95);
    cairo_stroke_preserve(cr);
    cairo_set_dash(cr, &dash, dash > 0, 0);
    tm_draw_path(cr, tm_pen_line(color, width));
    cairo_set_dash(cr, NULL, 0, 0);
}

static void paint_selection(const Painter *painter, guint segment)
{
    TM_FOREACH_BIT (city, painter->tile->segments[segment].borders) {
        append_shape(painter, city);
        stroke_cased(painter->cr, field_color(painter, segment), 2.5, 6);
    }

    append_shape(painter, segment);
    stroke_cased(painter->cr, ACCENT, 3, 0);
}

static void paint_figure_badge(const Painter *painter, const char *figure, TmPoint center)
{
    const double size = 1.45 * BADGE_RADIUS;
    tm_draw_disc(painter->cr, center, BADGE_RADIUS, tm_pen(TM_RGB_WHITE, TM_RGB_INK, 1));
    tm_draw_begin(painter->cr, (TmPoint){center.x - size / 2, center.y - size / 2}, 1);
    tm_icon_paint_figure(painter->cr, figure, TM_COLOR_RED, TM_FIGURE_SOLID, size);
    cairo_restore(painter->cr);
}

/* A path's way from its anchor to where it ends, and on to the anchor of each city or monastery it meets. */
const TmWord *tm_overlay_figure(TmOverlayLayers layer)
{
    const GArray *figures = tm_rules_word_list(TM_WORDS_FIGURES);
    for (guint i = 0; i < figures->len; i++) {
        const TmFigureType *type = g_array_index(figures, TmWord, i).meaning;
        if ((layer == TM_OVERLAY_LINKS && type->lingers) || (layer == TM_OVERLAY_CORNERS && type->on_corner))
            return &g_array_index(figures, TmWord, i);
    }
    return NULL;
}

static TmPoint paint_link(const Painter *painter, guint segment)
{
    g_autoptr(GArray) way = g_array_new(FALSE, FALSE, sizeof(TmPoint));
    tm_tile_art_route(painter->art, segment, TM_ROUTE_ANCHOR, TM_ROUTE_END, way);
    for (guint i = 0; i < way->len; i++)
        g_array_index(way, TmPoint, i) = to_pixels(painter, g_array_index(way, TmPoint, i));
    TmPoint end = g_array_index(way, TmPoint, way->len - 1);
    tm_path_polyline(painter->cr, &g_array_index(way, TmPoint, 0), way->len);
    TM_FOREACH_BIT (place, painter->tile->segments[segment].to)
        tm_path_polyline(painter->cr, (TmPoint[]){end, anchor_of(painter, place)}, 2);
    stroke_cased(painter->cr, TM_RGB_ROOF_SHADE, 2, 4);
    return end;
}

static void paint_links(const Painter *painter)
{
    TmPoint ends[TM_MAX_SEGMENTS];
    guint n_ends = 0;
    for (guint i = 0; i < painter->tile->n_segments; i++)
        if (painter->tile->segments[i].terrain->shape == TM_SHAPE_PATH && painter->tile->segments[i].links)
            ends[n_ends++] = paint_link(painter, i);
    for (guint i = 0; i < n_ends; i++) {
        guint near = 0;
        while (near < i && tm_point_distance(ends[near], ends[i]) > painter->size / 4)
            near++;
        if (near == i)
            paint_figure_badge(painter, tm_overlay_figure(TM_OVERLAY_LINKS)->word, ends[i]);
    }
}

static void paint_corners(const Painter *painter)
{
    for (TmCorner corner = 0; corner < TM_N_CORNERS; corner++)
        if (tm_tile_field_at_corner(painter->tile, 0, corner) != TM_NO_PART)
            paint_figure_badge(painter, tm_overlay_figure(TM_OVERLAY_CORNERS)->word,
                               to_pixels(painter, tm_point_rotate((TmPoint){0, 0}, corner)));
}

static char *describe_borders(const Painter *painter, guint segment)
{
    TmSegmentSet borders = painter->tile->segments[segment].borders;
    if (!borders || !(painter->overlay->layers & TM_OVERLAY_FIELDS))
        return NULL;
    g_autofree char *cities = tm_words_segment_list(painter->tile, borders);
    return g_strdup_printf(_("by %s"), cities);
}

static void paint_label(const Painter *painter, guint segment)
{
    g_autofree char *name = tm_tile_segment_name(painter->tile, 0, segment);
    g_autofree char *note = describe_borders(painter, segment);
    if (!note && !(painter->overlay->layers & TM_OVERLAY_NAMES))
        return;
    gboolean selected = segment == painter->overlay->selected;
    gboolean tinted = is_field(painter, segment) && (painter->overlay->layers & TM_OVERLAY_FIELDS);
    TmRgb ink = selected ? TM_RGB_WHITE : TM_RGB_INK;
    TmTextStyle name_style = {.size = 11, .color = ink, .bold = TRUE, .align = 0.5};
    TmTextStyle note_style = {.size = 10, .color = ink, .align = 0.5, .max_width = 100};
    TmPoint name_size = tm_text_measure(name, &name_style);
    TmPoint note_size = note ? tm_text_measure(note, &note_style) : (TmPoint){0, 0};
    TmPoint box = {MAX(name_size.x, note_size.x) + 14, name_size.y + note_size.y + 4};

    TmPoint at = anchor_of(painter, segment);
    double left = CLAMP(at.x - box.x / 2, TM_OVERLAY_MARGIN, painter->size - TM_OVERLAY_MARGIN - box.x);
    double top = CLAMP(at.y - box.y / 2, TM_OVERLAY_MARGIN, painter->size - TM_OVERLAY_MARGIN - box.y);
    tm_path_rounded_rectangle(painter->cr, left, top, box.x, box.y, 9);
    tm_draw_path(painter->cr, tm_pen(selected ? ACCENT : TM_RGB_WHITE,
                                     tinted ? field_color(painter, segment) : ink, tinted ? 2 : 1.2));
    tm_draw_text(painter->cr, (TmPoint){left + box.x / 2, top + 2 + name_size.y / 2}, name, &name_style);
    if (note)
        tm_draw_text(painter->cr, (TmPoint){left + box.x / 2, top + 1 + name_size.y + note_size.y / 2}, note,
                     &note_style);
}

static void paint_handles(const Painter *painter)
{
    const TmOverlay *overlay = painter->overlay;
    if (overlay->dragged_side != TM_NO_PART) {
        TmPoint to =
            overlay->hovered_side != TM_NO_PART ? tm_side_middle(overlay->hovered_side) : overlay->pointer;
        TmPoint line[] = {to_pixels(painter, tm_side_middle(overlay->dragged_side)), to_pixels(painter, to)};
        tm_path_polyline(painter->cr, line, G_N_ELEMENTS(line));
        stroke_cased(painter->cr, ACCENT, 4, 0);
    }
    for (guint side = 0; side < TM_N_SIDES; side++) {
        gboolean active = side == overlay->hovered_side || side == overlay->dragged_side;
        TmPoint center = to_pixels(painter, tm_side_middle(side));
        tm_draw_disc(painter->cr, center, active ? 12 : 9, tm_pen(active ? ACCENT : TM_RGB_WHITE, ACCENT, 2));
        tm_draw_disc(painter->cr, center, 5,
                     tm_pen(tm_terrain_color(painter->tile->edges[side]), TM_RGB_INK, 0.8));
    }
}

void tm_overlay_paint_ground(const TmOverlay *overlay, cairo_t *cr, const TmTile *tile, double size)
{
    g_autoptr(TmTileArt) art = tm_tile_art_get(tile, 0);
    const Painter painter = {overlay, cr, tile, art, size};
    for (guint i = 0; i < tile->n_segments; i++)
        if (is_field(&painter, i) && (overlay->layers & TM_OVERLAY_FIELDS))
            tint(&painter, i, field_color(&painter, i), 0.26);
    if (overlay->hovered < tile->n_segments)
        tint(&painter, overlay->hovered, TM_RGB_WHITE, 0.3);
}

void tm_overlay_paint(const TmOverlay *overlay, cairo_t *cr, const TmTile *tile, double size)
{
    g_autoptr(TmTileArt) art = tm_tile_art_get(tile, 0);
    const Painter painter = {overlay, cr, tile, art, size};
    tm_draw_begin(cr, (TmPoint){0, 0}, 1);
    if (overlay->selected < tile->n_segments)
        paint_selection(&painter, overlay->selected);
    if (overlay->layers & TM_OVERLAY_LINKS)
        paint_links(&painter);
    if (overlay->layers & TM_OVERLAY_CORNERS)
        paint_corners(&painter);
    for (guint i = 0; i < tile->n_segments; i++)
        paint_label(&painter, i);
    if (overlay->layers & TM_OVERLAY_HANDLES)
        paint_handles(&painter);
    cairo_restore(cr);
}
